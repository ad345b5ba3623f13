"""The sounds of wood on wood, worked out as samples from -1 to 1.

A struck piece of wood rings in a few modes at once, and the higher ones die first. The strike itself is a tick of
noise. Every sound fades in and out, because a wave that starts or stops abruptly clicks.
"""

import cmath
import math
import random
from array import array
from collections.abc import Sequence

RATE = 22050  # samples a second

Wave = list[float]
Mode = tuple[float, float, float]  # its pitch over the lowest mode's, its loudness, and its life in seconds

_BLOCK: Sequence[Mode] = ((1, 1, 0.02), (1.58, 0.5, 0.013), (2.71, 0.4, 0.008), (4.3, 0.2, 0.004))
_BAR: Sequence[Mode] = ((1, 1, 0.2), (3.93, 0.22, 0.035))  # as of a marimba
_HIGHEST, _LOWEST = 980, 290  # hertz, for the smallest ring and the largest
_CHORD = (523.25, 659.26, 783.99, 1046.5)  # C major


def knock(depth: float) -> Wave:
    """Return the sound of a ring landing and bouncing. `depth` is 0 for the smallest ring and 1 for the largest."""
    hit = _struck(_HIGHEST * (_LOWEST / _HIGHEST) ** depth, _BLOCK, 0.15, lasting=1 + depth, tick=0.6)
    return _finished(_mixed([(0, 1, hit), (0.1, 0.2, hit)]), 0.34)


def bump(depth: float) -> Wave:
    """Return the sound of a refused move: two hits, duller than any knock."""
    hit = _struck(250 - 60 * depth, _BLOCK[:2], 0.16, lasting=1.5, tick=0.25)
    return _finished(_mixed([(0, 1, hit), (0.14, 0.6, hit)]), 0.34)


def slide(depth: float) -> Wave:
    """Return the sound of a ring rubbing up its peg."""
    length = round(0.12 * RATE)
    hiss = _noise(length, brightness=0.34 - 0.2 * depth)
    return _finished([value * math.sin(math.pi * at / (length - 1)) ** 2 for at, value in enumerate(hiss)], 0.05)


def chord(depth: float) -> Wave:
    """Return the chord that is played for a win. It ignores `depth`, which every sound is given."""
    notes = [(0.11 * order, 1, _struck(hertz, _BAR, 0.85, lasting=1, tick=0.1)) for order, hertz in enumerate(_CHORD)]
    return _finished(_mixed(notes), 0.3)


def as_bytes(wave: Wave) -> bytes:
    """Return a wave as signed 16-bit samples."""
    return array("h", [round(32767 * value) for value in wave]).tobytes()


def _struck(hertz: float, modes: Sequence[Mode], seconds: float, lasting: float, tick: float) -> Wave:
    """Return the sound of one strike on wood. `lasting` multiplies each mode's life; `tick` is the noise's loudness."""
    length = round(seconds * RATE)
    wave = [tick * value * math.exp(-at / (0.0025 * RATE)) for at, value in enumerate(_noise(length, brightness=0.5))]
    for pitch, loudness, life in modes:
        # A point that turns and shrinks a little at each sample traces a dying sine.
        point, turn = complex(loudness), cmath.exp(complex(-1 / (life * lasting), math.tau * hertz * pitch) / RATE)
        for at in range(length):
            wave[at] += point.imag
            point *= turn
    return _faded(wave)


def _noise(length: int, brightness: float) -> Wave:
    """Return noise with neither hiss nor rumble: a quick average of white noise, minus a slow one."""
    draws, quick, slow, wave = random.Random(1), 0.0, 0.0, []
    for _ in range(length):
        quick += brightness * (draws.uniform(-1, 1) - quick)
        slow += brightness / 3 * (quick - slow)
        wave.append(2 * (quick - slow))
    return wave


def _mixed(parts: Sequence[tuple[float, float, Wave]]) -> Wave:
    """Return several waves added together. Each part is a delay in seconds, a loudness and a wave."""
    wave = [0.0] * max(round(delay * RATE) + len(part) for delay, _, part in parts)
    for delay, loudness, part in parts:
        for at, value in enumerate(part, round(delay * RATE)):
            wave[at] += loudness * value
    return wave


def _faded(wave: Wave) -> Wave:
    rise, fall = 0.0008 * RATE, len(wave) / 4
    return [value * min(1, at / rise, (len(wave) - 1 - at) / fall) for at, value in enumerate(wave)]


def _finished(wave: Wave, peak: float) -> Wave:
    """Return a wave scaled so that its loudest sample is `peak`."""
    loudest = max(map(abs, wave))
    return [value * peak / loudest for value in wave]
