"""Reading pictures of the pegs, such as `[3, 2] [] [1]`: a stack for each peg, with every ring shown once.

Beside written moves, pictures are set aside. In a list of nothing else, a move is the difference between two.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.core.rules import PEGS, Position, is_tower
from hanoi.homework.reading import PEG
from hanoi.homework.runs import ReadMove

_BRACKETED = re.compile(r"[\[({]([0-9,\s]*)[\])}]")  # [3, 2]
_WORDS = r"left|middle|right|source|aux\w*|target|dest\w*"
_LETTER = r"\b(?!n)[a-z]"  # "n: 3" is the ring count, not a peg.
_NAME = rf"^[0-9]?|{_LETTER}|\b(?:peg|rod|pole|tower|stack) ?[0-9]|{_WORDS}"
_END_OF_STACK = r"(?=$|[;|]|(?<=\s)[a-z])"  # the line's end, a separator, or the next peg's name
_NAMED = re.compile(rf"(?i)(?:{_NAME}) ?[:|]([-0-9,\s]*){_END_OF_STACK}")  # A: 3 2
_SLASHED = re.compile(r"(?:^|/)([0-9,\s]*)")  # 3,2//1
_TABLE_ROW = re.compile(r"(?:\|[^|]*){3}|[0-9]+(?: ?\| ?[0-9]+){2}")  # It begins "| a | b |" or "1 | 2 | 3".
_MOVE = re.compile(r"(?:[>→]|\bto\b) *\w")  # In "A -> C (1)" the number is the ring that moves.
_DESTINATION = rf"(?:[>→]|\bto\b) *(?:{PEG})? ?\w"  # to peg C
_PEGS_THEN_LABEL = r"^\w \w +[a-z]"  # 1 3 pegs:
_AFTER_A_MOVE = rf"(?:{_DESTINATION}|{_PEGS_THEN_LABEL})[^0-9|]*"
BARRED = re.compile(rf"(?i){_AFTER_A_MOVE}([0-9,\s]*(?:\|[0-9,\s]*){{2,4}})$")  # A -> C  3 2 | | 1


class Picture(NamedTuple):
    """One picture of the pegs: the lines that it fills, and the position that it shows."""

    lines: range
    position: Position


def stacks_on(line: str) -> list[re.Match[str]]:
    """Return a match for each stack of rings on the line. Group 1 of a match holds the rings' numbers."""
    line = line[:1000]
    if "/" in line and re.fullmatch(r"[0-9,/\s]+", line):
        return list(_SLASHED.finditer(" " + line))
    if _TABLE_ROW.match(line):
        return list(_BRACKETED.finditer(line))
    if "|" in line and (barred := BARRED.search(line)):
        return list(re.compile(r"([^|]*)\|").finditer(line + "|", barred.start(1)))
    return list(_BRACKETED.finditer(line)) or list(_NAMED.finditer(line))


def pictures_in(lines: Iterable[str], pegs: int, first_line: int = 1) -> Iterator[Picture]:
    """Yield the pictures in the lines. Each is one line, or a line for each peg, and a 0 in it is an empty place."""
    recent: list[tuple[int, list[int]]] = []
    for number, line in enumerate(lines, first_line):
        stacks = [[int(ring) for ring in re.findall("[1-9][0-9]{0,8}", stack[1])] for stack in stacks_on(line)]
        if len(stacks) != 1:
            recent = []
        elif _MOVE.search(line) or (len(stacks[0]) == 1 and _names_two_pegs(line)):
            recent, stacks = [], []
        recent = [*recent, *((number, stack) for stack in stacks)][-pegs:]
        places = sorted((ring, peg) for (_, stack), peg in zip(recent, PEGS, strict=False) for ring in stack)
        if len(recent) == pegs and places and [ring for ring, _ in places] == list(range(1, len(places) + 1)):
            yield Picture(range(recent[0][0], number + 1), "".join(peg for _, peg in places))
            recent = []


def _names_two_pegs(line: str) -> bool:
    """Return whether a line has two numbers or two pegs' letters outside its stack, as 輪[1]を1から3へ has."""
    rest = _BRACKETED.sub(" ", _NAMED.sub(" ", line))
    return any(len(re.findall(name, rest)) > 1 for name in ("[0-9]+", "(?<![A-Za-z])[A-E](?![A-Za-z])"))


def without_pictures(text: str, pegs: int) -> str:
    """Return the text with its pictures taken out.

    A line that was only a picture becomes the word "picture", so that it still counts as passed over.
    """
    lines = text.split("\n")
    for picture in list(pictures_in(lines, pegs, 0)):
        for at in picture.lines:
            stacks = stacks_on(lines[at])[-pegs:]
            rest = lines[at][: stacks[0].start()] + lines[at][stacks[-1].end() :]
            lines[at] = rest if re.search(r"\w\W*\w", rest) else "picture"
    return "\n".join(lines)


def changes(pictures: Iterable[Picture]) -> Iterator[tuple[int, list[ReadMove] | None]]:
    """Yield the line of each picture that differs from the last, and its moves, or None where a new tower begins."""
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
