"""The best move, and the recursion's reason for it."""

from typing import NamedTuple

from hanoi.core.rules import Move, is_tower
from hanoi.core.solution import Call, Solution
from hanoi.core.words import counted, ring_span


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(solution: Solution, done: int = 0) -> Hint:
    """For a solution with at least one move left."""
    return Hint(solution.move(done), reason(solution, done))


def reason(solution: Solution, index: int) -> str:
    """Why a move is made: for the sake of the nearest larger ring that is waiting on it."""
    if solution.method == "search":
        left = solution.length - index - 1
        outcome = f"leaves {counted(left, 'move')}" if left else "wins"
        return f"A search of every position finds no better move: this one {outcome}."
    path = solution.path_to(index)
    calls = solution.calls_on(path)
    for call, place in reversed(list(zip(calls, path, strict=True))[:-1]):
        # With more pegs, what follows may be the parked small rings, which no larger ring makes way for.
        if any(isinstance(part, Move) or part.first > call.first for part in call.parts[place + 1 : place + 2]):
            return _waiting(call, place, solution.move(index))
    own, move = calls[-1], solution.move(index)
    if move.dest != own.goal[move.ring - own.first]:
        return f"Ring {move.ring} must reach {own.goal[-1]}, and goes by way of {move.dest}."
    if index + 1 == solution.length:
        return f"Only ring {move.ring} is out of place, and its way to {move.dest} is clear."
    return f"Ring {move.ring} is the largest out of place, and its way to {move.dest} is clear."


def _waiting(call: Call, place: int, move: Move) -> str:
    clearing, following = call.parts[place : place + 2]
    assert isinstance(clearing, Call) and is_tower(clearing.goal)
    if isinstance(following, Call):
        larger = f"{ring_span(following.first, following.last).capitalize()} must reach {following.goal[-1]}"
    elif following.dest != call.goal[-1]:
        larger = f"Ring {following.ring} must step to {following.dest} on its way to {call.goal[-1]}"
    else:
        larger = f"Ring {following.ring} must reach {following.dest}"
    aside = clearing.goal[-1]
    if clearing.first < clearing.last:
        return f"{larger}, so {ring_span(clearing.first, clearing.last)} first gather on {aside}."
    detour = "" if move.dest == aside else f", by way of {move.dest}"
    return f"{larger}, so ring {move.ring} first goes to {aside}{detour}."
