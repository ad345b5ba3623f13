"""Soft tones, made from the recipes in assets/sounds.json. Without an audio device it is silent."""

import math
from array import array
from contextlib import suppress
from threading import Thread
from typing import Any

import pygame

from hanoi.storage.assets import asset_data
from hanoi.ui.quiet import quietly

_RATE = 22050
_PITCHES = 15  # Any lower would not be heard, so larger rings begin again at the top.
_NOTE_GAP = 0.09  # seconds


class Speaker:
    def __init__(self) -> None:
        self._made: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._tried = False

    def start(self) -> None:
        if not self._tried:
            self._tried = True
            with suppress(pygame.error, NotImplementedError):
                with quietly():
                    pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
                Thread(target=self._make_all, daemon=True).start()  # The longest takes several frames to work out.

    def play(self, name: str, ring: int = 1) -> None:
        if sound := self._made.get((name, (ring - 1) % _PITCHES)):
            sound.play()

    def _make_all(self) -> None:
        """Larger rings land lower, down a pentatonic scale, so that a solution has a tune."""
        recipes = asset_data("sounds.json")
        scale = recipes.pop("scale")
        for pitch in range(_PITCHES):
            octave, degree = divmod(pitch, len(scale))
            for name in ("land",) if pitch else recipes:
                with suppress(pygame.error):  # The program may be closing.
                    self._made[name, pitch] = pygame.mixer.Sound(
                        buffer=samples(recipes[name], scale[degree] - 12 * octave)
                    )


def samples(recipe: dict[str, Any], semitones: int) -> bytes:
    """Each note is a struck bar: a sine with one overtone, a quick attack and a decay to nothing."""
    length, gap, overtone = int(recipe["seconds"] * _RATE), int(_NOTE_GAP * _RATE), recipe["overtone"]
    wave = [0.0] * (length + gap * (len(recipe["notes"]) - 1))
    for order, note in enumerate(recipe["notes"]):
        turn = math.tau * recipe["hertz"] * 2 ** ((note + semitones) / 12) / _RATE
        for at in range(length):
            left = 1 - at / length
            tone = math.sin(turn * at) + overtone * left * math.sin(2 * turn * at)
            wave[order * gap + at] += tone * left**3 * min(1.0, at / 80)
    loudest = 32767 * recipe["volume"]
    return array("h", [int(value * loudest) for value in wave]).tobytes()
