"""A file as blocks of text, so that no list is ever held whole in memory."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext

import webencodings

from hanoi.core.errors import Report
from hanoi.homework.errors import Unreadable

MOST_BYTES = 2**30  # A listing of 24 rings is half of this.
BLOCK = 1 << 16
UNDECODED = "\ufffd"  # stands for bytes that are not UTF-8. Where they are only wording, the list still reads.
NOT_UTF_8 = "The moves cannot be read, and the file is not UTF-8. Save it again as UTF-8."
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def text_of(name: str, report: Report) -> Iterator[str]:
    """`-` is standard input. The text is UTF-8, unless a byte-order mark says otherwise."""
    text, _ = webencodings.iter_decode(_bytes_of(name, report), webencodings.UTF8)
    yield from text


def in_blocks(pieces: Iterable[str]) -> Iterator[str]:
    """The text without colour codes, cut at the end of a line or, in a very long line, between two words."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    text, size = "", 0
    for piece in pieces:
        if "\0" in piece:
            raise Unreadable("This is not a text file. Save the moves as plain text (UTF-8) or CSV.")
        text += newlines.decode(piece)
        size += len(piece)
        _require_small(size)
        while len(text) > BLOCK:
            cut = text.rfind("\n", 0, BLOCK) + 1 or max(text.rfind(mark, 0, BLOCK) for mark in " ,;") + 1 or BLOCK
            yield _COLOUR.sub("", text[:cut])
            text = text[cut:]
    yield _COLOUR.sub("", text) + "\n"


def _bytes_of(name: str, report: Report) -> Iterator[bytes]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            size = 0 if name == "-" else os.path.getsize(name)
            _require_small(size)
            while block := file.read(BLOCK):
                yield block
                if size:
                    report(file.tell() / size)
                if len(block) < BLOCK:  # At a terminal, another read would wait for a second Ctrl-D.
                    return
    except OSError as error:
        if "*" in name or "?" in name:
            raise Unreadable("No file has a name like this. Check the folder and the ending.") from None
        raise Unreadable(f"Cannot read this file: {error.strerror or error}. Check its name.") from None


def _require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable("The limit for a move list is 1 GiB, about 24 rings. Check a smaller tower.")
