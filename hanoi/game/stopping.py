"""The two halves of "Where it stops": trying a base case, and following the calls down to it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, Rules, placed, span, top_ring
from hanoi.game.program import FIRST_CALL, PEG_NAMES, SECOND_CALL, pegs_by_name

SIZES = (0, 1, 2)  # that the learner may stop at
BODIES = {"return": (), "move(src, dest)": ("src", "dest"), "move(src, spare)": ("src", "spare")}
PASSED_ON = {FIRST_CALL: ("src", "spare", "dest"), SECOND_CALL: ("spare", "dest", "src")}


class Call(NamedTuple):
    """A call of the function, with the position at which it begins."""

    rings: int
    pegs: dict[str, Peg]  # by the names that this call gives them
    start: Position

    def inner(self, line: int) -> "Call":
        """Return the smaller call that this one makes on a line."""
        pegs = {name: self.pegs[passed] for name, passed in zip(PEG_NAMES, PASSED_ON[line], strict=True)}
        start = self.start
        if line == SECOND_CALL and self.rings > 0:
            start = self.pegs["spare"] * (self.rings - 1) + self.pegs["dest"] + start[self.rings :]
        return Call(self.rings - 1, pegs, start)


def outermost_call(puzzle: Puzzle) -> Call:
    return Call(puzzle.rings, pegs_by_name(puzzle.start[0], puzzle.goal[0]), puzzle.start)


class Trial(NamedTuple):
    """What the function really does with a base case, as far as the first move that cannot be made."""

    positions: list[Position]  # the start, and one after each move
    moves: list[Move]
    failed: Move | None
    works: bool


def try_base_case(size: int, body: str, puzzle: Puzzle) -> Trial:
    """Run the function with `if n == size: body`. Unlike in Three lines, the calls really recurse."""

    def asked_for(call: Call) -> Iterator[list[Peg]]:
        if call.rings > size:
            yield from asked_for(call.inner(FIRST_CALL))
            yield [call.pegs["src"], call.pegs["dest"]]
            yield from asked_for(call.inner(SECOND_CALL))
        elif BODIES[body]:
            yield [call.pegs[name] for name in BODIES[body]]

    positions, moves = [puzzle.start], list[Move]()
    for source, dest in asked_for(outermost_call(puzzle)):
        move = Move(top_ring(positions[-1], source), source, dest)
        if not move.ring or puzzle.rules.refusal(positions[-1], *move):
            return Trial(positions, moves, move, works=False)
        moves.append(move)
        positions.append(placed(positions[-1], span(move.ring, move.ring), dest))
    return Trial(positions, moves, None, works=positions[-1] == puzzle.goal)


class Descent:
    """Follows the calls from a whole tower down to one ring. The learner says what each inner call's pegs are.

    Only a descent with no miss passes. From four rings that is three calls, which luck gets right once in 216.
    """

    def __init__(self, rings: int, draws: Random) -> None:
        source, dest = draws.sample("ABC", 2)
        self.puzzle = Puzzle(Rules(), source * rings, dest * rings)
        self.calls = [outermost_call(self.puzzle)]  # those whose pegs are known
        self.named: list[Peg] = []  # the next call's pegs, so far
        self.wrong_answer = ""
        self.missed = False
        self._lines = [FIRST_CALL, SECOND_CALL, *draws.choices(list(PASSED_ON), k=rings - 3)]
        draws.shuffle(self._lines)

    @property
    def finished(self) -> bool:
        return self.calls[-1].rings == 1

    @property
    def line(self) -> int:
        """The line that makes the call that is being asked about."""
        return self._lines[len(self.calls) - 1]

    @property
    def asked_name(self) -> str:
        return PEG_NAMES[len(self.named)]

    def answer(self, peg: Peg) -> bool:
        """Take a peg for the name that is asked, and return whether it was right."""
        inner = self.calls[-1].inner(self.line)
        if peg != inner.pegs[self.asked_name]:
            self.wrong_answer, self.missed = peg, True
            return False
        self.wrong_answer = ""
        self.named.append(peg)
        if len(self.named) == len(PEG_NAMES):
            self.calls.append(inner)
            self.named = []
        return True
