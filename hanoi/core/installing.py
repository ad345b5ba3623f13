"""The sentence that tells a user how to install what is missing."""

import sys


def how_to_run_pip(wanted: str) -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable  # Plain `pip` may be another Python's.
    return f"In the project's folder, run: {python} -m pip install {wanted}"


def how_to_add(extra: str) -> str:
    if getattr(sys, "frozen", False):
        return "This bundle leaves it out. Run Hanoi from its source, with Python."
    return how_to_run_pip(f'".[{extra}]"')
