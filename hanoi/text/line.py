"""A line is what the game says at one time: spans of text, each with a tone that the theme gives a colour."""

from typing import Literal

Tone = Literal["plain", "strong", "quiet", "accent", "bad"]
Span = tuple[str, Tone]
Line = tuple[Span, ...]


def said(text: str, tone: Tone = "plain") -> Line:
    return ((text, tone),)


def stressed(lead: str, point: str) -> Line:
    """Words that lead up to a point, which stands out."""
    return (lead, "plain"), (point, "accent")
