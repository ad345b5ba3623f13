"""Loads the files that come with the game: the path, the translations, and the beginners' programs."""

import json
import re
from enum import Enum
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from textwrap import dedent
from typing import Any, NamedTuple

LICENCES = "licences.txt"  # Only a bundle has it, for the libraries that it carries.
_PACKAGE = Path(__file__).resolve().parents[1]
LANGUAGES = {"Python": "hanoi.py", "C++": "hanoi.cpp", "Java": "Hanoi.java", "Pascal": "hanoi.pas"}
LOOPS = {"Python": "hanoi_loop.py", "C++": "hanoi_loop.cpp", "Java": "HanoiLoop.java", "Pascal": "hanoi_loop.pas"}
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
    lines = _compact(_paragraph_with("n - 1", file))
    shortcut, *three_lines = (number for number, line in enumerate(lines) if "n-1" in line or "move(" in line)
    return Listing(lines, shortcut, tuple(three_lines))


class LoopLine(Enum):
    """A line of the iterative program. Its value is a pattern that finds that line in every language."""

    COUNT = r"for |number\+\+|inc\(number"
    BEGIN = r"ring.* 1[,;] "
    TEST = r"while .?rest"
    HALVE = r".*rest (/|//|div) 2;?$"
    FORWARDS = r".*forwards"
    WHICH_WAY = r"if "
    BACKWARDS = r".*backwards"
    PLACE = r"place :?="
    HERE = r"here :?="
    THERE = r"there :?="
    MOVE = r"move\("


class LoopListing(NamedTuple):
    """The lines of an iterative program's loop, with the index of each that does some work."""

    lines: tuple[str, ...]
    index_of: dict[LoopLine, int]


@cache
def loop_listing(file: str) -> LoopListing:
    """Return the loop from an iterative program's file, without the function round it."""
    *body, last = _paragraph_with("move(here", file).split("\n")
    lines = _compact("\n".join([*body, last] if file.endswith(".py") else body))  # The others close the function.
    index_of = {
        kind: next(index for index, line in enumerate(lines) if re.match(kind.value, line.strip())) for kind in LoopLine
    }
    return LoopListing(lines, index_of)


def _paragraph_with(text: str, file: str) -> str:
    return next(each for each in asset(f"code/{file}").read_text(encoding="utf-8").split("\n\n") if text in each)


def _compact(code: str) -> tuple[str, ...]:
    return tuple(dedent(code).strip().replace("    ", "  ").replace("n - 1", "n-1").split("\n"))


def whole_program(file: str, rings: int) -> str:
    """Return the text of a program that is ready to run, and solves a tower of this many rings."""
    return asset(f"code/{file}").read_text(encoding="utf-8").replace("hanoi(3,", f"hanoi({rings},")
