"""A file that the player brings to the window, read for the review. It is slow, and runs in a job."""

from pathlib import Path

from hanoi.core.errors import HanoiError, Report
from hanoi.core.spec import PuzzleSpec
from hanoi.game.review import Review
from hanoi.homework.conditions import doubts_about
from hanoi.homework.evidence import evidence_in
from hanoi.homework.marking import marked
from hanoi.homework.reading import Overrides
from hanoi.homework.reviewing import review_of_list
from hanoi.homework.source import is_zip, text_of
from hanoi.language import short, tr
from hanoi.storage import game_format
from hanoi.text import reviews
from hanoi.ui.screens.shared.intents import ShowReview

_UNSAID, _NO_OVERRIDES = PuzzleSpec(), Overrides()


def read_for_review(
    name: str, report: Report, spec: PuzzleSpec = _UNSAID, overrides: Overrides = _NO_OVERRIDES
) -> ShowReview:
    """Read a saved game, or any list that `check` reads, and return the intent that shows it."""
    if is_zip(name):
        raise HanoiError(tr("A zip holds many files. Unpack it, and open one of them."))
    if game_format.holds_a_game(Path(name)):
        game = game_format.read_game(Path(name))
        return ShowReview(Review(game.puzzle, game.attempt.path()), kind=game.kind)
    with marked(text_of(name, report), spec, overrides, report, path=name) as marking:
        judgement = marking.worst
        review = review_of_list(judgement, report)
        found = [] if marking.unreadable else doubts_about(evidence_in(marking))
    doubts = [(line, reason) for line, reason in found if line]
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
    if marking.worst.bug or doubts:  # A notice would lie over these, so the note joins them.
        bug = marking.worst.bug.words() if marking.worst.bug else ""
        return ShowReview(review, marking.name, findings=reviews.findings(bug, doubts, note))
    return ShowReview(review, marking.name, note)
