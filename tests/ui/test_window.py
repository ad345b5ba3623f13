"""The window's own loop, on SDL's dummy screen and loudspeaker."""

import sys
import time

import pytest

from hanoi.core.errors import HanoiError
from hanoi.game.catalogue import tower
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app import backend, sdl
from hanoi.ui.app.app import App
from hanoi.ui.app.display import start_video
from hanoi.ui.app.window import Window
from hanoi.ui.screens.shared.intents import OpenGame
from tests.driver import pygame


@pytest.fixture
def window(home):
    start_video()
    window = Window(App(SaveFolder(home / "data"), [OpenGame(tower(3))]))
    pygame.event.clear()
    step(window)
    yield window
    window.app.director.speaker.keep_open(False)
    window.app.close()
    pygame.display.quit()


def step(window, *events, after=0.0):
    window.app.tick(after)
    for kind, fields in events:
        pygame.event.post(pygame.event.Event(kind, fields))
    window.step()
    while window.app.rest == 0 or window.app.director.jobs:
        window.step()


def key(name, code=None):
    fields = {"key": code or ord(name), "scancode": 200 + len(name), "mod": 0, "unicode": name}
    return (pygame.KEYDOWN, fields), (pygame.KEYUP, fields)


def mouse(kind, window, peg):
    return kind, {"pos": (window.app.screen.board.toy.x(peg), 300), "button": 1}


def test_the_audio_device_is_open_only_while_a_sound_may_come(window):
    def is_open():
        return "pygame.mixer" in sys.modules and pygame.mixer.get_init() is not None

    assert not is_open()
    step(window, after=1)
    assert is_open()
    step(window, after=30)
    step(window, after=30)
    assert not is_open()
    step(window, *key("a"))
    assert is_open()
    deadline = time.monotonic() + 10
    while not pygame.mixer.get_busy() and time.monotonic() < deadline:  # The sounds are still being made.
        step(window, *key("a"), after=0.5)
    assert pygame.mixer.get_busy()
    step(window, *key("m"))
    assert not is_open()


def test_what_is_on_the_screen_is_the_whole_frame_and_an_exposed_window_is_painted_again(window):
    def painted():
        return pygame.image.tobytes(window.display.surface, "RGB")

    before = painted()
    step(
        window,
        mouse(pygame.MOUSEBUTTONDOWN, window, "A"),
        mouse(pygame.MOUSEMOTION, window, "B"),
        mouse(pygame.MOUSEMOTION, window, "C"),
        mouse(pygame.MOUSEBUTTONUP, window, "C"),
    )
    step(window, after=1)
    step(window, after=1)
    after = painted()
    assert window.app.screen.position == "CAA" and after != before
    window.display.surface.fill("black")
    step(window, (pygame.WINDOWEXPOSED, {}))
    assert painted() == after


def test_nothing_is_painted_while_it_is_minimised(window):
    step(window, (pygame.WINDOWMINIMIZED, {}))
    window.display.surface.fill("black")
    step(window, *key("h"))
    assert pygame.transform.average_color(window.display.surface)[:3] == (0, 0, 0)
    step(window, (pygame.WINDOWRESTORED, {}))
    assert min(pygame.transform.average_color(window.display.surface)[:3]) > 100


def test_a_key_that_is_still_down_is_a_repeat_until_the_focus_is_lost(window):
    down, up = key("h")
    step(window, down, down)
    assert window.app.screen.position == "AAA"
    step(window, up, down)
    assert window.app.screen.position == "CAA"
    step(window, (pygame.WINDOWFOCUSLOST, {}), down, up, down)
    assert window.app.screen.position == "CBA"


def test_a_picture_is_saved_without_the_notice_of_the_one_before(window, home):
    for _ in range(2):
        step(window, *key("", pygame.K_F12))
    first, second = sorted(home.rglob("*.png"))
    assert first.read_bytes() == second.read_bytes() and first.parent.name in window.app.director.notice


def test_a_fault_is_logged_and_survived_unless_it_keeps_coming(window, home, monkeypatch):
    steps = []

    def faulty_step():
        steps.append(window.app.director.notice)
        if len(steps) != 3:
            raise ZeroDivisionError

    monkeypatch.setattr(window, "step", faulty_step)
    monkeypatch.setattr(window, "rest", lambda: None)
    with pytest.raises(HanoiError, match=r"Your game is saved.*faults\.log"):
        window.run()
    assert len(steps) == 6 and "Something went wrong" in steps[1]
    assert (home / "log" / "faults.log").read_text().count("ZeroDivisionError\n\n") == 5


def test_quit_ends_the_loop_and_keeps_the_game(window, home):
    for kind, fields in (*key("a"), *key("c"), (pygame.QUIT, {})):
        pygame.event.post(pygame.event.Event(kind, fields))
    window.run()
    assert SaveFolder(home / "data").last_game().position == "CAA"


def test_the_clipboard_keeps_any_letters(window):
    sdl.copy("hanoi play 6 --scramble Zoë李")
    assert sdl.paste() == "hanoi play 6 --scramble Zoë李"


def test_a_window_that_cannot_be_made_gets_one_message(hanoi, monkeypatch):
    def refuse(window):
        raise pygame.error("No framebuffer")

    monkeypatch.setattr(backend, "surface_of", refuse)
    status, _, message = hanoi("play")
    assert status == 2 and "cannot be made (No framebuffer)" in message
