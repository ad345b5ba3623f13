"""Paints only the part of a picture that differs from the one before."""

from pygame import SRCALPHA, Rect, Surface

from hanoi.ui.canvas import Item


class Painter:
    def __init__(self) -> None:
        self._painted: set[Item] = set()

    def forget(self) -> None:
        """The surface no longer holds the last picture."""
        self._painted = set()

    def paint(self, surface: Surface, items: list[Item]) -> Rect | None:
        """Returns the area that changed."""
        wanted = set(items)
        changed, self._painted = [Rect(place) for _, place in wanted ^ self._painted], wanted
        if not changed or not (area := changed[0].unionall(changed).clip(surface.get_rect())):
            return None
        surface.set_clip(area)
        for index in area.collidelistall([place for _, place in items]):
            source, place = items[index]
            if isinstance(source, Surface):
                surface.blit(source, place)
            elif len(source) == 3:
                surface.fill(source, area.clip(place))
            else:
                _veil(surface, source, area.clip(place))
        surface.set_clip(None)
        return area


def _veil(surface: Surface, colour: tuple[int, ...], area: Rect) -> None:
    strip = Surface((area.w, 32), SRCALPHA)
    strip.fill(colour)
    for y in range(area.top, area.bottom, 32):
        surface.blit(strip, (area.x, y), (0, 0, area.w, area.bottom - y))
