"""Draws commands as buttons, singly or in a row, and draws cards and tooltips."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.colour import WHITE, Colour, mix
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.keys import key_label

GAP = 9
_LABEL = 17
_SYMBOL = 28  # points of width for the icon beside a label
_PADDINGS = (21, 15, 9)  # each tried in turn, until a row fits


class Button(NamedTuple):
    command: Command
    primary: bool = False
    chosen: bool = False
    least_width: float = 0  # so that it stays still when its label changes
    on: bool | None = None  # for a screen reader, if the button turns something on and off
    symbol: str = ""  # an icon beside the label, for those who do not read the label
    name: str = ""  # for a screen reader, where the label needs the words round it


def plate(frame: Frame, control: Control, radius: float, solid: Colour | None = None, depth: float = 1) -> None:
    """Draw a control's background, and add the control to the frame.

    It is a wash of ink unless a `solid` colour is given, and grows stronger under the pointer and when pressed.
    """
    theme = frame.theme
    emphasis = 0
    if control.inviting and frame.hovered(control):
        emphasis = 2 if frame.pressed(control) else 1
    colour = mix(solid, theme.ink, 0.06 * emphasis) if solid else theme.wash(depth + 0.8 * emphasis)
    frame.reuse(Frame.box, control.box, radius, colour)
    if theme.outlined:
        frame.outline(control.box, radius, theme.quiet if control.inviting else theme.faint, 1.5)
    frame.add(control, radius)


def draw_card(frame: Frame, box: Box, radius: float = 18, control: Control | None = None) -> None:
    """Draw a rounded panel. Given a control, it is one large button, which lights up under the pointer."""
    theme = frame.theme
    hovered = control is not None and frame.hovered(control)
    colour = theme.panel
    if control and frame.pressed(control):
        colour = mix(colour, theme.ink, 0.04)
    elif hovered:
        colour = mix(colour, WHITE, 0.04 if theme.is_dark else 0.8)
    edge = theme.quiet if hovered else theme.faint if theme.outlined else mix(theme.wall_edge, theme.faint, 0.25)
    frame.reuse(_draw_edged, box, radius, colour, edge)
    if control:
        frame.add(control, radius)


def _draw_edged(frame: Frame, box: Box, radius: float, colour: Colour, edge: Colour) -> None:
    x, y, w, h = (length / frame.viewport.scale for length in frame.viewport.pixels(box))
    line = frame.px(1.2) / frame.viewport.scale
    frame.box(Box(x, y, w, h), radius, edge)
    frame.box(Box(x, y, w, h).inset(line, line), radius - line, colour)


def control_for(command: Command, box: Box) -> Control:
    if not command.enabled:
        return Control(command.id, box, inviting=False, tab_stop=False, name=command.label)
    key = key_label(command.keys[0]) if command.keys else ""
    tip = command.tip or (command.label if command.icon or key else "")
    return Control(command.id, box, command.run, tip=(tip, key), name=command.label)


def draw_button(frame: Frame, box: Box, button: Button) -> None:
    theme, command = frame.theme, button.command
    control = control_for(command, box)._replace(on=button.on, name=button.name or command.label)
    if frame.attention.focused == command.id:  # A button that has just disabled itself keeps the focus.
        control = control._replace(tab_stop=True)
    if not command.enabled:
        plate(frame, control, box.h / 2, depth=0.5)
        ink = theme.faint
    elif button.primary:
        plate(frame, control, box.h / 2, solid=theme.accent)
        ink = theme.on_accent
    else:
        plate(frame, control, box.h / 2, depth=2.2 if button.chosen else 1)
        ink = theme.ink
    if command.icon:
        frame.reuse(Frame.icon, command.icon, box.centre, min(22, box.h * 0.58), ink)
        return
    if button.symbol:
        left = max(box.x + 8, box.cx - (frame.measure(command.label, _LABEL, "strong") + _SYMBOL) / 2)
        frame.reuse(Frame.icon, button.symbol, (left + 9, box.cy), 21, ink)
        box = box.cut_left(_SYMBOL)[1]
    said = len(frame.readings)
    frame.reuse(Frame.text, command.label, box.centre, _LABEL, ink, "strong", "centre", box.w - 12)
    del frame.readings[said:]  # The control has the label, and a button beside some news is no news itself.


def draw_row(
    frame: Frame,
    box: Box,
    left: Sequence[Button],
    middle: Sequence[Button],
    right: Sequence[Button],
    room: float = 2 * GAP,
) -> Box:
    """Draw three groups of buttons in a row, and return the space after the middle group: `room` wide, or more."""
    groups = left, middle, right
    for padding in _PADDINGS:
        widths = [[_width(frame, button, box.h, padding) for button in group] for group in groups]
        spans = [sum(each) + GAP * (len(each) - 1) if each else 0 for each in widths]
        excess = sum(spans) + 2 * GAP + room - box.w
        if excess <= 0:
            break
    squeeze = 1 - max(0, excess) / sum(spans)
    left_span, middle_span, right_span = (span * squeeze for span in spans)
    right_x = box.right - right_span
    middle_x = clamp(box.cx - middle_span / 2, box.x + left_span + 2 * GAP, right_x - middle_span - room)
    for x, group, sizes in zip((box.x, middle_x, right_x), groups, widths, strict=True):
        for button, width in zip(group, sizes, strict=True):
            draw_button(frame, Box(x, box.y, width * squeeze, box.h), button)
            x += (width + GAP) * squeeze
    return Box(middle_x + middle_span, box.y, right_x - middle_x - middle_span, box.h)


def draw_tooltip(frame: Frame, control: Control) -> None:
    theme, (words, key) = frame.theme, control.tip
    key_width = frame.measure(key, 14, "strong") + 10 if key else 0
    width = frame.measure(words, 14) + key_width + 22
    above = control.box.cy > frame.area.cy
    y = control.box.y - 24 if above else control.box.bottom + 24
    box = around((clamp(control.box.cx, width / 2 + 8, frame.area.w - width / 2 - 8), y), width, 28)
    frame.box(box, 8, theme.ink)
    with frame.read_as(box, ""):  # A reader has these from the control itself.
        frame.text(words, (box.x + 11, box.cy), 14, theme.wall, align="left")
        frame.text(key, (box.right - 11, box.cy), 14, theme.wall, "strong", "right")


def _width(frame: Frame, button: Button, height: float, padding: float) -> float:
    if button.command.icon:
        return height
    label = max(button.least_width, frame.measure(button.command.label, _LABEL, "strong"))
    return label + 2 * padding + (_SYMBOL if button.symbol else 0)
