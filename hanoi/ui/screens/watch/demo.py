"""The demo: a whole solution, with the player's game left alone."""

from functools import partial

from hanoi.game import catalogue
from hanoi.game.history import SolverMoves, states_after_solver
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.playback import USUAL_SPEED, Playback
from hanoi.language import tr
from hanoi.text import puzzles
from hanoi.ui.kit.box import Point
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame, Practise, ShowDemo, ShowGame, Tell
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import Heading, View, back_button
from hanoi.ui.screens.watch.watching import Watching


class DemoScreen(Screen):
    def __init__(self, context: Context, asked: ShowDemo, has_controls: bool = True) -> None:
        self._has_controls = has_controls
        self._puzzle, game = asked.puzzle, context.referee.game
        self._kind = game.kind if game.puzzle == asked.puzzle else FREE_PLAY  # The demo of a game leads back to it.
        solution = asked.puzzle.solution()
        playback = Playback(solution.length, asked.speed or USUAL_SPEED, asked.skip)
        self.watching = Watching(context, asked.puzzle, solution, playback, asked.tab, has_controls)
        if asked.language:
            self.watching.explain.panel.language = asked.language

    def update(self, seconds: float) -> None:
        self.watching.update(seconds)

    def view(self) -> View:
        watching = self.watching
        resizing = [
            Command("fewer", tr("One ring fewer"), partial(self._change_rings, -1), icon="minus"),
            Command("more", tr("One ring more"), partial(self._change_rings, 1), icon="plus"),
        ]
        if self._kind != FREE_PLAY:  # A step, the book's puzzles and the daily stay as they were set.
            resizing = []
        commands = [
            watching.try_command(partial(OpenGame, self._puzzle, self._kind)),
            *watching.commands(),
            Command("take over", tr("Take over"), self._take_over, ("t",)),
            Command("demo", tr("Back"), ShowGame, ("w",)),
            *resizing,
        ]
        title = tr("Watching: {name}", name=puzzles.title(self._puzzle, self._kind))
        heading, footer = Heading(None, title, tally=watching.progress), None
        if self._has_controls:
            heading = heading._replace(corner=back_button(ShowGame), beside=resizing)
            footer = watching.footer(by_id(commands))
        return View(
            puzzles.window_title(self._puzzle, watching.replay.shown, watching.playback.finished),
            heading,
            watching.board_view(self._touch),
            commands,
            ShowGame,
            footer,
            scene=watching.has_ended,
            moving=watching.playback.playing,
        )

    def _touch(self, point: Point) -> Reply:
        return Tell(tr("This is the demo. Take over to play on from here."))

    def _take_over(self) -> Reply:
        replay = self.watching.replay
        states = states_after_solver(self._puzzle, SolverMoves(replay.shown, replay.position))
        return Practise(self._puzzle, states, self._kind)

    def _change_rings(self, by: int) -> Reply:
        resized = catalogue.resized(self._puzzle, self._puzzle.rings + by)
        panel = self.watching.explain.panel
        return ShowDemo(resized, panel.open_tab, self.watching.playback.speed, language=panel.language)
