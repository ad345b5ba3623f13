import math

import pytest

from tests.driver import pygame

WIN = "1 3 1 2 3 2 1 3 2 1 2 3 1 3"


def test_it_opens_on_three_rings_and_says_what_to_do(start):
    player = start()
    assert player.scene.caption == "Hanoi · 3 rings · 0 moves"
    assert "Drag the rings to C" in player.words


def test_dragging_clicking_and_keys_mix_in_one_game(start):
    player = start("3")
    player.drag("A", "C")
    player.click("A", "B")
    player.keys("c b")
    player.click("A")
    player.keys("3")
    player.keys("left enter left enter")
    player.press("B")
    player.keys("c")
    player.release("A")
    player.keys("1")
    player.click("C")
    player.wait(1)
    assert player.scene.caption == "Hanoi · 3 rings · 7 moves · solved"
    assert "Perfect! 7 moves, the best possible  ·  no help" in player.words
    player.click("One more ring")
    assert player.game.position == "AAAA"


def test_a_held_ring_stays_where_the_pointer_took_it(start):
    player = start("3")
    x, y = player.scene.geometry.slot("AAA", 1)
    player.press((x + 20, y + 5))
    player.point((700, 300))
    assert player.app.motion.airborne(player.app.now)[1] == pytest.approx((680, 295), abs=1)
    assert player.scene.grip.look(player.game.puzzle).landing == ("B", True)


def test_a_ring_goes_up_over_and_down_and_through_no_peg(start):
    player = start("5")
    player.keys("h h")
    board, places = player.scene.geometry, []
    while player.app.motion.flights:
        places.append(player.app.motion.airborne(player.app.now)[1])
        player.app.tick(0.004)
    assert len(places) > 40 and math.dist(places[-1], board.slot("CAAAA", 1)) < 2
    for x, y in places:
        assert min(abs(x - board.x(peg)) for peg in "AC") < 0.01 or y + board.thickness / 2 < board.top


@pytest.mark.parametrize(
    ("source", "dest", "why"), [("B", "C", "Peg B is empty"), ("A", "C", "Ring 2 can't go on ring 1: it is larger.")]
)
def test_a_refusal_changes_nothing_and_says_why(start, source, dest, why):
    player = start("--start 3,2//1")
    player.drag(source, dest)
    player.wait(1)
    assert (player.game.moves, player.app.motion.airborne(0)) == (0, {})
    assert why in player.words


@pytest.mark.parametrize("end", ["own peg", "outside", "focus", "escape"])
def test_a_ring_that_is_put_back_is_no_move(start, end):
    player = start("3")
    player.press("A")
    player.point("B")
    if end == "focus":
        player.post(pygame.WINDOWFOCUSLOST)
    elif end == "escape":
        player.keys("esc")
    player.release({"own peg": "A", "outside": (-40, -40)}.get(end, "B"))
    assert (player.game.moves, player.scene.grip.hand.source) == (0, None)


@pytest.mark.parametrize("key", ["+", "-", "h", "u", "n", "s", "w", "x", "p", "?", "g"])
def test_any_command_first_puts_a_held_ring_back(start, key):
    player = start("3")
    player.press("A")
    player.point("B")
    place = player.scene.geometry.column("B").centre
    player.keys(key)
    player.release(place)
    assert player.game.moves == 0
    assert player.app.motion.hold is None or key == "p"


def test_other_buttons_and_the_wheel_neither_drop_nor_press(start):
    player = start("3")
    player.press("A")
    for button in (2, 3, 4, 5):
        player.press("Solve from here", button)
        player.release("B", button)
    player.post(pygame.MOUSEWHEEL, y=1)
    assert player.game.moves == 0
    player.release("C")
    assert player.game.position == "CAA"


def test_keys_work_on_french_russian_and_mac_keyboards(start):
    player = start("3")
    player.post(pygame.KEYDOWN, key=pygame.K_1, scancode=pygame.KSCAN_1, mod=0, unicode="&")
    player.post(pygame.KEYDOWN, key=pygame.K_KP_3, scancode=pygame.KSCAN_KP_3, mod=0, unicode="")
    for _ in range(2):
        player.post(pygame.KEYDOWN, key=1088, scancode=pygame.KSCAN_H, mod=0, unicode="р")
    assert player.game.position == "CBA"
    player.keys("cmd+z")
    assert player.game.position == "CAA"


def test_a_hint_gives_its_reason_then_moves_and_is_remembered(start):
    player = start("--start 6,5,2,1/3/4")
    player.click("Hint")
    assert "Ring 5 must reach B, so rings 1–4 first gather on C. Move ring 3 from B to C." in player.words
    assert player.game.moves == 0
    player.click("Hint")
    assert player.game.position == "AACCAA"
    player.keys("u")
    assert player.game.attempt.helped


def test_plain_answers_at_the_edges(start):
    player = start("1")
    player.keys("-")
    assert "1 to 64 rings, not 0" in player.words
    player.keys("1 3 h")
    assert "nothing left to move" in player.words
    player.keys("s")
    assert type(player.scene).__name__ == "Play"
    player = start("64")
    player.keys("+")
    assert "1 to 64 rings, not 65" in player.words
    player = start("2")
    player.keys("1 3 1 2 3 2")
    assert "It belongs on C." in player.words
    player.click("Goal")
    assert player.game.puzzle.goal == "BB"


def test_the_clock_runs_from_the_first_move_while_the_window_has_focus(start):
    player = start("3")
    player.wait(3)
    player.keys("1 3")
    player.wait(2)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(5)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.keys(WIN[4:])
    player.wait(5)
    assert player.game.attempt.seconds == pytest.approx(2)


def test_it_draws_only_when_something_changes(start):
    player = start("3")
    player.keys("1 3")
    player.wait(1.2)
    frames = []
    for _ in range(60):
        frames.append(player.app.frame())
        player.wait(0.05)
    assert len(set(map(id, frames))) == 4  # the clock's seconds


def test_a_game_goes_on_while_a_table_fills_and_a_new_puzzle_drops_the_work(start):
    player = start("3")
    player.app.play(
        player.game.puzzle._replace(rules=player.game.puzzle.rules._replace(pegs=4), start="A" * 12, goal="BC" * 6)
    )
    player.app.tick(0)
    job, large = player.app.jobs["table"], player.game.puzzle
    player.keys("1 2 h")
    assert player.game.moves == 1 and "Thinking…" in player.words
    player.keys("- - - - - -")
    player.keys("h")
    player.finish_jobs()
    job.thread.join()
    assert job.cancelled and not large.ready
    assert "A search of every position" in player.words


def test_hints_on_four_pegs_teach_the_parking_all_the_way(start):
    player = start("5 --pegs 4")
    for _ in range(13):
        player.keys("h")
        assert "search" not in player.words
        player.keys("h")
    assert player.game.solved


def test_reaching_for_a_buried_ring_is_explained(start):
    player = start("3")
    player.press(player.scene.geometry.slot("AAA", 3))
    assert "you have ring 1, not ring 3" in player.words
