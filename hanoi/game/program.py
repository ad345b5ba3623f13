"""Traces the three-line program that the learner writes: a call, a move and a second call.

Each line names where from and where to, as `src`, `dest` or `spare`. The two calls are trusted: each carries the
smaller tower in one go. If they really recursed, nearly every wrong program would break a rule in the same way.
"""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, placed, span, third

FIRST_CALL, MOVE, SECOND_CALL = 0, 1, 2
PEG_NAMES = ("src", "dest", "spare")  # in the order that the function takes them
Program = list[list[str]]  # for each line, its two names. A blank is "".

_RIGHT_PROGRAM = [["src", "spare"], ["src", "dest"], ["spare", "dest"]]


class Carry(NamedTuple):
    """Some rings that are carried as one piece, and the position that they leave."""

    rings: range
    after: Position


class Trouble(Enum):
    NONE = auto()
    BLANK = auto()
    NOT_THERE = auto()  # What the line would move is on another peg.
    BLOCKED = auto()  # The rules refuse the largest ring's move.
    UNSOLVED = auto()  # No rule was broken, but the rings are not at the goal.


class Trace(NamedTuple):
    """The result of trying a program: the positions that it reached, and what went wrong."""

    positions: list[Position]  # the start, and one after each line that ran
    trouble: Trouble
    cause: int | None = None  # the line to look at, which may be earlier than the one that failed
    failed: Move | None = None


def blank_to_mend(program: Program, line: int) -> tuple[int, int]:
    """Return the first wrong blank of a line that is to blame, as its line and its side."""
    return line, 0 if program[line][0] != _RIGHT_PROGRAM[line][0] else 1


def pegs_by_name(source: Peg, dest: Peg) -> dict[str, Peg]:
    return {"src": source, "dest": dest, "spare": third(source, dest)}


def rings_of_line(line: int, puzzle: Puzzle) -> range:
    """Return the rings that a line moves: the largest for the move, and all the others for a call."""
    return span(puzzle.rings, puzzle.rings) if line == MOVE else span(1, puzzle.rings - 1)


def trace(program: Program, puzzle: Puzzle) -> Trace:
    """Carry out a program line by line, and return how far it got and which line is to blame."""
    pegs, positions = pegs_by_name(puzzle.start[0], puzzle.goal[0]), [puzzle.start]
    for line, names in enumerate(program):
        if "" in names:
            return Trace(positions, Trouble.BLANK, line)
        position, rings = positions[-1], rings_of_line(line, puzzle)
        move = Move(rings[-1], pegs[names[0]], pegs[names[1]])
        first_call_is_wrong = program[FIRST_CALL] != _RIGHT_PROGRAM[FIRST_CALL]
        if position[move.ring - 1] != move.source:
            cause = FIRST_CALL if line == SECOND_CALL and first_call_is_wrong else line
            return Trace(positions, Trouble.NOT_THERE, cause, move)
        if line == MOVE and puzzle.rules.refusal(position, *move):
            return Trace(positions, Trouble.BLOCKED, FIRST_CALL if first_call_is_wrong else MOVE, move)
        positions.append(placed(position, rings, move.dest))
    if positions[-1] == puzzle.goal:
        return Trace(positions, Trouble.NONE)
    return Trace(positions, Trouble.UNSOLVED, next(line for line in range(3) if program[line] != _RIGHT_PROGRAM[line]))
