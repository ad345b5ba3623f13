import csv
import errno
import json
import shutil
from pathlib import Path

import pytest

from hanoi.storage.documents import VERSION
from hanoi.storage.settings import Settings

SAMPLES = Path(__file__).parent / "samples"


def contents(folder):
    return sorted(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_it_reopens_with_history_redo_and_clock(start):
    player = start("4 --rules cyclic")
    player.keys("1 2 2 3")
    player.wait(3)
    player.keys("n 1 2 s right right s u")
    player.close()
    player = start()
    assert (player.game.moves, player.game.attempt.helped) == (1, True)
    player.keys("r")
    assert player.game.moves == 3
    player.keys("u u u")
    assert (player.game.position, player.game.attempt.helped, round(player.game.attempt.seconds)) == ("CAAA", False, 3)


def test_another_puzzle_never_discards_an_unfinished_game(start, home):
    player = start("5")
    player.keys("1 3 + + - -")
    assert player.game.moves == 1
    player.keys("+")
    player.close()
    assert start().game.puzzle.rings == 6
    player = start("5")
    assert player.game.moves == 1
    player.keys("+ p 3")
    player.finish_jobs()
    player.click("tab Unfinished", "row 0")
    assert player.game.position == "CAAAA"


def test_there_is_a_sample_of_every_version():
    assert sorted(path.name for path in SAMPLES.iterdir()) == [f"v{version}" for version in range(1, VERSION + 1)]


def test_what_version_1_stored_opens_whole(start, home):
    shutil.copytree(SAMPLES / "v1", home / "data")
    player = start()
    game, session = player.game, player.app.session
    assert (game.name, game.puzzle, game.cursor) == ("Four rings", (("classic", 3), "AAAA", "CCCC"), 4)
    assert [step.position for step in game.steps] == ["AAAA", "CAAA", "AAAA", "BAAA", "CCBA", "ACBA"]
    assert [(step.entry.seconds, step.entry.helped) for step in game.steps[:3:2]] == [(2.0, False), (1.5, True)]
    assert session.settings == Settings("light", True, True, True, True, 900, 700, 0.5)
    assert [(win.puzzle.rings, win.moves, win.seconds, win.helped) for win in session.wins] == [(2, 3, 4.0, False)]
    assert session.stars["Step aside"] == 3 and not player.app.notice


@pytest.mark.parametrize("kind", ["empty", "cut short", "illegal", "newer"])
def test_a_file_that_cannot_be_used_is_kept_and_the_player_is_told(start, home, kind):
    shutil.copytree(SAMPLES / "v1", home / "data")
    for path in (home / "data").rglob("*.json"):
        data = path.read_bytes()
        illegal = data.replace(b'"AC@', b'"BC@').replace(b'"muted": true', b'"muted": 3')
        path.write_bytes(
            {"empty": b"", "cut short": data[:50], "illegal": illegal}.get(
                kind, data.replace(b'"version": 1', b'"version": 99')
            )
        )
    before = contents(home)
    player = start()
    player.wait(0.1)
    assert ("newer Hanoi" if kind == "newer" else "damaged") in player.words
    player.keys("1 3 m")
    player.close()
    assert set(before) <= set(contents(home))
    assert start().game.moves == 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_refusing_disk_gives_one_notice_and_loses_nothing_once_it_recovers(start, home, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, "No")

    player = start("1")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        for keys in ("1 2", "2 3", "+ 1 2"):
            player.keys(keys)
            player.close()
    assert len(player.app.session.keeper.notices) == 1 and contents(home) == []
    player.close()
    player = start()
    assert (player.game.position, [win.moves for win in player.app.session.wins]) == ("BA", [2])


def test_two_windows_lose_no_win_and_no_game(start):
    first = start("4")
    first.keys("1 2")
    first.close()
    one, other = start(), start()
    one.keys("1 3 - - - 1 3")
    other.keys("+ 1 2 - - - - 1 2 2 3")
    one.close(), other.close()
    assert sorted(win.moves for win in start().app.session.wins) == [1, 2]
    player = start("5")
    assert sorted((game.puzzle.rings, game.moves) for game in player.app.session.unfinished) == [(4, 1), (4, 2), (5, 1)]
    player.keys("p 3")
    player.finish_jobs()
    row = [game.moves for game in player.app.session.unfinished].index(2)
    player.click("tab Unfinished", f"row {row}")
    assert player.game.position == "BCAA"


def test_a_window_does_not_remove_a_game_that_another_has_played_on(start):
    one = start("4")
    one.keys("1 2")
    one.close()
    other = start()
    other.keys("n s end s +")
    other.close()
    one.keys("-")
    one.close()
    assert start("4").game.moves == 1


def test_a_long_attempt_outlives_the_solver_finishing_a_restart(start):
    player = start("6")
    player.keys("1 2 2 1 " * 15 + "w end t +")
    player.close()
    player = start("6")
    assert (player.game.moves, player.game.attempt.helped) == (30, False)


def test_an_export_reads_back_with_times_and_distances(start, hanoi, home):
    player = start("--start 2/1/ --goal /2/1 --rules adjacent")
    player.keys("2 1")
    player.wait(2)
    player.keys("s end s v")
    player.click("Export")
    player.finish_jobs()
    table, listing = sorted((home / "documents" / "Hanoi").iterdir())
    assert listing.name in player.app.notice
    rows = [(row["seconds"], row["distance"]) for row in csv.DictReader(table.read_text().splitlines())]
    assert rows == [("0.00", "3"), ("2.00", "2"), ("2.00", "1"), ("2.00", "0")]
    for path in (table, listing):
        report = json.loads(hanoi("check", path, "--json")[1])
        assert [report[key] for key in ("verdict", "moves", "best", "rules", "goal")] == [
            "solved",
            4,
            2,
            "adjacent",
            "/2/1",
        ]


def test_an_export_beyond_a_million_moves_is_refused(start, home):
    player = start("20")
    player.keys("1 2 2 1 s end s v ctrl+s")
    player.finish_jobs()
    assert "limit for an export" in player.app.notice and not (home / "documents").exists()
