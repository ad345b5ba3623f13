"""Packs the bundle as one file in dist/release/, and checks that a copy of it starts.

Run .ci/bundle.py first. The check opens a window, so it needs a screen.

python .ci/release.py [TAG]
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
RELEASE = DIST / "release"
SOURCE = [sys.executable, str(ROOT / "main.py")]


def pack(trial: Path) -> Path:
    """Pack the bundle, unpack a copy into `trial` as a player would, and return the path of that copy's program."""
    shutil.rmtree(RELEASE, ignore_errors=True)
    RELEASE.mkdir()
    if sys.platform == "win32":
        return Path(shutil.copy(shutil.copy(DIST / "Hanoi.exe", RELEASE), trial))
    if sys.platform == "darwin":
        system, folder, program = "macos", "Hanoi.app", "Hanoi.app/Contents/MacOS/Hanoi"
    else:
        system, folder, program = "linux", "Hanoi", "Hanoi/Hanoi"
    # Unlike Python's zip, tar keeps links, and the right to run a file.
    archive = shutil.make_archive(str(RELEASE / f"Hanoi-{system}-{platform.machine()}"), "gztar", DIST, folder)
    subprocess.run(["tar", "-xzf", archive, "-C", trial], check=True)
    return trial / program


def output(command: list[str]) -> str:
    return subprocess.run(command, input="", stdout=subprocess.PIPE, encoding="utf-8", check=True, timeout=120).stdout


def check_commands(program: Path) -> None:
    arguments = ["solve", "6", "--pegs", "4", "--scramble", "Zoë"]  # This puzzle uses numpy and SHA-256.
    if output([str(program), *arguments]) != output([*SOURCE, *arguments]):
        sys.exit("The bundle's solution is not the source's.")


def check_window(program: Path, home: Path) -> None:
    """Start the program, and stop the release unless it opens a game.

    A running process is no proof, since it may be showing an error. So this waits for the game's first save,
    which is written after the first frame.
    """
    home.mkdir()
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(home))
    game = subprocess.Popen([program, "play", "3"], env=os.environ | folders)
    deadline = time.monotonic() + 90
    while game.poll() is None and not list(home.rglob("games/*.json")) and time.monotonic() < deadline:
        time.sleep(0.2)
    time.sleep(3)  # Sound starts a little later, and may still fail.
    playing = game.poll() is None and bool(list(home.rglob("games/*.json")))
    if sys.platform == "win32":  # On Windows the game is a child of the process that was started.
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(game.pid)])
    game.kill()
    game.wait()
    for log in home.rglob("faults.log"):
        sys.exit(log.read_text(encoding="utf-8"))
    if not playing:
        sys.exit("The bundle did not open a game.")


if __name__ == "__main__":
    version = output([*SOURCE, "--version"]).split()[1]
    if sys.argv[1:] not in ([], [f"v{version}"]):
        sys.exit(f"The tag is {sys.argv[1]}, but the program's version is {version}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        copy = pack(Path(scratch))
        check_commands(copy)
        check_window(copy, Path(scratch) / "home")
    print(f"Packed in {RELEASE}, and started")
