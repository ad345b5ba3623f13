"""Reads and writes pegs and positions as people type them. `5,4,1/3,2/` lists each peg's rings from the bottom up."""

import re
from itertools import pairwise

from hanoi.core.errors import HanoiError, quoted
from hanoi.core.rules import MOST_RINGS, PEG_COUNTS, PEGS, Peg, Position, stack

_EXAMPLE = "List each peg's rings from the bottom up, with / between pegs, as in 5,4,1/3,2/"
_INNER_LIST = r"\[[^][/]*\]"  # square brackets with no bracket or slash between them
_NESTED_LISTS = rf"\[\s*({_INNER_LIST}\s*(,\s*)?)+\]"


def write_position(position: Position, pegs: int) -> str:
    return "/".join(",".join(map(str, stack(position, peg))) for peg in PEGS[:pegs])


def draw_position(position: Position, pegs: int) -> str:
    """Return a text picture of the pegs, lying on their sides so that a tall tower takes no more lines."""
    return "\n".join(f"{peg} |" + "".join(f"-{ring}" for ring in stack(position, peg)) + "--" for peg in PEGS[:pegs])


def names_position(text: str) -> bool:
    """Return whether the text is meant as a whole position, rather than as one peg."""
    return any(mark in text for mark in "/[,")


def read_peg(text: str, pegs: int) -> Peg:
    """Return the peg that a letter or a number names, or raise HanoiError."""
    name = text.strip().upper()
    for number, peg in enumerate(PEGS[:pegs], 1):
        if name in (peg, str(number)):
            return peg
    raise HanoiError(f"There is no peg {quoted(text)}: give a letter from A to {PEGS[pegs - 1]} or 1 to {pegs}.")


def read_position(text: str) -> tuple[Position, int]:
    """Return the position that the text describes and its number of pegs, or raise HanoiError.

    Nested lists, such as `[[3, 2], [1], []]`, are read too.
    """
    shown, text = quoted(text), text.strip()
    if len(text) > 20 * MOST_RINGS:
        raise HanoiError(f"The position {shown} is too long: the limit is {MOST_RINGS} rings.")
    if re.fullmatch(_NESTED_LISTS, text):
        text = "/".join(inner.strip("[]") for inner in re.findall(_INNER_LIST, text))
    has_stray_character = re.search(r"[^0-9,/\s]", text)
    has_huge_number = re.search(r"[0-9]{7}", text)
    if has_stray_character or has_huge_number:
        raise HanoiError(f"Cannot read the position {shown}. {_EXAMPLE}")
    stacks = [[int(ring) for ring in re.findall(r"[0-9]+", peg)] for peg in text.split("/")]
    if len(stacks) not in PEG_COUNTS:
        raise HanoiError(f"The position {shown} must show 3, 4 or 5 pegs, not {len(stacks)}. {_EXAMPLE}")
    placed: dict[int, Peg] = {}
    for peg, rings in zip(PEGS, stacks, strict=False):
        for ring in rings:
            if ring in placed:
                raise HanoiError(f"The position {shown} has ring {ring} twice: list each ring once.")
            placed[ring] = peg
        for below, above in pairwise(rings):
            if above > below:
                raise HanoiError(f"The position {shown} has ring {above} on the smaller ring {below}. {_EXAMPLE}")
    for ring in range(1, len(placed) + 1):
        if ring not in placed:
            raise HanoiError(f"The position {shown} has no ring {ring}: number the rings from 1, with no gaps.")
    return "".join(placed[ring] for ring in sorted(placed)), len(stacks)
