import io
import os
import random
import sys

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real user's folders, on any platform."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    for kind in ("data", "documents", "pictures", "log"):
        monkeypatch.setattr(f"platformdirs.user_{kind}_path", lambda *_, kind=kind, **__: folder / kind)
    return folder


@pytest.fixture(autouse=True)
def same_luck():
    """The window takes its scrambles and its lessons' positions from `random`, so a test always meets the same ones."""
    random.seed(1)


@pytest.fixture
def hanoi(capfd, monkeypatch):
    """Runs a command in this process, and returns its status, output and messages."""
    from hanoi.cli import main

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(each) for each in arguments])
        return status, *(text.replace(os.linesep, "\n") for text in capfd.readouterr())

    return run


@pytest.fixture
def start(home):
    """Starts the application, with no window, on a puzzle line or on the last game."""
    from tests.driver import Driver

    drivers = []

    def started(line=None, **options):
        drivers.append(Driver(home / "data", line, **options))
        return drivers[-1]

    yield started
    for driver in drivers:
        driver.close()
