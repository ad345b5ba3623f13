import random
from itertools import islice, product

import pytest

from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Rules, RuleSet
from hanoi.core.solve import frame_stewart, textbook
from hanoi.core.solve.tree import landmarks
from hanoi.core.spec import PuzzleSpec
from tests import oracle

CLASSIC = Rules()


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("rings", range(8), ids="{} rings".format)
def test_every_position_to_every_tower_is_shortest(name, rings):
    for peg in "ABC":
        truth = oracle.distances(peg * rings, name)
        puzzle = Puzzle(Rules(name), "A" * rings, peg * rings)
        for position, distance in truth.items():
            solution = puzzle.solution(position)
            assert solution.length == puzzle.distance(position) == distance
            if distance:
                assert truth[oracle.legal(position, name)[solution.move(0)]] == distance - 1


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_pair_of_positions_of_four_rings(name):
    for goal in map("".join, product("ABC", repeat=4)):
        for start, distance in oracle.distances(goal, name).items():
            assert Puzzle(Rules(name), start, goal).best == distance


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize(("pegs", "rings"), [(3, 6), (4, 1), (4, 6), (5, 5)])
def test_solutions_replay_and_seek_under_all_rules(name, pegs, rings):
    rng, rules = random.Random(pegs), Rules(name, pegs)
    for turn in range(6):
        start, goal = ("".join(rng.choices(rules.letters, k=rings)) for _ in range(2))
        if turn < 2:
            start, goal = start[0] * rings, goal[0] * rings
        puzzle, truth = Puzzle(rules, start, goal), oracle.distances(goal, name, pegs)
        assert {position: puzzle.distance(position) for position in truth} == truth
        solution, position = puzzle.solution(), start
        moves = list(solution.moves())
        assert len(moves) == solution.length == truth[start]
        for index, move in enumerate(moves):
            assert solution.position_after(index) == position
            assert solution.move(index) == next(solution.moves(index)) == move
            position = oracle.legal(position, name, pegs)[move]
        assert position == goal == solution.position_after(len(moves))
        assert landmarks(solution, len(moves)) == list(enumerate(moves))


@pytest.mark.parametrize(
    ("spec", "counts"),
    [
        (PuzzleSpec(pegs=4), [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]),  # OEIS A007664
        (PuzzleSpec(pegs=5), [1, 3, 5, 7, 11, 15, 19, 23, 27, 31]),  # A007665
        (PuzzleSpec(rules="cyclic", goal="B"), [1, 5, 15, 43, 119, 327, 895, 2447]),  # A005665
        (PuzzleSpec(rules="cyclic"), [2, 7, 21, 59, 163, 447, 1223, 3343]),  # A005666
        (PuzzleSpec(rules="adjacent"), [2, 8, 26, 80, 242, 728, 2186, 6560]),  # A024023
        (PuzzleSpec(rules="adjacent", pegs=4), [3, 10, 19, 34, 57, 88, 123, 176]),  # A160002
    ],
)
def test_published_counts(spec, counts):
    puzzles = [spec.puzzle(rings) for rings in range(1, len(counts) + 1)]
    assert [puzzle.best for puzzle in puzzles] == counts
    assert [puzzle.distance(puzzle.start) for puzzle in puzzles] == counts


def test_the_largest_ring_sometimes_moves_twice():
    solution = PuzzleSpec(start="3/2,1/", goal="2,1/3/").puzzle().solution()
    assert [move.ring for move in solution.moves()] == [3, 1, 2, 1, 3]


def test_frame_stewart_beyond_the_tables_is_legal_and_says_what_is_proven():
    for pegs, proven in ((4, True), (5, False)):
        solution = PuzzleSpec(20, pegs=pegs).puzzle().solution()
        assert oracle.replay("A" * 20, solution.moves(), pegs=pegs) == "ABCDE"[pegs - 1] * 20
        assert solution.proven == proven
    assert frame_stewart.call_for(Rules(pegs=4), 30, "A", "D").size == 1025
    with pytest.raises(HanoiError, match="limit is 12 rings"):
        PuzzleSpec(13, pegs=4, rules="cyclic").puzzle()


def test_huge_puzzles_answer_without_walking():
    solution = PuzzleSpec(256).puzzle().solution()
    assert solution.length == 2**256 - 1
    assert solution.move(2**255 - 1) == (256, "A", "C")
    assert solution.position_after(2**255) == "B" * 255 + "C"
    assert PuzzleSpec(256, rules="adjacent").puzzle().best == 3**256 - 1
    assert [move.ring for _, move in landmarks(solution, 10)] == [254, 255, 254, 256, 254, 255, 254]
    rng = random.Random(1)
    for name in RULE_SETS:
        start, goal = ("".join(rng.choices("ABC", k=256)) for _ in range(2))
        solution = Puzzle(Rules(name), start, goal).solution()
        assert solution.position_after(solution.length) == goal
        assert oracle.replay(start, islice(solution.moves(), 20), name) == solution.position_after(20)


@pytest.mark.parametrize("rings", range(8), ids="{} rings".format)
def test_the_textbook_methods_make_the_solvers_moves(rings):
    moves = list(Puzzle(CLASSIC, "B" * rings, "A" * rings).solution().moves())
    for method in (textbook.hanoi, textbook.iterative, textbook.halving, textbook.scanning):
        assert list(method(rings, "B", "A", "C")) == moves


@pytest.mark.parametrize("pairs", ["01 10 02 20", "01 12 20 10", "01 10 12 21 02"])
def test_a_new_rule_set_is_one_line(monkeypatch, pairs):
    def allows(source, dest, pegs):
        return f"{source}{dest}" in pairs.split()

    monkeypatch.setitem(RULE_SETS, pairs, RuleSet("", "", allows))
    monkeypatch.setitem(oracle.ALLOWED, pairs, allows)
    for goal in map("".join, product("ABC", repeat=4)):
        for start, distance in oracle.distances(goal, pairs).items():
            assert Puzzle(Rules(pairs), start, goal).best == distance
