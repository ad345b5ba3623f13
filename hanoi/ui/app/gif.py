"""The demo as a looping GIF: one screen drawn, with no app behind it.

Each frame is compressed as it is made. Pillow's `save` would hold them all uncompressed: 1.8 GB for the longest GIF.
"""

import io
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from hanoi.core.errors import HanoiError, Report, counted
from hanoi.game.playback import USUAL_SPEED
from hanoi.storage.settings import Settings
from hanoi.text.numbers import duration
from hanoi.ui.kit.box import viewport_of
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.painter import Painter
from hanoi.ui.kit.theme import Theme
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ShowDemo
from hanoi.ui.screens.watch.demo import DemoScreen
from hanoi.ui.themes import load_theme

_SIZE = (960, 540)
_FRAME = 0.04  # seconds; a GIF counts in hundredths, and browsers slow down anything under two
_LONGEST = 130  # seconds: 8 rings at the usual speed
_LAST_FRAME = 1.5  # seconds
_SAMPLES = 4
_TRAILER = b";"  # Every GIF ends with it.


class Patch(NamedTuple):
    """The part of the picture that has changed, and when."""

    image: Image.Image
    corner: tuple[int, int]
    time: float


def draw_gif(demo: ShowDemo, theme_id: str, report: Report) -> bytes:
    moves, speed = max(0, demo.puzzle.best - demo.skip), demo.speed or USUAL_SPEED
    if moves / speed > _LONGEST:
        raise HanoiError(
            f"{counted(moves, 'move')} would take {duration(moves / speed)}, and the limit for a GIF is "
            f"{_LONGEST} seconds. Use fewer rings or a higher --speed."
        )
    theme = load_theme(theme_id)
    theme = theme._replace(wall_edge=theme.wall)  # With only 256 colours, the wall's light would be in bands.
    palette = _palette(demo, theme)
    gif = io.BytesIO()

    def write(patch: Patch, until: float) -> None:
        image = _in_palette(patch.image, palette, theme)
        milliseconds = round((until - patch.time) * 1000)
        gif.writelines(GifImagePlugin.getdata(image, patch.corner, duration=milliseconds, disposal=1))

    gif.writelines(GifImagePlugin.getheader(palette.crop((0, 0, *_SIZE)), info={"loop": 0})[0])
    patches = _patches(demo, theme, report)
    shown = next(patches)
    for following in patches:
        write(shown, following.time)
        shown = following
    write(shown, shown.time + _LAST_FRAME)
    gif.write(_TRAILER)
    return gif.getvalue()


def _in_palette(image: Image.Image, palette: Image.Image, theme: Theme) -> Image.Image:
    """Dithered, so that shading shows no bands; but not the wall, where specks would be left behind."""
    dithered = image.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG)
    off_the_wall = ImageChops.difference(image, Image.new("RGB", image.size, theme.wall)).convert("L")
    dithered.paste(
        image.quantize(palette=palette, dither=Image.Dither.NONE), mask=off_the_wall.point([255] + [0] * 255)
    )
    return dithered


def _screen(demo: ShowDemo) -> DemoScreen:
    return DemoScreen(Context(Settings(), viewport_of(_SIZE)), demo, bare=True)


def _patch(screen: DemoScreen, theme: Theme, surface: pygame.Surface, painter: Painter) -> Patch | None:
    frame = Frame(screen.context.viewport, theme)
    screen.draw(frame)
    areas = painter.paint(surface, frame.items)
    if not areas:
        return None
    area = areas[0].unionall(areas)
    image = Image.frombytes("RGB", area.size, pygame.image.tobytes(surface.subsurface(area), "RGB"))
    return Patch(image, area.topleft, screen.context.clock.now)


def _patches(demo: ShowDemo, theme: Theme, report: Report) -> Iterator[Patch]:
    screen, surface, painter = _screen(demo), pygame.Surface(_SIZE), Painter()
    screen.update(0)
    while True:
        if patch := _patch(screen, theme, surface, painter):
            yield patch
        if not screen.animating:
            return
        screen.context.clock.now += _FRAME
        screen.update(_FRAME)
        report(screen.shown / max(1, screen.playback.length))


def _palette(demo: ShowDemo, theme: Theme) -> Image.Image:
    """One for every frame, from a few across the solution, so that no colour flickers."""
    screen, samples = _screen(demo), Image.new("RGB", (_SIZE[0], _SIZE[1] * _SAMPLES))
    for row in range(_SAMPLES):
        screen.seek(demo.skip + (screen.playback.length - demo.skip) * row // (_SAMPLES - 1))
        screen.update(0)
        if patch := _patch(screen, theme, pygame.Surface(_SIZE), Painter()):
            samples.paste(patch.image, (0, row * _SIZE[1]))
    return samples.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
