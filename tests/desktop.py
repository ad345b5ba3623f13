"""Starts a real X server and the real program on it, so that a test can use the window as a player would."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

MAIN = [sys.executable, str(Path(__file__).parents[1] / "main.py")]
MISSING = [
    tool for tool in ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xrdb", "xprop") if not shutil.which(tool)
]


def environment(display, home):
    """Return environment variables for a program on this display, without the developer's own desktop settings."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SDL_", "XDG_", "DBUS_", "AT_SPI", "WAYLAND", "LANG", "LC_"))
    }
    # Unless acceleration is off, SDL draws through software OpenGL, which is many times slower.
    return kept | {"DISPLAY": display, "HOME": str(home), "SDL_FRAMEBUFFER_ACCELERATION": "0"}


@contextmanager
def running(command, **options):
    """Start a process, and end it when the `with` block ends."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores Ctrl-C, and so would its child.
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


def until(probe, seconds=15):
    """Call `probe` until it gives a true value or the time is up, and return its last result."""
    deadline = time.monotonic() + seconds
    while not (found := probe()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return found


@contextmanager
def x_server(folder, size="2000x1200"):
    """Start an X server with a window manager, and yield the name of its display."""
    quiet = {"stderr": subprocess.DEVNULL}
    with running(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"], stdout=subprocess.PIPE, **quiet
    ) as server:
        display, ready = f":{server.stdout.readline().decode().strip()}", folder / "ready"
        with running(
            ["openbox", "--startup", f"touch {ready}"],
            env=environment(display, folder),
            stdout=subprocess.DEVNULL,
            **quiet,
        ):
            assert until(ready.exists)
            yield display


@contextmanager
def window(display, home, *arguments, command=MAIN, **variables):
    env = environment(display, home) | variables
    with running(
        [*command, *arguments], env=env, cwd=home, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        yield Window(process, env)


class Window:
    def __init__(self, process, env, seconds=15):
        self.process, self.env = process, env
        assert until(lambda: self.id, seconds), "no window opened"
        self.do("windowactivate", "--sync", self.id)
        time.sleep(0.3)

    @property
    def id(self):
        return "".join(self.do("search", "--onlyvisible", "--pid", self.process.pid).split()[:1])

    @property
    def size(self):
        found = dict(line.split("=") for line in self.do("getwindowgeometry", "--shell", self.id).split())
        return int(found.get("WIDTH", 0)), int(found.get("HEIGHT", 0))

    @property
    def title(self):
        return self.do("getwindowname", self.id).strip()

    def do(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True, timeout=20
        ).stdout

    def point(self, peg, then=()):
        width, height = self.size
        self.do("mousemove", "--window", self.id, int(width * ("ABC".index(peg) + 0.5) / 3), height // 2, *then)

    def drag(self, source, dest):
        self.point(source, ("mousedown", 1))
        self.point(dest, ("mouseup", 1))

    def keys(self, names):
        self.do("key", "--delay", 10, *names.split())

    def shows(self, ending):
        assert until(lambda: self.title.endswith(ending)), self.title
