"""The part that the demo and Solve from here share: a solution being played, narrated, and explained."""

from collections.abc import Callable
from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, is_tower
from hanoi.core.solve.plan import plan_of
from hanoi.core.solve.tree import Call, Solution, size
from hanoi.game.calls import CallCursor
from hanoi.game.narrator import WATCHABLE, Moment, Narrator
from hanoi.game.outline import is_one_piece, rings_of
from hanoi.game.playback import SPEEDS, Playback
from hanoi.language import tr
from hanoi.text import watching
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.explain.explained import Explained
from hanoi.ui.kit.box import Box, Point
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.widgets import draw_slider
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.explaining import Explain
from hanoi.ui.screens.shared.replay import draw_timeline, replay_of_moves, transport
from hanoi.ui.screens.shared.view import BoardView, Caption, Footer, Strip, Toy

_BREATH = 1.1  # seconds' pause before the largest ring moves
_GLIDE = 1.0  # seconds, for a tower that is carried in one piece
_TALLEST_GLIDE = 5  # rings. A taller tower passes partly out of sight, rather than shrink the toy further.
_TIMELINE = 46  # points


class Watching:
    def __init__(
        self,
        context: Context,
        puzzle: Puzzle,
        solution: Solution,
        playback: Playback,
        tab: str | None,
        has_controls: bool = True,
    ) -> None:
        """A GIF is drawn without controls."""
        self._board = context.board
        self._has_controls = has_controls
        self.explain = Explain(context, puzzle, self._explained, tab)
        self.puzzle, self.solution, self.playback = puzzle, solution, playback
        self.replay = replay_of_moves(solution, self._board, playback)
        self._narrator = Narrator(solution)
        self._narrate()

    @property
    def has_ended(self) -> bool:
        return self.replay.has_ended

    @property
    def progress(self) -> tuple[str, str]:
        return watching.progress(self.playback.done, self.playback.length, self.playback.seconds_left)

    def update(self, seconds: float) -> None:
        """Play on for so long. The narration holds still while a ring is in the air."""
        replay = self.replay
        before = replay.shown, replay.position, replay.speed
        moved_by = replay.advance(seconds)
        if moved_by == 1:  # The words are about the move that is now being seen.
            self._narrator.look(*before, replay.stepped_to)
        if moved_by not in (0, 1) or not self._board.in_flight:
            self._narrate()
        is_watchable = self.playback.playing and self.playback.speed <= WATCHABLE
        if moved_by and is_watchable and self._narrator.is_largest(self.solution.move(replay.shown)):
            self.playback.delay(_BREATH)

    def commands(self) -> list[Command]:
        return self.replay.commands() + self.explain.commands()

    def try_command(self, open_game: Action) -> Command:
        return Command("now you try", tr("Now you try"), open_game, ("enter", "t"), enabled=self.playback.finished)

    def board_view(self, touch: Callable[[Point], Reply] | None = None) -> BoardView:
        """Return the body of the screen. `touch` answers a press on the board."""

        def add_touch(frame: Frame, box: Box) -> None:
            frame.add(Control("board", box, down=touch, inviting=False, tab_stop=False))

        puzzle, may_carry = self.puzzle, self.explain.panel.is_open and self._has_controls
        about_the_loop = self.explain.about_the_loop()
        toy = Toy(
            puzzle,
            self.replay.position,
            identity=puzzle,
            marks=Marks() if about_the_loop else self._marks(),  # A loop has no smaller tower in mind.
            carried=max(1, min(puzzle.rings - 1, _TALLEST_GLIDE)) if may_carry else 1,
            peg_names=self.explain.peg_names(),
        )
        return BoardView(
            toy,
            Caption(about_the_loop or watching.narration(self._narrator.told)),
            over_the_toy=add_touch,
            strip=Strip(_TIMELINE, partial(draw_timeline, self.solution, self.replay)),
            panel=self.explain.side_panel(resizable=self._has_controls),
        )

    def footer(self, commands: dict[str, Command]) -> Footer:
        """Return the buttons, from commands that include "take over" and "now you try"."""
        explain = [self.explain.button()]
        if self.has_ended:
            yours = Button(commands["now you try"], primary=True)
            return Footer([], [Button(commands["back"]), yours, Button(commands["pause"])], explain)
        return Footer([Button(commands["take over"])], transport(commands), explain, self._draw_speed)

    def _narrate(self) -> None:
        replay = self.replay
        self._narrator.look(replay.shown, replay.position, replay.speed, replay.stepped_to)

    def _step_to(self, cursor: CallCursor) -> None:
        self.replay.seek(cursor.done)
        self.replay.stepped_to = cursor

    def _perform(self, cursor: CallCursor) -> None:
        """Do one part in one go, and stop just before whatever was waiting for it. A tower is carried in one glide."""
        part, before = cursor.part, self.solution.position_after(cursor.done)
        self._step_to(cursor.over())
        self.replay.advance(0)
        if part and is_one_piece(part):
            self._board.jump_to(before)
            self._board.moved(rings_of(part), self.replay.position, _GLIDE if size(part) > 1 else None)
        self._narrator.set_moment(Moment(cursor, cursor, before))

    def _explained(self) -> Explained:
        cursor, chapter, _ = self._narrator.moment
        if self.replay.stepped_to:  # A quick second press goes on from the first, not from the picture.
            cursor = chapter = self.replay.stepped_to
        explained = Explained(self.puzzle, self.replay.position, cursor, chapter)
        return explained._replace(go_to=self._step_to, perform=self._perform) if self._has_controls else explained

    def _marks(self) -> Marks:
        """Return the ghost of the errand under way and, beside the calls, which rings it is about."""
        cursor, chapter, position = self._narrator.moment
        part, marks = chapter.part, Marks()
        if part is None:
            return Marks(glow=self.has_ended and self._has_controls)
        if self.solution.method == "search":
            errand = plan_of(self.solution, cursor.done).errand_under_way
            return Marks((ghost_of(position, errand.rings, errand.peg),)) if errand else marks
        if isinstance(part, Call) and is_tower(part.goal):
            marks = Marks((ghost_of(position, rings_of(part), part.goal[0]),))
        elif isinstance(part, Move) and self._narrator.largest_is_free:
            marks = Marks((ghost_of(position, rings_of(part), part.dest),), halos=((rings_of(part), "accent"),))
        return marks._replace(in_play=rings_of(chapter.calls[-1])) if self.explain.panel.shows_calls else marks

    def _draw_speed(self, frame: Frame, room: Box) -> None:
        box = room.inset(14, 0).cut_right(min(290, room.w - 28))[0]
        label, track = box.cut_left(box.w - 150) if box.w > 270 else box.at_most(170, box.h).cut_top(16)
        words = watching.speed(self.playback.speed)
        with frame.read_as(label, ""):
            frame.text(words, label.centre, 15, frame.theme.quiet, width=label.w)
        draw_slider(frame, track, "speed", words, self.playback.notch, len(SPEEDS), self.playback.set_notch)
