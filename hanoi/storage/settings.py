"""What the player has chosen, and how they left the window."""

from pathlib import Path
from typing import NamedTuple

from hanoi.storage.documents import FileFormat, checked, encoded, read_document

FORMAT = FileFormat("hanoi-settings", 1)

# The step that took the place of each page of an older release's lesson, and of its end.
_LESSON = (
    "trick/led",
    "trick/carry-2",
    "trick/carry-7",
    "trick/carry-7",
    "trick/plan",
    "trick/alone-5",
    "trick/alone-7",
)


class Settings(NamedTuple):
    theme: str = "light"
    muted: bool = False
    reduced_motion: bool = False
    large_text: bool = False
    calm: bool = True  # hides the clock and "to go"
    width: int = 1280  # in points
    height: int = 720
    panel_share: float = 0.33  # of the window's width
    maximised: bool = False
    language: str = ""  # With none chosen, the system's.
    step: str = ""  # the id of the step of the path that was last opened
    practised: str = ""  # the ids of the steps of practice that are passed, with spaces between

    def encoded(self) -> bytes:
        return encoded(FORMAT, self._asdict())


def read_settings(path: Path) -> Settings:
    """A setting that the file lacks keeps its default, so that adding one needs no new version."""
    document = read_document(path, FORMAT)
    if "lesson_page" in document:
        document = _place_on_the_path(checked(document["lesson_page"], "lesson_page", int)) | document
    defaults = Settings()._asdict()
    return Settings(**{name: checked(document.get(name, value), name, type(value)) for name, value in defaults.items()})


def _place_on_the_path(lesson_page: int) -> dict[str, str]:
    if lesson_page == 0:
        return {}
    step = _LESSON[min(lesson_page, len(_LESSON) - 1)]
    return {"step": step, "practised": " ".join(dict.fromkeys(_LESSON[: min(_LESSON.index(step), 5)]))}
