import csv
import errno
import json
import os
import shutil
import time
from datetime import date
from pathlib import Path

import pytest

from hanoi.core.solve.textbook import hanoi as textbook
from hanoi.game.catalogue import tower
from hanoi.game.history import Game
from hanoi.game.kinds import FREE_PLAY
from hanoi.storage.game_format import FORMAT
from hanoi.storage.saves import SaveFolder
from hanoi.storage.settings import Settings

SAMPLES = Path(__file__).parent / "samples"


def contents(folder):
    return sorted(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def after_a_kill(player, home, tmp_path):
    """What another start finds, with the first never closed."""
    player.let_the_disk_catch_up()
    return SaveFolder(Path(shutil.copytree(home / "data", tmp_path / os.urandom(4).hex()))).last_game(date.today())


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
    assert (player.position, round(player.game.attempt.seconds)) == ("CAAA", 3)


def test_autosave_keeps_up_with_every_kind_of_change(start, home, tmp_path):
    def state(game):
        return [step.position for step in game.attempt.states], game.position, game.current, game.attempt.helped

    player = start("4")
    for keys in ("a b", "a c", "u", "r", "u b c", "u b a", "h", "n", "u", "s right right s", "u a c"):
        player.keys(keys)
        assert state(after_a_kill(player, home, tmp_path)) == state(player.game), keys
    player.wait(12)
    assert after_a_kill(player, home, tmp_path).attempt.seconds == pytest.approx(player.game.attempt.seconds, abs=5.3)


def long_game(home, moves):
    game, folder = Game(tower(20)), SaveFolder(home / "data")
    for _, (_, source, dest) in zip(range(moves), textbook(20, *"ACB"), strict=False):
        game.play(source, dest)
    folder.save(game)
    folder.close()


def test_thinking_about_a_long_game_writes_next_to_nothing(start, home, monkeypatch):
    long_game(home, 20_000)
    player, written, fsync = start(), [], os.fsync
    player.keys("u")
    player.let_the_disk_catch_up()
    monkeypatch.setattr("os.fsync", lambda file: (written.append(os.fstat(file).st_size), fsync(file)))
    for _ in range(600):
        player.tick(1)
    player.let_the_disk_catch_up()
    assert 0 < sum(written) / 600 < 1000


def test_a_long_game_is_read_off_the_windows_thread_and_keys_wait_for_it(start, home):
    long_game(home, 50_000)
    player = start("19")
    player.patient = False
    player.keys("+ u u")
    assert player.busy
    assert player.puzzle.rings == 19
    player.finish_jobs()
    assert player.title == "Hanoi · 20 rings · 49998 moves"


def test_another_puzzle_never_discards_an_unfinished_game(start, home):
    player = start("5")
    player.keys("1 3 + + - -")
    assert player.game.moves == 1
    player.keys("+")
    player.close()
    assert start().puzzle.rings == 6
    player = start("5")
    assert player.game.moves == 1
    player.keys("+ p 2")
    player.click("unfinished", "unfinished 0")
    assert player.position == "CAAAA"


def test_there_is_a_sample_of_every_version():
    assert sorted(path.name for path in SAMPLES.iterdir()) == [
        f"v{version}" for version in range(1, FORMAT.version + 1)
    ]


@pytest.mark.parametrize("version", ["v1", "v2", "v3", "v4"])
def test_what_each_version_stored_opens_whole(start, home, version):
    shutil.copytree(SAMPLES / version, home / "data")
    player = start()
    game = player.game
    assert (game.kind, game.puzzle, game.position) == (FREE_PLAY, (("classic", 3), "AAAA", "CCCC"), "CCBA")
    positions = [[step.position for step in attempt.states] for attempt in game.attempts]
    assert positions == [["AAAA", "CAAA"], ["AAAA", "BAAA", "CCBA", "ACBA"]]
    assert [(each.seconds, each.helped, each.cursor) for each in game.attempts] == [(2.0, False, 1), (1.5, True, 2)]
    assert player.settings[:8] == Settings("light", True, True, True, True, 900, 700, 0.5)[:8]
    assert [(win.puzzle.rings, win.moves, win.seconds, win.helped) for win in player.wins] == [(2, 3, 4.0, False)]
    assert player.wins[0].stars.earned == 3
    assert not player.notice
    if version >= "v3":
        assert (player.settings.step, player.passed) == ("trick/spare", {"trick/led"})


def test_version_1_of_help_opens(start, home):
    shutil.copytree(SAMPLES / "v4", home / "data")
    assert "helped" in start("--start 3/2,1/ --goal 2,1/3/").words


@pytest.mark.parametrize(("cursor", "moves", "position"), [(0, 0, "AAA"), (2, 2, "CBA"), (3, 0, "AAA"), (4, 1, "BAA")])
def test_version_1s_one_cursor_finds_its_attempt(start, home, cursor, moves, position):
    document = json.loads(next(SAMPLES.glob("v1/games/*")).read_text())
    document |= {
        "puzzle": "hanoi play 3",
        "history": "AC@0.00 AB@1.00 restart AB@0.00",
        "attempts": [[2, False], [1, False]],
        "cursor": cursor,
        "moves": moves,
    }
    (home / "data" / "games").mkdir(parents=True)
    (home / "data" / "games" / "old.json").write_text(json.dumps(document))
    player = start()
    assert player.position == position
    player.keys("r r r r")
    assert player.position == "BAA"


@pytest.mark.parametrize("kind", ["empty", "cut short", "illegal", "newer"])
def test_a_file_that_cannot_be_used_is_kept_and_the_player_is_told(start, home, kind):
    shutil.copytree(SAMPLES / "v1", home / "data")
    for path in (home / "data").rglob("*.json"):
        data = path.read_bytes()
        illegal = (
            data.replace(b'"AC@', b'"BC@').replace(b'"muted": true', b'"muted": tru').replace(b"settings", b"setings")
        )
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

    player, notices = start("1"), []
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        for keys in ("1 2", "2 3", "+ 1 2"):
            player.keys(keys)
            assert not player.let_the_disk_catch_up()
            player.wait(0.1)
            notices.append(player.notice)
            player.wait(15)
    assert ["Nothing can be saved" in notice for notice in notices] == [True, False, False]
    player.close()
    assert (start().position, [win.moves for win in start().wins]) == ("BA", [2])
    monkeypatch.setattr("os.fsync", refuse)
    player.keys("1 3")
    player.let_the_disk_catch_up()
    player.wait(0.1)
    assert "Nothing can be saved" in player.notice


def test_the_last_good_save_stays_until_the_win_is_on_disk(start, home, tmp_path):
    player = start("2")
    player.keys("a b a c")
    player.let_the_disk_catch_up()
    (home / "data" / "wins").write_text("a file in the way")
    player.keys("b c")
    player.let_the_disk_catch_up()
    player.keys("+")
    player.close()
    assert SaveFolder(home / "data").game_of(tower(2), FREE_PLAY, date.today()).moves == 2
    (home / "data" / "wins").unlink()
    player.close()
    player = start("2")
    assert (player.game.moves, len(player.wins)) == (0, 1)


def test_two_windows_lose_no_win_and_no_game(start):
    first = start("4")
    first.keys("1 2")
    first.close()
    one, other = start(), start()
    one.keys("1 3 - - - 1 3")
    other.keys("u r + 1 2 - - - - 1 2 2 3")
    one.close(), other.close()
    assert sorted(win.moves for win in start().wins) == [1, 2]
    player = start("5")
    player.keys("p 2")
    assert sorted((game.puzzle.rings, game.moves) for game in player.unfinished) == [(4, 1), (4, 2), (5, 1)]
    player.click("unfinished", f"unfinished {[game.moves for game in player.unfinished].index(2)}")
    assert player.position == "BCAA"


def test_a_game_that_another_window_has_won_is_still_kept_by_this_one(start):
    one = start("2")
    one.keys("1 2")
    one.close()
    other = start()
    other.keys("1 3 2 3 +")
    other.close()
    one.keys("-")
    one.close()
    assert start("2").game.moves == 1


@pytest.mark.parametrize(("meanwhile", "kept"), [("", [1]), ("1 3", [1, 2])])
def test_a_resumed_save_is_replaced_unless_another_window_has_changed_it(start, home, meanwhile, kept):
    one = start("4")
    one.keys("1 2")
    one.close()
    other = SaveFolder(home / "data")
    resumed = other.last_game(date.today())
    if meanwhile:
        one.keys(meanwhile)
        one.close()
    resumed.mark_helped()
    other.save(resumed)
    assert sorted(game.moves for game in other.summaries("games")) == kept


def test_exports_in_one_second_each_have_their_own_files(start, home, monkeypatch):
    player = start("1")
    player.keys("1 3 v")
    monkeypatch.setattr("time.strftime", lambda pattern, *when: "noon")
    player.click("export", "export")
    names = sorted(path.name for path in (home / "documents" / "Hanoi").iterdir())
    assert names == ["noon-2.csv", "noon-2.txt", "noon.csv", "noon.txt"]


def test_an_export_reads_back_with_times_and_distances(start, hanoi, home):
    player = start("--start 2/1/ --goal /2/1 --rules adjacent")
    player.keys("2 1")
    player.wait(2)
    player.keys("s end s v")
    player.click("export")
    table, listing = sorted((home / "documents" / "Hanoi").iterdir())
    assert listing.name in player.notice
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
    assert "too long to export" in player.notice
    assert not (home / "documents").exists()


def played(folder, rings, pairs):
    game = folder.game_of(tower(rings), FREE_PLAY, date.today())
    for source, dest in pairs.split():
        game.play(source, dest)
    folder.save(game)
    folder.flush()
    return game


def test_a_key_chooses_between_two_windows_games_of_one_puzzle(tmp_path):
    one, other = SaveFolder(tmp_path), SaveFolder(tmp_path)
    theirs = Game(tower(4))
    ours = played(one, 4, "AB AC")
    theirs.play("A", "C")
    other.save(theirs)
    keys = {each.moves: each.key for each in other.summaries("games")}
    assert [one.game_of(tower(4), FREE_PLAY, date.today(), key) for key in ("", keys[2], "a file that is gone")] == [
        ours
    ] * 3
    assert one.game_of(tower(4), FREE_PLAY, date.today(), keys[1]).position == "CAAA"


def test_a_won_game_gives_way_to_a_new_one_which_is_then_the_one_kept(tmp_path):
    folder = SaveFolder(tmp_path)
    played(folder, 2, "AB AC BC")
    again = played(folder, 2, "AC")
    assert len(again.attempts) == 1
    assert folder.game_of(tower(2), FREE_PLAY, date.today()) is again


def test_only_an_old_draft_is_cleared_away(tmp_path):
    for name in (".old.tmp", ".new.tmp"):
        (tmp_path / name).touch()
    os.utime(tmp_path / ".old.tmp", (0, 0))
    SaveFolder(tmp_path).close()
    assert [path.name for path in tmp_path.glob(".*")] == [".new.tmp"]


def test_closing_tries_once_more(tmp_path):
    (blocker := tmp_path / "games").touch()
    folder = SaveFolder(tmp_path)
    played(folder, 3, "AC")
    blocker.unlink()
    folder.close()
    assert SaveFolder(tmp_path).last_game(date.today()).moves == 1


def test_a_save_is_dated_now_unless_another_is_later_and_thinking_does_not_date_it(tmp_path):
    def dates():
        return sorted(path.stat().st_mtime for path in tmp_path.glob("games/*"))

    folder = SaveFolder(tmp_path)
    game = played(folder, 3, "AC")
    assert dates() == [pytest.approx(time.time(), abs=60)]
    os.utime(next(tmp_path.glob("games/*")), (2e9, 2e9))
    game = played(folder, 4, "AC")
    before = dates()
    assert before[0] == 2e9 < before[1]
    seen = []
    for game.attempt.seconds in (1, 6):
        folder.autosave(game)
        seen.append(folder.summaries("games")[0].seconds)
    assert (seen, dates()) == ([0, 6], before)


def test_settings_are_written_only_once_they_change(tmp_path):
    folder, seen = SaveFolder(tmp_path), []
    for settings in (folder.read_settings(), Settings(muted=True)):
        folder.save_settings(settings)
        folder.flush()
        seen.append((tmp_path / "settings.json").exists())
    assert seen == [False, True]
