"""Plays the game's sounds, or stays silent if there is no audio device.

An open device keeps a laptop from sleeping, so it is open only while a sound may be wanted.
"""

import math
import os
import sys
from importlib import import_module
from threading import Thread

import pygame

from hanoi.ui.app import synthesis
from hanoi.ui.app.sdl import quietly
from hanoi.ui.screens.shared.intents import PlaySound

# For each sound: the function that makes it, and how many versions are made, from high to low.
SOUNDS = {
    "land": (synthesis.knock, 12),
    "lift": (synthesis.slide, 3),
    "bump": (synthesis.bump, 2),
    "win": (synthesis.chord, 1),
    "solved": (synthesis.chord, 1),
}
_TOO_SOON, _AT_LEISURE = 0.06, 0.3  # seconds since the same sound


class Speaker:
    def __init__(self) -> None:
        self._samples: dict[tuple[str, int], bytes] = {}
        self._last_heard: dict[str, float] = {}
        self._maker = Thread(target=self._make_all, daemon=True)
        self._is_open = self._has_no_device = False

    def keep_open(self, wanted: bool) -> None:
        """Open the audio device if it is wanted, and close it if it is not."""
        if wanted and not self._is_open and not self._has_no_device:
            self._open()
        elif self._is_open and not wanted:
            pygame.mixer.quit()
            self._is_open = False

    def play(self, wanted: PlaySound, now: float) -> None:
        """Play a sound, unless it is not made yet or was only just heard."""
        name, depth = wanted.name, wanted.depth
        volume = volume_after(now - self._last_heard.get(name, -math.inf))
        samples = self._samples.get((name, round(depth * (SOUNDS[name][1] - 1))))
        if self._is_open and samples and volume:
            self._last_heard[name] = now
            sound = pygame.mixer.Sound(buffer=samples)
            sound.set_volume(volume)
            sound.play()

    def _open(self) -> None:
        if sys.platform == "win32":  # With no device, the usual driver keeps trying for 8 seconds, freezing the game.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            import_module("pygame.mixer")
            with quietly():
                pygame.mixer.init(synthesis.RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, ImportError):
            self._has_no_device = True
            return
        self._is_open = True
        if self._maker.ident is None:
            self._maker.start()

    def _make_all(self) -> None:
        for name, (make, depths) in SOUNDS.items():
            for depth in range(depths):
                self._samples[name, depth] = synthesis.as_bytes(make(depth / max(1, depths - 1)))


def volume_after(silence: float) -> float:
    """Return the volume, from 0 to 1, for a sound that was last heard `silence` seconds ago.

    Quick repeats are softer, so that fast play makes a patter and not a din.
    """
    return 0 if silence < _TOO_SOON else min(1, silence / _AT_LEISURE)
