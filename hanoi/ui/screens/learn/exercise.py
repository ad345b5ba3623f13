"""An exercise on the board: its questions, the learner's gestures, and the single moves that a carry stands for."""

import os
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, span, top_ring
from hanoi.core.solve.tree import Solution
from hanoi.game.exercise import Exercise, Task, Topic
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.language import tr
from hanoi.text import lessons, playing
from hanoi.text.line import Line
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Ghost, Marks, ghost_of
from hanoi.ui.kit.box import Point, around
from hanoi.ui.kit.buttons import Button, draw_button, draw_row
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS, draw_ending
from hanoi.ui.screens.shared.board_screen import BoardScreen
from hanoi.ui.screens.shared.chrome import draw_header, draw_line
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.moving import act_out, piece_from, with_empty_hand
from hanoi.ui.screens.shared.replay import show_move
from hanoi.ui.screens.shared.screen import commands_everywhere

_PLAYING_OUT = 4  # seconds, unless that would be slower than this:
_SLOWEST = 1.1  # moves a second


class PlayingOut(NamedTuple):
    singles: Solution
    playback: Playback
    ghost: Ghost  # where the tower was dropped


class ExerciseScreen(BoardScreen):
    def __init__(self, context: Context, step: PathStep) -> None:
        super().__init__(context)
        self.exercise = Exercise(step, seed=os.urandom(4).hex())
        self.drag = BoardInput(self.board, self._pick, self._drop)
        self._playing_out: PlayingOut | None = None
        self._remark: Line = ()
        self._has_ended = False  # The step is passed, and the last ring has landed.

    @property
    def puzzle(self) -> Puzzle:
        return self.exercise.game.puzzle

    @property
    def position(self) -> Position:
        """It lags behind the game while a carry plays out."""
        if self._playing_out:
            return self._playing_out.singles.position_after(self._playing_out.playback.done)
        return self.exercise.game.position

    @property
    def tower(self) -> Hashable:
        return self.exercise, self.exercise.rounds_done

    @property
    def scene(self) -> Hashable:
        return self.tower, self._has_ended

    @property
    def headroom(self) -> float:
        """For the answers, and later for the ending."""
        return ROOM_FOR_WORDS

    @property
    def window_title(self) -> str:
        return on_the_path.window_title_of(self.exercise.step)

    @property
    def animating(self) -> bool:
        return super().animating or self._playing_out is not None

    def commands(self) -> list[Command]:
        exercise, task = self.exercise, self.exercise.task
        own = [on_the_path.skip(exercise.step, self.context)]
        if exercise.passed:
            own.append(on_the_path.onward_from(exercise.step, self.context)._replace(keys=("enter", "space")))
        elif task is None:
            own.append(Command("next round", tr("Next"), self._next_round, ("enter", "space")))
        elif not exercise.is_led:
            label, cost = tr("Show me") if exercise.hints else tr("Hint"), tr("A hint brings one more question")
            own.append(Command("hint", label, exercise.hint, ("h",), tip=cost))
        gestures = self.drag.commands() if task and task.is_a_move else self._answers()
        escape = Command("escape", tr("Put the ring back, or close"), self._escape, ("esc",))
        return [*with_empty_hand(self.drag, own), escape, *gestures]

    def update(self, seconds: float) -> Reply:
        if self._playing_out:
            singles, playback, _ = self._playing_out
            before = playback.done
            playback.tick(seconds)
            if playback.done != before:
                move = singles.move(before) if playback.done == before + 1 else None
                show_move(self.board, move, self.position, playback.speed)
        reply = self.update_board()
        if not self.board.in_flight and (self._playing_out is None or self._playing_out.playback.finished):
            self._playing_out = None
            if self.exercise.passed and not self._has_ended:
                self._has_ended = True
                self.board.celebrate()
                reply.append(PlaySound("win"))
        self.drag.update(seconds, None)
        return reply + (on_the_path.passing(self.exercise.step, self.context) if self.exercise.passed else [])

    def interrupt(self) -> None:
        self.drag.put_back()

    def draw(self, frame: Frame) -> None:
        places, exercise, task = self.layout, self.exercise, self.exercise.task
        commands = by_id(self.commands() + commands_everywhere(self.context))
        where = "", on_the_path.place_of(exercise.step, self.context)
        draw_header(frame, places.header, commands["menu"], tr(exercise.step.name), count=where)
        self.board.draw(frame, self.puzzle, self._marks())
        if task and task.is_a_move:
            self.drag.add_to(frame)
        elif task:
            self._draw_answers(frame, task)
        if task and exercise.planned:
            plan = "  ›  ".join(tr("Ring {ring} needs {peg}", ring=ring, peg=peg) for ring, _, peg in exercise.planned)
            frame.text(
                plan, (places.board.cx, places.board.y + 12), 19, frame.theme.quiet, "strong", width=places.band.w
            )
        if self._has_ended:
            headline, line = lessons.ending(exercise)
            draw_ending(frame, places.board, headline, (), line)
        draw_line(frame, places.band, self._line(), size=22)
        way_on = [
            Button(commands[name], primary=True, least_width=90)
            for name in ("onward", "next round")
            if name in commands
        ]
        hint = [Button(commands["hint"], least_width=70, symbol="bulb")] if "hint" in commands else []
        draw_row(frame, places.footer, [], way_on + hint, [] if exercise.passed else [Button(commands["skip"])])

    # Answering

    def _answers(self) -> list[Command]:
        """Their ids change with each question, so that a double click answers only one."""
        exercise, task = self.exercise, self.exercise.task
        if task is None:
            return []
        choices: dict[str, tuple[str, tuple[str, ...]]]
        if task.topic is Topic.BASE_CASE:
            choices = {n: (f"n == {n}", (n,)) for n in "012"}
        elif task.topic is Topic.WHICH_RING:
            choices = {str(ring): (tr("Ring {ring}", ring=ring), (str(ring),)) for ring in span(1, self.puzzle.rings)}
        else:
            choices = {peg: (peg, (peg.lower(), str(number))) for number, peg in enumerate("ABC", 1)}
        return [
            Command(f"answer {given} to {exercise.asked}", label, partial(self._answer, given), keys)
            for given, (label, keys) in choices.items()
        ]

    def _draw_answers(self, frame: Frame, task: Task) -> None:
        """Letting go over a peg or a ring answers too. Under the pointer an answer only darkens: that is no advice."""
        toy, answers = self.board.toy, self._answers()

        def point_at(point: Point) -> Reply:
            if task.answer.isalpha():
                return self._answer(toy.nearest_pegs(point[0])[0])
            ring = toy.ring_at(self.position, point) if task.topic is Topic.WHICH_RING else 0
            return self._answer(str(ring)) if ring else None

        frame.add(Control(f"toy {self.exercise.asked}", toy.box, lambda: None, up=point_at, tab_stop=False))
        y = max(toy.box.y + 30, toy.tips - 46)
        cells = [around((toy.x(peg), y), 84, 46) for peg in "ABC"]
        if not task.answer.isalpha():
            cells = around((toy.box.cx, y), min(toy.stand_width, 116 * len(answers)), 46).columns(len(answers), 10)
        for answer, cell in zip(answers, cells, strict=True):
            draw_button(frame, cell, Button(answer._replace(keys=()), chosen=True))

    def _answer(self, given: str) -> Reply:
        return PlaySound("land" if self.exercise.answer(given) else "bump")

    def _next_round(self) -> None:
        self._playing_out, self._remark = None, ()
        self.exercise.next_round()

    def _escape(self) -> Reply:
        if self.drag.holding:
            self.drag.put_back()
            return None
        return ShowGame()

    # Moving

    def _pick(self, peg: Peg, touched: int) -> Piece | None:
        if self._playing_out:  # The hand is never kept waiting.
            self._playing_out = None
            self.board.jump_to(self.position)
        if not top_ring(self.position, peg):
            self._remark = playing.empty_peg(peg)
            return None
        self._remark = ()
        return piece_from(self.exercise.game, peg, self.exercise.piece_on(peg))

    def _drop(self, piece: Piece, dest: Peg) -> None:
        exercise, ghost = self.exercise, self.board.landing_ghost(dest)
        refusal = self.puzzle.rules.refusal(self.position, None, piece.source, dest)
        if not exercise.answer(piece.source + dest):
            if refusal:
                self._remark = act_out(self.board, piece, refusal)
            else:
                self.board.refused(piece.rings, dest, at_the_tip=False)
        elif ghost and len(piece.rings) > 1 and exercise.step.kind != "plan":
            singles = exercise.carries[-1]
            playback = Playback(singles.length, max(_SLOWEST, singles.length / _PLAYING_OUT), lead_in=0.6)
            self._playing_out = PlayingOut(singles, playback, ghost)
            self.board.glide_to(self.position)  # Its rings go back, to come one at a time.
        else:
            self.board.moved(piece.rings, self.position)

    # What is shown and said

    def _line(self) -> Line:
        if self._playing_out:
            return lessons.playing_out(self._playing_out.playback.done, self._playing_out.singles.length)
        line = lessons.line_for(self.exercise)
        return self._remark + line[-1:] if self._remark else line  # A remark never hides what to do next.

    def _marks(self) -> Marks:
        """A green ghost is only ever an answer: one that leads, or one that a hint has given."""
        exercise, task, position = self.exercise, self.exercise.task, self.position
        if self._playing_out:
            return Marks((self._playing_out.ghost,))
        if task is None:
            return Marks(glow=self._has_ended and exercise.game.solved)
        ring, _, dest = task.job
        small, marks = span(1, ring - 1), Marks()
        if task.topic in (Topic.WHERE_TO_WAIT, Topic.ASIDE):
            marks = Marks(kept_free=(ring, dest))
            if exercise.wrong_answer[-1:] == dest and not self.drag.holding:
                marks = Marks((ghost_of(position, small, dest, "bad"),))
        if task.is_a_move and (exercise.is_led or exercise.hints > 1) and not self.board.in_flight:
            piece = exercise.piece_on(task.answer[0])
            return Marks((ghost_of(position, piece, task.answer[1]),), ((piece, "accent"),))
        landing = tuple(ghost._replace(tone="quiet") if ghost.tone == "accent" else ghost for ghost in self.drag.ghosts)
        return marks._replace(ghosts=marks.ghosts + landing)
