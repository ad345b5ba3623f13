"""The real program, on a desktop bus of its own, played by a client of the kind that screen readers are."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests import desktop
from tests.desktop import running, window

SYSTEM_PYTHON = "/usr/bin/python3"
PLAYER = Path(__file__).parents[1] / "bus_player.py"
HAS_A_BUS = Path("/usr/libexec/at-spi-bus-launcher").exists() and Path("/usr/lib/python3/dist-packages/gi").exists()

pytestmark = pytest.mark.skipif(
    bool(desktop.MISSING or not HAS_A_BUS) and not os.environ.get("CI"), reason="needs X, at-spi2-core and python3-gi"
)


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    with desktop.x_server(tmp_path_factory.mktemp("x")) as name:
        yield name


@pytest.fixture
def bus(display, home):
    """The variables that lead to a new session bus."""
    variables = {"GSETTINGS_BACKEND": "memory"}
    command, env = ["dbus-daemon", "--session", "--nofork", "--print-address"], desktop.environment(display, home)
    with running(command, env=env | variables, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as daemon:
        yield variables | {"DBUS_SESSION_BUS_ADDRESS": daemon.stdout.readline().decode().strip()}


def test_a_game_is_won_and_a_step_is_passed_from_what_the_bus_shows(display, home, bus):
    with window(display, home, "play", "3", **bus) as game:
        command = [SYSTEM_PYTHON, PLAYER, str(game.process.pid)]
        played = subprocess.run(command, env=game.env, capture_output=True, text=True, timeout=200)
        assert played.returncode == 0, played.stderr
        game.process.terminate()
        assert (game.process.wait(10), game.process.stdout.read()) == (0, b"")
    heard = json.loads(played.stdout)
    moves = [words[:12] for words in heard if words.startswith("Ring ") and words[7:9] == "to"]
    assert moves == [
        f"Ring {ring} to {peg}." for ring, peg in ["1C", "2B", "1B", "3C", "1A", "2C", "1C", "1B", "2C", "1C"]
    ]
    assert "Aside, across, on top" in " ".join(heard[-3:])


@pytest.mark.parametrize("lacking", ["the bus", "the library"])
def test_the_game_runs_without(display, home, lacking):
    variables = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus"}
    if lacking == "the library":
        (home / "accesskit.py").write_text("raise ImportError")
        variables["PYTHONPATH"] = str(home)
    with window(display, home, "play", "1", **variables) as game:
        game.keys("a c")
        game.shows("solved")
        game.process.terminate()
        assert (game.process.wait(10), game.process.stdout.read()) == (0, b"")
