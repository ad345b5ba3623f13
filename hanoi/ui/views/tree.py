"""The Tree tab: the calls, each with its count of moves, as done, running or to come."""

from collections.abc import Callable
from functools import partial

from hanoi.core.solution import Call, Path, size
from hanoi.core.words import counted, short
from hanoi.play.calls import Spot, stop_at
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Control, Frame
from hanoi.ui.theme import ink_on, mix
from hanoi.ui.views.subject import NO_RECURSION, Subject
from hanoi.ui.views.tree_layout import tree_around

_LINE = 1.2


def draw_tree(frame: Frame, box: Box, subject: Subject) -> str | None:
    spot, theme = subject.spot, frame.theme
    if spot.solution.method == "search":
        return NO_RECURSION
    top, box = box.cut_top(26, 4)
    legend, box = box.cut_bottom(20, 2)
    current = spot.solution.calls_on(spot.path)[-1]
    frame.text(_sum(current), top.centre, 17, theme.text, "Semibold", width=top.w)
    frame.reuse(_draw_legend, legend, current.last)
    tree = tree_around(spot, box)
    if tree.folded:
        words = f"{counted(tree.folded, 'outer call')}, of {short(spot.solution.length)} moves in all"
        frame.text(words, tree.fold.centre, 14, theme.muted, width=box.w)
    for (invocation, path, before), plate, parent in tree.placed:
        call = invocation.call
        running = len(spot.path) > len(path) and spot.path[: len(path)] == path
        state = "running" if running else "done" if before + call.size <= spot.done else "to come"
        # A plate too narrow for a name looks the same whichever pegs it is for.
        names = (invocation.label, f"{invocation.source}→{call.goal[-1:]}") if plate.w > 50 else ()
        frame.reuse(_draw_node, plate, parent, state, call.last, call.size, names)
        if subject.go:
            name = f"call {path[tree.folded :]}"
            frame.add(Control(name, plate, partial(_enter, subject.go, spot, path), tab_stop=False))
            if frame.hovered(name, plate):
                frame.outline(plate, 7, theme.text)
    return None


def _enter(go: Callable[[Spot], object], spot: Spot, path: Path) -> None:
    go(stop_at(spot.solution, (*path, 0)))


def _draw_legend(frame: Frame, box: Box, ring: int) -> None:
    for cell, state in zip(box.inset(box.w / 10, 0).columns(3), ("done", "running", "to come"), strict=True):
        _draw_plate(frame, around((cell.x + 10, cell.cy), 16, 12), state, ring)
        frame.text(state, (cell.x + 24, cell.cy), 14, frame.theme.muted, align="left", width=cell.w - 24)


def _draw_node(
    frame: Frame, plate: Box, parent: Box | None, state: str, ring: int, moves: int, names: tuple[str, ...]
) -> None:
    if parent:
        colour, elbow = frame.theme.text if state == "running" else frame.theme.faint, (parent.bottom + plate.y) / 2
        frame.fill(Box(parent.cx, parent.bottom, _LINE, elbow - parent.bottom), frame.theme.faint)
        frame.fill(Box(min(plate.cx, parent.cx), elbow, abs(plate.cx - parent.cx) + _LINE, _LINE), colour)
        frame.fill(Box(plate.cx, elbow, _LINE, plate.y - elbow + 1), colour)
    ink, type_size = _draw_plate(frame, plate, state, ring), clamp(plate.h * 0.5, 14, 20)
    texts = (f"{name}:  {short(moves)}" for name in names)
    text = next((text for text in texts if frame.measure(text, type_size, "Semibold") <= plate.w - 10), short(moves))
    frame.text(text, plate.centre, type_size, ink, "Semibold", width=plate.w)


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
    working = f"{terms} = " if len(sizes) > 1 and len(terms) < 20 else ""
    return f"This call: {working}{counted(call.size, 'move', brief=True)}"
