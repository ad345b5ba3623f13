"""Drives the application as a player would, with events and with time passed in.

Only this file knows how the application is put together. A test says what the player does, and asks what they see.
"""

import os
from datetime import date
from unittest import mock

import hanoi.ui  # noqa: F401  (It must load pygame.)

# isort: split
import pygame

from hanoi.core.spec import read_puzzle_line
from hanoi.storage.puzzles import book
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app.app import App
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.board.rings import places_of
from hanoi.ui.kit.painter import Painter
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.screen import all_commands
from tests import oracle

NAMES = {"esc": "escape", "enter": "return", "?": "f1"}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI, "alt": pygame.KMOD_LALT}
FRAME = 1 / 60
DAY = date(2027, 3, 1)


def moves(pairs):
    """The keys that make moves written as AC AB."""
    return " ".join(pairs.lower().replace(" ", ""))


class Driver:
    def __init__(self, folder, line=None, size=(1280, 720), then=None, patient=True, system=(), today=DAY, **settings):
        """A patient driver waits for background work after each event, so that a test always goes the same way."""
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        self.today, self.heard, self.patient = today, [], patient
        self.folder, self.clipboard = folder, ""
        following = intents.OpenNextStep() if then == "learn" else None
        first = intents.Resume(following or intents.ShowGame())
        if line:
            first = intents.OpenGame(read_puzzle_line(line).puzzle(), then=following)
        self.app = App(SaveFolder(folder), first, lambda: self.today, system)
        self.context = self.app.context
        self.app.desktop.speaker.play = lambda sound, now: self.heard.append((sound.name, sound.depth))
        self.finish_jobs()
        self.app.act(intents.ChangeSettings(self.context.settings._replace(**settings)))
        self.resize(size)
        self.shown()

    # What the player does.

    def post(self, kind, **fields):
        with mock.patch("hanoi.ui.app.desktop.sdl", self):
            self.app.handle(pygame.event.Event(kind, fields))
        if self.patient:
            self.finish_jobs()

    def keys(self, names, held_down=False):
        for name in names.split():
            *held, last = name.split("+") if len(name) > 1 else [name]
            code = ord(last) if len(last) == 1 and last != "?" else pygame.key.key_code(NAMES.get(last, last))
            scancode = pygame.KSCAN_1 + int(last) - 1 if last.isdigit() else 0
            mod, typed = sum(MODIFIERS[each] for each in held), last if len(last) == 1 else ""
            self.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=typed, held_down=held_down)

    def hold_key(self, name, repeats):
        self.keys(name)
        self.keys(f"{name} " * repeats, held_down=True)

    def point(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))

    def press(self, target, button=1):
        place = self.place(target)
        self.point(place)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(place), button=button)

    def release(self, target, button=1):
        place = self.place(target)
        self.point(place)
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(place), button=button)

    def click(self, *targets, pause=0.6):
        """With a pause before each, as a person who looks first would make."""
        for target in targets:
            self.frame()
            for _ in range(6):
                self.tick(pause / 6)
            place = self.place(target)
            self.press(place)
            self.release(place)

    def drag(self, source, dest):
        self.press(source)
        self.release(dest)

    def open_step(self, step_id):
        """By the menu."""
        self.keys("p")
        self.click("steps", step_id)

    def open_puzzle(self, number):
        """Open a puzzle of the book, by the menu."""
        chapters = list(dict.fromkeys(each.chapter for each in book()))
        self.keys("p")
        self.click("book", f"chapter {chapters.index(book()[number - 1].chapter) + 1}", f"puzzle {number}")

    def best_moves(self, most=None):
        """The keys of a shortest way on from the position on the board, by the oracle."""
        return " ".join(moves(source + dest) for (_, source, dest), _ in self._best_way()[:most])

    def a_slip(self, after=0):
        """The keys of a move that loses ground, after so many of `best_moves`."""
        position = self._best_way()[after - 1][1] if after else self.game.position
        left = oracle.distances(self.puzzle.goal, *self.puzzle.rules)
        options = oracle.legal(position, *self.puzzle.rules).items()
        return next(moves(source + dest) for (_, source, dest), there in options if left[there] >= left[position])

    def _best_way(self):
        left, position, way = oracle.distances(self.puzzle.goal, *self.puzzle.rules), self.game.position, []
        while left[position]:
            way.append(min(oracle.legal(position, *self.puzzle.rules).items(), key=lambda each: left[each[1]]))
            position = way[-1][1]
        return way

    def wheel(self, turns, flipped=False):
        self.post(pygame.MOUSEWHEEL, y=turns, flipped=flipped)

    def drop_file(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def resize(self, size, density=1):
        self.app.resize(size, density)

    def tick(self, seconds):
        self.app.tick(seconds)

    def wait(self, seconds):
        """As the window does: it rests for as long as the app asks, ticks, and paints if that is wanted."""
        while seconds > 1e-9:
            if self.app.pictures.stale:
                self.shown()
            rest = min(seconds, self.rest)
            self.tick(rest)
            seconds -= rest

    def settle(self):
        """Until all is still, in long strides, for a test that looks only at the end."""
        for _ in range(60):
            self.tick(0.1)
            if not self.animating:
                break

    def film(self, seconds, look=None):
        """What is seen in each frame, from now on."""
        seen = []
        for _ in range(round(seconds / FRAME)):
            seen.append(look() if look else pygame.image.tobytes(self.picture(self.shown()), "RGB"))
            self.wait(FRAME)
        return seen

    def finish_jobs(self):
        self.tick(0)
        while self.app.jobs:
            for job in list(self.app.jobs.values()):
                job.thread.join()
            self.tick(0)

    def let_the_disk_catch_up(self):
        """With no closing, so that what is on disk is what a kill would leave."""
        self.wait(0.25)
        return self.app.session.folder.flush()

    def close_the_window(self):
        self.app.ask_to_quit()

    def close(self):
        self.app.close()

    def copy(self, text):
        self.clipboard = text

    def paste(self):
        return self.clipboard

    # What the player sees and hears.

    def frame(self):
        return self.app.pictures.frame()

    def shown(self):
        """The items in the window, with any fade, once all their sprites are made."""
        items = self.next_picture()
        while self.app.pictures.stale:
            items = self.next_picture()
        return items

    def next_picture(self):
        return self.app.picture()

    @property
    def words(self):
        return " ".join(written.text for written in self.frame().texts)

    @property
    def view(self):
        return self.app.view

    @property
    def labels(self):
        footer = self.view.footer
        return [button.command.label for button in (*footer.left, *footer.middle, *footer.right)]

    @property
    def sounds(self):
        return [sound[0] for sound in self.heard]

    @property
    def title(self):
        return self.app.view.window_title

    @property
    def screen(self):
        return type(self.app.screens.top).__name__.removesuffix("Screen")

    @property
    def shows_hand(self):
        self.frame()
        return self.app.shows_hand

    @property
    def notice(self):
        return self.app.notices.told

    @property
    def controls(self):
        return {control.id: control for control in self.frame().controls}

    @property
    def commands(self):
        return all_commands(self.app.view, self.context)

    @property
    def focused(self):
        return self.app.input.focused

    @property
    def animating(self):
        return self.app.animating

    @property
    def rest(self):
        return self.app.rest

    @property
    def busy(self):
        return bool(self.app.jobs)

    def picture(self, items=None):
        surface = pygame.Surface(self.size)
        Painter().paint(surface, self.frame().items if items is None else items)
        return surface

    def requests(self):
        """Of the window: each is told once."""
        return [type(intent).__name__ for intent in self.app.director.take_window_intents()]

    # The board.

    @property
    def has_board(self):
        return self.app.view.toy is not None

    @property
    def board(self):
        assert self.app.view  # Taking the view is what brings the board up to date.
        return self.context.board

    @property
    def toy(self):
        return self.board.toy

    @property
    def puzzle(self):
        return (self.app.view.toy or self.game).puzzle

    @property
    def position(self):
        return self.board.position

    @property
    def held(self):
        return list(self.board.pose.held)

    @property
    def tilt(self):
        return self.board.pose.tilt

    @property
    def places(self):
        """Where each ring is drawn: its x, its height above the stand, and how near it is."""
        return places_of(self.toy, self.board.pose)

    def colour_of(self, ring):
        return ring_colour(self.frame(), ring, self.toy.rings)

    def middle_of(self, ring):
        return self.toy.centre(self.places[ring])

    def place(self, target):
        """Of a peg, a control's id, or a point."""
        if target in tuple("ABCDE"):
            return self.toy.x(target), self.toy.tips + 12
        return self.controls[target].box.centre if isinstance(target, str) else target

    def pixel(self, target):
        x, y = self.place(target)
        return round(x * self.scale), round(y * self.scale)

    # What is kept.

    @property
    def game(self):
        return self.context.referee.game

    @property
    def own_game(self):
        return self.context.referee.own

    @property
    def tries(self):
        return self.context.referee.tries

    @property
    def practising(self):
        return self.context.referee.practice is not None

    @property
    def wins(self):
        """The oldest first."""
        return self.context.achievements.wins[::-1]

    @property
    def unfinished(self):
        return self.context.unfinished

    @property
    def settings(self):
        return self.context.settings

    @property
    def path(self):
        return self.context.path

    @property
    def passed(self):
        return self.context.passed

    @property
    def size(self):
        return self.context.viewport.size

    @property
    def scale(self):
        return self.context.viewport.scale
