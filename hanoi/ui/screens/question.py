"""A question that must be answered before something is done that cannot be undone."""

from hanoi.language import tr
from hanoi.text.line import said
from hanoi.ui.kit.buttons import Button, draw_card, draw_row
from hanoi.ui.kit.commands import Command, Reply, intents_in
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.paragraph import draw_paragraph
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import Ask, GoBack
from hanoi.ui.screens.shared.screen import Screen


class QuestionScreen(Screen):
    is_a_question = True

    def __init__(self, context: Context, asked: Ask) -> None:
        super().__init__(context)
        self._asked = asked

    def commands(self) -> list[Command]:
        """Enter, like Esc, takes the safe way: it may be pressed before the question has been read."""
        return [
            Command("close", tr("Back"), GoBack, ("esc", "enter")),
            Command("agree", self._asked.agree, self._agree),
        ]

    def draw(self, frame: Frame) -> None:
        card, (back, agree) = frame.area.at_most(620, 300), self.commands()
        draw_card(frame, card)
        heading, body = card.inset(32, 26).cut_top(48, 8)
        buttons, words = body.cut_bottom(44, 18)
        frame.text(self._asked.question, heading.centre, 30, frame.theme.ink, "heading", width=heading.w)
        draw_paragraph(frame, words, said(self._asked.consequence), 19)
        draw_row(frame, buttons, [], [Button(back, primary=True, least_width=90), Button(agree)], [])

    def _agree(self) -> Reply:
        return [GoBack(), *intents_in(self._asked.then)]
