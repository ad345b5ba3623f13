"""What is said to someone who is watching the solver, under the board and in the Explain panel."""

from hanoi.core.rules import Move, Peg, is_tower, third
from hanoi.core.solve.plan import plan_of
from hanoi.core.solve.tree import Call, size
from hanoi.game.calls import CallCursor
from hanoi.game.outline import Role, is_one_piece, rings_of, role_of
from hanoi.language import about_rings, decimal, short, tr, trn
from hanoi.text import plans
from hanoi.text.line import Line, said, stressed
from hanoi.text.numbers import duration


def tabs() -> dict[str, str]:
    return {"plan": tr("Plan"), "code": tr("Code"), "tree": tr("Tree"), "counter": tr("Counter"), "map": tr("Map")}


def progress(done: int, length: int, seconds_left: float | None = None) -> tuple[str, str]:
    """Return the heading's count and the words after it, which give the time left only when that is long."""
    if seconds_left and seconds_left > 120:
        return short(done), tr("of {moves} · {time} left", moves=short(length), time=duration(seconds_left))
    return short(done), tr("of {moves}", moves=short(length))


def speed(moves_a_second: float) -> str:
    if moves_a_second < 1:
        return tr("{fraction} of a move a second", fraction=decimal(f"{moves_a_second:.2g}"))
    return trn("{n} move a second", "{n} moves a second", round(moves_a_second))


def narration(cursor: CallCursor) -> Line:
    """Return a line that says which part of the solution is under way, and why."""
    solution, part = cursor.solution, cursor.part
    if part is None:
        solved = trn("Solved in {n} move.", "Solved in {n} moves.", solution.length)
        return stressed(
            solved, tr("That is the fewest possible.") if solution.proven else tr("That is the best known.")
        )
    if solution.method == "search":
        return plans.heading_for(plan_of(solution, cursor.done))
    if isinstance(part, Move):
        return stressed(tr("Ring {ring} is free.", ring=part.ring), tr("It goes across to {peg}.", peg=part.dest))
    call, place, rings = cursor.calls[-1], cursor.path[-1], rings_of(part)
    role, peg = role_of(call, place), part.goal[-1]
    if role is Role.ASIDE:
        following = call.parts[place + 1]
        needed = following.dest if isinstance(following, Move) else following.goal[-1]
        need = tr("Ring {ring} needs {peg}.", ring=rings_of(following)[-1], peg=needed)
        if _is_a_top_tower(part):
            return stressed(
                need,
                trn(
                    "So the tower of {n} goes aside to {peg}.",
                    "So the tower of {n} goes aside to {peg}.",
                    part.last,
                    peg=peg,
                ),
            )
        return stressed(
            need,
            about_rings(
                "So ring {first} goes aside to {peg}.", "So rings {first}–{last} gather on {peg}.", rings, peg=peg
            ),
        )
    turn = about_rings("Now it is the turn of ring {first}.", "Now it is the turn of rings {first}–{last}.", rings)
    if role is Role.ACROSS:
        return stressed(tr("The small rings are parked."), turn)
    if role is Role.ON_TOP and _is_a_top_tower(part):
        turn = trn("So the tower of {n} comes back on top.", "So the tower of {n} comes back on top.", part.last)
    return stressed(tr("Ring {ring} is on {peg}.", ring=call.last, peg=call.goal[-1]), turn)


def outline_row(part: Call | Move, role: Role) -> str:
    if isinstance(part, Move):
        return tr("Ring {first} to {peg}", first=part.ring, peg=part.dest)
    rings, peg = rings_of(part), part.goal[-1]
    if not is_tower(part.goal):
        return tr("Rings {first}–{last} to their places", first=part.first, last=part.last)
    if role is Role.ON_TOP:
        if _is_a_top_tower(part):
            return trn("Tower of {n} on top", "Tower of {n} on top", part.last)
        return about_rings("Ring {first} on top", "Rings {first}–{last} on top", rings)
    if role is Role.ASIDE:
        if _is_a_top_tower(part):
            return trn("Tower of {n} aside to {peg}", "Tower of {n} aside to {peg}", part.last, peg=peg)
        return about_rings("Ring {first} aside to {peg}", "Rings {first}–{last} aside to {peg}", rings, peg=peg)
    if _is_a_top_tower(part):
        return trn("Tower of {n} to {peg}", "Tower of {n} to {peg}", part.last, peg=peg)
    return about_rings("Ring {first} to {peg}", "Rings {first}–{last} to {peg}", rings, peg=peg)


def outer_calls(calls: int) -> str:
    return trn("inside {n} larger call", "inside {n} larger calls", calls)


def written_call(call: Call, gathering: bool) -> str:
    """Return a call as the beginner's program would write it."""
    rings, source, dest = len(call.start), call.start[-1], call.goal[-1]
    return f"gather({rings}, {dest})" if gathering else f"hanoi({rings}, {source}, {dest}, {third(source, dest)})"


def doing(call: Call, place: int, begun: bool) -> str:
    """Return what a call is doing about its own largest ring, at the part with index `place`.

    `begun` says whether that part is under way, or only comes next.
    """
    if place >= len(call.parts):
        return tr("has returned")
    part, ring = call.parts[place], len(call.start)
    if isinstance(part, Move):
        if begun:
            return tr("is moving {source} -> {dest}", source=part.source, dest=part.dest)
        return tr("will move {source} -> {dest}", source=part.source, dest=part.dest)
    if len(call.parts) == 1:
        return tr("leaves ring {ring} on {peg}", ring=ring, peg=call.goal[-1])
    if role_of(call, place) is Role.ASIDE:
        return tr("is freeing ring {ring}", ring=ring) if begun else tr("will free ring {ring}", ring=ring)
    return tr("is covering ring {ring}", ring=ring) if begun else tr("will cover ring {ring}", ring=ring)


def loop_notes(number: int, move: Move) -> tuple[str, ...]:
    """Return what each working line of the iterative program is for, in order, in the pass that makes this move."""
    blanks = {"number": short(number), "ring": move.ring, "source": move.source, "dest": move.dest}
    return (
        tr("Count on to move {number}.", **blanks),
        tr("Its number says which ring moves. Try ring 1 first."),
        tr("If rest is even, a larger ring moves."),
        tr("Halve rest, and try the next ring."),
        tr("It is ring {ring}. Which way round does it go?", **blanks),
        tr("Every second ring goes round backwards."),
        tr("Ring {ring} is one of those.", **blanks),
        tr("Its earlier moves say how far round it has got."),
        tr("So it is on {source}.", **blanks),
        tr("The next peg on its route is {dest}.", **blanks),
        tr("Move {number}: ring {ring} goes from {source} to {dest}.", **blanks),
    )


def about_the_loop(note: str) -> Line:
    return said(note)


def loop_ended() -> str:
    return tr("The loop has ended.")


def sum_of(call: Call) -> str:
    """Return a call's count of moves, written as the sum of its parts' counts."""
    n, sizes = len(call.start), [size(part) for part in call.parts]
    smaller = 2 ** (n - 1) - 1
    if sizes == [smaller, 1, smaller]:
        working = f"2·{smaller} + 1 = " if n < 14 else ""
        return f"T({n}) = 2·T({n - 1}) + 1 = {working}{short(call.size)}"
    terms = " + ".join(map(short, sizes))
    if len(sizes) > 1 and len(terms) < 20:
        return trn("{sum} = {n} move", "{sum} = {n} moves", call.size, sum=terms)
    return trn("{n} move", "{n} moves", call.size)


def meaning_of_t() -> str:
    return tr("T(n) is the number of moves for a tower of n rings")


def tree_node(call: Call, role: Role) -> tuple[str, ...]:
    """Return three labels for a call in the tree, each shorter than the last, to choose from by the room."""
    moves = short(call.size)
    return f"{outline_row(call, role)}:  {moves}", f"→ {call.goal[-1]}:  {moves}", moves


def binary_reason(move: tuple[int, Peg, Peg], circuit: tuple[Peg, ...]) -> Line:
    (ring, source, dest), way_round = move, " → ".join((*circuit, circuit[0]))
    return (
        (tr("The lowest 1 is bit {ring}, so ring {ring} moves.", ring=ring), "plain"),
        (tr("It always goes round {circuit}.", circuit=way_round), "quiet"),
        (tr("This time it goes from {source} to {dest}.", source=source, dest=dest), "accent"),
    )


def map_corner(rings: range | None, peg: Peg) -> str:
    if rings is None:
        return tr("all on {peg}", peg=peg)
    return tr("rings {first}–{last} on {peg}", first=rings[0], last=rings[-1], peg=peg)


def _is_a_top_tower(call: Call) -> bool:
    """Return whether a call's rings are the smallest few, and travel together."""
    return call.first == 1 and call.last > 1 and is_one_piece(call)
