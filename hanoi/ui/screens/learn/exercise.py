"""An exercise on the board: its questions, the learner's gestures, and the single moves that a carry stands for."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.core.rules import Peg, Position, span, top_ring
from hanoi.game.exercise import Exercise
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.game.rounds import Task, Topic
from hanoi.language import tr
from hanoi.text import hearing, lessons, playing
from hanoi.text.line import Line
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Ghost, Marks, ghost_of
from hanoi.ui.kit.box import Box, Point, around
from hanoi.ui.kit.buttons import Button, draw_button
from hanoi.ui.kit.commands import Command, Intent, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenStep, PlaySound, ShowGame
from hanoi.ui.screens.shared.moving import act_out, piece_from, with_empty_hand
from hanoi.ui.screens.shared.replay import Replay, replay_of_carries, replay_of_moves
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, Toy, View

_PLAYING_OUT = 4  # seconds, unless that would be slower than this:
_SLOWEST = 1.1  # moves a second


class Asking(NamedTuple):
    """The learner has a task, or has finished a round."""

    remark: Callable[[], Line] | None = None  # such as a refusal


class PlayingOut(NamedTuple):
    """A tower that was carried in one gesture is being moved again, ring by ring."""

    replay: Replay
    ghost: Ghost  # where the tower was dropped


class PlayingOn(NamedTuple):
    """The toy is making the moves that follow from an answer."""

    replay: Replay


class Passed:
    """The step is passed, and the last ring has landed."""


class ExerciseScreen(Screen):
    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self.exercise = Exercise(step, seed=random.randbytes(4).hex())
        self._hand = BoardInput(self._board, self._pick, self._drop)
        self._phase: Asking | PlayingOut | PlayingOn | Passed = Asking()

    @property
    def _replay(self) -> Replay | None:
        return self._phase.replay if isinstance(self._phase, PlayingOut | PlayingOn) else None

    @property
    def _position(self) -> Position:
        """The position that is seen, which lags behind the game during a replay."""
        return self._replay.position if self._replay else self.exercise.game.position

    def update(self, seconds: float) -> Reply:
        exercise, reply = self.exercise, list[Intent]()
        self._hand.update(seconds, pointer=None)
        if replay := self._replay:
            replay.advance(seconds)
            if replay.has_ended:
                self._phase = Asking()
        if exercise.passed and isinstance(self._phase, Asking) and not self._board.in_flight:
            self._phase = Passed()
            self._board.celebrate()
            reply.append(PlaySound("win"))
        return reply + (on_the_path.passing(exercise.step, self._context) if exercise.passed else [])

    def view(self) -> View:
        exercise, task = self.exercise, self.exercise.task
        wants_a_move, has_ended = task is not None and task.is_a_move, isinstance(self._phase, Passed)
        toy = Toy(
            exercise.game.puzzle,
            self._position,
            identity=(exercise, exercise.rounds_done),
            marks=self._marks(),
            hand=self._hand if wants_a_move else None,
            headroom=ROOM_FOR_WORDS,  # for the answers, and later for the ending
        )
        body = BoardView(
            toy,
            Caption(self._line(), size=22, heard_as=self._heard_while_playing_out()),
            outcome=lessons.outcome(exercise) if has_ended else None,
            over_the_toy=self._draw_over_the_toy,
        )
        skip, *main = with_empty_hand(
            self._hand, [on_the_path.skip(exercise.step, self._context), *self._way_back(), *self._main()]
        )
        buttons = [
            Button(each, least_width=70, symbol="bulb")
            if each.id == "hint"
            else Button(each, primary=each is main[-1] or main[-1].id == "hint", least_width=90)
            for each in main
        ]
        return View(
            on_the_path.window_title_of(exercise.step),
            on_the_path.heading_of(exercise.step, self._context)._replace(tally=lessons.run_of_answers(exercise)),
            body,
            [skip, *main, *(self._hand.commands(3) if wants_a_move else self._answers())],
            ShowGame,
            Footer([], buttons, [] if exercise.passed else [Button(skip)]),
            scene=has_ended,
            moving=self._replay is not None,
        )

    def _way_back(self) -> list[Command]:
        """Return the command that offers a struggling learner the step which teaches this one, or nothing."""
        exercise = self.exercise
        return [
            Command("taught in", tr("Back to: {step}", step=tr(step.name)), partial(OpenStep, step))
            for step in self._context.path
            if exercise.is_struggling and step.id == exercise.step.taught_in
        ]

    def _main(self) -> list[Command]:
        """Return the command for the middle of the footer, if there is one: the way on, or a hint."""
        exercise = self.exercise
        if exercise.passed:
            return [on_the_path.onward_from(exercise.step, self._context)._replace(keys=("enter", "space"))]
        if exercise.task is None:
            return [Command("next round", tr("Next"), self._next_round, ("enter", "space"))]
        if exercise.is_led:
            return []
        label = tr("Show me") if exercise.hints else tr("Hint")
        return [Command("hint", label, exercise.hint, ("h",), tip=tr("An answer after a hint does not count as right"))]

    def _draw_over_the_toy(self, frame: Frame, board: Box) -> None:
        exercise, task = self.exercise, self.exercise.task
        if task and not task.is_a_move and not self._replay:
            self._draw_answers(frame, task)
        reminders = lessons.reminders(exercise)
        top = board.y + (30 if len(reminders) == 2 else 16)  # Two rows stand in the middle of the room for three.
        for row, (words, tone) in enumerate(reminders):
            at = board.cx, top + 27 * row
            with frame.read_as(board._replace(h=32), words, news=task is not None and exercise.is_led):
                frame.text(words, at, 20, frame.theme.tone(tone), "strong", width=board.w - 48)

    # Answering

    def _answers(self) -> list[Command]:
        """Return a command for each possible answer. Its id is new for each question, to stop a double click."""
        exercise, task = self.exercise, self.exercise.task
        if task is None:
            return []
        choices: dict[str, tuple[str, tuple[str, ...]]]
        if task.topic is Topic.WHICH_RING:
            choices = {
                str(ring): (tr("Ring {ring}", ring=ring), (str(ring),))
                for ring in span(1, self.exercise.game.puzzle.rings)
            }
        else:
            choices = {peg: (peg, (peg.lower(), str(number))) for number, peg in enumerate("ABC", 1)}
        return [
            Command(f"answer {given} to {exercise.asked}", label, partial(self._answer, given), keys)
            for given, (label, keys) in choices.items()
        ]

    def _draw_answers(self, frame: Frame, task: Task) -> None:
        """Draw the answers as buttons over the toy. Pressing a ring, or letting go over a peg, answers too."""
        toy, answers = self._board.toy, self._answers()

        def name_a_ring(point: Point) -> Reply:
            ring = toy.ring_at(self._position, point)
            return self._answer(str(ring)) if ring else None

        def name_a_peg(point: Point) -> Reply:
            return self._answer(toy.nearest_pegs(point[0])[0])

        # A drag names the ring that it starts on, or the peg that it ends on.
        whole = Control(f"toy {self.exercise.asked}", toy.box, lambda: None, tab_stop=False)
        frame.add(whole._replace(down=name_a_ring) if task.topic is Topic.WHICH_RING else whole._replace(up=name_a_peg))
        y = max(toy.box.y + 30, toy.tips - 46)
        cells = [around((toy.x(peg), y), 84, 46) for peg in "ABC"]
        if not task.answer.isalpha():
            cells = around((toy.box.cx, y), min(toy.stand_width, 116 * len(answers)), 46).columns(len(answers), 10)
        for answer, cell in zip(answers, cells, strict=True):
            draw_button(frame, cell, Button(answer, chosen=True))

    def _answer(self, given: str) -> Reply:
        exercise, before = self.exercise, self.exercise.game.position
        if isinstance(self._phase, PlayingOn):  # The question has not been seen yet, so this only brings it on.
            self._phase = Asking()
            return None
        self._phase, is_right = Asking(), exercise.answer(given)
        if is_right and exercise.played_on:
            speed = max(_SLOWEST, len(exercise.played_on) / _PLAYING_OUT)
            self._phase = PlayingOn(replay_of_carries(self._board, before, exercise.played_on, speed))
        return PlaySound("land" if is_right else "bump")

    def _next_round(self) -> None:
        self._phase = Asking()
        self.exercise.next_round()

    # Moving

    def _pick(self, peg: Peg, touched: int) -> Piece | None:
        if self._replay:  # The hand is never kept waiting.
            self._board.jump_to(self.exercise.game.position)
        self._phase = Asking()
        if not top_ring(self._position, peg):
            self._phase = Asking(partial(playing.empty_peg, peg))
            return None
        return piece_from(self.exercise.game, peg, self.exercise.piece_on(peg))

    def _drop(self, piece: Piece, dest: Peg) -> None:
        exercise, ghost = self.exercise, self._board.landing_ghost(dest)
        refusal = self.exercise.game.puzzle.rules.refusal(self._position, None, piece.source, dest)
        if not exercise.answer(piece.source + dest):
            if refusal:
                act_out(self._board, piece, refusal)
                self._phase = Asking(partial(playing.refused, refusal))
            else:
                self._board.refused(piece.rings, dest, at_the_tip=False)
        elif ghost and len(piece.rings) > 1 and exercise.step.kind != "plan":
            singles = exercise.carries[-1]
            playback = Playback(singles.length, max(_SLOWEST, singles.length / _PLAYING_OUT), lead_in=0.6)
            self._phase = PlayingOut(replay_of_moves(singles, self._board, playback), ghost)
            self._board.glide_to(self._position)  # Its rings go back, to come one at a time.
        else:
            self._board.moved(piece.rings, self._position)

    # What is shown and said

    def _line(self) -> Line:
        match self._phase:
            case PlayingOut(replay):
                return lessons.playing_out(replay.playback.done, replay.playback.length)
            case PlayingOn():
                return lessons.toy_plays_on()
            case Asking(remark) if remark:  # A remark never hides what to do next.
                return remark() + lessons.what_is_asked(self.exercise)
        return lessons.line_for(self.exercise)

    def _heard_while_playing_out(self) -> str | None:
        if not isinstance(self._phase, PlayingOut):
            return None
        replay, ghost = self._phase
        return hearing.carried(ghost.rings, ghost.peg, replay.playback.length)

    def _marks(self) -> Marks:
        """Return the marks on the toy. A green ghost is only ever an answer: one that leads, or that a hint gave."""
        exercise, task = self.exercise, self.exercise.task
        match self._phase:
            case PlayingOut(_, ghost):
                return Marks((ghost,))
            case Passed():
                return Marks(glow=exercise.game.solved)
            case Asking() if task:
                return self._marks_of(task)
        return Marks()

    def _marks_of(self, task: Task) -> Marks:
        exercise, position, (ring, _, dest) = self.exercise, self._position, task.job
        if task.is_a_move and (exercise.is_led or exercise.hints > 1) and not self._board.in_flight:
            piece = exercise.piece_on(task.answer[0])
            return Marks((ghost_of(position, piece, task.answer[1]),), ((piece, "accent"),))
        ghosts = self._hand.ghosts
        marks = Marks(tuple(each._replace(tone="quiet") if each.tone == "accent" else each for each in ghosts))
        if task.is_a_decision and exercise.wrong_answer[-1:] == dest and not self._hand.holding:
            return Marks((ghost_of(position, span(1, ring - 1), dest, "bad"),))
        if task.topic is Topic.WHERE_TO_WAIT:  # No peg is labelled: smaller rings may yet have to cross it.
            return marks._replace(halos=((span(1, ring - 1), "accent"),))
        return marks._replace(kept_free=(ring, dest)) if task.is_a_decision and exercise.shows_the_plan else marks
