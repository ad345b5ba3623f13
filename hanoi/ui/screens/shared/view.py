"""A view is one value that holds all that a screen shows and offers at one moment. `drawing.py` draws it.

heading
body        a page, or a board:   goal card or ending     side panel
                                  toy
                                  caption
                                  strip
footer
"""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position
from hanoi.language import tr
from hanoi.text.line import Line
from hanoi.text.playing import Outcome
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.marks import Marks
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.intents import OpenGame, ReviewFile

Drawing = Callable[[Frame, Box], None]  # A part that only one screen has: it draws itself in the box that it is given.


class Heading(NamedTuple):
    corner: Command | None  # the round button at the left: the menu, or the way back
    title: str
    beside: Sequence[Command] = ()  # small buttons after the title
    tally: tuple[str, str] = ("", "")  # at the right: a large number, and quiet words after it
    overline: str = ""  # small words above the title
    middle: Drawing | None = None  # between the title and the tally
    extra: Drawing | None = None  # such as tabs. It is given the whole heading's box.


class Toy(NamedTuple):
    """The rings and pegs, as they should be. The board animates from whatever it showed before."""

    puzzle: Puzzle
    position: Position
    identity: Hashable  # When this changes, the rings drop in anew.
    marks: Marks = Marks()
    hand: BoardInput | None = None  # Without one, no ring can be lifted.
    goal_card: bool = True  # whether a goal that is a pattern is pictured above the toy
    goal_marked: bool = True  # whether the goal is marked on the toy itself
    headroom: float = 0  # points to keep free above the pegs, where there is no goal card
    carried: int = 1  # how many rings must have room to travel as one piece
    peg_names: Mapping[str, Peg] = {}  # such as src and dest, to hang under the pegs


class Caption(NamedTuple):
    """The line of words under the toy."""

    line: Line
    offer: Command | None = None  # a button that goes with the words
    size: float = 21
    heard_as: str | None = None  # for a screen reader, in place of a line that changes too often to be said


class Strip(NamedTuple):
    """A band of the window's whole width under the caption, such as a timeline."""

    height: float
    draw: Drawing


class SidePanel(NamedTuple):
    draw: Drawing  # It is called even while the panel is closed, so that it can slide away.
    share: float  # of the window's width
    is_open: bool = True
    close: Action | None = None  # None if it is always there


class BoardView(NamedTuple):
    """The body of a screen that has the toy in it."""

    toy: Toy
    caption: Caption | Drawing
    dismiss: Action | None = None  # takes away a caption that Esc should close, such as a hint
    outcome: Outcome | None = None  # the ending, over the toy
    over_the_toy: Drawing | None = None
    strip: Strip | None = None
    panel: SidePanel | None = None


class Footer(NamedTuple):
    left: Sequence[Button] = ()
    middle: Sequence[Button] = ()
    right: Sequence[Button] = ()
    between: Drawing | None = None  # in the room that is left between the middle buttons and the right ones


class View(NamedTuple):
    window_title: str
    heading: Heading | None
    body: BoardView | Drawing
    commands: Sequence[Command]  # Their keys work, and are listed in the help.
    leave: Action | None  # what Esc does once there is nothing left to close
    footer: Footer | None = None
    scene: Hashable = None  # When this changes, the picture fades from what it was.
    moving: bool = False  # whether `update` must be called on every frame
    changes_at: float = math.inf  # the time on the clock at which a still view will change by itself
    clock_runs: bool = False  # whether time spent here counts on the game's clock
    other_key: Action | None = None  # for a key that no command has
    popover: Drawing | None = None  # over everything else. It is given all the room above the footer.
    paste: Callable[[Puzzle], Reply] = OpenGame
    drop: Callable[[str], Reply] = ReviewFile  # is given the path of a file that is dropped on the window

    @property
    def toy(self) -> Toy | None:
        return self.body.toy if isinstance(self.body, BoardView) else None

    @property
    def hand(self) -> BoardInput | None:
        return self.toy.hand if self.toy else None

    @property
    def title(self) -> str:
        return self.heading.title if self.heading else ""

    @property
    def whole_scene(self) -> Hashable:
        """The screen's own scene, and the changes that fade on every screen: a new toy, or a panel opening."""
        if not isinstance(self.body, BoardView):
            return self.scene
        return self.scene, self.body.toy.identity, self.body.panel is not None and self.body.panel.is_open

    def escape(self) -> Reply:
        """Do what Esc does, on every screen: close one thing, the most passing first."""
        if self.hand and self.hand.holding:
            self.hand.put_back()
            return None
        if isinstance(self.body, BoardView):
            if self.body.dismiss:
                return self.body.dismiss()
            panel = self.body.panel
            if panel and panel.is_open and panel.close:
                return panel.close()
        return self.leave() if self.leave else None


def back_button(leave: Action, icon: str = "close") -> Command:
    """Return the corner button that leaves a screen. It names Esc only for its tooltip."""
    return Command(icon, tr("Back"), leave, ("esc",), icon)
