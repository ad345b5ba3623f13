"""Reads what the learner's own program printed, with the reader of `check`. It is slow, and runs in a job."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from hanoi.core.errors import Report, printable
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleSpec
from hanoi.game.review import Review
from hanoi.homework.judge import Judgement
from hanoi.homework.marking import Marking, marked
from hanoi.homework.reading import Overrides
from hanoi.homework.reviewing import review_of_list
from hanoi.homework.scanning import CRASH
from hanoi.homework.source import EMPTY, SOURCE_CODE, NoList, Unreadable, in_blocks
from hanoi.text import writing
from hanoi.text.line import Line

_MOST_LINES, _LONGEST_LINE = 1000, 160  # that are kept to be shown
_COMPILER_ERROR = re.compile(r"(?i)\b(?:error|fatal) ?:")
_ENDLESS = re.compile(r"(?i)RecursionError|stack ?overflow|segmentation fault")
_WITHOUT_MOVES = {SOURCE_CODE: writing.source_was_given, EMPTY: writing.nothing_was_given}


class Printout(NamedTuple):
    """The result of reading. Its words are made when they are shown, so that they follow a change of language."""

    lines: list[str]
    why_not: Callable[[], Line] | None  # None if it passes
    stops_at: int | None = None  # the number of the line at fault
    review: Review | None = None  # None if there are no moves to act out
    moves: int = 0  # that it lists, legal or not
    lines_of_moves: tuple[int, ...] = ()
    findings: Callable[[], Line] = tuple  # such as the name of its bug


class _Transcript:
    """Keeps the first lines of a text as it is read, and the line that best names an error."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.error: tuple[int, str] | None = None  # with its line's number

    def passing(self, text: Iterable[str]) -> Iterator[str]:
        count = 0
        for block in in_blocks(text):
            for line in block.removesuffix("\n").split("\n"):
                count, shown = count + 1, printable(line[:_LONGEST_LINE].expandtabs(2)).rstrip()
                if count <= _MOST_LINES:
                    self.lines.append(shown)
                # Python's first line only says that a traceback follows.
                is_first = self.error is None or self.error[1].startswith("Traceback")
                if is_first and (CRASH.search(shown) or _COMPILER_ERROR.search(shown)):
                    self.error = count, shown.strip()
            yield block
        while self.lines and not self.lines[-1]:
            self.lines.pop()


def read_printout(text: Iterable[str], puzzle: Puzzle, report: Report) -> Printout:
    asked, transcript = PuzzleSpec(puzzle.rings, puzzle.start[0], puzzle.goal[0]), _Transcript()
    try:
        with marked(transcript.passing(text), asked, Overrides(), report) as marking:
            printout = _acted_out(transcript.lines, marking, puzzle, report)
    except NoList as error:
        printout = Printout(transcript.lines, _WITHOUT_MOVES.get(error.holds, writing.no_moves_were_found))
    except Unreadable as error:
        printout = Printout(transcript.lines, partial(writing.cannot_be_read, error.line), error.line)
    if transcript.error is None:
        return printout
    number, words = transcript.error
    return printout._replace(why_not=partial(writing.it_crashed, words, bool(_ENDLESS.search(words))), stops_at=number)


def _acted_out(lines: list[str], marking: Marking, puzzle: Puzzle, report: Report) -> Printout:
    judgement, review = marking.worst, review_of_list(marking.worst, report)
    numbers = tuple(map(judgement.run.line, range(min(len(judgement.run), _MOST_LINES))))
    findings = partial(writing.findings, judgement.bug.words if judgement.bug else str, len(marking.judgements))
    printout = Printout(lines, None, None, review, len(judgement.run), numbers)
    if marking.unreadable:
        line = marking.unreadable.line
        return printout._replace(why_not=partial(writing.cannot_be_read, line), stops_at=line)
    if judgement.verdict == "optimal" and judgement.puzzle.rings == puzzle.rings:
        return printout
    line = judgement.fault.line if judgement.fault else None
    return printout._replace(why_not=_why_not(judgement, review), stops_at=line, findings=findings)


def _why_not(judgement: Judgement, review: Review) -> Callable[[], Line]:
    if judgement.verdict == "solved":
        return partial(writing.not_shortest, judgement.moves, judgement.puzzle.best)
    return partial(writing.not_solved, review)
