"""The play screen for the book and the daily: beads, tries, and a hint that gives the least that will do."""

from functools import partial

from hanoi.core.rules import span
from hanoi.game import reasons
from hanoi.game.book import BookPuzzle
from hanoi.game.daily import Daily
from hanoi.game.history import Attempt
from hanoi.game.reasons import InTheWay, Slip
from hanoi.game.tries import moves_of
from hanoi.language import tr
from hanoi.storage.puzzles import book
from hanoi.text import hearing, numbers, playing, puzzles, tries
from hanoi.text import reasons as why
from hanoi.text.line import Line
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.play import par_ending, showing
from hanoi.ui.screens.play.beads import Beads, draw_beads
from hanoi.ui.screens.play.controls import Controls
from hanoi.ui.screens.play.par_ending import ParEnding
from hanoi.ui.screens.play.try_list import TryList
from hanoi.ui.screens.play.turns import HintQuestion, SecondChance, Turns, Words
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import with_empty_hand
from hanoi.ui.screens.shared.screen import Screen, menu_command
from hanoi.ui.screens.shared.view import BoardView, Caption, Drawing, Footer, Heading, Toy, View


class ParScreen(Screen):
    def __init__(self, context: Context, tab: str | None = None, greeting: Words | None = None) -> None:
        self._context = context
        self._referee = context.referee
        self._game = context.referee.own
        self._turns = Turns(context)
        self._controls = Controls(context, self._turns, tab)
        self._list = TryList(self._referee, context.clock, self._turns.go_to)
        self._ending = ParEnding(context) if self._game.solved else None
        if greeting:
            self._turns.remark(greeting)

    def update(self, seconds: float) -> Reply:
        reply = self._turns.update(seconds)
        if not self._turns.ending:
            self._ending = None
        elif self._ending and self._ending.attempt is self._game.attempt:
            self._ending.update()
        else:
            self._ending = ParEnding(self._context)
        if self._turns.hand.holding:
            self._list.close()
        return reply

    def view(self) -> View:
        turns, ending = self._turns, self._ending
        offers = ending.offers(self._restart, partial(intents.TakeHelp, self._go_to_the_slip)) if ending else []
        commands = with_empty_hand(turns.hand, self._commands(offers))
        named = by_id(commands)
        return View(
            self._context.game_title,
            self._heading(),
            self._board_view(named),
            commands + ([] if ending else turns.hand.commands(self._game.puzzle.rules.pegs)),
            self._put_the_cursor_away,
            self._footer(named, offers),
            scene=ending,
            clock_runs=True,
            popover=self._list.draw if self._list.is_open else None,
        )

    # What is shown

    def _heading(self) -> Heading:
        context, game = self._context, self._game
        title, part_of, streak = puzzles.title(game.puzzle, game.kind), tr("Daily puzzle"), 0
        if isinstance(game.kind, BookPuzzle):
            part_of = tr(game.kind.chapter.name)
        elif isinstance(game.kind, Daily):
            title, streak = numbers.day_and_month(game.kind.day), context.achievements.streak(context.today)
        overline = tr("{part} · helped", part=part_of) if self._referee.is_helped else part_of
        if self._ending:
            return Heading(
                menu_command(), title, tally=("", playing.streak(streak) if streak else ""), overline=overline
            )
        tally = tries.against_par(game.moves, game.puzzle.best)
        return Heading(menu_command(), title, tally=tally, overline=overline, middle=self._draw_beads)

    def _beads(self) -> Beads:
        game, topic = self._game, self._turns.topic
        slip = topic.slip if isinstance(topic, SecondChance) else topic
        beads = Beads(
            "bead",
            moves_of(game.attempt),
            game.moves,
            game.puzzle.best,
            game.puzzle.rings,
            partial(self._turns.go_to, game.attempt),
        )
        return beads._replace(marked=(slip.number, "bad")) if isinstance(slip, Slip) else beads

    def _draw_beads(self, frame: Frame, box: Box) -> None:
        with frame.read_as(box, hearing.par(self._game.moves, self._game.puzzle.best), news=True):
            draw_beads(frame, box, self._beads())

    def _board_view(self, commands: dict[str, Command]) -> BoardView:
        turns, puzzle, ending, explain = self._turns, self._game.puzzle, self._ending, self._controls.explain
        if ending:
            toy = Toy(puzzle, ending.position, puzzle, ending.marks, goal_card=False, headroom=par_ending.ROOM)
        else:
            toy = Toy(puzzle, self._game.position, puzzle, self._marks(), turns.hand, peg_names=explain.peg_names())
        dismiss = partial(turns.say, None) if turns.can_be_dismissed else None
        return BoardView(
            toy,
            self._caption(commands),
            dismiss=self._list.close if self._list.is_open else dismiss,
            over_the_toy=partial(ending.draw, self._beads()) if ending else None,
            panel=explain.side_panel(),
        )

    def _marks(self) -> Marks:
        """Return the marks on the toy. A slip's reason is drawn only while it is true of the toy."""
        topic, marks = self._turns.topic, showing.marks(self._turns)._replace(vacancy=False)
        if self._turns.hand.holding:
            return marks
        if isinstance(topic, SecondChance):
            return marks._replace(arrows=((topic.slip.move, "bad"),))
        if isinstance(topic, Slip) and topic.is_true_of(self._game.position):
            trip = topic.cause.trip if isinstance(topic.cause, InTheWay) else None
            return marks._replace(halos=((span(topic.move.ring, topic.move.ring), "bad"),), trip=trip)
        return marks

    def _caption(self, commands: dict[str, Command]) -> Caption | Drawing:
        if self._list.is_open:  # It lies over the caption's place.
            return Caption(())
        match self._turns.saying:
            case Slip() as slip:
                return Caption(why.slip(slip, self._game.position))
            case SecondChance(slip):
                return Caption(why.before_the_slip(slip))
        if said := showing.what_is_said(self._turns, commands):
            return said
        if self._ending:
            return Caption(self._ending.line(), size=20)
        return Caption(() if self._game.moves else self._opening_line(), size=20)

    def _opening_line(self) -> Line:
        """Return what stands under the start: a chapter's idea and lessons as it begins, or else what to do."""
        kind, puzzle = self._game.kind, self._game.puzzle
        if not isinstance(kind, BookPuzzle):
            return playing.instruction(puzzle)
        chapter = [each for each in book() if each.chapter == kind.chapter]
        is_new = not any(self._context.achievements.stars(each.puzzle) for each in chapter)
        place = chapter.index(kind)
        return tries.chapter_opening(kind, place, begins=place == 0 or is_new) or playing.instruction(puzzle)

    def _footer(self, commands: dict[str, Command], offers: list[Command]) -> Footer:
        """Return the buttons. At the ending, the things to do next take the middle."""
        undo, redo, restart = (Button(commands[name]) for name in ("undo", "redo", "restart"))
        if offers:
            middle = [Button(offers[0], primary=True, least_width=80), *map(Button, offers[1:])]
            return Footer([undo, *([] if "again" in commands else [restart]), self._list.button()], middle)
        is_going_back = isinstance(self._turns.topic, Slip)
        hint = Button(commands["hint"], primary=is_going_back, least_width=56, symbol="" if is_going_back else "bulb")
        middle = [hint, Button(commands["solve"], symbol="to the end")]
        return Footer([undo, redo, restart, self._list.button()], middle, [self._controls.explain.button()])

    # The commands

    def _commands(self, offers: list[Command]) -> list[Command]:
        controls = self._controls
        if offers:
            main = [offers[0]._replace(keys=("enter",)), *offers[1:]]
        else:
            main = [self._hint_command(), Command("solve", tr("Solve from here"), self._solve, ("s",))]
        return [*self._list.commands(), *controls.while_explain_waits(), *main, *controls.commands(self._restart)]

    def _hint_command(self) -> Command:
        turns, label = self._turns, tr("Hint")
        if turns.hinted_move:
            label = tr("Do it")
        elif isinstance(turns.topic, HintQuestion):
            label = tr("Show the move")
        elif isinstance(turns.topic, Slip):
            label = tries.go_back_to(turns.topic.number - 1)
        cost = tr("Counts as help with this puzzle for the rest of today") if self._referee.help_would_count else ""
        return Command("hint", label, partial(turns.hint, self._give_hint), ("h",), tip=cost)

    def _give_hint(self) -> None:
        """Give the least that will do: where par was lost and the way back, or else a nudge and then the move."""
        turns, game = self._turns, self._game
        self._list.close()
        if isinstance(told := turns.topic, Slip):
            turns.go_to(game.attempt, told.number - 1)
            turns.say(SecondChance(told))
        elif (slip := self._first_slip(game.attempt)) and not game.attempt.goes_on_from_its_slip:
            turns.tell_of(slip)
        elif slip or isinstance(turns.topic, HintQuestion):
            turns.advise()
        else:
            nudge = reasons.nudge_at(game.puzzle, game.position)
            turns.say(HintQuestion(partial(why.nudge, nudge), nudge.rings))

    def _go_to_the_slip(self) -> None:
        if slip := self._first_slip(self._game.attempt):
            self._list.close()
            self._turns.go_to(self._game.attempt, slip.number)
            self._turns.tell_of(slip)

    def _first_slip(self, attempt: Attempt) -> Slip | None:
        return reasons.first_slip(self._game.puzzle, [state.position for state in attempt.path()])

    def _solve(self) -> Reply:
        """Let the solver play, once the player has confirmed it: S is easily hit in place of A or D."""
        self._list.close()
        words = tries.solver_is_help if self._referee.help_would_count else tries.solver_shows_the_answer
        return None if self._controls.warns_first(words, "solve") else self._controls.solve()

    def _restart(self) -> None:
        self._list.close()
        self._referee.restart()
        self._turns.say(None)

    def _put_the_cursor_away(self) -> None:
        self._turns.hand.gesture.by_keys = False
