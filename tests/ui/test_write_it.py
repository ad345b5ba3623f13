"""The chapter Write it, as a learner takes it."""

import random
import re
import shutil
import subprocess
from itertools import permutations, product

import pytest

from hanoi.game import program, stopping
from hanoi.game.catalogue import tower
from hanoi.storage.assets import LANGUAGES, whole_program
from tests import oracle
from tests.driver import moves
from tests.game.test_calls import BUILDS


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


def test_a_failed_run_chooses_no_blank(start):
    player = start("3")
    player.open_step("write/lines")
    run(player, moves("AC AC BC"))
    before = player.words
    player.keys("b")
    assert player.words == before


def test_a_run_that_reaches_a_blank_asks_for_the_second_call(start):
    player = start("3")
    player.open_step("write/lines")
    assert "the destination" in player.words
    run(player, moves("AC AB"))
    assert "this call moves the smaller tower again" in player.words


def test_run_pressed_again_during_a_run_counts_once(start):
    player = start("3")
    player.open_step("write/lines")
    run(player, moves("AC AB BC") + " enter enter")
    assert player.position == "CCCC"
    assert "write/lines" not in player.passed


# Where it stops


@pytest.mark.parametrize("rings", [3, 4])
def test_each_base_case_does_what_python_does_and_two_work(rings):
    working = []
    for size, body in product(stopping.SIZES, stopping.BODIES):
        made = []
        source = whole_program("hanoi.py", rings).replace('print(src, "->", dest)', "move(src, dest)")
        source = source.replace("n == 1:\n        move(src, dest)", f"n == {size}:\n        {body}")
        exec(source, {"move": lambda *pegs, made=made: made.append(pegs)})
        position, legal = "A" * rings, 0
        while legal < len(made) and made[legal] in (ways := {m[1:]: to for m, to in oracle.legal(position).items()}):
            position, legal = ways[made[legal]], legal + 1
        trial = stopping.try_base_case(size, body, tower(rings))
        assert (len(trial.moves), trial.positions[-1], bool(trial.failed)) == (legal, position, legal < len(made))
        working += [(size, body)] if trial.works else []
    assert working == [(0, "return"), (1, "move(src, dest)")]


def right_peg(player):
    """Worked out from the calls on the screen."""
    call, name = re.search(r"its (first|second) call.*which peg will be (\w+)", player.words).groups()
    src, dest, spare = re.findall(r"hanoi\(\d, ([ABC]), ([ABC]), ([ABC])\)", player.words)[-1]
    passed = (src, spare, dest) if call == "first" else (spare, dest, src)
    return call, passed[["src", "dest", "spare"].index(name)]


def descend(player, slip_at=None):
    player.keys("enter")
    calls = []
    for number in range(9):
        call, peg = right_peg(player)
        calls.append(call)
        if number == slip_at:
            player.keys("b" if peg == "A" else "a")
        player.keys(peg.lower())
    return calls


@pytest.mark.parametrize(("size", "body"), [(0, "return"), (1, "move(src, dest)")])
def test_either_base_case_and_both_calls_pass(start, size, body):
    player = start("3", size=(640, 480))
    player.open_step("write/base")
    player.settle()
    assert "hanoi(0, A, B, C) hanoi(-1, A, C, B) hanoi(-2," in player.words
    player.click(f"answer n == {size}", f"answer {body}")
    player.wait(6)
    assert player.position == "CCC"
    assert "write/base" not in player.passed
    assert set(descend(player)) == {"first", "second"}
    assert "write/base" in player.passed


def test_a_wrong_base_case_can_be_changed_and_a_slip_costs_one_more_descent(start):
    player = start("3")
    player.open_step("write/base")
    player.keys("b a")
    player.wait(6)
    assert "left it where it was" in player.words
    player.keys("enter b b")
    player.wait(6)
    descend(player, slip_at=4)
    assert "write/base" not in player.passed
    descend(player)
    assert "write/base" in player.passed


def test_a_guesser_who_never_names_a_peg_twice_seldom_passes_in_ten_descents():
    draws = random.Random(1)

    def is_lucky():
        descent = stopping.Descent(4, draws)
        while not descent.finished:
            descent.answer(draws.choice([peg for peg in "ABC" if peg not in descent.named]))
        return not descent.missed

    assert 0 < sum(any(is_lucky() for _ in range(10)) for _ in range(300)) < 30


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


# Yours


def printed_by(source, language, folder):
    build, command = BUILDS[language]
    if build and not shutil.which(build[0]):
        pytest.skip(f"needs {build[0]}")
    (folder / LANGUAGES[language]).write_text(source, encoding="utf-8")
    if build:
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
    command = [part.format(folder=folder) for part in command]
    return subprocess.run(command, cwd=folder, input="", capture_output=True, text=True, check=True).stdout


def bring(player, text):
    player.clipboard = text
    player.keys("ctrl+v end")
    player.settle()


@pytest.fixture
def learner(start):
    player = start("3", size=(640, 480))
    player.open_step("write/run")
    return player


CALLS = "hanoi(n - 1, src, spare, dest); MOVE hanoi(n - 1, spare, dest, src);"
BODIES = {
    "Python": "if n > 0: " + CALLS.replace("MOVE", "MOVE;"),
    "C++": f"if (n > 0) {{ {CALLS} }}",
    "Java": f"if (n > 0) {{ {CALLS} }}",
    "Pascal": f"if n > 0 then begin {CALLS} end",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_starter_runs_as_it_is_but_passes_only_with_a_body(learner, home, language):
    learner.click(language, "save starter", "copy")
    (saved,) = (home / "documents" / "Hanoi").glob(f"*/{LANGUAGES[language]}")
    source = saved.read_text(encoding="utf-8")
    assert source == learner.clipboard
    assert "n - 1" not in source
    bring(learner, printed_by(source, language, saved.parent))
    assert "That is empty" in learner.words
    bring(learner, source)
    assert "write/run" not in learner.passed
    source = re.sub(r"(?:#|//) (move\(.*)", lambda move: BODIES[language].replace("MOVE", move[1]), source)
    bring(learner, source)
    assert "That is the program itself" in learner.words
    bring(learner, printed_by(source, language, saved.parent))
    assert learner.position == "CCCC"
    assert "write/run" in learner.passed


def test_saving_again_replaces_nothing(learner, home):
    learner.keys("ctrl+s")
    (first,) = (home / "documents").rglob("hanoi.py")
    first.write_text("mine")
    learner.keys("ctrl+s")
    assert first.read_text() == "mine"
    assert len(list((home / "documents").rglob("hanoi.py"))) == 2


def test_a_folder_that_cannot_be_written_is_named(learner, home):
    (home / "documents").write_text("")
    learner.keys("ctrl+s")
    assert "Cannot write" in learner.notice


def output(rings=4, old="", new=""):
    lines = []
    exec(whole_program("hanoi.py", rings).replace(old, new), {"print": lambda *words: lines.append(" ".join(words))})
    return "\n".join(lines) + "\n"


CRASH = 'Traceback (most recent call last):\n  File "hanoi.py", line 2\nRecursionError: maximum recursion depth\n'
FAILURES = {
    "three rings": (output(3), "This solves 3 rings, not 4", "CCCA"),
    "five rings": (output(5), "This solves 5 rings, not 4", "BBBB"),
    "swapped": (output(4, "src, spare, dest)", "src, dest, spare)"), "The first call has spare and", "CAAA"),
    "wrong peg": (output(4, '"C", "B"', '"B", "C"'), "on B", "BBBB"),
    "wasteful": (output() + "C -> A\nA -> C\n", "Solved, but in 17 moves", "CCCC"),
    "crash": (CRASH, "crashed", "AAAA"),
    "late crash": (output() + CRASH, "crashed", "CCCC"),
    "prose": ("Hello, world", "No moves were found", "AAAA"),
    "two runs": (
        output(4, "src, spare, dest)", "src, dest, spare)") + "$ py hanoi.py\n" + output(),
        "2 runs",
        None,
    ),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_anything_else_is_acted_out_and_explained_and_the_next_try_may_pass(learner, failure):
    text, why, position = FAILURES[failure]
    bring(learner, text)
    assert why in learner.words
    assert position in (None, learner.position)
    assert "write/run" not in learner.passed
    bring(learner, output())
    assert "You wrote it" in learner.words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_dropped_file_is_acted_out_move_by_move(learner, home, encoding):
    learner.drop_file(home / "missing.txt")
    assert "cannot be read" in learner.words
    (home / "out.txt").write_text(output(), encoding=encoding)
    learner.drop_file(home / "out.txt")
    assert len(set(learner.film(8, lambda: learner.position))) == 16
    assert "write/run" in learner.passed


def test_the_help_says_what_ctrl_v_does_here(learner):
    assert [each.label for each in learner.commands if "ctrl+v" in each.keys] == ["Paste what it printed"]
