"""Finding the puzzle that most of a class solved, so that a list which solved another is not passed unnoticed."""

from collections import Counter

from hanoi.core.errors import counted
from hanoi.homework.verdict import Verdict, doubted

Puzzles = frozenset[tuple[str | None, str, str]]  # the rules, the start and the goal of each run


def held_to_commonest(verdicts: list[Verdict], rings: int | None) -> tuple[list[Verdict], str]:
    """Return the verdicts, with a doubt on each whose inferred puzzle is not the commonest, and a sentence naming it.

    `rings` is the size that was asked for, if any. The sentence is empty if there is nothing to compare.
    """
    solved = [_inferred_puzzles(verdict, rings) for verdict in verdicts]
    counts = Counter(filter(None, solved))
    if counts.total() < 2:
        return verdicts, ""
    most = max(counts.values())
    commonest = [puzzles for puzzles, count in counts.items() if count == most]
    if len(commonest) == 1:
        example = verdicts[solved.index(commonest[0])]
        among = f", in {counted(len(commonest[0]), 'different run')}" if len(commonest[0]) > 1 else ""
        said = f"The commonest puzzle is {example.puzzle}{among}."
    else:
        said = "No one puzzle is the commonest."
    reason = f"This list was taken to solve another puzzle than others did. {said} Give --rings, --start and --goal."
    wanted = frozenset().union(*commonest)
    pairs = zip(verdicts, solved, strict=True)
    return [doubted(verdict, reason) if own and not own >= wanted else verdict for verdict, own in pairs], said


def _inferred_puzzles(verdict: Verdict, rings: int | None) -> Puzzles:
    runs = [run for run in verdict.runs if rings in (None, run["rings"])] if verdict.inferred else []
    return frozenset((verdict.rules, run["start"], run["goal"]) for run in runs)
