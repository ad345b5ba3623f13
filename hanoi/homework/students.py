"""Dividing a class's files among its students, with a doubt wherever a row may hold two people's work."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import NamedTuple

from hanoi.core.errors import HanoiError, Report, counted, quoted
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.platforms import Download, Entry, path_of, recognised, time_of
from hanoi.homework.reading import Overrides
from hanoi.homework.source import HandIn
from hanoi.homework.verdict import Verdict, doubted, is_source_code, verdict_on_student

_COPY = re.compile(r"\(\d+\)$")  # as in "out (1)", which Google Drive makes of a second "out"
_MOST_COPIES = 0.1  # of the names, in a class whose files are named after its students
_MOST_STARS = 4


@dataclass
class Student:
    name: str
    id: str  # the platform's, or else the part of the path that tells this student from the others
    files: list[HandIn] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    attempts: int = 1


class Roll(NamedTuple):
    """The students in one folder or zip."""

    students: list[Student]
    found_as: str = ""  # which platform's download it is, if any


def by_student(found: list[HandIn], naming: re.Pattern[str] | None = None) -> Roll:
    """Return the students that the files belong to. `naming` is what `read_naming` returns, if the teacher gave one."""
    while naming or not (download := recognised(found)):
        if len({each.place[0] for each in found}) != 1 or all(len(each.place) == 1 for each in found):
            return _by_naming(found, naming) if naming else _by_layout(found)
        found = [each._replace(place=each.place[1:]) for each in found if len(each.place) > 1]  # out of a wrapper
    return _by_platform(download)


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
            first.doubts = list(dict.fromkeys([*first.doubts, *student.doubts, reason]))
    return sorted(students.values(), key=lambda student: (student.name.casefold(), student.id))


def verdict_for(student: Student, given: PuzzleSpec, overrides: Overrides, report: Report) -> Verdict:
    """Return the verdict on a student's files, with what is known of their attempts and of whose they are."""
    verdict = verdict_on_student(student.files, given, overrides, report)
    if student.attempts > 1:
        said = f"This is the last of {student.attempts:,} attempts."
        verdict = replace(verdict, message=f"{verdict.message} {said}", warnings=[*verdict.warnings, said])
        if verdict.verdict == "missing":
            verdict = doubted(verdict, "An earlier attempt may hold the list.")
    return doubted(verdict, *student.doubts)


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
    student = Student(" / ".join(names) or entries[0].id, entries[0].id)
    if len(names) > 1:
        student.doubts.append("Several names have this id, so this may be two people's work.")
    attempts = {entry.when for entry in entries}
    times = {time: when for when in attempts if (time := time_of(when))}
    if len(times) == len(attempts):
        entries = [entry for entry in entries if entry.when == times[max(times)]]
        student.attempts = len(attempts)
    elif len(attempts) > 1:
        student.doubts.append(f"The order of {len(attempts):,} attempts cannot be told, so all were marked together.")
    else:
        student.attempts += entries[0].earlier_attempts
    for entry in entries:
        if entry.file.text or entry.file.refusal:
            student.files.append(entry.file._replace(place=entry.file.place or (student.name,)))
    student.doubts += dict.fromkeys(entry.doubt for entry in entries if entry.doubt)
    return student


def _by_naming(found: list[HandIn], naming: re.Pattern[str]) -> Roll:
    students: dict[str, Student] = {}
    strays = []
    for file in found:
        if match := naming.fullmatch(path_of(file)):
            folders = "".join(match["before"].rpartition("/")[:2])  # secA/ada is not secB/ada.
            student = students.setdefault(key := folders + match["student"], Student(match["student"], key))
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
    """Return a doubted row for each file or folder at the top."""
    rows: dict[str, Student] = {}
    for file in files:
        row = rows.setdefault(file.place[0], Student(file.place[0], file.place[0], doubts=[reason]))
        if file.text or file.refusal:
            row.files.append(file)
    return list(rows.values())


def _by_layout(found: list[HandIn]) -> Roll:
    """Return a student for each folder at the top, and for each loose file's name up to its first `_`."""
    loose = {file.place[0] for file in found if _is_loose(file)}
    if sum(bool(_COPY.search(PurePath(name).stem)) for name in loose) > _MOST_COPIES * len(loose):
        rows = _unplaced(found, 'The names may not say whose file this is. If they do, give --named "{student}".')
        return Roll(rows, f"{counted(len(rows), 'file')} with no students' names, as Google Classroom gives them")
    students: dict[str, Student] = {}
    loose_names = set()
    for file in found:
        stem = PurePath(file.place[0]).stem
        name = (stem.partition("_")[0] or stem) if _is_loose(file) else file.place[0]
        student = students.setdefault(name, Student(name, name))
        if _is_loose(file):
            loose_names.add(name)
        if file.text or file.refusal:
            student.files.append(file if _is_loose(file) else file._replace(place=file.place[1:] or file.place))
    for student, reason in _ambiguities(list(students.values()), loose_names):
        student.doubts.append(reason)
    return Roll(list(students.values()))


def _is_loose(file: HandIn) -> bool:
    """Return whether the file lies at the top, or in a zip that does."""
    return (len(file.place) == 1 and file.text is not None) or file.place[0].lower().endswith(".zip")


def _ambiguities(students: list[Student], loose_names: set[str]) -> Iterator[tuple[Student, str]]:
    """Yield each student whose files may be several people's, with the reason.

    What tells one student's files apart is either a kind of work or a person. A kind recurs through the class, as
    `recursive` and `iterative` do, and a person does not.
    """
    parts = {each.id: _parts(each, each.id in loose_names) for each in students}
    uses = Counter(part for its_own in parts.values() for part in its_own)
    rare = {
        key: sorted(part for part in its_own if uses[part] < max(2, len(its_own), len(students) / 3))
        for key, its_own in parts.items()
    }
    plain_folders = sum(key not in loose_names and not _alike(names) for key, names in rare.items())
    for student in students:
        names = rare[student.id]
        if student.id in loose_names:
            is_unclear, patterns = bool(names) and len(parts[student.id]) > 1, ("{student}_*", "{student}")
        else:
            # Where most folders are plainly one student's, two lists in a folder are one student's too.
            subfolders = {part for part in parts[student.id] if part.endswith("/")}
            has_people = len(subfolders) > 1 and not subfolders.isdisjoint(names)
            is_unclear = has_people or (_alike(names) and plain_folders <= len(students) / 2)
            patterns = "{student}", "*/{student}"
        if is_unclear:
            choice = 'Give --named "{}" if it is one student\'s, or --named "{}" if not.'.format(*patterns)
            yield student, f"This may be several people's work. {choice}"


def _parts(student: Student, is_loose: bool) -> set[str]:
    """Return the endings of a student's loose files, or else the names in their folder, apart from source code."""
    if is_loose:
        return {PurePath(file.place[0]).stem.removeprefix(student.name).casefold() for file in student.files}
    inside = [file for file in student.files if len(file.place) > 1 or not is_source_code(file)]
    return {file.place[0].casefold() + ("/" if len(file.place) > 1 else "") for file in inside}


def _alike(names: list[str]) -> bool:
    """Return whether two of the names may be two people's: ada.txt and ben.txt, or ada.txt and a folder."""
    types = ["/" if name.endswith("/") else PurePath(name).suffix for name in names]
    return len(set(types)) < len(types) or ("/" in types and len(types) > 1)
