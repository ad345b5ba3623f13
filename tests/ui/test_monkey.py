from tests import monkey


def test_a_monkey_breaks_nothing_and_reaches_every_screen(tmp_path):
    seen = monkey.run(tmp_path, 4000, seed=1)
    assert set(seen) >= {"Play", "Demo", "Solver", "Review", "Exercise", "Menu", "Setup", "Help"}
