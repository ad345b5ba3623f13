"""The lesson's screen: which page is open, its commands, and where each part of it is drawn."""

from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.game.catalogue import tower
from hanoi.game.coach import moves_astray, plan_for
from hanoi.game.lesson import PAGES, Exercise, Kind
from hanoi.text import labels, lessons, plans
from hanoi.ui.board.drag import peg_commands
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_button, draw_row
from hanoi.ui.kit.commands import Command, Intent, Reply, by_id
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.learn import views
from hanoi.ui.screens.learn.bench import Bench
from hanoi.ui.screens.learn.pointing import marks_for
from hanoi.ui.screens.learn.words import line_for
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.board_screen import BoardScreen
from hanoi.ui.screens.shared.chrome import draw_header, draw_line, draw_links, draw_stages
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.ending import draw_ending
from hanoi.ui.screens.shared.moving import with_empty_hand

_PROGRAM_STEP, _GLIDE = 2.4, 1.3  # seconds
_GRADUATION = 7  # rings
_MOST_HEADROOM = 5  # rings. A taller tower is carried across the header, rather than thin the rings further.


class LearnScreen(BoardScreen):
    def __init__(self, context: Context) -> None:
        reached = context.settings.lesson_page
        self.number = reached if reached < len(PAGES) else 0
        self.exercise = Exercise(PAGES[self.number])
        self._shown = self.exercise.game.position
        super().__init__(context, tab="code" if self.kind is Kind.PROGRAM else None)
        self.bench = Bench(self.exercise, self.board)
        self._cheered = False
        self.update_board()
        self._next_glide = context.clock.now + _PROGRAM_STEP / 2

    @property
    def kind(self) -> Kind:
        return self.exercise.page.kind

    @property
    def puzzle(self) -> Puzzle:
        return self.exercise.game.puzzle

    @property
    def position(self) -> Position:
        return self._shown

    @property
    def carried(self) -> int:
        return min(len(self.exercise.small_tower), _MOST_HEADROOM) if self.kind in (Kind.CARRY, Kind.PROGRAM) else 1

    @property
    def window_title(self) -> str:
        return lessons.window_title(self.exercise.page)

    @property
    def animating(self) -> bool:
        gliding = self.kind is Kind.PROGRAM and not self.exercise.game.solved
        return super().animating or self.bench.playing_out is not None or gliding

    def commands(self) -> list[Command]:
        exercise, bench = self.exercise, self.bench
        finished = exercise.game.solved or self.kind is Kind.PROGRAM
        label = lessons.WATCH_IT_RUN if self.kind is Kind.PROGRAM else lessons.NEXT if finished else lessons.SKIP
        can_undo = bool(exercise.gestures) and self.kind is not Kind.PROGRAM
        turn_back, begin_again = partial(self._turn_to, self.number - 1), partial(self._turn_to, self.number)
        own = [
            Command(f"onward {self.number}", label, self._onward, ("enter", "space") if finished else ("end",)),
            Command("earlier", lessons.EARLIER, turn_back, ("home",), "left", self.number > 0),
            Command("undo", labels.UNDO, bench.undo, ("u", "ctrl+z"), "undo", can_undo, repeats=True),
            Command("restart", labels.RESTART, begin_again, ("n",), "restart", bool(exercise.gestures)),
        ]
        if self.kind is Kind.ALONE and not finished:
            own.append(Command("hint", labels.HINT, bench.hint, ("h",)))
        if self.kind is Kind.PROGRAM:
            own.append(Command("try", labels.try_rings(_GRADUATION), self._graduate))
        if bench.blocked:
            own.append(Command("go back", labels.BACK_TO_THE_SLIP, partial(bench.undo, moves_astray(exercise.game))))
        gestures = [] if finished else bench.drag.commands()
        if exercise.question:
            gestures = peg_commands(3, lessons.ANSWER, bench.answer)
        leave = Command("close", lessons.LEAVE, self._escape, ("esc",), "close")
        return [*with_empty_hand(bench.drag, own), leave, *gestures]

    def update(self, seconds: float) -> Reply:
        # The board is updated twice, so that it has the new time before it is told of a move that begins now.
        self._shown = self.bench.position
        reply = self.update_board()
        self.bench.tick(seconds)
        if self.kind is Kind.PROGRAM:
            self._run_program()
        self._shown = self.bench.position
        reply += self.update_board()
        hands_on = self.exercise.question is None and not self.exercise.game.solved and self.kind is not Kind.PROGRAM
        self.bench.drag.update(seconds, self.context.pointer if hands_on and self.carried == 1 else None)
        settled = self.exercise.game.solved and self.bench.at_rest
        if settled and not self._cheered and self.kind is not Kind.PROGRAM:
            self.board.celebrate()
            reply.append(intents.PlaySound("win"))
        self._cheered = settled
        return reply

    def interrupt(self) -> None:
        self.bench.drag.put_back()

    def _run_program(self) -> None:
        if self.context.clock.now >= self._next_glide and not self.exercise.game.solved:
            rings, dest = self.exercise.next_gesture
            self.exercise.move(self.position[rings[0] - 1], dest)
            self.board.moved(rings, self.exercise.game.position, _GLIDE)
            self._next_glide = self.context.clock.now + _PROGRAM_STEP

    def _turn_to(self, number: int) -> list[Intent]:
        return [intents.ChangeSettings(self.context.settings._replace(lesson_page=number)), intents.ShowLesson()]

    def _onward(self) -> Reply:
        keep_place, next_page = self._turn_to(self.number + 1)
        return [keep_place, intents.ShowDemo(self.puzzle, "code", speed=1) if self.kind is Kind.PROGRAM else next_page]

    def _graduate(self) -> Reply:
        return [self._turn_to(len(PAGES))[0], intents.OpenGame(tower(_GRADUATION))]

    def _escape(self) -> Reply:
        if self.bench.drag.holding:
            self.interrupt()
            return None
        return intents.ShowGame()

    # What is shown.

    def draw(self, frame: Frame) -> None:
        places, exercise, commands = self.layout, self.exercise, by_id(self.commands())
        stages, room = draw_header(frame, places.header, commands["close"], lessons.TITLE).cut_right(110, 16)
        draw_stages(frame, stages, exercise.page.stage)
        if room.w < 560 or places.panel:  # no room beside the title
            room = Box(places.header.x, places.board.y + 2, places.band.w, 40)
        self._draw_plan(frame, room)
        if self.kind is Kind.CARRY and exercise.gestures and not self.bench.drag.holding:
            views.draw_tally(frame, self.board.toy, exercise, below=room.bottom)
        self.board.draw(frame, self.puzzle, marks_for(self.bench))
        views.draw_carried_tag(frame, self.board)
        if exercise.question:
            self._draw_answers(frame)
        elif not exercise.game.solved and self.kind is not Kind.PROGRAM:
            self.bench.drag.add_to(frame)
        if self.kind is Kind.ALONE and self._cheered:
            words = lessons.on_your_own(exercise.game.moves, self.puzzle.best)
            draw_ending(frame, places.board, words[0], (), words[1])
        if places.panel:
            views.draw_program(frame, places.panel, self._steps_done)
        draw_line(frame, places.band, line_for(self.bench), commands.get("go back"), size=22)
        self._draw_footer(frame, commands)

    @property
    def _steps_done(self) -> int:
        """A step is ticked off once it has been seen to end."""
        under_way = self.bench.playing_out is not None or (self.kind is Kind.PROGRAM and self.board.in_flight)
        return max(0, self.exercise.steps_done - 1) if under_way else self.exercise.steps_done

    def _draw_plan(self, frame: Frame, box: Box) -> None:
        exercise, game, rings = self.exercise, self.exercise.game, self.puzzle.rings
        if self.kind in (Kind.CARRY, Kind.PROGRAM):
            views.draw_steps(frame, box, lessons.three_steps(rings), self._steps_done)
        elif self.kind is Kind.ASK and not game.solved:
            chain = lessons.chain(plan_for(game), exercise.answered, exercise.question)
            draw_links(frame, box, chain, rings, exercise.question)
        elif self.bench.hinted:
            draw_links(frame, box, plans.links(plan_for(game), pegs=3), rings, None)

    def _draw_answers(self, frame: Frame) -> None:
        """Letting go anywhere over a peg answers too, so that dragging the tower there does."""
        toy, question, answer = self.board.toy, self.exercise.question, self.bench.answer
        assert question is not None
        frame.add(Control("answer", toy.box, up=lambda point: answer(toy.nearest_pegs(point[0])[0]), tab_stop=False))
        for peg in sorted({question.peg, question.waiting.dest}):
            command = Command(
                f"on {peg} for {question.waiting}", lessons.on_peg(peg), partial(answer, peg), (peg.lower(),)
            )
            pointed_at = frame.attention.pointer is not None and toy.nearest_pegs(frame.attention.pointer[0])[0] == peg
            draw_button(frame, around((toy.x(peg), toy.tips - 36), 96, 42), Button(command, primary=pointed_at))

    def _draw_footer(self, frame: Frame, commands: dict[str, Command]) -> None:
        footer = self.layout.footer
        onward = commands[f"onward {self.number}"]
        left = [Button(commands[name]) for name in ("earlier", "undo") if commands[name].enabled]
        if "enter" in onward.keys:
            others = [Button(commands["try"])] if "try" in commands else []
            draw_row(frame, footer, left, [Button(onward, primary=True, least_width=100), *others], [])
        else:
            right = [Button(commands[name]) for name in ("hint", onward.id) if name in commands]
            draw_row(frame, footer, left, [], right)
