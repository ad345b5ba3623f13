"""A question that must be answered before something is done that cannot be undone."""

from hanoi.language import tr
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, draw_card, draw_row
from hanoi.ui.kit.commands import Command, Reply, intents_in
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import Ask, GoBack
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import View


class QuestionScreen(Screen):
    def __init__(self, context: Context, asked: Ask) -> None:
        self._context = context
        self._asked = asked

    def view(self) -> View:
        return View(self._context.game_title, None, self._draw_card, self._commands(), GoBack)

    def _commands(self) -> list[Command]:
        """Return the two answers. Enter, like Esc, takes the safe one: it may be pressed before anything is read."""
        return [Command("close", tr("Back"), GoBack, ("enter",)), Command("agree", self._asked.agree, self._agree)]

    def _draw_card(self, frame: Frame, page: Box) -> None:
        card, (back, agree) = frame.area.at_most(620, 300), self._commands()
        draw_card(frame, card)
        heading, body = card.inset(32, 26).cut_top(48, 8)
        buttons, words = body.cut_bottom(44, 18)
        with frame.news():
            frame.text(self._asked.question, heading.centre, 30, frame.theme.ink, "heading", width=heading.w)
            draw_wrapped(frame, words, self._asked.consequence, 19)
        draw_row(frame, buttons, [], [Button(back, primary=True, least_width=90), Button(agree)], [])

    def _agree(self) -> Reply:
        return [GoBack(), *intents_in(self._asked.then)]
