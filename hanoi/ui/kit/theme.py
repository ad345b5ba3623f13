"""A theme: the colours of the wall, the words and the controls."""

from pathlib import Path
from typing import Literal, NamedTuple

from hanoi.ui.kit.colour import Colour, seen_through

Tone = Literal["plain", "strong", "quiet", "accent", "bad"]  # what some words are for, which decides their colour


class Theme(NamedTuple):
    id: str  # its file's name
    label: str
    outlined: bool  # whether controls have a line round them
    lighting: Path  # a grey picture of the light on the wall: black where it is `wall`, white where `wall_edge`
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
        """Return a thin, see-through coat of ink, which shows up as a control's face on any background."""
        return seen_through(self.ink, 0.075 * depth)
