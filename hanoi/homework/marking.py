"""Marking one list, from its text to a judgement on each of its runs."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile

from hanoi.core.errors import Report, counted, quoted
from hanoi.core.notation import names_position
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.asides import CRASH, Aside
from hanoi.homework.bugs import BACKWARDS
from hanoi.homework.errors import Unreadable
from hanoi.homework.judge import Judgement, judge
from hanoi.homework.listing import Listing
from hanoi.homework.opening import known_start, read_list
from hanoi.homework.reading import Overrides, Reading
from hanoi.homework.runs import Run, runs_in
from hanoi.homework.source import BLOCK, NOT_UTF_8, UNDECODED
from hanoi.homework.tape import Tape

_FROM_WORST = ("illegal", "unfinished", "solved", "optimal")
_TOTAL = re.compile(r"(?i)\b(?:moves|steps|total)\b[a-z ]*[:=]? *([0-9][0-9,]*)\.?$|\b([0-9][0-9,]*) (?:moves|steps)")
_UNCHECKED = "The start and the goal were not checked: give the pegs' names from the left, with --labels."


@dataclass(frozen=True)
class Marking:
    judgements: list[Judgement]  # one for each run
    worst: Judgement
    inferred: list[str]
    read_as: str
    passed_over: int
    warnings: list[str]
    unreadable: Unreadable | None  # The judgements go only as far as this line.


@contextmanager
def marked(text: Iterable[str], given: PuzzleSpec, overrides: Overrides, report: Report) -> Iterator[Marking]:
    """The moves of the runs can be gone through again only inside the `with`."""
    with SpooledTemporaryFile(BLOCK) as file:
        given = given.completed()
        listing = read_list(text, given, overrides, Tape(file))
        spec, unchecked = listing.spec, []  # the options, or else the puzzle that the list names
        if listing.reading and listing.reading.by_first_use and not _names_a_position(spec):
            # Nothing says which peg is A, so a start or a goal would be compared with the wrong one.
            unchecked = [_UNCHECKED] if given.start or given.goal else []
            spec, given = spec._replace(start=None, goal=None), given._replace(start=None, goal=None)
        runs, unreadable = runs_in(listing, known_start(spec))
        judgements = _judgements(runs, spec, listing, report)
        # Of equals, the run of the size that was asked for, or else the last.
        worst = min(
            judgements[::-1], key=lambda each: (_FROM_WORST.index(each.verdict), each.puzzle.rings != spec.rings)
        )
        open_to_inference = ("rings", "start", "goal") if given.scramble is None else ("rings",)
        inferred = [name for name in open_to_inference if getattr(given, name) is None]
        taken = {part for run in runs for part in run.parts if isinstance(part, Aside)}
        passed = [aside for aside in listing.passed() if aside not in taken]
        passed_over = listing.passed_over - len(taken)
        warnings = [*_warnings(passed, runs, worst), *_if_backwards(listing.reading, worst), *unchecked]
        read_as = _read_as(listing, passed, passed_over)
        yield Marking(judgements, worst, inferred, read_as, passed_over, warnings, unreadable)


def _names_a_position(spec: PuzzleSpec) -> bool:
    """That fixes the size and the pegs."""
    return spec.scramble is not None or any(names_position(place or "") for place in (spec.start, spec.goal))


def _read_as(listing: Listing, passed: list[Aside], count: int) -> str:
    how = listing.reading or ("pictures of the pegs" if listing.tape.length else "no moves")
    lines = ", ".join([str(aside.line) for aside in passed[:3]] + ["..."] * (count > 3))
    return f"{how}; {counted(count, 'line')} passed over" + (f" (line {lines})" if count else "")


def _judgements(runs: list[Run], spec: PuzzleSpec, listing: Listing, report: Report) -> list[Judgement]:
    """Of several runs each has its own size, and `--rings` asks only that one of them has that."""
    if len(runs) == 1 or _names_a_position(spec):
        return [judge(run, spec, report, listing.leap) for run in runs]
    judgements = [judge(run, spec._replace(rings=None), report, listing.leap) for run in runs]
    if listing.reading and listing.reading.templates[0].place == "anywhere":  # It may find one "move" in a title.
        judgements = [each for each in judgements if len(each.run) > 1 or each.verdict == "optimal"] or judgements
    if spec.rings not in (None, *(each.puzzle.rings for each in judgements)):
        judgements[-1] = judge(judgements[-1].run, spec, report, listing.leap)
    return judgements


def _warnings(passed: list[Aside], runs: list[Run], worst: Judgement) -> Iterator[str]:
    lengths = [len(run) for run in runs]
    if crash := next((aside for aside in passed if aside.moves_before and CRASH.search(aside.text)), None):
        yield f"Line {crash.line:,} looks like a crash: {quoted(crash.text)}."
    totals = {
        aside.line: int((said[1] or said[2]).replace(",", ""))
        for aside in passed
        if aside.moves_before in (0, worst.run.tape.length) and (said := _TOTAL.search(aside.text))
    }
    if totals and not set(totals.values()) & {*lengths, sum(lengths)}:
        line, total = totals.popitem()
        yield f"Line {line:,} gives a total of {total:,}, but the list has {counted(lengths[-1], 'move')}."
    if worst.moves:
        unsure = next((aside for aside in passed if aside.move and not worst.bug), None)
    else:  # The real first move may be damaged. A number alone is a count.
        unsure = next(
            (aside for aside in passed if (aside.move or aside.is_scrap) and not aside.text.isdecimal()), None
        )
    if unsure and worst.verdict in ("illegal", "unfinished"):
        yield f"Line {unsure.line:,} was passed over as a title, but may be a move."


def _if_backwards(reading: Reading | None, worst: Judgement) -> list[str]:
    """Unless a known word says otherwise, the source is taken to come first. In strange wording that may be wrong."""
    if worst.bug != BACKWARDS or not reading or reading.directed or not reading.templates[0].pattern:
        return []
    template, opposite = reading.templates[0], {"{from}": "{to}", "{to}": "{from}"}
    swapped = re.sub(r"\{from\}|\{to\}", lambda field: opposite[field[0]], template.pattern)
    advice = f"If each move names its destination first, give --pattern {quoted(swapped, 200)}."
    if UNDECODED in template.pattern:
        raise Unreadable(NOT_UTF_8)
    if re.search(r"\{from\}[^{]*\w.*\{to\}", template.pattern):
        raise Unreadable(f"The moves are right only if read backwards. {advice}", worst.run.line(0))
    return [advice]
