"""What everything stands in front of: a pool of light, darker towards the edges."""

import pygame
from pygame import Surface

from hanoi.storage.assets import asset
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import Colour, mix


@sprite
def wall(size: tuple[int, int], middle: Colour, edge: Colour) -> Surface:
    scaled = Surface((max(1, size[0]), max(1, size[1])), depth=32)
    return pygame.transform.scale(_small_wall(middle, edge), scaled.get_size(), scaled)


@sprite
def _small_wall(middle: Colour, edge: Colour) -> Surface:
    """The picture's 256 greys are dithered, so that the few colours that they become show no bands."""
    greys = pygame.image.load(asset("toy/wall.png"))
    greys.set_palette([mix(middle, edge, grey / 255) for grey in range(256)])
    small = Surface(greys.get_size(), depth=32)
    small.blit(greys, (0, 0))
    return small
