"""Gestures and states that a straight game never meets."""

from datetime import date
from threading import Event

import pytest

from hanoi.core.solve import search
from hanoi.ui.kit.box import viewport_of
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.input import Input
from hanoi.ui.kit.painter import Painter
from hanoi.ui.themes import load_theme
from tests.driver import FRAME, moves, pygame


def test_a_question_is_answered_on_the_toy_itself(start):
    player = start("3")
    player.open_step("trick/plan")
    player.settle()
    player.click("B")
    assert "Which ring must" in player.words
    assert player.heard[-1:] != [("bump", 0)]
    x, y = player.middle_of(4)
    player.click((x + 0.95 * player.toy.radius(4), y))
    assert "So where do rings 1–3 wait?" in player.words
    assert "Ring 1" not in player.words
    player.click("B")
    assert "Carry the tower of 2 to where it must wait." in player.words


def test_a_step_says_when_a_peg_is_empty_and_still_asks(start):
    player = start("3")
    player.open_step("trick/led")
    player.keys("c")
    assert "Peg C is empty" in player.words
    assert "Drag ring 1 aside" in player.words


def test_a_blank_takes_a_peg_only_when_it_is_chosen_and_a_line_never_names_one_twice(start):
    def names():
        return [each.text for each in player.frame().texts if each.text in ("src", "dest", "spare")][3:-3]

    player = start("3")
    player.open_step("write/lines")
    player.settle()
    player.keys("a c a b b c a")
    assert names() == ["src", "spare", "src", "dest", "spare", "dest"]
    assert "Run it, and see." in player.words
    player.click("blank 0 0", "peg B")
    assert names() == ["spare", "src", "dest", "spare", "dest"]


@pytest.mark.parametrize(("program", "sound"), [("AC AB BC", "win"), ("AC AC", "bump")])
def test_a_program_that_has_run_is_heard_once(start, program, sound):
    player = start("3")
    player.open_step("write/lines")
    player.keys(moves(program) + " enter")
    player.wait(8)
    assert [name for name, _ in player.heard if name in ("win", "bump")] == [sound]


def test_a_step_is_stored_as_passed_once(start, home):
    player = start("3")
    player.open_step("trick/led")
    player.keys(moves("AB AC BC"))
    player.wait(3)
    player.close()
    assert (player.passed, len(list(home.glob("data/passes/*")))) == ({"trick/led"}, 1)


@pytest.fixture
def editor(start):
    player = start("3")
    player.keys("p")
    player.click("own")
    player.settle()
    return player


def test_the_editor_lifts_a_pegs_top_ring_and_escape_only_puts_it_back(editor):
    editor.click("B")
    assert editor.held == []
    editor.click((editor.toy.x("A"), editor.toy.tips))
    assert editor.held == [1]
    editor.keys("esc")
    assert (editor.held, editor.screen) == ([], "Setup")


def test_the_editor_refuses_a_start_that_is_the_goal(editor):
    editor.keys("c c c enter")
    assert editor.screen == "Setup"
    assert "already the goal" in editor.notice


def test_a_scramble_has_any_length_until_one_is_chosen_and_no_impossible_one(editor):
    editor.click("scramble")
    assert f"Length: {editor.puzzle.best} move" in editor.words
    assert editor.puzzle.best > 0
    assert not editor.notice
    editor.click(*["farther"] * 8)
    assert editor.puzzle.best == 7
    assert "7" in editor.notice


def test_help_in_the_editor_lists_the_editors_keys(editor):
    editor.keys("? 2")
    assert "Send the chosen ring" in editor.words


@pytest.mark.parametrize(("key", "screen"), [("s", "Solver"), ("x", "Play")])
def test_a_game_waits_for_its_table_with_a_word_and_keys_wait_with_it(start, monkeypatch, key, screen):
    may_finish, distances = Event(), search.Distances
    monkeypatch.setattr(search, "Distances", lambda *arguments: may_finish.wait(20) and distances(*arguments))
    player = start("3", patient=False)
    player.clipboard = f"--start 7,6,5,4,3/2,1/// --goal {'D' if key == 's' else 'B'} --rules adjacent"
    player.keys(f"ctrl+v 2 3 {key}")
    assert "Thinking" not in player.words
    player.wait(1)
    assert "Thinking" in player.words
    assert (player.puzzle.rings, player.held) == (3, [])
    may_finish.set()
    player.finish_jobs()
    assert (player.screen, player.position) == (screen, "CBAAAAA")


def test_the_pointer_is_a_hand_only_over_what_can_be_used(start):
    player, seen = start("3"), []
    for target in ("A", "B", "hint", "undo", (640, 5)):
        player.point(target)
        seen.append(player.shows_hand)
    assert seen == [True, False, True, False, False]


def test_a_tooltip_waits_for_the_pointer_to_rest_and_goes_when_it_leaves_the_window(start):
    player, seen = start("3"), []
    player.point("hint")
    for seconds in (0.2, 0.5):
        player.wait(seconds)
        seen.append("Shows the best move" in player.words)
    player.post(pygame.WINDOWLEAVE)
    assert (seen, "Shows the best move" in player.words) == ([False, True], False)


@pytest.mark.parametrize(("calm", "rest"), [(True, 0.5), (False, 0.25)])
def test_a_still_game_wakes_only_for_the_clock_that_it_shows(start, calm, rest):
    player = start("3", calm=calm)
    player.keys("a c")
    player.wait(4.75)
    assert player.rest == pytest.approx(rest, abs=FRAME)


def test_alt_and_a_key_is_the_desktops(start):
    player = start("3")
    player.post(pygame.KEYDOWN, key=pygame.K_w, scancode=0, mod=pygame.KMOD_LALT, unicode="w", held_down=False)
    assert player.screen == "Play"


@pytest.mark.parametrize("keys", ["h", "v"])
def test_escape_takes_back_whatever_was_being_said(start, keys):
    player = start("3")
    player.keys("a c")
    before = player.words.replace(" · helped", "")
    player.keys(keys)
    assert player.words != before
    player.keys("esc")
    assert player.words.replace(" · helped", "") == before


def test_a_game_that_is_opened_again_says_so(start):
    player = start("3")
    player.keys("a c + -")
    assert "Back where you left it" in player.words


def test_a_pattern_has_no_next_goal_peg(start):
    player = start("--start A --goal 2/1/")
    player.keys("g")
    assert player.puzzle.goal == "BA"


def test_the_review_of_a_file_says_which_run_it_shows_and_exports_up_to_the_fault(start, home):
    (path := home / "ada.txt").write_text("One\nA->B\nA->C\nB->C\n\nTwo\nA->B\nA->C\nB->C\nA->C\n")
    player = start("3")
    player.drop_file(path)
    assert "This is run 2 of 2 in the file." in player.words
    player.keys("end ctrl+s")
    assert "Saved up to the illegal move" in player.notice
    assert "line 10, is illegal" in player.words
    assert "# The list went on with an illegal move" in next(home.glob("documents/Hanoi/*.txt")).read_text()


def test_rings_knock_as_they_land_and_not_before(start):
    player = start("3")
    player.settle()
    player.heard.clear()
    player.keys("w space right")
    assert "land" not in dict(player.heard)
    player.wait(2)
    assert [name for name, _ in player.heard].count("land") == 1


def test_two_things_that_only_change_depth_are_painted_again():
    painter, surface = Painter(), pygame.Surface((2, 2))
    red, blue = ((255, 0, 0), (0, 0, 2, 2)), ((0, 0, 255), (0, 0, 1, 1))
    painter.paint(surface, [red, blue])
    painter.paint(surface, [blue, red])
    assert surface.get_at((0, 0))[:3] == (255, 0, 0)
    assert painter.paint(surface, [blue, red]) == []


def test_the_wheel_over_a_stepper_changes_it_and_stops_at_its_end(start):
    player = start("2")
    player.keys("p")
    player.click("own")
    for turn, moves_left in ((1, 3), (-1, 2), (-1, 1), (-1, 1), (1, 2)):
        player.point("farther wheel")
        player.wheel(turn)
        assert player.puzzle.best == moves_left


def test_an_arrow_on_a_page_with_no_controls_does_nothing():
    frame = Frame(viewport_of((640, 480)), load_theme("light"))
    assert Input().key(lambda: frame, "left", [], held_down=False) is None


def test_the_calendar_offers_no_day_before_the_first_unless_it_is_today(start):
    player = start("3", today=date(2026, 11, 10))
    player.click("menu", "calendar")
    assert [name for name in player.controls if name.startswith("day ")] == ["day 2026-11-10"]


def test_the_panels_edge_stays_lit_while_it_is_dragged_past_its_limit(start):
    player = start("3")
    player.keys("w space x")
    player.settle()
    player.press("panel edge")
    player.point((5, 300))
    player.settle()
    assert player.picture().get_at(player.pixel("panel edge"))[:3] == player.frame().theme.ink[:3]


def test_a_fourth_try_at_par_is_numbered_and_the_list_says_how_each_try_ended(start):
    player = start("3")
    player.open_puzzle(4)
    player.keys(f"{player.a_slip()} n")
    player.keys("s s end n")
    player.keys(player.a_slip())
    player.keys(f"{player.best_moves()} n")
    player.keys(player.best_moves())
    player.settle()
    assert "Par, at try 4" in player.words
    player.keys("t")
    assert [words for words in ("left off", "by the solver", "done in") if words not in player.words] == []


def test_the_solver_offers_the_demo_only_in_free_play(start):
    player = start("3")
    player.keys("s")
    assert "demo" in [command.id for command in player.commands]
    player.open_puzzle(4)
    player.keys("s s")
    assert (player.screen, "demo" in [command.id for command in player.commands]) == ("Solver", False)


def test_a_learner_who_goes_in_circles_is_asked_the_two_questions(start):
    player = start("3")
    player.open_step("trick/alone-5")
    player.keys(moves("AB BA AB BA AB BA"))
    assert "Where must the smaller rings wait?" in player.words


def test_a_base_case_that_fails_shows_its_move_and_each_has_its_sound(start):
    player = start("3")
    player.open_step("write/base")
    for keys, arrows, sound in (("a b", 1, "bump"), ("enter b b", 0, "win")):
        player.keys(f"{keys} end")
        player.wait(2)
        assert (len(player.view.toy.marks.arrows), player.sounds[-1]) == (arrows, sound)


def test_a_review_counts_the_doubts_that_it_has_no_room_for(start):
    player = start("3")
    (path := player.folder / "out.txt").parent.mkdir(exist_ok=True)
    path.write_text("Sample\nA->B\noops\nA->C\nB->C\nTotal moves: 9\nSegmentation fault\n")
    player.drop_file(path)
    assert "There are 2 more doubts." in player.words


def test_a_printout_with_a_broken_line_is_told_which(start):
    player = start("3")
    player.open_step("write/run")
    player.clipboard = "A->B\nA->C\nB->C\nA->\nC->A\nC->B\nA->B\n"
    player.keys("ctrl+v end")
    player.settle()
    assert "Line 4 of what it printed cannot be read." in player.words
