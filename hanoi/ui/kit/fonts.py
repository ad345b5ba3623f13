"""Type, in pixels.

SDL sets each letter on a whole pixel, which spaces small type unevenly. So that is set larger, and scaled down.
"""

import math
import re
import warnings
from functools import cache, lru_cache
from typing import Literal

import font_source_sans_pro
import font_source_serif_pro
import fontpkg_ibm_plex_mono
import pygame
from pygame import Surface
from pygame.transform import smoothscale

from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import Colour
from hanoi.ui.kit.shapes import blank

Face = Literal["regular", "strong", "heading", "code"]

FILES = {
    "regular": f"{font_source_sans_pro.font_directory}/SourceSansPro-Regular.ttf",
    "strong": f"{font_source_sans_pro.font_directory}/SourceSansPro-Semibold.ttf",
    "heading": f"{font_source_serif_pro.font_directory}/SourceSerifPro-Semibold.ttf",
    "code": str(fontpkg_ibm_plex_mono.ROOT / "files" / "IBMPlexMono-Medium.ttf"),
}


# The fonts above have Latin, Greek and Cyrillic. For anything else, the first of these that the system has is used.
_OTHER_LETTERS = re.compile(r"[^\0-\u052f\u1e00-\u2e7f]")  # Naming the others would take 5 ms to compile.
_SYSTEM_FONTS = (
    "microsoftyahei,pingfangsc,hiraginosansgb,notosanssc,sourcehansanscn,wenquanyimicrohei,wenquanyizenhei,"
    "notosanscjksc,stheiti,simsun,droidsansfallback"
)


def can_draw(text: str) -> bool:
    return not _OTHER_LETTERS.search(text) or system_font() is not None


@cache
def system_font(bold: bool = False) -> str | None:
    """Listing the system's fonts is slow, so it waits until one is needed."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It warns on a system with no fontconfig.
        return pygame.font.match_font(_SYSTEM_FONTS, bold)


def font_for(text: str, face: Face, size: int) -> pygame.font.Font:
    other = system_font(face in ("strong", "heading")) if _OTHER_LETTERS.search(text) else None
    return _font(other or FILES[face], max(1, size) * _zoom(size))


def _zoom(size: int) -> int:
    return max(1, min(3, 60 // max(1, size)))


@lru_cache(maxsize=32)
def _font(file: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, size)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    return math.ceil(font_for(text, face, size).size(text)[0] / _zoom(size))


@lru_cache(maxsize=1024)
def middle(text: str, face: Face, size: int) -> int:
    """From the top of rendered text down to the middle of its capitals."""
    return font_for(text, face, size).get_ascent() // _zoom(size) - round(size * 0.33)


@lru_cache(maxsize=1024)
def fitted(text: str, face: Face, size: int, width: int) -> tuple[str, int]:
    """The text and size that fit a width: first up to a third smaller, and only then cut short."""
    least = size * 2 // 3
    while size > least and (needed := width_of(text, face, size)) > width:
        size = max(least, min(size - 1, size * width // needed))
    while len(text) > 1 and width_of(text, face, size) > width:
        text = text[:-2] + "…"
    return text, size


@sprite
def rendered(text: str, face: Face, size: int, colour: Colour) -> Surface:
    if not width_of(text, face, size):  # pygame refuses to render nothing.
        return Surface((1, 1), pygame.SRCALPHA)
    font, zoom = font_for(text, face, size), _zoom(size)
    letters = font.render(text, True, colour)
    width, height = width_of(text, face, size), math.ceil(letters.get_height() / zoom)
    large = blank((width * zoom, height * zoom), colour)
    large.blit(letters, (0, -(font.get_ascent() % zoom)))  # Its baseline stays sharp.
    return smoothscale(large, (width, height))
