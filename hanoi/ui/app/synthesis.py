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

_RING: Sequence[Mode] = ((1, 1, 0.013), (1.58, 0.8, 0.011), (2.71, 0.7, 0.008), (4.3, 0.3, 0.004))  # a dry clack
_STAND: Sequence[Mode] = ((1, 1, 0.026), (2.2, 0.15, 0.008))  # a hollow knock, which rings on
_BUZZ: Sequence[Mode] = ((1, 1, 0.04), (2, 0.7, 0.035), (3, 0.5, 0.03))
_BAR: Sequence[Mode] = ((1, 1, 0.2), (3.93, 0.22, 0.035))  # as of a marimba

# Pitches are in hertz. None is under 300, where a laptop's speaker gives out.
_HIGHEST, _LOWEST = 1100, 340  # for the smallest ring and the largest
_REFUSAL = (466.16, 392.0)  # a falling third, as in "uh-oh"
_CHORD = (523.25, 659.26, 783.99, 1046.5)  # C major
_FLOURISH = (523.25, 783.99)  # two of the chord's notes, without its top


def ring_on_ring(depth: float) -> Wave:
    """Return the sound of a ring landing on another. `depth` is 0 for the smallest ring and 1 for the largest."""
    return _bounced(_struck(_pitch_of(depth), _RING, 0.1, lasting=1 + depth, tick=0.6))


def ring_on_stand(depth: float) -> Wave:
    """Return the sound of a ring landing on the stand: the same pitch as on a ring, but duller and longer."""
    return _bounced(_struck(_pitch_of(depth), _STAND, 0.17, lasting=1 + depth / 2, tick=0.2))


def bump(depth: float) -> Wave:
    """Return the sound of a refused move: two buzzing notes, of which the second is lower."""
    first, second = (_struck(hertz * (1 - depth / 10), _BUZZ, 0.18, lasting=1, tick=0.25) for hertz in _REFUSAL)
    return _finished(_mixed([(0, 1, first), (0.14, 0.8, second)]), 0.3)


def slide(depth: float) -> Wave:
    """Return the sound of a ring rubbing up its peg."""
    length = round(0.12 * RATE)
    hiss = _noise(length, brightness=0.34 - 0.2 * depth)
    return _finished([value * math.sin(math.pi * at / (length - 1)) ** 2 for at, value in enumerate(hiss)], 0.06)


def chord(depth: float) -> Wave:
    """Return the full chord, for a win at par. It ignores `depth`, which every sound is given."""
    return _finished(_rising(_CHORD, 0.85, lasting=1), 0.38)


def flourish(depth: float) -> Wave:
    """Return two short notes, for a puzzle that is solved over par. It ignores `depth`."""
    return _finished(_rising(_FLOURISH, 0.45, lasting=0.5), 0.26)


def as_stereo_bytes(wave: Wave) -> bytes:
    """Return a wave as signed 16-bit samples, each one twice: for the left speaker and for the right."""
    mono = array("h", [round(32767 * value) for value in wave])
    stereo = mono * 2
    stereo[0::2] = stereo[1::2] = mono
    return stereo.tobytes()


def _pitch_of(depth: float) -> float:
    return _HIGHEST * math.pow(_LOWEST / _HIGHEST, depth)


def _bounced(hit: Wave) -> Wave:
    return _finished(_mixed([(0, 1, hit), (0.1, 0.2, hit)]), 0.4)


def _rising(pitches: Sequence[float], seconds: float, lasting: float) -> Wave:
    """Return notes that are struck one after another, and ring on together."""
    notes = [_struck(hertz, _BAR, seconds, lasting, tick=0.1) for hertz in pitches]
    return _mixed([(0.11 * order, 1, note) for order, note in enumerate(notes)])


def _struck(hertz: float, modes: Sequence[Mode], seconds: float, lasting: float, tick: float) -> Wave:
    """Return the sound of one strike on wood. `lasting` multiplies each mode's life; `tick` is the noise's loudness."""
    length = round(seconds * RATE)
    noise = _noise(round(0.025 * RATE), brightness=0.5)  # By then the tick has died away.
    wave = [tick * value * math.exp(-at / (0.0025 * RATE)) for at, value in enumerate(noise)]
    wave += [0.0] * (length - len(wave))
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
    faded = wave.copy()
    for at in range(math.ceil(rise)):
        faded[at] *= at / rise
    for at in range(math.ceil(fall)):
        faded[-1 - at] *= at / fall
    return faded


def _finished(wave: Wave, peak: float) -> Wave:
    """Return a wave scaled so that its loudest sample is `peak`."""
    loudest = max(map(abs, wave))
    return [value * peak / loudest for value in wave]
