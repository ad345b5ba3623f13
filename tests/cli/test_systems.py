"""Closed streams, Windows' ways and small machines."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi.cli import VERSION
from hanoi.storage.files import replacing
from tests.desktop import MAIN


def test_the_version():
    assert (
        subprocess.run([*MAIN, "--version"], capture_output=True, text=True, check=True).stdout == f"hanoi {VERSION}\n"
    )


@pytest.mark.parametrize(
    ("closed", "arguments"),
    [
        ("stdout", "solve 3"),
        ("stdout", "hint 3"),
        ("stdout", "--help"),
        ("stdin", "check -"),
        ("stdin", "ask"),
        ("stdin", "play --open -"),
    ],
)
def test_a_closed_stream_gets_one_message(closed, arguments):
    script = f"import sys, hanoi.cli; sys.{closed} = None; sys.exit(hanoi.cli.main())"
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments.split()], capture_output=True, text=True, timeout=30
    )
    assert (done.returncode, done.stderr.count("\n"), done.stderr[:7]) == (2, 1, "hanoi: ")


def test_with_no_console_on_windows_a_message_comes_in_a_box(hanoi, monkeypatch):
    boxes = []
    monkeypatch.setattr("hanoi.cli.streams.IS_WINDOWS", True)
    monkeypatch.setattr("hanoi.ui.app.sdl.show_error", lambda title, message: boxes.append(message))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        patch.setattr(sys, "stdout", None)
        statuses = [hanoi(*arguments)[0] for arguments in (("play", 99), ("solve", 3))]
    assert statuses == [2, 2]
    assert "1 to 64 rings" in boxes[0]
    assert "no console" in boxes[1]


def test_running_out_of_memory_for_a_table_gets_one_message(hanoi, start, monkeypatch):
    def refuse(*arguments):
        raise MemoryError

    monkeypatch.setattr("hanoi.core.solve.search.Distances", refuse)
    status, out, err = hanoi("solve", 11, "--pegs", 4, "--scramble", "x")
    assert (status, out) == (2, "")
    assert "not enough memory for that. Close other programs" in err
    player = start("11 --pegs 4 --scramble x")
    player.keys("h")
    assert "not enough memory" in player.notice
    assert not player.busy


def test_a_redirected_table_is_utf8_whatever_the_systems_own_encoding(home):
    for name in ("Łukasz 李.txt", "b.txt"):
        (home / name).write_text("A->C")
    done = subprocess.run(
        [*MAIN, "check", "*.txt"], cwd=home, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert "Łukasz 李.txt".encode() in done.stdout


def test_a_pattern_finds_files_in_a_folder_with_brackets_and_says_when_it_finds_none(hanoi, home):
    (folder := home / "hw [2026]").mkdir()
    (folder / "ada.txt").write_text("A->C")
    assert "ada.txt: optimal" in hanoi("check", folder / "*.txt")[1]
    assert "No file has a name like this" in hanoi("check", folder / "*.csv")[2]


def test_lines_end_as_a_students_own_program_would_end_them():
    for arguments in (["ask"], ["solve", "2", "--format", "stacks"]):
        printed = subprocess.run([*MAIN, *arguments], input=b"2\n", capture_output=True, check=True).stdout
        assert printed.count(os.linesep.encode()) == printed.count(b"\n") >= 3


def test_a_flood_goes_to_the_null_device_unasked():
    with open(os.devnull, "r+b") as nowhere:
        done = subprocess.run([*MAIN, "solve", "21"], stdin=nowhere, stdout=nowhere, stderr=subprocess.PIPE, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_save_outlasts_a_moment_in_which_its_file_is_held_open(tmp_path, monkeypatch):
    refusals, replace = [PermissionError] * 3, Path.replace

    def reluctant(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", reluctant)
    with replacing(tmp_path / "save") as file:
        file.write(b"kept")
    assert (tmp_path / "save").read_bytes() == b"kept"


def test_a_bundle_says_what_it_leaves_out(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.cli.streams.BUNDLED", True)
    assert "This bundle leaves out GIFs" in hanoi("demo", "--export", "x.gif")[2]
