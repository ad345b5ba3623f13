"""Takes SDL's events and corrects them for the app."""

from collections.abc import Iterator

import pygame
from pygame.event import Event

from hanoi.ui.app import sdl

LOSES_THE_POINTER = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
READER_LISTENS = pygame.event.custom_type()  # A screen reader has begun or ceased. It has `listening`.
READER_ACTS = pygame.event.custom_type()  # It has `action`, such as "CLICK", and the id of a `control`.


class Events:
    """The queue of events, with the mouse presses that SDL drops put back in.

    If the window loses the pointer in mid-drag, SDL misses the release. It then takes the next press for a button that
    is down already, and drops it. So until that press comes, the system is asked about the button directly.
    """

    def __init__(self) -> None:
        self._keys_down: set[int] = set()
        self._release_in_doubt = False
        self.awaiting_press = False  # whether SDL will drop the next press

    def take(self, pixels_a_unit: float) -> Iterator[Event]:
        """Yield the waiting events, with places in pixels. Of several mouse motions in a row, only the last is kept."""
        yield from self._dropped_press(pixels_a_unit)
        events = pygame.event.get()
        for event, following in zip(events, [*events[1:], None], strict=False):
            overtaken = following is not None and event.type == following.type == pygame.MOUSEMOTION
            if hasattr(event, "pos"):
                event.pos = event.pos[0] * pixels_a_unit, event.pos[1] * pixels_a_unit
            if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self.awaiting_press:
                yield Event(pygame.MOUSEBUTTONDOWN, event.dict)  # a click too quick to have been seen
            self._note(event)
            if not overtaken:
                yield event

    def _note(self, event: Event) -> None:
        """Keep track of which keys and buttons are down, and mark a key's repeats as `held_down`."""
        if event.type == pygame.KEYDOWN:
            event.held_down = event.scancode in self._keys_down
            self._keys_down.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.scancode)
        elif event.type == pygame.TEXTEDITING and event.text:
            pygame.key.stop_text_input()  # An input method has begun to swallow letters.
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT:
            self._release_in_doubt = self.awaiting_press = False
        elif event.type in LOSES_THE_POINTER:
            self._keys_down.clear()
            self._release_in_doubt = pygame.mouse.get_pressed()[0]

    def _dropped_press(self, pixels_a_unit: float) -> Iterator[Event]:
        """Yield a press of the left button, if the system has seen one that SDL dropped."""
        if not self._release_in_doubt:
            return
        if not sdl.left_button_is_down():
            self.awaiting_press = True
        elif self.awaiting_press and pygame.key.get_focused() and pygame.mouse.get_focused():
            self._release_in_doubt = self.awaiting_press = False
            x, y = pygame.mouse.get_pos()
            yield Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(x * pixels_a_unit, y * pixels_a_unit))
