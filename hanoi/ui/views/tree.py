"""The Tree tab. Near the top each row opens only the running call; lower down, where a subtree fits, all open."""

from functools import lru_cache, partial
from typing import NamedTuple

from hanoi.core.solution import Call, Path, size
from hanoi.core.words import short
from hanoi.play.calls import Invocation, outermost, stop_at
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Control, Frame
from hanoi.ui.theme import ink_on, mix
from hanoi.ui.views.subject import NO_RECURSION, Subject

_NARROWEST_LEAF, _SHORTEST_ROW = 19, 38


class Node(NamedTuple):
    invocation: Invocation
    path: Path
    before: int  # moves

    def children(self) -> list["Node"]:
        found, before = [], self.before
        for place, part in enumerate(self.invocation.call.parts):
            if isinstance(part, Call) and part.size:
                found.append(Node(self.invocation.inner(place), (*self.path, place), before))
            before += size(part)
        return found


def draw_tree(frame: Frame, box: Box, subject: Subject) -> str | None:
    spot, theme = subject.spot, frame.theme
    if spot.solution.method == "search":
        return NO_RECURSION
    top, box = box.cut_top(26, 4)
    legend, box = box.cut_bottom(20, 2)
    calls = spot.solution.calls_on(spot.path)
    frame.text(_sum(calls[-1]), top.centre, 17, theme.text, "Semibold", width=top.w)
    for cell, state in zip(legend.inset(legend.w / 10, 0).columns(3), ("done", "running", "to come"), strict=True):
        _draw_plate(frame, around((cell.x + 10, cell.cy), 16, 12), state, calls[-1].last)
        frame.text(state, (cell.x + 24, cell.cy), 14, theme.muted, align="left", width=cell.w - 24)

    # The view follows the path down to a leaf, so that it holds still when a larger ring moves.
    room = max(3, int(box.h / _SHORTEST_ROW))
    spine = spot.path[:-1]
    while inner := [
        (place, part) for place, part in enumerate(calls[-1].parts) if isinstance(part, Call) and part.size
    ]:
        lit = spot.path[-1] if len(calls) == len(spot.path) else len(calls[-1].parts) * (spot.done > 0)
        place, call = next((each for each in reversed(inner) if each[0] <= lit), inner[0])
        spine, calls = (*spine, place), [*calls, call]
    whole = len(calls) - 1  # the depth from which every call is open
    while (
        whole
        and _extent(calls[whole - 1])[0] <= box.w / _NARROWEST_LEAF
        and _extent(calls[whole - 1])[1] <= room - 2 * (whole > 1)
    ):
        whole -= 1
    depth = whole + _extent(calls[whole])[1]
    first = clamp(len(spot.path) - 2, 0, max(0, depth - room + (depth > room)))
    node = Node(outermost(spot.solution), (), 0)
    for place in spine[: int(first)]:
        node = Node(
            node.invocation.inner(place),
            (*node.path, place),
            node.before + sum(map(size, node.invocation.call.parts[:place])),
        )
    rows = box._replace(h=min(box.h, 76 * min(room, depth))).rows(min(room, depth))
    if first:
        fold = rows.pop(0)
        frame.text(
            f"{first} outer call{'s' * (first > 1)}, of {short(spot.solution.length)} moves in all",
            fold.centre,
            14,
            theme.muted,
            width=fold.w,
        )
    _draw_node(frame, subject, node, rows, rows[0], spine, whole)
    return None


def _draw_node(frame: Frame, subject: Subject, node: Node, rows: list[Box], cell: Box, spine: Path, whole: int) -> None:
    spot, theme, call, depth = subject.spot, frame.theme, node.invocation.call, len(node.path)
    plate = around((cell.cx, rows[0].cy), min(cell.w - 3, 300), clamp(rows[0].h - 14, 24, 40))
    children = node.children() if len(rows) > 1 and (depth > whole or node.path == spine[:depth]) else []
    span = cell if depth > whole else rows[0]
    shares = [_extent(child.invocation.call)[0] if depth >= whole else 1 for child in children]
    x, elbow = span.x, rows[0].bottom
    for child, share in zip(children, shares, strict=True):
        inner = span._replace(x=x, w=span.w * share / sum(shares))
        running = spot.path[: depth + 1] == child.path and len(spot.path) > depth + 1
        colour, left = theme.text if running else theme.faint, min(inner.cx, plate.cx)
        frame.fill(Box(left, elbow, abs(inner.cx - plate.cx) + 1.2, 1.2), colour)
        frame.fill(Box(inner.cx, elbow, 1.2, rows[1].h / 2), colour)
        _draw_node(frame, subject, child, rows[1:], inner, spine, whole)
        x = inner.right
    if children:
        frame.fill(Box(plate.cx, plate.cy, 1.2, elbow - plate.cy), theme.faint)
    running = spot.path[:depth] == node.path and len(spot.path) > depth
    state = "running" if running else "done" if node.before + call.size <= spot.done else "to come"
    ink = _draw_plate(frame, plate, state, call.last)
    count, type_size = short(call.size), clamp(plate.h * 0.5, 14, 20)
    brief = f"{call.start[-1]}→{call.goal[-1]}" if node.invocation.function == "hanoi" else f"→{call.goal[-1:]}"
    texts = (f"{name}:  {count}" for name in (node.invocation.label, brief))
    text = next((text for text in texts if frame.measure(text, type_size, "Semibold") <= plate.w - 10), count)
    frame.text(text, plate.centre, type_size, ink, "Semibold", width=plate.w)
    if subject.go:
        name, go = f"call {node.path}", subject.go
        frame.add(
            Control(
                name, plate, partial(lambda path: go(stop_at(spot.solution, path)), (*node.path, 0)), tab_stop=False
            )
        )
        if frame.hovered(name, plate):
            frame.outline(plate, 7, theme.text)


def _draw_plate(frame: Frame, box: Box, state: str, ring: int) -> tuple[int, ...]:
    """Running is bright, done is dim, and to come is hollow. Returns the colour for its text."""
    theme = frame.theme
    fill = {"running": theme.ring(ring), "done": mix(theme.panel, theme.good, 0.2), "to come": theme.panel}[state]
    frame.box(box, 7, fill)
    if state == "to come":
        frame.outline(box, 7, theme.faint, 1.2)
    return ink_on(fill) if state == "running" else theme.text if state == "done" else theme.muted


def _sum(call: Call) -> str:
    """A call's count, as the sum of its parts'."""
    n, sizes = len(call.start), [size(part) for part in call.parts]
    if len(sizes) == 3 and sizes[0] == sizes[2] == 2 ** (n - 1) - 1 and sizes[1] == 1:
        return f"T({n}) = 2·T({n - 1}) + 1 = {f'2·{sizes[0]} + 1 = ' if n < 14 else ''}{short(call.size)}"
    terms = " + ".join(map(short, sizes))
    return f"{terms} = {short(call.size)} moves" if len(sizes) > 1 and len(terms) < 26 else f"{short(call.size)} moves"


@lru_cache(maxsize=512)
def _extent(call: Call) -> tuple[int, int]:
    """Its leaves and its levels."""
    inner = [_extent(part) for part in call.parts if isinstance(part, Call) and part.size]
    return sum(leaves for leaves, _ in inner) or 1, 1 + max((levels for _, levels in inner), default=0)
