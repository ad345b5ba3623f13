"""Draws what stands round the board: the heading, the caption, and the links of a hint's plan."""

from collections.abc import Callable
from functools import partial

from hanoi.core.solve.plan import Errand
from hanoi.text import hearing
from hanoi.text.plans import Link, in_running_text, shortened
from hanoi.ui.board.picture import draw_emblem
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.buttons import Button, draw_button, plate
from hanoi.ui.kit.clock import Tween
from hanoi.ui.kit.commands import Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_paragraph
from hanoi.ui.screens.shared.view import Caption, Heading

_TITLE, _COUNT, _FACTS = 27, 30, 17  # sizes of type
_SMALL_BUTTON = 35
_ROOMY_MIDDLE = 330
_TIGHTEST_LINKS = 0.8  # of their width. In less room they are plain sentences.
_LINK, _LINK_GAP, _ROUND_A_LINK = 18, 24, 58


def draw_heading(frame: Frame, header: Box, heading: Heading) -> None:
    """Draw a heading, in smaller type if it must be."""
    box = header
    if heading.corner:
        place, box = box.cut_left(box.h, 16)
        draw_button(frame, place, Button(heading.corner))
    widths = [  # A button does not grow with larger text, or the title would shrink.
        _SMALL_BUTTON if each.icon else frame.measure(each.label, 17, "strong") / frame.viewport.growth + 28
        for each in heading.beside
    ]
    buttons = sum(widths) + 5 * len(widths) + 12 if widths else 0
    title_width = max(frame.measure(heading.title, _TITLE, "heading"), frame.measure(heading.overline, 14, "strong"))
    needed = _tally_width(frame, heading.tally, stacked=True)
    if heading.middle:  # It is centred in the header if it can be, and has whatever room the two sides leave.
        left, box = box.cut_left(min(title_width + buttons, box.w * 0.3), 14)
        right, box = box.cut_right(min(_tally_width(frame, heading.tally, stacked=False), box.w * 0.3), 14)
        centred = header.at_most(2 * min(header.cx - box.x, box.right - header.cx), header.h)
        middle = centred if centred.w >= _ROOMY_MIDDLE else box
    else:  # The two sides share the row by what each needs.
        squeeze = clamp((box.w - buttons - 14) / (title_width + needed), 0.1, 1)
        left, right = box.cut_left(title_width * squeeze + buttons, 14)
    x = _draw_title(frame, left._replace(w=left.w - buttons), heading) + 16
    for command, width in zip(heading.beside, widths, strict=True):
        draw_button(frame, Box(x, box.cy - _SMALL_BUTTON / 2, width, _SMALL_BUTTON), Button(command))
        x += width + 5
    if heading.middle:
        heading.middle(frame, middle)
    with frame.read_as(right, " ".join(heading.tally)):
        _draw_tally(frame, right, heading.tally)
    if heading.extra:
        heading.extra(frame, header)


def _draw_title(frame: Frame, box: Box, heading: Heading) -> float:
    """Draw the title under any overline, and return where the longer of them ends."""
    size = _TITLE * min(1, box.w / frame.measure(heading.title, _TITLE, "heading"))
    if not heading.overline:
        return frame.text(heading.title, (box.x, box.cy), size, frame.theme.ink, "heading", "left").right
    overline = frame.text(heading.overline, (box.x, box.y + 7), 14, frame.theme.accent_ink, "strong", "left", box.w)
    return max(
        overline.right, frame.text(heading.title, (box.x, box.y + 32), size, frame.theme.ink, "heading", "left").right
    )


def _tally_width(frame: Frame, tally: tuple[str, str], stacked: bool) -> float:
    """Return a tally's width, with room for three digits so that nothing shifts as its number rises."""
    number, words = tally
    number_width = max(frame.measure(each, _COUNT, "heading") for each in (number, "000")) if number else 0
    words_width = frame.measure(words, _FACTS)
    return max(number_width, words_width * 0.85) if stacked else number_width + words_width + 10


def _draw_tally(frame: Frame, box: Box, tally: tuple[str, str]) -> None:
    """Draw a number with its words after it or, where that would make them too small, under it."""
    theme, (number, words) = frame.theme, tally
    squeeze = min(1, box.w / _tally_width(frame, tally, stacked=False))
    if squeeze < 0.8 and number and words:
        squeeze = min(1, box.w / _tally_width(frame, tally, stacked=True))
        frame.text(number, (box.right, box.cy - 8), _COUNT * 0.8, theme.ink, "heading", "right", box.w)
        frame.text(words, (box.right, box.cy + 15), _FACTS * 0.85 * squeeze, theme.quiet, align="right")
    else:
        after = frame.text(words, (box.right - 3, box.cy + 4 * squeeze), _FACTS * squeeze, theme.quiet, align="right")
        frame.text(number, (after.x - 9, box.cy), _COUNT * squeeze, theme.ink, "heading", "right")


def draw_caption(frame: Frame, box: Box, caption: Caption) -> None:
    line, offer, size = caption.line, caption.offer, caption.size
    if offer:
        label = frame.measure(offer.label, 17, "strong")
        words = sum(frame.measure(text, size, "strong") + 6 for text, _ in line)
        # With larger text, the button grows only into room that the words leave.
        width = min(clamp(box.w - words - 50, label / frame.viewport.growth, label) + 36, box.w * 0.5)
        place, box = box.at_most(words + 14 + width, box.h).cut_right(width, 14)
        draw_button(frame, place.at_most(width, 38), Button(offer))
    with frame.read_as(box, caption.heard_as):
        frame.reuse(draw_paragraph, box, line, size)


def draw_links(
    frame: Frame,
    box: Box,
    chain: list[Link],
    rings: int,
    chosen: Errand | None,
    choose: Callable[[Link], Reply],
    appearing: Tween,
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
        with frame.faded(appearing.share_of_part(number, len(shown))):
            if number:
                frame.icon("right", (x - _LINK_GAP * zoom / 2, box.cy), 16, frame.theme.quiet)
            if link is None:
                frame.text("…", chip.centre, _LINK, frame.theme.quiet, "strong")
            else:
                control = Control(f"link {number}", chip, partial(choose, link), name=link.words)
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
    frame.describe(around(centre, size, size), hearing.stars(won))
    for star in range(3):
        place = centre[0] + (star - 1) * size * 1.04, centre[1]
        if star < won:
            frame.icon("star", place, size, frame.theme.gold)
        else:
            frame.icon("star", place, size * 0.68, frame.theme.wash(2.6))


def draw_under_way(frame: Frame, centre: tuple[float, float]) -> None:
    """Draw the mark of a puzzle that has been begun and can be carried on."""
    frame.dot(centre, 16, frame.theme.accent)
    frame.icon("right", (centre[0] + 0.5, centre[1]), 12, frame.theme.on_accent)
