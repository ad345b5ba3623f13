"""Makes and saves a starter: a program whose function's body is left for the learner to write."""

from itertools import count
from pathlib import Path

import platformdirs

from hanoi.storage.assets import whole_program
from hanoi.storage.files import replacing, writing

_INVITATION = "Write the body here."


def starter(file: str, rings: int) -> str:
    """Return a program that compiles and runs, but prints nothing until its function is written."""
    return whole_program(f"starters/{file}", rings)


def function_in(program: str) -> str:
    """Return the paragraph of a starter that holds its function."""
    return next(paragraph.strip("\n") for paragraph in program.split("\n\n") if _INVITATION in paragraph)


def save_starter(file: str, rings: int) -> Path:
    """Save a starter among the user's documents, and return its path.

    Each gets a new folder. So nothing is replaced, and the file keeps its name, which Java needs to be its class's.
    """
    within = platformdirs.user_documents_path() / "Hanoi"
    with writing(within):
        within.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = within / f"program-{number}" / file
            try:
                path.parent.mkdir()
            except FileExistsError:
                continue
            break
        with replacing(path) as saved:
            saved.write(starter(file, rings).encode())
    return path
