"""Write it: the learner fills in the function's three lines, and then finds out where it must stop."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import cycle

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, span
from hanoi.game import program
from hanoi.game.exercise import PEG_NAMES, Topic
from hanoi.game.outline import Role
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.game.program import FIRST_CALL, MOVE, SECOND_CALL, Trace, Trouble
from hanoi.language import tr
from hanoi.text import lessons
from hanoi.text.line import Line, said, stressed
from hanoi.ui.board.drag import peg_commands
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, draw_card, draw_row, plate
from hanoi.ui.kit.colour import Colour, seen_through
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.learn.exercise import ExerciseScreen
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS, draw_ending
from hanoi.ui.screens.shared.board_screen import BoardScreen
from hanoi.ui.screens.shared.chrome import draw_header, draw_line
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.layout import Layout, layout
from hanoi.ui.screens.shared.screen import commands_everywhere

_HEADING = "def hanoi(n, src, dest, spare):"
_WIDEST_LINE = 38  # characters
_PANEL_SHARE = 0.4
_LINES_A_SECOND, _CARRY = 0.75, 1.1  # and the seconds that a tower is in the air
_DESCENT, _DEEPEST = 4.0, 7  # seconds, and calls
_FILLED_IN_ORDER = [(line, side) for line in (MOVE, FIRST_CALL, SECOND_CALL) for side in (0, 1)]


class ThreeLinesScreen(BoardScreen):
    """It is passed by lines that work at their first run. Lines that needed mending are then written once more."""

    def __init__(self, context: Context, step: PathStep) -> None:
        super().__init__(context)
        self._step = step
        self._puzzles = cycle(step.puzzles)
        self._puzzle = next(self._puzzles)
        self._begin_writing()

    def _begin_writing(self) -> None:
        self.program = [["", ""], ["", ""], ["", ""]]
        self._blank: tuple[int, int] | None = _FILLED_IN_ORDER[0]  # the one that a peg would fill
        self._missed = False
        self._worked = 0  # puzzles in a row
        self._trace: Trace | None = None
        self._playback = Playback(0, _LINES_A_SECOND)

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def position(self) -> Position:
        return self._trace.positions[self._playback.done] if self._trace else self.puzzle.start

    @property
    def layout(self) -> Layout:
        return layout(self.context.viewport.area, _PANEL_SHARE)

    @property
    def peg_names(self) -> dict[str, Peg]:
        return program.pegs_by_name(self.puzzle.start[0], self.puzzle.goal[0])

    @property
    def headroom(self) -> float:
        return ROOM_FOR_WORDS + 20

    @property
    def scene(self) -> Hashable:
        return self.tower, self._works

    @property
    def window_title(self) -> str:
        return on_the_path.window_title_of(self._step)

    @property
    def animating(self) -> bool:
        return super().animating or self._playback.playing

    @property
    def _result(self) -> Trace | None:
        """Once the toy has acted it out."""
        return self._trace if self._playback.finished and not self.board.in_flight else None

    @property
    def _works(self) -> bool:
        return self._result is not None and self._worked == len(self._step.puzzles)

    def commands(self) -> list[Command]:
        if self._works and not self._missed:
            main = on_the_path.onward_from(self._step, self.context)
        elif self._works:
            main = Command("again", tr("Write it again"), self._begin_writing)
        elif self._worked:
            main = Command("run", tr("Run it on other pegs"), self._run_another)
        else:
            main = Command("run", tr("Run"), self._run, enabled="" not in self.program[FIRST_CALL])
        return [
            main._replace(keys=("enter", "space")),
            on_the_path.skip(self._step, self.context),
            Command("escape", tr("Back"), ShowGame, ("esc",)),
            *peg_commands(3, tr("Fill the blank with a peg"), self._fill),
        ]

    def update(self, seconds: float) -> Reply:
        before, was_over = self._playback.done, self._result is not None
        self._playback.tick(seconds)
        if self._playback.done > before:
            self.board.moved(program.rings_of_line(before, self.puzzle), self.position, _CARRY)
        reply = self.update_board()
        if self._result and not was_over and self._result.trouble is not Trouble.BLANK:
            reply.append(PlaySound("win" if self._worked else "bump"))
        return reply + (on_the_path.passing(self._step, self.context) if self._works and not self._missed else [])

    def _fill(self, peg: Peg) -> None:
        if self._blank is None:
            return
        line, side = self._blank
        name = next(name for name, each in self.peg_names.items() if each == peg)
        self.program[line][side] = name
        if self.program[line][1 - side] == name:  # A ring cannot go to the peg that it is on.
            self.program[line][1 - side] = ""
        empty = (blank for blank in _FILLED_IN_ORDER if not self.program[blank[0]][blank[1]])
        self._choose((line, 1) if side == 0 else next(empty, None))

    def _choose(self, blank: tuple[int, int] | None) -> None:
        self._blank, self._trace, self._worked = blank, None, 0
        self._playback = Playback(0, _LINES_A_SECOND)

    def _run(self) -> None:
        self._trace = trace = program.trace(self.program, self.puzzle)
        self._playback = Playback(len(trace.positions) - 1, _LINES_A_SECOND, lead_in=0.7)
        if trace.trouble is Trouble.NONE:
            self._worked += 1
        elif trace.trouble is not Trouble.BLANK and trace.cause is not None:
            self._missed, self._blank = True, (trace.cause, 0)

    def _run_another(self) -> None:
        self._puzzle = next(self._puzzles)
        self._run()

    def draw(self, frame: Frame) -> None:
        places, commands, toy = self.layout, self.commands(), self.board.toy
        assert places.panel is not None
        menu = by_id(commands_everywhere(self.context))["menu"]
        draw_header(
            frame, places.header, menu, tr(self._step.name), count=("", on_the_path.place_of(self._step, self.context))
        )
        self.board.draw(frame, self.puzzle, self._marks())
        for peg in "ABC" if self._blank else "":
            column = Box(toy.x(peg) - toy.column / 2, toy.box.y, toy.column, toy.box.h)
            frame.add(Control(f"peg {peg}", column, partial(self._fill, peg), tab_stop=False))
        if self._works:
            draw_ending(frame, places.board, tr("It works"), (), tr("So long as the two smaller calls work."))
        draw_line(frame, places.band, self._line())
        self._draw_program(frame, places.panel)
        skip = [] if self._works and not self._missed else [Button(commands[1])]
        draw_row(frame, places.footer, [], [Button(commands[0], primary=True, least_width=100)], skip)

    def _line(self) -> Line:
        if self._works:
            return (
                said(tr("It needed mending. Can you write it afresh, so that it works at once?"))
                if self._missed
                else ()
            )
        if result := self._result:
            if result.trouble is Trouble.NONE:
                return stressed(tr("That solved this tower."), tr("Will it do for another start and goal?"))
            return lessons.about_a_trace(result, self.program, {peg: name for name, peg in self.peg_names.items()})
        if self._trace:
            return said(tr("Each call is trusted to carry the smaller tower."), "quiet")
        if self._blank is None:
            return said(tr("Run it, and see."), "accent")
        line, side = self._blank
        about = {
            MOVE: tr("This line moves the largest ring."),
            FIRST_CALL: tr("Before that, this call moves the smaller tower."),
            SECOND_CALL: tr("Afterwards, this call moves the smaller tower again."),
        }
        return stressed(
            about[line], tr("Click the peg that it goes to.") if side else tr("Click the peg that it leaves.")
        )

    def _marks(self) -> Marks:
        result = self._result
        if result and result.failed:
            return Marks(arrows=((result.failed, "bad"),))
        if result and result.trouble is Trouble.UNSOLVED:
            return Marks((ghost_of(self.position, span(1, self.puzzle.rings), self.puzzle.goal[0]),))
        return Marks(glow=result is not None and result.trouble is Trouble.NONE)

    def _draw_program(self, frame: Frame, panel: Box) -> None:
        theme, result = frame.theme, self._result
        (heading, *rows), size, foot = _draw_page(frame, panel, rows=4)
        _write(frame, heading, _HEADING, size)
        letter = frame.measure("m" * 10, size, "code") / 10
        for line, (row, names) in enumerate(zip(rows, self.program, strict=True)):
            if result and result.cause == line and result.trouble is not Trouble.BLANK:
                _light(frame, row, theme.bad)
            elif self._trace and not result and self._playback.done == line + 1:
                _light(frame, row, theme.accent)
            row = _write(frame, row, "  move(" if line == MOVE else "  hanoi(n-1, ", size)
            for side, name in enumerate(names):
                blank = Box(row.x + 2, row.cy - row.h * 0.36, letter * 6.2, row.h * 0.72)
                plate(frame, Control(f"blank {line} {side}", blank, partial(self._choose, (line, side))), 9)
                chosen = self._blank == (line, side)
                frame.outline(blank, 9, theme.ink if chosen else theme.faint, 2.5 if chosen else 1)
                frame.text(name, blank.centre, size, theme.accent_ink, "code")
                row = row.cut_left(blank.w + 4)[1]
                if side == 0:
                    row = _write(frame, row, ",", size)
            unnamed = [name for name in PEG_NAMES if name not in names]  # The third peg fills itself.
            _write(frame, row, ")" if line == MOVE else f", {unnamed[0] if len(unnamed) == 1 else '…'})", size)
        frame.text(tr("To change a blank, click it, then a peg"), (foot.cx, foot.y + 24), 16, theme.quiet, width=foot.w)
        call = foot.cut_bottom(44)[0]
        frame.box(call, 10, theme.wash(0.7))
        _write(frame, call, _call(self.puzzle.rings, list(self.peg_names.values())), size)


class BaseCaseScreen(ExerciseScreen):
    def __init__(self, context: Context, step: PathStep) -> None:
        super().__init__(context, step)
        self._descent = context.clock.fade(_DESCENT)

    @property
    def layout(self) -> Layout:
        return layout(self.context.viewport.area, _PANEL_SHARE)

    @property
    def peg_names(self) -> dict[str, Peg]:
        """They change places once the learner has said where to."""
        if self.exercise.task:
            return self._outer_names
        return {task.name: task.answer for task in self.exercise.round.tasks[-3:]}

    @property
    def _outer_names(self) -> dict[str, Peg]:
        _, source, dest = self.exercise.round.tasks[0].job
        return program.pegs_by_name(source, dest)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        exercise, panel = self.exercise, self.layout.panel
        assert panel is not None
        endless = exercise.task is not None and exercise.task.topic is Topic.BASE_CASE
        steps = ["hanoi(n-1, src, spare, dest)", "move(src, dest)", "hanoi(n-1, spare, dest, src)"]
        lines = [_HEADING, *(f"  {step}" for step in steps)]
        if not endless:
            lines = [_HEADING, "  if n == 1:", "    move(src, dest)", "  else:", *(f"    {step}" for step in steps)]
        rows, size, foot = _draw_page(frame, panel, len(lines), tallest=34)
        _light(frame, rows[-3 if exercise.round.tasks[-1].role is Role.ASIDE else -1], frame.theme.accent)
        for row, line in zip(rows, lines, strict=True):
            _write(frame, row, line, size)
        calls = self._endless_calls() if endless else self._outer_and_inner_call()
        stack = foot.cut_top(14)[1]
        cards = stack._replace(h=min(stack.h, 46 * _DEEPEST)).rows(_DEEPEST if endless else 5, 4)
        for depth, (row, call) in enumerate(zip(cards, calls, strict=False)):
            card = row.cut_left(8 * depth)[1]
            frame.box(card, 8, frame.theme.wash(0.7))
            _write(frame, card, call, size * 0.92, frame.theme.bad if depth >= self.puzzle.rings else None)

    def _endless_calls(self) -> list[str]:
        source, dest, spare = self._outer_names.values()
        calls = []
        for depth in range(max(1, round(self._descent.share * _DEEPEST))):
            calls.append(_call(self.puzzle.rings - depth, (source, dest, spare)))
            dest, spare = spare, dest
        return [*calls[:-1], f"{calls[-1]} …"]

    def _outer_and_inner_call(self) -> list[str]:
        exercise, rings = self.exercise, self.puzzle.rings
        said_so_far = [task.answer for task in exercise.round.tasks[: exercise.tasks_done] if task.name]
        return [
            _call(rings, list(self._outer_names.values())),
            _call(rings - 1, [*said_so_far, *"???"][:3]),
        ]


def _call(rings: int, pegs: Sequence[str]) -> str:
    return f"hanoi({rings}, {', '.join(pegs)})"


def _draw_page(frame: Frame, panel: Box, rows: int, tallest: float = 66) -> tuple[list[Box], float, Box]:
    """Returns a box for each row of code, the size of its type, and the room under them."""
    draw_card(frame, panel)
    page = panel.inset(10, 14)
    code, foot = page.cut_top(min(page.h * 0.62, rows * tallest))
    size = min(22, (page.w - 20) / frame.measure("m" * _WIDEST_LINE, 20, "code") * 20)
    return code.rows(rows), size, foot


def _write(frame: Frame, row: Box, code: str, size: float, colour: Colour | None = None) -> Box:
    """Returns the rest of the row."""
    indent = 0 if code[0] in ",)" else 10
    written = frame.text(code, (row.x + indent, row.cy), size, colour or frame.theme.ink, "code", "left")
    return row.cut_left(written.right - row.x)[1]


def _light(frame: Frame, row: Box, colour: Colour) -> None:
    frame.box(row.inset(0, 1), 10, seen_through(colour, 0.1))
    frame.outline(row.inset(0, 1), 10, colour, 1.6)
