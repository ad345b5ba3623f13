"""What is said to someone who is watching the solver, under the board and in the Explain panel."""

from hanoi.core.errors import counted
from hanoi.core.rules import Move, Peg, is_tower, third
from hanoi.core.solve.plan import plan_of
from hanoi.core.solve.tree import Call, Solution, size
from hanoi.game.calls import CallCursor
from hanoi.game.outline import Role, is_one_piece, rings_of, role_of
from hanoi.text import plans
from hanoi.text.language import tr
from hanoi.text.line import Line, stressed
from hanoi.text.numbers import briefly, duration, named, short

SOLVING = "Solving from here"
THIS_IS_THE_DEMO = "This is the demo. Take over to play on from here."
CLICK_A_LINE = "Click a line to see it done in one go"
NO_RECURSION = "No recursion is known to be shortest here, so these moves come from a search. Plan has its milestones."
NO_PROGRAM = "The beginner's program moves classic towers on three pegs. Plan shows the recursion for this puzzle."
NO_COUNTING = (
    "Counting in binary gives the moves only along the shortest way from tower to tower, on three classic pegs."
)
NO_MAP = "The map is a triangle, with a corner for each of three pegs. More pegs make no flat picture."
NOTHING_TO_PLAN = "Every ring is in its place."
MAP_CAPTION = "Each point is a position, and each line a move."
TRAIL, WAY_ON = "trail", "shortest way on"
TREE_KEY = ("done", "running", "to come")


def progress(done: int, length: int, seconds_left: float | None = None) -> tuple[str, str]:
    """The wait is told only when it is long."""
    if seconds_left and seconds_left > 120:
        return short(done), f"of {short(length)} · {duration(seconds_left)} left"
    return short(done), f"of {short(length)}"


def speed(moves_a_second: float) -> str:
    amount = f"{moves_a_second:.2g}" if moves_a_second < 10 else short(round(moves_a_second))
    return "1 move a second" if amount == "1" else f"{amount} moves a second"


def narration(cursor: CallCursor) -> Line:
    """The part under way, and its reason."""
    solution, part = cursor.solution, cursor.part
    if part is None:
        return _ending(solution)
    if solution.method == "search":
        return plans.heading_for(plan_of(solution, cursor.done))
    if isinstance(part, Move):
        return stressed(f"Ring {part.ring} is free, and", f"goes across to {part.dest}.")
    call, place = cursor.calls[-1], cursor.path[-1]
    role, peg = role_of(call, place), part.goal[-1]
    if role is Role.ASIDE:
        following = call.parts[place + 1]
        needed = following.dest if isinstance(following, Move) else following.goal[-1]
        errand = (
            f"{_piece(part)} goes aside to {peg}."
            if is_one_piece(part)
            else f"{named(rings_of(part))} gather on {peg}."
        )
        return stressed(f"Ring {rings_of(following)[-1]} needs {needed}, so", errand)
    if role is Role.ACROSS:
        return stressed("With the small rings parked,", f"{named(rings_of(part))} go across to {peg}.")
    lead = f"Ring {call.last} is on {call.goal[-1]}, so"
    if role is Role.ON_TOP:
        return stressed(lead, f"{_piece(part)} comes back on top.")
    return stressed(lead, f"it is the turn of {named(rings_of(part))}.")


def outline_row(part: Call | Move, role: Role) -> str:
    if isinstance(part, Move):
        return f"Ring {part.ring} to {part.dest}"
    piece, peg = _piece(part).removeprefix("the ").capitalize(), part.goal[-1]
    if not is_tower(part.goal):
        return f"{named(rings_of(part)).capitalize()} to their places"
    if role is Role.ON_TOP:
        return f"{piece} on top"
    return f"{piece} aside to {peg}" if role is Role.ASIDE else f"{piece} to {peg}"


def outer_calls(calls: int) -> str:
    return f"inside {counted(calls, 'larger call')}"


def written_call(call: Call, gathering: bool) -> str:
    """As the beginner's program would make it."""
    rings, source, dest = len(call.start), call.start[-1], call.goal[-1]
    return f"gather({rings}, {dest})" if gathering else f"hanoi({rings}, {source}, {dest}, {third(source, dest)})"


def doing(call: Call, place: int) -> str:
    if place >= len(call.parts):
        return "has returned"
    part = call.parts[place]
    if isinstance(part, Move):
        return f"prints {part.source} -> {part.dest}"
    words = outline_row(part, role_of(call, place))
    return f"now {words[0].lower()}{words[1:]}"


def sum_of(call: Call) -> str:
    """A call's count, as the sum of its parts'."""
    n, sizes = len(call.start), [size(part) for part in call.parts]
    smaller = 2 ** (n - 1) - 1
    if sizes == [smaller, 1, smaller]:
        working = f"2·{smaller} + 1 = " if n < 14 else ""
        return f"T({n}) = 2·T({n - 1}) + 1 = {working}{short(call.size)}"
    terms = " + ".join(map(short, sizes))
    working = f"{terms} = " if len(sizes) > 1 and len(terms) < 20 else ""
    return f"This call: {working}{briefly(call.size, 'move')}"


def tree_node(call: Call, role: Role) -> tuple[str, ...]:
    """Longer and shorter, to suit the room."""
    moves = short(call.size)
    return f"{outline_row(call, role)}:  {moves}", f"to {call.goal[-1]}:  {moves}", moves


def binary_reason(move: tuple[int, Peg, Peg], circuit: tuple[Peg, ...]) -> Line:
    ring, source, dest = move
    return (
        (tr("The lowest 1 is bit {ring}, so ring {ring} moved.", ring=ring), "plain"),
        (tr("It always goes round {circuit}.", circuit=" → ".join((*circuit, circuit[0]))), "quiet"),
        (tr("This time it went from {source} to {dest}.", source=source, dest=dest), "accent"),
    )


def before_counting(circuit: tuple[Peg, ...]) -> Line:
    return (
        (tr("Count the moves in binary: the lowest 1 names the ring."), "plain"),
        (tr("Every other move is ring 1, round {circuit}.", circuit=" → ".join((*circuit, circuit[0]))), "accent"),
    )


def map_corner(rings: range | None, peg: Peg) -> str:
    return f"{named(rings) if rings else 'all'} on {peg}"


def to_go(moves: int) -> str:
    return f"{briefly(moves, 'move')} to go"


def _piece(call: Call) -> str:
    rings = rings_of(call)
    return f"the tower of {call.last}" if call.first == 1 and len(rings) > 1 and is_one_piece(call) else named(rings)


def _ending(solution: Solution) -> Line:
    shortest = "the fewest possible." if solution.proven else "the best known."
    return stressed(f"Solved in {briefly(solution.length, 'move')}:", shortest)
