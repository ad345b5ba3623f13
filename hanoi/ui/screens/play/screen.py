"""The play screen for free play, the path's games and practice: its view, its commands, and what each command does."""

from functools import partial

from hanoi.core.rules import is_tower
from hanoi.game import catalogue, coach
from hanoi.game.history import Game
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.records import is_plain_tower
from hanoi.language import tr
from hanoi.text import lessons, playing, puzzles
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.screens.play import showing
from hanoi.ui.screens.play.controls import Controls
from hanoi.ui.screens.play.next_things import next_things
from hanoi.ui.screens.play.turns import HintQuestion, Turns, Words
from hanoi.ui.screens.shared import intents, on_the_path
from hanoi.ui.screens.shared.awards import room_for
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import with_empty_hand
from hanoi.ui.screens.shared.screen import Screen, menu_command
from hanoi.ui.screens.shared.view import BoardView, Footer, Heading, Toy, View


class PlayScreen(Screen):
    def __init__(self, context: Context, tab: str | None = None, greeting: Words | None = None) -> None:
        self._context = context
        self._referee = context.referee
        self._turns = Turns(context)
        self._controls = Controls(context, self._turns, tab)
        if greeting:
            self._turns.remark(greeting)

    @property
    def _game(self) -> Game:
        return self._referee.game

    def update(self, seconds: float) -> Reply:
        return self._turns.update(seconds)

    def view(self) -> View:
        context, turns, game = self._context, self._turns, self._game
        offers = with_empty_hand(turns.hand, next_things(turns, context, self._restart, self._controls.review))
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
        context, game = self._context, self._game
        title, count = puzzles.title(game.puzzle, game.kind), playing.count(self._referee, context.settings.calm)
        if step := self._turns.step:
            skip = [] if self._turns.ending else [commands["skip"]]
            return Heading(menu_command(), title, skip, count, overline=on_the_path.place_of(step, context))
        resizing = [commands["fewer"], commands["more"]] if game.kind == FREE_PLAY else []
        return Heading(menu_command(), title, resizing, count)

    def _board_view(self, commands: dict[str, Command]) -> BoardView:
        turns, game, outcome = self._turns, self._game, None
        if turns.ending and turns.step and not self._referee.practice:
            outcome = playing.verdict_on_step(turns.step, game, self._context.achievements.passes(turns.step))
        elif turns.ending:
            outcome = playing.outcome(game, turns.ending, turns.finish.record if turns.finish else None)
        toy = Toy(
            game.puzzle,
            game.position,
            identity=game.puzzle,
            marks=showing.marks(turns),
            hand=turns.hand,
            goal_card=outcome is None,
            headroom=room_for(outcome) if outcome else 0,
            peg_names=self._controls.explain.peg_names(),
        )
        return BoardView(
            toy,
            showing.what_is_said(turns, commands) or showing.unprompted(turns, self._context, commands),
            dismiss=partial(turns.say, None) if turns.can_be_dismissed else None,
            outcome=outcome,
            panel=self._controls.explain.side_panel(),
        )

    def _footer(self, commands: dict[str, Command], offers: list[Command]) -> Footer:
        """Return the buttons. Once the game is over, the things to do next take the middle."""
        history = [Button(commands[name]) for name in ("undo", "redo", "restart")]
        middle = [Button(commands["hint"], primary=not self._turns.step, least_width=56, symbol="bulb")]
        if not self._turns.step:
            middle += [Button(commands["solve"], symbol="to the end"), Button(commands["demo"], symbol="eye")]
        if offers:
            middle = [Button(offers[0], primary=True, least_width=100), *map(Button, offers[1:])]
        return Footer(history, middle, [self._controls.explain.button()])

    # The commands

    def _commands(self) -> list[Command]:
        controls, turns = self._controls, self._turns
        solve = Command("solve", tr("Solve from here"), controls.solve, ("s",))
        demo = Command("demo", tr("Watch demo"), self._watch_demo, ("w",))
        return [
            *controls.while_explain_waits(),
            self._hint_command(),
            *([] if turns.step else [solve, demo]),
            *controls.commands(self._restart),
            *self._puzzle_commands(),
            Command("learn", tr("Learn the trick"), intents.OpenNextStep),
            Command("go back", tr("Back to before the slip"), turns.go_back),
            Command("my game", tr("Back to my game"), self._leave),
            *([on_the_path.skip(turns.step, self._context)] if turns.step else []),
        ]

    def _hint_command(self) -> Command:
        label = tr("Hint")
        if self._turns.hinted_move:
            label = tr("Do it")
        elif isinstance(self._turns.topic, HintQuestion):
            label = tr("Show me")
        cost = ""
        if self._referee.help_would_count and self._turns.step:
            cost = tr("A win after a hint does not pass this step")
        elif self._referee.help_would_count:
            cost = tr("Shows the best move, and costs the “No help” star")
        return Command("hint", label, partial(self._turns.hint, self._give_hint), ("h",), tip=cost)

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

    def _give_hint(self) -> None:
        """Show the best move. On the path, first ask a question that leads to it."""
        turns = self._turns
        if turns.is_coached and not isinstance(turns.topic, HintQuestion):
            turns.say(HintQuestion(partial(lessons.hint_question, coach.plan_for(self._game))))
        else:
            turns.advise()

    def _watch_demo(self) -> Reply:
        """Show the demo. Only a classic tower's is no help: that is the trick itself, and no puzzle's answer."""
        puzzle = self._game.puzzle
        if is_plain_tower(puzzle):
            return intents.ShowDemo(puzzle)
        warning = self._controls.cost(playing.demo_is_help)
        if self._referee.help_would_count and self._controls.warns_first(warning, "demo"):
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
        return intents.ShowGame() if self._referee.has_par else None  # Practice has led back to a game against par.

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
