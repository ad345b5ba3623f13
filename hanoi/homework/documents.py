"""The text in a web page, a notebook, a Word document, a workbook or a PDF."""

import io
import json
import logging
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html.parser import HTMLParser
from typing import Any, NamedTuple

import webencodings

from hanoi.core.errors import HanoiError

MOST_MARKUP_BYTES = 2**23  # Parsed, it takes about fifty times the memory.
MOST_PAGES, MOST_WORD_TAGS = 1000, 100_000
_PAGE_NUMBER = re.compile(r"\W*[^\W\d]*\W*([0-9]{1,4})(?: ?(?:/|of|de|von|sur|из) ?[0-9]+)?\W*[^\W\d]?\W*")
_SMALLER = "Save the moves as plain text."
_BLOCKS = {"p", "div", "pre", "li", "tr", "dt", "dd", "table", "blockquote", "hr", *(f"h{n}" for n in range(1, 7))}
_UNSEEN = {"script", "style", "title", "template"}


class _PageText(HTMLParser):
    """Collects the lines that a browser would show. A table's row is one line, with tabs between its cells."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._line: list[str] = []
        self._is_unseen = self._is_preformatted = self._is_cell_start = self._is_between_paragraphs = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_unseen |= tag in _UNSEEN
        self._is_preformatted |= tag == "pre"
        if tag in ("td", "th"):
            self._line.append("\t")
            self._is_cell_start, self._is_between_paragraphs = True, False
        elif tag == "br":
            self._end_line(even_if_empty=True)
        elif tag == "tr" or (tag in _BLOCKS and not self._is_cell_start):
            self._end_line()

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen &= tag not in _UNSEEN
        self._is_preformatted &= tag != "pre"
        if tag in ("td", "th"):
            self._is_between_paragraphs = False
        elif tag in ("tr", "table"):
            self._is_cell_start = False
            self._end_line()
        elif tag in _BLOCKS:  # The line ends only if text follows, since the next cell would join it.
            self._is_between_paragraphs = True

    def handle_data(self, data: str) -> None:
        if self._is_unseen:
            return
        if data.strip():
            if self._is_between_paragraphs and not self._is_cell_start:
                self._end_line()
            self._is_cell_start = self._is_between_paragraphs = False
        self._line.append(data if self._is_preformatted else re.sub(r"[ \r\n]+", " ", data))

    def close(self) -> None:
        super().close()
        self._end_line()

    def _end_line(self, even_if_empty: bool = False) -> None:
        line = "".join(self._line).strip(" \t\r\n")  # An editor keeps an empty line by a no-break space.
        if line or even_if_empty:
            self.lines.append(line.replace("\xa0", " ").rstrip())
        self._line, self._is_between_paragraphs = [], False


def _shown(html: str) -> str:
    page = _PageText()
    page.feed(html.replace("<p></p>", "<br>"))
    page.close()
    return "\n".join(page.lines)


def _page_text(data: bytes) -> str:
    _require_little_markup(len(data))
    return _shown(webencodings.decode(data, webencodings.UTF8)[0])


def _notebook_text(data: bytes) -> str:
    """Return what the cells printed, with an empty line between cells. Their code is left out."""
    printed = ("".join(map(_output_text, cell.get("outputs", []))) for cell in json.loads(data)["cells"])
    return "\n\n".join(text.rstrip("\n") for text in printed if text)


def _output_text(output: dict[str, Any]) -> str:
    if output["output_type"] == "stream":  # One line may be split between two of these.
        return "".join(output["text"])
    if output["output_type"] == "error":  # Its own traceback quotes code, which could be taken for moves.
        return f"\nTraceback: {output['ename']}: {output['evalue']}\n"
    return "".join(output["data"].get("text/plain", "")) + "\n"


def _word_text(data: bytes) -> str:
    import mammoth

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        tags = sum(package.read(part).count(b"<") for part in _xml_within_the_limit(package))
    if tags > MOST_WORD_TAGS:  # Even an empty one takes a kilobyte.
        raise HanoiError(f"The limit for a Word file is {MOST_WORD_TAGS:,} tags, some thousands of lines. {_SMALLER}")
    page = mammoth.convert_to_html(io.BytesIO(data), convert_image=lambda _: [], ignore_empty_paragraphs=False)
    return _shown(page.value)


def _workbook_text(data: bytes) -> str:
    from openpyxl import load_workbook

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        _xml_within_the_limit(package)
    lines, size = [], 0
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # The size that a sheet states may be wrong.
        for row in sheet.iter_rows(values_only=True):
            lines.append("\t".join("" if cell is None else str(cell) for cell in row))
            size += len(lines[-1]) + 1
            _require_little_markup(size)  # Empty cells and repeated text take no room in the file.
        lines.append("")
    return "\n".join(line.rstrip("\t") for line in lines)


def _pdf_text(data: bytes) -> str:
    import pypdf

    pages, size = pypdf.PdfReader(io.BytesIO(data)).pages, 0
    if len(pages) > MOST_PAGES:
        raise HanoiError(f"The limit for a PDF is {MOST_PAGES:,} pages. {_SMALLER}")
    for page in pages:
        contents = page.get_contents()
        size += 0 if contents is None else len(contents.get_data())
        _require_little_markup(size)
    return "\n".join(_without_page_number(page.extract_text(), number) for number, page in enumerate(pages, 1))


def _without_page_number(text: str, page: int) -> str:
    """Return a page's text without the line that numbers it, which would be a broken move among the others."""
    lines = text.strip("\n").split("\n")
    for at in (-1, 0, 1)[: len(lines)]:  # A footer may be drawn last, or first with the header.
        if (found := _PAGE_NUMBER.fullmatch(lines[at][:100])) and int(found[1]) in (page, page - 1):
            del lines[at]
            break
    return "\n".join(lines)


def _xml_within_the_limit(package: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Return the XML parts of a Word or Excel file, which is a zip of XML and pictures, or refuse too much of it."""
    parts = []
    for part in package.infolist():
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with package.open(part) as file:  # A part of any name may be XML, so its first character decides.
            start = file.read(16).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
        parts += [part] if start[:1] in (b"<", b"") else []
    _require_little_markup(sum(part.file_size for part in parts))
    return parts


def _require_little_markup(size: int) -> None:
    if size > MOST_MARKUP_BYTES:
        raise HanoiError(f"The limit for a document is 8 MiB of text and layout. {_SMALLER}")


@contextmanager
def quietly() -> Iterator[None]:
    """Keep a library's warnings about an odd file off the terminal."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


class Format(NamedTuple):
    kind: str  # as a message names it
    text: Callable[[bytes], str]


FORMATS = {
    ".html": Format("a web page", _page_text),
    ".htm": Format("a web page", _page_text),
    ".ipynb": Format("a notebook", _notebook_text),
    ".docx": Format("a Word document", _word_text),
    ".xlsx": Format("a workbook", _workbook_text),
    ".pdf": Format("a PDF", _pdf_text),
}
