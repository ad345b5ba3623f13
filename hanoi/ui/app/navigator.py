"""The navigator builds every screen, and puts it on the stack.

Only the first screens are imported at launch. The others wait until they are asked for, which opens the window sooner.
"""

from functools import partial
from importlib import import_module

from hanoi.game.book import BookPuzzle
from hanoi.game.kinds import has_par
from hanoi.game.path import PathStep
from hanoi.game.referee import Referee
from hanoi.game.review import Mistake
from hanoi.ui.app.gate import Gate
from hanoi.ui.app.jobs import Jobs
from hanoi.ui.app.stack import ScreenStack
from hanoi.ui.kit import fonts
from hanoi.ui.kit.commands import Reply
from hanoi.ui.screens.play.screen import PlayScreen
from hanoi.ui.screens.play.turns import Words
from hanoi.ui.screens.question import QuestionScreen
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.screen import Screen


class Navigator:
    def __init__(self, context: Context, screens: ScreenStack, gate: Gate, jobs: Jobs) -> None:
        self._context = context
        self._screens = screens
        self._gate = gate
        self._jobs = jobs
        self._setup: tuple[Screen, Referee] | None = None  # The editor keeps its draft until another game is opened.

    def act(self, intent: intents.ScreenIntent) -> Reply:
        context, screens = self._context, self._screens
        match intent:
            case intents.ShowGame(tab, greeting):
                self._show_game(tab, greeting)
            case intents.OpenStep(step):
                return self._open_step(step)
            case intents.ShowMenu(calendar):
                return self._show_menu(calendar)
            case intents.ShowBook():
                from hanoi.ui.screens.book import BookScreen

                self._get_ready_for_tables()
                screens.lay_over(BookScreen(context))
            case intents.ShowSetup():
                self._show_setup()
            case intents.ShowHelp():
                self._show_help()
            case intents.Ask():
                if isinstance(screens.top, QuestionScreen):
                    screens.close_top()
                screens.lay_over(QuestionScreen(context, intent))
            case intents.GoBack():
                screens.close_top()
            case intents.Escape():
                return screens.view.escape()
            case _:
                raise intents.Unhandled(intent)
        return None

    def reveal(self, intent: intents.Revealing) -> Reply:
        """Show the way through a puzzle. Only the help desk may call this."""
        match intent:
            case intents.TakeHelp(then):
                return then() if then else None
            case intents.ShowSolver():
                from hanoi.ui.screens.watch.solver import SolverScreen

                self._screens.replace_all(SolverScreen(self._context, intent))
            case intents.ShowDemo():
                from hanoi.ui.screens.watch.demo import DemoScreen

                self._screens.replace_all(DemoScreen(self._context, intent))
            case intents.ShowReview(review):
                self._gate.wait_for(review.mistakes, partial(self._show_review, intent))
            case _:
                raise intents.Unhandled(intent)
        return None

    def _show_game(self, tab: str | None, greeting: Words | None) -> None:
        if self._context.referee.has_par:
            from hanoi.ui.screens.play.against_par import ParScreen

            self._screens.replace_all(ParScreen(self._context, tab, greeting))
        else:
            self._screens.replace_all(PlayScreen(self._context, tab, greeting))

    def _show_review(self, asked: intents.ShowReview, mistakes: list[Mistake]) -> Reply:
        from hanoi.ui.screens.review.screen import ReviewScreen

        self._screens.replace_all(ReviewScreen(self._context, asked, mistakes))
        return intents.Tell(asked.note)

    def _show_menu(self, calendar: bool) -> Reply:
        """Show the menu at once, and read meanwhile what another window may have added to the records."""
        from hanoi.ui.screens.menu.screen import MenuScreen

        self._jobs.start("fonts", lambda _: fonts.system_font(), lambda _: None)  # Settings will ask for it.
        self._get_ready_for_tables()
        self._screens.lay_over_the_bottom(MenuScreen(self._context, calendar))
        return intents.ReadRecords()

    def _show_setup(self) -> None:
        from hanoi.ui.screens.setup import SetupScreen

        if self._setup is None or self._setup[1] is not self._context.referee:
            self._setup = SetupScreen(self._context), self._context.referee
        self._screens.lay_over(self._setup[0])

    def _show_help(self) -> None:
        """Show how to play on the screen that is shown or, from the menu or a question, on the one at the bottom."""
        from hanoi.ui.screens.book import BookScreen
        from hanoi.ui.screens.help import HelpScreen
        from hanoi.ui.screens.menu.screen import MenuScreen

        context, top, game = self._context, self._screens.top, self._context.referee.game
        view = (self._screens.bottom if isinstance(top, MenuScreen | QuestionScreen) else top).view()
        puzzle, par = (view.toy or game).puzzle, None
        if isinstance(top, BookScreen):
            coming: BookPuzzle = context.next_in_the_book
            puzzle, par = coming.puzzle, coming.par
        elif puzzle == game.puzzle and has_par(game.kind):
            par = puzzle.best
        self._screens.lay_over(HelpScreen(context, view, puzzle, par))

    def _get_ready_for_tables(self) -> None:
        """Load the search while the player chooses. That takes far longer than a small puzzle's table does."""
        self._jobs.start("search", lambda _: import_module("hanoi.core.solve.search"), lambda _: None)

    def _open_step(self, step: PathStep) -> Reply:
        from hanoi.ui.screens.learn.exercise import ExerciseScreen
        from hanoi.ui.screens.learn.predict import PredictScreen
        from hanoi.ui.screens.learn.three_lines import ThreeLinesScreen
        from hanoi.ui.screens.learn.where_it_stops import WhereItStopsScreen
        from hanoi.ui.screens.learn.yours import YoursScreen

        context, show = self._context, self._screens.replace_all
        context.settings = context.settings._replace(step=step.id, on_the_path=True)
        match step.kind:
            case "game":
                return intents.OpenGame(step.puzzle, step)
            case "predict":
                show(PredictScreen(context, step))
            case "three lines":
                show(ThreeLinesScreen(context, step))
            case "base case":
                show(WhereItStopsScreen(context, step))
            case "yours":
                show(YoursScreen(context, step))
            case _:
                show(ExerciseScreen(context, step))
        return None
