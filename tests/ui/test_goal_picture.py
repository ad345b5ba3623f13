"""Four pegs and a pictured goal, read from the pixels."""

import pytest

from hanoi.ui.themes import theme_ids
from tests.driver import pygame

SIZES = [(640, 480), (1280, 720), (1920, 1080)]
SIX = "--start 2/4,3,1/6,5/ --goal 5,3,2/6//4,1"


def pixels(picture, area):
    return pygame.image.tobytes(picture.subsurface(area), "RGB")


def numerals_on_the_card(player):
    card = card_of(player)
    numerals = [each for each in player.frame().texts if each.text.isdigit()]
    return [each for each in numerals if card.collidepoint(player.pixel(each.box.centre))]


def card_of(player):
    """The card's pixels, found by its paper."""
    frame = player.frame()
    paper = pygame.mask.from_threshold(player.picture(), frame.theme.panel, (2, 2, 2))
    return paper.connected_component().get_bounding_rects()[0]


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize(
    ("position", "outlined", "elsewhere"),
    [
        ("2/4,3,1/6,5/", "5,3,2/6//4,1", "5,3,2///6,4,1"),  # on the stand
        ("2/6,3,1/5/4", "3,2,1/6,5//4", "3,2,1/6//5,4"),  # on a settled ring
    ],
)
def test_the_outline_passes_behind_the_rings_that_stand_in_it(start, size, position, outlined, elsewhere):
    def middle_of_the_stack(goal):
        player = start(f"--start {position} --goal {goal}", size=size)
        (x, top), (_, bottom) = (player.pixel(player.middle_of(ring)) for ring in (1, 3))
        half = round(player.toy.radius(1) * 0.7 * player.scale)
        tallest = round(player.toy.thickness * player.scale / 2)
        return pixels(player.picture(), (x - half, top - tallest, 2 * half, bottom - top + 2 * tallest))

    pairs = zip(middle_of_the_stack(outlined), middle_of_the_stack(elsewhere), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= 4  # A scaled sprite is not quite opaque.


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "line", ["--start 2/3//1 --goal /2/3,1/", "--start 2,1/7/6,5/4,3 --goal 6,5,4,3,2/1//7 --rules cyclic"]
)
def test_the_largest_ring_is_lifted_clear_of_the_card(start, size, line):
    player = start(line, size=size, theme="dark")
    card = card_of(player)
    before = pixels(player.picture(), card)
    player.keys("b")
    player.settle()
    assert player.held == [player.toy.rings]
    assert pixels(player.picture(), card) == before


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize("line", [SIX, "--start 7,2/4,3,1/6,5/ --goal 5,3,2,1/6//7,4"])
def test_every_ring_on_the_card_carries_a_numeral_that_can_be_read(start, size, line):
    player = start(line, size=size)
    numerals = numerals_on_the_card(player)
    assert sorted(int(each.text) for each in numerals) == list(range(1, player.toy.rings + 1))
    assert min(each.box.h for each in numerals) * player.scale >= 7.5  # pixels, from a digit's foot to its top


@pytest.mark.parametrize("theme", theme_ids())
def test_the_cards_numerals_are_drawn_once_with_no_edge_to_clog_them(start, theme):
    player = start(SIX, theme=theme)
    items, numerals = player.frame().items, numerals_on_the_card(player)
    assert len(numerals) == 6
    for numeral in numerals:
        x, y, w, h = numeral.item[1]
        copies = [at for _, at in items if at[2:] == (w, h) and abs(at[0] - x) <= 1 and abs(at[1] - y) <= 1]
        assert copies == [(x, y, w, h)]


def test_seven_rings_keep_their_numbers_under_the_card_in_the_smallest_demo(start):
    player = start("--start 7,2/4,3,1/6,5/ --goal 5,3,2,1/6//7,4", size=(640, 480))
    player.keys("w w")
    assert player.screen == "Demo"
    on_the_toy = {each.text for each in player.frame().texts if player.toy.tips < each.box.y < player.toy.front}
    assert on_the_toy >= set("1234567")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("keys", ["", "x"])
def test_each_of_the_goals_pegs_stands_straight_above_the_toys(start, size, keys):
    player = start(SIX, size=size)
    player.keys(keys)
    player.settle()
    numerals = [each for each in player.frame().texts if each.text.isdigit() and 66 < each.box.y < player.toy.tips]
    off_by = {each.text: abs(each.box.cx - player.toy.x(player.puzzle.goal[int(each.text) - 1])) for each in numerals}
    assert (len(off_by), max(off_by.values()) < 1.5) == (6, True)


def test_the_card_lifts_no_ring_but_one_that_is_dropped_there_lands(start):
    player = start(SIX)
    over = {peg: (player.toy.x(peg), player.controls["goal card"].box.cy) for peg in "ABCD"}
    player.click(over["A"], over["D"])
    player.drag(over["A"], "D")
    assert (player.game.moves, player.held) == (0, [])
    player.drag("A", over["D"])
    player.click("C", over["A"])
    assert player.position == "BDBBAC"
