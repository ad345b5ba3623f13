"""Finds the system's font for Simplified Chinese, and opens one font of a file that holds several."""

import mmap
import re
import subprocess
import sys
import warnings
from typing import IO, NamedTuple, cast

import pygame

_LINUX_FAMILIES = (
    "Noto Sans CJK SC,Noto Sans SC,Source Han Sans SC,Source Han Sans CN,WenQuanYi Micro Hei,WenQuanYi Zen Hei,"
    "Droid Sans Fallback"
)
_WINDOWS_AND_MAC_FAMILIES = "microsoftyahei,hiraginosansgb,notosanssc,sourcehansanscn,stheiti,simsun"
_FIRST_OFFSET, _OFFSET_BYTES = 12, 4  # A collection (.ttc) begins with a list of where its fonts are.


class FontFile(NamedTuple):
    path: str
    number: int = 0  # among the fonts in the file


def chinese_font(bold: bool) -> FontFile | None:
    return _from_pygame(bold) if sys.platform in ("win32", "darwin") else _from_fontconfig(bold)


def _from_pygame(bold: bool) -> FontFile | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It warns on a system that lists no fonts.
        path = pygame.font.match_font(_WINDOWS_AND_MAC_FAMILIES, bold)
    # pygame drops "Light" from a font's name, and so takes YaHei Light for the regular one, which is beside it.
    return FontFile(re.sub(r"(?i)msyhl\.ttc$", "msyh.ttc", path)) if path else None


def _from_fontconfig(bold: bool) -> FontFile | None:
    """Ask fontconfig itself: pygame's list tells neither Thin from Regular, nor where in its file a font is."""
    wanted = f"{_LINUX_FAMILIES}:lang=zh-cn:outline=true:{'bold' if bold else 'regular'}"
    command = ["fc-match", "--format", "%{lang}\n%{index}\n%{file}", wanted]
    try:
        answer = subprocess.run(command, capture_output=True, text=True, check=True, timeout=5).stdout
        languages, index, path = answer.split("\n")
    except (OSError, subprocess.SubprocessError, ValueError):  # There is no fontconfig, or it has no fonts.
        return None
    if "zh-cn" not in languages.split("|"):  # It gives its nearest font, however far that is.
        return None
    return FontFile(path, int(index) & 0xFFFF)  # The higher bits choose among a variable font's styles.


def open_font(file: FontFile, size: int) -> pygame.font.Font:
    """Open a font. pygame only opens a file's first, so it is given a view in which the wanted one is listed first."""
    pygame.font.init()
    if file.number == 0:
        return pygame.font.Font(file.path, size)
    with open(file.path, "rb") as collection:
        view = mmap.mmap(collection.fileno(), 0, access=mmap.ACCESS_COPY)  # Changes never reach the file.
    view.move(_FIRST_OFFSET, _FIRST_OFFSET + _OFFSET_BYTES * file.number, _OFFSET_BYTES)
    return pygame.font.Font(cast(IO[bytes], view), size)
