"""Turning a judged move list into a game that the review can show."""

from collections.abc import Iterator

from hanoi.core.errors import Report
from hanoi.core.rules import Move
from hanoi.game.history import Game, SolverMoves
from hanoi.game.review import Review
from hanoi.homework.judge import Judgement

# To save memory, only a list's first and last moves are sure to get a state each. Between them, a stretch that
# matches the solver's is kept as one `SolverMoves`.
_FIRST_ONE_BY_ONE = 20_000
_LAST_ONE_BY_ONE = 100
_MOST_STATES = 200_000


def review_of_list(judgement: Judgement, report: Report) -> Review:
    """Return a review of the judged run, up to its first illegal move."""
    puzzle, game = judgement.puzzle, Game(judgement.puzzle)
    puzzle.prepare(report)
    solver: Iterator[Move] | None = None
    position, matched = puzzle.start, 0
    for number, (_, source, dest) in zip(range(judgement.moves), judgement.run, strict=False):
        if _FIRST_ONE_BY_ONE <= number < judgement.moves - _LAST_ONE_BY_ONE:
            solver = solver or puzzle.solution(position).moves()
            if next(solver, (0,))[1:] == (source, dest):
                position, matched = puzzle.rules.after(position, None, source, dest), matched + 1
                continue
        game.add_solver_moves(SolverMoves(matched, position))
        game.play(source, dest)
        solver, position, matched = None, game.position, 0
        if game.attempt.cursor >= _MOST_STATES:
            return Review(puzzle, game.attempt.path())
    return Review(puzzle, game.attempt.path(), judgement.fault)
