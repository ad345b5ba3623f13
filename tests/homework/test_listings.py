"""Whatever `solve` prints, `check` reads back with the same options, and is sure of."""

import json
import random
from datetime import date, timedelta

import pytest

from hanoi.core.notation import write_position
from hanoi.core.rules import RULE_SETS
from hanoi.core.spec import PuzzleSpec, spec_for
from hanoi.storage.puzzles import book, daily_puzzle
from hanoi.text.listing import FORMATS, list_solution
from tests.homework.lists import THREE, doubts_of, judged, marking, written
from tests.homework.test_templates import tower


def short_puzzles():
    rng = random.Random(1)
    for rules in RULE_SETS:
        for pegs in (3, 4, 5):
            for rings in range(5):
                yield PuzzleSpec(rings, pegs=pegs, rules=rules)
            for rings in (1, 2, 3):
                yield PuzzleSpec(rings, start="C", goal="B", pegs=pegs, rules=rules)
                yield PuzzleSpec(rings + 1, pegs=pegs, rules=rules, scramble="seed", distance=rings)
            for rings in (1, 2, 3, 4) * 3:
                ends = ("".join(rng.choices("ABCDE"[:pegs], k=rings)) for _ in range(2))
                yield PuzzleSpec(None, *(write_position(end, pegs) for end in ends), rules=rules)
    yield PuzzleSpec(start="/2/3/1", goal="/1//3,2")


def misread(specs, form):
    """Return the puzzles whose listing is not judged optimal, move for move, and with no doubt."""
    failures = []
    for spec in specs:
        solution = spec.puzzle().solution()
        text = b"".join(block for _, block in list_solution(solution, FORMATS[form], 0, solution.length))
        result = marking(text, **spec._asdict())
        if (result.worst.verdict, result.worst.moves, doubts_of(text, **spec._asdict())) != (
            "optimal",
            solution.length,
            [],
        ):
            failures.append(spec)
    return failures


@pytest.mark.parametrize("form", FORMATS)
def test_short_puzzles_of_every_kind_read_back(form):
    assert misread(short_puzzles(), form) == []


@pytest.mark.parametrize("form", FORMATS)
def test_the_whole_book_and_some_dailies_read_back(form):
    dailies = [daily_puzzle(date(2026, 12, 1) + timedelta(days)) for days in range(0, 700, 25)]
    assert misread(map(spec_for, [*(each.puzzle for each in book()), *dailies]), form) == []


@pytest.mark.parametrize(
    "moves",
    [
        [[step, a, b] for step, (_, a, b) in enumerate(THREE, 1)],
        [[ring, a + 1, b + 1] for ring, a, b in THREE],
        [[ring - 1, a, b] for ring, a, b in THREE],
        [[a, b, ring] for ring, a, b in THREE],
    ],
    ids=["move numbers", "pegs from 1", "rings from 0", "the ring last"],
)
def test_the_same_shape_may_have_another_meaning(moves):
    assert judged(json.dumps(moves), rings=3, start="A", goal="C").verdict == "optimal"


def test_a_fault_far_down_a_listing_is_found():
    lines = written("Move ring {r} from peg {a} to peg {b}.", moves=tower(8)).split("\n")
    del lines[200]
    assert judged("\n".join(lines)).verdict == "illegal"


def test_one_move_beside_other_text_is_still_doubted():
    assert doubts_of("Hello\n" + written("{a1}--->{b1}", moves=THREE[:1]), rings=1) != []


def test_a_wrong_ring_in_a_short_listing_is_not_surely_a_move_number():
    assert doubts_of("[[1, 1, 2], [2, 0, 1], [1, 2, 1], [2, 1, 0]]", start="2/1/", goal="1/2/") != []
