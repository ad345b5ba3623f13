"""The window as the desktop sees it: its place, its size, its title and its pointer."""

import os
import sys
import time
from contextlib import suppress

import pygame

from hanoi.core.errors import HanoiError
from hanoi.storage.assets import asset
from hanoi.storage.settings import Settings
from hanoi.ui.app import backend, sdl
from hanoi.ui.app.sdl import quietly

_LEAST_SIZE = (640, 480)  # points
_BORDER, _TITLE_BAR = 8, 32  # points, at most
_NO_DISPLAY = "There is no display to open the game on. Run it from a desktop, or try `hanoi solve 3`."
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_FULL_SCREEN_SETTLES = 0.5  # seconds. Some desktops press a held key anew when the window changes.


def start_video() -> None:
    """Start SDL's video, or raise HanoiError if there is no display that a person could see."""
    backend.prepare()
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "hanoi"  # pygame has set its own.
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with quietly():
            pygame.display.init()
    except pygame.error:
        raise HanoiError(_NO_DISPLAY) from None
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise HanoiError(_NO_DISPLAY)


def first_place(wanted: tuple[int, int], work_area: pygame.Rect, units: float) -> pygame.Rect:
    """Return where the window opens: in the middle of the work area, as near the wanted size as fits.

    Some desktops put the title bar above that place, and others lower the window by the bar's height. So there is room
    for a title bar both above and below.
    """
    room = work_area.inflate(-2 * _BORDER * units, -2 * _TITLE_BAR * units)
    width, height = (round(max(least, side) * units) for least, side in zip(_LEAST_SIZE, wanted, strict=True))
    place = pygame.Rect(0, 0, min(width, room.width), min(height, room.height))
    place.center = room.center
    return place


class Display:
    def __init__(self, title: str, settings: Settings) -> None:
        units = backend.units_a_point()
        place = first_place((settings.width, settings.height), sdl.work_area(), units)
        try:
            self._window = backend.open_window(title, place, pygame.image.load(asset("icon.png")))
            backend.surface_of(self._window)
        except pygame.error as error:
            raise HanoiError(f"The window cannot be made ({error}). Try it with no SDL_ variables set.") from None
        self._title = title
        self._hand = False
        self._asked_for_full_screen = settings.full_screen
        self._toggled = -_FULL_SCREEN_SETTLES
        least = (min(round(side * units), most) for side, most in zip(_LEAST_SIZE, place.size, strict=True))
        sdl.set_least_size(self._window.id, *least)
        pygame.key.set_repeat(350, 50)
        if sys.platform == "win32":  # No input method may swallow keys, but what Shift and a key type is still wanted.
            pygame.key.stop_text_input()
            pygame.event.set_allowed(pygame.TEXTINPUT)

    @property
    def surface(self) -> pygame.Surface:
        return backend.surface_of(self._window)

    @property
    def pixels_a_unit(self) -> float:
        """The number of pixels in one of the window's own units, in which SDL gives the pointer's place."""
        return self.surface.get_width() / max(1, int(self._window.size[0]))

    @property
    def density(self) -> float:
        """The number of pixels in one of the system's points: 2 on a screen set to 200%."""
        return self.pixels_a_unit * backend.units_a_point(self._window)

    def show(self, areas: list[pygame.Rect], title: str, hand: bool) -> None:
        """Show the changed areas, set the title, and make the pointer a hand or an arrow."""
        if areas:
            backend.show(self._window, areas)
        if title != self._title:
            self._window.title = self._title = title
        if hand != self._hand:
            self._hand = hand
            with suppress(pygame.error):  # Not every video driver has cursors.
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW)

    @property
    def full_screen(self) -> bool:
        return self._asked_for_full_screen or sdl.covers_its_screen(self._window.id, tuple(self._window.size))

    def native_window(self) -> int:
        return sdl.native_window(self._window.id)

    def reveal(self, settings: Settings) -> None:
        """Show the window as it was left. On Windows, maximising it any earlier would show it too soon."""
        if backend.OPENS_HIDDEN:
            self._window.show()
        if settings.maximised:
            self._window.maximize()
        if settings.full_screen:
            self._window.set_fullscreen(desktop=True)

    def restore(self) -> None:
        self._window.restore()

    def toggle_full_screen(self) -> None:
        """Switch between a window and a borderless full screen, on whichever screen holds the window."""
        if time.perf_counter() - self._toggled < _FULL_SCREEN_SETTLES:
            return
        was_full_screen = self.full_screen
        if not self._asked_for_full_screen:  # SDL will end only what it has begun itself.
            self._window.set_fullscreen(desktop=True)
        if was_full_screen:
            self._window.set_windowed()
        self._asked_for_full_screen, self._toggled = not was_full_screen, time.perf_counter()

    def remembered_in(self, settings: Settings) -> Settings:
        """Return the settings with the window's size, in points, stored in them.

        If the window is maximised or full screen, the earlier size is kept, since that is the one to go back to.
        A full screen that the desktop began is not stored: it cannot be told from a tiled window that fills the screen.
        """
        settings = settings._replace(full_screen=self._asked_for_full_screen)
        if self.full_screen:
            return settings
        if sdl.is_maximised(self._window.id):
            return settings._replace(maximised=True)
        width, height = (round(side / backend.units_a_point(self._window)) for side in self._window.size)
        return settings._replace(width=width, height=height, maximised=False)
