"""For a hand that shakes, a player with no mouse, and an eye that sees no colour."""

import pytest

from tests.driver import moves, pygame

SHAKES = [(10, 0), (-10, 0), (0, 10), (0, -10), (10, -10)]


def shaky_click(player, place, shake):
    """The shake is in pixels. The pointer goes one way, and is let go on the other side."""
    (x, y), (across, down) = place, (each / player.scale for each in shake)
    player.press((x, y))
    player.point((x - across, y - down))
    player.wait(0.1)
    player.release((x + across, y + down))
    player.wait(0.3)


@pytest.mark.parametrize("shake", SHAKES)
@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_shaky_clicks_lift_put_back_and_drop(start, size, shake):
    player, held = start("3", size=size), []
    for peg in "AAAC":
        shaky_click(player, player.place(peg), shake)
        held.append(player.held)
    assert held == [[1], [], [1], []]
    assert player.position == "CAA"


@pytest.mark.parametrize("clicks", [1, 2])
def test_a_shake_across_the_line_between_two_pegs_makes_no_move(start, clicks):
    player = start("3")
    for _ in range(clicks):
        shaky_click(player, ((player.toy.x("A") + player.toy.x("B")) / 2 - 4, player.toy.floor - 20), (10, 0))
    assert (player.position, player.held) == ("AAA", [1] if clicks == 1 else [])


def test_a_short_drag_still_moves_a_ring(start):
    player = start("3 --pegs 5", size=(640, 480))
    x, y = (player.toy.x("A") + player.toy.x("B")) / 2, player.toy.floor - 20
    player.drag((x - 12, y), (x + 12, y))
    assert player.position == "BAA"


def test_a_drag_that_comes_back_to_where_it_began_puts_the_ring_back(start):
    player = start("3")
    x, y = player.place("A")
    player.press((x, y))
    player.point((x, y - 30))
    player.release((x, y))
    assert player.held == []


@pytest.mark.parametrize(("keys", "focused"), [("2", "bests"), ("3", "en"), ("3 1", "path")])
def test_the_focus_goes_to_the_menus_new_page(start, keys, focused):
    player = start("3")
    player.keys(f"p {keys}")
    assert player.focused == focused


@pytest.mark.parametrize("over", ["unfinished 0", "later"])
@pytest.mark.parametrize("natural", [False, True])
def test_the_wheel_pages_records_as_a_list_scrolls(start, over, natural):
    """SDL's y is below 0 for scrolling down, whichever way the system has the fingers go."""
    player = start("1", size=(800, 600))
    for _ in range(10):
        player.keys("+ a b")
    player.click("menu", "records", "unfinished")
    player.point(over)
    player.wheel(-1, natural)
    assert "2 of 2" in player.words
    player.wheel(1, natural)
    assert "1 of 2" in player.words


def test_the_reviews_wrong_arrow_is_dashed_and_its_best_one_is_whole(start):
    player = start("4")
    player.keys(moves("AB AC BC CA") + " v v")
    player.settle()
    sky = player.picture().subsurface(0, 70, 1280, round(player.toy.tips) - 75)
    theme = player.frame().theme
    wrong, best = (pygame.mask.from_threshold(sky, colour, (40, 40, 40)) for colour in (theme.bad, theme.accent))
    assert len(best.connected_components(12)) == 1
    assert len(wrong.connected_components(12)) > 5


def test_alt_and_enter_asks_for_full_screen_and_lifts_no_ring(start):
    player = start("3")
    player.keys("alt+enter")
    assert (player.requests(), player.held) == (["ToggleFullScreen"], [])


def test_with_no_streak_none_is_spoken_of(start):
    player = start("3")
    player.click("menu")
    assert "streak" not in player.words
    player.click("calendar")
    assert "A streak" not in player.words


@pytest.mark.parametrize(("size", "rows"), [((1280, 720), 2), ((640, 1000), 4), ((1080, 1920), 4)])
def test_in_a_tall_window_the_menu_stacks_and_fills_the_height(start, size, rows):
    player = start("3", size=size)
    player.click("menu")
    cards = [player.controls[name].box for name in ("path", "next puzzle", "daily", "own")]
    assert len({card.y for card in cards}) == rows
    assert cards[-1].bottom > 0.85 * player.frame().area.h
