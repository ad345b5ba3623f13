"""Setting up a puzzle of your own."""

import os
from functools import partial
from typing import TYPE_CHECKING

from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg
from hanoi.core.scramble import scramble
from hanoi.core.words import counted
from hanoi.play.commentary import said
from hanoi.play.game import require_playable
from hanoi.play.hand import Point
from hanoi.ui.box import Box, around
from hanoi.ui.frame import Control, Frame, Keys
from hanoi.ui.geometry import Geometry, geometry
from hanoi.ui.keys import peg_keys
from hanoi.ui.layout import layout
from hanoi.ui.scenes.base import Scene
from hanoi.ui.views.board import Look, draw_board
from hanoi.ui.views.header import draw_header
from hanoi.ui.widgets import Button, button, paragraph, stepper, tabs, toolbar

if TYPE_CHECKING:
    from hanoi.ui.app import App


class Setup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.draft = app.session.draft()
        self._pressed: Point | None = None
        self._carried: Point | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle

    @property
    def caption(self) -> str:
        return "Hanoi · set up your own"

    @property
    def geometry(self) -> Geometry:
        return geometry(layout(self.app.area).board, self.puzzle.rules.pegs, self.puzzle.rings, self.app.scale)

    def keys(self) -> Keys:
        draft = self.draft
        keys: Keys = {"esc": self.app.menu, "enter": self.play, "s": self.solve, "g": self._switch}
        keys |= {"up": partial(draft.choose_next, -1), "down": partial(draft.choose_next, 1)}
        keys |= {"+": partial(self._change_rings, 1), "-": partial(self._change_rings, -1)}
        pegs = peg_keys(self.puzzle.rules.letters)
        return keys | {key: partial(self._send_and_advance, peg) for key, peg in pegs.items()}

    def interrupt(self) -> None:
        self._pressed = self._carried = None

    def receive(self, puzzle: Puzzle) -> None:
        require_playable(puzzle)
        self.draft.load(puzzle)

    def play(self) -> None:
        if self.puzzle.start == self.puzzle.goal:
            raise HanoiError("The start is already the goal. Move a ring, or change the goal.")
        scene = self.app.play(self.puzzle, "")
        if scene.game.moves:
            scene.restart()

    def solve(self) -> None:
        self.play()
        self.app.solve()

    def _scramble(self) -> None:
        draft, before = self.draft, self.puzzle

        def take(start: str) -> None:
            if draft.puzzle == before:
                draft.puzzle, draft.editing_goal = before._replace(start=start), False

        work = partial(scramble, before.rules, before.goal, os.urandom(8).hex(), draft.distance or None)
        self.app.jobs.start("open", work, take, "Thinking…")

    def _switch(self, to: str = "") -> None:
        self.draft.editing_goal = to == "Goal" if to else not self.draft.editing_goal

    def _change_rings(self, by: int) -> None:
        self.draft.set_rings(self.puzzle.rings + by)

    def _change_distance(self, by: int) -> None:
        self.draft.distance = max(0, self.draft.distance + by)
        if self.draft.distance:
            self._scramble()

    def _send_and_advance(self, peg: Peg) -> None:
        self.draft.send(peg)
        self.draft.choose_next(-1)

    def _press(self, point: Point) -> None:
        """On a ring, however deep it lies, takes that ring. Elsewhere on a peg, calls the chosen ring there."""
        if ring := self.geometry.ring_at(self.draft.position, point):
            self.draft.ring, self._pressed = ring, point
        else:
            self.draft.send(self.geometry.peg_at(point))

    def _drag(self, point: Point) -> None:
        if self._pressed and point != self._pressed:
            self._carried = point

    def _release(self, point: Point) -> None:
        if self._carried and self.app.area.holds(point):
            self.draft.send(self.geometry.peg_at(point))
        self.interrupt()

    def draw(self, frame: Frame) -> None:
        app, draft, places, board = self.app, self.draft, layout(self.app.area), self.geometry
        which = "Goal" if draft.editing_goal else "Start"
        subtitle = "Where the rings must end" if draft.editing_goal else "Where the rings begin"
        draw_header(frame, places.header, ("Set up your own", subtitle), app.menu, [], [])
        tabs(
            frame, Box(places.header.right - 240, places.header.y + 4, 240, 40), ("Start", "Goal"), which, self._switch
        )
        frame.add(
            Control(
                "board",
                board.box._replace(h=board.floor - board.box.y),
                down=self._press,
                drag=self._drag,
                up=self._release,
                tab_stop=False,
            )
        )
        carried = {draft.ring: self._carried} if self._carried else {}
        look = Look(carried, draft.ring if carried else 0, chosen=draft.ring, plain=True)
        draw_board(frame, board, self.puzzle, draft.position, look)
        for peg in self.puzzle.rules.letters:
            place = around((board.x(peg), board.floor + 38), 96, 30)
            button(frame, place, Button(f"All on {peg}", partial(draft.show, peg * self.puzzle.rings)))
        advice = f"Drag any ring to any peg, or type the peg for ring {draft.ring}."
        paragraph(frame, places.line._replace(h=36), said(advice, "muted"), 18)
        self._draw_options(frame, around((places.strip.cx, places.strip.cy - 6), min(places.strip.w, 960), 38))
        edit = [
            Button("Back", app.menu, "Esc"),
            Button("Copy", app.copy, "Ctrl+C"),
            Button("Paste", app.paste, "Ctrl+V"),
        ]
        toolbar(
            frame,
            places.footer,
            edit,
            [],
            [Button("Solve", self.solve, "S"), Button("Play", self.play, "Enter", primary=True)],
        )

    def _draw_options(self, frame: Frame, box: Box) -> None:
        draft, (name, pegs) = self.draft, self.puzzle.rules
        rings, peg_count, rules, *_ = cells = box.columns(5, 10)
        cells[3:] = (
            cells[3]._replace(x=cells[3].x + 10, w=cells[3].w - 40),
            cells[4]._replace(x=cells[4].x - 34, w=cells[4].w + 34),
        )
        stepper(frame, rings, "rings", counted(self.puzzle.rings, "ring"), self._change_rings)
        stepper(frame, peg_count, "pegs", f"{pegs} pegs", lambda by: draft.set_pegs(pegs + by))
        button(frame, rules, Button(f"{name.capitalize()} rules", draft.next_rules, name="rules"))
        button(frame, cells[3], Button("Scramble", self._scramble))
        stepper(
            frame,
            cells[4],
            "distance",
            f"{draft.distance} away" if draft.distance else "any distance",
            self._change_distance,
        )
