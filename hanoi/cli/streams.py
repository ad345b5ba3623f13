"""Printing results, messages and progress on the standard streams, any of which may be closed."""

import os
import shutil
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from typing import TextIO

from hanoi.cli.dependencies import extra_with, how_to_install
from hanoi.core.errors import HanoiError, Report, counted, printable, unreported
from hanoi.core.solve.tree import Solution
from hanoi.text.listing import Block

BUNDLED = hasattr(sys, "frozen")
IS_WINDOWS = sys.platform == "win32"
FLOOD = 1_000_000  # Ask before printing more moves than this to a terminal.


def prepare() -> None:
    """Make files and pipes get UTF-8 on every system, and keep a character that a terminal lacks from crashing."""
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding=None if is_terminal(stream) else "utf-8", errors="replace")


def require_output() -> None:
    if sys.stdout is None and IS_WINDOWS:
        raise HanoiError("There is no console to print to. Send the result to a file, by adding:  > result.txt")
    if sys.stdout is None:
        raise HanoiError("Standard output is closed, so there is nowhere to print. Send it to a terminal or a file.")


def require_input() -> None:
    if sys.stdin is None:
        raise HanoiError("Standard input is closed, so there is nothing to read. Type it, or give it from a file.")


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # Windows calls any device a terminal, even NUL.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def is_output(name: str) -> bool:
    """Return whether standard output has been sent to the file with this name."""
    try:
        return os.path.isfile(name) and os.path.samestat(os.stat(name), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def require_room(size: int, remedy: str) -> None:
    """Refuse to print so many bytes to a file whose disk cannot hold them. `remedy` says what to do instead."""
    free = _free_space()
    if free is not None and size > free:
        raise HanoiError(f"That listing is {size:,} bytes, and the disk has only {free:,} free. {remedy}")


def _free_space() -> int | None:
    """Return the free bytes on the disk of standard output, or None if it is no file or the system does not say."""
    with suppress(OSError):
        output = os.fstat(sys.stdout.fileno())
        # Windows tells the space only for a path, and the current folder is the only one that we know.
        if stat.S_ISREG(output.st_mode) and (not IS_WINDOWS or output.st_dev == os.stat(os.curdir).st_dev):
            disk = shutil.disk_usage(os.curdir if IS_WINDOWS else sys.stdout.fileno())
            return disk.free if disk.total else None  # Some network disks report zeros.
    return None


def native_lines(text: bytes) -> bytes:
    """Return the text with this system's line endings."""
    return text if os.linesep == "\n" else text.replace(b"\n", os.linesep.encode())


def remark(message: str) -> None:
    """Print a message on standard error, if that is open."""
    if sys.stderr is not None:
        print(f"hanoi: {printable(message)}", file=sys.stderr)


def complain(message: str) -> None:
    """Print an error, and show it in a message box too where nobody can be reading standard error."""
    remark(message)
    from_the_finder = BUNDLED and sys.platform == "darwin" and "TERM" not in os.environ
    if from_the_finder or (IS_WINDOWS and sys.stderr is None):
        from hanoi.ui.app.sdl import show_error

        show_error("Hanoi", printable(message))


@contextmanager
def progress(label: str) -> Iterator[Report]:
    """Give a `with` block a function that shows its progress on standard error, once half a second has passed."""
    if not is_terminal(sys.stderr):
        yield unreported
        return
    due, shown = time.monotonic() + 0.5, ""

    def report(share: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due, shown = time.monotonic() + 0.1, f"{printable(label)[:60]}: {share:4.0%}"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def print_listing(blocks: Iterable[Block], moves: int) -> None:
    on_screen = is_terminal(sys.stdout)
    if on_screen and moves > FLOOD and not _agrees_to(moves):
        return
    sys.stdout.flush()
    _widen_pipe()
    with progress("Listing") as report:
        done = 0
        for count, text in blocks:
            sys.stdout.buffer.write(native_lines(text))
            done += count
            if count > 1 and not on_screen:
                report(done / moves)


def _widen_pipe() -> None:
    """Enlarge the output pipe on Linux. At 64 kB, writer and reader spend half their time waking each other."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(sys.stdout, fcntl.F_SETPIPE_SZ, 1 << 20)


def _agrees_to(moves: int) -> bool:
    """Ask whether to print so many moves to the terminal, and return whether the answer is yes."""
    if not is_terminal(sys.stdin):
        raise HanoiError(f"That is {counted(moves, 'move')}, too many for a terminal. Send them to a file with >.")
    print(f"That is {counted(moves, 'move')}. Print them all here? [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline()):
        print(file=sys.stderr)
    return answer.strip().lower() in ("y", "yes")


def note_if_unproven(solution: Solution) -> None:
    if not solution.proven:
        remark("This is the best known solution (Frame-Stewart); it is not proven shortest.")


def require_extra(module: str, option: str) -> None:
    """Refuse an option whose library, from an optional extra, is not installed."""
    if BUNDLED:
        left_out = "GIFs and charts" if extra_with(module) == "export" else "workbooks"
        raise HanoiError(f"This bundle leaves out {left_out}. For {option}, run Hanoi from its source, with Python.")
    if find_spec(module) is None:
        raise HanoiError(f"{option} needs the {extra_with(module)} extra. {how_to_install(module)}")
