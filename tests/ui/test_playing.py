import threading
import time

import pytest

from hanoi.core.solve import search
from tests import oracle
from tests.driver import moves, pygame

P3 = moves("AC AB CB AC BA BC AC")


def test_it_opens_on_three_rings_and_says_what_to_do_until_the_first_win(start):
    player = start()
    assert player.title == "Hanoi · 3 rings · 0 moves"
    assert "Drag the rings to C" in player.words
    assert player.frame().theme.label == "Light"
    player.keys(P3 + " +")
    assert "Drag the rings" not in player.words


def test_the_first_screen_is_calm(start):
    player = start()
    assert set(player.controls) == {
        "menu",
        "fewer",
        "more",
        "board",
        "undo",
        "redo",
        "restart",
        "hint",
        "solve",
        "demo",
        "explain",
    }
    assert "to go" not in player.words
    assert "0:00" not in player.words
    assert player.place("undo") < player.place("redo") < player.place("restart")
    assert "Restart" in player.words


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
    assert player.title == "Hanoi · 3 rings · 7 moves · solved"
    assert "Perfect" in player.words
    player.click("onward")
    assert player.position == "AAAA"


@pytest.mark.parametrize("wobble", [(2, 0), (0, -2), (5, 5)])
def test_a_wobble_does_not_turn_a_click_into_a_drag(start, wobble):
    player = start("3")
    x, y = player.place("A")
    player.press((x, y))
    player.release((x + wobble[0], y + wobble[1]))
    assert player.held == [1]
    player.click("C")
    assert player.position == "CAA"


@pytest.mark.parametrize(
    ("source", "dest", "why"), [("B", "C", "Peg B is empty"), ("A", "C", "Ring 2 can't go on ring 1: it is larger.")]
)
def test_a_refusal_changes_nothing_and_says_why(start, source, dest, why):
    player = start("--start 3,2//1")
    before = player.places
    player.drag(source, dest)
    player.point((0, 0))
    player.wait(2)
    assert (player.game.moves, player.places) == (0, before)
    assert why in player.words


@pytest.mark.parametrize(("share", "position"), [(0.56, "CBA"), (0.59, "CBA"), (0.62, "CAA")])
def test_in_the_middle_of_a_gap_a_ring_takes_the_peg_that_it_may_use(start, share, position):
    player = start("--start 3,2//1")
    player.drag("A", (player.toy.x("B") + share * player.toy.column, 300))
    assert player.position == position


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
    assert (player.game.moves, player.held) == (0, [])


@pytest.mark.parametrize("key", ["+", "-", "h", "n", "u", "s", "w", "x", "p", "?", "g"])
def test_any_command_first_puts_a_held_ring_back(start, key):
    player = start("3")
    player.keys("a b b a")
    player.press("A")
    player.point("B")
    place = player.place("B")
    player.keys(key)
    player.release(place)
    assert player.game.moves in (0, 1 if key == "u" else 2)
    assert not player.has_board or player.held == []


def test_other_buttons_and_the_wheel_neither_drop_nor_press(start):
    player = start("3")
    player.press("A")
    for button in (2, 3, 4, 5):
        player.press("solve", button)
        player.release("B", button)
    player.post(pygame.MOUSEWHEEL, y=1)
    assert player.game.moves == 0
    player.release("C")
    assert player.position == "CAA"


def test_a_double_click_never_lands_on_a_button_that_has_just_appeared(start):
    player = start("1", step="trick/led")
    player.keys("a c")
    assert "hint" in player.controls  # until the ring has landed
    player.settle()
    right_end = player.controls["onward"].box.right - 6, player.place("onward")[1]
    player.click(right_end)
    assert player.frame().control_at(right_end).id in ("hint", "solve")
    player.click(right_end, pause=0.15)
    assert (player.screen, player.puzzle.rings, player.game.attempt.helped) == ("Play", 2, False)
    player.click(right_end)
    assert player.game.attempt.helped


def test_a_late_click_does_not_land_on_what_replaced_its_button(start):
    player = start("1")
    player.keys("s")
    player.point("pause")
    while player.screen == "Solver":
        player.frame()
        player.tick(0.05)
    player.click(player.frame().attention.pointer, pause=0.1)
    assert player.screen == "Play"
    assert player.game.solved


def test_hint_and_do_it_work_in_quick_succession(start):
    player = start("3")
    player.click("hint", "hint", "hint", "hint", pause=0.05)
    assert player.position == "CBA"


def test_keys_work_on_french_russian_and_mac_keyboards(start):
    player = start("3")
    player.post(pygame.KEYDOWN, key=pygame.K_1, scancode=pygame.KSCAN_1, mod=0, unicode="&")
    player.post(pygame.KEYDOWN, key=pygame.K_KP_3, scancode=pygame.KSCAN_KP_3, mod=0, unicode="")
    for _ in range(2):
        player.post(pygame.KEYDOWN, key=1088, scancode=pygame.KSCAN_H, mod=0, unicode="р")
    assert player.position == "CBA"
    player.keys("cmd+z")
    assert player.position == "CAA"


def test_only_some_keys_repeat_when_held(start):
    player = start("3")
    player.hold_key("h", 5)
    player.hold_key("f11", 5)
    assert (player.game.moves, player.requests()) == (0, ["ToggleFullScreen"])
    player.hold_key("+", 2)
    assert player.puzzle.rings == 6


def test_a_hint_shows_its_whole_plan_then_moves_and_is_remembered(start):
    player = start("--start 6,5,2,1/3/4")
    player.click("hint")
    assert (
        "Ring 6 needs C So rings 1–5 must wait on B Ring 5 needs B, so rings 1–4 wait on C Move ring 3 to C"
        in player.words
    )
    assert player.game.moves == 0
    player.click("hint")
    assert player.position == "AACCAA"
    player.keys("u")
    assert player.game.attempt.helped


@pytest.mark.parametrize("keys", ["a b", "a c", "u", "a c u", "n"])
def test_a_pending_hint_ends_when_the_game_changes(start, keys):
    player = start("4")
    player.keys("a c c a h " + keys)
    before = player.position
    assert "Do it" not in player.words
    assert "needs" not in player.words
    player.keys("h")
    assert player.position == before
    player.keys("h")
    truth = oracle.distances("CCCC")
    assert truth[player.position] == truth[before] - 1


def test_a_long_plan_keeps_its_first_two_links_and_the_move(start):
    player = start("64", size=(640, 480))
    player.keys("h")
    assert "Ring 64 needs C So rings 1–63 must wait on B … Move ring 1 to B" in player.words


@pytest.mark.parametrize(
    ("played", "said", "back_to"),
    [
        ("AB AC", None, None),
        ("AB AC BA", "last move lost", 2),
        ("AC AB CB", "lose ground 3 moves ago", 0),
        ("AC CB AC", None, None),
    ],
)
def test_a_hint_owns_up_to_lost_ground_and_offers_the_way_back(start, played, said, back_to):
    player = start("4")
    player.keys(moves(played) + " h")
    assert "Move ring" in player.words
    assert ("go back" in player.controls) == (said is not None)
    if said:
        assert said in player.words
        player.click("go back")
        assert player.game.moves == back_to


def test_plain_answers_at_the_edges(start):
    player = start("1")
    player.keys("-")
    assert "1 to 64 rings, not 0" in player.words
    player.keys("1 3 h")
    assert "nothing left to move" in player.words
    player.keys("s")
    assert player.screen == "Play"
    player = start("64")
    player.keys("+")
    assert "1 to 64 rings, not 65" in player.words
    player = start("2")
    player.keys("1 3 1 2 3 2")
    assert "It belongs on C." in player.words
    player.keys("g")
    assert player.puzzle.goal == "BB"


def test_a_notice_ends_with_its_screen(start):
    player = start("1")
    player.keys("- w")
    assert "not 0" not in player.words


def test_a_tooltip_gives_the_key(start):
    player = start("3")
    player.keys("a c")
    player.point("undo")
    assert "Undo" not in player.words
    player.wait(0.7)
    assert player.words.endswith("Undo U")


def test_the_help_lists_every_key_of_the_screen_behind_it(start):
    player = start("3")
    for keys in ("", "w x", "esc esc a c v v"):
        player.keys(keys)
        labels = {command.label for command in player.commands if command.keys}
        player.keys("? 2")
        assert [label for label in labels if label not in player.words] == []
        player.keys("esc")


def test_the_clock_runs_from_the_first_move_while_the_window_has_focus(start):
    player = start("3")
    player.wait(3)
    player.keys("1 3")
    player.wait(2)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(5)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.keys(P3[4:])
    player.wait(5)
    assert player.game.attempt.seconds == pytest.approx(2)


def test_a_laptop_that_slept_was_not_thinking(start):
    player = start("3")
    player.keys("1 3")
    player.tick(8 * 3600)
    assert player.game.attempt.seconds < 2


@pytest.mark.parametrize(("calm", "pictures"), [(True, 1), (False, 4)])
def test_it_draws_only_when_something_changes(start, calm, pictures):
    player = start("3", calm=calm)
    player.keys("1 3")
    player.wait(1.2)
    frames = []
    for _ in range(60):
        frames.append(player.frame())
        player.wait(0.05)
    assert len(set(map(id, frames))) == pictures
    assert player.rest > 0.4


def test_escape_gives_up_a_wait_and_the_keys_that_were_meant_for_after_it(start, monkeypatch):
    began = threading.Event()
    distances, dropped = search.Distances, threading.Event()

    def endless_for_twelve_rings(rules, goal, report):
        if len(goal) < 12:
            return distances(rules, goal, report)
        try:
            began.set()
            while True:
                report(0.5)
                time.sleep(0.01)
        finally:
            dropped.set()

    monkeypatch.setattr(search, "Distances", endless_for_twelve_rings)
    player = start("3")
    player.patient, player.clipboard = False, "12 --pegs 4 --goal /11,9,7,5,3,1/12,10,8,6,4,2/"
    player.keys("ctrl+v")
    while not began.wait(0.01):
        player.tick(0)
    player.keys("1 2")
    player.keys("esc")
    assert dropped.wait(10)
    player.keys("1 3")
    assert player.position == "CAA"


def test_hints_on_four_pegs_teach_the_parking_all_the_way(start):
    player = start("6 --pegs 4")
    player.keys("h")
    assert "Ring 6 needs D Park three rings on B" in player.words
    player.keys("h" + " h h" * 16)
    assert player.game.solved


def test_reaching_for_a_buried_ring_is_explained(start):
    player = start("3")
    x, y = player.middle_of(3)
    player.press((x, y + 40))
    assert "you have ring 1, not ring 3" in player.words
