"""Pictures of the pegs: a stack for each, which between them show every ring once.

Beside written moves they are set aside. Where there is nothing else, each move is the difference between two.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.core.rules import PEGS, Position, is_tower
from hanoi.homework.reading import PEG
from hanoi.homework.runs import ReadMove

_BRACKETED = re.compile(r"[\[({]([0-9,\s]*)[\])}]")  # [3, 2]
_WORDS = r"left|middle|right|source|aux\w*|target|dest\w*"
_NAME = rf"^[0-9]?|\b(?!n)[a-z]|\b(?:peg|rod|pole|tower|stack) ?[0-9]|{_WORDS}"
_NAMED = re.compile(rf"(?i)(?:{_NAME}) ?[:|]([-0-9,\s]*)(?=$|[;|]|(?<=\s)[a-z])")  # A: 3 2
_SLASHED = re.compile(r"(?:^|/)([0-9,\s]*)")  # 3,2//1
_MOVE = re.compile(r"(?:[>→]|\bto\b) *\w")  # In "A -> C (1)" the number is the ring that moves.
_AFTER_A_MOVE = rf"(?:(?:[>→]|\bto\b) *(?:{PEG})? ?\w|^\w \w +[a-z])[^0-9|]*"
BARRED = re.compile(rf"(?i){_AFTER_A_MOVE}([0-9,\s]*(?:\|[0-9,\s]*){{2,4}})$")  # A -> C  3 2 | | 1


class Drawn(NamedTuple):
    lines: range
    position: Position


def stacks_on(line: str) -> list[re.Match[str]]:
    line = line[:1000]
    if "/" in line and re.fullmatch(r"[0-9,/\s]+", line):
        return list(_SLASHED.finditer(" " + line))
    if re.match(r"(?:\|[^|]*){3}|[0-9]+(?: ?\| ?[0-9]+){2}", line):  # a row of a table
        return list(_BRACKETED.finditer(line))
    if "|" in line and (barred := BARRED.search(line)):
        return list(re.compile(r"([^|]*)\|").finditer(line + "|", barred.start(1)))
    return list(_BRACKETED.finditer(line)) or list(_NAMED.finditer(line))


def pictures_in(lines: Iterable[str], pegs: int, first_line: int = 1) -> Iterator[Drawn]:
    """A picture is one line, or a line for each peg. Zeros are the empty places of an array."""
    recent: list[tuple[int, list[int]]] = []
    for number, line in enumerate(lines, first_line):
        stacks = [[int(ring) for ring in re.findall("[1-9][0-9]{0,8}", stack[1])] for stack in stacks_on(line)]
        if len(stacks) != 1:
            recent = []
        elif _MOVE.search(line):
            recent, stacks = [], []
        recent = [*recent, *((number, stack) for stack in stacks)][-pegs:]
        places = sorted((ring, peg) for (_, stack), peg in zip(recent, PEGS, strict=False) for ring in stack)
        if len(recent) == pegs and places and [ring for ring, _ in places] == list(range(1, len(places) + 1)):
            yield Drawn(range(recent[0][0], number + 1), "".join(peg for _, peg in places))
            recent = []


def without_pictures(text: str, pegs: int) -> str:
    """A line that was only a picture is left as a word, so that it still counts as passed over."""
    lines = text.split("\n")
    for picture in list(pictures_in(lines, pegs, 0)):
        for at in picture.lines:
            stacks = stacks_on(lines[at])[-pegs:]
            rest = lines[at][: stacks[0].start()] + lines[at][stacks[-1].end() :]
            lines[at] = rest if re.search(r"\w\W*\w", rest) else "picture"
    return "\n".join(lines)


def changes(pictures: Iterable[Drawn]) -> Iterator[tuple[int, list[ReadMove] | None]]:
    """For each picture that differs from the last: its line, and the rings that moved. None begins another tower."""
    before = ""
    for lines, position in pictures:
        moved = [at for at, peg in enumerate(position) if before[at : at + 1] != peg]
        is_fresh = is_tower(position) and (len(moved) > 2 or (len(moved) == 2 and is_tower(before)))
        if len(position) != len(before) or is_fresh:
            yield lines[0], None
            # A program may show the pegs only after each move, and so never show the start.
            before = position[-1] * len(position) if is_tower(position[1:]) else position
        rings = enumerate(zip(before, position, strict=True), 1)
        if moves := [(ring, source, dest) for ring, (source, dest) in rings if source != dest]:
            yield lines[0], list(moves)
        before = position
