from itertools import groupby

import pytest

from hanoi.ui.screens.shared.intents import ShowDemo
from tests import oracle
from tests.driver import moves


def test_solve_from_here_is_shortest_after_stopping_and_playing_on(start):
    player = start("4")
    player.keys("s")
    player.wait(1.8)
    player.keys("s 2 1 1 3")
    made, left = player.game.moves, oracle.distances("CCCC")[player.position]
    assert made == 4
    player.keys("s")
    player.wait(12)
    assert (player.game.solved, player.game.moves, player.screen) == (True, made + left, "Play")
    player.keys("u")
    assert player.game.moves == made


@pytest.mark.parametrize("rings", [5, 9])
def test_solve_from_here_keeps_the_usual_pace_at_both_ends_and_quickens_between(start, rings):
    player, made_at, length = start(str(rings)), {}, 2**rings - 1
    player.keys("w " + "+ " * 20 + "esc s")
    for tick in range(800):
        player.tick(0.05)
        made_at.setdefault(player.game.moves, tick * 0.05)
    assert made_at[15] - made_at[1] == pytest.approx(7, abs=0.1)
    assert made_at[length] - made_at[length - 14] == pytest.approx(7, abs=0.1)


@pytest.mark.parametrize(("keys", "made"), [("w end", 1), ("s end", 0), ("s end s", 0)])
def test_the_demo_and_the_solver_end_by_handing_over(start, keys, made):
    player = start("3")
    player.keys("a b " + keys)
    player.settle()
    assert "Now you try" in player.words
    assert "Take over" not in player.words
    player.keys("enter")
    assert (player.screen, player.practising, player.game.moves, player.game.attempt.helped) == (
        "Play",
        False,
        made,
        False,
    )


def test_the_counter_describes_the_move_that_the_caption_does(start):
    player = start("3")
    player.keys("w x right right right")
    player.click("tab counter")
    assert "of 7 3" in player.words
    assert "Ring 3 is free" in player.words
    assert "Move 4, in binary" in player.words
    assert "so ring 3 moves" in player.words


def test_nothing_lands_after_a_restart_in_mid_move(start):
    player = start("3")
    player.keys("s")
    player.wait(1.05)
    player.keys("n")
    player.wait(3)
    assert player.position == "AAA"
    player.keys("s")
    player.wait(7)
    assert player.title.endswith("7 moves · solved")


def test_grabbing_a_ring_stops_the_solver(start):
    player = start("3")
    player.keys("s")
    player.wait(1.05)
    player.press("C")
    player.wait(3)
    player.release("B")
    assert (player.position, player.game.moves) == ("BAA", 2)


def test_the_demo_shows_the_untouched_tower_and_leaves_the_game_alone(start):
    player = start("3")
    player.keys("1 2 w")
    player.wait(0.5)
    assert player.position == "AAA"
    player.tick(10)
    assert player.position in ("AAA", "CAA")
    player.wait(10)
    assert player.title.endswith("7 moves · solved")
    player.keys("x esc esc")
    assert (player.position, player.game.attempt.helped) == ("BAA", False)


@pytest.mark.parametrize(("rings", "faster"), [(3, 0), (5, 0), (6, 2), (9, 5)])
def test_the_demos_line_changes_slowly_enough_to_read(start, rings, faster):
    player = start(str(rings))
    player.keys("w " + "+ " * faster)
    lines = []
    while "solved" not in player.title:
        band = [each.text for each in player.frame().texts if 520 < each.box.cy < 590 and len(each.text) > 9]
        lines.append(" ".join(band))
        player.wait(0.1)
    lasted = [len(list(same)) / 10 for _, same in groupby(lines)]
    assert len(lasted) >= 3
    assert min(lasted[:-1]) >= 1.2


def test_the_demo_takes_a_breath_when_the_largest_ring_comes_free(start):
    player = start("3")
    player.keys("w")
    titles = []
    for _ in range(100):
        titles.append(player.title)
        player.wait(0.05)
    lasted = [len(list(same)) for _, same in groupby(titles)]
    assert lasted[3] > 2.5 * lasted[2] == pytest.approx(2.5 * lasted[4], abs=3)


def test_sixty_four_rings_can_be_scrubbed_sped_through_and_undone(start):
    player = start("64")
    player.keys("s x " + "+ " * 20)
    player.wait(1.9)
    assert 1e7 <= player.game.moves <= 1.9e7
    player.click("timeline")
    assert player.game.moves == 2**63
    player.keys("end")
    assert player.title == f"Hanoi · 64 rings · {2**64 - 1} moves · solved"
    player.keys("u")
    assert player.game.moves == 0


def test_a_tower_too_large_to_play_is_demonstrated_as_best_known(start):
    player = start("3 --pegs 5")
    player.keys("w w")
    player.click(*["more"] * 8, pause=0)
    player.keys("end")
    assert "best known" in player.words
    player.keys("t")
    assert "limit is 10 rings" in player.words
    assert player.game.puzzle.rings == 3


def test_step_over_carries_a_tower_in_one_glide_and_stops_before_the_waiting_ring(start):
    player = start("4")
    player.keys("w x home o")
    assert (player.position, player.title) == ("BBBA", "Hanoi · 4 rings · 7 moves")
    player.wait(0.4)
    x = {player.places[ring].x for ring in (1, 2, 3)}
    assert len(x) == 1
    assert player.toy.x("A") < x.pop() < player.toy.x("B")
    player.wait(2)
    assert player.position == "BBBA"
    assert "Ring 4 is free" in player.words
    player.keys("o o")
    assert player.position == "CCCC"


@pytest.mark.parametrize(
    ("keys", "position"),
    [("o", "BBBA"), ("down", "AAAA"), ("down o", "CCAA"), ("down down o", "BAAA")],
    ids=["over the tower of 3", "into it", "then over the tower of 2", "or into that and over ring 1"],
)
def test_step_into_enters_a_call_without_moving_and_step_over_makes_all_its_moves(start, keys, position):
    player = start("4")
    player.keys("w x home")
    player.click("tab code")
    player.keys(keys)
    assert player.position == position


def test_clicking_a_line_of_the_plan_does_it_in_one_go(start):
    player = start("5")
    player.keys("w x home")
    assert "Tower of 5 to C" in player.words
    assert "Tower of 4 aside to B Ring 5 to C" in player.words
    player.click("line 1")
    assert player.position == "BBBBA"


def test_the_tabs_go_to_a_clicked_call(start):
    player = start("3")
    player.keys("w x home")
    player.click("tab code")
    player.keys("down down")
    assert "hanoi(3, A, C, B)" in player.words
    assert "hanoi(1, A, C, B) will move A -> C" in player.words
    assert "no rings" not in player.words
    player.click("call 0", "code line 6")
    assert player.position == "BBC"
    player.click("Pascal")
    assert "procedure hanoi" in player.words
    player.click("tab tree", "call 6")
    assert player.title.endswith("6 moves")
    player.click("tab counter")
    assert "bit 1, so ring 1 moves" in player.words
    player.click("tab map")
    player.point((1020, 330))
    assert "6 to go" in player.words


@pytest.mark.parametrize(
    ("line", "tabs"),
    [
        ("3", "plan code tree counter map"),
        ("--start 3/2/1", "plan code tree map"),
        ("3 --rules cyclic", "plan tree map"),
        ("3 --pegs 4", "plan tree"),
        ("3 --pegs 4 --rules cyclic", "plan"),
    ],
)
def test_explain_has_only_the_tabs_that_have_something_to_say(start, line, tabs):
    player = start(line)
    player.keys("x h")
    assert [name[4:] for name in player.controls if name.startswith("tab ")] == tabs.split()
    player.app.act(ShowDemo(player.puzzle, "counter", agreed=True))
    assert player.controls["tab counter" if "counter" in tabs else "tab plan"].on


def test_from_a_mixed_position_the_code_is_the_recursion_behind_solve_from_here(start):
    player = start("--start 4,1/3/2")
    player.keys("x h")
    player.click("tab code")
    assert "def gather(n, dest):" in player.words
    assert "gather(4, C)" in player.words
    player.keys("o")
    assert (player.screen, player.game.moves) == ("Solver", 1)


def test_the_review_asks_first_finds_the_slip_and_retries_from_it_as_practice(start):
    player = start("2")
    player.keys("1 2 1 3 2 1 v")
    assert "would count as helped" in player.words
    assert not player.game.attempt.helped
    player.click("review")
    assert "Ring 1 went from B to A. Ring 1 was free to go to C." in player.words
    assert player.title.endswith("2 moves")
    player.click("retry")
    assert (player.position, player.game.moves, player.practising) == ("BC", 2, True)
    assert (player.own_game.moves, player.own_game.attempt.helped) == (3, True)


def test_the_review_reasons_from_the_largest_ring(start):
    player = start("4")
    player.keys(moves("AC AB CB AC BA BC AC AB") + " v")
    player.click("review")
    assert "Ring 4 needs C, so rings 1–3 belonged on B." in player.words
    assert "Ring 3 needs B, so rings 1–2 belonged on C. Ring 2 needs C, so ring 1 belonged on B." in player.words


def test_the_review_claims_no_more_than_a_best_way_on_four_pegs(start):
    player = start("--start 7,2/4,3,1/6,5/ --goal 7,5,3,2/6//4,1")
    player.keys(moves("CD") + " v")
    player.click("review")
    assert "Before ring 6 goes to B, a best way puts ring 5 on A." in player.words


def test_one_wrong_plan_is_one_entry_with_its_whole_cost(start):
    player = start("4")
    player.keys(moves("AC AB CB AC BA BC AC") + " s end s v")
    assert "Ring 4 needs C. The tower of 3 belonged on B." in player.words
    assert player.position == "CCCA"
    assert "15 to go solved the shortest way wrong peg  +7" in player.words
    player.keys("end")
    assert "7 moves were wasted" in player.words
    player.keys("j t")
    assert (player.position, player.practising) == ("AAAA", True)


def test_a_dropped_list_plays_up_to_its_illegal_move(start, tmp_path):
    (path := tmp_path / "homework\u200b.txt").write_text("Title\nA->C\nA->B\nB->C\n")
    player = start("5")
    player.drop_file(path)
    player.wait(3)
    assert "The puzzle was guessed" in player.words
    assert "Move 3, on line 4, is illegal." in player.words
    assert "Ring 2 can't go on ring 1" in player.words
    player.keys("esc")
    assert player.puzzle.rings == 5


def test_a_students_list_is_shown_with_their_folder_its_bug_and_its_doubts(start, tmp_path):
    (path := tmp_path / "Zoë" / "output.txt").parent.mkdir()
    path.write_text("A->B\nA->C\nB->C\nDone: A -> B\n")
    player = start("5")
    player.drop_file(path)
    assert "Zoë/output.txt" in player.words
    assert "Check line 4 by hand" in player.words
    path.write_text("Move ring 3 from A to C\nMove ring 2 from B to C\nMove ring 1 from A to C\n")
    player.drop_file(path)
    assert "The first call is missing." in player.words
    assert "by hand" not in player.words


def test_a_list_opens_up_to_a_line_that_cannot_be_read(start, tmp_path):
    (path := tmp_path / "homework.txt").write_text("A->C\nA->B\nC->B\nA->\nB->A\n")
    player = start("5")
    player.drop_file(path)
    player.wait(20)
    assert "Line 4 cannot be read" in player.words
    assert "wasted" not in player.words
    assert "3 moves" in player.title


def test_a_long_list_is_reviewed_without_a_step_for_each_move(start, hanoi, tmp_path):
    lines = hanoi("solve", 16, "--format", "arrows")[1].split()
    source, dest = lines[40_000].split("--->")
    spare = ({*"123"} - {source, dest}).pop()
    lines[40_000:40_001] = f"{source}->{spare}", f"{spare}->{dest}"
    (path := tmp_path / "long.txt").write_text("\n".join(lines))
    player = start("3")
    player.drop_file(path)
    assert "+1 Try again from move 40,001" in player.words
    player.keys("left")
    assert player.title.endswith("20000 moves")
    player.keys("end")
    assert player.title.endswith("65536 moves · solved")


def test_the_menu_returns_to_the_demo(start):
    player = start("5")
    player.keys("w right right p esc")
    assert player.title.endswith("2 moves")


def test_a_run_of_no_moves_leaves_redo_alone(start):
    player = start("3")
    player.keys("1 2 1 3 u u s right left s r r")
    assert player.position == "BCA"
