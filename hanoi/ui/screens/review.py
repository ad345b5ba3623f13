"""The review, and its graph. A list with a bad line plays up to it. Anything else opens, paused, on its first slip."""

from bisect import bisect_left, bisect_right
from functools import partial

import pygame
from pygame import Surface

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position, span
from hanoi.game.calls import way_on
from hanoi.game.coach import blocked_by, plan_at
from hanoi.game.playback import Playback
from hanoi.game.review import Mistake, Review
from hanoi.language import short, tr
from hanoi.text import puzzles, reviews
from hanoi.text.line import Line
from hanoi.ui.board.geometry import ARROW_ROOM
from hanoi.ui.board.marks import Ghost, Marks, ghost_of
from hanoi.ui.explain.explained import Explained, Stride
from hanoi.ui.kit.box import Box, Point, around, clamp
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import Colour, ink_on, seen_through
from hanoi.ui.kit.commands import Command, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.shapes import blank
from hanoi.ui.screens.shared.chrome import draw_header, draw_line
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import Export, Practise, ShowReview
from hanoi.ui.screens.shared.moving import blocked_marks
from hanoi.ui.screens.shared.replay import Replay, share_of, timeline_control, transport

_MOST_POINTS = 150
_DASH = 34  # points, with its gap
_FOR_FINDINGS = 70  # points
_RUN_UP = 3  # moves that are played before an illegal one
_TRAIL = 100  # moves
_MOST_NAMED = 200  # mistakes


class Graph:
    """Across are the moves made, and up are the moves to go."""

    def __init__(self, review: Review, mistakes: list[Mistake]) -> None:
        self._review = review
        self._mistakes = mistakes[:: 1 + len(mistakes) // _MOST_POINTS]
        evenly = range(0, review.last, 1 + review.last // _MOST_POINTS)
        self._stops = sorted({*evenly, review.last, *(stop for each in self._mistakes for stop in each[:2])})
        self._farthest = max(1, *map(review.distance, self._stops))
        self._length = max(1, review.states[-1].moves)

    def draw(self, frame: Frame, box: Box, replay: Replay, labels: dict[Mistake, str]) -> None:
        """A mistake carries its cost, and any label that it is given."""
        theme, review = frame.theme, self._review
        axis, plot = box.cut_top(26)[1].inset(0, 5).cut_left(clamp(box.w * 0.12, 80, 100), 10)
        plot = plot._replace(w=plot.w - 14)
        frame.text(
            tr("{moves} to go", moves=short(self._farthest)),
            (axis.x, axis.y),
            15,
            theme.quiet,
            align="left",
            width=axis.w,
        )
        frame.text(tr("solved"), (axis.x, axis.bottom), 15, theme.quiet, align="left", width=axis.w)
        frame.reuse(self._draw_lines, plot)
        x, y = self._point(plot, replay.shown)
        frame.box(Box(x - 1.2, y, 2.4, plot.bottom - y), 1, theme.ink)
        frame.dot((x, y), 12, theme.ink)
        self._draw_costs(frame, plot, labels)
        if review.fault:
            frame.icon("close", (plot.right, self._point(plot, review.last)[1] - 17), 20, theme.bad)

        def stop_at(point: Point) -> int:
            moves = round(share_of(plot, point) * self._length)
            return bisect_left(review.states, moves, key=lambda state: state.moves)

        frame.add(timeline_control(plot._replace(y=box.y, h=box.h), replay, stop_at), 6)

    def _point(self, plot: Box, stop: int) -> Point:
        across, up = self._review.states[stop].moves / self._length, self._review.distance(stop) / self._farthest
        return plot.x + plot.w * across, plot.bottom - plot.h * min(1, up)

    def _draw_lines(self, frame: Frame, plot: Box) -> None:
        theme, points = frame.theme, {stop: self._point(plot, stop) for stop in self._stops}
        if len(points) < 2:
            return
        outline = tuple((frame.px(x - plot.x) - 1, frame.px(y - plot.y)) for x, y in points.values())
        frame.put(
            _area_under(outline, frame.px(plot.w), frame.px(plot.h), seen_through(theme.accent, 0.14)), plot.centre
        )
        if self._mistakes:
            self._draw_shortest_way(frame, plot)
        frame.line(list(points.values()), 2.6, theme.accent)
        for first, last, *_ in self._mistakes:
            frame.line([point for stop, point in points.items() if first <= stop <= last], 3.6, theme.bad)

    def _draw_shortest_way(self, frame: Frame, plot: Box) -> None:
        """It falls by one at every move."""
        fewest, top = self._review.distance(0), self._point(plot, 0)[1]
        moves = min(fewest, self._length)
        across, down = plot.w * (moves / self._length), plot.h * (moves / self._farthest)

        def along(share: float) -> Point:
            return plot.x + across * share, top + down * share

        dashes = max(1, int(across / _DASH))
        for dash in range(dashes):
            frame.line([along((dash + 0.45) / dashes), along((dash + 1) / dashes)], 1.3, frame.theme.quiet)
        words = tr("the shortest way")
        if frame.measure(words, 14) < across * 0.5:
            frame.text(words, (plot.x + 10, plot.bottom - 11), 14, frame.theme.quiet, align="left")

    def _draw_costs(self, frame: Frame, plot: Box, labels: dict[Mistake, str]) -> None:
        free_from = 0.0
        for mistake in self._mistakes:
            words = f"{labels.get(mistake, '')}  +{short(mistake.lost)}".strip()
            (left, start), (right, end) = self._point(plot, mistake.first), self._point(plot, mistake.last)
            width = frame.measure(words, 14, "strong") + 18
            x = clamp((left + right) / 2, plot.x + width / 2, plot.right - width / 2 - 12)
            tag = around((x, min(start, end) - 19), width, 22)
            if tag.x > free_from:
                frame.box(tag, 11, frame.theme.bad)
                frame.text(words, tag.centre, 14, ink_on(frame.theme.bad), "strong")
                free_from = tag.right


@sprite
def _area_under(line: tuple[Point, ...], width: int, height: int, colour: Colour) -> Surface:
    """The line that is drawn over it hides its jagged edge."""
    surface = blank((width, height), colour)
    pygame.draw.polygon(surface, colour, [*line, (line[-1][0], height), (0, height)])
    return surface


class ReviewScreen(Replay):
    def __init__(self, context: Context, asked: ShowReview, mistakes: list[Mistake]) -> None:
        self.review = review = asked.review
        self.mistakes = mistakes
        self._title = asked.title or context.title_of(review.puzzle, asked.name)
        self._name, self._findings = asked.name, asked.findings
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
    def shows_goal(self) -> bool:
        return super().shows_goal and not self._findings

    @property
    def headroom(self) -> float:
        return _FOR_FINDINGS + ARROW_ROOM if self._findings else super().headroom

    @property
    def puzzle(self) -> Puzzle:
        return self.review.puzzle

    @property
    def window_title(self) -> str:
        return puzzles.window_title(
            self.puzzle, self.review.states[self.shown].moves, self.position == self.puzzle.goal
        )

    def position_after(self, done: int) -> Position:
        return self.review.states[done].position

    def move_after(self, done: int) -> Move | None:
        entry = self.review.states[done + 1].entry
        return entry if isinstance(entry, Move) else None

    def commands(self) -> list[Command]:
        stop = self._retry_stop()
        retry = tr("Try again from move {move}", move=short(self.review.states[stop].moves + 1))
        return [
            *super().commands(),
            Command("retry", retry, lambda: Practise(self.puzzle, self.review.states[: stop + 1], self._name), ("t",)),
            Command("next slip", tr("Next slip"), self._next_mistake, ("j",), enabled=bool(self.mistakes)),
            Command("export", tr("Export"), partial(Export, self.review), ("ctrl+s",)),
            Command("review", tr("Back"), self.leave, ("v",)),
        ]

    def draw(self, frame: Frame) -> None:
        places, commands, (line, marks) = self.layout, by_id(self.commands()), self._told_and_shown()
        title, count = tr("Review: {name}", name=self._title), reviews.progress(self.review, self.shown)
        draw_header(frame, places.header, self.close_command(), title, count=count)
        self.draw_goal(frame)
        draw_line(frame, places.band._replace(y=places.board.y, h=_FOR_FINDINGS), self._findings, size=18)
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
        move, is_slip = self.move_after(stop), review.lost(stop, stop + 1) > 0
        plan = plan_at(self.puzzle, position) if is_slip and position != self.puzzle.goal else None
        marks = Marks(arrows=((move, "bad" if is_slip else "accent"),) if move else ())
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
        review, states = self.review, self.review.states
        shown = range(max(0, self.shown - _TRAIL), min(self.shown + 1, review.last))
        trail = [Stride(states[k].position, states[k + 1].position, review.lost(k, k + 1) > 0) for k in shown]
        cursor = way_on(self.puzzle, self.position)
        return Explained(self.puzzle, self.position, cursor, cursor, trail)
