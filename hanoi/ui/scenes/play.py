"""Playing by hand."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from hanoi.core import hints
from hanoi.core.errors import IllegalMove
from hanoi.core.rules import is_tower, top_ring
from hanoi.play import catalogue, commentary
from hanoi.play.calls import Spot, way_on
from hanoi.play.commentary import Line, said
from hanoi.play.game import most_rings
from hanoi.play.hand import Proposal
from hanoi.ui.frame import Action, Frame, Keys
from hanoi.ui.grip import Grip
from hanoi.ui.scenes.base import BoardScene
from hanoi.ui.views.header import draw_header, game_stats, ring_buttons
from hanoi.ui.views.subject import Subject, Withheld
from hanoi.ui.views.win import CELEBRATION, draw_win
from hanoi.ui.widgets import Button, paragraph, toolbar

if TYPE_CHECKING:
    from hanoi.core.puzzle import Puzzle
    from hanoi.ui.app import App

_PACE = 0.34  # seconds for a whole move
_REVIEW_IS_HELP = said("The review shows best moves, so this game would count as helped.")


class Play(BoardScene):
    def __init__(self, app: "App", resumed: bool = False) -> None:
        super().__init__(app)
        self.game = app.session.game
        self.grip = Grip(lambda: (self.geometry, self.position), self._propose)
        self.hint: hints.Hint | None = None
        self.line: Line = said("Back where you left it. Restart begins afresh.") if resumed and self.game.moves else ()
        self._cheer_due = False  # won, and waiting for the last ring to land
        self._cheered = -CELEBRATION  # when it did

    @property
    def needs(self) -> "Puzzle":
        return self.puzzle

    @property
    def animating(self) -> bool:
        return super().animating or self.app.now < self._cheered + CELEBRATION

    @property
    def _at_stake(self) -> bool:
        """Explain and Review are help, so they ask first if there are unaided moves to spoil."""
        return self.game.moves > 0 and not (self.game.attempt.helped or self.game.solved)

    @property
    def _asking(self) -> bool:
        return self.app.explaining and self._at_stake

    def keys(self) -> Keys:
        keys = super().keys() | self.grip.keys(self.puzzle.rules.letters)
        keys |= dict.fromkeys(("u", "ctrl+z"), self.undo) | dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), self.redo)
        keys |= {"n": self.restart, "h": self.give_hint, "s": self.solve, "w": self.watch, "v": self.review}
        keys |= {"+": partial(self.change_rings, 1), "-": partial(self.change_rings, -1), "esc": self.escape}
        keys |= {"g": self.change_goal}
        if self.game.solved and not self.grip.hand.by_keys and (onward := self._onward().click):
            keys["enter"] = onward
        if self._asking:
            return keys | {"h": self.game.show_the_way}
        return keys | (self.debugger_keys(self._spot, self._step_to) if self.puzzle.ready else {})

    def update(self, seconds: float) -> None:
        self.ease(_PACE, self.grip.hold)
        if self.app.explaining and not self._asking:
            self.game.show_the_way()
        if self._cheer_due and not self.app.motion.flights:
            self._cheer_due = False
            self._cheered = self._cheered if self.app.settings.reduced_motion else self.app.now
            self.app.sound("win")

    def spend(self, seconds: float) -> None:
        if self.game.under_way:
            self.game.attempt.seconds += seconds

    def interrupt(self) -> None:
        self.grip.hand.put_back()

    # What the player can do.

    def undo(self) -> None:
        self._change(self.game.undo, "" if self.game.can_undo else "There is nothing to undo.")

    def redo(self) -> None:
        self._change(self.game.redo, "" if self.game.can_redo else "There is nothing to redo.")

    def restart(self) -> None:
        done = "Restarted. Undo brings that game back." if self.game.can_restart else "This is the start already."
        self._change(self.game.restart, done)

    def give_hint(self) -> None:
        if self.hint:
            self.interrupt()
            self._propose(self.hint.move[1:])
        elif self._unsolved():
            self.app.thinking.when_ready(self.puzzle, self._show_hint)

    def solve(self) -> None:
        if self._unsolved():
            self.app.solve()

    def watch(self) -> None:
        self.app.demo(self.puzzle)

    def review(self) -> None:
        self.interrupt()
        if not self.game.moves:
            self.line = said("There are no moves to review yet.")
        elif self._at_stake and self.line != _REVIEW_IS_HELP:
            self.hint, self.line = None, _REVIEW_IS_HELP
        else:
            self.app.review()

    def change_rings(self, by: int) -> None:
        self.interrupt()
        self.app.play(catalogue.resized(self.puzzle, self.puzzle.rings + by))

    def change_goal(self) -> None:
        if is_tower(self.puzzle.goal):
            self.app.play(catalogue.with_next_goal(self.puzzle))

    def escape(self) -> None:
        self.app.thinking.never_mind()
        if self.grip.hand.source:
            self.interrupt()
        elif self.hint or self.line == _REVIEW_IS_HELP:
            self.hint, self.line = None, ()
        else:
            self.app.explaining = self.grip.hand.by_keys = False

    def cheer(self, record: str = "") -> None:
        self._cheer_due, self.line = True, said(record, "accent") if record else ()

    def _propose(self, proposal: Proposal) -> None:
        """After every gesture. This is the one way from the window to a move."""
        hand = self.grip.hand
        if hand.source and hand.source not in self.position:
            self._refuse(f"Peg {hand.source} is empty: there is no ring to lift.")
        elif proposal:
            try:
                self._change(partial(self.game.play, *proposal))
            except IllegalMove as refusal:
                self._refuse(str(refusal))
                return
            if self.game.solved:
                hand.by_keys = False
                self.cheer(self.app.session.record_win())
        elif hand.source and not self.app.motion.hold:
            self.app.sound("lift")
            if self.grip.reached_for:
                top = top_ring(self.position, hand.source)
                self.line = said(f"Only a top ring can move, so you have ring {top}, not ring {self.grip.reached_for}.")
                self.hint = None

    def _change(self, change: Action, remark: str = "") -> None:
        self.interrupt()
        change()
        self.app.thinking.never_mind()
        self.hint, self.line = None, said(remark) if remark else ()
        self._cheer_due, self._cheered = False, -CELEBRATION

    def _refuse(self, why: str) -> None:
        self.interrupt()
        self.hint, self.line = None, said(why, "bad")
        self.app.sound("refusal")

    def _unsolved(self) -> bool:
        self.interrupt()
        if self.game.solved:
            self.line = said("It is solved: there is nothing left to move.")
        return not self.game.solved

    def _show_hint(self) -> None:
        spot = self._spot()
        self.hint = hints.hint(spot.solution, spot.done)
        self.line = commentary.hinted(self.hint)
        self.game.show_the_way()

    def _spot(self) -> Spot:
        return way_on(self.puzzle, self.position)

    def _step_to(self, spot: Spot) -> None:
        """Stepping through the calls hands the game to the solver, paused."""
        if self._unsolved():
            self.app.solve(spot)

    def _onward(self) -> Button:
        """After a win: the next level, or one more ring while there can be one."""
        app, level = self.app, self.app.session.level
        if level:
            later = app.session.course[app.session.course.index(level) + 1 :]
            if later:
                return Button("Next level", partial(app.play, later[0].puzzle, later[0].name), "Enter", primary=True)
        elif self.puzzle.rings < most_rings(self.puzzle.rules.pegs):
            return Button("One more ring", partial(self.change_rings, 1), "+", primary=True)
        return Button("More puzzles", app.menu, "P", primary=True)

    # What is shown.

    def draw(self, frame: Frame) -> None:
        app, game, puzzle, layout = self.app, self.game, self.puzzle, self.layout
        level = app.session.level
        buttons = ring_buttons(self.change_rings)
        if is_tower(puzzle.goal):
            buttons.append(Button(f"Goal {puzzle.goal[0]}", self.change_goal, name="Goal"))
        heading = game.name or commentary.title(puzzle), commentary.task(puzzle, game.attempt.helped)
        draw_header(
            frame, layout.header, heading, app.menu, [] if level else buttons, game_stats(game, app.settings.calm)
        )
        frame.add(self.grip.control(frame))
        look = self.grip.look(puzzle)._replace(routes=((self.hint.move, "good"),) if self.hint else ())
        self.draw_board_and_panel(frame, look, self._subject)
        won = game.solved and puzzle.ready and not self._cheer_due and not self.grip.hand.source
        if won:
            draw_win(frame, self.geometry, game, not app.settings.calm, app.now - self._cheered)
        usual = () if game.solved else commentary.guidance(game, level.lesson if level else "")
        paragraph(frame, layout.line, self.line or usual, 19)
        toolbar(frame, layout.footer, *self._buttons())

    def _buttons(self) -> list[list[Button]]:
        game = self.game
        history = [
            Button("Undo", self.undo, "U", enabled=game.can_undo),
            Button("Redo", self.redo, "R", enabled=game.can_redo),
            Button(
                "Play again" if game.solved else "Restart", self.restart, "N", enabled=game.can_restart, name="Restart"
            ),
        ]
        helpers = [
            Button("Do it" if self.hint else "Hint", self.give_hint, "H", name="Hint", least=42),
            Button("Solve from here", self.solve, "S", primary=True),
        ]
        if game.solved:
            helpers = [Button("Review", self.review, "V"), self._onward()]
        elif self.line == _REVIEW_IS_HELP:
            helpers = [Button("Not now", self.escape, "Esc"), Button("Review", self.review, "V", primary=True)]
        more = [Button("Watch demo", self.watch, "W"), self.explain_button(), Button("?", self.app.toggle_help)]
        return [history, helpers, more]

    def _subject(self) -> Subject | Withheld:
        if self._asking:
            return Withheld("Explain shows the way, so this game would count as helped.", self.game.show_the_way)
        if not self.puzzle.ready:
            return Withheld("Thinking…")
        trail = [(before.position, after.position, False) for before, after in pairwise(self.game.path(200))]
        return Subject(self.puzzle, self.position, self._spot(), trail, self._step_to)
