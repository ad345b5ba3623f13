import json
import tracemalloc

import pytest

from hanoi.core.solve.textbook import hanoi
from hanoi.homework.reading import Overrides
from hanoi.homework.source import Unreadable
from tests.homework.lists import THREE, assert_optimal, judged, marking, written

SENTENCES = written("Move ring {r} from peg {a} to peg {b}.")
FORMS = r"""
Move disk {r} from rod {a} to rod {b}
Disk {r} moved from {a} to {b}
Move from {a1} to {b1}
Move disk {r} from Peg {a1} to Peg {b1}
Move disk from pole {a1} to pole {b1}
{a1}--->{b1}
{a7}--->{b7}
{a}->{b}
{a} → {b}
{a}-{b}
{a} to {b}
Step {k}: Move disk {r} from {a} to {b}
Step {k}: {a} => {b}
Move #{k}: {a1} -> {b1}
Move {r} from {a} to {b}
Move 1 disk from {a} to {b}
{k}. Move disk {r} from {aw} to {bw}
{k}) {a1} {b1}
{a1} {b1}
{a0} {b0}
{a}{b}
{r}{a}{b}
{k} {a} {b}
{r} {a1} {b1}
{k},{r},{a},{b}
{k};{r};{a1};{b1}
MOVE DISK {z} FROM {ax} TO {bx}
Move the top disk from tower '{as}' to tower '{bs}'!
Move disk {r} from the {av} peg to the {bv} peg
Move disk {r} to {b} from {a}
{a} -> {b} (disk {r})
{a} -> {b} ({r})
[{k}/7] {a} -> {b}
{a1} --({r})--> {b1}
Move disk number {r} from {a} to {b}
Move {r} disk from {a} to {b}
Move disk from {a} to {b}, count = {k}
Move disk {r} from source {a} to destination {b}
Take disk {r} from {a} and put it on {b}
Disk: {r} Source: {a} Destination: {b}
Move(disk={r}, src='{a}', dst='{b}')
Step {k} of 7: {a} -> {b}
2024-01-05 10:22:01,123 INFO {a} -> {b}
[1] "{a} -> {b}"
{a1} -{r}-> {b1}
Step {k} -> {a} to {b}
Disk {r} -> {a} to {b}
Move Disk-{r} from tower-{a} to tower-{b}
Move disk {r} from <{a}> to <{b}>
Move disk {r} from {a} (source) to {b} (destination)
Move disk {r} from{a} to{b}
Move disk {r} from {a}to {b}
Move disk from {a} using X to {b}
Move {r} disks from {a} to {b}
('Move disk', {r}, 'from', '{a}', 'to', '{b}')
Mover disco {r} de {a} a {b}
Bewege Scheibe {r} von Stab {a} nach Stab {b}
Disk {r}: {a} -> {b}
move({r}, {a}, {b})
- Move disk {r} from {a} to {b}  # comment 1 to 2
{a} -> {b}    [3, 2] [] [1]
Move disk {r} from {a} to {b} (some moves left)
{{"disk": {r}, "from": "{a}", "to": "{b}"}}
""".strip().split("\n")


@pytest.mark.parametrize("form", [*FORMS, "{k}\t{r}\t{a}\t{b}", "\x1b[32m{a} -> {b}\x1b[0m"])
def test_each_way_of_writing_a_move(form):
    assert_optimal(written(form))


@pytest.mark.parametrize(
    "text",
    [
        written("({a1},{b1})", ","),
        written("{a}->{b}", ", "),
        written("{a}{b}", " "),
        written("{a1} {b1}", " "),
        written("{a1} {b1}", ", "),
        written("{a1},{b1}", "; "),
        written("Move disk {r} from {a} to {b}.", " "),
        f"moves = {json.dumps(THREE)}",
        json.dumps(THREE, indent=2),
        written("[{r}.0, {a0}.0, {b0}.0]", ", "),
        "move,from,to\n" + written("#VALUE!,{a1}.0,{b1}.0"),
        json.dumps({"moves": [{"ring": r, "from": a, "to": b} for r, a, b in THREE]}, indent=4),
        "[" + written("('{a}', '{b}')", ", ") + "]",
        "to;note;from;disk\n" + written('{b};"a; b";{a};{r}'),
        "| Step | From | To |\n|---|---|---|\n" + written("| {k} | {a} | {b} |"),
        "Enter the number of disks (1 to 10): " + SENTENCES,
        "Number of disks: Initial peg: Temporal peg: Destination peg: " + written("{a1}--->{b1}"),
        "Number of disks: 3\nInitial peg: 1\nTemporal peg: 2\nDestination peg: 3\n" + written("{a1}--->{b1}"),
        written("Move disk {r} from {a} to {b}", ""),
        written("{a}->{b}", "\\n"),
        "From To\n" + written("{a} -> {b}"),
        written("{a} -> {b}") + " Done",
        written("{a1} {b1}") + " Total moves: 7",
        SENTENCES.replace("ring 3", "largest disk"),
        written("{a1} {b1}\n[8, 7, 6, 5, 4, 3]\n[2, 1]\n[]"),
        "from,to\n" + written("{a},{b}"),
        "Disk  To  From\n" + written("{r}     {b}   {a}"),
        json.dumps({"n": 3, "moves": THREE, "total": 7}),
        json.dumps([{"disk": r, "source": a, "step": 1, "target": b} for r, a, b in THREE]),
        json.dumps({"n": 3, "moves": written("{a}->{b}").split()}),
        written("Move disk {r} from {a1} to {b1}\n3 2\n\n1"),
        written("{a1} {b1}\n[3, 2]\n[]\n[1]").replace("[3, 2]", "[3]", 3),
        "7\n" + written("{a1} {b1}"),
        written("Move disk {r} from {a} to {b}\nA: [3, 2]\nB: []\nC: 3 2 1\n-----"),
    ],
)
def test_each_way_of_laying_out_a_list(text):
    assert_optimal(text)


LISTS = [SENTENCES, written("Move from {a1} to {b1}"), written("{a} -> {b}"), written("{a1} {b1}")]
ASIDES = """
Tower of Hanoi: A -> C
Solving for 3 disks: from A to C
Goal: move all disks from A to C
From A to C:
Tower moved from A to C
Successfully moved from A to C!
Total moves = 2^3-1 = 7
Assignment 2-1
3 1 3
[3, 2, 1]
Welcome to the game
2024-03-01
CS 101 - 2024
Name: Ed Baca
Pegs: A B C
Choose a value from 1 to 10: 3
Time: 1.2e-05
Expected: 2^n - 1 = 7
Play again? (y/n)
A   B   C
A -> [3, 2]
After moving disk 1:
3 disks moved from A to C
The tower has been moved from A to C
Moved from A to C in 7 moves
The steps to move from A to C are:
Move the tower from A to C
Tower C -> [1]
Source: A, Destination: C
"""


@pytest.mark.parametrize("aside", ASIDES.strip().split("\n"))
def test_a_title_or_a_footer_is_not_played(aside):
    for moves in LISTS:
        assert assert_optimal(f"{aside}\n{moves}\n{aside}").passed_over == 2


@pytest.mark.parametrize("prompt", ["Enter number of disks ", "Enter n ", "Enter n > ", "How many rings? ", "n = "])
def test_a_prompt_does_not_swallow_the_first_move(prompt):
    for moves in LISTS:
        assert_optimal(prompt + moves)


@pytest.mark.parametrize("extra", ["Move disk number 1 from C to A", "Move from C to A (total 8)", "C->A"])
def test_a_move_in_another_manner_still_counts(extra):
    assert judged(f"{SENTENCES}\n{extra}").moves == 8


@pytest.mark.parametrize("text", ["Move 7 disk from A to C", "A -> C (3)", "A -> C : 3", "Move disk 1 from C to B"])
def test_a_wrong_ring_or_peg_is_not_overlooked(text):
    assert judged(text, rings=1, goal="C").verdict == "illegal"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_titles_and_totals_are_passed_over_and_counted(encoding, newline):
    text = f"Tours de Hanoï\nMoving 3 disks from A to C using B\n\n3\n{SENTENCES}\n\nTotal moves: 7\nTime: 0.01 s\n"
    result = assert_optimal(text.replace("\n", newline).encode(encoding))
    assert "5 lines passed over (line 1, 2, 4, ...)" in result.read_as


@pytest.mark.parametrize(
    "line",
    [
        "Move ring 2 from peg A to peg",
        "Move disk 2 from A",
        "A->",
        "Move disk x from A to B",
        "A->B->C",
        "Move disk 2 to B",
        "A->Q",
        "None -> C",
        "65 -> 67",
        "4 -> -1",
        "Move disk -1 from A to B",
        "1 2 3",
        "B",
    ],
)
def test_a_line_that_looks_like_a_move_is_never_passed_over(line):
    with pytest.raises(Unreadable) as error:
        judged(f"A->C\nA->B\n{line}\nC->B\nA->C\n")
    assert error.value.line == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "No moves"), (b"hello\n", "No moves"), (b"\x89PNG\0", "not a text file"), (b"x" * 300_000, "No moves"),
     (b"A->C\n" + b"hello\n" * 200_000, "a million characters"), (b"Move disk 999 from A to B", "limit of 256")],
    ids=["empty", "no moves", "not text", "one very long line", "a very long gap", "too many rings"],
)  # fmt: skip
def test_what_is_no_list_is_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        judged(data)


def test_the_verdicts():
    illegal = judged("Title\nA->C\nA->C\n", rings=3)
    assert (illegal.verdict, illegal.moves) == ("illegal", 1)
    assert illegal.fault == (3, (2, "A", "C"), "Ring 2 can't go on ring 1: it is larger.")
    assert judged("A->C\nA->D\n").fault.reason.startswith("There is no peg D")
    unfinished = judged(written("{r} {a} {b}", moves=THREE[:5]))
    assert (unfinished.verdict, unfinished.slip, unfinished.puzzle.goal) == ("unfinished", None, "CCC")
    longer = judged(written("{a}{b}", moves=[*THREE[:4], (1, 1, 2), (1, 2, 0), *THREE[5:]]))
    assert (longer.verdict, longer.moves, longer.slip[:3]) == ("solved", 8, (5, 5, (1, "B", "C")))
    assert judged(SENTENCES, goal="B").verdict == judged(SENTENCES, rings=4).verdict == "unfinished"
    assert (marking(SENTENCES).inferred, marking(SENTENCES, rings=3, goal="C").inferred) == (
        ["rings", "start", "goal"],
        ["start"],
    )


def test_an_option_overrules_each_guess():
    assert judged("1 2\n", Overrides(labels="0,1,2")).puzzle[1:] == ("B", "C")
    assert judged("from red to blue", Overrides(labels="red,green,blue")).puzzle[1:] == ("A", "C")
    assert judged("Move disk 1 from A to C", Overrides(first_ring=0), rings=2).verdict == "illegal"
    assert judged("T1 -> T3", Overrides(labels="T1,T2,T3")).puzzle[1:] == ("A", "C")
    assert judged("5 A C", Overrides(lead="step")).verdict == "optimal"
    assert judged("# hanoi play 1\nA->C", rings=3).verdict == "unfinished"


@pytest.mark.parametrize(
    ("form", "between"),
    [
        ("[{r}, {a0}, {b0}]", ", "),
        ("{a} -> {b}", " "),
        ("Step {k}: Move disk {r} from {a} to {b}", " "),
        ("Move ring {r} from {a} to {b}.", " "),
        ("{a1} {b1}", " "),
        ("[\n{r},\n{a0},\n{b0}\n]", ",\n"),
    ],
)
def test_a_list_longer_than_any_buffer_reads_whole(form, between):
    assert_optimal(written(form, between, hanoi(15, 0, 2, 1)), rings=15)


@pytest.mark.parametrize(
    "form", ["Step {k}: Move disk {r} from {a} to {b}", "{k:4} {a1} {b1}", "{k},{z},{a},{b}", "{k}. {a}{b}"]
)
def test_a_long_numbered_list_reads_and_is_quoted_as_written(form):
    lines = written(form, moves=hanoi(9, 0, 2, 1)).split("\n")
    assert_optimal("\n".join(lines), rings=9)
    lines[400] = lines[400][:-1] + "-> to"
    with pytest.raises(Unreadable, match=r"Line 401: .*401"):
        judged("\n".join(lines))


def test_a_slip_deep_in_a_long_list_is_found_on_its_line():
    moves = list(hanoi(14, 0, 2, 1))
    ring, source, dest = moves[12_000]
    moves[12_000:12_001] = (ring, source, 3 - source - dest), (ring, 3 - source - dest, dest)
    result = judged(written("Move ring {r} from {a} to {b}", moves=moves))
    assert (result.verdict, result.slip.line, result.slip.number) == ("solved", 12_001, 12_001)


def test_memory_does_not_grow_with_the_list():
    def peak(rings):
        data = "".join(f"Move ring {r} from peg {a} to peg {b}.\n" for r, a, b in hanoi(rings, *"ACB")).encode()
        tracemalloc.start()
        assert_optimal(data, rings)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(17) < 1.5 * peak(13)
