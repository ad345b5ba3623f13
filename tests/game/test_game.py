import random

import pytest

from hanoi.core.errors import IllegalMove
from hanoi.core.solve.textbook import hanoi
from hanoi.core.spec import PuzzleSpec
from hanoi.game.catalogue import tower
from hanoi.game.history import Game, SolverMoves
from hanoi.game.playback import Playback
from hanoi.game.referee import Referee
from hanoi.game.review import Review
from tests import oracle


@pytest.mark.parametrize("seed", range(20), ids="seed {}".format)
def test_an_attempt_behaves_like_two_stacks(seed):
    rng, game = random.Random(seed), Game(tower(4))
    past, future, set_aside = [("AAAA", 0, None)], [], {}
    for _ in range(200):
        (position, moves, _), roll, new = past[-1], rng.random(), None
        if roll < 0.5:
            pegs = tuple(rng.sample("ABC", 2))
            if legal := [after for move, after in oracle.legal(position).items() if move[1:] == pegs]:
                game.play(*pegs)
                new, set_aside = (legal[0], moves + 1, pegs), {}
            else:
                with pytest.raises(IllegalMove):
                    game.play(*pegs)
        elif roll < 0.75:
            game.undo()
            future += [past.pop()] if len(past) > 1 else []
            future = set_aside.pop(len(past), future)
        elif roll < 0.9:
            game.redo()
            past += [future.pop()] if future else []
        elif not game.solved:
            solution = game.puzzle.solution(position)
            count = rng.randint(1, solution.length)
            game.add_solver_moves(SolverMoves(count, solution.position_after(count)))
            new = oracle.replay(position, list(solution.moves())[:count]), moves + count, object()
            if any(isinstance(entry, tuple) for _, _, entry in future):
                set_aside = {len(past): future}
        if new:
            past, future = [*past, new], future[:-1] if future[-1:] == [new] else []
        referee = Referee(game)
        assert (game.position, game.moves, referee.can_undo, referee.can_redo) == (
            *past[-1][:2],
            len(past) > 1,
            bool(future),
        )


def test_a_restart_can_be_undone_with_its_clock():
    game = Game(tower(3))
    game.play("A", "C")
    game.attempt.seconds = 12
    game.restart()
    assert (game.moves, game.attempt.seconds) == (0, 0)
    game.undo()
    assert (game.moves, game.attempt.seconds) == (1, 12)


@pytest.mark.parametrize("rules", ["classic", "cyclic"])
@pytest.mark.parametrize("seed", range(5), ids="seed {}".format)
def test_the_review_marks_exactly_the_moves_that_lost_ground_and_groups_them_all(rules, seed):
    rng, game = random.Random(seed), Game(PuzzleSpec(4, rules=rules).puzzle())
    truth = oracle.distances("CCCC", rules)
    for _ in range(60):
        game.play(*rng.choice(list(oracle.legal(game.position, rules)))[1:])
    review, left = Review(game.puzzle, game.attempt.path()), [truth[step.position] for step in game.attempt.states]
    costs = [1 + left[k + 1] - left[k] for k in range(60)]
    assert [review.lost(k, k + 1) for k in range(60)] == costs
    mistakes = review.mistakes()
    assert [mistake.lost for mistake in mistakes] == [sum(costs[each.first : each.last]) for each in mistakes]
    assert sum(mistake.lost for mistake in mistakes) == sum(costs)
    assert all(costs[mistake.first] for mistake in mistakes)
    assert all(costs[mistake.last - 1] for mistake in mistakes)


def test_a_tower_on_the_wrong_peg_is_one_mistake():
    game = Game(tower(6))
    for _, source, dest in (*hanoi(5, *"ACB"), *hanoi(5, *"CBA"), (6, "A", "C"), (1, "B", "A"), (1, "A", "C")):
        game.play(source, dest)
    assert Review(game.puzzle, game.attempt.path()).mistakes() == [(0, 31, 31, 5, "C"), (63, 64, 1, 1, "A")]


def test_either_of_two_shortest_moves_is_no_slip():
    for dest in "BC":
        game = Game(PuzzleSpec(3, pegs=4).puzzle())
        game.play("A", dest)
        assert Review(game.puzzle, game.attempt.path()).mistakes() == []


@pytest.mark.parametrize("speed", [0.25, 2, 50, 10**7])
def test_playback_keeps_its_speed_at_any_frame_rate(speed):
    for rate in (10, 120):
        playback = Playback(2**64 - 1, speed, lead_in=1)
        for _ in range(rate * 20):
            playback.tick(1 / rate)
        assert playback.done == pytest.approx(19 * speed, abs=1.01)
