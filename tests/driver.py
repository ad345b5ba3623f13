"""Drives the application as a player would, with posted events and with time passed in."""

import os

import hanoi.ui  # noqa: F401  (It must load pygame.)

# isort: split
import pygame

from hanoi.core.naming import Naming, read_puzzle_line
from hanoi.play.game import Game
from hanoi.storage.keeper import Keeper
from hanoi.ui.app import App
from hanoi.ui.painter import Painter
from hanoi.ui.session import Session

NAMES = {"esc": "escape", "enter": "return", "?": "f1"}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LGUI}


class Driver:
    def __init__(self, folder, line=None, size=(1280, 720), **settings):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        keeper = Keeper(folder)
        game = keeper.game_of(read_puzzle_line(line).puzzle()) if line else keeper.last_game()
        session = Session(keeper, keeper.settings(), game or Game(Naming(3).puzzle()))
        vars(session.settings).update(settings)
        self.app = App(session, size)
        self.app.read_progress()
        self.finish_jobs()

    @property
    def game(self):
        return self.app.session.game

    @property
    def scene(self):
        return self.app.scene

    @property
    def words(self):
        return " ".join(text for text, _ in self.app.frame().texts)

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))
        for event in pygame.event.get(kind):
            self.app.handle(event)

    def keys(self, names):
        for name in names.split():
            *held, last = name.split("+") if len(name) > 1 else [name]
            code = ord(last) if len(last) == 1 and last != "?" else pygame.key.key_code(NAMES.get(last, last))
            scancode = pygame.KSCAN_1 + int(last) - 1 if last.isdigit() else 0
            mod = sum(MODIFIERS[each] for each in held)
            self.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=last if len(last) == 1 else "")

    def pixel(self, target):
        """Of a peg, a control's name, or a point in layout units."""
        if target in tuple("ABCDE"):
            target = self.scene.geometry.column(target).centre
        elif isinstance(target, str):
            target = self.control(target).box.centre
        return round(target[0] * self.app.scale), round(target[1] * self.app.scale)

    def control(self, name):
        return {control.name: control for control in self.app.frame().controls}[name]

    def point(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))

    def press(self, target, button=1):
        self.point(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(target), button=button)

    def release(self, target, button=1):
        self.point(target)
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(target), button=button)

    def click(self, *targets):
        for target in targets:
            place = [each / self.app.scale for each in self.pixel(target)]
            self.press(place)
            self.release(place)

    def drag(self, source, dest):
        self.press(source)
        self.release(dest)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.app.tick(0.05)

    def finish_jobs(self):
        self.app.tick(0)
        while self.app.jobs:
            for job in list(self.app.jobs.values()):
                job.thread.join()
            self.app.tick(0)

    def picture(self):
        surface = pygame.Surface(self.app.size)
        Painter().paint(surface, self.app.frame().items)
        return surface

    def close(self):
        self.app.jobs.close()
        self.app.session.close()
