"""Tabs, sliders, steppers, and the notice that lies over them all."""

import math
from collections.abc import Callable, Sequence

from hanoi.ui.kit.box import Box, Point, around
from hanoi.ui.kit.buttons import Button, control_for, draw_button
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_wrapped

_BETWEEN_TABS = 12  # the least gap, in points
_TOP = 74  # the y of a notice, just under the header


def draw_tabs(frame: Frame, box: Box, tabs: Sequence[Command], chosen: str, size: float = 17) -> None:
    """Draw a row of tabs. Each gets the width of its label, and an equal share of the room that is left."""
    theme = frame.theme
    size *= min(1, (box.w - _BETWEEN_TABS * len(tabs)) / sum(frame.measure(tab.label, size, "strong") for tab in tabs))
    needs = [frame.measure(tab.label, size, "strong") for tab in tabs]
    spare = (box.w - sum(needs)) / len(tabs)
    for tab, need in zip(tabs, needs, strict=True):
        cell, box = box.cut_left(need + spare)
        control = control_for(tab, cell)._replace(tip=("", ""), role="tab", on=tab.id == chosen)
        if frame.hovered(control):
            frame.box(cell, 10, theme.wash(1.8 if frame.pressed(control) else 1))
        if tab.id == chosen:
            frame.box(around((cell.cx, cell.bottom - 2), min(need + 6, cell.w - 6), 3.5), 2, theme.accent)
        frame.add(control, 10)
        ink = theme.ink if tab.id == chosen or frame.hovered(control) else theme.quiet
        frame.reuse(Frame.text, tab.label, cell.centre, size, ink, "strong", "centre", cell.w - 6)


def draw_slider(
    frame: Frame, box: Box, name: str, words: str, notch: int, notches: int, choose: Callable[[int], Reply]
) -> None:
    """Draw a slider. `name` is its id, and `words` say to a screen reader what it is set to."""
    theme, track = frame.theme, around(box.centre, box.w - 20, 5)

    def drag(point: Point) -> Reply:
        return choose(round((point[0] - track.x) / track.w * (notches - 1)))

    control = Control(name, box, drag=drag, nudge=lambda by: choose(notch + by), name=words, role="slider")
    knob = track.x + track.w * notch / (notches - 1), track.cy
    frame.box(track, 3, theme.wash(2.5))
    frame.box(track._replace(w=knob[0] - track.x), 3, theme.accent)
    frame.dot(knob, 21 if frame.hovered(control) or frame.attention.pressed == name else 17, theme.ink)
    frame.add(control)


def draw_progress(frame: Frame, bar: Box, share: float) -> None:
    frame.box(bar, bar.h / 2, frame.theme.wash(1.5))
    if share:
        frame.box(bar._replace(w=max(bar.h, bar.w * share)), bar.h / 2, frame.theme.gold)


def draw_stepper(frame: Frame, box: Box, value: str, fewer: Command, more: Command) -> None:
    """Draw a value between a − button and a + button."""

    def nudge(by: int) -> Reply:
        command = more if by > 0 else fewer
        return command.run() if command.enabled else None

    frame.box(box, box.h / 2, frame.theme.wash(0.55))
    frame.add(Control(f"{more.id} wheel", box, nudge=nudge, inviting=False, tab_stop=False))
    draw_button(frame, box.cut_left(box.h)[0], Button(fewer))
    draw_button(frame, box.cut_right(box.h)[0], Button(more))
    frame.text(value, box.centre, 16, frame.theme.ink, "strong", width=box.w - 2 * box.h - 6)


def draw_notice(frame: Frame, text: str, dismiss: Action) -> None:
    """Draw a message on a card near the top of the window. A click on it calls `dismiss`."""
    needed = frame.measure(text, 17) + 40
    width = min(needed, frame.area.w - 48)
    rows = 1 if needed == width else min(5, math.ceil(1.2 * needed / width))
    height = 15 + 23 * rows
    card = around((frame.area.cx, _TOP + height / 2), width, height)
    frame.box(card, 14, frame.theme.panel)
    frame.outline(card, 14, frame.theme.faint, 1)
    with frame.news():
        draw_wrapped(frame, card.inset(14, 4), text, 17)
    frame.add(Control("notice", card, dismiss, tab_stop=False))
