"""The calls that the panel shows, against the real functions' own frames."""

import linecache
import re
import sys
from itertools import product

import pytest

from hanoi.core import textbook
from hanoi.core.naming import Naming
from hanoi.play.calls import after_moves, way_on
from hanoi.play.source import listing


def bare(line):
    return re.sub(r"[\s()]", "", line)


def described(frame):
    name, local = frame.f_code.co_name, frame.f_locals
    arguments = [local[each] for each in (("n", "source", "dest", "spare") if name == "hanoi" else ("n", "dest"))]
    return f"{name}({', '.join(map(str, arguments))})", bare(
        linecache.getline(frame.f_code.co_filename, frame.f_lineno)
    )


def shown(spot):
    stack = []
    for invocation, place in spot.stack():
        source = listing(invocation.function)
        stack.append((invocation.label, bare(source.lines[source.line_of(len(invocation.call.parts), place)])))
    return stack


def real_and_solution(start):
    puzzle = Naming(len(start)).puzzle()
    if start in ("A" * len(start), "B" * len(start)):
        return textbook.hanoi(len(start), start[0], "C", "B" if start[0] == "A" else "A"), puzzle.solution(start)
    return textbook.gather(len(start), "C", dict(enumerate(start, 1))), puzzle.solution(start)


STARTS = ["A", "A" * 7, *map("".join, product("ABC", repeat=4))][:-1]


@pytest.mark.parametrize("start", STARTS)
def test_the_stack_equals_the_real_one_at_every_move(start):
    real, solution = real_and_solution(start)
    for done, _ in enumerate(real, 1):
        stack, generator = [], real
        while generator:
            stack.append(described(generator.gi_frame))
            generator = generator.gi_yieldfrom
        assert shown(after_moves(solution, done)) == stack
    assert done == solution.length


@pytest.mark.parametrize("start", ["AAA", "BCA", "ABCC"])
def test_step_into_stops_where_a_debugger_would(start):
    real, solution = real_and_solution(start)
    stops = []

    def trace(frame, event, _):
        if frame.f_code.co_name in ("hanoi", "gather"):
            if event == "line" and ("yield" in described(frame)[1] or frame.f_locals["n"] == 0):
                stops.append(described(frame))
            return trace
        return None

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        list(real)
    finally:
        sys.settrace(previous)
    spot, stepped = after_moves(solution, 0), []
    while spot.path:
        stepped.append(shown(spot)[-1])
        spot = spot.into()
    assert stepped == stops
    assert spot.done == solution.length


def test_over_runs_a_whole_call_and_out_finishes_this_one():
    first = after_moves(Naming(64).puzzle().solution(), 0)
    assert (first.over().path, first.over().done) == ((1,), 2**63)
    assert first.into().into().out().done == 2**62
    assert (first.out().path, first.out().done) == ((), 2**64 - 1)


def test_a_player_stays_in_the_whole_solution_until_they_leave_it():
    puzzle = Naming(3).puzzle()
    assert shown(way_on(puzzle, "CBA"))[0][0] == "hanoi(3, A, C, B)"
    assert shown(way_on(puzzle, "BCA"))[0][0] == "gather(3, C)"
