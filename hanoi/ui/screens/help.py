"""How to play: the rules in pictures, the stars, and the keys of the screen that it was asked from."""

from functools import partial
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import is_tower, span
from hanoi.game.catalogue import tower
from hanoi.language import tr, trn
from hanoi.storage.assets import LICENCES, asset
from hanoi.text import hearing, puzzles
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


class _Rule(NamedTuple):
    """A rule in words, and a small toy that shows it."""

    words: str
    puzzle: Puzzle
    marks: Marks


class HelpScreen(Screen):
    def __init__(self, context: Context, about: View, puzzle: Puzzle, par: int | None) -> None:
        """The keys are those of the view `about`. The goal and the rule are those of the puzzle."""
        self._draw_rules = partial(_draw_rules, puzzle, par)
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
        draw = self._draw_rules if self._page == "rules" else self._draw_keys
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


def _rules_of(puzzle: Puzzle) -> list[_Rule]:
    """Return a puzzle's goal, the way that its rings move, and the rule of size."""
    one, two, three_rings = span(1, 1), span(2, 2), tower(3)
    to_goal = Marks((Ghost(span(1, puzzle.rings), puzzle.goal[0], 0),))
    if puzzle.towers:
        goal = _Rule(tr("Bring the whole tower to the goal."), three_rings, Marks((Ghost(span(1, 3), "C", 0),)))
    elif is_tower(puzzle.goal):
        goal = _Rule(tr("Bring all the rings to {peg}.", peg=puzzle.goal[0]), puzzle, to_goal)
    else:
        goal = _Rule(tr("Move the rings until they match the picture."), puzzle._replace(start=puzzle.goal), Marks())
    moving = _Rule(
        tr("Move one ring at a time, from the top of a peg."),
        three_rings,
        Marks((Ghost(one, "B", 0),), ((one, "accent"),)),
    )
    if not puzzle.rules.unrestricted:
        words = f"{moving.words} {puzzles.rule(puzzle.rules)}"
        moving = moving._replace(words=words, puzzle=Puzzle(puzzle.rules, "AAA", ""))
    too_large = Marks((Ghost(two, "B", 1, "bad"),), ((two, "bad"),))
    return [
        goal,
        moving,
        _Rule(tr("Never put a larger ring on a smaller."), three_rings._replace(start="BAA"), too_large),
    ]


def _draw_rules(puzzle: Puzzle, par: int | None, frame: Frame, box: Box) -> None:
    stars, box = box.cut_bottom(146, 12)
    gestures, box = box.cut_bottom(30, 8)
    for rule, card in zip(_rules_of(puzzle), box.columns(3, 12), strict=True):
        draw_card(frame, card)
        words, picture = card.inset(12, 12).cut_bottom(66, 4)
        draw_thumbnail(frame, picture, rule.puzzle, marks=rule.marks)
        draw_wrapped(frame, words, rule.words, 19)
    with frame.read_as(gestures, hearing.welcome()):
        draw_wrapped(frame, gestures, tr("Drag a ring, or click one peg and then another."), 18, "quiet")
    draw_card(frame, stars)
    shortest = tr("Find a shortest way.")
    if par:
        shortest = trn("That is called par: here, {n} move.", "That is called par: here, {n} moves.", par)
    named = (
        Star(tr("Solved"), True, tr("Don't let the solver finish it.")),
        Star(tr("No help"), True, tr("Use no hint and no solver.")),
        Star(tr("Fewest moves"), True, shortest),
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
