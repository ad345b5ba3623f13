"""Set up your own: an editor for any start, goal, rules and pegs."""

import random
from functools import partial

from hanoi.core.errors import HanoiError, Report
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Peg, span, top_ring
from hanoi.core.scramble import scramble
from hanoi.game.catalogue import require_playable, with_a_pattern
from hanoi.game.draft import Draft
from hanoi.language import tr, trc, trn
from hanoi.text import hearing, playing
from hanoi.ui.board.drag import BoardInput, peg_commands
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.commands import Command, Intent, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.widgets import draw_stepper, draw_tabs
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import with_empty_hand
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, Heading, Strip, Toy, View, back_button

_OPTIONS = 46  # points
_MOST_SEARCHED_UNASKED = 100_000  # positions. A larger search after every edit would keep the hand waiting.


class SetupScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._board = context.board
        self._draft = Draft(context.referee.game.puzzle)
        self._hand = BoardInput(self._board, self._pick, self._drop)
        self._length: int | None = None  # the fewest moves, where that is known
        self._measured: Puzzle | None = None  # the puzzle that has that length
        self._is_length_chosen = False  # If so, Scramble keeps it.

    def update(self, seconds: float) -> Reply:
        """Let the hand move, and measure the puzzle again whenever it has changed."""
        self._hand.update(seconds, pointer=None)
        puzzle = self._draft.puzzle
        if self._measured == puzzle:
            return None
        self._measured = puzzle
        is_quick_to_measure = puzzle.rules.pegs == 3 or puzzle.rules.pegs**puzzle.rings <= _MOST_SEARCHED_UNASKED
        if not (is_quick_to_measure or self._is_length_chosen):
            self._length = None
            return None
        return intents.WaitFor(partial(_length_of, puzzle), self._take_length)

    def view(self) -> View:
        draft, puzzle = self._draft, self._draft.puzzle
        commands = with_empty_hand(self._hand, self._commands())
        named = by_id(commands)
        toy = Toy(
            puzzle,
            draft.position,
            identity=(puzzle.rings, puzzle.rules.pegs),
            marks=Marks(self._hand.ghosts, halos=((span(draft.ring, draft.ring), "accent"),)),
            hand=self._hand,
            goal_card=not draft.editing_goal,
            goal_marked=not draft.editing_goal,
        )
        options = Strip(_OPTIONS, partial(self._draw_options, named))
        caption = Caption(
            playing.how_to_edit(draft.editing_goal, puzzle.rules), heard_as=hearing.chosen_ring(draft.ring)
        )
        resizing, tabs = [named["fewer"], named["more"]], partial(self._draw_tabs, named)
        rules = [Button(named["pegs"]), Button(named["rules"], least_width=130)]
        return View(
            tr("Hanoi · set up your own"),
            Heading(back_button(intents.GoBack), tr("Set up your own"), resizing, extra=tabs),
            BoardView(toy, caption, strip=options),
            commands,
            intents.GoBack,
            Footer(rules, [Button(named["play"], primary=True, least_width=90)]),
            paste=self._paste,
        )

    def _commands(self) -> list[Command]:
        draft, (rule_set, pegs), rings = self._draft, self._draft.puzzle.rules, self._draft.puzzle.rings
        switch, nearer = partial(self._edit_goal, not draft.editing_goal), partial(self._scramble, -1)
        return [
            Command("play", trc("this puzzle", "Play"), self._play, ("enter",)),
            Command("solve", tr("Solve"), partial(self._play, intents.ShowSolver()), ("s",)),
            *peg_commands(pegs, tr("Send the chosen ring to a peg"), self._send_and_advance),
            Command("smaller", tr("Choose a ring"), partial(draft.choose_next, -1), ("up",), repeats=True),
            Command("larger", tr("Choose a ring"), partial(draft.choose_next, 1), ("down",), repeats=True),
            Command("switch", tr("Edit the start or the goal"), switch, ("g",)),
            Command("edit start", trc("where the rings begin", "Start"), partial(self._edit_goal, False)),
            Command("edit goal", tr("Goal"), partial(self._edit_goal, True)),
            Command("fewer", tr("One ring fewer"), partial(draft.set_rings, rings - 1), ("-",), "minus", repeats=True),
            Command("more", tr("One ring more"), partial(draft.set_rings, rings + 1), ("+",), "plus", repeats=True),
            Command("pegs", trn("{n} peg", "{n} pegs", pegs), draft.next_pegs),
            Command("rules", tr("Rules: {name}", name=tr(RULE_SETS[rule_set].label)), draft.next_rules),
            Command("scramble", trc("to shuffle", "Scramble"), partial(self._scramble, 0)),
            Command("nearer", tr("Scramble one move nearer"), nearer, icon="minus", enabled=(self._length or 0) > 1),
            Command("farther", tr("Scramble one move farther"), partial(self._scramble, 1), icon="plus"),
            Command("tower", tr("Stack them"), self._stack),
            Command("pattern", tr("Pattern"), self._make_a_pattern, enabled=rings > 1),
        ]

    def _draw_tabs(self, commands: dict[str, Command], frame: Frame, header: Box) -> None:
        chosen = "edit goal" if self._draft.editing_goal else "edit start"
        draw_tabs(frame, header.cut_right(220)[0], [commands["edit start"], commands["edit goal"]], chosen, 19)

    def _draw_options(self, commands: dict[str, Command], frame: Frame, box: Box) -> None:
        stepper, buttons = box.at_most(720, 40).cut_right(250, 9)
        draw_row(frame, buttons, [], [Button(commands[name]) for name in ("tower", "scramble", "pattern")], [])
        length = (
            tr("Scramble length")
            if self._length is None
            else trn("Length: {n} move", "Length: {n} moves", self._length)
        )
        draw_stepper(frame, stepper, length, commands["nearer"], commands["farther"])

    def _play(self, then: Intent | None = None) -> Reply:
        puzzle = self._draft.puzzle
        if puzzle.start == puzzle.goal:
            raise HanoiError(tr("The start is already the goal. Move a ring, or change the goal."))
        return intents.OpenGame(puzzle, afresh=True, then=then)

    def _paste(self, puzzle: Puzzle) -> None:
        require_playable(puzzle)
        self._hand.put_back()
        self._draft, self._is_length_chosen = Draft(puzzle), False

    def _edit_goal(self, goal: bool) -> None:
        self._draft.editing_goal = goal

    def _stack(self) -> None:
        self._draft.stack()
        self._is_length_chosen = False

    def _make_a_pattern(self) -> None:
        self._draft.puzzle = with_a_pattern(self._draft.puzzle, random.randbytes(8).hex())
        self._draft.editing_goal = self._is_length_chosen = False

    def _send_and_advance(self, peg: Peg) -> None:
        self._send(peg)
        self._draft.choose_next(-1)

    def _send(self, peg: Peg) -> None:
        self._draft.send(peg)
        self._is_length_chosen = False

    def _scramble(self, farther: int) -> Reply:
        """Scramble to so many moves farther than now. With 0 the length is any, unless the player has chosen one."""
        puzzle, is_chosen = self._draft.puzzle, self._is_length_chosen or farther != 0
        length = max(1, (self._length or 0) + farther) if is_chosen else None

        def take(start: str) -> None:
            self._draft.puzzle, self._draft.editing_goal = puzzle._replace(start=start), False
            self._is_length_chosen = is_chosen

        return intents.WaitFor(partial(scramble, puzzle.rules, puzzle.goal, random.randbytes(8).hex(), length), take)

    def _take_length(self, length: int) -> None:
        self._length = length

    def _pick(self, peg: Peg, touched: int) -> Piece | None:
        """Return the ring that was touched, however deep it lies, as a piece that may go to any other peg."""
        ring = touched or top_ring(self._draft.position, peg)
        if not ring:
            return None
        self._draft.ring = ring
        return Piece(span(ring, ring), peg, frozenset(self._draft.puzzle.rules.letters) - {peg})

    def _drop(self, piece: Piece, dest: Peg) -> None:
        self._send(dest)
        position = self._draft.position
        if top_ring(position, dest) in piece.rings:
            self._board.moved(piece.rings, position)
        else:  # It belongs under smaller rings, so it slips in from the front.
            self._board.glide_to(position)


def _length_of(puzzle: Puzzle, report: Report) -> int:
    return puzzle.solution(report=report).length
