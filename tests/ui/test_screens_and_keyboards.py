"""Dense screens, small screens, and other people's keyboards and mice."""

import pytest

from hanoi.ui.app.display import first_place
from hanoi.ui.kit.keys import key_name
from tests.driver import pygame


@pytest.mark.parametrize("density", [1.5, 2])
@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_a_dense_screen_has_the_same_layout_in_more_pixels(start, size, density):
    player = start("5", size=size)
    boxes = {name: control.box for name, control in player.controls.items()}
    player.resize((round(size[0] * density), round(size[1] * density)), density)
    for name, control in player.controls.items():
        assert tuple(control.box) == pytest.approx(tuple(boxes[name]), abs=12)  # Type is hinted to whole pixels.


@pytest.mark.parametrize(
    ("work_area", "units"), [((0, 0, 1280, 672), 1), ((0, 0, 1920, 1008), 1.5), ((70, 25, 1370, 875), 1)]
)
def test_the_window_opens_inside_the_work_area_with_its_title_bar(work_area, units):
    place = first_place((1280, 720), pygame.Rect(work_area), units)
    assert pygame.Rect(work_area).contains(place.union(place.move(0, -30 * units)))
    assert place.width > 1200 * units


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "typed", "name"),
    [
        (ord("1"), pygame.KSCAN_1, pygame.KMOD_LSHIFT, "+", "+"),  # Swiss
        (ord("3"), pygame.KSCAN_3, pygame.KMOD_LSHIFT, "+", "+"),  # Hungarian
        (ord("1"), pygame.KSCAN_1, pygame.KMOD_LSHIFT, "1", "1"),  # French
        (ord("+"), pygame.KSCAN_1, 0, "+", "1"),  # Czech
        (ord("'"), pygame.KSCAN_W, 0, "'", "w"),  # Hebrew
        (3586, pygame.KSCAN_MINUS, 0, "ข", "-"),  # Thai
        (ord("/"), pygame.KSCAN_SLASH, pygame.KMOD_LSHIFT, "/", "?"),  # with text input stopped
        (ord("z"), pygame.KSCAN_Y, pygame.KMOD_LCTRL, "\x1a", "ctrl+z"),  # German
    ],
)
def test_a_key_means_the_same_on_any_layout(key, scancode, mod, typed, name):
    assert key_name(pygame.event.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=typed)) == name


def test_a_mac_has_second_keys_and_natural_scrolling(start):
    player = start("3")
    player.keys("cmd+f cmd+p w")
    assert player.requests() == ["ToggleFullScreen", "SavePicture"]
    player.point("speed")
    player.post(pygame.MOUSEWHEEL, y=-1, flipped=True)
    assert "3 moves a second" in player.words
