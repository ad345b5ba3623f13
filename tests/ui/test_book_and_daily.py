"""Playing the book and the daily puzzle: their pages, the calendar, and what counts as help."""

import json
from datetime import date
from unittest import mock

import pytest

from hanoi.core.spec import write_puzzle_line
from hanoi.game.catalogue import shape_of
from hanoi.game.daily import Daily
from hanoi.game.history import Game
from hanoi.storage.puzzles import book, daily_puzzle
from hanoi.storage.saves import SaveFolder
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.intents import ShowDemo
from tests import oracle
from tests.driver import moves

THE_LONG_WAY = "--start 3/2,1/ --goal 2,1/3/"
AT_PAR = "AC BC BA CA CB"


def numbered(line):
    return next(each for each in book() if write_puzzle_line(each.puzzle).endswith(line))


@pytest.fixture
def reader(start):
    """A player who has opened the book's smallest detour."""
    player = start("3")
    player.open_puzzle(numbered(THE_LONG_WAY).number)
    return player


def solve(player):
    player.keys(
        " ".join(f"{move.source} {move.dest}" for move in player.puzzle.solution(player.position).moves()).lower()
    )
    player.settle()


def test_every_puzzle_opens_from_its_card_and_is_won_at_its_par(start):
    player = start("3", reduced_motion=True)
    for each in book():
        player.open_puzzle(each.number)
        assert f"left · par {each.par}" in player.words
        solve(player)
        assert "Par, at the first try" in player.words
    player.keys("enter")
    assert f"{len(book())} of {len(book())} solved · {len(book())} at par" in player.words


def test_hint_is_quiet_only_against_par(start, reader):
    assert [[each.primary for each in player.view.footer.middle] for player in (reader, start("4"))] == [
        [False, False],
        [True, False, False],
    ]


@pytest.mark.parametrize("line", [THE_LONG_WAY, "--start 2/3/1", "3 --pegs 4", "3 --rules cyclic"])
def test_the_demo_of_anything_but_a_classic_tower_asks_first_and_is_help(start, line):
    player = start(line)
    player.keys("w")
    assert (player.screen, player.game.attempt.helped) == ("Play", False)
    player.keys("esc w w")
    assert (player.screen, player.game.attempt.helped) == ("Demo", True)
    player.keys("esc n")
    assert not player.game.attempt.helped


def test_the_demo_of_a_classic_tower_is_free(start):
    player = start("4 --goal B")
    player.keys("w")
    assert (player.screen, player.game.attempt.helped) == ("Demo", False)


def test_moves_to_go_show_only_with_help_or_in_practice(start):
    player, seen = start("2", calm=False), []
    for keys in ("", "h", "n " + moves("AB AC BC"), "u"):
        player.keys(keys)
        seen.append("to go" in player.words)
    assert seen == [False, True, False, True]


@pytest.mark.parametrize(
    ("line", "was", "title"),
    [(THE_LONG_WAY, "anywhere/detour", "Puzzle"), ("5 --start A --goal D --pegs 4", "pegs/four-5", "Tower of 5")],
)
def test_a_game_of_a_chapter_that_is_gone_is_kept_and_is_the_books_if_the_book_has_it(start, home, line, was, title):
    player = start(line)
    player.keys("1 3")
    player.close()
    path = next(home.glob("data/games/*"))
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 3, "name": was}))
    player = start("3")
    player.keys("p 2")
    player.click("unfinished", "unfinished 0")
    assert (title in player.words, player.game.moves) == (True, 1)


def test_any_win_of_the_same_puzzle_counts_in_the_book(start):
    player = start(THE_LONG_WAY)
    player.keys(moves(AT_PAR) + " p")
    player.click("book")
    assert f"1 of {len(book())} solved · 1 at par" in player.words


def test_a_missed_day_earns_its_stars_but_no_streak(start):
    player = start("3")
    player.click("menu", "daily")
    solve(player)
    assert "A streak of 1 day" in player.words
    player.click("onward", "month before", "day 2027-02-28")
    assert player.puzzle == daily_puzzle(date(2027, 2, 28))
    solve(player)
    assert "A streak of 1 day" in player.words
    assert start().context.achievements.stars_on(date(2027, 2, 28)) == 3


def test_a_daily_begun_on_its_own_day_counts_whenever_it_is_finished(start):
    player = start("3")
    player.click("menu", "daily")
    player.keys(moves("".join(player.puzzle.solution().move(0)[1:])))
    player.today = date(2027, 3, 2)
    player.click("menu", "today")
    solve(player)
    player.click("onward", "day 2027-03-01")
    assert player.game.moves == 1
    solve(player)
    assert "A streak of 2 days" in player.words


def test_a_daily_begun_under_an_older_release_carries_on_as_the_puzzle_that_it_was(start, home):
    folder, game = SaveFolder(home / "data"), Game(numbered(THE_LONG_WAY).puzzle, Daily(date(2027, 3, 1)))
    game.play("A", "C")
    folder.save(game)
    folder.close()
    player = start("3")
    player.click("menu", "daily")
    assert (player.puzzle, player.game.moves) == (game.puzzle, 1)
    solve(player)
    player.keys("p")
    assert "A streak of 1 day" in player.words


def test_the_calendar_offers_every_day_from_the_first_until_today(start):
    player, offered = start("3"), []
    player.click("menu", "calendar")
    for _ in range(5):
        offered += [name for name in player.controls if name.startswith("day ")]
        player.click("month before")
    assert (len(set(offered)), min(offered), max(offered)) == (91, "day 2026-12-01", "day 2027-03-01")


@pytest.mark.parametrize("line", ["4 --scramble 1", THE_LONG_WAY, "4 --pegs 4 --rules cyclic --start 4,1/3/2/"])
def test_a_scramble_or_a_pattern_offers_another_of_its_kind(start, line):
    player = start(line)
    before = player.puzzle
    solve(player)
    assert "Another" in player.labels
    player.click("onward")
    after = player.puzzle
    assert after != before
    assert (after.rules, after.rings, shape_of(after), player.game.moves) == (
        before.rules,
        before.rings,
        shape_of(before),
        0,
    )


def test_the_editor_always_shows_the_length(start):
    player = start("3")
    player.keys("p")
    for control in ("own", "scramble", "more", "pegs", "rules"):
        player.click(control)
        rules, begin, goal = player.puzzle
        assert f"Length: {oracle.distances(goal, *rules)[begin]} move" in player.words


def test_only_the_demo_of_a_free_game_can_change_its_rings(start, reader):
    free = start(THE_LONG_WAY)
    free.keys("w w")
    reader.app.act(ShowDemo(reader.puzzle, agreed=True))  # as `hanoi demo --book` does
    assert (free.screen, reader.screen) == ("Demo", "Demo")
    assert {"fewer", "more"} <= set(free.controls)
    assert not {"fewer", "more"} & set(reader.controls)


def test_a_card_of_the_book_gives_its_par_in_moves(start):
    player = start("3")
    player.click("menu", "book")
    assert f"2 {book()[1].par} moves" in player.words


@pytest.mark.parametrize("keys", ["", "a"])
def test_against_par_no_badge_points_at_the_largest_stray_ring(start, reader, keys):
    def threes(player):
        player.keys(keys)
        player.settle()
        return [each.text for each in player.frame().texts].count("3")

    assert threes(reader) == threes(start(THE_LONG_WAY)) - 1


def test_ticks_rise_with_their_rings_in_the_ripple(start):
    reader = start(THE_LONG_WAY)

    def tick_above_ring():
        with mock.patch.object(Frame, "icon", autospec=True) as icon:
            reader.frame()
        ticks = [call.args[2][1] for call in icon.call_args_list if call.args[1] == "tick"]
        return reader.middle_of(1)[1], min(ticks) - reader.middle_of(1)[1]

    solve(reader)
    reader.board.celebrate()
    heights, offsets = zip(*reader.film(1.2, tick_above_ring), strict=True)
    assert max(heights) - min(heights) > 5
    assert max(offsets) == pytest.approx(min(offsets))
