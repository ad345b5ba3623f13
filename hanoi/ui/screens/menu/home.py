"""The menu's first page, where the path comes first, and the pages of choices that lie behind it."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, Rules
from hanoi.game import catalogue
from hanoi.game.book import BookPuzzle
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.path import Chapter, PathStep, steps_of
from hanoi.language import tr, trn
from hanoi.storage.puzzles import book, daily_puzzle
from hanoi.text import playing, puzzles
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button, draw_card, plate
from hanoi.ui.kit.colour import ink_on, mix
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.kit.widgets import draw_progress
from hanoi.ui.screens.shared.awards import draw_week
from hanoi.ui.screens.shared.chrome import draw_stars
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenDaily, OpenGame, OpenStep, ShowBook, ShowSetup, opening
from hanoi.ui.screens.shared.on_the_path import place_of

OTHER_RULES, CALENDAR = "other rules", "calendar"
_GAP = 15
_TALL = 1.1  # A page this much taller than wide has its cards stacked.


class Choice(NamedTuple):
    """A small card in the menu, with a picture of a puzzle."""

    id: str
    title: str
    caption: str
    puzzle: Puzzle
    action: Action
    position: Position = ""  # of a game under way


class Lead(NamedTuple):
    """What the menu's largest card offers."""

    place: str
    title: str
    idea: str
    puzzle: Puzzle
    action: Action
    step: PathStep | None  # None for a puzzle of the book


class HomePage:
    def __init__(self, context: Context, turn_to: Callable[[Chapter | str], Reply]) -> None:
        self._context, self._turn_to = context, turn_to
        seed = random.randbytes(6).hex()
        self._scramble, self._pattern = catalogue.new_scramble(seed), catalogue.new_pattern(seed)

    def draw(self, frame: Frame, box: Box) -> None:
        kinds = self._kinds()
        path, daily, cards = _stacked(box) if box.h > box.w * _TALL else _side_by_side(box, len(kinds))
        self._draw_path(frame, path)
        self._draw_daily(frame, daily)
        for new, card in zip(kinds, cards, strict=True):
            under_way = self._under_way(new)
            _draw_choice(frame, card, under_way or new)
            if under_way:
                width = frame.measure(tr("New"), 17, "strong") + 26
                button = Box(card.right - width - 8, card.y + 8, width, 30)
                draw_button(frame, button, Button(Command(f"new {new.id}", tr("New"), new.action)))

    def draw_chapter(self, chapter: Chapter, frame: Frame, box: Box) -> None:
        context, theme = self._context, frame.theme
        steps, passed, coming = steps_of(context.path, chapter), context.passed, context.next_step
        for number, (step, card) in enumerate(zip(steps, _grid(box, len(steps)), strict=False), 1):
            choice = Choice(step.id, tr(step.name), "", _as_pictured(step.puzzle), partial(OpenStep, step))
            _draw_choice(frame, card, choice)
            badge = card.x + 24, card.y + 24
            frame.dot(badge, 28, theme.gold if step.id in passed else theme.wash())
            if step.id in passed:
                frame.icon("tick", badge, 17, ink_on(theme.gold))
                frame.describe(card, tr("passed"))
            else:
                frame.text(str(number), badge, 15, theme.quiet, "strong")
            if step == coming:
                frame.outline(card, 16, theme.accent, 2)
            if step.kind == "game":
                draw_stars(frame, (card.cx, card.bottom - 25), 20, context.achievements.stars(step.puzzle))

    def draw_other_rules(self, frame: Frame, box: Box) -> None:
        offered = catalogue.other_rules()
        for puzzle, card in zip(offered, _grid(box, len(offered)), strict=False):
            name, pegs = puzzle.rules
            title, caption = (
                puzzles.title(puzzle),
                puzzles.rule(puzzle.rules) if pegs == 3 else tr("More room to park."),
            )
            _draw_choice(frame, card, Choice(f"{name} {pegs}", title, caption, puzzle, partial(OpenGame, puzzle)))

    def _kinds(self) -> list[Choice]:
        """Return a card for each kind of puzzle, which begins a new game of it."""

        def afresh(kind: str, title: str, caption: str, puzzle: Puzzle) -> Choice:
            return Choice(kind, title, caption, _as_pictured(puzzle), partial(OpenGame, puzzle, afresh=True))

        rings = self._context.achievements.next_tower()
        other, to_master = catalogue.other_rules()[0], trn("Master {n} ring", "Master {n} rings", rings)
        others = partial(self._turn_to, OTHER_RULES)
        return [
            afresh("tower", tr("Tower"), to_master, catalogue.tower(rings)),
            afresh("scramble", tr("Scramble"), tr("A random start"), self._scramble),
            afresh("pattern", tr("Pattern"), tr("Match a picture"), self._pattern),
            Choice(OTHER_RULES, tr("Other rules"), tr("One way, next door, more pegs"), other, others),
            Choice("own", tr("Set up your own"), tr("Any start or goal"), Puzzle(Rules(), "CBABA", ""), ShowSetup),
        ]

    def _under_way(self, new: Choice) -> Choice | None:
        """Return a card that carries on the latest unfinished game of this card's kind, if there is one."""
        for game in self._context.unfinished:
            kind = catalogue.shape_of(game.puzzle) if game.puzzle.rules == Rules() else OTHER_RULES
            if kind == new.id and game.kind == FREE_PLAY and game.moves and not game.solved:
                caption = trn("Carry on after {n} move", "Carry on after {n} moves", game.moves)
                carry_on = partial(OpenGame, game.puzzle, key=game.key)
                return new._replace(caption=caption, puzzle=game.puzzle, action=carry_on, position=game.position)
        return None

    def _lead(self) -> Lead:
        """Return what the menu leads with: the path's next step, until the player has gone on to the book."""
        context, step = self._context, self._context.next_step
        is_in_the_book = isinstance(context.referee.own.kind, BookPuzzle) and not context.settings.on_the_path
        if step.id in context.passed or is_in_the_book:
            coming = context.next_in_the_book
            where = tr("The book · {chapter}", chapter=tr(coming.chapter.name))
            title, action = tr("Puzzle {number}", number=coming.number), partial(opening, coming)
            return Lead(where, title, tr(coming.chapter.idea), coming.puzzle, action, step=None)
        return Lead(place_of(step, context), tr(step.name), tr(step.idea), step.puzzle, partial(OpenStep, step), step)

    def _draw_path(self, frame: Frame, card: Box) -> None:
        theme, lead = frame.theme, self._lead()
        draw_card(frame, card)
        margin = clamp(card.w * 0.045, 16, 36)
        chapters, body = card.inset(margin, margin * 0.6).cut_bottom(68, 8)
        words, picture = body.cut_left(body.w * 0.5, 12)
        draw_thumbnail(frame, picture, lead.puzzle)
        place, words = words.at_most(words.w, 214).cut_top(24, 4)
        name, words = words.cut_top(52)
        button, idea = words.cut_bottom(48, 10)
        frame.text(lead.place, (place.x, place.cy), 16, theme.accent_ink, "strong", "left", place.w)
        size = min(40, 40 * name.w / frame.measure(lead.title, 40, "heading"))
        frame.text(lead.title, (name.x, name.cy), size, theme.ink, "heading", "left", name.w)
        draw_wrapped(frame, idea, lead.idea, 18, "quiet", "left")
        draw_button(frame, button._replace(w=min(button.w, 180)), Button(self.continue_command(), primary=True))
        the_book, chapters = chapters.inset(-8, 0).cut_right(chapters.w * 0.36, 6)
        self._draw_chapters(frame, chapters, lead.step)
        self._draw_book(frame, the_book)

    def continue_command(self) -> Command:
        context = self._context
        label = tr("Continue") if context.settings.step or context.next_step != context.path[0] else tr("Begin")
        return Command("continue", label, self._lead().action, ("enter", "l"))

    def _draw_book(self, frame: Frame, cell: Box) -> None:
        """Draw the book as one button, with a bar for how much of it is solved."""
        theme, solved = frame.theme, sum(1 for each in book() if self._context.achievements.stars(each.puzzle))
        plate(frame, Control("book", cell, ShowBook), 14, solid=mix(theme.panel, theme.accent, 0.12))
        frame.outline(cell, 14, theme.accent, 1.6)
        name, bar = cell.inset(14, 8).cut_top(30, 2)
        arrow, name = name.cut_right(16, 4)
        frame.text(tr("The book"), (name.x, name.cy), 22, theme.ink, "heading", "left", name.w)
        frame.icon("right", arrow.centre, 20, theme.accent_ink)
        progress = tr("{solved} of {puzzles}", solved=solved, puzzles=len(book()))
        score = frame.text(progress, (bar.right, bar.cy), 15, theme.ink, align="right")
        draw_progress(frame, Box(bar.x, bar.cy - 4, score.x - bar.x - 10, 8), solved / len(book()))

    def _draw_chapters(self, frame: Frame, box: Box, coming: PathStep | None) -> None:
        """Draw each chapter as one button, with a dot for each of its steps."""
        theme, path, passed = frame.theme, self._context.path, self._context.passed
        chapters = list(dict.fromkeys(step.chapter for step in path))
        room = {chapter: max(4, len(steps_of(path, chapter))) + 1 for chapter in chapters}  # in dots, and for its name
        pitch = box.w / sum(room.values())
        for number, chapter in enumerate(chapters):
            steps = steps_of(path, chapter)
            cell, box = box.cut_left(pitch * room[chapter])
            control = Control(f"chapter {number}", cell, partial(self._turn_to, chapter))
            _draw_section(frame, control, tr(chapter.name), is_next=coming in steps)
            frame.fill(Box(cell.x + 8 + pitch / 2, cell.y + 48, pitch * (len(steps) - 1), 2), theme.wash(1.5))
            for along, step in enumerate(steps):
                at, size = (cell.x + 8 + pitch * (along + 0.5), cell.y + 49), min(pitch * 0.74, 20)
                if step == coming:
                    frame.dot(at, size * 1.25, theme.accent)
                    frame.dot(at, size * 1.25 - 5, theme.panel)
                elif step.id in passed:
                    frame.dot(at, size, theme.gold)
                else:  # smaller, so that colour is not the only sign
                    frame.dot(at, size * 0.6, theme.faint)

    def _draw_daily(self, frame: Frame, card: Box) -> None:
        """Draw today's puzzle. The days of the week under it are a button of their own, which opens the calendar."""
        theme, today, achievements = frame.theme, self._context.today, self._context.achievements
        under_way = self._context.daily_under_way(today)
        puzzle = under_way.puzzle if under_way else daily_puzzle(today)
        draw_card(frame, card, control=Control("daily", card, partial(OpenDaily, today)))
        picture, words, week = _parts_of_the_daily(card)
        draw_thumbnail(frame, picture.cut_top(18)[1], puzzle, under_way.position if under_way else "")
        if won := achievements.stars_on(today):
            draw_stars(frame, (picture.cx, card.y + 24), 22, won)
        frame.text(tr("Today's puzzle"), (words.cx, words.y + 16), 27, theme.ink, "heading", width=words.w)
        frame.text(puzzles.title(puzzle), (words.cx, words.y + 48), 17, theme.quiet, width=words.w)
        if days := achievements.streak(today):
            frame.text(playing.streak(days), (words.cx, words.y + 72), 17, theme.accent_ink, "strong", width=words.w)
        week = week.at_most(310, week.h)
        calendar = Control(
            "calendar",
            week.inset(-6, -7),
            partial(self._turn_to, CALENDAR),
            tip=(tr("Calendar"), ""),
            name=tr("Calendar"),
        )
        if frame.hovered(calendar):
            frame.outline(calendar.box, 24, theme.quiet, 1.2)
        frame.add(calendar, 24)
        arrow, week = week.cut_right(18, 2)
        draw_week(frame, week, achievements, today)
        frame.icon("right", arrow.centre, 18, theme.quiet)


def _side_by_side(box: Box, kinds: int) -> tuple[Box, Box, list[Box]]:
    """Return the places of the path, of the daily beside it, and of the kinds of puzzle in a row under them."""
    box = box.at_most(1240, box.w * 0.75)
    upper, lower = box.cut_top(box.h * 0.63, _GAP)
    daily, path = upper.cut_right(box.w * 0.3, _GAP)
    return path, daily, lower.columns(kinds, _GAP)


def _stacked(box: Box) -> tuple[Box, Box, list[Box]]:
    """Return the places of the path, of the daily under it, and of the kinds of puzzle in two rows under that."""
    box = box.at_most(box.w, box.w * 1.55)
    path, rest = box.cut_top(max(320, box.h * 0.35), _GAP)
    daily, rest = rest.cut_top(box.h * 0.22, _GAP)
    upper, lower = rest.rows(2, _GAP)
    return path, daily, [*upper.columns(3, _GAP), *lower.columns(2, _GAP)]


def _parts_of_the_daily(card: Box) -> tuple[Box, Box, Box]:
    """Return the places of the daily's picture, words and week. A wide card has its picture at the right."""
    inner = card.inset(16, 20)
    if card.w < 2 * card.h:
        week, body = inner.cut_bottom(34, 10)
        words, picture = body.cut_bottom(86, 4)
    else:
        picture, beside = inner.inset(18, 0).cut_right(inner.w * 0.45, 12)
        week, words = beside.at_most(beside.w, 134).cut_bottom(34, 14)
    return picture, words, week


def _draw_section(frame: Frame, control: Control, name: str, is_next: bool) -> None:
    """Draw the name of a chapter, on a button that shows only under the pointer."""
    cell = control.box
    if frame.hovered(control):
        frame.box(cell, 12, frame.theme.wash())
    frame.add(control)
    draw_wrapped(
        frame, Box(cell.x + 10, cell.y + 3, cell.w - 12, 34), name, 17, "strong" if is_next else "quiet", "left"
    )


def _as_pictured(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle as its card pictures it. A pattern is known by its goal, and any other by its start."""
    return puzzle._replace(start=puzzle.goal) if catalogue.shape_of(puzzle) == "pattern" else puzzle


def _grid(box: Box, cards: int) -> Sequence[Box]:
    across = 2 if cards == 4 else 3
    down = -(-cards // across)
    return [
        card for row in box.at_most(340 * across, 230 * down).rows(down, _GAP) for card in row.columns(across, _GAP)
    ]


def _draw_choice(frame: Frame, card: Box, choice: Choice) -> None:
    draw_card(frame, card, 16, Control(choice.id, card, choice.action))
    caption, body = card.inset(10, 6).cut_bottom(38)
    title, picture = body.cut_bottom(26, 4)
    draw_thumbnail(frame, picture.inset(4, 0).cut_top(picture.h * 0.16)[1], choice.puzzle, choice.position)
    frame.text(choice.title, title.centre, min(19, card.w / 8.4), frame.theme.ink, "strong", width=title.w + 10)
    draw_wrapped(frame, caption, choice.caption, min(16, card.w / 9.6), "accent" if choice.position else "quiet")
