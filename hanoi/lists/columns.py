"""Tables whose heading says which column is which, in any order and with any others beside them."""

import csv
import re
from typing import NamedTuple

from hanoi.lists.grammar import Line, Written, read_line

_HEADINGS = {"source": "from|source|src|origin", "dest": "to|dest|destination|dst|target", "ring": "ring|dis[kc]"}


class Columns(NamedTuple):
    delimiter: str
    source: int
    dest: int
    ring: int | None

    def read_line(self, text: str) -> Line:
        cells = _cells(text, self.delimiter)
        source, dest, ring = (
            re.sub(r"^(?:peg|rod|dis[kc]|ring) +|\.0+$", "", cells[at]) if at is not None and at < len(cells) else ""
            for at in (self.source, self.dest, self.ring)
        )
        numbered = re.fullmatch("[0-9]{1,9}", ring)
        if source.isalnum() and dest.isalnum() and (numbered or not ring):
            return Line((Written(source, dest, int(ring) if numbered else None),))
        if find_columns(text) or not re.search(r"\w", source + dest + ring) or re.search(r"\btotal", text.lower()):
            return Line()
        plain = read_line(text)
        return Line(garbled=bool(source or dest or plain.moves or plain.garbled or numbered))


def find_columns(text: str) -> Columns | None:
    """The columns that a heading row names, if the text is one."""
    for delimiter in ",;\t|":
        cells = _cells(text, delimiter) if delimiter in text else []
        found = {
            role: at
            for role, names in _HEADINGS.items()
            for at, cell in reversed(list(enumerate(cells)))
            if re.fullmatch(rf"(?:{names})(?:[ _-]?(?:peg|rod|pole|tower|number|no\.?|#))?", cell)
        }
        if "source" in found and "dest" in found and not any(cell.isdigit() for cell in cells):
            return Columns(delimiter, found["source"], found["dest"], found.get("ring"))
    return None


def _cells(text: str, delimiter: str) -> list[str]:
    row = next(csv.reader([text[:10_000].lower()], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]
