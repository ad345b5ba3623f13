from array import array
from itertools import combinations, pairwise

import pytest

from hanoi.storage.assets import asset_data
from hanoi.ui.sound import samples
from hanoi.ui.theme import BLACK, WHITE, ink_on, load_theme, mix, theme_names
from tests.driver import pygame


def contrast(one, other):
    def luminance(colour):
        r, g, b = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("name", theme_names())
def test_text_has_enough_contrast(name):
    theme = load_theme(name)
    backgrounds = [theme.sky, theme.ground, theme.panel, theme.well, theme.control, theme.hover, theme.pressed]
    pairs = [(ink, paper) for ink in (theme.text, theme.muted, theme.accent) for paper in backgrounds]
    pairs += [(ink, paper) for ink in (theme.good, theme.bad) for paper in backgrounds[:4]]
    pairs += [(theme.on_accent, mix(theme.accent, shade, share)) for shade in (BLACK, WHITE) for share in (0, 0.14)]
    pairs += [(ink_on(ring), ring) for ring in theme.rings] + [(theme.text, theme.faded(ring)) for ring in range(12)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def screens(player):
    """Leaves the application on each screen in turn."""
    yield player.keys("1 2 h")
    for keys in ("x", "esc esc w right right right x", "end left", "esc esc v x"):
        player.keys(keys)
        for tab in ("Calls", "Tree", "Counter", "Map"):
            yield player.click(f"tab {tab}")
    for keys in ("esc esc s end s", "?", "esc p", "2", "3", "4"):
        yield player.keys(keys)
    yield player.click("tab Records", "tab Past games")
    yield player.click("tab Puzzles", "Set up your own")


@pytest.mark.parametrize(
    ("size", "large"), [((640, 480), False), ((640, 480), True), ((1920, 1080), False), ((1280, 720), True)]
)
@pytest.mark.parametrize(
    "line", ["3", "8", "64", "64 --rules adjacent", "6 --pegs 5", "--start 4,1/3/2 --goal 2/4,3/1 --rules cyclic"]
)
def test_no_text_is_cut_off_or_overlaps_and_no_controls_collide(start, line, size, large):
    player = start(line, size=size, large_text=large)
    for _ in screens(player):
        player.finish_jobs()
        player.wait(3)
        frame = player.app.frame()
        window = pygame.Rect(0, 0, *size)
        texts = [(text, pygame.Rect(frame.pixels(box))) for text, box in frame.texts]
        assert [text for text, rect in texts if text.endswith("…") or not window.contains(rect)] == []
        controls = [(each.name, pygame.Rect(frame.pixels(each.box))) for each in frame.controls if each.tab_stop]
        for things in (texts, controls):
            assert [
                (a, b) for (a, one), (b, other) in combinations(things, 2) if one.inflate(-2, -2).colliderect(other)
            ] == []


def test_all_64_rings_are_seen_in_the_smallest_window(start):
    player = start("64", size=(640, 480))
    picture, board = player.picture(), player.scene.geometry
    rows = [player.pixel(board.slot("A" * 64, ring)) for ring in range(1, 65)]
    colours = [picture.get_at((x + 6, y - 1))[:3] for x, y in rows]
    assert all(a != b for a, b in pairwise(colours)) and min(map(max, colours)) > 120


def test_a_button_looks_different_in_each_state(start):
    player = start("3")

    def look():
        area = pygame.Rect(player.app.frame().pixels(player.control("Undo").box)).inflate(12, 12)
        return pygame.image.tobytes(player.picture().subsurface(area), "RGB")

    looks = [look()]
    for act in (lambda: player.keys("1 3"), lambda: player.point("Undo"), lambda: player.press("Undo")):
        act()
        looks.append(look())
    player.release("B")
    while player.app.input.focused != "Undo":
        player.keys("tab")
    assert len({*looks, look()}) == 5


def test_sounds_are_soft_start_and_end_in_silence_and_fall_with_ring_size():
    recipes = asset_data("sounds.json")
    for name in ("lift", "land", "refusal", "win"):
        wave = array("h", samples(recipes[name], 0))
        assert wave[0] == wave[-1] == 0 and 1000 < max(wave) < 12_000
    high, low = (
        sum(a < 0 <= b for a, b in pairwise(array("h", samples(recipes["land"], step))[:2205])) for step in (0, -12)
    )
    assert (high, low) == (pytest.approx(104.6, abs=2), pytest.approx(52.3, abs=2))  # in a tenth of a second


def test_each_event_has_its_sound_until_muted(start):
    player, heard = start("2"), []
    player.app.speaker.play = lambda *sound: heard.append(sound)
    for keys in ("1 2", "1 2", "1 3", "2 3", "m u"):
        player.keys(keys)
        player.wait(1)
    assert [each for each in heard if each[0] != "lift"] == [
        ("land", 1),
        ("refusal", 1),
        ("land", 2),
        ("land", 2),
        ("land", 1),
        ("win", 1),
    ]
    assert heard.count(("lift", 1)) == 4
