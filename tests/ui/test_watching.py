from hanoi.core.rules import Move
from tests import oracle
from tests.driver import pygame


def test_solve_from_here_is_shortest_after_stopping_and_playing_on(start):
    player = start("4")
    player.keys("s")
    player.wait(1.4)
    player.keys("s 2 1 1 3")
    made, left = player.game.moves, oracle.distances("CCCC")[player.game.position]
    assert made == 4
    player.keys("s")
    player.wait(10)
    assert (player.game.solved, player.game.moves) == (True, made + left)
    assert "with help" in player.words
    player.keys("u")
    assert player.game.moves == made


def test_nothing_lands_after_a_restart_in_mid_move(start):
    player = start("3")
    player.keys("s")
    player.wait(0.85)
    player.keys("n")
    player.wait(3)
    assert player.game.position == "AAA"
    player.keys("s")
    player.wait(5)
    assert player.scene.caption.endswith("7 moves · solved")


def test_grabbing_a_ring_stops_the_solver(start):
    player = start("3")
    player.keys("s")
    player.wait(0.85)
    player.press("C")
    player.wait(3)
    player.release("B")
    assert (player.game.position, player.game.moves) == ("BAA", 2)


def test_the_demo_shows_the_untouched_tower_and_leaves_the_game_alone(start):
    player = start("3")
    player.keys("1 2 w")
    player.wait(0.5)
    assert player.scene.position == "AAA"
    player.app.tick(10)
    assert player.scene.moves <= 1
    player.wait(10)
    assert player.scene.caption.endswith("7 moves · solved")
    player.keys("x esc esc")
    assert (player.scene.position, player.game.attempt.helped) == ("BAA", False)


def test_take_over_plays_on_with_help_and_the_old_game_can_be_had_back(start):
    player = start("3")
    player.keys("1 2 w right right right left t")
    assert (player.game.position, player.game.moves, player.game.attempt.helped) == ("CBA", 2, True)
    player.keys("u u")
    assert (player.game.position, player.game.attempt.helped) == ("BAA", False)


def test_sixty_four_rings_can_be_scrubbed_sped_through_and_undone(start):
    player = start("64")
    player.keys("s x " + "+ " * 20)
    player.wait(1.7)
    assert 1e7 <= player.scene.moves <= 1.7e7
    player.click("timeline")
    assert player.game.moves == 2**63
    player.keys("end")
    assert player.scene.caption == f"Hanoi · 64 rings · {2**64 - 1} moves · solved"
    player.keys("u")
    assert player.game.moves == 0


def test_a_tower_too_large_to_play_is_demonstrated_as_best_known(start):
    player = start("10 --pegs 5")
    player.keys("w")
    player.click("One ring more")
    assert "best known" in player.words
    player.keys("t")
    assert "limit is 10 rings" in player.words and player.game.puzzle.rings == 10


def test_the_panel_steps_labels_the_pegs_and_goes_to_a_clicked_call(start):
    player = start("3")
    player.keys("w x down")
    assert "hanoi(2, A, B, C)" in player.words and "B · dest" in player.words
    player.keys("up")
    assert player.scene.moves == 4
    player.click("tab Tree", "call (2, 2)")
    assert player.scene.moves == 6
    player.click("tab Counter")
    assert "bit 2, so ring 2 moves" in player.words
    player.click("tab Map")
    player.point(player.scene.layout.panel.centre)
    assert "moves to go" in player.words


def test_a_panel_while_playing_is_help_and_one_with_no_meaning_says_so(start):
    player = start("3 --pegs 4 --rules cyclic")
    player.keys("x")
    assert player.game.attempt.helped
    for tab, words in (("Calls", "No recursion"), ("Tree", "No recursion"), ("Counter", "binary"), ("Map", "triangle")):
        player.click(f"tab {tab}")
        assert words in player.words


def test_the_review_finds_the_slip_and_retries_from_it(start):
    player = start("2")
    player.keys("1 2 1 3 2 1 v")
    assert "would count as helped" in player.words and not player.game.attempt.helped
    player.click("Review")
    assert "Move 3 lost 1 move" in player.words and "Best: ring 1 from B to C." in player.words
    assert player.scene.caption.endswith("2 moves")
    player.click("Retry from here")
    assert (player.game.position, player.game.moves, player.game.attempt.helped) == ("BC", 2, True)


def test_a_dropped_list_plays_up_to_its_illegal_move(start, tmp_path):
    (path := tmp_path / "homework\u200b.txt").write_text("Title\nA->C\nA->B\nB->C\n")
    player = start("5")
    player.post(pygame.DROPFILE, file=str(path))
    player.finish_jobs()
    player.wait(3)
    assert "Guessed from the list: rings, start, goal" in player.words
    assert "Move 3, on line 4, is illegal." in player.words and "Ring 2 can't go on ring 1" in player.words
    player.keys("esc")
    assert player.game.puzzle.rings == 5


def test_a_long_list_is_reviewed_without_a_step_for_each_move(start, hanoi, tmp_path):
    lines = hanoi("solve", 16, "--format", "arrows")[1].split()
    source, dest = lines[40_000].split("--->")
    spare = ({*"123"} - {source, dest}).pop()
    lines[40_000:40_001] = f"{source}->{spare}", f"{spare}->{dest}"
    (path := tmp_path / "long.txt").write_text("\n".join(lines))
    player = start("3")
    player.post(pygame.DROPFILE, file=str(path))
    player.finish_jobs()
    assert "Move 40,001 lost 1" in player.words
    assert sum(isinstance(step.entry, Move) for step in player.scene.review.steps) < 21_000
    player.keys("end")
    assert player.scene.caption.endswith("65536 moves · solved")


def test_explain_asks_before_it_spoils_an_unaided_game(start):
    player = start("4")
    player.keys("1 2 - x +")
    assert "would count as helped" in player.words and not player.game.attempt.helped
    player.click("Show me")
    assert player.game.attempt.helped and "C · dest · goal" in player.words


def test_a_review_after_a_win_is_help_only_if_the_win_is_undone(start):
    player = start("1")
    player.keys("1 2 2 3 v esc")
    assert "no help" in player.words
    player.keys("u u 1 3")
    assert [(win.moves, win.helped) for win in player.app.session.wins] == [(1, True), (2, False)]
    player.keys("u 1 3")
    assert len(player.app.session.wins) == 2


def test_the_menu_returns_to_the_demo_and_take_over_keeps_the_level(start):
    player = start("3")
    player.click("Menu", "tab Course", "Four rings")
    player.keys("w right right p esc")
    assert player.scene.moves == 2
    player.keys("end t n w t")
    assert player.game.name == "Four rings"


def test_a_run_of_no_moves_leaves_redo_alone(start):
    player = start("3")
    player.keys("1 2 1 3 u u s right left s r r")
    assert player.game.position == "BCA"
