"""Thinking on the board against par: beads, tries, the hint that gives the least, and the endings."""

import json
from datetime import date, datetime
from unittest import mock

import pytest

from hanoi.storage.puzzles import book
from tests.by_ear import Listener
from tests.driver import moves, pygame
from tests.ui.test_help import open_line

AT_PAR = "AD CA BC BA DA BD CD CB"  # of puzzle 33
SLIPPED = "AD CA BD"


@pytest.fixture
def player(start):
    return open_line(start("3"), "--book 33")


def rows(player):
    return [" ".join(f"{state.entry.source}{state.entry.dest}" for state in each.states[1:]) for each in player.tries]


def beads(player, prefix="bead"):
    boxes = [control.box for name, control in player.controls.items() if name.rpartition(" ")[0] == prefix]
    return "".join(each.text for each in player.frame().texts if any(box.holds(each.box.centre) for box in boxes))


def test_each_move_is_a_bead_that_leads_back_to_its_position(player):
    player.keys(moves(SLIPPED))
    assert (beads(player), player.view.heading.tally) == ("251", ("5", "left · par 8"))
    player.click("bead 1")
    assert (beads(player), player.position, player.view.heading.tally[0]) == ("251", "BDBBCC", "7")
    player.click("bead 3")
    player.keys(moves("DB BD " * 3))
    assert player.view.heading.tally == ("1", "over · par 8")


def test_of_a_long_try_the_latest_beads_are_shown_or_those_round_its_slip(player):
    player.keys(moves(SLIPPED + " DB BD" * 50))
    assert ("bead 103" in player.controls, "bead 3" in player.controls) == (True, False)
    player.keys("h")
    assert ("bead 103" in player.controls, "bead 3" in player.controls) == (False, True)


@pytest.mark.parametrize(
    ("script", "tries"),
    [
        ("AD CA BD u BC", ["AD CA BC"]),
        ("AD CA BD u u BC", ["AD CA BD", "AD BC"]),
        ("AD CA BD u u CA BD", ["AD CA BD"]),
        ("AD n n BD", ["AD", "BD"]),
        ("AD u n", ["AD", ""]),
        ("AD n u u BD", ["AD", "BD"]),
        (f"{AT_PAR} u DB", [AT_PAR, AT_PAR[:-2] + "DB"]),
        (f"{AT_PAR} DB", [AT_PAR]),
    ],
)
def test_when_a_try_ends_and_that_none_is_lost_by_quitting(start, player, script, tries):
    player.keys(moves(script))
    assert (rows(player), player.practising) == (tries, False)
    open_line(player, "3").close()
    assert rows(open_line(start(), "--book 33")) == tries


def test_a_click_in_the_list_returns_to_any_point_of_any_try_and_is_no_help(player):
    player.keys(moves(f"{SLIPPED} n BA t"))
    assert (beads(player, "try 1 bead"), beads(player, "try 2 bead")) == ("251", "1")
    player.click("try 1 bead 2")
    assert (player.position, "try 1" in player.controls) == ("BDBBAC", False)
    player.keys(moves(AT_PAR[6:]))
    assert (rows(player), player.wins[0].stars.earned) == ([SLIPPED, "BA", AT_PAR], 3)


def test_the_list_scrolls_by_the_wheel_its_buttons_and_the_keys(player):
    def listed():
        return [int(name[4:]) for name in player.controls if name[4:].isdigit() and name.startswith("try ")]

    player.keys(moves("AD CA n " * 7 + "t"))
    assert listed() == [4, 5, 6, 7, 8]
    player.point("try 5")
    player.wheel(1)
    player.click("scroll up")
    assert listed() == [2, 3, 4, 5, 6]
    player.keys("up " * 9 + "left")
    assert (listed()[0], player.game.current, player.game.moves) == (1, 0, 1)
    player.keys("enter")
    assert (listed(), player.held) == ([], [])


def test_a_branch_from_a_helped_try_is_helped_even_on_the_next_day(player):
    player.keys("h " + moves("AD CA BD DB"))
    player.today = date(2027, 3, 2)
    player.wait(1)
    player.keys(moves("u u " + AT_PAR[6:]))
    assert (len(player.game.attempts), player.wins[0].helped) == (2, True)


def test_the_same_moves_are_stored_as_a_win_only_once(start, player, home):
    player.keys(moves(f"{AT_PAR} u u CD CB n {AT_PAR}"))
    player.close()
    player = start()
    player.keys(moves(f"n {AT_PAR}"))
    player.close()
    assert len(list(home.glob("data/wins/*"))) == 1


def test_an_old_win_is_one_try(start, player, home):
    player.keys(moves(f"{SLIPPED} n {AT_PAR}"))
    open_line(player, "3").close()
    for path in home.glob("data/games/*"):
        path.unlink()
    (path := next(home.glob("data/wins/*"))).write_text(
        json.dumps(json.loads(path.read_text()) | {"version": 3, "name": "Book"})
    )
    for _ in range(2):
        player = open_line(start("3"), "--book 33")
        assert (rows(player)[0], player.game.solved, len(player.game.attempts)) == (AT_PAR, True, 2)
        player.close()


def test_the_solver_asks_first_and_each_of_its_moves_is_a_bead_of_a_new_try(player):
    player.keys(moves(f"{SLIPPED} u") + " a s")
    assert (player.screen, player.game.attempt.helped, "rest of today" in player.words) == ("Par", False, True)
    player.keys("b b s")
    assert player.screen == "Par"
    player.keys("s right right right left s")
    assert [each.length for each in player.tries] == [4]
    player.keys("u u s s right s")
    assert ([each.length for each in player.tries], beads(player)) == ([4, 3], "251")


# Hints


def test_with_par_lost_a_hint_tells_then_goes_back_then_nudges_then_shows_then_moves(player):
    player.keys(moves(SLIPPED) + " h")
    assert "Your first 2 moves were right. Ring 4 needs D, so ring 1 must leave it again." in player.words
    assert (player.view.toy.marks.trip, player.labels[4], player.game.moves) == ((4, "B", "D"), "Go back to move 2", 3)
    player.keys("h")
    assert (player.game.moves, player.view.toy.marks.trip) == (2, None)
    player.keys("h")
    assert ("Par is in reach." in player.words, player.view.toy.marks.arrows) == (True, ())
    player.keys("h")
    assert (player.view.toy.marks.arrows, player.game.moves) == ((((1, "B", "C"), "accent"),), 2)
    player.keys("h")
    assert rows(player) == ["AD CA BC"]


def test_the_reason_is_not_drawn_once_it_is_no_longer_true_of_the_toy(player):
    player.keys(moves(f"{SLIPPED} DC") + " h")
    assert "Move 3 put ring 1 on D, which ring 4 had yet to reach." in player.words
    assert (player.view.toy.marks.trip, player.view.toy.marks.halos) == (None, ())


def test_one_who_plays_on_gets_the_best_move_for_the_rest_of_that_try_and_no_longer(player):
    player.keys(moves(SLIPPED) + " h esc " + moves("BC"))
    while not player.game.solved:
        player.keys("h")
        assert "Do it" in player.labels
        player.keys("h")
    player.keys("n " + moves(SLIPPED) + " h")
    assert "Go back to move 2" in player.labels


def test_the_review_gives_the_same_reason_and_leads_back_to_a_real_try(player):
    player.keys(moves(f"{SLIPPED} DC") + " v v")
    assert "Move 3 put ring 1 on D, which ring 4 had yet to reach." in player.words
    player.keys("t " + moves(AT_PAR[6:]))
    assert (player.practising, len(player.wins)) == (False, 1)


# Endings


def win_over_par(player):
    player.keys(moves(SLIPPED))
    player.keys(player.best_moves())
    player.settle()


def test_an_ending_over_par_offers_another_try_and_the_slip_which_is_help(player):
    win_over_par(player)
    assert (player.labels[2:4], "key" in player.words) == (["Try again", "Where did I slip?"], False)
    player.click("slip")
    assert (player.game.moves, "Ring 4 needs D" in player.words) == (3, True)
    player.keys("h " + moves(AT_PAR[6:]))
    assert [win.helped for win in player.wins] == [False, True]


def test_the_review_is_of_the_whole_try_wherever_the_player_stands_in_it(player):
    player.keys(moves(f"{SLIPPED} DC") + " u u u v v")
    assert player.view.heading.tally[1].startswith("of 4")


def test_at_par_the_key_move_is_played_again_and_the_game_stays_solved(player):
    player.keys(moves(f"BA n {AT_PAR}"))
    seen = player.film(5, lambda: player.position)
    assert list(dict.fromkeys(seen)) == [player.puzzle.goal, player.puzzle.start, "BDBBCC"]
    assert "Par, at the second try" in player.words
    assert "The key was move 1. Ring 2 waits on D, which lets ring 5 go to A." in player.words
    assert player.title.endswith("8 moves · solved")
    player.keys("u")
    player.settle()
    assert (player.position, player.game.moves) == ("DAADAC", 7)


def test_a_solved_puzzle_reopens_at_its_ending_unless_a_better_try_is_under_way(player):
    win_over_par(player)
    for keys, solved in (("u u", True), ("n", True), ("n a d", False), ("n " + moves(AT_PAR) + " n a d", True)):
        player.keys(keys)
        assert open_line(open_line(player, "3"), "--book 33").game.solved == solved


def test_a_chapter_tells_its_idea_and_rule_as_it_begins_and_says_when_it_is_done(start):
    player, chapter = start("3", reduced_motion=True), [each for each in book() if each.chapter.name == "The corridor"]
    for entry in chapter:
        open_line(player, f"--book {entry.number}")
        told = "little room to pass. Rings move only to a neighbouring peg." in player.words
        player.keys(player.best_moves())
        player.settle()
        assert (told, "is done, with every star" in player.words) == (entry == chapter[0], entry == chapter[-1])


def test_all_in_good_time_begins_by_teaching_the_count(start):
    player = start("3")
    lessons = ["Count first", "the same trip to make", "Add up what the rings owe"]
    for number, lesson in enumerate(lessons, 24):
        assert lesson in open_line(player, f"--book {number}").words


def shared(player):
    player.settle()
    player.click("share")
    return player.clipboard.split("\n")


def test_share_is_grey_until_par_is_reached_and_then_shows_where_each_try_left_it(start):
    player = open_line(start("3"), "--daily")
    player.keys(f"{player.best_moves(2)} {player.a_slip(after=2)}")
    player.keys(player.best_moves())
    over = player.game.moves
    assert shared(player) == ["Hanoi 2027-03-01 · par 6", "⬜" * over, f"Done in {over} moves"]
    player.keys("n")
    player.keys(player.best_moves())
    assert shared(player)[1:] == ["🟩" * 2 + "⬜" * (over - 2), "🟩" * 6, "Par, at the second try"]
    assert not player.notice  # It would cover the headline.


def test_share_tells_of_help_and_of_a_late_day(start):
    player = open_line(start("3"), "--daily 2027-02-28")
    player.keys("h " + player.best_moves())
    assert shared(player)[-1] == "Par, at the first try · with help · played late"
    player.today = date(2027, 3, 2)
    open_line(open_line(player, "3"), "--daily 2027-02-28")
    with mock.patch("hanoi.storage.game_format.datetime", mock.Mock(now=lambda: datetime(2027, 3, 2))):
        player.keys(player.best_moves())
    assert shared(player)[-1] == "Par, at the second try · after help on an earlier day · played late"


# What is on the screen


def test_against_par_there_is_no_demo_clock_or_count_of_wins(start):
    player = open_line(start("3", calm=False), "--book 33")
    player.keys("w h " + moves("AD"))
    assert (player.screen, "Watch demo" in player.words, "0:0" in player.words) == ("Par", False, False)
    player.keys(moves(AT_PAR[3:]))
    player.click("menu", "records")
    assert ("1 win" in player.words, "0:0" in player.words) == (False, False)
    player.click("best 0")
    assert player.game.solved


def test_the_book_and_the_calendar_mark_what_is_under_way(start, player):
    player.keys("a d")
    open_line(player, "--daily 2027-03-01").keys(player.best_moves(1))
    listener = Listener(player)
    for page, marked in (("book", "Puzzle 33"), ("calendar", "Today")):
        player.click("menu", page)
        assert [name.split(",")[0] for name in listener.names("button") if "under way" in name] == [marked]
        player.keys("p p")
        player.keys("esc esc")


def test_tries_and_slips_can_be_followed_by_ear(player):
    listener = Listener(player)
    listener.keys(moves(f"BA n {SLIPPED}"))
    assert "Your first 2 moves were right. Ring 4 needs D" in listener.keys("h")
    assert "Try 2, now. The rings moved: 2, 5, 1." in listener.keys("t")
    assert "Try 1, now. The rings moved: 1. Peg A: 1, 2." in listener.keys("up")
    listener.press("Try 2")
    assert "Par, at the second try. 2 stars." in listener.keys(moves("u " + AT_PAR[6:]))


@pytest.mark.parametrize("away", ["focus", "time"])
def test_a_window_left_open_overnight_puts_the_help_away(player, away):
    player.keys("s s end s")
    player.today = date(2027, 3, 2)
    if away == "focus":
        player.wait(1)
        player.post(pygame.WINDOWFOCUSGAINED)
    else:
        player.tick(4000)
    player.keys("u")
    assert (player.position, len(player.tries), "new day" in player.words) == (player.puzzle.start, 1, True)
