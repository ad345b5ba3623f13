"""Yours, the last step of Write it: the demo, beside the finished program."""

from functools import partial

from hanoi.game import catalogue
from hanoi.game.path import PathStep
from hanoi.game.playback import USUAL_SPEED, Playback
from hanoi.language import tr, trn
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.explaining import copy_program
from hanoi.ui.screens.shared.intents import ShowGame
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import Footer, Heading, View, back_button
from hanoi.ui.screens.watch.watching import Watching

_SIZES = (1, 3, 7)
_LONGEST_WATCH = 13  # seconds


class YoursScreen(Screen):
    """It is passed by watching to the end, or by taking the program away."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._step = step
        self._watching = Watching(context, "code")
        self._watch(step.puzzle.rings)

    def update(self, seconds: float) -> Reply:
        self._watching.update(seconds)
        return on_the_path.passing(self._step, self._context) if self._watching.has_ended else None

    def view(self) -> View:
        watching = self._watching
        sizes = [Command(f"run {n}", trn("{n} ring", "{n} rings", n), partial(self._watch, n)) for n in _SIZES]
        copy = Command("take it", tr("Copy my program"), self._copy, ("ctrl+c",))
        onward = on_the_path.onward_from(self._step, self._context)._replace(keys=("enter",))
        size_buttons = [Button(each, chosen=n == watching.puzzle.rings) for n, each in zip(_SIZES, sizes, strict=True)]
        return View(
            on_the_path.window_title_of(self._step),
            Heading(back_button(ShowGame), tr(self._step.name), tally=watching.progress),
            watching.board_view(),
            [copy, *sizes, onward, *watching.commands()],
            ShowGame,
            Footer(size_buttons, [Button(copy, primary=True)], [Button(onward)]),
            scene=watching.has_ended,
            moving=watching.playback.playing,
        )

    def _watch(self, rings: int) -> None:
        puzzle = catalogue.tower(rings)
        speed = max(USUAL_SPEED, puzzle.best / _LONGEST_WATCH)
        self._watching.play(puzzle, puzzle.solution(), Playback(puzzle.best, speed))

    def _copy(self) -> Reply:
        source = self._watching.explain.panel.program(self._watching.puzzle.rings)
        return [copy_program(source), *on_the_path.passing(self._step, self._context)]
