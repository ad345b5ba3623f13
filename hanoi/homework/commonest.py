"""Finding the puzzle that most of a class solved, so that a list which solved another is not passed unnoticed."""

from collections import Counter

from hanoi.core.errors import counted
from hanoi.core.puzzle import Puzzle
from hanoi.homework.verdict import Result


def commonest_puzzles(results: list[Result], rings: int | None) -> tuple[frozenset[Puzzle], str]:
    """Return the puzzles that most rows were inferred to solve, and a sentence that names them.

    `rings` is the size that was asked for, if any. A tie gives the puzzles of all sides, which no side has. Both are
    empty if there is nothing to compare.
    """
    solved = [_inferred_puzzles(result, rings) for result in results]
    counts = Counter(filter(None, solved))
    if counts.total() < 2:
        return frozenset(), ""
    most = max(counts.values())
    commonest = [puzzles for puzzles, count in counts.items() if count == most]
    if len(commonest) > 1:
        return frozenset().union(*commonest), "No one puzzle is the commonest."
    example = results[solved.index(commonest[0])].verdict
    among = f", in {counted(len(commonest[0]), 'different run')}" if len(commonest[0]) > 1 else ""
    return commonest[0], f"The commonest puzzle is {example.puzzle}{among}."


def _inferred_puzzles(result: Result, rings: int | None) -> frozenset[Puzzle]:
    lists = result.evidence.lists if result.verdict.inferred else ()
    return frozenset(run.puzzle for listed in lists for run in listed.runs if rings in (None, run.puzzle.rings))
