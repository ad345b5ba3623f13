"""The programs that the Code tab shows are run, and what the panel says of them is held against their own frames."""

import inspect
import io
import linecache
import re
import shutil
import subprocess
import sys
from itertools import product

import pytest

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Rules
from hanoi.game.calls import before_move, cursor_at
from hanoi.game.catalogue import tower
from hanoi.storage.assets import LANGUAGES, asset, listing, whole_program
from hanoi.text.watching import written_call
from hanoi.ui.explain.code import lines_of_parts

# Every system can run a file named .exe. It is run by its whole path, as Windows does not look in the child's folder.
BUILDS = {
    "Python": ([], [sys.executable, "hanoi.py"]),
    "C++": (["g++", "-o", "program.exe", "hanoi.cpp"], ["{folder}/program.exe"]),
    "Java": (["javac", "Hanoi.java"], ["java", "Hanoi"]),
    "Pascal": (["fpc", "-oprogram.exe", "hanoi.pas"], ["{folder}/program.exe"]),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_program_prints_the_solvers_moves(language, tmp_path):
    build, run = BUILDS[language]
    if build and not shutil.which(build[0]):
        pytest.skip(f"needs {build[0]}")
    run = [part.format(folder=tmp_path) for part in run]
    for rings in (1, 4):
        (tmp_path / LANGUAGES[language]).write_text(whole_program(LANGUAGES[language], rings), encoding="utf-8")
        if build:
            subprocess.run(build, cwd=tmp_path, check=True, capture_output=True)
        printed = subprocess.run(run, cwd=tmp_path, input="", capture_output=True, text=True, check=True).stdout
        assert re.findall(r"([ABC]) ?-> ?([ABC])", printed) == [move[1:] for move in tower(rings).solution().moves()]
    source = listing(LANGUAGES[language])
    assert ["move(" in source.lines[line] for line in (source.shortcut, *source.three_lines)] == [
        True,
        False,
        True,
        False,
    ]


def bare(line):
    return re.sub(r"\s", "", line)


def real_stacks(file, typed, monkeypatch):
    """At each print: every call under way, and the line that it has reached."""
    stacks = []

    def spy(source, arrow, dest):
        stack, frame = [], inspect.currentframe().f_back.f_back  # past move()
        while frame.f_code.co_name != "<module>":
            code = frame.f_code
            arguments = ", ".join(str(frame.f_locals[name]) for name in code.co_varnames[: code.co_argcount])
            stack.insert(0, (f"{code.co_name}({arguments})", bare(linecache.getline(code.co_filename, frame.f_lineno))))
            frame = frame.f_back
        stacks.append(((source, dest), stack))

    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    source = whole_program(file, rings=typed)
    exec(compile(source, str(asset(f"code/{file}")), "exec"), {"print": spy})
    return stacks


def shown_stacks(file, solution):
    gathering, source, stacks = file == "gather.py", listing(file), []
    for index, move in enumerate(solution.moves()):
        cursor = before_move(solution, index)
        lines = [
            source.lines[lines_of_parts(source, call, gathering)[place]]
            for call, place in zip(cursor.calls, cursor.path, strict=True)
        ]
        stacks.append(
            (
                move[1:],
                [(written_call(call, gathering), bare(line)) for call, line in zip(cursor.calls, lines, strict=True)],
            )
        )
    return stacks


@pytest.mark.parametrize("rings", [1, 2, 6])
def test_the_stack_equals_the_real_one_at_every_move(rings, monkeypatch):
    assert shown_stacks("hanoi.py", tower(rings).solution()) == real_stacks("hanoi.py", str(rings), monkeypatch)


def test_so_it_does_from_every_mixed_position(monkeypatch):
    for start in map("".join, product("ABC", repeat=4)):
        solution = Puzzle(Rules(), start, "CCCC").solution()
        assert shown_stacks("gather.py", solution) == real_stacks("gather.py", start, monkeypatch)


@pytest.mark.parametrize(
    "puzzle", [tower(4), Puzzle(Rules("cyclic"), "BCA", "CAC"), Puzzle(Rules(pegs=4), "A" * 6, "D" * 6)]
)
def test_stepping_into_everything_makes_each_move_once(puzzle):
    cursor, made = before_move(puzzle.solution(), 0).widest(), []
    while cursor.path:
        assert cursor.done == len(made)
        if isinstance(cursor.part, tuple):
            made.append(cursor.part)
        cursor = cursor.into()
    assert made == list(puzzle.solution().moves())


def test_over_runs_a_whole_call_and_stops_before_the_waiting_ring_and_out_finishes_this_one():
    first = before_move(tower(64).solution(), 0).widest()
    assert (first.over().part, first.over().done) == ((64, "A", "C"), 2**63 - 1)
    assert first.into().into().out().done == 2**62 - 1
    assert (first.out().path, first.out().done) == ((), 2**64 - 1)


def test_a_player_stays_in_the_whole_solution_until_they_leave_it():
    assert cursor_at(tower(3), "CBA").solution.root.start == "AAA"
    assert cursor_at(tower(3), "BCA").solution.root.start == "BCA"
