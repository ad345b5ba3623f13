"""A stored game that has been changed is either understood, or refused with the cause."""

import json
from pathlib import Path

import pytest

from hanoi.storage.documents import Damaged
from hanoi.storage.game_format import holds_a_game, read_game, read_summary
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
        ({"version": "v1", "attempts": [[1, False], [1]]}, "do not match"),
        ({"version": "v1", "attempts": [[1, False], 1]}, "do not match"),
    ],
    ids=range(12),
)
def test_damage_is_named(changed, change, cause):
    with pytest.raises(Damaged, match=cause):
        read_game(changed(**change))


def test_a_list_of_games_believes_what_a_file_says_of_itself_if_it_can_be_so(changed):
    summary = read_summary(changed(position="4,3/2/1", fewest=15, attempts="never read"), is_a_win=False)
    assert (summary.position, summary.fewest) == ("CBAA", 15)
    with pytest.raises(Damaged, match="not of its puzzle"):
        read_summary(changed(position="1//"), is_a_win=False)


def test_a_run_of_the_solver_is_help_whatever_the_file_says(changed):
    assert read_game(changed(attempt=set_aside(0, "AC@0.00"))).attempt.helped


def test_a_run_on_four_pegs_opens_without_a_table(changed):
    game = read_game(changed(attempt={"history": "run:1:9,8,7,6,5,4,3,2///1@0.00"}, puzzle="9 --pegs 4 --goal B"))
    assert (game.position, game.puzzle.ready) == ("DAAAAAAAA", False)


@pytest.mark.parametrize(
    ("was", "of_a_game", "of_a_win"),
    [
        ("Daily 2026-12-01", "Daily 2026-12-01", "Daily 2026-12-01"),
        ("Next door", "", ""),
        ("Three rings", "trick/by-hand", "trick/by-hand"),
        ("Four rings", "", "trick/plan"),
        ("A level that is gone", "", ""),
    ],
)
def test_an_older_name_leads_to_todays(changed, was, of_a_game, of_a_win):
    path = changed("v2", name=was)
    assert (read_game(path).name, read_summary(path, is_a_win=True).name) == (of_a_game, of_a_win)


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
