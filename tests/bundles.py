"""Plays the program that .ci/bundle.py has built: python -m tests.bundles

.ci/windows adds `--wine FOLDER` for Hanoi.exe, or `--german-wine FOLDER`.
Screenshots are left in dist/, to be looked at.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from hanoi.core.spec import read_puzzle_line, write_position
from tests.desktop import MAIN, Window, environment, running, until, x_server

DIST = Path(MAIN[1]).parent / "dist"


class OnlyWindow(Window):
    """The only window on the display. It cannot be found by process id, since a bundle or Wine starts a child."""

    @property
    def id(self):
        listed = subprocess.run(["wmctrl", "-l"], env=self.env, capture_output=True, text=True).stdout
        return "".join(listed.split()[:1])


@contextmanager
def opened(command, env):
    with running(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        game = OnlyWindow(process, env, seconds=90)
        time.sleep(1)
        yield game
        subprocess.run(["wmctrl", "-ic", game.id], env=env, check=True)
        assert process.wait(30) == 0, process.stdout.read()


def photograph(game, name):
    time.sleep(1)
    place = dict(line.split("=") for line in game.do("getwindowgeometry", "--shell", game.id).split())
    x, y, width, height = (int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
    ImageGrab.grab((x - 10, max(0, y - 50), x + width, y + height), xdisplay=game.env["DISPLAY"]).save(
        DIST / f"{name}.png"
    )


def play(name, command, env):
    """Win a game, open the lesson and the Code tab, quit, and resume."""
    with opened([*command, "play", "2"], env) as game:
        game.keys("n")
        for move in ("AB", "AC", "BC"):
            game.drag(*move)
        game.shows("3 moves · solved")
        photograph(game, f"{name}-win")
        game.keys("plus n 1 3 question")
        game.keys("Escape")
        game.shows("3 rings · 1 move")
    with opened([*command, "demo", "4", "--pegs", "4", "--scramble", "x"], env) as game:  # This uses numpy.
        game.keys("End")
        game.shows("solved")
    with opened([*command, "demo", "4", "--panel", "code"], env) as game:
        game.keys("Home Down Down")
        photograph(game, f"{name}-code")
        game.keys("o")
        game.shows("1 move")
    with opened([*command, "learn"], env) as game:
        game.shows("Hanoi · Learn · Two rings")
    with opened(command, env) as game:
        game.shows("3 rings · 1 move")
    print(f"{name}: won a game, opened the path and the Code tab, quit and resumed", flush=True)


def paste(command, env, home):
    """Check that a pasted line with a letter outside ASCII opens the right puzzle.

    If the clipboard were read in Windows' own code page, the seed would change, and so would the puzzle.
    """
    line = "hanoi play 6 --scramble Zoë"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    copy = ["xclip", "-quiet", "-selection", "clipboard"]
    with opened([*command, "play", "2"], env) as game, running(copy, env=env, stdin=subprocess.PIPE, **quiet) as xclip:
        xclip.stdin.write(line.encode())
        xclip.stdin.close()
        time.sleep(3)  # Wine looks at the clipboard only now and then.
        game.keys("ctrl+v")
        game.shows("6 rings · 0 moves")
    saved = max(home.rglob("games/*.json"), key=os.path.getmtime)
    pasted = json.loads(saved.read_bytes())["position"]
    wanted = write_position(read_puzzle_line(line).puzzle(3).start, 3)
    assert pasted == wanted, f"pasted {pasted}, not {wanted}"
    print(f"pasted {line}", flush=True)


def open_from_the_menu(env, home):
    subprocess.run([DIST / "Hanoi" / "add-to-menu"], env=env, check=True)
    entry = (home / ".local/share/applications/hanoi.desktop").read_text(encoding="utf-8")
    fields = dict(line.split("=", 1) for line in entry.splitlines()[1:])
    assert list(home.glob(f".local/share/icons/hicolor/*/apps/{fields['Icon']}.png"))
    with opened(shlex.split(fields["Exec"]), env):
        listed = subprocess.run(["wmctrl", "-lx"], env=env, capture_output=True, text=True).stdout
        assert fields["StartupWMClass"] in listed.split()[2].split("."), listed
    print("opened from its desktop entry", flush=True)


def mark_a_gradescope_folder(program, home):
    """Check that the student's id is read from the metadata, which needs PyYAML."""
    (home / "class/submission_501").mkdir(parents=True)
    (home / "class/submission_501/out.txt").write_text("A -> B\nA -> C\nB -> C\n")
    (home / "class/submission_metadata.yml").write_text(
        "submission_501:\n  :submitters:\n  - :name: Li Wei\n    :sid: '1204'\n"
    )
    done = subprocess.run([program, "check", home / "class", "--students", "--json"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["id"] == "1204", done.stdout
    print("marked a Gradescope folder", flush=True)


def reopen_maximised(command, env):
    """Check that a window left maximised opens again. On Windows, accesskit refuses one that is shown too soon."""
    for action in ("add", "remove"):
        with opened([*command, "play", "2"], env) as game:
            before = game.size
            subprocess.run(["wmctrl", "-ir", game.id, "-b", f"{action},maximized_vert,maximized_horz"], env=env)
            assert until(lambda game=game, before=before: game.size != before)
            time.sleep(1)
    print("reopened maximised", flush=True)


def set_density(env, density):
    for key in (
        r"HKCU\Control Panel\Desktop",
        r"HKLM\System\CurrentControlSet\Hardware Profiles\Current\Software\Fonts",
    ):
        command = [
            "wine",
            "reg",
            "add",
            key,
            "/v",
            "LogPixels",
            "/t",
            "REG_DWORD",
            "/d",
            str(round(96 * density)),
            "/f",
        ]
        subprocess.run(command, env=env, input=b"", capture_output=True, check=True)
    subprocess.run(["wineserver", "-w"], env=env, check=True)


def exe_for_wine(work):
    # numpy needs a function that Windows' C runtime has and Wine 8's lacks. Wine looks for a real one beside the exe.
    (work / "played").mkdir(exist_ok=True)
    for file in (DIST / "Hanoi.exe", work / "win/ucrtbase.dll"):
        shutil.copy(file, work / "played")
    return ["wine", work / "played/Hanoi.exe"]


def under_german_wine(work, env):
    set_density(env, 1)
    with opened([*exe_for_wine(work), "play", "2"], env) as game:
        photograph(game, "windows-german")
        assert "Ringe" in game.title, game.title
        before = game.title
        game.drag("A", "B")
        assert until(lambda: game.title != before)
        print(f"in German: {game.title}", flush=True)


def under_wine(work, env, home):
    exe, source = exe_for_wine(work), ["wine", work / "win/pythonw.exe", MAIN[1]]
    set_density(env, 1)
    play("windows", exe, env)
    reopen_maximised(exe, env)
    for density in (1, 1.5, 2):
        set_density(env, density)
        for name, command, more in (("exe", exe, {}), ("ce", source, {"PYTHONPATH": f"Z:{work / 'ce'}"})):
            with opened([*command, "play", "5"], env | more) as game:
                game.keys("n")
                game.drag("A", "C")
                game.shows("1 move")
                photograph(game, f"windows-{name}-{density:.0%}")
                print(f"{name} at {density:.0%}: {game.size}", flush=True)
                assert until(lambda game=game, density=density: game.size == (1280 * density, 720 * density))
    set_density(env, 1)
    paste(exe, env, home)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, x_server(Path(scratch), "3000x1800") as display:
        home = Path(scratch)
        windows = os.environ | {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        windows["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = f"Z:{home}"  # This hides any games and settings stored earlier.
        match sys.argv[1:]:
            case []:
                play("linux", [DIST / "Hanoi" / "Hanoi"], environment(display, home))
                open_from_the_menu(environment(display, home), home)
                mark_a_gradescope_folder(DIST / "Hanoi" / "Hanoi", home)
            case ["--wine", work]:
                under_wine(Path(work), windows, home)
            case ["--german-wine", work]:
                under_german_wine(Path(work), windows)
            case _:
                sys.exit(__doc__)
