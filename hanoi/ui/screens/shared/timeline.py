"""The strip under the board, which can be dragged: a bar for each move of a solution, as tall as its ring."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from hanoi.core.solve.tree import Solution, landmarks
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.kit.box import Box, Point, around, clamp
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared.replay import Replay

NARROWEST_BAR = 6
_GROUP = 16  # Bars are drawn in groups, so that a move redraws only a few.
_landmarks = lru_cache(maxsize=4)(landmarks)


def draw_timeline(frame: Frame, box: Box, solution: Solution, replay: Replay) -> None:
    """When the moves are too many, the smallest rings' are left out."""
    done = replay.playback.done
    length, shown = max(1, solution.length), _landmarks(solution, int(box.w / NARROWEST_BAR))
    made = bisect_left(shown, (done,))
    for first in range(0, len(shown), _GROUP):
        frame.reuse(_draw_bars, box, solution, first, max(0, min(_GROUP, made - first)))

    def done_at(point: Point) -> int:
        numerator, denominator = share_of(box, point).as_integer_ratio()  # Whole numbers keep 64 rings exact.
        return (2 * length * numerator + denominator) // (2 * denominator)

    frame.box(around((box.x + box.w * (done / length), box.cy), 3, box.h), 2, frame.theme.ink)
    frame.add(timeline_control(box, replay, done_at), 6)


def timeline_control(box: Box, replay: Replay, done_at: Callable[[Point], int]) -> Control:
    return Control(
        "timeline",
        box.inset(-8, 0),
        down=lambda point: replay.seek(done_at(point)),
        drag=lambda point: replay.scrub(done_at(point)),
        nudge=replay.step,
    )


def share_of(box: Box, point: Point) -> float:
    return float(clamp((point[0] - box.x) / box.w, 0, 1))


def _draw_bars(frame: Frame, box: Box, solution: Solution, first: int, made: int) -> None:
    length, rings, bars = solution.length, solution.root.last, box.inset(0, 5)
    shown = _landmarks(solution, int(box.w / NARROWEST_BAR))
    left_out = min(move.ring for _, move in shown) - 1
    width = max(3, box.w / length - clamp(box.w / length * 0.12, 1.5, 6)) if len(shown) == length else 4
    if len(shown) < length and first == 0:
        frame.fill(Box(box.x, bars.bottom, box.w, 1.5), frame.theme.faint)
    for number, (index, move) in enumerate(shown[first : first + _GROUP]):
        height = max(4, bars.h * (move.ring - left_out) / max(3, rings - left_out))
        x = box.x + box.w * (2 * index + 1) / (2 * length) - width / 2
        frame.box(Box(x, bars.bottom - height, width, height), 4, ring_colour(frame, move.ring, rings, number >= made))
