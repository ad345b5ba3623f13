"""Watching the solver: the demo, which leaves the game alone, and Solve from here, which plays it."""

from abc import abstractmethod
from functools import partial
from typing import TYPE_CHECKING

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.core.solution import Solution
from hanoi.core.words import duration
from hanoi.play import catalogue, commentary
from hanoi.play.calls import Spot, after_moves
from hanoi.play.game import Run
from hanoi.play.hand import Point
from hanoi.play.playback import SPEEDS, Playback
from hanoi.ui.frame import Control, Frame, Keys
from hanoi.ui.keys import peg_keys
from hanoi.ui.scenes.replay import Replay
from hanoi.ui.views.board import Look
from hanoi.ui.views.header import Stat, draw_header, move_of, ring_buttons
from hanoi.ui.views.subject import Subject
from hanoi.ui.views.timeline import draw_timeline
from hanoi.ui.widgets import Button, paragraph, slider, toolbar

if TYPE_CHECKING:
    from hanoi.ui.app import App

_METHODS = {"recursion": "The recursive solution", "frame-stewart": "Frame–Stewart", "search": "Found by search"}


class Watch(Replay):
    def __init__(self, app: "App", solution: Solution, skip: int = 0) -> None:
        super().__init__(app, Playback(solution.length, app.speed, skip))
        self.solution = solution
        self.spot = after_moves(solution, self.playback.done)
        self._position = solution.position_after(self.playback.done)

    @property
    def position(self) -> Position:
        return self._position

    @abstractmethod
    def take_over(self) -> None: ...

    @abstractmethod
    def touch(self, point: Point) -> None:
        """A press on the board."""

    @abstractmethod
    def surroundings(self) -> tuple[str, list[Button], list[Button]]:
        """The title, the buttons beside it, and those that leave."""

    def keys(self) -> Keys:
        return super().keys() | {"t": self.take_over} | self.debugger_keys(lambda: self.spot, self.go)

    def follow_playback(self) -> None:
        self.app.speed = self.playback.speed
        if self.playback.done != self.spot.done:
            self._show(after_moves(self.solution, self.playback.done))

    def go(self, spot: Spot) -> None:
        self.playback.seek(spot.done)
        self._show(spot)

    def _show(self, spot: Spot) -> None:
        self.spot, self._position = spot, self.solution.position_after(spot.done)

    def draw(self, frame: Frame) -> None:
        layout, playback, solution = self.layout, self.playback, self.solution
        title, beside, leave = self.surroundings()
        method = _METHODS[solution.method] + ("" if solution.proven else ": best known")
        stats = [move_of(playback.done, solution.length)]
        if self.bare:
            draw_header(frame, layout.header, (title, method), None, [], stats)
        else:
            left = Stat(
                "left at this speed", "—" if playback.finished else duration(playback.seconds_left), "00 seconds"
            )
            draw_header(frame, layout.header, (title, method), self.app.menu, beside, [left, *stats])
        frame.add(Control("board", layout.board, down=self.touch, inviting=isinstance(self, Solving), tab_stop=False))
        self.draw_board_and_panel(frame, Look(), self._subject)
        if playback.playing and playback.speed > 5:  # too quick to read
            paragraph(frame, layout.line, commentary.said("Pause to read the reason for any move.", "muted"), 18)
        else:
            paragraph(frame, layout.line, commentary.narration(solution, playback.done), 18)
        draw_timeline(frame, layout.strip, solution, playback.done, self.seek)
        if not self.bare:
            self._draw_footer(frame, leave)

    def _draw_footer(self, frame: Frame, leave: list[Button]) -> None:
        playback = self.playback
        gap = Button("", None, least=120)
        places = toolbar(frame, self.layout.footer, leave, self.transport(), [gap, self.explain_button()])
        label, track = places[-2].cut_top(16)
        frame.text(commentary.speed(playback.speed), label.centre, 14, frame.theme.muted, width=label.w)
        slider(frame, track, "speed", playback.notch, len(SPEEDS), playback.set_notch)

    def _subject(self) -> Subject:
        return Subject(self.puzzle, self.position, self.spot, None, None if self.bare else self.go)


class Demo(Watch):
    def __init__(self, app: "App", puzzle: Puzzle, skip: int = 0) -> None:
        super().__init__(app, puzzle.solution(), skip)
        self._puzzle = puzzle

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def moves(self) -> int:
        return self.playback.done

    def keys(self) -> Keys:
        return super().keys() | {"w": self.leave}

    def take_over(self) -> None:
        scene = self.app.play(self.puzzle)
        if scene.game.moves:
            scene.line = commentary.said("Your turn. Undo leads back to the game that you had.")
        scene.game.restart()
        scene.game.run(Run(self.playback.done, self.position))

    def touch(self, point: Point) -> None:
        self.app.tell("This is the demo. Take over to play on from here, or go Back to your own game.")

    def surroundings(self) -> tuple[str, list[Button], list[Button]]:
        def change_rings(by: int) -> None:
            self.app.demo(catalogue.resized(self.puzzle, self.puzzle.rings + by))

        return (
            f"Demo: {commentary.title(self.puzzle).lower()}",
            ring_buttons(change_rings),
            [Button("Back", self.leave, "Esc"), Button("Take over", self.take_over, "T", enabled=self.puzzle.exact)],
        )


class Solving(Watch):
    """The run is in the game's history all along, as one entry that is rewritten as it goes."""

    def __init__(self, app: "App", paused_at: Spot | None = None) -> None:
        self.game = game = app.session.game
        super().__init__(app, game.puzzle.solution(game.position))
        self._mark, self._played_out = game.mark(), False
        game.show_the_way()
        if paused_at and paused_at.solution.root.start == game.position:
            self.go(paused_at)
        elif paused_at:  # It is a spot in the whole solution, of which this is the end.
            self.seek(paused_at.done - (paused_at.solution.length - self.solution.length))

    def keys(self) -> Keys:
        keys = super().keys() | {"s": self.leave, "w": lambda: self.app.demo(self.puzzle)}
        pegs = peg_keys(self.puzzle.rules.letters)
        for key in (*pegs, "u", "ctrl+z", "n", "h", "v"):  # These stop the solver, and then do as they always do.
            keys[key] = partial(self._stop_and_press, key)
        return keys

    def update(self, seconds: float) -> None:
        playing = self.playback.playing
        super().update(seconds)
        # A run that plays to its end is a win. One that was skipped there stays, to be stepped back through.
        self._played_out = self.playback.finished and (playing or self._played_out)
        if self._played_out and not self.animating:
            self.leave()

    def leave(self) -> None:
        scene = self.app.play()
        if self.game.solved:
            scene.cheer()

    def take_over(self) -> None:
        self.leave()

    def touch(self, point: Point) -> None:
        self.app.play()
        self.app.input.down(point)

    def surroundings(self) -> tuple[str, list[Button], list[Button]]:
        return "Solving from here", [], [Button("Stop and take over", self.leave, "S")]

    def _stop_and_press(self, key: str) -> None:
        self.app.play().keys()[key]()

    def _show(self, spot: Spot) -> None:
        super()._show(spot)
        self.game.return_to(self._mark)
        self.game.run(Run(spot.done, self.position))
        if self.game.solved:
            self.app.session.record_win()
