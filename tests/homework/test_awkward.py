"""Lists at the edges of the reader's rules, and the options that change how one is judged."""

import pytest

import hanoi
from tests.homework.lists import written

TWO = "A -> B\nA -> C\nB -> C\n"
SEVEN = written("Move disk {r} from {a} to {b}") + "\n"
PROGRAM = "def solve(n, a, b, c):\n    if n == 1:\n        print(a, b)\nsolve(3, 'A', 'C', 'B')\n"


@pytest.mark.parametrize(
    ("text", "rings", "verdict", "doubted"),
    [
        ("1 3 2\n2 3 1\n", 2, "illegal", [1]),
        ("n = AB AC BC\n", 2, "optimal", []),
        ("1;2;1;3\n2;1;2;3\n", 2, "illegal", [1]),
        ("(1,2),(3,1),(2,3)\n", 2, "illegal", [1]),
        ("1 1 2\n2 1 3\n1 2 3\nA   B   C\n", 2, "optimal", []),
        ("Anzahl der Scheiben: 2AC\n1BC\n", 2, "illegal", [1]),
        ("AC AB CB AC BA BC AC\nA   B   C\n", 3, "optimal", []),
        ("2024-03-01\n(1, 2)\n(1, 3)\n(2, 3)\n", 2, "optimal", []),
        ("lleva 1 a 2\nlleva 3 a 1\nlleva 2 a 3\n", 2, "illegal", []),
        ("(1, 2)\n(1, 3)\n(2, 3)\nAssignment 2-1\n", 2, "optimal", []),
        ("Anzahl der Scheiben: 1AB\n2AC\n1BC\nDone!\n", 2, "optimal", []),
        ("[3, 2, 1]\n[1, 0, 1], [2, 2, 0], [1, 1, 2]\n", 2, "illegal", [1]),
        ("Move from 1 to 2\n2\n1\n\nMove from 2 to 3\n\n\n2 1\n", 2, "unfinished", [1, 2, 3, 8]),
        ("[3, 2, 1]\n[1, 0, 1], [2, 0, 2], [1, 1, 2], [1, 1, 2]\n", 2, "illegal", [1, 2]),
        ("A -> B   A=[2] B=[1] C=[]\nB -> C   A=[] B=[] C=[2, 1]\n", 2, "unfinished", [1, 2]),
        ("1 2 state: 2 | 1 | \n1 3 state:  | 1 | 2\n2 3 state:  |  | 2 1\n", 2, "optimal", [1]),
        ("Move disk 1 from A to C\nA to B\nC->B\nA to C\nmove B to A\nA to C\n", 3, "unfinished", [1, 5]),
        ("Anzahl der Scheiben: lleva 1 a 2\nlleva 1 a 2\nlleva 1 a 3\nlleva 2 a 3\n", 2, "illegal", []),
        (
            "1 2\n0 0 0\n0 0 0\n0 0 0\n2 1 0\n1 3\n0 0 0\n0 0 0\n0 0 0\n0 1 2\n2 3\n0 0 0\n0 0 0\n0 0 1\n0 0 2\n",
            2,
            "optimal",
            [2, 5],
        ),
        (written("2024-01-05 10:22:01,123 INFO {a} -> {b}"), 3, "optimal", []),
        ("Source: A, Destination: C\n" + written("Disk: {r} Source: {a} Destination: {b}"), 3, "optimal", [1]),
        (written("lleva {a1} a {b1}") + "\nFrom A to C:\n", 3, "optimal", []),
        ("Test with 1 disks\nAC\nTest with 3 disks\n" + written("{a}{b}"), 3, "optimal", []),
        ("A -> B\nA => C\nB --> C\nC -> A\nA -> C\n", 2, "solved", []),
        ("// from C to A\n" + TWO, 2, "optimal", []),
        ("# from C to A\n" + TWO, 2, "optimal", []),
        ("disk\tfrom\tto\n1\t\tA\tB\n2\t\tA\tC\n1\tB\tC\n", 2, "optimal", []),
        ("2,1//\n2/1/\n/1/2\n//2,1\n", 2, "optimal", []),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n" * 2, 2, "optimal", []),
        ("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2, 1] []\n[] [2, 1] [3]\n[2] [] [3, 1]\n", 3, "illegal", [3]),
        ("Move from A to C\n[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n", 2, "optimal", [2]),
        (
            SEVEN + "\nAgain\nMove disk 1 from A to B\nMove disk 1 from B to A\nMove disk 1 from A to C",
            3,
            "solved",
            [10, 12],
        ),
    ],
    ids=lambda value: "",
)
def test_a_verdict_and_the_lines_that_are_doubted(text, rings, verdict, doubted):
    result = hanoi.check(text, rings=rings, start="A", goal="C")
    assert (result.verdict, sorted({doubt["line"] for doubt in result.doubts})) == (verdict, doubted)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("A->B\nA->C\nB->A\nA->B", {}, {"message": "4 moves, with 1 to go.", "first_slip": {"move": 3, "line": 3}}),
        ("A->B\nA->C\nB->D", {"pegs": 4}, {"goal": "//2,1/", "verdict": "unfinished"}),
        ("A->D\nA->C\nD->C\nC->B", {"pegs": 4, "rings": 3}, {"goal": "///3,2,1", "bug": None}),
        ("A->B\nB->C\nA->B", {"rules": "cyclic"}, {"goal": "/2,1/"}),
        ("A->B\nB->C\nA->B\nC->B\nB->A", {"rules": "adjacent"}, {"goal": "/2,1/"}),
        ("A->B\nA->C\nB->C\nC->A\nC->B\nA->B", {"rings": 2}, {"goal": "/2,1/", "verdict": "solved"}),
        ("A->B\nB->C\nC->A", {"rings": 1}, {"goal": "//1", "verdict": "unfinished"}),
        (written("{b}->{a}"), {"rings": 3, "start": "A", "pegs": 4}, {"bug": None}),
        (written("{b}->{a}"), {"rings": 3, "start": "B", "goal": "C"}, {"bug": None}),
        ("A->B\nA->E\nB->E", {"pegs": 4}, {"verdict": "illegal", "sure": True}),
        ("B->A\nB->C\nA->C", {"start": "/2,1/3"}, {"verdict": "optimal", "rings": 3}),
        ("B->A\nB->C\nA->C\nAgain\nB->A\nB->C\nA->C", {"start": "/2,1/3"}, {"verdict": "optimal", "rings": 3}),
        ("A->B\nA->C\nB->C\n" * 2, {"start": "2,1//"}, {"verdict": "illegal"}),
        ("B->A\nA->C\nC->A\n", {"start": "2/1/", "goal": "2,1//"}, {"verdict": "solved"}),
        ("oak -> elm\noak -> fir\nelm -> fir", {"start": "B"}, {"inferred": ["rings", "start", "goal"]}),
        ("oak -> elm\nelm -> fir\noak -> elm", {"rules": "cyclic"}, {"sure": False}),
        ("P -> Q\nP -> R\nQ -> R", {"start": "A"}, {"verdict": "optimal", "sure": True}),
        ("10 -> 20\n10 -> 30\n20 -> 30\n", {"start": "A"}, {"sure": False}),
        ("9 -> 10\n9 -> 11\n10 -> 11\n", {"start": "A", "goal": "C"}, {"verdict": "optimal", "sure": True}),
        ("x -> y\nx -> z\ny -> z\nfrom p to q", {"labels": "x,y,z"}, {"verdict": "optimal"}),
        ("C takes A", {"pattern": "{to} takes {from}"}, {"verdict": "optimal", "sure": True}),
        (TWO + "\nPairs\n1 2\n1 3\n2 1\n", {"pattern": "{from} -> {to}"}, {"verdict": "optimal"}),
        (written("{b} {a}"), {"pattern": "{from} {to}"}, {"verdict": "illegal", "sure": True}),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\nA to B", {"pattern": "{from} to {to}"}, {"moves": 1}),
        ("[2, 1] [] []\n[] [] [2, 1]\n[1] [] [2]\n", {}, {"read_as": "pictures of the pegs; 0 lines passed over"}),
        ("[2, 1] [] []\n[] [2] [1]\n[] [1] [2]\n", {}, {"verdict": "illegal", "line": 2, "moves": 0}),
        ("[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2, 1] []\n[] [2] [3, 1]\n", {}, {"line": 3, "moves": 1}),
        ("", {"rings": 0}, {"read_as": "no moves; 0 lines passed over"}),
    ],
    ids=lambda value: "",
)
def test_what_the_options_and_the_list_settle_between_them(text, options, expected):
    result = hanoi.check(text, **options)
    assert {field: getattr(result, field) for field in expected} == expected


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (PROGRAM + "# from A to C\nprint('Move from A to C')\nprint('Move from A to B')", {}, "This is a program"),
        ("Traceback (most recent call last):\n" + PROGRAM + "RecursionError: too deep", {}, "crashed"),
        ("\n" * 600 + TWO, {}, "first 500 lines"),
        ("words " * 30_000 + TWO, {}, "first 500 lines"),
        ("nothing here", {"pattern": "{from}>{to}"}, "No moves match --pattern"),
    ],
    ids=lambda value: "",
)
def test_why_no_moves_were_found(text, options, cause):
    result = hanoi.check(text, **options)
    assert result.verdict == "unreadable"
    assert cause in result.message


def test_names_that_follow_no_custom_are_said_to_be_in_order_of_first_use():
    assert "oak=A, elm=B, fir=C, in order of first use" in hanoi.check("oak -> elm\noak -> fir\nelm -> fir").read_as


def test_a_crash_after_many_remarks_is_still_seen():
    remarks = "".join(f"note {'x' * length}\n" for length in range(60))
    assert "looks like a crash" in hanoi.check(remarks + SEVEN + "Segmentation fault\n").message


def test_a_crash_above_the_moves_is_a_doubt():
    assert [doubt["line"] for doubt in hanoi.check("Segmentation fault\n" + SEVEN).doubts] == [1]


@pytest.mark.parametrize(("remark", "warnings"), [("2^n - 1 moves", 0), ("2^n-1 moves", 0), ("6 moves", 1)])
def test_a_formula_is_not_a_wrong_total(remark, warnings):
    assert len(hanoi.check(f"{SEVEN}It takes {remark} in all\n").warnings) == warnings
