"""The menu's first page: what to do next, and under that the other kinds of puzzle."""

from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Rules, span
from hanoi.core.spec import PuzzleSpec
from hanoi.game.catalogue import tower
from hanoi.game.daily import daily_name, daily_puzzle
from hanoi.game.lesson import PAGES, STAGES
from hanoi.text import lessons, menus, playing, puzzles
from hanoi.ui.board.marks import Ghost, Marks
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.commands import Action, Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.chrome import draw_stages, draw_stars
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.mastery import draw_mastery, draw_week

_GAP = 14
_THE_TRICK = Marks(ghosts=(Ghost(span(1, 3), "B", 0),), halos=((span(1, 3), "accent"),))
_OWN = Puzzle(Rules(), "CBABA", "")
_FIVE_PEGS = PuzzleSpec(8, pegs=5).puzzle()


def draw_home(frame: Frame, box: Box, context: Context, kinds: dict[str, Puzzle], all_levels: Command) -> None:
    rows = 2 if box.h > box.w * 0.9 else 1  # A tall window folds each row in two.
    box = box.at_most(1180, box.w * 0.56 * rows**1.5)
    upper, lower = box.cut_top(box.h * 0.64, _GAP)
    lesson, course, daily, next_tower = _grid(upper, rows, 4 // rows)
    _draw_lesson(frame, lesson, context)
    _draw_course(frame, course, context, all_levels)
    _draw_daily(frame, daily, context)
    _draw_next_tower(frame, next_tower, context)
    offered = [*kinds.items(), ("own", _OWN)]
    for (kind, puzzle), cell in zip(offered, _grid(lower, rows, -(-len(offered) // rows)), strict=False):
        _draw_kind(frame, cell, kind, puzzle)


def _grid(box: Box, rows: int, columns: int) -> list[Box]:
    return [cell for row in box.rows(rows, _GAP) for cell in row.columns(columns, _GAP)]


def _draw_card(frame: Frame, card: Box, name: str, action: Action, words: tuple[str, str]) -> tuple[Box, Box]:
    """Returns the room for its picture, and for what stands at its foot."""
    draw_card(frame, card, 18, Control(name, card, action))
    foot, rest = card.inset(14, 14).cut_bottom(52, 4)
    text, picture = rest.cut_bottom(58, 6)
    frame.text(words[0], (text.cx, text.y + 16), min(23, card.w / 10.6), frame.theme.ink, "heading", width=text.w)
    frame.text(words[1], (text.cx, text.y + 44), min(16, card.w / 12.6), frame.theme.quiet, width=text.w + 14)
    return picture, foot


def _draw_lesson(frame: Frame, card: Box, context: Context) -> None:
    reached = context.settings.lesson_page
    caption = lessons.menu_caption(PAGES[reached] if reached < len(PAGES) else None, reached > 0)
    picture, foot = _draw_card(frame, card, "learn", intents.ShowLesson, (lessons.TITLE, caption))
    draw_thumbnail(frame, picture, tower(4), marks=_THE_TRICK)
    draw_stages(frame, foot.at_most(190, 7), PAGES[reached].stage - 1 if reached < len(PAGES) else STAGES)


def _draw_course(frame: Frame, card: Box, context: Context, all_levels: Command) -> None:
    course, achievements = context.course, context.achievements
    level = achievements.next_level(course)
    words = (
        menus.course_heading(level != course[0]),
        menus.level_caption(course.index(level) + 1, len(course), level.name),
    )
    picture, foot = _draw_card(frame, card, "course", partial(intents.OpenGame, level.puzzle, level.name), words)
    draw_thumbnail(frame, picture, level.puzzle)
    draw_button(frame, foot.at_most(130, 34), Button(all_levels))


def _draw_daily(frame: Frame, card: Box, context: Context) -> None:
    theme, today, achievements = frame.theme, context.today, context.achievements
    puzzle = daily_puzzle(today)
    words = menus.DAILY, puzzles.title(puzzle)
    picture, foot = _draw_card(frame, card, "daily", partial(intents.OpenGame, puzzle, daily_name(today)), words)
    draw_thumbnail(frame, picture, puzzle)
    draw_stars(frame, (card.cx, card.y + 22), 19, achievements.stars_on(today))
    week, streak = foot.cut_top(30, 2)
    draw_week(frame, week.at_most(230, 28), achievements, today)
    frame.text(menus.streak(achievements.streak(today)), streak.centre, 14, theme.quiet, width=streak.w)


def _draw_next_tower(frame: Frame, card: Box, context: Context) -> None:
    puzzle = tower(context.achievements.next_tower())
    picture, foot = _draw_card(
        frame, card, "next tower", partial(intents.OpenGame, puzzle), (puzzles.title(puzzle), menus.MASTERED)
    )
    draw_thumbnail(frame, picture, puzzle)
    towers, label = foot.cut_top(30, 2)
    draw_mastery(frame, towers.at_most(250, 27), context.achievements, 8 if towers.w > 200 else 6)
    frame.text(playing.TOWERS_MASTERED, label.centre, 14, frame.theme.quiet, width=label.w)


def _draw_kind(frame: Frame, card: Box, kind: str, puzzle: Puzzle) -> None:
    action: Action = intents.ShowSetup if kind == "own" else partial(intents.OpenGame, puzzle)
    draw_card(frame, card, 16, Control(kind, card, action))
    text, picture = card.inset(10, 10).cut_bottom(50, 4)
    draw_thumbnail(frame, picture, puzzle)
    heading, caption = menus.KINDS.get(kind, (kind.capitalize(), ""))
    frame.text(heading, (text.cx, text.y + 12), min(18, card.w / 7.6), frame.theme.ink, "strong", width=text.w + 8)
    if puzzle.rules.pegs == 3:
        frame.text(caption, (text.cx, text.y + 37), min(15, card.w / 8.6), frame.theme.quiet, width=text.w + 8)
        return
    for each, cell in zip(
        (puzzle, _FIVE_PEGS), around((text.cx, text.y + 39), min(text.w, 110), 26).columns(2, 6), strict=True
    ):
        pegs = each.rules.pegs
        draw_button(frame, cell, Button(Command(f"{pegs} pegs", str(pegs), partial(intents.OpenGame, each))))
