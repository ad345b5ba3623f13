import ast
import csv
import inspect
import json
import math
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from hanoi.core.solve import textbook
from hanoi.storage.assets import whole_program
from hanoi.text.listing import FORMATS

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]


def test_the_textbook_exercises(hanoi):
    moves = "Move ring 1 from peg A to peg C.\nMove ring 2 from peg A to peg B.\nMove ring 1 from peg C to peg B.\n"
    assert hanoi("ask", stdin=b"2\n") == (0, "How many rings are in the tower?\n" + moves, "")
    prompts = "Number of disks: Initial peg: Temporal peg: Destination peg: "
    for answers in (b"2 7 8 9\n", b"2\r\n7\r\n\r\n8 9"):
        assert hanoi("ask", "--iterative", stdin=answers) == (0, prompts + "7--->8\n7--->9\n8--->9\n", "")
    assert hanoi("solve", 5, "--format", "stacks")[1].startswith(
        "Move from 1 to 3\nMove from 1 to 2\nMove from 3 to 2\n"
    )
    for answers in (b"two\n", b"2 1 1 3\n", b"2 1"):
        assert hanoi("ask", "--iterative", stdin=answers)[0] == 2


@pytest.mark.parametrize("form", FORMATS)
def test_both_methods_list_the_same_stretch_of_moves(hanoi, form):
    for rings, window in (
        (0, []),
        (15, []),
        (15, ["--skip", 8190, "--limit", 9000]),
        (256, ["--skip", "10^70", "--limit", 3]),
        (3, ["--skip", 9]),
    ):
        arguments = "solve", rings, "--format", form, *window
        assert hanoi(*arguments) == hanoi(*arguments, "--method", "iterative")


def test_the_formats(hanoi):
    assert hanoi("solve", 2, "--format", "csv", "--skip", 1)[1] == "move,ring,from,to\n2,2,A,C\n3,1,B,C\n"
    assert hanoi("solve", 2, "--format", "json")[1] == "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n"
    assert hanoi("solve", 256, "--count")[1] == f"{2**256 - 1}\n"
    assert hanoi("solve", 3, "--after", 4)[1] == "/2,1/3\n"
    assert "not proven" in hanoi("solve", 11, "--pegs", 5, "--count")[2]
    assert (
        hanoi("hint", "--start", "3/1/2")[1]
        == "Move ring 1 from peg B to peg A.\nRing 3 needs C. So rings 1–2 must wait on B. "
        "Move ring 1 to A, to make way for ring 2.\n"
    )
    assert hanoi("hint", "--start", "//1", "--goal", "C")[1].startswith("Already solved")


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "puzzle",
    [
        "0",
        "1 --start B",
        "1 --start C --goal B",
        "4 --rules cyclic --goal B",
        "3 --rules adjacent",
        "5 --scramble 7",
        "20 --pegs 4",
        "3 --start 3/2,1/ --goal 2,1/3/",
        "4 --pegs 5 --start E --goal C",
        "3 --start 1/2/3/ --goal //2/3,1",
        "2 --goal A --start A",
    ],
)
def test_every_listing_reads_back(hanoi, form, puzzle):
    listing = hanoi("solve", *puzzle.split(), "--format", form)[1]
    status, out, _ = hanoi("check", "-", "--json", "--rings", *puzzle.split(), stdin=listing.encode())
    report = json.loads(out)
    assert (status, report["verdict"], f"{report['moves']}\n") == (
        0,
        "optimal",
        hanoi("solve", *puzzle.split(), "--count")[1],
    )


REFUSALS = {
    "play 0": "ring",
    "play 65": "64",
    "play -1": "-1",
    "play three": "three",
    "play 13 --pegs 4": "12",
    "play 3 --rings 4": "once",
    "play --lead step": "add --open",
    "play --open missing": "Check its name",
    "demo --speed nan": "moves a second",
    "demo 3 --skip 8": "ends at move 7",
    "demo --theme light": "for --export",
    "demo 64 --export x.gif": "seconds",
    "demo --export x.png": ".gif",
    "demo --export no/x.gif": "Cannot write",
    "solve": "rings",
    "solve 3 --after 8": "has 7 moves",
    "solve 1 --after 2": "has 1 move:",
    "solve 3 --cou": "--cou",
    "solve 3 --count --skip 1": "leave them out",
    "solve 3 --after 1 --limit 1": "leave them out",
    "solve --start 2/1/ --method iterative": "--method recursive",
    "solve 3 --rules cyclic --method iterative": "--method recursive",
    "solve --start 2/1": "3, 4 or 5 pegs, not 2",
    "solve --start " + "1," * 3000 + "//": '..." is too long',
    "solve 0 --scramble 1": "ring",
    "ask": "from 0 to 256",
    "check x --goal Q": "no peg",
    "check x y --goal Q": "no peg",
    "check x y --rings 3 --scramble 1 --distance 99": "7",
    "check x y --labels a,b": "--labels takes",
    "check x y --pattern {from}": "--pattern needs",
    "check x --students": "no folder, zip or file",
    "compare --plot x.txt": "must end in",
    "compare --plot no/x.png": "Cannot write",
    "dance": "dance",
}


@pytest.mark.parametrize("arguments", REFUSALS, ids=lambda arguments: arguments[:50])
def test_bad_input_gets_one_line_with_its_cause_and_leaves_nothing(hanoi, arguments, home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.setattr("hanoi.ui.app.window.launch", lambda intents: pytest.fail("It opened the window."))
    status, out, err = hanoi(*arguments.split(), stdin=b"257")
    assert (status, len(err.splitlines()), list(home.iterdir())) == (2, 1, [])
    assert REFUSALS[arguments] in err
    assert out in ("", "How many rings are in the tower?\n")


@pytest.fixture
def slow_machine(monkeypatch):
    """Its clock runs fast, so that `compare` stops at fewer rings."""
    now = time.perf_counter
    monkeypatch.setattr(time, "perf_counter", lambda: now() * 25)


def test_compare_measures_and_draws(hanoi, tmp_path, slow_machine):
    status, out, _ = hanoi("compare", "--csv", "--plot", tmp_path / "chart.png")
    rows = list(csv.DictReader(out.splitlines()))
    assert status == 0
    assert {row["method"] for row in rows} == {"recursive", "iterative", "scanning", "tuned"}
    for row in rows:
        rings, recursion = int(row["rings"]), (row["calls"], row["depth"])
        assert int(row["moves"]) == 2**rings - 1
        assert float(row["seconds"]) > 0
        if row["method"] == "recursive":
            assert recursion == (str(2**rings - 1), str(rings))
        elif row["method"] == "tuned":
            assert int(row["depth"]) == rings + 1
        else:
            assert recursion == ("", "")
    assert Image.open(tmp_path / "chart.png").format == "PNG"


def test_compare_counts_calls_only_where_there_is_recursion(hanoi, slow_machine):
    *tables, agreement, conclusion = hanoi("compare")[1].split("\n\n")
    assert [table.partition(":")[0] for table in tables if "calls" in table] == ["recursive", "tuned"]
    assert agreement.startswith("The methods agree")
    assert 'its row is "scanning"' in conclusion


def test_compare_projects_the_same_on_every_run(hanoi, slow_machine):
    first, second = (re.findall("64 rings take (.*) years", hanoi("compare")[1]) for _ in range(2))
    assert first == second
    assert first[0] == "1.8e+19 steps: 585"


def steps_taken(source, call):
    """Run a program with a counter at the top of each loop's body or, if it has no loop, of its function."""
    tree, steps = ast.parse(source), []
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)]
    for node in loops or tree.body[:1]:
        node.body[:0] = ast.parse("steps.append(1)").body
    exec(ast.unparse(tree) + call, vars(textbook) | {"steps": steps, "print": lambda *words: None})
    return len(steps)


@pytest.mark.parametrize("rings", [1, 2, 4, 7])
def test_compares_steps_are_those_of_the_programs_in_code_and_of_what_it_times(rings):
    from hanoi.cli.measuring import STUDENTS_METHODS

    for method in STUDENTS_METHODS:
        call = f"\nlist({method.solver.__name__}({rings}, *'ACB'))"
        assert method.steps(rings) == steps_taken(inspect.getsource(method.solver), call)
    for method, file in zip(STUDENTS_METHODS, ("hanoi.py", "hanoi_loop.py"), strict=False):
        assert method.steps(rings) == steps_taken(whole_program(file, rings), "")


def test_a_missing_extra_says_how_to_get_it(hanoi, monkeypatch):
    monkeypatch.setattr("hanoi.cli.streams.find_spec", lambda name: None)
    for arguments in (("compare", "--plot", "x.png"), ("demo", "--export", "x.gif")):
        assert 'pip install ".[export]"' in hanoi(*arguments)[2]


def test_a_gif_loops_from_the_tower_to_the_goal(hanoi, home):
    assert hanoi("demo", 2, "--export", home / "demo.gif")[0] == 0
    gif = Image.open(home / "demo.gif")
    assert (gif.info["loop"], [path.name for path in home.iterdir()]) == (0, ["demo.gif"])
    assert gif.n_frames > 3 * 8
    first = gif.convert("RGB")
    gif.seek(gif.n_frames - 1)
    last = gif.convert("RGB")

    def where_ring_1_is(picture):
        yellow = [
            x
            for x in range(0, 960, 4)
            for y in range(100, 400, 4)
            if math.dist(picture.getpixel((x, y)), (250, 205, 64)) < 25
        ]
        return "ABC"[sum(yellow) // len(yellow) // 320]

    assert (where_ring_1_is(first), where_ring_1_is(last)) == ("A", "C")


def test_the_commands_need_no_pygame_and_no_numpy():
    script = "import sys, hanoi.cli; hanoi.cli.main(sys.argv[1:]); assert not {'pygame', 'numpy'} & set(sys.modules)"
    for arguments in ("solve 3", "solve 30 --pegs 4 --count", "hint 3", "check -", "ask"):
        subprocess.run(
            [sys.executable, "-c", script, *arguments.split()], input=b"1 3", capture_output=True, check=True
        )


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*MAIN, "solve", "64"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"Move ring 1 from peg A to peg B." + os.linesep.encode()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(10)) == (b"", 141)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("DISPLAY", "WAYLAND", "SDL"))}
    done = subprocess.run(MAIN, env=bare, capture_output=True, text=True, timeout=20)
    assert (done.returncode, done.stdout) == (2, "")
    assert re.fullmatch("hanoi: There is no display.*\n", done.stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_it_asks_again_and_asks_before_a_flood():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"many\n30\nn\n")
    done = subprocess.run(
        [*MAIN, "ask"], stdin=terminal, stdout=terminal, stderr=subprocess.PIPE, text=True, timeout=20
    )
    screen = os.read(keyboard, 4096).decode()
    os.close(keyboard), os.close(terminal)
    assert done.returncode == 0
    assert "Move ring" not in screen
    assert '"many" is not a ring count' in done.stderr
    assert "1,073,741,823 moves" in done.stderr


def test_compare_prints_every_second_size_and_the_last_and_charts_the_students_methods(hanoi, monkeypatch):
    from hanoi.cli.chart import chart
    from hanoi.cli.measuring import METHODS, Measurement

    def measured(rings, calls):
        return Measurement(
            **dict.fromkeys(Measurement._fields, 7) | {"rings": rings, "seconds": 2**rings / 1e6, "calls": calls}
        )

    reach = dict(zip((method.name for method in METHODS), [(7, 99), (5, None), (6, None), (9, None)], strict=True))
    results = {name: [measured(rings, calls) for rings in range(2, most + 1)] for name, (most, calls) in reach.items()}
    monkeypatch.setattr("hanoi.cli.commands.compare.measure", lambda method, report: results[method.name])
    first, *_, agreement, _ = hanoi("compare")[1].split("\n\n")
    rows = [line.split() for line in first.splitlines()[2:-2]]
    assert [(row[0], row[1], row[-2]) for row in rows] == [(str(n), str(2**n - 1), "99") for n in (2, 4, 6, 7)]
    assert "every move up to 5 rings, and those still running up to 7" in agreement
    axes = chart(results).axes
    assert [each.get_yscale() for each in axes] == ["log", "log", "linear", "linear"]
    assert [max(line.get_xdata()) for line in axes[0].lines] == [7, 5, 6]
