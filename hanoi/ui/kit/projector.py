"""Turns frames into what the window shows.

One scene fades into the next, and the last picture stands in for a frame that is not ready yet.
"""

from collections.abc import Hashable, Iterator, Sequence

from pygame import Surface

from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.painter import Item, Painter, faded, paint_all


class Projector:
    """A fade lays one flat picture over another, so that a frame of it costs only a copy and a blend."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._scene: Hashable = None
        self._frame: Frame | None = None
        self._shown: list[Item] = []
        self._surfaces: list[Surface] = []  # as large as the window, and used again: fresh memory is slow to write to
        self._pictures: tuple[Surface, Surface] | None = None  # the scene before, and the new one that it fades to
        self._painter = Painter()  # keeps the new one up to date
        self._unveiled: list[Hashable] = []  # the layers that both scenes have, which move instead of fading
        self._preparing: Iterator[bool] = iter(())
        self._fade = clock.fade(0)

    def change_to(self, scene: Hashable, frame: Frame) -> bool:
        """Note which scene a frame belongs to. Return whether this frame's time went on preparing a fade to it."""
        before, is_new = self._frame, scene != self._scene
        self._scene = scene
        if before is None or before.viewport.size != frame.viewport.size:
            self._fade, self._preparing = self._clock.fade(0), iter(())
        elif is_new:
            self._preparing = self._prepare(before, frame)
        return next(self._preparing, False)

    def show(self, frame: Frame) -> list[Item]:
        """Return the items to paint for a frame, with the scene before over them while it fades."""
        self._frame, self._shown = frame, frame.items
        if self._pictures and self._fade.running:
            (old, new), whole = self._pictures, (0, 0, *frame.viewport.size)
            self._painter.paint(new, self._fading(frame.items, frame))
            self._shown = [(new, whole), (faded(old, 1 - self._fade.share), whole), *frame.items_in(self._unveiled)]
        else:
            self._pictures = None
            del self._surfaces[2:]
        return self._shown

    def stand_in(self, size: tuple[int, int]) -> list[Item]:
        """Return the last picture, stretched if the window's size has changed since."""
        if self._frame is None or self._frame.viewport.size == size:
            return self._shown
        if len(self._shown) > 1:
            picture = self._unused_surface(self._frame, self._pictures or ())
            paint_all(picture, self._shown)
            self._shown = [(picture, (0, 0, *self._frame.viewport.size))]
        return [(self._shown[0][0], (0, 0, *size))]

    def _prepare(self, before: Frame, frame: Frame) -> Iterator[bool]:
        """Paint the two pictures of a fade, and start it. Yield after each step, which may take a frame's time."""
        self._unveiled, in_use = [name for name in frame.layers if name in before.layers], self._pictures or ()
        old = self._unused_surface(frame, in_use)
        yield True
        paint_all(old, self._fading(self._shown, before))
        yield True
        new = self._unused_surface(frame, (*in_use, old))
        yield True
        self._painter.forget()
        self._painter.paint(new, self._fading(frame.items, frame))
        self._pictures, self._fade = (old, new), self._clock.fade()
        yield True

    def _fading(self, items: list[Item], frame: Frame) -> list[Item]:
        moving = set(frame.items_in(self._unveiled))
        return [item for item in items if item not in moving]

    def _unused_surface(self, frame: Frame, in_use: Sequence[Surface]) -> Surface:
        self._surfaces = [each for each in self._surfaces if each.get_size() == frame.viewport.size]
        if all(each in in_use for each in self._surfaces):
            self._surfaces.append(Surface(frame.viewport.size, depth=32))
        return next(each for each in self._surfaces if each not in in_use)
