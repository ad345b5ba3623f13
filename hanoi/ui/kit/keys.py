"""Turns key events into names such as "h", "3", "left" and "ctrl+z", which are the same on every keyboard layout."""

import sys

import pygame

_NAMED = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "left",  # what a presenter's clicker sends
    pygame.K_PAGEDOWN: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_ESCAPE: "esc",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_F1: "?",
    pygame.K_F11: "f11",
    pygame.K_F12: "f12",
}
_TYPED = {"+": "+", "=": "+", "-": "-", "_": "-", "?": "?", "/": "?"}  # Each key, with Shift and without.
_PLACED = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_SHOWN = {"left": "←", "right": "→", "up": "↑", "down": "↓", "-": "−"}


def key_name(event: pygame.event.Event) -> str:
    """Return the name of the key that was pressed, or "" if it means nothing to the program."""
    if event.mod & pygame.KMOD_ALT and _NAMED.get(event.key) == "enter":
        return "alt+enter"
    if event.mod & pygame.KMOD_LALT:  # Alt+Tab and the like are the desktop's.
        return ""
    typed = _TYPED.get(event.unicode, "")
    if event.mod & pygame.KMOD_SHIFT and typed:  # The Swiss + is Shift and 1.
        name = typed
    else:
        name = _digit(event) or _NAMED.get(event.key) or typed or _printed_or_placed(event)
    if not name:  # a modifier alone, or a key that means nothing here
        return ""
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if event.mod & pygame.KMOD_SHIFT and (control or name in ("tab", "i")):
        name = f"shift+{name}"
    return f"ctrl+{name}" if control else name


def key_label(name: str) -> str:
    """Return a key's name as it is printed on the keyboard."""
    if sys.platform == "darwin":
        name = name.replace("ctrl", "cmd")
    return _SHOWN.get(name, name.title())


def _digit(event: pygame.event.Event) -> str:
    """Return the digit from 1 to 5 that a key stands for, or "". It goes by place, since the French 1 key types "&"."""
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if first <= event.scancode < first + 5:
            return str(event.scancode - first + 1)
    return ""


def _printed_or_placed(event: pygame.event.Event) -> str:
    """Return the Latin letter on a key, or else what an American keyboard has in that place."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    if pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return "" if event.unicode.isascii() else _PLACED.get(event.scancode, "")
