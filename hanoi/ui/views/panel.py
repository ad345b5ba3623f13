"""The Explain panel: its tabs and its edge. Each tab has a view of its own."""

from functools import partial
from typing import TYPE_CHECKING

from hanoi.play.calls import Spot
from hanoi.play.commentary import said
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Control, Frame
from hanoi.ui.views.board import Look
from hanoi.ui.views.calls import draw_calls
from hanoi.ui.views.counter import draw_counter
from hanoi.ui.views.map import draw_map
from hanoi.ui.views.subject import Subject, Withheld
from hanoi.ui.views.tree import draw_tree
from hanoi.ui.widgets import Button, button, paragraph, tabs

if TYPE_CHECKING:
    from hanoi.ui.app import App

# Each view draws itself, or returns why it has no meaning here.
VIEWS = {"Calls": draw_calls, "Tree": draw_tree, "Counter": draw_counter, "Map": draw_map}


def draw_panel(frame: Frame, box: Box, app: "App", subject: Subject | Withheld) -> None:
    frame.box(box, 16, frame.theme.panel)
    row, body = box.inset(12, 10).cut_top(34, 8)
    tabs(frame, row, list(VIEWS), app.panel_tab, partial(setattr, app, "panel_tab"))
    if isinstance(subject, Withheld):
        paragraph(frame, body.inset(16, 0), said(subject.why), 18)
        if subject.reveal:
            button(
                frame, around((body.cx, body.cy + 76), 150, 44), Button("Show me", subject.reveal, "H"), show_key=True
            )
    elif why_not := VIEWS[app.panel_tab](frame, body, subject):
        paragraph(frame, body.inset(16, 0), said(why_not, "muted"), 18)

    def resize(share: float) -> None:
        app.settings.panel_share = clamp(share, 0.25, 0.66)

    def drag(point: tuple[float, float]) -> None:
        resize((box.right - point[0] - 6) / frame.area.w)

    edge = around((box.x - 6, box.cy), 22, 120)
    active = frame.hovered("panel edge", edge) or frame.attention.pressed == "panel edge"
    frame.box(around(edge.centre, 4, 44), 2, frame.theme.text if active else frame.theme.faint)
    frame.add(Control("panel edge", edge, drag=drag, nudge=lambda by: resize(box.w / frame.area.w - 0.05 * by)), 8)


def with_roles(look: Look, spot: Spot) -> Look:
    """The board as the current call sees it."""
    if spot.solution.method == "search" or not spot.path:
        return look
    current = spot.stack()[-1][0]
    roles = {current.source: "source", current.spare: "spare", current.dest: "dest"} if current.dest else None
    return look._replace(roles=roles, in_play=range(current.call.first, current.call.last + 1))
