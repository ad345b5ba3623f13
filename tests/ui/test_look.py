"""What is in the picture, read from its pixels."""

import math
from itertools import combinations, pairwise

import pytest

from hanoi.ui.themes import theme_ids
from tests.driver import moves, pygame
from tests.pictures import challenges, screens, steps


def contrast(one, other):
    def luminance(colour):
        r, g, b = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in tuple(colour)[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def near(one, other, within=14):
    return math.dist(tuple(one)[:3], tuple(other)[:3]) <= within


def pixels_of(player, colour, within=14):
    """Every third one of that colour above the stand's front, as points."""
    picture, (width, _) = player.picture(), player.size
    rows = range(round(70 * player.scale), round(player.toy.front * player.scale), 2)
    found = [(x, y) for y in rows for x in range(0, width, 3) if near(picture.get_at((x, y)), colour, within)]
    return [(x / player.scale, y / player.scale) for x, y in found]


def pegs_marked(player, colour):
    """The pegs with that colour round them, below their tips."""
    toy = player.toy
    return sorted({toy.nearest_pegs(x)[0] for x, y in pixels_of(player, colour, 30) if y > toy.tips + 10})


@pytest.mark.parametrize(
    ("line", "size", "large"),
    [
        *((line, (640, 480), False) for line in ("3", "8", "64", "64 --rules adjacent", "6 --pegs 5")),
        ("--start 4,1/3/2 --goal 2/4,3/1 --rules cyclic", (640, 480), False),
        ("8", (640, 480), True),
        ("64", (1280, 720), True),
        ("6 --pegs 5 --rules cyclic", (1920, 1080), False),
        ("8", (700, 1100), False),
        ("20", (1700, 520), False),
    ],
)
def test_no_text_is_cut_off_or_overlaps_and_no_controls_collide(start, line, size, large):
    player = start(line, size=size, large_text=large, calm=False)
    assert_nothing_collides(player, screens(player))


@pytest.mark.parametrize(("size", "large"), [((640, 480), False), ((640, 480), True), ((700, 1100), False)])
def test_nor_on_the_path(start, size, large):
    player = start("3", size=size, large_text=large)
    assert_nothing_collides(player, steps(player))


@pytest.mark.parametrize(("size", "large"), [((640, 480), False), ((640, 480), True), ((700, 1100), False)])
def test_nor_in_the_book_and_the_daily(start, size, large):
    player = start("3", size=size, large_text=large, calm=False)
    assert_nothing_collides(player, challenges(player))


def assert_nothing_collides(player, states):
    size = player.size
    for _ in states:
        player.point((0, 0))
        player.settle()
        frame, window = player.frame(), pygame.Rect(0, 0, *size)
        texts = [(each.text, pygame.Rect(frame.viewport.pixels(each.box))) for each in frame.texts if each.text]
        if "try list" in player.controls:  # It hides what was drawn under it.
            card = pygame.Rect(frame.viewport.pixels(player.controls["try list"].box))
            first = 1 + max(number for number, (_, rect) in enumerate(texts) if rect.top > card.bottom)  # the footer
            texts = [each for each in texts[:first] if not card.colliderect(each[1])] + texts[first:]
        cut = [text for text, _ in texts if text.endswith("…") and not text.endswith(" …") and len(text) > 1]
        assert cut + [text for text, rect in texts if not window.contains(rect)] == []
        controls = [(each.id, pygame.Rect(frame.viewport.pixels(each.box))) for each in frame.controls if each.tab_stop]
        for things in (texts, controls):
            touching = [
                (a, b, one, other)
                for (a, one), (b, other) in combinations(things, 2)
                if one.inflate(-2, -2).colliderect(other)
            ]
            assert [(a, b) for a, b, one, other in touching if things is texts or not one.contains(other)] == []


@pytest.mark.parametrize("theme", theme_ids())
@pytest.mark.parametrize("line", ["", "8", "--start 12,9,6,3/11,8,5,2/10,7,4,1 --rules cyclic"])
def test_all_text_stands_out_from_what_is_really_behind_it(start, theme, line):
    player, weak = start(line, theme=theme, size=(1000, 720)), set()
    for _ in screens(player) if line else steps(player):
        player.settle()
        frame = player.frame()
        written = {each.item for each in frame.texts}
        behind = player.picture([item for item in frame.items if item not in written])
        for text, box, colour, _ in frame.texts:
            area = pygame.Rect(frame.viewport.pixels(box)).clip(behind.get_rect())
            disabled = colour == frame.theme.faint
            if (
                text
                and not disabled
                and (ratio := contrast(colour, pygame.transform.average_color(behind, area))) < 4.5
            ):
                weak.add((player.screen, text, round(ratio, 1)))
    assert sorted(weak) == []


@pytest.mark.parametrize("rings", [2, 5, 12])
def test_each_ring_is_wider_than_the_one_above_it_and_has_its_number(start, rings):
    player = start(str(rings))
    picture, bare, widths = player.picture(), start(f"{rings} --start B").picture(), []
    for ring in range(1, rings + 1):
        x, y = player.pixel(player.middle_of(ring))
        widths.append(
            x - next(left for left in range(x) if not near(picture.get_at((left, y)), bare.get_at((left, y)), 60))
        )
    assert all(smaller < larger for smaller, larger in pairwise(widths))
    numbers = sorted(
        (each.box.y, each.text) for each in player.frame().texts if each.text.isdigit() and each.box.y > 70
    )
    assert [int(text) for _, text in numbers] == list(range(1, rings + 1))


@pytest.mark.parametrize("pegs", [3, 4, 5])
def test_every_peg_is_drawn_and_the_toy_is_centred_and_fills_the_width(start, pegs):
    player = start(f"2 --pegs {pegs}")
    picture, wall = player.picture(), player.picture(player.frame().items[:1])

    def edges(y):
        differs = [not near(picture.get_at((x, y)), wall.get_at((x, y)), 25) for x in range(1280)]
        return [x for x, (before, now) in enumerate(pairwise(differs)) if before != now]

    assert len(edges(round(player.toy.tips + 30))) == 2 * pegs
    left, *_, right = edges(round(player.toy.floor + 5))
    assert left < 60
    assert left + right == pytest.approx(1280, abs=3)


@pytest.mark.parametrize(
    ("position", "ticks", "outline"), [("5,3,2//4,1", 1, "4B"), ("5,2/4/3,1", 4, "1B"), ("4,2/5,1/3", 1, "5A")]
)
def test_a_pattern_ticks_what_matches_from_the_bottom_up_and_outlines_the_largest_stray(
    start, position, ticks, outline
):
    player = start(f"--start {position} --goal 5,2/4,1/3")
    toy, frame = player.toy, player.frame()
    green = pygame.mask.from_threshold(player.picture(), frame.theme.accent, (9, 9, 9))
    spots = [each.centroid() for each in green.connected_components(40) if each.centroid()[1] < toy.front]
    assert [sum(y > toy.tips for _, y in spots), sum(y < toy.tips for _, y in spots)] == [ticks, ticks]
    numbers = [each for each in frame.texts if each.text.isdigit() and each.box.y > 70]
    on_the_card = sorted(each.text + toy.nearest_pegs(each.box.cx)[0] for each in numbers if each.box.y < toy.tips)
    on_the_board = [each.text + toy.nearest_pegs(each.box.cx)[0] for each in numbers if each.box.y > toy.tips]
    assert on_the_card == ["1B", "2A", "3C", "4B", "5A"]
    assert on_the_board[5:] == [outline]


@pytest.mark.parametrize(("line", "source", "dest"), [("3", "A", "C"), ("4", "A", "B"), ("--start 3//2,1", "C", "A")])
def test_the_hints_arrow_runs_from_the_ring_to_where_it_must_go(start, line, source, dest):
    player = start(line)
    player.keys("h")
    player.settle()
    toy = player.toy
    arrow = [(x, y) for x, y in pixels_of(player, player.frame().theme.accent, 40) if y < toy.tips - 5]
    ends = toy.nearest_pegs(min(arrow)[0])[0], toy.nearest_pegs(max(arrow)[0])[0]
    assert sorted(ends) == sorted(source + dest)
    weight = {peg: sum(1 for x, _ in arrow if abs(x - toy.x(peg)) < 26) for peg in ends}
    assert weight[dest] > 1.3 * weight[source]  # its head
    player.keys("h")
    assert player.game.state.entry[1:] == (source, dest)


@pytest.mark.parametrize(
    ("rules", "over", "allowed"), [("classic", "B", True), ("classic", "C", False), ("cyclic", "C", False)]
)
def test_the_landing_ghost_shows_whether_the_ring_may_land(start, rules, over, allowed):
    player = start(f"--start 3,2//1 --rules {rules}" if rules == "classic" else f"3 --rules {rules}")
    player.press("A")
    player.point((player.toy.x(over), 90))
    player.wait(0.3)
    theme = player.frame().theme
    assert over in pegs_marked(player, theme.accent if allowed else theme.bad)
    assert over not in pegs_marked(player, theme.bad if allowed else theme.accent)


@pytest.mark.parametrize(
    ("keys", "stays"),
    [("h", True), ("h a c", True), ("h a c b c", False), ("h esc", False), ("h u", False), ("h b a", False)],
)
def test_the_errands_ghost_stays_until_it_is_done_or_dropped(start, keys, stays):
    player = start("4")
    player.keys("h " + keys)
    player.wait(1)
    hinted = player.picture()
    player.keys("esc")
    x, y = player.pixel((player.toy.x("C") + 30, player.toy.floor - player.toy.thickness * 1.7))
    assert (hinted.get_at((x, y)) != player.picture().get_at((x, y))) == stays


def test_choosing_a_link_shows_that_errands_ghost(start):
    player = start("5")
    player.keys("h")
    accent = player.frame().theme.accent
    player.click("link 1")
    tallest = min(
        y for x, y in pixels_of(player, accent, 30) if abs(x - player.toy.x("B")) < 90 and y > player.toy.tips
    )
    assert tallest == pytest.approx(player.toy.floor - 4.5 * player.toy.thickness, abs=player.toy.thickness / 2)


def test_all_64_rings_are_seen_in_the_smallest_window_on_one_ramp(start):
    player = start("64", size=(640, 480))
    picture, toy = player.picture(), player.toy
    fronts = [
        player.pixel((x, y + toy.radius(ring) * 0.25)) for ring in range(2, 65) for x, y in [player.middle_of(ring)]
    ]
    assert all(one[1] < other[1] for one, other in pairwise(fronts))
    assert all(math.dist(player.colour_of(ring), player.colour_of(ring + 1)) < 16 for ring in range(1, 64))
    assert not any(near(picture.get_at(front), player.frame().theme.wall, 40) for front in fronts)


def test_a_button_looks_different_in_each_state(start):
    player = start("3")

    def look():
        area = pygame.Rect(player.frame().viewport.pixels(player.controls["undo"].box)).inflate(12, 12)
        return pygame.image.tobytes(player.picture().subsurface(area), "RGB")

    looks = [look()]
    for act in (lambda: player.keys(moves("AC")), lambda: player.point("undo"), lambda: player.press("undo")):
        act()
        looks.append(look())
    player.release("B")
    while player.focused != "undo":
        player.keys("tab")
    assert len({*looks, look()}) == 5


def test_drawing_only_reads(start):
    player = start("4 --pegs 4")
    for _ in screens(player):
        player.settle()
        before = pygame.image.tobytes(player.picture(), "RGB"), player.game.revision, player.settings
        player.post(pygame.WINDOWFOCUSGAINED)
        assert (pygame.image.tobytes(player.picture(), "RGB"), player.game.revision, player.settings) == before


def test_a_hint_marks_no_peg_but_its_own_until_a_link_is_chosen(start):
    player = start("3")
    player.keys("h")
    player.settle()
    assert pegs_marked(player, player.frame().theme.accent) == ["A", "C"]
    player.click("link 1")
    assert pegs_marked(player, player.frame().theme.accent) == ["A", "B"]
    player.keys("h")
    assert "bring rings 1–2 to B" in player.words


def test_a_refused_ring_casts_no_shadow_on_the_air(start):
    player = start("--start 6,5,4,3,2,1/7/ --goal C")
    toy = player.toy
    beside_ring_1 = player.pixel((toy.x("A") + toy.radius(6), toy.floor - 6 * toy.thickness))
    wall, seen = player.picture().get_at(beside_ring_1), []
    player.keys("b a")
    for _ in range(60):
        player.tick(1 / 60)
        if player.places[7].x == toy.x("A") and player.places[7].height > 6.8 * toy.thickness:
            seen.append(player.picture().get_at(beside_ring_1))
    greys = [colour for colour in seen if max(colour[:3]) - min(colour[:3]) < 25]  # and so not the ring itself
    assert greys
    assert all(near(colour, wall) for colour in greys)


# How linear red, green and blue look with all three kinds of cone, and with no L or no M cones (Machado, Oliveira and
# Fernandes, 2009).
SIGHT = {
    "usual": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
}
TO_XYZ = [(0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)]  # as shares of white


def seen_as(colour, sight):
    """Return a colour in CIELAB, where a distance of 2 can just be seen."""
    values = [((c / 255 + 0.055) / 1.055) ** 2.4 if c > 10 else c / 255 / 12.92 for c in colour[:3]]
    for matrix in (SIGHT[sight], TO_XYZ):
        values = [min(1, max(0.009, sum(a * b for a, b in zip(row, values, strict=True)))) for row in matrix]
    x, y, z = (value ** (1 / 3) for value in values)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHT)
def test_each_ring_of_the_high_contrast_theme_is_told_apart(start, sight):
    player = start("8", theme="contrast")
    colours = [seen_as(player.colour_of(ring), sight) for ring in range(1, 9)]
    assert min(math.dist(*pair) for pair in combinations(colours, 2)) > 20
    assert sum(lightness > 88 for lightness, _, _ in colours) <= 1
