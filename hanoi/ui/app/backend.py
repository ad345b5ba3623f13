"""All that differs between pygame and pygame-ce in opening a window.

pygame-ce's high-DPI window is measured in points, and has as many pixels as the screen. pygame's is measured in
pixels, so on Windows its size is multiplied by the screen's density here. On X11 that is so for both.
"""

import ctypes
import os
import re
import sys
from functools import cache
from typing import Any

import pygame

from hanoi.ui.app import sdl

IS_CE = hasattr(pygame, "IS_CE")
OPENS_HIDDEN = sys.platform in ("win32", "darwin")


def prepare() -> None:
    """Set the environment variables that SDL reads as the display starts. Call this before it does."""
    if IS_CE:  # With set_mode, this would paint a quarter of the window.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if IS_CE and "WAYLAND_DISPLAY" in os.environ:  # Left to itself SDL prefers X11, which the desktop would blur.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")


def units_a_point(window: Any = None) -> float:
    """Return how many of the window's own units make a point."""
    if sys.platform == "win32" and not IS_CE:
        return sdl.density(window.id if window else None)
    return _x11_density() if pygame.display.get_driver() == "x11" else 1


@cache
def _x11_density() -> float:
    """Return the desktop's scale on X11, where 1 means 100%.

    X11 has no scale of its own. Desktops publish theirs as the resource Xft.dpi, which is 96 at 100%.
    """
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XResourceManagerString.restype = ctypes.c_void_p, ctypes.c_char_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return 1
    dpi = re.search(rb"^Xft\.dpi:\s*([1-9]\d+)", x11.XResourceManagerString(display) or b"", re.MULTILINE)
    x11.XCloseDisplay(display)
    return int(dpi[1]) / 96 if dpi else 1


def open_window(title: str, place: pygame.Rect, icon: pygame.Surface) -> Any:
    """Open the window and return it.

    Its class differs between pygame and pygame-ce, but both have `id`, `title`, `size`, `maximize`, `set_fullscreen`
    and `set_windowed`.
    """
    if IS_CE:
        window = vars(pygame)["Window"](
            title, place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=OPENS_HIDDEN
        )
        window.set_icon(icon)
        return window
    from pygame._sdl2.video import Window

    os.environ["SDL_VIDEO_WINDOW_POS"] = f"{place.x},{place.y}"
    pygame.display.set_icon(icon)
    pygame.display.set_caption(title)
    pygame.display.set_mode(place.size, pygame.RESIZABLE | (pygame.HIDDEN if OPENS_HIDDEN else 0))
    return Window.from_display_module()


def surface_of(window: Any) -> pygame.Surface:
    surface: pygame.Surface = window.get_surface() if IS_CE else pygame.display.get_surface()
    return surface


def show(window: Any, areas: list[pygame.Rect]) -> None:
    """Copy the given areas of the window's surface to the screen."""
    if not IS_CE:
        pygame.display.update(areas)
    elif not sdl.show_areas(window.id, areas):
        window.flip()  # SDL could not show only the areas, so show the whole window.
