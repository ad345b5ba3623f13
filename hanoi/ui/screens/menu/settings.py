"""The menu's page of settings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from hanoi.language import LANGUAGES, tr
from hanoi.ui.kit import fonts
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.commands import Action, Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ChangeSettings, ToggleFullScreen
from hanoi.ui.themes import load_theme, theme_ids


def draw_settings(context: Context, frame: Frame, box: Box) -> None:
    settings = context.settings

    def change(**changed: Any) -> Action:
        return partial(ChangeSettings, settings._replace(**changed))

    languages = [Command(code, name, change(language=code)) for code, name in LANGUAGES.items() if fonts.can_draw(name)]
    themes = [Command(each, tr(load_theme(each).label), change(theme=each)) for each in theme_ids()]
    switches = {
        "sound": (
            tr("Sound"),
            tr("The M key turns it on and off anywhere."),
            not settings.muted,
            change(muted=not settings.muted),
        ),
        "clock": (
            tr("Clock and moves to go"),
            tr("The moves to go show only once you have had help."),
            not settings.calm,
            change(calm=not settings.calm),
        ),
        "large text": (
            tr("Larger text"),
            tr("For small screens and far seats."),
            settings.large_text,
            change(large_text=not settings.large_text),
        ),
        "reduced motion": (
            tr("Reduced motion"),
            tr("Short, plain moves, and fades in place of glides."),
            settings.reduced_motion,
            change(reduced_motion=not settings.reduced_motion),
        ),
        "full screen": (
            tr("Full screen"),
            tr("The F11 key turns it on and off anywhere."),
            context.full_screen,
            ToggleFullScreen,
        ),
    }
    first, second, *rows = box.at_most(800, 560).rows(2 + len(switches), 8)
    _draw_choices(frame, first, tr("Language"), languages, context.language)
    _draw_choices(frame, second, tr("Theme"), themes, frame.theme.id)
    for (name, (label, meaning, on, action)), row in zip(switches.items(), rows, strict=True):
        _draw_switch(frame, Control(name, row, action, name=label, role="switch", on=on), label, meaning, on)


def _draw_choices(frame: Frame, row: Box, label: str, choices: Sequence[Command], chosen: str) -> None:
    draw_card(frame, row, 14)
    name, tabs = row.inset(20, 0).cut_left(110, 8)
    frame.text(label, (name.x, name.cy), 19, frame.theme.ink, "strong", "left", name.w)
    draw_tabs(frame, tabs.at_most(tabs.w, 40), choices, chosen)


def _draw_switch(frame: Frame, control: Control, label: str, meaning: str, on: bool) -> None:
    theme, row = frame.theme, control.box
    draw_card(frame, row, 14, control)
    frame.text(label, (row.x + 20, row.cy - 11), 19, theme.ink, "strong", "left")
    frame.text(meaning, (row.x + 20, row.cy + 14), 15, theme.quiet, align="left", width=row.w - 180)
    track = around((row.right - 46, row.cy), 52, 28)
    frame.text(tr("On") if on else tr("Off"), (track.x - 12, track.cy), 16, theme.quiet, "strong", "right")
    frame.box(track, 14, theme.accent if on else theme.faint)
    frame.dot((track.right - 14 if on else track.x + 14, track.cy), 20, theme.on_accent if on else theme.panel)
