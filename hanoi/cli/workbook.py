"""The gradebook as an Excel workbook. Writing one needs the `marking` extra."""

import io
import re
import zipfile
from collections.abc import Sequence

from hanoi.cli.verdicts import width_of
from hanoi.core.errors import printable

_TINT = "FFFFF2CC"
_WIDEST = 70  # characters. Longer text wraps.
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel would show _x0041_ as A.


def written(rows: Sequence[Sequence[object]]) -> bytes:
    """Return a workbook of these rows. The first is the heading. Those whose `sure` is false come next, tinted."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Marks", "B2"
    sure = rows[0].index("sure")
    for line, row in enumerate([rows[0], *sorted(rows[1:], key=lambda row: bool(row[sure]))], 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(line, column)
            if isinstance(value, bool):  # Without the format, LibreOffice may show 0 for FALSE.
                cell.value, cell.number_format = value, '"TRUE";"TRUE";"FALSE"'
            elif isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = _ESCAPE.sub("_x005F_", printable(str(value)))
                cell.data_type, cell.number_format = "s", "@"  # The format keeps it text when it is edited.
            cell.alignment = Alignment(horizontal="left", vertical="top", wrap_text=True)
            if line == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
            elif not row[sure]:
                cell.fill = PatternFill("solid", fgColor=_TINT)
    for column, values in enumerate(zip(*rows, strict=True), 1):
        longest = max(width_of(str(value)) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(longest + 4, _WIDEST)  # with a filter's button
    sheet.auto_filter.ref = sheet.dimensions
    book.save(file := io.BytesIO())
    return file.getvalue()


def are_the_same(one: bytes, other: bytes) -> bool:
    """Return whether two workbooks differ only in when they were written. A colour or a comment is a difference."""
    try:
        return _parts(one) == _parts(other)
    except zipfile.BadZipFile:
        return False


def _parts(data: bytes) -> dict[str, tuple[int, int]]:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = (part for part in package.infolist() if part.filename != "docProps/core.xml")  # It holds the date.
        return {part.filename: (part.file_size, part.CRC) for part in parts}
