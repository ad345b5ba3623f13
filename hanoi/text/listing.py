"""Lists moves as text, in any of the formats, using the same memory however many moves there are.

The text of each small call is remembered, so most of a long listing is only copied.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from hanoi.core.rules import PEGS, Move
from hanoi.core.solve.tree import Call, Solution, size, walk

_BLOCK = 8192  # moves in a remembered call
_index = PEGS.index


class Format(NamedTuple):
    """A way to write moves: the text of one, and what goes before, between and after them."""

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
    """Return the text of a solution's moves in blocks, leaving out the first `skip` and ending with move `stop`."""

    @lru_cache(maxsize=200)
    def text(part: Call | Move) -> bytes:
        if isinstance(part, Move):
            return form.line(part).encode()
        return form.between.encode().join(map(text, walk(part, 0, part.size, part.size - 1)))

    return _framed(((size(part), text(part)) for part in walk(solution.root, skip, stop, _BLOCK)), form, skip)


def list_moves(moves: Iterable[tuple[int, str, str]], form: Format, skip: int) -> Iterator[Block]:
    """Return the text of any moves in blocks, as `list_solution` does. `skip` only sets where the numbering begins."""
    lines = map(cache(lambda move: form.line(Move(*move))), moves)
    batches = iter(lambda: list(islice(lines, _BLOCK)), [])
    return _framed(((len(batch), form.between.join(batch).encode()) for batch in batches), form, skip)


def listing_size(solution: Solution, form: Format, skip: int, stop: int, newline: str) -> int:
    """Return how many bytes `list_solution` gives, with this line ending, without listing the moves."""

    def length(text: str) -> int:
        return len(text.replace("\n", newline).replace("%d", ""))

    known: dict[Call | Move, int] = {}  # By hand, since `cache` would double the depth of the recursion.

    def size_of(part: Call | Move) -> int:
        if part not in known:
            known[part] = length(form.line(part)) if isinstance(part, Move) else sum(map(size_of, part.parts))
        return known[part]

    lines = sum(map(size_of, walk(solution.root, skip, stop, stop)))
    # Every move's number has a first digit, those above 9 a second, those above 99 a third.
    digits = sum(stop - max(skip, 10**place - 1) for place in range(len(str(stop)))) if form.numbered else 0
    return length(form.head + form.tail) + lines + digits + length(form.between) * max(0, stop - skip - 1)


def _framed(blocks: Iterator[Block], form: Format, done: int) -> Iterator[Block]:
    """Yield the blocks with the format's head, separators and tail, and with each move's number filled in."""
    yield 0, form.head.encode()
    between = b""
    for moves, text in blocks:
        yield moves, between + (text % tuple(range(done + 1, done + moves + 1)) if form.numbered else text)
        done, between = done + moves, form.between.encode()
    yield 0, form.tail.encode()
