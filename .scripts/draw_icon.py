"""Draws assets/icon.png with the game's own sprites: python .scripts/draw_icon.py"""

from pathlib import Path

from hanoi.ui.board import sprites
from hanoi.ui.kit.colour import from_hex

# isort: split
import pygame

SIZE, THICKNESS, PEG_RADIUS = 256, 46, 13
RINGS = ((122, "DC5142"), (92, "EC8A34"), (62, "F2BF3C"))  # Each ring's radius and colour, from the bottom up.

icon = pygame.Surface((SIZE, SIZE), pygame.SRCALPHA)
y = 194
for radius, colour in RINGS:
    ring = sprites.ring(radius, THICKNESS, PEG_RADIUS, from_hex(colour))
    icon.blit(ring, ring.get_rect(center=(SIZE // 2, y)))
    y -= THICKNESS
tip = 14
icon.blit(sprites.peg(PEG_RADIUS, y + THICKNESS // 2 - tip, from_hex("EBCD9E")), (SIZE // 2 - PEG_RADIUS, tip))
pygame.image.save(icon, Path(__file__).resolve().parents[1] / "assets/icon.png")
