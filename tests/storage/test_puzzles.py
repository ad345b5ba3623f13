"""The book and the dailies, judged by brute force that shares nothing with the script that found them."""

from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import count, groupby, permutations
from statistics import mean

import pytest

from hanoi.core.errors import HanoiError
from hanoi.core.spec import PuzzleSpec, parse_puzzle_line, read_puzzle_line, write_puzzle_line
from hanoi.storage.puzzles import FIRST_DAY, asked_for, book, daily_puzzle, is_book_or_daily, read_stored
from tests import oracle

DAYS = [FIRST_DAY + timedelta(days) for days in range((date(2030, 1, 1) - FIRST_DAY).days)]
TODAY = date(2027, 3, 4)
legal = cache(oracle.legal)


def spread(position, rules):
    """Yield the positions that are 0 moves away, then 1, then 2, and so on."""
    seen = reached = {position}
    while True:
        yield reached
        reached = {after for here in reached for after in legal(here, *rules).values()} - seen
        seen = seen | reached


def shortest(puzzle):
    """Return the positions on the shortest solutions: a set for each number of moves made."""
    rules, start, goal = puzzle
    layers = []
    for reached in spread(start, rules):
        if goal in reached:
            break
        layers.append(reached)
    useful = [{goal}]
    for reached in reversed(layers):
        useful.insert(0, {here for here in reached if not useful[0].isdisjoint(legal(here, *rules).values())})
    return useful


def obvious_chance(puzzle, layers, position, made=0):
    """Return how often taking the largest stray ring home, as fast as can be, ends in the fewest moves."""
    if made >= len(layers) or position not in layers[made]:
        return Fraction(0)
    if position == puzzle.goal:
        return Fraction(1)
    ring = max(index for index in range(puzzle.rings) if position[index] != puzzle.goal[index]) + 1
    for moves, reached in zip(count(made), spread(position[:ring], puzzle.rules)):
        if ends := [end + position[ring:] for end in reached if end[-1] == puzzle.goal[ring - 1]]:
            return mean(obvious_chance(puzzle, layers, end, moves) for end in ends)
    raise AssertionError("unreachable")


@cache
def judged(puzzle):
    """Return the fewest moves, the fewest waiting moves among them, and the obvious plan's chance."""
    layers = shortest(puzzle)
    walks = {(puzzle.start, frozenset())}
    for layer in layers[1:]:
        walks = {
            (after, moved | {move[0]})
            for here, moved in walks
            for move, after in legal(here, *puzzle.rules).items()
            if after in layer
        }
    par = len(layers) - 1
    return par, par - max(len(moved) for _, moved in walks), obvious_chance(puzzle, layers, puzzle.start)


def is_real(puzzle):
    _, waiting, chance = judged(puzzle)
    return waiting >= 2 and chance <= Fraction(1, 4)


def chapters():
    return [list(entries) for _, entries in groupby(book(), key=lambda entry: entry.chapter)]


@pytest.mark.parametrize(
    ("text", "par", "real"),
    [
        ("2/4,3,1/6,5/ 5,3,2/6//4,1 classic", 8, True),
        ("3/2,1/ 2,1/3/ classic", 5, True),
        ("3,2,1// //3,2,1 classic", 7, False),  # The obvious plan wins.
        ("3//1/2 //2,1/3 classic", 4, False),  # It loses, but only one move waits.
    ],
)
def test_the_judge_knows_a_real_puzzle(text, par, real):
    assert judged(read_stored(text))[0] == par
    assert is_real(read_stored(text)) == real


def test_the_book_is_numbered_through_seven_chapters():
    assert [entry.number for entry in book()] == list(range(1, len(book()) + 1))
    assert len(book()) >= 60
    assert len(chapters()) == 7
    assert max(map(len, chapters())) <= 12


def test_every_par_is_the_fewest_moves():
    assert [entry.par for entry in book()] == [judged(entry.puzzle)[0] for entry in book()]


def test_every_puzzle_is_small_and_none_takes_a_tower_to_a_tower():
    puzzles = [*(entry.puzzle for entry in book()), *map(daily_puzzle, DAYS)]
    assert max(entry.par for entry in book()) <= 25
    assert max(puzzle.rings for puzzle in puzzles) <= 7
    assert max(puzzle.rules.pegs**puzzle.rings for puzzle in puzzles) < 20_000
    assert [puzzle for puzzle in puzzles if puzzle.towers] == []


def test_most_of_the_book_is_real():
    assert sum(is_real(entry.puzzle) for entry in book()[:60]) >= 40


@pytest.mark.parametrize("entries", chapters(), ids=lambda entries: entries[0].chapter.name)
def test_a_chapter_opens_small_and_has_an_honest_puzzle_later(entries):
    assert entries[0].par <= 7
    assert any(judged(entry.puzzle)[2] == 1 for entry in entries[1:])


@pytest.mark.parametrize(
    "line",
    [
        "--start 2/3/1",
        "--start 3/2,1/5,4",
        "--start A --goal 1/2/3",
        "--start A --goal /3,1/4,2",
        "--start 3/2,1/ --goal 2,1/3/",
    ],
)
def test_the_book_keeps_puzzles_of_the_old_path_so_that_their_wins_count(line):
    assert read_puzzle_line(line).puzzle() in [entry.puzzle for entry in book()]


@pytest.mark.parametrize("weekday", range(7))
def test_every_daily_is_real_and_short(weekday):
    puzzles = [daily_puzzle(day) for day in DAYS if day.weekday() == weekday]
    assert [puzzle for puzzle in puzzles if not is_real(puzzle)] == []
    assert max(judged(puzzle)[0] for puzzle in puzzles) <= 25


def test_the_week_grows_harder():
    week = [[daily_puzzle(day) for day in DAYS[:140] if day.weekday() == weekday] for weekday in range(7)]
    waiting = [[judged(puzzle)[1] for puzzle in puzzles] for puzzles in week]
    assert list(map(mean, waiting)) == sorted(map(mean, waiting))
    assert {puzzle.rings for puzzle in week[0]} == {4}
    assert set(waiting[0]) <= {2, 3}
    assert {puzzle.rings for puzzle in week[6]} == {6, 7}
    assert min(waiting[6]) >= 6


def test_no_puzzle_comes_twice_before_2030_even_with_its_pegs_renamed():
    def plainest(puzzle):
        letters = puzzle.rules.letters
        renamings = (str.maketrans(letters, "".join(order)) for order in permutations(letters))
        return puzzle.rules, min((puzzle.start + puzzle.goal).translate(renaming) for renaming in renamings)

    puzzles = [*(entry.puzzle for entry in book()), *map(daily_puzzle, DAYS)]
    assert len(set(map(plainest, puzzles))) == len(puzzles)


def test_a_released_dates_puzzle_never_changes():
    lines = "\n".join(write_puzzle_line(daily_puzzle(day)) for day in DAYS)
    assert sha256(lines.encode()).hexdigest()[:16] == "c134d32ee20fefab"


@pytest.mark.parametrize("day", [date.min, FIRST_DAY - timedelta(1), date(2031, 1, 1), date.max])
def test_any_date_has_a_puzzle_from_its_weekdays_pool(day):
    pool = [daily_puzzle(FIRST_DAY + timedelta(days)) for days in range((day - FIRST_DAY).days % 7, 1400, 7)]
    assert daily_puzzle(day) in pool


@pytest.mark.parametrize(
    ("line", "puzzle"),
    [
        ("hanoi play --book 20", book()[19].puzzle),
        ("`hanoi play --daily`", daily_puzzle(TODAY)),
        ("hanoi play —daily 2026-12-25.", daily_puzzle(date(2026, 12, 25))),
        ("hanoi play --pegs 4", PuzzleSpec(3, pegs=4).puzzle()),
    ],
)
def test_a_pasted_line_may_name_the_book_or_a_daily(line, puzzle):
    asked = asked_for(parse_puzzle_line(line), TODAY)
    assert (daily_puzzle(asked) if isinstance(asked, date) else getattr(asked, "puzzle", asked)) == puzzle


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--book 0", "no such puzzle"),
        ("--book x", "is not a puzzle"),
        ("4 --book 1", "no other puzzle option"),
        ("--book 1 --daily", "no other puzzle option"),
        ("--daily 2027-03-05", "not out yet"),
        ("--daily soon", "is not a date"),
    ],
)
def test_a_mistaken_pasted_line_is_refused(line, reason):
    with pytest.raises(HanoiError, match=reason):
        asked_for(parse_puzzle_line(f"hanoi play {line}"), TODAY)


@pytest.mark.parametrize("option", ["--book 1", "--daily"])
def test_a_line_in_a_file_must_spell_its_puzzle_out(option):
    with pytest.raises(HanoiError, match="give --start and --goal"):
        read_puzzle_line(f"hanoi play {option}")


def test_every_puzzle_of_the_book_and_every_daily_is_book_or_daily_and_no_other_has():
    dailies = [daily_puzzle(FIRST_DAY + timedelta(days)) for days in range(1200)]
    assert all(map(is_book_or_daily, dailies + [each.puzzle for each in book()]))
    assert not is_book_or_daily(book()[6].puzzle._replace(start="AAA"))
