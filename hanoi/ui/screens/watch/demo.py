"""The demo: a whole solution, with the player's game left alone."""

from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.game import catalogue
from hanoi.game.history import SolverRun, steps_of_run
from hanoi.game.playback import USUAL_SPEED, Playback
from hanoi.text import labels, puzzles, watching
from hanoi.ui.kit.box import Point
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame, Practise, ShowDemo, Tell
from hanoi.ui.screens.watch.watching import Watching


class DemoScreen(Watching):
    def __init__(self, context: Context, asked: ShowDemo, bare: bool = False) -> None:
        self._puzzle, self.bare = asked.puzzle, bare
        solution = asked.puzzle.solution()
        super().__init__(
            context, solution, Playback(solution.length, asked.speed or USUAL_SPEED, asked.skip), asked.tab
        )

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def title(self) -> str:
        return watching.demo_title(puzzles.title(self.puzzle))

    @property
    def window_title(self) -> str:
        return puzzles.window_title(self.puzzle, self.shown, self.playback.finished)

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("take over", labels.TAKE_OVER, self._take_over, ("t",)),
            Command("demo", labels.BACK, self.leave, ("w",)),
            Command("fewer", labels.FEWER_RINGS, partial(self._change_rings, -1), icon="minus"),
            Command("more", labels.MORE_RINGS, partial(self._change_rings, 1), icon="plus"),
        ]

    def touch(self, point: Point) -> Reply:
        return Tell(watching.THIS_IS_THE_DEMO)

    def now_you_try(self) -> Reply:
        own = self.context.referee.own
        return OpenGame(self.puzzle, own.name if own.puzzle == self.puzzle else "")

    def draw(self, frame: Frame) -> None:
        commands = by_id(self.commands())
        self.draw_with(frame, [commands["fewer"], commands["more"]], commands["take over"])

    def _take_over(self) -> Reply:
        return Practise(self.puzzle, steps_of_run(self.puzzle, SolverRun(self.shown, self.position)))

    def _change_rings(self, by: int) -> Reply:
        return ShowDemo(
            catalogue.resized(self.puzzle, self.puzzle.rings + by), self.panel.open_tab, self.playback.speed
        )
