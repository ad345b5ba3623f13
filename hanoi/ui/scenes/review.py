"""Looking back over a game or a move list."""

from functools import partial
from typing import TYPE_CHECKING

from hanoi.core.hints import hint
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position, stack
from hanoi.core.words import short
from hanoi.play import commentary
from hanoi.play.calls import way_on
from hanoi.play.playback import Playback
from hanoi.play.review import Review
from hanoi.storage.exchange import export
from hanoi.ui.frame import Frame, Keys
from hanoi.ui.scenes.replay import Replay
from hanoi.ui.views.board import Look
from hanoi.ui.views.header import Stat, draw_header, move_of
from hanoi.ui.views.subject import Subject
from hanoi.ui.views.timeline import draw_distances
from hanoi.ui.widgets import Button, paragraph, toolbar

if TYPE_CHECKING:
    from hanoi.ui.app import App

_RUN_UP = 3  # moves that are played before an illegal one


class Reviewing(Replay):
    """A list with an illegal move plays up to it. Anything else opens, paused, on its first slip."""

    def __init__(self, app: "App", review: Review, name: str, own: bool) -> None:
        super().__init__(app, Playback(review.last, speed=1, done=max(0, review.last - _RUN_UP)))
        self.review, self.name = review, name
        if not review.fault:
            slip = review.next_slip(review.last)
            self.seek(slip if slip is not None else review.last if own else 0)
        if own:
            app.session.game.show_the_way()
        if review.note:
            app.tell(review.note)

    @property
    def puzzle(self) -> Puzzle:
        return self.review.puzzle

    @property
    def position(self) -> Position:
        return self.review.steps[self.playback.done].position

    @property
    def moves(self) -> int:
        return self.review.steps[self.playback.done].moves

    def keys(self) -> Keys:
        return super().keys() | {"t": self.retry, "j": self.next_slip, "v": self.leave, "ctrl+s": self.export}

    def retry(self) -> None:
        self.app.play(self.puzzle).game.retrace(self.review.steps[: self.playback.done + 1])

    def next_slip(self) -> None:
        if (slip := self.review.next_slip(self.playback.done)) is None:
            self.app.tell("No move lost ground.")
        else:
            self.seek(slip)

    def export(self) -> None:
        def tell(path: object) -> None:
            self.app.tell(
                f"Saved{' up to the illegal move' if self.review.fault else ''} as {path}, with a CSV beside it."
            )

        self.app.jobs.start("export", partial(export, self.review), tell, "Exporting…")

    def draw(self, frame: Frame) -> None:
        review, layout, stop = self.review, self.layout, self.playback.done
        best = short(self.puzzle.best)
        stats = [
            move_of(self.moves, review.steps[-1].moves),
            Stat("to go", short(review.distance(stop)), best),
            Stat("best possible", best),
        ]
        if self.app.settings.calm:
            del stats[1]
        heading = self.name or "Review", commentary.outcome(review)
        draw_header(frame, layout.header, heading, self.app.menu, [], stats)
        self.draw_board_and_panel(frame, self._look(), self._subject)
        paragraph(frame, layout.line, commentary.reviewed(review, stop), 18)
        draw_distances(frame, layout.strip, review, stop, self.seek)
        slips = Button("Next slip", self.next_slip, "J", enabled=review.lost(0, review.last) > 0)
        left = [Button("Back", self.leave, "Esc"), Button("Retry from here", self.retry, "T"), slips]
        transport = self.transport()[1:-1] if frame.area.w < 1000 else self.transport()
        toolbar(frame, layout.footer, left, transport, [Button("Export", self.export), self.explain_button()])

    def _look(self) -> Look:
        """The move that went wrong, and the best one."""
        review, stop, position = self.review, self.playback.done, self.position
        wrong: object = None
        if stop == review.last and review.fault:
            wrong = review.fault.move
        elif stop < review.last and review.lost(stop, stop + 1):
            wrong = review.steps[stop + 1].entry
        if not isinstance(wrong, Move) or self.app.motion.flights:
            return Look()
        look, other_pegs = Look(), set(self.puzzle.rules.letters) - {wrong.source}
        if wrong.ring in stack(position, wrong.source) and wrong.dest in other_pegs:
            look = Look(routes=((wrong, "bad"),), chosen=wrong.ring)
        if position != self.puzzle.goal:
            look = look._replace(routes=(*look.routes, (hint(self.puzzle.solution(position)).move, "good")))
        return look

    def _subject(self) -> Subject:
        review, stop = self.review, self.playback.done
        steps, shown = review.steps, range(max(0, stop - 100), min(stop + 1, review.last))
        trail = [(steps[k].position, steps[k + 1].position, review.lost(k, k + 1) > 0) for k in shown]
        return Subject(self.puzzle, self.position, way_on(self.puzzle, self.position), trail, None)
