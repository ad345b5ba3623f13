"""The Calls tab: the function's source with its current line lit, and the stack of calls."""

from hanoi.play.calls import Invocation, Spot
from hanoi.play.commentary import said
from hanoi.play.source import Listing, listing
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Frame
from hanoi.ui.theme import mix
from hanoi.ui.views.subject import NO_RECURSION, Subject
from hanoi.ui.widgets import Button, button, paragraph

_LEADING = 1.5


def draw_calls(frame: Frame, box: Box, subject: Subject) -> str | None:
    spot, go = subject.spot, subject.go
    if spot.solution.method == "search":
        return NO_RECURSION
    if go:
        row, box = box.cut_bottom(34, 8)
        steps = ("Step into", "↓", Spot.into), ("Over", "O", Spot.over), ("Out", "↑", Spot.out)
        for (label, key, step), cell in zip(steps, row.columns(3, 6), strict=True):
            spec = Button(label, lambda step=step: go(step(spot)), key, enabled=bool(spot.path))  # type: ignore[misc]
            button(frame, cell, spec, show_key=cell.w > 115)
    stack = spot.stack()
    current, place = stack[-1]
    if current.function == "solve":
        note, box = box.cut_top(44, 6)
        paragraph(
            frame,
            note,
            said("The textbook has no function for this puzzle. These are the solver's own calls.", "muted"),
            16,
        )
    else:
        source = listing(current.function)
        used = _draw_source(frame, box, source, source.line_of(len(current.call.parts), place))
        box = box.cut_top(used, 8)[1]
    _draw_stack(frame, box, stack, min(5, subject.puzzle.rings))
    return None


def _draw_source(frame: Frame, box: Box, source: Listing, lit: int | None) -> float:
    """In type as large as the panel allows. Returns the height that it took."""
    theme, room = frame.theme, min(box.h * 0.64, max(box.h * 0.42, 22 * len(source.lines) + 40))

    def size_for(rows: list[tuple[int, str]]) -> float:
        widest = max(frame.measure(text, 20, "code") for _, text in rows) / 20
        return min((box.w - 24) / widest, (room - 12) / (len(rows) * 1.3 * frame.type_scale / frame.scale), 34)

    rows = list(enumerate(source.lines))
    broken = [(line, part) for line, text in rows for part in _broken(text)]
    if size_for(rows) < 13 and size_for(broken) > size_for(rows):
        rows = broken
    size = size_for(rows)
    leading = min(size * _LEADING * frame.type_scale / frame.scale, (room - 12) / len(rows))
    frame.box(box._replace(h=leading * len(rows) + 12), 10, theme.well)
    if lit_rows := [at for at, (line, _) in enumerate(rows) if line == lit]:
        band = Box(box.x + 4, box.y + 6 + lit_rows[0] * leading, box.w - 8, leading * len(lit_rows))
        frame.box(band, 6, mix(theme.well, theme.accent, 0.16))
    while size > 6 and max(frame.measure(text, size, "code") for _, text in rows) > box.w - 20:
        size -= 0.5  # Type comes in whole pixels, and may have been rounded up.
    for at, (line, text) in enumerate(rows):
        colour = theme.accent if line == lit else theme.text
        frame.text(text, (box.x + 10, box.y + 6 + (at + 0.5) * leading), size, colour, "code", "left")
    return leading * len(rows) + 12


def _broken(line: str) -> list[str]:
    """A long call on two rows, for a narrow panel."""
    head, found, call = line.partition("yield from ")
    return [head + found, f"{head} {call}"] if found and len(line) > 44 else [line]


def _draw_stack(frame: Frame, box: Box, stack: list[tuple[Invocation, int]], deepest: int) -> None:
    """The innermost calls that fit. They grow with the panel while there is room for the deepest stack."""
    theme, zoom = frame.theme, clamp(min(box.w / 430, box.h / 50 / deepest), 0.9, 1.6)
    pitch = 50 * zoom
    if len(stack) * pitch > box.h + 4:
        shown = max(1, int((box.h - 18) / pitch))
        note, box = box.cut_top(18, 2)
        if outer := len(stack) - shown:
            frame.text(f"{outer} outer call{'s' * (outer > 1)} waiting", note.centre, 14, theme.muted)
        stack = stack[-shown:]
    for depth, (invocation, place) in enumerate(stack):
        indent, call = min(10, 50 / len(stack)) * depth, invocation.call
        card = Box(box.x + indent, box.y + depth * pitch, box.w - indent, pitch - 5)
        words = invocation.label, invocation.doing(place)
        frame.reuse(_draw_card, card, words, call.last, place, len(call.parts), depth == len(stack) - 1)


def _draw_card(
    frame: Frame, card: Box, words: tuple[str, str], ring: int, place: int, parts: int, current: bool
) -> None:
    theme, size = frame.theme, (card.h + 5) * 0.3
    frame.box(card, 10, theme.hover if current else theme.control)
    frame.box(Box(card.x + 6, card.y + 7, 4, card.h - 14), 2, theme.ring(ring))
    upper, lower = ((card.x + 18, card.y + card.h * share) for share in (0.3, 0.72))
    room = card.w - 34 - 16 * parts, card.w - 26
    if card.w > 620:  # Side by side, both can be larger.
        size, upper, lower = size * 1.45, (upper[0], card.cy), (card.x + card.w * 0.43, card.cy)
        room = card.w * 0.43 - 28, card.w * 0.57 - 16 - 16 * parts
    frame.text(words[0], upper, size, theme.text, "code", "left", room[0])
    frame.text(words[1], lower, size, theme.muted, "Regular", "left", room[1])
    for part in range(parts):
        pip = around((card.right - 16 * (parts - part), upper[1]), 13, 5)
        frame.box(pip, 3, theme.ring(ring) if part <= place else theme.faint)
