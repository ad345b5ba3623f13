import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hanoi.text.listing import FORMATS

TWO = "A->B\nA->C\nB->C\n"
MAIN = [sys.executable, Path(__file__).parents[2] / "main.py"]
posix = pytest.mark.skipif(os.name == "nt", reason="It needs links, long paths or resource limits.")


@pytest.fixture(autouse=True)
def homework(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for student in ("ada_l.py", "bob"):  # The first only looks like a loose file of source code.
        Path("class", student).mkdir(parents=True)
        Path("class", student, "out.txt").write_text(TWO)


def rows_of(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("closed", ["class/ada_l.py", "class/ada_l.py/more"])
@pytest.mark.parametrize("arguments", [["class"], ["class", "--students"], ["class/ada_l.py", "class/bob"]])
def test_a_folder_that_cannot_be_read_has_a_row(hanoi, monkeypatch, closed, arguments):
    def listdir(path, real=os.listdir):
        if Path(path) == Path(closed):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path)

    Path(closed).mkdir(exist_ok=True)
    monkeypatch.setattr(os, "listdir", listdir)  # Real permissions would not stop an administrator.
    status, out, _ = hanoi("check", *arguments, "--json")
    ada, *_, bob = rows_of(out)
    assert (status, ada["verdict"], ada["sure"], bob["verdict"]) == (2, "unreadable", False, "optimal")
    assert "Permission denied" in ada["message"]
    assert ada.get("student") == ("ada_l.py" if "--students" in arguments else None)


@posix
def test_a_link_to_nothing_matters_only_in_place_of_a_student(hanoi):
    os.symlink("gone", "class/cy")
    os.symlink("gone", "class/bob/python")
    rows = rows_of(hanoi("check", "class", "--students", "--json")[1])
    assert [row["verdict"] for row in rows] == ["optimal", "optimal", "unreadable"]


@posix
@pytest.mark.parametrize(("depth", "said"), [(100, "the fewest possible"), (101, "100 deep"), (300, "100 deep")])
def test_folders_have_a_limit_of_depth(hanoi, depth, said):
    folder = Path("class", *"d" * depth)
    folder.mkdir(parents=True)
    (folder / "out.txt").write_text(TWO)
    _, bob, deep = rows_of(hanoi("check", "class", "--students", "--json")[1])
    assert bob["verdict"] == "optimal"
    assert said in deep["message"]


@posix
@pytest.mark.parametrize("options", [[], ["--students"]])
@pytest.mark.parametrize("room", [0, 100_000])
def test_a_full_temporary_folder_costs_only_the_long_list(hanoi, options, room):
    import resource

    Path("class/ada_l.py/out.txt").write_text(hanoi("solve", 15)[1])
    done = subprocess.run(
        [*MAIN, "check", "class", "--json", *options],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    ada, bob = rows_of(done.stdout)
    assert (ada["verdict"], bob["verdict"], done.stderr) == ("unreadable", "optimal", b"")
    assert "temporary folder" in ada["message"]


@pytest.mark.parametrize("run", [f"{TWO}\n", "[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[2,1]]\n\n"])
@pytest.mark.parametrize(("runs", "said"), [(20, "the fewest possible"), (400, "The limit for one file")])
def test_too_many_right_runs_are_never_called_illegal(hanoi, monkeypatch, run, runs, said):
    monkeypatch.setattr("hanoi.homework.scanning.MOST_NOTES", 50)
    assert said in json.loads(hanoi("check", "-", "--json", stdin=run.encode() * runs)[1])["message"]


def test_one_right_run_may_have_any_number_of_gaps(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.homework.scanning.MOST_NOTES", 5)
    text = "".join(line + "\n" * (1 + (at % 5 == 4)) for at, line in enumerate(hanoi("solve", 7)[1].splitlines()))
    row = json.loads(hanoi("check", "-", "--json", stdin=text.encode())[1])
    assert (row["verdict"], row["sure"]) == ("optimal", False)


def leave_free(monkeypatch, free, total=10**9):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free, total=total))
    monkeypatch.setattr("hanoi.cli.streams.IS_WINDOWS", False)  # The captured output may be on another drive.


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "puzzle",
    [
        "0",
        "11",
        "11 --skip 95 --limit 950 --method iterative",
        "5 --pegs 4",
        "256 --rules cyclic --skip 1e30 --limit 9",
    ],
)
def test_a_listing_needs_exactly_its_size(hanoi, monkeypatch, form, newline, puzzle):
    monkeypatch.setattr(os, "linesep", newline)
    command = ("solve", *puzzle.split(), "--format", form)
    size = len(hanoi(*command)[1].replace("\n", newline))
    leave_free(monkeypatch, size)
    assert hanoi(*command)[0] == 0
    leave_free(monkeypatch, size - 1)
    status, out, err = hanoi(*command)
    assert (status, out) == (2, "")
    assert f"{size:,} bytes" in err


def test_a_disk_that_does_not_tell_its_size_is_trusted(hanoi, monkeypatch):
    leave_free(monkeypatch, 0, total=0)
    assert hanoi("solve", 3)[0] == 0


@pytest.mark.parametrize("puzzle", ["64", "256", "256 --rules adjacent", "256 --rules cyclic", "256 --scramble 1"])
def test_a_listing_that_no_disk_holds_is_refused(hanoi, monkeypatch, puzzle):
    monkeypatch.setattr("hanoi.cli.commands.solve.print_listing", lambda *_: None)  # A failure must not fill the disk.
    monkeypatch.setattr("hanoi.cli.streams.IS_WINDOWS", False)
    if os.name == "nt":
        leave_free(monkeypatch, 10**12)
    assert "the disk has only" in hanoi("solve", *puzzle.split())[2]


@pytest.mark.parametrize(
    ("options", "typed"), [((), b"64"), (("--iterative",), b"64 1 2 3")], ids=["plain", "iterative"]
)
def test_a_dialogue_that_no_disk_holds_is_refused(hanoi, monkeypatch, options, typed):
    monkeypatch.setattr("hanoi.cli.commands.ask.print_listing", lambda *_: None)
    leave_free(monkeypatch, 10**12)
    assert "the disk has only" in hanoi("ask", *options, stdin=typed)[2]


def test_a_pipe_takes_a_listing_of_any_length():
    with subprocess.Popen([*MAIN, "solve", "64"], stdout=subprocess.PIPE) as solving:
        assert solving.stdout.readline().strip() == b"Move ring 1 from peg A to peg B."


@pytest.mark.parametrize("form", ["--csv", "--json"])
def test_a_closed_pipe_does_not_cost_the_gradebook(tmp_path, form):
    (tmp_path / "ada.txt").write_text("A->C\n")
    unread, closed = os.pipe()
    os.close(unread)
    subprocess.run([*MAIN, "check", "ada.txt", form, "--output", "marks.csv"], cwd=tmp_path, stdout=closed)
    os.close(closed)
    assert "optimal" in (tmp_path / "marks.csv").read_text(encoding="utf-8")


def test_a_students_table_with_a_verdict_column_is_no_gradebook(hanoi, tmp_path):
    (tmp_path / "hw").mkdir()
    (tmp_path / "hw" / "cy.csv").write_text("line,moves,verdict\n1,A C,ok\n")
    assert '"student": "cy' in hanoi("check", tmp_path / "hw", "--students", "--json")[1]
