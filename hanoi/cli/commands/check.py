"""`hanoi check`: judge move lists, and print a report, a table, JSON or a gradebook."""

import json
import os
import shutil
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from hanoi.cli import gradebook, verdicts
from hanoi.cli.options import Parser, add_puzzle_options, add_reading_options, overrides_of, spec_of
from hanoi.cli.streams import is_output, progress, remark, require_extra, require_input
from hanoi.core.errors import HanoiError, printable, quoted
from hanoi.core.puzzle import Puzzle
from hanoi.homework.commonest import commonest_puzzles
from hanoi.homework.judge import Judgement
from hanoi.homework.marking import marked
from hanoi.homework.reading import read_labels, read_pattern
from hanoi.homework.source import ZIP_ENCODINGS, HandIn, ZipNames, hand_ins, is_zip
from hanoi.homework.students import Student, by_student, joined, read_naming, result_for
from hanoi.homework.verdict import Result, Verdict, result_of, unreadable

_STATUS = {"optimal": 0, "solved": 0, "unfinished": 1, "illegal": 1, "unreadable": 2, "missing": 2}
_OUTPUT_IS_INPUT = "--output would replace a file that is to be marked. Give it another name."


class Row(NamedTuple):
    name: str  # of a file or a student
    result: Result
    worst: Judgement | None = None  # a file's worst run
    student: Student | None = None


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a list of moves, a folder or a zip; - is standard input"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object a file")
    form.add_argument("--csv", action="store_true", help="print a row a file, for a gradebook")
    parser.add_argument(
        "--students", action="store_true", help="a row a student, from a platform's download or a folder"
    )
    parser.add_argument("--named", metavar="PATTERN", help='where a path names its student, such as "hw5_{student}"')
    parser.add_argument("--output", type=Path, metavar="FILE", help="also write a gradebook: marks.xlsx, or marks.csv")
    parser.add_argument(
        "--zip-encoding",
        type=str.lower,
        choices=ZIP_ENCODINGS,
        metavar="NAME",
        help="the encoding of names in a zip that does not say: gbk, cp850, utf-8 and others",
    )
    add_puzzle_options(parser, rings_flag=True)
    add_reading_options(parser)


def run(options: Namespace) -> int:
    options.students |= options.named is not None
    _reject_bad_options(options)
    if "-" in options.files:
        require_input()
    with ExitStack() as open_zips:
        found = [_found_in(argument, options, open_zips) for argument in options.files]
        if not any(found):
            raise HanoiError("There is nothing to mark but results. Name the students' files, or their folder.")
        is_alone = not options.students and _is_one_file(options.files, found)
        marked_rows = _rows_by_student(found, options) if options.students else _rows_by_file(found, options)
        marked_rows = _settled(marked_rows, options)
        if options.output:  # The gradebook comes first, so that a closed pipe cannot cost it.
            marked_rows = iter(rows := list(marked_rows))
            try:
                _save_gradebook(rows, options)
            except HanoiError:
                _print(marked_rows, options, is_alone)
                raise
        return _print(marked_rows, options, is_alone)


def _save_gradebook(rows: list[Row], options: Namespace) -> None:
    cells = [gradebook.cells(row.result.verdict, row.student) for row in rows]
    if kept := gradebook.save(options.output, [gradebook.headings(options.students), *cells]):
        remark(f"The earlier {options.output.name} was different, and is kept as {kept}")


def _print(rows: Iterator[Row], options: Namespace, is_alone: bool) -> int:
    """Print the results in the form that was asked for, and return the exit status."""
    printed: list[tuple[str, Verdict]] = []
    if options.csv:
        print(gradebook.heading(options.students))
    for name, (verdict, _), worst, student in rows:
        printed.append((f"{name} ({student.id})" if student and student.id != name else name, verdict))
        if options.json:
            print(json.dumps(({"student": name, "id": student.id} if student else {}) | asdict(verdict)), flush=True)
        elif options.csv:
            print(gradebook.row(verdict, student), flush=True)
        elif is_alone and worst:
            print(verdicts.report(verdict, worst))
        if is_alone and not worst:
            remark(f"{name}: {verdict.message}")
    if not (is_alone or options.json or options.csv):
        width = shutil.get_terminal_size((120, 24)).columns
        print(verdicts.table(printed, "student" if options.students else "file", width), flush=True)
    return max(_STATUS[verdict.verdict] for _, verdict in printed)


def _found_in(argument: str, options: Namespace, open_zips: ExitStack) -> list[HandIn]:
    """Return the homework that one argument names, and refuse an argument that names nothing to mark."""
    names = ZipNames(options.zip_encoding)
    found = [each for each in hand_ins(argument, open_zips, names) if _is_homework(each, options.output)]
    if names.garbled:
        remark(
            f"A zip does not give the encoding of names such as {quoted(names.garbled)}. If they are garbled, give "
            "--zip-encoding: gbk for Chinese Windows, cp850 for Western European, cp866 for Russian, utf-8 for a Mac."
        )
    if not found and os.path.isfile(argument) and not is_zip(argument):
        return []  # A shell's * brings in the gradebooks too.
    if not any(each.text or each.refusal or options.students for each in found):
        raise HanoiError(f"{printable(argument)} has no files in it to mark.")
    if options.students and argument != "-" and not os.path.exists(argument) and found[0].name == argument:
        raise HanoiError(f"There is no folder, zip or file called {printable(argument)}. Check its name.")
    return found


def _is_homework(file: HandIn, output: Path | None) -> bool:
    """Return False for the results of this marking or of an earlier one, which may lie among the homework."""
    if output and _is_same_file(file.name, output):
        if output.is_file() and not output.stat().st_size:  # It may be all that a student handed in.
            raise HanoiError(_OUTPUT_IS_INPUT)
        return False
    if gradebook.is_gradebook(file):
        remark(f"{file.name} is a gradebook, and was not marked.")
        return False
    return not is_output(file.name)


def _is_same_file(name: str, other: Path) -> bool:
    try:
        return os.path.samefile(name, other)
    except OSError:  # One of them may be yet to be written.
        return os.path.abspath(name) == os.path.abspath(other)


def _is_one_file(arguments: list[str], found: list[list[HandIn]]) -> bool:
    return len(found) == 1 and len(found[0]) == 1 and not _holds_files(arguments[0])


def _holds_files(argument: str) -> bool:
    return os.path.isdir(argument) or argument.lower().endswith(".zip")


def _rows_by_file(found: list[list[HandIn]], options: Namespace) -> Iterator[Row]:
    for name, _, text, refusal in (each for group in found for each in group):
        if refusal:
            yield Row(name, unreadable(name, refusal))
        if text is None:
            continue
        try:
            with (
                progress(f"Checking {name}") as report,
                marked(text(report), spec_of(options), overrides_of(options), report, name) as marking,
            ):
                row = Row(name, result_of(name, marking), None if marking.unreadable else marking.worst)
        except HanoiError as error:
            row = Row(name, unreadable(name, error))
        yield row


def _rows_by_student(found: list[list[HandIn]], options: Namespace) -> Iterator[Row]:
    groups: dict[str, list[HandIn]] = {}  # Files that are named one by one, as by a shell's *, are one class.
    for argument, files in zip(options.files, found, strict=True):
        groups.setdefault(argument if _holds_files(argument) else "", []).extend(files)
    naming = None if options.named is None else read_naming(options.named)
    rolls = [by_student(files, naming) for files in groups.values() if files]
    for download in filter(None, (roll.found_as for roll in rolls)):
        remark(f"Found {download}.")
    for student in joined(rolls):
        with progress(f"Checking {student.name}") as report:
            result = result_for(student, spec_of(options), overrides_of(options), report)
        yield Row(student.name, result, student=student)


def _settled(rows: Iterator[Row], options: Namespace) -> Iterator[Row]:
    """Return the rows with their doubts. A class is first marked whole, to find what most of it solved."""
    usual: frozenset[Puzzle] = frozenset()
    if options.students or any(map(_holds_files, options.files)):
        rows = iter(every := list(rows))
        usual, said = commonest_puzzles([row.result for row in every], spec_of(options).completed().rings)
        if said:
            remark(said)
    return (row._replace(result=row.result._replace(verdict=row.result.settled(usual))) for row in rows)


def _reject_bad_options(options: Namespace) -> None:
    """Refuse a mistaken option before any file is read, so that thirty files do not each get the blame."""
    given = spec_of(options).completed()
    if given.rings is not None or given.scramble is None:
        given.puzzle(default_rings=1)
    if options.labels:
        read_labels(options.labels)
    if options.pattern is not None:
        read_pattern(options.pattern)
    if options.named is not None:
        read_naming(options.named)
    if output := options.output:
        if output.suffix.lower() not in (".xlsx", ".csv") or not os.path.isdir(output.parent):
            name = printable(str(output))
            raise HanoiError(f"--output takes a .xlsx or .csv file in a folder that exists, not {name}.")
        if gradebook.is_workbook(output):
            require_extra("openpyxl", "--output FILE.xlsx")
        if any(_is_same_file(name, output) for name in options.files):
            raise HanoiError(_OUTPUT_IS_INPUT)
        gradebook.require_replaceable(output)
