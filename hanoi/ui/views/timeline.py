"""The strip under the board: a solution's moves, or a game's distances. Either can be dragged."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from hanoi.core.solution import Solution, landmarks
from hanoi.play.hand import Point
from hanoi.play.review import Review
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Control, Frame
from hanoi.ui.theme import mix

Seek = Callable[[int], object]

_NARROWEST_BAR, _GROUP = 6, 16
_landmarks = lru_cache(maxsize=4)(landmarks)


def draw_timeline(frame: Frame, box: Box, solution: Solution, done: int, seek: Seek) -> None:
    """A bar a move, as tall as its ring. When they are too many, the smallest rings' are left out."""
    length, shown = max(1, solution.length), _landmarks(solution, int(box.w / _NARROWEST_BAR))
    made = bisect_left(shown, (done,))
    for first in range(0, len(shown), _GROUP):  # In groups, so that a move redraws only a few bars.
        frame.reuse(_draw_bars, box, solution, first, max(0, min(_GROUP, made - first)))

    def drag(point: Point) -> None:
        numerator, denominator = _share(box, point).as_integer_ratio()  # Whole numbers keep 64 rings exact.
        seek((2 * length * numerator + denominator) // (2 * denominator))

    _draw_cursor(frame, box, done / length, Control("timeline", box, drag=drag, nudge=lambda by: seek(done + by)))


def _draw_bars(frame: Frame, box: Box, solution: Solution, first: int, made: int) -> None:
    theme, length, bars = frame.theme, solution.length, box.inset(0, 4)
    shown = _landmarks(solution, int(box.w / _NARROWEST_BAR))
    below = min(move.ring for _, move in shown) - 1
    width = max(3, min(box.w / length * 0.8, box.w / length - 1.5)) if len(shown) == length else 4
    if len(shown) < length and not first:
        frame.fill(Box(box.x, bars.bottom, box.w, 1.5), theme.faint)
    for at, (index, move) in enumerate(shown[first : first + _GROUP]):
        height = max(3, bars.h * (move.ring - below) / max(3, solution.root.last - below))
        x = box.x + box.w * (2 * index + 1) / (2 * length) - width / 2
        frame.box(Box(x, bars.bottom - height, width, height), 3, (theme.ring if at < made else theme.faded)(move.ring))


def draw_distances(frame: Frame, box: Box, review: Review, stop: int, seek: Seek) -> None:
    """A bar a move, as tall as the distance that it left. One that lost ground is marked with its cost."""
    theme, bars = frame.theme, box.inset(0, 4)
    stretches = review.stretches(int(box.w / _NARROWEST_BAR))
    stops = review.last + (review.fault is not None)
    cells = bars.columns(max(1, len(stretches) + (review.fault is not None)))
    farthest = max([1, review.distance(0), *(review.distance(last) for _, last in stretches)])
    for (first, last), cell in zip(stretches, cells, strict=False):
        lost, cell = review.lost(first, last), cell.inset(min(2, cell.w / 8), 0)
        if not lost and review.steps[last].moves - review.steps[first].moves > last - first:  # the solver's run
            fall = review.distance(first) - review.distance(last)
            for at, slat in enumerate(slats := cell.columns(max(1, int(cell.w / 3)))):
                height = cell.h * (review.distance(first) - fall * (at + 0.5) / len(slats)) / farthest
                frame.fill(slat._replace(w=slat.w + 1).cut_bottom(height)[0], theme.faint)
            continue
        # A slip is never shorter than its label, so that it is not told by colour alone.
        bar = cell.cut_bottom(max(16 if lost else 3, cell.h * review.distance(last) / farthest))[0]
        frame.box(bar, 3, theme.bad if lost else mix(theme.good, theme.ground, 0.5))
        if lost and cell.w >= 18:
            frame.text(f"+{lost}", (bar.cx, bar.bottom - 8), 13, theme.ground, "Bold", width=bar.w)
        elif lost:
            frame.dot((bar.cx, box.bottom + 1), 4, theme.bad)
    if review.fault:
        frame.icon("close", cells[-1].centre, 24, theme.bad)

    def drag(point: Point) -> None:
        at = int(_share(box, point) * len(cells))
        if at >= len(stretches):
            seek(review.last)
            return
        first, last = stretches[at]
        seek(review.next_slip(first - 1) or 0 if review.lost(first, last) else first)

    _draw_cursor(
        frame, box, stop / max(1, stops), Control("timeline", box, drag=drag, nudge=lambda by: seek(stop + by))
    )


def _share(box: Box, point: Point) -> float:
    return float(clamp((point[0] - box.x) / box.w, 0, 1))


def _draw_cursor(frame: Frame, box: Box, share: float, control: Control) -> None:
    frame.box(around((box.x + box.w * share, box.cy), 3, box.h), 2, frame.theme.text)
    frame.add(control._replace(box=box.inset(-8, 0)), 6)
