"""The real window and its loop. It polls and sleeps, because pygame's own wait spins and ignores Ctrl-C."""

import os
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from hanoi.core.errors import HanoiError
from hanoi.core.naming import Naming
from hanoi.core.puzzle import Puzzle
from hanoi.play.game import Game
from hanoi.storage import exchange
from hanoi.storage.assets import asset
from hanoi.storage.files import replacing, writing
from hanoi.storage.keeper import Keeper
from hanoi.ui.app import App
from hanoi.ui.keys import REPEATING, key_name
from hanoi.ui.painter import Painter
from hanoi.ui.quiet import quietly
from hanoi.ui.session import Session

_SMALLEST = (640, 480)
_BUSY, _LISTENING = 1 / 120, 1 / 20  # seconds between looks for events: just after input, and otherwise
_IDLE_TICK = 0.24
_FRAME = 1 / 60  # for animation that no input drives
_SAVE_EVERY = 0.2
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = "There is no display to open the game on. Run it from a desktop, or try `hanoi solve 3`."


def launch(opening: Callable[[App], object], puzzle: Puzzle | None = None) -> None:
    """Open on a puzzle, or with none on the last game. `opening` may then move to another scene."""
    open_display()
    keeper = Keeper(exchange.data_folder())
    game = keeper.game_of(puzzle) if puzzle else keeper.last_game() or Game(Naming(3).puzzle())
    Window(Session(keeper, keeper.settings(), game), opening).run()


def open_display() -> None:
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "hanoi")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        with quietly():
            pygame.display.init()
    except pygame.error:
        raise HanoiError(_NO_DISPLAY) from None
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise HanoiError(_NO_DISPLAY)


class Window:
    def __init__(self, session: Session, opening: Callable[[App], object]) -> None:
        settings, desktop = session.settings, pygame.display.get_desktop_sizes()[0]
        width, height = (
            max(least, min(wanted, most))
            for least, wanted, most in zip(_SMALLEST, (settings.width, settings.height), desktop, strict=True)
        )
        self.app = App(session, (width, height))
        opening(self.app)
        self._keys_down: set[int] = set()
        self._hand = False
        self._create((width, height))
        self._painter = Painter()
        self._open, self._full_screen, self._minimised = True, False, False
        self._heard: list[pygame.event.Event] = []
        self._faults = 0
        self._ticked = self._stirred = self._saved = time.monotonic()

    def run(self) -> None:
        try:
            self._guarded(self.paint)
            self.app.read_progress()
            while self._open:
                self._guarded(self.step)
                self._rest()
        finally:
            self.app.jobs.close()
            self.app.session.close()

    def step(self) -> None:
        app, now = self.app, time.monotonic()
        seconds, self._ticked = now - self._ticked, now
        app.tick(seconds)
        events, self._heard = self._heard + pygame.event.get(), []
        for event, following in zip(events, [*events[1:], None], strict=False):
            self._stirred = now
            if not (following and event.type == following.type == pygame.MOUSEMOTION):  # Only the newest is seen.
                self._handle(event)
        if app.stale and not self._minimised:
            self.paint()
        while app.requests:
            self._toggle_full_screen() if app.requests.pop() == "full screen" else self._save_picture()
        if now - self._saved >= _SAVE_EVERY:
            self._saved = now
            app.session.save()
            if not app.settings.muted:
                app.speaker.start()

    def paint(self) -> None:
        app, surface = self.app, self._surface()
        if areas := self._painter.paint(surface, app.frame().items):
            pygame.display.update(areas)
        if (caption := app.scene.caption) != pygame.display.get_caption()[0]:
            pygame.display.set_caption(caption)
        if app.input.shows_hand != self._hand:
            self._hand = not self._hand
            with suppress(pygame.error):  # Not every video driver has cursors.
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if self._hand else pygame.SYSTEM_CURSOR_ARROW)

    def _create(self, size: tuple[int, int]) -> None:
        pygame.display.set_icon(pygame.image.load(asset("icon.png")))
        pygame.display.set_caption(self.app.scene.caption)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.key.set_repeat(350, 50)
        self._keys_down.clear()
        self._hand = False

    def _surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        if surface.get_size() != self.app.size:
            self.app.resize(surface.get_size())
            self._painter.forget()
            if not self._full_screen:
                self.app.settings.width, self.app.settings.height = self.app.size
        return surface

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self._open = False
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN):
            self._minimised = False
            self._painter.forget()
            self.paint()
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.scancode)
        elif event.type == pygame.KEYDOWN:
            if event.scancode in self._keys_down and key_name(event) not in REPEATING:
                return
            self._keys_down.add(event.scancode)
        self.app.handle(event)

    def _rest(self) -> None:
        if not self._minimised and (self._ticked - self._stirred < 2 or self.app.scene.animating or self.app.jobs):
            period = _BUSY if self._ticked - self._stirred < 2 else _FRAME
            time.sleep(max(0.001, self._ticked + period - time.monotonic()))
            return
        # With nothing to do but the clock, only listen between ticks: waking the whole program costs twice as much.
        while not self._heard and time.monotonic() < self._ticked + _IDLE_TICK:
            time.sleep(_IDLE_TICK if self._minimised else _LISTENING)
            self._heard = pygame.event.get()

    def _toggle_full_screen(self) -> None:
        settings, self._full_screen = self.app.settings, not self._full_screen
        if self._full_screen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            # A window that leaves full screen keeps the screen's size, so make a new one.
            pygame.display.quit()
            open_display()
            self._create((settings.width, settings.height))
        self._painter.forget()
        self.paint()

    def _save_picture(self) -> None:
        self.app.tell("")  # or the picture would show the notice of the one before
        self.paint()
        picture = self._surface().copy()

        def save(report: object) -> str:
            path = exchange.new_picture()
            with writing(path), replacing(path) as file:
                pygame.image.save(picture, file, "png")
            return f"Picture saved as {path}"

        self.app.jobs.start("picture", save, self.app.tell)

    def _guarded(self, work: Callable[[], None]) -> None:
        """If a bug escapes, save the game, log the fault, say where, and go back to the board."""
        try:
            work()
            self._faults = 0
        except Exception as error:
            log = exchange.log_fault(error)
            message = f"Something went wrong. Your game is saved{f', and the details are in {log}' if log else '.'}"
            self._faults += 1
            if self._faults >= 3:
                raise HanoiError(message) from error
            with suppress(Exception):  # If this fails too, the next frame will, and is counted.
                self.app.session.save()
                self.app.explaining = False
                self.app.play()
                self.app.tell(message)
