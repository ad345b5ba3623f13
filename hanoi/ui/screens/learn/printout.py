"""Reads what the learner's own program printed, with the reader of `check`. It is slow, and runs in a job."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleSpec
from hanoi.game.review import Review
from hanoi.homework.marking import Marking, marked
from hanoi.homework.reading import Overrides
from hanoi.homework.reviewing import review_of_list
from hanoi.homework.scanning import CRASH
from hanoi.homework.source import EMPTY, NoList, Unreadable
from hanoi.text import reviews, writing
from hanoi.text.line import Line

_WITHOUT_MOVES = {
    "source code": writing.source_was_given,
    "a crash": writing.it_crashed,
    EMPTY: writing.nothing_was_given,
}


class Printout(NamedTuple):
    """The result of reading. Its words are made when they are shown, so that they follow a change of language."""

    review: Review | None  # None if there are no moves to act out
    why_not: Callable[[], Line] | None  # None if it passes
    findings: Callable[[], Line] = tuple  # such as the name of its bug


def read_printout(text: Iterable[str], puzzle: Puzzle, report: Report) -> Printout:
    asked = PuzzleSpec(puzzle.rings, puzzle.start[0], puzzle.goal[0])
    try:
        with marked(text, asked, Overrides(), report) as marking:
            review = review_of_list(marking.worst, report)
            review.unreadable_line = marking.unreadable.line if marking.unreadable else None
            why_not = _why_not(marking, review, puzzle)
    except NoList as error:
        return Printout(None, _WITHOUT_MOVES.get(error.holds, writing.no_moves_were_found))
    except Unreadable as error:
        return Printout(None, partial(writing.cannot_be_read, str(error)))
    if why_not is None:
        return Printout(review, None)
    return Printout(review, why_not, partial(writing.findings, marking.worst.bug, len(marking.judgements)))


def _why_not(marking: Marking, review: Review, puzzle: Puzzle) -> Callable[[], Line] | None:
    """Return what says why a list does not pass, or None if it does."""
    judgement = marking.worst
    if any(map(CRASH.search, marking.warnings)):
        return writing.it_crashed
    if marking.unreadable:
        return partial(reviews.at_the_end, review, [])
    if judgement.verdict == "optimal" and judgement.puzzle.rings == puzzle.rings:
        return None
    if judgement.verdict == "solved":
        return partial(writing.not_shortest, judgement.moves, judgement.puzzle.best)
    return partial(writing.not_solved, review)
