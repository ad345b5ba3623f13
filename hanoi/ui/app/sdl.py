"""The few things that SDL can do and pygame does not offer, called in the library that pygame has loaded.

If that library cannot be found, each function falls back on a simple default, or says that it has failed.
"""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_float, c_int, c_void_p
from functools import cache
from pathlib import Path

import pygame

from hanoi.core.errors import HanoiError
from hanoi.language import tr

_POLL = 1 / 60  # seconds
_MAXIMISED, _LEFT_BUTTON, _ERROR_BOX = 0x80, 0x1, 0x10  # SDL's own flags
_USUAL_DPI = 96


def wait_for_event(seconds: float) -> None:
    """Sleep until an event comes or the time is up. pygame's own wait would wake every millisecond."""
    if library := _library():
        library.SDL_WaitEventTimeout(None, max(1, round(seconds * 1000)))
    else:
        time.sleep(min(seconds, _POLL))


def work_area() -> pygame.Rect:
    """Return the area of the main screen, without its task bar or dock."""
    bounds, library = (c_int * 4)(), _library()
    if library and library.SDL_GetDisplayUsableBounds(0, bounds) == 0:
        return pygame.Rect(*bounds)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def density(window_id: int | None) -> float:
    """Return the scale of the screen that holds a window, or of the main screen, where 1 means 100%.

    Only on Windows is this the user's own setting.
    """
    dpi, library = c_float(), _library()
    if not library:
        return 1
    screen = 0 if window_id is None else library.SDL_GetWindowDisplayIndex(_window(window_id))
    return dpi.value / _USUAL_DPI if library.SDL_GetDisplayDPI(screen, None, byref(dpi), None) == 0 else 1


def set_least_size(window_id: int, width: int, height: int) -> None:
    if library := _library():
        library.SDL_SetWindowMinimumSize(_window(window_id), width, height)


def is_maximised(window_id: int) -> bool:
    library = _library()
    return library is not None and bool(library.SDL_GetWindowFlags(_window(window_id)) & _MAXIMISED)


def show_areas(window_id: int, areas: list[pygame.Rect]) -> bool:
    """Copy the given areas of a window's surface to the screen, and return whether that worked."""
    numbers, library = [number for area in areas for number in area], _library()
    if not library:
        return False
    return bool(
        library.SDL_UpdateWindowSurfaceRects(_window(window_id), (c_int * len(numbers))(*numbers), len(areas)) == 0
    )


def left_button_is_down() -> bool:
    """Return whether the system says that the left button is down, whatever events this window has missed."""
    library = _library()
    return library is None or bool(library.SDL_GetGlobalMouseState(None, None) & _LEFT_BUTTON)


def preferred_languages() -> list[str]:
    """Return the user's languages as codes such as zh_TW, the most wanted first."""
    library, languages = _library(), list[str]()
    if library and (pairs := library.SDL_GetPreferredLocales()):
        while language := pairs[2 * len(languages)]:  # The list ends with an empty pair.
            country = pairs[2 * len(languages) + 1]
            languages.append((language + b"_" + country if country else language).decode(errors="replace"))
        library.SDL_free(pairs)
    return languages


def copy(text: str) -> None:
    """Put text on the clipboard. pygame's own clipboard is not used, because it is not UTF-8 on Windows."""
    library = _library()
    if not library or library.SDL_SetClipboardText(text.encode()) != 0:
        raise HanoiError(tr("The clipboard cannot be reached on this desktop."))


def paste() -> str:
    """Return the text on the clipboard."""
    library = _library()
    if not library or not (text := library.SDL_GetClipboardText()):
        raise HanoiError(tr("The clipboard cannot be reached on this desktop."))
    pasted = ctypes.string_at(text).decode(errors="replace")
    library.SDL_free(c_void_p(text))
    return pasted


def covers_its_screen(window_id: int, size: tuple[int, int]) -> bool:
    """Return whether a window is as large as its screen.

    This is the only sign that the desktop has made the window full screen, since SDL is not told.
    """
    bounds, library = (c_int * 4)(), _library()
    if not library:
        return False
    library.SDL_GetDisplayBounds(library.SDL_GetWindowDisplayIndex(_window(window_id)), bounds)
    return size == (bounds[2], bounds[3])


def native_window(window_id: int) -> int:
    """Return the system's own handle of a window, or 0: an HWND on Windows, and an NSWindow on a Mac."""
    # SDL_SysWMinfo is a version that the caller fills in, the kind of system, and then a union that begins with it.
    info, library = (ctypes.c_uint64 * 16)(), _library()
    if library:
        library.SDL_GetVersion(info)
        library.SDL_GetWindowWMInfo(_window(window_id), info)
    return c_void_p.from_buffer(info, 8).value or 0


def show_error(title: str, message: str) -> None:
    if library := _library():
        library.SDL_ShowSimpleMessageBox(_ERROR_BOX, title.encode(), message.encode(errors="replace"), None)


def _window(window_id: int) -> c_void_p:
    library = _library()
    assert library is not None
    return c_void_p(library.SDL_GetWindowFromID(window_id))


@cache
def _library() -> ctypes.CDLL | None:
    """Return the SDL library that pygame has loaded, or None if it cannot be found."""
    base = Path(pygame.base.__file__)
    try:  # The whole path is needed: a bundle has a second SDL2.dll, which pygame has not started.
        library = ctypes.CDLL(str(base.with_name("SDL2.dll") if sys.platform == "win32" else base))
        library.SDL_GetWindowFromID.restype = library.SDL_GetClipboardText.restype = c_void_p
        library.SDL_GetPreferredLocales.restype = ctypes.POINTER(ctypes.c_char_p)
    except (OSError, AttributeError):
        return None
    return library


@contextmanager
def quietly() -> Iterator[None]:
    """Silence the process's standard error inside a `with`.

    As SDL tries each driver, ALSA and Wayland write their failures straight to it.
    """
    try:
        saved = os.dup(2)
    except OSError:  # The process has no standard error.
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
