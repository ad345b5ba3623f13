"""Turns frames into what the window shows.

One scene fades into the next, and the last picture stands in for a frame that is not ready yet.
"""

from collections.abc import Hashable

from pygame import Surface

from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.painter import Item, faded, paint_all


class Projector:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._scene: Hashable = None
        self._frame: Frame | None = None
        self._shown: list[Item] = []
        self._veil: Surface | None = None  # a picture of the scene before, which fades away over the new one
        self._spare: Surface | None = None
        self._unveiled: list[Hashable] = []  # the layers that both scenes have, which move instead of fading
        self._fade = clock.fade(0)

    def change_to(self, scene: Hashable, frame: Frame) -> bool:
        """Note which scene a frame belongs to, and start a fade if the scene is new. Return whether one was started."""
        before, is_new = self._frame, scene != self._scene
        self._scene = scene
        if before is None or before.viewport.size != frame.viewport.size:
            self._fade = self._clock.fade(0)
            return False
        if is_new:
            self._unveiled = [name for name in frame.layers if name in before.layers]
            moving = set(before.items_in(self._unveiled))
            self._veil = self._painted([item for item in self._shown if item not in moving], before)
            self._fade = self._clock.fade()
        return is_new

    def show(self, frame: Frame) -> list[Item]:
        """Return the items to paint for a frame, with the scene before over them while it fades."""
        self._frame, self._shown = frame, frame.items
        if self._veil and self._fade.running:
            moving = frame.items_in(self._unveiled)
            above = set(moving)
            veil = faded(self._veil, 1 - self._fade.share), (0, 0, *frame.viewport.size)
            self._shown = [*(item for item in frame.items if item not in above), veil, *moving]
        else:
            self._veil = None
        return self._shown

    def stand_in(self, size: tuple[int, int]) -> list[Item]:
        """Return the last picture, stretched if the window's size has changed since."""
        if self._frame is None or self._frame.viewport.size == size:
            return self._shown
        if len(self._shown) > 1:
            self._shown = [(self._painted(self._shown, self._frame), (0, 0, *self._frame.viewport.size))]
        return [(self._shown[0][0], (0, 0, *size))]

    def _painted(self, items: list[Item], frame: Frame) -> Surface:
        """Return the items painted onto a surface as large as the window.

        The last such surface is used again if nothing shows it now, because fresh memory is slow to write to.
        """
        reusable = self._spare is not None and self._spare.get_size() == frame.viewport.size and self._veil is None
        if self._spare is None or not reusable:
            self._spare = Surface(frame.viewport.size, depth=32)
        paint_all(self._spare, items)
        return self._spare
