"""Acts on intents. This is the only place where screens are built.

Only the play screen is imported at launch. The others wait until they are asked for, which opens the window sooner.
"""

from collections.abc import Callable
from functools import partial

from hanoi.core.errors import Report, printable
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import read_puzzle_line, write_puzzle_line
from hanoi.game.catalogue import require_playable, require_watchable
from hanoi.game.history import Game
from hanoi.game.path import PathStep
from hanoi.game.referee import moves_at_stake
from hanoi.game.review import Mistake
from hanoi.language import tr
from hanoi.text.line import Line, said
from hanoi.ui.app import outputs, sdl
from hanoi.ui.app.jobs import Jobs, Result, TableFiller
from hanoi.ui.app.session import Session
from hanoi.ui.app.sound import Speaker
from hanoi.ui.kit import fonts
from hanoi.ui.kit.commands import Intent, Reply, intents_in
from hanoi.ui.screens.play.screen import PlayScreen
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.screen import BlankScreen, Screen

_MOMENT = 0.006  # seconds to wait for work that is usually quick
_LONGEST_NOTICE = 300  # characters


class Director:
    def __init__(self, context: Context, session: Session) -> None:
        self.context = context
        self.session = session
        self.jobs = Jobs()
        self.tables = TableFiller(self.jobs)
        self.speaker = Speaker()
        self.notice = ""
        self.notice_ends = 0.0
        self.for_the_window: list[Intent] = []
        self.pass_on = False  # The event that led here is meant for the new screen too.
        self._screens: list[Screen] = [BlankScreen(context)]  # The last is shown.
        self._setup: Screen | None = None  # It keeps its draft until another game is opened.
        self._after_loading: list[Intent] = []

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    @property
    def loading(self) -> bool:
        """While a game is being read, whatever else is asked for waits its turn."""
        return "game" in self.jobs

    def act(self, reply: Reply) -> None:
        for intent in intents_in(reply):
            if self.loading and not isinstance(intent, intents.Quit):
                self._after_loading.append(intent)
            else:
                self._change_screen(intent)
                self._reach_outside(intent)

    def finish_jobs(self) -> None:
        for job in self.jobs.ended():
            self.act(job.finish())
        self.act(self.tables.update(self.screen.needs_table))

    def read_kept(self) -> None:
        self.jobs.start("kept", self.session.read_kept, self.session.take_kept)

    def tell(self, notice: str) -> None:
        self.notice = printable(notice)[:_LONGEST_NOTICE]
        self.notice_ends = self.context.clock.now + 2.5 + len(self.notice) / 15

    def _change_screen(self, intent: Intent) -> None:
        context = self.context
        match intent:
            case intents.ShowGame(tab, pass_on):
                self._show(PlayScreen(context, tab))
                self.pass_on = pass_on
            case intents.OpenGame():
                self._open_game(intent)
            case intents.Practise(puzzle, states, name):
                context.referee.practise(puzzle, states, name)
                self._show(PlayScreen(context))
            case intents.ShowSolver():
                from hanoi.ui.screens.watch.solver import SolverScreen

                if self._ready_for(intent, context.referee.game.puzzle):
                    context.referee.mark_helped()
                    self._show(SolverScreen(context, intent))
            case intents.ShowDemo(puzzle):
                from hanoi.ui.screens.watch.demo import DemoScreen

                require_watchable(puzzle)
                if puzzle.classic_towers or self._ready_for(intent, puzzle):
                    self._show(DemoScreen(context, intent))
            case intents.ShowReview(review):
                if self._ready_for(intent, review.puzzle):
                    self._in_a_moment("screen", review.mistakes, partial(self._show_review, intent))
            case intents.OpenStep(step):
                self._open_step(step)
            case intents.ShowMenu() if len(self._screens) == 1:  # and so not from the editor or the help
                from hanoi.ui.screens.menu.screen import MenuScreen

                self.session.autosave()
                self.read_kept()
                self.jobs.wait("kept", _MOMENT)
                self.jobs.start("fonts", lambda _: fonts.system_font(), lambda _: None)  # Settings will ask.
                self._show(*self._screens, MenuScreen(context))
            case intents.ShowSetup():
                from hanoi.ui.screens.setup import SetupScreen

                self._setup = self._setup or SetupScreen(context)
                self._show(*self._screens, self._setup)
            case intents.ShowHelp():
                from hanoi.ui.screens.help import HelpScreen

                # From the menu, "How to play" is about the screen behind it.
                about = self.screen if self.screen is self._setup else self._screens[0]
                self._show(*self._screens, HelpScreen(context, about))
            case intents.Ask() if not self.screen.is_a_question:
                from hanoi.ui.screens.question import QuestionScreen

                self._show(*self._screens, QuestionScreen(context, intent))
            case intents.GoBack():
                self._show(*self._screens[:-1])

    def _reach_outside(self, intent: Intent) -> None:
        match intent:
            case intents.StoreWin():
                self.session.store_win()
            case intents.StorePass(step_id):
                self.session.store_pass(step_id)
            case intents.ChangeSettings(settings):
                self.context.settings = settings
            case intents.Tell(notice):
                self.tell(notice)
            case intents.PlaySound(name, depth) if not self.context.settings.muted:
                self.speaker.play(name, depth, self.context.clock.now)
            case intents.ReviewFile(path):
                self.jobs.start("screen", partial(_read_for_review, path), _as_it_is, tr("Reading…"))
            case intents.Export(review):
                self.jobs.start("export", partial(outputs.export_review, review), _as_it_is, tr("Exporting…"))
            case intents.SaveLicences():
                self.jobs.start("export", outputs.save_licences, _as_it_is)
            case intents.Work(work, then):
                self._in_a_moment("screen", work, then)
            case intents.Copy():
                line = write_puzzle_line(self.screen.puzzle)
                sdl.copy(line)
                self.tell(tr("Copied: {line}", line=line))
            case intents.CopyProgram(source):
                sdl.copy(source)
                self.tell(tr("The whole program is on the clipboard. Paste it into a file, and it runs as it is."))
            case intents.Paste():
                spec = read_puzzle_line(sdl.paste())
                self._in_a_moment("screen", partial(spec.puzzle, 3), self.screen.receive)
            case intents.ToggleFullScreen() | intents.SavePicture() | intents.Quit():
                self.for_the_window.append(intent)

    def _show(self, *screens: Screen) -> None:
        """A notice, and work for a screen, end with that screen."""
        self.screen.interrupt()
        self._screens = list(screens)
        self.notice = ""
        self.tables.never_mind()
        self.jobs.cancel("screen")

    def _ready_for(self, intent: Intent, puzzle: Puzzle) -> bool:
        puzzle.require_exact()
        if not puzzle.ready:
            self.tables.hold_back(intent, puzzle)
        return puzzle.ready

    def _in_a_moment(self, purpose: str, work: Callable[[Report], Result], then: Callable[[Result], Reply]) -> None:
        self.jobs.start(purpose, work, then, tr("Opening…") if purpose == "game" else tr("Thinking…"))
        self.jobs.wait(purpose, _MOMENT)

    def _open_step(self, step: PathStep | None) -> None:
        from hanoi.ui.screens.learn.exercise import ExerciseScreen
        from hanoi.ui.screens.learn.write import BaseCaseScreen, ThreeLinesScreen
        from hanoi.ui.screens.watch.demo import YoursScreen

        context = self.context
        if step is None:
            self.jobs.finish_now("kept")  # The wins say which step is next.
            step = context.next_step
        context.settings = context.settings._replace(step=step.id)
        if step.kind == "game":
            self._open_game(intents.OpenGame(step.puzzle, step.id))
        else:
            own_screens: dict[str, Callable[[Context, PathStep], Screen]] = {
                "three lines": ThreeLinesScreen,
                "base case": BaseCaseScreen,
                "run": YoursScreen,
            }
            self._show(own_screens.get(step.kind, ExerciseScreen)(context, step))

    def _open_game(self, asked: intents.OpenGame) -> None:
        if asked.puzzle:
            require_playable(asked.puzzle)
        self.session.leave_game()
        self._in_a_moment("game", partial(self.session.find_game, asked), partial(self._show_game, asked))

    def _show_game(self, asked: intents.OpenGame, game: Game) -> Reply:
        self.screen.interrupt()
        self.session.take_game(game)
        had_moves = game.moves > 0
        if asked.afresh:
            self.context.referee.restart()
        remark: Line = ()
        if asked.puzzle and game.moves:
            remark = said(tr("Back where you left it. Restart begins afresh."), "quiet")
        elif asked.puzzle and (had_moves or moves_at_stake(game)):
            remark = said(tr("Your earlier moves here are kept. Undo and Redo lead to them."), "quiet")
        self._show(PlayScreen(self.context, remark=remark))
        waiting, self._after_loading, self._setup = self._after_loading, [], None
        return waiting

    def _show_review(self, asked: intents.ShowReview, mistakes: list[Mistake]) -> None:
        from hanoi.ui.screens.review import ReviewScreen

        self._show(ReviewScreen(self.context, asked, mistakes))
        self.tell(asked.note)


def _read_for_review(path: str, report: Report) -> Intent:
    from hanoi.ui.app.reviewing import read_for_review

    return read_for_review(path, report)


def _as_it_is(intent: Intent) -> Intent:
    return intent
