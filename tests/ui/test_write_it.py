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


def test_three_right_lines_pass_at_their_first_run(start):
    player = start("3")
    player.open_step("write/lines")
    run(player, moves("AC AB BC") + " enter enter")
    assert (player.position, "write/lines" in player.passed) == ("CCCC", True)


def test_a_wrong_program_stops_at_its_mistake_is_mended_by_answering_and_is_then_written_again(start):
    player = start("3")
    player.open_step("write/lines")
    run(player, moves("AC AC"))
    assert player.position == "CCCA"
    assert "your first call put the tower of 3 there. Click the peg where the tower should wait." in player.words
    player.click("peg B", "peg B", "peg A")
    run(player)
    assert "No rule was broken" in player.words
    player.click("peg C")
    run(player)
    assert (player.position, "write/lines" in player.passed) == ("CCCC", False)
    run(player, "enter " + moves("BA BC CA"))
    assert "write/lines" in player.passed


def test_a_run_that_reaches_a_blank_asks_for_the_second_call(start):
    player = start("3")
    player.open_step("write/lines")
    assert "the destination" in player.words
    run(player, moves("AC AB"))
    assert "this call moves the smaller tower again" in player.words


# Where it stops


@pytest.mark.parametrize("rings", [3, 4])
def test_each_base_case_does_what_python_does_and_two_work(rings):
    working = []
    for size, body in product(stopping.SIZES, stopping.BODIES):
        made = []
        source = whole_program("hanoi.py", rings).replace('print(src, "->", dest)', "note(src, dest)")
        source = source.replace("n == 1:\n        move(src, dest)", f"n == {size}:\n        {body}")
        exec(source, {"note": lambda *pegs, made=made: made.append(pegs)})
        position, legal = "A" * rings, 0
        while legal < len(made) and made[legal] in (ways := {m[1:]: to for m, to in oracle.legal(position).items()}):
            position, legal = ways[made[legal]], legal + 1
        trial = stopping.try_base_case(size, body, tower(rings))
        moved = [beat.move for beat in trial.beats if beat.move]
        assert (len(moved), trial.beats[-1].position, bool(trial.failed)) == (legal, position, legal < len(made))
        working += [(size, body)] if trial.works else []
    assert working == [(0, "return"), (1, "move(src, dest)")]


def cards(player):
    return re.findall(r"hanoi\((\d), ([ABC]), ([ABC]), ([ABC])\)", player.words)


def lit_line(player):
    frame = player.frame()
    return next(
        (each.text.strip() for each in frame.texts if each.text[:2] == "  " and each.colour == frame.theme.accent_ink),
        "",
    )


def right_answer(player):
    """Worked out from the code and the calls on the screen."""
    words, (_, src, dest, spare) = player.words, cards(player)[-1]
    is_first = "src, spare, dest" in lit_line(player)
    if "Which line" in words:
        return "move" if is_first else "none"
    if "Which move" in words:
        return src + dest
    return ((src, spare) if is_first else (spare, dest))["call's dest" in words]


def follow(player, slips_at=()):
    player.keys("enter")
    asked = []
    while choices := [name for name in player.controls if name.startswith("answer")]:
        right = next(name for name in choices if name.split()[1] == right_answer(player))
        if len(asked) in slips_at:
            player.click(next(name for name in choices if name != right))
        asked.append(right_answer(player))
        player.click(right)
    player.settle()
    return asked


@pytest.mark.parametrize(("size", "body"), [(0, "return"), (1, "move(src, dest)")])
def test_either_base_case_passes_once_its_calls_are_followed_down_and_back(start, size, body):
    player = start("3", size=(640, 480))
    player.open_step("write/base")
    player.settle()
    assert re.search(r"hanoi\(0, A, B, C\) +hanoi\(-1, A, C, B\) +hanoi\(-2,", player.words)
    player.click(f"answer n == {size}", f"answer {body}", "to the end")
    player.settle()
    assert (player.position, "write/base" in player.passed, "recursion" in player.words) == ("CCC", False, False)
    assert {"move", "none"} <= set(follow(player))
    assert ("write/base" in player.passed, "That is recursion" in player.words) == (True, True)
    assert player.position == player.puzzle.goal


def test_as_it_runs_each_line_is_lit_and_the_stack_grows_and_shrinks(start):
    player = start("3", size=(640, 480))
    player.open_step("write/base")
    player.keys("b b space")
    seen = []
    for _ in range(7):
        seen.append(
            (
                len(cards(player)),
                lit_line(player)[:14],
                "goes on" in player.words.partition("else:")[2],
                player.position,
            )
        )
        player.keys("right")
    first, move, second = "hanoi(n-1, src", "move(src, dest", "hanoi(n-1, spa"
    assert seen == [
        (1, first, False, "AAA"),
        (2, first, False, "AAA"),
        (3, move, False, "CAA"),
        (2, first, True, "CAA"),
        (2, move, False, "CBA"),
        (2, second, False, "CBA"),
        (3, move, False, "BBA"),
    ]


def test_a_wrong_base_case_can_be_changed_and_a_second_miss_costs_one_more_walk(start):
    player = start("3")
    player.open_step("write/base")
    player.keys("b a end")
    player.settle()
    assert (player.position, "ring 3 is on A, not on C" in player.words) == ("CCA", True)
    player.keys("enter b b end")
    player.settle()
    follow(player, slips_at=(1, 7))
    assert "write/base" not in player.passed
    follow(player, slips_at=(4,))
    assert "write/base" in player.passed


def test_a_guesser_seldom_passes_in_ten_walks():
    draws = random.Random(1)

    def is_lucky():
        walk = stopping.Walk(4, draws)
        while not walk.finished:
            walk.answer(draws.choice(walk.question.choices))
        return walk.passed

    assert sum(any(is_lucky() for _ in range(10)) for _ in range(200)) < 20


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
    assert "Saved as" not in learner.notice  # The caption says so, and a notice would cover the tabs.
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
    "swapped": (
        output(4, "src, spare, dest)", "src, dest, spare)"),
        "first call is wrongly told to move its tower from A to C",
        "CAAA",
    ),
    "ends swapped": (
        output(4, "spare, dest, src)", "dest, spare, src)"),
        "second call is wrongly told to move its tower from C to B",
        None,
    ),
    "wrong peg": (output(4, '"C", "B"', '"B", "C"'), "on B", "BBBB"),
    "wasteful": (output() + "C -> A\nA -> C\n", "Solved, but in 17 moves", "CCCC"),
    "crash": (CRASH, "RecursionError: maximum recursion depth” The calls may never stop", "AAAA"),
    "late crash": (output() + CRASH, "stopped with an error", "CCCC"),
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


@pytest.mark.parametrize(
    "error",
    [
        "Traceback (most recent call last):\n    hanoi(n - 1, src, aux, dest)\nNameError: name 'aux' is not defined",
        '  File "hanoi.py", line 6\n    if n == 1\nSyntaxError: expected :',
        "hanoi.cpp: In function 'void hanoi(int)':\nhanoi.cpp:9: error: 'aux' was not declared",
    ],
)
def test_an_error_is_told_by_its_own_line(learner, error):
    bring(learner, error)
    assert [text[1:-1] for text, _ in learner.view.body.caption.line[1:]] == [error.rpartition("\n")[2]]


def test_the_printed_lines_stand_beside_the_toy_and_all_their_moves_are_counted(learner):
    learner.clipboard = "Moves:\n" + output(5)
    learner.keys("ctrl+v right right")
    assert "move 2 of 31" in learner.words
    learner.keys("end")
    learner.settle()
    assert "Line 17 of what it printed is an illegal move." in learner.words
    assert "17 A -> C 18 B -> A" in learner.words
    learner.click("starter")
    assert "Take a starter file" in learner.words


@pytest.mark.parametrize("failure", FAILURES)
def test_a_diagnosis_is_in_the_windows_language(start, failure):
    player = start("3", language="ru")
    player.open_step("write/run")
    bring(player, FAILURES[failure][0])
    said = player.words.partition("Что она вывела")[0].replace("RecursionError: maximum recursion depth", "")
    assert set(re.findall("[A-Za-z]{2,}", said)) == set()


def test_the_help_says_what_ctrl_v_does_here(learner):
    assert [each.label for each in learner.commands if "ctrl+v" in each.keys] == ["Paste what it printed"]


def test_typing_a_move_answers_nothing_and_another_walk_has_other_pegs(start):
    player = start("3")
    player.open_step("write/base")
    player.keys("b b end")
    player.settle()
    assert "To pass, follow the calls with at most one miss." in player.words
    player.keys("enter")
    for _ in range(6):
        walked = player.puzzle
        while answers := [each for each in player.commands if each.id.startswith("answer ")]:
            assert all(each.keys[0].isalpha() == (each.label in "ABC") for each in answers)
            for answer in answers[::-1]:
                if answer.id in [each.id for each in player.commands]:
                    player.keys(answer.keys[0])
        player.click("follow")
        assert player.puzzle != walked
