import errno
import os
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

TWO = "A->B\nA->C\nB->C\n"
MARK = ("check", "class", "--students", "--output", "marks.csv")
posix = pytest.mark.skipif(os.name == "nt", reason="It needs links, or POSIX permissions.")


@pytest.fixture(autouse=True)
def homework(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    Path("class/ada.csv").write_text("move,ring,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n")
    Path("class/bob.txt").write_text(TWO)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def annotated(hanoi):
    hanoi(*MARK)
    with open("marks.csv", "ab") as file:
        file.write(b"Ada was ill\r\n")
    return Path("marks.csv").read_bytes()


@pytest.mark.parametrize(
    ("output", "make"),
    [
        ("class/ada.csv", lambda path: None),
        ("class/empty.csv", Path.touch),
        ("roll.csv", lambda path: path.write_text("student,file,mark\nAda,a.txt,9\n")),
        ("binary.csv", lambda path: path.write_bytes(bytes(range(256)))),
        ("folder.csv", Path.mkdir),
        pytest.param("link.csv", lambda path: path.symlink_to("class/bob.txt"), marks=posix),
        pytest.param("link.csv", lambda path: os.link("class/bob.txt", path), marks=posix),
    ],
)
def test_only_a_gradebook_is_replaced(hanoi, output, make):
    make(Path(output))
    before = contents()
    status, out, err = hanoi("check", "class", "--csv", "--output", output)
    assert (status, out) == (2, "")
    assert "--output would replace" in err
    assert contents() == before


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_even_a_gradebook_is_not_both_input_and_output(hanoi, link):
    hanoi(*MARK)
    link("marks.csv", "other.csv")
    assert "a file that is to be marked" in hanoi("check", "class", "other.csv", "--output", "marks.csv")[2]


def test_an_empty_file_is_filled(hanoi):
    Path("marks.csv").touch()
    assert "earlier" not in hanoi(*MARK)[2]
    assert b"bob.txt,optimal" in Path("marks.csv").read_bytes()


def test_each_earlier_gradebook_that_differs_is_kept(hanoi):
    for number in (1, 2):
        notes = annotated(hanoi)
        assert f"kept as marks.earlier-{number}.csv" in hanoi(*MARK)[2]
        assert Path(f"marks.earlier-{number}.csv").read_bytes() == notes
        assert b"ill" not in Path("marks.csv").read_bytes()
    assert len(list(Path().glob("marks*"))) == 3


@posix
@pytest.mark.parametrize("mode", [0o600, 0o660])
def test_permissions_stay(hanoi, mode):
    annotated(hanoi)
    Path("marks.csv").chmod(mode)
    hanoi(*MARK)
    assert [stat.S_IMODE(path.stat().st_mode) for path in Path().glob("marks*")] == [mode, mode]


@posix
def test_a_link_to_a_gradebook_stays_a_link(hanoi):
    notes = annotated(hanoi)
    Path("link.csv").symlink_to("marks.csv")
    hanoi("check", "class", "--output", "link.csv")
    assert Path("link.csv").is_symlink()
    assert Path("marks.earlier-1.csv").read_bytes() == notes


@pytest.mark.parametrize("step", ["pathlib.Path.read_bytes", "pathlib.Path.touch", "os.fsync", "pathlib.Path.replace"])
def test_a_failed_save_prints_the_results_and_changes_nothing(hanoi, monkeypatch, step):
    def fail(*_, **__):
        raise OSError(errno.EBUSY, "Locked")

    annotated(hanoi)
    before = contents()
    with monkeypatch.context() as patch:
        patch.setattr(step, fail)
        status, out, err = hanoi(*MARK)
    assert status == 2
    assert "2 students: 2 optimal." in out
    assert "Cannot write marks.csv: Locked" in err
    assert contents() == before


@pytest.mark.parametrize(
    "saved",
    [
        "student;file;verdict;moves;best;Note\r\nZoë;a.txt;optimal;3;3;gut\r\n".encode("utf-8-sig"),
        "Note;student;file;verdict\r\ngut;Zoë;a.txt;optimal\r\n".encode("cp1252"),
        'Class 9b,,\n\n"Student","Verdict","Moves"\n"Zoë","optimal",3\n'.encode(),
        "file\tverdict\tmoves\r\na.txt\toptimal\t3\r\n".encode("utf-16"),
    ],
)
def test_a_gradebook_from_a_spreadsheet_is_kept_and_never_marked(hanoi, saved):
    Path("class/marks.csv").write_bytes(saved)
    for _ in range(2):
        assert "2 students: 2 optimal." in hanoi("check", "class", "--students", "--output", "class/marks.csv")[1]
    assert Path("class/marks.earlier-1.csv").read_bytes() == saved


def test_a_gradebook_is_left_out_however_it_is_reached(hanoi):
    hanoi("check", "class", "--output", "class/marks.csv")
    files = list(Path("class").iterdir())
    with zipfile.ZipFile("class.zip", "w") as archive:
        for file in files:
            archive.write(file)
    for arguments in (["class"], ["class.zip"], ["class/*"], files):
        _, out, err = hanoi("check", *arguments)
        assert "2 files: 2 optimal." in out
        assert "marks.csv is a gradebook, and was not marked" in err
    assert hanoi("check", "class/marks.csv")[:2] == (2, "")


def test_output_that_is_sent_into_the_folder_is_not_marked():
    main = Path(__file__).parents[2] / "main.py"
    with open("class/marks.csv", "w") as output:
        subprocess.run([sys.executable, main, "check", "class", "--csv"], stdout=output, check=True)
    assert len(Path("class/marks.csv").read_text().splitlines()) == 3


@pytest.mark.parametrize("step", ["touch", "replace"])
def test_a_second_marking_in_the_middle_of_a_save_costs_no_notes(hanoi, monkeypatch, step):
    annotated(hanoi)
    notes, real = Path("marks.csv").read_bytes(), getattr(Path, step)

    def interrupted(path, *arguments, **options):
        monkeypatch.setattr(Path, step, real)
        assert hanoi(*MARK, "--rings", 3)[0] == 1
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, step, interrupted)
    assert hanoi(*MARK)[0] == 0
    books = [path.read_bytes() for path in Path().glob("marks*.csv")]
    assert (len(set(books)), notes in books) == (3, True)


def test_notes_stay_aside_when_a_second_marking_takes_the_new_gradebook_away_at_once(hanoi, monkeypatch):
    annotated(hanoi)
    notes, replace = Path("marks.csv").read_bytes(), Path.replace

    def followed_by_another(path, target):
        replace(path, target)
        if target.name == "marks.csv":  # The other is now about to write there.
            replace(target, target.with_name("marks.earlier-2.csv"))

    monkeypatch.setattr(Path, "replace", followed_by_another)
    hanoi(*MARK)
    assert Path("marks.earlier-1.csv").read_bytes() == notes
