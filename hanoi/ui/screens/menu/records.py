"""The menu's page of wins and unfinished games."""

import math
from functools import partial

from hanoi.game.records import Summary
from hanoi.text import labels, menus, puzzles
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.commands import Action, Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_paragraph
from hanoi.ui.kit.widgets import draw_stepper, draw_tabs
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame, ReviewFile

_ROW = 64


class RecordsPage:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._list = "wins"
        self._page = 0

    def draw(self, frame: Frame, box: Box) -> None:
        top, box = box.at_most(860, 680).cut_top(38, 10)
        tabs = [Command(name, label, partial(self._show, name, 0)) for name, label in menus.LISTS.items()]
        draw_tabs(frame, top._replace(w=240), tabs, self._list, 16)
        games = self._context.achievements.wins if self._list == "wins" else self._context.unfinished
        if not games:
            draw_paragraph(frame, box, menus.WHEN_EMPTY[self._list], 19)
            return
        room = int(box.h // _ROW)
        pages = math.ceil(len(games) / room)
        page = min(self._page, pages - 1)

        def turn(by: int) -> None:
            self._show(self._list, int(clamp(page + by, 0, pages - 1)))

        if pages > 1:
            earlier = Command("earlier", menus.EARLIER, partial(turn, -1), icon="left", enabled=page > 0)
            later = Command("later", menus.LATER, partial(turn, 1), icon="right", enabled=page + 1 < pages)
            draw_stepper(frame, top.cut_right(170)[0], menus.page(page + 1, pages), earlier, later)
            frame.add(Control("list", box, nudge=lambda by: turn(-by), inviting=False, tab_stop=False))
        for number, game in enumerate(games[page * room : (page + 1) * room]):
            self._draw_row(frame, Box(box.x, box.y + number * _ROW, box.w, _ROW - 6), f"{self._list} {number}", game)

    def _show(self, name: str, page: int) -> None:
        self._list, self._page = name, page

    def _draw_row(self, frame: Frame, row: Box, name: str, game: Summary) -> None:
        theme, title, won = frame.theme, puzzles.title(game.puzzle, game.name), self._list == "wins"
        action: Action = (
            partial(ReviewFile, game.key, title) if won else partial(OpenGame, game.puzzle, game.name, game.key)
        )
        draw_card(frame, row, 14, Control(name, row, action))
        draw_thumbnail(frame, around((row.x + 66, row.cy), 108, 46), game.puzzle)
        detail = menus.kept_game(game, self._context.achievements.best(game.puzzle))
        frame.text(title, (row.x + 134, row.cy - 10), 18, theme.ink, "strong", "left", row.w - 420)
        frame.text(detail, (row.x + 134, row.cy + 13), 14, theme.quiet, align="left", width=row.w - 420)
        frame.text(menus.kept_score(game), (row.right - 104, row.cy), 17, theme.ink, align="right", width=172)
        frame.text(
            labels.REVIEW if won else menus.CARRY_ON, (row.right - 18, row.cy), 16, theme.accent_ink, "strong", "right"
        )
