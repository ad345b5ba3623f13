"""Colours, read from assets/themes."""

from functools import cache, lru_cache
from typing import NamedTuple

from hanoi.play.commentary import Tone
from hanoi.storage.assets import asset, asset_data

Colour = tuple[int, ...]  # red, green, blue and perhaps alpha

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


class Theme(NamedTuple):
    name: str
    rings: tuple[Colour, ...]
    sky: Colour
    ground: Colour
    panel: Colour
    well: Colour
    control: Colour
    hover: Colour
    pressed: Colour
    edge: Colour
    text: Colour
    muted: Colour
    faint: Colour  # for lines and disabled controls, never for text that must be read
    accent: Colour
    on_accent: Colour
    good: Colour
    bad: Colour
    peg: Colour

    def ring(self, number: int) -> Colour:
        return self.rings[(number - 1) % len(self.rings)]

    def faded(self, number: int) -> Colour:
        """Towards grey first: a dark orange alone is mud."""
        return mix(mix(self.ring(number), self.peg, 0.62), self.ground, 0.58)

    def tone(self, tone: Tone) -> Colour:
        return tuple(getattr(self, tone))


@cache
def theme_names() -> list[str]:
    return sorted((path.stem for path in asset("themes").glob("*.json")), key=lambda name: (name == "contrast", name))


@cache
def load_theme(name: str) -> Theme:
    data = asset_data(f"themes/{name if name in theme_names() else 'dark'}.json")
    return Theme(data["name"], tuple(map(_colour, data["rings"])), *(_colour(data[key]) for key in Theme._fields[2:]))


@lru_cache(maxsize=512)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


@lru_cache(maxsize=512)
def ink_on(colour: Colour) -> Colour:
    """Black or white, whichever has the higher WCAG contrast."""
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (part / 255 for part in colour[:3])]
    return BLACK if 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] > 0.179 else WHITE


def _colour(code: str) -> Colour:
    return tuple(bytes.fromhex(code[1:]))
