import random
from itertools import product

import pytest

from hanoi.core.errors import IllegalMove
from hanoi.core.rules import RULE_SETS, Rules
from tests import oracle


@pytest.mark.parametrize(("name", "pegs"), list(product(RULE_SETS, (3, 4, 5))))
def test_the_engine_allows_exactly_the_legal_moves(name, pegs):
    rng, rules = random.Random(pegs), Rules(name, pegs)
    for _ in range(40):
        position = "".join(rng.choices(rules.letters, k=rng.randint(0, 6)))
        legal = oracle.legal(position, name, pegs)
        assert dict(rules.options(position)) == legal
        for move in product(range(-1, 8), "ABCDE", "ABCDE"):
            if move in legal:
                assert rules.after(position, *move) == legal[move]
            else:
                with pytest.raises(IllegalMove):
                    rules.after(position, *move)


@pytest.mark.parametrize(
    ("name", "move", "why"),
    [
        ("classic", (2, "A", "C"), "Ring 2 can't go on ring 1: it is larger."),
        ("classic", (3, "A", "B"), "Ring 3 is under ring 2: only a top ring can move."),
        ("classic", (1, "A", "B"), "Ring 1 is on C, not on A."),
        ("classic", (None, "B", "A"), "Peg B is empty: there is no ring to move."),
        ("classic", (4, "A", "B"), "There is no ring 4: the largest is ring 3."),
        ("classic", (1, "C", "D"), "There is no peg D: the pegs are A to C."),
        ("classic", (1, "C", "C"), "A ring must move to another peg, not from C to C."),
        ("cyclic", (1, "C", "B"), "No ring can go from C to B. Rings move only to the next peg round."),
        ("adjacent", (1, "C", "A"), "No ring can go from C to A. Rings move only to a neighbouring peg."),
    ],
)
def test_a_refusal_says_why(name, move, why):
    with pytest.raises(IllegalMove) as refusal:
        Rules(name).after("CAA", *move)
    assert str(refusal.value) == why
