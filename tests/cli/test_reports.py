"""What `check` prints for people."""

import pytest

TWO = "A->B\nA->C\nB->C\n"
NAMED = ("--rings", 2, "--start", "A", "--goal", "C")


@pytest.mark.parametrize(
    ("text", "options", "said", "unsaid"),
    [
        (TWO, NAMED, ["-: optimal. 3 moves, the fewest possible.", "inferred: nothing."], ["The pegs", "Run 1"]),
        (TWO, (), ["inferred: rings, start, goal."], []),
        (TWO, ("--pegs", 4), ["2 rings from A to C, 4 pegs"], []),
        (f"One\n{TWO}\nTwo\n{TWO}", NAMED, ["Run 1: 2 rings, optimal.\n  Run 2: 2 rings, optimal."], []),
        ("A->B\nA->C\nB->A\n", NAMED, ["3 moves, with 1 to go.", "The pegs at the end:", "Best was"], []),
        (TWO + "A->B\n", NAMED, ["Line 4, move 4 (from A to B)", "The pegs before that move:"], []),
        (TWO + "C->A\nA->C\n", NAMED, ["2 more than the fewest", "The puzzle was already solved."], ["Best was"]),
        ("A->C\nA->B\nC->B\n", NAMED, ["3 moves. A whole tower, but on B. It belongs on C."], []),
    ],
    ids=[
        "a named puzzle",
        "an inferred puzzle",
        "four pegs",
        "two runs",
        "unfinished",
        "illegal",
        "moves after the goal",
        "the wrong peg",
    ],
)
def test_the_report_on_one_list(hanoi, text, options, said, unsaid):
    _, out, err = hanoi("check", "-", *options, stdin=text.encode())
    assert ([each for each in said + unsaid if each in out], err) == (said, "")


def test_a_list_that_breaks_off_gets_a_message_and_no_report(hanoi):
    status, out, err = hanoi("check", "-", stdin=(TWO + "A->\n" + TWO).encode())
    assert (status, out) == (2, "")
    assert "Line 4" in err


@pytest.fixture
def table(hanoi, home, monkeypatch):
    def printed(width, files, *options):
        monkeypatch.chdir(home)
        monkeypatch.setenv("COLUMNS", str(width))
        for name, text in files.items():
            (home / name).write_text(text, encoding="utf-8")
        return hanoi("check", *files, *options)[1]

    return printed


def test_the_table_has_a_note_only_where_there_is_something_to_say(table):
    files = {"李明": TWO, "b": f"One\n{TWO}\nTwo\n{TWO}", "c": "A->B\nA->C\nB->A\nA->C\n", "d": TWO + "Done: A -> C"}
    assert table(100, files, *NAMED).splitlines() == [
        "file  verdict  moves  best  note",
        "李明  optimal  3      3",
        "b     optimal  3      3     Run 2 of 2: 3 moves, the fewest possible.",
        "c     solved   4      3     4 moves, 1 more than the fewest possible. First slip: line 3.",
        'd     optimal  3      3     [check by hand] Line 4: Not fully read, at "Done: A -> C". It was passed',
        "                            over as a title, but may be a move.",
        "",
        "4 files: 3 optimal, 1 solved. 1 to check by hand.",
    ]


def test_in_a_narrow_terminal_a_name_is_cut_and_its_note_goes_under_it(table):
    assert table(50, {"a very long name for a file": TWO, "b": ""}).splitlines()[:6] == [
        "file                  verdict     moves  best",
        "...g name for a file  optimal     3      3",
        "    Taken as 2 rings from A to C.",
        "b                     unreadable  -      -",
        "    [check by hand] No moves were found: the file",
        "    is empty.",
    ]


def test_a_folder_with_one_list_is_still_a_table(hanoi, home):
    (home / "a.txt").write_text(TWO)
    assert hanoi("check", home)[1].endswith("1 file: 1 optimal.\n")
