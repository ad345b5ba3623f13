"""Translates what the window says. Every sentence passes through here whole, with named blanks.

Only the window ever chooses a language, so the command line and the library stay in English.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

# Each language's code, and its name in that language. Its catalogue of translations is in assets/locale/CODE.
LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt_BR": "Português",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_VAST = 10**7  # From here up, a number is written with a power of ten.

_catalogue: "NullTranslations | None" = None


def speak(catalogue: "NullTranslations | None") -> None:
    """Translate with this catalogue from now on. None means English."""
    global _catalogue
    _catalogue = catalogue


def tr(sentence: str, **blanks: object) -> str:
    """Return a sentence in the window's language, with its named blanks filled in."""
    return (_catalogue.gettext(sentence) if _catalogue else sentence).format(**blanks)


def trc(context: str, words: str) -> str:
    """Return the translation of English words that have several meanings. The context says which is meant."""
    return _catalogue.pgettext(context, words) if _catalogue else words


def trn(for_one: str, for_more: str, count: int, **blanks: object) -> str:
    """Return the translated sentence, singular or plural to suit the count, which also fills the blank {n}."""
    sentence = for_one if count == 1 else for_more
    if _catalogue:  # A vast count is shown as a round one, and must agree with that.
        sentence = _catalogue.ngettext(for_one, for_more, min(count, _VAST))
    return sentence.format(**{"n": short(count), **blanks})


def about_rings(for_one: str, for_more: str, rings: range, **blanks: object) -> str:
    """Return the translated sentence about one ring, {first}, or the one about the rings {first}–{last}."""
    return tr(for_one if len(rings) == 1 else for_more, first=rings[0], last=rings[-1], **blanks)


def short(number: int) -> str:
    """Return a number as text that is short enough for the screen, such as 1,023 or 1.8×10¹⁹."""
    if number < _VAST:
        return f"{number:,}".replace(",", trc("between thousands", ","))
    digits, power = f"{number:.1e}".split("e")
    return f"{decimal(digits)}×10{str(int(power)).translate(_SUPERSCRIPTS)}"


def decimal(digits: str) -> str:
    """Return a number's text with the decimal mark of the window's language."""
    return digits.replace(".", trc("decimal mark", "."))
