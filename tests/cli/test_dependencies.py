import re
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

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


def requirements():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    return {each.name: each for each in (Requirement(line) for line in lines if not line.startswith("#"))}


def test_every_requirement_but_accesskit_is_looked_for():
    names = requirements().keys() - {"pygame-ce", "accesskit"}
    assert {name.replace("-", "_").replace("PyYAML", "yaml") for name in names} == set(REQUIRED)


# These are the systems in the names of accesskit 0.7.0's wheels. Each wheel is for CPython 3.8 or later.
WITH_A_WHEEL = [
    *[("linux", machine) for machine in ("x86_64", "i686", "aarch64", "armv7l")],
    *[("win32", machine) for machine in ("AMD64", "x86")],
    *[("darwin", machine) for machine in ("x86_64", "arm64")],
]
WITH_NO_WHEEL = [
    *[("linux", machine) for machine in ("armv6l", "ppc64le", "riscv64", "s390x", "loongarch64", "")],
    *[("win32", "ARM64"), ("freebsd14", "amd64"), ("cygwin", "x86_64"), ("android", "aarch64"), ("ios", "arm64")],
]


def asks_for_accesskit(system, machine, implementation="CPython"):
    computer = {"sys_platform": system, "platform_machine": machine, "platform_python_implementation": implementation}
    return requirements()["accesskit"].marker.evaluate(computer)


@pytest.mark.parametrize("computer", WITH_A_WHEEL + WITH_NO_WHEEL, ids=" ".join)
def test_accesskit_is_asked_for_just_where_it_has_a_wheel(computer):
    assert asks_for_accesskit(*computer) == (computer in WITH_A_WHEEL)


@pytest.mark.parametrize("computer", WITH_A_WHEEL, ids=" ".join)
def test_accesskit_is_not_asked_for_on_pypy(computer):
    assert not asks_for_accesskit(*computer, "PyPy")


def test_accesskit_is_held_to_the_release_whose_wheels_and_notices_were_checked():
    assert requirements()["accesskit"].specifier == "==0.7.0"


def test_the_launch_does_not_demand_accesskit():
    done = without("accesskit", entry="from hanoi.cli.dependencies import require_all; require_all()")
    assert (done.returncode, done.stderr) == (0, "")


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
