"""The Tree tab: the calls, each with its count of moves, as done, running or to come."""

from functools import partial

from hanoi.game.calls import places_with_moves
from hanoi.game.outline import State
from hanoi.language import short, tr
from hanoi.text import watching
from hanoi.ui.explain.explained import Explained
from hanoi.ui.explain.tree_layout import tree_around
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.colour import Colour, mix
from hanoi.ui.kit.frame import Control, Frame

_LINE = 1.2
_STATES = State.DONE, State.OPEN, State.TO_COME


def draw_tree(frame: Frame, box: Box, explained: Explained) -> str | None:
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
    frame.reuse(_draw_key, legend)
    tree = tree_around(cursor, box)
    if tree.folded:
        frame.text(watching.outer_calls(tree.folded), tree.fold.centre, 14, theme.quiet, width=box.w)
    for number, ((call, role, path, before), plate, parent) in enumerate(tree.placed):
        state = State.DONE if before + call.size <= done else State.TO_COME
        if len(cursor.path) > len(path) and cursor.path[: len(path)] == path:
            state = State.OPEN
        # A plate too narrow for a name looks the same whichever pegs it is for.
        names = watching.tree_node(call, role) if plate.w > 50 else (short(call.size),)
        frame.reuse(_draw_node, plate, parent, state, names)
        if explained.go_to:
            inside = cursor._replace(path=(*path, places_with_moves(call)[0]))
            control = Control(f"call {number}", plate, partial(explained.go_to, inside), tab_stop=False)
            frame.add(control)
            if frame.hovered(control):
                frame.outline(plate, 7, theme.ink)
    return None


def _draw_key(frame: Frame, box: Box) -> None:
    for cell, state, words in zip(
        box.inset(box.w / 10, 0).columns(3), _STATES, (tr("done"), tr("running"), tr("to come")), strict=True
    ):
        _draw_plate(frame, around((cell.x + 10, cell.cy), 16, 12), state)
        frame.text(words, (cell.x + 24, cell.cy), 14, frame.theme.quiet, align="left", width=cell.w - 24)


def _draw_node(frame: Frame, plate: Box, parent: Box | None, state: State, names: tuple[str, ...]) -> None:
    if parent:
        line, elbow = frame.theme.ink if state is State.OPEN else frame.theme.faint, (parent.bottom + plate.y) / 2
        frame.fill(Box(parent.cx, parent.bottom, _LINE, elbow - parent.bottom), frame.theme.faint)
        frame.fill(Box(min(plate.cx, parent.cx), elbow, abs(plate.cx - parent.cx) + _LINE, _LINE), line)
        frame.fill(Box(plate.cx, elbow, _LINE, plate.y - elbow + 1), line)
    ink, size = _draw_plate(frame, plate, state), clamp(plate.h * 0.5, 14, 20)
    name = next((name for name in names if frame.measure(name, size, "strong") <= plate.w - 10), names[-1])
    frame.text(name, plate.centre, size, ink, "strong", width=plate.w)


def _draw_plate(frame: Frame, box: Box, state: State) -> Colour:
    """Running is bright, done is dim, and to come is hollow. Returns the colour for its text."""
    theme = frame.theme
    if state is State.OPEN:
        frame.box(box, 7, theme.accent)
        return theme.on_accent
    if state is State.DONE:
        frame.box(box, 7, mix(theme.panel, theme.accent, 0.2))
        return theme.ink
    frame.outline(box, 7, theme.faint, 1.2)
    return theme.quiet
