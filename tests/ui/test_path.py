"""Scripted learners. Each knows only what is on the screen, and the brute-force search checks what it is told."""

import json
import random
import re
from itertools import permutations

import pytest

from hanoi.core.solve.textbook import hanoi
from tests import oracle
from tests.driver import moves

EXERCISES = ["trick/carry-7", "trick/plan", "trick/first-move"]
GAMES = ["trick/spare", "trick/by-hand", "trick/alone-5"]
PRAISE = ("Yes.", "That is the trick", "Perfect", "Every answer was right")


def shortest_way(player):
    position, goal = player.position, player.puzzle.goal
    truth, way = oracle.distances(goal), []
    while position != goal:
        legal = oracle.legal(position)
        way.append(min(legal, key=lambda move: truth[legal[move]]))
        position = legal[way[-1]]
    return way


def next_move_of(ring, player):
    return next(move for move in shortest_way(player) if move[0] == ring)


def right_answer(player):
    """The keys to press: one to answer, or two to move."""
    words = player.words
    if "next to get home" in words:
        return str(max(move[0] for move in shortest_way(player)))
    if asked := re.search(r"So where do rings 1(?:–| and )(\d) wait", words):
        return ({*"ABC"} - {*next_move_of(int(asked[1]) + 1, player)[1:]}).pop()
    way = shortest_way(player)
    player.keys(way[0][1].lower())
    carried = len(player.held)
    player.keys("esc")
    return "".join(way[2 ** (carried - 1) - 1][1:] if carried > 1 else way[0][1:])


def choices(player):
    answers = [name.split()[1] for name in player.controls if name.startswith("answer")]
    return answers or [source + dest for source, dest in permutations("ABC", 2) if source in player.position]


def give(player, answer):
    if len(answer) == 1:
        player.click(next(name for name in player.controls if name.startswith(f"answer {answer} ")))
    else:
        player.drag(*answer)
    player.settle()
    assert_all_true(player)


def assert_all_true(player):
    words, position, goal = player.words, player.position, player.puzzle.goal
    if (
        "Move ring" in words and player.screen == "Exercise" and player.position != player.puzzle.start
    ):  # It explains the first move, which has been made.
        assert "Move ring {} to {}".format(*player.puzzle.solution().move(0)[::2]) in words
        return
    for ring, peg in re.findall(r"Ring (\d) (?:needs|must end on|must get to) ([ABC])", words):
        assert next_move_of(int(ring), player)[2] == peg, words
    for ring in re.findall(r"Ring (\d) (?:is home|need never move)", words):
        assert position[int(ring) - 1 :] == goal[int(ring) - 1 :], words
    for ring in re.findall(r"Ring (\d) is free", words):
        assert shortest_way(player)[0][0] == int(ring), words
    for size, peg in re.findall(r"rings 1–(\d) belonged on ([ABC])", words):
        assert peg not in next_move_of(int(size) + 1, player)[1:], words
    for terms, total in re.findall(r"(\d+(?: \+ \d+)+) = (\d+) moves", words):
        assert sum(map(int, terms.split(" + "))) == int(total) == 2**player.puzzle.rings - 1


def take(player, step, first_try, most=40):
    """Each question gets the learner's own try, and then the right answer. Returns which tries were right."""
    player.open_step(step)
    rights = []
    while len(rights) < most and "onward" not in player.controls:
        player.settle()
        if "next round" in player.controls:
            player.click("next round")
            continue
        right = right_answer(player)
        tried = first_try(player, right)
        rights.append(tried == right)
        if tried != right:
            if tried:
                give(player, tried)
            assert not any(praise in player.words for praise in PRAISE)
            assert "hint" in player.controls
            assert "skip" in player.controls
        give(player, right)
        assert tried == right or not any(praise in player.words for praise in PRAISE)
    return rights


def always_right(player, right):
    return right


def always_wrong(player, right):
    return next(each for each in choices(player) if each != right)


def always_b(player, right):
    return next((each for each in choices(player) if each[-1] == "B"), choices(player)[0])


def always_hinted(player, right):
    player.keys("h h")
    assert (f"The answer is {right}." if len(right) == 1 else f"Move from {right[0]} to {right[1]}.") in player.words


def test_one_who_is_always_right_goes_from_two_rings_to_the_program(start):
    player = start(then="learn", size=(640, 480))
    assert "Learn" in player.title
    for step in player.path[:9]:
        assert step.name in player.words
        player.settle()
        while "onward" not in player.controls:
            if "next round" in player.controls:
                player.keys("enter")
            elif step.kind == "predict":
                player.click("predict 31")
                player.wait(9)
            elif step.kind == "game":
                player.keys(moves("".join(source + dest for _, source, dest in shortest_way(player))))
            else:
                give(player, right_answer(player))
            player.settle()
        assert step.id in player.passed
        assert {"game": "Step passed", "led": "Aside, across, on top", "predict": "as you said"}.get(
            step.kind, "Every answer"
        ) in player.words
        player.click("onward")
    assert player.screen == "ThreeLines"
    assert [win.puzzle.rings for win in player.wins] == [2, 3, 5]


@pytest.mark.parametrize("step", EXERCISES)
@pytest.mark.parametrize("learner", [always_wrong, always_b, always_hinted])
def test_no_habit_passes_a_step_and_none_is_a_dead_end(start, step, learner):
    player = start("3", size=(640, 480))
    rights = take(player, step, learner, most=24)
    if learner is always_b and step in player.passed:  # by luck
        assert rights[-6:] == [True] * 6
        assert "Every answer" not in player.words
    else:
        assert len(rights) == 24
        assert step not in player.passed


@pytest.mark.parametrize("step", EXERCISES)
def test_one_who_often_guesses_is_told_just_how_it_went(start, step):
    player, rng = start("3", size=(640, 480)), random.Random(1)
    rights = take(player, step, lambda player, right: rng.choice([right] * 8 + choices(player)), most=90)
    assert step in player.passed
    assert rights[-6:] == [True] * 6
    told = re.search(r"last (\d+) answers", player.words)
    assert rights[::-1].index(False) >= int(told[1]) if False in rights else "Every answer" in player.words


@pytest.mark.parametrize("step", GAMES)
def test_a_hint_in_the_trick_asks_before_it_shows_and_such_a_win_does_not_pass(start, step):
    player = start("3", size=(640, 480))
    player.open_step(step)
    while not player.game.solved:
        player.keys("h")
        assert "?" in player.words
        assert "Move ring" not in player.words
        assert_all_true(player)
        player.keys("h")
        assert "Move ring {} to {}".format(*shortest_way(player)[0][::2]) in player.words
        player.keys("h")
    player.settle()
    assert step not in player.passed
    assert "You had help." in player.words
    assert "again" in player.controls


def test_the_first_two_games_are_passed_only_by_the_fewest_moves(start):
    player = start("3")
    player.open_step("trick/spare")
    player.keys(moves("AB BC AB CB"))
    assert player.game.solved
    assert "trick/spare" not in player.passed
    player.keys("enter " + moves("AC AB CB"))
    assert "trick/spare" in player.passed


def test_one_who_leaves_half_way_comes_back_to_that_step(start):
    player = start(then="learn")
    player.keys(moves("AB AC BC") + " enter " + moves("AC AB CB") + " enter " + moves("CA"))
    player.close()
    player = start(then="learn")
    assert "Carry a tower of two" in player.title
    assert player.passed == {"trick/led", "trick/spare"}
    player.click("skip")
    player.keys("a c p")
    assert "The trick · step 4 of 9" in player.words
    player.click("path")
    assert (player.game.kind.id, player.game.moves) == ("trick/by-hand", 1)


def test_a_carry_plays_out_slowly_and_the_hand_never_waits_for_it(start):
    player = start("3")
    player.open_step("trick/carry-2")
    player.keys("c a")
    seen = player.film(3.4, lambda: player.position)
    assert list(dict.fromkeys(seen)) == ["CCC", "BCC", "BAC", "AAC"]
    assert seen.count("BCC") > 45
    player.keys("c b a b enter")
    assert player.game.kind.id == "trick/by-hand"


def test_the_heading_shows_how_near_the_pass_is_and_the_toy_plays_on_after_each_answer(start):
    player = start("3")
    player.open_step("trick/plan")
    while "next round" not in player.controls:
        give(player, right_answer(player))
    player.keys("enter c b c")
    assert (player.view.heading.tally, player.position) == (("3", "of 8 right in a row"), "AAAAAA")
    player.keys("b")
    seen = player.film(5, lambda: player.position)
    assert list(dict.fromkeys(seen)) == ["AAAAAA", "BBAAAA", "BBCAAA", "CCCAAA", "CCCBAA"]


def test_under_the_pointer_no_answer_looks_like_advice(start):
    player = start("3")
    player.open_step("trick/plan")
    player.keys("4")
    for name in [name for name in player.controls if name.startswith("answer")]:
        player.point(name)
        red, green, _, _ = player.picture().get_at(player.pixel((player.place(name)[0] - 25, player.place(name)[1])))
        assert red >= green


def test_the_coach_speaks_on_seven_rings_and_that_is_no_help(start):
    player = start("3")
    player.open_step("trick/alone-5")
    player.keys(moves("".join(source + dest for _, source, dest in shortest_way(player))))
    player.settle()
    player.click("dare")
    player.keys(moves("AB AC BC"))
    assert "Ring 3 needs C" in player.words
    assert "Undo that: rings 1–2 belonged on B." in player.words
    player.click("go back")
    player.keys(moves("".join(source + dest for _, source, dest in shortest_way(player)[:64])))
    assert "Ring 7 is home" in player.words
    assert not player.game.attempt.helped


@pytest.mark.parametrize(("keys", "seconds"), [(moves("AC CA AC CA AC CA"), 0), ("a c", 26)])
def test_going_to_and_fro_or_a_long_stillness_brings_a_question(start, keys, seconds):
    player = start("3")
    player.open_step("trick/alone-5")
    player.keys(keys[:-4])
    assert "largest ring" not in player.words
    player.keys(keys[-4:])
    player.frame()
    player.wait(seconds)
    assert "Which is the largest ring" in player.words
    assert not player.game.attempt.helped


@pytest.mark.parametrize("step", ["trick/by-hand", "trick/spare"])
def test_no_praise_follows_a_move_off_every_shortest_way(start, step):
    player, praised = start("3", size=(640, 480)), []
    player.open_step(step)
    puzzle = player.puzzle
    truth = oracle.distances(puzzle.goal, *puzzle.rules)

    def explore(depth):
        for _, source, dest in oracle.legal(player.position, *puzzle.rules) if depth else ():
            if oracle.legal(player.position, *puzzle.rules)[_, source, dest] != puzzle.goal:
                player.keys(moves(source + dest))
                if any(praise in player.words for praise in PRAISE):
                    praised.append(player.game.moves + truth[player.position])
                explore(depth - 1)
                player.keys("u")

    explore(3 if puzzle.rules.pegs > 3 else 4)
    assert set(praised) == {truth[puzzle.start]}


def test_after_a_first_win_the_path_is_the_main_offer(start):
    player = start("3")
    player.keys(moves("AB BC AB CB AC BA BC AC") + " enter")
    assert "Two rings" in player.title


# What older releases stored


def store(home, folder, name, line, history):
    made = len(history.split())
    document = {"format": "hanoi-game", "version": 2, "puzzle": f"hanoi play {line}", "name": name, "moves": made}
    document |= {
        "seconds": 5,
        "helped": False,
        "solved": folder == "wins",
        "at_stake": 0,
        "saved": "2026-11-03T10:00:00",
    }
    attempt = {"seconds": 5, "helped": False, "cursor": made, "history": " ".join(f"{m}@1.00" for m in history.split())}
    (home / "data" / folder).mkdir(parents=True, exist_ok=True)
    (home / "data" / folder / f"{name}.json").write_text(json.dumps(document | {"current": 0, "attempts": [attempt]}))


def test_five_rings_stays_passed_by_a_long_win_of_an_earlier_release(start, home):
    solution = " ".join(move[1] + move[2] for move in hanoi(5, *"ACB"))
    store(home, "wins", "", "5", "AB BA " * 31 + solution)
    assert start().passed == {"trick/alone-5"}


def test_wins_of_levels_pass_the_steps_that_replaced_them(start, home):
    store(home, "wins", "Step aside", "2", "AB AC BC")
    store(home, "wins", "Halfway there", "--start 3/2,1/", "AC BA BC AC")
    store(home, "wins", "Largest first", "--start 2/3/1", "CA BC AB AC BC")
    player = start(then="learn")
    assert player.passed == {"trick/led"}
    assert player.game.kind.id == "trick/spare"
    assert len(player.wins) == 3


@pytest.mark.parametrize(
    ("level", "line", "title"),
    [
        ("On your own", "5", "Five rings"),
        ("Four rings", "4", "Tower of 4"),
        ("Halfway there", "--start 3/2,1/", "Scramble of 3"),
    ],
)
def test_an_unfinished_level_is_carried_on_as_its_step_or_as_an_ordinary_game(start, home, level, line, title):
    store(home, "games", level, line, "AC")
    player = start()
    assert player.game.moves == 1
    assert title in player.words


@pytest.mark.parametrize(
    ("page", "name", "passed"),
    [
        (0, "Two rings", 0),
        (1, "Carry a tower of two", 1),
        (3, "Carry three", 2),
        (4, "Plan it", 3),
        (5, "Five rings", 4),
        (7, "Seven rings", 4),
    ],
)
def test_a_place_in_the_lesson_becomes_a_place_on_the_path(start, home, page, name, passed):
    (home / "data").mkdir()
    (home / "data" / "settings.json").write_text(
        json.dumps({"format": "hanoi-settings", "version": 1, "lesson_page": page})
    )
    player = start(then="learn")
    assert name in player.words
    assert len(player.passed) == passed
