"""The application with no window: events and time go in, frames come out. Scenes reach each other through it."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from hanoi.core.errors import HanoiError
from hanoi.core.naming import read_puzzle_line, write_puzzle_line
from hanoi.core.puzzle import Puzzle
from hanoi.core.words import printable
from hanoi.play.calls import Spot
from hanoi.play.game import require_watchable
from hanoi.play.playback import FIRST_SPEED
from hanoi.play.review import Review
from hanoi.storage.exchange import open_review
from hanoi.ui import clipboard
from hanoi.ui.frame import Attention, Frame, Keys, forget_drawings
from hanoi.ui.input import Input
from hanoi.ui.jobs import Jobs
from hanoi.ui.keys import key_name
from hanoi.ui.motion import Motion
from hanoi.ui.scenes.base import Scene
from hanoi.ui.scenes.menu import Menu
from hanoi.ui.scenes.play import Play
from hanoi.ui.scenes.review import Reviewing
from hanoi.ui.scenes.setup import Setup
from hanoi.ui.scenes.watch import Demo, Solving
from hanoi.ui.session import Session
from hanoi.ui.sound import Speaker
from hanoi.ui.theme import load_theme
from hanoi.ui.thinking import Thinking
from hanoi.ui.views.overlays import draw_help, draw_notice

_LONGEST_STEP = 0.1  # seconds; a stalled frame must not come back as a burst of moves


class App:
    def __init__(self, session: Session, size: tuple[int, int]) -> None:
        self.session, self.settings, self.size = session, session.settings, size
        self.now = 0.0
        self.speed: float = FIRST_SPEED
        self.explaining, self.panel_tab = False, "Calls"
        self.helping, self.focused = False, True
        self.requests: list[str] = []  # for the window: "full screen", "picture"
        self.notice, self._notice_ends = "", 0.0
        self.speaker, self.jobs, self.input, self.motion = Speaker(), Jobs(), Input(self.frame), Motion()
        self.thinking = Thinking(self.jobs)
        self._frame: Frame | None = None
        self.scene: Scene = Play(self)
        self.resize(size)

    # Events and time go in, frames come out.

    def handle(self, event: pygame.event.Event) -> None:
        with self._saying_why():
            if event.type == pygame.KEYDOWN:
                self.input.key(key_name(event), self._keys())
            elif event.type == pygame.MOUSEMOTION:
                self.input.move(self._point(event.pos))
            elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT:
                (self.input.down if event.type == pygame.MOUSEBUTTONDOWN else self.input.up)(self._point(event.pos))
            elif event.type == pygame.MOUSEWHEEL and event.y:
                self.input.wheel(1 if event.y > 0 else -1)
            elif event.type == pygame.WINDOWLEAVE:
                self.input.pointer = None
            elif event.type == pygame.WINDOWFOCUSGAINED:
                self.focused = True
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                self.focused = False
                self._interrupt()  # The button's release may never arrive.
            elif event.type == pygame.DROPFILE:
                self.open_file(event.file)
            else:
                return
        self.scene.update(0)
        self._frame = None

    def tick(self, seconds: float) -> None:
        step, clock = min(seconds, _LONGEST_STEP), self._clock_shown()
        self.now += step
        if self.jobs or self.thinking.waiting or (self.scene.animating and not self.helping):
            self._frame = None
        with self._saying_why():
            self.jobs.finish_ended()
            self.thinking.update(self.scene.needs)
        if not self.helping:
            if self.stale:
                self.scene.update(step)
            if self.focused:
                self.scene.spend(min(seconds, 1.0))
        if self.now >= self._notice_ends:
            waiting = self.session.keeper.notices
            self.tell(waiting.pop(0) if waiting else "")
        if self._clock_shown() != clock:
            self._frame = None

    @property
    def stale(self) -> bool:
        return self._frame is None

    def frame(self) -> Frame:
        if self._frame is None:
            frame = self.blank_frame()
            frame.attention = Attention() if self.helping else self.input.attention
            self.scene.draw(frame)
            frame.attention = self.input.attention
            if self.helping:
                draw_help(frame, self)
            busy = next((f"{job.label} {job.share:.0%}" for job in self.jobs.values() if job.label), "")
            draw_notice(frame, self.scene.stage, self.notice or busy, lambda: self.tell(""))
            self._frame = frame
        return self._frame

    def blank_frame(self) -> Frame:
        return Frame(self.size, load_theme(self.settings.theme), self.settings.large_text, Attention())

    def resize(self, size: tuple[int, int]) -> None:
        self.size, self._frame = size, None
        blank = self.blank_frame()
        self.area, self.scale = blank.area, blank.scale
        forget_drawings(size[0] * size[1])
        self._interrupt()
        self.scene.update(0)

    # The ways from one scene to another.

    def show(self, scene: Scene) -> None:
        self._interrupt()
        if type(scene) is not type(self.scene):
            self.input.focused = None
        self.scene, self.helping, self._frame = scene, False, None
        self.thinking.never_mind()
        self.jobs.cancel("open")
        scene.update(0)

    def play(self, puzzle: Puzzle | None = None, name: str | None = None, key: str = "") -> Play:
        """The game as it stands, or the game of another puzzle."""
        before = self.session.game
        if puzzle is not None:
            self.session.switch_to(puzzle, name, key)
        if not isinstance(self.scene, Play | Solving):
            self.explaining = False  # Left open, it would count as help that nobody asked for.
        self.show(scene := Play(self, resumed=self.session.game is not before))
        return scene

    def solve(self, paused_at: Spot | None = None) -> None:
        self.thinking.when_ready(self.session.game.puzzle, lambda: self.show(Solving(self, paused_at)))

    def demo(self, puzzle: Puzzle, skip: int = 0) -> None:
        require_watchable(puzzle)
        if puzzle.classic_towers:
            self.show(Demo(self, puzzle, skip))
        else:
            puzzle.require_exact()
            self.thinking.when_ready(puzzle, lambda: self.show(Demo(self, puzzle, skip)))

    def review(self, review: Review | None = None, name: str = "") -> None:
        """A file's review, or with none the game's."""
        game = self.session.game
        shown = review or Review(game.puzzle, game.path())
        self.thinking.when_ready(shown.puzzle, lambda: self.show(Reviewing(self, shown, name, own=review is None)))

    def open_file(self, path: str, name: str = "") -> None:
        shown = name or printable(path.replace("\\", "/").rpartition("/")[2])
        self.jobs.start("open", lambda report: open_review(path, report), lambda r: self.review(r, shown), "Reading…")

    def menu(self) -> None:
        self.session.save()
        self.read_progress()
        self.show(Menu(self))

    def set_up(self) -> None:
        self.show(Setup(self))

    # What every scene can ask for.

    def tell(self, notice: str) -> None:
        if notice or self.notice:
            self._frame = None
        self.notice, self._notice_ends = printable(notice)[:300], self.now + (2.5 + len(notice) / 15 if notice else 0)

    def sound(self, name: str, ring: int = 1) -> None:
        if not self.settings.muted:
            self.speaker.play(name, ring)

    def read_progress(self) -> None:
        self.jobs.start("progress", self.session.read_progress, self.session.take_progress)

    def toggle_help(self) -> None:
        self._interrupt()
        self.helping, self.input.focused = not self.helping, None

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.resize(self.size)  # Larger text changes the scale, and a theme every sprite.

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.tell("Sound off" if self.settings.muted else "Sound on")

    def copy(self) -> None:
        clipboard.copy(line := write_puzzle_line(self.scene.puzzle))
        self.tell(f"Copied: {line}" if len(line) < 120 else "Copied this puzzle as a line of text.")

    def paste(self) -> None:
        naming = read_puzzle_line(clipboard.paste())
        self.jobs.start("open", lambda report: naming.puzzle(3, report), self.scene.receive, "Reading…")

    def _keys(self) -> Keys:
        keys: Keys = {
            "?": self.toggle_help,
            "m": self.toggle_mute,
            "f11": lambda: self.requests.append("full screen"),
            "f12": lambda: self.requests.append("picture"),
        }
        if self.helping:
            return keys | {"esc": self.toggle_help, "enter": self.toggle_help}
        return keys | {"ctrl+c": self.copy, "ctrl+v": self.paste, "p": self.menu} | self.scene.keys()

    def _clock_shown(self) -> int:
        return 0 if self.settings.calm else int(self.session.game.attempt.seconds)

    def _interrupt(self) -> None:
        self.input.let_go()
        self.scene.interrupt()

    def _point(self, pixel: tuple[int, int]) -> tuple[float, float]:
        return pixel[0] / self.scale, pixel[1] / self.scale

    @contextmanager
    def _saying_why(self) -> Iterator[None]:
        try:
            yield
        except HanoiError as error:
            self.tell(str(error))
