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
        (moves(THREE), "Step passed 7 moves, the fewest possible"),
        ("h esc " + moves(THREE), "Not passed yet You had help."),
        (moves("AB BC " + THREE[3:]), "Not passed yet 8 moves, 1 more than the fewest"),
        (moves(THREE) + " n h esc " + moves(THREE), "Solved You had passed this already."),
    ],
    ids=["perfect", "helped", "long", "passed before"],
)
def test_its_ending_is_one_verdict_and_it_says_beforehand_what_it_takes(start, keys, said):
    player, to_pass = start("4"), "To pass, win within 7 moves, with no hint."
    player.open_step("trick/by-hand")
    assert to_pass in player.words
    player.keys(keys)
    player.settle()
    assert (said in player.words, player.view.body.outcome.stars) == (True, ())
    assert ("trick/by-hand" in player.passed) == ("Not" not in said) == (to_pass not in player.words)


@pytest.mark.parametrize(("wasted", "passes"), [("AB BA " * 7, True), ("AB BC CA " + "AB BA " * 6, False)])
def test_five_rings_is_passed_within_45_moves(start, wasted, passes):
    player = start("4")
    player.open_step("trick/alone-5")
    player.keys(f"{moves(wasted)} {tower_keys(5)}")
    player.settle()
    told = "a tower of any size" in player.words, "the plan is not yet yours" in player.words
    assert (player.game.moves, told) == (45 if passes else 46, (passes, not passes))
    player.close()
    assert ("trick/alone-5" in start().passed) == passes


def test_a_step_has_no_solver_or_demo_and_does_not_press_its_hint(start):
    player = start("4")
    player.open_step("trick/by-hand")
    player.keys("s w x h down o")
    assert (player.screen, player.game.moves) == ("Play", 0)
    assert [(each.command.id, each.primary) for each in player.view.footer.middle] == [("hint", False)]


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
    assert "You took the dare, and won" in player.words


def test_a_try_that_has_used_up_its_moves_says_so_and_not_before(start):
    player = start("3")
    player.open_step("trick/spare")
    player.keys("a b b c")
    assert "too long to pass" not in player.words
    player.keys("a b")
    assert "This try is too long to pass. Undo, or restart. To pass, win within 3 moves" in player.words
