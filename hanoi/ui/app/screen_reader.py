"""Shows the window to the desktop's screen reader, through accesskit. The only module that uses that library.

No tree is made until a reader asks for one. The library calls back on a thread of its own, holding its lock, so the
callbacks only post an event.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, groupby
from typing import Any, NamedTuple

import pygame
from pygame.event import Event

from hanoi.storage.files import log_fault
from hanoi.text.hearing import speakable, with_its_key
from hanoi.ui.app.events import READER_ACTS, READER_LISTENS
from hanoi.ui.kit.box import Pixels
from hanoi.ui.kit.frame import Control

# Orca 43, the reader on Linux, ignores a live region, but speaks a change to the description of what has the focus.
_IS_FOR_ORCA = sys.platform not in ("win32", "darwin")
_ROLES = {
    "button": "BUTTON",
    "place": "BUTTON",
    "tab": "RADIO_BUTTON",  # Orca takes a selected tab for the focus, and then misses announcements.
    "switch": "SWITCH",
    "slider": "SLIDER",
    "item": "LIST_ITEM",
    "text": "PARAGRAPH" if _IS_FOR_ORCA else "LABEL",  # Orca reads out all labels whenever the screen gets the focus.
}
_GROUPS = {"item": "LIST", "tab": "RADIO_GROUP"}  # Neighbours with one of these roles share a parent.
_ROOT = 0
_WINDOW_NAME = "Hanoi"  # The real title counts the moves, and a reader would say it after each one.
_AFTER_A_NEW_FOCUS = 0.3  # seconds. An announcement made any sooner is cut off, or is spoken twice.


class _Node(NamedTuple):
    """All that the reader is told of one thing, in a form that can be compared with what it was told before."""

    role: str
    name: str = ""
    description: str = ""
    on: bool | None = None
    actions: tuple[str, ...] = ()
    is_disabled: bool = False
    is_live: bool = False
    place: Pixels | None = None
    children: tuple[int, ...] = ()


class Heard(NamedTuple):
    """What a reader should be shown at one moment."""

    title: str  # of the screen
    outline: list[Control]
    focused: str | None  # the id of a control. With none, the screen as a whole has the focus.
    pixels: Callable[[Any], Pixels]


def connect(native_window: Callable[[], int]) -> "ScreenReader | None":
    """Return the way to the desktop's screen reader, or None where there is none."""
    if sys.platform in ("win32", "darwin") and not native_window():  # SDL's dummy driver has no real window.
        return None
    try:
        import accesskit
    except ImportError:
        return None
    with surviving_a_panic():
        return ScreenReader(accesskit, native_window)
    return None


@contextmanager
def surviving_a_panic() -> Iterator[None]:
    """End the block, and log why, if accesskit panics."""
    try:
        yield
    except BaseException as error:  # A panic in Rust is no Exception, and its class cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        log_fault(error)


class ScreenReader:
    def __init__(self, accesskit: Any, native_window: Callable[[], int]) -> None:
        """On Windows and a Mac, the window must not have been shown yet."""
        self._kit = accesskit
        self._numbers: dict[str, int] = {}  # of the nodes that are there now, by their keys
        self._unused_numbers = count(_ROOT + 1)  # A node that has once gone is dead for ever, so none is used again.
        self._sent: dict[int, _Node] = {}
        self._focus, self._focused_at = _ROOT, 0.0
        self._announced = ""
        self._window_has_focus: bool | None = None
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(native_window(), self._began, self._acted)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(native_window(), self._began, self._acted)
        else:
            self._adapter = accesskit.unix.Adapter(self._began, self._acted, self._ended)

    def start_afresh(self) -> None:
        """Forget what was sent, so that a reader that has just begun is sent all of it."""
        self._numbers, self._sent, self._announced, self._window_has_focus = {}, {}, "", None

    def show(self, heard: Heard, take_announcement: Callable[[], str], window_has_focus: bool) -> None:
        """Send whatever has changed and then, once the focus has settled, whatever is to be announced."""
        nodes, focus = self._tree_of(heard)
        if focus != self._focus:
            if self._focus in nodes:  # Its description goes back only once it has lost the focus, or that is spoken.
                self._send(self._with_announcement(nodes, self._focus), focus)
            self._announced, self._focused_at = "", time.monotonic()
        self._send(self._with_announcement(nodes, focus), focus)
        if window_has_focus != self._window_has_focus:  # This counts only once there is a tree.
            self._window_has_focus = window_has_focus
            self._tell_window_focus(window_has_focus)
        if time.monotonic() > self._focused_at + _AFTER_A_NEW_FOCUS and (announcement := take_announcement()):
            # The same words twice running would not be spoken again.
            self._announced = f"{announcement}\u00a0" if announcement == self._announced else announcement
            self._send(self._with_announcement(nodes, focus), focus)

    def _tree_of(self, heard: Heard) -> tuple[dict[int, _Node], int]:
        """Return the nodes by their numbers, and the number of the one that has the focus."""
        numbered, nodes = {}, {}

        def add(key: str, node: _Node) -> int:
            number = numbered[key] = self._numbers.get(key) or next(self._unused_numbers)
            nodes[number] = node
            return number

        children = []
        for role, grouped in groupby(heard.outline, key=lambda control: control.role):
            controls = list(grouped)
            numbers = [add(control.id, _node_of(control, heard.pixels(control.box))) for control in controls]
            if role in _GROUPS:
                group = _Node(_GROUPS[role], _label_beside(controls[0], heard), children=tuple(numbers))
                numbers = [add(f"group at {controls[0].id}", group)]
            children += numbers
        screen = add(f"screen {heard.title}", _Node("GROUP", heard.title, actions=("FOCUS",), children=tuple(children)))
        voice = [] if _IS_FOR_ORCA else [add("voice", _Node("LABEL", is_live=True))]
        nodes[_ROOT] = _Node("WINDOW", _WINDOW_NAME, children=(screen, *voice))
        self._numbers = numbered  # in one step, since a reader's request may read it from another thread
        return nodes, numbered.get(heard.focused or "", screen)

    def _with_announcement(self, nodes: dict[int, _Node], focus: int) -> dict[int, _Node]:
        if not self._announced:
            return nodes
        if _IS_FOR_ORCA:
            return nodes | {focus: nodes[focus]._replace(description=self._announced)}
        voice = self._numbers["voice"]
        return nodes | {voice: nodes[voice]._replace(name=self._announced)}

    def _send(self, nodes: dict[int, _Node], focus: int) -> None:
        changed = {number: node for number, node in nodes.items() if self._sent.get(number) != node}
        if not changed and focus == self._focus:
            return
        update = self._kit.TreeUpdate(focus)
        update.tree = self._kit.Tree(_ROOT)
        for number, node in changed.items():
            update.nodes.append((number, self._built(node)))
        self._sent, self._focus = nodes, focus
        _raise(self._adapter.update_if_active(lambda: update))

    def _built(self, node: _Node) -> Any:
        kit = self._kit
        built = kit.Node(getattr(kit.Role, node.role))
        if node.name:  # A Mac would announce even an empty value, and cut off the name of what has the focus.
            (built.set_value if node.role == "LABEL" else built.set_label)(node.name)
        built.set_children(list(node.children))
        if node.description:
            built.set_description(node.description)
        if node.on is not None:
            built.set_toggled(kit.Toggled.TRUE if node.on else kit.Toggled.FALSE)
        if node.is_disabled:
            built.set_disabled()
        if node.is_live:
            built.set_live(kit.Live.ASSERTIVE)
        if node.place:
            x, y, width, height = node.place
            built.set_bounds(kit.Rect(x, y, x + width, y + height))
        for action in node.actions:
            built.add_action(getattr(kit.Action, action))
        return built

    def _tell_window_focus(self, has_focus: bool) -> None:
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":  # There the adapter sees it for itself.
            self._adapter.update_window_focus_state(has_focus)

    # These three may be called on another thread.

    def _began(self) -> None:
        pygame.event.post(Event(READER_LISTENS, listening=True))

    def _ended(self) -> None:
        pygame.event.post(Event(READER_LISTENS, listening=False))

    def _acted(self, request: Any) -> None:
        keys = {number: key for key, number in self._numbers.items()}
        for action in ("CLICK", "FOCUS", "INCREMENT", "DECREMENT"):
            if request.action == getattr(self._kit.Action, action) and request.target in keys:
                pygame.event.post(Event(READER_ACTS, action=action, control=keys[request.target]))


def _label_beside(first: Control, heard: Heard) -> str:
    """Return the words that stand just before a row of controls, as "Theme" does, or nothing."""
    before = heard.outline[heard.outline.index(first) - 1]
    is_level = first.box.y < before.box.cy < first.box.bottom
    return before.name if before.role == "text" and is_level and before.name != heard.title else ""


def _node_of(control: Control, place: Pixels) -> _Node:
    actions = ["FOCUS"] if control.tab_stop else []
    actions += ["CLICK"] if control.click else []
    actions += ["INCREMENT", "DECREMENT"] if control.nudge else []
    tip, key = control.tip  # No adapter passes on a node's keyboard shortcut, so the key goes in its description.
    about = "" if tip == control.name else tip
    return _Node(
        _ROLES[control.role],
        speakable(control.name),
        description=with_its_key(about, key) if key and control.role != "place" else about,  # A peg's is its name.
        on=control.on,
        actions=tuple(actions),
        is_disabled=control.role == "button" and control.click is None,
        place=place,
    )


def _raise(events: Any) -> None:
    """Raise the events that an update has queued. Only Windows and a Mac queue any."""
    if events is not None:
        events.raise_events()
