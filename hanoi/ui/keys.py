"""Key events as names such as "h", "3", "left" and "ctrl+z", the same on every keyboard layout."""

import pygame

REPEATING = {
    "left",
    "right",
    "up",
    "down",
    "u",
    "r",
    "ctrl+z",
    "ctrl+y",
    "ctrl+shift+z",
    "tab",
    "shift+tab",
    "+",
    "-",
    "o",
}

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
_TYPED = {"+": "+", "=": "+", "-": "-", "_": "-", "?": "?"}


def key_name(event: pygame.event.Event) -> str:
    key, scancode, mod = event.key, event.scancode, event.mod
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):  # By place: the French 1 key types "&".
        if first <= scancode < first + 5:
            return str(scancode - first + 1)
    name = _NAMED.get(key) or _TYPED.get(event.unicode, "")
    if not name and pygame.K_a <= key <= pygame.K_z:
        name = chr(key)
    elif not name and key > 127 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:  # a layout with no Latin letters
        name = chr(pygame.K_a + scancode - pygame.KSCAN_A)
    if mod & pygame.KMOD_LALT:  # Alt+Tab and the like are the desktop's.
        return ""
    control = bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    shift = bool(mod & pygame.KMOD_SHIFT) and (control or name == "tab")
    return f"{'ctrl+' * control}{'shift+' * shift}{name}" if name else ""


def peg_keys(letters: str) -> dict[str, str]:
    return {key: peg for number, peg in enumerate(letters, 1) for key in (str(number), peg.lower())}
