"""A file that the player brings to the window, read for the review. It is slow, and runs in a job."""

from pathlib import Path

from hanoi.core.errors import HanoiError, Report
from hanoi.core.spec import PuzzleSpec
from hanoi.game.review import Review
from hanoi.homework.marking import Marking, marked
from hanoi.homework.reading import Overrides
from hanoi.homework.reviewing import review_of_list
from hanoi.homework.source import is_zip, text_of
from hanoi.language import short, tr, trn
from hanoi.storage import game_format
from hanoi.text.line import Line, said
from hanoi.ui.screens.shared.intents import ShowReview

_MOST_DOUBTS = 2  # that there is room for
_UNSAID, _NO_OVERRIDES = PuzzleSpec(), Overrides()


def read_for_review(
    name: str, report: Report, spec: PuzzleSpec = _UNSAID, overrides: Overrides = _NO_OVERRIDES
) -> ShowReview:
    """A saved game, or any list that `check` reads."""
    if is_zip(name):
        raise HanoiError(tr("A zip holds many files. Unpack it, and open one of them."))
    if game_format.holds_a_game(Path(name)):
        game = game_format.read_game(Path(name))
        return ShowReview(Review(game.puzzle, game.attempt.path()), name=game.name)
    with marked(text_of(name, report), spec, overrides, report, path=name) as marking:
        judgement = marking.worst
        review = review_of_list(judgement, report)
    note = tr("The puzzle was guessed from the moves.") if marking.inferred else ""
    if len(marking.judgements) > 1:
        note = tr(
            "This is run {number} of {runs} in the file.",
            number=marking.judgements.index(judgement) + 1,
            runs=len(marking.judgements),
        )
    if review.states[-1].moves < judgement.moves:
        note = tr(
            "It is shown only up to move {shown} of {moves}.",
            shown=short(review.states[-1].moves),
            moves=short(judgement.moves),
        )
    if marking.unreadable:
        review.unreadable_line = marking.unreadable.line
    if findings := _findings(marking):  # A notice would lie over them.
        return ShowReview(review, marking.name, findings=findings + (said(note, "quiet") if note else ()))
    return ShowReview(review, marking.name, note)


def _findings(marking: Marking) -> Line:
    """The bug and the doubts are in the words of `check`, and so in English."""
    findings = said(marking.worst.bug, "bad") if marking.worst.bug else ()
    for line, reason in marking.doubts[:_MOST_DOUBTS]:
        findings += said(tr("Check line {line} by hand: {reason}", line=short(line), reason=reason))
    if more := len(marking.doubts[_MOST_DOUBTS:]):
        findings += said(trn("There is {n} more doubt.", "There are {n} more doubts.", more), "quiet")
    return findings
