"""Moves that a Python program hands over as values. They are written out as text, so that one reader judges all."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from hanoi.core.errors import HanoiError, quoted, unreported
from hanoi.core.rules import PEGS
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.errors import Unreadable
from hanoi.homework.marking import marked
from hanoi.homework.names import known_names, read_labels, uses_of
from hanoi.homework.reading import Overrides
from hanoi.homework.verdict import Verdict, unreadable, verdict_on

_LOOKED_AT = 200  # moves


def verdict_on_values(
    moves: object, spec: PuzzleSpec, start: object, goal: object, labels: Iterable[object] | None, pattern: str | None
) -> Verdict:
    """`start` and `goal` may be in the moves' own names: among pegs 0, 1 and 2, peg 2 is C."""
    if not isinstance(moves, Iterable) or isinstance(moves, bytes):
        raise HanoiError(f"The moves must be a text, or a list of pairs or triples, not {type(moves).__name__}.")
    items = iter([moves] if isinstance(moves, str) else moves)
    opening = list(islice(items, _LOOKED_AT))
    names = read_labels(labels if isinstance(labels, str) else ",".join(map(str, labels))) if labels else []
    if rows := [item for item in opening if isinstance(item, tuple | list)]:
        uses = uses_of(str(peg).lower() for row in rows for peg in row[-2:])
        from_zero = 0 in (start, goal) or (len(rows[0]) == 3 and 3 not in (start, goal))
        names = names or known_names(uses, spec.rule_set().pegs, from_zero) or []
        if not uses.keys() & set(names):  # The names follow no custom, so any order will do.
            names = [*dict.fromkeys([*uses, *(str(end).lower() for end in (start, goal) if end is not None)])]
            names += list("abc")[len(names) :]
        pattern = "{ring}: {from} -> {to}" if len(rows[0]) == 3 else "{from} -> {to}"

    def place(given: object) -> str | None:
        name = str(given).lower()
        return None if given is None else PEGS[names.index(name)] if name in names else str(given)

    spec = spec._replace(start=place(start), goal=place(goal))
    spec.puzzle(default_rings=1)  # A mistake in the options is the caller's, and is raised.
    overrides = Overrides(",".join(names) or None, pattern=pattern)
    try:
        with marked(_lines(chain(opening, items)), spec, overrides, unreported) as marking:
            return verdict_on(None, marking)
    except Unreadable as error:
        return unreadable(None, error)


def _lines(items: Iterable[object]) -> Iterator[str]:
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
