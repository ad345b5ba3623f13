"""Decides what a hint should say, and what a teacher looking over the player's shoulder would remark on."""

from collections import Counter
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, span
from hanoi.core.solve.plan import Errand, Plan, plan_of
from hanoi.game.calls import cursor_at
from hanoi.game.history import Game
from hanoi.game.review import Mistake, Review

_RECENT_STATES = 300  # how many states the coach looks back over
_VISITS_WHEN_CIRCLING = 4  # Four visits to one position take six moves to and fro.
_SMALLEST_LARGE_RING = 4


class Freed(NamedTuple):
    """The news that the largest ring can move at last, and that no move has been wasted."""

    ring: int
    peg: Peg


class Settled(NamedTuple):
    """The news that a large ring has just reached its goal."""

    ring: int


class Blocked(NamedTuple):
    """The news that a tower stands on the very peg that a larger ring needs."""

    errand: Errand  # what the tower should have done
    is_goal: bool  # whether that peg is where the larger ring must end


class Advice:
    """A hint that the player has asked for. Its errand stays with them for as long as they follow the plan."""

    def __init__(self, game: Game) -> None:
        cursor = cursor_at(game.puzzle, game.position)
        self._solution, self._first = cursor.solution, cursor.done
        self.plan = plan_of(self._solution, self._first)
        self.astray = moves_astray(game)
        told = self.plan.errands if game.puzzle.rules.pegs == 3 else self.plan.milestones
        self.errand = next((each for each in reversed(told) if each.moves > 1), None)  # shown as a ghost
        self.is_chosen = False  # whether the player picked that errand
        self.followed = 0  # how many moves have been made since the hint

    @property
    def pending(self) -> bool:
        """Whether the hinted move is still to be made."""
        return self.followed == 0

    @property
    def errand_shown(self) -> Errand | None:
        """The errand to draw as a ghost, if any.

        A ghost on one peg and an arrow to another would offer two places to drop the ring. So such a ghost is hidden
        until the hinted move is made, unless the player chose it.
        """
        contradicts = self.pending and self.errand is not None and self.errand.peg != self.plan.move.dest
        return None if contradicts and not self.is_chosen else self.errand

    def follow(self, move: Move) -> bool:
        """Count a move that the player made, and return whether it kept to the plan and left the errand unfinished."""
        on_plan = move == self._solution.move(self._first + self.followed)
        self.followed += 1
        return on_plan and self.errand is not None and self.followed < self.errand.moves


def plan_for(game: Game) -> Plan:
    return plan_at(game.puzzle, game.position)


def plan_at(puzzle: Puzzle, position: Position) -> Plan:
    cursor = cursor_at(puzzle, position)
    return plan_of(cursor.solution, cursor.done)


def notice(game: Game) -> Freed | Settled | Blocked | None:
    """Return what is worth remarking on about the move just made, if anything."""
    move, puzzle = game.state.entry, game.puzzle
    if game.solved or not isinstance(move, Move):
        return None
    plan, review = plan_for(game), _review_of_recent_moves(game)
    no_move_wasted = game.moves + puzzle.distance(game.position) == puzzle.best
    if no_move_wasted and plan.move.ring == plan.ring == puzzle.rings:
        return Freed(plan.ring, plan.move.dest)
    has_settled = move.ring > plan.ring
    if has_settled and move.ring >= _SMALLEST_LARGE_RING:
        return Settled(move.ring)
    mistakes = review.mistakes()
    just_slipped = mistakes and mistakes[-1].last == review.last
    if not just_slipped:
        return None
    blocked = blocked_by(review, mistakes[-1])
    worth_saying = blocked and (len(blocked.errand.rings) > 1 or blocked.errand.waiting.ring == puzzle.rings)
    return blocked if worth_saying else None


def blocked_by(review: Review, mistake: Mistake) -> Blocked | None:
    """Return the details if a mistake ended with a tower in a larger ring's way, or else None."""
    position = review.states[mistake.last].position
    if position == review.puzzle.goal:
        return None
    plan = plan_at(review.puzzle, position)
    for errand in plan.errands:
        if errand.rings == span(1, mistake.tower) and errand.waiting.dest == mistake.peg:
            return Blocked(errand, is_goal=(errand.waiting.ring, mistake.peg) == (plan.ring, plan.home))
    return None


def moves_astray(game: Game) -> int:
    """Return how many Undos lead back to before the latest mistake, or 0 if its lost ground has been made up."""
    review = _review_of_recent_moves(game)
    mistakes = review.mistakes()
    if not mistakes or review.distance(review.last) < review.distance(mistakes[-1].first):
        return 0
    return review.last - mistakes[-1].first


def going_in_circles(game: Game) -> bool:
    """Return whether the player keeps coming back to this position. It uses no solver, so it gives nothing away."""
    visits = Counter(state.position for state in game.attempt.path(_RECENT_STATES))
    return visits[game.position] >= _VISITS_WHEN_CIRCLING


def _review_of_recent_moves(game: Game) -> Review:
    return Review(game.puzzle, game.attempt.path(_RECENT_STATES))
