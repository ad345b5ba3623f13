"""The Code tab: a beginner's program with its current line lit, and its stack of calls or its variables."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.core.rules import Move, is_tower
from hanoi.core.solve.tree import Call
from hanoi.game.calls import CallCursor, before_move, places_with_moves
from hanoi.language import tr
from hanoi.storage.assets import GATHER, LANGUAGES, LOOPS, Listing, listing, loop_listing, whole_program
from hanoi.text import hearing, watching
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.explain.explained import Explained
from hanoi.ui.explain.loop import note_at, stops_before
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button
from hanoi.ui.kit.colour import Colour, mix, seen_through
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.widgets import draw_tabs

_LEADING = 1.32
_PADDING = 10
_VARIABLES = (("n", "number"), ("ring", "rest"), ("route", "place", "here", "there"))  # A row's last may be long.


class Choices(NamedTuple):
    """Which program the tab shows, and what its controls do."""

    language: str
    loop: bool
    stop: int  # which of the loop's stops is lit; -1 for the last, which makes the move
    choose_language: Callable[[str], Reply]
    toggle_loop: Callable[[], Reply]
    copy: Callable[[str], Reply]


def draw_code(frame: Frame, box: Box, explained: Explained, choices: Choices) -> str | None:
    """Draw the Code tab, or return a sentence that says why there is nothing to show."""
    root = explained.cursor.solution.root
    if root.size == 0:
        return tr("Every ring is in its place.")
    gathering = not is_tower(root.start)
    file = GATHER if gathering else (LOOPS if choices.loop else LANGUAGES)[choices.language]
    if explained.go_to:
        row, box = box.cut_top(28, 6)
        _draw_controls(frame, row, choices, lambda: choices.copy(whole_program(file, root.last)), gathering)
    if choices.loop and not gathering:
        _draw_loop(frame, box, explained, file, choices.stop)
    else:
        _draw_recursion(frame, box, explained, file, gathering)
    return None


def _draw_controls(frame: Frame, row: Box, choices: Choices, copy: Callable[[], Reply], gathering: bool) -> None:
    buttons = [Button(Command("copy program", tr("Copy"), copy))]
    if not gathering:
        tip = tr("Show the recursive program") if choices.loop else tr("Show the iterative program")
        buttons.append(
            Button(Command("loop", tr("Loop"), choices.toggle_loop, tip=tip), chosen=choices.loop, on=choices.loop)
        )
    for button in buttons:
        label = frame.measure(button.command.label, 17, "strong") / frame.viewport.growth  # or the tabs would shrink
        cell, row = row.cut_right(min(row.w * 0.27, label + 22), 4)
        draw_button(frame, cell, button)
    if not gathering:
        tabs = [Command(each, each, partial(choices.choose_language, each)) for each in LANGUAGES]
        draw_tabs(frame, row, tabs, choices.language, 15)


def _draw_recursion(frame: Frame, box: Box, explained: Explained, file: str, gathering: bool) -> None:
    cursor, source = explained.cursor, listing(file)
    moving = _move_in_the_air(explained)
    if moving:
        cursor = moving
    call = cursor.calls[-1]
    lines = lines_of_parts(source, call, gathering)
    rows = source_rows(frame, box._replace(h=max(box.h * 0.62, box.h - 150)), source)
    frame.reuse(draw_source, rows, source, lines[cursor.path[-1]] if cursor.path else None)
    if explained.go_to and cursor.path:
        for place in places_with_moves(call):
            before_it = cursor._replace(path=(*cursor.path[:-1], place))
            _add_link(frame, f"code line {lines[place]}", rows[lines[place]], partial(explained.go_to, before_it))
    below = box.cut_top(rows[-1].bottom + _PADDING - box.y, 8)[1]
    _draw_stack(frame, below, explained._replace(cursor=cursor), gathering, moving is not None)


def _move_in_the_air(explained: Explained) -> CallCursor | None:
    """Return the cursor at the next move if its ring has already left its peg, or else None."""
    cursor = explained.cursor
    if isinstance(cursor.part, Call):
        cursor = before_move(cursor.solution, cursor.done)
    move = cursor.part
    return cursor if isinstance(move, Move) and explained.position[move.ring - 1] != move.source else None


def _draw_loop(frame: Frame, box: Box, explained: Explained, file: str, stop: int) -> None:
    """Draw the iterative program and its variables. Beside a player's own game, it also says what its lit line does."""
    loop, cursor = loop_listing(file), explained.cursor
    source, solution = Listing(loop.lines, 0, ()), cursor.solution
    line, values = (
        stops_before(cursor)[stop] if cursor.path else stops_before(before_move(solution, solution.length - 1))[-1]
    )
    pitch = clamp(box.h / 17, 17, 30)
    has_a_note = explained.trail is not None  # While watching, the caption is the note.
    rows = source_rows(frame, box._replace(h=box.h - (4 if has_a_note else 3) * pitch - 4), source)
    frame.reuse(draw_source, rows, source, loop.index_of[line] if cursor.path else None)
    box = box.cut_top(rows[-1].bottom + _PADDING - box.y, 4)[1]
    if has_a_note:
        row, box = box.cut_top(pitch)
        frame.text(note_at(cursor, stop), row.centre, max(14, pitch * 0.62), frame.theme.accent_ink, width=row.w)
    frame.box(box._replace(h=3 * pitch), 8, mix(frame.theme.panel, frame.theme.ink, 0.07))
    size = min(pitch * 0.76, box.w / 24)  # The longest row fits, so the size holds still as the number grows.
    for names in _VARIABLES:
        row, box = box.cut_top(pitch)
        text = " ".join(f"{name}={values.get(name, '?')}".ljust(7) for name in names)
        frame.text(text.rstrip(), (row.x + _PADDING, row.cy), size, frame.theme.ink, "code", "left", row.w - _PADDING)


def source_rows(frame: Frame, box: Box, source: Listing) -> tuple[Box, ...]:
    """Return a box for each line of a program, in type as large as `box` allows."""
    widest = max(frame.measure(line, 20, "code") for line in source.lines) / 20
    stretch = frame.viewport.growth
    leading = min(
        (box.w - 2.6 * _PADDING) / widest * stretch * _LEADING, (box.h - 2 * _PADDING) / len(source.lines), 46
    )
    return tuple(Box(box.x, box.y + _PADDING + line * leading, box.w, leading) for line in range(len(source.lines)))


def draw_source(frame: Frame, rows: tuple[Box, ...], source: Listing, lit: int | None) -> None:
    """Draw a program's lines in their rows, with line `lit` highlighted."""
    theme, first = frame.theme, rows[0]
    frame.box(
        Box(first.x, first.y - _PADDING, first.w, first.h * len(rows) + 2 * _PADDING),
        12,
        mix(theme.panel, theme.wall_edge, 0.45),
    )
    size_of_type = int(first.h / _LEADING * frame.viewport.scale) / frame.viewport.type_scale
    for number, (line, row) in enumerate(zip(source.lines, rows, strict=True)):
        if number == lit:
            frame.box(row.inset(4, 0), 6, seen_through(theme.accent, 0.14))
        ink = theme.accent_ink if number == lit else theme.ink
        with frame.read_as(row, hearing.line_of_code(line, number == lit), item=True):
            frame.text(line, (row.x + _PADDING, row.cy), size_of_type, ink, "code", "left", row.w - _PADDING)


def lines_of_parts(source: Listing, call: Call, gathering: bool) -> dict[int, int]:
    """Return the line of the program that carries out each of a call's parts, keyed by the part's index.

    `gathering` is true if the program is `gather`, which collects rings from a mixed position, and false if it is
    `hanoi`, which moves a tower. Only `hanoi` has a line of its own for the move of ring 1.
    """
    if len(call.parts) == 1:
        return {0: source.shortcut}
    if len(call.start) == 1 and not gathering:
        return {1: source.shortcut}
    return dict(enumerate(source.three_lines))


def _draw_stack(frame: Frame, box: Box, explained: Explained, gathering: bool, moving: bool) -> None:
    """Draw the stack of calls as cards. If they do not all fit, the outermost are left out.

    `moving` says whether the move at the cursor is under way.
    """
    cursor, rings = explained.cursor, explained.puzzle.rings
    calls = cursor.calls
    pitch = clamp(box.h / min(rings, 6), 30, 44)
    hidden = 0
    if len(calls) * pitch > box.h + 2:
        hidden = len(calls) - max(1, int((box.h - 18) / pitch))
        note, box = box.cut_top(18, 2)
        frame.text(watching.outer_calls(hidden), note.centre, 14, frame.theme.quiet)
    # One size for every row, whatever it says: that at which the longest call fits the narrowest card.
    longest = frame.measure(watching.written_call(calls[0], gathering), 20, "code") / 20
    size = min((pitch - 4) * 0.56, (box.w - 40) * 0.42 / longest)
    for row, level in enumerate(range(hidden, len(calls))):
        call, indent = calls[level], min(10, 40 / (len(calls) - hidden)) * row
        card = Box(box.x + indent, box.y + row * pitch, box.w - indent, pitch - 4)
        place = cursor.path[level] if cursor.path else len(call.parts)
        begun = moving or level < len(calls) - 1
        words = watching.written_call(call, gathering), watching.doing(call, place, begun)
        with frame.read_as(card, item=True):
            frame.reuse(draw_call, card, words, size, ring_colour(frame, call.last, rings), call is calls[-1])
        if explained.go_to:
            _add_link(frame, f"call {row}", card, partial(explained.go_to, _inside(cursor, level)))


def _inside(cursor: CallCursor, level: int) -> CallCursor:
    """Return a cursor at the first line of the call that is at `level` on the stack."""
    return cursor._replace(path=(*cursor.path[:level], places_with_moves(cursor.calls[level])[0]))


def draw_call(frame: Frame, card: Box, words: tuple[str, str], size: float, colour: Colour, current: bool) -> None:
    """Draw a card of the stack, with a call as it is written and what it is doing."""
    theme = frame.theme
    frame.box(card, 8, mix(theme.panel, theme.ink, 0.12 if current else 0.05))
    frame.box(Box(card.x + 6, card.y + 6, 4, card.h - 12), 2, colour)
    name = frame.text(words[0], (card.x + 17, card.cy), size, theme.ink, "code", "left")
    room = card.right - name.right - 20
    frame.text(words[1], (card.right - 9, card.cy), max(14, size * 0.92), theme.quiet, align="right", width=room)


def _add_link(frame: Frame, name: str, box: Box, go: Callable[[], Reply]) -> None:
    control = Control(name, box, go, tab_stop=False)
    frame.add(control)
    if frame.hovered(control):
        frame.outline(box, 8, frame.theme.faint, 1.5)
