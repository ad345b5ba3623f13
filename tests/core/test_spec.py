import random

import pytest

from hanoi.core.errors import HanoiError
from hanoi.core.notation import read_position, write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Rules
from hanoi.core.scramble import scramble
from hanoi.core.spec import PuzzleSpec, read_puzzle_line, write_puzzle_line
from hanoi.language import short
from hanoi.text.numbers import clock, duration
from tests import oracle


@pytest.mark.parametrize("text", ["5,4,1/3,2/", "[[5,4,1],[3,2],[]]", " [[5, 4, 1], [3, 2], []]\n", "5 4 1 / 3 2 /"])
def test_a_position_reads_in_each_form(text):
    assert read_position(text) == ("ABBAA", 3)


@pytest.mark.parametrize(
    ("naming", "cause"),
    [
        (PuzzleSpec(start="1,2//"), "ring 2 on the smaller ring 1"),
        (PuzzleSpec(start="2,1/1/"), "ring 1 twice"),
        (PuzzleSpec(start="3,1//"), "no ring 2"),
        (PuzzleSpec(start="2/1"), "3, 4 or 5 pegs"),
        (PuzzleSpec(start="x/1/"), "Cannot read"),
        (PuzzleSpec(3, start="2/1/"), "2 rings, not 3"),
        (PuzzleSpec(start="2/1/", goal="2/1//"), "4 pegs, not 3"),
        (PuzzleSpec(3, goal="D"), "no peg"),
        (PuzzleSpec(257), "0 to 256"),
        (PuzzleSpec(), "How many rings"),
        (PuzzleSpec(3, start="A", scramble="x"), "leave out"),
        (PuzzleSpec(3, distance=2), "add --scramble"),
        (PuzzleSpec(3, scramble="x", distance=8), "choose 1 to 7"),
        (PuzzleSpec(3, scramble="x", distance=0), "choose 1 to 7"),
        (PuzzleSpec(11, pegs=5, scramble="x"), "limit is 10 rings"),
    ],
)
def test_a_bad_puzzle_names_its_cause(naming, cause):
    with pytest.raises(HanoiError, match=cause):
        naming.puzzle()


def test_the_goal_is_the_last_peg_or_a_for_a_tower_that_starts_there():
    assert [PuzzleSpec(2, start=start).puzzle().goal for start in ("a", "2", "C")] == ["CC", "CC", "AA"]
    assert PuzzleSpec(start="2/1//").puzzle().goal == "DD"


def test_positions_and_puzzle_lines_round_trip():
    rng = random.Random(1)
    for _ in range(200):
        rules, rings = Rules(rng.choice(list(RULE_SETS)), rng.randint(3, 5)), rng.randint(1, 10)
        puzzle = Puzzle(rules, *("".join(rng.choices(rules.letters, k=rings)) for _ in range(2)))
        assert read_position(write_position(puzzle.start, rules.pegs)) == (puzzle.start, rules.pegs)
        line = write_puzzle_line(puzzle)
        for pasted in (line, f" `{line}`\r\n", line.replace("--", "–"), line.replace("hanoi", "python main.py")):
            assert read_puzzle_line(pasted).puzzle() == puzzle


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize(("pegs", "goal"), [(3, "CCCC"), (3, "BBBB"), (3, "BACA"), (4, "DDD"), (4, "BDA"), (5, "AEC")])
def test_a_scramble_reaches_every_distance_there_is_and_no_other(name, pegs, goal):
    truth, rules = oracle.distances(goal, name, pegs), Rules(name, pegs)
    most = max(truth.values())
    assert [truth[scramble(rules, goal, "seed", k)] for k in range(1, most + 1)] == list(range(1, most + 1))
    with pytest.raises(HanoiError, match=f"1 to {most}"):
        scramble(rules, goal, "seed", most + 1)


def test_a_scramble_is_never_the_goal():
    assert {scramble(Rules(), "C", str(seed), None) for seed in range(40)} == {"A", "B"}


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("10 --scramble 7", "AACBBBACBA"),
        ("5 --scramble класс --pegs 5", "AEADB"),
        ("8 --scramble x --distance 100", "AABCCAAC"),
        ("6 --scramble x --distance 50 --rules cyclic --goal 6,1/5,2/4,3", "CACAAA"),
        ("6 --scramble x --distance 9 --pegs 4 --goal B", "BBBCBB"),
    ],
)
def test_a_seed_names_the_same_puzzle_in_every_release(line, start):
    """These are promises: a change that breaks one is wrong, and the expected value stays."""
    assert read_puzzle_line(line).puzzle().start == start


def test_numbers_in_words():
    assert [short(n) for n in (7, 9_999_999, 2**64 - 1, 99_999_999)] == ["7", "9,999,999", "1.8×10¹⁹", "1.0×10⁸"]
    assert [clock(s) for s in (0, 59.9, 3601)] == ["0:00", "0:59", "1:00:01"]
    assert [duration(s) for s in (0.2, 7200, 2**64 - 1)] == ["1 second", "2 hours", "585 billion years"]
