"""The window's own loop, on SDL's dummy screen and loudspeaker."""

import os
import sys
import time
from datetime import date
from types import SimpleNamespace
from unittest import mock

import pytest

from hanoi.core.errors import HanoiError
from hanoi.game.catalogue import tower
from hanoi.storage.saves import SaveFolder
from hanoi.storage.settings import Settings
from hanoi.ui.app import backend, sdl
from hanoi.ui.app.app import App
from hanoi.ui.app.display import Display, start_video
from hanoi.ui.app.events import READER_LISTENS, Events
from hanoi.ui.app.window import Window
from hanoi.ui.screens.shared.intents import OpenGame
from tests.driver import pygame


@pytest.fixture
def window(home):
    start_video()
    window = Window(App(SaveFolder(home / "data"), OpenGame(tower(3))))
    pygame.event.clear()
    step(window)
    yield window
    window.app.desktop.speaker.keep_open(False)
    window.app.close()
    pygame.display.quit()


def step(window, *events, after=0.0):
    window.app.tick(after)
    for kind, fields in events:
        pygame.event.post(pygame.event.Event(kind, fields))
    window.turn()
    while window.app.rest == 0 or window.app.jobs:
        window.turn()


def key(name, code=None):
    fields = {"key": code or ord(name), "scancode": 200 + len(name), "mod": 0, "unicode": name}
    return (pygame.KEYDOWN, fields), (pygame.KEYUP, fields)


def mouse(kind, window, peg):
    return kind, {"pos": (window.app.context.board.toy.x(peg), 300), "button": 1}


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


def test_the_key_that_ends_a_long_quiet_makes_its_sound(window):
    step(window, after=1)
    window.app.desktop.speaker._maker.join()
    step(window, after=30)
    step(window, after=30)
    assert pygame.mixer.get_init() is None
    with mock.patch("pygame.mixer.Sound") as sound:
        step(window, *key("a"))
    assert sound.return_value.play.call_count == 1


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
    assert window.app.view.toy.position == "CAA"
    assert after != before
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
    assert window.app.view.toy.position == "AAA"
    step(window, up, down)
    assert window.app.view.toy.position == "CAA"
    step(window, (pygame.WINDOWFOCUSLOST, {}), down, up, down)
    assert window.app.view.toy.position == "CBA"


def test_a_picture_is_saved_without_the_notice_of_the_one_before(window, home):
    for _ in range(2):
        step(window, *key("", pygame.K_F12))
    first, second = sorted(home.rglob("*.png"))
    assert first.read_bytes() == second.read_bytes()
    assert first.parent.name in window.app.notices.told


def test_a_fault_is_logged_and_survived_unless_it_keeps_coming(window, home, monkeypatch):
    steps = []

    def faulty_step():
        steps.append(window.app.notices.told)
        if len(steps) != 3:
            raise ZeroDivisionError

    monkeypatch.setattr(window, "turn", faulty_step)
    monkeypatch.setattr(window, "rest", lambda: None)
    with pytest.raises(HanoiError, match=r"Your game is saved.*faults\.log"):
        window.run()
    assert len(steps) == 6
    assert "Something went wrong" in steps[1]
    assert (home / "log" / "faults.log").read_text().count("ZeroDivisionError\n\n") == 5


def test_quit_ends_the_loop_and_keeps_the_game(window, home):
    for kind, fields in (*key("a"), *key("c"), (pygame.QUIT, {})):
        pygame.event.post(pygame.event.Event(kind, fields))
    window.run()
    assert SaveFolder(home / "data").last_game(date.today()).position == "CAA"


def test_the_clipboard_keeps_any_letters(window):
    sdl.copy("hanoi play 6 --scramble Zoë李")
    assert sdl.paste() == "hanoi play 6 --scramble Zoë李"


def test_a_window_that_cannot_be_made_gets_one_message(hanoi, monkeypatch):
    def refuse(window):
        raise pygame.error("No framebuffer")

    monkeypatch.setattr(backend, "surface_of", refuse)
    status, _, message = hanoi("play")
    assert status == 2
    assert "cannot be made (No framebuffer)" in message


def taken(events, *posted):
    for kind, fields in posted:
        pygame.event.post(pygame.event.Event(kind, fields))
    return [(each.type, getattr(each, "pos", None)) for each in events.take(2)]


DOWN, UP = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP


@pytest.mark.parametrize(
    ("is_down", "pointer_is_in", "released", "seen"),
    [
        (True, True, None, [(DOWN, (6, 8))]),
        (True, False, None, []),
        (False, True, 1, [(DOWN, (10, 10)), (UP, (10, 10))]),
        (False, True, 3, [(UP, (10, 10))]),
    ],
)
def test_the_press_that_sdl_drops_after_a_lost_release_is_made_up(
    window, monkeypatch, is_down, pointer_is_in, released, seen
):
    events, system = Events(), {"down": False}
    monkeypatch.setattr(sdl, "left_button_is_down", lambda: system["down"])
    monkeypatch.setattr(pygame.mouse, "get_pressed", lambda: (True, False, False))
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: (3, 4))
    monkeypatch.setattr(pygame.mouse, "get_focused", lambda: pointer_is_in)
    monkeypatch.setattr(pygame.key, "get_focused", lambda: True)
    taken(events, (pygame.WINDOWFOCUSLOST, {}))
    assert taken(events) == []
    assert events.awaiting_press
    system["down"] = is_down
    assert taken(events, *([(UP, {"pos": (5, 5), "button": released})] if released else [])) == seen
    assert events.awaiting_press == (DOWN not in dict(seen))


@pytest.mark.parametrize("text", ["", "ni"])
def test_an_input_method_that_swallows_letters_is_turned_off(window, monkeypatch, text):
    stops = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append("ni"))
    taken(Events(), (pygame.TEXTEDITING, {"text": text, "start": 0, "length": 0}))
    assert "".join(stops) == text


class Desktop:
    """A window that only notes what is asked of it."""

    id, size, title, now = 0, (900, 700), "", 10

    def __init__(self):
        self.asked = []

    def __getattr__(self, name):
        return lambda **options: self.asked.append(name)


@pytest.fixture
def desktop(window, monkeypatch):
    desktop = Desktop()
    monkeypatch.setattr(backend, "OPENS_HIDDEN", False)
    monkeypatch.setattr(backend, "open_window", lambda *arguments: desktop)
    monkeypatch.setattr(backend, "surface_of", lambda window: None)
    monkeypatch.setattr(backend, "units_a_point", lambda window=None: 1)
    monkeypatch.setattr(sdl, "set_least_size", lambda *arguments: None)
    monkeypatch.setattr(sdl, "is_maximised", lambda window: "maximize" in desktop.asked)
    monkeypatch.setattr(sdl, "covers_its_screen", lambda *arguments: desktop.asked == ["by the desktop"])
    monkeypatch.setattr(time, "perf_counter", lambda: desktop.now)
    return desktop


def test_full_screen_comes_and_goes_and_its_size_is_not_kept(desktop):
    display, settings = Display("", Settings()), Settings()
    display.toggle_full_screen()
    display.toggle_full_screen()  # too soon, as a key that bounces would be
    assert desktop.asked == ["set_fullscreen"]
    assert display.remembered_in(settings) == settings._replace(full_screen=True)
    desktop.now += 1
    display.toggle_full_screen()
    assert desktop.asked == ["set_fullscreen", "set_windowed"]
    assert display.remembered_in(settings) == settings._replace(width=900, height=700)


def test_a_remembered_full_screen_opens_so_and_ends_at_one_press(desktop):
    display = Display("", Settings(full_screen=True))
    display.reveal(Settings(full_screen=True))
    display.toggle_full_screen()
    assert desktop.asked == ["set_fullscreen", "set_windowed"]
    assert not display.remembered_in(Settings(full_screen=True)).full_screen


def test_a_full_screen_that_the_desktop_began_can_be_ended(desktop):
    display = Display("", Settings())
    desktop.asked.append("by the desktop")
    display.toggle_full_screen()
    assert desktop.asked[-1] == "set_windowed"


def test_a_maximised_window_opens_so_and_keeps_its_other_size(desktop):
    display = Display("", Settings(maximised=True))
    assert desktop.asked == []  # On Windows, maximising would show it before the screen reader is connected.
    display.reveal(Settings(maximised=True))
    display.show([], "A title", hand=False)
    assert (display.remembered_in(Settings()), desktop.title) == (Settings(maximised=True), "A title")


def test_a_new_size_is_drawn_at_once_and_kept_once_it_has_settled(window, monkeypatch):
    monkeypatch.setattr(backend, "surface_of", lambda _, surface=pygame.Surface((700, 500)): surface)  # noqa: B008
    monkeypatch.setattr(window.display, "remembered_in", lambda settings: settings._replace(width=700))
    now, widths = time.perf_counter(), []
    for later in (0, 0.1, 5):
        monkeypatch.setattr(time, "perf_counter", lambda later=later: now + later)
        step(window, *[(pygame.WINDOWSIZECHANGED, {})] * (later == 0))
        widths.append(window.app.context.settings.width == 700)
    assert (window.app.context.viewport.size, widths) == ((700, 500), [False, False, True])


def test_the_loop_waits_for_an_event_when_nothing_moves(window, monkeypatch):
    waits = []
    monkeypatch.setattr(sdl, "wait_for_event", waits.append)
    for _ in range(5):
        step(window, after=1)
    now = time.perf_counter()
    monkeypatch.setattr(time, "perf_counter", lambda: now)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    step(window)
    window.rest()
    assert waits == [window.app.rest]
    assert waits[0] > 0.2


@pytest.mark.parametrize(
    ("is_ce", "wayland", "driver"), [(True, True, "wayland,x11"), (True, False, None), (False, True, None)]
)
def test_only_pygame_ce_is_asked_for_wayland_and_for_scaling(monkeypatch, is_ce, wayland, driver):
    monkeypatch.setattr(backend, "IS_CE", is_ce)
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "w"} if wayland else {})
    backend.prepare()
    assert (os.environ.get("SDL_VIDEODRIVER"), "SDL_WINDOWS_DPI_SCALING" in os.environ) == (driver, is_ce)


@pytest.mark.parametrize(("is_ce", "units"), [(False, 1.5), (True, 1)])
def test_on_windows_only_pygame_needs_the_screens_density(window, monkeypatch, is_ce, units):
    monkeypatch.setattr(backend, "IS_CE", is_ce)
    monkeypatch.setattr(backend, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(sdl, "density", {None: 1, 0: 1.5}.get)
    assert backend.units_a_point(Desktop()) == units


def test_a_panic_in_the_readers_library_is_logged_and_the_game_goes_on(window, home):
    panic = type("PanicException", (BaseException,), {})
    window._reader = reader = mock.Mock(show=mock.Mock(side_effect=panic("node is missing")))
    step(window, (READER_LISTENS, {"listening": True}))
    step(window, *key("a"), *key("c"))
    assert (window.app.context.referee.game.moves, window.app.context.heard, reader.show.call_count) == (1, False, 1)
    assert "node is missing" in (home / "log/faults.log").read_text()


def test_the_reader_is_shown_nothing_while_the_window_is_minimised_and_out_of_date(window):
    window._reader = reader = mock.Mock()
    step(window, (READER_LISTENS, {"listening": True}))
    assert (reader.start_afresh.call_count, reader.show.called) == (1, True)
    reader.reset_mock()
    step(window, (pygame.WINDOWMINIMIZED, {}), *key("m"))
    assert not reader.show.called
