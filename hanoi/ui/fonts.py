"""Type, in pixels. It is always rendered at its real size."""

from functools import cache, lru_cache
from typing import Literal

import font_source_sans_pro
import pygame
from pygame import Surface

from hanoi.ui.cache import sprite
from hanoi.ui.theme import Colour

Face = Literal["Regular", "Semibold", "Bold", "code"]
_MONOSPACED = "jetbrainsmono,cascadiamono,consolas,menlo,dejavusansmono,liberationmono,ubuntumono,notosansmono"


@lru_cache(maxsize=32)
def font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    path = _monospaced() if face == "code" else None
    name = "Regular" if face == "code" else face
    return pygame.font.Font(path or f"{font_source_sans_pro.font_directory}/SourceSansPro-{name}.ttf", max(1, size))


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    return font(face, size).size(text)[0]


@lru_cache(maxsize=256)
def middle(face: Face, size: int) -> int:
    """From the top of rendered text down to the middle of its capitals."""
    return font(face, size).get_ascent() - round(size * 0.33)


@lru_cache(maxsize=1024)
def fitted(text: str, face: Face, size: int, width: int) -> tuple[str, int]:
    """The text and size that fit a width: first up to a third smaller, and only then cut short."""
    least = size * 2 // 3
    while size > least and width_of(text, face, size) > width:
        size -= 1 + size // 30
    while len(text) > 1 and width_of(text, face, size) > width:
        text = text[:-2] + "…"
    return text, size


@sprite
def rendered(text: str, face: Face, size: int, colour: Colour) -> Surface:
    chosen = font(face, size)
    return chosen.render(text, True, colour) if chosen.size(text)[0] else Surface((1, 1), pygame.SRCALPHA)


@cache
def _monospaced() -> str | None:
    """Listing the system's fonts is slow, so it waits until code is first shown."""
    import warnings

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It warns on a system with no fontconfig.
        return pygame.font.match_font(_MONOSPACED)
