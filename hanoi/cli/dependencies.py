"""The libraries that Hanoi needs, and the line that installs one that is missing."""

import sys
from importlib.util import find_spec

from hanoi.core.errors import HanoiError
from hanoi.core.installing import how_to_add, how_to_run_pip

# What requirements.txt installs, by the names that are imported. accesskit is left out: the game runs without it.
REQUIRED = (
    "pygame",
    "font_source_sans_pro",
    "font_source_serif_pro",
    "fontpkg_ibm_plex_mono",
    "numpy",
    "platformdirs",
    "webencodings",
    "yaml",
)
_MARKING = ("mammoth", "cobble", "pypdf", "openpyxl", "et_xmlfile")


def require_all() -> None:
    """Refuse to go on if a required library is missing. None is loaded, so this is quick."""
    for library in REQUIRED:
        if find_spec(library) is None:
            raise HanoiError(how_to_install(library))


def is_a_library(module: str) -> bool:
    """Return whether the module is one that pip installs, and no part of Hanoi or of Python."""
    return module.partition(".")[0] not in {"", "hanoi", *sys.stdlib_module_names}


def extra_with(module: str) -> str:
    """Return the name of the extra that installs a library that is not required."""
    return "marking" if module.partition(".")[0] in _MARKING else "export"


def how_to_install(module: str) -> str:
    library = module.partition(".")[0]
    advice = how_to_run_pip("-r requirements.txt") if library in REQUIRED else how_to_add(extra_with(library))
    return f"The library {library} is missing. {advice}"
