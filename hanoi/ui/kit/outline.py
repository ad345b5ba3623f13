"""Turns a drawn frame into an outline for a screen reader: its controls and its words, in the order they were drawn.

A control with no name of its own is named by the words that were drawn on it.
"""

from hanoi.ui.kit.canvas import Reading
from hanoi.ui.kit.frame import Control, Frame


def outline_of(frame: Frame) -> list[Control]:
    """Return all that can be heard in a frame. Words that are on no control become controls that do nothing."""
    offered = [control for control in _each_once(frame.controls) if control.tab_stop or control.name]
    words_on: dict[str, list[str]] = {control.id: [] for control in offered}
    in_order: list[tuple[float, Control]] = []
    for number, reading in enumerate(frame.readings):
        owner = next((each for each in reversed(offered) if _is_on(reading, each)), None)
        if owner:
            words_on[owner.id].append(reading.words)
        else:
            in_order.append((number, _as_a_control(frame, reading, f"words {len(in_order)}")))
    for control in offered:
        named = control._replace(name=control.name or ", ".join(words_on[control.id]))
        in_order.append((frame.readings_before[control.id] - 0.5, named))
    return [control for _, control in sorted(in_order, key=lambda pair: pair[0])]


def tab_stops(frame: Frame) -> list[Control]:
    """Return the controls that Tab visits."""
    if frame.by_ear:
        return [control for control in outline_of(frame) if control.tab_stop]
    return [control for control in _each_once(frame.controls) if control.tab_stop and control.role != "place"]


def _each_once(controls: list[Control]) -> list[Control]:
    """Return the controls without repeats: a caption may offer a button that the footer has too."""
    return list({control.id: control for control in controls}.values())


def _is_on(reading: Reading, control: Control) -> bool:
    can_be_written_on = control.role not in ("place", "slider")
    return can_be_written_on and not reading.is_an_item and control.box.holds(reading.box.centre)


def _as_a_control(frame: Frame, reading: Reading, control_id: str) -> Control:
    if not reading.is_an_item:
        return Control(control_id, reading.box, name=reading.words, role="text", tab_stop=False)
    under_it = frame.control_at(reading.box.centre)
    return Control(control_id, reading.box, under_it.click if under_it else None, name=reading.words, role="item")
