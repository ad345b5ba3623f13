"""The public classes and functions. They wrap the core, so that it can change while these stay as promised."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import index as as_index
from typing import TYPE_CHECKING

from hanoi.core.errors import HanoiError, quoted, unreported
from hanoi.core.notation import draw_position, read_peg, write_position
from hanoi.core.rules import PEGS, Move, placed, span, top_move
from hanoi.core.solve import tree
from hanoi.core.spec import PuzzleSpec

if TYPE_CHECKING:
    from hanoi.homework.verdict import Verdict

_LOOKED_AT = 200  # moves, to learn the pegs' names


class Solution:
    """The moves to the goal, computed on demand: index it from 0, or loop over it. `Board.solution` makes one."""

    def __init__(self, _solution: tree.Solution) -> None:
        self._solution = _solution

    @property
    def length(self) -> int:
        """The number of moves. It is not `len()`, which overflows at 64 rings."""
        return self._solution.length

    @property
    def proven(self) -> bool:
        """Whether no solution is shorter. With five pegs and more than 10 rings, it is only the best known."""
        return self._solution.proven

    def position_after(self, moves: int) -> str:
        """Return the position after so many of the moves, as in "5,4,1/3,2/"."""
        if not 0 <= as_index(moves) <= self.length:
            raise IndexError(f"this solution has {self.length} moves")
        return write_position(self._solution.position_after(moves), self._solution.rules.pegs)

    def __getitem__(self, index: int) -> Move:
        return self._solution.move(index + self.length if as_index(index) < 0 else index)

    def __iter__(self) -> Iterator[Move]:
        return self._solution.moves()

    def __repr__(self) -> str:
        return f"<Solution of {self.length} moves>"


class Board:
    """A puzzle and the moves made in it. `start` and `goal` are each a peg ("B") or a position ("3/2,1/")."""

    def __init__(
        self,
        rings: int | None = None,
        *,
        start: str | None = None,
        goal: str | None = None,
        pegs: int | None = None,
        rules: str = "classic",
    ) -> None:
        self._puzzle = _spec(rings, start, goal, pegs, str(rules)).puzzle(default_rings=3)
        self._rules = self._puzzle.rules
        self._position = self._puzzle.start
        self._made: list[Move] = []

    @property
    def position(self) -> str:
        """The position as text: each peg's rings from the bottom up, as in "5,4,1/3,2/"."""
        return write_position(self._position, self._rules.pegs)

    @property
    def solved(self) -> bool:
        return self._position == self._puzzle.goal

    def legal_moves(self) -> list[Move]:
        return [move for move, _ in self._rules.options(self._position)]

    def move(self, source: str, dest: str) -> Move:
        """Move the top ring of one peg to another, or raise IllegalMove with the reason."""
        move = top_move(self._position, self._peg(source), self._peg(dest))
        self.push(move)
        return move

    def push(self, move: tuple[int, str, str]) -> None:
        """Make a move that also names its ring, such as a hint."""
        if not (isinstance(move, tuple | list) and len(move) == 3 and isinstance(move[0], int)):
            raise HanoiError(f"A move is (ring, source, dest), not {move!r}. For two pegs alone, use move().")
        made = Move(move[0], self._peg(move[1]), self._peg(move[2]))
        self._position = self._rules.after(self._position, *made)
        self._made.append(made)

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        if not self._made:
            raise HanoiError("There is no move to undo.")
        move = self._made.pop()
        self._position = placed(self._position, span(move.ring, move.ring), move.source)
        return move

    def distance(self) -> int:
        """Return the fewest moves from here to the goal."""
        return self._puzzle.distance(self._position) if self._puzzle.exact else self.solution().length

    def hint(self) -> Move | None:
        """Return the first move of a shortest solution, or None if the board is solved."""
        return None if self.solved else self.solution()[0]

    def solution(self) -> Solution:
        return Solution(self._puzzle.solution(self._position))

    def _peg(self, name: str) -> str:
        return read_peg(str(name), self._rules.pegs)

    def __copy__(self) -> "Board":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _made=self._made.copy())
        return twin

    def __str__(self) -> str:
        return draw_position(self._position, self._rules.pegs)

    def __repr__(self) -> str:
        goal = write_position(self._puzzle.goal, self._rules.pegs)
        return f"Board(start={self.position!r}, goal={goal!r}, rules={self._rules.name!r})"


def check(
    moves: str | Iterable[object],
    *,
    rings: int | None = None,
    start: str | int | None = None,
    goal: str | int | None = None,
    pegs: int | None = None,
    rules: str | None = None,
    labels: Iterable[object] | None = None,
    pattern: str | None = None,
) -> "Verdict":
    """Judge a program's output, or its moves as (from, to) or (ring, from, to), just as `hanoi check` does."""
    from hanoi.homework import marking, reading, source, verdict  # Only now, so that `import hanoi` stays quick.

    spec = _spec(rings, None, None, pegs, rules)
    if not isinstance(moves, Iterable) or isinstance(moves, bytes):
        raise HanoiError(f"The moves must be a text, or a list of pairs or triples, not {type(moves).__name__}.")
    items = iter([moves] if isinstance(moves, str) else moves)
    opening = list(islice(items, _LOOKED_AT))
    names = reading.read_labels(labels if isinstance(labels, str) else ",".join(map(str, labels))) if labels else []
    if rows := [item for item in opening if isinstance(item, tuple | list)]:
        names = names or _names_in(rows, start, goal, spec.rule_set().pegs)
        pattern = "{ring}: {from} -> {to}" if len(rows[0]) == 3 else "{from} -> {to}"

    def place(given: object) -> str | None:
        """Return a start or a goal as the core names it. Among moves on pegs 0, 1 and 2, peg 2 is C."""
        if given is None:
            return None
        name = str(given).lower()
        return PEGS[names.index(name)] if name in names else str(given)

    spec = spec._replace(start=place(start), goal=place(goal))
    spec.puzzle(default_rings=1)  # A mistake in the options is the caller's, and is raised.
    overrides = reading.Overrides(",".join(names) or None, pattern=pattern)
    try:
        with marking.marked(_as_lines(chain(opening, items)), spec, overrides, unreported) as result:
            return verdict.result_of(None, result).settled()
    except source.Unreadable as error:
        return verdict.unreadable(None, error).settled()


def _names_in(rows: Sequence[Sequence[object]], start: object, goal: object, pegs: int) -> list[str]:
    """Return the pegs' names from the left, for moves that are given as pairs or triples."""
    from hanoi.homework.reading import names_by_custom, uses_of

    uses = uses_of([str(peg) for row in rows for peg in row[-2:]])
    from_zero = 0 in (start, goal) or (len(rows[0]) == 3 and 3 not in (start, goal))
    if names := names_by_custom(uses, pegs, from_zero):
        return names
    # The names follow no custom, so any order will do.
    names = list(dict.fromkeys([*uses, *(str(end).lower() for end in (start, goal) if end is not None)]))
    return names + list("abc")[len(names) :]


def _as_lines(items: Iterable[object]) -> Iterator[str]:
    """Yield each item as a line of text.

    Pairs and triples go through the reader too. They may be mixed with lines of text, and they need all that it does
    for a file: naming the pegs, numbering the rings, and finding the runs.
    """
    from hanoi.homework.source import Unreadable

    for number, item in enumerate(items, 1):
        match item:
            case str():
                yield item.removesuffix("\n") + "\n"
            case (source, dest):
                yield f"{source} -> {dest}\n"
            case (int() as ring, source, dest):
                yield f"{ring}: {source} -> {dest}\n"
            case _:
                raise Unreadable(f"{quoted(repr(item))} is not a move. Give (from, to) or (ring, from, to).", number)


def _spec(rings: object, start: object, goal: object, pegs: object, rules: str | None) -> PuzzleSpec:
    if not (isinstance(rings, int | None) and isinstance(pegs, int | None)):
        name, count = ("pegs", pegs) if isinstance(rings, int | None) else ("rings", rings)
        raise HanoiError(f"{name} must be a whole number, not {count!r}. A position goes in start= or goal=.")
    return PuzzleSpec(rings, None if start is None else str(start), None if goal is None else str(goal), pegs, rules)
