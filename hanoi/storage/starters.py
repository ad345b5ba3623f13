"""Makes and saves a starter: one of the beginners' programs, with its function's body left for the learner."""

from itertools import count, takewhile
from pathlib import Path

import platformdirs

from hanoi.storage.assets import whole_program
from hanoi.storage.files import replacing, writing

_INVITATION = "Write the body here."  # Comments stay in ASCII, which every compiler reads.


def starter(file: str, rings: int) -> str:
    """Return a program that compiles and runs, but prints nothing until its function is written."""
    lines = whole_program(file, rings).split("\n")
    first = next(number for number, line in enumerate(lines) if line.lstrip().startswith("if "))
    indent = lines[first][: lines[first].index("if ")]
    body = list(takewhile(lambda line: line.startswith(indent), lines[first:]))
    a_move = next(line.strip() for line in reversed(body) if "->" in line)
    mark, filler = ("#", ["pass"]) if file.endswith(".py") else ("//", [])
    gap = [f"{mark} {_INVITATION} A move is:", f"{mark} {a_move}", *filler]
    lines[first : first + len(body)] = [indent + line for line in gap]
    return "\n".join(lines)


def function_in(program: str) -> str:
    """Return the paragraph of a starter that holds its function."""
    return next(paragraph for paragraph in program.split("\n\n") if _INVITATION in paragraph)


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
