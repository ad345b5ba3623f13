"""The gradebook that `hanoi check` writes: making its rows, recognising one, and saving it without losing another."""

import csv
import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from hanoi.cli import workbook
from hanoi.cli.verdicts import doubts_of
from hanoi.core.errors import HanoiError, printable, unreported
from hanoi.homework.source import MOST_BYTES, HandIn, NoList, Unreadable, text_of
from hanoi.homework.students import Student
from hanoi.homework.verdict import Verdict
from hanoi.storage.files import replacing, retry_while_locked, writing

COLUMNS = (
    "file",
    "verdict",
    "moves",
    "best",
    "message",
    "rings",
    "puzzle",
    "line",
    "bug",
    "first_slip",
    "sure",
    "doubts",
)
_NUMERIC = re.compile(r"\d[-\d.,/:eE% ]*")  # what a spreadsheet may take for a number, a date or a time
_HEADING_WITHIN = 10  # lines, since a teacher may put a title above it


def headings(by_student: bool) -> list[str]:
    return ["student", "id", *COLUMNS] if by_student else list(COLUMNS)


def cells(verdict: Verdict, student: Student | None) -> list[object]:
    slip = verdict.first_slip["move"] if verdict.first_slip else None
    fields = vars(verdict) | {"first_slip": slip, "doubts": " ".join(doubts_of(verdict))}
    values = [fields[column] for column in COLUMNS]
    return values if student is None else [student.name, student.id, *values]


def heading(by_student: bool) -> str:
    return _csv_row(headings(by_student))


def row(verdict: Verdict, student: Student | None) -> str:
    return _csv_row(cells(verdict, student))


def _csv_row(cells: Sequence[object]) -> str:
    """Return the cells as a line of CSV in which text stays text.

    Without an apostrophe, a spreadsheet runs a cell that begins like a formula, and makes 007 a 7 and 1-2 a date.
    """

    def as_text(cell: str) -> str:
        cell = printable(cell)
        return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or _NUMERIC.fullmatch(cell) else cell

    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def is_gradebook(file: HandIn) -> bool:
    is_a_pipe = os.path.exists(file.name) and not os.path.isfile(file.name)  # It can be read only once.
    if not file.text or is_a_pipe or not file.name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx")):
        return False
    try:
        return _has_heading(file.text(unreported))
    except Unreadable:
        return False


def _has_heading(text: Iterator[str]) -> bool:
    """Return whether a line near the top has the cell "verdict", a heading for whose work it is, and one more of ours.

    A spreadsheet may have changed the separator, and a teacher may have added, moved or deleted columns.
    """
    for line in next(text, "").lower().splitlines()[:_HEADING_WITHIN]:
        cells = {cell.strip('" ') for cell in re.split("[,;\t|]", line)}
        if "verdict" in cells and cells & {"file", "student"} and len(cells & {"student", *COLUMNS}) >= 3:
            return True
    return False


def require_replaceable(path: Path) -> None:
    """Refuse a path that holds anything but a gradebook or an empty file."""
    try:
        if os.path.isfile(path):
            size = os.path.getsize(path)
            is_replaceable = not size or (size <= MOST_BYTES and _has_heading(text_of(str(path), unreported)))
        else:
            # Another marking may have just written it.
            is_replaceable = not os.path.exists(path) or os.path.isfile(path)
    except FileNotFoundError:  # Another marking has just set it aside.
        is_replaceable = True
    except Unreadable as error:
        # One that cannot be read at all may only be open in Excel. The marking goes ahead, and `save` asks again.
        is_replaceable = not isinstance(error, NoList)
    if not is_replaceable:
        name = printable(str(path))
        raise HanoiError(f"--output would replace {name}, which is not a gradebook. Give it another name.")


def save(path: Path, rows: Sequence[Sequence[object]]) -> Path | None:
    """Write the gradebook. If an earlier one differs, keep it under another name, and return that name."""
    require_replaceable(path)
    with writing(path):
        if is_workbook(path):  # It is made in the temporary folder, which may be full.
            data = workbook.written(rows)
        else:  # Without a byte-order mark, Excel takes the file to be in the system's own encoding.
            data = "".join(f"{_csv_row(each)}\r\n" for each in rows).encode("utf-8-sig")
        real = Path(os.path.realpath(path)) if path.is_symlink() else path
        earlier = b""
        with suppress(FileNotFoundError):
            earlier = real.read_bytes()
        if earlier == data or (is_workbook(path) and workbook.are_the_same(earlier, data)):
            return None
        kept = None
        try:
            with replacing(real) as draft:
                draft.write(data)
                kept = _set_aside(real) if earlier else None
        except BaseException:
            if kept and not real.exists():  # The new one never arrived.
                kept.rename(real)
            raise
    return kept


def _set_aside(path: Path) -> Path | None:
    """Give a file the first free name for an earlier gradebook. Return None if another marking has just taken it away.

    Unlike a copy, a renamed file keeps its owner, its permissions and its date.
    """
    for number in count(1):
        kept = path.with_stem(f"{path.stem}.earlier-{number}")
        with suppress(FileExistsError):
            kept.touch(exist_ok=False)  # Of two markings that want this name at once, the system lets one have it.
            break
    try:
        retry_while_locked(lambda: path.replace(kept))
    except OSError as error:
        kept.unlink()
        if isinstance(error, FileNotFoundError):
            return None
        raise
    return kept
