"""The director acts on intents. It is the only place where screens are built, and the only place that waits.

A screen is opened only once all that it needs is there: its game, its review, or the table of distances that four and
five pegs need. Until then the old screen stands still, and the app holds the player's input back. So no screen ever
asks whether something is ready.

Only the first screens are imported at launch. The others wait until they are asked for, which opens the window sooner.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path

from hanoi.core.errors import Report, printable
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import write_puzzle_line
from hanoi.game.catalogue import BOOK, require_playable, require_watchable
from hanoi.game.daily import daily_name
from hanoi.game.history import Game
from hanoi.game.path import PathStep
from hanoi.game.records import Summary
from hanoi.game.referee import moves_at_stake
from hanoi.game.review import Mistake
from hanoi.language import tr
from hanoi.storage.puzzles import daily_puzzle, pasted_puzzle
from hanoi.text import playing
from hanoi.ui.app import outputs, sdl
from hanoi.ui.app.announcer import Announcer
from hanoi.ui.app.jobs import Jobs, Result
from hanoi.ui.app.session import SavedRecords, Session
from hanoi.ui.app.sound import Speaker
from hanoi.ui.kit import fonts
from hanoi.ui.kit.commands import Intent, Reply, intents_in
from hanoi.ui.screens.play.screen import PlayScreen
from hanoi.ui.screens.question import QuestionScreen
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.drawing import stage
from hanoi.ui.screens.shared.screen import BlankScreen, Screen

BLOCKING_JOB = "gate"  # the purpose of the one job that the window waits for
_MOMENT = 0.006  # seconds to wait for work that is usually quick
_LONGEST_NOTICE = 300  # characters
_PITCHES = 12  # With more rings than this, neighbours share a sound.


class Director:
    def __init__(self, context: Context, session: Session) -> None:
        self.context = context
        self.session = session
        self.jobs = Jobs()
        self.speaker = Speaker()
        self.announcer: Announcer | None = None  # while a screen reader is listening
        self.notice = ""
        self.notice_ends = 0.0
        self.for_the_window: list[intents.WindowIntent] = []
        self.pass_on = False  # The event that led here is meant for the new screen too.
        self._screens: list[Screen] = [BlankScreen()]  # The last is shown, and the others lie behind it.
        self._setup: Screen | None = None  # It keeps its draft until another game is opened.
        self.view = self.screen.view()

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    @property
    def waiting(self) -> bool:
        return BLOCKING_JOB in self.jobs

    @property
    def can_stop_waiting(self) -> bool:
        """Whether there is a wait that Esc may end: one with a screen and a game in hand to go back to."""
        return self.waiting and self.session.has_a_game and not isinstance(self.screen, BlankScreen)

    def act(self, reply: Reply) -> None:
        for intent in intents_in(reply):
            self._act_once_ready(intent)

    def finish_jobs(self) -> None:
        while job := self.jobs.take_ended():
            self.act(job.finish())

    def update(self, seconds: float) -> None:
        """Let time pass on the screen that is shown, and act on whatever it then asks for."""
        self.context.board.land()
        if self.announcer and self.view.moving and self.announcer.holds_up_a_playback(self.context.clock.now):
            seconds = 0  # A playback goes no faster than it can be heard.
        if not self.waiting:
            self.act(self.screen.update(seconds))

    def refresh_view(self) -> None:
        """Take the screen's view afresh, and sound whatever has knocked on its toy."""
        self.view = stage(self.screen, self.context)
        knocks, toy = self.context.board.take_knocks(), self.view.toy
        happenings = self.context.board.take_happenings()
        if self.announcer:
            self.announcer.happenings += happenings
        if toy:
            deepest = max(_PITCHES, toy.puzzle.rings)
            for name, ring, pan, on_stand in knocks:
                self.act(intents.PlaySound(name, min(1, (ring - 1) / (deepest - 1)), pan, on_stand))

    def load_records(self) -> None:
        self.jobs.start("records", self.session.load_records, self.session.take_records)

    def tell(self, notice: str) -> None:
        self.notice = printable(notice)[:_LONGEST_NOTICE]
        self.notice_ends = self.context.clock.now + 2.5 + len(self.notice) / 15

    def follow_a_fresh_start(self) -> None:
        """If another window has moved the records aside, start afresh in this one too."""
        if kept := self.session.folder.moved_aside_by_another():
            self.session.autosave()
            self._meet_a_newcomer(kept)

    def put_ring_back(self) -> None:
        if self.view.hand:
            self.view.hand.put_back()

    # The gate

    def _wait_for(self, work: Callable[[Report], Result], then: Callable[[Result], Reply], label: str = "") -> None:
        self.jobs.start(BLOCKING_JOB, work, then, label or tr("Thinking…"))
        self.jobs.wait(BLOCKING_JOB, _MOMENT)

    def _act_once_ready(self, intent: Intent) -> None:
        puzzle = self._puzzle_to_be_searched(intent)
        if puzzle and not puzzle.ready:
            self._wait_for(puzzle.prepare, lambda _: intent)
        else:
            self._do(intent)

    def _puzzle_to_be_searched(self, intent: Intent) -> Puzzle | None:
        """Return the puzzle whose distances the screen of this intent will ask for. Refuse one past the limits."""
        match intent:
            case intents.ShowGame() | intents.ShowSolver():
                return self.context.referee.game.puzzle
            case intents.OpenGame(puzzle) | intents.Practise(puzzle):
                require_playable(puzzle)
                return puzzle
            case intents.ShowDemo(puzzle):
                require_watchable(puzzle)
                if not puzzle.classic_towers:  # A tower's solution comes from a formula.
                    puzzle.require_exact()
                    return puzzle
            case intents.ShowReview(review):
                review.puzzle.require_exact()
                return review.puzzle
        return None

    # What each intent does

    def _do(self, intent: Intent) -> None:
        context, session = self.context, self.session
        match intent:
            case intents.ShowGame(tab, pass_on):
                self._show(PlayScreen(context, tab))
                self.pass_on = pass_on
            case intents.Resume(then):
                self._wait_for(lambda _: session.folder.last_game(), partial(self._resume, then), tr("Opening…"))
            case intents.OpenGame():
                session.leave_game()
                self._wait_for(partial(session.find_game, intent), partial(self._show_game, intent), tr("Opening…"))
            case intents.OpenDaily(day):
                session.autosave()
                self._wait_for(session.read_unfinished, partial(self._open_daily, day), tr("Opening…"))
            case intents.Practise(puzzle, states, name):
                context.referee.practise(puzzle, states, name)
                self._show(PlayScreen(context))
            case intents.StoreWin():
                session.store_win()
            case intents.StorePass(step_id):
                session.store_pass(step_id)
            case intents.StartAfresh(agreed=False):
                self.act(self._question_of_starting_afresh())
            case intents.StartAfresh():
                session.autosave()
                self._meet_a_newcomer(session.folder.move_records_aside())
            case intents.ShowSolver():
                from hanoi.ui.screens.watch.solver import SolverScreen

                context.referee.mark_helped()
                self._show(SolverScreen(context, intent))
            case intents.ShowDemo():
                from hanoi.ui.screens.watch.demo import DemoScreen

                self._show(DemoScreen(context, intent))
            case intents.ShowReview(review):
                self._wait_for(review.mistakes, partial(self._show_review, intent))
            case intents.ReviewFile(path):
                self._wait_for(partial(_read_for_review, path), _as_it_is, tr("Reading…"))
            case intents.OpenStep(None):
                self._wait_for(session.load_records, self._open_next_step, tr("Opening…"))
            case intents.OpenStep(step) if step:
                self._open_step(step)
            case intents.ShowMenu() if len(self._screens) == 1:  # and so not from the editor or the help
                self._show_menu()
            case intents.ShowBook():
                from hanoi.ui.screens.book import BookScreen

                self._get_ready_for_tables()
                self._show(*self._screens, BookScreen(context))
            case intents.ShowSetup():
                from hanoi.ui.screens.setup import SetupScreen

                self._setup = self._setup or SetupScreen(context)
                self._show(*self._screens, self._setup)
            case intents.ShowHelp():
                from hanoi.ui.screens.help import HelpScreen

                # From the menu, "How to play" is about the screen behind it.
                about = self.screen if self.screen is self._setup else self._screens[0]
                self._show(*self._screens, HelpScreen(context, about.view()))
            case intents.Ask() if not isinstance(self.screen, QuestionScreen):
                self._show(*self._screens, QuestionScreen(context, intent))
            case intents.GoBack():
                self._show(*self._screens[:-1])
            case intents.Escape() if self.waiting:
                self.jobs.cancel(BLOCKING_JOB)
            case intents.Escape():
                self.act(self.view.escape())
            case intents.WaitFor(work, then):
                self._wait_for(work, then)
            case intents.Tell(notice):
                self.tell(notice)
            case intents.PlaySound() as sound if not context.settings.muted:
                self.speaker.volume = context.settings.volume
                self.speaker.play(sound, context.clock.now)
            case intents.ChangeSettings(settings):
                if settings.language != context.settings.language:  # A notice is worded once, in the old language.
                    self.notice = ""
                context.settings = settings
            case intents.Export(review):
                self.jobs.start("export", partial(outputs.export_review, review), _as_it_is, tr("Exporting…"))
            case intents.Echo(words) if self.announcer:
                self.announcer.echoes.append(words)
            case intents.SayEverything() if self.announcer:
                self.announcer.wants_everything = True
            case intents.SaveLicences():
                self.jobs.start("export", outputs.save_licences, _as_it_is)
            case intents.CopyText(text, notice):
                sdl.copy(text)
                self.tell(notice)
            case intents.CopyPuzzle():
                line = write_puzzle_line((self.view.toy or context.referee.game).puzzle)
                self.act(intents.CopyText(line, tr("Copied: {line}", line=line)))
            case intents.PastePuzzle():
                self._wait_for(partial(pasted_puzzle, sdl.paste(), context.today), self.view.paste)
            case intents.PasteText(then):
                self.act(then(sdl.paste()))
            case intents.WindowIntent():
                self.for_the_window.append(intent)

    def _show(self, *screens: Screen) -> None:
        """Show the last of these screens, with the others behind it. A notice ends with the screen that it was on."""
        self.put_ring_back()
        self._screens = list(screens)
        self.notice = ""
        self.refresh_view()

    def _resume(self, then: Reply, game: Game) -> Reply:
        self.session.take_game(game)
        return then

    def _question_of_starting_afresh(self) -> Intent:
        consequence = tr(
            "All games, wins and steps passed are moved aside, and the settings stay. Nothing is deleted: it goes to "
            "{folder}",
            folder=self.session.folder.earlier,
        )
        return intents.Ask(tr("Start afresh?"), consequence, tr("Start afresh"), intents.StartAfresh(agreed=True))

    def _meet_a_newcomer(self, kept: Path) -> None:
        """Forget the records, which have been moved to the folder `kept`, and open the game as a launch would."""
        self.jobs.cancel("records")
        self.session.forget()
        self._setup = None
        self.load_records()
        notice = tr("This is a fresh start. The old records are in {folder}", folder=kept)
        self.act(intents.Resume([intents.ShowGame(), intents.Tell(notice)]))

    def _show_game(self, asked: intents.OpenGame, game: Game) -> Reply:
        self.session.take_game(game)
        if game.name == BOOK:  # The menu then leads with the book.
            self.context.settings = self.context.settings._replace(step=BOOK)
        had_moves = game.moves > 0
        if asked.afresh:
            self.context.referee.restart()
        greeting = None
        if game.moves:
            greeting = playing.back_where_left
        elif had_moves or moves_at_stake(game):
            greeting = playing.earlier_moves_kept
        self._show(PlayScreen(self.context, greeting=greeting))
        self._setup = None
        return asked.then

    def _open_daily(self, day: date, unfinished: list[Summary]) -> Intent:
        """Carry a day's game on as it was begun, even if an older release set another puzzle. Or else begin it."""
        self.context.unfinished = unfinished
        if game := self.context.daily_under_way(day):
            return intents.OpenGame(game.puzzle, game.name, game.key)
        return intents.OpenGame(daily_puzzle(day), daily_name(day, self.context.today))

    def _get_ready_for_tables(self) -> None:
        """Load the search while the player chooses. That takes far longer than a small puzzle's table does."""
        self.jobs.start("search", lambda _: import_module("hanoi.core.solve.search"), lambda _: None)

    def _show_review(self, asked: intents.ShowReview, mistakes: list[Mistake]) -> None:
        from hanoi.ui.screens.review.screen import ReviewScreen

        self._show(ReviewScreen(self.context, asked, mistakes))
        self.tell(asked.note)

    def _show_menu(self) -> None:
        """Show the menu at once, and read meanwhile what another window may have added to the records."""
        from hanoi.ui.screens.menu.screen import MenuScreen

        self.session.autosave()
        self.load_records()
        self.jobs.wait("records", _MOMENT)
        self.jobs.start("fonts", lambda _: fonts.system_font(), lambda _: None)  # Settings will ask for it.
        self._get_ready_for_tables()
        self._show(*self._screens, MenuScreen(self.context))

    def _open_next_step(self, records: SavedRecords) -> Intent:
        self.session.take_records(records)
        return intents.OpenStep(self.context.next_step)

    def _open_step(self, step: PathStep) -> None:
        from hanoi.ui.screens.learn.exercise import ExerciseScreen
        from hanoi.ui.screens.learn.predict import PredictScreen
        from hanoi.ui.screens.learn.three_lines import ThreeLinesScreen
        from hanoi.ui.screens.learn.where_it_stops import WhereItStopsScreen
        from hanoi.ui.screens.learn.yours import YoursScreen

        context = self.context
        context.settings = context.settings._replace(step=step.id)
        match step.kind:
            case "game":
                self.act(intents.OpenGame(step.puzzle, step.id))
            case "predict":
                self._show(PredictScreen(context, step))
            case "three lines":
                self._show(ThreeLinesScreen(context, step))
            case "base case":
                self._show(WhereItStopsScreen(context, step))
            case "yours":
                self._show(YoursScreen(context, step))
            case _:
                self._show(ExerciseScreen(context, step))


def _read_for_review(path: str, report: Report) -> Intent:
    from hanoi.ui.app.reviewing import read_for_review

    return read_for_review(path, report)


def _as_it_is(intent: Intent) -> Intent:
    return intent
