"""Every option of every command has an effect: what it should give is there with it, and not there without it."""

import re
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from hanoi.cli import COMMANDS
from hanoi.core.spec import write_puzzle_line
from hanoi.storage.puzzles import book, daily_puzzle
from hanoi.ui.screens.shared.intents import OpenDaily, OpenGame, Resume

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
TODAY = date(2027, 3, 4)
LOOKED_UP = {
    "--book 1": book()[0].puzzle,
    "--book 40": book()[39].puzzle,
    f"--book {len(book())}": book()[-1].puzzle,
    "--daily 2026-12-01": daily_puzzle(date(2026, 12, 1)),
    "--daily": daily_puzzle(TODAY),
}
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
    ("demo", "--code pascal", "tab='code'.*language='Pascal'"),
    ("demo 1 --speed 9", "--export a.gif", "a.gif corner"),
    ("demo 1 --speed 9 --export a.gif", "--theme light", r"corner \(2\d\d"),
    ("play", "--rings 5", "start='AAAAA'"),
    ("play", "--open two.txt", "review of 3 moves, legal"),
    ("check two.txt", "--rings 3", "unfinished"),
    ("check two.txt", "--json", '"verdict": "optimal"'),
    ("check two.txt", "--csv", "file,verdict"),
    ("check class --csv", "--students", "student"),
    ("check class --csv", "--named {student}", "student"),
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
# `compare` is slow, so its one test has both options. An encoding needs a zip with garbled names.
ELSEWHERE = {("compare", "--plot"), ("compare", "--csv"), ("check", "--zip-encoding")}


@pytest.fixture
def outcome(hanoi, home, monkeypatch):
    """All that a command prints, opens and writes."""
    from PIL import Image

    def launch(intent):
        print(intent)
        if review := isinstance(intent, Resume) and getattr(intent.then, "review", None):
            print(f"review of {review.last} moves, {'illegal' if review.fault else 'legal'}")

    monkeypatch.setattr("hanoi.ui.app.window.launch", launch)
    monkeypatch.setattr("hanoi.cli.options.date", SimpleNamespace(today=lambda: TODAY, max=date.max))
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
    tested |= {(command, option.split()[0]) for command in NAMING_A_PUZZLE for option in LOOKED_UP}
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            hanoi(command, "--help")
        options = set(re.findall(r"^  (--[a-z-]+)", capfd.readouterr().out, re.MULTILINE))
        assert [option for option in options if (command, option) not in tested] == []


def spelt_out(puzzle):
    return write_puzzle_line(puzzle).removeprefix("hanoi play ")


@pytest.mark.parametrize("command", ["solve", "hint", "demo", "check two.txt --csv"])
@pytest.mark.parametrize("option", LOOKED_UP)
def test_the_book_and_the_daily_name_their_puzzles(outcome, command, option):
    rings = "--rings " if "check" in command else ""
    assert outcome(f"{command} {option}") == outcome(f"{command} {rings}{spelt_out(LOOKED_UP[option])}")


def test_a_move_list_is_reviewed_against_the_books_puzzle(outcome, home):
    (home / "best.txt").write_text(outcome("solve --book 40"))
    assert f"review of {book()[39].par} moves, legal" in outcome("play --open best.txt --book 40")
    assert ", legal" not in outcome("play --open best.txt --book 41")


def test_play_opens_the_book_and_the_daily_as_what_they_are(outcome):
    assert outcome("play --book 40") == f"{OpenGame(LOOKED_UP['--book 40'], book()[39])}\n"
    assert outcome("play --daily 2026-12-06") == f"{OpenDaily(date(2026, 12, 6))}\n"
    assert outcome("play --daily") == f"{OpenDaily(TODAY)}\n"


@pytest.mark.parametrize("command", ["solve", "hint", "demo", "play", "check two.txt", "play --open two.txt"])
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--book 0", f"choose 1 to {len(book())}"),
        (f"--book {len(book()) + 1}", f"choose 1 to {len(book())}"),
        ("--book two", "give a whole number"),
        ("--daily 2027-02-30", "is not a date"),
        ("--daily 20261206", "is not a date"),
        ("--daily 2026-11-30", "begin on 2026-12-01"),
        ("--book 1 --daily", "no other puzzle option"),
        ("--book 1 --rules classic", "no other puzzle option"),
        ("--daily --scramble 7", "no other puzzle option"),
    ],
)
def test_a_mistaken_book_or_daily_is_refused(outcome, command, options, reason):
    (message,) = outcome(f"{command} {options}").splitlines()
    assert reason in message
    assert "two.txt" not in message


@pytest.mark.parametrize(
    ("command", "opens_a_window"),
    [("play", True), ("play --open two.txt", True), ("demo", True), ("solve", False), ("check two.txt", False)],
)
def test_only_the_window_refuses_tomorrows_daily(outcome, command, opens_a_window):
    assert ("not out yet" in outcome(f"{command} --daily {TODAY + timedelta(1)}")) == opens_a_window


def test_a_file_that_is_taken_for_the_dailys_date_is_named(outcome):
    assert re.search("--daily: .two.txt. is not a date", outcome("check --daily two.txt"))
