"""The files that come with the game."""

import json
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from typing import Any

from hanoi.game.path import PathStep, read_path

LICENCES = "licences.txt"  # Only a bundle has it, for the libraries that it carries.
_PACKAGE = Path(__file__).resolve().parents[1]


def asset(name: str) -> Path:
    """Assets are inside the package when it is installed, and beside it in a checkout."""
    inside = _PACKAGE / "assets"
    return (inside if inside.is_dir() else _PACKAGE.parent / "assets") / name


def asset_data(name: str) -> Any:
    return json.loads(asset(name).read_bytes())


@cache
def load_path() -> list[PathStep]:
    return read_path(asset_data("path.json"))


def load_catalogue(language: str) -> NullTranslations | None:
    """English needs none."""
    return None if language == "en" else translation("hanoi", asset("locale"), [language])
