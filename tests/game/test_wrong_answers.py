"""Each wrong answer of each step is given, and what is said is held against the position and the brute-force search."""

import re
from itertools import permutations, product
from random import Random

import pytest

from hanoi.game import coach, program, stopping
from hanoi.game.catalogue import tower
from hanoi.game.exercise import Exercise
from hanoi.game.history import Game
from hanoi.game.review import Review
from hanoi.game.stopping import Asking
from hanoi.storage.puzzles import path_steps
from hanoi.text import calling, lessons, playing, reviews, writing
from tests import oracle

STEPS = {step.id: step for step in path_steps()}


def sentences(line):
    return re.findall(r"\S.*?[.?](?= |$)", " ".join(text for text, _ in line))


def shortest_way(position, goal):
    """Each move, with the position that it is made from."""
    left = oracle.distances(goal)
    while left[position]:
        move, after = min(oracle.legal(position).items(), key=lambda each: left[each[1]])
        yield move, position
        position = after


def next_move_of(ring, position, goal):
    return next((move, before) for move, before in shortest_way(position, goal) if move[0] == ring)


def checked_needs(said, position, goal):
    """Assert each sentence about what a ring needs or where smaller ones wait. Return the rings that they reach."""
    reached = []
    for ring, peg in re.findall(r"Ring (\d) (?:needs|must end on|must get to) ([ABC])", said):
        assert next_move_of(int(ring), position, goal)[0][2] == peg, said
    for first, last, peg in re.findall(r"rings? (\d)(?:–(\d))? (?:waits?|belonged) on ([ABC])", said):
        rings = range(int(first), int(last or first) + 1)
        larger = next(move[0] for move, _ in shortest_way(position, goal) if move[0] > rings[-1])
        assert {next_move_of(larger, position, goal)[1][ring - 1] for ring in rings} == {peg}, said
        reached.append(rings)
    return reached


def wrong_answers(exercise):
    task, position = exercise.task, exercise.game.position
    if task.is_a_move:  # An illegal one is refused by the rules, in their own words.
        offered = [source + dest for _, source, dest in oracle.legal(position)]
    else:
        offered = "ABC" if task.answer.isalpha() else map(str, range(1, len(position) + 1))
    return [each for each in offered if each != task.answer]


def assert_true_of_an_exercise(sentence, given, position, goal, carried):
    numbers = [int(each) for each in re.findall(r"\d+", sentence)]
    if "can only settle after" in sentence:
        assert any(position[ring] != goal[ring] for ring in range(numbers[0], len(goal)))
    elif "need never move again" in sentence:
        assert position[numbers[0] - 1 :] == goal[numbers[0] - 1 :]
    elif found := re.fullmatch(r"On (.), ring (\d) would still be covered\.", sentence):
        assert position[numbers[0] - 1] == found[1] == given[-1]
    elif found := re.fullmatch(r"Keep (.) free for it\.", sentence):
        assert found[1] == given[-1]
    elif "does not clear the way" in sentence:
        assert position[numbers[0] - 1] != given[0]
    elif "The way is clear" in sentence:
        assert next(shortest_way(position, goal))[0][0] == numbers[0]
    elif found := re.match(r"Ring (\d) should stay on (.), and the smaller rings belong on it", sentence):
        assert position[numbers[0] - 1] == found[2]
        way = shortest_way(position, goal)
        assert next((at for move, at in way if move[0] >= numbers[0]), goal)[: numbers[0]] == found[2] * numbers[0]
    elif sentence == "That way is longer.":
        after = next(to for move, to in oracle.legal(position).items() if "".join(move[1:]) == given)
        assert (carried, oracle.distances(goal)[after] >= oracle.distances(goal)[position]) == (1, True)
    elif found := re.fullmatch(r"Move ring (\d) to (.)\.", sentence):
        assert next(shortest_way(position, goal))[0][::2] == (numbers[0], found[2])
    else:
        asks = sentence.endswith("?") or sentence.startswith(("Carry", "Make", "Drag", "Now put", "Keep it so"))
        assert asks or re.match(r"Ring \d needs", sentence), f"{sentence!r} is not checked"


@pytest.mark.parametrize(
    "step", [id for id, step in STEPS.items() if step.kind in ("led", "carry", "plan", "first move")]
)
def test_every_wrong_answer_of_an_exercise_is_told_the_truth(step):
    exercise, rounds = Exercise(STEPS[step], "1"), len(STEPS[step].puzzles) + 3
    while exercise.rounds_done < rounds and not exercise.passed:
        if exercise.task is None:
            exercise.next_round()
        position, goal = exercise.game.position, exercise.game.puzzle.goal
        for given in wrong_answers(exercise):
            assert not exercise.answer(given)
            said = sentences(lessons.line_for(exercise))
            reached = checked_needs(" ".join(said), position, goal)
            for sentence in said:
                assert_true_of_an_exercise(sentence, given, position, goal, exercise.round.carried)
            if step == "trick/first-move":  # The chain comes down to the ring that must move.
                ring = next(shortest_way(position, goal))[0][0]
                assert f"Move ring {ring} to" in said[-1] or list(reached[-1]) == [ring]
        assert exercise.answer(exercise.task.answer)


@pytest.mark.parametrize("step", ["trick/spare", "trick/by-hand", "trick/alone-5"])
def test_every_slip_in_a_game_gets_the_whole_chain_from_the_review_and_the_truth_from_the_coach(step):
    puzzle, game = STEPS[step].puzzle, Game(STEPS[step].puzzle)
    for best, position in shortest_way(puzzle.start, puzzle.goal):
        for move, after in oracle.legal(position).items():
            if move != best:
                game.play(*move[1:])
                review, stop = Review(puzzle, game.attempt.path()), game.moves - 1
                said = " ".join(sentences(reviews.before_a_move(review, stop, coach.plan_at(puzzle, position))))
                checked_needs(said, position, puzzle.goal)
                assert re.search(rf"[Rr]ing {best[0]} (belonged on|was free to go to|to) {best[2]}\.$", said), said
                if isinstance(noticed := coach.notice(game), coach.Blocked):
                    warned = " ".join(sentences(playing.coached(noticed)))
                    assert (len(checked_needs(warned, after, puzzle.goal)), "Undo that" in warned) == (1, True)
                game.undo()
        game.play(*best[1:])


def test_what_is_said_of_each_wrong_program_is_what_the_board_shows():
    names = {"A": "src", "C": "dest", "B": "spare"}
    for lines in product(permutations(names.values(), 2), repeat=3):
        written = [list(line) for line in lines]
        trace = program.trace(written, tower(4))
        if trace.cause is not None:
            line, side = blank = program.blank_to_mend(written, trace.cause)
            said = " ".join(sentences(writing.about_a_trace(trace, written, names, blank)))
            ring_is, tower_is = (names[trace.positions[-1][index]] for index in (3, 0))
            assert set(re.findall(r"ring 4 (?:is|ended) on (\w+)", said)) <= {ring_is}
            assert set(re.findall(r"(?:tower of 3 is on|smaller tower on) (\w+)", said)) <= {tower_is}
            assert set(re.findall(r"(?:can't go|sends ring 4) to (\w+)", said)) <= {tower_is}
            assert written[line][side] != [["src", "spare"], ["src", "dest"], ["spare", "dest"]][line][side]


@pytest.mark.parametrize(("size", "body"), list(product(stopping.SIZES, stopping.BODIES)))
def test_what_is_said_of_each_base_case_is_what_the_board_shows(size, body):
    trial = stopping.try_base_case(size, body, tower(3))
    position, said = trial.beats[-1].position, sentences(calling.about_a_trial(trial, tower(3)))[0]
    if found := re.fullmatch(r"It stops, but ring (\d) is on (.), not on C\.", said):
        assert position[int(found[1]) - 1 :] == found[2] + "C" * (3 - int(found[1])) != "C" * (4 - int(found[1]))
    elif found := re.match(r"Ring (\d) can't go on ring (\d)", said):
        assert [position.index(peg) + 1 for peg in trial.failed[1:]] == [int(found[1]), int(found[2])]
    elif found := re.match(r"Peg (.) is empty", said):
        assert found[1] == trial.failed.source not in position
    else:
        assert (said, position) == ("It stops, and it works.", "CCC")


def lines_that_python_runs(puzzle):
    """For each call that returns: its size, its pegs and its position, and the line that its caller runs next."""
    found, position = {}, [puzzle.start]

    def hanoi(n, src, dest, spare, place):
        if n > 1:
            hanoi(n - 1, src, spare, dest, (*place, 0))
            found[(*place, 0)] = src + spare, position[0], "move", src + dest
        position[0] = position[0].replace(src, dest, 1)
        if n > 1:
            hanoi(n - 1, spare, dest, src, (*place, 2))
            found[(*place, 2)] = spare + dest, position[0], "none", None

    hanoi(puzzle.rings, puzzle.start[0], puzzle.goal[0], ({*"ABC"} - {*puzzle.start, *puzzle.goal}).pop(), ())
    return found


@pytest.mark.parametrize("seed", range(12))
def test_a_walks_answers_are_what_python_does_and_each_wrong_one_is_told_why(seed):
    walk, place = stopping.Walk(4, Random(seed)), ()
    real = lines_that_python_runs(walk.puzzle)
    while not walk.finished:
        question = walk.question
        place = place if question.asking is Asking.WHICH_MOVE else tuple(line for _, line in question.stack)
        pegs, position, next_line, move = real[place]
        right = {Asking.SRC: pegs[0], Asking.DEST: pegs[1], Asking.NEXT_LINE: next_line, Asking.WHICH_MOVE: move}
        assert question.asking in (Asking.SRC, Asking.DEST) or question.position == position
        assert len(question.choices) >= 3
        for given in set(question.choices) - {right[question.asking]}:
            assert not walk.answer(given)
            why = sentences(calling.about_a_walk(walk))[0]
            assert ("that returned" in why) == (question.asking is Asking.WHICH_MOVE and given == pegs)
            assert ("has just returned" in why) == (given == {0: "first", 2: "second"}[place[-1]])
            if passed := re.search(r"passes on its own (\w+)", " ".join(sentences(calling.about_a_walk(walk)))):
                assert question.stack[-1].call.pegs[passed[1]] == right[question.asking]
            assert "has run already" not in why or place[-1] == 2
        assert walk.answer(right[question.asking])
    assert (walk.question.position, walk.passed) == (walk.puzzle.goal, False)
