"""Draws what stands round the board: the heading, the caption, and the links of a hint's plan."""

import math
from collections.abc import Callable
from functools import partial

from hanoi.core.solve.plan import Errand
from hanoi.text import playing
from hanoi.text.plans import Link, in_running_text, shortened
from hanoi.ui.board.picture import draw_emblem
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.buttons import Button, draw_button, plate
from hanoi.ui.kit.clock import Tween
from hanoi.ui.kit.commands import Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_paragraph
from hanoi.ui.screens.shared.view import Caption, Heading, Par

_TITLE, _COUNT, _FACTS = 27, 30, 17  # sizes of type
_SMALL_BUTTON = 35
_WIDEST_PAR, _MOST_PIPS_A_ROW = 250, 14
_TIGHTEST_LINKS = 0.8  # of their width. In less room they are plain sentences.
_LINK, _LINK_GAP, _ROUND_A_LINK = 18, 24, 58


def draw_heading(frame: Frame, header: Box, heading: Heading, between: Box | None) -> None:
    """Draw a heading, in smaller type if it must be. `between` is a card that may stand after the title."""
    theme, box = frame.theme, header
    corner, title, beside, count, overline, par, extra = heading
    if corner:
        place, box = box.cut_left(box.h, 16)
        draw_button(frame, place, Button(corner))
    if par:
        has_a_card = between is not None and between.y < box.bottom
        left, right = (between.x - 12, between.right + 12) if between and has_a_card else (box.cx - 6, box.cx + 6)
        frame.text(overline, (box.x, box.y + 7), 14, theme.accent_ink, "strong", "left", left - box.x)
        frame.text(title, (box.x, box.y + 32), _TITLE, theme.ink, "heading", "left", left - box.x)
        _draw_par(frame, box.cut_right(min(_WIDEST_PAR, box.right - right))[0], par)
        return
    buttons = len(beside) * (_SMALL_BUTTON + 5) + 12 if beside else 0
    # Room for a count of three digits, so that the title stays still as it rises.
    number_width = max(frame.measure(each, _COUNT, "heading") for each in (count[0], "000")) if count[0] else 0
    title_width, facts_width = frame.measure(title, _TITLE, "heading"), frame.measure(count[1], _FACTS)
    squeeze = clamp((box.w - buttons - 24) / (title_width + number_width + facts_width), 0.1, 1)
    stacked = squeeze < 0.8 and bool(count[1])
    if stacked:
        squeeze = clamp((box.w - buttons - 14) / (title_width + max(number_width, facts_width * 0.85)), 0.1, 1)
    title_squeeze = squeeze
    if between and between.y < box.bottom:
        on_the_left, on_the_right = between.x - box.x - buttons - 16, box.right - between.right - 24
        title_squeeze = min(1, on_the_left / title_width)
        squeeze = min(1, on_the_right / (number_width + facts_width))
    x = frame.text(title, (box.x, box.cy), _TITLE * title_squeeze, theme.ink, "heading", "left").right + 16
    for command in beside:
        draw_button(frame, around((x + _SMALL_BUTTON / 2, box.cy), _SMALL_BUTTON, _SMALL_BUTTON), Button(command))
        x += _SMALL_BUTTON + 5
    if stacked:
        frame.text(count[0], (box.right, box.cy - 8), _COUNT * 0.8 * squeeze, theme.ink, "heading", "right")
        frame.text(count[1], (box.right, box.cy + 15), _FACTS * 0.85 * squeeze, theme.quiet, align="right")
    else:
        facts = frame.text(
            count[1], (box.right - 3, box.cy + 4 * squeeze), _FACTS * squeeze, theme.quiet, align="right"
        )
        frame.text(count[0], (facts.x - 9, box.cy), _COUNT * squeeze, theme.ink, "heading", "right")
    if extra:
        extra(frame, header)


def _draw_par(frame: Frame, box: Box, par: Par) -> None:
    """Draw the challenge over its pips. A move that is made fills one, and is larger so that colour is not the sign."""
    theme, is_over = frame.theme, par.made > par.moves
    words = playing.challenge(par.made, par.moves)
    frame.text(words, (box.right - 2, box.y + 9), 23, theme.bad if is_over else theme.ink, "heading", "right", box.w)
    rows = 1 if par.moves <= _MOST_PIPS_A_ROW else 2
    across = math.ceil(par.moves / rows)
    pitch = min(19 if rows == 1 else 13, box.w / across)
    for pip in range(par.moves):
        row, column = divmod(pip, across)
        at = box.right - pitch * (across - column - 0.5), box.y + 37 + pitch * (row - (rows - 1) * 0.4)
        if pip < par.made:
            frame.dot(at, pitch * 0.8, theme.bad if is_over else theme.accent)
        else:
            frame.dot(at, pitch * 0.56, theme.wash(3))


def draw_caption(frame: Frame, box: Box, caption: Caption) -> None:
    line, offer, size = caption
    if offer:
        width = min(frame.measure(offer.label, 17, "strong") + 36, box.w * 0.5)
        words = sum(frame.measure(text, size, "strong") + 6 for text, _ in line)
        place, box = box.at_most(words + 14 + width, box.h).cut_right(width, 14)
        draw_button(frame, place.at_most(width, 38), Button(offer))
    frame.reuse(draw_paragraph, box, line, size)


def draw_links(
    frame: Frame,
    box: Box,
    chain: list[Link],
    rings: int,
    chosen: Errand | None,
    choose: Callable[[Link], Reply] | None = None,
    appearing: Tween | None = None,
) -> None:
    """Draw as many links of a plan as fit. The first two, and the move itself, are always among them."""

    def width_of(link: Link | None) -> float:
        return frame.measure(link.words, _LINK, "strong") + _ROUND_A_LINK if link else 16

    def span_of(links: list[Link | None]) -> float:
        return sum(map(width_of, links)) + _LINK_GAP * (len(links) - 1)

    most = min(len(chain), 7)
    while most > 3 and span_of(shortened(chain, most)) > box.w * 1.12:
        most -= 1
    shown = shortened(chain, most)
    zoom = min(1, box.w / span_of(shown))
    if zoom < _TIGHTEST_LINKS:
        draw_paragraph(frame, box, in_running_text(shown), _LINK)
        return
    x = box.cx - span_of(shown) * zoom / 2
    for number, link in enumerate(shown):
        chip = around((x + width_of(link) * zoom / 2, box.cy), width_of(link) * zoom, min(box.h, 44))
        with frame.faded(appearing.share_of_part(number, len(shown)) if appearing else 1):
            if number:
                frame.icon("right", (x - _LINK_GAP * zoom / 2, box.cy), 16, frame.theme.quiet)
            if link is None:
                frame.text("…", chip.centre, _LINK, frame.theme.quiet, "strong")
            else:
                control = Control(f"link {number}", chip, partial(choose, link) if choose else None)
                _draw_link(
                    frame, control, link, rings, zoom, link is chain[-1], chosen is not None and link.errand == chosen
                )
        x = chip.right + _LINK_GAP * zoom


def _draw_link(frame: Frame, control: Control, link: Link, rings: int, zoom: float, last: bool, chosen: bool) -> None:
    theme, chip = frame.theme, control.box
    plate(frame, control, 12)
    if chosen:
        frame.outline(chip, 12, theme.accent, 1.8)
    emblem, words = chip.inset(8 * zoom, 2).cut_left(30 * zoom, 7 * zoom)
    draw_emblem(frame, emblem.at_most(emblem.w, 27), link.rings, rings)
    ink = theme.accent_ink if last else theme.ink
    frame.text(link.words, (words.x, words.cy), _LINK * zoom, ink, "strong", "left", words.w + 4)


def draw_stars(frame: Frame, centre: tuple[float, float], size: float, won: int) -> None:
    """Draw three stars in a row. One that is not yet won is smaller as well as paler."""
    for star in range(3):
        place = centre[0] + (star - 1) * size * 1.04, centre[1]
        if star < won:
            frame.icon("star", place, size, frame.theme.gold)
        else:
            frame.icon("star", place, size * 0.68, frame.theme.wash(2.6))
