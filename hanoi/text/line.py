"""A line is what the game says at one time: spans of text, each with a tone that the theme gives a colour."""

from typing import Literal

Tone = Literal["plain", "strong", "quiet", "accent", "bad"]
Span = tuple[str, Tone]
Line = tuple[Span, ...]


def said(text: str, tone: Tone = "plain") -> Line:
    """Return a line that is all in one tone."""
    return ((text, tone),)


def stressed(lead: str, point: str) -> Line:
    """Return a line of plain words followed by a point that stands out."""
    return (lead, "plain"), (point, "accent")
