"""A list's moves, and where one solution ends and the next begins. Legality may show that, and nothing else."""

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


class Tape:
    """The moves and their lines, in a temporary file: the text is read once, and memory stays flat."""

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
        return chain.from_iterable(self._load(offset)[wanted] for offset, wanted in self._overlaps(part))

    def line(self, number: int) -> int:
        """The line of the move with this number, counting from 0."""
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
def temporary_tape() -> Iterator[Tape]:
    file = SpooledTemporaryFile(BLOCK)  # noqa: SIM115
    try:
        yield Tape(file)
    finally:
        with suppress(OSError):  # Closing tries once more to write what did not fit.
            file.close()


@dataclass
class ListedRun:
    """One solution in a list: stretches of the tape."""

    tape: Tape
    parts: list[range] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    def __iter__(self) -> Iterator[ReadMove]:
        return chain.from_iterable(map(self.tape.moves, self.parts))

    def line(self, number: int) -> int:
        """The line of the move with this number, counting from 0."""
        return self.tape.line(next(islice(chain.from_iterable(self.parts), number, None)))

    def surrounds(self, moves_before: int) -> bool:
        return bool(self.parts) and self.parts[0].start < moves_before < self.parts[-1].stop


class Tried(NamedTuple):
    legal: int  # moves, before the first that is not
    position: Position

    @property
    def is_whole(self) -> bool:
        """Whether the rings that have moved stand as one tower."""
        return is_tower(self.position.rstrip(self.position[-1:]))


def tried(moves: Iterable[ReadMove], start: Position | None = None) -> Tried:
    """Moves made before the puzzle is known. With no start, a tall tower stands on the first move's peg."""
    after = Rules("classic", len(PEGS)).after
    position, legal = start or "", 0
    for ring, source, dest in moves:
        position = position or source * MOST_RINGS
        try:
            position = after(position, ring, source, dest)
        except IllegalMove:
            break
        legal += 1
    return Tried(legal, position)


def is_perfect_length(moves: int) -> bool:
    return (moves + 1).bit_count() == 1  # 2^n - 1


def runs_of(tape: Tape, stretches: list[range], start: Position | None) -> list[ListedRun]:
    """The stretches have gaps between them. A gap begins a run if more of the next moves are legal that way."""
    runs = [ListedRun(tape, stretches[:1])]
    position, is_legal = start, True
    for at in range(1, len(stretches)):
        so_far = tried(tape.moves(stretches[at - 1]), position)
        position, is_legal = so_far.position, is_legal and so_far.legal == len(stretches[at - 1])
        ahead = list(islice(ListedRun(tape, stretches[at : at + _LOOKED_AHEAD]), _LOOKED_AHEAD))
        going_on = tried(ahead, position).legal if is_legal else 0
        afresh = tried(ahead, start).legal
        is_finished = is_legal and so_far.is_whole
        # Any one move is legal in some fresh tower. So after an unfinished run it takes three.
        # Nor can an empty line make a run of one last move.
        is_stray = len(ahead) == 1 and len(runs) == 1
        if afresh > going_on and not is_stray and (is_finished or afresh >= 3):
            runs.append(ListedRun(tape))
            position, is_legal = start, True
        runs[-1].parts.append(stretches[at])
    return runs


def towers_in(run: ListedRun) -> list[ListedRun]:
    """The run cut where each whole tower ends, as if it were several with no gap between. Empty if it cannot be."""
    if len(run.parts) > 1:
        return []
    rest = run.parts[0]
    pieces: list[ListedRun] = []
    while rest and len(pieces) < MOST_RINGS:
        legal = tried(run.tape.moves(rest)).legal
        length = 2 ** ((legal + 1).bit_length() - 1) - 1  # the longest perfect solution that fits
        pieces.append(ListedRun(run.tape, [rest[:length]]))
        rest = rest[length:]
    single_moves = [piece for piece in pieces if len(piece) < 3]
    # One move beside one tower is likelier a move printed twice.
    return pieces if not rest and len(single_moves) <= 1 and len(pieces) - len(single_moves) > 1 else []
