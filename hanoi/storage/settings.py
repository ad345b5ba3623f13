"""The settings file: what the player has chosen, and how they left the window."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from hanoi.storage.documents import Damaged, Document, FileFormat, checked, read_document, stored_bytes
from hanoi.storage.puzzles import path_steps

FORMAT = FileFormat("hanoi-settings", 1)
_FIELD = re.compile(r'"(\w+)"\s*:([^,}\n]*)')  # No setting's value has a comma, a brace or a line break in it.
# The last two are where earlier releases kept their progress.
NO_PROGRESS = {"step": "", "on_the_path": False, "practised": "", "lesson_page": 0}

# The lesson that took the place of each page of an older release's tutorial, and of its end.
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
    full_screen: bool = False
    volume: int = 100  # per cent. It is kept while the sound is muted.
    language: str = ""  # With none chosen, the system's.
    step: str = ""  # the id of the step of the path that was last opened
    on_the_path: bool = False  # whether nothing else has been opened since

    def changes_since(self, before: "Settings") -> Document:
        return {name: value for name, value in self._asdict().items() if value != getattr(before, name)}


class SettingsFile(NamedTuple):
    """All that was found in a settings file."""

    settings: Settings
    mistyped: list[str]  # the names whose values could not be used
    practised: list[str]  # the ids of passed steps, which earlier releases kept here


def read_settings(path: Path) -> SettingsFile:
    """Read a settings file. A setting that is missing or mistyped takes its default, and costs no other."""
    document = read_fields(path)
    document = _place_on_the_path(document.get("lesson_page")) | document
    values, mistyped = {}, []
    for name, default in Settings()._asdict().items():
        try:
            values[name] = checked(document.get(name, default), name, type(default))
        except Damaged:
            mistyped.append(name)
    if not 0 < values.get("volume", 100) <= 100:
        del values["volume"]
        mistyped.append("volume")
    if values.get("step") and all(step.id != values["step"] for step in path_steps()):
        del values["step"]  # An earlier release wrote "Book" here, and had steps that are gone.
    practised = document.get("practised")
    return SettingsFile(Settings(**values), mistyped, practised.split() if isinstance(practised, str) else [])


def read_fields(path: Path) -> Document:
    """Return the fields of a settings file, even one that a slip such as `"muted": True` has made bad JSON."""
    try:
        return read_document(path, FORMAT)
    except Damaged:
        text = stored_bytes(path).decode("utf-8-sig", "replace").strip()
        fields = {name: _value_of(value) for name, value in _FIELD.findall(text)}
        if not text.endswith("}") or (fields.get("format"), fields.get("version")) != FORMAT:
            raise
        return fields


def _value_of(text: str) -> object:
    """Return the value that some JSON stands for. If it is not JSON, return None, which no setting takes."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _place_on_the_path(lesson_page: object) -> Document:
    """Return the step, and the steps passed, that stand for a page of an older release's tutorial."""
    if not isinstance(lesson_page, int) or lesson_page <= 0:
        return {}
    step = _LESSON[min(lesson_page, len(_LESSON) - 1)]
    return {"step": step, "practised": " ".join(dict.fromkeys(_LESSON[: min(_LESSON.index(step), 5)]))}
