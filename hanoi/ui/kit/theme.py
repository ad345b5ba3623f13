"""The colours of the wall, the words and the controls, read from assets/themes."""

from functools import cache
from typing import NamedTuple

from hanoi.storage.assets import asset, asset_data
from hanoi.text.line import Tone
from hanoi.ui.kit.colour import Colour, from_hex, seen_through


class Theme(NamedTuple):
    id: str  # its file's name
    label: str
    outlined: bool  # whether controls have a line round them
    wall: Colour
    wall_edge: Colour
    panel: Colour
    ink: Colour
    quiet: Colour
    faint: Colour  # for lines and disabled controls, never for text that must be read
    accent: Colour
    on_accent: Colour
    accent_ink: Colour  # the accent, made strong enough for text
    bad: Colour
    gold: Colour

    @property
    def is_dark(self) -> bool:
        return sum(self.wall) < sum(self.ink)

    def tone(self, tone: Tone) -> Colour:
        return {"quiet": self.quiet, "accent": self.accent_ink, "bad": self.bad}.get(tone, self.ink)

    def wash(self, depth: float = 1) -> Colour:
        """A thin coat of ink, which makes a control's face on any background."""
        return seen_through(self.ink, 0.075 * depth)


@cache
def theme_ids() -> list[str]:
    ids = [path.stem for path in asset("themes").glob("*.json")]
    return sorted(ids, key=lambda each: asset_data(f"themes/{each}.json")["order"])


@cache
def load_theme(wanted: str) -> Theme:
    found = wanted if wanted in theme_ids() else theme_ids()[0]
    data = asset_data(f"themes/{found}.json")
    colours = {name: from_hex(code) for name, code in data["colours"].items()}
    return Theme(found, data["label"], data["outlined"], **colours)
