"""Soft tones, made from the recipes in assets/sounds.json. Without an audio device it is silent."""

import math
import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import pygame

from hanoi.storage.assets import asset_data

_RATE = 22050
_NOTE_GAP = 0.09  # seconds


class Speaker:
    def __init__(self) -> None:
        self._recipes: dict[str, Any] = {}
        self._made: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._tried = False

    def start(self) -> None:
        if not self._tried:
            self._tried = True
            with suppress(pygame.error, NotImplementedError, OSError), _no_messages():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
                self._recipes = asset_data("sounds.json")

    def play(self, name: str, ring: int = 1) -> None:
        """Larger rings sound lower, down a pentatonic scale, so that a solution has a tune."""
        if self._recipes:
            scale = self._recipes["scale"]
            octave, degree = divmod((ring - 1) % (3 * len(scale)), len(scale))
            key = name, scale[degree] - 12 * octave
            if key not in self._made:
                self._made[key] = pygame.mixer.Sound(buffer=samples(self._recipes[name], key[1]))
            self._made[key].play()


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


@contextmanager
def _no_messages() -> Iterator[None]:
    """With no device, ALSA writes a screenful straight to the process's standard error."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
