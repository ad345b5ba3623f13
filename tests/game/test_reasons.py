"""Every nudge, slip and key move in the book is held against the brute-force search.

The claims are read back from the English, so the wording is held to the truth too.
"""

import re
from functools import cache

import pytest

from hanoi.game import reasons
from hanoi.storage.puzzles import book
from hanoi.text import reasons as text
from tests import oracle

EVERY_PUZZLE = pytest.mark.parametrize("entry", book(), ids=lambda entry: str(entry.number))


def words(line):
    return " ".join(each for each, _ in line)


@cache
def legal(position, rules):
    return oracle.legal(position, *rules)


def left(puzzle, position):
    return oracle.distances(puzzle.goal, *puzzle.rules)[position]


def best_moves(puzzle, position):
    options = legal(position, puzzle.rules).items()
    return {move: after for move, after in options if left(puzzle, after) < left(puzzle, position)}


@cache
def tallies(puzzle, position):
    """For every shortest way, how often each ring moves, and which ring moves last."""
    if position == puzzle.goal:
        return {((0,) * puzzle.rings, 0)}
    return {
        (tuple(count + (each == ring) for each, count in enumerate(counts, 1)), last or ring)
        for (ring, _, _), after in best_moves(puzzle, position).items()
        for counts, last in tallies(puzzle, after)
    }


def times(puzzle, position, ring):
    return {counts[ring - 1] for counts, _ in tallies(puzzle, position)}


def on_par(puzzle):
    """Every unsolved position on a shortest way."""
    found, layer = [], {puzzle.start}
    while layer != {puzzle.goal}:
        found += sorted(layer)
        layer = {after for position in layer for after in best_moves(puzzle, position).values()}
    return found


def first_slips(puzzle):
    for before in on_par(puzzle):
        for move, after in legal(before, puzzle.rules).items():
            if move not in best_moves(puzzle, before):
                yield before, move, after, puzzle.best - left(puzzle, before) + 1


def alone(puzzle, position, ring):
    """The moves that a ring needs with no other on the toy."""
    return oracle.distances(puzzle.goal[ring - 1], *puzzle.rules)[position[ring - 1]]


def must_touch(puzzle, position, ring, peg):
    """Whether a ring cannot get home without standing on a peg."""
    reached = {position[ring - 1]} - {peg}
    for _ in range(5):
        reached |= {after for each in reached for after in legal(each, puzzle.rules).values()} - {peg}
    return puzzle.goal[ring - 1] not in reached


def assert_blocks(puzzle, move, after, larger, how, ring, peg):
    assert (ring, peg, larger > ring) == (move[0], move[2], True)
    assert after[larger - 1] != puzzle.goal[larger - 1]
    assert must_touch(puzzle, after, larger, peg)
    assert how == {puzzle.goal[larger - 1]: "reach", after[larger - 1]: "leave"}.get(peg, "pass")


def check_reason(said, puzzle, before, move, after, number):
    """Assert that a reason is true. Return whether it gives a cause, and whether it says what that costs a ring."""

    def extra(ring):
        return min(times(puzzle, after, ring)) + (ring == move[0]) - max(times(puzzle, before, ring))

    ring, source, peg = move
    if found := re.fullmatch(r"Ring (\d) (needs|must get off|must pass) (.), so ring (\d) must (.*) again\.", said):
        how = {"needs": "reach", "must get off": "leave", "must pass": "pass"}[found[2]]
        assert_blocks(puzzle, move, after, int(found[1]), how, int(found[4]), found[3])
        assert (extra(ring) > 0, min(times(puzzle, after, ring)) > alone(puzzle, after, ring)) == (True, True)
        assert found[5] == "step aside" or puzzle.goal[ring - 1] == peg
        return True, True
    what, payer, cost = re.fullmatch(r"(.*)\. That costs (?:ring (\d) at least )?(\d+) extra moves?\.", said).groups()
    assert int(cost) == (extra(int(payer)) if payer else 1 + left(puzzle, after) - left(puzzle, before)) > 0
    if found := re.fullmatch(rf"Move {number} put ring (\d) on (.), which ring (\d) had yet to (\w+)", what):
        assert_blocks(puzzle, move, after, int(found[3]), found[4], int(found[1]), found[2])
    elif what == f"Move {number} took ring {ring} off its goal peg, where it could have stayed":
        assert (puzzle.goal[ring - 1], times(puzzle, before, ring)) == (source, {0})
    elif what == f"Move {number} took ring {ring} further from its goal peg":
        assert alone(puzzle, after, ring) > alone(puzzle, before, ring)
    elif what == f"Ring {ring} had no need to stop on {peg}: at the right time, one move takes it home":
        assert (times(puzzle, before, ring), peg != puzzle.goal[ring - 1]) == ({1}, True)
    else:
        assert what == f"Move {number} took ring {ring} to {peg}"
        return False, bool(payer)
    return True, bool(payer)


def test_every_first_slip_in_the_book_has_a_true_reason_and_nine_in_ten_name_a_rings_cost():
    checked = []
    for entry in book():
        for before, move, after, number in first_slips(entry.puzzle):
            slip = reasons.slip_between(entry.puzzle, before, after, number)
            check_reason(text.reason(slip, before), entry.puzzle, before, move, after, number)  # as a review says it
            checked.append(check_reason(text.reason(slip, after), entry.puzzle, before, move, after, number))
    causes, costs = map(sum, zip(*checked, strict=True))
    assert (len(checked), causes >= 0.9 * 2367, costs >= 0.9 * 2367) == (2367, True, True)


def test_a_reason_is_in_the_present_tense_only_while_both_its_rings_stand_as_they_did():
    puzzle = book()[32].puzzle
    positions = [puzzle.start]
    for move in (2, "A", "D"), (5, "C", "A"), (1, "B", "D"), (3, "B", "C"), (1, "D", "C"):
        positions.append(legal(positions[-1], puzzle.rules)[move])
    slip = reasons.first_slip(puzzle, positions)
    assert reasons.first_slip(puzzle, positions[:3]) is None
    assert [slip.is_true_of(position) for position in positions[2:]] == [False, True, True, False]
    said = "Your first 2 moves were right. Ring 4 needs D, so ring 1 must leave it again."
    assert words(text.slip(slip, positions[3])) == said


@EVERY_PUZZLE
def test_the_count_is_never_more_than_the_fewest_moves(entry):
    puzzle = entry.puzzle
    for position in [after for _, _, after, _ in first_slips(puzzle)] + on_par(puzzle):
        assert sum(reasons.owed(puzzle, position, ring + 1) for ring in range(puzzle.rings)) <= left(puzzle, position)


@EVERY_PUZZLE
def test_a_nudge_is_true_of_every_shortest_way_and_names_no_peg(entry):
    puzzle = entry.puzzle
    for position in on_par(puzzle):
        lead, *facts = (each for each, _ in text.nudge(reasons.nudge_at(puzzle, position)))
        unexplained = left(puzzle, position) - sum(alone(puzzle, position, ring + 1) for ring in range(puzzle.rings))
        assert lead == "Par is in reach."
        for fact in facts:
            numbers = [int(each) for each in re.findall(r"\d+", fact)]
            assert not re.search(r"\b[A-E]\b", fact)
            if "must step aside" in fact:
                assert all(min(times(puzzle, position, ring)) > alone(puzzle, position, ring) for ring in numbers)
                unexplained -= sum(reasons.owed(puzzle, position, n) - alone(puzzle, position, n) for n in numbers)
            elif "to make." in fact:
                made = times(puzzle, position, numbers[0])
                assert (min(made), len(made) > 1) == (numbers[1], "at least" in fact)
            elif "goes home last" in fact:
                assert {last for _, last in tallies(puzzle, position)} == set(numbers)
            elif "to make room" in fact:
                assert numbers == [unexplained]
            else:
                assert (
                    fact in ("No other move is spare.", "Every move takes a ring towards its goal peg."),
                    unexplained,
                ) == (True, 0)


def rush(puzzle, position):
    """The fewest moves that take the largest stray ring home, and every position that they can end in."""
    ring = max(index for index, peg in enumerate(position) if peg != puzzle.goal[index])
    reached, moves = {position}, 0
    while not (ends := {each for each in reached if each[ring] == puzzle.goal[ring]}):
        reached = {to for each in reached for move, to in legal(each, puzzle.rules).items() if move[0] <= ring + 1}
        moves += 1
    return moves, ends, ring + 1


def is_obvious(puzzle, before, after):
    moves, _, ring = rush(puzzle, before)
    return after[ring - 1] == puzzle.goal[ring - 1] or rush(puzzle, after)[::2] == (moves - 1, ring)


@EVERY_PUZZLE
@pytest.mark.parametrize("choose", [min, max])
def test_the_key_move_is_one_that_the_obvious_plan_would_not_make_and_is_told_truly(entry, choose):
    puzzle, positions, moves = entry.puzzle, [entry.puzzle.start], []
    while options := best_moves(puzzle, positions[-1]):
        moves.append(choose(options))
        positions.append(options[moves[-1]])
    key = reasons.key_move(puzzle, positions)
    said = words(text.key_move(key))
    if key is None:
        assert said.startswith("The usual plan worked")
        assert all(is_obvious(puzzle, *positions[made : made + 2]) for made in range(entry.par))
        return
    number, ring = (int(each) for each in re.findall(r"\d+", said)[:2])
    quickest, ends, largest = rush(puzzle, positions[number - 1])
    assert (moves[number - 1][0], is_obvious(puzzle, *positions[number - 1 : number + 1])) == (ring, False)
    hurried = number - 1 + quickest + min(left(puzzle, end) for end in ends)
    assert words(text.hurrying(key)) == f"Hurrying ring {largest} home instead makes it at least {hurried} moves."
    stops = next(made for made in range(number, entry.par) if moves[made][0] != ring)
    rest = [mover for mover, _, _ in moves[stops:]]
    if found := re.search(r"waits on (.), (?:out of the way while|which lets) ring (\d) go(?:es)? to (.)\.", said):
        assert positions[stops][ring - 1] == found[1]
        assert (int(found[2]), found[3]) in [move[::2] for move in moves[stops : stops + rest.index(ring)]]
        is_freed = [
            moves[number - 1][1] in move[1:] for move in moves[stops:] if move[::2] == (int(found[2]), found[3])
        ]
        assert "which lets" not in said or (int(found[2]) > ring and any(is_freed))
    else:
        assert said.endswith(f"goes home before ring {largest}, which can get there without disturbing it.")
        assert (ring in rest, largest in rest) == (False, True)
