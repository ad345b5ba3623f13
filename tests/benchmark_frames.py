"""Measures the time of frames inside a real window. tests.benchmark starts this as its last part."""

import math
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from threading import Timer

from hanoi.game.catalogue import tower
from hanoi.game.history import Game
from hanoi.storage.saves import SaveFolder
from hanoi.storage.settings import Settings
from hanoi.text.watching import tabs
from hanoi.ui.app.app import App
from hanoi.ui.app.display import start_video
from hanoi.ui.app.window import SWITCH_INTERVAL, Window
from hanoi.ui.screens.shared.intents import ChangeSettings, OpenGame, ShowDemo
from tests.benchmark import row
from tests.driver import pygame


def opened(rings, folder=None, size=(1920, 1080)):
    folder = folder or SaveFolder(Path(tempfile.mkdtemp(dir=Path.home())))
    folder.save_settings(Settings(width=size[0], height=size[1], muted=True))
    folder.flush()
    window = Window(App(folder, OpenGame(tower(rings))))
    for _ in range(10):
        time.sleep(0.05)
        window.turn()
    return window


def timed(work, frames=600, pause=0):
    times = []
    for frame in range(frames):
        began = time.perf_counter()
        work(frame)
        times.append((time.perf_counter() - began) * 1000)
        time.sleep(pause)
    return times


def fill_and_flip(window, frame):
    window.display.surface.fill((frame % 255, 0, 0))
    window.display.show([window.display.surface.get_rect()], window.app.view.window_title, hand=False)


def bare_frame(window, pause=0):
    milliseconds = median(timed(partial(fill_and_flip, window), 200, pause))
    window.painter.forget()
    window.paint()
    return milliseconds


def press(key):
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=ord(key), scancode=0, mod=0, unicode=key))
    pygame.event.post(pygame.event.Event(pygame.KEYUP, key=ord(key), scancode=0))


def dragging():
    for size in (1920, 1080), (2560, 1440):  # The second is the usual window on a screen at 200%.
        drag_in(opened(12, size=size))


def drag_in(window):
    seen = []
    bare, (width, height) = bare_frame(window, pause=0.008), window.app.context.viewport.size
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(width // 5, height // 5), button=1))

    def drag(frame):
        place = round(width * (0.5 + 0.4 * math.sin(frame / 30))), round(height * (0.35 + 0.2 * math.sin(frame / 17)))
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=place))
        window.turn()
        red, _, blue, _ = window.display.surface.get_at((place[0] + width // 70, place[1]))
        seen.append(red > 200 and blue < 160)  # ring 1's yellow

    times = timed(drag, 630, pause=0.008)[30:]  # In the first 30 frames the ring is still leaving its peg.
    figure = f"{median(times) / bare:.2f}x, 99th {quantiles(times, n=100)[-1] / bare:.2f}x"
    row(f"a frame while dragging, {width}×{height}", figure, f"fill and flip {bare:.2f} ms", "1.2x, 3x")
    row("pointer to picture", f"{sum(seen[30:])} of 600 next frames", "", "all")


def demo():
    window = opened(3)

    def play(rings, tab):
        """Return the median milliseconds of a demo's frame when each shows a new move, which is the most work."""
        window.app.act(ShowDemo(tower(rings), tab, speed=60, skip=2**rings // 3))
        return median(timed(lambda frame: (window.app.tick(1 / 60), window.paint()), 180)[60:])

    for tab in tabs():
        rounds = [(bare_frame(window), play(8, tab), play(64, tab)) for _ in range(3)]
        bare, few, many = map(median, zip(*rounds, strict=True))
        figure = f"{many / bare:.2f}x, {many / few:.2f}x 8 rings"
        row(f"a frame of the 64-ring demo, {tab}", figure, f"fill and flip {bare:.2f} ms", "3x")


def changes():
    def worst_frame(change):
        """Make a change, and return the milliseconds of the slowest frame until all is still again."""
        change()
        times = timed(lambda _: window.turn(), 1)
        while window.app.animating or window.app.pictures.stale or window.app.jobs:
            window.rest()
            times += timed(lambda _: window.turn(), 1)
        return max(times)

    def theme(name):
        window.app.act(ChangeSettings(window.app.context.settings._replace(theme=name)))

    def resize(frame, work=lambda _: window.turn()):
        """Resize the window, and return the milliseconds that `work` then takes. The X server's time is left out."""
        size = 1920 - 9 * frame, 1080 - 5 * frame
        subprocess.run(["xdotool", "getactivewindow", "windowsize", "--sync", *map(str, size)], check=True)
        while window.display.surface.get_size() != size:
            pygame.event.pump()
        return timed(work, 1)[0]

    keys = {"a new tower": "+", "a move": "ac", "the hint": "h", "Explain": "x", "closing it": "x", "Restart": "n"}
    keys |= {"the demo": "w ", "leaving it": "w", "the menu": "p", "back": "p"}
    for rings in (12, 64):
        window = opened(rings - 1)
        bare = bare_frame(window)
        worst = {name: worst_frame(lambda typed=typed: [*map(press, typed)]) for name, typed in keys.items()}
        worst["a new theme"] = max(worst_frame(partial(theme, name)) for name in ("dark", "contrast", "light"))
        worst["a dragged edge"] = max(*map(resize, range(1, 40)), worst_frame(lambda: None))
        for name, milliseconds in worst.items():
            row(
                f"worst frame of {name}, {rings} rings",
                f"{milliseconds / bare:.1f}x",
                f"fill and flip {bare:.2f} ms",
                "10x",
            )
        fresh = max(resize(frame, partial(fill_and_flip, window)) for frame in range(1, 40))
        row("  the worst fill and flip, just after a resize", f"{fresh / bare:.1f}x")


def menu_on_a_large_screen():
    window = opened(8, size=(3840, 2160))
    bare, firsts, fades = bare_frame(window), [], []
    for _ in range(10):  # to the menu and back, five times
        press("p")
        before_it_is_seen, fading = timed(lambda _: window.turn(), 1), []
        while window.app.pictures.stale:
            before_it_is_seen += timed(lambda _: window.turn(), 1)
        while window.app.animating:
            window.rest()
            fading += timed(lambda _: window.turn(), 1)
        firsts.append(max(before_it_is_seen))
        fades += fading
    baseline = f"fill and flip {bare:.2f} ms"
    row("the menu at 3840×2160, a first frame", f"{median(firsts):.0f} ms, worst {max(firsts):.0f}", baseline, "33 ms")
    row("the same, a frame of its fade", f"{median(fades):.0f} ms, worst {max(fades):.0f}", baseline, "16 ms")


def waking():
    window, waits = opened(8), []
    for turn in range(12):
        while window.app.rest < 0.4:
            window.rest()
            window.turn()
        sent = []
        Timer(0.1 + turn / 50, lambda sent=sent: (sent.append(time.perf_counter()), press("a"))).start()
        while not sent:
            window.rest()
        window.turn()
        waits.append((time.perf_counter() - sent[0]) * 1000)
    row("the first key after a pause, to its picture", f"{median(waits):.1f} ms, worst {max(waits):.1f}", "", "16.7 ms")


def long_game():
    game, folder = Game(tower(20)), SaveFolder(Path(tempfile.mkdtemp(dir=Path.home())))
    solution = game.puzzle.solution().moves()
    for _ in range(100_000):
        game.play(*next(solution)[1:])
    folder.save(game)
    folder.close()
    del game
    window, times = opened(19, SaveFolder(folder.path)), []
    press("+")
    window.turn()
    while window.app.gate.is_shut:
        times += timed(lambda _: window.turn(), 1, pause=0.008)
    row("frames while 100,000 moves are resumed", f"worst {max(times[:-1]):.1f} ms of {len(times) - 1}", "", "16.7 ms")

    def move(frame):
        if frame % 10 == 0:
            for peg in next(solution)[1:]:
                press(peg.lower())
        window.turn()

    times = timed(move, 400, pause=0.008)
    row("frames while they are played on and saved", f"{median(times):.1f} ms, worst {max(times):.1f}", "", "16.7 ms")
    written, fsync = [], os.fsync
    window.app.session.folder.flush()
    os.fsync = lambda file: (written.append(os.fstat(file).st_size), fsync(file))
    window.app.focused = True
    for _ in range(3600):
        window.app.tick(1)
    window.app.session.folder.flush()
    os.fsync = fsync
    row("written in an hour's thinking about them", f"{sum(written) / 3600:.0f} bytes a second")


def memory():
    def megabytes():
        return int(Path("/proc/self/statm").read_text().split()[1]) / 256

    window, figures = opened(3), []
    window.app.act(ShowDemo(tower(16)))
    for _ in range(2):  # Each round is half an hour of demo, at ten frames a second, with 250 resizes.
        for frame in range(18_000):
            if frame % 72 == 0:
                pygame.display.set_mode((640 + frame % 701, 480 + frame % 307), pygame.RESIZABLE)
                pygame.event.clear()
            window.app.tick(0.1)
            window.paint()
        figures.append(megabytes())
    row(
        "memory over an hour's demo and 500 resizes",
        f"{figures[1] - figures[0]:+.1f} MB",
        f"half way {figures[0]:.0f} MB",
        "flat",
    )


if __name__ == "__main__":
    start_video()
    sys.setswitchinterval(SWITCH_INTERVAL)
    for part in (dragging, demo, changes, waking, long_game, memory, menu_on_a_large_screen):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
