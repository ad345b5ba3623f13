"""Measures speed and memory, and prints each figure beside a baseline measured with it: python -m tests.benchmark

It needs Linux, Xvfb, xdotool and openbox, and takes about four minutes.
"""

import os
import random
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Rules
from hanoi.core.solve import recursion
from hanoi.core.solve.plan import plan_of
from tests.desktop import MAIN, environment, running, window, x_server

HANOI, PYTHON = shlex.join(MAIN), shlex.quote(sys.executable)
PLAIN = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(f"Move ring {n} from peg {a} to peg {b}.")
        hanoi(n - 1, c, b, a)
hanoi(20, "A", "C", "B")
"""
BARE_WINDOW = """
import pygame, time
pygame.display.init()
pygame.display.set_mode((1280, 720)).fill("gray")
pygame.display.flip()
print("drawn", flush=True)
while not pygame.event.get(pygame.QUIT):
    time.sleep(1 / 60)
"""
LEAN_WINDOW = "import sys; sys.modules.update(numpy=None, pkg_resources=None)" + BARE_WINDOW
OUR_WINDOW = """
import hanoi.cli
from hanoi.ui.app.window import Window
paint = Window.paint
Window.paint = lambda self: (paint(self), print("drawn" if self.app.context.newcomer else "", flush=True))
hanoi.cli.main([])
"""


def row(what, figure, baseline="", target=""):
    print(f"{what:<46}{figure:<26}{baseline:<30}{target}", flush=True)


def quickest(*commands, rounds=7):
    """Return each command's shortest time in seconds. They take turns, so that a busy moment slows all alike."""

    def seconds(command):
        began = time.perf_counter()
        subprocess.run(command, shell=True, check=True)
        return time.perf_counter() - began

    return [min(times) for times in zip(*([seconds(each) for each in commands] for _ in range(rounds)), strict=True)]


def peak_megabytes(pid="self"):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def peak_of(arguments):
    """Run a hanoi command, and return its peak memory in megabytes."""
    script = "import sys, hanoi.cli; hanoi.cli.main(sys.argv[1:]); sys.stderr.write(open('/proc/self/status').read())"
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments.split()], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    return int(done.stderr.split(b"VmHWM:")[1].split()[0]) / 1024


def commands(folder):
    ours, pipe = quickest(f"{HANOI} solve 24 | cat >/dev/null", f"head -c {33 * 2**24} /dev/zero | cat >/dev/null")
    row("solve 24, piped", f"{ours / pipe:.2f}x, {peak_of('solve 24'):.0f} MB", f"/dev/zero {pipe:.2f} s", "2x, 50 MB")
    ours, python = quickest(f"{HANOI} solve 3 >/dev/null", f"{PYTHON} -c pass", rounds=20)
    row("solve 3", f"+{(ours - python) * 1000:.0f} ms", f"Python {python * 1000:.0f} ms", "+60 ms")
    moves = folder / "moves.txt"
    plain, ours = quickest(f"{PYTHON} -c {shlex.quote(PLAIN)} >{moves}", f"{HANOI} check {moves} >/dev/null", rounds=3)
    row(
        "check, a million moves",
        f"{ours / plain:.2f}x, {peak_of(f'check {moves}'):.0f} MB",
        f"printing {plain:.2f} s",
        "3x",
    )
    for form in ("csv", "json", "arrows"):
        subprocess.run(f"{HANOI} solve 20 --format {form} >{moves}", shell=True, check=True)
        (ours,) = quickest(f"{HANOI} check {moves} >/dev/null", rounds=3)
        row(f"  as {form}", f"{ours / plain:.1f}x, {peak_of(f'check {moves}'):.0f} MB", "", "4x")
    both = f"({HANOI} solve 19 --format stacks; echo; {HANOI} solve 19 --format arrows) >{moves}"
    subprocess.run(both, shell=True, check=True)
    (ours,) = quickest(f"{HANOI} check {moves} >/dev/null", rounds=3)
    row("  as two runs in two wordings", f"{ours / plain:.1f}x, {peak_of(f'check {moves}'):.0f} MB", "", "4x")
    for rings, pegs, target in ((12, 4, "2.4 s"), (10, 5, "2.6 s")):
        arguments = f"solve {rings} --pegs {pegs} --scramble x --count"
        (ours,) = quickest(f"{HANOI} {arguments} >/dev/null", rounds=3)
        row(
            f"table, {rings} rings on {pegs} pegs",
            f"{ours:.2f} s, {peak_of(arguments):.0f} MB",
            "",
            f"{target}, 250 MB",
        )


def hints():
    rng = random.Random(1)
    for name, goal in (("a tower", "C" * 64), ("a pattern", "".join(rng.choices("ABC", k=64)))):
        recursion.call_for.cache_clear()
        times = []
        for _ in range(500):
            puzzle = Puzzle(Rules(), "".join(rng.choices("ABC", k=64)), goal)
            began = time.perf_counter()
            plan_of(puzzle.solution())
            times.append(time.perf_counter() - began)
        row(f"hint, 64 rings, to {name}", f"{median(times) * 1000:.2f} ms", "", "1 ms")


def launch(display, folder):
    def first_frame(script):
        """Return the seconds from launch to the first frame. Each launch has a new home, with nothing stored."""
        began, env = time.perf_counter(), environment(display, tempfile.mkdtemp(dir=folder))
        with running([sys.executable, "-c", script], env=env, stdout=subprocess.PIPE) as process:
            next(line for line in process.stdout if line == b"drawn\n")
            return time.perf_counter() - began

    rounds = [[first_frame(each) for each in (OUR_WINDOW, BARE_WINDOW, LEAN_WINDOW)] for _ in range(11)]
    ours, bare, lean = map(median, zip(*rounds, strict=True))
    row("launch to first frame", f"{ours / bare:.2f}x", f"bare window {bare * 1000:.0f} ms", "0.9x")
    row("  against a window that also skips numpy", f"{ours / lean:.2f}x", f"{lean * 1000:.0f} ms")


def idle(display, folder):
    def share(pid):
        def used():
            return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))

        time.sleep(3)
        before = used()
        time.sleep(10)
        return (used() - before) / 1e10

    with window(display, folder, command=[sys.executable, "-c", BARE_WINDOW]) as bare:
        polling, least = share(bare.process.pid), peak_megabytes(bare.process.pid)
    with window(display, folder, "play", "8") as game:
        game.drag("A", "B")
        row("idle, clock running", f"{share(game.process.pid):.2%}", f"bare window {polling:.2%}", "0.25%")
        row(
            "memory in a classic game",
            f"{peak_megabytes(game.process.pid) - least:+.0f} MB",
            f"bare window {least:.0f} MB",
            "+15 MB",
        )
        game.do("windowminimize", "--sync", game.id)
        row("idle, minimised", f"{share(game.process.pid):.2%}")


if __name__ == "__main__":
    for variable in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(variable, None)
    os.environ["PYTHONPATH"] = str(Path(MAIN[1]).parent)
    row("what", "figure", "baseline", "target")
    with tempfile.TemporaryDirectory() as scratch, x_server(Path(scratch), "4400x2500") as server:
        commands(Path(scratch))
        hints()
        launch(server, Path(scratch))
        idle(server, Path(scratch))
        subprocess.run([sys.executable, "-m", "tests.benchmark_frames"], env=environment(server, scratch), check=True)
