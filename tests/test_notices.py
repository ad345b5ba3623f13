"""The notices that a bundle carries."""

import re
import runpy
from pathlib import Path

import pytest

from tests.driver import pygame

NOTICES = runpy.run_path(str(Path(__file__).parents[1] / ".ci/notices.py"))


def sources_named_for(*contents):
    preface = NOTICES["notices_for"](list(contents)).split("=" * 80)[0]
    return re.findall(r"^ +(\S+): https://", preface, re.MULTILINE)


@pytest.fixture(autouse=True)
def pythons_licence(monkeypatch, tmp_path):
    """Not every Python has a licence file, and only one that builds a bundle needs it."""
    (tmp_path / "LICENSE").touch()
    monkeypatch.setitem(NOTICES["notices_for"].__globals__, "python_licence", lambda: tmp_path / "LICENSE")


def test_the_source_is_named_of_just_the_lgpl_libraries_that_are_carried():
    files = "libmpg123.0.dylib", "libpulse-5b5d1e90.so.0.23.0", "SDL2.dll"
    assert sources_named_for(*[(name, name, "BINARY") for name in files]) == ["mpg123", "PulseAudio"]


def test_pygames_own_source_is_named():
    name = "pygame-ce" if hasattr(pygame, "IS_CE") else "pygame"
    assert sources_named_for(("pygame", pygame.__file__, "PYMODULE")) == [name]


def notices_with(library):
    module = pytest.importorskip(library)
    return NOTICES["notices_for"]([(library, module.__file__, "PYMODULE")])


def test_pyyamls_notice_is_carried():
    assert "Kirill Simonov" in notices_with("yaml")


@pytest.mark.parametrize("holder", ["Matt Campbell", "The Chromium Authors", "zbus contributors"])
def test_accesskits_notices_name_its_authors_and_those_of_its_parts(holder):
    assert holder in notices_with("accesskit")


def test_accesskits_parts_are_not_named_without_it():
    assert "zbus" not in notices_with("yaml")
