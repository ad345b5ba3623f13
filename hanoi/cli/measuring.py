"""Measuring the time, memory and calls that each method needs to list a tower's moves."""

import math
import statistics
import sys
import time
import traceback
import tracemalloc
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from types import FrameType
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.core.solve import recursion, textbook
from hanoi.core.spec import PuzzleSpec
from hanoi.text.listing import FORMATS, Block, list_moves, list_solution

_SLOW = 0.03  # seconds; watching a method's memory and calls takes up to 25 times as long
_REPEATING = 0.7  # seconds spent on timing each method again
_MOST_RINGS = 30
_FITTED = 3  # The growth is fitted to so many of the largest towers, where fixed costs matter least.
_RINGS = FORMATS["rings"]
_PIPE = memoryview(bytearray(1 << 20))


def _tuned(rings: int) -> Iterator[Block]:
    recursion.call_for.cache_clear()  # Each measurement pays for its own plan.
    solution = PuzzleSpec(rings).puzzle().solution()
    return list_solution(solution, _RINGS, 0, solution.length)


class Method(NamedTuple):
    """One way of listing a tower's moves."""

    name: str
    solver: Callable[[int, str, str, str], Iterator[tuple[int, str, str]]] | None  # None for the tuned path
    recursive_function: str | None  # the one whose calls are counted
    summary: str
    time: str  # in big-O
    space: str
    steps: Callable[[int], int]  # the exact count for so many rings
    step: str  # what is counted as one
    also_called: str = ""  # in a chart

    def moves(self, rings: int) -> Iterator[object]:
        return self.solver(rings, "A", "C", "B") if self.solver else _tuned(rings)

    def listing(self, rings: int) -> Iterator[Block]:
        return list_moves(self.solver(rings, "A", "C", "B"), _RINGS, 0) if self.solver else _tuned(rings)


METHODS = (
    Method(
        "recursive",
        textbook.hanoi,
        textbook.hanoi.__name__,
        "the recursive program in Code",
        time="O(2^n)",
        space="O(n)",
        steps=lambda n: 2**n - 1,
        step="a call",
    ),
    Method(
        "iterative",
        textbook.halving,
        None,
        "the loop in Code, which works each move out from its number. It is not the classroom's",
        time="O(2^n)",
        space="O(1)",
        steps=lambda n: (2**n - 1) + (2**n - 1 - n),  # the moves, and the halvings
        step="a pass of a loop",
    ),
    Method(
        "scanning",
        textbook.scanning,
        None,
        "the classroom's iterative program, which searches all the move numbers for every move",
        time="O(4^n)",
        space="O(1)",
        steps=lambda n: (2**n - 1) * (1 + n + 2**n - 1),  # for each move: itself, every ring, and every move number
        step="a pass of a loop",
        also_called="the classroom's iterative",
    ),
    Method(
        "tuned",
        None,
        recursion.call_for.__name__,
        "recursion that remembers the text of small towers, as `hanoi solve` does",
        time="O(2^n)",
        space="O(n^2)",  # It keeps a few calls for each size of tower, and each holds two positions.
        steps=lambda n: 2**n - 1,
        step="a line copied",
    ),
)
STUDENTS_METHODS = tuple(method for method in METHODS if method.solver)


class Measurement(NamedTuple):
    """What one method cost for one size of tower."""

    rings: int
    seconds: float
    peak_bytes: int
    calls: int | None  # None for a method that does not recurse
    depth: int | None
    checksum: int

    @property
    def moves(self) -> int:
        return (1 << self.rings) - 1


def measure(method: Method, report: Report) -> list[Measurement]:
    """Return measurements of the method with ever more rings, until it gets slow."""
    times: dict[int, float] = {}
    for rings in range(2, _MOST_RINGS + 1):
        times[rings] = _seconds_to_list(method, rings)
        if len(times) >= _FITTED and times[rings] > _SLOW:
            break
    # The best of several rounds, spread out in time, so that one busy moment does not bend the curve.
    began = time.perf_counter()
    while (spent := time.perf_counter() - began) < _REPEATING:
        report(spent / _REPEATING / 2)
        _seconds_to_list(method, 2)  # The first listing after a long one finds the caches cold.
        times = {rings: min(seconds, _seconds_to_list(method, rings)) for rings, seconds in times.items()}
    measurements = []
    for rings, seconds in times.items():
        report(0.5 + seconds / max(times.values()) / 2)
        checksum = 0
        for _, text in method.listing(rings):
            checksum = zlib.crc32(text, checksum)
        calls, depth = _calls_and_depth(method, rings) if method.recursive_function else (None, None)
        measurements.append(Measurement(rings, seconds, _peak_bytes(method, rings), calls, depth, checksum))
    return measurements


def growth(measurements: list[Measurement]) -> float:
    """Return how many times longer each further ring takes, by a least-squares fit to the logarithms of the times."""
    last = measurements[-_FITTED:]
    return math.exp(statistics.linear_regression([r.rings for r in last], [math.log(r.seconds) for r in last]).slope)


def _seconds_to_list(method: Method, rings: int) -> float:
    began = time.perf_counter()
    for _, text in method.listing(rings):
        _PIPE[: len(text)] = text  # Copy every byte once, as writing it would.
    return time.perf_counter() - began


def _peak_bytes(method: Method, rings: int) -> int:
    """Return the most memory that making the moves takes. They are not listed: the buffer would hide the difference."""
    tracemalloc.start()
    deque(method.moves(rings), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _calls_and_depth(method: Method, rings: int) -> tuple[int, int]:
    """Return how many recursive calls the method makes, and how deep they go.

    A generator reports a call each time it resumes. So each frame is marked when first seen, by clearing its
    `f_trace_lines`, and counted only then.
    """
    calls = deepest = 0

    def watch(frame: FrameType, event: str, value: object) -> None:
        nonlocal calls, deepest
        if frame.f_trace_lines and frame.f_code.co_name == method.recursive_function:
            frame.f_trace_lines = False
            calls += 1
            depth = sum(1 for caller, _ in traceback.walk_stack(frame) if caller.f_code is frame.f_code)
            deepest = max(deepest, depth)

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        _seconds_to_list(method, rings)
    finally:
        sys.settrace(previous)
    return calls, deepest
