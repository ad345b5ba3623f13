"""Writes a chart or a GIF where the user asks, but never over a file of another kind."""

import re
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.storage.files import replacing, require_writable, writing

_BEGINNINGS = {
    ".gif": rb"GIF8[79]a",
    ".pdf": rb"%PDF-",
    ".png": rb"\x89PNG\r\n\x1a\n",
    ".svg": rb"(\xef\xbb\xbf)?\s*(<[?!][^<]*)*<svg",  # Declarations and comments may come first.
}
_ENOUGH_TO_TELL = 4096  # bytes


def require_place_for_picture(path: Path) -> None:
    """Raise HanoiError if the path cannot be written, or holds a file that is not what its suffix says.

    An empty file may be replaced.
    """
    require_writable(path)
    suffix = path.suffix.lower()
    with writing(path):
        if not path.exists():
            return
        with path.open("rb") as file:
            beginning = file.read(_ENOUGH_TO_TELL)
    if beginning and not re.match(_BEGINNINGS[suffix], beginning):
        kind = suffix[1:].upper()
        raise HanoiError(f"{path} exists and is not in {kind} format, so it was left as it is. Choose another name.")


def write_picture(path: Path, picture: bytes) -> None:
    require_place_for_picture(path)  # A file may have come while the picture was drawn.
    with writing(path), replacing(path) as file:
        file.write(picture)
