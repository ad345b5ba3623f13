"""What is said when a learner predicts the moves for five rings. A wrong prediction is no failure."""

from hanoi.game.prediction import Stage
from hanoi.language import tr, trn
from hanoi.text.line import Line, stressed
from hanoi.text.playing import Outcome


def question(stages: list[Stage]) -> Line:
    return stressed(
        trn("Four rings took {n} move.", "Four rings took {n} moves.", stages[0].moves), tr("How many will five take?")
    )


def counting(prediction: int, shown: list[Stage]) -> Line:
    """Return the words for the latest of the stages that have been shown, and their sum so far."""
    if not shown:
        return stressed(tr("You said {moves}.", moves=prediction), tr("Let's count."))
    moves = shown[-1].moves
    sentences = (
        trn("The tower of four goes aside: {n} move.", "The tower of four goes aside: {n} moves.", moves),
        tr("Ring 5 goes across: 1 move."),
        trn("The tower of four goes on top: {n} move again.", "The tower of four goes on top: {n} moves again.", moves),
    )
    return stressed(sentences[len(shown) - 1], tr("So far: {sum}", sum=_sum_of(shown)))


def outcome(prediction: int, stages: list[Stage]) -> Outcome:
    total = sum(stage.moves for stage in stages)
    if prediction == total:
        line = tr("Just as you said.")
    else:
        line = tr("You said {moves}. Now you can work it out for any tower.", moves=prediction)
    return Outcome(f"{_sum_of(stages)} = {total}", line=line)


def moral() -> Line:
    return stressed(
        tr("Four rings go aside, ring 5 goes across, and four go on top."),
        tr("Each extra ring doubles the moves, and adds one."),
    )


def _sum_of(stages: list[Stage]) -> str:
    return " + ".join(str(stage.moves) for stage in stages)
