"""Gathers the licence notices for everything in a bundle, and stops the build if one is missing.

A Python package brings its own licence files. pygame's wheels bring none for the libraries inside them, so those are
kept in licences/. Each is an unchanged copy of /usr/share/doc/PACKAGE/copyright from Debian 12, and common/ has the
licences that they refer to. Microsoft's notice is from conda-forge's vc14_runtime. accesskit's wheels bring none for
the Rust libraries inside them, so accesskit-parts.txt lists those, and must be checked against each new release.

To add a library, copy its notice there and name its file in LIBRARIES. If it is under the LGPL, add it to SOURCES too.
"""

import re
import sys
import sysconfig
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path

KEPT = Path(__file__).resolve().parent / "licences"

# Every bundle needs these notices, though it has no file of their names:
# PyInstaller's launcher has zlib in it, pygame has some of SDL_gfx, and Python has parts by other authors.
ALWAYS = ["zlib", "SDL_gfx", "Python-parts"]

# The notices for what is compiled into a Python package, where its own licence files leave that out.
INSIDE = {"accesskit": ["accesskit-parts"]}

# Patterns for the names of files, in lower case and without "lib" in front, and the notices that those files need.
LIBRARIES = {
    # These are covered by the licence files that come with Python, with numpy and with each font's package.
    "python python3* mpdec.*": [],
    "scipy_openblas* openblas* gfortran* quadmath*": [],
    "sourcesanspro-* sourceserifpro-* ibmplexmono-*": [],
    "asound-*": ["ALSA"],
    "attr-*": ["attr"],
    "brotli*": ["Brotli"],
    "bz2-*": ["bzip2"],
    "cap-*": ["libcap"],
    "dbus-*": ["D-Bus"],
    "dw-* elf-*": ["elfutils"],
    "expat.*": ["Expat"],
    "ffi[-.]*": ["libffi"],
    "flac[-.]*": ["FLAC"],
    "fluidsynth[-.]*": ["FluidSynth"],
    "freetype[-.]*": ["FreeType"],
    "gcc_s.* gomp[-.]* stdc++.*": ["GCC"],
    "gcrypt-*": ["Libgcrypt"],
    "gpg-error-*": ["libgpg-error"],
    "harfbuzz[-.]*": ["HarfBuzz"],
    "jpeg[-.]*": ["libjpeg-turbo"],
    "lz4-*": ["LZ4"],
    "lzma-*": ["XZ"],
    "mpg123[-.]*": ["mpg123"],
    "msvcp140* vcruntime140*": ["Visual-C++-runtime"],
    "ogg[-.]*": ["Ogg"],
    "opus[-.]*": ["Opus"],
    "opusfile[-.]*": ["opusfile"],
    "pcre-*": ["PCRE"],
    "png16[-.]*": ["libpng"],
    "pulse-* pulsecommon-*": ["PulseAudio"],
    "sdl2[-.]*": ["SDL"],
    "sdl2_image[-.]*": ["SDL_image"],
    "sdl2_mixer[-.]*": ["SDL_mixer"],
    "sdl2_ttf[-.]*": ["SDL_ttf", "FreeType", "HarfBuzz"],  # On Windows, SDL_ttf contains the other two.
    "selinux-*": ["libselinux"],
    "sharpyuv[-.]* webp*": ["WebP"],
    "sndfile[-.]*": ["libsndfile"],
    "systemd-*": ["systemd"],
    "tiff[-.]*": ["LibTIFF"],
    "vorbis*": ["Vorbis"],
    "wavpack[-.]*": ["WavPack"],
    "xmp[-.]*": ["libxmp"],
    "z.* zlib.* zlib1.*": ["zlib"],
}

# The address of each LGPL library's source code. A key is the name of a notice or of a Python package.
SOURCES = {
    "ALSA": "https://www.alsa-project.org/",
    "attr": "https://savannah.nongnu.org/projects/attr/",
    "elfutils": "https://sourceware.org/elfutils/ftp/",
    "FluidSynth": "https://github.com/FluidSynth/fluidsynth",
    "Libgcrypt": "https://gnupg.org/ftp/gcrypt/libgcrypt/",
    "libgpg-error": "https://gnupg.org/ftp/gcrypt/libgpg-error/",
    "libsndfile": "https://github.com/libsndfile/libsndfile",
    "libxmp": "https://github.com/libxmp/libxmp",
    "mpg123": "https://sourceforge.net/projects/mpg123/files/",
    "numpy": "https://gcc.gnu.org/ (for the libquadmath that it may bring)",
    "PulseAudio": "https://www.pulseaudio.org/",
    "pygame": "https://github.com/pygame/pygame",
    "pygame-ce": "https://github.com/pygame-community/pygame-ce",
    "systemd": "https://github.com/systemd/systemd",
}

PREFACE = """This program carries the libraries and fonts below, each under its own licence.

It is based in part on the work of the FreeType Team, and of the Independent JPEG Group.

Many of these notices are Debian's. Each of those covers all of the library's source, with tools and manuals that are
not in this program. The licences that they find in /usr/share/common-licenses are at the end of this file.

Some libraries are under the GNU Lesser General Public License (LGPL). They are the builds that come with pygame and
numpy, whose versions are given below; pygame's source has the scripts that build its own. To use a changed copy of
one, install it and build this program again, as its README says. Their source is at:"""


def notices_for(contents: list[tuple[str, str, str]]) -> str:
    """Return the text of all the notices that a bundle with these contents needs.

    Each item is as PyInstaller lists it: a name in the bundle, the file that it comes from, and its kind.
    """
    libraries = [
        Path(name).name for name, _, kind in contents if kind == "BINARY" or name.endswith((".ttf", ".otf", ".ttc"))
    ]
    kept = set(ALWAYS)
    for library in libraries:
        kept.update(needed_by(library))

    notices = {f"Python {sys.version.split()[0]}": python_licence()}
    packages = packages_of({Path(source) for _, source, _ in contents})
    for package in packages:
        notices.update(licence_files(package))
        kept.update(INSIDE.get(package.name, []))
    for name in sorted(kept, key=str.lower):
        notices[name] = KEPT / f"{name}.txt"
    for file in sorted(KEPT.glob("common/*.txt")):
        notices[f"common-licenses/{file.stem}"] = file

    carried = kept | {package.name for package in packages}
    parts = [PREFACE, "\n".join(f"    {name}: {address}" for name, address in SOURCES.items() if name in carried)]
    for heading, file in notices.items():
        parts += [f"{'=' * 80}\n{heading}\n{'=' * 80}", file.read_text("utf-8", "replace")]
    return "\n\n".join(parts)


def needed_by(library: str) -> list[str]:
    """Return the names of the notices that a library's file needs, or stop the build if the file is unknown."""
    name = library.lower().removeprefix("lib")
    for patterns, notices in LIBRARIES.items():
        if any(fnmatchcase(name, pattern) for pattern in patterns.split()):
            return notices
    sys.exit(f"{library} has no notice. Give it one in .ci/notices.py, or leave it out in .ci/Hanoi.spec.")


def python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*"):
            return file
    sys.exit("This Python has no licence file, so it cannot be bundled.")


def packages_of(sources: set[Path]) -> list[metadata.Distribution]:
    """Return the installed packages that any of these files belong to."""
    sources = {source.resolve() for source in sources}
    found = [
        package
        for package in metadata.distributions()
        if package.name != "hanoi"
        and any(Path(str(file.locate())).resolve() in sources for file in package.files or ())
    ]
    return sorted(found, key=lambda package: package.name.lower())


def licence_files(package: metadata.Distribution) -> dict[str, Path]:
    files = {
        f"{package.name} {package.version}: {file}": Path(str(file.locate()))
        for file in package.files or ()
        if re.search("licen[cs]e|copying|lgpl|^authors$", file.name, re.I) and file.suffix not in (".py", ".pyc")
    }
    if not files:
        sys.exit(f"{package.name} has no licence file, so it cannot be bundled.")
    return files
