"""The referee's, the coach's and the records' rules, one case each, with no window."""

from datetime import date

import pytest

from hanoi.core.spec import read_puzzle_line
from hanoi.game import coach
from hanoi.game.catalogue import resized, tower
from hanoi.game.daily import Daily
from hanoi.game.help import Help
from hanoi.game.history import Game
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.playback import Playback
from hanoi.game.records import Achievements, Best, Record, record_broken
from hanoi.game.referee import Ending, Referee, carried_on, moves_at_stake, worth_keeping
from hanoi.storage.game_format import summary_of_win
from hanoi.text import playing


def after(line, script="", kind=FREE_PLAY):
    """A script has moves, and u, r and n as in the game. s lets the solver make a move, and h takes a hint."""
    referee = Referee(Game(read_puzzle_line(line).puzzle(), kind))
    for word in script.split():
        game = referee.game
        if word == "s":
            referee.let_solver_play(game.attempt.cursor, game.puzzle.solution(game.position), 1)
        elif word in "urnh":
            {"u": referee.undo, "r": referee.redo, "n": referee.restart, "h": game.mark_helped}[word]()
        else:
            referee.play(*word)
    return referee


@pytest.mark.parametrize(
    ("line", "script", "ending", "headline"),
    [
        ("1 --start A --goal A", "", Ending.NOTHING_TO_DO, "Already solved"),
        ("1", "s", Ending.BY_SOLVER, "The solver finished it"),
        ("1", "AC u AC", Ending.PRACTICE, "Solved"),
        ("1", "AC", Ending.WIN, "Perfect"),
        ("1", "AB BC", Ending.WIN, "Well done"),
    ],
)
def test_each_ending(line, script, ending, headline):
    referee = after(line, script)
    assert (referee.ending, playing.outcome(referee.game, ending, None)[0]) == (ending, headline)


@pytest.mark.parametrize(("script", "seconds"), [("", 0), ("AB", 1), ("AB u", 2), ("AB u AC", 2), ("AC", 0)])
def test_the_clock_runs_from_the_first_move_to_the_last(script, seconds):
    referee = after("1")
    for word in script.split() or [""]:
        if word:
            referee.undo() if word == "u" else referee.play(*word)
        referee.add_time(1)
    assert referee.game.attempt.seconds == seconds


def test_time_alone_can_be_restarted():
    referee = after("3")
    assert not referee.game.can_restart
    referee.game.attempt.seconds = 5
    assert referee.game.can_restart


@pytest.mark.parametrize("script", ["AB h n AC u u", "AB n AC h u u"])
def test_help_on_either_side_of_a_restart_crosses_it(script):
    assert [attempt.helped for attempt in after("3", script).game.attempts] == [True, True]


def test_redo_leads_from_a_win_to_the_next_attempt_and_is_no_practice():
    referee = after("1", "AC n AB u u r r")
    assert (referee.practice, referee.game.position) == (None, "B")


@pytest.mark.parametrize(
    ("script", "at_stake", "kept"),
    [("", 0, False), ("s", 0, True), ("AB AC u u s", 2, True), ("AB AC BC", 0, False), ("AB u", 1, True)],
)
def test_which_games_are_kept(script, at_stake, kept):
    game = after("2", script).game
    summary = summary_of_win(game, "")._replace(solved=game.solved, at_stake=at_stake)
    assert (moves_at_stake(game), worth_keeping(game), summary.unfinished) == (at_stake, kept, kept)


def test_a_game_that_the_solver_finished_is_not_unfinished():
    assert not summary_of_win(after("1", "s").game, "").unfinished


@pytest.mark.parametrize(
    ("line", "script", "attempts", "position"),
    [("1", "AB s", 2, "A"), ("1", "AB", 1, "B"), ("1", "AC n AB u u", 2, "A"), ("1 --start A --goal A", "", 1, "A")],
)
def test_a_finished_game_is_carried_on_afresh(line, script, attempts, position):
    game = carried_on(after(line, script).game, Help(), date.today())
    assert (len(game.attempts), game.position) == (attempts, position)


@pytest.mark.parametrize(
    ("moves", "seconds", "record", "caption"),
    [(2, 99, Record.FEWEST, "your best yet"), (3, 9.9, Record.QUICKEST, "your quickest"), (3, 10.1, None, "too many")],
)
def test_a_record_is_broken_by_fewer_moves_or_a_whole_second(moves, seconds, record, caption):
    assert record_broken(moves, seconds, Best(3, 10.9)) == record
    stars = playing.outcome(after("1", "AB BC").game, Ending.WIN, record)[1]
    assert any(star.caption.endswith(caption) for star in stars)


def win(line, script, kind=FREE_PLAY):
    return summary_of_win(after(line, script, kind).game, "")


def test_only_a_classic_tower_is_mastered():
    assert Achievements([win("1 --rules cyclic --goal B", "AB"), win("2", "AB AC BC")]).mastered == {2}


@pytest.mark.parametrize(("today", "streak"), [(2, 2), (3, 2), (4, 0)])
def test_a_streak_waits_until_today_is_over(today, streak):
    wins = [win("1", "AC", Daily(date(2027, 3, day)))._replace(key=str(day)) for day in (1, 2)]
    assert Achievements(wins).streak(date(2027, 3, today)) == streak


def test_a_puzzle_that_fewer_rings_would_solve_becomes_a_tower():
    assert resized(read_puzzle_line("3//2,1").puzzle(), 2) == tower(2)


@pytest.mark.parametrize(
    ("rings", "script", "said"),
    [
        (3, "AC AB CB", "Ring 3 is free, and C is clear. That is the trick."),
        (4, "AB AC BC AB CA CB AB AC", "Ring 4 is home for good. Which ring is next?"),
        (3, "AC AB CB AC", ""),
        (2, "AC", "Ring 2 must end on C, and that peg is taken. Undo that: ring 1 belonged on B."),
        (3, "AB", ""),
        (3, "AB AC BC", "Ring 3 must end on C, and that peg is taken. Undo that: rings 1–2 belonged on B."),
        (3, "AB AC BC CA", ""),
        (4, "AC AB CB", "Ring 3 needs B, to get out of a larger ring's way, and that peg is taken. Undo that"),
    ],
)
def test_what_the_coach_says_after_a_move(rings, script, said):
    noticed = coach.notice(after(str(rings), script).game)
    words = " ".join(text for text, _ in playing.coached(noticed)) if noticed else ""
    assert words.startswith(said)
    assert bool(words) == bool(said)


@pytest.mark.parametrize(("length", "done", "then"), [(0, 0, (False, 0)), (7, 3, (True, 3)), (7, 7, (True, 0))])
def test_play_goes_on_from_a_pause_and_starts_again_from_the_end(length, done, then):
    playback = Playback(length, 1)
    playback.seek(done)
    playback.toggle()
    assert (playback.playing, playback.done) == then
