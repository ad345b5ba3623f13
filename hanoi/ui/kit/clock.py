"""The clock that times every animation.

Whatever moves or fades asks the clock for a tween, and reads the tween's progress as it is drawn.
"""

from typing import NamedTuple

FRAME = 1 / 60  # seconds
BRIEF = 0.22


class Clock:
    def __init__(self) -> None:
        self.now = 0.0  # seconds
        self.watched = False  # Until the first picture is shown, every change is instant.
        self.reduced_motion = False
        self._busy_until = 0.0

    @property
    def moving(self) -> bool:
        return self.now < self._busy_until

    @property
    def eases(self) -> bool:
        """Whether things should be seen to move."""
        return self.watched and not self.reduced_motion

    def motion(self, seconds: float = BRIEF) -> "Tween":
        """Start a tween for something that moves. With reduced motion it is over at once."""
        return self.fade(seconds if self.eases else 0)

    def fade(self, seconds: float = BRIEF) -> "Tween":
        """Start a tween that plays even with reduced motion.

        It begins one frame ago, so that the very next picture already answers the player.
        """
        tween = Tween(self, self.now - FRAME, seconds if self.watched else 0)
        self._busy_until = max(self._busy_until, tween.began + tween.seconds)
        return tween


class Tween(NamedTuple):
    """The progress of one animation over time."""

    clock: Clock
    began: float
    seconds: float

    @property
    def running(self) -> bool:
        return self.clock.now < self.began + self.seconds

    @property
    def share(self) -> float:
        """The progress so far, from 0 to 1. It rises quickly at first and then slows."""
        return self.share_of_part(0, 1)

    def share_of_part(self, part: int, parts: int) -> float:
        """Return the progress of one of several things that start in turn.

        Each takes half of the tween's time, and the last ends when the tween does.
        """
        if not self.running:
            return 1
        elapsed = (self.clock.now - self.began) / self.seconds
        if parts > 1:
            elapsed = max(0, min(1, 2 * elapsed - part / (parts - 1)))
        return 1 - (1 - elapsed) ** 2
