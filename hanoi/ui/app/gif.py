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
from hanoi.ui.screens.shared.drawing import draw_view, stage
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
    """Return the bytes of a GIF of the demo. Refuse a demo that is longer than the limit."""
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
    """Return an image in the palette's colours. It is dithered against bands, except the wall, where specks show."""
    dithered = image.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG)
    off_the_wall = ImageChops.difference(image, Image.new("RGB", image.size, theme.wall)).convert("L")
    dithered.paste(
        image.quantize(palette=palette, dither=Image.Dither.NONE), mask=off_the_wall.point([255] + [0] * 255)
    )
    return dithered


class _Camera:
    """A demo with no app behind it, and the surface that it is painted on."""

    def __init__(self, demo: ShowDemo, theme: Theme) -> None:
        self._context = Context(Settings(), viewport_of(_SIZE))
        self._theme = theme
        self._surface, self._painter = pygame.Surface(_SIZE), Painter()
        self._screen = DemoScreen(self._context, demo, has_controls=False)
        self._view = stage(self._screen, self._context)
        self.playback = self._screen.watching.playback

    @property
    def is_still(self) -> bool:
        return not (self._view.moving or self._context.board.animating)

    def shoot(self, seconds_later: float) -> Patch | None:
        """Let time pass, and return the part of the picture that has changed, if any has."""
        context = self._context
        context.clock.now += seconds_later
        context.board.land()
        self._screen.update(seconds_later)
        self._view, frame = stage(self._screen, context), Frame(context.viewport, self._theme)
        draw_view(frame, self._view, context.board)
        areas = self._painter.paint(self._surface, frame.items)
        if not areas:
            return None
        area = areas[0].unionall(areas)
        image = Image.frombytes("RGB", area.size, pygame.image.tobytes(self._surface.subsurface(area), "RGB"))
        return Patch(image, area.topleft, context.clock.now)


def _patches(demo: ShowDemo, theme: Theme, report: Report) -> Iterator[Patch]:
    camera = _Camera(demo, theme)
    yield from filter(None, [camera.shoot(0)])
    while not camera.is_still:
        if patch := camera.shoot(_FRAME):
            yield patch
        report(camera.playback.done / max(1, camera.playback.length))


def _palette(demo: ShowDemo, theme: Theme) -> Image.Image:
    """Return one palette for every frame, taken from a few frames across the solution, so that no colour flickers."""
    samples = Image.new("RGB", (_SIZE[0], _SIZE[1] * _SAMPLES))
    for row in range(_SAMPLES):
        camera = _Camera(demo, theme)
        camera.playback.seek(demo.skip + (camera.playback.length - demo.skip) * row // (_SAMPLES - 1))
        if patch := camera.shoot(0):
            samples.paste(patch.image, (0, row * _SIZE[1]))
    return samples.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
