"""Dividing a class's files among its students."""

import re
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import NamedTuple

from hanoi.core.errors import HanoiError, Report, counted, quoted
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.evidence import Owner
from hanoi.homework.platforms import Download, Entry, last_of, path_of, recognised
from hanoi.homework.reading import Overrides
from hanoi.homework.source import HandIn
from hanoi.homework.verdict import Result, result_of_files

_COPY = re.compile(r"\(\d+\)$")  # as in "out (1)", which Google Drive makes of a second "out"
_MOST_COPIES = 0.1  # of the names, in a class whose files are named after its students
_MOST_STARS = 4


@dataclass
class Student:
    name: str
    id: str  # the platform's, or else the part of the path that tells this student from the others
    files: list[HandIn] = field(default_factory=list)
    is_named: bool = False  # by a platform or by --named, and not just by how the files lie
    paths: list[tuple[str, ...]] = field(default_factory=list)  # of the files, where the student is not named
    ambiguities: list[str] = field(default_factory=list)  # about whose work it is, or which attempt
    attempts: int = 1


class Roll(NamedTuple):
    """The students in one folder or zip."""

    students: list[Student]
    found_as: str = ""  # which platform's download it is, if any


def by_student(found: list[HandIn], naming: re.Pattern[str] | None = None) -> Roll:
    """Return the students that the files belong to. `naming` is what `read_naming` returns, if the teacher gave one."""
    while True:
        # Teams keeps drafts beside what was handed in.
        found = [each for each in found if each.place[0] == "Submitted files"] or found
        if not naming and (download := recognised(found)):
            return _by_platform(download)
        inside = [each._replace(place=each.place[1:]) for each in found if len(each.place) > 1]
        if len({each.place[0] for each in found}) > 1 or not inside:
            return _by_naming(found, naming) if naming else _by_layout(found)
        found = inside  # One folder holds everything, so look in it.


def read_naming(pattern: str) -> re.Pattern[str]:
    """Return a regular expression for the paths that a `--named` pattern, such as "hw5_{student}", describes."""
    if pattern.count("{student}") != 1 or pattern.count("*") > _MOST_STARS:
        wanted = f'{{student}} once, and at most {_MOST_STARS} of *, as in "hw5_{{student}}"'
        raise HanoiError(f"--named takes {wanted}, not {quoted(pattern)}.")
    before, after = (re.escape(part).replace(r"\*", "[^/]*?") for part in pattern.rstrip("/").split("{student}"))
    return re.compile(rf"(?P<before>{before})(?P<student>[^/]+?){after}(?:\.\w+|(?:\.zip)?/(?P<file>.*))?")


def joined(rolls: list[Roll]) -> list[Student]:
    """Return the students of all the folders and zips, in order of name."""
    students: dict[str, Student] = {}
    for student in (student for roll in rolls for student in roll.students):
        if (first := students.setdefault(student.id, student)) is not student:
            first.files += student.files
            reason = "This name is in several folders or zips, and may be two people's. Mark each by itself."
            first.ambiguities = list(dict.fromkeys([*first.ambiguities, *student.ambiguities, reason]))
    return sorted(students.values(), key=lambda student: (student.name.casefold(), student.id))


def result_for(student: Student, given: PuzzleSpec, overrides: Overrides, report: Report) -> Result:
    """Return the result for a student's files, with what is known of their attempts and of whose they are."""
    result = result_of_files(student.files, given, overrides, report)
    if student.attempts > 1:
        result = result.noting(f"This is the last of {student.attempts:,} attempts.")
    owner = Owner(student.is_named, student.paths, student.ambiguities)
    return result._replace(evidence=replace(result.evidence, owner=owner))


def _by_platform(download: Download) -> Roll:
    entries: dict[str, list[Entry]] = {}
    for entry in download.entries:
        entries.setdefault(entry.id, []).append(entry)
    students = [_last_attempt(its_own) for its_own in entries.values()]
    strays = _unplaced(download.strays, f"This name is not one that {download.platform} gives: whose work is it?")
    return Roll(students + strays, f"a {download.platform} download with {counted(len(students), 'student')}")


def _last_attempt(entries: list[Entry]) -> Student:
    """Return the student that the entries belong to, with the files of the last attempt only."""
    names = list(dict.fromkeys(entry.name for entry in entries if entry.name))
    student = Student(" / ".join(names) or entries[0].id, entries[0].id, is_named=True)
    if len(names) > 1:
        student.ambiguities.append("Several names have this id, so this may be two people's work.")
    attempts = {entry.when for entry in entries}
    if last := last_of(attempts):
        entries = [entry for entry in entries if entry.when == last]
        student.attempts = len(attempts)
    elif len(attempts) > 1:
        student.ambiguities.append(
            f"The order of {len(attempts):,} attempts cannot be told, so all were marked together."
        )
    else:
        student.attempts += entries[0].earlier_attempts
    for entry in entries:
        if entry.file.text or entry.file.refusal:
            student.files.append(entry.file._replace(place=entry.file.place or (student.name,)))
    student.ambiguities += dict.fromkeys(entry.ambiguity for entry in entries if entry.ambiguity)
    return student


def _by_naming(found: list[HandIn], naming: re.Pattern[str]) -> Roll:
    students: dict[str, Student] = {}
    strays = []
    for file in found:
        if match := naming.fullmatch(path_of(file)):
            folders = "".join(match["before"].rpartition("/")[:2])  # secA/ada is not secB/ada.
            student = students.setdefault(
                key := folders + match["student"], Student(match["student"], key, is_named=True)
            )
            if file.text or file.refusal:
                student.files.append(file._replace(place=file.place[folders.count("/") + 1 :] or file.place[-1:]))
        elif file.text or file.refusal:
            strays.append(file)
    if not students:
        example = quoted(path_of(found[-1]))
        raise HanoiError(f"No name fits --named. Take one, such as {example}, and put {{student}} in the name's place.")
    unplaced = _unplaced(strays, "This name does not fit --named: whose work is it?")
    return Roll([*students.values(), *unplaced])


def _unplaced(files: list[HandIn], reason: str) -> list[Student]:
    """Return a row for each file or folder at the top, whose owner is not known."""
    rows: dict[str, Student] = {}
    for file in files:
        row = rows.setdefault(file.place[0], Student(file.place[0], file.place[0], ambiguities=[reason]))
        if file.text or file.refusal:
            row.files.append(file)
    return list(rows.values())


def _by_layout(found: list[HandIn]) -> Roll:
    """Return a student for each folder at the top, and for each loose file's name up to its first `_`."""
    loose = {file.place[0] for file in found if _is_loose(file)}
    if sum(bool(_COPY.search(PurePath(name).stem)) for name in loose) > _MOST_COPIES * len(loose):
        rows = _unplaced(found, 'The names may not say whose file this is. If they do, give --named "{student}".')
        return Roll(rows, f"{counted(len(rows), 'file')} with no students' names, as Google Classroom gives them")
    owned: dict[str, list[HandIn]] = {}
    for file in found:
        stem = PurePath(file.place[0]).stem
        name = (stem.partition("_")[0] or stem) if _is_loose(file) else file.place[0]
        owned.setdefault(name, []).extend([file] if file.text or file.refusal else [])
    students = []
    for name, files in owned.items():
        inside = [file if _is_loose(file) else file._replace(place=file.place[1:] or file.place) for file in files]
        students.append(Student(name, name, inside, paths=[file.place for file in files]))
    return Roll(students)


def _is_loose(file: HandIn) -> bool:
    """Return whether the file lies at the top, or in a zip that does."""
    return (len(file.place) == 1 and file.text is not None) or file.place[0].lower().endswith(".zip")
