"""The rules of the record, as a player meets them."""

import json
import os
import time
from datetime import date

import pytest

from hanoi.core.solve.textbook import hanoi
from tests.driver import moves

P3 = moves("AC AB CB AC BA BC AC")
IN_EIGHT = moves("AB BC AB CB AC BA BC AC")


def perfect(rings, first=None):
    return moves("".join(source + dest for _, source, dest in list(hanoi(rings, *"ACB"))[:first]))


def stored(player, home):
    player.let_the_disk_catch_up()
    wins = [json.loads(path.read_text()) for path in sorted((home / "data" / "wins").glob("*.json"))]
    assert [(win["moves"], win["helped"]) for win in wins] == [(win.moves, win.helped) for win in player.wins]
    return [(win["moves"], win["helped"]) for win in wins]


def stars_shown(player):
    """The names of those that are gold in the picture."""
    player.settle()
    picture, gold = player.picture(), player.frame().theme.gold
    names = [each for each in player.frame().texts if each.text in ("Solved", "No help", "Fewest moves")]
    return [text for text, box, *_ in names if picture.get_at(player.pixel((box.cx, box.cy - 46)))[:3] == gold]


@pytest.mark.parametrize(
    ("keys", "stars", "headline", "main"),
    [
        (P3, ["Solved", "No help", "Fewest moves"], "Perfect", "Next: 4 rings"),
        (IN_EIGHT, ["Solved", "No help"], "Well done", "Try for 7"),
        ("h esc " + P3, ["Solved", "Fewest moves"], "Well done", "Try without help"),
        ("h esc " + IN_EIGHT, ["Solved"], "Well done", "Try for 7"),
    ],
)
def test_each_star_stands_alone_and_the_main_button_is_the_best_next_thing(start, keys, stars, headline, main):
    player = start("3", step="trick/led")
    player.keys(keys)
    assert stars_shown(player) == stars
    assert headline in player.words
    assert f"Restart {main}" in player.words
    assert ("See my slip" in player.words) == ("1 too many" in player.words) == (IN_EIGHT in keys)
    player.keys("enter")
    assert player.position == ("AAAA" if len(stars) == 3 else "AAA")
    assert not player.game.attempt.helped


@pytest.mark.parametrize("line", ["7", "--start 3,2,1// --goal 3,2//1", "5 --pegs 5", "2 --rules cyclic"])
@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_every_kind_of_puzzle_gets_the_whole_ending_above_its_pegs(start, line, size):
    player = start(line, size=size)
    player.keys("s end left s h h")
    assert stars_shown(player) == ["Solved", "Fewest moves"]
    assert next(each.box.bottom for each in player.frame().texts if each.text == "you had help") < player.toy.tips


def test_the_hints_tooltip_says_what_it_costs_while_it_does(start):
    player = start("3")
    assert "No help" in player.controls["hint"].tip[0]
    player.keys("h")
    assert "No help" not in player.controls["hint"].tip[0]


def test_records_are_the_fewest_moves_and_the_least_time_without_help(start):
    player = start("3")
    player.today = date.today()

    def win(keys, seconds):
        player.keys("n " + keys[:4])
        player.wait(seconds)
        player.keys(keys[4:])
        player.wait(1)
        return player.words

    assert "your" not in win(IN_EIGHT, 20)
    assert "your" not in win(IN_EIGHT, 30)
    assert "0:10, your quickest" in win(IN_EIGHT, 10.1)
    assert "your" not in win("h h " + P3[4:], 2)
    assert "your" not in win(P3, 40) + win(P3, 15.1)
    player.keys("p 2")
    assert "Tower of 3 Today 7 moves · 0:15 6 wins" in player.words
    player.click("best 0")
    assert player.words.count("Review") == 6
    assert "7 moves · helped" in player.words


@pytest.mark.parametrize("through_records", [False, True])
def test_a_win_is_final_even_after_reopening(start, home, through_records):
    player = start("3")
    player.keys(IN_EIGHT)
    if through_records:
        player.keys("p 2")
        player.click("best 0", "win 0")
    else:
        player.keys("v")
    assert player.screen == "Review"
    player.keys("esc")
    player.close()
    player = start()
    player.keys("u " * 8 + P3)
    player.wait(1)
    assert "practice" in player.words
    assert "Perfect" not in player.words
    assert stored(player, home) == [(8, False)]
    player.keys("n " + P3)
    assert stored(player, home) == [(8, False), (7, False)]


def test_moving_on_from_a_win_makes_no_second_win(start, home):
    player = start("3")
    player.keys(P3 + " c a a c")
    player.close()
    player = start()
    assert player.title.endswith("7 moves · solved")
    player.keys("u r u a c esc n u u a c")
    assert stored(player, home) == [(7, False)]


def test_undoing_past_a_restart_keeps_the_help_from_either_side(start, home):
    player = start("3")
    player.keys("a c n a c h u u " + P3[4:])
    assert stored(player, home) == [(7, True)]
    player.keys("n a c n a c u u h esc r r " + P3[4:])
    assert stored(player, home)[1:] == [(7, True)]
    player.keys("n h n " + P3)
    assert stored(player, home)[2:] == [(7, False)]


def test_explain_closes_on_a_new_puzzle_and_never_marks_help_unasked(start, home):
    player = start("3", step="trick/led")
    player.keys(P3 + " x enter")
    assert "tab plan" not in player.controls
    player.keys("x")
    assert "would count as helped" in player.words
    assert "Tower of 3 aside" not in player.words
    player.keys(perfect(4))
    assert stored(player, home) == [(7, False), (15, False)]


def test_explain_is_help_once_it_is_asked_for_and_asks_again_after_a_restart(start):
    player = start("4")
    player.keys("x")
    player.click("show me")
    assert "helped" in player.words
    assert "Tower of 3 aside to B" in player.words
    player.keys("n")
    assert not player.game.attempt.helped
    assert "Tower of 3 aside" not in player.words


@pytest.mark.parametrize("keys", ["s", "s end s", "s end home s s", "s end s c a a c esc"])
def test_a_game_that_the_solver_finishes_is_no_win(start, home, keys):
    player = start("3")
    player.keys(keys)
    player.wait(8)
    assert "The solver finished it" in player.words
    assert stars_shown(player) == []
    assert stored(player, home) == []
    assert ("win", 0) not in player.heard


def test_scrubbing_the_solver_to_the_end_and_back_is_no_win_at_no_moves(start, home):
    player = start("3")
    player.keys("s end home s")
    assert (player.title, stored(player, home)) == ("Hanoi · 3 rings · 0 moves", [])


def test_stopping_the_solver_leaves_the_players_own_game_helped(start, home):
    player = start("3")
    player.keys("s end left s a c")
    assert stored(player, home) == [(7, True)]


@pytest.mark.parametrize("way_back", ["+ -", "esc", "reopen"])
def test_practice_never_touches_the_game_that_was_left(start, home, way_back):
    player = start("5")
    player.keys(perfect(5, 15) + " w end left t a c")
    assert player.title.endswith("31 moves · solved")
    assert "practice" in player.words
    if way_back == "reopen":
        player.close()
        player = start()
    else:
        player.keys(way_back)
    assert (player.game.moves, player.game.attempt.helped, player.practising) == (15, False, False)
    assert stored(player, home) == []


def test_restart_ends_practice_and_undo_has_the_old_game_back(start):
    player = start("3")
    player.keys("a b w right right t h n")
    assert (player.practising, player.game.moves) == (False, 0)
    player.keys("u")
    assert (player.position, player.game.attempt.helped) == ("BAA", False)
    player.keys("w")
    player.click("more")
    player.keys("t n")
    assert (player.practising, player.position) == (False, "AAAA")


def test_a_held_undo_stops_at_the_restart(start):
    player = start("4")
    player.keys(perfect(4, 5) + " n " + perfect(4, 3))
    player.hold_key("u", 20)
    player.keys("a c u u")
    assert player.game.moves == 5


def test_a_restart_keeps_what_could_be_redone(start):
    player = start("3")
    player.keys("a c a b u u n u r r")
    assert player.game.moves == 2


def test_only_a_different_move_gives_up_those_that_were_undone(start):
    player = start("3")
    player.keys("a c a b c b u u u a c r r")
    assert player.game.moves == 3
    player.keys("u u u a b r")
    assert player.game.moves == 1


@pytest.mark.parametrize("then", ["n", "s end s", "n s end s", "u u u u u"])
def test_a_game_with_moves_behind_it_is_listed_and_has_them_still(start, then):
    player = start("--start 5,2/3/4,1")
    player.keys(moves("CA AB BC CA AB"))
    position = player.position
    player.keys(then + " +")
    player.close()
    player = start()
    player.keys("p 2")
    player.click("unfinished", "unfinished 0")
    for key in "uuuurrrrr":
        if player.position != position or player.game.moves != 5:
            player.keys(key)
    assert (player.position, player.game.moves) == (position, 5)


def test_a_step_is_its_own_game(start):
    player = start("5")
    player.keys("a b")
    player.open_step("trick/alone-5")
    assert player.game.moves == 0
    assert "Keep asking" in player.words
    assert "more" not in player.controls
    player.keys("a c + - - g")
    assert (player.position, player.puzzle.goal) == ("CAAAA", "CCCCC")
    player.close()
    assert start("5").position == "BAAAA"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_game_opens_however_an_editor_has_laid_it_out(start, home, tmp_path, encoding):
    player = start("6")
    player.keys(perfect(6))
    player.let_the_disk_catch_up()
    document = json.loads(next((home / "data" / "wins").iterdir()).read_text())
    (path := tmp_path / "game.json").write_text(json.dumps(document, sort_keys=True, indent=4), encoding=encoding)
    player.drop_file(path)
    player.keys("end")
    assert (player.screen, player.title) == ("Review", "Hanoi · 6 rings · 63 moves · solved")


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize("played", [P3, perfect(4, 7)])
def test_undoing_the_solvers_run_puts_back_the_moves_that_could_be_redone(start, played, reopened):
    player = start("4")
    player.keys(played)
    position = player.position
    player.keys("u " * 6 + "s right right s s right s")
    if reopened:
        player.keys("+")
        player.close()
        player = start("4")
    player.keys("u u" + " r" * 6)
    assert (player.game.moves, player.position, player.game.attempt.helped) == (7, position, True)


@pytest.mark.parametrize("way_back", ["+ -", "launch", "launch on it"])
@pytest.mark.parametrize(("keys", "made"), [("h", 0), ("a c h u", 0), ("s right right s", 2), ("a c h", 1)])
def test_help_is_cleared_by_opening_a_game_again_only_if_no_move_is_on_the_board(start, keys, made, way_back):
    player = start("3")
    player.keys(keys)
    if way_back == "+ -":
        player.keys(way_back)
    else:
        player.close()
        player = start(None if way_back == "launch" else "3")
    assert (player.game.moves, player.game.attempt.helped) == (made, made > 0)
    if keys == "a c h u":
        player.keys("u r")
        assert (player.game.moves, player.game.attempt.helped) == (1, True)


def test_a_daily_played_for_real_from_its_review_is_still_the_daily(start, home):
    player = start("3")
    player.click("menu", "daily")
    puzzle, kind = player.puzzle, player.game.kind
    player.keys("h " + player.best_moves())
    player.click("menu", "tower")
    player.drop_file(next(home.glob("data/wins/*")))
    player.click("retry")
    player.keys("s end s enter")
    assert (player.game.kind, player.practising, player.position) == (kind, False, puzzle.start)


@pytest.mark.parametrize("clock_went_back", [False, True])
def test_the_game_last_played_opens_though_an_idle_window_closed_later(start, home, clock_went_back):
    first = start("4")
    first.keys(perfect(4, 3))
    first.close()
    for path in (home / "data" / "games").iterdir() if clock_went_back else ():
        os.utime(path, (time.time() + 86400,) * 2)
    idle = start()
    idle.let_the_disk_catch_up()
    busy = start()
    busy.keys(perfect(4, 11)[12:])
    busy.close()
    idle.wait(6)
    idle.close()
    assert start().game.moves == start("4").game.moves == 11


def test_a_kill_just_after_the_winning_move_cannot_make_two_wins(start, home):
    player = start("3")
    player.keys(P3[:-4])
    player.let_the_disk_catch_up()
    [save] = (home / "data" / "games").iterdir()
    before_the_win = save.read_bytes()
    player.keys(P3[-4:])
    player.close()
    save.write_bytes(before_the_win)
    player = start()
    player.keys(P3[-4:])
    assert player.game.solved
    assert stored(player, home) == [(7, False)]


def test_a_win_that_the_first_release_let_the_solver_finish_is_listed_as_helped(start, home):
    document = {"format": "hanoi-game", "version": 1, "puzzle": "hanoi play 3", "name": "", "moves": 7, "seconds": 2}
    document |= {"helped": True, "solved": True, "saved": "", "cursor": 2, "attempts": [[2, True]]}
    (home / "data" / "wins").mkdir(parents=True)
    (home / "data" / "wins" / "old.json").write_text(json.dumps(document | {"history": "AC@0.00 run:6://3,2,1@2.00"}))
    player = start()
    player.keys("p 2")
    assert "7 moves · helped" in player.words


def test_coming_back_finds_the_attempt_after_a_win(start):
    player = start("3")
    player.keys(P3 + " n a c a b c b u u u u + - r r r")
    assert player.position == "BBA"


@pytest.mark.parametrize("after", ["", "CA@9.00 AB@9.00"])
def test_play_that_an_older_release_stored_after_a_win_opens_as_practice(start, home, after):
    history = " ".join(f"{move}@1.00" for move in ("AC", "AB", "CB", "AC", "BA", "BC", "AC")) + " " + after
    cursor = 9 if after else 4
    document = {
        "format": "hanoi-game",
        "version": 1,
        "puzzle": "hanoi play 3",
        "name": "",
        "moves": cursor,
        "seconds": 9,
    }
    document |= {
        "helped": False,
        "solved": False,
        "saved": "",
        "cursor": cursor,
        "attempts": [[9, False]],
        "history": history,
    }
    (home / "data" / "games").mkdir(parents=True)
    (home / "data" / "games" / "old.json").write_text(json.dumps(document))
    player = start()
    assert (player.game.moves, player.practising) == (7, False)
    player.keys("r r" if after else "u u u")
    assert (player.game.moves, player.practising) == (cursor, True)
    player.keys("esc r r s right esc" + " h" * 12)
    assert stored(player, home) == []
    assert player.own_game.moves == 7
