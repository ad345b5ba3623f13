"""The application with no window: events and time go in, frames come out. It joins up parts that each have one job."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame
from pygame.event import Event

from hanoi.core.errors import HanoiError
from hanoi.language import speak, tr
from hanoi.storage.assets import load_catalogue
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app.desktop import Desktop
from hanoi.ui.app.director import Director
from hanoi.ui.app.events import LOSES_THE_POINTER, READER_ACTS, READER_LISTENS
from hanoi.ui.app.gate import Gate
from hanoi.ui.app.jobs import Jobs
from hanoi.ui.app.languages import first_spoken
from hanoi.ui.app.navigator import Navigator
from hanoi.ui.app.notices import Notices
from hanoi.ui.app.pictures import Pictures
from hanoi.ui.app.routing import Router, Whereabouts
from hanoi.ui.app.screen_reader import Heard
from hanoi.ui.app.session import Session
from hanoi.ui.app.stack import ScreenStack
from hanoi.ui.kit.box import viewport_of
from hanoi.ui.kit.buttons import draw_tooltip
from hanoi.ui.kit.clock import FRAME
from hanoi.ui.kit.commands import Intent, Reply
from hanoi.ui.kit.frame import Frame, forget_what_was_drawn
from hanoi.ui.kit.input import Input
from hanoi.ui.kit.keys import key_name
from hanoi.ui.kit.outline import outline_of
from hanoi.ui.kit.painter import Item
from hanoi.ui.kit.widgets import draw_notice
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.drawing import draw_view, peg_id
from hanoi.ui.screens.shared.screen import BlankScreen
from hanoi.ui.screens.shared.view import View
from hanoi.ui.themes import load_theme

# All in seconds
_LONGEST_TICK = 0.1  # A stalled frame must not come back as a burst of moves.
_LONGEST_REST = 0.5  # Ctrl-C is heard only between rests.
_QUIET = 20  # with no event and no motion, after which no sound is expected
_AWAY = 600  # with no event, after which the player is taken to have been away
_SAVE_EVERY = 0.2
_WHILE_SPEAKING = 0.1
_AT_LAUNCH = 0.05  # to wait for the game and the wins, so that the first frame is the finished one


class _TimedParts(NamedTuple):
    """The things that time alone can change in a still frame."""

    seconds_on_the_clock: int | None
    today: date
    view_has_changed: bool
    notice: str
    tip_is_due: bool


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
        self.context = context = Context(settings, viewport_of((settings.width, settings.height)), today=calendar())
        self._calendar = calendar
        self._system_languages = system_languages
        self._density = 1.0
        self._follow_settings()

        self.jobs = jobs = Jobs()
        self.gate = gate = Gate(jobs)
        self.notices = Notices(context.clock, jobs)
        self.screens = ScreenStack(context, self.notices)
        self.session = Session(folder, context, gate, jobs)
        self.desktop = Desktop(context, self.screens, gate, jobs)
        navigator = Navigator(context, self.screens, gate, jobs)
        self.director = Director(context, gate, self.notices, self.session, navigator, self.desktop)
        self.input = Input()
        self.pictures = Pictures(context.clock, self._draw, self._timed_parts)
        self._router = Router(context, self.input, self.pictures)

        self.focused = True
        self._view_is_stale = True
        self._last_event_at = self._last_activity_at = self._saved_at = 0.0
        self.director.act(first_intent)
        gate.allow(_AT_LAUNCH)
        self.session.read_records(_AT_LAUNCH / 5)
        self.tick(0)

    @property
    def view(self) -> View:
        """The screen's view. It is taken afresh only when it is needed, so that a tick and an event share one."""
        if self._view_is_stale:
            self._view_is_stale = False
            self.screens.refresh_view()
            self.desktop.listen_to_the_toy()
        return self.screens.view

    # Time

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
        if self.pictures.is_standing_in:
            return 0
        if self.animating or self.jobs:
            return FRAME
        if self.desktop.announcer.is_speaking(now):
            rests.append(_WHILE_SPEAKING)
        if self._saved_at <= self._last_event_at:
            rests.append(_SAVE_EVERY)
        if self.input.tip_due and self.input.tip_due > now:
            rests.append(self.input.tip_due - now)
        if self._clock_runs and not self.context.settings.calm:
            rests.append(1.001 - self.context.referee.game.attempt.seconds % 1)
        return min(rests)

    def tick(self, seconds: float) -> None:
        """Let time pass: for the animations, the game's clock, the jobs, the notices and the autosave."""
        context, is_moving = self.context, self.animating and not self.pictures.is_standing_in
        if self.pictures.is_standing_in:
            seconds = 0
        context.clock.now += seconds
        context.today = self._calendar()
        if self._clock_runs:
            context.referee.add_time(min(seconds, 1.0))  # A laptop that slept was not thinking.
        self.notices.note_the_time()
        if is_moving or self.jobs:
            self.act(None, min(seconds, _LONGEST_TICK))
        self._take_events()
        self.notices.take_from(self.session.folder, only_if_urgent=self.gate.is_shut)
        if context.clock.now - self._saved_at >= _SAVE_EVERY:
            self._saved_at = context.clock.now
            self.session.autosave()
        if self.pictures.is_overtaken_by_time:
            self._changed()

    @property
    def _clock_runs(self) -> bool:
        return self.focused and self.view.clock_runs and not self.gate.is_shut

    # Events

    def handle(self, event: Event) -> None:
        """Act on an event. During a wait it is kept for the next screen, unless it is an Esc to end that wait."""
        can_go_back = self.gate.is_shut and self.session.has_a_game and not isinstance(self.screens.top, BlankScreen)
        if can_go_back and event.type == pygame.KEYDOWN and key_name(event) == "esc":
            self.gate.give_up()
            self.act(None)
        else:
            self.gate.queue(event, self.context.clock.now)
            self._take_events()

    def act(self, reply: Reply, seconds: float = 0) -> None:
        """Act on a reply, and let so much time pass on whichever screen is then shown."""
        before, context = self.screens.top, self.context
        self._last_activity_at = context.clock.now
        with self._errors_as_notices():
            self.director.act(reply)
        updated = None  # An update may itself lead to another screen, which then needs its own.
        while updated is not self.screens.top:
            with self._errors_as_notices():
                while job := self.jobs.take_ended():
                    self.director.act(job.finish())
            self._follow_settings()
            context.pointer, updated = self.input.pointer, self.screens.top
            self._update_the_screen(seconds if updated is before else 0)
        self._changed()
        if self.screens.top is not before:
            self.input.let_go()
            self.pictures.forget_the_controls()
        if type(self.screens.top) is not type(before):
            self.input.meet_another_screen()
            self.gate.drop_presses()  # They were aimed at the screen that has gone.

    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        self._density = density
        self.context.viewport = self.context.viewport._replace(size=size)
        self._interrupt()
        self.act(None)
        self.screens.refresh_view()
        self.context.board.hold_still()
        self.pictures.resized()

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
        self.jobs.close()
        self.session.save_now()
        self.session.folder.close()
        speak(None)

    def _take_events(self) -> None:
        while queued := self.gate.next_event():
            event = queued.event
            was_away, self._last_event_at = queued.time - self._last_event_at > _AWAY, self.context.clock.now
            if was_away:
                self.act([self._catch_up(), intents.RepeatEvent()])
                continue
            is_by_keys = event.type in (pygame.KEYDOWN, READER_ACTS)
            before = Whereabouts(self.screens.top, self.view.whole_scene, self.input.focused) if is_by_keys else None
            with self._errors_as_notices():
                self.act(self._reply_to(event, queued.time))
            if is_by_keys or event.type == pygame.MOUSEBUTTONDOWN:
                self.desktop.announcer.player_acted()
            if before:
                self._router.follow_with_the_focus(before, self.screens.top, self.view)
            if event.type != pygame.MOUSEMOTION:
                self.pictures.forget_the_controls()

    def _reply_to(self, event: Event, time: float) -> Reply:
        if event.type == pygame.KEYDOWN:
            return self._router.reply_to_key(event, self.view)
        if event.type == pygame.DROPFILE:
            return self.view.drop(event.file)
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.focused = True
            return self._catch_up()
        if event.type in LOSES_THE_POINTER:
            self.focused = False
            self._interrupt()  # The button's release may never arrive.
        elif event.type == READER_LISTENS:
            self.context.heard = event.listening
            self.context.by_ear &= event.listening
            self.desktop.announcer.start_afresh(event.listening)
        return self._router.reply_to(event, time)

    def _catch_up(self) -> Intent:
        return intents.CatchUp(self.view.toy.puzzle if self.view.toy else None)

    def _update_the_screen(self, seconds: float) -> None:
        self.context.board.land()
        is_waiting = self.context.waits_for_speech and self.desktop.announcer.is_speaking(self.context.clock.now)
        if self.screens.view.moving and is_waiting:
            seconds = 0
        if not self.gate.is_shut:
            self.director.act(self.screens.top.update(seconds))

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
        self.screens.put_ring_back()

    def _changed(self) -> None:
        self._view_is_stale = True
        self.pictures.draw_again()

    @contextmanager
    def _errors_as_notices(self) -> Iterator[None]:
        """Turn an error that the player can put right into a notice."""
        try:
            yield
        except HanoiError as error:
            self.notices.tell(str(error))
            self.pictures.draw_again()

    # What is seen and heard

    @property
    def shows_hand(self) -> bool:
        return self.pictures.last_frame is not None and self.input.shows_hand(self.pictures.last_frame)

    def picture(self) -> list[Item]:
        """Return what the window should show now."""
        return self.pictures.picture(self.context.viewport.size, self._scene)

    def heard(self) -> Heard:
        """Return what a screen reader should be shown now. Its focus is the keyboard's: a control, or a chosen peg."""
        view, outline, focused = self.view, outline_of(self.pictures.frame()), self.input.focused
        if focused is None and view.hand and view.hand.gesture.by_keys and view.hand.gesture.over:
            focused = peg_id(view.hand.gesture.over)
        return Heard(view.title, outline, focused, self.context.viewport.pixels)

    def announcement(self) -> str:
        """Return what a screen reader should say now, if anything."""
        return self.desktop.announcer.take(self.context.clock.now, self.input.focused is not None)

    def _draw(self) -> Frame:
        context, view = self.context, self.view
        frame = Frame(
            context.viewport, load_theme(context.settings.theme), self.input.attention, context.heard, context.by_ear
        )
        draw_view(frame, view, context.board)
        if notice := self.notices.shown:
            draw_notice(frame, notice, partial(intents.Tell, ""))
        self.input.watch(frame, context.clock.now)
        if tipped := self.input.tipped(frame, context.clock.now):
            draw_tooltip(frame, tipped)
        if context.heard:
            if context.by_ear and self.desktop.announcer.offers_a_new_way_on(view):
                self.input.focused = None  # Enter must do as the player is about to be told.
            self.desktop.announcer.notice(frame, view, context.waits_for_speech)
        return frame

    def _scene(self) -> Hashable:
        settings = self.context.settings
        return self.screens.top, self.view.whole_scene, self.context.language, settings.theme, settings.large_text

    def _timed_parts(self) -> _TimedParts:
        context, tip_due = self.context, self.input.tip_due
        return _TimedParts(
            seconds_on_the_clock=None if context.settings.calm else int(context.referee.game.attempt.seconds),
            today=context.today,
            view_has_changed=context.clock.now >= self.view.changes_at,
            notice=self.notices.told,
            tip_is_due=tip_due is not None and context.clock.now >= tip_due,
        )
