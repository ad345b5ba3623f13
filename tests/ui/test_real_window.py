"""The real program, with real mouse and key events."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from hanoi.storage import documents, settings
from tests import desktop, kills
from tests.desktop import until, window

pytestmark = pytest.mark.skipif(bool(desktop.MISSING) and not os.environ.get("CI"), reason=f"needs {desktop.MISSING}")


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    with desktop.x_server(tmp_path_factory.mktemp("x")) as name:
        yield name


def test_a_whole_game_by_dragging_and_clicking_at_two_sizes(display, home):
    with window(display, home) as game:
        for source, dest in ("AC", "AC", "BC", "AB", "CB", "AC"):  # The second and third are refused.
            game.drag(source, dest)
        game.shows("3 rings · 4 moves")
        game.do("windowsize", "--sync", game.id, 640, 480, "sleep", 0.3)
        for peg in "BABCAC":
            game.point(peg, ("click", 1))
        game.shows("7 moves · solved")
        game.process.terminate()
        assert (game.process.wait(10), game.process.stdout.read()) == (0, b"")
    with window(display, home) as game:
        assert (game.size, game.title) == ((640, 480), "Hanoi · 3 rings · 7 moves · solved")
        game.process.send_signal(signal.SIGINT)
        assert (game.process.wait(10), game.process.stdout.read()) == (130, b"")


def test_a_whole_game_by_hand_hint_and_solver(display, home):
    with window(display, home, "play", "3") as game:
        game.drag("A", "B")
        game.keys("question 1 3 Escape h h s plus plus plus")
        game.shows("8 moves · solved")
        game.keys("u")
        game.shows("2 moves")


@pytest.mark.parametrize("away", ["windowminimize", "windowunmap", "another window"])
def test_after_losing_the_pointer_in_mid_drag_the_ring_is_home_and_the_next_drag_works(display, home, tmp_path, away):
    with window(display, tmp_path, "play", "1") as other, window(display, home, "play", "3") as game:
        name = game.id
        game.point("A", ("mousedown", 1, "sleep", 0.1))
        game.point("B", ("windowactivate", "--sync", other.id) if away == "another window" else (away, "--sync", name))
        game.do("sleep", 0.3, "mouseup", 1, "windowmap", "--sync", name, "windowactivate", "--sync", name, "sleep", 0.6)
        game.point("A", ("sleep", 0.1, "mousedown", 1, "sleep", 0.1))
        game.point("C", ("mouseup", 1))
        game.shows("1 move")
        game.drag("A", "B")
        game.shows("2 moves")


def test_it_comes_back_maximised_and_remembers_its_own_size(display, home):
    def maximise(game, action):
        subprocess.run(
            ["wmctrl", "-ir", game.id, "-b", f"{action},maximized_vert,maximized_horz"], env=game.env, check=True
        )

    with window(display, home) as game:
        maximise(game, "add")
        assert until(lambda: game.size[0] == 2000)
        time.sleep(0.3)
    with window(display, home) as game:
        assert until(lambda: game.size[0] == 2000)
        maximise(game, "remove")
        assert until(lambda: game.size == (1280, 720))


def output_of(game, *command):
    return subprocess.run(command, env=game.env, capture_output=True, text=True, check=True).stdout


def test_the_desktop_knows_its_class_and_language_and_keeps_its_effects(display, home):
    with window(display, home, LANG="de_AT.UTF-8") as game:
        properties = output_of(game, "xprop", "-id", game.id)
        assert '"hanoi", "hanoi"' in properties
        assert "BYPASS_COMPOSITOR" not in properties
        assert "Scheiben" in game.title


def test_on_a_dense_screen_it_is_as_large_to_the_eye(display, home):
    env = desktop.environment(display, home)
    subprocess.run(["xrdb", "-nocpp", "-merge"], input=b"Xft.dpi: 144\n", env=env, check=True)
    try:
        for _ in range(2):  # The second time, the size has been stored.
            with window(display, home) as game:
                assert game.size == (1920, 1080)
    finally:
        subprocess.run(["xrdb", "-nocpp", "-remove"], env=env, check=True)


def test_full_screen_by_the_desktop_ends_at_one_f11_and_is_not_remembered(display, home):
    for leaves_it in (True, False, None):
        with window(display, home) as game:
            assert game.size == (1280, 720)
            if leaves_it is not None:
                output_of(game, "wmctrl", "-ir", game.id, "-b", "add,fullscreen")
                assert until(lambda: game.size == (2000, 1200))
                time.sleep(0.5)
            if leaves_it:
                game.keys("F11")
                assert until(lambda: game.size == (1280, 720))


def test_full_screen_is_remembered_and_so_is_leaving_it(display, home):
    for opens_at, becomes in [((1280, 720), (2000, 1200)), ((2000, 1200), (1280, 720))] * 2:
        with window(display, home) as game:
            assert until(lambda game=game, size=opens_at: game.size == size)
            game.keys("alt+Return")
            assert until(lambda game=game, size=becomes: game.size == size)


def test_a_game_is_played_by_clicks_that_shake(display, home):
    with window(display, home, "play", "3") as game:
        game.do("windowsize", "--sync", game.id, 640, 480, "sleep", 0.3)
        for peg in "ACAB":
            game.point(peg, ("mousedown", 1, "sleep", 0.05, "mousemove_relative", 10, 10, "sleep", 0.05, "mouseup", 1))
        game.shows("2 moves")


def test_a_size_stored_on_a_larger_screen_is_kept_within_this_one(display, home):
    (home / ".local/share/hanoi").mkdir(parents=True)
    (home / ".local/share/hanoi/settings.json").write_bytes(
        documents.encoded(settings.FORMAT, {"width": 3840, "height": 2160})
    )
    with window(display, home) as game:
        top = int(re.search(r"Absolute upper-left Y: +(-?\d+)", output_of(game, "xwininfo", "-id", game.id))[1])
        assert top > 0
        assert top + game.size[1] <= 1200


def test_a_held_f11_does_not_flip_back(display, home):
    with window(display, home) as game:
        game.do("keydown", "F11", "sleep", 0.6)
        sizes = {game.size for _ in range(20) if game.do("sleep", 0.05) == ""}
        game.do("keyup", "F11")
        assert sizes == {(2000, 1200)}


@pytest.mark.parametrize(
    ("layout", "keys", "ending"),
    [
        ("ch", "plus", "4 rings · 0 moves"),
        ("hu", "plus", "4 rings · 0 moves"),
        ("tr", "plus", "4 rings · 0 moves"),
        ("fr", "10 12 1 2", "2 moves"),  # by key code, then with Shift
        ("il", "25 End", "7 moves · solved"),
        ("th", "20", "2 rings · 0 moves"),
        ("ru", "43 43", "1 move"),
    ],
)
def test_other_keyboards(display, home, layout, keys, ending):
    env = desktop.environment(display, home)
    subprocess.run(["xdotool", "key", "shift"], env=env, check=True)  # X makes xdotool's keyboard at its first key.
    subprocess.run(["setxkbmap", layout], env=env, check=True)
    try:
        with window(display, home, "play", "3") as game:
            game.keys(keys)
            game.shows(ending)
    finally:
        subprocess.run(["setxkbmap", "us"], env=env, check=True)


def test_full_screen_a_picture_the_clipboard_and_a_tiny_window(display, home):
    with window(display, home, "play", "5") as game:
        game.keys("ctrl+c plus")
        game.shows("6 rings · 0 moves")
        game.keys("ctrl+v")
        game.shows("5 rings · 0 moves")
        game.keys("F11")
        assert until(lambda: game.size == (2000, 1200))
        time.sleep(0.6)
        game.keys("F12")
        assert Image.open(until(lambda: list(home.glob("Pictures/Hanoi/hanoi*.png")))[0]).size == (2000, 1200)
        game.keys("F11")
        assert until(lambda: game.size == (1280, 720))
        game.do("windowsize", game.id, 1, 1, "sleep", 0.5)
        assert game.size == (640, 480)
        game.keys("1 3")
        game.shows("1 move")


def test_an_escaped_bug_is_logged_and_play_goes_on(display, home):
    script = "import hanoi.cli, hanoi.ui.screens.play.screen as p; p.Turns.hint = lambda *_: 1 / 0; hanoi.cli.main()"
    script = f"import sys; sys.path.insert(0, {str(Path(desktop.MAIN[1]).parent)!r}); {script}"
    with window(display, home, command=[sys.executable, "-c", script]) as game:
        game.keys("1 3 h")
        log = until(lambda: [path for path in home.rglob("faults.log") if path.stat().st_size])[0]
        game.keys("1 2")
        game.shows("2 moves")
        assert "ZeroDivisionError" in log.read_text()


def test_it_reopens_whole_after_a_kill(display, home):
    assert kills.run(display, home, 3)[0] > 0


def test_the_wheel_holds_the_assets_and_runs_outside_the_checkout(display, home, tmp_path):
    root, site = Path(desktop.MAIN[1]).parent, tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--target", site, root],
        check=True,
    )
    installed, kept = (
        {path.name for path in each.glob("assets/*/**/*.*") if path.suffix != ".pyc"} for each in (site / "hanoi", root)
    )
    assert installed == kept
    assert {"wall.png", "hanoi.mo"} <= installed
    with window(display, home, "play", "1", command=["env", f"PYTHONPATH={site}", site / "bin/hanoi"]) as game:
        game.drag("A", "C")
        game.shows("1 move · solved")
