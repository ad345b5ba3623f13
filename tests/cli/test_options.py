"""Every option of every command has an effect: what it should give is there with it, and not there without it."""

import re

import pytest

from hanoi.cli import COMMANDS

FILES = {
    "two.txt": "A->B\nA->C\nB->C\n",
    "counted.txt": "1 A B\n2 A C\n3 B C\n",
    "ring1.txt": "Move ring 1 from A to C\n",
    "names.txt": "oak -> elm\noak -> fir\nelm -> fir\n",
    "odd.txt": "B takes 1 off A\nC takes 2 off A\nC takes 1 off B\n",
    "class/Ada/run.txt": "A->B\nA->C\nB->C\n",
}
# Each names the puzzle that the same command is given as a position, and so must give what that gives.
PUZZLES = [
    ("", "--start B", "--start /3,2,1/"),
    ("", "--goal B", "--goal /3,2,1/"),
    ("", "--pegs 4", "--start 3,2,1///"),
    ("", "--scramble 7", "--start SCRAMBLED"),
    ("--scramble 7", "--distance 1", "--start NEAR"),
]
NAMING_A_PUZZLE = {
    "solve": "solve 3",
    "hint": "hint 3",
    "play": "play 3",
    "demo": "demo 3",
    "check": "check two.txt --rings 3 --csv",
}
EFFECTS = [
    ("solve 2", "--rules cyclic", "from peg C to peg A"),
    ("hint 2", "--rules cyclic", "stops at B"),
    ("play 2", "--rules cyclic", "cyclic"),
    ("demo 2", "--rules cyclic", "cyclic"),
    ("check two.txt", "--rules cyclic", "illegal"),
    ("solve 2", "--format arrows", "1--->2"),
    ("solve --start 2/1/", "--method iterative", "Use --method recursive"),
    ("solve 2", "--skip 1", "^Move ring 2"),
    ("solve 2", "--limit 1", "^[^\n]*\n$"),
    ("solve 2", "--count", "^3\n"),
    ("solve 2", "--after 1", "^2/1/\n"),
    ("ask", "--iterative", "Temporal peg"),
    ("demo", "--speed 7", "speed=7"),
    ("demo", "--skip 5", "skip=5"),
    ("demo", "--panel code", "tab='code'"),
    ("demo 1 --speed 9", "--export a.gif", "a.gif corner"),
    ("demo 1 --speed 9 --export a.gif", "--theme light", r"corner \(2\d\d"),
    ("play", "--rings 5", "start='AAAAA'"),
    ("play", "--open two.txt", "review of 3 moves, legal"),
    ("check two.txt", "--rings 3", "unfinished"),
    ("check two.txt", "--json", '"verdict": "optimal"'),
    ("check two.txt", "--csv", "file,verdict"),
    ("check class --csv", "--students", "student"),
    ("check two.txt", "--output marks.csv", "marks.csv"),
    *(
        (f"{command} {given}", option, effect)
        for command, legal, illegal in (("check", "optimal", "illegal"), ("play --open", ", legal", ", illegal"))
        for given, option, effect in (
            ("counted.txt", "--lead ring", illegal),
            ("ring1.txt", "--first-ring 0", illegal),
            ("names.txt --rings 2 --start A", "--labels elm,oak,fir", illegal),
            ("odd.txt --start A", "--pattern {to}_takes_{ring}_off_{from}", legal),
        )
    ),
]
ELSEWHERE = {("compare", "--plot"), ("compare", "--csv")}  # It is slow, so its one test has both.


@pytest.fixture
def outcome(hanoi, home, monkeypatch):
    """All that a command prints, opens and writes."""
    from PIL import Image

    def launch(intent):
        print(intent)
        if review := getattr(intent.then, "review", None):
            print(f"review of {review.last} moves, {'illegal' if review.fault else 'legal'}")

    monkeypatch.setattr("hanoi.ui.app.window.launch", launch)
    monkeypatch.chdir(home)
    for name, text in FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)

    def run(line):
        _, out, err = hanoi(*(word.replace("_", " ") for word in line.split()), stdin=b"1 1 2 3")
        gifs = [f"{path.name} corner {Image.open(path).convert('RGB').getpixel((0, 0))}" for path in home.glob("*.gif")]
        return out + err + " ".join([*gifs, *(path.name for path in home.glob("*.csv"))])

    return run


@pytest.mark.parametrize(("command", "option", "effect"), EFFECTS)
def test_an_option_has_its_effect(outcome, command, option, effect):
    assert not re.search(effect, outcome(command))
    assert re.search(effect, outcome(f"{command} {option}"))


@pytest.mark.parametrize("command", NAMING_A_PUZZLE.values())
@pytest.mark.parametrize(("given", "option", "same_as"), PUZZLES)
def test_an_option_names_its_puzzle(outcome, command, given, option, same_as):
    for name, more in ("SCRAMBLED", ""), ("NEAR", "--distance 1"):
        same_as = same_as.replace(name, outcome(f"solve 3 --scramble 7 --after 0 {more}").strip())
    command += " --goal C" if "check" in command and "scramble" in given + option else ""
    assert outcome(f"{command} {given}") != outcome(f"{command} {given} {option}") == outcome(f"{command} {same_as}")


def test_no_option_is_left_out(hanoi, capfd):
    tested = {(command.split()[0], option.split()[0]) for command, option, _ in EFFECTS} | ELSEWHERE
    tested |= {(command, option.split()[0]) for command in NAMING_A_PUZZLE for _, option, _ in PUZZLES}
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            hanoi(command, "--help")
        options = set(re.findall(r"^  (--[a-z-]+)", capfd.readouterr().out, re.MULTILINE))
        assert [option for option in options if (command, option) not in tested] == []
