"""Reading the numbers that a program prints around its moves: ring counts, totals, and the moves' own numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hanoi.homework.reading import RING, Wording

_NUMBER = r"(?<![0-9])(?<![0-9][.,:/-])([0-9]{1,9})(?![0-9]|[.,:/-][0-9])"  # no part of a time, a date or a decimal
_THOUSANDS_MARK = re.compile(r"(?<=[1-9])[,.](?=[0-9]{3}\b)")
_BEFORE_RINGS = rf"{_NUMBER} ?(?:{RING})[sn]\b"  # 3 disks
_AFTER_A_LABEL = rf"(?:\b(?:{RING})[sn]\b[^:=?]*|\bn ?)[:=?] *{_NUMBER}(?![ ,]*[0-9])"  # Number of disks: 3
_COUNTS_MOVES = re.compile(r"(?i)\b(?:moves|steps)\b[^:=?]*[:=?] *[0-9,]+")  # Moves for the disks: 7
_COUNT = "([0-9][0-9,]{0,99})"
_COUNT_LAST = rf"\b(?:moves|steps|total)\b[a-z ]*[:=]? *{_COUNT}[.!]?$"  # Total moves: 7
_COUNT_FIRST = rf"(?<!-)(?<!- )\b{_COUNT} (?:moves|steps)"  # 7 moves, but not the end of "2^n - 1 moves"
_TOTAL = re.compile(f"(?i){_COUNT_LAST}|{_COUNT_FIRST}")


def numbers_in(text: str) -> list[int]:
    """Return the whole numbers that stand alone in a line."""
    return [int(number) for number in re.findall(_NUMBER, _THOUSANDS_MARK.sub("", text))]


def ring_counts_in(text: str) -> set[int]:
    """Return the numbers that a word, or `n =`, calls a count of rings."""
    found = re.findall(_BEFORE_RINGS, text, re.I) + re.findall(_AFTER_A_LABEL, _COUNTS_MOVES.sub("", text), re.I)
    return set(map(int, found))


def total_in(text: str) -> int | None:
    """Return the number that a word calls a total of moves, if there is one."""
    said = _TOTAL.search(_THOUSANDS_MARK.sub("", text))
    return int((said[1] or said[2]).replace(",", "")) if said else None


def gaps_in_numbering(wording: Wording, sample: str) -> Iterator[int]:
    """Yield where in the sample each move begins whose own number neither follows the last nor starts a new count."""
    matches = list(wording.regex.finditer(sample))
    rows = [re.findall("[0-9]{1,9}", _THOUSANDS_MARK.sub("", match[0])) for match in matches]
    for column in zip(*rows, strict=False):
        steps = list(pairwise(map(int, column)))
        if len(set(column)) > 5 and sum(b == a + 1 for a, b in steps) > 2 * len(steps) / 3:  # Rings and pegs never do.
            yield from (match.start() for match, (a, b) in zip(matches[1:], steps, strict=True) if a + 1 != b > 1)
