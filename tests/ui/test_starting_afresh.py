"""Starting afresh, for the next player at a shared computer."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from tests.driver import Driver, moves, pygame
from tests.ui.test_menus import win_in_par

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


@pytest.fixture
def pupil(start):
    """A player who has won the daily and a tower, passed a step, and is in the middle of a game."""
    player = start("3", theme="dark")
    win_in_par(player)
    player.click("menu", "daily")
    win_in_par(player)
    player.open_step("trick/led")
    player.keys(moves("AB AC BC"))
    player.wait(3)
    player.clipboard = "5"
    player.keys("ctrl+v a c")
    player.let_the_disk_catch_up()
    assert (len(player.wins), player.passed >= {"trick/led"}) == (2, True)
    return player


def start_afresh(player):
    player.click("menu", "settings", "start afresh", "agree")


def records_in(folder):
    return {
        path.relative_to(folder): path.read_bytes()
        for kind in ("games", "wins", "passes")
        for path in folder.glob(f"{kind}/*")
    }


def all_that_is_shown(player):
    """The game, the menu and both lists of records."""
    player.wait(30)
    words = [player.words]
    for control in ("menu", "records", "unfinished"):
        player.click(control)
        words.append(player.words)
    player.keys("esc")
    return words


@pytest.fixture
def newcomers(tmp_path):
    player = Driver(tmp_path / "unused")
    shown = all_that_is_shown(player)
    player.close()
    return shown


@pytest.mark.parametrize("answer", ["enter", "esc"])
def test_it_asks_first_and_says_where_the_records_would_go(pupil, answer):
    before = records_in(pupil.folder)
    pupil.click("menu", "settings", "start afresh")
    assert "Start afresh?" in pupil.words
    assert str(pupil.folder / "earlier") in pupil.words.replace(" ", "")
    pupil.keys(answer)
    assert records_in(pupil.folder) == before


def test_the_window_is_then_a_newcomers_and_so_is_the_next_launch(newcomers, pupil, start):
    start_afresh(pupil)
    assert all_that_is_shown(pupil) == newcomers
    pupil.close()
    assert records_in(pupil.folder) == {}
    later = start()
    assert all_that_is_shown(later) == newcomers
    assert later.settings.theme == "dark"


def test_the_records_are_kept_where_it_says_and_can_be_brought_back(pupil, start):
    before, passed = records_in(pupil.folder), pupil.passed
    start_afresh(pupil)
    (kept,) = (pupil.folder / "earlier").iterdir()
    assert str(kept) in pupil.notice
    assert records_in(kept).keys() == before.keys()
    pupil.close()
    shutil.copytree(kept, pupil.folder, dirs_exist_ok=True)
    again = start()
    assert (len(again.wins), again.passed, again.position) == (2, passed, "CAAAA")


def test_the_next_players_win_is_saved_and_a_second_fresh_start_keeps_both(pupil, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda *_: "the same second")
    start_afresh(pupil)
    win_in_par(pupil)
    start_afresh(pupil)
    assert [len(list(kept.glob("wins/*"))) for kept in sorted((pupil.folder / "earlier").iterdir())] == [2, 1]


@pytest.mark.parametrize("version", ["v1", "v2", "v3"])
def test_progress_that_an_earlier_release_kept_in_its_settings_does_not_come_back(start, home, version):
    shutil.copytree(SAMPLES / version, home / "data")
    player = start()
    start_afresh(player)
    player.close()
    later = start()
    assert (later.passed, later.settings.step, later.wins) == (set(), "", [])


def test_a_second_window_that_is_closed_does_not_write_its_game_back(pupil, start):
    start_afresh(start())
    pupil.close()
    assert records_in(pupil.folder) == {}


def test_a_second_window_starts_afresh_when_it_is_next_used(newcomers, pupil, start):
    start_afresh(start())
    pupil.post(pygame.WINDOWFOCUSGAINED)
    assert "The old records are in" in pupil.notice
    assert all_that_is_shown(pupil) == newcomers
    pupil.keys("a c")
    pupil.post(pygame.WINDOWFOCUSGAINED)
    pupil.close()
    assert start().position == "CAA"


def assert_refused_and_nothing_is_lost(pupil, start):
    before = records_in(pupil.folder).keys()
    start_afresh(pupil)
    assert "cannot be moved aside" in pupil.notice
    assert (records_in(pupil.folder).keys(), len(pupil.wins)) == (before, 2)
    pupil.keys("esc a b")
    pupil.close()
    assert start().position == "CBAAA"


def test_if_there_is_nowhere_to_put_the_records_they_stay(pupil, start):
    (pupil.folder / "earlier").write_text("A file is in the way.")
    assert_refused_and_nothing_is_lost(pupil, start)


def test_if_only_some_can_be_moved_they_are_moved_back(pupil, start, monkeypatch):
    def rename(source, dest, really=os.rename):
        if Path(source).name == "wins":
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        really(source, dest)

    monkeypatch.setattr(os, "rename", rename)
    assert_refused_and_nothing_is_lost(pupil, start)
    assert list((pupil.folder / "earlier").iterdir()) == []


def test_a_win_that_the_disk_has_refused_is_not_thrown_away(start, home):
    (home / "data").mkdir()
    (home / "data" / "wins").write_text("A file is in the way.")
    player = start("3")
    win_in_par(player)
    player.wait(30)
    start_afresh(player)
    assert "could not be saved" in player.notice
    assert len(player.wins) == 1


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_a_long_path_is_wrapped_and_not_cut_short(tmp_path, language):
    folder = tmp_path / "school-network" / "pupils" / "year-seven" / "shared-account"
    player = Driver(folder, size=(640, 480), large_text=True, language=language)
    player.click("menu", "settings", "start afresh")
    assert str(folder / "earlier").replace(" ", "") in player.words.replace(" ", "")
    player.close()
