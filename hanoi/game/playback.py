"""A cursor that runs along a number of moves."""

from bisect import bisect_left, bisect_right

SPEEDS = (0.25, 0.5, 1, 2, 3, 5, 10, 20, 50, 200, 10**3, 10**4, 10**5, 10**6, 10**7)  # moves a second
USUAL_SPEED = 2
_STEADY_MOVES = 15  # at either end of a run that finds its own speed
_LEAD_IN = 0.9  # seconds, in which the untouched position is seen
_QUICKENING = 2.5  # seconds, in which a long run's speed grows by a factor of e


class Playback:
    def __init__(self, length: int, speed: float | None, done: int = 0, lead_in: float = _LEAD_IN) -> None:
        """With no speed, it finds its own: the usual one at both ends, and ever quicker towards the middle."""
        self.length = length
        self.done = min(done, length)
        self.playing = not self.finished
        self._chosen_speed = speed
        self._wait = lead_in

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
        """At a chosen speed."""
        return (self.length - self.done) / self._chosen_speed if self._chosen_speed else None

    @property
    def notch(self) -> int:
        return min(bisect_left(SPEEDS, self.speed), len(SPEEDS) - 1)

    def tick(self, seconds: float) -> None:
        """Moves that fall within one frame are skipped, not shown."""
        if not self.playing:
            return
        self._wait -= seconds
        if self._wait <= 0:
            speed = self.speed
            due = 1 + int(-self._wait * speed)
            self._wait += due / speed
            self.done = min(self.length, self.done + due)
            self.playing = not self.finished

    def take_a_breath(self, seconds: float) -> None:
        self._wait += seconds

    def seek(self, done: int) -> None:
        self.done = max(0, min(self.length, done))
        self.playing = False

    def toggle(self) -> None:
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
