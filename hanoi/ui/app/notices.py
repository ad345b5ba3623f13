"""The notice: one message that lies over the screen for a few seconds."""

from hanoi.core.errors import printable
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app.jobs import Jobs
from hanoi.ui.kit.clock import Clock

_LONGEST = 300  # characters
_BUSY_AFTER = 0.25  # seconds. Work that is quicker than this is not worth a notice.


class Notices:
    def __init__(self, clock: Clock, jobs: Jobs) -> None:
        self._clock = clock
        self._jobs = jobs
        self.told = ""
        self._ends = 0.0
        self._busy_since = 0.0

    @property
    def shown(self) -> str:
        """The words to show: what was last told or, failing that, the label of a job that is taking long."""
        if self.told or self._clock.now - self._busy_since < _BUSY_AFTER:
            return self.told
        labels = (
            f"{job.label} {job.share:.0%}" if job.share else job.label for job in self._jobs.values() if job.label
        )
        return next(labels, "")

    def tell(self, notice: str) -> None:
        self.told = printable(notice)[:_LONGEST]
        self._ends = self._clock.now + 2.5 + len(self.told) / 15

    def clear(self) -> None:
        self.told = ""

    def note_the_time(self) -> None:
        """End a notice whose time is up, and note whether the window is idle."""
        if self._clock.now >= self._ends:
            self.clear()
        if not self._jobs:
            self._busy_since = self._clock.now

    def take_from(self, folder: SaveFolder, only_if_urgent: bool) -> None:
        """Tell the next thing that the save folder has to say. Unless it is an alarm, it waits its turn."""
        if folder.alarm:
            self.tell(folder.alarm)
            folder.alarm = ""
        if folder.notices and not (self.told or only_if_urgent):
            self.tell(folder.notices.pop(0))
