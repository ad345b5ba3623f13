"""Fades and stand-ins, in frames of plain colours whose every pixel is known."""

import pytest

from hanoi.ui.kit.box import Box, viewport_of
from hanoi.ui.kit.clock import BRIEF, Clock
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.painter import paint_all
from hanoi.ui.kit.projector import Projector
from hanoi.ui.themes import load_theme
from tests.driver import pygame

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)
SIZE = (640, 480)


def nearly(colour):
    """A fade's first frame is already a little way on."""
    return pytest.approx(colour, abs=35)


def frame_of(wall, layer=None, size=SIZE):
    frame = Frame(viewport_of(size), load_theme("light"))
    frame.fill(frame.area, wall)
    if layer:
        with frame.layer("panel"):
            frame.fill(Box(0, 0, 40, 40), layer)
    return frame


@pytest.fixture
def show():
    """Show a frame of a scene after so many seconds, and return its colour in the corner and in the middle."""
    clock = Clock()
    clock.watched, projector = True, Projector(clock)

    def shown(scene, frame, after=0):
        clock.now += after
        while projector.change_to(scene, frame):
            pass
        paint_all(surface := pygame.Surface(frame.viewport.size), projector.show(frame))
        return surface.get_at((5, 5))[:3], surface.get_at((300, 300))[:3]

    return shown


def test_a_scene_fades_to_the_next_which_may_change_meanwhile(show):
    show(1, frame_of(RED))
    assert show(2, frame_of(GREEN))[1] == nearly(RED)
    red, green, blue = show(2, frame_of(BLUE), BRIEF / 3)[1]
    assert (0 < red < 200, green, red + blue) == (True, 0, pytest.approx(200, abs=3))
    assert show(2, frame_of(BLUE), BRIEF)[1] == BLUE


def test_a_fade_that_is_interrupted_goes_on_from_what_was_seen(show):
    show(1, frame_of(RED))
    show(2, frame_of(GREEN))
    seen = show(2, frame_of(GREEN), BRIEF / 3)
    assert show(3, frame_of(BLUE))[1] == nearly(seen[1])


@pytest.mark.parametrize(("before", "corner"), [(GREEN, BLUE), (None, RED)])
def test_only_a_layer_that_both_scenes_have_is_left_out_of_the_fade(show, before, corner):
    show(1, frame_of(RED, before))
    assert show(2, frame_of(GREEN, BLUE)) == (nearly(corner), nearly(RED))


def test_a_window_of_another_size_does_not_fade(show):
    show(1, frame_of(RED))
    assert show(2, frame_of(GREEN, size=(700, 500)))[1] == GREEN


def test_the_last_picture_stands_in_whole_for_a_window_of_another_size():
    projector = Projector(Clock())
    projector.show(frame_of(RED, BLUE))
    paint_all(surface := pygame.Surface((1280, 960)), projector.stand_in((1280, 960)))
    assert (surface.get_at((20, 20))[:3], surface.get_at((1200, 900))[:3]) == (BLUE, RED)


def test_a_picture_is_stretched_only_into_its_own_place():
    surface, sprite = pygame.Surface((40, 40)), pygame.Surface((4, 4))
    sprite.fill(RED)
    paint_all(surface, [(sprite, (20, 20, 10, 10))])
    assert (surface.get_at((25, 25))[:3], surface.get_at((5, 5))[:3]) == (RED, (0, 0, 0))
