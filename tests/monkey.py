"""A seeded monkey at the whole application: python -m tests.monkey [EVENTS] [SEED]"""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

from hanoi.core.rules import Move
from hanoi.play.game import Run
from hanoi.storage.documents import read_document
from hanoi.storage.saved_games import FORMAT, Encoder, read_game
from hanoi.ui.painter import Painter
from tests import oracle
from tests.driver import Driver, pygame

KEYS = (
    "1 2 3 1 2 3 1 2 3 4 5 a b c d e h h h h h u r n s s w x x v t j g o p m ? + - - esc esc enter enter tab tab "
    "shift+tab space left right up down home end ctrl+z ctrl+y ctrl+c ctrl+v ctrl+s f11 f12"
)
SIZES = [(1, 1), (2, 900), (900, 3), (200, 150), (640, 480), (640, 480), (700, 1000), (1280, 720), (1500, 500)]
PASTES = [
    *("", "\0", "\ud800", "\u200b", "x" * 5000, "0", "65", "1,2//", "hanoi play 30 --pegs 4", "2/1/", "//1"),
    *("hanoi play 64", "hanoi play 1", "2 --goal A --start A", "5 --pegs 4 --rules cyclic", "4 --pegs 5 --scramble x"),
    *("--start 3/2,1/ --goal 2,1/3/", "64 --rules adjacent --scramble 1", "4 --scramble 1 --distance 999", "2", "3"),
]
FILES = {
    "good.txt": b"A->B\nA->C\nB->C\n",
    "slips.txt": b"1 2\n2 3\n3 1\n1 2\n1 3\n2 3\n3 1\n",
    "first.txt": b"Move ring 2 from A to B\n",
    "peg.txt": b"A->C\nA->E\n",
    "same.txt": b"A->C\nC->C\n",
    "empty peg.txt": b"A->C\nB->A\n",
    "huge.txt": b"Move ring 200 from A to B\n",
    "four.txt": b"# hanoi play 3 --pegs 4\nA->B\nA->D\n",
    "empty\u200b.txt": b"",
    "binary.png": bytes(range(256)),
    "game.json": b'{"format": "hanoi-game", "version": 1}',
}


def run(folder, events, seed):
    """Returns how many events each screen saw."""
    rng, seen = random.Random(seed), Counter()
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    drops = [*(str(folder / name) for name in FILES), str(folder), str(folder / "missing\udcff")]
    driver, painter, surface = Driver(folder / "data", "3"), Painter(), pygame.Surface((1280, 720))
    app, replayed = driver.app, set()
    with mock.patch("hanoi.ui.clipboard.paste", lambda: rng.choice(PASTES)), mock.patch("hanoi.ui.clipboard.copy"):
        for number in range(events):
            _act(driver, rng, drops)
            driver.finish_jobs()  # so that a seed always gives the same run
            app.requests.clear()
            if surface.get_size() != app.size:
                surface = pygame.Surface(app.size)
                painter.forget()
            painter.paint(surface, app.frame().items)
            _check(driver, replayed)
            seen["Help" if app.helping else type(app.scene).__name__] += 1
            if number % 100 == 0:
                _check_saved(driver.game, folder / "copy.json")
                assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(driver.picture(), "RGB")
    driver.close()
    assert not [notice for notice in app.session.keeper._told if "damaged" in notice]
    return seen


def _act(driver, rng, drops):
    app, roll = driver.app, rng.random()
    box = rng.choice(app.frame().controls).box if rng.random() < 0.8 else app.area.inset(-60, -60)
    place = driver.pixel((box.x + rng.random() * box.w, box.y + rng.random() * box.h))
    if roll < 0.40:
        driver.keys(rng.choice(KEYS.split()))
    elif roll < 0.52:
        driver.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
        driver.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    elif roll < 0.68:
        kind = rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        driver.post(kind, pos=place, button=rng.choice((1, 1, 1, 1, 2, 3, 4, 5)))
    elif roll < 0.78:
        driver.post(pygame.MOUSEMOTION, pos=place)
    elif roll < 0.80:
        driver.post(pygame.MOUSEWHEEL, y=rng.choice((-1, 0, 1)))
    elif roll < 0.82:
        driver.post(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE)))
    elif roll < 0.824:
        app.resize(rng.choice(SIZES))
    elif roll < 0.827 and not app.helping:  # too deep for chance to find often
        app.menu()
        driver.click("Set up your own")
    elif roll < 0.831:
        driver.post(pygame.DROPFILE, file=rng.choice(drops))
    else:
        app.tick(rng.choice((0, 0.016, 0.05, 0.1, 0.1, 10, 1e6)))


def _check(driver, replayed):
    game, app = driver.game, driver.app
    shown = getattr(app.scene, "draft", app.scene)
    for position, puzzle in ((game.position, game.puzzle), (shown.position, shown.puzzle)):
        assert len(position) == puzzle.rings and set(position) <= set(puzzle.rules.letters)
    if hasattr(app.scene, "grip"):  # A held ring is a top ring, and the ring in the air is the one that is held.
        source, hold = app.scene.grip.hand.source, app.motion.hold
        assert (hold.ring if hold else None) == (game.position.index(source) + 1 if source else None)
    before, step = game.steps[game.cursor - 1], game.step
    if game.cursor and (key := (game.puzzle, before.position, step.entry, step.position)) not in replayed:
        replayed.add(key)
        if isinstance(step.entry, Move):
            assert oracle.legal(before.position, *game.puzzle.rules)[step.entry] == step.position
        elif isinstance(step.entry, Run):
            assert game.puzzle.distance(before.position) - game.puzzle.distance(step.position) == step.entry.moves
            assert game.attempt.helped


def _check_saved(game, path):
    path.write_bytes(Encoder(game).whole())
    copy = read_game(read_document(path, FORMAT))
    assert [step[1:3] for step in copy.steps] == [step[1:3] for step in game.steps]
    assert (copy.cursor, copy.attempt.helped) == (game.cursor, game.attempt.helped)


if __name__ == "__main__":
    total, first_seed = (int(each) for each in [*sys.argv[1:], *["1000000", "0"][len(sys.argv) - 1 :]])
    screens = Counter()
    for each_seed in range(first_seed, first_seed + -(-total // 5000)):
        with (
            tempfile.TemporaryDirectory() as scratch,
            mock.patch("platformdirs.user_documents_path", lambda: Path(scratch)),
        ):
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            print(f"seed {each_seed}", end="\r", flush=True)
            screens += run(Path(scratch), min(total, 5000), each_seed)
    print(f"{screens.total():,} events, no fault: {dict(screens)}")
