"""What goes into a bundle. .ci/bundle.py has PyInstaller run this, which supplies SPECPATH, Analysis and the rest."""

import sys
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT)]

from notices import notices_for

from hanoi.cli import COMMANDS, VERSION
from hanoi.ui.kit.fonts import FILES as FONTS

UNUSED_MODULES = [
    *("matplotlib", "PIL", "tkinter", "setuptools", "pkg_resources", "pytest"),
    *("mammoth", "openpyxl", "pypdf"),
    *("pygame.freetype", "pygame.ftfont", "pygame._freetype"),
    # Each of these would bring a library. Without _hashlib, which is OpenSSL, hashlib uses Python's own SHA-256.
    *("readline", "curses", "ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_zstd", "_uuid", "sqlite3"),
    *("yaml.cyaml", "yaml._yaml", "_yaml"),
]
UNUSED_FILES = [
    "freesansbold.ttf",  # pygame's default font
    *("ucrtbase.dll", "api-ms-win-*.dll"),  # Windows 10 has its own.
    # On Windows, SDL loads these only for formats that the game does not have.
    *("libjpeg*.dll", "libtiff*.dll", "libwebp*.dll", "libogg*.dll", "libopus*.dll"),
    *("libmodplug*.dll", "libxmp.dll", "libwavpack*.dll", "portmidi.dll", "freetype.dll"),
]


def used(files):
    return [file for file in files if not any(fnmatch(Path(file[0]).name, pattern) for pattern in UNUSED_FILES)]


fonts = [(file, "/".join(Path(file).parts[-3:-1])) for file in FONTS.values()]
found = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / "assets"), "hanoi/assets"), *fonts],
    hiddenimports=[f"hanoi.cli.commands.{name}" for name in COMMANDS],
    excludes=UNUSED_MODULES,
)
if not any(name == "accesskit" for name, _, _ in found.pure):  # The game would start, so nothing else would tell.
    print("WARNING: accesskit is not installed, so no screen reader can read this bundle.", file=sys.stderr)
if sys.platform == "linux":
    # Every desktop has X11, GLib, zlib and the C++ runtime, and its graphics driver may not load with older copies.
    # The exceptions are Python's, and are missing or have another version on some systems.
    found.exclude_system_libraries(list_of_exceptions=["libffi*", "libexpat*", "libmpdec*"])
binaries, datas = used(found.binaries), used(found.datas)

licences = Path(workpath) / "licences.txt"
licences.write_text(notices_for([*found.scripts, *found.pure, *binaries, *datas]), encoding="utf-8")
datas.append(("hanoi/assets/licences.txt", str(licences), "DATA"))

code, icon = [PYZ(found.pure), found.scripts], str(ROOT / "assets/icon.png")
if sys.platform == "win32":
    EXE(*code, binaries, datas, name="Hanoi", console=False, icon=icon)
else:  # A folder has nothing to unpack, and so opens at once.
    program = EXE(*code, name="Hanoi", console=sys.platform == "linux", exclude_binaries=True)
    folder = COLLECT(program, binaries, datas, name="Hanoi")
    if sys.platform == "darwin":
        BUNDLE(folder, name="Hanoi.app", icon=icon, version=VERSION)
