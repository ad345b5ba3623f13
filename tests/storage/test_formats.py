"""A stored game that has been changed is either understood, or refused with the cause."""

import json
from datetime import date
from pathlib import Path

import pytest

from hanoi.game.daily import Daily
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.tries import moves_of
from hanoi.storage.documents import Damaged
from hanoi.storage.game_format import holds_a_game, read_game, read_summary
from hanoi.storage.puzzles import book, path_steps
from hanoi.storage.settings import read_settings

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def changed(tmp_path):
    def written(version="v3", attempt=None, **fields):
        """The sample has four rings. A changed attempt is its only one, and is one move long unless it says."""
        document = json.loads(next(SAMPLES.glob(f"{version}/games/*")).read_text())
        if attempt is not None:
            plain = {"seconds": 1.0, "helped": False, "cursor": 1, "history": "AB@0.00"}
            document |= {"attempts": [plain | attempt], "current": 0, "moves": 1}
        (path := tmp_path / "game.json").write_text(json.dumps(document | fields))
        return path

    return written


def set_aside(cursor, history):
    return {"history": "run:1:4,3,2/1/@0.00", "set_aside": {"cursor": cursor, "history": history}}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "hanoi-settings"}, "not a hanoi-game file"),
        ({"moves": 9}, "count of moves"),
        ({"current": 2}, "count of moves"),
        ({"current": -1}, '"current"'),
        ({"attempt": {"seconds": 10**400}}, '"seconds"'),
        ({"attempt": {"cursor": 2}}, "cursor is past"),
        ({"attempt": {"history": "run:2:4,3,2/1/@0.00"}}, "no such run"),
        ({"attempt": {"history": "run:1:4,3,2/1//@0.00"}}, "no such run"),
        ({"attempt": set_aside(1, "")}, "not set aside"),
        ({"attempt": set_aside(0, "AC@0.00") | {"history": "run:1://1@0.00"}, "puzzle": "1"}, "not set aside"),
        ({"version": "v4", "kind": "poem"}, '"kind"'),
        ({"version": "v4", "kind": "daily", "day": "March", "late": False}, '"day"'),
        ({"version": "v1", "attempts": [[1, False], [1]]}, "do not match"),
        ({"version": "v1", "attempts": [[1, False], 1]}, "do not match"),
    ],
    ids=range(14),
)
def test_damage_is_named(changed, change, cause):
    with pytest.raises(Damaged, match=cause):
        read_game(changed(**change))


def test_a_list_of_games_believes_what_a_file_says_of_itself_if_it_can_be_so(changed):
    summary = read_summary(changed(position="4,3/2/1", attempts="never read"), is_a_win=False)
    assert (summary.position, read_summary(changed(fewest=99), is_a_win=True).fewest) == ("CBAA", 99)
    with pytest.raises(Damaged, match="not of its puzzle"):
        read_summary(changed(position="1//"), is_a_win=False)


def test_a_run_of_the_solver_is_help_whatever_the_file_says(changed):
    assert read_game(changed(attempt=set_aside(0, "AC@0.00"))).attempt.helped


def test_a_run_on_four_pegs_opens_without_a_table(changed):
    game = read_game(changed(attempt={"history": "run:1:9,8,7,6,5,4,3,2///1@0.00"}, puzzle="9 --pegs 4 --goal B"))
    assert (game.position, game.puzzle.ready) == ("DAAAAAAAA", False)


STEPS = {step.id: step for step in path_steps()}
SEVENTH = "--start 3/2,1/ --goal 2,1/3/"


@pytest.mark.parametrize(
    ("version", "was", "of_a_game", "of_a_win"),
    [
        ("v2", "Daily 2026-12-01", *[Daily(date(2026, 12, 1), has_par=False)] * 2),
        ("v3", "Missed 2026-12-01", *[Daily(date(2026, 12, 1), is_late=True, has_par=False)] * 2),
        ("v2", "Next door", FREE_PLAY, FREE_PLAY),
        ("v2", "Three rings", STEPS["trick/by-hand"], STEPS["trick/by-hand"]),
        ("v2", "Four rings", FREE_PLAY, STEPS["trick/plan"]),
        ("v2", "A level that is gone", FREE_PLAY, FREE_PLAY),
        ("v3", "Book", FREE_PLAY, FREE_PLAY),  # The book has no tower.
    ],
)
def test_an_older_name_leads_to_a_kind(changed, version, was, of_a_game, of_a_win):
    path = changed(version, name=was)
    assert (read_game(path).kind, read_summary(path, is_a_win=True).kind) == (of_a_game, of_a_win)


def test_an_older_game_of_the_book_becomes_tries_of_single_moves_and_loses_none(changed):
    attempt = {"history": "AC@0.00 run:2:2//3,1@1.00", "cursor": 2}
    attempt["set_aside"] = {"cursor": 1, "history": "BA@1.00 BC@2.00"}
    path = changed(attempt=attempt, puzzle=SEVENTH, name="Book")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": 3}))
    game = read_game(path)
    tries = [" ".join(move.source + move.dest for move in moves_of(each)) for each in game.attempts]
    assert (game.kind, tries, game.current, game.moves) == (book()[6], ["AC BA BC", "AC BC BA"], 1, 3)


def test_an_attempt_that_was_stored_with_no_id_has_the_same_one_at_each_reading(changed):
    first, second = ([attempt.id for attempt in read_game(changed("v1")).attempts] for _ in range(2))
    assert (first, len(set(first))) == (second, 2)


def test_a_lesson_never_begun_is_a_path_never_begun(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"format": "hanoi-settings", "version": 1, "lesson_page": 0}')
    assert read_settings(path).settings.step == ""


def test_a_game_is_known_by_its_contents(changed, tmp_path):
    assert [holds_a_game(path) for path in (changed(), tmp_path, Path(__file__).parents[1] / "oracle.py")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_was_cut_short_is_still_known_as_a_game(changed, encoding):
    path = changed()
    path.write_bytes(path.read_text().encode(encoding)[:101])
    assert holds_a_game(path)
