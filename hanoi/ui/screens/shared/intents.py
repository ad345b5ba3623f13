"""What a screen can ask for. These are plain values, and only the app acts on them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.history import State
from hanoi.game.path import PathStep
from hanoi.game.review import Review
from hanoi.storage.settings import Settings
from hanoi.text.line import Line
from hanoi.ui.kit.commands import Intent, Reply

# The player's game


@dataclass
class ShowGame(Intent):
    """As it stands."""

    tab: str | None = None  # of Explain, to leave open
    pass_on: bool = False  # The key or the press that asked for this is meant for the game too.


@dataclass
class OpenGame(Intent):
    """A puzzle's unfinished game, or a new one. With no puzzle, the last that was played."""

    puzzle: Puzzle | None = None
    name: str = ""
    key: str = ""  # its file, where there may be two
    afresh: bool = False


@dataclass
class Practise(Intent):
    puzzle: Puzzle
    states: list[State]
    name: str = ""  # of the game that it leads back to


class StoreWin(Intent):
    pass


@dataclass
class StorePass(Intent):
    step_id: str


# Other screens


@dataclass
class ShowSolver(Intent):
    tab: str | None = None
    paused_after: int | None = None  # moves


@dataclass
class ShowDemo(Intent):
    puzzle: Puzzle
    tab: str | None = None
    speed: float | None = None
    skip: int = 0


@dataclass
class ShowReview(Intent):
    review: Review
    title: str = ""
    note: str = ""
    name: str = ""  # of the game
    findings: Line = ()  # about a move list


@dataclass
class ReviewFile(Intent):
    path: str


@dataclass
class OpenStep(Intent):
    step: PathStep | None = None  # With none, the one that is next.


class ShowMenu(Intent):
    pass


class ShowSetup(Intent):
    pass


class ShowHelp(Intent):
    pass


@dataclass
class Ask(Intent):
    """Put a question over the present screen, and act on `then` only if the player agrees."""

    question: str
    consequence: str
    agree: str  # the words on the button that agrees
    then: Reply


class GoBack(Intent):
    """From the menu, the editor or the help, to the screen behind it."""


# The world outside


@dataclass
class Tell(Intent):
    notice: str


@dataclass
class PlaySound(Intent):
    name: str
    depth: float = 0  # from 0 for the smallest ring to 1 for the deepest sound


@dataclass
class ChangeSettings(Intent):
    settings: Settings


@dataclass
class Export(Intent):
    review: Review


@dataclass
class Work(Intent):
    """Something slow, to be done off the window's thread."""

    work: Callable[[Report], Any]
    then: Callable[[Any], Reply]


class Copy(Intent):
    pass


@dataclass
class CopyProgram(Intent):
    source: str


class Paste(Intent):
    pass


class Quit(Intent):
    pass


class ToggleFullScreen(Intent):
    pass


class SaveLicences(Intent):
    pass


class SavePicture(Intent):
    pass
