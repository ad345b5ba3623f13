"""The toy's colours in each theme."""

from functools import cache
from typing import NamedTuple

from hanoi.storage.assets import asset_data
from hanoi.ui.kit.colour import Colour, along_ramp, from_hex, mix
from hanoi.ui.kit.frame import Frame


class Palette(NamedTuple):
    stand: Colour
    peg: Colour
    inlay: Colour
    plaque: Colour
    shadow: Colour
    rings: tuple[Colour, ...]  # the smallest ring's first
    ramp: tuple[Colour, ...]  # stretched over the rings when `rings` has too few colours


def palette(frame: Frame) -> Palette:
    return _load(frame.theme.id)


def ring_colour(frame: Frame, ring: int, rings: int, faded: bool = False) -> Colour:
    colour = _ring_colours(frame.theme.id, rings)[ring - 1]
    return mix(colour, frame.theme.wall, 0.58) if faded else colour


@cache
def _load(theme: str) -> Palette:
    data = asset_data(f"themes/{theme}.json")
    parts = {name: from_hex(code) for name, code in data["toy"].items()}
    rings = tuple(map(from_hex, data["rings"]))
    return Palette(**parts, rings=rings, ramp=tuple(map(from_hex, data.get("ramp", data["rings"]))))


@cache
def _ring_colours(theme: str, rings: int) -> tuple[Colour, ...]:
    colours = _load(theme)
    if rings <= len(colours.rings):
        return colours.rings
    return tuple(along_ramp(colours.ramp, ring / (rings - 1)) for ring in range(rings))
