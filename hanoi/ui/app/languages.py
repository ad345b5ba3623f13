"""Chooses the window's language from those that the user wants."""

import os
import re
from collections.abc import Iterable

from hanoi.language import LANGUAGES
from hanoi.ui.app import sdl
from hanoi.ui.kit import fonts

_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}  # the script, and the places that write in it


def system_languages() -> list[str]:
    """Return the user's languages, the most wanted first.

    The variables count in gettext's order. Windows and a Mac's apps have none of them, so there SDL is asked.
    """
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG")
    named = [each for each in (*os.getenv("LANGUAGE", "").split(":"), locale) if each]
    return named or sdl.preferred_languages()


def first_spoken(wanted: Iterable[str]) -> str:
    """Return the code of the first wanted language that the window has and can draw, or else English."""
    for each in wanted:
        for code, name in LANGUAGES.items():
            if _written_language(each) == _written_language(code) and fonts.can_draw(name):
                return code
    return "en"


def _written_language(locale: str) -> str:
    """Return a locale's language without its country: "pt" for pt_PT.UTF-8. Chinese has two scripts, kept apart."""
    language, *details = re.split(r"[-_.@]", locale.lower())
    if language == "zh" and "hans" not in details and _TRADITIONAL_CHINESE.intersection(details):
        return "zh-hant"
    return language
