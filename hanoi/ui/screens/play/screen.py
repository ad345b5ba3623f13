"""The play screen: its view, its commands, and what each command does."""

from functools import partial
from itertools import pairwise

from hanoi.core.rules import is_tower
from hanoi.game import catalogue
from hanoi.game.book import BookPuzzle
from hanoi.game.calls import CallCursor, cursor_at
from hanoi.game.daily import Daily
from hanoi.game.history import Game
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.records import is_plain_tower
from hanoi.game.review import Review
from hanoi.language import tr
from hanoi.text import numbers, playing, puzzles
from hanoi.ui.explain.explained import Explained, Stride
from hanoi.ui.explain.panel import Withheld
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.screens.play import showing
from hanoi.ui.screens.play.next_things import next_things
from hanoi.ui.screens.play.turns import HelpWarning, HintQuestion, Turns, Words
from hanoi.ui.screens.shared import intents, on_the_path
from hanoi.ui.screens.shared.awards import room_for
from hanoi.ui.screens.shared.calendar import Calendar
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.explaining import Explain
from hanoi.ui.screens.shared.moving import with_empty_hand
from hanoi.ui.screens.shared.screen import Screen, menu_command
from hanoi.ui.screens.shared.view import BoardView, Footer, Heading, Par, SidePanel, Toy, View

_TRAIL = 200  # moves that the Map shows
_CALENDAR_SHARE = 0.28  # of the window's width


class PlayScreen(Screen):
    def __init__(self, context: Context, tab: str | None = None, greeting: Words | None = None) -> None:
        self._context = context
        self._referee = context.referee
        self._turns = Turns(context)
        self._explain = Explain(context, self._explained, tab)
        kind = self._game.kind
        self._calendar = Calendar(context, kind.day) if isinstance(kind, Daily) else None
        if greeting:
            self._turns.remark(greeting)

    @property
    def _game(self) -> Game:
        return self._referee.game

    def update(self, seconds: float) -> Reply:
        return self._turns.update(seconds)

    def view(self) -> View:
        context, turns, game = self._context, self._turns, self._game
        offers = with_empty_hand(turns.hand, next_things(turns, context, self._restart, self._review))
        commands = with_empty_hand(turns.hand, self._commands())
        named = by_id(commands)
        if offers and not turns.hand.gesture.by_keys:
            commands.append(offers[0]._replace(keys=("enter",)))
        stuck_from = showing.stuck_from(turns)
        return View(
            context.game_title,
            self._heading(named),
            self._board_view(named),
            commands + turns.hand.commands(game.puzzle.rules.pegs),
            self._leave,
            self._footer(named, offers if turns.ending else []),
            scene=(turns.ending, context.clock.now >= stuck_from),
            changes_at=stuck_from,
            clock_runs=True,
        )

    def _heading(self, commands: dict[str, Command]) -> Heading:
        context, game, calm = self._context, self._game, self._context.settings.calm
        title = puzzles.title(game.puzzle, game.kind)
        if step := self._turns.step:
            skip = [] if self._turns.ending else [commands["skip"]]
            count = playing.count(self._referee, calm)
            return Heading(menu_command(), title, skip, count, overline=on_the_path.place_of(step, context))
        if not self._turns.has_par:
            resizing = [] if game.kind != FREE_PLAY else [commands["fewer"], commands["more"]]
            return Heading(menu_command(), title, resizing, playing.count(self._referee, calm))
        day = game.kind.day if isinstance(game.kind, Daily) else None
        part_of = tr(game.kind.chapter.name) if isinstance(game.kind, BookPuzzle) else tr("Daily puzzle")
        facts = playing.standing(self._referee, calm)
        overline = " · ".join(facts if len(facts) > 1 else [part_of, *facts])  # There is room for only so much.
        par = Par(game.puzzle.best, game.moves)
        return Heading(menu_command(), numbers.day_and_month(day) if day else title, overline=overline, par=par)

    def _side_panel(self) -> SidePanel:
        """Return Explain or, while that is closed at the end of a daily puzzle, the calendar."""
        if self._calendar and self._turns.ending and not self._explain.panel.is_open:
            return SidePanel(self._calendar.draw, _CALENDAR_SHARE)
        return self._explain.side_panel()

    def _board_view(self, commands: dict[str, Command]) -> BoardView:
        turns, game, outcome = self._turns, self._game, None
        if turns.ending:
            record = turns.finish.record if turns.finish else None
            outcome = playing.outcome(game, turns.ending, record, turns.has_par)
        toy = Toy(
            game.puzzle,
            game.position,
            identity=game.puzzle,
            marks=showing.marks(turns),
            hand=turns.hand,
            goal_card=outcome is None,
            headroom=room_for(outcome) if outcome else 0,
            peg_names=self._explain.peg_names(),
        )
        can_be_dismissed = turns.topic is not None and turns.finish is None
        return BoardView(
            toy,
            showing.caption(turns, self._context, commands),
            dismiss=partial(turns.say, None) if can_be_dismissed else None,
            outcome=outcome,
            panel=self._side_panel(),
        )

    def _footer(self, commands: dict[str, Command], offers: list[Command]) -> Footer:
        """Return the buttons. Once the game is over, the things to do next take the middle."""
        history = [Button(commands[name]) for name in ("undo", "redo", "restart")]
        middle = [
            Button(commands["hint"], primary=not self._turns.has_par, least_width=56, symbol="bulb"),
            Button(commands["solve"], symbol="to the end"),
            Button(commands["demo"], symbol="eye"),
        ]
        if offers:
            middle = [Button(offers[0], primary=True, least_width=100), *map(Button, offers[1:])]
        return Footer(history, middle, [self._explain.button()])

    # The commands

    def _commands(self) -> list[Command]:
        game, turns = self._game, self._turns
        commands = [
            self._hint_command(),
            Command("solve", tr("Solve from here"), self._solve, ("s",)),
            Command("demo", tr("Watch demo"), self._watch_demo, ("w",)),
            *self._history_commands(),
            *self._explain.commands(),
            Command("review", tr("Review"), self._review, ("v",), enabled=game.moves > 0),
            *self._puzzle_commands(),
            Command("learn", tr("Learn the trick"), intents.OpenNextStep),
            Command("go back", tr("Back to before the slip"), turns.go_back),
            Command("my game", tr("Back to my game"), self._leave),
        ]
        if turns.step:
            commands.append(on_the_path.skip(turns.step, self._context))
        if self._explain.panel.is_open and self._referee.help_would_count:
            commands.insert(0, self._reveal_command())
        return commands

    def _hint_command(self) -> Command:
        label = tr("Hint")
        if self._turns.hinted_move:
            label = tr("Do it")
        elif isinstance(self._turns.topic, HintQuestion):
            label = tr("Show the move") if self._turns.has_par else tr("Show me")
        cost = ""
        if self._referee.help_would_count and self._turns.has_par:
            cost = tr("Gives a nudge, and costs the “No help” star")
        elif self._referee.help_would_count:
            cost = tr("Shows the best move, and costs the “No help” star")
        return Command("hint", label, self._turns.hint, ("h",), tip=cost)

    def _reveal_command(self) -> Command:
        return Command("show me", tr("Show me"), intents.TakeHelp, ("h",))

    def _history_commands(self) -> list[Command]:
        """Return Undo, Redo and Restart. Held down, the first two repeat only as far as a restart."""
        turns, attempt = self._turns, self._game.attempt
        redo_keys = "r", "ctrl+y", "ctrl+shift+z"
        return [
            Command(
                "undo",
                tr("Undo"),
                turns.undo,
                ("u", "ctrl+z"),
                "undo",
                self._referee.can_undo,
                repeats=attempt.can_undo,
                is_echoed=True,
            ),
            Command(
                "redo",
                tr("Redo"),
                turns.redo,
                redo_keys,
                "redo",
                self._referee.can_redo,
                repeats=attempt.can_redo,
                is_echoed=True,
            ),
            Command("restart", tr("Restart"), self._restart, ("n",), enabled=self._referee.can_restart),
        ]

    def _puzzle_commands(self) -> list[Command]:
        is_free = self._game.kind == FREE_PLAY  # A step, the book's puzzles and the daily stay as they were set.
        fewer, more = partial(self._change_rings, -1), partial(self._change_rings, 1)
        can_change_goal = is_free and is_tower(self._game.puzzle.goal)
        return [
            Command("fewer", tr("One ring fewer"), fewer, ("-",), "minus", is_free, repeats=True),
            Command("more", tr("One ring more"), more, ("+",), "plus", is_free, repeats=True),
            Command("goal", tr("Next goal peg"), self._change_goal, ("g",), enabled=can_change_goal),
        ]

    # What the commands do

    def _solve(self, paused_after: int | None = None) -> Reply:
        if self._game.solved:
            self._turns.remark(playing.nothing_to_move)
            return None
        return intents.ShowSolver(self._explain.panel.open_tab, paused_after)

    def _watch_demo(self) -> Reply:
        """Show the demo. Only a classic tower's is no help: that is the trick itself, and no puzzle's answer."""
        puzzle = self._game.puzzle
        if is_plain_tower(puzzle):
            return intents.ShowDemo(puzzle)
        if self._warns_first(playing.demo_is_help, "demo"):
            return None
        return intents.TakeHelp(partial(intents.ShowDemo, puzzle, agreed=True))

    def _restart(self) -> Reply:
        game, own = self._game, self._referee.own
        if (game.puzzle, game.kind) != (own.puzzle, own.kind):  # Practice on another puzzle becomes a real game of it.
            return intents.OpenGame(game.puzzle, game.kind, afresh=True)
        was_under_way = own.moves > 0 and not own.solved
        self._referee.restart()
        self._turns.say(None)
        if was_under_way and self._referee.can_undo:
            self._turns.remark(playing.restarted)
        return None

    def _review(self) -> Reply:
        if self._warns_first(playing.review_is_help, "review"):
            return None
        review = Review(self._game.puzzle, self._game.attempt.path())
        return intents.TakeHelp(partial(intents.ShowReview, review, kind=self._game.kind, agreed=True))

    def _warns_first(self, words: Words, command_id: str) -> bool:
        """Warn that a command would count as help, unless it would not or has just been warned of. Return if so."""
        warning = HelpWarning(words, command_id)
        if not self._referee.help_would_count or self._turns.topic == warning:
            return False
        self._turns.say(warning)
        return True

    def _change_rings(self, by: int) -> Reply:
        return intents.OpenGame(catalogue.resized(self._game.puzzle, self._game.puzzle.rings + by))

    def _change_goal(self) -> Reply:
        return intents.OpenGame(catalogue.with_next_goal(self._game.puzzle))

    def _leave(self) -> Reply:
        """End any practice. A real game has nothing to leave for, so only the arrow keys' cursor goes."""
        self._turns.hand.gesture.by_keys = False
        if not self._referee.practice:
            return None
        self._referee.end_practice()
        return intents.ShowGame()

    def _explained(self) -> Explained | Withheld:
        """Return what the Explain panel shows: the way on from here, unless the player has yet to accept help."""
        if self._referee.help_would_count:
            return Withheld(playing.explain_is_help(), self._reveal_command())
        game = self._game
        cursor = cursor_at(game.puzzle, game.position)
        trail = [Stride(before.position, after.position) for before, after in pairwise(game.attempt.path(_TRAIL))]

        def solve_up_to(part: CallCursor) -> Reply:
            return self._solve(max(0, part.done - cursor.done))

        def solve_through(part: CallCursor) -> Reply:
            return solve_up_to(part.over())

        return Explained(game.puzzle, game.position, cursor, cursor, trail, solve_up_to, solve_through)
