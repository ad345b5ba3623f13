"""The one screen that leads to everything else: puzzles, the course, records and settings."""

import os
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from hanoi.play import catalogue
from hanoi.ui.box import around
from hanoi.ui.frame import Frame, Keys
from hanoi.ui.layout import layout
from hanoi.ui.scenes.base import Scene
from hanoi.ui.scenes.replay import Replay
from hanoi.ui.views.cards import draw_course, draw_offers
from hanoi.ui.views.records import RecordsPage
from hanoi.ui.views.settings import draw_settings
from hanoi.ui.widgets import Button, tabs, toolbar

if TYPE_CHECKING:
    from hanoi.ui.app import App

PAGES = ("Puzzles", "Course", "Records", "Settings")


class Menu(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.page = PAGES[0]
        self.behind: Scene | None = app.scene if isinstance(app.scene, Replay) else None
        self.offers = catalogue.offers(date.today(), os.urandom(6).hex())
        self.records = RecordsPage(app)

    def keys(self) -> Keys:
        pages: Keys = {str(number): partial(self.turn_to, page) for number, page in enumerate(PAGES, 1)}
        return pages | {"esc": self.back, "p": self.back, "v": self.review}

    def back(self) -> None:
        if self.behind:
            self.app.show(self.behind)
        else:
            self.app.play()

    def turn_to(self, page: str) -> None:
        self.page = page

    def review(self) -> None:
        self.app.play().review()

    def draw(self, frame: Frame) -> None:
        app, places = self.app, layout(self.app.area)
        tabs(frame, around(places.header.centre, 520, 44), PAGES, self.page, self.turn_to)
        top = places.header.bottom + 14
        room = places.header._replace(y=top, h=places.footer.y - 16 - top)
        body = around(room.centre, min(room.w, 1160), min(room.h, 640))
        if self.page == "Puzzles":
            draw_offers(frame, body, app, self.offers, partial(self.turn_to, "Course"))
        elif self.page == "Course":
            draw_course(frame, body, app)
        elif self.page == "Records":
            self.records.draw(frame, around(body.centre, min(body.w, 860), body.h))
        else:
            draw_settings(frame, around(body.centre, min(body.w, 720), min(body.h, 480)), app)
        others = [
            Button("Review this game", self.review, "V", enabled=self.moves > 0),
            Button("Full screen", partial(app.requests.append, "full screen"), "F11"),
            Button("?", app.toggle_help),
        ]
        toolbar(frame, places.footer, [Button("Back", self.back, "Esc")], [], others)
