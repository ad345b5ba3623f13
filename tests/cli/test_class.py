"""A made-up class of 30, in the shape of each platform's download, with each student's true mark known."""

import html
import json
import random
import re
from datetime import datetime, timedelta
from typing import NamedTuple

import pytest

from tests.cli.test_hand_ins import docx, notebook, paragraph, pdf, stream, zipped

NAMES = (
    "Li Wei,Li Wei,Zoë Müller,José Núñez,王芳,Иван Петров,Ada Byron,Sam Lee,Sam Lee,Mary-Jane O'Neil,Ngô Văn An,"
    "Priya Rao,Tom Fox,Ola Berg,Ken Ito,Eve Adler,Omar Aziz,Lucy Hall,Max Roth,Ana Lima,Ben Cole,Ida Holm,Raj Shah,"
    "Kim Park,Leo Conti,Mia Novak,Noa Levi,Gus Hart,Uma Nair,Jan de Wit"
)
WORDINGS = [
    "Move disk {0} from {1} to {2}",
    "Move disk {0} from rod {1} to rod {2}",
    "{1} -> {2}",
    "{1}-->{2}",
    "Step {3}: move ring {0} from peg {1} to peg {2}.",
    "Disk {0}: {1} to {2}",
]
CODE = "def hanoi(n, a, b, c):\n    if n:\n        hanoi(n - 1, a, c, b)\n        print(a, '->', c)\n"
CRASH = 'Traceback (most recent call last):\n  File "hanoi.py", line 3, in hanoi\nRecursionError: too deep\n'
PICTURE = b"\x89PNG\r\n\x1a\n\0\0"
INTRO = ["Homework 5: Tower of Hanoi", "My program is recursive. This is its output for 4 disks."]
OUTRO = ["The number of moves doubles with each disk, so the time is O(2^n)."]
ESSAY = ["Report", "To move n disks from A to C, I first move n-1 disks from A to B.", *OUTRO]
PUZZLE = ("--rings", 4, "--start", "A", "--goal", "C")


class Work(NamedTuple):
    name: str
    number: int
    truth: str | None  # None if only a person can tell
    attempts: list[dict]  # each has files by name, and "" for typed text
    is_late: bool


def tower(rings, source="A", spare="B", dest="C"):
    if not rings:
        return []
    return [*tower(rings - 1, source, dest, spare), (rings, source, dest), *tower(rings - 1, spare, source, dest)]


def played(moves):
    """Return the verdict on the moves, by making them on three stacks."""
    pegs = {"A": [4, 3, 2, 1], "B": [], "C": []}
    for _, source, dest in moves:
        if not pegs[source] or (pegs[dest] and pegs[dest][-1] < pegs[source][-1]):
            return "illegal"
        pegs[dest].append(pegs[source].pop())
    return "unfinished" if len(pegs["C"]) < 4 else "optimal" if len(moves) == 15 else "solved"


def made_up_class(seed):
    chance, right = random.Random(seed), tower(4)

    def lines(moves=right):
        wording = chance.choice(WORDINGS)
        return [wording.format(*move, step) for step, move in enumerate(moves, 1)]

    def text(moves=right):
        above = chance.choice([[], ["Enter the number of disks: 4"], ["Tower of Hanoi", ""]])
        return "\n".join([*above, *lines(moves), *chance.choice([[], [f"Total moves: {len(moves)}"]])]) + "\n"

    def plain(moves=right):
        return {chance.choice(["out.txt", "output.txt", "my_moves.txt"]): text(moves), "hanoi.py": CODE}

    wrong = [tower(4, "A", "C", "B"), right[:6] + right[7:], right[:11], [(1, "A", "C"), (1, "C", "B"), *right[1:]]]
    right_hand_ins = [
        *([plain()] for _ in range(7)),
        [{"out.txt": text().replace("\n", "\r\n").encode("utf-16")}],
        [{"结果.txt": "".join(f"把第{ring}个盘从{a}移到{b}\n" for ring, a, b in right)}],
        [plain(wrong[1]), plain()],
        [{"hanoi.py": CODE}, {"out.txt": CRASH}, plain()],
        [{"": lines()}],
        [{"": lines(), "hanoi.py": CODE}],
        [{"": ["Sorry that this is late."], **plain()}],
        [{"work.zip": zipped({"hw5/src/hanoi.py": CODE, "hw5/out/run.txt": text(), "__MACOSX/._x": "\0"})}],
        [{"work.zip": zipped({"README.md": "Run python hanoi.py\n", **plain()})}],
        [{"report.docx": docx("".join(map(paragraph, [*INTRO, *lines(), *OUTRO])))}],
        [{"report.docx": docx("".join(map(paragraph, ESSAY))), **plain()}],
        [{"report.pdf": pdf([*INTRO, *(moves := lines())[:8]], [*moves[8:], "That is all."]), "hanoi.py": CODE}],
        [{"hanoi.ipynb": notebook(stream(text()))}],
        [{"screen.png": PICTURE, **plain()}],
    ]
    hand_ins = [
        *(("optimal", attempts) for attempts in right_hand_ins),
        *((played(moves), [plain(moves)]) for moves in wrong),
        (played(wrong[0]), [plain(), plain(wrong[0])]),
        (played(wrong[1]), [{"hanoi.ipynb": notebook(stream(text(wrong[1])))}]),
        ("missing", [{"hanoi.py": CODE}]),
        (None, [{"screen.png": PICTURE, "hanoi.py": CODE}]),
        (None, [{"out.txt": CRASH, "expected_output.txt": text()}]),
    ]
    chance.shuffle(hand_ins)
    people = enumerate(zip(NAMES.split(","), hand_ins, strict=True), 1201)
    return [Work(name, number, *hand_in, chance.random() < 0.2) for number, (name, hand_in) in people]


def page(lines):
    return "".join(f"<p>{html.escape(line)}</p>" for line in lines)


def dated(work):
    """Yield each attempt with its time. The times cross noon and a month's end, so they do not sort as text."""
    for at, files in enumerate(work.attempts):
        yield datetime(2026, 9, 30, 11, 5) + at * timedelta(hours=14), files


def blackboard(work):
    for time, files in dated(work):
        stem = f"Homework_5_s_{work.number}_attempt_{time:%Y-%m-%d-%H-%M-%S}"
        attached = {name: content for name, content in files.items() if name}
        typed = page(files.get("", [])) or "There is no student submission text data for this assignment."
        listed = "\n".join(f"\tOriginal filename: {name}\n\tFilename: {stem}_{name}\n" for name in attached)
        receipt = (
            f"Name: {work.name} (s_{work.number})\nAssignment: Homework_5\nDate Submitted: {time:%A, %B %d, %Y}\n"
            f"Current Grade: Needs Grading\n\nSubmission Field:\n{typed}\n\n"
            "Comments:\nThere are no student comments for this assignment.\n\n"
            f"Files:\n{listed or 'No files were attached to this submission.'}\n"
        )
        yield f"{stem}.txt", receipt
        yield from ((f"{stem}_{name}", content) for name, content in attached.items())


def canvas(work):
    stem = re.sub(r"\W", "", work.name.lower()) + "_LATE" * work.is_late + f"_{work.number}"
    for at, (name, content) in enumerate(work.attempts[-1].items()):
        if name:
            yield f"{stem}_9{work.number}{at}_{name}", content
        else:
            yield f"{stem}_text.html", f"<h1>Homework 5: {work.name}</h1>{page(content)}"


def moodle(work):
    stem = f"{work.name}_{work.number}_assignsubmission"
    for name, content in work.attempts[-1].items():
        yield (f"{stem}_file/{name}", content) if name else (f"{stem}_onlinetext/onlinetext.html", page(content))


def as_files(files):
    return [(name, content) if name else ("text.html", page(content)) for name, content in files.items()]


def brightspace(work):
    yield "index.html", page(["Comments", "A -> B"])
    for time, files in dated(work):
        when = f"{time:%b} {time.day}, {time.year} {time.hour % 12 or 12}{time:%M %p}"
        yield from ((f"{work.number}-4477 - {work.name} - {when}/{name}", content) for name, content in as_files(files))


def gradescope(work):
    for name, content in as_files(work.attempts[-1]):
        yield f"assignment_881_export/submission_7{work.number}/{name}", content


def metadata(works):
    return "---\n" + "".join(
        f"submission_7{work.number}:\n  :submitters:\n  - :name: {work.name}\n    :sid: '{work.number}'\n"
        f"  :history: {[{':id': 1}] * (len(work.attempts) - 1)}\n"
        for work in works
    )


def marked(hanoi, tmp_path, files, options):
    (tmp_path / "class.zip").write_bytes(zipped(files))
    _, out, err = hanoi("check", tmp_path / "class.zip", "--students", "--json", *options)
    return [json.loads(line) for line in out.splitlines()], err


def score(pairs):
    """Return how many rows could be entered, and the rows that are sure and wrong."""
    sure = [(work, row) for work, row in pairs if row["sure"]]
    wrong = [row for work, row in sure if row["verdict"] != work.truth]
    return len(sure) - len(wrong), wrong


@pytest.mark.parametrize("options", [PUZZLE, ()], ids=["given", "inferred"])
@pytest.mark.parametrize("platform", [blackboard, canvas, moodle, brightspace, gradescope])
def test_most_of_a_class_can_be_entered_and_no_row_is_wrong(hanoi, tmp_path, platform, options):
    works = made_up_class(seed=1)
    files = dict(file for work in works for file in platform(work))
    if platform is gradescope:
        files["assignment_881_export/submission_metadata.yml"] = metadata(works)
    rows, err = marked(hanoi, tmp_path, files, options)
    assert f"Found a {platform.__name__.title()} download with 30 students." in err
    rows.sort(key=lambda row: row["id"])
    assert [re.search(r"\d+", row["id"])[0] for row in rows] == [str(work.number) for work in works]
    entered, wrong = score(zip(works, rows, strict=True))
    assert wrong == []
    assert entered >= (22 if options else 15)


def test_google_classroom_gives_a_row_a_file_and_names_nobody(hanoi, tmp_path):
    files = {}
    for work in made_up_class(seed=1):
        for name, content in as_files(work.attempts[-1]):
            names = (name.replace(".", f" ({copy}).") if copy else name for copy in range(30))
            files[next(each for each in names if each not in files)] = content
    rows, err = marked(hanoi, tmp_path, files, PUZZLE)
    assert "Google Classroom" in err
    assert sorted(row["student"] for row in rows) == sorted(files)
    assert [row for row in rows if row["sure"]] == []
