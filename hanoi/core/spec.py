"""Reads and writes the description of a puzzle.

A puzzle is described by the options that every command shares, or by a puzzle line: one line of text that is also a
command, such as `hanoi play 4 --start A --goal C`.
"""

import re
from typing import NamedTuple

from hanoi.core.errors import HanoiError, Report, counted, quoted, unreported
from hanoi.core.notation import names_position, read_peg, read_position, write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import MOST_RINGS, PEG_COUNTS, RULE_SETS, Position, Rules, is_tower
from hanoi.core.scramble import scramble
from hanoi.language import tr

_OPTION = re.compile(r"--([a-z]+)[ =]+(\"[^\"]*\"|'[^']*'|\S+)")  # --name value, where the value may be in quotes
# What is left of a line without its options: perhaps a command such as "hanoi play", and perhaps a number of rings.
_COMMAND = re.compile(r"(?:.*\b(?:hanoi|main\.py) (?:play|demo|solve) ?)?(?P<rings>[0-9]+)?", re.IGNORECASE)
_QUOTES = "\"'`“”„‘’«»"
_EXAMPLE = "hanoi play 4 --start A --goal C"
_LONGEST_LINE = 10_000


class PuzzleSpec(NamedTuple):
    """The options that a user gave for a puzzle. None stands for an option that was left out."""

    rings: int | None = None
    start: str | None = None
    goal: str | None = None
    pegs: int | None = None
    rules: str | None = None
    scramble: str | None = None
    distance: int | None = None

    def completed(self) -> "PuzzleSpec":
        """Return the spec with the numbers of rings and pegs filled in from any position that it has."""
        rings, pegs = self.rings, self.pegs
        for role, text in (("start", self.start), ("goal", self.goal)):
            if text is not None and names_position(text):
                position, shown = read_position(text)
                if rings not in (None, len(position)):
                    raise HanoiError(f"The {role} has {counted(len(position), 'ring')}, not {rings}: make them agree.")
                if pegs not in (None, shown):
                    raise HanoiError(f"The {role} shows {shown} pegs, not {pegs}: make them agree.")
                rings, pegs = len(position), shown
        return self._replace(rings=rings, pegs=pegs)

    def rule_set(self) -> Rules:
        pegs = self.completed().pegs
        rules = Rules("classic" if self.rules is None else self.rules.lower(), 3 if pegs is None else pegs)
        if rules.name not in RULE_SETS:
            raise HanoiError(f"There are no rules called {quoted(rules.name)}: choose from {', '.join(RULE_SETS)}.")
        if rules.pegs not in PEG_COUNTS:
            raise HanoiError(f"A puzzle has 3, 4 or 5 pegs, not {pegs}.")
        return rules

    def puzzle(self, default_rings: int | None = None, report: Report = unreported) -> Puzzle:
        """Return the puzzle that the options describe, with defaults for the rest, or raise HanoiError."""
        rules, rings = self.rule_set(), self.completed().rings
        if rings is None:
            rings = default_rings
        if rings is None:
            raise HanoiError("How many rings? Give a number, or a position such as --start 3/2,1/")
        if not 0 <= rings <= MOST_RINGS:
            raise HanoiError(f"A puzzle has 0 to {MOST_RINGS} rings, not {rings}.")

        def position(text: str) -> Position:
            return read_position(text)[0] if names_position(text) else read_peg(text, rules.pegs) * rings

        start, last = position("A" if self.start is None else self.start), rules.letters[-1]
        usual_goal = "A" if start == last * rings else last
        goal = position(usual_goal if self.goal is None else self.goal)
        if self.scramble is not None:
            if self.start is not None:
                raise HanoiError("--scramble chooses the start: leave out either it or --start.")
            start = scramble(rules, goal, self.scramble, self.distance, report)
        elif self.distance is not None:
            raise HanoiError("--distance is the depth of a scramble: add --scramble SEED.")
        puzzle = Puzzle(rules, start, goal)
        if not puzzle.classic_towers:
            puzzle.require_exact()
        return puzzle


def spec_for(puzzle: Puzzle) -> PuzzleSpec:
    """Return options that spell out this puzzle, and leave nothing to a default."""
    name, pegs = puzzle.rules
    return PuzzleSpec(puzzle.rings, write_place(puzzle.start, pegs), write_place(puzzle.goal, pegs), pegs, name)


def write_place(position: Position, pegs: int) -> str:
    """Return the shortest text for a start or a goal: the peg's letter for a tower, or else the whole position."""
    return position[0] if position and is_tower(position) else write_position(position, pegs)


def write_puzzle_line(puzzle: Puzzle) -> str:
    name, pegs = puzzle.rules
    start, goal = write_place(puzzle.start, pegs), write_place(puzzle.goal, pegs)
    line = f"hanoi play {puzzle.rings} --start {start} --goal {goal}"
    if pegs != 3:
        line += f" --pegs {pegs}"
    if name != "classic":
        line += f" --rules {name}"
    return line


class PuzzleLine(NamedTuple):
    """What a puzzle line says. It may name a puzzle of the book or a daily, which only the storage can look up."""

    spec: PuzzleSpec
    book: int | None = None
    daily: str | None = None  # the date as written, or "" for today


def read_puzzle_line(line: str) -> PuzzleSpec:
    """Return the options in a puzzle line that spells its puzzle out, or raise HanoiError."""
    spec, book, daily = parse_puzzle_line(line)
    if book is not None or daily is not None:
        raise HanoiError("A file cannot name its puzzle with --book or --daily: give --start and --goal there.")
    return spec


def parse_puzzle_line(line: str) -> PuzzleLine:
    """Return what a puzzle line or a bare position says, or raise HanoiError.

    Mail programs and word processors turn `--` into a dash, so a dash is accepted too.
    """
    text = " ".join(re.sub("[–—]", "--", line[:_LONGEST_LINE]).split()).strip("`$# ")
    text = re.sub("--daily$", "--daily ''", _without_punctuation(text))  # the one option that needs no value
    is_bare_position = re.match(r"[0-9/\[]", text) and names_position(text) and "--" not in text
    if is_bare_position:
        return PuzzleLine(PuzzleSpec(start=text))
    unreadable = HanoiError(
        tr("{text} is not a puzzle. One looks like: {example}", text=quoted(line, 30), example=_EXAMPLE)
    )
    options = {name: value.strip("\"'") for name, value in _OPTION.findall(text)}
    command = _COMMAND.fullmatch(_OPTION.sub("", text).strip())
    if command and command["rings"]:
        options["rings"] = command["rings"]
    unknown_options = set(options) - {*PuzzleSpec._fields, "book", "daily"}
    if not command or not options or unknown_options:
        raise unreadable
    for name in options.keys() & {"rings", "pegs", "distance", "book"}:
        if not re.fullmatch("[0-9]{1,130}", options[name]):
            raise unreadable
        options[name] = int(options[name])
    book, daily = options.pop("book", None), options.pop("daily", None)
    return PuzzleLine(PuzzleSpec(**options), book, daily)


def _without_punctuation(text: str) -> str:
    """Return the text without the quotes round it or the full stop after it."""
    text = text.removesuffix(".")
    if len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1].strip()
    return text.removesuffix(".").strip("` ")
