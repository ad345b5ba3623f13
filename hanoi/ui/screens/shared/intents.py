"""The things that a screen can ask the app to do. These are plain values, and only the app acts on them.

An intent's base class says which part of the app that is.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.book import BookPuzzle
from hanoi.game.history import State
from hanoi.game.kinds import FREE_PLAY, Kind
from hanoi.game.path import PathStep
from hanoi.game.review import Review
from hanoi.storage.puzzles import Asked
from hanoi.storage.settings import Settings
from hanoi.text.line import Line
from hanoi.ui.kit.commands import Action, Intent, Reply


class Unhandled(Exception):
    """An intent that no part of the app acts on. That is a bug, and must not pass in silence."""


@dataclass
class Tell(Intent):
    """Show a notice over the screen for a few seconds."""

    notice: str


@dataclass
class WaitFor(Intent):
    """Do something slow, off the window's thread, and hand its result to `then`. The screen is still meanwhile."""

    work: Callable[[Report], Any]
    then: Callable[[Any], Reply]


class RepeatEvent(Intent):
    """Give the key or the press that is being handled to the next screen too."""


@dataclass
class ChangeSettings(Intent):
    settings: Settings


class SessionIntent(Intent):
    """Something that opens a game, or reads or changes the player's records."""


@dataclass
class Resume(SessionIntent):
    """Load the game that was last played, and then do something. Every launch without a puzzle does this."""

    then: Reply


@dataclass
class OpenGame(SessionIntent):
    """Show a puzzle's kept game, or a new one."""

    puzzle: Puzzle
    kind: Kind = FREE_PLAY
    key: str = ""  # its file, where there may be two
    afresh: bool = False  # Restart it, if it was under way.
    then: Intent | None = None


@dataclass
class OpenDaily(SessionIntent):
    """Show the kept game of a day's puzzle, or a new one."""

    day: date


def opening(asked: Asked) -> Intent:
    """Return the intent that opens a puzzle as free play, a puzzle of the book, or a day's."""
    if isinstance(asked, date):
        return OpenDaily(asked)
    return OpenGame(asked.puzzle, asked) if isinstance(asked, BookPuzzle) else OpenGame(asked)


class OpenNextStep(SessionIntent):
    pass


@dataclass
class Practise(SessionIntent):
    """Play on from the last of these states, and record nothing."""

    puzzle: Puzzle
    states: list[State]
    kind: Kind = FREE_PLAY  # of the game that it leads back to


class ReadRecords(SessionIntent):
    pass


class StoreWin(SessionIntent):
    pass


@dataclass
class StorePass(SessionIntent):
    step_id: str


@dataclass
class StartAfresh(SessionIntent):
    """Move the records aside and begin as a newcomer. Unless the player has agreed, ask first."""

    agreed: bool = False


@dataclass
class CatchUp(SessionIntent):
    """Take in what has happened while the player was away: what other windows have done, and a change of day."""

    on_show: Puzzle | None


class Revealing(Intent):
    """Something that shows the way through a puzzle, and so may count as help."""


@dataclass
class TakeHelp(Revealing):
    """Accept help with the game on the board. `then` shows it."""

    then: Action | None = None


@dataclass
class ShowSolver(Revealing):
    tab: str | None = None  # of Explain, to have open
    paused_after: int | None = None  # moves


@dataclass
class ShowDemo(Revealing):
    puzzle: Puzzle
    tab: str | None = None
    speed: float | None = None  # moves a second
    skip: int = 0  # moves
    agreed: bool = False  # The player need not be asked, even if it counts as help.
    language: str | None = None  # of the program in Code


@dataclass
class ShowReview(Revealing):
    review: Review
    title: str = ""
    note: str = ""  # shown as a notice
    kind: Kind = FREE_PLAY  # of the game
    findings: Line = ()  # what `check` found in a move list
    agreed: bool = False  # as for the demo

    @property
    def puzzle(self) -> Puzzle:
        return self.review.puzzle


class ScreenIntent(Intent):
    """Something that opens or closes a screen."""


@dataclass
class ShowGame(ScreenIntent):
    """Go to the game on the board."""

    tab: str | None = None  # of Explain, to leave open
    greeting: Callable[[], Line] | None = None


@dataclass
class OpenStep(ScreenIntent):
    step: PathStep


@dataclass
class ShowMenu(ScreenIntent):
    calendar: bool = False  # Open it at that page.


class ShowBook(ScreenIntent):
    pass


class ShowSetup(ScreenIntent):
    pass


class ShowHelp(ScreenIntent):
    pass


@dataclass
class Ask(ScreenIntent):
    """Put a question over the present screen, and act on `then` only if the player agrees."""

    question: str
    consequence: str
    agree: str  # the words on the button that agrees
    then: Reply


class GoBack(ScreenIntent):
    """Close the menu, the editor, the help or a question, and show the screen behind it."""


class Escape(ScreenIntent):
    pass


class DesktopIntent(Intent):
    """Something for the loudspeaker, the screen reader, the clipboard or the user's files."""


@dataclass
class PlaySound(DesktopIntent):
    name: str
    depth: float = 0  # from 0 for the smallest ring to 1 for the deepest sound
    pan: float = 0  # from -1 at the first peg to 1 at the last
    on_stand: bool = False  # The ring has struck the stand, and not another ring.


@dataclass
class ReviewFile(DesktopIntent):
    path: str


@dataclass
class Export(DesktopIntent):
    review: Review


@dataclass
class CopyText(DesktopIntent):
    text: str
    notice: str


class CopyPuzzle(DesktopIntent):
    pass


class PastePuzzle(DesktopIntent):
    pass


@dataclass
class PasteText(DesktopIntent):
    """Hand the text on the clipboard to `then`."""

    then: Callable[[str], Reply]


@dataclass(frozen=True)
class Echo(DesktopIntent):
    """Have the screen reader say these words before whatever else has happened."""

    words: str


class SayThePosition(DesktopIntent):
    """Have the screen reader say what is on each peg or, with no toy, the words on the screen."""


class ToggleWaiting(DesktopIntent):
    """Have playbacks wait until their words are heard, or cease to."""


class SayEverything(DesktopIntent):
    """Have the screen reader say the whole position, the goal, and the words on the screen."""


class SaveLicences(DesktopIntent):
    pass


class WindowIntent(Intent):
    """Something that only the real window can do, so that the app hands it on."""


class ToggleFullScreen(WindowIntent):
    pass


class SavePicture(WindowIntent):
    pass


class Quit(WindowIntent):
    pass
