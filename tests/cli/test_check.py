import csv
import io
import json
import os
import zipfile
from dataclasses import asdict

import pytest

import hanoi as library

TWO = "A->B\nA->C\nB->C\n"


@pytest.fixture
def homework(tmp_path, monkeypatch):
    folder = tmp_path / "class"
    (folder / "late").mkdir(parents=True)
    files = {"=1+1": TWO, "b.txt": "nothing", "c\u202e.txt": "A->C\nA->B\nC->B", "late/d.txt": "A->B\nA->B", ".hid": ""}
    for name, text in files.items():
        (folder / name).write_text(text)
    monkeypatch.chdir(folder)
    return folder


def test_a_fault_is_shown_with_the_pegs(hanoi):
    status, out, _ = hanoi("check", "-", "--rings", 3, stdin=b"A->C\nA->C\n")
    assert status == 1
    assert "Line 2, move 2 (ring 2 from A to C): Ring 2 can't go on ring 1" in out
    assert "A |-3-2--\n    B |--\n    C |-1--" in out
    assert "inferred: start, goal" in out


def test_a_doubt_is_in_the_report_the_json_the_gradebook_and_the_table(hanoi, homework):
    (homework / "odd").write_text(f"{TWO}Done: A->C\n")
    reason = 'Not fully read, at "Done: A->C". It was passed over as a title, but may be a move.'
    status, out, _ = hanoi("check", "odd")
    assert status == 0
    assert f"Check by hand. Line 4: {reason}" in out
    said = json.loads(hanoi("check", "odd", "--json")[1])
    assert (said["sure"], said["doubts"]) == (False, [{"line": 4, "reason": reason}])
    rows = list(csv.reader(hanoi("check", "odd", "=1+1", "--csv")[1].splitlines()))
    assert [row[-2:] for row in rows] == [["sure", "doubts"], ["False", f"Line 4: {reason}"], ["True", ""]]
    assert rows[0][:9] == ["file", "verdict", "moves", "best", "message", "rings", "puzzle", "line", "bug"]
    out = hanoi("check", "odd", "=1+1")[1]
    assert out.count("[check by hand]") == 1
    assert out.endswith("2 optimal. 1 to check by hand.\n")


@pytest.mark.parametrize(
    ("text", "options", "verdict"),
    [
        (TWO, "--rings 3", "unfinished"),
        (TWO, "--start B", "illegal"),
        (TWO, "--goal B", "unfinished"),
        ("A->B\nA->D\nB->D", "--pegs 4", "optimal"),
        (TWO, "--rules adjacent", "illegal"),
        (TWO, "--rings 2 --scramble 1", "illegal"),
        ("A->C", "--rings 2 --scramble x --distance 1", "optimal"),
        ("B gets A\nC gets A\nC gets B", "--pattern={to}gets{from}", "optimal"),
        ("B->C\nB->A\nC->A", "--start A --goal C --labels B,C,A", "optimal"),
        ("ring 1: A->B\nring 2: A->C\nring 1: B->C", "--first-ring 0", "illegal"),
        ("1 A B\n2 A C\n3 B C", "--lead ring", "illegal"),
        ("1 A B\n3 A C\n1 B C", "--lead step", "optimal"),
    ],
)
def test_each_option_changes_the_verdict(hanoi, text, options, verdict):
    def verdict_with(options):
        return json.loads(hanoi("check", "-", "--json", *options, stdin=text.encode())[1])["verdict"]

    words = options.split()
    assert verdict_with(words) == verdict
    assert verdict_with(words[:-2]) != verdict


@pytest.mark.parametrize("width", [40, 80, 200])
def test_a_folder_gives_a_row_a_file_within_the_terminal_and_the_totals(hanoi, homework, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    status, out, _ = hanoi("check", homework, "gone", "--rings", 2, "--goal", "C")
    assert status == 2
    assert max(map(len, out.splitlines())) <= width
    assert "\u202e" not in out
    words = " ".join(out.split())
    assert words.endswith("5 files: 1 optimal, 1 unfinished, 1 illegal, 2 unreadable. 3 to check by hand.")
    assert "A whole tower, but on B. It belongs on C." in words


@pytest.mark.parametrize("name", ["007", "@sum", "+1", "1-2", "1e5"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(hanoi, homework, name):
    (homework / name).write_text(TWO)
    assert hanoi("check", name, "--csv")[1].splitlines()[1].startswith(f"'{name},")


def test_in_a_gradebook_a_name_stays_text(hanoi, homework):
    rows = list(csv.DictReader(hanoi("check", "=1+1", "*.txt", "--csv", "--rings", 2, "--goal", "C")[1].splitlines()))
    assert [row["verdict"] for row in rows] == ["optimal", "unreadable", "unfinished"]
    assert (rows[0]["file"], rows[0]["moves"]) == ("'=1+1", "3")


@pytest.mark.parametrize("text", [TWO, "A->B\nA->B", "nothing", f"One\nA->C\nTwo\n{TWO}"])
def test_the_function_says_what_the_command_does(hanoi, text):
    said = json.loads(hanoi("check", "-", "--json", "--rings", 2, stdin=text.encode())[1])
    assert asdict(library.check(text, rings=2)) == said | {"file": None}


@pytest.mark.parametrize("pegs", ["ACB", (0, 2, 1), (1, 3, 2), ("left", "right", "middle"), ("tin", "gold", "lead")])
@pytest.mark.parametrize("rings", [1, 2, 5])
@pytest.mark.parametrize("triples", [False, True])
def test_the_function_takes_pairs_or_triples_in_any_names(pegs, rings, triples):
    moves = [move if triples else move[1:] for move in library.hanoi(rings, *pegs)]
    assert library.check(iter(moves), rings=rings, start=pegs[0], goal=pegs[1]).verdict == "optimal"
    assert library.check(moves, rings=rings, start=pegs[0], goal=pegs[2]).verdict == "unfinished"
    assert library.check(moves + moves[-1:], rings=rings).verdict == "illegal"


def test_the_function_blames_the_moves_or_the_caller_as_is_due():
    assert library.check([("A", "C"), None]).line == 2
    for arguments in ({"moves": None}, {"moves": TWO, "goal": "Q"}, {"moves": TWO, "rings": "2"}):
        with pytest.raises(library.HanoiError):
            library.check(**arguments)


PROGRAM = "def hanoi(n, a, b, c):\n    hanoi(n - 1, a, c, b)\n    print(a, '->', b)\n"
CLASS = {
    "Zoë/out.txt": TWO,
    "Zoë/solve.py": PROGRAM,
    "Zoë/README.md": "It prints lines like these:\nA->C\nA->B\nC->B\nA->C\n",
    "Zoë/why.txt": "I take the disks from A to C by recursion.\nIt was hard.\n",
    "@Bo/one.txt": TWO,
    "@Bo/late/two.txt": "A->B\nA->B\nB->C\n",
    "Cy/": "",
    "Di/main.txt": "\n",
    "Di/main": PROGRAM,
    "Ed/report.pdf": "%PDF-1.7\nA->B\nA->C\nB->C\n",
    "Flo/README": TWO,
    "gus_17_output.txt": TWO,
    "gus_17_solve.py": PROGRAM,
    "hal.txt": "A->B\nA->\nA->C\nB->C\n",
    "__MACOSX/Zoë/out.txt": "\0",
    "Cy/.DS_Store": "\0",
}


def packed(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize("wrapper", ["", "week 5/"])
@pytest.mark.parametrize("unpacked", [False, True])
def test_a_class_gives_a_row_a_student(hanoi, tmp_path, wrapper, unpacked):
    where = packed(tmp_path / "class.zip", {wrapper + name: text for name, text in CLASS.items()})
    if unpacked:
        with zipfile.ZipFile(where) as archive:
            archive.extractall(where := tmp_path / "class")
    status, out, _ = hanoi("check", where, "--students", "--json", "--rings", 2, "--start", "A", "--goal", "C")
    rows = {row["student"]: row for row in map(json.loads, out.splitlines())}
    assert status == 2
    assert {student: (row["verdict"], row["sure"]) for student, row in rows.items()} == {
        "Zoë": ("optimal", False),
        "@Bo": ("illegal", False),
        "Cy": ("missing", False),
        "Di": ("missing", False),
        "Ed": ("missing", False),
        "Flo": ("optimal", False),
        "gus": ("optimal", False),
        "hal": ("unreadable", False),
    }
    assert "Passed over: solve.py, why.txt, README.md." in rows["Zoë"]["message"]
    assert rows["@Bo"]["message"].startswith("late/two.txt: Run 1 of 2: ")
    assert rows["@Bo"]["file"].endswith("two.txt")
    assert "only source code and an empty file" in rows["Di"]["message"]
    assert "only a PDF" in rows["Ed"]["message"]


def test_a_missing_list_alone_gives_status_2_and_is_counted(hanoi, tmp_path):
    status, out, _ = hanoi("check", packed(tmp_path / "c.zip", {"Al/out": TWO, "Cy/": ""}), "--students")
    assert status == 2
    assert out.startswith("student")
    assert out.endswith("2 students: 1 optimal, 1 missing. 1 to check by hand.\n")


def test_a_zip_is_marked_like_a_folder(hanoi, tmp_path):
    path = packed(tmp_path / "c.ZIP", {"a/": "", "a/1.txt": TWO, "b\\2.txt": "A->B", "__MACOSX/a/1.txt": "\0"})
    rows = [json.loads(row) for row in hanoi("check", path, "--json", "--rings", 2)[1].splitlines()]
    assert [(row["file"], row["verdict"]) for row in rows] == [
        (f"{path}/a/1.txt", "optimal"),
        (f"{path}/b/2.txt", "unfinished"),
    ]


@pytest.mark.parametrize(("limit", "value"), [("MOST_ZIPPED_FILES", 2), ("MOST_ZIPPED_BYTES", 3 * len(TWO) - 1)])
def test_a_zip_past_a_limit_is_refused_before_any_of_it_is_marked(hanoi, tmp_path, monkeypatch, limit, value):
    path = packed(tmp_path / "c.zip", dict.fromkeys("abc", TWO))
    monkeypatch.setattr(f"hanoi.homework.source.{limit}", value)
    status, out, err = hanoi("check", path, "--csv")
    assert (status, out) == (2, "")
    assert "past the limit" in err
    monkeypatch.setattr(f"hanoi.homework.source.{limit}", value + 1)
    assert hanoi("check", path)[0] == 0


def test_a_damaged_zip_is_refused_and_a_damaged_member_is_one_row(hanoi, tmp_path):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("a", TWO.lower())
        archive.writestr("b", TWO)
    (path := tmp_path / "c.zip").write_bytes(data.getvalue()[:-30])
    assert "cannot be opened as a zip" in hanoi("check", path)[2]
    path.write_bytes(data.getvalue().replace(b"a->b", b"a->c"))
    damaged, whole = map(json.loads, hanoi("check", path, "--json")[1].splitlines())
    assert "damaged" in damaged["message"]
    assert whole["verdict"] == "optimal"


def test_the_gradebook_opens_in_excel_and_is_not_itself_marked(hanoi, homework):
    (homework / "Zoë_1.txt").write_text(TWO)
    for _ in range(2):
        out = hanoi("check", homework, "--students", "--output", "marks.csv")[1]
        data = (homework / "marks.csv").read_bytes()
        assert data.startswith(b"\xef\xbb\xbfstudent,id,file,verdict,")
        assert data.count(b"\r\n") == 6
        assert "\r\nZoë,".encode() in data
        assert b"\r\n'=1+1," in data
        assert "5 students" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("b.txt --output marks.ods", "takes a .xlsx or .csv"),
        ("b.txt --output nowhere/marks.csv", "a folder that exists"),
        ("marks.csv --output marks.csv", "would replace"),
        ("nowhere --students", "no folder, zip or file"),
        ("empty", "no files"),
        ("empty --students", "no files"),
    ],
)
def test_a_mistaken_command_gets_one_message(hanoi, homework, arguments, cause):
    (homework / "empty").mkdir()
    status, out, err = hanoi("check", *arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.skipif(os.name == "nt", reason="Making a link needs special rights.")
def test_links_lead_to_each_file_once(hanoi, tmp_path):
    for name in ("class/a", "elsewhere"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "out.txt").write_text(TWO)
    links = {"class/a/up": "..", "class/a/top": "../..", "class/0": "a", "class/b": "../elsewhere", "elsewhere/me": "."}
    for name, target in links.items():
        (tmp_path / name).symlink_to(target)
    files = [json.loads(row)["file"] for row in hanoi("check", tmp_path / "class", "--json")[1].splitlines()]
    assert files == [str(tmp_path / "class" / name / "out.txt") for name in "ab"]


def test_a_file_in_a_zip_opens_by_the_name_that_the_gradebook_gives(hanoi, tmp_path):
    path = packed(tmp_path / "c.zip", {"Al/out.txt": TWO, "Cy/out.txt": "A->B\nA->C\nB->C\nB->C\n"})
    rows = [json.loads(line) for line in hanoi("check", path, "--json")[1].splitlines()]
    assert [json.loads(hanoi("check", row["file"], "--json")[1]) for row in rows] == rows
    assert [row["verdict"] for row in rows] == ["optimal", "illegal"]
    assert "no file of this name" in hanoi("check", path / "Bo" / "out.txt")[2]
    assert "Unpack it" in hanoi("play", "--open", path)[2]


@pytest.mark.parametrize(
    ("files", "verdict", "sure", "said"),
    [
        ({"Al/": ""}, "missing", False, "nothing was handed in"),
        ({"Al/README": "Write moves like\nA->C\n"}, "missing", False, "only a README"),
        ({"Al/README": TWO}, "optimal", False, "3 moves"),
        ({"Al/README": "A->B\nA->B\nA->B\n", "Al/z.txt": TWO}, "optimal", False, "Passed over: README."),
        ({"Al/a.txt": TWO, "Al/b.txt": "A->B\nA->B\nB->C\n"}, "illegal", False, "b.txt: Run 2 of 2"),
        ({"Al/a.txt": TWO} | {f"Al/{k}.py": "" for k in range(7)}, "optimal", True, "4.py and 2 more."),
    ],
    ids=[
        "nothing",
        "a README with an example",
        "a README with the list",
        "a README beside a list",
        "two lists",
        "many other files",
    ],
)
def test_what_one_student_handed_in(hanoi, tmp_path, files, verdict, sure, said):
    path = packed(tmp_path / "c.zip", files | {"Bo/": "", "Cy/": ""})
    row = json.loads(hanoi("check", path, "--named", "{student}", "--json")[1].splitlines()[0])
    assert (row["student"], row["verdict"], row["sure"]) == ("Al", verdict, sure)
    assert said in row["message"]
    assert "Passed over: ." not in row["message"]


def test_a_loose_file_goes_by_its_name_even_if_that_begins_with_an_underscore(hanoi, tmp_path):
    path = packed(tmp_path / "c.zip", {"_x.txt": TWO, "al_1.txt": TWO})
    rows = hanoi("check", path, "--students", "--json")[1].splitlines()
    assert [json.loads(row)["student"] for row in rows] == ["_x", "al"]


def test_a_zip_of_one_list_is_still_a_table(hanoi, tmp_path):
    assert hanoi("check", packed(tmp_path / "c.zip", {"a": TWO}))[1].endswith("1 file: 1 optimal.\n")


def test_a_zip_that_is_packed_in_an_unusual_way_is_refused(hanoi, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "c.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.txt", TWO)
    assert "Unpack it" in hanoi("check", path)[2]


def test_a_list_past_the_limit_is_refused(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.homework.source.MOST_BYTES", 10)
    assert "The limit for a move list" in hanoi("check", "-", stdin=TWO.encode())[2]
