"""Dividing a class's files among its students, with a doubt wherever a row may hold two people's work."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import PurePath, PurePosixPath
from typing import NamedTuple

from hanoi.core.errors import HanoiError, Report, counted, quoted
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.platforms import Download, Entry, path_of, recognised, time_of
from hanoi.homework.reading import Overrides
from hanoi.homework.source import HandIn
from hanoi.homework.verdict import Verdict, doubted, is_code_or_readme, verdict_on_student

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
    while True:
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
    owned: dict[str, list[HandIn]] = {}
    for file in found:
        stem = PurePath(file.place[0]).stem
        name = (stem.partition("_")[0] or stem) if _is_loose(file) else file.place[0]
        owned.setdefault(name, []).extend([file] if file.text or file.refusal else [])
    endings = {name: _endings(name, files) for name, files in owned.items()}
    uses = Counter(ending for its_own in endings.values() for ending in its_own)
    students = []
    for name, files in owned.items():
        inside = [file if _is_loose(file) else file._replace(place=file.place[1:] or file.place) for file in files]
        students.append(student := Student(name, name, inside))
        # What tells two files apart is a kind of work or a person. A kind, such as "_recursive", recurs through the
        # class, and a class has more people than kinds.
        least_uses = max(len(endings[name]) + 1, len(owned) / 3)
        if len(endings[name]) > 1 and any(uses[ending] < least_uses for ending in endings[name]):
            student.doubts.append(_whose_work(files))
    return Roll(students)


def _is_loose(file: HandIn) -> bool:
    """Return whether the file lies at the top, or in a zip that does."""
    return (len(file.place) == 1 and file.text is not None) or file.place[0].lower().endswith(".zip")


def _endings(name: str, files: list[HandIn]) -> set[str]:
    """Return what follows the student's name in each file's path, such as "_recursive" or "/out".

    In a folder, source code and a README stand only for that folder, since one person has many such files.
    """
    work, folders = set(), set()
    for file in files:
        path = PurePosixPath(*file.place)
        if len(file.place) > 1 and is_code_or_readme(file):
            folders.add(path.parent)
        else:
            work.add(path.with_suffix(""))
    paths = work | folders
    holders = {parent for path in paths for parent in path.parents}
    return {str(path).removeprefix(name).casefold() for path in work | (folders - holders)}


def _whose_work(files: list[HandIn]) -> str:
    """Return the doubt on files that may be several people's, with the `--named` pattern for either answer."""
    is_one_folder = len({file.place[0] for file in files}) == 1
    one, several = ("{student}", "*/{student}") if is_one_folder else ("{student}_*", "{student}")
    choice = f'Give --named "{one}" if it is one student\'s, or --named "{several}" if not.'
    return f"This may be several people's work. {choice}"
