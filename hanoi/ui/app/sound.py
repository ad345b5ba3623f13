"""Plays the game's sounds, or stays silent if there is no audio device.

An open device keeps a laptop from sleeping, so it is open only while a sound may be wanted.
"""

import math
import os
import random
import sys
import time
from collections.abc import Callable
from importlib import import_module
from threading import Thread
from typing import NamedTuple

import pygame

from hanoi.ui.app import synthesis
from hanoi.ui.app.sdl import quietly
from hanoi.ui.screens.shared.intents import PlaySound


class Recipe(NamedTuple):
    """How a sound is made, and in how many versions."""

    make: Callable[[float], synthesis.Wave]
    depths: int = 1  # from high to low
    takes: int = 1  # at each depth, a little out of tune with each other


SOUNDS = {
    "lift": Recipe(synthesis.slide, depths=3),
    "land": Recipe(synthesis.ring_on_ring, depths=12, takes=3),
    "land on stand": Recipe(synthesis.ring_on_stand, depths=12, takes=3),
    "bump": Recipe(synthesis.bump, depths=2),
    "solved": Recipe(synthesis.flourish),
    "win": Recipe(synthesis.chord),
}
_DETUNING = (0, -0.15, 0.15)  # of each take, in steps from one depth to the next. So two rings never swap pitches.
_WIDTH = 0.55  # At 1, the first peg would be heard in the left ear alone.
_TOO_SOON, _AT_LEISURE = 0.06, 0.3  # seconds since the same sound
_EVEN_STEPS = 1.5  # The ear hears ratios, so with this power the low notches of the volume lie closer together.
_BREATHER = 0.01  # seconds between making one sample and the next, in which the window's thread has Python to itself


class Speaker:
    def __init__(self) -> None:
        self.volume = 100  # per cent
        self._takes: dict[tuple[str, int], list[bytes]] = {}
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
        name = "land on stand" if wanted.name == "land" and wanted.on_stand else wanted.name
        takes = self._takes.get((name, round(wanted.depth * (SOUNDS[name].depths - 1))))
        volume = volume_after(now - self._last_heard.get(wanted.name, -math.inf))
        if not (takes and volume):
            return
        self.keep_open(True)  # The key that ends a long quiet makes its sound before the window thinks to open it.
        if self._is_open:
            self._last_heard[wanted.name] = now
            sound = pygame.mixer.Sound(buffer=random.choice(takes))
            sound.set_volume(volume * (self.volume / 100) ** _EVEN_STEPS)
            if channel := sound.play():  # There is none if all are busy.
                channel.set_volume(*left_and_right(wanted.pan))  # Not sooner, as playing resets a channel's volume.

    def _open(self) -> None:
        if sys.platform == "win32":  # With no device, the usual driver keeps trying for 8 seconds, freezing the game.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            import_module("pygame.mixer")
            with quietly():  # With no changes allowed, SDL converts our stereo for the device, even a mono one.
                pygame.mixer.init(synthesis.RATE, -16, 2, 512, allowedchanges=0)
        except (pygame.error, ImportError):
            self._has_no_device = True
            return
        self._is_open = True
        if self._maker.ident is None:
            self._maker.start()

    def _make_all(self) -> None:
        """Make every sound's first take before any second one, so that each can be heard soon."""
        for take, detuning in enumerate(_DETUNING):
            for name, (make, depths, takes) in SOUNDS.items():
                for step in range(depths if take < takes else 0):
                    wave = make((step + detuning) / max(1, depths - 1))
                    self._takes.setdefault((name, step), []).append(synthesis.as_stereo_bytes(wave))
                    time.sleep(_BREATHER)


def left_and_right(pan: float) -> tuple[float, float]:
    """Return the two speakers' volumes for a pan from -1, left, to 1, right. Together they are always as loud."""
    angle = (1 + _WIDTH * pan) * math.pi / 4
    return math.cos(angle), math.sin(angle)


def volume_after(silence: float) -> float:
    """Return the volume, from 0 to 1, for a sound that was last heard `silence` seconds ago.

    Quick repeats are softer, so that fast play makes a patter and not a din.
    """
    return 0 if silence < _TOO_SOON else min(1, silence / _AT_LEISURE)
