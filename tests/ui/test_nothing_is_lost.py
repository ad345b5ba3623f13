"""Ordinary use, a second window and a failing disk destroy nothing, and stray input does nothing."""

import errno
import json
import shutil
import threading
from pathlib import Path

import pygame
import pytest

from hanoi.game.catalogue import tower
from hanoi.game.records import Achievements, Summary
from hanoi.storage import documents, game_format
from hanoi.storage.saves import SaveFolder
from tests.driver import moves

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"


def stored_settings(home):
    return json.loads((home / "data" / "settings.json").read_text())


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fill_the_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)


def notice_after_saving(player):
    player.let_the_disk_catch_up()
    player.wait(0.1)
    return player.notice


def test_a_pass_outlives_another_window_and_damaged_settings(start, home):
    other, learner = start("4"), start(then="learn")
    learner.keys(moves("AB AC BC"))
    learner.close()
    other.keys("m")
    other.close()
    (home / "data" / "settings.json").write_text("damaged")
    assert start().passed == {"trick/led"}


@pytest.mark.parametrize(("version", "passed"), [("v2", {"trick/led", "trick/carry-2"}), ("v3", {"trick/led"})])
def test_passes_kept_among_older_settings_get_files_of_their_own(start, home, version, passed):
    shutil.copytree(SAMPLES / version, home / "data")
    start().close()
    (home / "data" / "settings.json").unlink()
    assert start().passed == passed


@pytest.mark.parametrize(
    ("name", "value"),
    [("muted", "yes"), ("volume", 0), ("volume", 101), ("width", -1), ("theme", 3), ("panel_share", None)],
)
def test_a_mistyped_setting_costs_only_itself(start, home, name, value):
    shutil.copytree(SAMPLES / "v3", home / "data")
    (home / "data" / "settings.json").write_text(json.dumps(stored_settings(home) | {name: value}))
    player = start()
    assert getattr(player.settings, name) == type(player.settings)._field_defaults[name]
    assert (player.settings.height, player.settings.step, player.passed) == (700, "trick/spare", {"trick/led"})
    assert player.notice.endswith(f"usual values: {name}")


@pytest.mark.parametrize("slip", ["True", "yes", "", "'on'"])
def test_a_value_that_is_not_even_json_costs_only_itself(start, home, slip):
    shutil.copytree(SAMPLES / "v3", home / "data")
    path = home / "data" / "settings.json"
    path.write_text(path.read_text().replace('"large_text": true', f'"large_text": {slip}'))
    player = start()
    assert player.notice.endswith("usual values: large_text")
    player.keys("m")
    player.close()
    settings = start().settings
    assert (settings.large_text, settings.muted, settings.step) == (False, False, "trick/spare")


def test_a_win_that_cannot_be_saved_does_not_hold_up_the_next_game(start, home):
    player = start("2")
    (home / "data").mkdir(exist_ok=True)
    (home / "data" / "wins").touch()
    player.keys(moves("AB AC BC") + " + - 1 3")
    player.close()
    assert start().position == "CA"


def test_quitting_asks_about_an_unfinished_game_that_cannot_be_saved(start, monkeypatch):
    fill_the_disk(monkeypatch)
    player = start("4")
    player.close_the_window()
    assert player.requests() == ["Quit"]
    player.keys("1 3")
    player.close_the_window()
    assert player.screen == "Question"


def test_a_window_saves_only_the_settings_that_it_has_just_changed(start, home):
    one, other = start("3"), start("4")
    one.keys("m")
    one.let_the_disk_catch_up()
    other.keys("m")
    other.let_the_disk_catch_up()
    other.keys("m p 3")
    other.click("dark")
    other.close()
    one.keys("p 3")
    one.click("large text")
    one.close()
    assert [stored_settings(home)[name] for name in ("muted", "theme", "large_text")] == [False, "dark", True]


def test_settings_that_the_disk_refused_are_saved_with_the_next(start, home, monkeypatch):
    player = start("3")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        player.keys("m")
        player.let_the_disk_catch_up()
        player.keys("p 3")
        player.click("dark")
        player.let_the_disk_catch_up()
    player.close()
    assert [stored_settings(home)[name] for name in ("muted", "theme")] == [True, "dark"]


@pytest.mark.parametrize("then", [None, "learn"], ids=["a win", "a pass"])
def test_what_is_won_on_a_full_disk_is_told_and_quitting_asks(start, monkeypatch, then):
    fill_the_disk(monkeypatch)
    player = start("2", then=then)
    player.keys(moves("AB"))
    assert "Nothing can be saved" in notice_after_saving(player)
    player.keys(moves("AC BC"))
    assert "just won cannot be saved" in notice_after_saving(player)
    player.close_the_window()
    player.close_the_window()
    assert (player.screen, player.requests()) == ("Question", [])
    player.keys("enter")
    assert (player.screen == "Question", player.requests()) == (False, [])
    player.close_the_window()
    player.click("agree")
    assert player.requests() == ["Quit"]


def test_quitting_asks_nothing_once_the_disk_has_room(start, monkeypatch):
    player = start("1")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        player.keys("1 3")
        player.let_the_disk_catch_up()
    player.close_the_window()
    assert player.requests() == ["Quit"]
    assert len(start().wins) == 1


def test_a_bug_while_saving_is_told_and_logged_and_later_saves_go_on(start, home, monkeypatch):
    player = start("3")
    player.let_the_disk_catch_up()
    with monkeypatch.context() as patch:
        patch.setattr(game_format, "moves_at_stake", lambda game: 1 / 0)
        player.keys("1 3")
        assert "Nothing can be saved" in notice_after_saving(player)
    assert "ZeroDivisionError" in (home / "log" / "faults.log").read_text()
    player.keys("1 2")
    assert player.let_the_disk_catch_up()
    assert start().game.moves == 2


@pytest.mark.parametrize("line", [None, "4"], ids=["the last game", "by name"])
def test_looking_beside_a_game_in_progress_stores_no_copy(start, home, line):
    player = start("4")
    for pair in ("AB", "AC", "BC"):
        player.keys(moves(pair))
        player.let_the_disk_catch_up()
        before, onlooker = files_in(home), start(line)
        onlooker.wait(20)
        onlooker.keys("w")
        onlooker.close()
        assert files_in(home) == before


def test_a_newcomer_who_only_looks_stores_nothing(start, home):
    start().close()
    assert files_in(home) == {}


def test_a_game_that_was_only_opened_is_the_next_to_open_and_is_still_stored_once(start, home):
    player = start("4")
    player.keys("1 2 + 1 2")
    player.close()
    one = start("4")
    one.close()
    other = start()
    assert other.puzzle.rings == 4
    start("4").close()
    other.keys("1 3")
    other.close()
    assert len(files_in(home / "data" / "games")) == 2


def test_a_save_past_the_limit_is_left_alone_and_the_limit_is_named(start, home):
    shutil.copytree(SAMPLES / "v3", home / "data")
    path = next(home.glob("data/games/*"))
    path.write_bytes(path.read_bytes() + b" " * documents.MOST_BYTES)
    assert "larger than 32 MiB" in start().notice
    assert path.exists()


def test_a_game_that_grows_past_the_limit_keeps_its_last_good_save(start, home, monkeypatch):
    player = start("4")
    player.keys("1 2")
    player.let_the_disk_catch_up()
    monkeypatch.setattr(documents, "MOST_BYTES", next(home.glob("data/games/*")).stat().st_size + 4)
    player.keys("1 3 2 3")
    assert "the limit for a saved game" in notice_after_saving(player)
    assert start().game.moves == 1


@pytest.mark.parametrize(
    ("key", "held"),
    [
        (pygame.K_LCTRL, pygame.KMOD_LCTRL),
        (pygame.K_RGUI, pygame.KMOD_RGUI),
        (pygame.K_LSHIFT, pygame.KMOD_LSHIFT | pygame.KMOD_LGUI),
        (pygame.K_PRINT, pygame.KMOD_LCTRL),
    ],
    ids=["Ctrl", "Super", "Cmd and Shift", "Ctrl and Print Screen"],
)
def test_a_modifier_alone_is_no_key(start, key, held):
    player = start("3")
    player.keys("s")
    player.post(pygame.KEYDOWN, key=key, scancode=0, mod=held, unicode="")
    assert player.screen == "Solver"


def test_a_double_click_on_any_steps_card_opens_it_and_does_no_more(start):
    player = start("3")
    for step in (each for each in player.path if not each.is_a_dare):
        player.keys("p")
        player.click("steps")
        player.wait(0.6)
        x, y = player.place(step.id)
        player.click((x, y))
        player.wait(0.2)
        before = player.words, player.held
        player.click((x + 2, y), pause=0)
        assert (player.words, player.held) == before, step.id


def test_a_click_made_while_a_game_is_being_read_does_not_land_on_it(start, monkeypatch):
    player, reading, game_of = start("4"), threading.Event(), SaveFolder.game_of
    peg = player.place("A")
    monkeypatch.setattr(SaveFolder, "game_of", lambda *asked: reading.wait() and game_of(*asked))
    player.keys("p")
    player.patient = False
    player.click("tower", peg)
    reading.set()
    player.finish_jobs()
    assert (player.screen, player.held) == ("Play", [])


def test_the_menu_looks_at_no_more_wins_when_there_are_thousands(start, monkeypatch):
    def stars_worked_out(count):
        wins = [Summary(str(n), tower(3), "", 8, 9.0, True, True, 0, "2027-01-01", "CCC", 7) for n in range(count)]
        player.context.achievements = Achievements(wins)
        looks.clear()
        for page in ("play", "steps", "left", "records"):
            player.click(page)
        player.frame()
        return len(looks)

    player, looks, stars = start("3"), [], Summary.stars.fget
    player.keys("p")
    monkeypatch.setattr(Summary, "stars", property(lambda win: looks.append(win) or stars(win)))
    stars_worked_out(1)
    assert stars_worked_out(2000) == stars_worked_out(2)
