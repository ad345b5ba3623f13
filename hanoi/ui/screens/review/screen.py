"""The review. A list with a bad line plays up to it, and anything else opens, paused, on its first slip."""

from bisect import bisect_right
from functools import partial

from hanoi.core.rules import span
from hanoi.game.calls import cursor_at
from hanoi.game.coach import blocked_by, plan_at
from hanoi.game.playback import Playback
from hanoi.game.reasons import slip_between
from hanoi.game.review import Mistake
from hanoi.language import short, tr
from hanoi.storage.puzzles import is_book_or_daily
from hanoi.text import hearing, puzzles, reviews
from hanoi.text.line import Line
from hanoi.ui.board.geometry import ARROW_ROOM
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.explain.explained import Explained, Stride
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.review.graph import Graph
from hanoi.ui.screens.shared.chrome import draw_caption
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.explaining import Explain
from hanoi.ui.screens.shared.intents import Export, Practise, ShowGame, ShowReview
from hanoi.ui.screens.shared.moving import blocked_marks
from hanoi.ui.screens.shared.replay import illegal_move_marks, replay_of, transport
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, Heading, Strip, Toy, View, back_button

_FOR_FINDINGS = 70  # points
_LEAD_UP = 3  # moves that are played before an illegal one
_TRAIL = 100  # moves that the Map shows
_MOST_NAMED = 200  # mistakes that are looked at for a tower on the wrong peg


class ReviewScreen(Screen):
    def __init__(self, context: Context, asked: ShowReview, mistakes: list[Mistake]) -> None:
        self._context = context
        self._asked = asked
        self._review = review = asked.review
        self._mistakes = mistakes
        self._graph = Graph(review, mistakes)
        self._explain = Explain(context, review.puzzle, self._explained)
        self._has_reasons = is_book_or_daily(review.puzzle)  # They come from a search, which suits only these.
        self._wrong_pegs = {
            mistake: blocked
            for mistake in mistakes[:_MOST_NAMED]
            if mistake.tower > 1 and not self._has_reasons and (blocked := blocked_by(review, mistake))
        }
        playback = Playback(review.last, speed=1, done=max(0, review.last - _LEAD_UP))
        if not (review.fault or review.unreadable_line):
            playback.seek(self._seen_at(mistakes[0]) if mistakes else 0)
        self._replay = replay_of(review, context.board, playback)

    def update(self, seconds: float) -> None:
        self._replay.advance(seconds)

    def view(self) -> View:
        review, replay, commands = self._review, self._replay, self._commands()
        name = self._asked.title or puzzles.title(review.puzzle, self._asked.kind)
        is_solved = replay.position == review.puzzle.goal
        return View(
            puzzles.window_title(review.puzzle, review.states[replay.shown].moves, is_solved),
            Heading(
                back_button(ShowGame), tr("Review: {name}", name=name), tally=reviews.progress(review, replay.shown)
            ),
            self._board_view(),
            commands,
            ShowGame,
            self._footer(by_id(commands)),
            moving=replay.playback.playing,
        )

    def _board_view(self) -> BoardView:
        puzzle, (line, marks), has_findings = self._review.puzzle, self._told_and_shown(), bool(self._asked.findings)
        toy = Toy(
            puzzle,
            self._replay.position,
            identity=puzzle,
            marks=Marks() if self._context.board.in_flight else marks,
            goal_card=not has_findings,
            headroom=_FOR_FINDINGS + ARROW_ROOM if has_findings else 0,
            peg_names=self._explain.peg_names(),
        )
        return BoardView(
            toy,
            Caption(line, heard_as=hearing.in_review(self._review, self._replay.shown, line)),
            over_the_toy=self._draw_findings,
            strip=Strip(clamp(self._context.viewport.area.h * 0.18, 96, 132), self._draw_graph),
            panel=self._explain.side_panel(),
        )

    def _commands(self) -> list[Command]:
        review, stop = self._review, self._retry_stop()
        retry = tr("Try again from move {move}", move=short(review.states[stop].moves + 1))
        return [
            *self._replay.commands(),
            *self._explain.commands(),
            Command("retry", retry, partial(self._retry, stop), ("t",)),
            Command("next slip", tr("Next slip"), self._next_mistake, ("j",), enabled=bool(self._mistakes)),
            Command("export", tr("Export"), partial(Export, review), ("ctrl+s",)),
            Command("review", tr("Back"), ShowGame, ("v",)),
        ]

    def _footer(self, commands: dict[str, Command]) -> Footer:
        middle, right = transport(commands), [Button(commands["export"]), self._explain.button()]
        if self._mistakes:
            middle[1] = Button(commands["next slip"], primary=True, least_width=90)
            right.insert(0, Button(commands["pause"], least_width=50))
        return Footer([Button(commands["retry"])], middle, right)

    def _draw_graph(self, frame: Frame, box: Box) -> None:
        """Draw the graph. A screen reader gets a list of the slips in its place, and pressing one goes to it."""
        with frame.read_as(box, ""):
            self._graph.draw(self._replay, dict.fromkeys(self._wrong_pegs, tr("wrong peg")), frame, box)
        for number, mistake in enumerate(self._mistakes[:_MOST_NAMED] if frame.heard else ()):
            go_to_it, words = partial(self._replay.seek, self._seen_at(mistake)), hearing.slip(self._review, mistake)
            frame.add(Control(f"slip {number}", box._replace(h=0), go_to_it, name=words, role="item"))

    def _draw_findings(self, frame: Frame, board: Box) -> None:
        draw_caption(frame, board.inset(24, 0)._replace(h=_FOR_FINDINGS), Caption(self._asked.findings, size=18))

    def _seen_at(self, mistake: Mistake) -> int:
        """Return the stop that shows a mistake: after a tower is built on the wrong peg, and before any other slip."""
        return mistake.last if mistake in self._wrong_pegs else mistake.first

    def _next_mistake(self) -> None:
        """Go to the next mistake, and from the last to the first."""
        seen = bisect_right(self._mistakes, self._replay.shown, key=self._seen_at)
        self._replay.seek(self._seen_at(self._mistakes[seen % len(self._mistakes)]))

    def _retry(self, stop: int) -> Reply:
        """Play on from a stop. From one of the player's own tries that is a real try, and from any other, practice."""
        review, referee = self._review, self._context.referee
        if referee.has_par and referee.own.attempt.states == review.states:
            referee.go_to(referee.own.attempt, stop)
            return ShowGame()
        return Practise(review.puzzle, review.states[: stop + 1], self._asked.kind)

    def _retry_stop(self) -> int:
        """Return the stop to try again from: the one shown or, within a mistake, its beginning."""
        begun = bisect_right(self._mistakes, self._replay.shown, key=lambda mistake: mistake.first)
        if begun and self._replay.shown <= self._seen_at(latest := self._mistakes[begun - 1]):
            return latest.first
        return self._replay.shown

    def _told_and_shown(self) -> tuple[Line, Marks]:
        """Return the words and the marks for the stop shown. Red is what went wrong, and green is what was best."""
        review, stop, position = self._review, self._replay.shown, self._replay.position
        if stop == review.last and (review.fault or review.unreadable_line):
            return reviews.at_the_end(review, self._mistakes), illegal_move_marks(review)
        for mistake, blocked in self._wrong_pegs.items():
            if stop == mistake.last:
                return reviews.wrong_peg(blocked), blocked_marks(position, blocked)
        if stop == review.last:
            return reviews.at_the_end(review, self._mistakes), Marks()
        move, is_slip = review.move_after(stop), review.lost(stop, stop + 1) > 0
        if move and is_slip and self._has_reasons and position != review.puzzle.goal:
            slip = slip_between(
                review.puzzle, position, review.states[stop + 1].position, review.states[stop + 1].moves
            )
            best = review.puzzle.solution(position).move(0)
            return reviews.with_a_reason(slip, position), Marks(arrows=((move, "bad"), (best, "accent")), vacancy=False)
        plan = plan_at(self._review.puzzle, position) if is_slip and position != self._review.puzzle.goal else None
        marks = Marks(arrows=((move, "bad" if is_slip else "accent"),) if move else ())
        if plan:
            rings, peg = span(plan.move.ring, plan.move.ring), plan.move.dest  # where the chain of reasons ends
            if plan.errands and review.puzzle.rules.pegs > 3:
                rings, peg = plan.errands[0][:2]
            ghost, largest = ghost_of(position, rings, peg), span(plan.ring, plan.ring)
            marks = Marks((ghost,), ((largest, "accent"),), (*marks.arrows, (plan.move, "accent")))
        return reviews.before_a_move(review, stop, plan), marks

    def _explained(self) -> Explained:
        review, states = self._review, self._review.states
        shown = range(max(0, self._replay.shown - _TRAIL), min(self._replay.shown + 1, review.last))
        trail = [Stride(states[k].position, states[k + 1].position, review.lost(k, k + 1) > 0) for k in shown]
        cursor = cursor_at(self._review.puzzle, self._replay.position)
        return Explained(self._review.puzzle, self._replay.position, cursor, cursor, trail)
