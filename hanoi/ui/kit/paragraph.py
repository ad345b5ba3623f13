"""Draws text as a paragraph, wrapped to fit a box."""

import re
from functools import lru_cache

from hanoi.ui.kit import fonts
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.canvas import Align
from hanoi.ui.kit.fonts import Face
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.theme import Tone

Span = tuple[str, Tone]
Line = tuple[Span, ...]

_LEADING = 1.28
_SPACE = 0.26  # between spans, as a share of the type's size
_SMALLEST = 6  # pixels

# A row may end after a word, or after any Chinese character, but never before closing punctuation.
_IN_A_WORD, _CLOSING = r"!-\u2e7f", "，。：；？！、）"
_PIECE = re.compile(f" *(?:[{_IN_A_WORD}]+|[^ ])[{_CLOSING}]*")
_AFTER_CLOSING = re.compile(f"(?<=[{_CLOSING}]) +")
_PART_OF_A_PATH = re.compile(r".[^/\\]*")


def draw_paragraph(frame: Frame, box: Box, line: Line, size: float, align: Align = "centre") -> None:
    """Draw a line of text wrapped to a box and centred in its height, in smaller type if it would not fit."""
    viewport = frame.viewport
    line = tuple((_AFTER_CLOSING.sub("", text), tone) for text, tone in line)  # Sentences are joined by spaces.
    pixels, rows = _fitted(line, round(size * viewport.type_scale), viewport.px(box.w), viewport.px(box.h))
    size = pixels / viewport.type_scale
    leading = pixels * _LEADING / viewport.scale
    with frame.read_as(box, " ".join(text for text, _ in line)):
        for number, row in enumerate(rows):
            widths = [frame.measure(text, size, _face(tone)) for text, tone in row]
            spaces = [pixels * _space_after(text) / viewport.scale for text, _ in row]
            x = box.x if align == "left" else box.cx - (sum(widths) + sum(spaces[:-1])) / 2
            y = box.cy + (number - (len(rows) - 1) / 2) * leading
            for (text, tone), width, space in zip(row, widths, spaces, strict=True):
                frame.text(text, (x, y), size, frame.theme.tone(tone), _face(tone), "left", box.w)
                x += width + space


def draw_wrapped(frame: Frame, box: Box, text: str, size: float, tone: Tone = "plain", align: Align = "centre") -> None:
    """Draw text that is all in one tone, as a paragraph."""
    draw_paragraph(frame, box, ((text, tone),), size, align)


def _space_after(text: str) -> float:
    return 0 if text.endswith(tuple(_CLOSING)) else _SPACE  # Chinese punctuation has its own.


def _face(tone: Tone) -> Face:
    return "regular" if tone in ("plain", "quiet") else "strong"


@lru_cache(maxsize=64)
def _fitted(line: Line, size: int, width: int, height: int) -> tuple[int, list[list[Span]]]:
    """Return the size, no larger than `size`, at which a line fits a width and a height, and its rows at that size."""
    rows = _wrapped(line, size, width)
    while (len(rows) * _LEADING - 0.3) * size > height and size > _SMALLEST:
        size -= 1 + size // 24
        rows = _wrapped(line, size, width)
    return size, rows


def _wrapped(line: Line, size: int, width: int) -> list[list[Span]]:
    """Return a line broken into rows that fit a width."""

    def fits(row: list[Span]) -> bool:
        words = sum(fonts.width_of(text, _face(tone), size) for text, tone in row)
        return words + size * sum(_space_after(text) for text, _ in row[:-1]) <= width

    rows: list[list[Span]] = [[]]
    for text, tone in line:
        pieces = [text]
        for smaller in (_PIECE, _PART_OF_A_PATH):  # Only what cannot stay in one piece is divided.
            pieces = [part for each in pieces for part in ([each] if fits([(each, tone)]) else smaller.findall(each))]
        for number, piece in enumerate(pieces):
            row = rows[-1]
            longer = [*row[:-1], (row[-1][0] + piece, tone)] if number else [*row, (piece, tone)]
            if fits(longer) or not row:
                rows[-1] = longer
            else:
                rows.append([(piece.lstrip(" "), tone)])
    return rows
