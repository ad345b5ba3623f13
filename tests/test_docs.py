"""The manual's console examples are run, as its Python examples are by doctest."""

import re
import shlex
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "commands.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r'^\$ (?:echo "(.*)" \| )?hanoi (.*)\n((?:[^$`].*\n)*)', PAGE, re.MULTILINE)


def test_every_example_was_found():
    assert len(EXAMPLES) == PAGE.count("\n$ ") > 0


@pytest.mark.parametrize(("typed", "arguments", "output"), EXAMPLES)
def test_a_console_example(hanoi, typed, arguments, output):
    assert hanoi(*shlex.split(arguments), stdin=typed.encode())[1] == output
