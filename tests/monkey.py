"""Sends random events to the whole application, and checks its state after each one.

The same seed always gives the same events: python -m tests.monkey [EVENTS] [SEED]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

from hanoi.core.rules import Move
from hanoi.game.history import SolverMoves
from hanoi.storage.game_format import game_encoder, read_game
from hanoi.ui.app.events import READER_ACTS, READER_LISTENS
from hanoi.ui.kit.painter import Painter
from tests import oracle
from tests.driver import Driver, pygame

KEYS = (
    "1 2 3 1 2 3 1 2 3 4 5 a b c d e h h h h h u r n s s w x x v t j g o p l m ? + - - esc esc enter enter tab tab "
    "shift+tab space left right up down home end ctrl+z ctrl+y ctrl+c ctrl+v ctrl+s f11 f12"
)
SIZES = [(1, 1), (2, 900), (900, 3), (200, 150), (640, 480), (640, 480), (700, 1000), (1280, 720), (1500, 500)]
PASTES = [
    *("", "\0", "\ud800", "\u200b", "x" * 5000, "0", "65", "1,2//", "hanoi play 30 --pegs 4", "2/1/", "//1"),
    *("hanoi play 64", "hanoi play 1", "2 --goal A --start A", "5 --pegs 4 --rules cyclic", "4 --pegs 5 --scramble x"),
    *("--start 3/2,1/ --goal 2,1/3/", "64 --rules adjacent --scramble 1", "4 --scramble 1 --distance 999", "2", "3"),
    *("--book 7", "--book 24", "--book 36", "--daily"),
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
    """Send so many random events, checking after each, and return how many of them each screen saw."""
    rng, seen = random.Random(seed), Counter()
    random.seed(seed)  # for the window's own choices
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    drops = [*(str(folder / name) for name in FILES), str(folder), str(folder / "missing\udcff")]
    driver, painter, surface = Driver(folder / "data", "3"), Painter(), pygame.Surface((1280, 720))
    replayed = set()
    for number in range(events):
        wins, was_asked = len(driver.wins), driver.screen == "Question"
        could_win = not (driver.practising or driver.game.solved) and driver.screen in ("Play", "Par", "Solver")
        act(driver, rng, drops)
        driver.finish_jobs()  # Otherwise the same seed could give different results.
        driver.requests()
        if surface.get_size() != driver.size:
            surface = pygame.Surface(driver.size)
            painter.forget()
        painter.paint(surface, driver.frame().items)
        check(driver, replayed)
        if was_asked and not driver.wins:  # It may have started afresh, which must lose no win.
            assert len(list(folder.glob("data/**/wins/*.json"))) >= wins
        else:
            assert len(driver.wins) == wins or (could_win and len(driver.wins) == wins + 1)
        seen[driver.screen] += 1
        if number % 100 == 0:
            check_saved(driver.own_game, folder / "copy.json")
            assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(driver.picture(), "RGB")
    driver.close()
    assert list(folder.rglob("*.damaged")) == []
    return seen


def act(driver, rng, drops):
    """Do one random thing that a player or the desktop might do."""
    frame, roll = driver.frame(), rng.random()
    box = rng.choice(frame.controls).box if rng.random() < 0.8 else frame.area.inset(-60, -60)
    place = driver.pixel((box.x + rng.random() * box.w, box.y + rng.random() * box.h))
    driver.clipboard = rng.choice(PASTES)
    if roll < 0.40:
        driver.keys(rng.choice(KEYS.split()), held_down=rng.random() < 0.05)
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
        driver.resize(rng.choice(SIZES), rng.choice((1, 1, 2)))
    elif roll < 0.832 and driver.screen in ("Play", "Par") and min(driver.size) > 400:
        # Random clicks would seldom reach the screens behind the menu.
        driver.click("menu")
        if driver.screen == "Menu":
            driver.click(rng.choice(("own", "path", "steps", "daily", "next puzzle")))
    elif roll < 0.836:
        driver.drop_file(rng.choice(drops))
    elif roll < 0.838:
        driver.post(READER_LISTENS, listening=not driver.context.heard)
    elif roll < 0.87 and driver.context.heard:
        action, control = rng.choice(("CLICK", "FOCUS", "INCREMENT")), rng.choice(driver.app.heard().outline)
        driver.post(READER_ACTS, action=action, control=control.id)
        driver.app.announcement()
    else:
        driver.tick(rng.choice((0, 0.016, 0.05, 0.1, 0.1, 10, 1e6)))


def check(driver, replayed):
    """Assert that the board is consistent, and that the history's latest entry obeys the rules."""
    game = driver.game
    if driver.has_board:
        position, held = driver.position, driver.held
        assert sorted(driver.places) == list(range(1, driver.puzzle.rings + 1))
        assert len(position) == driver.puzzle.rings
        assert set(position) <= set(driver.puzzle.rules.letters)
        assert position == game.position or driver.screen not in ("Play", "Par", "Solver") or game.solved
        if held and driver.screen != "Setup":  # The held rings must be the top ones of one peg.
            assert held == [ring for ring, peg in enumerate(position, 1) if peg == position[held[0] - 1]][: len(held)]
    *earlier, state = game.attempt.path(1)
    if earlier and (key := (game.puzzle, earlier[0].position, state.entry, state.position)) not in replayed:
        replayed.add(key)
        if isinstance(state.entry, Move):
            assert oracle.legal(earlier[0].position, *game.puzzle.rules)[state.entry] == state.position
        else:
            assert isinstance(state.entry, SolverMoves)
            assert game.attempt.helped or driver.practising
            assert game.puzzle.distance(earlier[0].position) - game.puzzle.distance(state.position) == state.entry.moves


def check_saved(game, path):
    """Assert that the game has the same history after it is saved and read back."""

    def history(each):
        return [
            (
                [state[:3] for state in attempt.states],
                attempt.cursor,
                attempt.helped,
                attempt.won,
                attempt.moves_by_hand,
            )
            for attempt in each.attempts
        ]

    path.write_bytes(game_encoder(game)())
    copy = read_game(path)
    assert (history(copy), copy.current) == (history(game), game.current)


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
