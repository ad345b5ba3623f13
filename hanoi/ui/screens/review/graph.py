"""The review's graph, in which a slip shows as a rise."""

from bisect import bisect_left

import pygame
from pygame import Surface

from hanoi.game.review import Mistake, Review
from hanoi.language import short, tr
from hanoi.ui.kit.box import Box, Point, around, clamp
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import Colour, ink_on, seen_through
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.shapes import blank
from hanoi.ui.screens.shared.replay import Replay, share_of, timeline_control

_MOST_POINTS = 150
_DASH = 34  # points, with its gap


class Graph:
    """A graph of a game: across are the moves made, and up are the moves still to go."""

    def __init__(self, review: Review, mistakes: list[Mistake]) -> None:
        self._review = review
        self._mistakes = mistakes[:: 1 + len(mistakes) // _MOST_POINTS]
        evenly = range(0, review.last, 1 + review.last // _MOST_POINTS)
        self._stops = sorted({*evenly, review.last, *(stop for each in self._mistakes for stop in each[:2])})
        self._farthest = max(1, *map(review.distance, self._stops))
        self._length = max(1, review.states[-1].moves)

    def draw(self, replay: Replay, labels: dict[Mistake, str], frame: Frame, box: Box) -> None:
        """Draw the graph as a timeline for the replay. Each mistake is tagged with its cost, and its label if any."""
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
        """Draw a dashed line that falls by one at every move, as a perfect game would."""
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
    """Return the shaded area under a line. Its edge is jagged, but the line itself is drawn over that."""
    surface = blank((width, height), colour)
    pygame.draw.polygon(surface, colour, [*line, (line[-1][0], height), (0, height)])
    return surface
