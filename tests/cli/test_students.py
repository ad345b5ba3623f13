import csv
import json

import pytest

from tests.cli.test_hand_ins import pdf, zipped

RIGHT, WRONG = "A->B\nA->C\nB->C\n", "A->B\nA->B\nB->C\n"
THREE = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"
CRASH = "Traceback (most recent call last):\nRecursionError: maximum recursion depth exceeded\n"
PUZZLE = ("--rings", 2, "--start", "A", "--goal", "C")


@pytest.fixture
def check(hanoi, tmp_path):
    def run(files, *options):
        files = files if isinstance(files, dict) else dict.fromkeys(files, RIGHT)
        (tmp_path / "class.zip").write_bytes(zipped(files))
        return hanoi("check", tmp_path / "class.zip", *options)

    return run


@pytest.fixture
def rows(check):
    def run(files, *options):
        out = check(files, "--students", "--json", *(options or PUZZLE))[1]
        return {row["id"]: row for row in map(json.loads, out.splitlines())}

    return run


def sureness(rows):
    return {key: row["sure"] for key, row in rows.items()}


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["HW_5_j_lee_attempt_2026-10-02-23-41-07_a.txt", "HW_5_bo_attempt_2026-10-02-23-41-07_a.txt"], "j_lee bo"),
        (["anon_Xk3fQ_90211_out.txt", "LATE_anon_12345_90212_1_out.txt"], "anon_Xk3fQ anon_12345"),
        (["liwei_1204_90211_3_4_out.txt", "liwei_LATE_1207_text.html"], "1204 1207"),
        (["Participant_7_assignsubmission_file_a.txt", "Participant_8_assignsubmission_file_/a.txt"], "7 8"),
        (["1-9 - Li Wei - Oct 2, 2026 1141 PM - a - b.txt", "2-9 - Li Wei- 2 oct. 2026 2341 - a.txt"], "1-9 2-9"),
        (["ada_2026_10_out.txt", "ben_2026_10_out.txt"], "ada ben"),
        (["ada/a.txt", "ada/Main.java", "ada/Peg.java", "ben/b.txt", "ben/README"], "ada ben"),
        ([f"Lab 2_{who}_尝试_2026-11-21-20-12-54_{file}.txt" for who in ("al", "bo") for file in "ab"], "al bo"),
        (
            [
                "Submitted files/Li Wei/",
                "Submitted files/Li Wei/HW/Version 1/a.txt",
                "Submitted files/Bo/HW/Version 1/a.txt",
            ],
            "Li Wei,Bo",
        ),
    ],
)
def test_names_that_tell_the_students_apart(rows, names, ids):
    files = {name: "" if name.endswith(("README", "/")) else RIGHT for name in names}
    assert sureness(rows(files)) == dict.fromkeys(ids.split("," if "," in ids else None), True)


@pytest.mark.parametrize(
    ("names", "pattern", "ids"),
    [
        (["hw5_ada.txt", "hw5_ben.txt"], "hw5_{student}", "ada ben"),
        (
            [f"hw_5_{who}_2026-10-0{day}-23-41-07.txt" for day, who in enumerate(("al", "bo"), 1)],
            "hw_5_{student}_*",
            "al bo",
        ),
        (
            [f"{who}_{how}.txt" for who in ("ada", "ben") for how in ("recursive", "iterative")],
            "{student}_*",
            "ada ben",
        ),
        (["ada/src/ada.py", "ada/a.txt", "ben/out/a.txt"], "{student}", "ada ben"),
        (["hw5_ada.txt", "hw5_ben.txt", "hw6_ada.txt", "hw6_ben.txt"], "*_{student}", "ada ben"),
        (["Li_Wei.txt", "Li_Na.txt", "Wu_Wei.txt", "Wu_Na.txt"], "{student}", "Li_Wei Li_Na Wu_Wei Wu_Na"),
        (["hw5_2026_10_ada.txt", "hw5_2026_11_ben.txt"], "*_*_*_{student}", "ada ben"),
        (["Bob_Lee.txt", "Bob_Ray.txt", "Bob_Ray.py"], "{student}", "Bob_Lee Bob_Ray"),
        ([f"hw{n}_{who}.txt" for n in (5, 6) for who in ("ada", "ben", "cy")], "*_{student}", "ada ben cy"),
        (["A/ada/o.txt", "A/j.lee/o.txt", "B/ada/o.txt", "B/cy/o.txt"], "*/{student}", "A/ada A/j.lee B/ada B/cy"),
        (["A/ada.txt", "A/ben.txt", "B/cy.txt", "B/di.txt"], "*/{student}", "A/ada A/ben B/cy B/di"),
    ],
)
def test_names_that_cannot_tell_are_doubted_until_a_pattern_is_given(rows, check, names, pattern, ids):
    assert not any(sureness(rows(names)).values())
    assert "--named" in check(names, "--students")[1]
    assert sureness(rows(names, "--named", pattern)) == dict.fromkeys(ids.split(), True)


@pytest.mark.parametrize(
    "late",
    [
        {"late/eve.txt": RIGHT, "late/fay.txt": WRONG},
        {"late/out.txt": RIGHT, "late/fay.png": "\0"},
        {"late/hw5/eve/out.txt": RIGHT, "late/hw5/fay/out.txt": WRONG},
        {"late/eve/out.txt": RIGHT, "late/fay/hanoi.py": ""},
        {"late.zip": zipped({"eve/out.txt": RIGHT, "fay/out.txt": WRONG})},
    ],
)
def test_several_peoples_work_among_plain_folders_is_doubted(rows, late):
    found = rows({f"{who}/out.txt": RIGHT for who in ("al", "bo", "cy")} | late)
    assert sureness(found) == {"al": True, "bo": True, "cy": True, "late": False}


def test_two_canvas_names_that_seem_to_share_an_id_cost_only_their_own_row(rows):
    names = [*(f"s{n}_{n}_9{n}_a.txt" for n in (1, 2, 3)), "team_7_4_94_a.txt", "group_7_5_95_a.txt"]
    assert sureness(rows(names)) == {"1": True, "2": True, "3": True, "7": False}


@pytest.mark.parametrize(("pattern", "cause"), [("hw5", "{student} once"), ("x_{student}", "No name fits")])
def test_a_mistaken_pattern_gets_one_message(check, pattern, cause):
    status, out, err = check(["hw5_ada.txt"], "--named", pattern, "--csv")
    assert (status, out) == (2, "")
    assert cause in err


def test_a_name_that_does_not_fit_the_platform_has_a_doubted_row(rows):
    found = rows(["al_1_91_a.txt", "bo_2_92_a.txt", "notes.txt", "index.html"])
    assert sureness(found) == {"1": True, "2": True, "notes.txt": False}


@pytest.mark.parametrize(
    ("first", "last", "verdict", "sure"),
    [
        ("Oct 2, 2026 115 PM", "Oct 2, 2026 1101 PM", "optimal", True),
        ("Oct 2, 2026 1205 AM", "Oct 2, 2026 905 AM", "optimal", True),
        ("9 October, 2026 2341", "10 October, 2026 0001", "optimal", True),
        ("2 déc. 2026 2341", "3 déc. 2026 1001", "illegal", False),
    ],
)
def test_the_last_attempt_is_marked_if_the_order_can_be_told(rows, first, last, verdict, sure):
    row = rows({f"1-9 - Al - {first}/a.txt": WRONG, f"1-9 - Al - {last}/a.txt": RIGHT})["1-9"]
    assert (row["verdict"], row["sure"], "last of 2 attempts" in row["message"]) == (verdict, sure, sure)


def test_a_last_attempt_with_no_list_is_doubted(rows):
    row = rows(["hw_al_attempt_2026-10-01-00-00-00_a.txt", "hw_al_attempt_2026-10-02-00-00-00_a.py"])["al"]
    assert (row["verdict"], row["sure"]) == ("missing", False)


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [(RIGHT, "optimal"), ("There is no student submission text data for this assignment.\n", "missing")],
)
def test_only_what_was_typed_into_a_receipt_is_marked(rows, typed, verdict):
    receipt = f"Name: Al Fox (al)\r\nAssignment: From A to C\r\n\r\nSubmission Field:\r\n{typed}\r\nFiles:\r\n"
    row = rows({"From A to C_al_attempt_2026-10-01-00-00-00.txt": receipt})["al"]
    assert (row["student"], row["verdict"], row["sure"]) == ("Al Fox", verdict, verdict == "optimal")


def test_gradescope_keeps_an_id_as_written_and_doubts_groups_and_unnamed_folders(rows):
    metadata = (
        "submission_1:\n  :submitters:\n  - :name: Al\n    :sid: 007\n  :created_at: !ruby/object:Time {}\n"
        "submission_2:\n  :submitters:\n  - :name: Bo\n    :sid: 8\n  - :name: Cy\n    :sid:\n    :email: c@x\n"
    )
    files = {f"submission_{n}/a.txt": RIGHT for n in (1, 2, 3)} | {"submission_metadata.yml": metadata}
    assert sureness(rows(files)) == {"007": True, "8, c@x": False, "submission_3": False}


def test_damaged_metadata_gets_one_message(check):
    status, _, err = check({"submission_1/a.txt": RIGHT, "submission_metadata.yml": "a: [\n"}, "--students")
    assert (status, "cannot be read as Gradescope's metadata" in err) == (2, True)


def test_one_name_in_two_folders_is_doubted(hanoi, tmp_path):
    for name in ("al", "bo"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "out.txt").write_text(RIGHT)
    out = hanoi("check", tmp_path / "al", tmp_path / "bo", "--students", "--json")[1]
    assert [json.loads(row)["sure"] for row in out.splitlines()] == [False]


@pytest.mark.parametrize(
    "files",
    [
        {"al/log": CRASH, "al/out.txt": RIGHT},
        {"al/out.txt": RIGHT + CRASH},
        {"al/out.txt": CRASH + RIGHT},
        {"al/iterative.txt": "", "al/recursive.txt": RIGHT},
        {"al/expected_output.txt": RIGHT},
        {"al/README": WRONG, "al/out.txt": RIGHT},
    ],
)
def test_a_crash_a_teachers_copy_or_a_list_passed_over_is_a_doubt(rows, files):
    found = rows(files | {"bo/out.txt": RIGHT}, "--named", "{student}")
    assert sureness(found) == {"al": False, "bo": True}


@pytest.mark.parametrize("options", [(), ("--students",)])
@pytest.mark.parametrize(
    ("lists", "sure"),
    [
        ([THREE, THREE, RIGHT], [True, True, False]),
        ([THREE, RIGHT], [False, False]),
        ([THREE, THREE, f"{RIGHT}\n{THREE}"], [True, True, True]),
        ([f"{RIGHT}\n{THREE}", f"{RIGHT}\n{THREE}", THREE], [True, True, False]),
    ],
)
def test_a_puzzle_that_is_not_the_commonest_is_a_doubt(check, options, lists, sure):
    _, out, err = check({f"{n}.txt": text for n, text in enumerate(lists)}, "--json", *options)
    assert [json.loads(row)["sure"] for row in out.splitlines()] == sure
    assert ("The commonest puzzle is 3 rings from A to C" in err) == any(sure)
    assert (", in 2 different runs." in err) == (lists[0] != THREE)


def test_the_gradebook_has_the_id_and_the_first_slip(check):
    files = {"al_1_91_a.txt": "A->B\nA->C\nB->A\nA->C\n", "bo_2_92_a.txt": RIGHT}
    book = csv.DictReader(check(files, "--students", "--csv", *PUZZLE)[1].splitlines())
    assert [(row["student"], row["id"], row["first_slip"]) for row in book] == [("al", "'1", "3"), ("bo", "'2", "")]


def test_teams_marks_the_highest_version_of_one_assignment(rows):
    files = {"Al/HW/Version 9/a.txt": WRONG, "Al/HW/Version 10/a.txt": RIGHT}
    files |= {"Bo/HW 1/Version 2/a.txt": RIGHT, "Bo/HW 2/Version 1/a.txt": RIGHT}
    found = rows({f"Submitted files/{name}": files[name] for name in files} | {"Working files/Al/HW/a.txt": WRONG})
    assert (found["Al"]["verdict"], sureness(found)) == ("optimal", {"Al": True, "Bo": False})


def test_gradescopes_pdfs_get_their_names_from_the_metadata(rows):
    metadata = "".join(f"50{n}.pdf:\n  :submitters:\n  - :name: S{n}\n    :sid: {n}\n" for n in (1, 2))
    files = {f"export/50{n}.pdf": pdf(RIGHT.splitlines()) for n in (1, 2)}
    found = rows(files | {"export/submission_metadata.yml": metadata})
    assert [(key, row["student"], row["verdict"]) for key, row in found.items()] == [
        ("1", "S1", "optimal"),
        ("2", "S2", "optimal"),
    ]
    assert list(rows(files)) == ["501", "502"]


def test_a_receipt_in_another_language_is_the_platforms_own(rows):
    stem = "Lab_al_尝试_2026-11-21-20-12-54"
    receipt = "名称: 李伟 (al)\n作业: Lab\n\n提交字段:\n没有文本。\n\n"
    receipt += f"文件:\n\t原始文件名: a.txt\n\t文件名: {stem}_a.txt\n"
    row = rows({f"{stem}.txt": receipt, f"{stem}_a.txt": RIGHT})["al"]
    assert (row["student"], row["verdict"], row["doubts"]) == ("李伟", "optimal", [])


def test_a_student_with_no_name_goes_by_the_id(rows):
    assert [row["student"] for row in rows(["anon_Xk3fQ_91_a.txt", "anon_Yb2_92_a.txt"]).values()] == [
        "anon_Xk3fQ",
        "anon_Yb2",
    ]
