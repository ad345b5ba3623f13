"""Reads the themes in assets/themes."""

from functools import cache

from hanoi.storage.assets import asset, asset_data
from hanoi.ui.kit.colour import from_hex
from hanoi.ui.kit.theme import Theme


@cache
def theme_ids() -> list[str]:
    ids = [path.stem for path in asset("themes").glob("*.json")]
    return sorted(ids, key=lambda each: asset_data(f"themes/{each}.json")["order"])


@cache
def load_theme(wanted: str) -> Theme:
    """Return the theme with this id, or the first theme if there is no such one."""
    found = wanted if wanted in theme_ids() else theme_ids()[0]
    data = asset_data(f"themes/{found}.json")
    colours = {name: from_hex(code) for name, code in data["colours"].items()}
    return Theme(found, data["label"], data["outlined"], asset("toy/wall.png"), **colours)
