"""Finding move lists in files, folders and zips, and reading them in blocks so that none is held whole in memory."""

import glob
import gzip
import io
import os
import re
import stat
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import IO, NamedTuple, cast

import webencodings

from hanoi.core.errors import HanoiError, Report, printable, unreported
from hanoi.core.installing import how_to_add
from hanoi.homework.documents import FORMATS, Format, quietly

MOST_BYTES = 2**30  # A listing of 24 rings is half of this.
MOST_ZIPPED_FILES, MOST_ZIPPED_BYTES = 10_000, 2**31
MOST_WHOLE_BYTES = 2**27  # for a document or an inner zip, which is held in memory
MOST_DEPTH = 100  # folders, one inside another
BLOCK = 1 << 16
EMPTY, SOURCE_CODE, A_CRASH = "an empty file", "source code", "a crash"  # what a file with no list may hold
UNDECODED = "\ufffd"  # stands for bytes that are not UTF-8. Where they are only wording, the list still reads.
# What the names in a zip may be written in: a Mac's encoding, and those of Windows in each part of the world.
ZIP_ENCODINGS = (
    *("utf-8", "gbk", "big5", "shift_jis", "cp932", "cp936", "cp949", "cp950", "cp437", "cp720", "cp737", "cp775"),
    *("cp850", "cp852", "cp855", "cp857", "cp862", "cp866", "cp874", "cp1250", "cp1251", "cp1252", "cp1258"),
)
_UTF8_FLAG = 0x800
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class Unreadable(HanoiError):
    """A list that cannot be understood, as against one that is understood and wrong."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message if line is None else f"Line {line:,}: {message}")
        self.line = line


class NoList(Unreadable):
    """A file with no moves in it."""

    def __init__(self, message: str, holds: str = "text with no moves") -> None:
        super().__init__(message)
        self.holds = holds


class Unopened(NoList):
    """A document that may hold a list, but whose text could not be had."""


class HandIn(NamedTuple):
    """A file to be marked, or a folder, which may be all that a student left."""

    name: str
    place: tuple[str, ...]  # its path inside the folder or the zip that was named
    text: Callable[[Report], Iterator[str]] | None  # None for a folder
    refusal: Unreadable | None = None  # why a folder could not be looked into


Opener = Callable[[], AbstractContextManager[IO[bytes]]]


class ZipNames:
    """Reads the names in zips, and notes the first whose encoding neither the zip nor the user has given."""

    def __init__(self, encoding: str | None = None) -> None:
        self._encoding = encoding
        self.garbled: str | None = None

    def of(self, member: zipfile.ZipInfo) -> str:
        if member.flag_bits & _UTF8_FLAG or member.filename.isascii():
            return member.filename
        if self._encoding:
            with suppress(UnicodeError):  # zipfile took the bytes for cp437, which loses none of them.
                return member.orig_filename.encode("cp437").decode(self._encoding)
        self.garbled = self.garbled or member.filename
        return member.filename


def text_of(name: str, report: Report) -> Iterator[str]:
    """Return the text of the named file, piece by piece.

    `-` is standard input, and class.zip/Ada/out.txt is a file in a zip, as a gradebook names it.
    """
    if name == "-":
        return _decoded(lambda: nullcontext(sys.stdin.buffer), 0, name, report)
    if archive := next(filter(is_zip, map(str, Path(name).parents)), None):
        return _text_in_zip(archive, name, report)
    size = os.path.getsize(name) if os.path.isfile(name) else 0  # On a Mac even a pipe has a size.
    return _decoded(lambda: open(name, "rb"), size, name, report)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip") and os.path.isfile(name)


def _text_in_zip(archive: str, name: str, report: Report) -> Iterator[str]:
    # The gradebook may have been made with any of the encodings, and the name that it gives is enough to find a file.
    for encoding in (None,) if name.removeprefix(archive).isascii() else (None, *ZIP_ENCODINGS):
        with ExitStack() as open_zips:
            for member in _in_zip(archive, (), open_zips, ZipNames(encoding)):
                if member.refusal and Path(name).is_relative_to(member.name):
                    raise member.refusal
                if member.text and Path(member.name) == Path(name):
                    yield from member.text(report)
                    return
    raise Unreadable("The zip has no file of this name. Check the whole zip to see their names.")


def in_blocks(pieces: Iterable[str]) -> Iterator[str]:
    """Yield the text in blocks, without colour codes. A block ends with a line or, in a very long line, with a word."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    text, size = "", 0
    for piece in pieces:
        if "\0" in piece:
            fix = "Save the moves as plain text (UTF-8) or CSV."
            raise NoList(f"This is not a text file. {fix}", "a file that is not text")
        text += newlines.decode(piece)
        size += len(piece)
        _require_small(size)
        while len(text) > BLOCK:
            cut = text.rfind("\n", 0, BLOCK) + 1 or max(text.rfind(mark, 0, BLOCK) for mark in " ,;") + 1 or BLOCK
            yield _COLOUR.sub("", text[:cut])
            text = text[cut:]
    yield _COLOUR.sub("", text) + "\n"


def hand_ins(argument: str, open_zips: ExitStack, names: ZipNames | None = None) -> list[HandIn]:
    """Return the files and folders that one argument of `check` names. A zip among them counts as a folder."""
    names = names or ZipNames()
    if os.path.isdir(argument):
        return sorted(_in_folder(argument, names), key=lambda each: each.name)
    if is_zip(argument):
        return sorted(_in_zip(argument, (), open_zips, names), key=lambda each: each.name)
    # Windows shells leave *.txt to the program. A [ may be part of a name.
    matches = [] if os.path.lexists(argument) else glob.glob(argument.replace("[", "[[]")) or glob.glob(argument)
    if matches:
        return [each for name in sorted(matches) for each in hand_ins(name, open_zips, names)]
    return [HandIn(argument, (os.path.basename(argument),), partial(text_of, argument))]


def _is_clutter(name: str) -> bool:
    """Return whether a name is a hidden file's, or one that a Mac, Windows, Office or Python leaves in a folder."""
    return name.startswith((".", "~$")) or name in ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def _in_folder(top: str, zip_names: ZipNames) -> Iterator[HandIn]:
    real_top, seen = Path(top).resolve(), set()

    def found_at(path: str, place: tuple[str, ...]) -> Iterator[HandIn]:
        mode = os.stat(path).st_mode
        if is_zip(path):
            yield from _in_loose_zip(path, place, zip_names)
        elif stat.S_ISREG(mode):
            yield HandIn(path, place, partial(text_of, path))
        if not stat.S_ISDIR(mode):
            return
        if place:
            yield HandIn(path, place, None)
        # A link is followed only to somewhere new: not into the folder, nor up to one that holds it.
        real = Path(path).resolve()
        leads_back = os.path.islink(path) and (real.is_relative_to(real_top) or real_top.is_relative_to(real))
        if real in seen or (place and leads_back):
            return
        if len(place) > MOST_DEPTH:
            raise Unreadable(f"The limit for folders is {MOST_DEPTH} deep. Move the files nearer the top.")
        names = sorted(name for name in os.listdir(path) if not _is_clutter(name))
        seen.add(real)
        for name in names:
            yield from found_or_refused(os.path.join(path, name), (*place, name))

    def found_or_refused(path: str, place: tuple[str, ...]) -> Iterator[HandIn]:
        try:
            yield from found_at(path, place)
        except Unreadable as error:
            yield HandIn(path, place, None, error)
        except OSError as error:
            if isinstance(error, FileNotFoundError) and len(place) > 1:
                return  # A link to nothing holds no work. At the top, though, it may stand for a student.
            fix = "Check its permissions, or where it leads if it is a link."
            refusal = Unreadable(f"Cannot read this folder or file: {error.strerror or error}. {fix}")
            yield HandIn(path, place or (real_top.name,), None, refusal)

    return found_or_refused(top, ())


def _in_loose_zip(path: str, place: tuple[str, ...], names: ZipNames) -> list[HandIn]:
    """Return what a zip in a folder holds. It is opened again for each file, since few files may be open at once."""
    try:
        with ExitStack() as open_zips:
            found = list(_in_zip(path, place, open_zips, names))
    except HanoiError as error:
        return [HandIn(path, place, None, Unreadable(str(error)))]
    files = [each._replace(text=partial(_text_in_zip, path, each.name)) if each.text else each for each in found]
    return [HandIn(path, place, None), *files]


def _in_zip(path: str, place: tuple[str, ...], open_zips: ExitStack, names: ZipNames) -> Iterator[HandIn]:
    """Yield what a zip holds, and what the zips in it hold. One of those that cannot be used is a refused folder."""
    archive = open_zips.enter_context(_opened_zip(path, path))
    counted = archive.infolist()
    _require_ordinary(counted, path)

    @lru_cache(maxsize=1)  # Only one is in memory at a time.
    def inner_zip(member: zipfile.ZipInfo, name: str) -> zipfile.ZipFile:
        data = _whole(partial(archive.open, member), member.file_size, name, unreported)
        return _opened_zip(io.BytesIO(data), os.path.basename(name))

    def open_inner(member: zipfile.ZipInfo, name: str, inner: zipfile.ZipInfo) -> IO[bytes]:
        return inner_zip(member, name).open(inner)

    for member, found in _members(archive, HandIn(path, place, None), archive.open, names):
        if not (found.text and found.name.lower().endswith(".zip")):
            yield found
            continue
        try:
            opener = partial(open_inner, member, found.name)
            inside = dict(_members(inner_zip(member, found.name), found, opener, names))
            _require_ordinary([*counted, *inside], found.place[-1])
        except HanoiError as error:
            yield found._replace(text=None, refusal=Unreadable(str(error)))
        else:
            counted = [*counted, *inside]
            yield found._replace(text=None)
            yield from inside.values()


def _opened_zip(file: str | IO[bytes], name: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except (OSError, *_ZIP_ERRORS):
        raise HanoiError(f"{printable(name)} cannot be opened as a zip. Download it again, or unpack it.") from None


def _require_ordinary(members: list[zipfile.ZipInfo], name: str) -> None:
    # No member is ever read past the size that it declares.
    if len(members) > MOST_ZIPPED_FILES or sum(member.file_size for member in members) > MOST_ZIPPED_BYTES:
        limit = f"{MOST_ZIPPED_FILES:,} files, and 2 GiB unpacked"
        raise HanoiError(f"{printable(name)} is past the limit for a zip: {limit}. Mark it in smaller parts.")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise HanoiError(f"{printable(name)} is packed in an unusual way. Unpack it, and mark the folder.")


def _members(
    archive: zipfile.ZipFile, holder: HandIn, opened: Callable[[zipfile.ZipInfo], IO[bytes]], names: ZipNames
) -> Iterator[tuple[zipfile.ZipInfo, HandIn]]:
    for member in archive.infolist():
        filename = names.of(member)
        place = tuple(part for part in re.split(r"[/\\]", filename) if part not in ("", ".", ".."))
        if place and not any(map(_is_clutter, place)):
            name = "/".join([holder.name, *place])
            text = partial(_decoded, partial(opened, member), member.file_size, name)
            yield member, HandIn(name, (*holder.place, *place), None if filename.endswith(("/", "\\")) else text)


def _decoded(opened: Opener, size: int, name: str, report: Report) -> Iterator[str]:
    """Yield a document's text, or a plain file's, which is UTF-8 unless a byte-order mark says otherwise."""
    if name.lower().endswith(".gz"):
        opened, name = partial(_unpacked, opened), name[:-3]
        size = sum(map(len, _bytes_of(opened, 0, name, report)))  # It is far quicker to unpack than to judge.
    if form := FORMATS.get(Path(name).suffix.lower()):
        yield _document_text(form, _whole(opened, size, name, report))
        return
    text, _ = webencodings.iter_decode(_bytes_of(opened, size, name, report), webencodings.UTF8)
    yield from text


@contextmanager
def _unpacked(opened: Opener) -> Iterator[IO[bytes]]:
    with opened() as packed, gzip.open(packed) as file:
        yield cast(IO[bytes], file)


def _document_text(form: Format, data: bytes) -> str:
    try:
        with quietly():
            text = form.text(data)
    except ImportError:
        raise Unopened(f"Reading {form.kind} needs the marking extra. {how_to_add('marking')}", form.kind) from None
    except HanoiError as error:
        raise Unopened(str(error), form.kind) from None
    except Exception:  # A damaged file can make a library raise anything.
        fix = "Open it to check by hand."
        raise Unopened(f"This is {form.kind} that is damaged, or has a password. {fix}", form.kind) from None
    if not text.strip():
        raise NoList(f"This is {form.kind} with no text or output. It may hold a picture: check by hand.", form.kind)
    # A font that names no characters gives NULs or halves of characters.
    return re.sub("[\0\ud800-\udfff]", UNDECODED, text)


def _whole(opened: Opener, size: int, name: str, report: Report) -> bytes:
    if size > MOST_WHOLE_BYTES:
        raise Unopened("The limit for a document or an inner zip is 128 MiB. Open it to check by hand.", "a large file")
    return b"".join(_bytes_of(opened, size, name, report))


def _bytes_of(opened: Opener, size: int, name: str, report: Report) -> Iterator[bytes]:
    _require_small(size)
    done = 0
    with ExitStack() as stack:
        file = None
        while True:
            try:
                file = file or stack.enter_context(opened())
                block = file.read(BLOCK)
            except (gzip.BadGzipFile, *_ZIP_ERRORS):
                raise Unreadable("This file is damaged, or has a password. Unpack it first.") from None
            except OSError as error:
                if "*" in name or "?" in name:
                    raise Unreadable("No file has a name like this. Check the folder and the ending.") from None
                raise Unreadable(f"Cannot read this file: {error.strerror or error}. Check its name.") from None
            yield block
            done += len(block)
            _require_small(done)
            if size:
                report(done / size)
            if len(block) < BLOCK:  # At a terminal, another read would wait for a second Ctrl-D.
                return


def _require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable("The limit for a move list is 1 GiB, about 24 rings. Check a smaller tower.")
