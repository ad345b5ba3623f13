"""The part that watching and reviewing share: a playback that the board follows, its commands, and its timeline."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from hanoi.core.rules import Move, Position, span
from hanoi.core.solve.tree import Solution, landmarks
from hanoi.game.calls import CallCursor
from hanoi.game.playback import Playback
from hanoi.game.program import Carry
from hanoi.game.review import Review
from hanoi.language import tr, trc
from hanoi.ui.board.board import Board
from hanoi.ui.board.marks import Ghost, Marks
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.kit.box import Box, Point, around, clamp
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Control, Frame

_QUICKEST_EASED = 12  # moves a second. Beyond it rings jump, and in silence.
_IN_THE_AIR = 0.92  # of a move's time
_SLOWEST_FLIGHT = 1.1  # seconds
NARROWEST_BAR = 6
_GROUP = 16  # Bars are drawn in groups, so that a move redraws only a few.
_landmarks = lru_cache(maxsize=4)(landmarks)


class Replay:
    """Makes the board follow a playback. The playback says how many entries are done, and this shows them."""

    def __init__(
        self,
        board: Board,
        playback: Playback,
        position_after: Callable[[int], Position],
        rings_moved: Callable[[int], range | None],
    ) -> None:
        """Both functions are given a count of entries. `rings_moved` gives those that the next moves as one, if any."""
        self.playback = playback
        self.shown = playback.done
        self.position = position_after(self.shown)
        self.stepped_to: CallCursor | None = None  # the call that the debugger has stopped at, until the next seek
        self._board = board
        self._position_after = position_after
        self._rings_moved = rings_moved

    @property
    def speed(self) -> float | None:
        """The moves a second, or None while it is paused."""
        return self.playback.speed if self.playback.playing else None

    @property
    def has_ended(self) -> bool:
        """Whether the playback is over, and its last ring has landed."""
        return self.playback.finished and not self._board.in_flight

    def advance(self, seconds: float) -> int:
        """Let time pass, show where the playback has got to, and return by how many entries that moved it on.

        One move, either way, is animated as a move. After more, the rings glide.
        """
        speed, before = self.speed, self.shown
        if self.playback.playing:
            self.stepped_to = None
        self.playback.tick(seconds)
        if self.playback.done != before:
            self.shown = self.playback.done
            self.position = self._position_after(self.shown)
            rings = self._rings_moved(min(before, self.shown)) if abs(self.shown - before) == 1 else None
            _show_move(self._board, rings, self.position, speed)
        return self.shown - before

    def seek(self, done: int) -> None:
        self.playback.seek(done)
        self.stepped_to = None

    def seek_by(self, entries: int) -> None:
        self.seek(self.playback.done + entries)

    def scrub(self, done: int) -> None:
        """Seek with no animation, so that the rings keep up with a timeline that is being dragged."""
        self.seek(done)
        if self.advance(0):
            self._board.jump_to(self.position)

    def commands(self) -> list[Command]:
        playback = self.playback
        begun, more = playback.done > 0, not playback.finished
        label = tr("Pause") if playback.playing else trc("playback", "Play") if more else tr("Replay")
        return [
            Command("pause", label, playback.toggle, ("space",), is_echoed=True),
            Command(
                "back",
                tr("One move back"),
                partial(self.seek_by, -1),
                ("left",),
                "left",
                begun,
                repeats=True,
                is_echoed=True,
            ),
            Command("on", tr("One move on"), partial(self.seek_by, 1), ("right",), "right", more, repeats=True),
            Command("first", tr("To the start"), partial(self.seek, 0), ("home",)),
            Command("last", tr("To the end"), partial(self.seek, playback.length), ("end",)),
            Command("faster", tr("Faster"), playback.faster, ("+",), repeats=True, is_echoed=True),
            Command("slower", tr("Slower"), playback.slower, ("-",), repeats=True, is_echoed=True),
        ]


def replay_of(review: Review, board: Board, playback: Playback) -> Replay:
    return Replay(
        board, playback, lambda stop: review.states[stop].position, lambda stop: ring_of(review.move_after(stop))
    )


def replay_of_moves(solution: Solution, board: Board, playback: Playback) -> Replay:
    return Replay(board, playback, solution.position_after, lambda done: ring_of(solution.move(done)))


def replay_of_carries(
    board: Board, start: Position, carries: Sequence[Carry], speed: float, lead_in: float = 0.3
) -> Replay:
    """Return a replay in which towers are carried as one piece, so many a second."""
    positions = [start, *(carry.after for carry in carries)]
    playback = Playback(len(carries), speed, lead_in=lead_in)
    return Replay(board, playback, positions.__getitem__, lambda done: carries[done].rings)


def ring_of(move: Move | None) -> range | None:
    return span(move.ring, move.ring) if move else None


def illegal_move_marks(review: Review) -> Marks:
    """Return marks for the illegal move that ends a list, or none if it names a ring or peg that is not there."""
    if review.fault is None:
        return Marks()
    move, position = review.fault.move, review.states[-1].position
    is_there = 1 <= move.ring <= len(position) and position[move.ring - 1] == move.source
    if not is_there or move.dest == move.source or move.dest not in tuple(review.puzzle.rules.letters):
        return Marks()
    ring = span(move.ring, move.ring)
    return Marks((Ghost(ring, move.dest, position.count(move.dest), "bad"),), ((ring, "bad"),), ((move, "bad"),))


def _show_move(board: Board, rings: range | None, position: Position, speed: float | None) -> None:
    """Animate a move to suit the speed, which is None while paused. At a high speed the rings simply jump."""
    if speed and speed > _QUICKEST_EASED:
        board.jump_to(position)
    elif rings:
        board.moved(rings, position, min(_IN_THE_AIR / speed, _SLOWEST_FLIGHT) if speed else None)


def transport(commands: dict[str, Command]) -> list[Button]:
    """Return the three buttons of a player: back, pause and on."""
    return [Button(commands["back"]), Button(commands["pause"], primary=True, least_width=70), Button(commands["on"])]


def draw_timeline(solution: Solution, replay: Replay, frame: Frame, box: Box) -> None:
    """Draw a bar for each move, as tall as its ring. If there are too many, the smallest rings' are left out."""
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
        nudge=replay.seek_by,
        name=tr("Timeline"),
        role="slider",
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
