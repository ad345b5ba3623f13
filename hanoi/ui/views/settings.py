"""The menu's page of settings."""

from functools import partial
from typing import TYPE_CHECKING

from hanoi.ui.box import Box, around
from hanoi.ui.frame import Control, Frame
from hanoi.ui.theme import load_theme, theme_names
from hanoi.ui.widgets import plate, tabs

if TYPE_CHECKING:
    from hanoi.ui.app import App

_SWITCHES = {
    "muted": ("Mute", "No sounds. The M key does this anywhere."),
    "calm": ("No pressure", "Hides the clock and the moves to go."),
    "large_text": ("Larger text", "For small screens and far seats."),
    "reduced_motion": ("Reduced motion", "Rings jump to their places, and there is no confetti."),
}


def draw_settings(frame: Frame, box: Box, app: "App") -> None:
    theme, settings = frame.theme, app.settings
    first, *rows = box._replace(h=min(box.h, 400)).rows(len(_SWITCHES) + 1, 10)
    frame.box(first, 14, theme.panel)
    frame.text("Theme", (first.x + 20, first.cy), 19, theme.text, "Semibold", "left")
    names = {load_theme(name).name: name for name in theme_names()}
    choices = Box(first.right - 416, first.cy - 20, 400, 40)
    tabs(frame, choices, list(names), theme.name, lambda label: app.change_setting("theme", names[label]))
    for (name, (label, meaning)), row in zip(_SWITCHES.items(), rows, strict=True):
        on = getattr(settings, name)
        plate(frame, Control(label, row, partial(app.change_setting, name, not on)), theme.panel, 14)
        frame.text(label, (row.x + 20, row.cy - 11), 19, theme.text, "Semibold", "left")
        frame.text(meaning, (row.x + 20, row.cy + 14), 15, theme.muted, "Regular", "left")
        track = around((row.right - 46, row.cy), 52, 28)
        frame.text("On" if on else "Off", (track.x - 12, row.cy), 16, theme.muted, "Semibold", "right")
        frame.box(track, 14, theme.accent if on else theme.faint)
        frame.dot((track.right - 14 if on else track.x + 14, track.cy), 20, theme.on_accent if on else theme.panel)
