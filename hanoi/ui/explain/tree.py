"""The Tree tab: the calls, each with its count of moves, shown as done, running or to come.

The whole tree seldom fits. So the upper rows show the inner calls of the running call only: that chain of calls is the
spine. Lower down, where a whole subtree fits, all of it is shown.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from hanoi.core.rules import Rules
from hanoi.core.solve.tree import Call, Path, size
from hanoi.game.calls import CallCursor, places_with_moves
from hanoi.game.outline import Progress, Role, role_of
from hanoi.language import short, tr
from hanoi.text import watching
from hanoi.ui.explain.explained import Explained
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.colour import Colour, mix
from hanoi.ui.kit.frame import Control, Frame

_NARROWEST_LEAF, _SHORTEST_ROW, _TALLEST_ROW = 19, 38, 76
_LINE = 1.2
_STAGES = Progress.DONE, Progress.OPEN, Progress.TO_COME


class Node(NamedTuple):
    """A call at one place in the tree."""

    call: Call
    role: Role
    path: Path
    before: int  # the moves made before it begins

    def child(self, place: int) -> "Node":
        call = self.call.parts[place]
        assert isinstance(call, Call)
        before = self.before + sum(map(size, self.call.parts[:place]))
        return Node(call, role_of(self.call, place), (*self.path, place), before)


class Placed(NamedTuple):
    """A node, with the box that it is drawn in and the box of its parent."""

    node: Node
    plate: Box
    parent: Box | None


class TreeLayout(NamedTuple):
    placed: list[Placed]
    folded: int  # the outer calls that are not shown
    fold: Box  # where the note about those calls goes


def tree_around(cursor: CallCursor, box: Box) -> TreeLayout:
    """Return the layout of as much of the tree around the cursor as fits a box."""
    room = max(3, int(box.h / _SHORTEST_ROW))
    spine, calls = _down_to_a_leaf(cursor)
    open_from = len(calls) - 1
    while open_from and _fits(calls[open_from - 1], box, room if open_from == 1 else room - 2):
        open_from -= 1
    levels = open_from + _extent(calls[open_from]).levels
    folded = 0 if levels <= room else max(0, min(len(cursor.path) - 2, open_from, levels - room + 1))
    return _layout(calls[0], spine[:open_from], folded, min(room, levels), box)


def _down_to_a_leaf(cursor: CallCursor) -> tuple[Path, list[Call]]:
    """Return the path and the calls from the root, through the running calls, down to a leaf.

    It carries on down beside the lit part, so that the view holds still when a larger ring moves.
    """
    spine, calls = cursor.path[:-1], list(cursor.calls)
    lit = cursor.path[-1] if cursor.path else len(calls[-1].parts)
    while inner := _inner_calls(calls[-1]):
        place = max((each for each in inner if each <= lit), default=min(inner))
        spine = (*spine, place)
        calls.append(inner[place])
        lit = len(inner[place].parts) if place < lit else 0
    return spine, calls


@lru_cache(maxsize=8)
def _layout(root: Call, spine: Path, folded: int, row_count: int, box: Box) -> TreeLayout:
    """Return a box for each node that is shown, leaving out the `folded` outermost calls of the spine."""
    rows = box._replace(h=min(box.h, _TALLEST_ROW * row_count)).rows(row_count)
    top = Node(root, Role.WHOLE, (), 0)
    for place in spine[:folded]:
        top = top.child(place)

    def place_all(node: Node, cell: Box, rows: list[Box], parent: Box | None) -> Iterator[Placed]:
        plate = around((cell.cx, rows[0].cy), min(cell.w - 3, 300), clamp(rows[0].h - 14, 24, 40))
        yield Placed(node, plate, parent)
        depth = len(node.path)
        below_the_spine = depth > len(spine)
        if len(rows) == 1 or not (below_the_spine or node.path == spine[:depth]):
            return
        shares = {
            place: _extent(call).leaves if depth >= len(spine) else 1 for place, call in _inner_calls(node.call).items()
        }
        rest = whole = cell if below_the_spine else box
        for place, share in shares.items():
            inner, rest = rest.cut_left(whole.w * share / sum(shares.values()))
            yield from place_all(node.child(place), inner, rows[1:], plate)

    return TreeLayout(list(place_all(top, box, rows[1:] if folded else rows, None)), len(top.path), rows[0])


def _inner_calls(call: Call) -> dict[int, Call]:
    """Return the calls inside a call that make any moves, keyed by their index among its parts."""
    return {place: part for place, part in enumerate(call.parts) if isinstance(part, Call) and part.size}


def _fits(call: Call, box: Box, rows: int) -> bool:
    extent = _extent(call)
    return extent.leaves * _NARROWEST_LEAF <= box.w and extent.levels <= rows


class _Extent(NamedTuple):
    leaves: int
    levels: int


@lru_cache(maxsize=512)
def _extent(call: Call) -> _Extent:
    """Return how many leaves wide and how many levels deep a call's tree is."""
    inner = [_extent(part) for part in _inner_calls(call).values()]
    if not inner:
        return _Extent(1, 1)
    return _Extent(sum(each.leaves for each in inner), 1 + max(each.levels for each in inner))


def draw_tree(frame: Frame, box: Box, explained: Explained) -> str | None:
    """Draw the Tree tab, or return a sentence that says why there is nothing to show."""
    cursor, theme = explained.cursor, frame.theme
    if cursor.solution.length == 0:
        return tr("Every ring is in its place.")
    if cursor.solution.method == "search":
        return tr(
            "No recursion is known to be shortest here, so these moves come from a search. Plan has its milestones."
        )
    top, box = box.cut_top(26, 4)
    legend, box = box.cut_bottom(20, 2)
    current, done = cursor.calls[-1], cursor.done
    frame.text(watching.sum_of(current), top.centre, 18, theme.ink, "strong", width=top.w)
    if cursor.solution.rules == Rules():  # A tower's sum is written with T.
        meaning, box = box.cut_top(18, 4)
        frame.text(watching.meaning_of_t(), meaning.centre, 14, theme.quiet, width=meaning.w)
    frame.reuse(_draw_key, legend)
    tree = tree_around(cursor, box)
    if tree.folded:
        frame.text(watching.outer_calls(tree.folded), tree.fold.centre, 14, theme.quiet, width=box.w)
    for number, ((call, role, path, before), plate, parent) in enumerate(tree.placed):
        progress = Progress.DONE if before + call.size <= done else Progress.TO_COME
        if len(cursor.path) > len(path) and cursor.path[: len(path)] == path:
            progress = Progress.OPEN
        # A plate too narrow for a name looks the same whichever pegs it is for.
        names = watching.tree_node(call, role) if plate.w > 50 else (short(call.size),)
        frame.reuse(_draw_node, plate, parent, progress, names)
        if explained.go_to:
            inside = cursor._replace(path=(*path, places_with_moves(call)[0]))
            control = Control(f"call {number}", plate, partial(explained.go_to, inside), tab_stop=False)
            frame.add(control)
            if frame.hovered(control):
                frame.outline(plate, 7, theme.ink)
    return None


def _draw_key(frame: Frame, box: Box) -> None:
    for cell, progress, words in zip(
        box.inset(box.w / 10, 0).columns(3), _STAGES, (tr("done"), tr("running"), tr("to come")), strict=True
    ):
        _draw_plate(frame, around((cell.x + 10, cell.cy), 16, 12), progress)
        frame.text(words, (cell.x + 24, cell.cy), 14, frame.theme.quiet, align="left", width=cell.w - 24)


def _draw_node(frame: Frame, plate: Box, parent: Box | None, progress: Progress, names: tuple[str, ...]) -> None:
    if parent:
        line, elbow = frame.theme.ink if progress is Progress.OPEN else frame.theme.faint, (parent.bottom + plate.y) / 2
        frame.fill(Box(parent.cx, parent.bottom, _LINE, elbow - parent.bottom), frame.theme.faint)
        frame.fill(Box(min(plate.cx, parent.cx), elbow, abs(plate.cx - parent.cx) + _LINE, _LINE), line)
        frame.fill(Box(plate.cx, elbow, _LINE, plate.y - elbow + 1), line)
    ink, size = _draw_plate(frame, plate, progress), clamp(plate.h * 0.5, 14, 20)
    name = next((name for name in names if frame.measure(name, size, "strong") <= plate.w - 10), names[-1])
    frame.text(name, plate.centre, size, ink, "strong", width=plate.w)


def _draw_plate(frame: Frame, box: Box, progress: Progress) -> Colour:
    """Draw a node's background, and return the colour for its text. Running is bright, done dim, and to come hollow."""
    theme = frame.theme
    if progress is Progress.OPEN:
        frame.box(box, 7, theme.accent)
        return theme.on_accent
    if progress is Progress.DONE:
        frame.box(box, 7, mix(theme.panel, theme.accent, 0.2))
        return theme.ink
    frame.outline(box, 7, theme.faint, 1.2)
    return theme.quiet
