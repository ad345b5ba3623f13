"""How to play: the rules in pictures, the stars, and the keys of the screen that it was asked from."""

from functools import partial

from hanoi.core.rules import span
from hanoi.game.catalogue import tower
from hanoi.language import tr
from hanoi.storage.assets import LICENCES, asset
from hanoi.text import hearing
from hanoi.text.playing import Star
from hanoi.ui.board.marks import Ghost, Marks
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_card
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.keys import key_label
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.awards import draw_named_stars
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.screen import Screen, all_commands
from hanoi.ui.screens.shared.view import Footer, Heading, View, back_button

_MOST_KEYS = 2  # of one command


class HelpScreen(Screen):
    def __init__(self, context: Context, about: View) -> None:
        self._window_title = about.window_title
        self._page = "rules"
        self._has_licences = asset(LICENCES).exists()
        self._rows = [*key_rows(all_commands(about, context)), ("Tab  Enter", tr("Choose a control; press it"))]

    def view(self) -> View:
        tabs = [
            Command("rules", tr("Rules"), partial(self._turn_to, "rules"), ("1",)),
            Command("keys", tr("Keys"), partial(self._turn_to, "keys"), ("2",)),
        ]
        tools = [
            Command("copy", tr("Copy puzzle"), lambda: [intents.GoBack(), intents.CopyPuzzle()], ("ctrl+c",)),
            Command("paste", tr("Paste puzzle"), lambda: [intents.GoBack(), intents.PastePuzzle()], ("ctrl+v",)),
            Command("picture", tr("Save a picture"), lambda: [intents.GoBack(), intents.SavePicture()]),
        ]
        licences = [Command("licences", tr("Licences"), intents.SaveLicences)] if self._has_licences else []
        return View(
            self._window_title,
            Heading(back_button(intents.GoBack), tr("How to play"), extra=partial(self._draw_tabs, tabs)),
            self._draw_page,
            [*tabs, Command("close", tr("Back"), intents.GoBack, ("enter", "?")), *tools, *licences],
            intents.GoBack,
            Footer([], [*map(Button, tools)], [*map(Button, licences)]),
            scene=self._page,
        )

    def _draw_tabs(self, tabs: list[Command], frame: Frame, header: Box) -> None:
        draw_tabs(frame, around((max(header.cx, 520), header.cy), 240, 42), tabs, self._page, 19)

    def _draw_page(self, frame: Frame, page: Box) -> None:
        draw = _draw_rules if self._page == "rules" else self._draw_keys
        draw(frame, page.inset(0, 10).at_most(1000, 540))

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _draw_keys(self, frame: Frame, card: Box) -> None:
        draw_card(frame, card)
        down = (len(self._rows) + 1) // 2
        columns = card.inset(24, 14).columns(2, 20)
        cells = [cell for column in columns for cell in column.at_most(column.w, down * 40).rows(down)]
        for (keys, meaning), cell in zip(self._rows, cells, strict=False):
            with frame.read_as(cell, item=True):
                frame.text(keys, (cell.x, cell.cy), 16, frame.theme.ink, "strong", "left", 112)
                frame.text(meaning, (cell.x + 122, cell.cy), 16, frame.theme.quiet, align="left", width=cell.w - 122)


def _draw_rules(frame: Frame, box: Box) -> None:
    stars, box = box.cut_bottom(146, 12)
    gestures, box = box.cut_bottom(30, 8)
    one, two, all_three = span(1, 1), span(2, 2), span(1, 3)
    rules = (
        (tr("Bring the whole tower to the goal."), "AAA", Marks((Ghost(all_three, "C", 0),))),
        (
            tr("Move one ring at a time, from the top of a peg."),
            "AAA",
            Marks((Ghost(one, "B", 0),), ((one, "accent"),)),
        ),
        (tr("Never put a larger ring on a smaller."), "BAA", Marks((Ghost(two, "B", 1, "bad"),), ((two, "bad"),))),
    )
    for (rule, position, marks), card in zip(rules, box.columns(len(rules), 12), strict=True):
        draw_card(frame, card)
        words, picture = card.inset(12, 12).cut_bottom(66, 4)
        draw_thumbnail(frame, picture, tower(3), position, marks)
        draw_wrapped(frame, words, rule, 19)
    with frame.read_as(gestures, hearing.welcome()):
        draw_wrapped(frame, gestures, tr("Drag a ring, or click one peg and then another."), 18, "quiet")
    draw_card(frame, stars)
    named = (
        Star(tr("Solved"), True, tr("Don't let the solver finish it.")),
        Star(tr("No help"), True, tr("Use no hint and no solver.")),
        Star(tr("Fewest moves"), True, tr("Find a shortest way.")),
    )
    draw_named_stars(frame, stars.inset(12, 16), named)


def key_rows(commands: list[Command]) -> list[tuple[str, str]]:
    """Return a row of keys and their meaning for each label. Commands with one label share a row."""
    keys_by_label: dict[str, list[tuple[str, ...]]] = {}
    for command in commands:
        if command.label and command.keys:
            keys_by_label.setdefault(command.label, []).append(tuple(map(key_label, command.keys[:_MOST_KEYS])))
    return [(_written(keys), label) for label, keys in keys_by_label.items()]


def _written(keys: list[tuple[str, ...]]) -> str:
    if len(keys) > 2:  # a range, such as the pegs: 1–3  A–C
        return "  ".join(f"{first}–{last}" for first, last in zip(keys[0], keys[-1], strict=False))
    return "  ".join(key for each in keys for key in each)
