"""Measures and renders text, in pixels.

SDL puts each letter on a whole pixel, which spaces small text unevenly. So small text is rendered larger, and then
scaled down.
"""

import math
import re
from functools import cache, lru_cache
from itertools import cycle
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
from hanoi.ui.kit.system_fonts import FontFile, chinese_font, open_font

Face = Literal["regular", "strong", "heading", "code"]

FILES = {
    "regular": f"{font_source_sans_pro.font_directory}/SourceSansPro-Regular.ttf",
    "strong": f"{font_source_sans_pro.font_directory}/SourceSansPro-Semibold.ttf",
    "heading": f"{font_source_serif_pro.font_directory}/SourceSerifPro-Semibold.ttf",
    "code": str(fontpkg_ibm_plex_mono.ROOT / "files" / "IBMPlexMono-Medium.ttf"),
}

# The fonts above have Latin, Greek and Cyrillic. The system's font draws anything else.
_OTHER_LETTERS = re.compile(r"[^\0-\u052f\u1e00-\u2e7f]")  # Naming the others would take 5 ms to compile.
# Among such letters it draws the quotation marks, dashes and dots too, which Chinese sets in its own way.
_OTHER_SEGMENT = re.compile(r"([^\0-\u052f\u1e00-\u1fff\u2070-\u2e7f]+)")


def can_draw(text: str) -> bool:
    return not _OTHER_LETTERS.search(text) or system_font() is not None


@cache
def system_font(bold: bool = False) -> FontFile | None:
    """Return the system's font for Chinese, or None. The search is slow, so it is made only when first needed."""
    return chinese_font(bold)


def segments_of(text: str, face: Face, size: int) -> list[tuple[pygame.font.Font, str]]:
    """Split text into segments, each with the font that draws it. Neither font has all of the other's letters."""
    own, pixels = FontFile(FILES[face]), max(1, size) * _zoom(size)
    other = system_font(face in ("strong", "heading")) if _OTHER_LETTERS.search(text) else None
    if other is None:
        return [(_font(own, pixels), text)]
    segments = _OTHER_SEGMENT.split(text)  # They alternate: our own font's letters, then the other's.
    return [(_font(file, pixels), segment) for file, segment in zip(cycle((own, other)), segments) if segment]


def _zoom(size: int) -> int:
    """Return how many times larger text of this size is rendered, before it is scaled down."""
    return max(1, min(3, 60 // max(1, size)))


_font = lru_cache(maxsize=48)(open_font)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    return math.ceil(sum(font.size(segment)[0] for font, segment in segments_of(text, face, size)) / _zoom(size))


def _baseline(text: str, face: Face, size: int) -> int:
    """Return how far the baseline is below the top of rendered text."""
    return max(font.get_ascent() for font, _ in segments_of(text, face, size)) // _zoom(size)


@lru_cache(maxsize=1024)
def middle(text: str, face: Face, size: int) -> int:
    """Return the distance from the top of rendered text down to the middle of its capitals."""
    return _baseline(text, face, size) - round(size * 0.33)


@lru_cache(maxsize=1024)
def fitted(text: str, face: Face, size: int, width: int) -> tuple[str, int]:
    """Return a text and a size that fit a width. The text is made up to a third smaller, and only then cut short."""
    least = size * 2 // 3
    while size > least and (needed := width_of(text, face, size)) > width:
        size = max(least, min(size - 1, size * width // needed + 1))
    while len(text) > 1 and width_of(text, face, size) > width:
        text = text[:-2] + "…"
    return text, size


@sprite
def rendered(text: str, face: Face, size: int, colour: Colour) -> Surface:
    if not width_of(text, face, size):  # pygame refuses to render nothing.
        return Surface((1, 1), pygame.SRCALPHA)
    zoom = _zoom(size)
    pieces = [
        (font.render(segment, True, colour), font.get_ascent())
        for font, segment in segments_of(text, face, size)
        if font.size(segment)[0]
    ]
    baseline = _baseline(text, face, size) * zoom  # On a whole pixel once it is scaled down, it stays sharp.
    tallest_ascent = max(ascent for _, ascent in pieces)
    deepest_descent = max(letters.get_height() - ascent for letters, ascent in pieces)
    width, height = width_of(text, face, size), math.ceil((tallest_ascent + deepest_descent) / zoom)
    large, x = blank((width * zoom, height * zoom), colour), 0
    for letters, ascent in pieces:
        large.blit(letters, (x, baseline - ascent))
        x += letters.get_width()
    return smoothscale(large, (width, height))
