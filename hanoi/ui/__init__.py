"""The window: the only package that imports pygame.

An event goes to a screen, where the hand proposes a move. The referee and the game apply it through the rules. Then the
board animates the rings, and the painter paints what has changed.
"""

import gc
import os
import sys
from importlib import import_module


def _load_pygame() -> None:
    """Import pygame without its slow optional parts, which the game never uses or does not need until later."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    unwanted = [name for name in ("numpy", "pkg_resources", "pygame.mixer") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]  # None makes an import fail at once.
    try:
        import_module("pygame")
    finally:
        for name in unwanted:
            del sys.modules[name]


# Loading makes many objects and no garbage. At the usual threshold, 700, the collector would run dozens of times.
gc.set_threshold(20_000)
_load_pygame()
