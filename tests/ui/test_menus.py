from datetime import date, timedelta

import pytest

from hanoi.storage.puzzles import daily_puzzle
from tests import oracle
from tests.driver import moves


def win_in_par(player):
    """By the brute-force search, so that no help is used."""
    puzzle = player.puzzle
    truth = oracle.distances(puzzle.goal, *puzzle.rules)
    while not player.game.solved:
        legal = oracle.legal(player.position, *puzzle.rules)
        player.drag(*min(legal, key=lambda move: truth[legal[move]])[1:])


def test_free_play_gives_nothing_away(start):
    player = start("4")
    player.keys(moves("AC AB CB AC BA BC AC"))
    assert "belongs" not in player.words


def test_a_tower_is_mastered_by_all_three_stars_in_one_win(start):
    player = start()
    for keys, offered in (("h", 3), ("a b b a", 3), ("", 4)):
        player.click("menu", "tower")
        player.keys(keys)
        win_in_par(player)
        player.keys("p")
        assert f"Tower of {offered}" in player.words
        player.keys("esc")


@pytest.mark.parametrize("line", ["5", "--start 3/2/1 --rules cyclic", "--book 33", "--daily", "--daily 2027-02-02"])
@pytest.mark.parametrize("quits", [False, True])
def test_the_main_button_carries_on_whatever_was_last_done(start, line, quits):
    player = start("1")
    player.open_step("trick/plan")
    player.clipboard = line
    player.keys("ctrl+v")
    player.keys(player.best_moves(1))
    left = player.game.kind, player.puzzle, player.position
    if quits:
        player.close()
        player = start()
    player.keys("p")
    assert "1 move in" in player.words
    player.keys("enter")
    assert (player.game.kind, player.puzzle, player.position) == left
    player.open_step("trick/plan")
    player.keys("p enter")
    assert "Plan it yourself" in player.title


def test_the_main_button_begins_the_path_for_a_newcomer_and_goes_on_in_the_book_after_a_win(start):
    player = start()
    player.keys("p enter")
    assert "Two rings" in player.title
    player.open_puzzle(7)
    player.keys(player.best_moves() + " p enter")
    assert player.game.kind.number == 8


@pytest.mark.parametrize(("line", "button"), [("5", "carry on"), ("--book 33", "next puzzle"), ("--daily", "daily")])
def test_each_way_carries_on_its_own_latest_game(start, line, button):
    player = start("1")
    player.clipboard = line
    player.keys("ctrl+v")
    player.keys(player.best_moves(1))
    left = player.puzzle, player.position
    player.open_step("trick/spare")
    player.click("menu", button)
    assert (player.puzzle, player.position) == left


def test_a_scramble_a_pattern_and_other_rules_are_choices_in_the_editor(start):
    player = start("4")
    player.click("menu", "own", "scramble", "pattern", "rules")
    assert ("Make this" in player.words, "next peg round" in player.words) == (True, True)
    player.keys("enter")
    assert (player.screen, player.puzzle.rules.name, len(set(player.puzzle.goal)) > 1) == ("Play", "cyclic", True)


def test_the_daily_puzzle_has_a_streak_and_turns_over_with_the_menu_open(start):
    player = start()
    player.today = date(2027, 3, 4)
    for _ in range(2):
        player.click("menu", "daily")
        assert player.puzzle == daily_puzzle(player.today)
        assert "more" not in player.controls
        win_in_par(player)
        player.settle()
        assert "A streak of" in player.words
        player.today += timedelta(1)
    player.keys("p")
    assert "A streak of 2 days" in player.words
    player.today += timedelta(1)
    player.tick(0.5)
    assert "streak" not in player.words


def test_a_toys_position_is_set_up_by_mouse_or_by_keys(start):
    player = start("3")
    player.click("menu", "own")
    player.settle()
    x, y = player.middle_of(3)
    player.drag((x, y + 40), "B")
    player.click("edit goal", "tower", "rules", "play")
    assert player.puzzle == (("cyclic", 3), "AAB", "AAA")
    player.click("menu", "own")
    player.keys("+ c b a c s")
    assert (player.puzzle.start, player.screen) == ("CABC", "Solver")


@pytest.mark.parametrize("pegs", [3, 4])
def test_the_editor_tells_a_scrambles_true_distance(start, pegs):
    player = start(f"4 --pegs {pegs}")
    player.click("menu", "own", *["nearer"] * {3: 8, 4: 2}[pegs])
    player.click("close", "own")
    goal = player.puzzle.goal
    assert oracle.distances(goal, pegs=pegs)[player.puzzle.start] == 7
    assert "7 moves" in player.words
    player.click("fewer", "rules")
    assert f" {oracle.distances(goal[:3], 'cyclic', pegs)[player.puzzle.start]} move" in player.words


def test_the_editor_has_few_buttons_and_a_new_peg_takes_the_goal_along(start):
    player = start("3")
    player.click("menu", "own")
    assert (
        sum(
            control.box.y > player.toy.front
            for control in player.controls.values()
            if control.tab_stop or control.id == "nearer"
        )
        == 8
    )
    goals = []
    for _ in range(3):
        player.click("pegs")
        goals.append((player.puzzle.rules.pegs, player.puzzle.goal))
    assert goals == [(4, "DDD"), (5, "EEE"), (3, "CCC")]


@pytest.mark.parametrize(
    "line",
    [
        '"hanoi play 4 --goal B"',
        "“hanoi play 4 --goal B”.",
        "hanoi play 4 --goal B.",
        "Hanoi play 4 --goal B",
        "'4 --goal \"B\".'",
    ],
)
def test_a_line_is_pasted_as_people_pass_it_on(start, line):
    player = start("3")
    player.clipboard = line
    player.keys("ctrl+v")
    assert player.puzzle.goal == "BBBB"


def test_a_puzzle_is_copied_and_pasted_as_a_line(start):
    player = start("--start 3/2,1/ --goal 2,1/3/ --rules adjacent")
    puzzle = player.puzzle
    player.keys("ctrl+c + ctrl+v")
    assert player.puzzle == puzzle
    player.clipboard = "milk, eggs"
    player.keys("ctrl+v")
    assert "is not a puzzle" in player.words


def test_the_keyboard_reaches_every_control_and_shows_its_focus(start):
    player = start("3")
    for keys in ("1 3 h", "w x", "esc esc v", "esc p", "2", "3", "?"):
        player.keys(keys)
        stops, seen = [name for name, control in player.controls.items() if control.tab_stop], []
        for _ in stops:
            before = set(player.frame().items)
            player.keys("tab")
            assert set(player.frame().items) - before
            seen.append(player.focused)
        assert sorted(seen) == sorted(stops)


def test_from_the_menu_the_help_is_about_the_game(start):
    player = start("3")
    player.click("menu", "help", "keys")
    assert "Solve from here" in player.words


@pytest.mark.parametrize(
    ("level", "played", "untrue"),
    [
        ("trick/by-hand", "AC AB CB AC CA", "That is the trick"),
        ("2 --rules adjacent", "AB BC AB CB", "It belongs on"),
        ("--start A --goal 1/2/3", "AB AC BC AB CA CB AB V V", "tower of 3 belonged"),
        ("3 --pegs 4", "AB AD BD V V", "tower of"),
    ],
)
def test_the_coach_and_the_review_claim_no_more_than_is_so(start, level, played, untrue):
    player = start("3" if level.startswith("trick") else level)
    if level.startswith("trick"):
        player.open_step(level)
    player.keys(moves(played))
    assert player.game.moves == len(played.replace("V", "").split())
    assert untrue not in player.words
