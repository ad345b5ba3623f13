"""Makes the toy's pictures in assets/toy, in about four minutes: python .scripts/bake_toy.py

Shading a ring takes far longer than a frame, so it is done here, in grey. The game tints and scales the pictures.
A solid is cut into thin level slices, and each pixel shows the highest slice that its line of sight meets.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from hanoi.ui.board import solid as shape
from hanoi.ui.board.solid import SQUASH, UPRIGHT, Solid

Field = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[1] / "assets/toy"
LAMP = np.array([-0.45, 0.74, 0.5])  # x runs right, y up and z towards the viewer
WINDOW = np.array([0.8, 0.47, 0.37])  # A second light, which gives a fainter highlight.
EYE = np.array([0, SQUASH, UPRIGHT])
RING_SIZE = (320, 176)


def grid(width: int, height: int) -> tuple[Field, Field]:
    """Return the x and y of each pixel's middle. Both go from -1 to 1, and up is positive."""
    across, up = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
    return 2 * across - 1, 1 - 2 * up


def fade(start: float, end: float, value: Field) -> Field:
    """Return 0 where `value` is at `start`, 1 where it is at `end`, and a smooth curve between them."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def beyond_corner(solid: Solid, x: Field, z: Field) -> tuple[Field, Field]:
    """Return how far each point lies beyond the solid's straight sides, in x and in z, seen from above."""
    across = np.sign(x) * np.maximum(np.abs(x) - solid.half_width + solid.corner, 0)
    deep = np.sign(z) * np.maximum(np.abs(z) - solid.half_depth + solid.corner, 0)
    return across, deep


def surface_of(solid: Solid, width: int, height: int, side_slices: int = 400) -> tuple[Field, Field, Field, Field]:
    """Return the x, y, z and normal of the point on the solid that each pixel shows.

    A pixel that misses the solid shows the nearest slice, so that the edges do not darken when the picture is scaled.
    """
    across, up = grid(width, height)
    x, screen_y = across * solid.half_width, up * solid.half_height
    side = solid.thickness / 2 - solid.edge
    shoulder = np.linspace(np.pi / 2, 0, 260)
    slices = [(side + solid.edge * np.sin(slope), slope) for slope in shoulder]
    slices += [(level, 0.0) for level in np.linspace(side, -side, side_slices)]
    slices += [(-side - solid.edge * np.sin(slope), -slope) for slope in shoulder[::-1]]
    nearest, y, slopes = np.full_like(x, np.inf), np.zeros_like(x), np.zeros_like(x)
    for level, slope in slices:
        outside = np.hypot(*beyond_corner(solid, x, (level * UPRIGHT - screen_y) / SQUASH)) - solid.corner
        miss = np.maximum(outside + solid.edge * (1 - np.cos(slope)), 0)
        better = miss < nearest
        nearest[better], y[better], slopes[better] = miss[better], level, slope
    z = (y * UPRIGHT - screen_y) / SQUASH
    out_x, out_z = beyond_corner(solid, x, z)
    level_part = np.cos(slopes) / (np.hypot(out_x, out_z) + 1e-9)
    return x, y, z, np.stack([out_x * level_part, np.sin(slopes), out_z * level_part], -1)


def light(normal: Field, y: Field, solid: Solid) -> Field:
    """Return how brightly each point is lit, as the share of its colour that shows."""
    direct = np.clip(normal @ LAMP * 0.8 + 0.2, 0, 1)
    from_the_room = 0.34 + 0.17 * normal[..., 1]
    foot = 0.2 + 0.8 * fade(-0.52, -0.14, y / solid.thickness)  # Little light reaches the underside.
    lit: Field = ((from_the_room + 0.6 * direct) * foot) ** (1 / 2.2)
    return lit


def gleam(normal: Field) -> Field:
    """Return the brightness of the highlight that the lacquer reflects at each point."""
    facing = np.clip(normal @ EYE, 0, 1)
    reflected = 2 * facing[..., None] * normal - EYE
    lamp, window = np.clip(reflected @ LAMP, 0, 1), np.clip(reflected @ WINDOW, 0, 1)
    glancing = (1 - facing) ** 3 * np.clip(reflected[..., 1] + 0.2, 0, 1)
    shine: Field = 0.5 * lamp**55 + 0.13 * lamp**8 + 0.2 * window**26 + 0.1 * glancing
    return shine


def wood(along: Field, across: Field, deep: Field) -> Field:
    """Return the brightness of the wood's grain at each point: about 1, and less in the dark part of a year's ring.

    The trunk's centre wanders, and the plank is cut at a slight angle to it, so that the grain's lines curve.
    """
    heart_across = 0.5 + 0.05 * np.sin(along * 1.9 + 0.6) + 0.02 * along
    heart_deep = -0.12 + 0.13 * np.sin(along * 1.1 + 2) + 0.025 * np.sin(along * 4.3 + deep * 2)
    radius = np.hypot((across + heart_across) * 1.5, (deep - heart_deep) * 0.5)
    year = (radius * 44 + 0.9 * np.sin(radius * 13)) % 1
    late_wood = fade(0.35, 0.86, year) * (1 - fade(0.86, 1, year))
    fibres = np.sin(radius * 410 + 1.5 * np.sin(along * 5)) * np.sin(radius * 157 + along * 2.3)
    grain: Field = 0.98 - 0.075 * late_wood + 0.014 * fibres + 0.014 * np.sin(radius * 8.5)
    return grain


def save(name: str, grey: Field, alpha: Field | None = None, shrink: int = 1) -> None:
    layers = [Image.fromarray(np.uint8(np.clip(each, 0, 1) * 255 + 0.5)) for each in (grey, alpha) if each is not None]
    Image.merge("LA" if len(layers) == 2 else "L", layers).reduce(shrink).save(FOLDER / f"{name}.png", optimize=True)


def bake_rings() -> None:
    """Save a picture for each flatness of ring, with the shaded body in its top half and the highlights below."""
    for number, flatness in enumerate(shape.RING_FLATNESSES):
        solid = shape.ring_solid(flatness, 1)
        x, y, z, normal = surface_of(solid, 2 * RING_SIZE[0], 2 * RING_SIZE[1])
        falloff = 0.955 - 0.045 * (x + 0.6 * z) / flatness  # A flat top would otherwise be one dead colour.
        shine = gleam(normal) * 1.3
        save(f"ring-{number:02}", np.vstack([light(normal, y, solid) * falloff * (1 - shine), shine]), shrink=2)


def bake_stands() -> None:
    for number, thickness in enumerate(shape.STAND_THICKNESSES):
        solid = shape.stand_solid(shape.STAND_LENGTH, 1, thickness)
        width = 1800
        x, y, z, normal = surface_of(solid, width, round(width * solid.half_height / solid.half_width))
        top_and_front = 0.93 + 0.07 * np.clip(normal[..., 1], 0, 1)
        save(
            f"stand-{number}",
            light(normal, y, solid) * top_and_front * wood(x, y - thickness / 2, z) + 0.25 * gleam(normal),
        )


def bake_peg() -> None:
    solid = shape.peg_solid(1)
    # With fewer slices, the peg would show ridges.
    x, y, z, normal = surface_of(solid, 48, round(48 * solid.half_height), side_slices=16000)
    lit = light(normal, np.abs(y), solid)  # The foot is left light: the game cuts the peg, then shades it.
    lit *= 1 - 0.11 * np.clip(normal[..., 1], 0, 1)  # The tip would otherwise be one flat white.
    save("peg", lit * wood(y / 13, x / 30, z / 14) * 1.14 + 0.15 * gleam(normal))


def bake_hole() -> None:
    """Save the hole that is drawn over every ring: its front lip is lit, and its far wall darkens with depth."""
    across, up = grid(256, 96)
    radius = np.hypot(across, up)
    inside = 1 - fade(0.7, 0.78, radius)
    depth = fade(0, 0.9, np.sqrt(np.clip(0.56 - across**2, 0, 1)) - up)
    lip = fade(0.7, 0.8, radius) * (1 - fade(0.8, 1, radius))
    lit_lip, shaded_lip = lip * np.clip(0.5 * across - up, 0, 1) * 0.4, lip * np.clip(up + 0.5, 0, 1) * 0.3
    alpha = inside * (0.42 + 0.48 * depth) + lit_lip + shaded_lip
    save("hole", lit_lip / (alpha + 1e-6), alpha, shrink=2)


def bake_blurs() -> None:
    """Save white shapes with soft edges, for shadows and for the glow of a win."""
    across, up = grid(128, 128)
    radius, white = np.hypot(across, up), np.ones_like(across)
    save("contact", white, (1 - fade(0.66, 1, radius)) ** 1.5)
    save("glow", white, (1 - fade(0.1, 1, radius)) ** 1.4)
    ends = np.maximum(np.abs(across) - 0.8, 0) / 0.2
    fading_in = fade(1, 0.6, up)  # Most of this part is behind the stand.
    save("underneath", white, fading_in * (1 - fade(0.05, 1, np.hypot(ends, (1 - up) / 2))) ** 1.2)


def bake_wall() -> None:
    across, up = grid(640, 360)
    away = np.hypot(across * 0.68, (up - 0.06) * 0.74) ** 1.9
    dither = np.random.default_rng(1).integers(-1, 2, away.shape) * 3
    save("wall", (np.round(away * 85) * 3 + dither) / 255)


if __name__ == "__main__":
    for bake in (bake_rings, bake_stands, bake_peg, bake_hole, bake_blurs, bake_wall):
        bake()
