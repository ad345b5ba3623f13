"""Naming a puzzle: by the options that every command shares, or by one line of text that is also a command."""

import re
from typing import NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.notation import names_position, read_peg, read_position, write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import MOST_RINGS, PEG_COUNTS, RULE_SETS, Position, Rules, is_tower
from hanoi.core.scramble import scramble
from hanoi.core.tables import Report, unreported
from hanoi.core.words import counted, quoted

_OPTION = re.compile(r"--([a-z]+)[ =]+(\"[^\"]*\"|'[^']*'|\S+)")


class Naming(NamedTuple):
    """What was said of a puzzle. None stands for what was left out."""

    rings: int | None = None
    start: str | None = None
    goal: str | None = None
    pegs: int | None = None
    rules: str | None = None
    scramble: str | None = None
    distance: int | None = None

    def completed(self) -> "Naming":
        """With the ring and peg counts that its positions fix."""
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
        rules, rings = self.rule_set(), self.completed().rings
        if rings is None and (rings := default_rings) is None:
            raise HanoiError("How many rings? Give a number, or a position such as --start 3/2,1/")
        if not 0 <= rings <= MOST_RINGS:
            raise HanoiError(f"A puzzle has 0 to {MOST_RINGS} rings, not {rings}.")

        def position(text: str) -> Position:
            return read_position(text)[0] if names_position(text) else read_peg(text, rules.pegs) * rings

        start, last = position("A" if self.start is None else self.start), rules.letters[-1]
        goal = position(self.goal if self.goal is not None else "A" if start == last * rings else last)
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


def write_place(position: Position, pegs: int) -> str:
    """A start or a goal at its shortest: a peg for a tower."""
    return position[0] if position and is_tower(position) else write_position(position, pegs)


def describe(puzzle: Puzzle) -> str:
    name, pegs = puzzle.rules
    text = f"{counted(puzzle.rings, 'ring')} from {write_place(puzzle.start, pegs)} to {write_place(puzzle.goal, pegs)}"
    return text + (f", {pegs} pegs" if pegs != 3 else "") + (f", {name}" if name != "classic" else "")


def write_puzzle_line(puzzle: Puzzle) -> str:
    name, pegs = puzzle.rules
    line = (
        f"hanoi play {puzzle.rings} --start {write_place(puzzle.start, pegs)} --goal {write_place(puzzle.goal, pegs)}"
    )
    return line + (f" --pegs {pegs}" if pegs != 3 else "") + (f" --rules {name}" if name != "classic" else "")


def read_puzzle_line(line: str) -> Naming:
    """A puzzle line, or a bare position. Mail and word processors turn `--` into a dash, so that reads too."""
    text = " ".join(re.sub("[–—]", "--", line[:10_000]).split()).strip("`$# ")
    if text[:1] in tuple("0123456789/[") and names_position(text) and "--" not in text:
        return Naming(start=text)
    options = {name: value.strip("\"'") for name, value in _OPTION.findall(text)}
    head = re.fullmatch(r"(?:.*\b(?:hanoi|main\.py) (?:play|demo|solve) ?)?([0-9]+)?", _OPTION.sub("", text).strip())
    if head and head[1]:
        options["rings"] = head[1]
    numbers = {name: options[name] for name in ("rings", "pegs", "distance") if name in options}
    readable = all(re.fullmatch("[0-9]{1,130}", number) for number in numbers.values())
    if not (head and options and readable and set(options) <= set(Naming._fields)):
        raise HanoiError(f"{quoted(line, 30)} is not a puzzle. One looks like: hanoi play 4 --start A --goal C")
    rings, pegs, distance = (int(numbers[name]) if name in numbers else None for name in ("rings", "pegs", "distance"))
    get = options.get
    return Naming(rings, get("start"), get("goal"), pegs, get("rules"), get("scramble"), distance)
