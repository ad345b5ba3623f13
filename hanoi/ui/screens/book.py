"""The book: its chapters down one side, and the open chapter's puzzles as small toys. None is locked."""

import math
from functools import partial

from hanoi.game.book import BookChapter, BookPuzzle
from hanoi.language import tr, trc, trn
from hanoi.storage.puzzles import book
from hanoi.text import hearing
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.kit.widgets import draw_progress
from hanoi.ui.screens.shared.chrome import draw_stars, draw_under_way
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import GoBack, opening
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import Heading, View, back_button

_GAP = 13


class BookScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._chapters = list(dict.fromkeys(each.chapter for each in book()))
        self._open = context.next_in_the_book.chapter

    def view(self) -> View:
        achievements, coming = self._context.achievements, self._context.next_in_the_book
        tally = tr(
            "{solved} of {puzzles} solved · {at_par} at par",
            solved=self._solved(book()),
            puzzles=len(book()),
            at_par=sum(1 for each in book() if achievements.has_fewest(each.puzzle)),
        )
        play = Command("play", tr("Next puzzle"), partial(opening, coming), ("enter",))
        return View(
            tr("Hanoi · the book"),
            Heading(back_button(GoBack, "left"), tr("The book"), tally=("", tally)),
            self._draw_page,
            [play._replace(enabled=coming.chapter == self._open)],
            GoBack,
            scene=self._open,
        )

    def _turn_to(self, chapter: BookChapter) -> None:
        self._open = chapter

    def _solved(self, puzzles: list[BookPuzzle]) -> int:
        return sum(1 for each in puzzles if self._context.achievements.stars(each.puzzle))

    def _draw_page(self, frame: Frame, page: Box) -> None:
        """Draw the chapters beside the puzzles or, in a tall window, above them."""
        page, count = page.cut_top(14)[1].at_most(1500, math.inf), len(self._chapters)
        if page.h > page.w:
            above, body = page.cut_top(76 * math.ceil(count / 3), _GAP)
            rows = [cell for row in above.rows(math.ceil(count / 3), 4) for cell in row.columns(3, 4)]
        else:
            side, body = page.cut_left(clamp(page.w * 0.2, 196, 250), 2 * _GAP)
            rows = side.rows(count, 6)
        for number, (chapter, row) in enumerate(zip(self._chapters, rows, strict=False), 1):
            self._draw_chapter(frame, row.at_most(row.w, 74), number, chapter)
        top, body = body.cut_top(48, 10)
        with frame.news():
            name = frame.text(tr(self._open.name), (top.x, top.cy), 30, frame.theme.ink, "heading", "left", top.w / 2)
            words = top.cut_left(name.w + 18)[1]
            draw_wrapped(frame, words._replace(y=words.y + 3), tr(self._open.idea), 18, "quiet", "left")
        across = 3 if body.w < 700 else 4
        cards = [card for row in body.rows(12 // across, _GAP) for card in row.columns(across, _GAP)]
        for puzzle, card in zip(_puzzles_in(self._open), cards, strict=False):
            self._draw_puzzle(frame, card, puzzle)

    def _draw_chapter(self, frame: Frame, row: Box, number: int, chapter: BookChapter) -> None:
        theme, puzzles, is_open = frame.theme, _puzzles_in(chapter), chapter == self._open
        control = Control(f"chapter {number}", row, partial(self._turn_to, chapter), role="tab", on=is_open)
        if is_open:
            draw_card(frame, row, 16)
        elif frame.hovered(control):
            frame.box(row, 16, theme.wash())
        frame.add(control, 16)
        inner, solved = row.inset(16, 0), self._solved(puzzles)
        progress = tr("{solved} of {puzzles}", solved=solved, puzzles=len(puzzles))
        ink = theme.accent_ink if is_open else theme.ink
        frame.text(tr(chapter.name), (inner.x, row.cy - 10), 18, ink, "strong", "left", inner.w)
        score = frame.text(progress, (inner.right, row.cy + 15), 14, theme.quiet, align="right")
        draw_progress(frame, Box(inner.x, row.cy + 12, inner.w - max(56, score.w + 8), 6), solved / len(puzzles))

    def _draw_puzzle(self, frame: Frame, card: Box, puzzle: BookPuzzle) -> None:
        theme, stars = frame.theme, self._context.achievements.stars(puzzle.puzzle)
        draw_card(frame, card, 16, Control(f"puzzle {puzzle.number}", card, partial(opening, puzzle)))
        foot, picture = card.inset(14, 8).cut_bottom(26, 2)
        draw_thumbnail(frame, picture.cut_top(max(16, picture.h * 0.12))[1], puzzle.puzzle)
        with frame.read_as(card, tr("Puzzle {number}", number=puzzle.number)):
            frame.text(str(puzzle.number), (card.x + 12, card.y + 17), 21, theme.ink, "heading", "left")
        frame.describe(card, hearing.card_of(puzzle.puzzle))
        corner, room = foot.cut_right(min(60, foot.w * 0.38), 4)
        if self._context.under_way(puzzle):
            draw_under_way(frame, (card.right - 18, card.y + 18))
            frame.describe(card, tr("under way"))
        par = trn("{n} move", "{n} moves", puzzle.par)
        frame.text(par, (room.x, room.cy), 16, theme.quiet, align="left", width=room.w)
        if puzzle == self._context.next_in_the_book:
            frame.outline(card, 16, theme.accent, 2.2)
        if stars:
            draw_stars(frame, corner.centre, corner.w / 3.1, stars)
        elif puzzle == self._context.next_in_the_book:
            frame.box(corner.at_most(corner.w, 28), 14, theme.accent)
            with frame.read_as(corner, ""):
                frame.text(trc("this puzzle", "Play"), corner.centre, 15, theme.on_accent, "strong", width=corner.w - 8)


def _puzzles_in(chapter: BookChapter) -> list[BookPuzzle]:
    return [each for each in book() if each.chapter == chapter]
