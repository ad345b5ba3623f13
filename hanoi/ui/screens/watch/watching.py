"""A solution being played, with the errand under way shown on the board and told under it."""

from abc import abstractmethod
from collections.abc import Hashable

from hanoi.core.rules import Move, Position, is_tower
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
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.widgets import draw_slider
from hanoi.ui.screens.shared.chrome import draw_header, draw_line
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.replay import Replay, draw_timeline, transport

_BREATH, _GLIDE = 1.1, 1.0  # seconds
_TALLEST_GLIDE = 5  # rings. A taller tower passes partly out of sight, rather than shrink the toy further.


class Watching(Replay):
    def __init__(self, context: Context, solution: Solution, playback: Playback, tab: str | None) -> None:
        super().__init__(context, tab)
        self.watch(solution, playback)

    def watch(self, solution: Solution, playback: Playback) -> None:
        self.solution, self.narrator = solution, Narrator(solution)
        self.play_back(playback)
        self._look(self._speed)

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def touch(self, point: Point) -> Reply:
        """A press on the board."""

    @abstractmethod
    def now_you_try(self) -> Reply:
        """What is offered at the end."""

    @property
    def has_ended(self) -> bool:
        return self.playback.finished and not self.board.in_flight

    @property
    def scene(self) -> Hashable:
        return super().scene, self.has_ended

    @property
    def carried(self) -> int:
        return max(1, min(self.puzzle.rings - 1, _TALLEST_GLIDE)) if self.panel.is_open and not self.bare else 1

    def position_after(self, done: int) -> Position:
        return self.solution.position_after(done)

    def move_after(self, done: int) -> Move:
        return self.solution.move(done)

    def commands(self) -> list[Command]:
        yours = Command(
            "now you try", tr("Now you try"), self.now_you_try, ("enter", "t"), enabled=self.playback.finished
        )
        return [yours, *super().commands(), *self.panel.commands(self.explained())]

    def update(self, seconds: float) -> Reply:
        """What is explained holds still while a ring is in the air."""
        sounds = super().update(seconds)
        if self.playback.playing:
            self.narrator.stepped_to = None
        if not self.board.in_flight:
            self._look(self._speed)
        return sounds

    def follow_playback(self, speed: float | None) -> None:
        one_move_on = self.playback.done == self.shown + 1
        if one_move_on:
            self._look(speed)  # before the move, which is about to be seen
        super().follow_playback(speed)
        if not one_move_on:
            self._look(self._speed)
        watchable = self.playback.playing and self.playback.speed <= WATCHABLE
        if watchable and self.narrator.is_largest(self.move_after(self.shown)):
            self.playback.take_a_breath(_BREATH)

    def seek(self, done: int) -> None:
        super().seek(done)
        self.narrator.stepped_to = None

    def go_to(self, cursor: CallCursor) -> None:
        self.seek(cursor.done)
        self.narrator.stepped_to = cursor

    def perform(self, cursor: CallCursor) -> None:
        """A tower is carried in one glide, and all stops just before whatever was waiting for it."""
        part, before = cursor.part, self.position_after(cursor.done)
        self.go_to(cursor.over())
        self.follow_playback(None)
        if part and is_one_piece(part):
            self.board.jump_to(before)
            self.board.moved(rings_of(part), self.position, _GLIDE if size(part) > 1 else None)
        self.narrator.dwell_on(Moment(cursor, cursor, before))

    @property
    def _speed(self) -> float | None:
        return self.playback.speed if self.playback.playing else None

    def _look(self, speed: float | None) -> None:
        self.narrator.look(self.shown, self.position, speed)

    def explained(self) -> Explained:
        cursor, chapter, _ = self.narrator.moment
        if self.narrator.stepped_to:  # A quick second step goes on from the first, not from the picture.
            cursor = chapter = self.narrator.stepped_to
        explained = Explained(self.puzzle, self.position, cursor, chapter)
        return explained if self.bare else explained._replace(go_to=self.go_to, perform=self.perform)

    def _marks(self) -> Marks:
        cursor, chapter, position = self.narrator.moment
        part, marks = chapter.part, Marks()
        if part is None:
            return Marks(glow=self.has_ended and not self.bare)
        if self.solution.method == "search":
            errand = plan_of(self.solution, cursor.done).errand_under_way
            return Marks((ghost_of(position, errand.rings, errand.peg),)) if errand else marks
        if isinstance(part, Call) and is_tower(part.goal):
            marks = Marks((ghost_of(position, rings_of(part), part.goal[0]),))
        elif isinstance(part, Move) and self.narrator.largest_is_free:
            marks = Marks((ghost_of(position, rings_of(part), part.dest),), halos=((rings_of(part), "accent"),))
        return marks._replace(in_play=rings_of(chapter.calls[-1])) if self.panel.shows_calls else marks

    def draw(self, frame: Frame) -> None:
        places, playback, commands = self.layout, self.playback, by_id(self.commands())
        count = watching.progress(playback.done, playback.length, playback.seconds_left)
        if self.bare:
            draw_header(frame, places.header, None, self.title, count=count)
        else:
            beside_title = [commands[name] for name in ("fewer", "more") if name in commands]
            draw_header(frame, places.header, self.close_command(), self.title, beside_title, count)
        frame.add(Control("board", places.board, down=self.touch, inviting=False, tab_stop=False))
        self.draw_goal(frame)
        self.board.draw(frame, self.puzzle, self._marks())
        draw_line(frame, places.band, watching.narration(self.narrator.told))
        self.draw_panel(frame)
        draw_timeline(frame, places.strip, self.solution, self)
        if not self.bare:
            self.draw_footer(frame, commands)

    def draw_footer(self, frame: Frame, commands: dict[str, Command]) -> None:
        footer, explain = self.layout.footer, Button(commands["explain"], chosen=self.panel.is_open)
        if self.has_ended:
            middle = [
                Button(commands["back"]),
                Button(commands["now you try"], primary=True),
                Button(commands["pause"]),
            ]
            draw_row(frame, footer, [], middle, [explain])
        else:
            room = draw_row(frame, footer, [Button(commands["take over"])], transport(commands), [explain])
            self._draw_speed(frame, room.inset(14, 0).cut_right(min(290, room.w - 28))[0])

    def _draw_speed(self, frame: Frame, box: Box) -> None:
        label, track = box.cut_left(box.w - 150) if box.w > 270 else box.at_most(170, box.h).cut_top(16)
        frame.text(watching.speed(self.playback.speed), label.centre, 15, frame.theme.quiet, width=label.w)
        draw_slider(frame, track, "speed", self.playback.notch, len(SPEEDS), self.playback.set_notch)
