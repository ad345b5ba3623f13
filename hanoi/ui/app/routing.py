"""Routes the player's keys, pointer and screen reader to the frame's controls, and keeps the keyboard's focus."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame.event import Event

from hanoi.ui.app.events import READER_ACTS
from hanoi.ui.app.pictures import Pictures
from hanoi.ui.kit.commands import Reply, for_key
from hanoi.ui.kit.input import FOCUS_KEYS, Input
from hanoi.ui.kit.keys import key_name
from hanoi.ui.kit.outline import outline_of, tab_stops
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.screen import Screen, all_commands, listeners_commands
from hanoi.ui.screens.shared.view import View


class Whereabouts(NamedTuple):
    """Where the player was before a key: on which screen, in which of its scenes, and on which control."""

    screen: Screen
    scene: Hashable
    focused: str | None


class Router:
    def __init__(self, context: Context, input: Input, pictures: Pictures) -> None:
        self._context = context
        self._input = input
        self._pictures = pictures

    def reply_to_key(self, event: Event, view: View) -> Reply:
        key = key_name(event)
        if self._context.heard and for_key(listeners_commands(), key):
            self._context.by_ear = True
        commands = all_commands(view, self._context)
        if key in FOCUS_KEYS or any(key in command.keys for command in commands):
            return self._input.key(self._pictures.frame, key, commands, getattr(event, "held_down", False))
        return view.other_key() if key and view.other_key else None

    def reply_to(self, event: Event, time: float) -> Reply:
        """Return the reply to an event of the pointer or of a screen reader. Any other has none."""
        frame, point = self._pictures.frame, self._context.viewport.point
        by_left_button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEMOTION:
            return self._input.move(self._pictures.last_frame, point(event.pos))
        if event.type == pygame.MOUSEBUTTONDOWN and by_left_button:
            return self._input.down(frame(), point(event.pos), time)
        if event.type == pygame.MOUSEBUTTONUP and by_left_button:
            reply = self._input.up(frame(), point(event.pos), time)
            if getattr(event, "touch", False):  # A finger that has lifted is over nothing.
                self._input.pointer = None
            return reply
        if event.type == pygame.MOUSEWHEEL and event.y:
            return self._input.wheel(frame(), 1 if event.y > 0 else -1, getattr(event, "flipped", False))
        if event.type == READER_ACTS:
            self._context.by_ear = True
            return self._reply_to_reader(event.action, event.control)
        if event.type == pygame.WINDOWLEAVE:
            self._input.pointer = None
        return None

    def follow_with_the_focus(self, before: Whereabouts, screen: Screen, view: View) -> None:
        """Move the focus into a page that a key has just turned to or, for a listener, to a question's answers."""
        by_ear, is_same_screen, frame = self._context.by_ear, screen is before.screen, self._pictures.frame
        has_turned = view.toy is None and not (is_same_screen and view.whole_scene == before.scene)
        is_lost = by_ear and all(each.id != self._input.focused for each in tab_stops(frame()))
        if is_lost or (has_turned and (is_same_screen or before.focused or by_ear)):
            self._input.enter_page(frame())
            self._pictures.draw_again()

    def _reply_to_reader(self, action: str, control_id: str) -> Reply:
        control = next((each for each in outline_of(self._pictures.frame()) if each.id == control_id), None)
        if control and action == "FOCUS":
            self._input.focused = control.id
        elif control and control.click and action == "CLICK":
            return control.click()
        elif control and control.nudge and action in ("INCREMENT", "DECREMENT"):
            return control.nudge(1 if action == "INCREMENT" else -1)
        return None
