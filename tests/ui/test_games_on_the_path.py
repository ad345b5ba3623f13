"""The steps of the path that are real games, and the end of its first chapter."""

import pytest

from hanoi.core.solve.textbook import hanoi
from hanoi.game.path import steps_of
from tests.driver import moves

THREE = "AC AB CB AC BA BC AC"


def tower_keys(rings):
    return moves(" ".join(source + dest for _, source, dest in hanoi(rings, *"ACB")))


def test_a_real_game_keeps_its_step_number_and_skip(start):
    player = start("4")
    player.open_step("trick/by-hand")
    player.keys("a c")
    assert "The trick · step 4 of" in player.words
    player.click("skip")
    assert "The trick · step 5 of" in player.words


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (moves(THREE), "Step passed."),
        ("h esc " + moves(THREE), "Not passed yet. It needs a win without help."),
        (moves("AB BA " + THREE), "Not passed yet. It needs a win in 7 moves."),
        ("h esc " + moves("AB BA " + THREE), "Not passed yet. It needs a win in 7 moves, without help."),
        ("s end s", "Not passed yet. It needs a win in 7 moves, without help."),
        (moves(THREE) + " n s end s", "You had passed this already."),
    ],
    ids=["perfect", "helped", "long", "helped and long", "by the solver", "passed before"],
)
def test_its_ending_says_whether_it_was_passed_and_why_not(start, keys, said):
    player = start("4")
    player.open_step("trick/by-hand")
    player.keys(keys)
    player.settle()
    assert said in player.words
    assert ("trick/by-hand" in player.passed) == ("Not" not in said)


def test_the_chapter_ends_after_five_rings_and_opens_the_book(start):
    player = start("4")
    player.open_step("trick/alone-5")
    steps = steps_of(player.path, player.path[0].chapter)
    assert f"step {len(steps)} of {len(steps)}" in player.words
    player.keys(tower_keys(5))
    player.settle()
    assert "You can now move a tower of any size" in player.words
    player.keys("enter")
    assert player.screen == "Book"


def test_seven_rings_is_a_dare_that_is_never_the_next_step(start):
    player = start("4")
    player.open_step("trick/alone-5")
    player.keys(tower_keys(5))
    player.settle()
    assert player.context.next_step.id == "write/lines"
    player.click("dare")
    assert (player.puzzle.rings, "a dare" in player.words, "step " in player.words) == (7, True, False)
    player.keys(tower_keys(7))
    player.settle()
    assert "You took the dare, and won." in player.words
