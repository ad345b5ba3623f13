"""Paints a list of sprites and fills: on the window, only the part that differs from the picture before."""

from collections.abc import Iterable, Sequence

from pygame import SRCALPHA, Rect, Surface

from hanoi.ui.kit.colour import Colour
from hanoi.ui.kit.viewport import Pixels

Item = tuple[Surface | Colour, Pixels]

_NEAR = 24  # pixels


class Painter:
    def __init__(self) -> None:
        self._painted: set[Item] = set()

    def forget(self) -> None:
        """The surface no longer holds the last picture."""
        self._painted = set()

    def paint(self, surface: Surface, items: list[Item]) -> list[Rect]:
        """Returns the areas that changed."""
        wanted = set(items)
        areas = _gathered(Rect(place).clip(surface.get_rect()) for _, place in wanted ^ self._painted)
        self._painted = wanted
        places = [Rect(place) for _, place in items] if areas else []
        for area in areas:
            surface.set_clip(area)
            _paint(surface, [items[index] for index in area.collidelistall(places)])
        surface.set_clip(None)
        return areas


def paint_all(size: tuple[int, int], items: Sequence[Item]) -> Surface:
    surface = Surface(size, depth=32)
    _paint(surface, items)
    return surface


def flattened(items: Sequence[Item], within: Rect, behind: Colour) -> tuple[Surface, Rect]:
    """As one sprite, and its place. Its clear parts have the colour behind, so that scaling leaves no dark fringe."""
    area = Rect(items[0][1]).unionall([place for _, place in items]).clip(within)
    surface = Surface(area.size, SRCALPHA)
    surface.fill((*behind, 0))
    _paint(surface, shifted(items, -area.x, -area.y))
    return surface, area


def shifted(items: Sequence[Item], across: int, down: int) -> list[Item]:
    return [(source, (x + across, y + down, w, h)) for source, (x, y, w, h) in items]


def faded(sprite: Surface, opacity: float) -> Surface:
    """It shares the sprite's pixels, but is a new surface, so that the painter sees a change."""
    view = sprite.subsurface(sprite.get_rect())
    view.set_alpha(round(255 * opacity))
    return view


def _paint(surface: Surface, items: Sequence[Item]) -> None:
    for source, place in items:
        if isinstance(source, Surface):
            surface.blit(source, place)
        elif len(source) == 3:
            surface.fill(source, surface.get_clip().clip(place))
        else:
            _blend(surface, source, surface.get_clip().clip(place))


def _gathered(changes: Iterable[Rect]) -> list[Rect]:
    """Changes that are near each other become one area."""
    areas: list[Rect] = []
    for area in filter(None, changes):
        while (near := area.inflate(_NEAR, _NEAR).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(near))
        areas.append(area)
    return areas


def _blend(surface: Surface, colour: Colour, area: Rect) -> None:
    """A fill that lets what is under it show through, which `Surface.fill` cannot do."""
    strip = Surface((area.w, 32), SRCALPHA)
    strip.fill(colour)
    for y in range(area.top, area.bottom, 32):
        surface.blit(strip, (area.x, y), (0, 0, area.w, area.bottom - y))
