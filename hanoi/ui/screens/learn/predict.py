"""The step that asks how many moves five rings take, and then counts them on the toy in three stages."""

from functools import partial
from typing import NamedTuple

from hanoi.game.path import PathStep
from hanoi.game.prediction import predictions_for, stages_of
from hanoi.game.program import Carry
from hanoi.text import predicting
from hanoi.text.line import Line
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_button
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.replay import Replay, replay_of_carries
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, Toy, View

_STAGES_A_SECOND = 0.45  # slow enough to read each one's sentence


class Counting(NamedTuple):
    """The learner has made a prediction, and the toy shows the stages one by one. Its last beat is their sum."""

    prediction: int
    replay: Replay


class PredictScreen(Screen):
    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._step = step
        self._stages = stages_of(step.puzzle)
        self._phase: Counting | None = None  # None while the question is open

    def update(self, seconds: float) -> Reply:
        if self._phase is None:
            return None
        self._phase.replay.advance(seconds)
        return on_the_path.passing(self._step, self._context)

    def view(self) -> View:
        step, context, counting = self._step, self._context, self._phase
        has_ended = counting is not None and counting.replay.playback.finished
        toy = Toy(
            step.puzzle,
            counting.replay.position if counting else step.puzzle.start,
            identity=self,
            marks=Marks(glow=has_ended),
            headroom=ROOM_FOR_WORDS,
            carried=len(self._stages[0].rings),
        )
        body = BoardView(
            toy,
            Caption(self._line(), size=22),
            outcome=predicting.outcome(counting.prediction, self._stages) if counting and has_ended else None,
            over_the_toy=None if counting else self._draw_choices,
        )
        if has_ended:
            way_on = on_the_path.onward_from(step, context)._replace(keys=("enter", "space"))
            footer = Footer(middle=[Button(way_on, primary=True, least_width=90)])
        else:
            way_on = on_the_path.skip(step, context)
            footer = Footer(right=[Button(way_on)])
        return View(
            on_the_path.window_title_of(step),
            on_the_path.heading_of(step, context),
            body,
            [way_on],
            ShowGame,
            footer,
            scene=has_ended,
            moving=counting is not None and not has_ended,
        )

    def _line(self) -> Line:
        if self._phase is None:
            return predicting.question(self._stages)
        prediction, replay = self._phase
        return (
            predicting.moral()
            if replay.playback.finished
            else predicting.counting(prediction, self._stages[: replay.shown])
        )

    def _draw_choices(self, frame: Frame, board: Box) -> None:
        choices = predictions_for(self._step.puzzle)
        row = around((board.cx, board.y + 44), min(board.w - 48, 100 * len(choices)), 46)
        for moves, cell in zip(choices, row.columns(len(choices), 10), strict=True):
            command = Command(f"predict {moves}", str(moves), partial(self._predict, moves))
            draw_button(frame, cell, Button(command, chosen=True))

    def _predict(self, moves: int) -> Reply:
        start, carries = self._step.puzzle.start, [Carry(stage.rings, stage.after) for stage in self._stages]
        carries.append(Carry(range(0), self._step.puzzle.goal))
        self._phase = Counting(
            moves, replay_of_carries(self._context.board, start, carries, _STAGES_A_SECOND, lead_in=1)
        )
        return PlaySound("land")
