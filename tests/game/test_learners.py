"""Seeded, simulated learners take the practice steps. Each reads the question and sees the toy, and nothing more."""

import re
from functools import cache
from itertools import count
from random import Random

import pytest

from hanoi.game.exercise import Exercise
from hanoi.game.path import read_path
from hanoi.storage.assets import asset_data
from hanoi.text import lessons
from tests import oracle

STEPS = {step.id: step for step in read_path(asset_data("path.json"))}
TESTING = ["trick/plan", "trick/first-move"]
TRIALS, MOST_ANSWERS = 300, 40
distances = cache(oracle.distances)


def words(exercise):
    return " ".join(text for text, _ in lessons.line_for(exercise))


def largest_out_of_place(exercise):
    position, goal = exercise.game.position, exercise.game.puzzle.goal
    return max(ring for ring in range(1, len(goal) + 1) if position[ring - 1] != goal[ring - 1])


def legal_moves(exercise):
    return [source + dest for _, source, dest in oracle.legal(exercise.game.position)]


def choices(exercise):
    """The buttons on offer, or the moves that the rules allow."""
    if "Which ring" in words(exercise):
        return [str(ring) for ring in range(1, exercise.game.puzzle.rings + 1)]
    return list("ABC") if "wait?" in words(exercise) else legal_moves(exercise)


def shortest_way(exercise):
    position, truth = exercise.game.position, distances(exercise.game.puzzle.goal)
    while truth[position]:
        move, position = min(oracle.legal(position).items(), key=lambda each: truth[each[1]])
        yield move


def ring_to_move(exercise):
    """The ring whose tower a question is about, if it asks where one waits."""
    asked = re.search(r"Ring (\d) (?:must get to|has to move)", words(exercise))
    return int(asked[1]) if asked else 0


def with_the_idea(exercise):
    """The right answer, from the brute-force search."""
    way = list(shortest_way(exercise))
    if "Which ring" in words(exercise):
        return str(max(way)[0])
    if ring := ring_to_move(exercise):
        _, source, dest = next(move for move in way if move[0] == ring)
        return ({*"ABC"} - {source, dest}).pop()
    piece = len(exercise.piece_on(way[0][1]))
    return "".join(way[2 ** (piece - 1) - 1][1:])


def outermost_only(draws):
    """Plans the largest stray ring's tower rightly, and below it guesses between the two pegs that could be right.

    It is as strong as that can be: it is given every move that follows from a plan for nothing.
    """

    def answer(exercise):
        position, largest, said = exercise.game.position, largest_out_of_place(exercise), words(exercise)
        source, goal = position[largest - 1], exercise.game.puzzle.goal[0]
        if "first move" in said:
            moves = legal_moves(exercise)
            clearing = [move for move in moves if move[1] not in (source, goal)]
            return (
                source + goal if (largest, source, goal) in oracle.legal(position) else draws.choice(clearing or moves)
            )
        if 0 < ring_to_move(exercise) < largest:
            return draws.choice([peg for peg in "ABC" if peg != position[0]])
        return with_the_idea(exercise)

    return answer


def avoiding_the_named_peg(draws):
    """Keeps off whichever peg the words on the screen name, and without one does as `outermost_only` does."""
    otherwise = outermost_only(draws)

    def answer(exercise):
        shown = " ".join(text for text, _ in lessons.reminders(exercise)) + words(exercise)
        named = re.findall(r"(?:needs|must get to) ([ABC])", shown)
        free = {*"ABC"} - {*named[-1:], exercise.game.position[0]}
        return free.pop() if ring_to_move(exercise) and len(free) == 1 else otherwise(exercise)

    return answer


def slipping_once_in_ten(draws):
    def answer(exercise):
        right = with_the_idea(exercise)
        return right if draws.random() >= 0.1 else draws.choice([each for each in choices(exercise) if each != right])

    return answer


def at_random(draws):
    return lambda exercise: draws.choice(choices(exercise))


def alternating(draws):
    """Takes two of the choices by turns. Which two, and which first, differs from trial to trial."""
    turns, pair = count(), draws.sample(range(3), 2)

    def answer(exercise):
        offered = choices(exercise)
        return offered[pair[next(turns) % 2] % len(offered)]

    return answer


def alternating_with_ring_1(draws):
    """Sends the smallest ring to the left and to the right by turns, and alternates when it is asked a question."""
    turns, otherwise = count(draws.randrange(2)), alternating(draws)

    def answer(exercise):
        moves = [move for move in choices(exercise) if move[:-1] == exercise.game.position[0]]
        return moves[next(turns) % 2] if moves else otherwise(exercise)

    return answer


def slipping_at(slip):
    def answer(exercise):
        right = with_the_idea(exercise)
        return next(each for each in choices(exercise) if each != right) if exercise.asked == slip else right

    return answer


def take(step, learner, seed=0):
    """Only first tries count towards the limit. After a wrong one, the learner is given the right answer."""
    exercise = Exercise(STEPS[step], str(seed))
    while exercise.asked < MOST_ANSWERS and not exercise.passed:
        if exercise.task is None:
            exercise.next_round()
        if not exercise.answer(learner(exercise)):
            exercise.answer(exercise.task.answer)
    return exercise


def pass_rate(step, guesser):
    return sum(take(step, guesser(Random(f"learner {seed}")), seed).passed for seed in range(TRIALS)) / TRIALS


@pytest.mark.parametrize("step", TESTING)
@pytest.mark.parametrize(
    "guesser", [outermost_only, avoiding_the_named_peg, at_random, alternating, alternating_with_ring_1]
)
def test_a_guesser_passes_less_than_one_time_in_ten(step, guesser):
    assert pass_rate(step, guesser) < 0.1


@pytest.mark.parametrize("step", ["trick/carry-7", *TESTING])
def test_one_who_slips_once_in_ten_answers_passes_nine_times_in_ten(step):
    taken = [take(step, slipping_once_in_ten(Random(seed)), seed) for seed in range(TRIALS)]
    assert sum(each.passed and each.asked + each.misses <= MOST_ANSWERS for each in taken) >= 0.9 * TRIALS


def test_the_prompts_fade_as_the_answers_come_right_and_the_pass_comes_with_the_tower_moved():
    prompts = []

    def watched(exercise):
        if exercise.task.is_a_decision:
            prompts.append((exercise.shows_the_plan, bool(re.search(r"\b[ABC]\b", words(exercise)))))
        return with_the_idea(exercise)

    assert take("trick/plan", watched).game.solved
    assert prompts == [(True, True)] * 2 + [(False, True)] + [(False, False)] * 8


def test_carrying_never_gives_away_the_moves_that_are_to_be_predicted():
    exercise, lengths = Exercise(STEPS["trick/carry-7"], "1"), set()
    for _ in range(20):
        while exercise.task:
            exercise.answer(exercise.task.answer)
        lengths |= {exercise.game.moves, *(carry.length for carry in exercise.carries)}
        exercise.next_round()
    assert 31 not in lengths


@pytest.mark.parametrize(("step", "answers"), [("trick/carry-7", 6), ("trick/plan", 18), ("trick/first-move", 6)])
def test_the_idea_passes_quickly_and_one_slip_anywhere_costs_few_questions(step, answers):
    perfect = take(step, with_the_idea)
    assert (perfect.passed, perfect.asked, perfect.misses) == (True, answers, 0)
    for slip in range(answers):
        for seed in range(10):
            exercise = take(step, slipping_at(slip), seed)
            assert (exercise.passed, exercise.misses) == (True, 1)
            assert exercise.asked <= answers + 9


@pytest.mark.parametrize("slip", [10, 11, 14, 17])
def test_a_missed_question_is_asked_again_on_another_position(slip):
    learner, asked = slipping_at(slip), []

    def watched(exercise):
        asked.append((exercise.task.topic, exercise.game.position))
        return learner(exercise)

    take("trick/plan", watched)
    topic, position = asked[slip]
    assert any(again == topic and elsewhere != position for again, elsewhere in asked[slip + 1 :])


def test_a_step_is_taught_in_an_earlier_one():
    order = list(STEPS)
    taught = {step.id: step.taught_in for step in STEPS.values() if step.taught_in}
    assert set(taught) >= set(TESTING)
    assert all(order.index(teacher) < order.index(step) for step, teacher in taught.items())
