"""Lists that no word list would read: other languages, pictures, spreadsheets, and several runs in one file."""

import random

import pytest

from hanoi.core.solve.textbook import hanoi
from hanoi.homework.source import Unreadable
from tests.homework.lists import THREE, assert_optimal, judged, marking, written

FOREIGN = """
Leve o anel {r} da haste {a} para a haste {b}.
第{k}次:把圆环{r}从{a}放到{b}
Несём кольцо {r} с палочки {a1} на палочку {b1}
円盤{r}を{a}から{b}へ動かす
{r}번 원판을 {a}에서 {b}로 옮깁니다
Pindahkan cincin {r} dari {a} ke {b}
<{a}> sends {r} to <{b}>;
Hop from {a} to {b}
""".strip().split("\n")


def tower(rings):
    return list(hanoi(rings, 0, 2, 1))


@pytest.mark.parametrize("form", FOREIGN)
@pytest.mark.parametrize("rings", [2, 3, 6])
def test_any_wording_is_read(form, rings):
    assert_optimal(written(form, moves=tower(rings)), rings)


@pytest.mark.parametrize("form", FOREIGN)
def test_in_any_wording_a_missing_move_is_noticed(form):
    rng = random.Random(form)
    for at in rng.sample(range(1, 14), 4):
        moves = tower(4)
        del moves[at]
        assert judged(written(form, moves=moves), rings=4).verdict in ("illegal", "unfinished")


@pytest.mark.parametrize(
    "text",
    [
        "Give me the ring countHop from A to B\nHop from A to C\nHop from B to C",
        "(move-tower 2 1 3 2)\n1 2\n1 3\n2 3",
        "Moving from A to C\nMove from A to B\nMove from A to C\nMove from B to C",
        "[1-2,1-3,2-3]",
        "[[2, 1], [], []]\n[[2], [1], []]\n[[], [1], [2]]\n[[], [], [2, 1]]",
        "[[2], [1], []]\n[[], [1], [2]]\n[[], [], [2, 1]]",
        "A: 2 1\nB:\nC:\n\nA: 2\nB: 1\nC:\n\nA:\nB: 1\nC: 2\n\nA:\nB:\nC: 2 1",
        "A,B,1\nA,C,2\nB,C,1",
    ],
)
def test_two_rings_are_enough_to_go_on(text):
    assert_optimal(text, 2)


@pytest.mark.parametrize(
    "text", ["Assignment 2-1\n1,1,A,C", "Name: Ed Baca\nAC", "Assignment 2-1\n1 3", "From A to C:\nmove(1, A, C)"]
)
def test_a_title_is_not_taken_for_the_only_move(text):
    assert_optimal(text, 1)


@pytest.mark.parametrize("prompt", ["Enter n: ", "Disks: ", "> ", "Anzahl der Scheiben: "])
@pytest.mark.parametrize("moves", ["A->C\nA->C", "1 A B\n2 A C", "Mover disco 1 de A a C\nMover disco 2 de A a C"])
def test_a_prompt_does_not_let_two_faulty_moves_pass_as_one_good_one(prompt, moves):
    result = judged(prompt + moves)
    assert result.verdict in ("illegal", "unfinished")
    assert len(result.run) == 2


def test_a_faulty_list_of_pictures_is_not_read_as_one_good_move():
    assert judged("[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1,2],[]]").verdict == "illegal"


def test_more_invented_names_than_pegs_is_no_crash():
    moves = ["tin to zinc", "tin to iron", "tin to lead", "tin to gold", "lead to gold", "iron to gold", "zinc to None"]
    for last in ("None", "brass"):
        with pytest.raises(Unreadable):
            judged("\n".join(f"Move from {move}" for move in moves).replace("None", last), pegs=5)


def test_a_picture_in_which_two_rings_have_moved_is_illegal():
    result = judged("[[2, 1], [], []]\n[[2], [1], []]\n[[], [], [2, 1]]")
    assert (result.verdict, result.fault.line) == ("illegal", 3)


@pytest.mark.parametrize(
    ("heading", "row"),
    [("", "{a},{b},{r}"), ("n,from,to\n", "{r},{a},{b}"), ("from;to;size\n", "{a};{b};{r}")],
)
def test_a_ring_column_is_checked_wherever_it_stands(heading, row):
    assert_optimal(heading + written(row))
    wrong = [*THREE[:3], (2, 0, 2), *THREE[4:]]
    assert judged(heading + written(row, moves=wrong), rings=3).verdict == "illegal"


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("move,ring,from,to,seconds,distance,# hanoi play 3 --start A --goal C,Notes", "{k},{r},{a},{b},0.5,1,,fine"),
        ("Notes;to;from;# hanoi play 3 --start A --goal C;ring", ";{b};{a};;{r}"),
    ],
)
def test_the_games_own_table_survives_a_spreadsheet(heading, row):
    assert_optimal(f"{heading}\n{written(row)}")


def test_a_list_that_names_no_source_is_refused_and_not_called_illegal():
    with pytest.raises(Unreadable):
        judged(written("move {r} to Tower{b1}", moves=tower(4)))


def runs(*lists):
    return "\n".join(f"Test number {k}\n" + written("{a} -> {b}", moves=each) for k, each in enumerate(lists, 1))


def test_each_run_is_judged_at_its_own_size():
    result = marking(runs(tower(1), tower(3), tower(4)), rings=3)
    assert [(each.puzzle.rings, each.verdict) for each in result.judgements] == [(n, "optimal") for n in (1, 3, 4)]
    assert result.worst.puzzle.rings == 3


def test_the_worst_run_gives_the_verdict_and_one_run_must_have_the_size_asked_for():
    assert judged(runs(tower(2), tower(3)[:-1], tower(4))).verdict == "unfinished"
    assert judged(runs(tower(2), tower(3)), rings=5).verdict == "unfinished"


def test_a_remark_after_each_move_is_counted_to_the_end_and_hides_no_fault():
    lines = written("Move disk {r} from {a} to {b}\nMoves so far: {k}", moves=tower(13)).split("\n")
    assert assert_optimal("\n".join(lines), 13).passed_over == 2**13 - 1
    lines[9001] = "Move disk 13 from B to A"
    assert judged("\n".join(lines)).fault.line == 9002


@pytest.mark.parametrize(
    ("text", "rings"),
    [
        ("Moving 2 disks from A to C\nA B\nA C\nB C", 2),
        ("3 1 3\n" + written("MOVE DISK {z} FROM {ax} TO {bx}") + "\nFrom A to C:", 3),
        ("Move disk 1 from Peg 1 to Peg 3\n[3, 2, 1]", 1),
        ("0 1\n0 2\n1 2\n[3, 2, 1]", 2),
        (written("{a}{b}") + "\nA   B   C", 3),
        ("From A to C:\n" + written("Move disk from pole {a1} to pole {b1}") + "\nMoved from A to C in 7 moves", 3),
    ],
)
def test_a_title_or_a_footer_does_not_outweigh_a_short_list(text, rings):
    assert_optimal(text, rings)


@pytest.mark.parametrize("rings", [1, 2, 3])
@pytest.mark.parametrize("last", ["C to None", "null to C", "C to 0x7ffe"])
def test_a_broken_last_move_is_never_dropped(rings, last):
    with pytest.raises(Unreadable):
        judged(written("Move disk {r} from {a} to {b}", moves=tower(rings)) + f"\nMove disk 1 from {last}", rings=rings)


def test_a_missing_value_is_no_name_for_a_peg():
    with pytest.raises(Unreadable):
        judged(written("Move disk {r} from {a} to {b}").replace("B", "None"))


@pytest.mark.parametrize("title", ["From A to C:", "Moved from A to C in 7 moves"])
def test_a_title_does_not_stand_in_for_a_missing_move(title):
    assert judged(f"{title}\n" + written("{a} -> {b}", moves=THREE[1:]), rings=3).verdict == "illegal"


def test_nor_does_a_heading_after_the_list():
    assert judged(written("{a} -> {b}", moves=THREE[:-1]) + "\nFrom A to C:", rings=3).verdict == "unfinished"


def test_one_wrong_line_does_not_make_it_another_puzzle():
    result = judged(written("{a} -> {b}").replace("C -> B", "A -> B"))
    assert (result.puzzle.goal, result.fault.line) == ("CCC", 3)


def test_a_stray_move_after_an_empty_line_is_no_run():
    assert judged("A->B\nA->C\nB->C\n\nA->C", rings=2).verdict == "illegal"
    assert judged("\n\n".join(written("{a}->{b}", moves=tower(rings)) for rings in (3, 2, 1))).verdict == "optimal"


@pytest.mark.parametrize("names", ["АБВ", "АВС", "左中右"])
def test_the_goal_is_checked_in_other_alphabets(names):
    text = written("{a}->{b}").translate(str.maketrans("ABC", names))
    assert_optimal(text, goal="C")
    assert judged(text, goal="B").verdict == "unfinished"


def test_a_goal_that_cannot_be_checked_is_said_so():
    text = written("{a} -> {b}").replace("A", "tin").replace("B", "lead").replace("C", "gold")
    assert "not checked" in marking(text, goal="C").warnings[0]
    assert marking(text).warnings == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("А->В\nА->С\nВ->С".encode("cp1251"), "UTF-8"),
        (
            b'Traceback (most recent call last):\n  File "h.py", line 3, in h\nRecursionError: too deep',
            "crashed.*too deep",
        ),
    ],
    ids=["not UTF-8", "a crash"],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        judged(data)


def test_a_total_may_count_all_the_runs():
    text = runs(tower(2), tower(3))
    assert [len(marking(f"{text}\nTotal moves: {total}").warnings) for total in (7, 10, 11)] == [0, 0, 1]


def test_a_fault_is_found_on_its_line_when_each_move_takes_three():
    moves = tower(13)
    moves[8000] = (13, 0, 1)
    assert judged(written("disk: {r}\nfrom: {a}\nto: {b}", moves=moves)).fault.line == 3 * 8000 + 1
