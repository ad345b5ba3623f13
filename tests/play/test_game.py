import random

import pytest

from hanoi.core.errors import IllegalMove
from hanoi.core.naming import Naming
from hanoi.play.game import Game, Run
from hanoi.play.playback import Playback
from hanoi.play.review import Review
from tests import oracle


@pytest.mark.parametrize("seed", range(20))
def test_the_history_behaves_like_two_stacks(seed):
    rng, game = random.Random(seed), Game(Naming(4).puzzle())
    past, future = [("AAAA", 0)], []
    for _ in range(200):
        (position, moves), roll, new = past[-1], rng.random(), None
        if roll < 0.5:
            pegs = tuple(rng.sample("ABC", 2))
            if legal := [after for move, after in oracle.legal(position).items() if move[1:] == pegs]:
                game.play(*pegs)
                new = legal[0], moves + 1
            else:
                with pytest.raises(IllegalMove):
                    game.play(*pegs)
        elif roll < 0.7:
            game.undo()
            future += [past.pop()] if len(past) > 1 else []
        elif roll < 0.85:
            game.redo()
            past += [future.pop()] if future else []
        elif roll < 0.9 and moves:
            game.restart()
            new = "AAAA", 0
        elif not game.solved:
            solution = game.puzzle.solution(position)
            count = rng.randint(1, solution.length)
            game.run(Run(count, solution.position_after(count)))
            new = oracle.replay(position, list(solution.moves())[:count]), moves + count
        if new:
            past, future = [*past, new], []
        assert (game.position, game.moves, game.can_undo, game.can_redo) == (*past[-1], len(past) > 1, bool(future))


def test_help_outlasts_undo_and_a_restart_can_be_undone_with_its_clock():
    game = Game(Naming(3).puzzle())
    game.play("A", "C")
    game.attempt.seconds = 12
    game.run(Run(1, "CBA"))
    game.undo()
    assert game.attempt.helped
    game.restart()
    assert (game.moves, game.attempt.seconds, game.attempt.helped) == (0, 0, False)
    game.undo()
    assert (game.moves, game.attempt.seconds, game.attempt.helped) == (1, 12, True)


@pytest.mark.parametrize("rules", ["classic", "cyclic"])
def test_the_review_marks_exactly_the_moves_that_lost_ground(rules):
    rng, game = random.Random(3), Game(Naming(4, rules=rules).puzzle())
    truth = oracle.distances("CCCC", rules)
    for _ in range(60):
        game.play(*rng.choice(list(oracle.legal(game.position, rules)))[1:])
    review, left = Review(game.puzzle, game.path()), [truth[step.position] for step in game.steps]
    costs = [1 + left[k + 1] - left[k] for k in range(60)]
    assert [review.lost(k, k + 1) for k in range(60)] == costs
    slips = [k for k, cost in enumerate(costs) if cost]
    assert [review.next_slip(k) for k in slips] == [*slips[1:], slips[0]]


def test_either_of_two_shortest_moves_is_no_slip():
    for dest in "BC":
        game = Game(Naming(3, pegs=4).puzzle())
        game.play("A", dest)
        assert Review(game.puzzle, game.path()).next_slip(0) is None


@pytest.mark.parametrize("speed", [0.25, 2, 50, 10**7])
def test_playback_keeps_its_speed_at_any_frame_rate(speed):
    for rate in (10, 120):
        playback = Playback(2**64 - 1, speed)
        for _ in range(rate * 20):
            playback.tick(1 / rate)
        assert playback.done == pytest.approx(19.3 * speed, abs=1.01)
