"""The chapter Write it, as a learner takes it."""

import subprocess
import sys
from itertools import permutations, product

import pytest

from hanoi.game import program
from hanoi.game.catalogue import tower
from tests import oracle
from tests.driver import moves
from tests.ui.test_path import shortest_way


def run_for_real(lines, rings, pegs, trusting):
    """An interpreter on stacks. Returns the line that fails, or the stacks."""
    stacks = {peg: [] for peg in "ABC"} | {pegs[0]: list(range(rings, 0, -1))}

    def call(n, src, dest, spare):
        names = {"src": src, "dest": dest, "spare": spare}
        for number, (a, b) in enumerate(lines if n else ()):
            source, target = stacks[names[a]], stacks[names[b]]
            piece = [n] if number == 1 else list(range(n - 1, 0, -1))
            if number != 1 and not trusting:
                if call(n - 1, names[a], names[b], *({*"ABC"} - {names[a], names[b]})) is not None:
                    return number
            elif source[-len(piece) :] != piece or (target and target[-1] < piece[0]):
                return number
            else:
                target += piece
                del source[-len(piece) :]
        return None

    failed = call(rings, *pegs)
    return failed if failed is not None else oracle.to_position(tuple(stacks.values()))


def test_all_216_programs_do_what_an_interpreter_does_and_only_a_wrong_line_is_blamed():
    right, working = (("src", "spare"), ("src", "dest"), ("spare", "dest")), []
    for lines in product(permutations(("src", "dest", "spare"), 2), repeat=3):
        trace = program.trace([list(line) for line in lines], tower(4))
        stopped_at = len(trace.positions) - 1
        assert (stopped_at if trace.failed else trace.positions[-1]) == run_for_real(lines, 4, "ACB", trusting=True)
        works = trace.trouble is program.Trouble.NONE
        assert works == (run_for_real(lines, 4, "ACB", trusting=False) == "CCCC")
        assert works or (trace.cause <= stopped_at and lines[trace.cause] != right[trace.cause])
        working += [lines] if works else []
    assert working == [right]


def run(player, keys=""):
    player.keys(keys + " enter")
    player.settle()


def test_three_right_lines_must_work_on_two_puzzles(start):
    player = start("3")
    player.open_step("write/lines")
    run(player, moves("AC AB BC"))
    assert player.position == "CCCC"
    assert "write/lines" not in player.passed
    run(player)
    assert player.position == "AAA"
    assert "write/lines" in player.passed


def test_a_wrong_program_stops_at_its_mistake_can_be_mended_and_is_then_written_again(start):
    player = start("3")
    player.open_step("write/lines")
    run(player, moves("AC AC"))
    assert player.position == "CCCA"
    assert "your first call put the tower of 3 there" in player.words
    assert "spare" not in player.words.split("Ring 4")[1].split("?")[0]
    player.click("blank 0 1", "peg B", "peg B", "peg A")
    run(player)
    assert "No rule was broken" in player.words
    player.click("blank 2 1", "peg C")
    run(player)
    run(player)
    assert "write/lines" not in player.passed
    run(player, "enter " + moves("BA BC CA"))
    run(player)
    assert "write/lines" in player.passed


def test_the_stack_passes_zero_until_the_base_case_is_found_and_then_the_names_change_places(start):
    player = start("3")
    player.open_step("write/base")
    player.settle()
    assert "hanoi(0, A, B, C) hanoi(-1, A, C, B) hanoi(-2," in player.words
    assert "if n == 1" not in player.words
    player.keys("1")
    assert "if n == 1" in player.words
    assert names_under_the_pegs(player) == ["src", "spare", "dest"]
    player.keys("a b c")
    assert names_under_the_pegs(player) == ["src", "dest", "spare"]


def names_under_the_pegs(player):
    player.settle()
    return [
        name
        for _, name in sorted(
            (each.box.x, each.text) for each in player.frame().texts if each.text in ("src", "dest", "spare")
        )
    ]


def test_the_code_tab_names_the_pegs_for_each_call_and_copies_in_the_chosen_language(start):
    player = start("4")
    player.keys("w x home")
    player.click("tab code")
    assert names_under_the_pegs(player) == ["src", "spare", "dest"]
    player.keys("down")
    assert names_under_the_pegs(player) == ["src", "dest", "spare"]
    player.click("Java", "copy program")
    assert "public class Hanoi" in player.clipboard
    assert "hanoi(4, 'A', 'C', 'B')" in player.clipboard


@pytest.mark.parametrize("rings", [1, 3, 7])
def test_the_learner_leaves_with_a_program_that_runs(start, rings):
    player = start("3", size=(640, 480))
    player.open_step("write/run")
    player.click(f"run {rings}", "take it")
    printed = subprocess.run([sys.executable, "-c", player.clipboard], capture_output=True, text=True, input="").stdout
    assert printed.split() == [each for _, source, dest in shortest_way(player) for each in (source, "->", dest)]
    assert "write/run" in player.passed
    assert len(printed.splitlines()) == 2**rings - 1
