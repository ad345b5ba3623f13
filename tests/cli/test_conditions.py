"""Hand-ins that meet every condition but one, and plain ones that come near to failing one and do not."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi.storage.assets import asset, whole_program
from tests.cli.test_hand_ins import docx, notebook, paragraph, stream, zipped
from tests.homework.lists import written
from tests.homework.test_templates import tower

FORM, FOUR = "Move disk {r} from {a} to {b}", ("--rings", 4, "--start", "A", "--goal", "C")
LINES = written(FORM, moves=tower(4)).split("\n")
NUMBERED = written("{k}. {a} -> {b}", moves=tower(4)).split("\n")
PICTURES = "[2, 1] [] []\n[2] [1] []\n{}[] [1] [2]\n[] [] [2, 1]\n"


def text(*lines):
    return "\n".join(lines) + "\n"


RIGHT, HALF, THREE = text(*LINES), text(*LINES[:7]), text(written(FORM))


@pytest.fixture
def doubts(hanoi, tmp_path):
    def of(files, *options):
        files = {"out.txt": files} if isinstance(files, str) else files
        (tmp_path / "c.zip").write_bytes(zipped({f"Al_1_assignsubmission_file/{name}": files[name] for name in files}))
        row = json.loads(hanoi("check", tmp_path / "c.zip", "--students", "--json", *options)[1])
        assert row["sure"] == (not row["doubts"])
        return " ".join(doubt["reason"] for doubt in row["doubts"])

    return of


DOUBTFUL = {
    "a worksheet": ({"w.docx": docx(paragraph(*LINES, "It does not work"))}, FOUR, "Not plain output (w.docx)"),
    "a README": ({"README": RIGHT}, FOUR, "Not plain output (README)"),
    "a program with no moves": ({"r.txt": RIGHT, "i.txt": "Total moves: 0"}, FOUR, "Other files (i.txt)"),
    "a picture": ({"draft.txt": HALF, "final.png": "x"}, FOUR, "Other files (final.png)"),
    "only source": ({"hanoi.py": "pass"}, FOUR, "Other files. There is no list"),
    "a second run that stops": (f"One\n{RIGHT}Two\n{text(*LINES[:3])}", ("--rings", 4), "Runs disagree (out.txt)"),
    "a smaller run last": (f"One\n{RIGHT}Two\n{THREE}", FOUR, "smaller than the one before"),
    "a first run that stops": (f"One\n{HALF}Two\n{RIGHT}", (), "other pegs than the one before"),
    "a draft in a notebook": ({"a.ipynb": notebook(stream(f"{text(*LINES[1:])}\n{RIGHT}"))}, FOUR, "Runs disagree"),
    "a list of another size": ({"a.txt": THREE, "b.txt": RIGHT}, FOUR, '(a.txt), at "Move disk 1 from A to C". No run'),
    "a total of nothing": (f"One\n{RIGHT}Two\nTotal moves: 0\n", FOUR, 'at "Total moves: 0". No run has this many'),
    "dots": (text(*LINES[:3], "...", *LINES[3:]), FOUR, 'at "...". It stands between'),
    "dots between what look like runs": (text(*LINES[:3], "...", *LINES[-3:]), (), "may have been left out"),
    "a remark": (text(*LINES[:3], "oops", *LINES[3:]), FOUR, 'at "oops". It stands between'),
    "a remark among pictures": (PICTURES.format("oops\n"), (), 'at "oops". It stands between'),
    "a crash after pictures": (PICTURES.format("") + "Segmentation fault", (), "crashed"),
    "a lost line": (text(*NUMBERED[:7], *NUMBERED[8:]), FOUR, 'at "9. B -> C". The moves\' numbers have a gap'),
    "a sample": ("Sample run 1\n" + RIGHT, FOUR, "teacher's sample"),
    "a sample, by a comment": ("# Expected output\n" + RIGHT, FOUR, "teacher's sample"),
    "a sample, by its name": ({"sampleOutput.txt": RIGHT}, FOUR, "teacher's sample"),
    "side by side": (text(*(f"{line}\t{line}" for line in LINES)), FOUR, "side by side"),
    "destination first": (written("Put disk {r} on {b} (was on {a})", moves=tower(4)), FOUR, "work backwards"),
    "a typed count": ("Liczba: 4\n" + HALF, (), 'at "Liczba: 4". The run was taken to have 3 rings, but 4'),
    "a count in a comment": ("# 4\u5c42\n#n4\n" + HALF, (), "3 rings, but 4"),
    "a count that is one less": ("Liczba: 3\n" + RIGHT, (), "4 rings, but 3"),
    "a larger total": (HALF + "Summe: 1.023\n", (), "3 rings, but 1,023"),
    "a waste at a guessed size": ("A->B\nA->C\nB->A\nA->C\n", (), "part of a larger one"),
    "a last move joined to a prompt": (RIGHT.rstrip() + "ada@lab:~$ ", FOUR, "It names a peg"),
    "a last move in other words": (text(*LINES[:-1], "And the last one on C"), FOUR, "It names a peg"),
    "rings named by width": (written(FORM, moves=[(2 * r - 1, a, b) for r, a, b in tower(4)]), FOUR, "their widths"),
    "pegs B, A and E": (RIGHT.translate(str.maketrans("ABC", "BAE")), FOUR, "more than three pegs"),
    "a blank not filled in": (re.sub(r"\d", "{n}", RIGHT), FOUR, "did not fill in"),
    "a move cut short": (HALF + "Move disk 4 fr", (), "3 rings, but 4"),
    "cut by an editor": ("Streaming output truncated.\n" + text(*LINES[8:]), FOUR, "left out"),
    "and so on": (HALF + "... and so on", FOUR, "left out"),
    "an exit code": (RIGHT + "Process finished with exit code 139", FOUR, "crashed"),
    "numbers alone": (written("{a1} {b1}", moves=tower(4)[:9]), FOUR, "Numbers alone"),
}
PLAIN = {
    "a list and its source": (
        {"out.txt": RIGHT, "a.py": "pass", "README": "Hello", "code.txt": "def f(n):\n print(n)"},
        FOUR,
    ),
    "half a list": (text(*LINES[:9]), FOUR),
    "two lists, the larger first": (
        {"a.txt": f"{THREE}\n{RIGHT}\n{written(FORM, moves=tower(5))}", "b.txt": RIGHT},
        FOUR,
    ),
    "half a list between counts": (f"Rings: 3\n{written('{a1} -> {b1}', moves=tower(3)[:2] * 2)}\n4", ("--rings", 3)),
    "a prompt with dots, and a clean exit": (f"Solving...\n{RIGHT}Process finished with exit code 0", FOUR),
    "a makefile": ({"out.txt": RIGHT, "Makefile": "all:"}, FOUR),
    "Sampley": ({"Sampley.txt": "By Ann Sampley\n" + RIGHT}, FOUR),
    "Terror": ("Tower of Terror\n" + RIGHT, FOUR),
    "an expected total": ("Expected moves: 15\n" + RIGHT + "As expected.\n", FOUR),
    "a number in the title, with the size given": ("Homework 5\n" + RIGHT, FOUR),
    "small and vast numbers": ("CS 101, part 2\n" + RIGHT + "Summe: 15, 20 ms\n", ()),
    "a total of all runs": (f"{THREE}\n{RIGHT}Total moves: 22\n", ()),
    "numbered from the start in each run": (text(*NUMBERED, "", *NUMBERED), FOUR),
    "a line under each move": (written(FORM, "\n-----\n", tower(4)), FOUR),
    "pictures with a title": ("Hanoi\n" + PICTURES.format("\n"), ()),
    "a ring in brackets": (written("輪[{r}]を{a1}から{b1}へ", moves=tower(4)), FOUR),
    "a ring in brackets, and letters": (written("輪[{r}]を{a}から{b}へ", moves=tower(4)), FOUR),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubt_names_its_condition_and_its_place(doubts, name):
    files, options, said = DOUBTFUL[name]
    assert said in doubts(files, *options)


@pytest.mark.parametrize("name", PLAIN)
def test_plain_work_is_sure(doubts, name):
    files, options = PLAIN[name]
    assert doubts(files, *options) == ""


def test_pegs_with_long_numbers_are_told_their_labels(hanoi):
    listed = written("Move disk {r} from {a1}0 to {b1}0").encode()
    labels = re.search(r"--labels \S+", hanoi("check", "-", stdin=listed)[2])[0]
    assert "-: optimal" in hanoi("check", "-", *labels.split(), stdin=listed)[1]


ASKS = whole_program("hanoi.py", "int(input('Rings? '))")
PROGRAMS = {
    "recursive": (ASKS, True),
    "loop": (whole_program("hanoi_loop.py", "int(input())"), True),
    "always three": (asset("code/hanoi.py").read_text(encoding="utf-8"), False),
    "crashes at the end": (ASKS + "1 / 0", False),
    "a wrong call": (ASKS.replace("spare, dest, src", "spare, src, dest"), False),
}


@pytest.mark.skipif(
    not (shutil.which("bash") and shutil.which("timeout")) or sys.platform == "win32", reason="needs bash"
)
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_manuals_recipe_passes_only_a_right_program(tmp_path, name):
    manual = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
    recipe, (program, passes) = re.search(r"```bash\n(.*?)```", manual, re.S)[1], PROGRAMS[name]
    (tmp_path / "hanoi.py").write_text(program, encoding="utf-8")
    installed = f'hanoi() {{ "{sys.executable}" "{Path(__file__).parents[2] / "main.py"}" "$@"; }}\n'
    run = subprocess.run(["bash", "-c", installed + recipe], cwd=tmp_path, capture_output=True, text=True)
    result = json.loads(run.stdout)
    assert (result["verdict"] == "optimal" and result["sure"]) == passes


@pytest.mark.parametrize(
    ("listed", "reasons"),
    [
        (text(*LINES[:3], "Jetzt geht es von C nach B", *LINES[3:]), ["may be a move"]),
        (f"Tower 4 on A\n{text(*LINES[:9])}", ["It names a peg"]),
        ("Use C\n[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []\n[] [2, 1] [3]\n", ["It names a peg"]),
        ("to,from\n" + written("{a},{b}", moves=tower(4)), ['--pattern "{to} {from}"']),
    ],
)
def test_a_line_gets_one_doubt(hanoi, listed, reasons):
    found = json.loads(hanoi("check", "-", "--json", stdin=listed.encode())[1])["doubts"]
    assert [reason in doubt["reason"] for reason, doubt in zip(reasons, found, strict=True)] == [True]


def test_a_doubt_names_its_file_if_it_has_no_line_and_quotes_no_line_that_is_far_in(hanoi, tmp_path):
    (path := tmp_path / "sample.txt").write_text(written(FORM, moves=tower(12)) + "\n\n" + RIGHT)
    found = json.loads(hanoi("check", path, "--json")[1])["doubts"]
    assert [doubt["reason"].split(". ")[0] for doubt in found] == [
        "Runs disagree",
        f"Not fully read ({tmp_path.name}/sample.txt)",
    ]


@pytest.mark.parametrize(
    ("names", "advice"),
    [(("al/a.txt", "al/b.txt"), '"{student}" if it'), (("al_a.txt", "al_b.txt"), '"{student}_*" if it')],
)
def test_the_pattern_that_is_offered_suits_the_layout(hanoi, tmp_path, names, advice):
    (tmp_path / "c.zip").write_bytes(zipped(dict.fromkeys((*names, "bo.txt"), RIGHT)))
    assert (
        advice
        in json.loads(hanoi("check", tmp_path / "c.zip", "--students", "--json")[1].splitlines()[0])["doubts"][0][
            "reason"
        ]
    )


def test_each_list_must_hold_a_puzzle_that_the_class_solved(hanoi, tmp_path):
    files = {"al/a.txt": THREE, "al/b.txt": RIGHT, "bo/a.txt": RIGHT, "cy/a.txt": RIGHT}
    (tmp_path / "c.zip").write_bytes(zipped(files))
    (doubt,) = json.loads(hanoi("check", tmp_path / "c.zip", "--named", "{student}", "--json")[1].splitlines()[0])[
        "doubts"
    ]
    assert re.match(r"Runs disagree \(a.txt\).* Others solved 4 rings", doubt["reason"])
