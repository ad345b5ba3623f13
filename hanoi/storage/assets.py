"""Loads the files that come with the game: the path, the translations, and the beginners' programs."""

import json
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from textwrap import dedent
from typing import Any, NamedTuple

LICENCES = "licences.txt"  # Only a bundle has it, for the libraries that it carries.
_PACKAGE = Path(__file__).resolve().parents[1]
LANGUAGES = {"Python": "hanoi.py", "C++": "hanoi.cpp", "Java": "Hanoi.java", "Pascal": "hanoi.pas"}
GATHER = "gather.py"


def asset(name: str) -> Path:
    """Return an asset's path. Assets are inside the package when it is installed, and beside it in a checkout."""
    inside = _PACKAGE / "assets"
    return (inside if inside.is_dir() else _PACKAGE.parent / "assets") / name


def asset_data(name: str) -> Any:
    """Return the parsed contents of a JSON asset."""
    return json.loads(asset(name).read_bytes())


def load_catalogue(language: str) -> NullTranslations | None:
    """Return a language's translations, or None for English, which needs none."""
    return None if language == "en" else translation("hanoi", asset("locale"), [language])


class Listing(NamedTuple):
    """The lines of a recursive function, with the indexes of those that do its work."""

    lines: tuple[str, ...]
    shortcut: int  # the line that runs when a call has just one thing to do
    three_lines: tuple[int, ...]  # the lines for aside, across and on top


@cache
def listing(file: str) -> Listing:
    """Return the recursive function from a program's file, with its spacing cut so that the type can be large."""
    paragraphs = asset(f"code/{file}").read_text(encoding="utf-8").split("\n\n")
    function = next(paragraph for paragraph in paragraphs if "n - 1" in paragraph)
    lines = dedent(function).strip().replace("    ", "  ").replace("n - 1", "n-1").replace(" << ", "<<").split("\n")
    calls_or_prints = [number for number, line in enumerate(lines) if "n-1" in line or "->" in line]
    shortcut, *three_lines = calls_or_prints
    return Listing(tuple(lines), shortcut, tuple(three_lines))


def whole_program(file: str, rings: int) -> str:
    """Return the text of a program that is ready to run, and solves a tower of this many rings."""
    return asset(f"code/{file}").read_text(encoding="utf-8").replace("hanoi(3,", f"hanoi({rings},")
