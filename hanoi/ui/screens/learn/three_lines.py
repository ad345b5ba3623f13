"""Three lines, the first step of Write it: the learner fills in the function's blanks, and the toy acts it out."""

from functools import partial
from itertools import cycle
from typing import NamedTuple

from hanoi.core.rules import Peg, span
from hanoi.game import program
from hanoi.game.path import PathStep
from hanoi.game.program import FIRST_CALL, MOVE, PEG_NAMES, SECOND_CALL, Carry, Trace, Trouble
from hanoi.language import tr
from hanoi.text import writing
from hanoi.text.line import Line
from hanoi.ui.board.drag import peg_commands
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, plate
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.learn import code_page
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.replay import Replay, replay_of_carries
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, SidePanel, Toy, View

_LINES_A_SECOND = 0.75
_FILLED_IN_ORDER = [(line, side) for line in (MOVE, FIRST_CALL, SECOND_CALL) for side in (0, 1)]
Blank = tuple[int, int]  # its line, and 0 for where from or 1 for where to


class Writing(NamedTuple):
    blank: Blank | None  # that a peg will fill; None once all are full


class Running(NamedTuple):
    trace: Trace
    replay: Replay


class Stopped(NamedTuple):
    """The program has run as far as a blank or a mistake, and a peg will fill or mend a blank."""

    trace: Trace
    blank: Blank | None


class Works(NamedTuple):
    trace: Trace


class ThreeLinesScreen(Screen):
    """It is passed by lines that work at their first run. Lines that needed mending are written again on other pegs."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self._step = step
        self._puzzles = cycle(step.puzzles)
        self._begin_writing()

    def _begin_writing(self) -> None:
        self._puzzle = next(self._puzzles)
        self._program = [["", ""], ["", ""], ["", ""]]
        self._mistakes = 0
        self._phase: Writing | Running | Stopped | Works = Writing(_FILLED_IN_ORDER[0])

    @property
    def _blank(self) -> Blank | None:
        return self._phase.blank if isinstance(self._phase, Writing | Stopped) else None

    @property
    def _peg_names(self) -> dict[str, Peg]:
        return program.pegs_by_name(self._puzzle.start[0], self._puzzle.goal[0])

    @property
    def _is_passed(self) -> bool:
        return isinstance(self._phase, Works) and not self._mistakes

    def update(self, seconds: float) -> Reply:
        """Act out the next line when it is due, and give the result once the last ring has landed."""
        if not isinstance(self._phase, Running):
            return None
        trace, replay = self._phase
        replay.advance(seconds)
        if not replay.has_ended:
            return None
        if trace.cause is None:
            self._phase = Works(trace)
            return [PlaySound("win"), *(on_the_path.passing(self._step, self._context) if self._is_passed else [])]
        if trace.trouble is Trouble.BLANK:
            self._phase = Stopped(trace, self._first_empty())
            return None
        self._phase = Stopped(trace, program.blank_to_mend(self._program, trace.cause))
        return PlaySound("bump")

    def view(self) -> View:
        main, works = self._main_command()._replace(keys=("enter", "space")), isinstance(self._phase, Works)
        skip = on_the_path.skip(self._step, self._context)
        body = BoardView(
            self._toy(),
            Caption(self._line()),
            outcome=writing.it_works() if works else None,
            over_the_toy=partial(code_page.add_pegs, self._board, self._fill) if self._blank else None,
            panel=SidePanel(self._draw_program, code_page.SHARE),
        )
        return View(
            on_the_path.window_title_of(self._step),
            on_the_path.heading_of(self._step, self._context),
            body,
            [main, skip, *peg_commands(3, tr("Fill the blank with a peg"), self._fill)],
            ShowGame,
            Footer([], [Button(main, primary=True, least_width=100)], [] if self._is_passed else [Button(skip)]),
            scene=works,
            moving=isinstance(self._phase, Running) and self._phase.replay.playback.playing,
        )

    def _main_command(self) -> Command:
        match self._phase:
            case Works() if self._is_passed:
                return on_the_path.onward_from(self._step, self._context)
            case Works():
                return Command("again", tr("Write it again"), self._begin_writing)
            case Running():
                return Command("running", tr("Running…"), lambda: None, enabled=False)
        return Command("run", tr("Run"), self._run, enabled="" not in self._program[FIRST_CALL])

    def _first_empty(self) -> Blank | None:
        return next(((line, side) for line, side in _FILLED_IN_ORDER if not self._program[line][side]), None)

    def _fill(self, peg: Peg) -> None:
        if self._blank is None:
            return
        line, side = self._blank
        name = next(name for name, each in self._peg_names.items() if each == peg)
        self._program[line][side] = name
        if self._program[line][1 - side] == name:  # A ring cannot go to the peg that it is on.
            self._program[line][1 - side] = ""
        self._choose(self._first_empty() if all(self._program[line]) else (line, 1 - side))

    def _choose(self, blank: Blank | None) -> None:
        self._phase = Writing(blank)

    def _run(self) -> None:
        trace = program.trace(self._program, self._puzzle)
        carries = [Carry(program.rings_of_line(line, self._puzzle), at) for line, at in enumerate(trace.positions[1:])]
        self._phase = Running(trace, replay_of_carries(self._board, self._puzzle.start, carries, _LINES_A_SECOND, 0.7))
        if trace.trouble not in (Trouble.NONE, Trouble.BLANK):
            self._mistakes += 1

    def _line(self) -> Line:
        match self._phase:
            case Writing(blank):
                return writing.about_a_blank(blank)
            case Running():
                return writing.calls_are_trusted()
            case Stopped(trace, blank) if blank and trace.trouble is not Trouble.BLANK:
                names = {peg: name for name, peg in self._peg_names.items()}
                return writing.about_a_trace(trace, self._program, names, blank)
            case Stopped(_, blank):
                return writing.stopped_at_a_blank(blank)
        return writing.write_it_afresh() if self._mistakes else ()

    def _toy(self) -> Toy:
        puzzle, position, marks = self._puzzle, self._puzzle.start, Marks()
        match self._phase:
            case Running(_, replay):
                position = replay.position
            case Works():
                position, marks = puzzle.goal, Marks(glow=True)
            case Stopped(trace):
                position = trace.positions[-1]
                if trace.failed:
                    marks = Marks(arrows=((trace.failed, "bad"),))
                elif trace.trouble is Trouble.UNSOLVED:
                    marks = Marks((ghost_of(position, span(1, puzzle.rings), puzzle.goal[0]),))
        return Toy(puzzle, position, puzzle, marks, headroom=ROOM_FOR_WORDS + 20, peg_names=self._peg_names)

    def _draw_program(self, frame: Frame, panel: Box) -> None:
        theme, phase = frame.theme, self._phase
        (heading, *rows), size, foot = code_page.draw_page(frame, panel, rows=4, tallest_row=min(66, panel.h / 9))
        code_page.write(frame, heading, code_page.HEADING, size)
        for line, row in enumerate(rows):
            if isinstance(phase, Stopped) and phase.trace.cause == line and phase.trace.trouble is not Trouble.BLANK:
                code_page.light(frame, row, theme.bad)
            elif isinstance(phase, Running) and phase.replay.shown == line + 1:
                code_page.light(frame, row, theme.accent)
            with frame.read_as(row._replace(w=0), self._as_heard(line), item=True):
                self._draw_line(frame, row, line, size)
        hint, foot = foot.cut_top(min(44, foot.h / 6))
        frame.text(tr("To change a blank, click it, then a peg"), hint.centre, 16, theme.quiet, width=hint.w)
        call, foot = foot.cut_bottom(min(44, foot.h / 4), 6)
        frame.box(call, 10, theme.wash(0.7))
        code_page.write(frame, call, code_page.written_call(self._puzzle.rings, list(self._peg_names.values())), size)
        meanings = writing.meanings_of_names()
        for row, name in zip(foot.cut_bottom(min(foot.h, 130))[0].rows(len(meanings)), meanings, strict=True):
            code_page.write(frame, row, name, size, theme.accent_ink)
            beside = row.cut_left(frame.measure("spare", size, "code") + 24)[1]
            frame.text(meanings[name], (beside.x, beside.cy), 16, theme.ink, align="left", width=beside.w)

    def _as_heard(self, line: int) -> str:
        pegs = ", ".join(name or tr("Blank") for name in self._program[line])
        return f"move({pegs})" if line == MOVE else f"hanoi(n-1, {pegs})"

    def _draw_line(self, frame: Frame, row: Box, line: int, size: float) -> None:
        theme, names = frame.theme, self._program[line]
        letter = frame.measure("m" * 10, size, "code") / 10
        row = code_page.write(frame, row, "  move(" if line == MOVE else "  hanoi(n-1, ", size)
        for side, name in enumerate(names):
            blank = Box(row.x + 2, row.cy - row.h * 0.36, letter * 6.2, row.h * 0.72)
            plate(
                frame,
                Control(f"blank {line} {side}", blank, partial(self._choose, (line, side)), name=name or tr("Blank")),
                9,
            )
            is_chosen = self._blank == (line, side)
            frame.outline(blank, 9, theme.ink if is_chosen else theme.faint, 2.5 if is_chosen else 1)
            frame.text(name, blank.centre, size, theme.accent_ink, "code")
            row = row.cut_left(blank.w + 4)[1]
            if side == 0:
                row = code_page.write(frame, row, ",", size)
        unnamed = [name for name in PEG_NAMES if name not in names]  # The third peg fills itself.
        code_page.write(frame, row, ")" if line == MOVE else f", {unnamed[0] if len(unnamed) == 1 else '…'})", size)
