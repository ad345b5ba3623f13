"""The list of tries, which opens over the foot of the board. Any point of any try can be gone back to."""

from collections.abc import Callable
from functools import partial

from hanoi.game.history import Attempt
from hanoi.game.referee import Referee
from hanoi.game.tries import moves_of
from hanoi.language import tr, trn
from hanoi.text import hearing, tries
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.fonts import Face
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.play.beads import Beads, draw_beads
from hanoi.ui.screens.shared.intents import Echo

_MOST_ROWS = 5
_ROW, _BEAD, _NAME, _RESULT, _SCROLLER = 39, 29, 74, 112, 36  # points


class TryList:
    def __init__(self, referee: Referee, clock: Clock, go_to: Callable[[Attempt, int], None]) -> None:
        self._referee = referee
        self._go_to = go_to
        self.is_open = False
        self._first = 0  # the index of the try in the top row
        self._appearing = clock.motion(0)

    def button(self) -> Button:
        return Button(self._toggle_command(), chosen=self.is_open, on=self.is_open, least_width=52)

    def commands(self) -> list[Command]:
        """Return the command that opens it and, while it is open, those that take the arrow keys from the hand."""
        if not self.is_open:
            return [self._toggle_command()]
        choose, step = tr("Choose a try"), tr("Go along the try")
        return [
            self._toggle_command(),
            Command("earlier try", choose, partial(self._choose_next, -1), ("up",), repeats=True),
            Command("later try", choose, partial(self._choose_next, 1), ("down",), repeats=True),
            Command("back along", step, partial(self._step, -1), ("left",), repeats=True),
            Command("on along", step, partial(self._step, 1), ("right",), repeats=True),
            Command("close tries", tr("Back"), self.close, ("enter",)),
        ]

    def close(self) -> None:
        self.is_open = False

    def draw(self, frame: Frame, room: Box) -> None:
        """Draw the list as a card in the bottom left corner of a box."""
        listed = self._referee.tries
        longest = max(self._referee.own.puzzle.best, *(attempt.length for attempt in listed))
        scroller = _SCROLLER if len(listed) > _MOST_ROWS else 0
        width = clamp(_NAME + _BEAD * longest + _RESULT + scroller + 44, 440, min(room.w, 980))
        card = room._replace(w=width).cut_bottom(_ROW * min(len(listed), _MOST_ROWS) + 18)[0]
        with frame.faded(self._appearing.share), frame.shifted(0, 14 * (1 - self._appearing.share)):
            draw_card(frame, card, 16)
            frame.add(Control("try list", card, scroll=self._scroll, inviting=False, tab_stop=False))
            arrows, rows = card.inset(9, 9).cut_right(scroller)
            shown = listed[self._first : self._first + _MOST_ROWS]
            for attempt, row in zip(shown, rows.rows(min(len(listed), _MOST_ROWS)), strict=False):
                self._draw_row(frame, row, attempt)
            if scroller:
                self._draw_scroller(frame, arrows.cut_left(4)[1], len(listed))

    def _draw_row(self, frame: Frame, row: Box, attempt: Attempt) -> None:
        game, theme = self._referee.own, frame.theme
        number, is_on_the_board = game.attempts.index(attempt) + 1, attempt is game.attempt
        to_its_end, words = partial(self._return_to, attempt, attempt.length), hearing.whole_try(game, attempt)
        control = Control(f"try {number}", row, to_its_end, tab_stop=False, name=words)
        if is_on_the_board or frame.hovered(control):
            frame.box(row, 10, theme.wash(0.7))
        frame.add(control)
        name, rest = row.inset(10, 0).cut_left(_NAME, 4)
        result, string = rest.cut_right(_RESULT, 4)
        made = game.moves if is_on_the_board else attempt.length
        go_to = partial(self._return_to, attempt)
        beads = Beads(f"try {number} bead", moves_of(attempt), made, game.puzzle.best, game.puzzle.rings, go_to)
        ink = theme.accent_ink if is_on_the_board else theme.quiet
        face: Face = "strong" if is_on_the_board else "regular"
        with frame.read_as(row, ""):
            frame.text(tries.name(number), (name.x, name.cy), 16, theme.quiet, "strong", "left", name.w)
            draw_beads(frame, string, beads, widest=_BEAD, centred=False)
            frame.text(tries.result(game, attempt), (result.right, result.cy), 16, ink, face, "right", result.w)

    def _draw_scroller(self, frame: Frame, box: Box, listed: int) -> None:
        up = Command("scroll up", tr("Earlier tries"), partial(self._scroll, -1), icon="up", enabled=self._first > 0)
        has_later = self._first + _MOST_ROWS < listed
        down = Command("scroll down", tr("Later tries"), partial(self._scroll, 1), icon="down", enabled=has_later)
        top, track = box.cut_top(box.w, 6)
        bottom, track = track.cut_bottom(box.w, 6)
        draw_button(frame, top, Button(up))
        draw_button(frame, bottom, Button(down))
        height = max(12, track.h * _MOST_ROWS / listed)
        y = track.y + (track.h - height) * self._first / (listed - _MOST_ROWS)
        frame.box(Box(track.cx - 2.5, y, 5, height), 3, frame.theme.faint)

    def _toggle_command(self) -> Command:
        label = trn("{n} try", "{n} tries", len(self._referee.tries))
        return Command("tries", label, self._toggle, ("t",), tip=tr("Go back to any point of any try"))

    def _toggle(self) -> Reply:
        self.is_open = not self.is_open
        if not self.is_open:
            return None
        self._appearing = self._appearing.clock.motion(0.15)
        self._first = 0
        return [Echo(hearing.how_to_choose_a_try()), self._reveal_the_try_on_the_board()]

    def _scroll(self, by: int) -> None:
        self._first = int(clamp(self._first + by, 0, max(0, len(self._referee.tries) - _MOST_ROWS)))

    def _return_to(self, attempt: Attempt, moves: int) -> None:
        self._go_to(attempt, moves)
        self.close()

    def _choose_next(self, by: int) -> Reply:
        listed = self._referee.tries
        attempt = listed[int(clamp(listed.index(self._referee.own.attempt) + by, 0, len(listed) - 1))]
        self._go_to(attempt, attempt.length)
        return self._reveal_the_try_on_the_board()

    def _step(self, by: int) -> None:
        game = self._referee.own
        self._go_to(game.attempt, int(clamp(game.moves + by, 0, game.attempt.length)))

    def _reveal_the_try_on_the_board(self) -> Echo:
        """Scroll to the try on the board, and return the intent that says it."""
        game = self._referee.own
        index = self._referee.tries.index(game.attempt)
        self._first = int(clamp(self._first, index - _MOST_ROWS + 1, index))
        self._scroll(0)
        return Echo(hearing.whole_try(game, game.attempt))
