"""A cursor that runs along a number of moves at a chosen speed."""

from bisect import bisect_left, bisect_right

SPEEDS = (0.25, 0.5, 1, 2, 3, 5, 10, 20, 50, 200, 10**3, 10**4, 10**5, 10**6, 10**7)  # moves a second
FIRST_SPEED = 2
_OPENING = 0.7  # seconds, in which the untouched position is seen


class Playback:
    def __init__(self, length: int, speed: float = FIRST_SPEED, done: int = 0) -> None:
        self.length, self.speed, self.done = length, speed, min(done, length)
        self.playing = not self.finished
        self._wait = _OPENING

    @property
    def finished(self) -> bool:
        return self.done == self.length

    @property
    def seconds_left(self) -> float:
        return (self.length - self.done) / self.speed

    @property
    def notch(self) -> int:
        return min(bisect_left(SPEEDS, self.speed), len(SPEEDS) - 1)

    def tick(self, seconds: float) -> None:
        """Moves that fall within one frame are skipped, not shown."""
        if self.playing:
            self._wait -= seconds
            if self._wait <= 0:
                due = 1 + int(-self._wait * self.speed)
                self._wait += due / self.speed
                self.done = min(self.length, self.done + due)
                self.playing = not self.finished

    def seek(self, done: int) -> None:
        self.done, self.playing = max(0, min(self.length, done)), False

    def toggle(self) -> None:
        self.playing, self._wait = not self.playing and self.length > 0, 0.0
        if self.playing and self.finished:
            self.done, self._wait = 0, _OPENING

    def set_notch(self, notch: int) -> None:
        speed = SPEEDS[max(0, min(len(SPEEDS) - 1, notch))]
        self._wait, self.speed = min(self._wait, 1 / speed), speed

    def change_speed(self, by: int) -> None:
        self.set_notch(bisect_right(SPEEDS, self.speed) if by > 0 else bisect_left(SPEEDS, self.speed) - 1)
