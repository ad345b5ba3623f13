"""Keeps the frame that was last drawn, and decides when it must be drawn again and what is shown meanwhile."""

import math
from collections.abc import Callable, Hashable

from hanoi.ui.kit.cache import OutOfTime, time_limit
from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.painter import Item
from hanoi.ui.kit.projector import Projector

_SPRITE_TIME = 0.0025  # seconds of one frame that may go on making sprites


class Pictures:
    def __init__(self, clock: Clock, draw: Callable[[], Frame], timed_parts: Callable[[], Hashable]) -> None:
        """`draw` makes a new frame. `timed_parts` returns all that time alone can change in a still one."""
        self._clock = clock
        self._draw = draw
        self._timed_parts = timed_parts
        self._projector = Projector(clock)
        self._frame: Frame | None = None
        self._drawn_for: Hashable = None
        self._just_resized = False
        self.last_frame: Frame | None = None  # good enough to move the pointer over, until a command is given
        self.is_standing_in = False  # The window shows a stand-in, and the clock waits for the real picture.

    @property
    def stale(self) -> bool:
        """Whether the window needs painting."""
        return self._frame is None or self.is_standing_in

    @property
    def is_overtaken_by_time(self) -> bool:
        return self._frame is not None and self._drawn_for != self._timed_parts()

    def frame(self) -> Frame:
        if self._frame is None:
            self._frame = self.last_frame = self._draw()
            self._drawn_for = self._timed_parts()
        return self._frame

    def picture(self, size: tuple[int, int], scene: Callable[[], Hashable]) -> list[Item]:
        """Return what the window should show now. While a frame waits for its sprites, that is the last picture.

        When what `scene` returns has changed, the picture fades from what it was.
        """
        self.is_standing_in = True
        if self._just_resized:  # The window's new surface is work enough for one frame.
            self._just_resized = False
            return self._projector.stand_in(size)
        try:
            with time_limit(_SPRITE_TIME if self._clock.watched else math.inf):
                frame = self.frame()
        except OutOfTime:
            return self._projector.stand_in(size)
        self.is_standing_in = self._projector.change_to(scene(), frame)  # So is preparing a fade.
        self._clock.watched = True
        return self._projector.stand_in(size) if self.is_standing_in else self._projector.show(frame)

    def draw_again(self) -> None:
        self._frame = None

    def forget_the_controls(self) -> None:
        """Note that the last frame's controls may be gone, so that the pointer is no longer moved over them."""
        self.last_frame = None

    def resized(self) -> None:
        self._just_resized = self._clock.watched

    def unseen(self) -> None:
        """Note that the window is minimised, so that the clock does not wait for a picture."""
        self.is_standing_in = False
