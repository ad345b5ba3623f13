"""What watching and reviewing share: a playback, and its keys and buttons."""

from functools import partial
from typing import TYPE_CHECKING

from hanoi.play.playback import Playback
from hanoi.ui.frame import Keys
from hanoi.ui.scenes.base import BoardScene
from hanoi.ui.widgets import Button

if TYPE_CHECKING:
    from hanoi.ui.app import App

_QUICKEST_EASED, _QUICKEST_HEARD = 12, 25  # moves a second
_STEPPING = 2.5  # the pace of a single step, whatever the speed


class Replay(BoardScene):
    has_strip = True

    def __init__(self, app: "App", playback: Playback) -> None:
        super().__init__(app)
        self.playback = playback

    @property
    def animating(self) -> bool:
        return super().animating or self.playback.playing

    def keys(self) -> Keys:
        return super().keys() | {
            "space": self.playback.toggle,
            "left": partial(self.step, -1),
            "right": partial(self.step, 1),
            "home": partial(self.seek, 0),
            "end": partial(self.seek, self.playback.length),
            "+": partial(self.playback.change_speed, 1),
            "-": partial(self.playback.change_speed, -1),
            "esc": self.escape,
        }

    def update(self, seconds: float) -> None:
        playback = self.playback
        speed = playback.speed if playback.playing else _STEPPING
        playback.tick(seconds)
        self.follow_playback()
        self.ease(0.85 / speed if speed <= _QUICKEST_EASED else 0, audible=speed <= _QUICKEST_HEARD)

    def follow_playback(self) -> None:
        """Bring what depends on the playback up to date."""

    def seek(self, done: int) -> None:
        self.playback.seek(done)
        self.follow_playback()

    def step(self, by: int) -> None:
        self.seek(self.playback.done + by)

    def escape(self) -> None:
        if self.app.explaining:
            self.toggle_explain()
        else:
            self.leave()

    def leave(self) -> None:
        self.app.play()

    def transport(self) -> list[Button]:
        playback = self.playback
        back, on = playback.done > 0, not playback.finished
        label = "Pause" if playback.playing else "Play" if on else "Replay"
        return [
            Button("First", partial(self.seek, 0), icon="first", enabled=back),
            Button("Step back", partial(self.step, -1), icon="left", enabled=back),
            Button(label, playback.toggle, primary=True, name="Pause", least=60),
            Button("Step on", partial(self.step, 1), icon="right", enabled=on),
            Button("Last", partial(self.seek, playback.length), icon="last", enabled=on),
        ]
