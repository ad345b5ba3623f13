"""Setting up a puzzle of your own."""

import os
from collections.abc import Hashable
from functools import partial

from hanoi.core.errors import HanoiError
from hanoi.core.progress import Report
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, span, top_ring
from hanoi.core.scramble import scramble
from hanoi.game.draft import Draft
from hanoi.game.limits import require_playable
from hanoi.text import labels, menus
from hanoi.text.language import tr
from hanoi.ui.board.drag import Drag, peg_commands
from hanoi.ui.board.hold import Load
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
        self.drag = Drag(self.board, self._pick, self._drop)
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
        return menus.SETUP_WINDOW_TITLE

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
            Command("play", labels.PLAY, self._play, ("enter",)),
            Command("solve", labels.SOLVE_IT, partial(self._play, intents.ShowSolver()), ("s",)),
            *peg_commands(pegs, labels.SEND_RING, self._send_and_advance),
            Command("smaller", labels.CHOOSE_A_RING, partial(draft.choose_next, -1), ("up",), repeats=True),
            Command("larger", labels.CHOOSE_A_RING, partial(draft.choose_next, 1), ("down",), repeats=True),
            Command("switch", labels.START_OR_GOAL, partial(self._edit_goal, not draft.editing_goal), ("g",)),
            Command("edit start", labels.START, partial(self._edit_goal, False)),
            Command("edit goal", labels.GOAL, partial(self._edit_goal, True)),
            Command("fewer", labels.FEWER_RINGS, partial(draft.set_rings, rings - 1), ("-",), "minus", repeats=True),
            Command("more", labels.MORE_RINGS, partial(draft.set_rings, rings + 1), ("+",), "plus", repeats=True),
            Command("pegs", menus.peg_count(pegs), draft.next_pegs),
            Command("rules", labels.rules(self.puzzle.rules.name), draft.next_rules),
            Command("scramble", labels.SCRAMBLE, partial(self._scramble, 0)),
            Command(
                "nearer", labels.NEARER, partial(self._scramble, -1), icon="minus", enabled=self._distance is not None
            ),
            Command("farther", labels.FARTHER, partial(self._scramble, 1), icon="plus"),
            Command("tower", tr("Stack them"), self._stack),
        ]
        return [*with_empty_hand(self.drag, commands), Command("close", labels.BACK, self._escape, ("esc",), "close")]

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
            frame, places.header, commands["close"], menus.SETUP_TITLE, [commands["fewer"], commands["more"]]
        )
        tabs = [commands["edit start"], commands["edit goal"]]
        draw_tabs(frame, room.cut_right(220)[0], tabs, "edit goal" if draft.editing_goal else "edit start", 19)
        shown_goal = "" if draft.editing_goal else self.puzzle.goal
        marks = Marks(self.drag.ghosts, halos=((span(draft.ring, draft.ring), "accent"),))
        self.board.draw(frame, self.puzzle._replace(goal=shown_goal), marks)
        self.drag.add_to(frame)
        draw_line(frame, places.band, menus.setup_advice(draft.editing_goal))
        shuffle, distance = places.strip.at_most(560, 40).cut_right(200, 9)[::-1]
        draw_row(frame, shuffle, [], [Button(commands["tower"]), Button(commands["scramble"])], [])
        draw_stepper(frame, distance, menus.distance(self._distance), commands["nearer"], commands["farther"])
        rules = [Button(commands["pegs"]), Button(commands["rules"], least_width=130)]
        draw_row(frame, places.footer, rules, [Button(commands["play"], primary=True, least_width=90)], [])

    def _escape(self) -> Reply:
        if self.drag.holding:
            self.drag.put_back()
            return None
        return intents.GoBack()

    def _play(self, *afterwards: Intent) -> Reply:
        if self.puzzle.start == self.puzzle.goal:
            raise HanoiError(menus.START_IS_GOAL)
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

    def _pick(self, peg: Peg, touched: int) -> Load | None:
        """Any ring, however deep it lies."""
        ring = touched or top_ring(self.position, peg)
        if not ring:
            return None
        self.draft.ring = ring
        return Load(span(ring, ring), peg, frozenset(self.puzzle.rules.letters) - {peg})

    def _drop(self, load: Load, dest: Peg) -> None:
        self._send(dest)
        if top_ring(self.position, dest) in load.rings:
            self.board.moved(load.rings, self.position)
        else:  # It belongs under smaller rings, so it slips in from the front.
            self.board.glide_to(self.position)
