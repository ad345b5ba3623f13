"""Help belongs to the puzzle: in the book and the daily it lasts the day, by whichever road it came."""

import json
from datetime import date, timedelta

import pytest

from hanoi.core.spec import write_puzzle_line
from hanoi.storage.puzzles import book, daily_puzzle
from tests.driver import moves, pygame

TODAY, TOMORROW = date(2027, 3, 1), date(2027, 3, 2)
SEVENTH, AT_PAR, OVER_PAR = book()[6], "AC BC BA CA CB", "BA BC AC AB CB CA BA"
SPELT_OUT = write_puzzle_line(SEVENTH.puzzle)


def open_line(player, line):
    player.clipboard = line
    player.keys("ctrl+v")
    return player


def stars_of_a_win_at_par(player, line="--book 7"):
    open_line(player, line).keys("n")
    player.keys(moves(" ".join(move.source + move.dest for move in player.puzzle.solution().moves())))
    player.settle()
    return player.wins[-1].stars.earned


def by_the_editor(player):
    player.click("menu", "own")
    open_line(player, SPELT_OUT).keys("s")


def by_a_dropped_list(player):
    (path := player.folder.parent / "friend.txt").write_text(f"# {SPELT_OUT}\nA->C\nB->A\n")
    player.drop_file(path)
    player.click("agree")


ROADS = {
    "hint": lambda player: open_line(player, "--book 7").keys("h"),
    "solver": lambda player: open_line(player, "--book 7").keys("s s"),
    "explain": lambda player: open_line(player, "--book 7").keys("x h"),
    "review": lambda player: open_line(player, "--book 7").keys("b a v v"),
    "review after a win": lambda player: open_line(player, "--book 7").keys(moves(OVER_PAR) + " v v"),
    "demo of the same start and goal": lambda player: open_line(player, SPELT_OUT).keys("w w"),
    "hint in the same start and goal": lambda player: open_line(player, SPELT_OUT).keys("h"),
    "hint in practice": lambda player: open_line(player, SPELT_OUT).keys(moves(OVER_PAR) + " u h"),
    "editor": by_the_editor,
    "a list": by_a_dropped_list,
}


@pytest.mark.parametrize("road", ROADS)
@pytest.mark.parametrize(("later", "stars"), [(0, 2), (1, 3)])
def test_help_by_any_road_lasts_the_day_through_restart_and_quitting(start, road, later, stars):
    player = start("3")
    ROADS[road](player)
    player.close()
    assert stars_of_a_win_at_par(start("3", today=TODAY + timedelta(later))) == stars


def test_with_no_help_a_win_after_a_restart_has_three_stars(start):
    player = open_line(start("3"), "--book 7")
    player.keys("b a x x v esc")  # Each only warned.
    assert stars_of_a_win_at_par(player) == 3


@pytest.mark.parametrize("line", ["--daily", SPELT_OUT, write_puzzle_line(daily_puzzle(TODAY))])
def test_copying_the_solver_is_a_helped_win_and_the_ending_says_when_it_can_be_unaided(start, line):
    player = open_line(start("3"), line)
    player.keys("h s s" if line == "--daily" else "s")
    assert stars_of_a_win_at_par(player, line) == 2
    assert "unaided tomorrow" in player.words
    assert "Try without help" not in player.labels


def test_help_in_another_window_counts_once_this_one_has_the_focus(start):
    player, other = open_line(start("3"), "--book 7"), start(SPELT_OUT)
    other.keys("h")
    other.let_the_disk_catch_up()
    player.post(pygame.WINDOWFOCUSGAINED)
    player.keys(moves(AT_PAR))
    assert player.wins[-1].helped


@pytest.mark.parametrize("line", ["--book 7", SPELT_OUT])
@pytest.mark.parametrize("at_launch", [True, False])
def test_on_a_later_day_it_opens_at_its_start_with_the_helped_moves_out_of_reach(start, line, at_launch):
    player = open_line(start("3"), line)
    player.keys("h " + moves("AC BC BA"))
    player.close()
    player = start(today=TOMORROW) if at_launch else open_line(start("3", today=TOMORROW), line)
    for keys in ("", "u", "u u r r r"):
        player.keys(keys)
        assert player.position == SEVENTH.puzzle.start
    assert [attempt.length for attempt in player.tries] == [0]
    assert [attempt.length for attempt in player.game.attempts] == [3, 0]  # They are kept all the same.


def test_an_unaided_try_begun_on_the_later_day_is_carried_on(start):
    player = open_line(start("3"), "--book 7")
    player.keys("h a c")
    player.today = TOMORROW
    open_line(open_line(player, "3"), "--book 7").keys(moves("AC BC"))
    open_line(open_line(player, "3"), "--book 7")
    assert (player.game.moves, player.game.attempt.helped) == (2, False)


def test_an_attempt_stays_helped_past_midnight(start):
    player = open_line(start("3"), "--book 7")
    player.keys("h")
    player.today = TOMORROW
    player.wait(1)
    player.keys(moves(AT_PAR))
    assert (player.wins[-1].helped, stars_of_a_win_at_par(player), len(player.wins)) == (True, 3, 2)


def test_three_stars_stay_and_such_a_puzzle_opens_at_its_ending(start):
    player = start("3")
    stars_of_a_win_at_par(player)
    player.keys("n h a b")
    player.close()
    player = open_line(start("3", today=TOMORROW), "--book 7")
    assert (player.game.solved, player.context.achievements.stars(SEVENTH.puzzle)) == (True, 3)
    assert len(player.tries) == 2


def test_a_helped_win_does_not_come_back_as_the_finest_until_there_are_three_stars(start):
    player = open_line(start("3"), "--book 7")
    player.keys("h " + moves(AT_PAR))
    player.today = TOMORROW
    open_line(open_line(player, "3"), "--book 7").keys(moves(OVER_PAR))
    assert open_line(open_line(player, "3"), "--book 7").game.moves == 7


@pytest.mark.parametrize(("line", "then"), [("--book 7", "Review"), (SPELT_OUT, "Question")])
def test_the_review_of_a_file_asks_first_unless_there_is_nothing_left_to_earn(start, home, line, then):
    player = open_line(start("3"), line)
    player.keys(moves(OVER_PAR))
    player.let_the_disk_catch_up()
    player.drop_file(win := next(home.glob("data/wins/*")))
    assert player.screen == "Question"
    player.keys("enter")
    assert stars_of_a_win_at_par(player, line) == 3
    player.drop_file(win)
    assert player.screen == then


def test_the_review_of_a_win_costs_no_later_attempt_its_star(start):
    player = start("2")
    player.keys(moves("AB AC BC") + " v v n a b u u r r u " + moves("AB AC BC"))
    assert [win.helped for win in player.wins] == [False, False]


def test_help_in_another_game_of_the_puzzle_covers_the_try_that_was_under_way(start):
    player = open_line(start("3"), "--book 7")
    player.keys("a c")
    open_line(player, SPELT_OUT).keys("h")
    player.today = TOMORROW
    player.wait(1)
    assert open_line(player, "--book 7").game.moves == 0


def test_other_games_are_unaided_again_after_restart(start, home):
    player = start("3 --rules cyclic")
    player.keys("a b h n")
    assert stars_of_a_win_at_par(player, "3 --rules cyclic") == 3
    assert not (home / "data/help").exists()


@pytest.mark.parametrize("closes", [False, True])
@pytest.mark.parametrize(("answer", "helped"), [("agree", True), ("close", False)])
def test_the_demo_asks_when_it_comes_to_a_game_under_way_and_that_is_help(start, closes, answer, helped):
    player = start("3 --rules cyclic")
    player.keys("a b - w w")
    player.click("more", answer)
    assert (player.screen, player.puzzle.rings) == ("Demo", 3 if helped else 2)
    if closes:
        player.close()
        player = start()
        assert player.puzzle.rings == 2
    open_line(player, "3 --rules cyclic")
    player.keys(moves(" ".join(move.source + move.dest for move in player.puzzle.solution(player.position).moves())))
    assert player.wins[-1].helped == helped


@pytest.mark.parametrize("line", ["3", "3 --rules cyclic --goal B"])
def test_the_demo_passes_freely_through_a_classic_tower_or_a_puzzle_that_is_not_under_way(start, line):
    player = start(line)
    player.keys("a b - w" if line == "3" else "- w w")
    player.click("more")
    assert (player.screen, player.puzzle.rings) == ("Demo", 3)
    assert stars_of_a_win_at_par(player, line) == 3


def test_starting_afresh_moves_the_help_too(start, home):
    player = open_line(start("3"), "--book 7")
    player.keys("h")
    player.click("menu", "settings", "start afresh", "agree")
    assert (len(list(home.glob("data/earlier/*/help/*"))), stars_of_a_win_at_par(player)) == (1, 3)


@pytest.mark.parametrize(("saved", "stars"), [(TODAY, 2), (date(2027, 2, 28), 3)])
def test_the_day_on_which_an_earlier_release_saved_a_helped_game_is_its_day_of_help(start, home, saved, stars):
    player = open_line(start("3"), "--book 7")
    player.keys("h a c n")
    player.close()
    next(home.glob("data/help/*")).unlink()
    path = next(home.glob("data/games/*"))
    path.write_text(
        json.dumps(json.loads(path.read_text()) | {"version": 3, "name": "Book", "saved": f"{saved}T10:00"})
    )
    assert stars_of_a_win_at_par(start("3")) == stars


def test_a_damaged_file_of_help_is_set_aside_with_a_notice(start, home):
    player = start(SPELT_OUT)
    player.keys("h")
    player.close()
    (path := next(home.glob("data/help/*"))).write_text(path.read_text().replace("2027-03-01", "March"))
    assert "damaged" in start(SPELT_OUT).notice
