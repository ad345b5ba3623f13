"""The beginners' programs in assets/code, trimmed for showing."""

from functools import cache
from textwrap import dedent
from typing import NamedTuple

from hanoi.storage.assets import asset

LANGUAGES = {"Python": "hanoi.py", "C++": "hanoi.cpp", "Java": "Hanoi.java", "Pascal": "hanoi.pas"}
GATHER = "gather.py"


class Listing(NamedTuple):
    lines: tuple[str, ...]
    shortcut: int  # the line that runs when a call has just one thing to do
    three_steps: tuple[int, ...]  # the lines for aside, across and on top


@cache
def listing(file: str) -> Listing:
    """The recursive function alone, with shallow indents so that the type can be large."""
    paragraphs = asset(f"code/{file}").read_text(encoding="utf-8").split("\n\n")
    function = next(paragraph for paragraph in paragraphs if "n - 1" in paragraph)
    lines = dedent(function).strip().replace("    ", "  ").replace("n - 1", "n-1").replace(" << ", "<<").split("\n")
    calls_or_prints = [number for number, line in enumerate(lines) if "n-1" in line or "->" in line]
    shortcut, *three_steps = calls_or_prints
    return Listing(tuple(lines), shortcut, tuple(three_steps))


def whole_program(file: str, rings: int) -> str:
    """It runs as it is, with a first call for this many rings."""
    return asset(f"code/{file}").read_text(encoding="utf-8").replace("hanoi(3,", f"hanoi({rings},")
