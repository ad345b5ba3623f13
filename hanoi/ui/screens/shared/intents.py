"""The things that a screen can ask the app to do. These are plain values, and only the app acts on them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.book import BookPuzzle
from hanoi.game.catalogue import BOOK
from hanoi.game.history import State
from hanoi.game.path import PathStep
from hanoi.game.review import Review
from hanoi.storage.settings import Settings
from hanoi.text.line import Line
from hanoi.ui.kit.commands import Intent, Reply

# The player's game


@dataclass
class ShowGame(Intent):
    """Go back to the current game."""

    tab: str | None = None  # of Explain, to leave open
    pass_on: bool = False  # The key or the press that asked for this is meant for the game too.


@dataclass
class Resume(Intent):
    """Load the game that was last played, and then do something. Every launch without a puzzle does this."""

    then: Reply


@dataclass
class OpenGame(Intent):
    """Show a puzzle's unfinished game, or a new one."""

    puzzle: Puzzle
    name: str = ""  # of the step, the book or the day that it is played as
    key: str = ""  # its file, where there may be two
    afresh: bool = False  # Restart it, if it was under way.
    then: Intent | None = None


def open_from_the_book(puzzle: BookPuzzle) -> OpenGame:
    return OpenGame(puzzle.puzzle, BOOK)


@dataclass
class OpenDaily(Intent):
    """Show the unfinished game of a day's puzzle, or a new one."""

    day: date


@dataclass
class Practise(Intent):
    """Play on from the last of these states, and record nothing."""

    puzzle: Puzzle
    states: list[State]
    name: str = ""  # of the game that it leads back to


class StoreWin(Intent):
    pass


@dataclass
class StorePass(Intent):
    step_id: str


@dataclass
class StartAfresh(Intent):
    """Move the records aside and begin as a newcomer. Unless the player has agreed, ask first."""

    agreed: bool = False


# Other screens


@dataclass
class ShowSolver(Intent):
    tab: str | None = None  # of Explain, to have open
    paused_after: int | None = None  # moves


@dataclass
class ShowDemo(Intent):
    puzzle: Puzzle
    tab: str | None = None
    speed: float | None = None  # moves a second
    skip: int = 0  # moves


@dataclass
class ShowReview(Intent):
    review: Review
    title: str = ""
    note: str = ""  # shown as a notice
    name: str = ""  # of the game
    findings: Line = ()  # what `check` found in a move list


@dataclass
class ReviewFile(Intent):
    path: str


@dataclass
class OpenStep(Intent):
    step: PathStep | None = None  # With none, the one that is next.


class ShowMenu(Intent):
    pass


class ShowBook(Intent):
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
    """Close the menu, the editor, the help or a question, and show the screen behind it."""


class Escape(Intent):
    pass


@dataclass
class WaitFor(Intent):
    """Do something slow, off the window's thread, and hand its result to `then`. The screen is still meanwhile."""

    work: Callable[[Report], Any]
    then: Callable[[Any], Reply]


# The world outside


@dataclass
class Tell(Intent):
    """Show a notice over the screen for a few seconds."""

    notice: str


@dataclass
class PlaySound(Intent):
    name: str
    depth: float = 0  # from 0 for the smallest ring to 1 for the deepest sound
    pan: float = 0  # from -1 at the first peg to 1 at the last
    on_stand: bool = False  # The ring has struck the stand, and not another ring.


@dataclass
class ChangeSettings(Intent):
    settings: Settings


@dataclass
class Export(Intent):
    review: Review


@dataclass
class CopyText(Intent):
    text: str
    notice: str


class CopyPuzzle(Intent):
    pass


class PastePuzzle(Intent):
    pass


@dataclass
class PasteText(Intent):
    """Hand the text on the clipboard to `then`."""

    then: Callable[[str], Reply]


@dataclass(frozen=True)
class Echo(Intent):
    """Have the screen reader say these words before whatever else has happened."""

    words: str


class SayEverything(Intent):
    """Have the screen reader say the whole position, the goal, and the words on the screen."""


class SaveLicences(Intent):
    pass


class WindowIntent(Intent):
    """Something that only the real window can do, so that the app hands it on."""


class ToggleFullScreen(WindowIntent):
    pass


class SavePicture(WindowIntent):
    pass


class Quit(WindowIntent):
    pass
