"""Three lines, the first step of Write it: the learner fills in the function's blanks, and the toy acts it out."""

from functools import partial
from itertools import cycle

from hanoi.core.rules import Peg, Position, span
from hanoi.game import program
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.game.program import FIRST_CALL, MOVE, PEG_NAMES, SECOND_CALL, Trace, Trouble
from hanoi.language import tr
from hanoi.text import writing
from hanoi.text.line import Line
from hanoi.ui.board.drag import peg_commands
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, plate
from hanoi.ui.kit.commands import Command, Intent, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.learn import code_page
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, SidePanel, Toy, View

_LINES_A_SECOND = 0.75
_CARRY = 1.1  # seconds that a tower is in the air
_FILLED_IN_ORDER = [(line, side) for line in (MOVE, FIRST_CALL, SECOND_CALL) for side in (0, 1)]


class ThreeLinesScreen(Screen):
    """It is passed by lines that work at their first run. Lines that needed mending are then written once more."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self._step = step
        self._puzzles = cycle(step.puzzles)
        self._puzzle = next(self._puzzles)
        self._trace: Trace | None = None  # what the program does, known as soon as it is run
        self._result: Trace | None = None  # the same, once the toy has acted it out
        self._playback = Playback(0, _LINES_A_SECOND)
        self._begin_writing()

    def _begin_writing(self) -> None:
        self._program = [["", ""], ["", ""], ["", ""]]
        self._needed_mending = False
        self._choose(_FILLED_IN_ORDER[0])

    @property
    def _position(self) -> Position:
        return self._trace.positions[self._playback.done] if self._trace else self._puzzle.start

    @property
    def _peg_names(self) -> dict[str, Peg]:
        return program.pegs_by_name(self._puzzle.start[0], self._puzzle.goal[0])

    @property
    def _works(self) -> bool:
        return self._result is not None and self._towers_solved >= len(self._step.puzzles)

    @property
    def _is_passed(self) -> bool:
        return self._works and not self._needed_mending

    def update(self, seconds: float) -> Reply:
        """Act out the next line when it is due, and give the result once the last ring has landed."""
        before, reply = self._playback.done, list[Intent]()
        self._playback.tick(seconds)
        if self._playback.done > before:
            self._board.moved(program.rings_of_line(before, self._puzzle), self._position, _CARRY)
        if self._trace and not self._result and self._playback.finished and not self._board.in_flight:
            self._result = self._trace
            if self._result.trouble is Trouble.NONE:
                self._towers_solved += 1
            if self._result.trouble is not Trouble.BLANK:
                reply.append(PlaySound("win" if self._towers_solved else "bump"))
        return reply + (on_the_path.passing(self._step, self._context) if self._is_passed else [])

    def view(self) -> View:
        main = self._main_command()._replace(keys=("enter", "space"))
        skip = on_the_path.skip(self._step, self._context)
        puzzle = self._puzzle
        toy = Toy(
            puzzle, self._position, puzzle, self._marks(), headroom=ROOM_FOR_WORDS + 20, peg_names=self._peg_names
        )
        body = BoardView(
            toy,
            Caption(self._line()),
            outcome=writing.it_works() if self._works else None,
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
            scene=self._works,
            moving=self._playback.playing,
        )

    def _main_command(self) -> Command:
        if self._is_passed:
            return on_the_path.onward_from(self._step, self._context)
        if self._works:
            return Command("again", tr("Write it again"), self._begin_writing)
        if self._trace and not self._result:
            return Command("running", tr("Running…"), lambda: None, enabled=False)
        if self._towers_solved:
            return Command("run", tr("Run it on other pegs"), self._run_another)
        return Command("run", tr("Run"), self._run, enabled="" not in self._program[FIRST_CALL])

    def _fill(self, peg: Peg) -> None:
        if self._blank is None:
            return
        line, side = self._blank
        name = next(name for name, each in self._peg_names.items() if each == peg)
        self._program[line][side] = name
        if self._program[line][1 - side] == name:  # A ring cannot go to the peg that it is on.
            self._program[line][1 - side] = ""
        empty = (blank for blank in _FILLED_IN_ORDER if not self._program[blank[0]][blank[1]])
        self._choose((line, 1) if side == 0 else next(empty, None))

    def _choose(self, blank: tuple[int, int] | None) -> None:
        """Make this the blank that a peg will fill. Whatever the program did before no longer counts."""
        self._blank = blank
        self._towers_solved = 0
        self._trace = self._result = None
        self._playback = Playback(0, _LINES_A_SECOND)

    def _run(self) -> None:
        trace = program.trace(self._program, self._puzzle)
        self._trace, self._result = trace, None
        self._playback = Playback(len(trace.positions) - 1, _LINES_A_SECOND, lead_in=0.7)
        if trace.trouble is not Trouble.BLANK:
            self._blank = None  # Finding the blank that is wrong is the learner's work.
            self._needed_mending |= trace.trouble is not Trouble.NONE

    def _run_another(self) -> None:
        self._puzzle = next(self._puzzles)
        self._run()

    def _line(self) -> Line:
        if self._works:
            return writing.write_it_afresh() if self._needed_mending else ()
        if self._result and self._result.trouble is Trouble.BLANK:
            return writing.stopped_at_a_blank(self._blank)
        if self._result:
            names = {peg: name for name, peg in self._peg_names.items()}
            return writing.about_a_trace(self._result, self._program, names)
        return writing.calls_are_trusted() if self._trace else writing.about_a_blank(self._blank)

    def _marks(self) -> Marks:
        result = self._result
        if result and result.failed:
            return Marks(arrows=((result.failed, "bad"),))
        if result and result.trouble is Trouble.UNSOLVED:
            return Marks((ghost_of(self._position, span(1, self._puzzle.rings), self._puzzle.goal[0]),))
        return Marks(glow=result is not None and result.trouble is Trouble.NONE)

    def _draw_program(self, frame: Frame, panel: Box) -> None:
        theme, result = frame.theme, self._result
        (heading, *rows), size, foot = code_page.draw_page(frame, panel, rows=4, tallest_row=min(66, panel.h / 9))
        code_page.write(frame, heading, code_page.HEADING, size)
        for line, row in enumerate(rows):
            if result and result.cause == line and result.trouble is not Trouble.BLANK:
                code_page.light(frame, row, theme.bad)
            elif self._trace and not result and self._playback.done == line + 1:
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
