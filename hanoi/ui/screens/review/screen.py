"""The review. A list with a bad line plays up to it. Anything else opens, paused, on its first mistake."""

from bisect import bisect_right
from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position, span
from hanoi.game.calls import way_on
from hanoi.game.coach import blocked_by, plan_at
from hanoi.game.playback import Playback
from hanoi.game.review import Mistake
from hanoi.language import short, tr
from hanoi.text import puzzles, reviews
from hanoi.text.line import Line
from hanoi.ui.board.marks import Ghost, Marks, ghost_of
from hanoi.ui.explain.explained import Explained, Stride
from hanoi.ui.kit.box import clamp
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.commands import Command, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.review.graph import Graph
from hanoi.ui.screens.shared.chrome import draw_header, draw_line
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import Export, Practise, ShowReview
from hanoi.ui.screens.shared.moving import blocked_marks
from hanoi.ui.screens.shared.replay import Replay, transport

_RUN_UP = 3  # moves that are played before an illegal one
_TRAIL = 100  # moves
_MOST_NAMED = 200  # mistakes


class ReviewScreen(Replay):
    def __init__(self, context: Context, asked: ShowReview, mistakes: list[Mistake]) -> None:
        self.review = review = asked.review
        self.mistakes = mistakes
        self._title = asked.title or context.title_of(review.puzzle, asked.name)
        self._name = asked.name
        self._graph = Graph(review, mistakes)
        self._wrong_pegs = {
            mistake: blocked
            for mistake in mistakes[:_MOST_NAMED]
            if mistake.tower > 1 and (blocked := blocked_by(review, mistake))
        }
        playback = Playback(review.last, speed=1, done=max(0, review.last - _RUN_UP))
        if not (review.fault or review.unreadable_line):
            playback.seek(self._seen_at(mistakes[0]) if mistakes else 0)
        super().__init__(context)
        self.play_back(playback)

    @property
    def strip_height(self) -> float:
        return clamp(self.context.viewport.area.h * 0.18, 96, 132)

    @property
    def puzzle(self) -> Puzzle:
        return self.review.puzzle

    @property
    def window_title(self) -> str:
        return puzzles.window_title(self.puzzle, self.review.steps[self.shown].moves, self.position == self.puzzle.goal)

    def position_after(self, done: int) -> Position:
        return self.review.steps[done].position

    def move_after(self, done: int) -> Move | None:
        entry = self.review.steps[done + 1].entry
        return entry if isinstance(entry, Move) else None

    def commands(self) -> list[Command]:
        stop = self._retry_stop()
        retry = tr("Try again from move {move}", move=short(self.review.steps[stop].moves + 1))
        return [
            *super().commands(),
            Command("retry", retry, lambda: Practise(self.puzzle, self.review.steps[: stop + 1], self._name), ("t",)),
            Command("next slip", tr("Next slip"), self._next_mistake, ("j",), enabled=bool(self.mistakes)),
            Command("export", tr("Export"), partial(Export, self.review), ("ctrl+s",)),
            Command("review", tr("Back"), self.leave, ("v",)),
        ]

    def draw(self, frame: Frame) -> None:
        places, commands, (line, marks) = self.layout, by_id(self.commands()), self._told_and_shown()
        title, count = tr("Review: {name}", name=self._title), reviews.progress(self.review, self.shown)
        draw_header(frame, places.header, self.close_command(), title, count=count)
        self.draw_goal(frame)
        self.board.draw(frame, self.puzzle, Marks() if self.board.in_flight else marks)
        draw_line(frame, places.band, line)
        self.draw_panel(frame)
        self._graph.draw(frame, places.strip, self, dict.fromkeys(self._wrong_pegs, tr("wrong peg")))
        middle, right = transport(commands), [Button(commands["export"])]
        if self.mistakes:
            middle[1] = Button(commands["next slip"], primary=True, least_width=90)
            right.insert(0, Button(commands["pause"], least_width=50))
        right.append(Button(commands["explain"], chosen=self.panel.is_open))
        draw_row(frame, places.footer, [Button(commands["retry"])], middle, right)

    def _seen_at(self, mistake: Mistake) -> int:
        """A tower on the wrong peg is seen once it is built. Any other slip is seen as it is about to be made."""
        return mistake.last if mistake in self._wrong_pegs else mistake.first

    def _next_mistake(self) -> None:
        """After the last comes the first again."""
        seen = bisect_right(self.mistakes, self.shown, key=self._seen_at)
        self.seek(self._seen_at(self.mistakes[seen % len(self.mistakes)]))

    def _retry_stop(self) -> int:
        """Within a mistake, its beginning."""
        begun = bisect_right(self.mistakes, self.shown, key=lambda mistake: mistake.first)
        if begun and self.shown <= self._seen_at(latest := self.mistakes[begun - 1]):
            return latest.first
        return self.shown

    def _told_and_shown(self) -> tuple[Line, Marks]:
        """Red is what went wrong, and green is what was best."""
        review, stop, position = self.review, self.shown, self.position
        if stop == review.last and (review.fault or review.unreadable_line):
            return reviews.at_the_end(review, self.mistakes), self._illegal_move()
        for mistake, blocked in self._wrong_pegs.items():
            if stop == mistake.last:
                return reviews.wrong_peg(blocked), blocked_marks(position, blocked)
        if stop == review.last:
            return reviews.at_the_end(review, self.mistakes), Marks()
        slip = self.move_after(stop) if review.lost(stop, stop + 1) else None
        plan = plan_at(self.puzzle, position) if slip and position != self.puzzle.goal else None
        marks = Marks(arrows=((slip, "bad"),) if slip else ())
        if plan:
            ghost = ghost_of(position, span(plan.move.ring, plan.move.ring), plan.move.dest)
            marks = Marks((ghost,), arrows=(*marks.arrows, (plan.move, "accent")))
        return reviews.before_a_move(review, stop, plan), marks

    def _illegal_move(self) -> Marks:
        """A faulty list may name a ring or a peg that is not there to be marked."""
        if self.review.fault is None:
            return Marks()
        move, position = self.review.fault.move, self.position
        is_there = 1 <= move.ring <= len(position) and position[move.ring - 1] == move.source
        if not is_there or move.dest == move.source or move.dest not in tuple(self.puzzle.rules.letters):
            return Marks()
        ring = span(move.ring, move.ring)
        return Marks((Ghost(ring, move.dest, position.count(move.dest), "bad"),), ((ring, "bad"),), ((move, "bad"),))

    def explained(self) -> Explained:
        review, steps = self.review, self.review.steps
        shown = range(max(0, self.shown - _TRAIL), min(self.shown + 1, review.last))
        trail = [Stride(steps[k].position, steps[k + 1].position, review.lost(k, k + 1) > 0) for k in shown]
        cursor = way_on(self.puzzle, self.position)
        return Explained(self.puzzle, self.position, cursor, cursor, trail)
