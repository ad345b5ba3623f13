"""Keeps the time for a solution or a game that is being watched: which move it has reached, and at what speed."""

from bisect import bisect_left, bisect_right

SPEEDS = (0.25, 0.5, 1, 2, 3, 5, 10, 20, 50, 200, 10**3, 10**4, 10**5, 10**6, 10**7)  # moves a second
USUAL_SPEED = 2
_STEADY_MOVES = 15  # how many go at the usual speed at each end, when no speed is chosen
_LEAD_IN = 0.9  # seconds, in which the untouched position is seen
_QUICKENING = 2.5  # seconds, in which a long playback's speed grows by a factor of e


class Playback:
    def __init__(self, length: int, speed: float | None, done: int = 0, lead_in: float = _LEAD_IN) -> None:
        """Begin to play `length` moves, of which `done` are made already.

        If `speed` is None, playback has the usual speed at both ends, and gets ever quicker towards the middle.
        """
        self.length = length
        self.done = min(done, length)
        self.playing = not self.finished
        self._chosen_speed = speed
        self._wait = lead_in  # seconds until the next move

    @property
    def speed(self) -> float:
        if self._chosen_speed:
            return self._chosen_speed
        from_an_end = min(self.done, self.length - self.done)
        return USUAL_SPEED + max(0, from_an_end - _STEADY_MOVES - 1) / _QUICKENING

    @property
    def finished(self) -> bool:
        return self.done == self.length

    @property
    def seconds_left(self) -> float | None:
        """The time until the end, or None if no speed has been chosen."""
        return (self.length - self.done) / self._chosen_speed if self._chosen_speed else None

    @property
    def notch(self) -> int:
        """The index in SPEEDS of the current speed, rounded up."""
        return min(bisect_left(SPEEDS, self.speed), len(SPEEDS) - 1)

    def tick(self, seconds: float) -> None:
        """Let time pass, and count the moves that fall due. If several fall within one frame, only the last is seen."""
        if not self.playing:
            return
        self._wait -= seconds
        if self._wait <= 0:
            speed = self.speed
            due = 1 + int(-self._wait * speed)
            self._wait += due / speed
            self.done = min(self.length, self.done + due)
            self.playing = not self.finished

    def delay(self, seconds: float) -> None:
        """Delay the next move by this many seconds."""
        self._wait += seconds

    def seek(self, done: int) -> None:
        """Jump to the point after `done` moves, and pause."""
        self.done = max(0, min(self.length, done))
        self.playing = False

    def toggle(self) -> None:
        """Pause, or play. Playing from the end starts again from the beginning."""
        self.playing = not self.playing and self.length > 0
        self._wait = 0.0
        if self.playing and self.finished:
            self.done = 0
            self._wait = _LEAD_IN

    def set_notch(self, notch: int) -> None:
        self._chosen_speed = SPEEDS[max(0, min(len(SPEEDS) - 1, notch))]
        self._wait = min(self._wait, 1 / self._chosen_speed)

    def faster(self) -> None:
        if self.speed < SPEEDS[-1]:
            self.set_notch(bisect_right(SPEEDS, self.speed))

    def slower(self) -> None:
        self.set_notch(bisect_left(SPEEDS, self.speed) - 1)
