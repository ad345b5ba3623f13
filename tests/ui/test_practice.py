"""What the practice steps of the first chapter show and offer."""

import pytest

from tests import oracle
from tests.driver import moves


def at_step(start, step):
    player = start("3", size=(640, 480))
    player.open_step(step)
    player.settle()
    return player


def test_the_first_step_states_the_goal_and_both_rules_and_is_played_at_once(start):
    player = at_step(start, "trick/led")
    for sentence in ("Move the whole tower to C.", "only one ring at a time", "Never put a ring on a smaller one."):
        assert sentence in player.words
    player.drag("A", "B")
    assert player.position == "BA"


def test_dragging_a_ring_to_its_goal_names_that_ring(start):
    player = at_step(start, "trick/plan")
    x, y = player.middle_of(4)
    player.drag((x + 0.95 * player.toy.radius(4), y), "A")
    assert "Yes. Ring 4 must get to A." in player.words


def test_a_peg_is_labelled_keep_free_only_when_its_ring_is_the_next_to_land_there(start):
    player = at_step(start, "trick/plan")
    player.keys("4")
    assert "keep free" not in player.words
    player.keys("b")
    assert "keep free for ring 3" in player.words


def test_a_third_miss_offers_the_step_that_teaches_and_locks_nothing(start):
    player = at_step(start, "trick/plan")
    player.keys("1 4 a b")
    assert "taught in" not in player.controls
    player.keys("c b")
    assert [button.command.label for button in player.view.footer.middle if button.primary] == [
        "Back to: Carry three, then seven"
    ]
    player.keys("c a c b")
    assert player.position == "AABC"
    assert "taught in" not in player.controls
    player.keys("h")
    player.click("taught in")
    assert "Carry three, then seven" in player.title


def test_a_hint_before_the_first_move_of_five_rings_begins_at_the_largest(start):
    player = at_step(start, "trick/alone-5")
    player.keys("h")
    assert "Ring 5 needs C. Where must rings 1–4 wait? Then ask the same for ring 4" in player.words


def test_the_run_of_right_answers_is_shown_between_rounds(start):
    player = at_step(start, "trick/first-move")
    player.keys(moves("AB"))
    assert "of 6 right in a row 1" in player.words
    player.keys("enter " + moves("BA BC"))
    assert "of 6 right in a row 0" in player.words


@pytest.mark.parametrize(("prediction", "told"), [(31, "Just as you said."), (20, "You said 20.")])
def test_any_prediction_passes_and_is_then_counted_on_the_toy(start, prediction, told):
    player = at_step(start, "trick/predict")
    four, five = (oracle.distances("C" * rings)["A" * rings] for rings in (4, 5))
    assert f"Four rings took {four} moves. How many will five take?" in player.words
    assert "trick/predict" not in player.passed
    player.click(f"predict {prediction}")
    assert list(dict.fromkeys(player.film(8.5, lambda: player.position))) == ["AAAAA", "BBBBA", "BBBBC", "CCCCC"]
    assert f"{four} + 1 + {four} = {five}" in player.words
    assert told in player.words
    assert "trick/predict" in player.passed
    player.keys("enter")
    assert player.game.kind.id == "trick/alone-5"


def test_enter_goes_on_even_for_a_learner_who_is_offered_the_way_back(start):
    player = at_step(start, "trick/carry-7")
    player.keys("h b a h b c h a c")
    player.settle()
    assert [(button.command.id, button.primary) for button in player.view.footer.middle] == [
        ("taught in", False),
        ("next round", True),
    ]
    player.keys("enter")
    assert player.puzzle.rings == 8


def test_a_key_while_the_toy_plays_on_answers_no_question_that_is_yet_to_be_seen(start):
    player = at_step(start, "trick/plan")
    player.keys("4 b " + moves("CA CB AB CA") + " 3 " + moves("BC BA CA") + " enter c b c b")
    assert "The toy plays on" in player.words
    player.keys("c")
    assert "Yes. Ring 3 has to move." in player.words
