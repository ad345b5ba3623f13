"""A cache of sprites, so that each is made once and kept while it is in use.

A new size or theme needs them all anew, which takes several frames' time. So a frame can be given a time limit. Past
it, the frame is given up, and the next try finds the sprites that have been made so far.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from pygame import Surface

Maker = TypeVar("Maker", bound=Callable[..., Surface])

_OVERHEAD = 200  # what keeping a sprite costs beside its pixels, in pixels


class OutOfTime(Exception):
    pass


class _Sprites:
    """The cached sprites, in two generations.

    When enough have been made, the newer generation becomes the older. A sprite that is not asked for again before the
    next such change is dropped.
    """

    def __init__(self) -> None:
        self.newer: dict[Hashable, Surface] = {}
        self.older: dict[Hashable, Surface] = {}
        self.pixels_made = 0
        self.deadline = math.inf


_sprites = _Sprites()


def sprite(make: Maker) -> Maker:
    """Decorate a function that makes a surface, so that it makes only one for the same arguments."""

    def remembered(*arguments: Hashable) -> Surface:
        key = (make, arguments)
        found = _sprites.newer.get(key)
        if found is not None:
            return found
        if key in _sprites.older:
            found = _sprites.newer[key] = _sprites.older[key]
            return found
        made = _sprites.newer[key] = make(*arguments)
        _sprites.pixels_made += made.get_width() * made.get_height() + _OVERHEAD
        if time.perf_counter() > _sprites.deadline:
            raise OutOfTime
        return made

    return cast(Maker, remembered)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise OutOfTime inside a `with`, as soon as a new sprite is finished after the time is up."""
    _sprites.deadline = time.perf_counter() + seconds
    try:
        yield
    finally:
        _sprites.deadline = math.inf


def age_sprites(allowance: int) -> bool:
    """Start a new generation if more than `allowance` pixels have been made, and return whether one was started.

    Call this only between frames.
    """
    if _sprites.pixels_made <= allowance:
        return False
    _sprites.older = _sprites.newer
    _sprites.newer = {}
    _sprites.pixels_made = 0
    return True
