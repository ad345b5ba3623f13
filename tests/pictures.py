"""Tours of the game, whose pictures and speech the tests compare with those stored in tests/ui/pictures.

A tour is a generator that plays the game, and yields at each stop where a picture is to be taken. A sheet is one image
with all of a tour's pictures, and a transcript is all that a screen reader is told on it. After a change to the look
or the words, renew both, and read what has changed: python -m tests.pictures
"""

import os
import random
import re
import tempfile
from datetime import datetime
from pathlib import Path
from unittest import mock

from PIL import Image, ImageChops, ImageFilter

from hanoi.ui.app.events import READER_LISTENS
from tests.driver import Driver, moves, pygame

FOLDER = Path(__file__).parent / "ui" / "pictures"
MOVING = "a stop at which the tour does not wait for things to settle"
ACROSS = 6  # stops in a row of a sheet


def screens(player):
    """Visit each screen in turn."""
    yield player.keys("1 2 h")
    for keys in ("x", "esc esc w right right right x", "end left", "esc esc v x"):
        player.keys(keys)
        for tab in ("plan", "code", "tree", "counter", "map"):
            yield player.click(f"tab {tab}") if f"tab {tab}" in player.controls else None
    player.keys("esc esc w right right x")
    if "tab code" in player.controls:
        player.click("tab code")
    if "loop" in player.controls:  # Only a classic tower has the iterative program.
        yield player.click("loop")
        player.click("loop")
    for keys in ("esc esc s end s", "n h h s end left s h h", "w end", "esc ?", "2", "esc p", "3", "2"):
        yield player.keys(keys)
    random.seed(1)  # for the pattern
    for names in (["unfinished"], ["play", "own"], ["pattern"], ["close", "steps"]):
        yield player.click(*names)


def steps(player):
    """Visit each kind of step of the path, at the moments when it shows its longest sentences."""
    random.seed(1)  # for the pegs of the calls that are followed
    yield player.keys("p")
    yield player.click("steps")
    player.keys("esc esc")
    for step, script in {
        "trick/led": ["", "a b a c b c"],
        "trick/spare": ["a b", "h", "h", "u a c a b c b"],
        "trick/carry-2": ["", "c a"],
        "trick/carry-7": ["b c", "h", "h", "b a b c a c", "enter"],
        "trick/plan": ["1", "4 a", "b h", "c b", "c a c b a b c a", "3 b c b a c a", "enter b", "c"],
        "trick/first-move": ["a c", "h", "a b"],
        "trick/predict": ["", "tab tab enter"],
        "trick/alone-5": ["a b a c b c", "h", "h"],
        "write/lines": ["", "a c a c enter"],
        "write/base": ["", "b", "a space right right right", "end", "enter b b end", "enter", "a"],
        "write/run": [""],
    }.items():
        player.open_step(step)
        for keys in script:
            yield player.keys(keys)
    player.open_step("write/run")
    for printed in ("", "A->C A->B C->B A->C B->A B->C A->C"):
        player.clipboard = printed.replace(" ", "\n")
        yield player.keys("ctrl+v end")


def challenges(player):
    """Visit the book and the calendar, and play a puzzle of each to its ending."""
    player.keys("p")
    yield player.click("book")
    for chapter in range(2, 8):
        yield player.click(f"chapter {chapter}")
    player.keys("esc")
    yield player.click("calendar")
    player.keys("esc esc")
    for number in (7, 24, 45, 66):
        yield player.open_puzzle(number)
        for keys in ("s", "h", "h"):
            yield player.keys(keys)
        yield player.keys(f"{player.best_moves(2)} {player.a_slip(after=2)} h")
        yield player.keys("h")
        yield player.keys(player.best_moves())
    player.keys("n")
    for _ in range(6):
        player.keys(f"{player.best_moves(3)} n")
    yield player.keys(f"{player.a_slip()} t")
    yield player.click("menu", "daily")
    player.keys(player.a_slip())
    yield player.keys(player.best_moves())
    yield player.keys("h")
    yield player.keys("p")
    yield player.click("calendar")
    player.keys("esc")
    yield player.click("book")


def handling(player):
    """Hold a ring, rest the pointer on controls, and move the keyboard's cursor."""
    yield player.point("A")
    player.press("A")
    for peg in "BC":
        yield player.point((player.toy.x(peg) - 40, player.toy.tips))
    yield player.release("C")
    yield player.keys("esc left enter right")
    yield player.keys("esc tab tab")
    player.point("hint")
    yield player.wait(1)
    yield player.press("hint")
    yield player.release("hint")
    yield player.click("link 1")
    yield player.keys("h m")
    player.keys("w x home down down o")
    for control in ("line 2", "panel edge", "speed", "tab tree"):
        yield player.point(control)
    yield player.click("tab tree")
    yield player.point("call 1")
    player.click("tab map")
    yield player.point((player.place("tab tree")[0], 330))
    player.keys("esc esc p")
    for control in ("steps", "daily"):
        yield player.point(control)


def progress(player):
    """Win some games, and visit the screens that show the wins."""
    yield player.keys(moves("AB BC AB CB AC BA BC AC"))
    yield player.keys("v")
    yield player.keys("esc n " + moves("AC AB CB AC BA BC AC"))
    yield player.keys("u a c")
    yield player.keys("+ " + moves("AC AB CB AC BA BC AC CB CA") + " v")
    yield player.keys("v")
    yield player.keys("esc s end s")
    player.click("menu", "daily")
    yield player.keys("s s end left s h h h")
    yield player.keys("p")
    for control in ("steps", "left", "records", "best 1"):
        yield player.click(control)


def motion(player):
    """Stop at a few moments of each animation, while the rings are still moving."""

    def frames(*pauses):
        for pause in pauses:
            player.film(pause, look=lambda: None)
            yield MOVING

    player.keys("a c")
    yield from frames(0.05, 0.1, 0.1)
    player.press("A")
    yield from frames(0.05, 0.3)
    player.point((player.toy.x("C") - 60, player.toy.tips - 30))
    yield from frames(0.04, 0.3)
    player.release("C")
    yield from frames(0.08, 0.15, 0.15)
    for keys in ("+", "x", "esc w space right", "right"):
        player.settle()
        player.keys(keys)
        yield from frames(0.08, 0.1)
    player.keys("esc")
    player.open_step("trick/carry-7")
    player.settle()
    player.keys("b")
    yield from frames(0.1, 0.4)
    player.keys("c")
    yield from frames(0.3)
    player.keys("b a")
    yield from frames(0.3, 0.6, 1)
    player.open_step("write/lines")
    player.keys("a c a b b c enter")
    yield from frames(0.9, 0.9)


def edges(player):
    """Visit what is seldom seen: the smallest window, the ends of a solution, long trails, and faulty lists."""
    yield player.keys("s right right right right right right right right right s a c x")
    for keys in ("", "esc w x end", "home " + "right " * 40):
        player.keys(keys)
        for tab in ("plan", "code", "tree", "counter", "map"):
            yield player.click(f"tab {tab}")
    player.keys("esc esc")
    for line in ("2 --start A --goal A", "2 --rules cyclic", "--start A --goal 2/1/", "--start 2/1// --pegs 4"):
        player.clipboard = line
        yield player.keys("ctrl+v")
        player.keys("w x")
        for tab in ("tab plan", "tab code", "tab tree"):
            yield player.click(tab) if tab in player.controls else None
        player.keys("esc esc")
    for last in ("1 A C", "2 A A", "2 A D", "9 A C", "2 A B"):
        (path := player.folder / "Ada" / "moves.txt").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            "".join("Move disk {} from {} to {}\n".format(*move.split()) for move in ("1 A C", "1 C A", "1 A B", last))
        )
        player.drop_file(path)
        yield player.keys("end")
    player.keys("esc p")
    yield player.click("settings", "clock")


def at_rest(player):
    yield None
    yield player.keys("h")
    yield player.keys("w right x")


TOURS = {
    "screens": (screens, "4", {"size": (1000, 600)}),
    "steps": (steps, "3", {"size": (800, 600), "theme": "dark"}),
    "handling": (handling, "--start 5,2/3/4,1", {"size": (1000, 600), "theme": "contrast"}),
    "progress": (progress, "3", {"size": (1000, 600), "calm": False}),
    "motion": (motion, "3", {"size": (1000, 600)}),
    "edges": (edges, "6", {"size": (640, 480)}),
    "pattern": (at_rest, "--start 5,3,2//4,1 --goal 5,2/4,1/3 --rules cyclic", {"size": (1280, 720)}),
    "large pattern": (
        at_rest,
        "--start 9,8,7,1/4/6,5,3,2 --goal 9,8,3/6,5,2/7,4,1 --rules adjacent",
        {"size": (800, 600)},
    ),
    "many": (at_rest, "40 --scramble 1", {"size": (700, 1000)}),
    "challenges": (challenges, "3", {}),
    "five pegs": (at_rest, "6 --pegs 5 --scramble 1", {"size": (1000, 600), "large_text": True}),
}


def take_tour(name, folder):
    """Return a picture of each stop of a tour, and its transcript. Seeds, the date and fonts are fixed."""
    tour, line, settings = TOURS[name]
    with (
        mock.patch("hanoi.ui.kit.fonts.system_font", lambda bold=False: None),
        mock.patch("hanoi.storage.game_format.datetime", mock.Mock(now=lambda: datetime(2027, 2, 28))),
    ):
        player, pictures, transcript, before = Driver(folder, line, **settings), [], [], []
        player.post(READER_LISTENS, listening=True)
        for number, stop in enumerate(tour(player)):
            if stop is not MOVING:
                player.settle()
            pictures.append(
                Image.frombytes("RGB", player.size, pygame.image.tobytes(player.picture(), "RGB")).reduce(3)
            )
            outline = outline_in_words(player)
            transcript += [f"== {number}: {player.title}", f"says: {player.app.announcement()}".strip()]
            transcript += [f"- {each[:40].strip()}" for each in before if each not in outline]
            transcript += [f"+ {each}" for each in outline if each not in before]
            before = outline
        player.close()
    return pictures, re.sub(r"\d+:\d\d", "0:00", "\n".join(transcript) + "\n")


def outline_in_words(player):
    outline = player.app.heard().outline
    assert [control.id for control in outline if not control.name.strip()] == []
    assert len({control.id for control in outline}) == len(outline)
    states = {True: "on", False: "off", None: ""}
    return [
        " | ".join(
            filter(None, (each.name, each.role, states[each.on], *each.tip, "" if each.tab_stop else "no stop"))
        ).removesuffix(" | text | no stop")
        for each in outline
    ]


def place_on_sheet(stop, picture):
    x, y = stop % ACROSS * picture.width, stop // ACROSS * picture.height
    return x, y, x + picture.width, y + picture.height


def sheet_of(pictures):
    sheet = Image.new(
        "RGB", (min(ACROSS, len(pictures)) * pictures[0].width, place_on_sheet(len(pictures) - 1, pictures[0])[3])
    )
    for stop, picture in enumerate(pictures):
        sheet.paste(picture, place_on_sheet(stop, picture))
    return sheet


def pixels_changed(one, other):
    """Count the pixels that clearly differ. Both pictures are blurred, so that a font engine's edges do not count."""
    difference = ImageChops.difference(*(each.convert("RGB").filter(ImageFilter.BoxBlur(1)) for each in (one, other)))
    strongest = ImageChops.lighter(ImageChops.lighter(*difference.split()[:2]), difference.split()[2])
    return sum(strongest.histogram()[20:])


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    for each in TOURS:
        with tempfile.TemporaryDirectory() as scratch:
            pictures, transcript = take_tour(each, Path(scratch))
        sheet_of(pictures).save(FOLDER / f"{each}.png", optimize=True)
        (FOLDER / f"{each}.txt").write_text(transcript, encoding="utf-8")
    print(f"Renewed {len(TOURS)} sheets and transcripts in {FOLDER}. Look at them before you commit.")
