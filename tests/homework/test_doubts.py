"""Never sure and wrong, and sure of most ordinary lists. The right verdicts come from the brute-force rules."""

import random
import shlex

import pytest

import hanoi
from hanoi.core.errors import unreported
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.conditions import doubts_about
from hanoi.homework.evidence import evidence_in
from hanoi.homework.marking import marked
from hanoi.homework.reading import Overrides
from hanoi.homework.source import text_of
from tests import oracle
from tests.homework.lists import THREE, doubts_of, written
from tests.homework.test_reading import FORMS, SENTENCES
from tests.homework.test_templates import FOREIGN, tower

WORDINGS = [(form, "\n") for form in (*FORMS, *FOREIGN, "{b} <- {a}", "Zug: {k} Ring: {r} ab: {a} auf: {b}")]
WORDINGS += [("({a1},{b1})", ","), ("{a}->{b}", ", "), ("[{r}, {a0}, {b0}]", ", "), ("{a1} {b1}", " ")]
PROMPTS = ["Enter the number of disks: ", "How many rings? ", "n = ", "Anzahl der Scheiben: "]
PROGRAM = """
def solve(n, a, b, c):
    if n == 1:
        print("Move disk 1 from", a, "to", b)
    else:
        solve(n - 1, a, c, b)
solve(3, "A", "C", "B")
"""
TWO = "A -> B\nA -> C\nB -> C\n"


def checked(text, rings):
    return hanoi.check(text, rings=rings, start="A", goal="C")


def right_verdict(moves, rings, form):
    position, names_rings = "A" * rings, "{r}" in form or "{z}" in form
    for ring, source, dest in moves:
        after = [
            after
            for move, after in oracle.legal(position).items()
            if move[1:] == ("ABC"[source], "ABC"[dest]) and (move[0] == ring or not names_rings)
        ]
        if not after:
            return "illegal"
        position = after[0]
    if position != "C" * rings:
        return "unfinished"
    return "optimal" if len(moves) == oracle.distances(position)["A" * rings] else "solved"


@pytest.mark.parametrize("damage", ["dropped", "doubled", "reversed", "wrong ring"])
def test_a_damaged_list_is_never_sure_and_wrong(damage):
    rng, results = random.Random(damage), []
    for form, between in WORDINGS:
        for prompt in ("", rng.choice(PROMPTS)):
            moves = tower(rings := rng.choice([2, 3, 4]))
            at = rng.choice([0, len(moves) - 1, rng.randrange(len(moves))])
            ring, source, dest = moves[at]
            moves[at : at + 1] = {
                "dropped": [],
                "doubled": [moves[at]] * 2,
                "reversed": [(ring, dest, source)],
                "wrong ring": [(ring + rng.choice([1, 2]), source, dest)],
            }[damage]
            result = checked(text := prompt + written(form, between, moves), rings)
            results.append((text, result.verdict == right_verdict(moves, rings, form), result.sure))
    assert [text for text, is_right, sure in results if sure and not is_right] == []
    assert len([text for text, is_right, _ in results if is_right]) > 0.95 * len(results)


def test_nine_in_ten_ordinary_lists_are_right_and_sure():
    rng, results = random.Random(1), []
    for form, between in WORDINGS * 2:
        rings = rng.randint(2, 5)
        head = rng.choice(
            ["", "Tower of Hanoi\n", f"{2**rings - 1}\n", f"Moving {rings} disks from A to C\n", *PROMPTS]
        )
        foot = rng.choice(["", f"\nTotal moves: {2**rings - 1}", f"\n{2**rings - 1}", "\nTime: 0.002 s"])
        results.append(checked(head + written(form, between, tower(rings)) + foot, rings))
    assert {result.verdict for result in results} == {"optimal"}
    assert len([result for result in results if result.sure]) >= 0.9 * len(results)


def sentences(moves):
    return written("Move disk {r} from {a} to {b}", moves=moves) + "\n"


@pytest.mark.parametrize(
    ("text", "rings", "verdict"),
    [
        (sentences([(9, 0, 1), (5, 0, 2), (9, 1, 2)]), 2, "illegal"),
        (sentences([(3 if ring == 1 else ring, a, b) for ring, a, b in THREE]), 3, "illegal"),
        ("Enter disks: " + sentences(THREE[:1] + THREE), 3, "illegal"),
        (sentences(THREE + THREE[-1:]), 3, "illegal"),
        ("One:\n" + written("Move from {a1} to {b1}") + "\n\nTwo:\n" + written("{a1}--->{b1}"), 3, "optimal"),
        ("I -> II\nI -> III\nII -> III", 2, "optimal"),
        ("I -> III\nI -> II\nIII -> II", 2, "unfinished"),
        ("B <- A\nC <- A\nC <- B", 2, "optimal"),
        ("Disco 1 de A a B\nLleva disco 2 desde A hasta C\nDisco 1 de B a C", 2, "optimal"),
        ("Moving 3 disks from A to C\n" + written("Move 1 disk from {a} to {b}"), 3, "optimal"),
    ],
    ids=[
        "rings 9 and 5",
        "the smallest ring misnamed",
        "a first move twice after a prompt",
        "a last move twice",
        "two runs in two wordings",
        "roman numerals",
        "roman numerals unfinished",
        "arrows that point left",
        "a base case with its own wording",
        "a title and a count of one disk",
    ],
)
def test_form_settles_these(text, rings, verdict):
    result = checked(text, rings)
    assert (result.verdict, result.doubts) == (verdict, [])


@pytest.mark.parametrize(
    ("text", "rings", "verdict", "line", "reason"),
    [
        (
            sentences(THREE) + "Iterative:\n" + written("Step {k}: {a} => {b}", moves=THREE[:1] * 3),
            3,
            "illegal",
            9,
            "before is optimal",
        ),
        (
            sentences(THREE) + "Pairs:\n" + written("({a1},{b1})", ",", THREE[:2] + THREE[3:]),
            3,
            "illegal",
            9,
            "before is optimal",
        ),
        (f"First\n{sentences(THREE[:3] * 2)}Second\n{sentences(THREE[:5])}", 3, "illegal", 5, "has a gap"),
        (written("{a1} {b1}\n| | =\nA B C"), 3, "optimal", 3, "between the moves"),
        (SENTENCES + PROGRAM, 3, "optimal", 8, "source code"),
        (sentences(tower(2) + tower(3) + tower(4)), 4, "optimal", 4, "nothing stands before it"),
        (TWO + "Done: A -> C", 2, "optimal", 4, "passed over"),
        (TWO + "C to A", 2, "unfinished", 4, "taken as one"),
        ("A to B\nring 2 from A to C.\nMove disk 1 from B to C", 2, "optimal", 1, "typed by hand"),
        (TWO + "Von C nach A", 2, "optimal", 4, "passed over"),
        (TWO + "\nA -> C", 2, "illegal", 5, "has a gap"),
        ("Steps from A to C\nA -> C", 1, "optimal", 2, "too few"),
        ("Steps from A to C\n3 1", 1, "illegal", 2, "too few"),
        ("Number of disks: Initial peg: Temporal peg: Destination peg: 1--->3", 1, "optimal", 1, "too few"),
        ("n,from,to\n1,?,B\n2,A,C\n1,B,C", 2, "illegal", 2, "passed over"),
        ("A to C: [2] [1] []\nA to C: [] [1] [2]\nA to C: [] [] [2, 1]", 2, "illegal", 1, "picture"),
        ("[3, 2, 1] [] []\n" + TWO, 2, "optimal", 1, "picture"),
        (written("Move 3 from {a} to {b}"), 3, "optimal", 1, "number"),
        ("the red: A -> B\nthe blue: A -> C\nthe red: B -> C", 2, "optimal", 1, "word"),
        (sentences([(4 - ring, a, b) for ring, a, b in THREE]), 3, "optimal", 1, "from the largest"),
        ("oak -> elm\noak -> fir\nelm -> fir", 2, "optimal", 1, "--labels"),
        ("A -> B\nA -> D\nB -> D", 2, "illegal", 2, "--pegs"),
    ],
    ids=[
        "a faulty second run with move numbers",
        "a faulty second run as pairs",
        "two faulty runs under titles",
        "a drawing under each move",
        "source code",
        "runs with no gap",
        "a last line passed over",
        "an odd line taken as a move",
        "typed by hand",
        "a foreign line passed over",
        "a fault after a gap",
        "one move under a title",
        "one bare move under a title",
        "one move after prompts",
        "a broken row",
        "pictures that disagree",
        "a picture of another tower",
        "an unexplained number",
        "a changing word",
        "rings numbered downwards",
        "unknown peg names",
        "a fourth peg",
    ],
)
def test_a_doubt_gives_its_line_and_its_reason(text, rings, verdict, line, reason):
    result = checked(text, rings)
    assert (result.verdict, result.sure) == (verdict, False)
    assert line in [doubt["line"] for doubt in result.doubts if reason in doubt["reason"]]


@pytest.mark.parametrize("trace", ["hanoi({}, {}, {}, {})", "Moving {} disks from {} to {}"])
def test_a_trace_of_the_calls_is_not_another_run(trace):
    def lines(n, source, dest, spare):
        if n:
            yield trace.format(n, source, dest, spare)
            yield from lines(n - 1, source, spare, dest)
            yield f"{source} -> {dest}"
            yield from lines(n - 1, spare, dest, source)

    assert checked(list(lines(4, *"ACB")), 4).verdict == "optimal"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PROGRAM, "This is a program; run it and mark what it prints."),
        ("[]\n[1, 2, 3]\n[]", "No moves"),
        ("Hello\n" * 500 + TWO, "500 lines"),
    ],
    ids=["a program", "one picture", "moves past the first 500 lines"],
)
def test_what_is_refused_is_not_sure(text, cause):
    result = checked(text, 2)
    assert (result.verdict, result.sure) == ("unreadable", False)
    assert cause in result.message


@pytest.mark.parametrize("form", ["{b} takes {r} off {a}", '"{b}" gets "{a}"!', "{k}. {b1} {a1}", "{b}\ngets\n{a}"])
def test_direction_is_never_chosen_by_what_fits_and_the_pattern_that_is_offered_works(form):
    result = checked(written(form), 3)
    assert (result.verdict, result.sure) == ("illegal", False)
    (pattern,) = shlex.split(result.doubts[-1]["reason"].partition("--pattern")[2])
    result = hanoi.check(written(form), rings=3, start="A", goal="C", pattern=pattern)
    assert (result.verdict, result.sure) == ("optimal", True)


def test_an_arrow_that_cannot_be_decoded_is_named_as_the_cause():
    assert "UTF-8" in doubts_of(written("{b}←{a}").encode("gbk"))[0].reason


def test_a_second_wording_may_be_longer_than_any_buffer():
    second = tower(14)
    del second[15_000]
    result = checked(
        written("Move from {a1} to {b1}", moves=tower(13)) + "\n\n" + written("{a}->{b}", moves=second), 13
    )
    assert [run["verdict"] for run in result.runs] == ["optimal", "illegal"]
    assert 2**13 + 15_000 < result.line < 2**13 + 15_005


def test_the_window_is_given_the_bug_the_doubts_and_the_students_folder(tmp_path):
    (path := tmp_path / "Zoë" / "output.txt").parent.mkdir()
    path.write_text(written("{b} {a}"))
    with marked(text_of(str(path), unreported), PuzzleSpec(), Overrides(), unreported, str(path)) as result:
        assert (result.name, result.worst.bug.words()) == ("Zoë/output.txt", "From and to are swapped in every move.")
        assert [doubt.line for doubt in doubts_about(evidence_in(result))] == [2]


TRIPLES = written("[{r}, {a0}, {b0}]")


@pytest.mark.parametrize(
    "text",
    [
        f"{TRIPLES}\n[3, 2, 1]",
        f"[3, 2, 1]\n{TRIPLES}",
        written("{a1} {b1} {r}") + "\n3 2 1",
        "1\n2\n3\n--\n\n2\n3   1\n--\n\n\n3 2 1\n--\n\n  1\n3 2\n--\n\n  1\n  2 3\n--\n\n\n1 2 3\n--\n\n    2\n1   3",
    ],
    ids=["a peg under", "a peg above", "a peg that is a legal move", "drawn towers"],
)
def test_numbers_alone_at_either_end_may_be_no_move(text):
    assert any("Numbers alone" in doubt["reason"] for doubt in checked(text, 3).doubts)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("CS 101 - 2024\n(1,2),(1,3),(2,3)", "optimal"),
        ("(1,2),(2,3)", "unfinished"),
        ("Enter the number of disks: " + written("Move {r} disks from {a} to {b}", moves=tower(2)), "optimal"),
    ],
    ids=["a course number above", "two pairs alone", "a prompt before a count of disks"],
)
def test_one_line_with_unexplained_numbers_does_not_set_the_wording(text, verdict):
    assert checked(text, 2).verdict == verdict


def test_a_drawing_after_each_of_two_moves_is_no_broken_move():
    assert checked("A -> B\n= - |\nA B C\nA -> C\n| - =\nA B C", 2).verdict == "unfinished"


def test_pegs_named_in_spanish_have_their_places():
    result = checked("origen -> destino\norigen -> auxiliar\ndestino -> auxiliar", 2)
    assert (result.verdict, result.sure) == ("unfinished", True)


@pytest.mark.parametrize(
    ("text", "rings", "verdict"),
    [
        ("How many rings? Move disk 0 from A to B\nMove disk 1 from A to C", 2, "unfinished"),
        ("n = Move 1 disks from A to B\nMove 2 disks from A to C", 2, "unfinished"),
        ("n = Кольцо 2 с палочки 1 на палочку 3\nКольцо 1 с палочки 2 на палочку 3", 2, "illegal"),
        ("Tower of Hanoi\nMove 1 disks from A to C\nDone!", 1, "optimal"),
    ],
    ids=["rings from 0 after a question", "after n =", "in Russian after n =", "one move between titles"],
)
def test_one_or_two_moves_are_read_beside_a_prompt_or_a_title(text, rings, verdict):
    result = checked(text, rings)
    assert (result.verdict, result.sure) == (verdict, False)


@pytest.mark.parametrize("form", ["{a} -> {b}  ", "Move from peg {a1} to peg {b1}  ", "{a1} {b1}  state "])
def test_stacks_between_bars_after_a_move_are_a_picture(form):
    stacks = ["3 2 | | 1", "3 | 2 | 1", "3 | 2 1 |", "| 2 1 | 3", "1 | 2 | 3", "1 | | 3 2", "| | 3 2 1"]
    lines = [written(form, moves=[move]) + picture for move, picture in zip(THREE, stacks, strict=True)]
    assert checked("\n".join(lines), 3).verdict == "optimal"
    assert checked("\n".join(lines[:3] + lines[4:]), 3).verdict == "unfinished"


@pytest.mark.parametrize("form", ["{k} | {a1} -> {b1} | {r} |", "{a} -> {b} | {r} | {k}", "{r} | {a1} | {b1}"])
def test_the_cells_of_a_table_are_no_picture(form):
    result = checked(written(form), 3)
    assert (result.verdict, result.sure) == ("optimal", True)


@pytest.mark.parametrize(
    "text",
    [
        "move A to C\nAB\nCB\nAC\nMove disk 1 from B to A\nmove B to C\nMove disk 1 from A to C",
        "A to C\nring 2 from A to B.\nC->B\nAC\nring 1 from B to A.\nring 2 from B to C.\nmove A to C",
        "move A to C\nA to B\nring 1 from C to B.\nMove disk 3 from A to C\nB to A\nB to C\nmove A to C",
    ],
    ids=["pairs of letters among sentences", "five wordings", "sentences only"],
)
def test_a_list_in_no_one_wording_is_read_line_by_line(text):
    result = checked(text, 3)
    assert (result.verdict, result.sure) == ("optimal", False)


@pytest.mark.parametrize("text", ["[3, 2, 1]\n" + written("({a1},{b1})", ","), written("({a1},{b1})", ",")[:-1]])
def test_a_pair_needs_no_bracket_but_is_no_part_of_a_longer_row(text):
    assert checked(text, 3).verdict == "optimal"
