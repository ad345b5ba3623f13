"""The six conditions that make a result sure. Each way in which one is not met is a doubt.

A misreading almost never makes a shortest solution, but it easily makes an illegal move. So a pass can be wrong only
about its size, or about what else was handed in, while a failure may be the reader's own.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from hanoi.core.errors import counted, quoted
from hanoi.core.puzzle import Puzzle
from hanoi.homework.documents import FORMATS
from hanoi.homework.evidence import README, RECEIPT, Evidence, Line, ListFacts, RunFacts, kind_of
from hanoi.homework.numbers import numbers_in, ring_counts_in, total_in
from hanoi.homework.runs import is_perfect_length
from hanoi.homework.scanning import CRASH, StrayLine
from hanoi.homework.source import SOURCE_CODE
from hanoi.text.puzzles import described

UNREADABLE = "Not fully read. The list is unreadable."
_MOST_ASKED_FOR = 64  # rings. A larger number in a title is a course or a year.
_MOST_DOUBTS = 20  # that are reported
_OWN_OUTPUT = ("", RECEIPT, FORMATS[".html"].kind, FORMATS[".ipynb"].kind)
_HARMLESS = (SOURCE_CODE, README, RECEIPT)
_ELLIPSIS = re.compile(r"\. ?\. ?\.|[…⋮]")
_SAMPLE = re.compile(r"(?<![a-z])(?i:(?:expected|sample|example)(?:s|out|output|run)?)(?![a-z])")
_NumbersShown = dict[int, list[tuple[int, StrayLine]]]  # each with its line, by how many moves come before it


class Doubt(NamedTuple):
    line: int | None
    reason: str  # It begins with the condition that is not met.


class _Lack(NamedTuple):
    """One way in which a condition is not met."""

    words: str
    file: str = ""
    line: Line | None = None


def doubts_about(evidence: Evidence, usual: frozenset[Puzzle] = frozenset()) -> list[Doubt]:
    """Return why a result is not sure, or an empty list if it is. `usual` is what most of the class solved."""
    if evidence.is_unreadable:
        unread = [Doubt(evidence.unreadable_line, UNREADABLE)]
        return [_worded("Owner unclear", lack, evidence) for lack in _is_one_persons(evidence)] + unread
    lists = evidence.lists
    conditions = {
        "Owner unclear": _is_one_persons(evidence),
        "Not plain output": (lack for listed in lists for lack in _is_a_programs_output(listed)),
        "Other files": _has_nothing_else(evidence),
        "Runs disagree": _has_runs_that_agree(evidence, usual),
        "Not fully read": (lack for listed in lists for lack in _accounts_for_every_line(listed)),
        "Another reading fits": (lack for listed in lists for lack in _has_no_other_reading(listed)),
    }
    return [_worded(name, lack, evidence) for name, lacks in conditions.items() for lack in lacks][:_MOST_DOUBTS]


def _worded(condition: str, lack: _Lack, evidence: Evidence) -> Doubt:
    file = f" ({lack.file})" if lack.file and (evidence.owner or not lack.line) else ""
    quote = f", at {quoted(lack.line.text)}" if lack.line and lack.line.text else ""
    return Doubt(lack.line.number if lack.line else None, f"{condition}{file}{quote}. {lack.words}")


def _is_one_persons(evidence: Evidence) -> Iterator[_Lack]:
    if (owner := evidence.owner) is None:
        return
    yield from map(_Lack, owner.ambiguities)
    tops, is_flat = {place[0] for place in owner.places}, all(len(place) <= 2 for place in owner.places)
    if not (owner.is_named or owner.ambiguities or (len(tops) <= 1 and is_flat and len(evidence.lists) <= 1)):
        one, several = ("{student}", "*/{student}") if len(tops) == 1 else ("{student}_*", "{student}")
        choice = f'Give --named "{one}" if it is one student\'s, or --named "{several}" if not.'
        yield _Lack(f"This may be several people's work. {choice}", ", ".join(sorted(tops)[:3]))


def _is_a_programs_output(listed: ListFacts) -> Iterator[_Lack]:
    if (kind := kind_of(listed.name)) not in _OWN_OUTPUT:
        yield _Lack(f"The moves are in {kind}, which may quote, strike out or rearrange them.", listed.name)


def _has_nothing_else(evidence: Evidence) -> Iterator[_Lack]:
    for name, holds in evidence.others.items():
        if holds not in _HARMLESS:
            yield _Lack(f"It was not judged, and might change the verdict: {holds}.", name)
    if not evidence.lists:
        yield _Lack("There is no list, so the program has yet to be run.")


def _has_runs_that_agree(evidence: Evidence, usual: frozenset[Puzzle]) -> Iterator[_Lack]:
    runs = [(listed, run) for listed in evidence.lists for run in listed.runs]
    for (before_in, before), (listed, run) in pairwise(runs):
        if run.verdict != before.verdict:
            yield _Lack(f"This run is {run.verdict}, and the one before is {before.verdict}.", listed.name, run.first)
        elif _ends_of(run) != _ends_of(before):
            yield _Lack("This run goes between other pegs than the one before.", listed.name, run.first)
        elif before_in is listed and run.puzzle.rings < before.puzzle.rings:
            yield _Lack("This run is smaller than the one before, and may have stopped early.", listed.name, run.first)
    solved = {run.puzzle for _, run in runs}
    for listed in (listed for listed in evidence.lists if listed.runs):
        own, asked, first = {run.puzzle for run in listed.runs}, listed.rings_asked, listed.runs[0].first
        if asked is not None and asked not in {puzzle.rings for puzzle in own}:
            yield _Lack(f"No run has {counted(asked, 'ring')}.", listed.name, first)
        elif usual and not (usual <= solved and usual & own):
            lacking = min(map(described, usual - solved or usual))
            yield _Lack(
                f"Others solved {lacking}. To settle it, give all of --rings, --start and --goal.", listed.name, first
            )


def _ends_of(run: RunFacts) -> tuple[str, str]:
    return run.puzzle.start[-1:], run.puzzle.goal[-1:]


def _accounts_for_every_line(listed: ListFacts) -> Iterator[_Lack]:
    if _SAMPLE.search(PurePath(listed.name).name):
        yield _Lack("By its name, it may be the teacher's sample.", listed.name)
    yield from (_Lack(guess, listed.name, line) for guess, line in listed.guesses.items())
    for line in listed.strange_pictures[:1]:
        yield _Lack("This picture of the pegs disagrees with the moves.", listed.name, line)
    first_of_each_kind: dict[str, StrayLine] = {}
    for stray in listed.suspects:
        if _may_be_a_move(stray, listed.runs):
            first_of_each_kind.setdefault("It was passed over, but may be a move.", stray)
    for stray in listed.text:
        if _is_inside(stray, listed.runs) and not any(stray.line == each.line for each in first_of_each_kind.values()):
            first_of_each_kind.setdefault("It stands between the moves of a run.", stray)
    for stray in (*listed.text, *listed.comments):
        if words := _what_it_gives_away(stray, listed.runs):
            first_of_each_kind.setdefault(words, stray)
    yield from (_Lack(words, listed.name, Line(each.line, each.text)) for words, each in first_of_each_kind.items())


def _is_inside(stray: StrayLine, runs: list[RunFacts]) -> bool:
    return any(run.place.start < stray.moves_before < run.place.stop for run in runs)


def _may_be_a_move(suspect: StrayLine, runs: list[RunFacts]) -> bool:
    """Return False for what a program prints around its runs: a title with the start and the goal, or its input."""
    if suspect.is_broken_move:
        return True
    if suspect.pegs:
        return suspect.pegs not in [_ends_of(run) for run in runs if run.verdict == "optimal"]
    return not (suspect.text.isdecimal() or all(run.verdict == "optimal" for run in runs))


def _what_it_gives_away(stray: StrayLine, runs: list[RunFacts]) -> str:
    """Return what a line of text says against the runs beside it, or an empty string."""
    lengths, counts, total = [run.length for run in runs], ring_counts_in(stray.text), total_in(stray.text)
    if CRASH.search(stray.text):
        return "The program seems to have crashed."
    is_above_a_run = any(stray.moves_before == run.place.start for run in runs)
    is_a_prompt = is_above_a_run and re.search(r"\w", stray.text)  # Solving...
    if "truncat" in stray.text.lower() or (_ELLIPSIS.search(stray.text) and not is_a_prompt):
        return "Moves may have been left out."
    if not counts <= {run.puzzle.rings for run in runs}:
        return "No run has this many rings."
    if total is not None and total not in (*lengths, sum(lengths), *counts):
        return "No run has this many moves."
    is_a_title = total is None and is_above_a_run
    return "The list may be the teacher's sample." if is_a_title and _SAMPLE.search(stray.text) else ""


def _has_no_other_reading(listed: ListFacts) -> Iterator[_Lack]:
    shown: _NumbersShown = {}
    for stray in (*listed.text, *listed.comments):
        shown.setdefault(stray.moves_before, []).extend((n, stray) for n in numbers_in(stray.text))
    for number, run in enumerate(listed.runs, 1):
        if run.verdict == "optimal":
            yield from () if run.is_size_given else _has_no_other_size(listed, number, shown)
        elif words := _excuse_for(run, listed):
            yield _Lack(words, listed.name, run.last)
            return
        else:
            for stray in [each for each in listed.naming_a_peg if not _states_a_count(each.text, run)][:1]:
                yield _Lack("It names a peg, and may be a move.", listed.name, Line(stray.line, stray.text))


def _states_a_count(text: str, run: RunFacts) -> bool:
    """Return whether a line has numbers, and all are the run's rings or moves: 3 need not be a peg."""
    numbers = set(numbers_in(text))
    return bool(numbers) and numbers <= {run.puzzle.rings, run.length} and not re.search(r"\b[A-E]\b", text)


def _has_no_other_size(listed: ListFacts, number: int, shown: _NumbersShown) -> Iterator[_Lack]:
    """Yield a number, in any language, that suggests that this run of the list was meant to be another size."""
    run = listed.runs[number - 1]
    sizes, lengths = [each.puzzle.rings for each in listed.runs], [each.length for each in listed.runs]
    size, above, below = run.puzzle.rings, shown.get(run.place.start, []), shown.get(run.place.stop, [])
    # A program that is out by one makes the run a ring larger than the count. One that stops early makes it smaller.
    explained = {number, *lengths, *sizes[: number - 1]} - {size}
    counts = [(n, stray) for n, stray in above if size - 1 <= n <= _MOST_ASKED_FOR and n not in explained]
    totals = [(n, stray) for n, stray in above + below if is_perfect_length(n) and n > max(*lengths, *sizes)]
    totals += [(n, stray) for n, stray in below if n == size + 1 and n not in sizes + lengths]  # or a move, cut short
    for n, stray in [each for each in (*sorted(counts)[-1:], *totals) if each[0] != size][:1]:
        words = f"The run was taken to have {counted(size, 'ring')}, but {n:,} may be a ring count or a total."
        yield _Lack(words, listed.name, Line(stray.line, stray.text))


def _excuse_for(run: RunFacts, listed: ListFacts) -> str:
    """Return how a run that is not optimal may have been misread, or an empty string."""
    if run.turning_round:
        return f"The moves work backwards. {run.turning_round}"
    if run.needs_more_pegs:
        return "The list names more than three pegs. If the puzzle has more, give --pegs."
    if run.goes_on_if_renumbered:
        return "The moves are legal if the rings' numbers are only names, such as their widths."
    if run.verdict == "solved" and not run.is_size_given:
        return f"The run was taken to have {counted(run.puzzle.rings, 'ring')}, and may be part of a larger one."
    if not run.has_a_line_a_move:
        return "A line holds several moves, as it would with two lists side by side."
    if len(listed.runs) > 1 or not run.is_unbroken:
        return "The list has a gap, and may divide into runs in another way."
    return "Numbers alone may be the program's input, or a peg's rings." if listed.is_only_numbers else ""
