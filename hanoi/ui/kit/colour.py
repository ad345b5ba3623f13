"""Colours, and how well one can be read on another."""

from collections.abc import Sequence
from functools import lru_cache

Colour = tuple[int, ...]  # red, green, blue and perhaps alpha

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
READABLE = 4.5  # the least contrast for text, by WCAG


def from_hex(code: str) -> Colour:
    return tuple(bytes.fromhex(code.removeprefix("#")))


@lru_cache(maxsize=1024)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Return the colour that is a share of the way, from 0 to 1, from one colour to another."""
    return tuple(round(mine + (theirs - mine) * share) for mine, theirs in zip(colour, other, strict=True))


def seen_through(colour: Colour, opacity: float) -> Colour:
    """Return a colour with the given opacity, from 0 to 1."""
    return (*colour[:3], round(255 * opacity))


def along_ramp(ramp: Sequence[Colour], share: float) -> Colour:
    """Return the colour that is a share of the way, from 0 to 1, along a list of colours."""
    place = share * (len(ramp) - 1)
    before = min(int(place), len(ramp) - 2)
    return mix(ramp[before], ramp[before + 1], place - before)


def contrast(one: Colour, other: Colour) -> float:
    """Return the WCAG contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=512)
def ink_on(paper: Colour) -> Colour:
    """Return a colour for text that can be read on `paper`: white, or a deep shade of the paper, or else black."""
    inks = (WHITE, mix(paper[:3], BLACK, 0.8))
    return next((ink for ink in inks if contrast(ink, paper) >= READABLE + 0.1), BLACK)


def _luminance(colour: Colour) -> float:
    parts = [part / 255 for part in colour[:3]]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
