"""The words of the menu, the editor and the help page."""

from datetime import date

from hanoi.core.errors import counted
from hanoi.game.records import Best, Summary
from hanoi.text.line import Line, said
from hanoi.text.numbers import briefly, clock

NAME = "Hanoi"
PAGES = {"play": "Play", "records": "Records", "settings": "Settings"}
KINDS = {
    "scramble": ("Scramble", "A random start"),
    "pattern": ("Pattern", "Match a picture"),
    "cyclic": ("Cyclic", "One way round"),
    "adjacent": ("Adjacent", "Next door only"),
    "more pegs": ("More pegs", ""),
    "own": ("Set up your own", "Any start or goal"),
}
ALL_LEVELS = "All levels"
COURSE = "The course"
DAILY = "Today's puzzle"
MASTERED = "Fewest moves, no help"

LISTS = {"wins": "Wins", "unfinished": "Unfinished"}
WHEN_EMPTY = {
    "wins": said("Every game that you win is kept here, with your best moves and time.", "quiet"),
    "unfinished": said("A game that you leave is kept here, to be carried on.", "quiet"),
}
CARRY_ON = "Carry on"
EARLIER, LATER = "Earlier page", "Later page"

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


def course_heading(begun: bool) -> str:
    return "Continue the course" if begun else "Start the course"


def level_caption(number: int, levels: int, name: str) -> str:
    return f"{number} of {levels}: {name}"


def of_stars(possible: int) -> str:
    return f"of {possible} stars"


def streak(days: int) -> str:
    return f"A streak of {counted(days, 'day')}" if days else "The last seven days"


def weekday(day: date) -> str:
    return "MTWTFSS"[day.weekday()]


def peg_count(pegs: int) -> str:
    return f"{pegs} pegs"


def page(number: int, pages: int) -> str:
    return f"{number} of {pages}"


def kept_game(game: Summary, best: Best | None) -> str:
    when = game.saved[:16].replace("T", " ")
    if best is None or (game.solved and (best.moves, best.seconds) == (game.moves, game.seconds)):
        return when
    return f"{when} · your best: {briefly(best.moves, 'move')}, {clock(best.seconds)}"


def kept_score(game: Summary) -> str:
    if game.at_stake and (game.solved or not game.moves):
        return f"{briefly(game.at_stake, 'move')} set aside"
    return f"{briefly(game.moves, 'move')} · {'helped' if game.helped else clock(game.seconds)}"


def setup_advice(editing_goal: bool) -> Line:
    where = "where it must end" if editing_goal else "where it begins"
    return said(f"Drag any ring to {where}.", "quiet")


def ring_count(rings: int) -> str:
    return counted(rings, "ring")


def distance(moves: int | None) -> str:
    return "any length" if moves is None else briefly(moves, "move")
