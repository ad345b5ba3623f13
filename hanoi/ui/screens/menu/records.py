"""The menu's page of bests, the wins behind each, and unfinished games."""

import math
from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.game.kinds import has_par
from hanoi.game.records import Summary
from hanoi.language import tr, trn
from hanoi.text import numbers, puzzles
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.commands import Action, Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.kit.widgets import draw_stepper, draw_tabs
from hanoi.ui.screens.shared.awards import draw_mastery
from hanoi.ui.screens.shared.chrome import draw_stars
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame, ReviewFile

_ROW = 66


class RecordsPage:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.listed: str | Puzzle = "bests"  # or "unfinished", or the puzzle whose wins are listed
        self.page = 0

    def draw(self, frame: Frame, box: Box) -> None:
        achievements = self._context.achievements
        top, box = box.at_most(900, 680).cut_top(38, 10)
        if isinstance(self.listed, Puzzle):
            games = achievements.wins_of(self.listed)
            back = Command("bests", tr("Back"), partial(self.show, "bests"), icon="left")
            draw_button(frame, top._replace(w=top.h), Button(back))
            frame.text(tr("Your wins"), (top.x + 52, top.cy), 19, frame.theme.ink, "strong", "left")
        else:
            games = achievements.bests() if self.listed == "bests" else self._context.unfinished
            tabs = {"bests": tr("Bests"), "unfinished": tr("Unfinished")}
            draw_tabs(
                frame,
                top._replace(w=300),
                [Command(*tab, partial(self.show, tab[0])) for tab in tabs.items()],
                self.listed,
            )
        if self.listed == "bests":
            mastered, box = box.cut_bottom(34, 8)
            draw_mastery(achievements, frame, mastered)
        if games:
            self._draw_page(frame, box, top.cut_right(170)[0], games)
        elif self.listed == "bests":
            draw_wrapped(frame, box, tr("Your best win of each puzzle will be here."), 19, "quiet")
        else:
            draw_wrapped(frame, box, tr("A game that you leave is kept here, to be carried on."), 19, "quiet")

    def show(self, listed: str | Puzzle, page: int = 0) -> None:
        self.listed, self.page = listed, page

    def _draw_page(self, frame: Frame, box: Box, stepper: Box, games: list[Summary]) -> None:
        room = int(box.h // _ROW)
        pages = math.ceil(len(games) / room)
        page = min(self.page, pages - 1)

        def turn(by: int) -> None:
            self.page = int(clamp(page + by, 0, pages - 1))

        if pages > 1:
            for name, place in (("list", box), ("pages", stepper)):
                frame.add(Control(name, place, scroll=turn, inviting=False, tab_stop=False))
            earlier = Command("earlier", tr("Earlier page"), partial(turn, -1), icon="left", enabled=page > 0)
            later = Command("later", tr("Later page"), partial(turn, 1), icon="right", enabled=page + 1 < pages)
            draw_stepper(frame, stepper, tr("{page} of {pages}", page=page + 1, pages=pages), earlier, later)
        for number, game in enumerate(games[page * room : (page + 1) * room]):
            self._draw_row(frame, Box(box.x, box.y + number * _ROW, box.w, _ROW - 6), number, game)

    def _draw_row(self, frame: Frame, row: Box, number: int, game: Summary) -> None:
        theme, context = frame.theme, self._context
        action: Action = partial(ReviewFile, game.key)
        name, offer = "win", tr("Review")
        if self.listed == "bests" and has_par(game.kind):  # Its wins are among its tries.
            name, offer, action = "best", tr("Open"), partial(OpenGame, game.puzzle, game.kind)
        elif self.listed == "bests":
            wins = len(context.achievements.wins_of(game.puzzle))
            name, offer, action = "best", trn("{n} win", "{n} wins", wins), partial(self.show, game.puzzle)
        elif self.listed == "unfinished":
            name, offer, action = "unfinished", tr("Carry on"), partial(OpenGame, game.puzzle, game.kind, game.key)
        draw_card(frame, row, 14, Control(f"{name} {number}", row, action))
        picture, row = row.inset(14, 7).cut_left(100, 14)
        link, row = row.cut_right(96, 10)
        score, row = row.cut_right(190, 10)
        stars, words = row.cut_right(72, 6)
        draw_thumbnail(frame, picture, game.puzzle, game.position if name == "unfinished" else "")
        frame.text(
            puzzles.title(game.puzzle, game.kind), (words.x, words.cy - 10), 18, theme.ink, "strong", "left", words.w
        )
        frame.text(
            numbers.when(game.saved, context.today),
            (words.x, words.cy + 13),
            15,
            theme.quiet,
            align="left",
            width=words.w,
        )
        if name != "unfinished":
            draw_stars(frame, stars.centre, 22, game.stars.earned)
        frame.text(_score(game), (score.right, score.cy), 17, theme.ink, align="right", width=score.w)
        frame.text(offer, (link.right, link.cy), 16, theme.accent_ink, "strong", "right", link.w)


def _score(game: Summary) -> str:
    if game.at_stake and (game.solved or not game.moves):
        return trn("{n} move set aside", "{n} moves set aside", game.at_stake)
    moves = trn("{n} move", "{n} moves", game.moves)
    if has_par(game.kind) and not game.helped:  # Against par, time does not matter.
        return moves
    return " · ".join((moves, tr("helped") if game.helped else numbers.clock(game.seconds)))
