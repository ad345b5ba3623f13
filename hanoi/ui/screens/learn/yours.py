"""Yours, the last step of Write it: the learner writes the function in their own editor, and brings what it printed."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from textwrap import dedent

from hanoi.core.errors import Report
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.homework.source import text_of
from hanoi.language import tr
from hanoi.storage.assets import LANGUAGES, Listing
from hanoi.storage.starters import function_in, save_starter, starter
from hanoi.text import reviews, writing
from hanoi.text.line import Line
from hanoi.ui.board.geometry import ARROW_ROOM
from hanoi.ui.board.marks import Marks
from hanoi.ui.explain.code import draw_source, source_rows
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.commands import Command, Intent, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.learn import code_page
from hanoi.ui.screens.learn.printout import Printout, read_printout
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.chrome import draw_caption
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import CopyText, PasteText, PlaySound, ShowGame, Tell, WaitFor
from hanoi.ui.screens.shared.replay import Replay, illegal_move_marks, replay_of
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, SidePanel, Toy, View

_MOVES_A_SECOND = 2.5
_LONGEST_WATCH = 10  # seconds
_FOR_FINDINGS = 60  # points


class YoursScreen(Screen):
    """It is passed by a printout of a shortest solution. The learner's code is never run."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self._step = step
        self._language = next(iter(LANGUAGES))
        self._saved_as: Path | None = None
        self._printout: Printout | None = None
        self._replay: Replay | None = None
        self._has_ended = False  # The toy has acted the printout out, and the last ring has landed.

    @property
    def _is_right(self) -> bool:
        return self._printout is not None and self._printout.why_not is None

    def update(self, seconds: float) -> Reply:
        replay, had_ended = self._replay, self._has_ended
        if replay:
            replay.advance(seconds)
            self._has_ended = replay.has_ended or (had_ended and replay.playback.finished)
        return PlaySound("win" if self._is_right else "bump") if self._has_ended and not had_ended else None

    def view(self) -> View:
        step, replay, is_won = self._step, self._replay, self._is_right and self._has_ended
        review = self._printout.review if self._printout else None
        puzzle = review.puzzle if review else step.puzzle
        marks = illegal_move_marks(review)._replace(glow=is_won) if review and self._has_ended else Marks()
        position = replay.position if replay else puzzle.start
        body = BoardView(
            Toy(puzzle, position, (puzzle, replay), marks, headroom=_FOR_FINDINGS + ARROW_ROOM),
            Caption(self._line(), heard_as="" if replay and not self._has_ended else None),
            outcome=writing.you_wrote_it() if is_won else None,
            over_the_toy=self._draw_findings,
            panel=SidePanel(self._draw_panel, code_page.SHARE),
        )
        paste = Command("paste", tr("Paste what it printed"), partial(PasteText, self._take_text), ("ctrl+v",))
        playing = replay.commands() if replay else []
        left = [Button(by_id(playing)["pause"], least_width=60)] if replay else []
        if self._is_right:
            way_on = on_the_path.onward_from(step, self._context)._replace(keys=("enter",))
            footer = Footer(left, [Button(way_on, primary=True)], [Button(paste)])
        else:
            way_on = on_the_path.skip(step, self._context)
            paste = paste._replace(keys=(*paste.keys, "enter"))
            footer = Footer(left, [Button(paste, primary=True)], [Button(way_on)])
        return View(
            on_the_path.window_title_of(step),
            on_the_path.heading_of(step, self._context),
            body,
            [paste, *self._starter_commands(), way_on, *playing],
            ShowGame,
            footer,
            scene=is_won,
            moving=replay is not None and replay.playback.playing,
            drop=self._take_file,
        )

    # The starter

    def _starter_commands(self) -> list[Command]:
        file, rings = LANGUAGES[self._language], self._step.puzzle.rings
        save = partial(WaitFor, lambda _: save_starter(file, rings), self._note_saved)
        notice = tr("The starter is on the clipboard. Paste it into a new file called {name}.", name=file)
        return [
            Command("save starter", tr("Save the file"), save, ("ctrl+s",)),
            Command("copy", tr("Copy"), lambda: CopyText(starter(file, rings), notice), ("ctrl+c",)),
        ]

    def _choose(self, language: str) -> None:
        self._language = language

    def _note_saved(self, path: Path) -> Intent:
        self._saved_as, self._printout, self._replay, self._has_ended = path, None, None, False
        return Tell(tr("Saved as {path}", path=path))

    # What it printed

    def _take_text(self, text: str) -> Reply:
        return self._read(lambda _: [text])

    def _take_file(self, path: str) -> Reply:
        return self._read(partial(text_of, path))

    def _read(self, text: Callable[[Report], Iterable[str]]) -> Reply:
        reading = WaitFor(lambda report: read_printout(text(report), self._step.puzzle, report), self._act_out)
        return [Tell(""), reading]  # A notice would lie over the bug's name.

    def _act_out(self, printout: Printout) -> Reply:
        self._printout, self._replay, self._has_ended = printout, None, False
        if review := printout.review:
            speed = max(_MOVES_A_SECOND, review.last / _LONGEST_WATCH)
            self._replay = replay_of(review, self._board, Playback(review.last, speed))
            return on_the_path.passing(self._step, self._context) if self._is_right else None
        return PlaySound("bump")

    # What is shown and said

    def _line(self) -> Line:
        printout = self._printout
        if printout is None:
            return writing.starter_is_saved(self._saved_as) if self._saved_as else writing.your_task(self._step.puzzle)
        if printout.review and self._replay and not self._has_ended:
            return reviews.acting_out(printout.review, self._replay.shown)
        return printout.why_not() if printout.why_not else ()

    def _draw_findings(self, frame: Frame, board: Box) -> None:
        if self._printout and self._has_ended:
            with frame.news():
                draw_caption(frame, board.inset(24, 0)._replace(h=_FOR_FINDINGS), Caption(self._printout.findings()))

    def _draw_panel(self, frame: Frame, panel: Box) -> None:
        draw_card(frame, panel)
        page = panel.inset(14, 10)
        tall = clamp(page.h / 11.5, 24, 46)

        def instruct(words: str, box: Box) -> None:
            frame.text(words, (box.x, box.cy), clamp(tall * 0.5, 16, 19), frame.theme.ink, "strong", "left", box.w)

        first, page = page.cut_top(tall)
        tabs, page = page.cut_top(tall, 6)
        buttons, page = page.cut_top(tall + 2, tall / 5)
        second, page = page.cut_top(tall)
        third, code = page.cut_bottom(tall, 4)
        instruct(tr("1. Take a starter file"), first)
        draw_tabs(frame, tabs, [Command(each, each, partial(self._choose, each)) for each in LANGUAGES], self._language)
        for command, box in zip(self._starter_commands(), buttons.columns(2, 8), strict=True):
            draw_button(frame, box, Button(command))
        instruct(tr("2. Finish it in your editor, and run it"), second)
        function = dedent(function_in(starter(LANGUAGES[self._language], self._step.puzzle.rings)))
        source = Listing(tuple(function.replace("    ", "  ").split("\n")), 0, ())
        rows = source_rows(frame, code, source)
        frame.reuse(draw_source, rows, source, None)
        third = third._replace(y=min(third.y, rows[-1].bottom + tall / 2))
        instruct(tr("3. Paste or drop here what it printed"), third)
