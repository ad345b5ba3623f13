"""The loop: wait for an event or for the next frame, tell the app, and paint what has changed."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from hanoi.core.errors import HanoiError
from hanoi.language import tr
from hanoi.storage.files import data_folder, log_fault
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app import backend, outputs, screen_reader, sdl
from hanoi.ui.app.app import App
from hanoi.ui.app.display import Display, start_video
from hanoi.ui.app.events import READER_LISTENS, Events
from hanoi.ui.app.languages import system_languages
from hanoi.ui.kit.commands import Intent
from hanoi.ui.kit.painter import Painter, paint_all
from hanoi.ui.screens.shared import intents

SWITCH_INTERVAL = 0.001  # seconds. At Python's usual 5 ms, work on another thread would make frames late.
_SHORTEST_FRAME = 1 / 125  # Some mice report a thousand times a second.
_SOUND_AFTER = 0.2  # seconds. The first frame can do without it.
_SIZE_SETTLES = 0.4  # A window's new size can be told before it is told that it is maximised.
_MOST_FAULTS = 3  # in a row
_REDRAWN_BY = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


def launch(first_intent: Intent) -> None:
    start_video()
    sys.setswitchinterval(SWITCH_INTERVAL)
    Window(App(SaveFolder(data_folder()), first_intent, system_languages=system_languages())).run()


class Window:
    def __init__(self, app: App) -> None:
        self.app = app
        self.display = Display(app.view.window_title, app.context.settings)
        # Windows and a Mac need the reader connected before the window is seen. Linux waits for the first frame.
        self._reader = screen_reader.connect(self.display.native_window) if backend.OPENS_HIDDEN else None
        self.display.reveal(app.context.settings)
        self.painter = Painter()
        self._events = Events()
        self._open = True
        self._minimised = False
        self._faults = 0
        self._resized_at: float | None = None
        self._ticked = time.perf_counter()
        app.context.full_screen = self.display.full_screen
        app.resize(self.display.surface.get_size(), self.display.density)

    def quit(self, *_: object) -> None:
        self._open = False

    def run(self) -> None:
        # SDL would turn this signal into the close button's event, and the system must never be asked a question.
        signal.signal(signal.SIGTERM, self.quit)
        try:
            self._guarded(self.paint)
            self._reader = self._reader or screen_reader.connect(self.display.native_window)
            while self._open:
                self.rest()
                self._guarded(self.turn)
        finally:
            if self._resized_at is not None:
                self._remember_size()
            self.app.close()

    def rest(self) -> None:
        """Sleep until an event comes or the app next needs a tick."""
        watching_the_button = self._events.awaiting_press and self.app.focused
        wanted = _SHORTEST_FRAME if watching_the_button else self.app.rest
        if wanted == 0:
            return
        spent = time.perf_counter() - self._ticked
        if wanted > spent:
            sdl.wait_for_event(wanted - spent)
        time.sleep(max(0, self._ticked + _SHORTEST_FRAME - time.perf_counter()))

    def turn(self) -> None:
        """Take one turn of the loop: let time pass, handle the events, paint, and do what only a window can."""
        app, now = self.app, time.perf_counter()
        seconds, self._ticked = now - self._ticked, now
        app.tick(seconds)
        for event in self._events.take(self.display.pixels_a_unit):
            self._handle(event)
        if self._minimised:
            app.pictures.unseen()
        elif app.pictures.stale:
            self.paint()
        if self._reader and app.context.heard and not app.pictures.stale:
            self._show_to(self._reader)
        self._do_what_is_asked()
        if self._resized_at is not None and now > self._resized_at + _SIZE_SETTLES:
            self._remember_size()
        if app.context.clock.now > _SOUND_AFTER:
            app.desktop.speaker.keep_open(app.may_make_a_sound)

    def paint(self) -> None:
        surface = self._fitted_surface()
        areas = self.painter.paint(surface, self.app.picture())
        self.display.show(areas, self.app.view.window_title, self.app.shows_hand)

    def _show_to(self, reader: screen_reader.ScreenReader) -> None:
        """Bring the screen reader up to date. If its library panics, play on without it."""
        with screen_reader.surviving_a_panic():
            reader.show(self.app.heard(), self.app.announcement, self.app.focused)
            return
        self._reader = None
        self.app.handle(Event(READER_LISTENS, listening=False))

    def _do_what_is_asked(self) -> None:
        for intent in self.app.director.take_window_intents():
            match intent:
                case intents.SavePicture():
                    self._save_picture()
                case intents.ToggleFullScreen():
                    self.display.toggle_full_screen()
                    self._resized_at = self._ticked  # It is to be remembered, even if the size stays the same.
                case intents.Quit():
                    self.quit()
                case _:
                    raise intents.Unhandled(intent)

    def _fitted_surface(self) -> pygame.Surface:
        surface = self.display.surface
        if surface.get_size() != self.app.context.viewport.size:
            self.app.context.full_screen = self.display.full_screen
            self.app.resize(surface.get_size(), self.display.density)
            self.painter.forget()
            self._resized_at = self._ticked
        return surface

    def _handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.app.ask_to_quit()
            self._do_what_is_asked()
            if self._minimised and self._open:  # so that its question is seen
                self.display.restore()
        elif event.type in _REDRAWN_BY:
            self._minimised = False
            self.painter.forget()
            self._fitted_surface()
        elif event.type == READER_LISTENS and self._reader:
            self._reader.start_afresh()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        self.app.handle(event)

    def _remember_size(self) -> None:
        self._resized_at = None
        self.app.context.settings = self.display.remembered_in(self.app.context.settings)

    def _save_picture(self) -> None:
        self.app.act(intents.Tell(""))  # or the picture would show the notice of the one before
        picture = pygame.Surface(self.app.context.viewport.size)
        paint_all(picture, self.app.pictures.frame().items)
        work = partial(outputs.save_picture, picture)
        self.app.jobs.start("picture", work, lambda told: told)

    def _guarded(self, work: Callable[[], None]) -> None:
        """If a bug escapes, save the game, log the fault, say where, and go back to the board."""
        try:
            work()
            self._faults = 0
        except Exception as error:
            log, saved = log_fault(error), False
            with suppress(Exception):
                saved = self.app.session.save_now()
            self._faults += 1
            if self._faults >= _MOST_FAULTS:
                raise HanoiError(_about_a_fault(saved, log)) from error
            with suppress(Exception):  # If this fails too, the next frame will, and is counted.
                self.app.act([intents.ShowGame(), intents.Tell(_about_a_fault(saved, log))])


def _about_a_fault(saved: bool, log: Path | None) -> str:
    told = [tr("Something went wrong."), tr("Your game is saved.") if saved else tr("Your game could not be saved.")]
    return " ".join([*told, tr("The details are in {path}", path=log)] if log else told)
