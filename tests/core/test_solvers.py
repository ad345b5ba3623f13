import random
import re
from itertools import islice, product

import pytest

from hanoi.core import frame_stewart, textbook
from hanoi.core.errors import HanoiError
from hanoi.core.hints import hint, reason
from hanoi.core.naming import Naming
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Rules, RuleSet
from hanoi.core.solution import landmarks
from tests import oracle

CLASSIC = Rules()


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("rings", range(8))
def test_every_position_to_every_tower_is_shortest(name, rings):
    for peg in "ABC":
        truth = oracle.distances(peg * rings, name)
        puzzle = Puzzle(Rules(name), "A" * rings, peg * rings)
        for position, distance in truth.items():
            solution = puzzle.solution(position)
            assert solution.length == puzzle.distance(position) == distance
            if distance:
                assert truth[oracle.legal(position, name)[hint(solution).move]] == distance - 1


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_pair_of_positions_of_four_rings(name):
    for goal in map("".join, product("ABC", repeat=4)):
        for start, distance in oracle.distances(goal, name).items():
            assert Puzzle(Rules(name), start, goal).best == distance


def assert_true(why, move, position, goal):
    misplaced = [ring for ring in range(1, len(goal) + 1) if position[ring - 1] != goal[ring - 1]]
    if waiting := re.match(r"Rings? (\d+)\S* must \D*?([A-E]).*, so rings? (?:\d+–)?(\d+) first \D*?([A-E])", why):
        assert move.ring <= int(waiting[3]) < int(waiting[1]) and waiting[4] != waiting[2]
    elif "out of place" in why:
        assert move.ring == misplaced[-1] and move.dest == goal[move.ring - 1]
        assert misplaced == [move.ring] or "Only" not in why
    else:
        assert "search" in why or f"must reach {goal[move.ring - 1]}, and goes by way of {move.dest}" in why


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
            assert_true(reason(solution, index), move, position, goal)
            position = oracle.legal(position, name, pegs)[move]
        assert position == goal == solution.position_after(len(moves))
        assert landmarks(solution, len(moves)) == list(enumerate(moves))


@pytest.mark.parametrize(
    ("naming", "counts"),
    [
        (Naming(pegs=4), [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]),  # OEIS A007664
        (Naming(pegs=5), [1, 3, 5, 7, 11, 15, 19, 23, 27, 31]),  # A007665
        (Naming(rules="cyclic", goal="B"), [1, 5, 15, 43, 119, 327, 895, 2447]),  # A005665
        (Naming(rules="cyclic"), [2, 7, 21, 59, 163, 447, 1223, 3343]),  # A005666
        (Naming(rules="adjacent"), [2, 8, 26, 80, 242, 728, 2186, 6560]),  # A024023
        (Naming(rules="adjacent", pegs=4), [3, 10, 19, 34, 57, 88, 123, 176]),  # A160002
    ],
)
def test_published_counts(naming, counts):
    puzzles = [naming.puzzle(rings) for rings in range(1, len(counts) + 1)]
    assert [puzzle.best for puzzle in puzzles] == counts
    assert [puzzle.distance(puzzle.start) for puzzle in puzzles] == counts


def test_the_largest_ring_sometimes_moves_twice():
    solution = Naming(start="3/2,1/", goal="2,1/3/").puzzle().solution()
    assert [move.ring for move in solution.moves()] == [3, 1, 2, 1, 3]
    assert hint(solution).reason == "Ring 3 must reach B, and goes by way of C."


def test_frame_stewart_beyond_the_tables_is_legal_and_says_what_is_proven():
    for pegs, proven in ((4, True), (5, False)):
        solution = Naming(20, pegs=pegs).puzzle().solution()
        assert oracle.replay("A" * 20, solution.moves(), pegs=pegs) == "ABCDE"[pegs - 1] * 20
        assert solution.proven == proven
    assert frame_stewart.plan(Rules(pegs=4), 30, "A", "D").size == 1025
    with pytest.raises(HanoiError, match="limit is 12 rings"):
        Naming(13, pegs=4, rules="cyclic").puzzle()


def test_huge_puzzles_answer_without_walking():
    solution = Naming(256).puzzle().solution()
    assert solution.length == 2**256 - 1
    assert solution.move(2**255 - 1) == (256, "A", "C")
    assert solution.position_after(2**255) == "B" * 255 + "C"
    assert Naming(256, rules="adjacent").puzzle().best == 3**256 - 1
    assert [move.ring for _, move in landmarks(solution, 10)] == [254, 255, 254, 256, 254, 255, 254]
    rng = random.Random(1)
    for name in RULE_SETS:
        start, goal = ("".join(rng.choices("ABC", k=256)) for _ in range(2))
        solution = Puzzle(Rules(name), start, goal).solution()
        assert solution.position_after(solution.length) == goal
        assert oracle.replay(start, islice(solution.moves(), 20), name) == solution.position_after(20)


@pytest.mark.parametrize("rings", range(8))
def test_the_textbook_methods_make_the_solvers_moves(rings):
    moves = list(Puzzle(CLASSIC, "B" * rings, "A" * rings).solution().moves())
    for method in (textbook.hanoi, textbook.iterative, textbook.scanning):
        assert list(method(rings, "B", "A", "C")) == moves


def test_gather_makes_the_solvers_moves():
    for start in map("".join, product("ABC", repeat=5)):
        moves = list(Puzzle(CLASSIC, start, "CCCCC").solution().moves())
        assert list(textbook.gather(5, "C", dict(enumerate(start, 1)))) == moves


def test_a_hint_gives_the_nearest_waiting_ring():
    given = hint(Naming(start="6,5,2,1/3/4").puzzle().solution())
    assert given == ((3, "B", "C"), "Ring 5 must reach B, so rings 1–4 first gather on C.")


@pytest.mark.parametrize("pairs", ["01 10 02 20", "01 12 20 10", "01 10 12 21 02"])
def test_a_new_rule_set_is_one_line(monkeypatch, pairs):
    def allows(source, dest, pegs):
        return f"{source}{dest}" in pairs.split()

    monkeypatch.setitem(RULE_SETS, pairs, RuleSet(allows, "", ""))
    monkeypatch.setitem(oracle.ALLOWED, pairs, allows)
    for goal in map("".join, product("ABC", repeat=4)):
        for start, distance in oracle.distances(goal, pairs).items():
            assert Puzzle(Rules(pairs), start, goal).best == distance
