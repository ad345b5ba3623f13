"""What lies over a scene: the help, and a passing notice."""

import math
from functools import partial
from typing import TYPE_CHECKING

from hanoi.play.commentary import Line, said
from hanoi.ui.box import Box, around
from hanoi.ui.frame import Action, Control, Frame
from hanoi.ui.widgets import Button, paragraph, toolbar

if TYPE_CHECKING:
    from hanoi.ui.app import App

_RULES: Line = (
    ("Move every ring to the goal, one at a time. Only a top ring can move, and never onto a smaller one.", "text"),
    ("Drag a ring, or click one peg and then another.", "muted"),
)
_KEYS = {
    "Playing": (
        ("1–5  A–E", "lift from a peg, or drop on it"),
        ("← →  Enter", "choose a peg; lift or drop"),
        ("U  R  N", "undo, redo, restart"),
        ("H", "hint; again, make the move"),
        ("S", "solve from here; again, stop"),
        ("W  X  V", "demo, Explain, review"),
        ("+  −  G", "more or fewer rings; goal peg"),
        ("Esc", "put the ring back, or close"),
    ),
    "Watching, and anywhere": (
        ("Space  T", "pause; take over"),
        ("← →  + −", "step; faster or slower"),
        ("Home  End  J", "first, last, next slip"),
        ("↓  O  ↑", "step into, over or out of a call"),
        ("Tab  Enter", "choose a control; press it"),
        ("P  M", "puzzles and settings; mute"),
        ("Ctrl+C  Ctrl+V", "copy or paste a puzzle"),
        ("F11  F12", "full screen; save a picture"),
    ),
}


def draw_help(frame: Frame, app: "App") -> None:
    theme, card = frame.theme, around(frame.area.centre, 760, 540)
    frame.controls, frame.texts = [], []  # What is underneath can no longer be used or read.
    frame.fill(frame.area, (*theme.sky, 230))
    frame.add(Control("outside", frame.area, app.toggle_help, inviting=False, tab_stop=False))
    frame.add(Control("help", card, inviting=False, tab_stop=False))
    frame.border(card, 20, theme.edge)
    frame.box(card, 20, theme.panel)
    heading, body = card.inset(30, 24).cut_top(36)
    frame.text("How to play", (heading.x, heading.cy), 26, theme.text, "Bold", "left")
    rules, body = body.cut_top(76, 4)
    paragraph(frame, rules, _RULES, 18, "left")
    buttons, body = body.cut_bottom(44, 14)
    for (title, keys), column in zip(_KEYS.items(), body.columns(2, 24), strict=True):
        first, *rows = column.rows(len(keys) + 1)
        frame.text(title, (first.x, first.cy), 16, theme.accent, "Semibold", "left")
        for (key, meaning), row in zip(keys, rows, strict=True):
            frame.text(key, (row.x, row.cy), 16, theme.text, "Semibold", "left", 106)
            frame.text(meaning, (row.x + 116, row.cy), 16, theme.muted, "Regular", "left", row.w - 116)

    def picture() -> None:
        app.toggle_help()
        app.requests.append("picture")

    others = [Button("Full screen", partial(app.requests.append, "full screen")), Button("Save a picture", picture)]
    toolbar(frame, buttons, others, [], [Button("Close", app.toggle_help, "Esc", primary=True)])


def draw_notice(frame: Frame, stage: Box, text: str, dismiss: Action) -> None:
    if text:
        needed = frame.measure(text, 17) + 40
        width = min(needed, stage.w - 44)
        height = 38 if needed == width else 16 + 23 * min(5, math.ceil(1.2 * needed / width))
        card = around((stage.cx, 78 + height / 2), width, height)
        frame.border(card, 12, frame.theme.faint)
        frame.box(card, 12, frame.theme.control)
        paragraph(frame, card.inset(14, 4), said(text), 17)
        frame.add(Control("notice", card, dismiss, tab_stop=False))
