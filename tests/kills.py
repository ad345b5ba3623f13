"""Kills the real program during play, and checks each time that its save is whole: python -m tests.kills [TIMES]"""

import random
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from hanoi.core.solve.textbook import hanoi
from hanoi.storage.saves import SaveFolder
from tests import oracle
from tests.desktop import window, x_server

RINGS = 14


def run(display, home, times):
    """Kill the game so many times. Return how many moves were kept, and the age in seconds of the oldest one lost."""
    rng, moves, kept, oldest = random.Random(1), list(hanoi(RINGS, *"ACB")), 0, 0.0
    for turn in range(times):
        with window(display, home, *([] if turn else ["play", str(RINGS)])) as game:
            game.shows(f"{RINGS} rings · {kept} move{'s' * (kept != 1)}")
            made, stop = [], time.monotonic() + rng.uniform(0.6 if turn else 1.2, 1.6)
            while time.monotonic() < stop:
                game.keys(" ".join(moves[kept + len(made)][1:]).lower())
                made.append(time.monotonic())
            game.process.kill()
            killed = time.monotonic()
        folder = SaveFolder(home / ".local/share/hanoi")
        saved = folder.last_game(date.today())
        assert folder.notices == []
        assert kept <= saved.moves <= kept + len(made)
        assert [step.entry for step in saved.attempt.states[1:]] == moves[: saved.moves]
        assert saved.position == oracle.replay("A" * RINGS, moves[: saved.moves])
        oldest = max([oldest, *(killed - moment for moment in made[saved.moves - kept :])])
        kept = saved.moves
    return kept, oldest


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as scratch, x_server(Path(scratch)) as server:
        total, worst = run(server, Path(scratch), count)
    print(f"{count} kills, reopened whole each time, {total:,} moves kept; the oldest move lost was {worst:.2f} s old")
