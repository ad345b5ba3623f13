"""The menu's first page: the path, the book, today's puzzle and free play. One button carries on what was last done."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.game import catalogue
from hanoi.game.book import BookPuzzle
from hanoi.game.daily import Daily
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.path import PathStep
from hanoi.language import tr, trc, trn
from hanoi.storage.puzzles import book, daily_puzzle
from hanoi.text import numbers, playing, puzzles
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.kit.widgets import draw_progress
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.awards import draw_week
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.on_the_path import place_of

STEPS, CALENDAR = "steps", "calendar"
_GAP = 15
_TALL = 1.1  # A page this much taller than wide has its cards stacked.


class Way(NamedTuple):
    """One of the ways to play, as its card shows it."""

    title: str
    about: str
    puzzle: Puzzle
    position: Position  # "" for the start
    commands: list[Command]  # The first carries it on.
    standing: str = ""
    share_done: float | None = None  # With none, the card shows the days of the week.


class HomePage:
    def __init__(self, context: Context, turn_to: Callable[[str], Reply]) -> None:
        self._context, self._turn_to = context, turn_to

    def main_command(self) -> Command:
        """Return the command that carries on whatever the player last did. For a newcomer it begins the path."""
        context, game = self._context, self._context.referee.own
        has_done_nothing = context.newcomer and game.kind == FREE_PLAY and not game.attempt.has_moves
        if context.settings.on_the_path or isinstance(game.kind, PathStep) or has_done_nothing:
            way = self._path()
        elif isinstance(game.kind, BookPuzzle):
            way = self._book()
        else:
            way = self._daily() if isinstance(game.kind, Daily) else self._free_play()
        return way.commands[0]._replace(keys=("enter",))

    def path_command(self) -> Command:
        return self._path().commands[0]

    def draw(self, frame: Frame, box: Box) -> None:
        main, is_tall = self.main_command(), box.h > box.w * _TALL
        box = box.at_most(box.w, box.w * 1.5) if is_tall else box.at_most(1260, min(box.w * 0.72, 680))
        strip, rest = box.cut_bottom(clamp(box.h * 0.2, 92, 140), _GAP)
        cards = rest.rows(3, _GAP) if is_tall else rest.columns(3, _GAP)
        for way, card in zip((self._path(), self._book(), self._daily()), cards, strict=True):
            self._draw_way(frame, card, way, main)
        _draw_strip(frame, strip, self._free_play(), main)

    # The four ways

    def _path(self) -> Way:
        context, step = self._context, self._context.next_step
        steps, passed = [each.id for each in context.path if not each.is_a_dare], context.passed
        label = tr("Continue") if context.settings.step or step != context.path[0] else tr("Begin")
        return Way(
            tr("Learn the trick"),
            tr("From two rings to writing the program"),
            step.puzzle,
            "",
            [
                Command("path", label, partial(intents.OpenStep, step), ("l",)),
                Command(STEPS, tr("All steps"), partial(self._turn_to, STEPS)),
            ],
            place_of(step, context),
            len(passed.intersection(steps)) / len(steps),
        )

    def _book(self) -> Way:
        context, coming = self._context, self._context.next_in_the_book
        game, standing = context.under_way(coming), puzzles.title(coming.puzzle, coming)
        solved = sum(1 for each in book() if context.achievements.stars(each.puzzle))
        return Way(
            tr("The book"),
            trn("{n} short puzzle that needs more thought", "{n} short puzzles that need more thought", len(book())),
            coming.puzzle,
            game.position if game else "",
            [
                Command(
                    "next puzzle", tr("Continue") if game or solved else tr("Begin"), partial(intents.opening, coming)
                ),
                Command("book", tr("Chapters"), intents.ShowBook),
            ],
            playing.moves_in(standing, game.moves) if game and game.moves else standing,
            solved / len(book()),
        )

    def _daily(self) -> Way:
        """Return the way to today's puzzle or, if the game in hand is an unfinished daily, to that."""
        context, in_hand, day = self._context, self._context.referee.own.kind, self._context.today
        if isinstance(in_hand, Daily) and context.daily_under_way(in_hand.day):
            day = in_hand.day
        game, streak = context.daily_under_way(day), context.achievements.streak(context.today)
        label = tr("See it again") if context.achievements.stars_on(day) else trc("this puzzle", "Play")
        commands = [
            Command("daily", tr("Continue") if game else label, partial(intents.OpenDaily, day)),
            Command(CALENDAR, tr("Other days"), partial(self._turn_to, CALENDAR)),
        ]
        standing = playing.streak(streak) if streak else ""
        if game and (game.moves or day != context.today):
            standing = playing.moves_in(numbers.day_and_month(day), game.moves)
        if day != context.today:
            commands[1] = Command("today", tr("Today"), partial(intents.OpenDaily, context.today))
        about = tr("A new one each day, the same for everyone")
        puzzle, position = (game.puzzle, game.position) if game else (daily_puzzle(day), "")
        return Way(tr("Today's puzzle"), about, puzzle, position, commands, standing)

    def _free_play(self) -> Way:
        """Return the way to the next tower to master and to the editor, after any free game that is under way."""
        context, in_hand = self._context, self._context.referee.own
        tower = catalogue.tower(context.achievements.next_tower())
        commands = [
            Command("tower", puzzles.title(tower), partial(intents.OpenGame, tower)),
            Command("own", tr("Set up"), intents.ShowSetup),
        ]
        about = tr("Any tower, a scramble, other rules, or a copy of your own toy")
        way = Way(tr("Free play"), about, tower, "", commands)
        kept = next((game for game in context.unfinished if game.kind == FREE_PLAY and not game.solved), None)
        game = in_hand if in_hand.kind == FREE_PLAY and not in_hand.solved else kept
        if game is None or (game.puzzle == tower and not game.moves):
            return way
        key = kept.key if kept and game is kept else ""
        carry_on = Command("carry on", tr("Continue"), partial(intents.OpenGame, game.puzzle, key=key))
        title = puzzles.title(game.puzzle)
        return Way(
            way.title,
            playing.moves_in(title, game.moves) if game.moves else title,
            game.puzzle,
            game.position,
            [carry_on, *commands[1:]] if game.puzzle == tower else [carry_on, *commands],
        )

    # Their cards

    def _draw_way(self, frame: Frame, card: Box, way: Way, main: Command) -> None:
        """Draw a card with its picture above its words or, if it is wide, beside them."""
        theme, inner = frame.theme, card.inset(clamp(card.w * 0.04, 10, 22), clamp(card.h * 0.055, 12, 30))
        draw_card(frame, card)
        if card.w > card.h * 1.6:
            picture, words = inner.cut_left(inner.w * 0.42, 14)
            words = words.at_most(words.w, 250)
        else:
            words, picture = inner.cut_bottom(clamp(inner.h * 0.58, 216, 244), 4)
        draw_thumbnail(frame, picture, way.puzzle, way.position)
        title, words = words.cut_top(42)
        buttons, words = words.cut_bottom(46, clamp(words.h * 0.07, 6, 18))
        standing, words = words.cut_bottom(24)
        progress, about = words.cut_bottom(38)
        frame.text(way.title, title.centre, min(31, title.w / 8.6), theme.ink, "heading", width=title.w)
        draw_wrapped(frame, about.cut_top(min(about.h, 46))[0], way.about, 17, "quiet")
        if way.share_done is None:
            with frame.read_as(progress, ""):
                draw_week(frame, progress.at_most(280, 32), self._context.achievements, self._context.today)
        else:
            draw_progress(frame, progress.at_most(min(260, progress.w - 30), 7), way.share_done)
        frame.text(way.standing, standing.centre, 16, theme.quiet, width=standing.w)
        _draw_buttons(frame, buttons.at_most(310, buttons.h), way, main)


def _draw_strip(frame: Frame, strip: Box, way: Way, main: Command) -> None:
    draw_card(frame, strip)
    picture, rest = strip.inset(18, 10).cut_left(clamp(strip.w * 0.18, 110, 230), 20)
    buttons, words = rest.cut_right(min(rest.w * 0.6, 136 * len(way.commands)), 14)
    title, about = words.at_most(words.w, 76).cut_top(36)
    draw_thumbnail(frame, picture, way.puzzle, way.position)
    frame.text(way.title, (title.x, title.cy), 27, frame.theme.ink, "heading", "left", title.w)
    draw_wrapped(frame, about, way.about, 17, "quiet", "left")
    _draw_buttons(frame, buttons.at_most(buttons.w, 46), way, main)


def _draw_buttons(frame: Frame, row: Box, way: Way, main: Command) -> None:
    """Draw a way's buttons, which share the row by the length of their labels."""
    needs = [
        max(76, frame.measure(command.label, 17, "strong") / frame.viewport.growth) + 24 for command in way.commands
    ]
    scale = (row.w - 8 * (len(needs) - 1)) / sum(needs)
    for command, need in zip(way.commands, needs, strict=True):
        cell, row = row.cut_left(need * scale, 8)
        is_main = command.id == main.id
        heard_as = tr("{way}: {button}", way=way.title, button=command.label)  # Several may say "Continue".
        draw_button(frame, cell, Button(main if is_main else command, primary=is_main, name=heard_as))
