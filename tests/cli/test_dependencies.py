import re
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi.cli.dependencies import REQUIRED

ROOT = Path(__file__).parents[2]
MAIN = "runpy.run_path('main.py', run_name='__main__')"
MODULE = "runpy.run_module('hanoi', run_name='__main__')"
SEARCH = ("solve", "--start", "4/3/2/1", "--pegs", "4", "--rules", "cyclic", "--count")


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, input="", capture_output=True, text=True, timeout=60)


def without(library, *arguments, entry=MAIN):
    return python("-c", f"import runpy, sys; sys.modules[{library!r}] = None; {entry}", *arguments)


def assert_only_advice(done, library, wanted="-r requirements.txt"):
    assert re.fullmatch(rf"hanoi: The library {library} is missing\. .* pip install {re.escape(wanted)}\n", done.stderr)
    assert done.returncode == 2


def test_every_requirement_is_looked_for():
    names = re.findall(r"^[\w-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    assert {name.replace("-", "_").replace("PyYAML", "yaml") for name in names} - {"pygame_ce"} == set(REQUIRED)


@pytest.mark.parametrize("library", REQUIRED)
def test_the_window_does_not_open_without_a_library(library):
    assert_only_advice(without(library), library)


@pytest.mark.parametrize("entry", [MAIN, MODULE])
@pytest.mark.parametrize(("library", "arguments"), [("numpy", SEARCH), ("webencodings", ("check", "-"))])
def test_a_command_names_the_library_that_it_comes_to_need(library, arguments, entry):
    assert_only_advice(without(library, *arguments, entry=entry), library)


def test_a_python_with_nothing_installed_is_told_what_to_install():
    assert_only_advice(python("-S", "main.py"), r"\w+")


def test_a_command_that_needs_no_library_works_with_none():
    assert python("-S", "main.py", "solve", "3", "--count").stdout == "7\n"


def test_a_missing_part_of_the_extra_names_the_extra(home):
    assert_only_advice(without("PIL.Image", "demo", "--export", home / "x.gif"), "PIL", '".[export]"')


def test_a_fault_in_hanoi_is_not_blamed_on_a_library(hanoi, monkeypatch):
    monkeypatch.setitem(sys.modules, "hanoi.cli.commands.solve", None)
    with pytest.raises(ModuleNotFoundError):
        hanoi("solve")
