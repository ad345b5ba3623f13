"""Dividing a class's files among its students."""

from pathlib import Path

from hanoi.homework.source import HandIn


def by_student(found: list[HandIn]) -> dict[str, list[HandIn]]:
    """Return each student's files. A student is a top-level folder, or a loose file's name up to its first `_`."""
    while len({each.place[0] for each in found}) == 1 and any(len(each.place) > 1 for each in found):
        found = [each._replace(place=each.place[1:]) for each in found if len(each.place) > 1]  # out of a wrapper
    students: dict[str, list[HandIn]] = {}
    for each in found:
        is_loose = len(each.place) == 1 and each.text is not None
        stem = Path(each.place[0]).stem
        files = students.setdefault((stem.partition("_")[0] or stem) if is_loose else each.place[0], [])
        if each.text or each.refusal:
            files.append(each if is_loose else each._replace(place=each.place[1:]))
    return students
