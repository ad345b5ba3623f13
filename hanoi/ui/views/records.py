"""The menu's page of records and kept games."""

from functools import partial
from typing import TYPE_CHECKING

from hanoi.core.words import clock, counted
from hanoi.play import commentary
from hanoi.play.records import Summary, bests
from hanoi.ui.box import Box, around
from hanoi.ui.frame import Control, Frame
from hanoi.ui.views.thumbnail import draw_thumbnail
from hanoi.ui.widgets import paragraph, plate, stepper, tabs

if TYPE_CHECKING:
    from hanoi.ui.app import App

_ROW = 62
_WHEN_EMPTY = {
    "Your best": "Solve a puzzle without help, and your fewest moves and best time appear here.",
    "Past games": "Every game that you finish is kept here, to be reviewed.",
    "Unfinished": "A game that you leave is kept here, to be carried on.",
}


class RecordsPage:
    def __init__(self, app: "App") -> None:
        self.app, self.kind, self.page = app, next(iter(_WHEN_EMPTY)), 0

    def draw(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        top, box = box.cut_top(38, 10)
        tabs(frame, top._replace(w=400), list(_WHEN_EMPTY), self.kind, self._choose)
        rows, room = self._rows(), int(box.h // _ROW)
        if not rows:
            paragraph(frame, box, commentary.said(_WHEN_EMPTY[self.kind], "muted"), 19)
        pages = -(-len(rows) // room)
        page = max(0, min(self.page, pages - 1))

        def turn(by: int) -> None:
            self.page = max(0, min(page + by, pages - 1))

        if pages > 1:
            stepper(frame, Box(top.right - 190, top.y, 190, top.h), "page", f"page {page + 1} of {pages}", turn)
            frame.add(Control("list", box, nudge=lambda by: turn(-by), inviting=False, tab_stop=False))
        for at, (game, seconds) in enumerate(rows[page * room :][:room]):
            row, name = Box(box.x, box.y + at * _ROW, box.w, _ROW - 6), game.name or commentary.title(game.puzzle)
            unfinished = self.kind == "Unfinished"
            action = (
                partial(self.app.play, game.puzzle, game.name, game.key)
                if unfinished
                else partial(self.app.open_file, game.key, name)
            )
            plate(frame, Control(f"row {at}", row, action), theme.panel)
            draw_thumbnail(
                frame, around((row.x + 64, row.cy), 100, 40), game.puzzle.rules, game.puzzle.start, game.puzzle.goal
            )
            frame.text(name, (row.x + 130, row.cy - 10), 18, theme.text, "Semibold", "left", row.w - 460)
            detail = f"{commentary.task(game.puzzle)}  ·  {game.saved[:16].replace('T', ' ')}"
            frame.text(detail, (row.x + 130, row.cy + 13), 14, theme.muted, "Regular", "left", row.w - 460)
            facts = counted(game.moves, "move", brief=True), "helped" if game.helped else clock(seconds)
            for text, right in zip(facts, (190, 110), strict=True):
                frame.text(
                    text, (row.right - right, row.cy), 18, theme.text, "Semibold", "right", 130 if right > 110 else 72
                )
            frame.text(
                "Carry on" if unfinished else "Review", (row.right - 18, row.cy), 16, theme.accent, "Semibold", "right"
            )

    def _choose(self, kind: str) -> None:
        self.kind, self.page = kind, 0

    def _rows(self) -> list[tuple[Summary, float]]:
        """Each game, and the time to show beside it."""
        session = self.app.session
        if self.kind == "Your best":
            return [(best.fewest, best.quickest.seconds) for best in bests(session.wins).values()]
        return [(game, game.seconds) for game in (session.wins if self.kind == "Past games" else session.unfinished)]
