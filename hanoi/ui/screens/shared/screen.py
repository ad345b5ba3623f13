"""What every screen answers to."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from hanoi.core.puzzle import Puzzle
from hanoi.language import tr
from hanoi.text.puzzles import window_title
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context


class Screen(ABC):
    clock_runs = False
    is_a_question = False

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def puzzle(self) -> Puzzle:
        """The one that Copy copies."""
        return self.context.referee.game.puzzle

    @property
    def window_title(self) -> str:
        game = self.context.referee.game
        return window_title(game.puzzle, game.moves, game.solved)

    @property
    def needs_table(self) -> Puzzle | None:
        """The puzzle whose table should be filled meanwhile."""
        return None

    @property
    def scene(self) -> Hashable:
        """When this changes, the picture fades from what it was."""
        return None

    @property
    def animating(self) -> bool:
        return False

    @abstractmethod
    def commands(self) -> list[Command]:
        """All that can be done here, just now."""

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """It only reads: the same state drawn twice gives the same frame."""

    def update(self, seconds: float) -> Reply:
        """After every event, and on every tick."""
        return None

    def other_key(self) -> Reply:
        """A key that is none of its commands, and does not move the focus."""
        return None

    def interrupt(self) -> None:  # noqa: B027
        """Abandon the gesture under way."""

    def receive(self, puzzle: Puzzle) -> Reply:
        """A pasted puzzle."""
        return intents.OpenGame(puzzle)


def commands_everywhere(context: Context) -> list[Command]:
    def toggle_sound() -> Reply:
        muted = not context.settings.muted
        changed = intents.ChangeSettings(context.settings._replace(muted=muted))
        return [changed, intents.Tell(tr("Sound off") if muted else tr("Sound on"))]

    return [
        Command("menu", tr("Menu"), intents.ShowMenu, ("p",), icon="menu"),
        Command("help", tr("How to play"), intents.ShowHelp, ("?",), icon="help"),
        Command("mute", tr("Sound on or off"), toggle_sound, ("m",)),
        Command("copy", tr("Copy puzzle"), intents.Copy, ("ctrl+c",)),
        Command("paste", tr("Paste puzzle"), intents.Paste, ("ctrl+v",)),
        # A Mac keeps F11 and F12 for itself.
        Command("full screen", tr("Full screen"), intents.ToggleFullScreen, ("f11", "ctrl+f")),
        Command("picture", tr("Save a picture"), intents.SavePicture, ("f12", "ctrl+p")),
    ]


class BlankScreen(Screen):
    """The bare wall, which is all there is to see until the first game has been read."""

    @property
    def window_title(self) -> str:
        return "Hanoi"

    def commands(self) -> list[Command]:
        return []

    def draw(self, frame: Frame) -> None:
        """A new frame already has the wall in it."""
