"""The words of the menu, the editor and the help page."""

from datetime import date

from hanoi.core.errors import counted
from hanoi.core.rules import Rules
from hanoi.game.records import Summary
from hanoi.text.language import tr, trn
from hanoi.text.line import Line, said
from hanoi.text.numbers import briefly, clock, count_of_moves, short

NAME = "Hanoi"

THEME = "Theme"
SWITCHES = {
    "muted": ("Sound", "The M key turns it on and off anywhere."),
    "calm": ("Clock and moves to go", "Shown beside your count as you play."),
    "large_text": ("Larger text", "For small screens and far seats."),
    "reduced_motion": ("Reduced motion", "Short, plain moves, with no tilt, bounce or ripple."),
}
ON, OFF = "On", "Off"

SETUP_TITLE = "Set up your own"
SETUP_WINDOW_TITLE = "Hanoi · set up your own"
START_IS_GOAL = "The start is already the goal. Move a ring, or change the goal."

FOCUS_KEYS = ("Tab  Enter", "Choose a control; press it")


def streak(days: int) -> str:
    return trn("A streak of {n} day", "A streak of {n} days", days)


def weekday(day: date) -> str:
    return "MTWTFSS"[day.weekday()]


def peg_count(pegs: int) -> str:
    return f"{pegs} pegs"


def rule(rules: Rules) -> str:
    if rules.pegs > 3:
        return tr("More room to park")
    return rules.wording.capitalize()


def when(saved: str, today: date) -> str:
    """A date as people write it. A file may hold anything."""
    try:
        day = date.fromisoformat(saved[:10])
    except ValueError:
        return ""
    if day == today:
        return tr("Today")
    return tr("Yesterday") if (today - day).days == 1 else f"{day.day} {day:%B %Y}"


def score(game: Summary) -> str:
    if game.at_stake and (game.solved or not game.moves):
        return trn("{n} move set aside", "{n} moves set aside", game.at_stake, n=short(game.at_stake))
    return f"{count_of_moves(game.moves)} · {tr('helped') if game.helped else clock(game.seconds)}"


def setup_advice(editing_goal: bool) -> Line:
    where = "where it must end" if editing_goal else "where it begins"
    return said(f"Drag any ring to {where}.", "quiet")


def ring_count(rings: int) -> str:
    return counted(rings, "ring")


def distance(moves: int | None) -> str:
    return "any length" if moves is None else briefly(moves, "move")
