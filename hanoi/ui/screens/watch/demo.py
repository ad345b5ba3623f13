"""The demo: a whole solution, with the player's game left alone."""

from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.game import catalogue
from hanoi.game.history import SolverMoves, states_after_solver
from hanoi.game.path import PathStep
from hanoi.game.playback import USUAL_SPEED, Playback
from hanoi.language import tr, trn
from hanoi.text import puzzles
from hanoi.ui.kit.box import Point
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.commands import Command, Reply, intents_in
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import CopyProgram, OpenGame, Practise, ShowDemo, Tell
from hanoi.ui.screens.shared.replay import Replay
from hanoi.ui.screens.watch.watching import Watching

_LONGEST_RUN = 13  # seconds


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
        return tr("Watching: {name}", name=self.context.title_of(self.puzzle, self._name))

    @property
    def window_title(self) -> str:
        return puzzles.window_title(self.puzzle, self.shown, self.playback.finished)

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("take over", tr("Take over"), self._take_over, ("t",)),
            Command("demo", tr("Back"), self.leave, ("w",)),
            Command("fewer", tr("One ring fewer"), partial(self._change_rings, -1), icon="minus"),
            Command("more", tr("One ring more"), partial(self._change_rings, 1), icon="plus"),
        ]

    def touch(self, point: Point) -> Reply:
        return Tell(tr("This is the demo. Take over to play on from here."))

    def now_you_try(self) -> Reply:
        return OpenGame(self.puzzle, self._name)

    @property
    def _name(self) -> str:
        """The demo of a step or of the daily puzzle leads back to that."""
        game = self.context.referee.game
        return game.name if game.puzzle == self.puzzle else ""

    def _take_over(self) -> Reply:
        return Practise(
            self.puzzle, states_after_solver(self.puzzle, SolverMoves(self.shown, self.position)), self._name
        )

    def _change_rings(self, by: int) -> Reply:
        return ShowDemo(
            catalogue.resized(self.puzzle, self.puzzle.rings + by), self.panel.open_tab, self.playback.speed
        )


class YoursScreen(DemoScreen):
    """The last step of Write it: the demo, beside the finished program."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._step = step
        super().__init__(context, ShowDemo(step.puzzle, "code"))

    @property
    def title(self) -> str:
        return tr(self._step.name)

    @property
    def window_title(self) -> str:
        return on_the_path.window_title_of(self._step)

    def commands(self) -> list[Command]:
        runs = [
            Command(f"run {rings}", trn("{n} ring", "{n} rings", rings), partial(self._run, rings))
            for rings in (1, 3, 7)
        ]
        copy = Command("take it", tr("Copy my program"), self._copy, ("ctrl+c",))
        return [
            copy,
            *runs,
            on_the_path.onward_from(self._step, self.context)._replace(keys=("enter",)),
            *Replay.commands(self),
            *self.panel.commands(self.explained()),
        ]

    def update(self, seconds: float) -> Reply:
        """It is passed by a run to the end, or by taking the program away."""
        reply = list(intents_in(super().update(seconds)))
        return reply + on_the_path.passing(self._step, self.context) if self.has_ended else reply

    def touch(self, point: Point) -> Reply:
        return None

    def draw_footer(self, frame: Frame, commands: dict[str, Command]) -> None:
        runs = [Button(commands[f"run {rings}"], chosen=rings == self.puzzle.rings) for rings in (1, 3, 7)]
        copy = Button(commands["take it"], primary=True)
        draw_row(frame, self.layout.footer, runs, [copy], [Button(commands["onward"])])

    def _run(self, rings: int) -> None:
        self._puzzle = catalogue.tower(rings)
        solution = self.puzzle.solution()
        self.watch(solution, Playback(solution.length, max(USUAL_SPEED, solution.length / _LONGEST_RUN)))

    def _copy(self) -> Reply:
        return [CopyProgram(self.panel.program(self.puzzle.rings)), *on_the_path.passing(self._step, self.context)]
