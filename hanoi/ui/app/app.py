"""The application with no window: events and time go in, frames come out."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial

import pygame
from pygame.event import Event

from hanoi.core.errors import HanoiError
from hanoi.language import speak, tr
from hanoi.storage.assets import load_catalogue
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app.announcer import Announcer
from hanoi.ui.app.director import BLOCKING_JOB, Director
from hanoi.ui.app.events import LOSES_THE_POINTER, READER_ACTS, READER_LISTENS
from hanoi.ui.app.languages import first_spoken
from hanoi.ui.app.screen_reader import Heard
from hanoi.ui.app.session import Session
from hanoi.ui.kit.box import viewport_of
from hanoi.ui.kit.buttons import draw_tooltip
from hanoi.ui.kit.cache import OutOfTime, time_limit
from hanoi.ui.kit.clock import FRAME
from hanoi.ui.kit.commands import Intent, Reply
from hanoi.ui.kit.frame import Frame, forget_what_was_drawn
from hanoi.ui.kit.input import FOCUS_KEYS, Input
from hanoi.ui.kit.keys import key_name
from hanoi.ui.kit.outline import outline_of, tab_stops
from hanoi.ui.kit.painter import Item
from hanoi.ui.kit.projector import Projector
from hanoi.ui.kit.widgets import draw_notice
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.drawing import draw_view, peg_id
from hanoi.ui.screens.shared.screen import Screen, all_commands
from hanoi.ui.screens.shared.view import View
from hanoi.ui.themes import load_theme

_SPRITE_TIME = 0.0025  # seconds of one frame that may go on making sprites
_LONGEST_TICK = 0.1  # A stalled frame must not come back as a burst of moves.
_LONGEST_REST = 0.5  # Ctrl-C is heard only between rests.
_QUIET = 20  # with no event and no motion, after which no sound is expected
_SAVE_EVERY = 0.2
_WHILE_SPEAKING = 0.1
_BUSY_AFTER = 0.25  # Work that is quicker than this is not worth a notice.
_AT_LAUNCH = 0.05  # to wait for the game and the wins, so that the first frame is the finished one


class App:
    def __init__(
        self,
        folder: SaveFolder,
        first_intent: Intent,
        calendar: Callable[[], date] = date.today,
        system_languages: Sequence[str] = (),
    ) -> None:
        """`first_intent` opens or resumes a game. The window's size is told afterwards, by `resize`."""
        settings = folder.read_settings()
        self.context = Context(settings, viewport_of((settings.width, settings.height)))
        self._system_languages = system_languages
        self._density = 1.0
        self._follow_settings()
        self.session = Session(folder, self.context)
        self.director = Director(self.context, self.session)
        self.input = Input()
        self.focused = True
        self._calendar = calendar
        self.context.today = calendar()
        self._events: deque[tuple[Event, float]] = deque()  # each with its time. They wait with the director.
        self._view_is_stale = True
        self._frame: Frame | None = None
        self._last_frame: Frame | None = None  # good enough to move the pointer over, until a command is given
        self._drawn_for: object = None
        self._projector = Projector(self.context.clock)
        self._showing_stand_in = False  # The window shows a stand-in, and the clock waits for the real picture.
        self._just_resized = False
        self._last_event_at = self._last_activity_at = self._saved = self._busy_since = 0.0
        self.director.act(first_intent)
        self.director.jobs.wait(BLOCKING_JOB, _AT_LAUNCH)
        self.director.load_records()
        self.director.jobs.wait("records", _AT_LAUNCH / 5)
        self.tick(0)

    @property
    def view(self) -> View:
        """The screen's view. It is taken afresh only when it is needed, so that a tick and an event share one."""
        if self._view_is_stale:
            self._view_is_stale = False
            self.director.refresh_view()
        return self.director.view

    @property
    def stale(self) -> bool:
        """Whether the window needs painting."""
        return self._frame is None or self._showing_stand_in

    @property
    def animating(self) -> bool:
        toy_moves = self.view.toy is not None and self.context.board.animating
        return self.view.moving or toy_moves or self.context.clock.moving

    @property
    def may_make_a_sound(self) -> bool:
        return not self.context.settings.muted and self.context.clock.now - self._last_activity_at < _QUIET

    @property
    def rest(self) -> float:
        """The seconds until the next tick is needed, if no event comes first."""
        now, rests = self.context.clock.now, [_LONGEST_REST]
        if self._showing_stand_in:
            return 0
        if self.animating or self.director.jobs:
            return FRAME
        if self.director.announcer and self.director.announcer.is_speaking(now):
            rests.append(_WHILE_SPEAKING)
        if self._saved <= self._last_event_at:
            rests.append(_SAVE_EVERY)
        if self.input.tip_due and self.input.tip_due > now:
            rests.append(self.input.tip_due - now)
        if self._clock_runs and not self.context.settings.calm:
            rests.append(1.001 - self.context.referee.game.attempt.seconds % 1)
        return min(rests)

    def handle(self, event: Event) -> None:
        """Act on an event. During a wait it is kept for the next screen, unless it is an Esc to end that wait."""
        if self.director.can_stop_waiting and event.type == pygame.KEYDOWN and key_name(event) == "esc":
            self._events.clear()
            self._act_and_update(intents.Escape())
            return
        self._events.append((event, self.context.clock.now))
        self._take_events()

    def tick(self, seconds: float) -> None:
        """Let time pass: for the animations, the game's clock, the jobs, the notices and the autosave."""
        context, director, was_animating = self.context, self.director, self.animating
        if self._showing_stand_in:
            seconds = 0
        context.clock.now += seconds
        context.today = self._calendar()
        if self._clock_runs:
            context.referee.add_time(min(seconds, 1.0))  # A laptop that slept was not thinking.
        if not director.jobs:
            self._busy_since = context.clock.now
        if (was_animating and not self._showing_stand_in) or director.jobs:
            self._act_and_update(None, min(seconds, _LONGEST_TICK))
        self._take_events()
        self._keep_notices()
        if context.clock.now - self._saved >= _SAVE_EVERY:
            self._saved = context.clock.now
            self.session.autosave()
        if self._frame and self._drawn_for != self._time_dependent_state():
            self._frame, self._view_is_stale = None, True

    def frame(self) -> Frame:
        if self._frame is None:
            context = self.context
            view = self.view
            frame = Frame(context.viewport, load_theme(context.settings.theme), self.input.attention, context.heard)
            draw_view(frame, view, context.board)
            if notice := self.director.notice or self._busy_notice():
                draw_notice(frame, notice, partial(intents.Tell, ""))
            self.input.watch(frame, context.clock.now)
            if tipped := self.input.tipped(frame, context.clock.now):
                draw_tooltip(frame, tipped)
            if announcer := self.director.announcer:
                way_on = announcer.way_on
                announcer.notice(frame, view)
                if announcer.way_on not in ("", way_on):  # Enter must do as the player is about to be told.
                    self.input.focused = None
            self._frame = self._last_frame = frame
            self._drawn_for = self._time_dependent_state()
        return self._frame

    def picture(self) -> list[Item]:
        """Return what the window should show now. While a frame waits for its sprites, that is the last picture."""
        context = self.context
        if self._just_resized:  # The window's new surface is work enough for one frame.
            self._just_resized, self._showing_stand_in = False, True
            return self._projector.stand_in(context.viewport.size)
        try:
            with time_limit(_SPRITE_TIME if context.clock.watched else math.inf):
                frame = self.frame()
        except OutOfTime:
            self._showing_stand_in = True
            return self._projector.stand_in(context.viewport.size)
        look = context.language, context.settings.theme, context.settings.large_text
        scene = self.director.screen, self.view.whole_scene, look
        # Preparing a fade is work enough for one frame.
        self._showing_stand_in = self._projector.change_to(scene, frame)
        context.clock.watched = True
        return (
            self._projector.stand_in(context.viewport.size) if self._showing_stand_in else self._projector.show(frame)
        )

    def heard(self) -> Heard:
        """Return what a screen reader should be shown now. Its focus is the keyboard's: a control, or a chosen peg."""
        view, outline, focused = self.view, outline_of(self.frame()), self.input.focused
        if focused is None and view.hand and view.hand.gesture.by_keys and view.hand.gesture.over:
            focused = peg_id(view.hand.gesture.over)
        return Heard(view.title, outline, focused, self.context.viewport.pixels)

    def announcement(self) -> str:
        """Return what a screen reader should say now, if anything."""
        announcer = self.director.announcer
        return announcer.take(self.context.clock.now, self.input.focused is not None) if announcer else ""

    def unseen(self) -> None:
        """Note that the window is minimised, so that the clock does not wait for a picture."""
        self._showing_stand_in = False

    @property
    def shows_hand(self) -> bool:
        return self._last_frame is not None and self.input.shows_hand(self._last_frame)

    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        self._density = density
        self.context.viewport = self.context.viewport._replace(size=size)
        self._interrupt()
        self._act_and_update(None)
        self.director.refresh_view()
        self.context.board.hold_still()
        self._just_resized = self.context.clock.watched

    def act(self, reply: Reply) -> None:
        self._act_and_update(reply)

    def ask_to_quit(self) -> None:
        """Quit, unless that would lose work that the disk has refused: then ask first."""
        self.session.autosave()
        reply: Intent = intents.Quit()
        if self.session.folder.has_unsaved_work():
            consequence = tr(
                "It could not be written to {folder}. Go back, put that right, and it is saved when you quit.",
                folder=self.session.folder.path,
            )
            reply = intents.Ask(tr("Quit, and lose what is not saved?"), consequence, tr("Quit anyway"), reply)
        self.act(reply)

    def close(self) -> None:
        self.director.jobs.close()
        self.session.save_now()
        self.session.folder.close()
        speak(None)

    @property
    def _clock_runs(self) -> bool:
        return self.focused and self.view.clock_runs and not self.director.waiting

    def _take_events(self) -> None:
        while self._events and not self.director.waiting:
            event, time = self._events.popleft()
            self._last_event_at = self.context.clock.now
            is_by_keys = event.type in (pygame.KEYDOWN, READER_ACTS)
            before = (self.director.screen, self.view.whole_scene, self.input.focused) if is_by_keys else None
            with self._errors_as_notices():
                self._act_and_update(self._reply_to(event, time))
            if self.director.announcer and (is_by_keys or event.type == pygame.MOUSEBUTTONDOWN):
                self.director.announcer.is_answering, self.director.announcer.is_by_pointer = True, not is_by_keys
            if before:
                self._follow_with_the_focus(*before)
            if event.type != pygame.MOUSEMOTION:
                self._last_frame = None
            if self.director.pass_on:
                self.director.pass_on = False
                self._events.appendleft((event, time))

    def _reply_to(self, event: Event, time: float) -> Reply:
        by_left_button = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.KEYDOWN and (key := key_name(event)):
            commands = all_commands(self.view, self.context)
            if key not in FOCUS_KEYS and not any(key in command.keys for command in commands):
                return self.view.other_key() if self.view.other_key else None
            return self.input.key(self.frame, key, commands, getattr(event, "held_down", False))
        if event.type == pygame.MOUSEMOTION:
            return self.input.move(self._last_frame, self.context.viewport.point(event.pos))
        if event.type == pygame.MOUSEBUTTONDOWN and by_left_button:
            return self.input.down(self.frame(), self.context.viewport.point(event.pos), time)
        if event.type == pygame.MOUSEBUTTONUP and by_left_button:
            reply = self.input.up(self.frame(), self.context.viewport.point(event.pos), time)
            if getattr(event, "touch", False):  # A finger that has lifted is over nothing.
                self.input.pointer = None
            return reply
        if event.type == pygame.MOUSEWHEEL and event.y:
            return self.input.wheel(self.frame(), 1 if event.y > 0 else -1, getattr(event, "flipped", False))
        if event.type == pygame.DROPFILE:
            return self.view.drop(event.file)
        if event.type == READER_ACTS:
            return self._reply_to_reader(event.action, event.control)
        if event.type == READER_LISTENS:
            self.context.heard, self.director.announcer = event.listening, Announcer() if event.listening else None
        elif event.type == pygame.WINDOWLEAVE:
            self.input.pointer = None
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.focused = True
            self.director.follow_a_fresh_start()
        elif event.type in LOSES_THE_POINTER:
            self.focused = False
            self._interrupt()  # The button's release may never arrive.
        return None

    def _reply_to_reader(self, action: str, control_id: str) -> Reply:
        control = next((each for each in outline_of(self.frame()) if each.id == control_id), None)
        if control and action == "FOCUS":
            self.input.focused = control.id
        elif control and control.click and action == "CLICK":
            return control.click()
        elif control and control.nudge and action in ("INCREMENT", "DECREMENT"):
            return control.nudge(1 if action == "INCREMENT" else -1)
        return None

    def _follow_with_the_focus(self, screen: Screen, scene: Hashable, focused: str | None) -> None:
        """Move the focus into a page that a key has just turned to or, for a screen reader, to a question's answers.

        The arguments say how things stood before the key.
        """
        is_same_screen = screen is self.director.screen
        has_turned = self.view.toy is None and not (is_same_screen and scene == self.view.whole_scene)
        is_lost = self.context.heard and all(each.id != self.input.focused for each in tab_stops(self.frame()))
        if is_lost or (has_turned and (is_same_screen or focused or self.context.heard)):
            self.input.enter_page(self.frame())
            self._frame = None

    def _act_and_update(self, reply: Reply, seconds: float = 0) -> None:
        """Act on a reply, and bring whichever screen is then shown up to date."""
        before, context, director = self.director.screen, self.context, self.director
        self._frame, self._last_activity_at = None, context.clock.now
        with self._errors_as_notices():
            self.director.act(reply)
        updated = None  # An update may itself lead to another screen, which then needs its own.
        while updated is not director.screen:
            with self._errors_as_notices():
                self.director.finish_jobs()
            self._follow_settings()
            context.pointer, updated = self.input.pointer, director.screen
            director.update(seconds if updated is before else 0)
        self._view_is_stale = True
        if director.screen is not before:
            self.input.let_go()
            self._last_frame = None
        if type(director.screen) is not type(before):
            self.input.meet_another_screen()
            # A click that is still waiting was aimed at the screen that has gone.
            self._events = deque(each for each in self._events if each[0].type != pygame.MOUSEBUTTONDOWN)

    def _follow_settings(self) -> None:
        context, settings = self.context, self.context.settings
        context.viewport = viewport_of(context.viewport.size, self._density, settings.large_text)
        context.clock.reduced_motion = settings.reduced_motion
        language = first_spoken([settings.language, *self._system_languages])
        if language != context.language:
            context.language = language
            speak(load_catalogue(language))
            forget_what_was_drawn()

    def _interrupt(self) -> None:
        self.input.let_go()
        self.director.put_ring_back()

    def _keep_notices(self) -> None:
        director, waiting = self.director, self.session.folder.notices
        if self.context.clock.now >= director.notice_ends:
            director.notice = ""
        if alarm := self.session.folder.alarm:
            self.session.folder.alarm = ""
            director.tell(alarm)
        if waiting and not director.notice and not director.waiting:
            director.tell(waiting.pop(0))

    def _busy_notice(self) -> str:
        if self.context.clock.now - self._busy_since < _BUSY_AFTER:
            return ""
        return next(
            (
                f"{job.label} {job.share:.0%}" if job.share else job.label
                for job in self.director.jobs.values()
                if job.label
            ),
            "",
        )

    def _time_dependent_state(self) -> object:
        """Return the things that time alone can change in a still frame. When they differ, it is drawn again."""
        context, tip_due = self.context, self.input.tip_due
        clock = None if context.settings.calm else int(context.referee.game.attempt.seconds)
        return (
            clock,
            context.today,
            context.clock.now >= self.view.changes_at,
            self.director.notice,
            tip_due is not None and context.clock.now >= tip_due,
        )

    @contextmanager
    def _errors_as_notices(self) -> Iterator[None]:
        """Turn an error that the player can put right into a notice."""
        try:
            yield
        except HanoiError as error:
            self.director.tell(str(error))
            self._frame = None
