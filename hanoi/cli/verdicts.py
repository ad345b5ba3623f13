"""What `check` prints for people: a report on one file, or a table of several."""

import textwrap
import unicodedata
from collections import Counter

from hanoi.core.errors import counted, printable
from hanoi.core.notation import draw_position
from hanoi.core.solve.plan import plan_of
from hanoi.homework.conditions import UNREADABLE
from hanoi.homework.judge import Judgement
from hanoi.homework.verdict import Verdict
from hanoi.text import plans

VERDICTS = ("optimal", "solved", "unfinished", "illegal", "unreadable", "missing")
_NARROWEST_NOTE = 30


def report(verdict: Verdict, worst: Judgement) -> str:
    """Return the full report on one file."""
    puzzle, slip = worst.puzzle, worst.slip
    lines = [f"{printable(verdict.file or '')}: {verdict.verdict}. {verdict.message}"]
    lines += [f"Check by hand. {doubt}" for doubt in doubts_of(verdict)]
    if len(verdict.runs) > 1:
        for number, run in enumerate(verdict.runs, 1):
            lines.append(f"Run {number}: {counted(run['rings'], 'ring')}, {run['verdict']}.")
    if worst.position != puzzle.goal or worst.fault:
        lines.append("The pegs before that move:" if worst.fault else "The pegs at the end:")
        lines += [f"  {row}" for row in draw_position(worst.position, puzzle.rules.pegs).split("\n")]
    if slip:
        lines.append(
            f"Move {slip.number:,} (line {slip.line:,}) was the first to lose ground: {plans.spoken(slip.move)}."
        )
        if slip.position == puzzle.goal:
            lines.append("The puzzle was already solved.")
        else:
            best = plan_of(puzzle.solution(slip.position))
            lines.append(f"Best was {plans.spoken(best.move)}. {plans.sentence(best, puzzle.rules.pegs)}")
    lines.append(f"Puzzle: {verdict.puzzle}; inferred: {', '.join(verdict.inferred) or 'nothing'}.")
    lines.append(f"Read as: {verdict.read_as}.")
    return "\n  ".join(lines)


def table(named: list[tuple[str, Verdict]], noun: str, width: int) -> str:
    """Return a table with a row for each file or student, and the totals.

    A row's note is wrapped beside it if there is room, and otherwise under it.
    """
    rows: list[tuple[str, ...]] = [(noun, "verdict", "moves", "best")]
    verdicts = [verdict for _, verdict in named]
    for name, each in named:
        name, room = printable(name), max(10, width - 30)
        name = name if width_of(name) <= room else "..." + name[-(room - 3) * len(name) // width_of(name) :]
        rows.append((name, each.verdict, *("-" if count is None else str(count) for count in (each.moves, each.best))))
    widths = [max(map(width_of, column)) + 2 for column in zip(*rows, strict=True)]
    notes_fit_beside = width - sum(widths) >= _NARROWEST_NOTE
    indent = sum(widths) if notes_fit_beside else 4
    lines = []
    for row, note in zip(rows, ["note" if notes_fit_beside else "", *map(_note, verdicts)], strict=True):
        cells = "".join(cell + " " * (room - width_of(cell)) for cell, room in zip(row, widths, strict=True))
        wrapped = textwrap.wrap(note, max(10, width - indent))
        lines.append((cells + (wrapped.pop(0) if wrapped and notes_fit_beside else "")).rstrip())
        lines += [" " * indent + line for line in wrapped]
    counts = Counter(each.verdict for each in verdicts)
    totals = ", ".join(f"{counts[name]} {name}" for name in VERDICTS if counts[name])
    summary = f"{counted(len(verdicts), noun)}: {totals}."
    if unsure := [each for each in verdicts if not each.sure]:
        summary += f" {len(unsure):,} to check by hand."
    return "\n".join([*lines, "", *textwrap.wrap(summary, width)])


def doubts_of(verdict: Verdict) -> list[str]:
    return [f"Line {each['line']:,}: {each['reason']}" if each["line"] else each["reason"] for each in verdict.doubts]


def _note(verdict: Verdict) -> str:
    """Return the note for a verdict's row of the table.

    It always says what was inferred: otherwise a list that solves another puzzle would pass unnoticed.
    """
    is_plain = verdict.verdict == "optimal" and verdict.proven and not verdict.warnings and len(verdict.runs) == 1
    parts = [] if is_plain else [verdict.message]
    if not verdict.sure:
        # The first doubt is enough to begin the look. An unreadable list's message says all.
        shown = [said for said in doubts_of(verdict) if not said.endswith(UNREADABLE)][:1]
        parts = ["[check by hand]", *parts, *shown]
    if verdict.first_slip:
        parts.append(f"First slip: line {verdict.first_slip['line']:,}.")
    if verdict.inferred:
        parts.append(f"Taken as {verdict.puzzle}.")
    return " ".join(parts)


def width_of(text: str) -> int:
    """Return how many of a terminal's or a sheet's columns the text fills. A Chinese character takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
