"""The demo as a looping GIF, drawn by the window's own code with no display. Frames are written as they are made."""

import os
from pathlib import Path

import pygame
from PIL import GifImagePlugin, Image

from hanoi.core.errors import HanoiError
from hanoi.core.naming import Naming
from hanoi.core.puzzle import Puzzle
from hanoi.core.tables import Report
from hanoi.core.words import counted, duration
from hanoi.play.game import Game
from hanoi.storage.files import replacing, writing
from hanoi.storage.keeper import Keeper
from hanoi.storage.settings import Settings
from hanoi.ui.app import App
from hanoi.ui.painter import Painter
from hanoi.ui.scenes.watch import Demo
from hanoi.ui.session import Session

_SIZE = (960, 540)
_FRAME = 0.04  # seconds; a GIF counts in hundredths, and browsers slow down anything under two
_LONGEST = 130  # seconds: 8 rings at the usual speed
_LAST_FRAME = 1500  # milliseconds


def export_gif(
    path: Path, puzzle: Puzzle, speed: float, skip: int, panel: str | None, theme: str, report: Report
) -> None:
    moves = max(0, puzzle.best - skip)
    if moves / speed > _LONGEST:
        raise HanoiError(
            f"{counted(moves, 'move')} would take {duration(moves / speed)}, and the limit for a GIF is "
            f"{_LONGEST} seconds. Use fewer rings or a higher --speed."
        )
    surface, painter = pygame.Surface(_SIZE), Painter()

    def demo() -> Demo:
        # The user's own game and settings are neither read nor written.
        session = Session(Keeper(Path(os.devnull)), Settings(theme, panel_share=0.42), Game(Naming(1).puzzle()))
        app = App(session, _SIZE)
        app.speed, app.explaining, app.panel_tab = speed, panel is not None, panel or ""
        app.show(scene := Demo(app, puzzle, skip))
        scene.bare = True
        return scene

    def picture(scene: Demo) -> tuple[Image.Image, tuple[int, int]] | None:
        scene.draw(frame := scene.app.blank_frame())
        if not (areas := painter.paint(surface, frame.items)):
            return None
        area = areas[0].unionall(areas)
        return Image.frombytes("RGB", area.size, pygame.image.tobytes(surface.subsurface(area), "RGB")), area.topleft

    # One palette for every frame, from a few across the solution, so that no colour flickers.
    scene, samples = demo(), Image.new("RGB", (_SIZE[0], _SIZE[1] * 4))
    for row in range(4):
        scene.seek(skip + moves * row // 3)
        painter.forget()
        if sample := picture(scene):
            samples.paste(sample[0], (0, row * _SIZE[1]))
    palette = samples.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1)
    scene = demo()
    painter.forget()
    with writing(path), replacing(path) as file:
        file.writelines(GifImagePlugin.getheader(palette.crop((0, 0, *_SIZE)), info={"loop": 0})[0])
        shown, ended = picture(scene), False
        while shown:
            frames, following = 0, None
            while not following and not ended:
                ended = not scene.animating
                scene.app.tick(_FRAME)
                frames, following = frames + 1, picture(scene)
            lasts = round(frames * _FRAME * 1000) if following else _LAST_FRAME
            image = shown[0].quantize(palette=palette, dither=Image.Dither.NONE)
            file.writelines(GifImagePlugin.getdata(image, shown[1], duration=lasts, disposal=1))
            shown = following
            report(scene.playback.done / max(1, scene.playback.length))
