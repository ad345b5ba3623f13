"""Moves as text, in each format, in constant memory. The text of small calls is remembered, so most is only copied."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from hanoi.core.rules import PEGS, Move
from hanoi.core.solution import Call, Solution, moves_of, size, walk

_BLOCK = 4096  # moves in a remembered call
_index = PEGS.index


class Format(NamedTuple):
    line: Callable[[Move], str]
    head: str = ""
    between: str = ""
    tail: str = ""
    numbered: bool = False


FORMATS = {
    "rings": Format(lambda move: f"{move}\n"),
    "stacks": Format(lambda move: f"Move from {_index(move.source) + 1} to {_index(move.dest) + 1}\n"),
    "arrows": Format(lambda move: f"{_index(move.source) + 1}--->{_index(move.dest) + 1}\n"),
    "csv": Format(lambda move: f"%d,{move.ring},{move.source},{move.dest}\n", "move,ring,from,to\n", numbered=True),
    "json": Format(lambda move: f"[{move.ring}, {_index(move.source)}, {_index(move.dest)}]", "[", ", ", "]\n"),
}

Block = tuple[int, bytes]  # how many moves, and their text


def list_solution(solution: Solution, form: Format, skip: int, stop: int) -> Iterator[Block]:
    line = cache(form.line)

    @lru_cache(maxsize=64)
    def call_text(call: Call) -> bytes:
        return form.between.join(map(line, moves_of(call))).encode()

    parts = walk(solution.root, skip, stop, _BLOCK)
    blocks = ((size(part), call_text(part) if isinstance(part, Call) else line(part).encode()) for part in parts)
    return _framed(blocks, form, skip)


def list_moves(moves: Iterable[tuple[int, str, str]], form: Format, skip: int) -> Iterator[Block]:
    """The same text from any source of moves. `skip` is only where the numbering begins."""
    lines = map(cache(lambda move: form.line(Move(*move))), moves)
    batches = iter(lambda: list(islice(lines, _BLOCK)), [])
    return _framed(((len(batch), form.between.join(batch).encode()) for batch in batches), form, skip)


def _framed(blocks: Iterator[Block], form: Format, done: int) -> Iterator[Block]:
    yield 0, form.head.encode()
    between = b""
    for moves, text in blocks:
        yield moves, between + (text % tuple(range(done + 1, done + moves + 1)) if form.numbered else text)
        done, between = done + moves, form.between.encode()
    yield 0, form.tail.encode()
