"""What a teacher looking over the player's shoulder would notice, and what they would say if asked."""

from collections import Counter
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, span
from hanoi.core.solve.plan import Errand, Plan, plan_of
from hanoi.game.calls import way_on
from hanoi.game.history import Game
from hanoi.game.review import Mistake, Review

_MEMORY = 300  # states
_CIRCLING = 4  # visits to one position, which is six moves to and fro
_SMALLEST_LARGE_RING = 4


class Freed(NamedTuple):
    """The largest ring can move at last, and not a move has been wasted."""

    ring: int
    peg: Peg


class Settled(NamedTuple):
    """A large ring has just got home."""

    ring: int


class Blocked(NamedTuple):
    """A tower stands on the very peg that a larger ring needs."""

    errand: Errand  # what the tower should have done
    is_goal: bool  # whether that peg is where the larger ring must end


class Advice:
    """A hint that the player has asked for. Its errand stays with them for as long as they follow the plan."""

    def __init__(self, game: Game) -> None:
        cursor = way_on(game.puzzle, game.position)
        self._solution, self._first = cursor.solution, cursor.done
        self.plan = plan_of(self._solution, self._first)
        self.astray = moves_astray(game)
        self.errand: Errand | None = self.plan.nearest_errand  # the one that stays as a ghost
        self.is_chosen = False  # by the player
        self.followed = 0  # moves

    @property
    def pending(self) -> bool:
        """Whether its own move is still to be made."""
        return self.followed == 0

    @property
    def errand_shown(self) -> Errand | None:
        """Unasked, a ghost on one peg beside an arrow to another would give two places to drop."""
        contradicts = self.pending and self.errand is not None and self.errand.peg != self.plan.move.dest
        return None if contradicts and not self.is_chosen else self.errand

    def outlives(self, move: Move) -> bool:
        """Take note of a move. Returns whether the errand is still under way."""
        on_plan = move == self._solution.move(self._first + self.followed)
        self.followed += 1
        return on_plan and self.errand is not None and self.followed < self.errand.moves


def plan_for(game: Game) -> Plan:
    return plan_at(game.puzzle, game.position)


def plan_at(puzzle: Puzzle, position: Position) -> Plan:
    cursor = way_on(puzzle, position)
    return plan_of(cursor.solution, cursor.done)


def notice(game: Game) -> Freed | Settled | Blocked | None:
    """About the move just made."""
    move, puzzle = game.state.entry, game.puzzle
    if game.solved or not isinstance(move, Move):
        return None
    plan, review = plan_for(game), _lately(game)
    no_move_wasted = game.moves + puzzle.distance(game.position) == puzzle.best
    if no_move_wasted and plan.move.ring == plan.ring == puzzle.rings:
        return Freed(plan.ring, plan.move.dest)
    if move.ring > plan.ring and move.ring >= _SMALLEST_LARGE_RING:
        return Settled(move.ring)
    mistakes = review.mistakes()
    if not mistakes or mistakes[-1].last != review.last:
        return None
    blocked = blocked_by(review, mistakes[-1])
    worth_saying = blocked and (len(blocked.errand.rings) > 1 or blocked.errand.waiting.ring == puzzle.rings)
    return blocked if worth_saying else None


def blocked_by(review: Review, mistake: Mistake) -> Blocked | None:
    """If a mistake ended with a tower in a larger ring's way."""
    position = review.states[mistake.last].position
    if position == review.puzzle.goal:
        return None
    plan = plan_at(review.puzzle, position)
    for errand in plan.errands:
        if errand.rings == span(1, mistake.tower) and errand.waiting.dest == mistake.peg:
            return Blocked(errand, is_goal=(errand.waiting.ring, mistake.peg) == (plan.ring, plan.home))
    return None


def moves_astray(game: Game) -> int:
    """How many Undos lead to before the latest mistake. None, once its lost ground has been made up."""
    review = _lately(game)
    mistakes = review.mistakes()
    if not mistakes or review.distance(review.last) < review.distance(mistakes[-1].first):
        return 0
    return review.last - mistakes[-1].first


def going_in_circles(game: Game) -> bool:
    """Judged without the solver, so it gives nothing away."""
    visits = Counter(state.position for state in game.attempt.path(_MEMORY))
    return visits[game.position] >= _CIRCLING


def _lately(game: Game) -> Review:
    return Review(game.puzzle, game.attempt.path(_MEMORY))
