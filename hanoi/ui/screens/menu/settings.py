"""The menu's page of settings."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from hanoi.language import LANGUAGES, tr
from hanoi.storage.settings import Settings
from hanoi.ui.kit import fonts
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.widgets import draw_slider, draw_tabs
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ChangeSettings, PlaySound, StartAfresh, ToggleFullScreen
from hanoi.ui.themes import load_theme, theme_ids

_NOTCH = 10  # per cent of the volume
_LOUDEST = 100 // _NOTCH


def draw_settings(context: Context, frame: Frame, box: Box) -> None:
    settings = context.settings

    def change(**changed: Any) -> Action:
        return partial(ChangeSettings, settings._replace(**changed))

    languages = [Command(code, name, change(language=code)) for code, name in LANGUAGES.items() if fonts.can_draw(name)]
    themes = [Command(each, tr(load_theme(each).label), change(theme=each)) for each in theme_ids()]
    switches = {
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
    first, second, third, *rows, last = box.at_most(800, 620).rows(4 + len(switches), 7)
    _draw_choices(frame, first, tr("Language"), languages, context.language)
    _draw_choices(frame, second, tr("Theme"), themes, frame.theme.id)
    _draw_volume(frame, third, context)
    for (name, (label, meaning, on, action)), row in zip(switches.items(), rows, strict=True):
        _draw_switch(frame, Control(name, row, action, name=label, role="switch", on=on), label, meaning, on)
    _draw_start_afresh(frame, last)


def _draw_choices(frame: Frame, row: Box, label: str, choices: Sequence[Command], chosen: str) -> None:
    draw_card(frame, row, 14)
    name, tabs = row.inset(20, 0).cut_left(110, 8)
    frame.text(label, (name.x, name.cy), 19, frame.theme.ink, "strong", "left", name.w)
    draw_tabs(frame, tabs.at_most(tabs.w, 40), choices, chosen)


def _notch_of(settings: Settings) -> int:
    return 0 if settings.muted else math.ceil(settings.volume / _NOTCH)


def _choose_volume(context: Context, before: int, notch: int) -> Reply:
    """Set the volume and let it be heard. The lowest notch mutes, and keeps for M the volume `before` the drag."""
    settings, notch = context.settings, int(clamp(notch, 0, _LOUDEST))
    if notch == _notch_of(settings):
        return None
    changed = settings._replace(muted=notch == 0, volume=notch * _NOTCH or before)
    return [ChangeSettings(changed), PlaySound("land", depth=0.3)]


def _draw_volume(frame: Frame, row: Box, context: Context) -> None:
    settings, choose = context.settings, partial(_choose_volume, context, context.settings.volume)
    value = tr("Off") if settings.muted else tr("{volume}%", volume=settings.volume)
    draw_card(frame, row, 14)
    slider, words = row.inset(0, 6).cut_right(230)
    with frame.read_as(row, ""):
        _draw_words(frame, words._replace(w=words.w - 70), tr("Sound"), tr("The M key turns it on and off anywhere."))
        frame.text(value, (slider.x - 2, row.cy), 16, frame.theme.quiet, "strong", "right")
    name = tr("Sound: {volume}", volume=value)
    draw_slider(frame, slider.cut_right(18)[1].cut_left(8)[1], "sound", name, _notch_of(settings), _LOUDEST + 1, choose)


def _draw_start_afresh(frame: Frame, row: Box) -> None:
    draw_card(frame, row, 14, Control("start afresh", row, StartAfresh))
    arrow, words = row.cut_right(64)
    _draw_words(frame, words, tr("Start afresh"), tr("For the next player. The old records are kept."))
    frame.icon("right", arrow.centre, 20, frame.theme.quiet)


def _draw_words(frame: Frame, box: Box, label: str, meaning: str) -> None:
    frame.text(label, (box.x + 20, box.cy - 11), 19, frame.theme.ink, "strong", "left")
    frame.text(meaning, (box.x + 20, box.cy + 13), 15, frame.theme.quiet, align="left", width=box.w - 20)


def _draw_switch(frame: Frame, control: Control, label: str, meaning: str, on: bool) -> None:
    theme, row = frame.theme, control.box
    draw_card(frame, row, 14, control)
    _draw_words(frame, row.cut_right(160)[1], label, meaning)
    track = around((row.right - 46, row.cy), 52, 28)
    frame.text(tr("On") if on else tr("Off"), (track.x - 12, track.cy), 16, theme.quiet, "strong", "right")
    frame.box(track, 14, theme.accent if on else theme.faint)
    frame.dot((track.right - 14 if on else track.x + 14, track.cy), 20, theme.on_accent if on else theme.panel)
