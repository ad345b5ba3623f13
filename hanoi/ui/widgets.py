"""Buttons, tabs, sliders and wrapped text."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from hanoi.play.commentary import Line, Tone
from hanoi.ui import fonts
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.canvas import Align
from hanoi.ui.fonts import Face
from hanoi.ui.frame import Action, Control, Frame
from hanoi.ui.theme import BLACK, WHITE, Colour, mix

GAP = 8
_LABEL, _KEY = 17, 13


class Button(NamedTuple):
    """One that is not enabled still answers a click, so that it can say why."""

    label: str
    click: Action | None  # With none, it is only room kept in a toolbar.
    key: str = ""
    icon: str = ""  # shown in place of the label
    primary: bool = False
    enabled: bool = True
    chosen: bool = False
    name: str = ""  # if the label changes, what stays the same
    least: float = 0  # width


def plate(frame: Frame, control: Control, resting: Colour | None = None, radius: float = 12) -> Colour:
    """A control's background, in the state that the pointer has put it in."""
    theme, colour = frame.theme, resting or frame.theme.control
    if control.inviting and frame.hovered(control.name, control.box):
        pressed = frame.attention.pressed == control.name
        if colour == theme.accent:
            colour = mix(colour, BLACK if pressed else WHITE, 0.14)
        else:
            colour = theme.pressed if pressed else theme.hover
    if theme.edge != theme.control:
        frame.border(control.box, radius, theme.edge if control.inviting else theme.faint)
    frame.box(control.box, radius, colour)
    frame.add(control, radius)
    return colour


def button(frame: Frame, box: Box, spec: Button, show_key: bool = False) -> None:
    theme = frame.theme
    resting = theme.accent if spec.primary else theme.hover if spec.chosen else theme.control
    control = Control(spec.name or spec.label, box, spec.click, inviting=spec.enabled)
    plate(frame, control, resting if spec.enabled else mix(theme.control, theme.ground, 0.5))
    ink = theme.faint if not spec.enabled else theme.on_accent if spec.primary else theme.text
    if spec.icon:
        frame.icon(spec.icon, box.centre, 20, ink)
        return
    key_width = frame.measure(spec.key, _KEY) + 12 if show_key and spec.key else 0
    frame.text(spec.label, (box.cx - key_width / 2, box.cy), _LABEL, ink, "Semibold", width=box.w - key_width - 10)
    if key_width:
        quiet = theme.muted if ink == theme.text else ink
        frame.text(spec.key, (box.right - 14, box.cy + 1), _KEY, quiet, align="right")


def toolbar(frame: Frame, box: Box, *groups: Sequence[Button]) -> list[Box]:
    """Groups at the left, the centre and the right. When room is short, the keys' names go first, then padding."""
    for show_keys, padding in ((True, 20), (True, 13), (False, 16), (False, 10)):
        widths = [[_width(frame, spec, box.h, show_keys, padding) for spec in group] for group in groups]
        spans = [sum(each) + GAP * (len(each) - 1) if each else 0 for each in widths]
        if (excess := sum(spans) + 2 * GAP * (len(groups) - 1) - box.w) <= 0:
            break
    squeeze = 1 - max(0, excess) / sum(spans)
    left, middle, right = (span * squeeze for span in spans)
    centred = clamp(box.cx - middle / 2, box.x + left + 2 * GAP, box.right - right - middle - 2 * GAP)
    places = []
    for x, group, sizes in zip((box.x, centred, box.right - right), groups, widths, strict=True):
        for spec, width in zip(group, sizes, strict=True):
            places.append(Box(x, box.y, width * squeeze, box.h))
            if spec.click:
                button(frame, places[-1], spec, show_keys)
            x += (width + GAP) * squeeze
    return places


def _width(frame: Frame, spec: Button, height: float, show_key: bool, padding: float) -> float:
    if spec.icon or len(spec.label) == 1:
        return height
    key = frame.measure(spec.key, _KEY) + 8 if show_key and spec.key else 0
    return max(spec.least, frame.measure(spec.label, _LABEL, "Semibold")) + 2 * padding + key


def tabs(frame: Frame, box: Box, labels: Sequence[str], chosen: str, choose: Callable[[str], object]) -> None:
    theme = frame.theme
    for label, cell in zip(labels, box.columns(len(labels), 4), strict=True):
        name = f"tab {label}"
        if label == chosen or frame.hovered(name, cell):
            frame.box(cell, 10, theme.pressed if frame.attention.pressed == name else theme.control)
        if label == chosen:
            frame.box(around((cell.cx, cell.bottom - 3), 24, 3), 2, theme.accent)
        frame.add(Control(name, cell, partial(choose, label)), 10)
        frame.text(label, cell.centre, 16, theme.text if label == chosen else theme.muted, "Semibold", width=cell.w - 8)


def slider(frame: Frame, box: Box, name: str, notch: int, notches: int, choose: Callable[[int], object]) -> None:
    theme, track = frame.theme, around(box.centre, box.w - 20, 5)
    knob = track.x + track.w * notch / (notches - 1), track.cy
    frame.box(track, 3, theme.hover)
    frame.box(track._replace(w=knob[0] - track.x), 3, theme.accent)
    frame.dot(knob, 22 if frame.hovered(name, box) or frame.attention.pressed == name else 18, theme.text)

    def drag(point: tuple[float, float]) -> None:
        choose(round((point[0] - track.x) / track.w * (notches - 1)))

    frame.add(Control(name, box, drag=drag, nudge=lambda by: choose(notch + by)))


def stepper(frame: Frame, box: Box, name: str, label: str, change: Callable[[int], object]) -> None:
    """A value between − and +."""
    frame.box(box, 12, frame.theme.well)
    frame.add(Control(name, box, nudge=change, inviting=False, tab_stop=False))
    for by, icon, x in ((-1, "minus", box.x), (1, "plus", box.right - box.h)):
        button(frame, Box(x, box.y, box.h, box.h), Button(f"{name} {icon}", partial(change, by), icon=icon))
    frame.text(label, box.centre, 16, frame.theme.text, "Semibold", width=box.w - 2 * box.h - 8)


def paragraph(frame: Frame, box: Box, line: Line, size: float, align: Align = "centre") -> None:
    """Wrapped and centred in the box's height, in smaller type if it must be."""
    pixels, rows = _wrapped(line, round(size * frame.type_scale), *frame.pixels(box)[2:])
    size, leading = pixels / frame.type_scale, pixels * 1.3 / frame.scale
    for at, row in enumerate(rows):
        widths = [frame.measure(text, size, _face(tone)) for text, tone in row]
        space = pixels * 0.4 / frame.scale
        x = box.x if align == "left" else box.cx - (sum(widths) + space * (len(row) - 1)) / 2
        y = box.cy + (at - (len(rows) - 1) / 2) * leading
        for (text, tone), width in zip(row, widths, strict=True):
            frame.text(text, (x, y), size, frame.theme.tone(tone), _face(tone), "left", box.w)
            x += width + space


def _face(tone: Tone) -> Face:
    return "Regular" if tone in ("text", "muted") else "Semibold"


@lru_cache(maxsize=64)
def _wrapped(line: Line, size: int, width: int, height: int) -> tuple[int, list[list[tuple[str, Tone]]]]:
    rows: list[list[tuple[str, Tone]]] = [[]]
    used = 0.0
    for text, tone in line:
        whole = fonts.width_of(text, _face(tone), size)
        if used and used + whole > width >= whole:  # A sentence that can stay in one piece does.
            rows.append([])
            used = 0
        run = ""
        for word in [text] if used + whole <= width else text.split():
            if (run or used) and used + fonts.width_of(f"{run} {word}".lstrip(), _face(tone), size) > width:
                rows[-1] += [(run, tone)] if run else []
                rows.append([])
                run, used = "", 0
            run = f"{run} {word}".lstrip()
        rows[-1].append((run, tone))
        used += fonts.width_of(run, _face(tone), size) + size * 0.4
    if len(rows) * size * 1.3 > height + size * 0.3 and size > 6:
        return _wrapped(line, size - 1, width, height)
    return size, rows
