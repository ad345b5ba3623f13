"""Reading the ring counts that a program shows above its runs, as in `n = 3` or `Solving for 3 disks`."""

import re

from hanoi.core.rules import MOST_RINGS
from hanoi.homework.reading import RING

_NUMBER = r"(?<![0-9])(?<![0-9][.,:/-])([0-9]{1,3})(?![0-9]|[.,:/-][0-9])"  # no part of a time, a date or a decimal
_BEFORE_RINGS = rf"{_NUMBER} ?(?:{RING})[sn]\b"  # 3 disks
_AFTER_A_LABEL = rf"(?:\b(?:{RING})[sn]\b[^:=?]*|\bn ?)[:=?] *{_NUMBER}(?![ ,]*[0-9])"  # Number of disks: 3
_COUNTS_MOVES = re.compile(r"(?i)\b(?:moves|steps)\b[^:=?]*[:=?] *[0-9,]+")  # Moves for the disks: 7
Heading = list[str]  # the lines above one run


def counts_shown(headings: list[Heading], lengths: list[int]) -> list[set[int]]:
    """Return, for each run, the numbers above it that may be its ring count. `lengths` are the runs' numbers of moves.

    A number may be the count if a word says so. In any language, it also may if it stands at the same place above every
    run and changes, unless it numbers the runs or counts their moves.
    """
    named = [named_counts(heading) for heading in headings]
    if not named or named[0]:  # If the first run has no count above it, the others belong to the runs before them.
        return named
    places = [_numbers_by_place(heading) for heading in headings]
    columns = [[each[place] for each in places] for place in places[0] if all(place in each for each in places)]
    no_counts = [lengths, list(range(len(headings))), list(range(1, len(headings) + 1))]
    columns = [each for each in columns if len(set(each)) > 1 and each not in no_counts and max(each) <= MOST_RINGS]
    return [{column[at] for column in columns} for at in range(len(headings))]


def named_counts(heading: Heading) -> set[int]:
    """Return the numbers that a word, or `n =`, calls a count of rings."""
    before = [number for line in heading for number in re.findall(_BEFORE_RINGS, line, re.I)]
    after = [number for line in heading for number in re.findall(_AFTER_A_LABEL, _COUNTS_MOVES.sub("", line), re.I)]
    return set(map(int, before + after))


def _numbers_by_place(heading: Heading) -> dict[tuple[str, int], int]:
    """Return each number by its place: the shape of its line, and how many numbers stand before it there."""
    return {
        (re.sub("[0-9]+", "9", line), at): int(number)
        for line in heading
        for at, number in enumerate(re.findall(_NUMBER, line))
    }
