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
    for link in plans.links(plan, puzzle.rules.pegs)[1:-1]:
        first, last, peg = re.search(r"(\d+)(?:–(\d+))? [a-z ]*on ([A-E])", link.words).groups()
        assert (range(int(first), int(last or first) + 1), peg) == link.errand[:2]


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize(("pegs", "rings"), [(3, 4), (4, 1), (4, 5), (5, 4)])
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
        (
            PuzzleSpec(start="6,5,4,3,2/1//"),
            "Ring 6 needs D. To make way for ring 6, park rings 4–5 on B. To make way for ring 5, park ring 4 on D. "
            "To make way for ring 4, park rings 2–3 on C. Move ring 2 to D, to make way for ring 3.",
        ),
    ],
)
def test_a_plan_in_words(spec, words):
    puzzle = spec.puzzle()
    assert plans.sentence(plan_of(puzzle.solution()), puzzle.rules.pegs) == words
