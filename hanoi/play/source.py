"""The source of the textbook's functions, read from the program and trimmed for showing."""

import ast
import inspect
from functools import cache
from typing import NamedTuple

from hanoi.core import textbook


class Listing(NamedTuple):
    lines: list[str]
    yields: list[int]  # the lines that make a move or a call

    def line_of(self, parts: int, place: int) -> int | None:
        """The line that runs one of a call's parts. None once it has run them all."""
        if parts == 0:
            return 1  # the test that ends the recursion
        return None if place >= parts else self.yields[0] if parts == 1 else self.yields[place - parts]


@cache
def listing(name: str) -> Listing:
    """Without its annotations and docstring, and with shallow indents, so that the type can be large."""
    function = ast.parse(inspect.getsource(getattr(textbook, name))).body[0]
    assert isinstance(function, ast.FunctionDef)
    function.returns, function.body = None, function.body[1:]
    for argument in function.args.args:
        argument.annotation = None
    lines = ast.unparse(function).replace("    ", "  ").replace(" - ", "-").split("\n")
    return Listing(lines, [at for at, line in enumerate(lines) if "yield" in line])
