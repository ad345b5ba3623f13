"""Where it stops, the second step of Write it: the learner gives the function a base case, and follows its calls."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from hanoi.core.rules import Peg
from hanoi.game import stopping
from hanoi.game.path import PathStep
from hanoi.game.playback import Playback
from hanoi.game.program import FIRST_CALL, MOVE, SECOND_CALL
from hanoi.game.stopping import BASE_CASE, Asking, Call, Stack, Trial, Walk
from hanoi.language import tr
from hanoi.storage.assets import Listing
from hanoi.text import calling
from hanoi.text.line import Line
from hanoi.ui.board.marks import Marks
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.explain.code import draw_call, draw_source, source_rows
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_card
from hanoi.ui.kit.clock import Tween
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.learn import code_page
from hanoi.ui.screens.shared import on_the_path
from hanoi.ui.screens.shared.awards import ROOM_FOR_WORDS
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, ShowGame
from hanoi.ui.screens.shared.replay import Replay, replay_of_carries, ring_of
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, SidePanel, Toy, View

_PILING_UP = 4.0  # seconds, over which the endless calls appear
_DEEPEST = 6  # calls
_SLOWEST, _LONGEST_RUN = 1.3, 18  # lines a second; seconds
_CARRIES_A_SECOND = 1.4
_THREE_LINES = ("hanoi(n-1, src, spare, dest)", "move(src, dest)", "hanoi(n-1, spare, dest, src)")
_ROW_OF = {BASE_CASE: 2, FIRST_CALL: 4, MOVE: 5, SECOND_CALL: 6}


class ChoosingSize(NamedTuple):
    piling_up: Tween


class ChoosingBody(NamedTuple):
    size: int


class Watching(NamedTuple):
    trial: Trial
    replay: Replay


class Tried(NamedTuple):
    trial: Trial


class Following(NamedTuple):
    trial: Trial
    walk: Walk
    replay: Replay  # of what the toy does on the way to the walk's question


Phase = ChoosingSize | ChoosingBody | Watching | Tried | Following


class Card(NamedTuple):
    """A call as the stack shows it."""

    rings: int
    pegs: Sequence[str]
    doing: str = ""


class WhereItStopsScreen(Screen):
    """The base case is tried on the step's first puzzle. The walk has as many rings as its second."""

    def __init__(self, context: Context, step: PathStep) -> None:
        self._context = context
        self._board = context.board
        self._step = step
        self._phase: Phase = ChoosingSize(context.clock.fade(_PILING_UP))

    @property
    def _walk(self) -> Walk | None:
        return self._phase.walk if isinstance(self._phase, Following) else None

    def update(self, seconds: float) -> Reply:
        match self._phase:
            case Watching(trial, replay):
                replay.advance(seconds)
                if replay.has_ended:
                    self._phase = Tried(trial)
                    return PlaySound("win" if trial.works else "bump")
            case Following(_, walk, replay):
                replay.advance(seconds)
                return on_the_path.passing(self._step, self._context) if walk.passed else None
        return None

    def view(self) -> View:
        phase, walk, skip = self._phase, self._walk, on_the_path.skip(self._step, self._context)
        is_passed, choices = walk is not None and walk.passed, self._choices()
        main = [] if choices else [self._main_command()._replace(keys=("enter",))]
        asks_for_a_peg = walk is not None and walk.question.asking in (Asking.SRC, Asking.DEST)
        pegs = partial(code_page.add_pegs, self._board, self._answer, question=f" {walk.answered}" if walk else "")
        body = BoardView(
            self._toy(),
            Caption(self._line()),
            outcome=calling.that_is_recursion() if is_passed else None,
            over_the_toy=pegs if asks_for_a_peg else None,
            panel=SidePanel(self._draw_panel, code_page.SHARE),
        )
        playing = phase.replay.commands() if isinstance(phase, Watching) else []
        buttons = [Button(each, chosen=True, least_width=30) for each in choices]
        buttons += [Button(each, primary=not playing, least_width=100) for each in main]
        left = [Button(each, least_width=60) for each in playing if each.id == "pause"]
        return View(
            on_the_path.window_title_of(self._step),
            on_the_path.heading_of(self._step, self._context),
            body,
            [*main, skip, *choices, *playing],
            ShowGame,
            Footer(left, buttons, [] if is_passed or len(choices) > 3 else [Button(skip)]),
            scene=is_passed,
            moving=isinstance(phase, Watching | Following) and phase.replay.playback.playing,
        )

    # What can be done

    def _choices(self) -> list[Command]:
        """Return the answers to the open question, if any. Each question has its own ids, to stop a double click."""
        answers: dict[str, tuple[str, Action]] = {}
        match self._phase:
            case ChoosingSize():
                answers = {f"n == {size}": (f"n == {size}", partial(self._stop_at, size)) for size in stopping.SIZES}
            case ChoosingBody(size):
                answers = {body: (body, partial(self._try, size, body)) for body in stopping.BODIES}
            case Following(_, walk):
                for choice in walk.question.choices:
                    answers[f"{choice} to {walk.answered}"] = calling.choice(choice), partial(self._answer, choice)
        # Where the answers are moves, a peg's letter would be typed to make one.
        keys = "1234" if self._walk and self._walk.question.asking in (Asking.NEXT_LINE, Asking.WHICH_MOVE) else "abc"
        return [
            Command(f"answer {name}", label, run, (key,))
            for key, (name, (label, run)) in zip(keys, answers.items(), strict=False)
        ]

    def _main_command(self) -> Command:
        match self._phase:
            case Watching(_, replay):
                return Command("to the end", tr("To the end"), partial(replay.seek, replay.playback.length))
            case Tried(trial) if trial.works:
                return Command("follow", tr("Follow the calls"), partial(self._follow, trial))
            case Following(trial, walk) if not walk.passed:
                return Command("follow", tr("Try other pegs"), partial(self._follow, trial))
            case Following():
                return on_the_path.onward_from(self._step, self._context)
        return Command("change", tr("Change it"), self._change)

    def _change(self) -> None:
        self._phase = ChoosingSize(self._context.clock.fade(0))

    def _stop_at(self, size: int) -> None:
        self._phase = ChoosingBody(size)

    def _try(self, size: int, body: str) -> None:
        trial = stopping.try_base_case(size, body, self._step.puzzle)
        beats, last = trial.beats, len(trial.beats) - 1
        playback = Playback(last, max(_SLOWEST, last / _LONGEST_RUN), lead_in=1.5)
        replay = Replay(
            self._board, playback, lambda done: beats[done].position, lambda done: ring_of(beats[done + 1].move)
        )
        self._phase = Watching(trial, replay)

    def _follow(self, trial: Trial) -> None:
        walks = (Walk(self._step.puzzles[1].rings, random.Random(random.random())) for _ in count())
        walk = next(each for each in walks if not self._walk or each.puzzle != self._walk.puzzle)
        self._phase = Following(trial, walk, replay_of_carries(self._board, walk.question.position, (), 1))

    def _answer(self, given: str) -> Reply:
        assert isinstance(self._phase, Following)
        walk, before = self._phase.walk, self._phase.walk.question.position
        if not walk.answer(given):
            return PlaySound("bump")
        carries = walk.question.carries
        start = before if carries else walk.question.position
        self._phase = self._phase._replace(replay=replay_of_carries(self._board, start, carries, _CARRIES_A_SECOND))
        return PlaySound("win" if walk.passed else "land")

    # What is shown and said

    def _stack(self) -> Stack:
        match self._phase:
            case Watching(trial, replay):
                return trial.beats[replay.shown].stack
            case Tried(trial):
                return trial.beats[-1].stack
            case Following(_, walk):
                return walk.question.stack
        return ()

    def _toy(self) -> Toy:
        puzzle, position, marks = self._step.puzzle, self._step.puzzle.start, Marks()
        call = self._stack()[-1].call if self._stack() else stopping.outermost_call(puzzle)
        names: dict[str, Peg] = call.pegs
        match self._phase:
            case Watching(_, replay):
                position = replay.position
            case Tried(trial):
                position = trial.beats[-1].position
                marks = Marks(arrows=((trial.failed, "bad"),) if trial.failed else (), glow=trial.works)
            case Following(_, walk, replay):
                puzzle, position = walk.puzzle, replay.position
                if walk.question.asking not in (Asking.SRC, Asking.DEST):  # On the way back, they are on the cards.
                    names = {}
        return Toy(puzzle, position, puzzle, marks, headroom=ROOM_FOR_WORDS, peg_names=names)

    def _line(self) -> Line:
        match self._phase:
            case ChoosingSize():
                return calling.ask_for_the_size()
            case ChoosingBody(size):
                return calling.ask_for_the_body(size)
            case Watching():
                return calling.calls_really_run()
            case Tried(trial):
                return calling.about_a_trial(trial, self._step.puzzle)
            case Following(_, walk):
                return calling.about_a_walk(walk)

    def _source(self) -> Listing:
        match self._phase:
            case ChoosingSize():
                return Listing((code_page.HEADING, *(f"  {line}" for line in _THREE_LINES)), 0, ())
            case ChoosingBody(size):
                body = "?"
            case Watching(trial) | Tried(trial) | Following(trial):
                size, body = trial.size, trial.body
        base_case = f"  if n == {size}:", f"    {body}", "  else:"
        return Listing((code_page.HEADING, *base_case, *(f"    {line}" for line in _THREE_LINES)), 0, ())

    def _cards(self) -> list[Card]:
        """Return the calls to show, the outermost first. With no base case they pile up."""
        phase, stack = self._phase, self._stack()
        if isinstance(phase, ChoosingSize | ChoosingBody):
            calls = [stopping.outermost_call(self._step.puzzle)]
            while isinstance(phase, ChoosingSize) and len(calls) < round(phase.piling_up.share * _DEEPEST):
                calls.append(calls[-1].inner(FIRST_CALL))
            return [_card_of(call) for call in calls]
        cards = [_card_of(call, calling.doing(line)) for call, line in stack]
        if isinstance(phase, Watching) and phase.trial.beats[phase.replay.shown].has_returned:
            cards[-1] = cards[-1]._replace(doing=calling.goes_on())
        if isinstance(phase, Following) and stack and stack[-1].line != MOVE:
            question, inner = phase.walk.question, stack[-1].call.inner(stack[-1].line)
            known = {Asking.SRC: "???", Asking.DEST: f"{inner.pegs['src']}??"}.get(question.asking)
            cards.append(Card(inner.rings, known) if known else _card_of(inner, tr("has returned")))
        return cards

    def _draw_panel(self, frame: Frame, panel: Box) -> None:
        phase, source, stack, page = self._phase, self._source(), self._stack(), panel.inset(14, 14)
        draw_card(frame, panel)
        rows = source_rows(frame, page._replace(h=page.h * 0.54), source)
        frame.reuse(draw_source, rows, source, _ROW_OF[stack[-1].line] if stack else None)
        if isinstance(phase, Tried) and not phase.trial.works:
            condition, body = rows[_ROW_OF[BASE_CASE] - 1 : _ROW_OF[BASE_CASE] + 1]
            code_page.light(frame, condition._replace(h=condition.h + body.h).inset(3, 0), frame.theme.bad)
        room, cards = page.cut_top(rows[-1].bottom + 20 - page.y)[1], self._cards()
        pitch = clamp(room.h / max(4, _DEEPEST if isinstance(phase, ChoosingSize) else 0), 24, 46)
        size = min((pitch - 4) * 0.56, (room.w - 40) * 0.5 / frame.measure("hanoi(3, A, B, C)", 20, "code") * 20)
        for depth, card in enumerate(cards):
            box = Box(room.x + 8 * depth, room.y + pitch * depth, room.w - 8 * depth, pitch - 4)
            colour = ring_colour(frame, card.rings, 4) if card.rings > 0 else frame.theme.faint
            words = code_page.written_call(card.rings, card.pegs), card.doing
            with frame.read_as(box, item=True):
                frame.reuse(
                    draw_call, box, words, size, frame.theme.bad if card.rings < 0 else colour, depth == len(stack) - 1
                )


def _card_of(call: Call, doing: str = "") -> Card:
    return Card(call.rings, list(call.pegs.values()), doing)
