from itertools import pairwise

import pytest

from hanoi.ui.app import synthesis
from hanoi.ui.app.sound import SOUNDS, volume_after


@pytest.mark.parametrize("name", SOUNDS)
@pytest.mark.parametrize("depth", [0, 0.5, 1])
def test_a_sound_starts_and_ends_in_silence_and_never_clips_or_jumps(name, depth):
    wave = SOUNDS[name][0](depth)
    assert abs(wave[0]) + abs(wave[-1]) < 1e-9
    assert abs(sum(wave) / len(wave)) < 0.002
    assert 0.03 < max(map(abs, wave)) < 0.35
    assert max(abs(after - before) for before, after in pairwise(wave)) < 0.25
    assert max(map(abs, wave[-40:])) < 0.002


def test_larger_rings_knock_lower():
    def crossings(depth):
        return sum(before < 0 <= after for before, after in pairwise(synthesis.knock(depth)[500:1900]))

    pitches = [crossings(step / 4) for step in range(5)]
    assert all(higher > lower for higher, lower in pairwise(pitches))
    assert pitches[0] > 2.5 * pitches[-1]


@pytest.mark.parametrize("gap", [0.02, 0.061, 0.085, 0.15, 0.3])
def test_a_run_of_knocks_is_never_louder_than_one(gap):
    knock, run = synthesis.knock(1), [0.0] * synthesis.RATE * 2
    for number in range(int(1.5 / gap)):
        for at, value in enumerate(knock, round(number * gap * synthesis.RATE)):
            run[at] += value * volume_after(gap)
    assert max(map(abs, run)) <= max(map(abs, knock)) * 1.01
