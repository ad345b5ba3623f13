import cmath
import math
import os
import random
import subprocess
import sys
from array import array
from itertools import pairwise
from pathlib import Path
from unittest import mock

import pytest

from hanoi.ui.app import synthesis
from hanoi.ui.app.sound import SOUNDS, Speaker, volume_after
from hanoi.ui.screens.shared.intents import PlaySound
from tests.driver import pygame

LANDINGS = [synthesis.ring_on_ring, synthesis.ring_on_stand]


def energy_at(wave, hertz):
    turn, total = cmath.exp(1j * math.tau * hertz / synthesis.RATE), 0
    for value in wave:
        total = total * turn + value
    return abs(total) ** 2


def share_under(wave, hertz):
    """The share of a wave's energy that lies under a pitch, by Fourier's transform and Parseval's theorem."""
    step = synthesis.RATE / len(wave)
    low = sum(energy_at(wave, number * step) for number in range(1, math.ceil(hertz / step)))
    return (energy_at(wave, 0) + 2 * low) / len(wave) / sum(value**2 for value in wave)


def pitch(wave):
    return max((300 * 1.01**step for step in range(140)), key=lambda hertz: energy_at(wave[:1500], hertz))


def seconds_to_fade(wave):
    """The time by which nine tenths of the energy has been heard."""
    left = 0.9 * sum(value**2 for value in wave)
    return next(at for at, value in enumerate(wave) if (left := left - value**2) < 0) / synthesis.RATE


@pytest.mark.parametrize("name", SOUNDS)
@pytest.mark.parametrize("depth", [0, 0.5, 1])
def test_a_sound_starts_and_ends_in_silence_and_never_clips_or_jumps(name, depth):
    wave = SOUNDS[name].make(depth)
    assert abs(wave[0]) + abs(wave[-1]) < 1e-9
    assert abs(sum(wave) / len(wave)) < 0.002
    assert 0.03 < max(map(abs, wave)) < 0.41
    assert max(abs(after - before) for before, after in pairwise(wave)) < 0.3
    assert max(map(abs, wave[-40:])) < 0.002


@pytest.mark.parametrize("landing", LANDINGS)
def test_larger_rings_knock_lower(landing):
    pitches = [pitch(landing(step / 11)) for step in range(12)]
    assert all(higher > 1.08 * lower for higher, lower in pairwise(pitches))


@pytest.mark.parametrize("depth", [0, 0.5, 1])
def test_the_stand_sounds_duller_and_longer_than_a_ring_at_the_same_pitch(depth):
    ring, stand = (landing(depth) for landing in LANDINGS)
    assert pitch(ring) == pytest.approx(pitch(stand), rel=0.02)
    assert share_under(ring, 1.3 * pitch(ring)) < 0.65
    assert share_under(stand, 1.3 * pitch(ring)) > 0.9
    assert seconds_to_fade(stand) > 1.4 * seconds_to_fade(ring)


@pytest.mark.parametrize("depth", [0, 1])
def test_a_laptop_can_play_the_refusal(depth):
    assert share_under(synthesis.bump(depth), 300) < 0.05


def test_the_flourish_is_smaller_than_the_chord():
    solved, win = (SOUNDS[name].make(0) for name in ("solved", "win"))
    assert sum(value**2 for value in solved) < sum(value**2 for value in win) / 3
    assert energy_at(solved, 1046.5) < energy_at(win, 1046.5) / 100


@pytest.mark.parametrize("landing", LANDINGS)
@pytest.mark.parametrize("gap", [0.02, 0.061, 0.085, 0.15, 0.3])
def test_a_run_of_knocks_is_never_louder_than_one(landing, gap):
    knock, run = landing(1), [0.0] * synthesis.RATE * 2
    for number in range(int(1.5 / gap)):
        for at, value in enumerate(knock, round(number * gap * synthesis.RATE)):
            run[at] += value * volume_after(gap)
    assert max(map(abs, run)) <= max(map(abs, knock)) * 1.01


def sounds_of(player, *moves):
    heard = []
    player.settle()
    player.app.desktop.speaker.play = lambda sound, now: heard.append(sound)
    for keys in moves:
        player.keys(keys)
        player.wait(1.5)
    return heard


def test_a_ring_is_heard_where_it_strikes_and_on_what(start):
    heard = sounds_of(start("3"), "a c", "a b", "c b", "a b")
    assert [(sound.name, round(sound.pan, 6), sound.on_stand) for sound in heard] == [
        *[("lift", -1, False), ("land", 1, True)],
        *[("lift", -1, False), ("land", 0, True)],
        *[("lift", 1, False), ("land", 0, False)],
        *[("lift", -1, False), ("bump", 0, False), ("land", -1, True)],
    ]


def test_four_pegs_are_spread_evenly_from_left_to_right(start):
    heard = sounds_of(start("3 --pegs 4"), "a b", "b c", "c d", "d a")
    assert [sound.pan for sound in heard if sound.name == "land"] == pytest.approx([-1 / 3, 1 / 3, 1, -1])


PLAYS_SOUNDS = """
import time
from hanoi.ui.app.sound import PlaySound, Speaker, pygame
speaker = Speaker()
speaker.keep_open(True)
speaker._maker.join()
for now, sound in enumerate([PlaySound("land", pan=-1), PlaySound("land", pan=1, on_stand=True)]):
    speaker.play(sound, now)
    while pygame.mixer.get_busy():
        time.sleep(0.01)
    time.sleep(0.01)
speaker.keep_open(False)
"""


def test_the_mixer_plays_each_landing_on_its_own_side(tmp_path):
    file = tmp_path / "mixed.raw"
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}
    subprocess.run(
        [sys.executable, "-c", PLAYS_SOUNDS], env=os.environ | variables, cwd=Path(__file__).parents[2], check=True
    )
    samples = array("h", file.read_bytes())
    loud = [(left, right) for left, right in zip(samples[0::2], samples[1::2], strict=True) if abs(left + right) > 500]
    # Not every sample is compared, as the mixer may begin a sound an instant before it is panned.
    sides = [round(left / right, 1) for left, right in loud]
    assert sides.count(2.7) > 100
    assert sides[-1] == 0.4


def test_a_ring_lands_at_slightly_different_pitches_and_keeps_its_place_among_the_rings(monkeypatch):
    played = []
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    speaker.keep_open(True)
    speaker._maker.join()
    monkeypatch.setattr("pygame.mixer.Sound", lambda buffer: played.append(buffer) or mock.Mock())
    monkeypatch.setattr("hanoi.ui.app.sound.random", random.Random(1))
    for now in range(60):
        speaker.play(PlaySound("land", depth=now // 30 / 11), now)
    speaker.play(PlaySound("land", on_stand=True), 60)
    speaker.keep_open(False)
    first, second = ({pitch(array("h", take)[::2]) for take in set(takes)} for takes in (played[:30], played[30:60]))
    assert len(first) == len(second) == 3
    assert max(first) < 1.05 * min(first)
    assert min(first) > 1.05 * max(second)
    assert played[60] not in played[:30]


def slide_the_volume_to(player, share):
    slider = player.controls["sound"].box.inset(10, 0)
    player.click((slider.x + slider.w * share, slider.cy))


def test_the_volume_is_heard_as_it_is_set_and_is_remembered(start):
    player = start("3")
    player.click("menu", "settings")
    slide_the_volume_to(player, 0.3)
    assert (player.sounds, player.app.desktop.speaker.volume) == (["land"], 30)
    player.close()
    player = start()
    player.click("menu", "settings")
    assert player.controls["sound"].name == "Sound: 30%"


def test_the_lowest_notch_is_off_and_m_brings_back_the_volume(start):
    player = start("3", volume=60)
    player.click("menu", "settings")
    slide_the_volume_to(player, 0)
    assert (player.controls["sound"].name, player.sounds) == ("Sound: Off", [])
    player.keys("m")
    assert player.controls["sound"].name == "Sound: 60%"


def test_the_arrow_keys_move_the_volume_and_stop_at_its_ends(start):
    player = start("3", muted=True)
    player.keys("p 3")
    while player.focused != "sound":
        player.keys("tab")
    player.keys("left right right")
    assert player.controls["sound"].name == "Sound: 20%"
    player.keys("right " * 12)
    assert player.controls["sound"].name == "Sound: 100%"


def test_each_notch_of_the_volume_is_louder_than_the_last_at_the_mixer():
    speaker, levels = Speaker(), []
    speaker.keep_open(True)
    speaker._maker.join()
    for speaker.volume in range(10, 101, 10):
        pygame.mixer.stop()
        speaker.play(PlaySound("win"), now=speaker.volume)
        levels.append(pygame.mixer.Channel(0).get_sound().get_volume())
    speaker.keep_open(False)
    assert all(softer < louder for softer, louder in pairwise([0, *levels]))
    assert levels[-1] == 1


def test_a_drag_can_come_back_to_the_volume_that_it_began_at(start):
    player = start("3", volume=50)
    player.click("menu", "settings")
    slider = player.controls["sound"].box
    player.press("sound")
    player.point((slider.right, slider.cy))
    player.release("sound")
    assert (player.settings.volume, player.sounds) == (50, ["land", "land"])


def test_a_drag_down_to_off_keeps_for_m_the_volume_that_it_began_at(start):
    player = start("3", volume=70)
    player.click("menu", "settings")
    slider = player.controls["sound"].box
    player.press((slider.x + slider.w * 0.7, slider.cy))
    for tenths in range(6, -1, -1):
        player.point((slider.x + slider.w * tenths / 10, slider.cy))
        player.frame()
    player.release((slider.x, slider.cy))
    player.keys("m")
    assert player.controls["sound"].name == "Sound: 70%"


def test_m_leaves_the_focus_where_it_was(start):
    player = start("3")
    player.keys("p 3")
    while player.focused != "sound":
        player.keys("tab")
    player.keys("m")
    assert (player.focused, player.settings.muted) == ("sound", True)
