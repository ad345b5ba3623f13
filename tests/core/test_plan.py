"""What each link of a plan claims does happen on a shortest way, by the brute-force search."""

import random
import re

import pytest

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Rules
from hanoi.core.solve.plan import plan_of
from hanoi.core.spec import PuzzleSpec
from hanoi.text import plans
from tests import oracle

COUNTS = {"two": 2, "three": 3, "four": 4}


def shortest_ways(position, puzzle):
    """The positions that shortest ways pass through, after 0 moves, 1 move and so on."""
    truth, layers = oracle.distances(puzzle.goal, *puzzle.rules), [{position}]
    for left in reversed(range(truth[position])):
        layers.append(
            {
                after
                for each in layers[-1]
                for after in oracle.legal(each, *puzzle.rules).values()
                if truth[after] == left
            }
        )
    return layers


def assert_true(plan, position, puzzle):
    ways, goal = shortest_ways(position, puzzle), puzzle.goal
    misplaced = [ring for ring in range(1, len(goal) + 1) if position[ring - 1] != goal[ring - 1]]
    assert (plan.ring, plan.home) == (misplaced[-1], goal[misplaced[-1] - 1])
    assert any(each[plan.ring - 1] == plan.home for each in ways[plan.moves])
    assert oracle.legal(position, *puzzle.rules)[plan.move] in ways[1]
    bound, largest = plan.moves, plan.ring
    for errand in plan.errands:
        assert plan.move.ring <= errand.rings[-1] < errand.waiting.ring <= largest
        assert any(all(each[ring - 1] == errand.peg for ring in errand.rings) for each in ways[errand.moves])
        assert errand.peg not in errand.waiting[1:] or puzzle.rules.pegs > 3
        assert 0 < errand.moves < bound
        bound, largest = errand.moves, errand.rings[-1]
    if " must " in plans.sentence(plan, puzzle.rules.pegs):
        errand = plan.errands[0]
        assert all(each[ring - 1] == errand.peg for ring in errand.rings for each in ways[errand.moves])
    for errand in plan.errands:
        if errand.for_good:
            assert {goal[ring - 1] for ring in errand.rings} == {errand.peg}
    if plan.makes_way_for:
        blocked = plan.errands[-1].waiting
        assert blocked.ring == plan.makes_way_for
        assert position[plan.move.ring - 1] in blocked[1:]
    chain = plans.links(plan, puzzle.rules.pegs)
    assert chain[0].words.startswith(f"Ring {plan.ring} needs {plan.home}")
    assert len(chain) <= 4 or puzzle.rules.pegs == 3
    for link in chain[1:-1]:
        words = re.sub("(two|three|four) rings", lambda count: f"rings 1–{COUNTS[count[1]]}", link.words)
        first, last, peg = re.search(r"(\d+)(?:–(\d+))? [a-z ]*(?:on|goes to|go to) ([A-E])", words).groups()
        assert (range(int(first), int(last or first) + 1), peg) == link.errand[:2]


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize(("pegs", "rings"), [(3, 4), (4, 1), (4, 5), (4, 6), (5, 4)])
def test_every_link_happens_on_a_shortest_way(name, pegs, rings):
    rng, rules = random.Random(pegs), Rules(name, pegs)
    for turn in range(12):
        start, goal = ("".join(rng.choices(rules.letters, k=rings)) for _ in range(2))
        start, goal = start[0] * rings if turn < 3 else start, goal[0] * rings if turn < 7 else goal
        puzzle = Puzzle(rules, start, goal)
        solution = puzzle.solution()
        for done in range(solution.length):
            assert_true(plan_of(solution, done), solution.position_after(done), puzzle)


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        (
            PuzzleSpec(start="6,5,2,1/3/4"),
            "Ring 6 needs C. So rings 1–5 must wait on B. Ring 5 needs B, so rings 1–4 wait on C. Move ring 3 to C.",
        ),
        (PuzzleSpec(start="3/2,1/"), "Ring 3 needs C. Move ring 3 to C."),
        (PuzzleSpec(start="3//2,1", rules="cyclic"), "Ring 3 needs C, and stops at B first. Move ring 3 to B."),
        (PuzzleSpec(start="3,1//2", goal="2,1//3"), "Ring 3 needs C. So rings 1–2 can wait on B. Move ring 2 to B."),
        (
            PuzzleSpec(3, rules="adjacent"),
            "Ring 3 needs C, and stops at B first. So rings 1–2 must wait on C. "
            "Ring 2 stops at B first, so ring 1 waits on C. Move ring 1 to B, on its way to C.",
        ),
        (PuzzleSpec(6, pegs=4), "Ring 6 needs D. Park three rings on B. Move ring 1 to C."),
        (PuzzleSpec(start="6,5,4,3,2/1//"), "Ring 6 needs D. Park rings 1–3 on C. Move ring 2 to D."),
        (
            PuzzleSpec(start="2/4,3,1/6,5/", goal="5,3,2/6//4,1"),
            "Ring 6 needs B. Ring 5 goes to A first. Move ring 2 to D.",
        ),
        (PuzzleSpec(start="4,3,1/2//5", goal="5/4,3//2,1"), "Ring 5 needs A, via C. Move ring 5 to C."),
    ],
)
def test_a_plan_in_words(spec, words):
    puzzle = spec.puzzle()
    assert plans.sentence(plan_of(puzzle.solution()), puzzle.rules.pegs) == words
