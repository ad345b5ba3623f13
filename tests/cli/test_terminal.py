"""What a person at a terminal is shown, and a pipe is not."""

import errno
import itertools
import os
import sys

import pytest

from hanoi.cli import streams


@pytest.fixture
def terminal(monkeypatch):
    """Makes these streams terminals, on a machine so slow that each look at the clock takes a second."""

    def attach(*names):
        def is_terminal(stream):
            return any(stream is getattr(sys, name) for name in names)

        for module in ("streams", "commands.ask"):
            monkeypatch.setattr(f"hanoi.cli.{module}.is_terminal", is_terminal)
        monkeypatch.setattr("time.monotonic", itertools.count().__next__)

    return attach


@pytest.mark.parametrize(("terminals", "shown"), [([], False), (["stderr"], True), (["stderr", "stdout"], False)])
def test_progress_is_shown_unless_the_moves_are_and_is_rubbed_out(hanoi, terminal, terminals, shown):
    terminal(*terminals)
    err = hanoi("solve", 13)[2]
    assert ("Listing: 100%" in err, err.endswith(" \r")) == (shown, shown)


@pytest.mark.parametrize(("answer", "lines"), [(b"y\n", 7), (b"no\n", 0), (b"", 0)])
def test_a_flood_waits_for_a_yes(hanoi, terminal, monkeypatch, answer, lines):
    monkeypatch.setattr(streams, "FLOOD", 6)
    terminal("stdin", "stdout")
    status, out, err = hanoi("solve", 3, stdin=answer)
    assert (status, out.count("\n"), "That is 7 moves" in err) == (0, lines, True)
    terminal("stdout")
    assert "too many for a terminal" in hanoi("solve", 3, stdin=answer)[2]


@pytest.mark.parametrize(("terminals", "status", "last"), [(["stdin"], 0, "to peg B.\n"), ([], 2, "tower?\n")])
def test_only_a_person_is_asked_again(hanoi, terminal, terminals, status, last):
    terminal(*terminals)
    result = hanoi("ask", stdin=b"many\n1\n")
    assert result[0] == status
    assert result[1].endswith(last)


@pytest.mark.parametrize(
    ("system", "bundled", "term", "in_a_box"),
    [("darwin", True, None, True), ("darwin", True, "xterm", False), ("win32", True, None, False)],
)
def test_a_bundle_opened_from_the_finder_complains_in_a_box(monkeypatch, system, bundled, term, in_a_box):
    boxes = []
    monkeypatch.setattr("hanoi.ui.app.sdl.show_error", lambda title, message: boxes.append(message))
    monkeypatch.setattr(streams, "BUNDLED", bundled)
    monkeypatch.setattr(streams, "IS_WINDOWS", system == "win32")
    monkeypatch.setenv("TERM", term) if term else monkeypatch.delenv("TERM", raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        streams.complain("No.")
    assert boxes == ["No."] * in_a_box


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_lines_take_the_systems_ending(monkeypatch, ending):
    monkeypatch.setattr(os, "linesep", ending)
    assert streams.native_lines(b"1\n2\n") == f"1{ending}2{ending}".encode()


@pytest.mark.parametrize(
    ("system", "error", "status"),
    [("linux", "EPIPE", 141), ("win32", "EINVAL", 141), ("linux", "EINVAL", 2), ("win32", "ENOSPC", 2)],
)
def test_a_closed_pipe_is_told_from_a_full_disk(hanoi, monkeypatch, system, error, status):
    def refuse(options):
        monkeypatch.setattr("hanoi.cli.sys", type("System", (), {"platform": system, "stdout": None}))
        raise OSError(getattr(errno, error), "No")

    monkeypatch.setattr("hanoi.cli.commands.solve.run", refuse)
    result = hanoi("solve", 3)
    assert (result[0], "Cannot write the result" in result[2]) == (status, status == 2)
