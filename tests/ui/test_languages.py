"""The catalogues, and the window in each language."""

import random
import re
import runpy
import sys
from datetime import date
from pathlib import Path
from string import Formatter

import pytest

from hanoi.core.rules import RULE_SETS
from hanoi.language import LANGUAGES, short
from hanoi.ui.app import sdl
from hanoi.ui.app.languages import first_spoken, system_languages
from hanoi.ui.kit import fonts
from hanoi.ui.kit.paragraph import draw_paragraph
from hanoi.ui.screens.shared.intents import ChangeSettings, Tell
from tests.driver import Driver, moves
from tests.pictures import challenges, screens, steps
from tests.ui.test_look import assert_nothing_collides

UPDATE = runpy.run_path(str(Path(__file__).parents[2] / ".scripts/update_catalogues.py"))
TRANSLATED = list(LANGUAGES)[1:]
STALE = "Run .scripts/update_catalogues.py, and translate what it adds."


@pytest.fixture(scope="module")
def sentences():
    return {(message.context, message.id) for message in UPDATE["extracted"]() if message.id}


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def needs_a_font(language):
    if not fonts.can_draw(LANGUAGES[language]):
        pytest.skip("needs a font with Chinese in it")


def test_the_words_that_are_data_are_sentences_too(sentences):
    words = [each for rule_set in RULE_SETS.values() for each in rule_set[:2]] + [
        "High contrast",
        "The trick",
        "Two rings",
    ]
    assert [each for each in words if (None, each) not in sentences] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_up_to_date_and_complete(language, sentences):
    catalogue = UPDATE["read"](language)
    messages = [message for message in catalogue if message.id]
    assert {(message.context, message.id) for message in messages} == sentences, STALE
    assert [
        each.id for each in messages if each.fuzzy or not all(each.string if each.pluralizable else [each.string])
    ] == []
    assert UPDATE["po_file"](language).with_suffix(".mo").read_bytes() == UPDATE["compiled"](catalogue), STALE


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_the_right_blanks_and_plurals(language):
    catalogue = UPDATE["read"](language)
    for message in list(catalogue)[1:]:
        if not message.pluralizable:
            assert blanks(message.string) == blanks(message.id), message.id
            continue
        one, more = map(blanks, message.id)
        assert len(message.string) == catalogue.num_plurals == {"ru": 3, "zh_CN": 1}.get(language, 2)
        assert all(blanks(form) == more for form in message.string[1:]), message.id
        only_for_one = catalogue.num_plurals == 2  # In Russian the first form is for 21 as well.
        assert blanks(message.string[0]) in ([one, more] if only_for_one else [more]), message.id
    for context, count in ("in a date", 12), ("Monday to Sunday", 7):
        assert len(next(each.string for each in catalogue if each.context == context).split()) == count


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_letter_is_missing_from_its_font(language):
    """A missing one is drawn as the same box as a character that no font has."""
    needs_a_font(language)
    forms = [each.string if each.pluralizable else [each.string] for each in list(UPDATE["read"](language))[1:]]
    counts = " ".join(short(10**power) for power in range(10, 20))  # A blank may be filled with any of these.
    texts = [text for each in forms for text in each] + [f"{LANGUAGES[language]} {counts} Łukasz Ωμέγα Nguyễn"]
    for face in ("regular", "strong", "heading"):
        segments = [segment for text in texts for segment in fonts.segments_of(text, face, 20)]
        drawn_with = {(font, letter) for font, segment in segments for letter in segment}

        def picture(font, letter):
            return font.render(letter, True, "white").get_buffer().raw

        assert [
            letter for font, letter in drawn_with if letter.strip() and picture(font, letter) == picture(font, "\ue7ff")
        ] == []


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
@pytest.mark.parametrize("tour", ["8", "--start 4,1/3/2 --goal 2/4,3/1 --rules cyclic --pegs 3", "steps", "challenges"])
def test_no_text_is_cut_short_or_overlaps_or_is_left_in_english(start, sentences, language, size, tour):
    needs_a_font(language)
    player = start("3" if tour.isalpha() else tour, size=size, language=language, calm=False)
    english = {sentence for _, sentence in sentences if isinstance(sentence, str) and " " in sentence}

    def looking():
        for _ in {"steps": steps, "challenges": challenges}.get(tour, screens)(player):
            yield
            assert [each.text for each in player.frame().texts if each.text in english] == []

    assert_nothing_collides(player, looking())


@pytest.mark.parametrize(
    ("system", "spoken"),
    [
        (["fi", "de"], "Scheiben"),
        (["pt"], "discos|anéis|argolas"),
        (["fi"], "rings"),
        ([], "rings"),
        (["en", "de"], "rings"),
    ],
)
def test_it_follows_the_systems_language_or_else_speaks_english(start, system, spoken):
    assert re.search(spoken, start("3", system=system).title)


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        ("LANG=de_DE.UTF-8", "de"),
        ("LANG=en_US.UTF-8 LANGUAGE=de", "de"),
        ("LANG=en_US.UTF-8 LC_ALL=de_DE.UTF-8", "de"),
        ("LANG=en_US.UTF-8 LC_MESSAGES=de_DE@euro", "de"),
        ("LC_MESSAGES=fr_FR LC_ALL=de_DE", "de"),
        ("LC_ALL=fr_FR LANGUAGE=fi:de:es", "de"),
        ("LANG=de_DE LANGUAGE= LC_ALL=", "de"),
        ("LANG=de_DE LANGUAGE=fi", "de"),
        ("LANG=de_DE LC_ALL=C", "en"),
        ("LANG=de_DE LC_MESSAGES=fi_FI", "en"),
        ("", "ru"),
    ],
)
def test_the_variables_count_in_gettexts_order_and_sdl_is_asked_last(variables, spoken, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    monkeypatch.setattr(sdl, "preferred_languages", lambda: ["ru_RU"])
    assert first_spoken(system_languages()) == spoken


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere SDL does not read the variables")
def test_sdls_list_keeps_the_countries(monkeypatch):
    monkeypatch.setenv("LANG", "zh_TW.UTF-8")
    monkeypatch.setenv("LANGUAGE", "de:pt_BR")
    assert sdl.preferred_languages() == ["zh_TW", "de", "pt_BR"]


@pytest.mark.parametrize(
    ("locales", "spoken"),
    [
        ("zh zh_CN.UTF-8 zh_SG zh-Hans zh_Hans zh-Hans_CN zh-Hans_HK", "zh_CN"),
        ("zh_TW zh_TW.UTF-8 zh_HK zh_MO zh-Hant zh_Hant zh-Hant_CN", "fr"),
    ],
)
def test_chinese_is_matched_by_its_script(locales, spoken, monkeypatch):
    monkeypatch.setattr(fonts, "can_draw", lambda text: True)
    assert {first_spoken([each, "fr"]) for each in locales.split()} == {spoken}


def test_settings_changes_the_language_at_once_and_for_good_but_not_that_of_files(start, home):
    player = start("3", system=["de"])
    player.keys(moves("AB BC"))
    german = player.words
    player.click("menu", "settings", "ru")
    assert "Настройки" in player.words
    player.keys("esc v v ctrl+s esc")
    assert "GOAL" not in player.words
    assert not set(re.findall("[A-Za-z]{3,}", german)) & set(player.words.split())
    assert "Move ring 1 from peg A to peg B." in next(home.rglob("*.txt")).read_text(encoding="utf-8")
    player.close()
    assert re.search("[а-я]", start(system=["de"]).title)


def test_chinese_is_offered_only_where_it_can_be_drawn(start, monkeypatch):
    monkeypatch.setattr(fonts, "system_font", lambda bold=False: None)
    player = start("3", system=["zh", "de"], language="zh_CN")
    player.click("menu", "settings")
    assert "Scheiben" in player.title
    assert "de" in player.controls
    assert "zh_CN" not in player.controls


def test_chinese_breaks_between_characters_but_not_before_a_closing_mark(start):
    needs_a_font("zh_CN")
    player = start("3", size=(640, 480), language="zh_CN")
    player.keys("x")
    rows = [each.text for each in player.frame().texts if each.box.x > player.toy.box.right and 150 < each.box.y < 340]
    assert len(rows) > 1
    assert not any(row[0] in "，。" for row in rows)


def test_a_students_name_is_drawn_in_its_own_letters(start, tmp_path):
    needs_a_font("zh_CN")
    pictures = set()
    for name in ("李明", "王芳"):
        (path := tmp_path / f"{name}.txt").write_text("A->B\nA->C\nB->C\n")
        player = start("3")
        player.drop_file(path)
        pictures.add(next(each.item[0] for each in player.frame().texts if name in each.text).get_buffer().raw)
    assert len(pictures) == 2


def test_russian_plurals_and_german_numbers_and_dates(start):
    player = start("12", language="ru")
    forms = []
    for made in range(1, 23):
        player.keys("a b" if made % 2 else "b a")
        forms.append(player.title.split()[-1])
    assert forms[0] == forms[20] != forms[1] == forms[21] != forms[4] == forms[10]
    player = start("11", language="de")
    assert "2.047" in player.words
    player.today = date(2027, 3, 4)
    player.click("menu", "daily")
    assert "4. März" in player.words


def remarks(player):
    """Bring up a refusal, an empty peg, a warning and each stage of a hint, in a game and in a lesson."""
    for keys in ("b", "a c a c", "v", "h", "h"):
        yield player.keys(keys)
    player.open_puzzle(7)
    yield player.keys("h")
    player.open_step("trick/carry-2")
    for keys in ("a", "h", "h"):
        yield player.keys(keys)


@pytest.mark.parametrize("tour", [remarks, screens, steps])
def test_whatever_is_showing_follows_a_change_of_language(tmp_path, tour):
    def seen(language):
        random.seed(1)
        player, words = Driver(tmp_path / language, "4", language=language), []
        for _ in tour(player):
            player.settle()
            player.app.act([Tell(""), ChangeSettings(player.settings._replace(language="de"))])
            if player.screen != "Help":  # The settings cannot be reached while it is open.
                words.append(re.sub(r"\d+:\d\d", "", player.words))  # The time of a win is the real one.
            player.app.act(ChangeSettings(player.settings._replace(language=language)))
        player.close()
        return words

    assert seen("en") == seen("de")


def test_a_notice_does_not_stay_in_the_old_language(start):
    player = start("3")
    player.keys("p 3 m")
    assert "Sound off" in player.words
    player.click("es", pause=0)
    assert "Sound off" not in player.words


def test_no_space_follows_a_chinese_full_stop(start):
    frame = start("3").frame()
    draw_paragraph(frame, frame.area, (("一。 二。", "plain"), ("三。", "accent")), 20)
    first, second = frame.texts[-2:]
    assert (first.text, second.box.x) == ("一。二。", pytest.approx(first.box.right, abs=1.5))
