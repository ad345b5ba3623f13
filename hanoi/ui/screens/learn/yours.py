"""Yours, the last step of Write it: the learner writes the function in their own editor, and brings what it printed."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.homework.source import text_of
from hanoi.language import tr
from hanoi.storage.assets import LANGUAGES, Listing
from hanoi.storage.starters import function_in, save_starter, starter
from hanoi.text import writing
from hanoi.text.line import Line, Tone
from hanoi.ui.board.geometry import ARROW_ROOM
from hanoi.ui.board.marks import Marks
from hanoi.ui.explain.code import draw_source, source_rows
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.commands import Command, Reply, by_id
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
_FOR_FINDINGS, _PRINTED_LINE = 60, 26  # points


class Preparing(NamedTuple):
    """The learner is taking a starter, and writing in their own editor."""

    saved_as: Path | None = None


class ActingOut(NamedTuple):
    printout: Printout
    replay: Replay


class Judged(NamedTuple):
    """The toy has acted out all that it could, and its last ring has landed."""

    printout: Printout
    replay: Replay | None  # None if there were no moves


class YoursScreen(Screen):
    """It is passed by a printout of a shortest solution. The learner's code is never run."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self._step = step
        self._language = next(iter(LANGUAGES))
        self._phase: Preparing | ActingOut | Judged = Preparing()

    def update(self, seconds: float) -> Reply:
        if isinstance(self._phase, Preparing) or self._phase.replay is None:
            return None
        printout, replay = self._phase.printout, self._phase.replay
        replay.advance(seconds)
        if not replay.playback.finished:
            self._phase = ActingOut(printout, replay)
        elif replay.has_ended and isinstance(self._phase, ActingOut):
            self._phase = Judged(printout, replay)
            return PlaySound("bump" if printout.why_not else "win")
        return None

    def view(self) -> View:
        step, phase = self._step, self._phase
        printout, replay = (None, None) if isinstance(phase, Preparing) else phase
        is_right, review = printout is not None and printout.why_not is None, printout.review if printout else None
        is_won, puzzle = is_right and isinstance(phase, Judged), review.puzzle if review else step.puzzle
        marks = illegal_move_marks(review)._replace(glow=is_won) if review and isinstance(phase, Judged) else Marks()
        position = replay.position if replay else puzzle.start
        body = BoardView(
            Toy(puzzle, position, (puzzle, replay), marks, headroom=_FOR_FINDINGS + ARROW_ROOM),
            Caption(self._line(), heard_as="" if isinstance(phase, ActingOut) else None),
            outcome=writing.you_wrote_it() if is_won else None,
            over_the_toy=self._draw_findings,
            panel=SidePanel(self._draw_panel, code_page.SHARE),
        )
        paste = Command("paste", tr("Paste what it printed"), partial(PasteText, self._take_text), ("ctrl+v",))
        playing = replay.commands() if replay else []
        left = [Button(by_id(playing)["pause"], least_width=60)] if replay else []
        if is_right:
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
        save = partial(WaitFor, lambda _: save_starter(file, rings), self._prepare)
        notice = tr("The starter is on the clipboard. Paste it into a new file called {name}.", name=file)
        return [
            Command("save starter", tr("Save the file"), save, ("ctrl+s",)),
            Command("copy", tr("Copy"), lambda: CopyText(starter(file, rings), notice), ("ctrl+c",)),
        ]

    def _choose(self, language: str) -> None:
        self._language = language

    def _prepare(self, saved_as: Path | None = None) -> None:
        self._phase = Preparing(saved_as)

    # What it printed

    def _take_text(self, text: str) -> Reply:
        return self._read(lambda _: [text])

    def _take_file(self, path: str) -> Reply:
        return self._read(partial(text_of, path))

    def _read(self, text: Callable[[Report], Iterable[str]]) -> Reply:
        reading = WaitFor(lambda report: read_printout(text(report), self._step.puzzle, report), self._act_out)
        return [Tell(""), reading]  # A notice would lie over the bug's name.

    def _act_out(self, printout: Printout) -> Reply:
        if printout.review is None:
            self._phase = Judged(printout, None)
            return PlaySound("bump")
        playback = Playback(printout.review.last, max(_MOVES_A_SECOND, printout.review.last / _LONGEST_WATCH))
        self._phase = ActingOut(printout, replay_of(printout.review, self._board, playback))
        return None if printout.why_not else on_the_path.passing(self._step, self._context)

    # What is shown and said

    def _line(self) -> Line:
        match self._phase:
            case Preparing(saved_as):
                return writing.starter_is_saved(saved_as) if saved_as else writing.your_task(self._step.puzzle)
            case ActingOut(printout, replay):
                return writing.acting_out(
                    printout.review.states[replay.shown].moves if printout.review else 0, printout.moves
                )
            case Judged(printout):
                return printout.why_not() if printout.why_not else ()

    def _draw_findings(self, frame: Frame, board: Box) -> None:
        if isinstance(self._phase, Judged):
            with frame.news():
                findings = Caption(self._phase.printout.findings())
                draw_caption(frame, board.inset(24, 0)._replace(h=_FOR_FINDINGS), findings)

    def _draw_panel(self, frame: Frame, panel: Box) -> None:
        draw_card(frame, panel)
        match self._phase:
            case ActingOut(printout, replay):
                made = printout.lines_of_moves[: replay.shown]
                self._draw_printout(frame, panel.inset(14, 10), printout.lines, made[-1] if made else None, "accent")
            case Judged(printout):
                self._draw_printout(frame, panel.inset(14, 10), printout.lines, printout.stops_at, "bad")
            case Preparing():
                self._draw_starter(frame, panel.inset(14, 10))

    def _draw_printout(self, frame: Frame, page: Box, lines: list[str], lit: int | None, tone: Tone) -> None:
        """Draw as many of the printed lines as fit, with their numbers, round the one that is lit."""
        theme, (top, page) = frame.theme, page.cut_top(36, 8)
        back = Command("starter", tr("Starter"), self._prepare)
        button, title = top.cut_right(frame.measure(back.label, 17, "strong") / frame.viewport.growth + 30, 8)
        frame.text(tr("What it printed"), (title.x, title.cy), 19, theme.ink, "strong", "left", title.w)
        draw_button(frame, button, Button(back))
        room = int(page.h / _PRINTED_LINE)
        first = int(clamp((lit or 1) - room // 2, 1, max(1, len(lines) - room + 1)))
        for number, line in enumerate(lines[first - 1 : first - 1 + room], first):
            row = Box(page.x, page.y + _PRINTED_LINE * (number - first), page.w, _PRINTED_LINE)
            if number == lit:
                code_page.light(frame, row, theme.tone(tone))
            with frame.read_as(row, item=True):
                frame.text(str(number), (row.x + 38, row.cy), 14, theme.quiet, "code", "right")
                frame.text(line, (row.x + 52, row.cy), 17, theme.ink, "code", "left", row.w - 60)

    def _draw_starter(self, frame: Frame, page: Box) -> None:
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
