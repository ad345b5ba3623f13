"""Records are never stored as such. They are worked out from the list of games won, which only grows."""

from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle


class Summary(NamedTuple):
    """A kept game, without its history."""

    key: str  # where it is kept
    puzzle: Puzzle
    name: str
    moves: int
    seconds: float
    helped: bool
    solved: bool
    saved: str  # local date and time, as ISO 8601


class Best(NamedTuple):
    fewest: Summary
    quickest: Summary


def bests(wins: Iterable[Summary]) -> dict[Puzzle, Best]:
    """For each puzzle won without help."""
    found: dict[Puzzle, Best] = {}
    for win in wins:
        if not win.helped:
            best = found.get(win.puzzle, Best(win, win))
            fewest = min(best.fewest, win, key=lambda each: (each.moves, each.seconds))
            found[win.puzzle] = Best(fewest, min(best.quickest, win, key=lambda each: each.seconds))
    return found


def record_broken(win: Summary, earlier: Iterable[Summary]) -> str:
    best = bests(each for each in earlier if each.puzzle == win.puzzle).get(win.puzzle)
    if best is None or win.helped:
        return ""
    if win.moves < best.fewest.moves:
        return "A new record: your fewest moves yet."
    return "A new record: your quickest yet." if win.seconds < best.quickest.seconds else ""
