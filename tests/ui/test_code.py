"""The Code tab's loop is held against the real program, and its captions against the rings on the board."""

import re
import shutil
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest

from hanoi.game.calls import before_move
from hanoi.game.catalogue import tower
from hanoi.storage.assets import LOOPS, LoopLine, loop_listing, whole_program
from hanoi.ui.explain.loop import stops_before
from tests import oracle

BUILDS = {
    "Python": ([], [sys.executable, "hanoi_loop.py"]),
    "C++": (["g++", "-o", "program.exe", "hanoi_loop.cpp"], ["{folder}/program.exe"]),
    "Java": (["javac", "HanoiLoop.java"], ["java", "HanoiLoop"]),
    "Pascal": (["fpc", "-oprogram.exe", "hanoi_loop.pas"], ["{folder}/program.exe"]),
}


def built(language, rings, folder):
    """The command that runs a language's loop."""
    build, run = BUILDS[language]
    if build and not shutil.which(build[0]):
        pytest.skip(f"needs {build[0]}")
    Path(folder, LOOPS[language]).write_text(whole_program(LOOPS[language], rings), encoding="utf-8")
    if build:
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
    return [part.format(folder=folder) for part in run]


def moves_in(text):
    return re.findall(r"([ABC]) ?-> ?([ABC])", text)


@pytest.mark.parametrize("rings", [1, 6])
@pytest.mark.parametrize("language", LOOPS)
def test_each_loop_takes_the_shortest_way(language, rings, tmp_path):
    printed = subprocess.run(built(language, rings, tmp_path), cwd=tmp_path, capture_output=True, text=True, check=True)
    distances, position, left = oracle.distances("C" * rings), "A" * rings, []
    for source, dest in moves_in(printed.stdout):
        position = position.replace(source, dest, 1)
        left.append(distances[position])
    assert left == list(reversed(range(distances["A" * rings])))


@pytest.mark.parametrize("language", LOOPS)
def test_each_loop_sets_off_with_64_rings(language, tmp_path):
    with subprocess.Popen(built(language, 64, tmp_path), cwd=tmp_path, stdout=subprocess.PIPE, text=True) as program:
        first = "".join(program.stdout.readline() for _ in range(3))
        program.kill()
    assert moves_in(first) == [("A", "B"), ("A", "C"), ("B", "C")]


@pytest.mark.parametrize("language", LOOPS)
def test_each_listing_has_the_working_lines_in_order_and_is_whole(language):
    lines, index_of = loop_listing(LOOPS[language])
    indexes = [index_of[line] for line in LoopLine]
    assert indexes == sorted(set(indexes))
    assert "".join(lines).count("{") == "".join(lines).count("}")


@pytest.mark.parametrize("rings", [1, 4, 5])
def test_the_stops_are_the_lines_and_variables_of_the_real_program(rings):
    program, real = whole_program("hanoi_loop.py", rings), []

    def watch(frame, event, value):
        if event == "line" and frame.f_code.co_name == "hanoi" and "backwards" in frame.f_locals:
            real.append((program.split("\n")[frame.f_lineno - 1].strip(), dict(frame.f_locals)))
        return watch

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        exec(program, {"print": lambda *words: None})
    finally:
        sys.settrace(previous)
    lines, index_of = loop_listing("hanoi_loop.py")
    solution = tower(rings).solution()
    stops = [stop for done in range(solution.length) for stop in stops_before(before_move(solution, done))]
    for stop, (line, variables) in zip(stops, real[:-1], strict=True):  # The last visit to `for` only ends the loop.
        assert lines[index_of[stop.line]].strip() == line
        assert stop.values.items() <= (variables | {"route": "".join(variables.get("route", ""))}).items()


def lit_line(player, language):
    frame, lines = player.frame(), loop_listing(LOOPS[language]).lines
    (lit,) = (each.text for each in frame.texts if each.text in lines and each.colour == frame.theme.accent_ink)
    return lit


@pytest.mark.parametrize("language", LOOPS)
def test_a_ring_moves_just_when_the_lit_line_moves_it(start, language):
    player = start("3", size=(640, 480))
    player.keys("w x home")
    player.click("tab code", "loop", language)
    steps = 0
    while player.position != "CCC":
        before, lit, shown = player.position, lit_line(player, language), dict(re.findall(r"(\w+)=(\w+)", player.words))
        caption = player.view.body.caption.line[0][0]
        player.keys("down")
        player.settle()
        if "move(" in lit:
            source, dest = shown["here"], shown["there"]
            assert player.position == before.replace(source, dest, 1)
            assert caption == f"Move {shown['number']}: ring {shown['ring']} goes from {source} to {dest}."
        else:
            assert player.position == before
        steps += 1
        assert steps < 90
    assert "The loop has ended." in player.words


def test_the_loop_is_copied_and_forgets_its_line_after_a_seek(start):
    player = start("64")
    player.keys("w x home")
    player.click("tab code", "loop", "copy program")
    assert player.clipboard == whole_program("hanoi_loop.py", 64)
    player.keys("down down home right")
    player.settle()
    assert "move(" in lit_line(player, "Python")
    player.keys("end left")
    player.settle()
    assert f"number={2**64 - 1}" in player.words
    player.click("loop", "copy program")
    assert player.clipboard == whole_program("hanoi.py", 64)


@pytest.mark.parametrize("keys", [["space"], ["right"] * 7])
def test_in_every_frame_the_stack_says_which_move_is_in_the_air(start, keys):
    player = start("3", size=(640, 480))
    player.keys("w x home")
    player.click("tab code")
    seen = []
    for key in keys:
        player.keys(key)
        seen += player.film(7 / len(keys), lambda: (player.position, player.board.in_flight, player.words))
    positions = ["AAA", *(position for position, _ in groupby(each[0] for each in seen) if position != "AAA")]
    assert len(positions) == 8
    for position, in_flight, words in seen:
        said = re.findall(r"is moving (.) -> (.)", words)
        before = positions[positions.index(position) - 1]
        assert said == ([(a, b) for a, b in zip(before, position, strict=True) if a != b] if in_flight else [])


def test_each_call_speaks_of_its_own_ring(start):
    player = start("3")
    player.keys("w x home right right")
    player.click("tab code")
    assert "hanoi(3, A, C, B) is freeing ring 3 hanoi(2, A, B, C) will cover ring 2" in player.words


def test_counter_says_binary_and_is_about_the_same_move_as_the_caption(start):
    player = start("3")
    player.keys("w x home right right right")
    player.click("tab counter")
    wanted = ["It goes across to C.", "Move 4, in binary", "so ring 3 moves", "from A to C"]
    assert [each for each in wanted if each not in player.words] == []
    player.click("tab tree")
    assert "T(n) is the number of moves" in player.words


def test_the_demo_opens_code_in_the_language_that_is_asked_for(hanoi, start, monkeypatch):
    asked = []
    monkeypatch.setattr("hanoi.ui.app.window.launch", asked.append)
    assert [
        hanoi("demo", *line.split())[0] for line in ("--code PASCAL", "--code java --panel map", "--code java --pegs 4")
    ] == [0, 2, 2]
    player = start("2")
    player.app.act(asked)
    player.click("more")
    assert "procedure hanoi" in player.words
