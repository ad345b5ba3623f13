"""Scripted learners. Each knows only what is on the screen, and the brute-force search checks what it is told."""

import random
import re

import pytest

from hanoi.game.lesson import Exercise, Kind, Page
from tests import oracle
from tests.driver import moves


def onward(player):
    return next((name for name in player.controls if name.startswith("onward")), None)


def finished_page(player):
    return "Skip" not in player.words


def true_wait(position, ring):
    """Where the ring is bound, and where the smaller ones are when it first moves, on the shortest way."""
    truth = oracle.distances("C" * len(position))
    while True:
        legal = oracle.legal(position)
        move = min(legal, key=lambda each: truth[legal[each]])
        if move[0] == ring:
            return move[2], position[0]
        position = legal[move]


def assert_all_true(player):
    words, position = player.words, player.position
    if "ring by ring" in words or "Python" in words:
        return
    for ring, peg in re.findall(r"Ring (\d) needs ([ABC])", words):
        assert true_wait(position, int(ring))[0] == peg, words
    for last, peg in re.findall(r"so (?:1–)?(\d) go(?:es)? to ([ABC])", words):
        assert true_wait(position, int(last) + 1)[1] == peg, words
    for ring in re.findall(r"Ring (\d) is free", words):
        assert int(ring) in [move[0] for move in oracle.legal(position)], words
    for ring in re.findall(r"Ring (\d) is home", words):
        assert position[int(ring) - 1] == "C", words
    for ring, peg in re.findall(r"blocks ring (\d)\. It belongs on ([ABC])", words):
        assert true_wait(position, int(ring)) == (position[0], peg), words
    for terms, total in re.findall(r"([\d +]+) = (\d+) moves", words):
        assert sum(map(int, terms.split()[-5:][::2])) <= int(total), words


def right_answer(player):
    asked = re.search(r"Where must (?:the tower of |ring |rings 1–)(\d) wait", player.words)
    return asked and true_wait(player.position, int(asked[1]) + 1)[1]


def right_gesture(player):
    """Carrying or not, the next piece of the shortest way."""
    position = player.position
    if "aside" in player.words and " on top" in player.words:
        ring = len(position)
        if position[-1] == "C":
            return position[0], "C"
        wait = true_wait(position, ring)[1]
        return (position[-1], "C") if position[0] == wait else (position[0], wait)
    legal, truth = oracle.legal(position), oracle.distances("C" * len(position))
    return min(legal, key=lambda move: truth[legal[move]])[1:]


def go_through(player, act, most=900):
    """Returns all that was said."""
    said = []
    for _ in range(most):
        player.wait(0.2 if "ring by ring" not in player.words else 5, step=0.1)
        if player.screen != "Learn":
            return said
        if "ring by ring" in player.words:
            continue
        assert_all_true(player)
        said.append(player.words)
        if finished_page(player):
            player.wait(2)
            player.keys("enter") if act.by_keys else player.click(onward(player))
        else:
            act(player)
    raise AssertionError(f"stuck at: {player.words}")


def learner(by_keys, wrongness=0.0, seed=0, always_wrong_first=False):
    rng, last_wrong = random.Random(seed), [False]

    def act(player):
        wrong = not last_wrong[0] if always_wrong_first else rng.random() < wrongness
        last_wrong[0] = wrong
        if answer := right_answer(player):
            peg = rng.choice([each for each in "ABC" if each != answer]) if wrong else answer
            player.keys(peg.lower()) if by_keys else player.click(peg, pause=0)
            return
        source, dest = right_gesture(player)
        if wrong and always_wrong_first:
            dest = next(peg for peg in "ABC" if peg not in (source, dest))
        elif wrong:
            source, dest = rng.sample("ABC", 2)
        player.keys(moves(source + dest)) if by_keys else player.drag(source, dest)
        if player.held:
            player.keys("esc")

    act.by_keys = by_keys
    return act


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_learner_who_is_always_right(start, by_keys):
    player = start(then="learn")
    assert "Learn" in player.title
    said = " ".join(go_through(player, learner(by_keys)))
    assert "127 + 1 + 127 = 255 moves" in said and "always round A → C → B → A" in said and "def hanoi" in said
    assert 5 <= said.count("Where must") < 15  # Fifteen errands, and the questions thin out.
    assert "block" not in said
    assert player.screen == "Demo" and "def hanoi" in player.words
    assert player.wins == [] and player.own_game.moves == 0


def test_a_learner_who_is_always_wrong_at_first(start):
    player = start(then="learn")
    said = " ".join(go_through(player, learner(by_keys=False, always_wrong_first=True)))
    assert "would block ring" in said and "blocks it" in said and player.screen == "Demo"


@pytest.mark.parametrize("seed", range(3))
def test_a_learner_who_often_plays_at_random(start, seed):
    player = start(then="learn")
    go_through(player, learner(by_keys=seed == 1, wrongness=0.3, seed=seed), most=1500)
    assert player.screen == "Demo"


def test_a_learner_who_only_plays_at_random_is_told_nothing_false_and_can_always_go_on(start):
    player, act = start(then="learn"), learner(by_keys=False, wrongness=1)
    while player.screen == "Learn":
        for _ in range(25):
            if not finished_page(player):
                act(player)
                player.wait(5 if "ring by ring" in player.words else 0, step=0.1)
                assert_all_true(player)
        player.click(onward(player))
    assert player.screen == "Demo"


def test_a_learner_who_leaves_half_way_comes_back_to_that_page(start):
    player = start("4")
    player.keys("a b p")
    player.click("learn")
    player.keys("a b a c b c enter end end a b esc")
    assert (player.screen, player.position) == ("Play", "BAAA")
    player.close()
    player = start()
    player.keys("p")
    assert "Carry on from step 3 of 6" in player.words
    player.click("learn")
    assert player.position == "A" * 8


def test_any_grab_of_its_peg_lifts_the_tower_and_its_single_moves_play_out(start):
    player = start(then="learn", lesson_page=2)
    player.keys("esc p")
    player.click("learn")
    x, y = player.middle_of(4)
    player.press((x, y + 30))
    assert player.held == [1, 2, 3]
    player.release("B")
    seen = ["AAAA"]
    for _ in range(200):
        if player.position != seen[-1]:
            assert player.position in oracle.legal(seen[-1]).values()
            seen.append(player.position)
        player.tick(0.02)
    assert len(seen) == 8 and seen[-1] == "BBBA"


def test_alone_the_coach_speaks_only_at_a_wrong_plan(start):
    player = start(then="learn", lesson_page=5)
    player.keys("esc p")
    player.click("learn")
    player.keys(moves("AB AC"))
    assert "block" not in player.words and "needs" not in player.words
    player.keys(moves("BC"))
    assert "That tower blocks ring 3. It belongs on B." in player.words
    player.click("go back")
    assert player.position == "AAAAA"


def test_alone_a_hint_lasts_for_one_move(start):
    player = start(then="learn", lesson_page=5)
    player.keys("esc p")
    player.click("learn")
    player.keys("h")
    assert "Move ring 1 to C" in player.words
    player.keys("a c")
    assert "Move ring" not in player.words


def test_the_questions_thin_out_and_come_back_after_a_slip():
    exercise = Exercise(Page(4, Kind.ASK, 5))

    def best_move():
        truth, legal = oracle.distances("CCCCC"), oracle.legal(exercise.game.position)
        return min(legal, key=lambda move: truth[legal[move]])[1:]

    asked = []
    for _ in range(16):  # to the largest ring's move
        asked.append([])
        while question := exercise.question:
            asked[-1].append(len(question.rings))
            assert exercise.answer(true_wait(exercise.game.position, len(question.rings) + 1)[1])
        exercise.move(*best_move())
    assert asked[0] == [4, 3, 2, 1] and not any(1 in sizes for sizes in asked[8:])
    exercise.move("B", "C")  # It belongs on A.
    exercise.move("C", "B")
    sizes = []
    while question := exercise.question:
        sizes.append(len(question.rings))
        exercise.answer(question.peg)
    assert sizes == [3, 2, 1]


def test_the_lesson_is_offered_after_a_first_win_and_to_one_going_in_circles(start):
    player = start("3")
    player.keys("a b b a " * 2)
    assert "learn" not in player.controls
    player.keys("a b b a")
    assert "circles" in player.words and "learn" in player.controls and not player.game.attempt.helped
    player.keys("n " + moves("AC AB CB AC BA BC AC"))
    assert "learn" in player.controls and player.screen == "Play"
    player.keys("n " + moves("AC AB CB AC BA BC AC"))
    assert "learn" not in player.controls
