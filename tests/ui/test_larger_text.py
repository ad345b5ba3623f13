"""Larger text is never smaller, however little room there is."""

from collections import defaultdict

import pytest

from hanoi.language import LANGUAGES
from hanoi.ui.screens.shared.intents import ChangeSettings
from tests.driver import moves
from tests.pictures import challenges, screens, steps
from tests.ui.test_languages import needs_a_font


def losing_ground(player):
    """Stray from the shortest way until the game offers to go back, with the panel closed and then open."""
    player.open_step("trick/alone-5")
    for played in ("AB AC BC", "AB BA"):
        for keys in (moves(played), "h", "h"):
            yield player.keys(keys)
    player.clipboard = "4"
    player.keys("ctrl+v")
    for keys in (moves("AC AB CB") + " h", "x", "u u u " + moves("AB AC BA") + " h"):
        yield player.keys(keys)
        assert "go back" in player.controls


def sizes_of_words(player, large_text):
    """Each word that is shown, with its sizes in pixels. Rows may be broken differently, but words stay."""
    player.app.act(ChangeSettings(player.settings._replace(large_text=large_text)))
    sizes = defaultdict(list)
    for text in player.frame().texts:
        for word in text.text.split():
            sizes[word].append(round(text.box.h * player.scale / 0.7))
    return {word: sorted(each) for word, each in sizes.items()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", [screens, steps, challenges, losing_ground])
def test_in_the_smallest_window_no_word_is_smaller_for_choosing_larger_text(start, tour, language):
    needs_a_font(language)
    player, shrunk = start("8", size=(640, 480), language=language, calm=False), set()
    for _ in tour(player):
        player.settle()
        larger, usual = sizes_of_words(player, True), sizes_of_words(player, False)
        for word, sizes in larger.items():
            if len(sizes) == len(usual.get(word, ())):
                shrunk |= {
                    (player.screen, word, was, now) for was, now in zip(usual[word], sizes, strict=True) if now < was
                }
    assert sorted(shrunk) == []


def test_beside_the_panel_the_line_about_lost_ground_wraps_and_stays_legible(start):
    player = start("4", size=(640, 480))
    player.keys(moves("AC AB CB") + " h x")
    player.settle()
    sizes = sizes_of_words(player, large_text=True)
    assert min(sizes["began"]) >= 13
