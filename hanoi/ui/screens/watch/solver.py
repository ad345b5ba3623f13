"""Solve from here. The run is in the game's history all along, as one entry that is rewritten as it goes."""

from functools import partial

from hanoi.game.playback import Playback
from hanoi.language import tr
from hanoi.ui.kit.box import Point
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame, ShowDemo, ShowGame, ShowSolver
from hanoi.ui.screens.watch.watching import Watching


class SolverScreen(Watching):
    def __init__(self, context: Context, asked: ShowSolver) -> None:
        game = context.referee.game
        solution = game.puzzle.solution(game.position)
        self._since = game.attempt.cursor
        self._played_out = False
        super().__init__(context, solution, Playback(solution.length, speed=None), asked.tab)
        if asked.paused_after is not None:
            self.seek(asked.paused_after)

    @property
    def title(self) -> str:
        return tr("Solving from here")

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("take over", tr("Stop"), self.leave, ("s", "t")),
            Command("demo", tr("Watch demo"), partial(ShowDemo, self.puzzle), ("w",)),
        ]

    def update(self, seconds: float) -> Reply:
        """A run that plays to its end goes back to the game. One skipped there stays, to be stepped through."""
        was_playing = self.playback.playing
        sounds = super().update(seconds)
        self._played_out = self.playback.finished and (was_playing or self._played_out)
        return self.leave() if self._played_out and not self.board.in_flight else sounds

    def follow_playback(self, speed: float | None) -> None:
        super().follow_playback(speed)
        self.context.referee.let_solver_play(self._since, self.solution, self.shown)

    def touch(self, point: Point) -> Reply:
        return self.other_key()

    def now_you_try(self) -> Reply:
        return OpenGame(self.puzzle, self.context.referee.game.name, afresh=True)

    def leave(self) -> Reply:
        return ShowGame(self.panel.open_tab)

    def other_key(self) -> Reply:
        """It stops the solver, and is passed on to the game."""
        return ShowGame(self.panel.open_tab, pass_on=True)
