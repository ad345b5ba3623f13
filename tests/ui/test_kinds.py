"""A game knows what it is, however it was opened, and so does the help."""

import json
from datetime import date

import pytest

from hanoi.game.daily import Daily
from hanoi.storage.puzzles import book
from tests.driver import pygame


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("hanoi play --daily", Daily(date(2027, 3, 1))),
        ("hanoi play --daily 2027-02-02", Daily(date(2027, 2, 2), is_late=True)),
        ("hanoi play --book 12", book()[11]),
    ],
)
def test_a_pasted_daily_or_puzzle_of_the_book_is_that_and_is_stored_as_that(start, line, kind):
    player = start("3")
    player.clipboard = line
    player.keys("ctrl+v")
    assert player.game.kind == kind
    player.close()
    assert start().game.kind == kind


def test_the_book_keeps_the_place_on_the_path(start):
    player = start("3")
    player.open_step("trick/plan")
    player.open_puzzle(7)
    player.close()
    assert "Plan it yourself" in start(then="learn").title


def test_settings_that_say_book_still_open(start, home):
    (home / "data").mkdir()
    stored = {"format": "hanoi-settings", "version": 1, "step": "Book", "theme": "dark"}
    (home / "data/settings.json").write_text(json.dumps(stored))
    player = start(then="learn")
    assert ("Two rings" in player.title, player.settings.theme, player.notice) == (True, "dark", "")


def test_help_in_a_puzzle_gives_its_goal_its_rule_and_its_par(start):
    player = start("3")
    player.open_puzzle(40)
    player.keys("?")
    wanted = ["match the picture", "neighbouring peg", f"par: here, {book()[39].par} moves"]
    assert [each for each in wanted if each not in player.words] == []
    assert "whole tower" not in player.words


@pytest.mark.parametrize(("line", "goal"), [("4", "whole tower"), ("--start 3/2/1 --goal B", "all the rings to B")])
def test_help_in_free_play_gives_its_goal_and_no_par(start, line, goal):
    player = start(line)
    player.keys("?")
    assert (goal in player.words, "called par" in player.words) == (True, False)


def test_help_on_the_books_page_lists_that_pages_keys(start):
    player = start("3")
    player.click("menu", "book")
    player.keys("? 2")
    assert ("Next puzzle" in player.words, "Undo" in player.words) == (True, False)


@pytest.mark.parametrize("page", ["own", "book"])
def test_p_opens_the_menu_from_the_editor_and_the_book(start, page):
    player = start("3")
    player.click("menu", page)
    player.keys("p")
    assert player.screen == "Menu"
    player.keys("p")
    assert player.screen == "Play"


@pytest.mark.parametrize("change", ["rename", "add", "delete the note"])
def test_tidying_the_earlier_records_is_no_fresh_start(start, home, change):
    player = start("3")
    player.click("menu", "settings", "start afresh", "agree")
    player.open_step("trick/plan")
    kept = next(home.glob("data/earlier/*"))
    {
        "rename": lambda: kept.rename(kept.with_name("Ada")),
        "add": kept.with_name("Ada").mkdir,
        "delete the note": (home / "data/fresh-start.txt").unlink,
    }[change]()
    player.post(pygame.WINDOWFOCUSGAINED)
    assert (player.screen, player.notice) == ("Exercise", "")
