"""Where it stops, the second step of Write it: the learner gives the function a base case, and follows it there."""

import random
from functools import partial

from hanoi.core.rules import Peg, Position
from hanoi.game import stopping
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.game.program import FIRST_CALL
from hanoi.game.stopping import Descent, Trial
from hanoi.language import tr
from hanoi.text import hearing, writing
from hanoi.text.line import Line
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.learn import code_page
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.replay import Replay
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, SidePanel, Toy, View

_PILING_UP = 4.0  # seconds, over which the endless calls appear
_DEEPEST = 6  # calls
_MOVES_A_SECOND = 2
_THREE_LINES = ("hanoi(n-1, src, spare, dest)", "move(src, dest)", "hanoi(n-1, spare, dest, src)")
_BASE_CASE_ROWS, _FIRST_CALL_ROW = slice(1, 3), 4


class WhereItStopsScreen(Screen):
    """The base case is tried on the step's first puzzle. The descent has as many rings as its second."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self._step = step
        self._piling_up = context.clock.fade(_PILING_UP)
        self._descent: Descent | None = None
        self._clear_base_case()

    def _clear_base_case(self) -> None:
        self._size: int | None = None
        self._body = ""
        self._run: tuple[Trial, Replay] | None = None
        self._result: Trial | None = None  # the run's trial, once the toy has acted it out

    @property
    def _is_passed(self) -> bool:
        return self._descent is not None and self._descent.finished and not self._descent.missed

    @property
    def _question(self) -> str:
        return f" for {self._descent.asked_name}" if self._descent else ""

    def update(self, seconds: float) -> Reply:
        if self._run and not self._result:
            trial, replay = self._run
            replay.advance(seconds)
            if replay.has_ended:
                self._result = trial
                return PlaySound("win" if trial.works else "bump")
        return on_the_path.passing(self._step, self._context) if self._is_passed else None

    def view(self) -> View:
        descent, skip = self._descent, on_the_path.skip(self._step, self._context)
        puzzle = descent.puzzle if descent else self._step.puzzle
        call = descent.calls[-1] if descent else stopping.outermost_call(puzzle)
        pegs = partial(code_page.add_pegs, self._board, self._answer, question=self._question)
        choices = self._choices()
        main = [] if choices else [self._main_command()._replace(keys=("enter", "space"))]
        body = BoardView(
            Toy(puzzle, self._position(), puzzle, self._marks(), headroom=ROOM_FOR_WORDS, peg_names=call.pegs),
            Caption(self._line()),
            outcome=writing.it_stops() if self._is_passed else None,
            over_the_toy=pegs if descent and not descent.finished else None,
            panel=SidePanel(self._draw_panel, code_page.SHARE),
        )
        buttons = [Button(each, chosen=True, least_width=30) for each in choices]
        buttons += [Button(each, primary=True, least_width=100) for each in main]
        return View(
            on_the_path.window_title_of(self._step),
            on_the_path.heading_of(self._step, self._context),
            body,
            [*main, skip, *choices],
            ShowGame,
            Footer([], buttons, [] if self._is_passed else [Button(skip)]),
            scene=self._is_passed,
            moving=self._run is not None and self._result is None,
        )

    def _choices(self) -> list[Command]:
        """Return the answers to the open question, if any. Each question has its own ids, to stop a double click."""
        answers: dict[str, Action] = {}
        if self._size is None:
            answers = {f"n == {size}": partial(self._stop_at, size) for size in stopping.SIZES}
        elif not self._body:
            answers = {body: partial(self._try, self._size, body) for body in stopping.BODIES}
        elif self._descent and not self._descent.finished:
            answers = {peg: partial(self._answer, peg) for peg in "ABC"}
        return [
            Command(f"answer {label}{self._question}", label, run, (key,))
            for key, (label, run) in zip("abc", answers.items(), strict=False)
        ]

    def _main_command(self) -> Command:
        if self._is_passed:
            return on_the_path.onward_from(self._step, self._context)
        if self._descent:
            return Command("descend", tr("Try other pegs"), self._descend)
        if self._result is None:
            return Command("running", tr("Running…"), lambda: None, enabled=False)
        if self._result.works:
            return Command("descend", tr("Follow the calls"), self._descend)
        return Command("change", tr("Change it"), self._clear_base_case)

    def _stop_at(self, size: int) -> None:
        self._size = size

    def _try(self, size: int, body: str) -> None:
        trial = stopping.try_base_case(size, body, self._step.puzzle)
        playback = Playback(len(trial.moves), _MOVES_A_SECOND)
        self._body = body
        self._run = trial, Replay(self._board, playback, trial.positions.__getitem__, trial.moves.__getitem__)

    def _descend(self) -> None:
        self._descent = Descent(self._step.puzzles[1].rings, random.Random(random.random()))

    def _answer(self, peg: Peg) -> Reply:
        assert self._descent
        return PlaySound("land" if self._descent.answer(peg) else "bump")

    def _position(self) -> Position:
        if self._descent:
            return self._descent.calls[-1].start
        return self._run[1].position if self._run else self._step.puzzle.start

    def _marks(self) -> Marks:
        if self._descent or not self._result:
            return Marks()
        return Marks(arrows=((self._result.failed, "bad"),) if self._result.failed else (), glow=self._result.works)

    def _line(self) -> Line:
        if self._descent:
            return writing.about_a_descent(self._descent)
        if self._size is None or not self._body:
            return writing.ask_for_base_case(self._size)
        if self._result:
            return writing.about_a_trial(self._result, self._size, self._body)
        return writing.calls_really_run()

    def _draw_panel(self, frame: Frame, panel: Box) -> None:
        theme, descent = frame.theme, self._descent
        lines = [f"  {line}" for line in _THREE_LINES]
        if self._size is not None:
            lines = [f"  if n == {self._size}:", f"    {self._body or '?'}", "  else:", *(f"  {x}" for x in lines)]
        rows, size, foot = code_page.draw_page(frame, panel, 1 + len(lines), tallest_row=min(36, panel.h / 13))
        lit = rows[_FIRST_CALL_ROW + descent.line] if descent and not descent.finished else None
        if lit:
            code_page.light(frame, lit, theme.accent)
        elif self._result and not self._result.works:
            condition, body = rows[_BASE_CASE_ROWS]
            code_page.light(frame, condition._replace(h=condition.h + body.h), theme.bad)
        for row, line in zip(rows, [code_page.HEADING, *lines], strict=True):
            with frame.read_as(row, hearing.line_of_code(line, row is lit), item=True):
                code_page.write(frame, row, line, size)
        stack = foot.cut_top(10)[1]
        cards = stack._replace(h=min(stack.h, 46 * _DEEPEST)).rows(_DEEPEST if self._size is None else 4, 4)
        for depth, (row, (rings, pegs)) in enumerate(zip(cards, self._stack(), strict=False)):
            card = row.cut_left(8 * depth)[1]
            frame.box(card, 8, theme.wash(0.7))
            code_page.write(frame, card, code_page.written_call(rings, pegs), size, theme.bad if rings < 0 else None)

    def _stack(self) -> list[tuple[int, list[str]]]:
        """Return the rings and pegs of each call to show, the outermost first. With no base case they pile up."""
        descent = self._descent
        calls = descent.calls if descent else [stopping.outermost_call(self._step.puzzle)]
        while self._size is None and len(calls) < round(self._piling_up.share * _DEEPEST):
            calls.append(calls[-1].inner(FIRST_CALL))
        stack = [(call.rings, list(call.pegs.values())) for call in calls]
        if descent and not descent.finished:
            stack.append((calls[-1].rings - 1, [*descent.named, *"???"][:3]))
        return stack
