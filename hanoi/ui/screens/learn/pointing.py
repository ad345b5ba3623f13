"""What the lesson points out on the board."""

from hanoi.core.rules import span
from hanoi.game.coach import plan_for
from hanoi.game.lesson import Exercise, Kind
from hanoi.ui.board.marks import Ghost, Marks, ghost_of
from hanoi.ui.screens.learn.bench import Bench
from hanoi.ui.screens.shared.moving import blocked_marks


def marks_for(bench: Bench) -> Marks:
    exercise, kind = bench.exercise, bench.exercise.page.kind
    if bench.playing_out:
        return Marks((bench.playing_out.ghost,))
    if exercise.game.solved:
        return Marks(glow=kind is Kind.ALONE and bench.at_rest)
    if kind in (Kind.CARRY, Kind.PROGRAM):
        return _piece_to_carry(bench)
    if bench.drag.holding:
        return Marks(bench.drag.ghosts)
    if kind is Kind.ASK:
        return _question(bench) if exercise.question else _ring_in_the_line(exercise)
    marks = blocked_marks(bench.position, bench.blocked) if bench.blocked else Marks()
    return marks._replace(arrows=((plan_for(exercise.game).move, "accent"),)) if bench.hinted else marks


def _piece_to_carry(bench: Bench) -> Marks:
    exercise, board = bench.exercise, bench.board
    piece, peg = exercise.next_gesture
    outlined = board.pose.held or (exercise.small_tower if board.in_flight else piece)
    wanted = () if board.in_flight else (ghost_of(bench.position, piece, peg),)
    return Marks(bench.drag.ghosts or wanted, ((outlined, "accent"),) if len(exercise.small_tower) > 1 else ())


def _question(bench: Bench) -> Marks:
    """The ring that waits has its place kept. A wrong answer is shown standing in it."""
    question, position = bench.exercise.question, bench.position
    assert question is not None
    ring, _, needed = question.waiting
    ghost = ghost_of(position, span(ring, ring), needed)._replace(kept_for_it=True)
    if bench.exercise.wrong_answer:
        ghost = Ghost(question.rings, needed, ghost.beneath, "bad")
    together = len(set(position[: len(question.rings)])) == 1 and not bench.board.in_flight
    return Marks((ghost,), ((question.rings, "accent"),) if together else (), in_play=span(1, ring))


def _ring_in_the_line(exercise: Exercise) -> Marks:
    """Between questions, the ghost is of whatever the words name."""
    plan, answered = plan_for(exercise.game), exercise.answered
    waiting = next((errand.waiting for errand in plan.errands if errand not in answered), None)
    ring, _, dest = waiting or plan.move
    return Marks((ghost_of(exercise.game.position, span(ring, ring), dest)._replace(kept_for_it=waiting is not None),))
