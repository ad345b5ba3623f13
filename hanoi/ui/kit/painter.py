"""Paints lists of sprites and fills. On the window it paints only what differs from the picture before."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from pygame import SRCALPHA, Rect, Surface
from pygame.transform import scale

from hanoi.ui.kit.box import Pixels
from hanoi.ui.kit.colour import Colour

# A sprite or a colour, and its place. A sprite of another size is scaled roughly, which is good enough only in motion.
Item = tuple[Surface | Colour, Pixels]

_NEAR = 24  # pixels


class Painter:
    def __init__(self) -> None:
        self._painted: list[Item] = []

    def forget(self) -> None:
        """Forget the last picture, so that the next is painted whole. Call this when the surface no longer holds it."""
        self._painted = []

    def paint(self, surface: Surface, items: list[Item]) -> list[Rect]:
        """Paint what differs from the last picture, and return the areas that changed."""
        areas = _gathered(Rect(place).clip(surface.get_rect()) for _, place in _changed(self._painted, items))
        self._painted = items.copy()
        places = [Rect(place) for _, place in items] if areas else []
        for area in areas:
            surface.set_clip(area)
            paint_all(surface, [items[index] for index in area.collidelistall(places)])
        surface.set_clip(None)
        return areas


def _changed(before: list[Item], after: list[Item]) -> set[Item]:
    """Return the items that have come or gone, and those whose turn in the order of painting has changed."""
    changed = set(before) ^ set(after)
    stayed_before, stayed_after = ([item for item in items if item not in changed] for items in (before, after))
    for one, other in zip_longest(stayed_before, stayed_after):
        if one != other:
            changed.update(filter(None, (one, other)))
    return changed


def flattened(items: Sequence[Item]) -> tuple[Surface, Rect]:
    """Return the items painted onto one sprite, and that sprite's place."""
    area = Rect(items[0][1]).unionall([place for _, place in items])
    surface = Surface(area.size, SRCALPHA)
    paint_all(surface, shifted(items, -area.x, -area.y))
    return surface, area


def shifted(items: Sequence[Item], across: int, down: int) -> list[Item]:
    return [(source, (x + across, y + down, w, h)) for source, (x, y, w, h) in items]


def stretched(items: Sequence[Item], drawn: Pixels, shown: Pixels) -> list[Item]:
    """Return the items stretched from the place `drawn` to the place `shown`. Edges that met still meet."""
    across, down, result = shown[2] / max(1, drawn[2]), shown[3] / max(1, drawn[3]), []
    for source, (x, y, w, h) in items:
        left, right = (round(shown[0] + (edge - drawn[0]) * across) for edge in (x, x + w))
        top, bottom = (round(shown[1] + (edge - drawn[1]) * down) for edge in (y, y + h))
        result.append((source, (left, top, right - left, bottom - top)))
    return result


def faded(sprite: Surface, opacity: float) -> Surface:
    """Return a see-through view of a sprite.

    It shares the pixels, but is a new surface, so the painter sees a change.
    """
    view = sprite.subsurface(sprite.get_rect())
    view.set_alpha(round(255 * opacity))
    return view


def paint_all(surface: Surface, items: Sequence[Item]) -> None:
    for source, place in items:
        if isinstance(source, Surface) and source.get_size() == place[2:]:
            surface.blit(source, place)
        elif isinstance(source, Surface):
            _blit_scaled(surface, source, place)
        elif len(source) == 3:
            surface.fill(source, surface.get_clip().clip(place))
        else:
            _blend(surface, source, surface.get_clip().clip(place))


def _blit_scaled(surface: Surface, sprite: Surface, place: Pixels) -> None:
    is_opaque = not sprite.get_flags() & SRCALPHA
    if is_opaque and place == tuple(surface.get_clip()) == tuple(surface.get_rect()):
        scale(sprite, place[2:], surface)  # A copy as large as the window would take as long again.
    else:
        surface.blit(scale(sprite, place[2:]), place)


def _gathered(changes: Iterable[Rect]) -> list[Rect]:
    """Return the changed areas, with those that are near each other joined into one."""
    areas: list[Rect] = []
    for area in filter(None, changes):
        while (near := area.inflate(_NEAR, _NEAR).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(near))
        areas.append(area)
    return areas


def _blend(surface: Surface, colour: Colour, area: Rect) -> None:
    """Fill an area with a colour that lets what is under it show through, which `Surface.fill` cannot do."""
    strip = Surface((area.w, 32), SRCALPHA)
    strip.fill(colour)
    for y in range(area.top, area.bottom, 32):
        surface.blit(strip, (area.x, y), (0, 0, area.w, area.bottom - y))
