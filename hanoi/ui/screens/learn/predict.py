"""The step that asks how many moves five rings take, and then counts them on the toy in three stages."""

from functools import partial

from hanoi.core.rules import Position
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.game.prediction import Stage, predictions_for, stages_of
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
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, Toy, View

_STAGES_A_SECOND = 0.45  # slow enough to read each one's sentence


class PredictScreen(Screen):
    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._step = step
        self._stages = stages_of(step.puzzle)
        self._prediction = 0  # until one is made
        self._shown: list[Stage] = []
        self._playback = Playback(len(self._stages) + 1, _STAGES_A_SECOND, lead_in=1)  # The last beat is the sum.

    @property
    def _position(self) -> Position:
        return self._shown[-1].after if self._shown else self._step.puzzle.start

    def update(self, seconds: float) -> Reply:
        if not self._prediction:
            return None
        self._playback.tick(seconds)
        for stage in self._stages[len(self._shown) : self._playback.done]:
            self._shown.append(stage)
            self._context.board.moved(stage.rings, stage.after)
        return on_the_path.passing(self._step, self._context)

    def view(self) -> View:
        step, context, has_ended = self._step, self._context, self._playback.finished
        toy = Toy(
            step.puzzle,
            self._position,
            identity=self,
            marks=Marks(glow=has_ended),
            headroom=ROOM_FOR_WORDS,
            carried=len(self._stages[0].rings),
        )
        body = BoardView(
            toy,
            Caption(self._line(), size=22),
            outcome=predicting.outcome(self._prediction, self._stages) if has_ended else None,
            over_the_toy=None if self._prediction else self._draw_choices,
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
            moving=bool(self._prediction) and not has_ended,
        )

    def _line(self) -> Line:
        if not self._prediction:
            return predicting.question(self._stages)
        return predicting.moral() if self._playback.finished else predicting.counting(self._prediction, self._shown)

    def _draw_choices(self, frame: Frame, board: Box) -> None:
        choices = predictions_for(self._step.puzzle)
        row = around((board.cx, board.y + 44), min(board.w - 48, 100 * len(choices)), 46)
        for moves, cell in zip(choices, row.columns(len(choices), 10), strict=True):
            command = Command(f"predict {moves}", str(moves), partial(self._predict, moves))
            draw_button(frame, cell, Button(command, chosen=True))

    def _predict(self, moves: int) -> Reply:
        self._prediction = moves
        return PlaySound("land")
