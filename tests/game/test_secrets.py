"""A nudge is true of every shortest solution, and a secret of the one that was played, by the brute-force search.

The claims are read back from the English, so the wording is held to the truth too.
"""

import random
import re
from functools import cache

import pytest

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Move, Rules
from hanoi.core.spec import read_puzzle_line
from hanoi.game.secrets import nudge_at, secret_of
from hanoi.text import secrets
from tests import oracle

SIZES = [(3, 3), (3, 4), (4, 3), (4, 4), (4, 5), (5, 3)]
MOST_SOLUTIONS = 2000


def words(line):
    return " ".join(text for text, _ in line)


@cache
def legal(position, rules):
    return oracle.legal(position, *rules)


def solutions(puzzle, position):
    truth = oracle.distances(puzzle.goal, *puzzle.rules)
    if position == puzzle.goal:
        yield ()
    for move, after in legal(position, puzzle.rules).items():
        if truth[after] < truth[position]:
            yield from ((Move(*move), *rest) for rest in solutions(puzzle, after))


def samples(rules, rings):
    """Seeded puzzles, each with all its shortest solutions, leaving out those that have too many to list."""
    rng = random.Random(rings)
    for turn in range(3):
        goal = "".join(rng.choices(rules.letters, k=rings)) if turn else rules.letters[-1] * rings
        near = sorted(each for each, moves in oracle.distances(goal, *rules).items() if 0 < moves <= 16)
        for start in rng.sample(near, 12):
            puzzle = Puzzle(rules, start, goal)
            every = [each for each, _ in zip(solutions(puzzle, start), range(MOST_SOLUTIONS), strict=False)]
            if len(every) < MOST_SOLUTIONS:
                yield puzzle, every


def rush(puzzle, position):
    """The fewest moves that take the largest stray ring home, and every position that they can end in."""
    ring = max(index for index, peg in enumerate(position) if peg != puzzle.goal[index])
    reached, moves = {position}, 0
    while not (ends := {each for each in reached if each[ring] == puzzle.goal[ring]}):
        reached = {
            after for each in reached for move, after in legal(each, puzzle.rules).items() if move[0] <= ring + 1
        }
        moves += 1
    return moves, ends


@cache
def obvious_lengths(puzzle, position):
    if position == puzzle.goal:
        return {0}
    moves, ends = rush(puzzle, position)
    return {moves + rest for end in ends for rest in obvious_lengths(puzzle, end)}


def home_after(moves, ring):
    return max((number for number, move in enumerate(moves, 1) if move.ring == ring), default=0)


def nudge_holds(said, puzzle, moves):
    movers, numbers = [move.ring for move in moves], [int(each) for each in re.findall(r"\d+", said)]
    if said == "No ring moves twice.":
        return len(set(movers)) == len(movers)
    if found := re.fullmatch(r"Ring \d moves (at least |only )?(once|twice|\d+ times)\.", said):
        times, made = {"once": 1, "twice": 2}.get(found[2], numbers[-1]), movers.count(numbers[0])
        return made >= times if found[1] == "at least " else made == times
    if found := re.fullmatch(r"Ring \d is on (.) when ring \d goes home\.", said):
        position = oracle.replay(puzzle.start, moves[: home_after(moves, numbers[1])], *puzzle.rules)
        return position[numbers[0] - 1] == found[1]
    assert said == f"Ring {max(movers)} goes home later than it could."
    return home_after(moves, max(movers)) > rush(puzzle, puzzle.start)[0]


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize(("pegs", "rings"), SIZES)
def test_a_nudge_is_true_of_every_shortest_solution_and_names_no_next_move(name, pegs, rings):
    for puzzle, every in samples(Rules(name, pegs), rings):
        said = words(secrets.nudge(nudge_at(puzzle, puzzle.start)))
        for moves in every:
            assert nudge_holds(said, puzzle, moves), (puzzle, said)
            assert not re.match(rf"Ring {moves[0].ring} .*\b{moves[0].dest}\b", said), (puzzle, said)


def assert_secret_holds(said, puzzle, moves):
    lengths, numbers = obvious_lengths(puzzle, puzzle.start), [int(each) for each in re.findall(r"\d+", said)]
    assert said.startswith("The straight way was best.") == (min(lengths) == len(moves))
    if min(lengths) == len(moves):
        assert numbers == sorted(lengths - {len(moves)})[-1:]
        return
    ring = numbers[0]
    assert numbers[-1] == min(lengths)
    its_turn = max((home_after(moves, larger) for larger in range(ring + 1, puzzle.rings + 1)), default=0)
    position = oracle.replay(puzzle.start, moves[:its_turn], *puzzle.rules)
    assert home_after(moves, ring) > its_turn + rush(puzzle, position)[0]
    if found := re.search(r"went to (.) first", said):
        assert next(move.dest for move in moves if move.ring == ring) == found[1] != puzzle.goal[ring - 1]
    if "went home last" in said:
        assert moves[-1].ring == ring
    if "go home first" in said:
        assert 0 < home_after(moves, numbers[1]) < home_after(moves, ring)


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize(("pegs", "rings"), SIZES)
def test_a_secret_is_true_of_the_solution_that_was_played(name, pegs, rings):
    for puzzle, every in samples(Rules(name, pegs), rings):
        for moves in {every[0], every[len(every) // 2], every[-1]}:
            assert_secret_holds(words(secrets.secret(secret_of(puzzle, moves))), puzzle, moves)


@pytest.mark.parametrize(
    ("line", "nudge", "secret"),
    [
        (
            "--start 4,3,1/2//5 --goal 5/4,3//2,1",
            "Ring 5 moves twice.",
            "Ring 5 went to C first. Rushing every ring home, largest first, takes at least 11 moves.",
        ),
        (
            "--start 2/4,3,1/6,5/ --goal 5,3,2/6//4,1",
            "Ring 5 is on A when ring 6 goes home.",
            "Ring 6 went home last. Rushing every ring home, largest first, takes at least 17 moves.",
        ),
        (
            "--start //5,4,2,1/6,3 --goal 6,3/4,2//5,1",
            "Ring 4 is on B when ring 5 goes home.",
            "Ring 5 let ring 4 go home first. Rushing every ring home, largest first, takes at least 13 moves.",
        ),
        ("3", "Ring 2 moves twice.", "The straight way was best."),
    ],
)
def test_the_nudge_and_the_secret_are_aimed_at_the_trap(line, nudge, secret):
    puzzle = read_puzzle_line(line).puzzle()
    assert words(secrets.nudge(nudge_at(puzzle, puzzle.start))) == nudge
    assert words(secrets.secret(secret_of(puzzle, list(puzzle.solution().moves())))) == secret
