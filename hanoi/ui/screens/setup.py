"""Setting up a puzzle of your own."""

import os
from collections.abc import Hashable
from functools import partial

from hanoi.core.errors import HanoiError, Report
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Peg, Position, span, top_ring
from hanoi.core.scramble import scramble
from hanoi.game.catalogue import require_playable
from hanoi.game.draft import Draft
from hanoi.language import tr, trc, trn
from hanoi.text.line import said
from hanoi.ui.board.drag import BoardInput, peg_commands
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.commands import Command, Intent, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.widgets import draw_stepper, draw_tabs
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.board_screen import BoardScreen
from hanoi.ui.screens.shared.chrome import draw_header, draw_line
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import with_empty_hand
from hanoi.ui.screens.shared.screen import commands_everywhere


class SetupScreen(BoardScreen):
    strip_height = 46  # for the options
    shows_goal = False

    def __init__(self, context: Context) -> None:
        self.draft = Draft(context.referee.game.puzzle)
        super().__init__(context)
        self.drag = BoardInput(self.board, self._pick, self._drop)
        self._by_distance = False  # whether the start was scrambled to a chosen distance
        self._asked_distance: int | None = None  # until that scramble is ready

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle

    @property
    def position(self) -> Position:
        return self.draft.position

    @property
    def tower(self) -> Hashable:
        return self.puzzle.rings, self.puzzle.rules.pegs

    @property
    def window_title(self) -> str:
        return tr("Hanoi · set up your own")

    @property
    def needs_table(self) -> Puzzle | None:
        return self.puzzle if self._by_distance and self._asked_distance is None else None

    @property
    def _distance(self) -> int | None:
        """Always the true one, whatever has been changed since the scramble."""
        if self._asked_distance is None and self._by_distance and self.puzzle.ready:
            return self.puzzle.best
        return self._asked_distance

    def commands(self) -> list[Command]:
        draft, (_, pegs), rings = self.draft, self.puzzle.rules, self.puzzle.rings
        commands = [
            Command("play", trc("this puzzle", "Play"), self._play, ("enter",)),
            Command("solve", tr("Solve"), partial(self._play, intents.ShowSolver()), ("s",)),
            *peg_commands(pegs, tr("Send the chosen ring to a peg"), self._send_and_advance),
            Command("smaller", tr("Choose a ring"), partial(draft.choose_next, -1), ("up",), repeats=True),
            Command("larger", tr("Choose a ring"), partial(draft.choose_next, 1), ("down",), repeats=True),
            Command(
                "switch", tr("Edit the start or the goal"), partial(self._edit_goal, not draft.editing_goal), ("g",)
            ),
            Command("edit start", trc("where the rings begin", "Start"), partial(self._edit_goal, False)),
            Command("edit goal", tr("Goal"), partial(self._edit_goal, True)),
            Command("fewer", tr("One ring fewer"), partial(draft.set_rings, rings - 1), ("-",), "minus", repeats=True),
            Command("more", tr("One ring more"), partial(draft.set_rings, rings + 1), ("+",), "plus", repeats=True),
            Command("pegs", trn("{n} peg", "{n} pegs", pegs), draft.next_pegs),
            Command("rules", tr("Rules: {name}", name=tr(RULE_SETS[self.puzzle.rules.name].label)), draft.next_rules),
            Command("scramble", trc("to shuffle", "Scramble"), partial(self._scramble, 0)),
            Command(
                "nearer",
                tr("Scramble one move nearer"),
                partial(self._scramble, -1),
                icon="minus",
                enabled=self._distance is not None,
            ),
            Command("farther", tr("Scramble one move farther"), partial(self._scramble, 1), icon="plus"),
            Command("tower", tr("Stack them"), self._stack),
        ]
        return [*with_empty_hand(self.drag, commands), Command("close", tr("Back"), self._escape, ("esc",), "close")]

    def update(self, seconds: float) -> Reply:
        sounds = self.update_board()
        self.drag.update(seconds, None)
        return sounds

    def interrupt(self) -> None:
        self.drag.put_back()

    def receive(self, puzzle: Puzzle) -> None:
        require_playable(puzzle)
        self.drag.put_back()
        self.draft, self._by_distance = Draft(puzzle), False

    def draw(self, frame: Frame) -> None:
        draft, places = self.draft, self.layout
        commands = by_id(self.commands() + commands_everywhere(self.context))
        room = draw_header(
            frame, places.header, commands["close"], tr("Set up your own"), [commands["fewer"], commands["more"]]
        )
        tabs = [commands["edit start"], commands["edit goal"]]
        draw_tabs(frame, room.cut_right(220)[0], tabs, "edit goal" if draft.editing_goal else "edit start", 19)
        shown_goal = "" if draft.editing_goal else self.puzzle.goal
        marks = Marks(self.drag.ghosts, halos=((span(draft.ring, draft.ring), "accent"),))
        self.board.draw(frame, self.puzzle._replace(goal=shown_goal), marks)
        self.drag.add_to(frame)
        advice = (
            tr("Drag any ring to where it must end.") if draft.editing_goal else tr("Drag any ring to where it begins.")
        )
        draw_line(frame, places.band, said(advice, "quiet"))
        shuffle, distance = places.strip.at_most(620, 40).cut_right(250, 9)[::-1]
        draw_row(frame, shuffle, [], [Button(commands["tower"]), Button(commands["scramble"])], [])
        draw_stepper(
            frame,
            distance,
            tr("Scramble length") if self._distance is None else trn("{n} move", "{n} moves", self._distance),
            commands["nearer"],
            commands["farther"],
        )
        rules = [Button(commands["pegs"]), Button(commands["rules"], least_width=130)]
        draw_row(frame, places.footer, rules, [Button(commands["play"], primary=True, least_width=90)], [])

    def _escape(self) -> Reply:
        if self.drag.holding:
            self.drag.put_back()
            return None
        return intents.GoBack()

    def _play(self, *afterwards: Intent) -> Reply:
        if self.puzzle.start == self.puzzle.goal:
            raise HanoiError(tr("The start is already the goal. Move a ring, or change the goal."))
        return [intents.OpenGame(self.puzzle, afresh=True), *afterwards]

    def _edit_goal(self, goal: bool) -> None:
        self.draft.editing_goal = goal

    def _stack(self) -> None:
        self.draft.stack()
        self._by_distance = False

    def _send_and_advance(self, peg: Peg) -> None:
        self._send(peg)
        self.draft.choose_next(-1)

    def _send(self, peg: Peg) -> None:
        self.draft.send(peg)
        self._by_distance = False

    def _scramble(self, farther: int) -> Reply:
        """Nearer than one move is any distance."""
        before, distance = self.puzzle, (self._distance or 0) + farther
        self._by_distance = distance > 0
        self._asked_distance = distance or None

        # A failure is handed over as a value, because it too must end the wait.
        def work(report: Report) -> Position | HanoiError:
            try:
                return scramble(before.rules, before.goal, os.urandom(8).hex(), distance or None, report)
            except HanoiError as error:
                return error

        def take(start: Position | HanoiError) -> None:
            self._asked_distance = None
            if isinstance(start, HanoiError):
                raise start
            if self.puzzle == before:
                self.drag.put_back()
                self.draft.puzzle, self.draft.editing_goal = before._replace(start=start), False

        return intents.Work(work, take)

    def _pick(self, peg: Peg, touched: int) -> Piece | None:
        """Any ring, however deep it lies."""
        ring = touched or top_ring(self.position, peg)
        if not ring:
            return None
        self.draft.ring = ring
        return Piece(span(ring, ring), peg, frozenset(self.puzzle.rules.letters) - {peg})

    def _drop(self, piece: Piece, dest: Peg) -> None:
        self._send(dest)
        if top_ring(self.position, dest) in piece.rings:
            self.board.moved(piece.rings, self.position)
        else:  # It belongs under smaller rings, so it slips in from the front.
            self.board.glide_to(self.position)
