"""The bare wall, which is all there is to see until the first game has been read."""

from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.screen import Screen


class BlankScreen(Screen):
    @property
    def window_title(self) -> str:
        return "Hanoi"

    def commands(self) -> list[Command]:
        return []

    def draw(self, frame: Frame) -> None:
        """A new frame already has the wall in it."""
