"""The play screen: its commands, and what each does."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, is_tower
from hanoi.game import catalogue
from hanoi.game.calls import CallCursor, way_on
from hanoi.game.catalogue import most_playable_rings
from hanoi.game.history import Game
from hanoi.game.referee import Ending
from hanoi.game.review import Review
from hanoi.language import short, tr, trn
from hanoi.text.line import Line, said
from hanoi.ui.explain.explained import Explained, Stride
from hanoi.ui.explain.panel import Withheld
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.play.turns import Turns
from hanoi.ui.screens.play.view import draw_buttons, draw_game
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.awards import ROOM_FOR_STARS, ROOM_FOR_WORDS
from hanoi.ui.screens.shared.board_screen import BoardScreen
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import with_empty_hand
from hanoi.ui.screens.shared.on_the_path import onward_from
from hanoi.ui.screens.shared.screen import commands_everywhere

_TRAIL = 200  # moves


class PlayScreen(BoardScreen):
    clock_runs = True

    def __init__(self, context: Context, tab: str | None = None, remark: Line = ()) -> None:
        super().__init__(context, tab)
        self.turns = Turns(context, self.board)
        self.turns.remark = remark
        self._hint_wanted_at: int | None = None  # the game's revision, while a hint waits for its table

    @property
    def game(self) -> Game:
        return self.context.referee.game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def scene(self) -> Hashable:
        return super().scene, self.turns.ending, self.turns.is_stuck

    @property
    def shows_goal(self) -> bool:
        return super().shows_goal and not self.turns.ending

    @property
    def headroom(self) -> float:
        if self.turns.ending:
            return ROOM_FOR_STARS if self.turns.ending is Ending.WIN else ROOM_FOR_WORDS
        return super().headroom

    @property
    def needs_table(self) -> Puzzle:
        return self.puzzle

    def commands(self) -> list[Command]:
        game, turns = self.game, self.turns
        hint = tr("Do it") if turns.hinted_move else tr("Show me") if turns.questioned else tr("Hint")
        cost = tr("Shows the best move, and costs the “No help” star") if self.context.referee.help_would_count else ""
        own = [
            Command("hint", hint, self._hint, ("h",), tip=cost),
            Command("solve", tr("Solve from here"), self._solve, ("s",)),
            Command("demo", tr("Watch demo"), partial(intents.ShowDemo, self.puzzle), ("w",)),
            *self._history_commands(),
            self.explain_command(),
            Command("review", tr("Review"), self._review, ("v",), enabled=game.moves > 0),
            *self._puzzle_commands(),
            Command("learn", tr("Learn the trick"), intents.OpenStep),
            Command("go back", tr("Back to before the slip"), turns.go_back),
            Command("my game", tr("Back to my game"), self._leave_practice),
        ]
        if self.panel.is_open and self.context.referee.help_would_count:
            own.insert(0, self._show_me())
        if game.solved:
            own.append(self._next_things()[0]._replace(keys=() if turns.drag.gesture.by_keys else ("enter",)))
        if self.panel.is_open and isinstance(explained := self.explained(), Explained):
            own += self.panel.commands(explained)
        escape = Command("escape", tr("Put the ring back, or close"), self._escape, ("esc",))
        return [*with_empty_hand(turns.drag, own), escape, *turns.drag.commands()]

    def _history_commands(self) -> list[Command]:
        """Held down, Undo and Redo repeat only within one attempt, and so stop at a restart."""
        game, turns, attempt = self.game, self.turns, self.game.attempt
        redo_keys = "r", "ctrl+y", "ctrl+shift+z"
        return [
            Command("undo", tr("Undo"), turns.undo, ("u", "ctrl+z"), "undo", game.can_undo, repeats=attempt.can_undo),
            Command("redo", tr("Redo"), turns.redo, redo_keys, "redo", game.can_redo, repeats=attempt.can_redo),
            Command("restart", tr("Restart"), self._restart, ("n",), enabled=game.can_restart or self._practising),
        ]

    def _puzzle_commands(self) -> list[Command]:
        free = not self.game.name  # A step and the daily puzzle stay as they were set.
        return [
            Command(
                "fewer", tr("One ring fewer"), partial(self._change_rings, -1), ("-",), "minus", free, repeats=True
            ),
            Command("more", tr("One ring more"), partial(self._change_rings, 1), ("+",), "plus", free, repeats=True),
            Command(
                "goal", tr("Next goal peg"), self._change_goal, ("g",), enabled=free and is_tower(self.puzzle.goal)
            ),
        ]

    def update(self, seconds: float) -> Reply:
        turns, sounds = self.turns, self.update_board()
        turns.drag.update(seconds, self.context.pointer)
        if self._hint_wanted_at == self.game.revision and self.puzzle.ready:
            self._hint_wanted_at = None
            turns.advise()
        if turns.cheer and not turns.cheer.landed and not self.board.in_flight:
            turns.cheer = turns.cheer._replace(landed=True)
            sounds += self.update_board()  # It makes room for the ending.
            self.board.celebrate()
            sounds.append(intents.PlaySound("win"))
        return sounds

    def draw(self, frame: Frame) -> None:
        commands = by_id(self.commands() + commands_everywhere(self.context))
        self.draw_goal(frame)
        draw_game(frame, self.layout, self.turns, commands, self.goal_card)
        self.draw_panel(frame)
        next_things = self._next_things() if self.turns.ending else []
        draw_buttons(frame, self.layout, commands, with_empty_hand(self.turns.drag, next_things))

    def interrupt(self) -> None:
        self.turns.drag.put_back()

    # What the commands do.

    @property
    def _practising(self) -> bool:
        return self.context.referee.practice is not None

    def _show_me(self) -> Command:
        return Command("show me", tr("Show me"), self.context.referee.mark_helped, ("h",))

    def _hint(self) -> Reply:
        if move := self.turns.hinted_move:
            return self.turns.play(move.source, move.dest)
        if self.game.solved:
            self.turns.remark = said(tr("It is solved: there is nothing left to move."))
        else:
            self._hint_wanted_at = self.game.revision
        return None

    def _solve(self, paused_after: int | None = None) -> Reply:
        if self.game.solved:
            self.turns.remark = said(tr("It is solved: there is nothing left to move."))
            return None
        return intents.ShowSolver(self.panel.open_tab, paused_after)

    def _restart(self) -> Reply:
        own = self.context.referee.own
        if (self.puzzle, self.game.name) != (own.puzzle, own.name):  # Practice on another: it becomes the player's own.
            return intents.OpenGame(self.puzzle, self.game.name, afresh=True)
        unfinished = own.moves > 0 and not own.solved
        self.context.referee.restart()
        self.turns.clear()
        self.turns.remark = said(tr("Restarted. Undo brings that game back."), "quiet") if unfinished else ()
        return None

    def _review(self) -> Reply:
        if self.context.referee.help_would_count and not self.turns.asking_about_review:
            self.turns.clear()
            self.turns.asking_about_review = True
            return None
        self.context.referee.mark_helped()
        return intents.ShowReview(Review(self.puzzle, self.game.attempt.path()), name=self.game.name)

    def _change_rings(self, by: int) -> Reply:
        return intents.OpenGame(catalogue.resized(self.puzzle, self.puzzle.rings + by))

    def _change_goal(self) -> Reply:
        return intents.OpenGame(catalogue.with_next_goal(self.puzzle))

    def _escape(self) -> Reply:
        """One thing at a time, the most passing first."""
        turns, self._hint_wanted_at = self.turns, None
        if turns.drag.holding:
            turns.drag.put_back()
        elif turns.advice or turns.noticed or turns.questioned or turns.asking_about_review:
            turns.clear()
        elif self.panel.is_open:
            self.panel.toggle()
        elif self._practising:
            return self._leave_practice()
        else:
            turns.drag.gesture.by_keys = False
        return None

    def _leave_practice(self) -> Reply:
        self.context.referee.end_practice()
        return intents.ShowGame()

    def _next_things(self) -> list[Command]:
        """What to do once it is solved, the best first."""
        game, ending = self.game, self.context.referee.ending
        if ending is None:
            return []
        slips = self.turns.cheer.slips if self.turns.cheer else None
        label = trn("See my slip", "See my {n} slips", slips) if slips else tr("Review")
        review = Command("review", label, self._review, ("v",), enabled=game.moves > 0)
        if ending is Ending.BY_SOLVER:
            again = tr("Now you try")
        elif ending is Ending.PRACTICE:
            again = tr("Play for real")
        elif game.puzzle.ready and game.moves > game.puzzle.best:
            again = tr("Try for {moves}", moves=short(game.puzzle.best))
        elif game.attempt.helped:
            again = tr("Try without help")
        else:
            again = ""
        retry = [Command("again", again, self._restart)] if again else []
        step, cheer = self.turns.step, self.turns.cheer
        if cheer and cheer.first_win and not self.context.settings.step:
            return [Command("learn", tr("Learn the trick"), intents.OpenStep), *(retry or [self._onward()]), review]
        if step and ending is Ending.WIN and self.context.achievements.passes(step):
            return [self._onward(), *retry, review]
        return [*retry, review, self._onward()] if retry else [self._onward(), review]

    def _onward(self) -> Command:
        rings = self.puzzle.rings + 1
        if self.turns.step:
            return onward_from(self.turns.step, self.context)
        if not self.game.name and rings <= most_playable_rings(self.puzzle.rules.pegs):
            return Command("onward", trn("Next: {n} ring", "Next: {n} rings", rings), partial(self._change_rings, 1))
        return Command("onward", tr("More puzzles"), intents.ShowMenu)

    def explained(self) -> Explained | Withheld:
        if self.context.referee.help_would_count:
            return Withheld(said(tr("Explain shows the way, so this game would count as helped.")), self._show_me())
        if not self.puzzle.ready:
            return Withheld(said(tr("Thinking…")))
        cursor = way_on(self.puzzle, self.position)
        trail = [Stride(before.position, after.position) for before, after in pairwise(self.game.attempt.path(_TRAIL))]

        def hand_to_the_solver(stop: CallCursor) -> Reply:
            return self._solve(max(0, stop.done - cursor.done))

        return Explained(
            self.puzzle,
            self.position,
            cursor,
            cursor,
            trail,
            hand_to_the_solver,
            lambda part: hand_to_the_solver(part.over()),
        )
