"""The two halves of "Where it stops": running the function with a base case, and following its calls down and back."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, Rules, placed, span, top_move
from hanoi.game.program import FIRST_CALL, MOVE, PEG_NAMES, SECOND_CALL, Carry, pegs_by_name

BASE_CASE = 3  # a line of the function, beside the three of `program.py`
SIZES = (0, 1, 2)  # that the learner may stop at
BODIES = {"return": (), "move(src, dest)": ("src", "dest"), "move(src, spare)": ("src", "spare")}
PASSED_ON = {FIRST_CALL: ("src", "spare", "dest"), SECOND_CALL: ("spare", "dest", "src")}
NEXT_LINES = ("first", "move", "second", "none")  # the answers to "Which line runs next?"
_MISSES_FORGIVEN = 1


class Call(NamedTuple):
    """A call of the function, with the position at which it begins if the function works."""

    rings: int
    pegs: dict[str, Peg]  # by the names that this call gives them
    start: Position

    @property
    def end(self) -> Position:
        return placed(self.start, span(1, self.rings), self.pegs["dest"])

    @property
    def own_move(self) -> str:
        """The two pegs of its `move(src, dest)`."""
        return self.pegs["src"] + self.pegs["dest"]

    def inner(self, line: int) -> "Call":
        """Return the smaller call that this one makes on a line."""
        pegs = {name: self.pegs[passed] for name, passed in zip(PEG_NAMES, PASSED_ON[line], strict=True)}
        start = self.start
        if line == SECOND_CALL and self.rings > 0:
            start = self.pegs["spare"] * (self.rings - 1) + self.pegs["dest"] + start[self.rings :]
        return Call(self.rings - 1, pegs, start)


class Running(NamedTuple):
    """A call on the stack, and the line that it has reached."""

    call: Call
    line: int


Stack = tuple[Running, ...]  # the outermost call first


def outermost_call(puzzle: Puzzle) -> Call:
    return Call(puzzle.rings, pegs_by_name(puzzle.start[0], puzzle.goal[0]), puzzle.start)


# Running it


class Beat(NamedTuple):
    """One moment of a run: a line is reached, or the call on a line has returned."""

    stack: Stack
    has_returned: bool = False
    move: Move | None = None
    position: Position = ""  # after any move


class Trial(NamedTuple):
    """What the function really does with a base case, as far as the first move that cannot be made."""

    size: int
    body: str
    beats: list[Beat]  # The last has an empty stack, unless a move failed.
    failed: Move | None
    works: bool


def try_base_case(size: int, body: str, puzzle: Puzzle) -> Trial:
    """Run the function with `if n == size: body`. Unlike in Three lines, the calls really recurse."""
    beats, position = list[Beat](), puzzle.start
    for beat in _beats_of(outermost_call(puzzle), (), size):
        call, line = beat.stack[-1]
        if names := {MOVE: ("src", "dest"), BASE_CASE: BODIES[body]}.get(line):
            move = top_move(position, *(call.pegs[name] for name in names))
            if puzzle.rules.refusal(position, None, move.source, move.dest):
                return Trial(size, body, [*beats, beat._replace(position=position)], move, works=False)
            beat, position = beat._replace(move=move), puzzle.rules.after(position, *move)
        beats.append(beat._replace(position=position))
    return Trial(size, body, [*beats, Beat((), position=position)], None, works=position == puzzle.goal)


def _beats_of(call: Call, callers: Stack, size: int) -> Iterator[Beat]:
    for line in (FIRST_CALL, MOVE, SECOND_CALL) if call.rings > size else (BASE_CASE,):
        stack = (*callers, Running(call, line))
        yield Beat(stack)
        if line in PASSED_ON:
            yield from _beats_of(call.inner(line), stack, size)
            yield Beat(stack, has_returned=True)


# Following it


class Asking(Enum):
    SRC = auto()  # of the call that is about to be made. Its spare is not asked: only one peg is left for it.
    DEST = auto()
    NEXT_LINE = auto()  # after that call has ended
    WHICH_MOVE = auto()
    NOTHING = auto()  # The outermost call has returned.


class Question(NamedTuple):
    """A question about the innermost call on a stack, or about the call that it makes on its line."""

    asking: Asking
    stack: Stack
    position: Position
    answer: str = ""
    choices: tuple[str, ...] = ()
    carries: tuple[Carry, ...] = ()  # what the toy does on the way here from the question before


class Walk:
    """Follows the calls from a whole tower down to one ring, and back as they return. One miss is forgiven."""

    def __init__(self, rings: int, draws: Random) -> None:
        source, dest = draws.sample("ABC", 2)
        lines = [FIRST_CALL, SECOND_CALL, *draws.choices(list(PASSED_ON), k=rings - 3)]
        draws.shuffle(lines)
        self.puzzle = Puzzle(Rules(), source * rings, dest * rings)
        self._questions = list(_questions(outermost_call(self.puzzle), lines))
        self.answered = 0
        self.wrong_answer = ""
        self._missed: set[int] = set()

    @property
    def question(self) -> Question:
        return self._questions[self.answered]

    @property
    def finished(self) -> bool:
        return self.question.asking is Asking.NOTHING

    @property
    def passed(self) -> bool:
        return self.finished and len(self._missed) <= _MISSES_FORGIVEN

    def answer(self, given: str) -> bool:
        """Take an answer, and return whether it was right."""
        if given != self.question.answer:
            self.wrong_answer = given
            self._missed.add(self.answered)
            return False
        self.wrong_answer = ""
        self.answered += 1
        return True


def _questions(call: Call, lines: list[int]) -> Iterator[Question]:
    """Yield the questions on the way down these lines, one from each call, and then those on the way back."""
    stack: Stack = ()
    for line in lines:
        stack, inner = (*stack, Running(call, line)), call.inner(line)
        yield Question(Asking.SRC, stack, inner.start, inner.pegs["src"], tuple("ABC"))
        yield Question(Asking.DEST, stack, inner.start, inner.pegs["dest"], tuple("ABC"))
        call = inner
    carries: tuple[Carry, ...] = (Carry(span(1, 1), call.end),)
    while stack:
        ended, (call, line) = call, stack[-1]
        yield Question(
            Asking.NEXT_LINE, stack, ended.end, "move" if line == FIRST_CALL else "none", NEXT_LINES, carries
        )
        carries = ()
        if line == FIRST_CALL:
            second = call.inner(SECOND_CALL)
            choices = tuple(sorted(each.own_move for each in (call, ended, second)))
            yield Question(Asking.WHICH_MOVE, (*stack[:-1], Running(call, MOVE)), ended.end, call.own_move, choices)
            carries = Carry(span(call.rings, call.rings), second.start), Carry(span(1, second.rings), call.end)
        stack = stack[:-1]
    yield Question(Asking.NOTHING, (), call.end, carries=carries)
