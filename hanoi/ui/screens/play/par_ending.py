"""The ending of a try against par: its headline, what is said and offered, and the key move played again."""

from datetime import date
from functools import partial

from hanoi.core.rules import Position, span
from hanoi.game import reasons
from hanoi.game.book import BookPuzzle
from hanoi.game.daily import Daily
from hanoi.game.records import MOST_STARS
from hanoi.game.referee import Ending
from hanoi.language import tr
from hanoi.storage.puzzles import book
from hanoi.text import playing, tries
from hanoi.text import reasons as why
from hanoi.text.line import Line
from hanoi.ui.board.geometry import ARROW_ROOM
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.play.beads import Beads, draw_beads
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.chrome import draw_stars
from hanoi.ui.screens.shared.context import Context

ROOM = 154 + ARROW_ROOM  # points above the pegs
_GOES_BACK, _MOVES_AGAIN, _FLIGHT = 1.7, 2.7, 0.9  # seconds: the first two are from when the ending appears


class ParEnding:
    def __init__(self, context: Context) -> None:
        """Make the ending of the try that is on the board, which must be solved."""
        self._context = context
        self._game = game = context.referee.own
        self.attempt = game.attempt
        self._is_won = context.referee.ending is Ending.WIN
        self._is_at_par = self._is_won and game.moves == game.puzzle.best
        self._positions = [state.position for state in game.attempt.states]
        self.key = reasons.key_move(game.puzzle, self._positions) if self._is_at_par else None
        self._replaying = context.clock.fade(_MOVES_AGAIN if self.key else 0)
        self._moves_shown = self.key.number if self.key and not self._replaying.running else game.moves
        self._is_copied = False

    @property
    def position(self) -> Position:
        return self._positions[self._moves_shown]

    @property
    def marks(self) -> Marks:
        if self.key is None or self._moves_shown > self.key.number:
            return Marks(glow=True, vacancy=False)
        move = self.key.move
        marks = Marks(halos=((span(move.ring, move.ring), "accent"),), vacancy=False)
        return marks if self._context.board.in_flight else marks._replace(arrows=((move, "accent"),))

    def update(self) -> None:
        """Once the win has been seen, take the toy back to just before the key move. Then make that move again."""
        key, clock, began = self.key, self._context.clock, self._replaying.began
        if key and self._replaying.running and clock.now >= began + _GOES_BACK:
            self._moves_shown = key.number - 1
        elif key and not self._replaying.running and self._moves_shown != key.number:
            was_seen_to_go_back, self._moves_shown = self._moves_shown < key.number, key.number
            if was_seen_to_go_back:
                self._context.board.moved(span(key.move.ring, key.move.ring), self.position, _FLIGHT)

    def draw(self, beads: Beads, frame: Frame, board: Box) -> None:
        game, box = self._game, board.inset(24, 0)
        headline = tries.headline(game) if self._is_won else tr("The solver finished it")
        with frame.news():
            with frame.read_as(box._replace(h=50), tr("{words}.", words=headline)):
                frame.text(
                    headline, (box.cx, box.y + 27), 44 / frame.viewport.growth, frame.theme.ink, "heading", width=box.w
                )
            if self._is_won:
                draw_stars(frame, (box.cx, box.y + 77), 38, game.stars_of(self.attempt).earned)
        with frame.read_as(box, ""):
            marked = beads._replace(marked=(self.key.number, "accent")) if self.key else beads
            draw_beads(frame, Box(box.x, box.y + 104, box.w, 44), marked, widest=39)

    def line(self) -> Line:
        """Return the key move or the moves over par, and then the most pressing of what else there is to say."""
        game, referee = self._game, self._context.referee
        if self._is_copied:
            return tries.copied()
        news = self._about_the_chapter()
        if self.attempt.helped and referee.is_helped_for_the_day and not game.has_three_stars:
            news += playing.unaided_tomorrow()
        if not self._is_won:
            return news
        if not self._is_at_par:
            costs = referee.help_would_count and not game.has_three_stars
            return tries.over_par(game.moves - game.puzzle.best, asking_costs=costs) + news
        is_worth_saying = self.key and self.key.hurried > game.moves
        return why.key_move(self.key) + (news or (why.hurrying(self.key) if self.key and is_worth_saying else ()))

    def offers(self, restart: Action, find_the_slip: Action) -> list[Command]:
        """Return what there is to do next, the best first."""
        game, offers = self._game, []
        if not self._is_won:
            offers.append(Command("again", tr("Now you try"), restart))
        elif not self._is_at_par:
            offers.append(Command("again", tr("Try again"), restart))
            offers.append(Command("slip", tr("Where did I slip?"), find_the_slip, ("h",)))
        if isinstance(game.kind, Daily):
            share = [Command("share", tr("Share"), partial(self._share, game.kind))] if self._is_won else []
            return [*offers, *share, Command("onward", tr("Other days"), partial(intents.ShowMenu, calendar=True))]
        if not isinstance(game.kind, BookPuzzle) or game.kind.number == len(book()):
            return [*offers, Command("onward", tr("The book"), intents.ShowBook)]
        following = book()[game.kind.number]
        label = tr("Next: puzzle {number}", number=following.number)
        return [*offers, Command("onward", label, partial(intents.opening, following))]

    def _about_the_chapter(self) -> Line:
        """Return the news that the puzzle's chapter is done, if every puzzle in it is solved."""
        kind, achievements = self._game.kind, self._context.achievements
        if not (self._is_won and isinstance(kind, BookPuzzle)):
            return ()
        puzzles = [each.puzzle for each in book() if each.chapter == kind.chapter]
        if not all(map(achievements.stars, puzzles)):
            return ()
        return tries.chapter_done(kind.chapter, all(achievements.stars(each) == MOST_STARS for each in puzzles))

    def _share(self, daily: Daily) -> Reply:
        context, game = self._context, self._game
        wins = [win for win in context.achievements.wins_of(game.puzzle) if win.kind == daily and not win.helped]
        first_won = wins[-1].saved[:10] if wins else context.today.isoformat()
        had_help_before = any(date.isoformat(day) < first_won for day in context.referee.help.days)
        self._is_copied = True  # A notice would cover the headline.
        return intents.CopyText(tries.to_share(game, daily, had_help_before), "")
