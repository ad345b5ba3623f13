"""A game looked back on. Stop k is the position after k entries; what is said there is about the entry that follows."""

from bisect import bisect_left
from collections.abc import Iterator

from hanoi.core.naming import describe
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move
from hanoi.core.tables import Report
from hanoi.lists.judge import Fault, Judgement
from hanoi.play.game import Game, Run, Step

_ONE_BY_ONE = 20_000  # Past this many moves of a list, stretches that match the solver's are kept as runs.
_MOST_STEPS = 200_000


class Review:
    def __init__(self, puzzle: Puzzle, steps: list[Step], fault: Fault | None = None, note: str = "") -> None:
        self.puzzle, self.steps, self.fault, self.note = puzzle, steps, fault, note
        self.last = len(steps) - 1
        self._distances: dict[int, int] = {}  # only of the stops that were looked at

    def distance(self, stop: int) -> int:
        if stop not in self._distances:
            self._distances[stop] = self.puzzle.distance(self.steps[stop].position)
        return self._distances[stop]

    def lost(self, first: int, last: int) -> int:
        """The moves wasted between two stops. A move that is as short as the hint wastes none."""
        return self.steps[last].moves - self.steps[first].moves + self.distance(last) - self.distance(first)

    def next_slip(self, stop: int) -> int | None:
        """The stop before the next move that lost ground, going round to the first after the last."""
        for first in (min(stop + 1, self.last), 0):
            if self.lost(first, self.last) > 0:
                stops = range(first, self.last + 1)
                return first + bisect_left(stops, True, key=lambda later: self.lost(stops[0], later) > 0) - 1
        return None

    def stretches(self, most: int) -> list[tuple[int, int]]:
        """The stops, cut into at most so many equal stretches."""
        count = min(most, self.last)
        return [(self.last * k // count, self.last * (k + 1) // count) for k in range(count)]

    def moves(self) -> Iterator[tuple[Move, float, int]]:
        """Every move, a run's too, with its time and the distance that it left."""
        for before, step in zip(self.steps, self.steps[1:], strict=False):
            left = self.puzzle.distance(step.position)
            if isinstance(step.entry, Move):
                yield step.entry, step.seconds, left
            else:
                lefts = reversed(range(left, left + step.moves - before.moves))
                for left, move in zip(lefts, self.puzzle.solution(before.position).moves(), strict=False):
                    yield move, step.seconds, left


def review_of_list(judgement: Judgement, report: Report) -> Review:
    """A checked list, up to its first illegal move."""
    puzzle, game = judgement.puzzle, Game(judgement.puzzle)
    puzzle.prepare(report)
    moves = (move for _, lines in judgement.reading.batches() for line in lines for move in line)
    solver: Iterator[Move] | None = None
    position, matched, fault = puzzle.start, 0, judgement.fault
    note = (
        f"Read as {describe(puzzle)}. Guessed from the list: {', '.join(judgement.inferred)}."
        if judgement.inferred
        else ""
    )
    for number, (_, source, dest) in zip(range(judgement.moves), moves, strict=False):
        if _ONE_BY_ONE <= number < judgement.moves - 100:
            solver = solver or puzzle.solution(position).moves()
            if next(solver, (0,))[1:] == (source, dest):
                position, matched = puzzle.rules.after(position, None, source, dest), matched + 1
                continue
        game.run(Run(matched, position))
        game.play(source, dest)
        solver, position, matched = None, game.position, 0
        if game.cursor >= _MOST_STEPS:
            note = f"Only the first {game.moves:,} of its {judgement.moves:,} moves are shown."
            fault = None
            break
    return Review(puzzle, game.path(), fault, note)
