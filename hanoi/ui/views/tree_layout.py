"""Where the Tree tab's calls go. Near the top each row opens only the running call; where a subtree fits, all open."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.solution import Call, Path, Solution, size
from hanoi.play.calls import Invocation, Spot, outermost
from hanoi.ui.box import Box, around, clamp

_NARROWEST_LEAF, _SHORTEST_ROW, _TALLEST_ROW = 19, 38, 76


class Node(NamedTuple):
    invocation: Invocation
    path: Path
    before: int  # the moves made before it begins

    def child(self, place: int) -> "Node":
        before = self.before + sum(map(size, self.invocation.call.parts[:place]))
        return Node(self.invocation.inner(place), (*self.path, place), before)


class Placed(NamedTuple):
    node: Node
    plate: Box
    parent: Box | None


class Tree(NamedTuple):
    placed: list[Placed]
    folded: int  # the outer calls that are not shown
    fold: Box  # where to say so


def tree_around(spot: Spot, box: Box) -> Tree:
    room = max(3, int(box.h / _SHORTEST_ROW))
    spine, calls = _down_to_a_leaf(spot)
    open_from = len(calls) - 1
    while open_from and _fits(calls[open_from - 1], box, room if open_from == 1 else room - 2):
        open_from -= 1
    levels = open_from + _extent(calls[open_from])[1]
    folded = 0 if levels <= room else max(0, min(len(spot.path) - 2, levels - room + 1))
    return _tree(spot.solution, spine[:open_from], folded, min(room, levels), box)


def _down_to_a_leaf(spot: Spot) -> tuple[Path, list[Call]]:
    """The running calls, and on down beside the lit part, so that the view holds still when a larger ring moves."""
    spine, calls = spot.path[:-1], spot.solution.calls_on(spot.path)
    lit = spot.path[-1] if spot.path else len(calls[-1].parts)
    while inner := _inner(calls[-1]):
        place, call = next((each for each in reversed(inner) if each[0] <= lit), inner[0])
        spine, calls, lit = (*spine, place), [*calls, call], len(call.parts) if place < lit else 0
    return spine, calls


@lru_cache(maxsize=8)
def _tree(solution: Solution, spine: Path, folded: int, count: int, box: Box) -> Tree:
    rows = box._replace(h=min(box.h, _TALLEST_ROW * count)).rows(count)
    top = Node(outermost(solution), (), 0)
    for place in spine[:folded]:
        top = top.child(place)

    def place_all(node: Node, cell: Box, rows: list[Box], parent: Box | None) -> Iterator[Placed]:
        depth = len(node.path)
        plate = around((cell.cx, rows[0].cy), min(cell.w - 3, 300), clamp(rows[0].h - 14, 24, 40))
        yield Placed(node, plate, parent)
        if len(rows) > 1 and (depth > len(spine) or node.path == spine[:depth]):
            span = cell if depth > len(spine) else box
            shares = {
                place: _extent(call)[0] if depth >= len(spine) else 1 for place, call in _inner(node.invocation.call)
            }
            x = span.x
            for place, share in shares.items():
                inner = span._replace(x=x, w=span.w * share / sum(shares.values()))
                yield from place_all(node.child(place), inner, rows[1:], plate)
                x = inner.right

    return Tree(list(place_all(top, box, rows[1:] if folded else rows, None)), len(top.path), rows[0])


def _inner(call: Call) -> list[tuple[int, Call]]:
    return [(place, part) for place, part in enumerate(call.parts) if isinstance(part, Call) and part.size]


def _fits(call: Call, box: Box, rows: int) -> bool:
    leaves, levels = _extent(call)
    return leaves * _NARROWEST_LEAF <= box.w and levels <= rows


@lru_cache(maxsize=512)
def _extent(call: Call) -> tuple[int, int]:
    """Its leaves and its levels."""
    inner = [_extent(part) for _, part in _inner(call)]
    return sum(leaves for leaves, _ in inner) or 1, 1 + max((levels for _, levels in inner), default=0)
