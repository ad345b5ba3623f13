"""Storing a list's moves, and dividing them into runs: a run is one solution.

Whether moves are legal may decide where a run begins. It never decides what a move is.
"""

import pickle
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain, islice, takewhile
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from hanoi.core.errors import IllegalMove
from hanoi.core.rules import MOST_RINGS, PEGS, Peg, Position, Rules, is_tower
from hanoi.homework.source import BLOCK, Unreadable

ReadMove = tuple[int | None, Peg, Peg]  # The ring is None where the list does not name it.
_BATCH, _LOOKED_AHEAD = 1000, 40  # moves


class MoveStore:
    """A list's moves and their line numbers, kept in a temporary file so that a long list needs little memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._batches: list[tuple[range, int]] = []  # which moves each holds, and where it is in the file
        self._moves: list[ReadMove] = []  # not yet written
        self._lines: list[int] = []
        self.length = 0

    def add(self, moves: list[ReadMove], lines: list[int]) -> None:
        self._moves += moves
        self._lines += lines
        self.length += len(moves)
        if len(self._moves) >= _BATCH:
            self._write()

    def moves(self, part: range) -> Iterator[ReadMove]:
        """Return the moves whose numbers, counting from 0, are in the range."""
        return chain.from_iterable(self._load(offset)[wanted] for offset, wanted in self._overlaps(part))

    def line(self, number: int) -> int:
        """Return the line of the move with this number, counting from 0."""
        offset, wanted = next(self._overlaps(range(number, number + 1)))
        self._load(offset)  # The lines follow the moves.
        lines: list[int] = pickle.load(self._file)
        return lines[wanted][0]

    def _write(self) -> None:
        try:
            self._batches.append((range(self.length - len(self._moves), self.length), self._file.seek(0, 2)))
            pickle.dump(self._moves, self._file)
            pickle.dump(self._lines, self._file)
            self._file.flush()  # A full disk must show here, and not at some later read.
        except OSError as error:
            fix = "Free some space there, or set TMPDIR to another folder."
            raise Unreadable(f"The temporary folder cannot hold this long list: {error.strerror}. {fix}") from None
        self._moves, self._lines = [], []

    def _overlaps(self, part: range) -> Iterator[tuple[int, slice]]:
        """Yield the file offset of each batch that holds some of these moves, and the slice of it that they fill."""
        if self._moves:
            self._write()
        first = bisect_right(self._batches, part.start, key=lambda batch: batch[0].stop)
        for held, offset in takewhile(lambda batch: batch[0].start < part.stop, self._batches[first:]):
            yield offset, slice(max(0, part.start - held.start), part.stop - held.start)

    def _load(self, offset: int) -> list[ReadMove]:
        self._file.seek(offset)
        moves: list[ReadMove] = pickle.load(self._file)
        return moves


@contextmanager
def temporary_store() -> Iterator[MoveStore]:
    file = SpooledTemporaryFile(BLOCK)  # noqa: SIM115
    try:
        yield MoveStore(file)
    finally:
        with suppress(OSError):  # Closing tries once more to write what did not fit.
            file.close()


@dataclass
class ListedRun:
    """One solution in a list, held as ranges of the stored moves."""

    store: MoveStore
    parts: list[range] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    def __iter__(self) -> Iterator[ReadMove]:
        return chain.from_iterable(map(self.store.moves, self.parts))

    def line(self, number: int) -> int:
        """Return the line of the move with this number, counting from 0."""
        return self.store.line(next(islice(chain.from_iterable(self.parts), number, None)))

    def surrounds(self, moves_before: int) -> bool:
        """Return whether a line that comes after so many of the list's moves lies inside this run."""
        return bool(self.parts) and self.parts[0].start < moves_before < self.parts[-1].stop


class Trial(NamedTuple):
    """How far some moves got when they were tried out."""

    legal: int  # how many moves came before the first illegal one
    position: Position

    @property
    def is_whole(self) -> bool:
        """Whether the rings that have moved stand as one tower."""
        return is_tower(self.position.rstrip(self.position[-1:]))


def try_moves(moves: Iterable[ReadMove], start: Position | None = None) -> Trial:
    """Try out moves before the puzzle is known, and return how far they get.

    With no start, the tallest tower stands on the first move's peg.
    """
    after = Rules("classic", len(PEGS)).after
    position, legal = start or "", 0
    for ring, source, dest in moves:
        position = position or source * MOST_RINGS
        try:
            position = after(position, ring, source, dest)
        except IllegalMove:
            break
        legal += 1
    return Trial(legal, position)


def is_perfect_length(moves: int) -> bool:
    """Return whether some tower's shortest solution has this many moves."""
    return (moves + 1).bit_count() == 1  # 2^n - 1


def runs_of(store: MoveStore, stretches: list[range], start: Position | None) -> list[ListedRun]:
    """Return the runs that the stretches of moves make up.

    A gap between two stretches begins a new run if more of the next moves are legal from the start than from the
    position reached.
    """
    runs = [ListedRun(store, stretches[:1])]
    position, is_legal = start, True
    for at in range(1, len(stretches)):
        so_far = try_moves(store.moves(stretches[at - 1]), position)
        position, is_legal = so_far.position, is_legal and so_far.legal == len(stretches[at - 1])
        ahead = list(islice(ListedRun(store, stretches[at : at + _LOOKED_AHEAD]), _LOOKED_AHEAD))
        going_on = try_moves(ahead, position).legal if is_legal else 0
        afresh = try_moves(ahead, start).legal
        is_finished = is_legal and so_far.is_whole
        # Any one move is legal in some fresh tower. So after an unfinished run it takes three.
        # Nor can an empty line make a run of one last move.
        is_stray = len(ahead) == 1 and len(runs) == 1
        if afresh > going_on and not is_stray and (is_finished or afresh >= 3):
            runs.append(ListedRun(store))
            position, is_legal = start, True
        runs[-1].parts.append(stretches[at])
    return runs


def towers_in(run: ListedRun) -> list[ListedRun]:
    """Return the run cut into whole solutions that were printed with no gap between, or [] if it is not such."""
    if len(run.parts) > 1:
        return []
    rest = run.parts[0]
    pieces: list[ListedRun] = []
    while rest and len(pieces) < MOST_RINGS:
        legal = try_moves(run.store.moves(rest)).legal
        length = 2 ** ((legal + 1).bit_length() - 1) - 1  # the longest perfect solution that fits
        pieces.append(ListedRun(run.store, [rest[:length]]))
        rest = rest[length:]
    single_moves = [piece for piece in pieces if len(piece) < 3]
    # One move beside one tower is likelier a move printed twice.
    return pieces if not rest and len(single_moves) <= 1 and len(pieces) - len(single_moves) > 1 else []
