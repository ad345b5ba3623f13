"""The panel of "Where it stops": the function, and the calls that it makes."""

from hanoi.core.rules import Peg
from hanoi.game import program
from hanoi.game.exercise import Exercise, Topic
from hanoi.game.outline import Role
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.learn import code_page

_DESCENT = 4.0  # seconds, over which the endless calls pile up
_DEEPEST = 7  # calls
_BODY = ("hanoi(n-1, src, spare, dest)", "move(src, dest)", "hanoi(n-1, spare, dest, src)")


class BaseCasePanel:
    def __init__(self, exercise: Exercise, clock: Clock) -> None:
        self._exercise = exercise
        self._descent = clock.fade(_DESCENT)

    def peg_names(self) -> dict[str, Peg]:
        """Return the pegs' names in the outer call, or in the inner one once the learner has worked those out."""
        if self._exercise.task:
            return self._outer_names()
        return {task.name: task.answer for task in self._exercise.round.tasks[-3:]}

    def draw(self, frame: Frame, panel: Box) -> None:
        exercise = self._exercise
        is_endless = exercise.task is not None and exercise.task.topic is Topic.BASE_CASE
        lines = [f"  {line}" for line in _BODY]
        if not is_endless:
            lines = ["  if n == 1:", "    move(src, dest)", "  else:", *(f"  {line}" for line in lines)]
        rows, size, foot = code_page.draw_page(frame, panel, 1 + len(lines), tallest_row=34)
        code_page.light(frame, rows[-3 if exercise.round.tasks[-1].role is Role.ASIDE else -1], frame.theme.accent)
        for row, line in zip(rows, [code_page.HEADING, *lines], strict=True):
            code_page.write(frame, row, line, size)
        calls = self._endless_calls() if is_endless else self._outer_and_inner_call()
        stack = foot.cut_top(14)[1]
        cards = stack._replace(h=min(stack.h, 46 * _DEEPEST)).rows(_DEEPEST if is_endless else 5, 4)
        for depth, (row, call) in enumerate(zip(cards, calls, strict=False)):
            card, has_no_rings = row.cut_left(8 * depth)[1], depth >= exercise.game.puzzle.rings
            frame.box(card, 8, frame.theme.wash(0.7))
            code_page.write(frame, card, call, size * 0.92, frame.theme.bad if has_no_rings else None)

    def _outer_names(self) -> dict[str, Peg]:
        _, source, dest = self._exercise.round.tasks[0].job
        return program.pegs_by_name(source, dest)

    def _endless_calls(self) -> list[str]:
        source, dest, spare = self._outer_names().values()
        calls = []
        for depth in range(max(1, round(self._descent.share * _DEEPEST))):
            calls.append(code_page.written_call(self._exercise.game.puzzle.rings - depth, (source, dest, spare)))
            dest, spare = spare, dest
        return [*calls[:-1], f"{calls[-1]} …"]

    def _outer_and_inner_call(self) -> list[str]:
        exercise, rings = self._exercise, self._exercise.game.puzzle.rings
        said_so_far = [task.answer for task in exercise.round.tasks[: exercise.tasks_done] if task.name]
        return [
            code_page.written_call(rings, list(self._outer_names().values())),
            code_page.written_call(rings - 1, [*said_so_far, *"???"][:3]),
        ]
