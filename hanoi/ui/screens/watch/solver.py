"""Solve from here. The solver's moves are in the game's history all along."""

from functools import partial

from hanoi.game.kinds import FREE_PLAY
from hanoi.game.playback import Playback
from hanoi.language import tr
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame, RepeatEvent, ShowDemo, ShowGame, ShowSolver
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import Heading, View, back_button
from hanoi.ui.screens.watch.watching import Watching


class SolverScreen(Screen):
    def __init__(self, context: Context, asked: ShowSolver) -> None:
        game = context.referee.game
        solution = game.puzzle.solution(game.position)
        self._context = context
        self._began_at = game.attempt.cursor
        self._moves_recorded = 0
        self._has_played_out = False
        self._watching = Watching(context, game.puzzle, solution, Playback(solution.length, speed=None), asked.tab)
        if asked.paused_after is not None:
            self._watching.replay.seek(asked.paused_after)

    def update(self, seconds: float) -> Reply:
        """Play on, and go back to the game at the end. After a skip to the end it stays, to be looked through."""
        watching, was_playing = self._watching, self._watching.playback.playing
        watching.update(seconds)
        if watching.replay.shown != self._moves_recorded:
            self._moves_recorded = watching.replay.shown
            self._context.referee.let_solver_play(self._began_at, watching.solution, self._moves_recorded)
        self._has_played_out = watching.playback.finished and (was_playing or self._has_played_out)
        return self._stop() if self._has_played_out and watching.has_ended else None

    def view(self) -> View:
        watching, game = self._watching, self._context.referee.game
        commands = [
            watching.try_command(partial(OpenGame, game.puzzle, game.kind, afresh=True)),
            *watching.commands(),
            Command("take over", tr("Stop"), self._stop, ("s", "t")),
        ]
        if game.kind == FREE_PLAY:
            commands.append(Command("demo", tr("Watch demo"), partial(ShowDemo, game.puzzle), ("w",)))
        return View(
            self._context.game_title,
            Heading(back_button(self._stop), tr("Solving from here"), tally=watching.progress),
            watching.board_view(touch=lambda point: self._stop_and_pass_on()),
            commands,
            self._stop,
            watching.footer(by_id(commands)),
            scene=watching.has_ended,
            moving=watching.playback.playing,
            other_key=self._stop_and_pass_on,
        )

    def _stop(self) -> Reply:
        return ShowGame(self._watching.explain.panel.open_tab)

    def _stop_and_pass_on(self) -> Reply:
        """Stop the solver, and let the game have the key or the press that stopped it."""
        return [ShowGame(self._watching.explain.panel.open_tab), RepeatEvent()]
