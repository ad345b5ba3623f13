"""Every reader gives a result or the project's own error. FUZZ_CASES=100000 runs it for longer."""

import io
import os
import random
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from hanoi.core.errors import HanoiError, unreported
from hanoi.core.notation import read_position
from hanoi.core.spec import PuzzleSpec, read_puzzle_line
from hanoi.homework.marking import marked
from hanoi.homework.reading import Overrides
from hanoi.homework.source import hand_ins, text_of
from hanoi.homework.students import by_student, result_for
from hanoi.homework.verdict import result_of
from hanoi.storage import game_format, settings

CASES = int(os.environ.get("FUZZ_CASES", 1500))
SAMPLES = Path(__file__).parent / "storage" / "samples"
WORDS = "-1 0 1 4 64 257 1e999 NaN null true {} [] A D -> -- / , ; : @ ² ٣ → restart from to disk"
PIECES = [
    *WORDS.encode().split(),
    *(b"\n", b"\r", b'"', b"\0", b"\xff", b" ", b"9" * 5000, b"[" * 3000, b"\xff\xfe", b"\\ud800"),
]


def mutated(rng, data):
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randint(0, len(data)), rng.randint(0, len(data))
        piece = rng.choice([b"", rng.choice(PIECES), rng.choice(PIECES), data[other : other + 9]])
        data = data[:at] + piece + data[at + rng.choice((0, 1, 1, 3)) :]
    return data


def read_list(data, path):
    path.write_bytes(data)
    with marked(text_of(str(path), unreported), PuzzleSpec(), Overrides(), unreported) as marking:
        assert result_of("case", marking).settled().message


def read_zip(data, path):
    (path := path.with_suffix(".zip")).write_bytes(data)
    with ExitStack() as open_zips:
        for student in by_student(hand_ins(str(path), open_zips)).students:
            assert result_for(student, PuzzleSpec(), Overrides(), unreported).settled().message


def zipped(compression):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in ("class/Zoë/out.txt", "class/al_1.txt"):
            archive.writestr(zipfile.ZipInfo(name), "A->B\nA->C\nB->C\n", compression)
    return data.getvalue()


def stored(read):
    def reader(data, path):
        path.write_bytes(data)
        read(path)

    return reader


READERS = {
    "positions": (
        lambda data, _: read_position(data.decode(errors="surrogateescape")),
        [b"5,4,1/3,2/", b"[[3,1],[],[2],[]]"],
    ),
    "puzzle lines": (
        lambda data, _: read_puzzle_line(data.decode(errors="surrogateescape")).puzzle(3),
        [b"hanoi play 3 --start 3/2,1/ --goal C --rules cyclic", b"hanoi play 2 --scramble x --distance 2", b"3/1/2"],
    ),
    "move lists": (
        read_list,
        [
            b"Step 1: Move disk 1 from A to B\nStep 2: Move disk 2 from A to C\n",
            b"move,ring,from,to\n1,1,A,B\n2,2,A,C\n",
            b"[[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
            b"Enter n: A->B\n[2] [1] []\nA->C\nB->C\n\nAgain:\n(1,2),(1,3),(2,3)\nDone: A->C\n",
            b"[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n",
            b"# hanoi play 2 --rules cyclic\n1 2\n2 3\n1 2\n",
        ],
    ),
    "zips": (read_zip, [zipped(zipfile.ZIP_STORED), zipped(zipfile.ZIP_DEFLATED)]),
    "games": (
        stored(game_format.read_game),
        [path.read_bytes() for path in SAMPLES.glob("*/games/*.json")],
    ),
    "settings": (
        stored(settings.read_settings),
        [path.read_bytes() for path in SAMPLES.glob("*/settings.json")],
    ),
}


@pytest.mark.parametrize("name", READERS)
def test_a_reader_gives_a_result_or_our_own_error(name, tmp_path):
    (read, seeds), rng, results = READERS[name], random.Random(name), 0
    cases = CASES // 4 if read in (read_list, read_zip) else CASES  # Each takes a hundred times as long.
    for _ in range(cases):
        with suppress(HanoiError):
            read(mutated(rng, rng.choice(seeds)), tmp_path / "case")
            results += 1
    assert 0 < results < cases
