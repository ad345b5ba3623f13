"""How the rings move."""

import random
from itertools import combinations, count, pairwise

import pytest

from tests.driver import FRAME, moves, pygame


def assert_solid(player):
    """A ring in line with the pegs is on one or above them all, and no two of those are in one place."""
    toy, places = player.toy, {ring: place for ring, place in player.places.items() if not place.near}
    pegs = [toy.x(peg) for peg in player.puzzle.rules.letters]
    for ring, (x, height, _) in places.items():
        assert height >= -1e-6, (ring, x, height)
        assert x in pegs or height >= toy.peg_height - 1e-6, (ring, x, height)
    for (one, here), (other, there) in combinations(places.items(), 2):
        apart = abs(here.x - there.x) >= toy.radius(one) + toy.radius(other)
        assert apart or abs(here.height - there.height) >= toy.thickness - 1e-6, (one, other)


def watch(player, ring, seconds, step=0.004):
    places = []
    for _ in range(round(seconds / step)):
        assert_solid(player)
        places.append(player.places[ring])
        player.tick(step)
    return places


@pytest.mark.parametrize("line", ["5", "3 --rules cyclic", "8 --pegs 5", "30"])
@pytest.mark.parametrize("plain", [False, True])
def test_however_it_is_handled_no_ring_passes_through_a_peg_or_a_ring(start, line, plain):
    player, rng = start(line, reduced_motion=plain), random.Random(line)
    for _ in range(500):
        place, roll = (rng.uniform(0, 1280), rng.uniform(80, 570)), rng.random()
        if roll < 0.25:
            player.keys(rng.choice("123123123ur"))
        else:
            (player.press if roll < 0.4 else player.release if roll < 0.55 else player.point)(place)
        for _ in range(rng.choice((0, 1, 3, 12))):
            player.tick(0.008)
            assert_solid(player)


def test_hovering_lifts_the_top_ring_a_hair(start):
    player = start("3")
    before = player.places
    player.point("A")
    player.wait(0.2)
    assert [0 < player.places[ring].height - before[ring].height < 8 for ring in (1, 2, 3)] == [True, False, False]


def test_after_a_touch_no_ring_is_left_hovering(start):
    player = start("3")
    before = player.places
    player.click("A")
    player.press("A")
    player.post(pygame.MOUSEBUTTONUP, pos=player.pixel("A"), button=1, touch=True)
    player.wait(1)
    assert player.places == before


def test_lifted_straight_up_a_ring_slides_along_its_peg_and_can_be_lowered_onto_another(start):
    player = start("3")
    toy, (x, y) = player.toy, player.middle_of(1)
    player.press((x + 20, y + 5))
    player.point((x + 30, y - 55))
    player.wait(0.3)
    assert player.middle_of(1) == pytest.approx((x, y - 60), abs=1)
    assert not player.places[1].near
    for point in (500, 110), (toy.x("B") + 25, 110), (toy.x("B") + 25, 330):
        player.point(point)
        player.wait(0.6)
    assert player.middle_of(1) == pytest.approx((toy.x("B"), 325), abs=1)
    assert not player.places[1].near
    assert not player.animating


def test_dragged_sideways_a_ring_stays_under_the_pointer_in_front_of_the_pegs_and_casts_a_shadow(start):
    player = start("3")
    toy, (x, y), before = player.toy, player.middle_of(1), player.picture()
    player.press((x, y))
    for along in range(10, round(toy.column), 10):
        player.point((x + along, y))
        player.wait(FRAME)
        assert player.middle_of(1) == pytest.approx((x + along, y), abs=12 if along < 100 else 0.5)
    assert player.tilt > 0
    player.point((toy.x("B"), y))
    player.wait(0.5)
    red, _, blue, _ = player.picture().get_at(player.pixel((toy.x("B"), y + 8)))
    assert red - blue > 120  # the ring's yellow, and not the peg
    player.point((toy.x("B") - 140, y))
    on_the_stand = player.pixel((toy.x("B") - 130, toy.floor + 20))
    assert sum(player.picture().get_at(on_the_stand)) < sum(before.get_at(on_the_stand)) - 40


def test_let_go_in_front_of_a_peg_a_ring_hops_over_its_top_and_slides_down(start):
    player = start("3")
    toy = player.toy
    player.press("A")
    player.point((toy.x("C") - 60, toy.floor - 60))
    player.wait(0.4)
    player.release((toy.x("C") - 60, toy.floor - 60))
    places = watch(player, 1, 0.6)
    on_the_peg = next(at for at, place in enumerate(places) if not place.near)
    assert places[on_the_peg].height > toy.peg_height
    assert on_the_peg * 0.004 < 0.12
    assert (toy.x("C"), pytest.approx(0, abs=2), 0) in places


@pytest.mark.parametrize(("before", "key"), [("1", "3"), ("1 3", "u"), ("1 3 u", "r"), ("h", "h")])
def test_a_move_is_seen_after_a_pause(start, before, key):
    player = start("3")
    player.keys(before)
    player.wait(2)
    player.keys(key)
    assert len(set(player.film(0.5, lambda: player.places[1]))) > 15


CHANGES = ["+", "x", "x x", "h", "w", "s", "v v", "p", "p 2", "?", "? esc", "n"]


@pytest.mark.parametrize("keys", CHANGES)
def test_nothing_cuts_and_nothing_takes_long(start, keys):
    player = start("4", size=(640, 480))
    *before, last = ("a b a c " + keys).split()
    player.keys(" ".join(before))
    player.wait(2)
    player.keys(last)
    pictures = player.film(0.7)
    over = next(frame for frame, picture in enumerate(pictures) if picture == pictures[-1])
    assert len(set(pictures)) >= 10
    assert over * FRAME <= (0.6 if keys == "+" else 0.25)


@pytest.mark.parametrize("keys", CHANGES)
def test_with_reduced_motion_things_only_cut_or_fade(start, keys):
    player = start("4", size=(640, 480), reduced_motion=True)
    player.keys("a b a c")
    player.wait(1)
    player.keys(keys)
    assert len(set(player.film(0.4, lambda: tuple(place for _, place in player.frame().items)))) == 1


def test_the_first_picture_is_the_finished_board(start):
    assert len(set(start("5", size=(640, 480)).film(0.3))) == 1


def test_a_new_tower_lands_ring_by_ring_and_can_be_played_at_once(start):
    player = start("3")
    player.keys("+")
    heights = player.film(0.7, lambda: {ring: place.height for ring, place in player.places.items()})
    landed = [next(at for at, each in enumerate(heights) if each[ring] == heights[-1][ring]) for ring in (4, 3, 2, 1)]
    assert landed == sorted(set(landed))
    player.keys("+ a c")
    assert player.position == "CAAAA"


def test_the_hints_arrow_grows_from_its_ring_and_its_links_follow_in_order(start):
    player = start("3")
    before, toy = player.picture(), player.toy
    player.keys("h")
    arrow = [pygame.Rect(toy.x(peg) - 20, toy.tips - 130, 40, 115) for peg in "ABC"]
    links = [pygame.Rect(player.controls[f"link {n}"].box).move(0, 18).inflate(-30, -36) for n in range(3)]

    def changed():
        picture = player.picture()
        return [
            pygame.image.tobytes(picture.subsurface(at), "RGB") != pygame.image.tobytes(before.subsurface(at), "RGB")
            for at in arrow + links
        ]

    firsts = [each.index(True) for each in zip(*player.film(0.3, changed), strict=True)]
    assert firsts[0] < firsts[1] < firsts[2]
    assert firsts[3] < firsts[4] < firsts[5]


@pytest.mark.parametrize(("before", "key"), [("a c", "x"), ("a c", "s"), ("s right", "s")])
def test_a_ring_in_the_air_finishes_its_flight_whatever_opens(start, before, key):
    player = start("5")
    player.keys(before)
    player.wait(0.1)
    player.keys(key)
    across = player.film(0.6, lambda: (player.places[1].x - player.toy.x("A")) / player.toy.column)
    assert across == sorted(across)
    assert len(set(across)) > 4
    assert across[-1] == pytest.approx(2)


def test_rings_glide_after_a_jump_but_keep_up_with_a_dragged_timeline(start):
    player = start("5")
    player.keys("w space")
    player.wait(1)
    strip = player.controls["timeline"].box
    player.press(strip.centre)
    assert len(set(player.film(0.3, lambda: player.places[5]))) > 8
    player.point((strip.x + 100, strip.cy))
    assert player.position[-1] == "A"
    assert len(set(player.film(0.3, lambda: player.places[5]))) == 1


def test_while_sprites_are_remade_the_last_picture_stands_in_and_keys_still_work(start, monkeypatch):
    player = start("9", size=(777, 555))
    monkeypatch.setattr("time.perf_counter", count().__next__)  # Making any sprite takes too long.
    player.resize((1111, 666))
    stand_ins = [player.next_picture() for _ in range(5)]
    assert [[place for _, place in items] for items in stand_ins] == [[(0, 0, 1111, 666)]] * 5
    assert player.rest == 0
    player.keys("a c")
    assert player.game.moves == 1
    assert player.shown() == player.frame().items


def test_a_flick_works_at_once(start):
    player = start("5")
    x, y = player.middle_of(1)
    player.drag((x, y), (player.toy.x("C"), y))
    assert player.game.position == "CAAAA"
    player.point((0, 0))
    assert watch(player, 1, 0.7)[-1] == (player.toy.x("C"), 0, 0)


def test_a_ring_falls_ever_faster_and_settles_with_a_small_bounce(start):
    player = start("3")
    player.keys("h h")
    heights = [height for x, height, _ in watch(player, 1, 0.8, 0.002) if x == player.toy.x("C")]
    lands = next(at for at, (now, then) in enumerate(pairwise(heights)) if then >= now)
    drops = [now - then for now, then in pairwise(heights[:lands])]
    assert drops == sorted(drops)
    assert drops[-1] > 3 * drops[0]
    assert 2 < max(heights[lands:]) < 10
    assert heights[-1] == 0


def test_a_refused_ring_bumps_on_the_smaller_one_and_goes_home(start):
    player = start("--start 3,2//1")
    home = player.places[2]
    player.keys("a c")
    places = watch(player, 2, 1.3)
    assert min(height for x, height, _ in places if x == player.toy.x("C")) == pytest.approx(
        player.toy.thickness, abs=3
    )
    assert places[-1] == home
    assert [name for name, _ in player.heard] == ["lift", "bump", "land"]


def test_the_very_next_picture_answers_a_key(start):
    player = start("3")
    for key in ("1", "esc", "1", "3"):
        before = player.places[1]
        player.keys(key)
        assert player.places[1] != before
        player.wait(1)


@pytest.mark.parametrize(("plain", "ripples"), [(False, True), (True, False)])
def test_a_ripple_runs_up_a_won_tower_and_leaves_nothing_behind(start, plain, ripples):
    player = start("3", reduced_motion=plain)
    player.keys(moves("AC AB CB AC BA BC AC"))
    while ("win", 0) not in player.heard:
        player.tick(FRAME)
    gaps = {1: [], 2: [], 3: []}
    for _ in range(100):
        assert_solid(player)
        for ring, each in gaps.items():
            beneath = player.places[ring + 1].height + player.toy.thickness if ring < 3 else 0
            each.append(player.places[ring].height - beneath)
        player.tick(FRAME)
    peaks = [each.index(max(each)) for each in gaps.values()]
    assert (peaks[0] > peaks[1] > peaks[2] > 0) == ripples
    assert not player.animating
    assert [player.places[ring].height for ring in (3, 2)] == [0, player.toy.thickness]


def test_each_event_has_its_sound_until_muted(start):
    player = start("2")
    for keys in ("1 2", "1 3", "2 3", "m u"):
        player.keys(keys)
        player.wait(1)
    assert [name for name, _ in player.heard] == ["lift", "land"] * 3 + ["win"]
    assert player.heard[3][1] > player.heard[1][1]


def test_a_quick_demo_is_silent(start):
    player = start("8")
    player.keys("w + + + + +")
    player.wait(3)
    assert player.position != "A" * 8
    assert player.heard == []


@pytest.mark.parametrize(("ring", "is_flown"), [(2, False), (1, True)])
def test_in_set_up_only_a_ring_that_lands_on_top_knocks(start, ring, is_flown):
    player = start("--start 3/2/1")
    player.click("menu", "own")
    player.settle()
    player.heard.clear()
    player.drag(player.middle_of(ring), "C" if ring == 2 else "A")
    player.wait(1)
    assert ("land" in player.sounds) == is_flown
