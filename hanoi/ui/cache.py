"""Sprites are made once and kept while they are in use, within a budget of memory."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from pygame import Surface

Maker = TypeVar("Maker", bound=Callable[..., Surface])


class _Sprites:
    """Two generations: when the newer is full it becomes the older, and what is not asked for again is dropped."""

    def __init__(self) -> None:
        self.newer: dict[Hashable, Surface] = {}
        self.older: dict[Hashable, Surface] = {}
        self.pixels, self.budget = 0, 1_000_000

    def keep(self, key: Hashable, sprite: Surface) -> Surface:
        self.pixels += sprite.get_width() * sprite.get_height() + 200
        if self.pixels > self.budget:
            self.older, self.newer, self.pixels = self.newer, {}, 0
        self.newer[key] = sprite
        return sprite


_sprites = _Sprites()


def sprite(make: Maker) -> Maker:
    def cached(*arguments: Hashable) -> Surface:
        key = (make, arguments)
        return _sprites.newer.get(key) or _sprites.keep(key, _sprites.older.get(key) or make(*arguments))

    return cast(Maker, cached)


def reset_sprites(window_pixels: int) -> None:
    _sprites.newer, _sprites.older = {}, {}
    _sprites.pixels, _sprites.budget = 0, max(600_000, window_pixels)
