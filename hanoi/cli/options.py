"""The options that several commands share, and a parser whose complaints are one line."""

import argparse
import re
from datetime import date
from typing import TYPE_CHECKING, Any, NoReturn

from hanoi.core.errors import HanoiError, quoted
from hanoi.core.rules import PEG_COUNTS, RULE_SETS
from hanoi.core.spec import PuzzleLine, PuzzleSpec
from hanoi.storage.puzzles import looked_up, read_day

if TYPE_CHECKING:
    from hanoi.homework.reading import Overrides

_DIGITS = r"[0-9]{1,200}"
_IN_THOUSANDS = r"[0-9]{1,3}(?:[,_][0-9]{3}){1,66}"  # 1,000,000 or 1_000_000
_POWER = r"([0-9]{1,3})(e|\^|\*\*)([0-9]{1,3})"  # 1e6, 10^6 or 10**6


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a later option shares its first letters.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise HanoiError(f"{message}. See `{self.prog} --help`.")


def whole(text: str) -> int:
    """Return the whole number that is written as 1000000, 1,000,000, 1e6 or 10^6."""
    if re.fullmatch(f"{_DIGITS}|{_IN_THOUSANDS}", text):
        return int(re.sub("[,_]", "", text))
    if power := re.fullmatch(_POWER, text):
        base, exponent = int(power[1]), int(power[3])
        return int(base * 10**exponent if power[2] == "e" else base**exponent)
    raise argparse.ArgumentTypeError(f"give a whole number, 0 or more, not {quoted(text)}")


def _day(text: str) -> str:
    """Return the text if it names a daily. Checking it here explains `check --daily FILE`, where it takes the file."""
    try:
        read_day(text, date.max)
    except HanoiError as error:
        raise argparse.ArgumentTypeError(str(error).removesuffix(".")) from None
    return text


def add_puzzle_options(parser: Parser, rings_flag: bool = False) -> None:
    group = parser.add_argument_group("the puzzle", "A POSITION lists each peg's rings from the bottom up: 5,4,1/3,2/")
    parser.set_defaults(today=date.today())  # Read once, so that midnight cannot change the puzzle half way.
    if rings_flag:
        group.add_argument("--rings", type=whole, metavar="N", help="how many rings")
    else:
        group.add_argument("rings", type=whole, nargs="?", metavar="N", help="how many rings")
    group.add_argument("--start", metavar="PEG|POSITION", help="where the rings begin")
    group.add_argument("--goal", metavar="PEG|POSITION", help="where they must end")
    group.add_argument("--pegs", type=whole, choices=PEG_COUNTS, help="how many pegs (3)")
    group.add_argument("--rules", type=str.lower, choices=list(RULE_SETS), help="where a ring may go (classic)")
    group.add_argument("--scramble", metavar="SEED", help="a random start; one seed always gives one puzzle")
    group.add_argument("--distance", type=whole, metavar="K", help="scramble to exactly K moves from the goal")
    group.add_argument("--book", type=whole, metavar="N", help="puzzle N of the book, in place of all the above")
    group.add_argument(
        "--daily", type=_day, nargs="?", const="", metavar="YYYY-MM-DD", help="that day's puzzle, likewise (today)"
    )


def add_reading_options(parser: Parser) -> None:
    group = parser.add_argument_group("how to read a move list", "Each is worked out from the list unless given.")
    group.add_argument("--pattern", metavar="TEXT", help='how a move is written: "{to} takes {ring} off {from}"')
    group.add_argument("--labels", metavar="X,Y,Z", help="the list's names for the pegs, from the left")
    group.add_argument("--first-ring", type=whole, choices=(0, 1), help="the number of the smallest ring")
    group.add_argument("--lead", choices=("step", "ring"), help="what a number in front of the pegs is")


def line_of(options: argparse.Namespace) -> PuzzleLine:
    """Return the puzzle options as they were given."""
    spec = PuzzleSpec(*(getattr(options, name) for name in PuzzleSpec._fields))
    return PuzzleLine(spec, options.book, options.daily)


def spec_of(options: argparse.Namespace) -> PuzzleSpec:
    """Return the puzzle options, with a puzzle of the book or a daily spelt out."""
    return looked_up(line_of(options), options.today)


def overrides_of(options: argparse.Namespace) -> "Overrides":
    """Return what the options say about how to read a move list."""
    from hanoi.homework.reading import Overrides  # Only now, so that the game starts without loading the reader.

    return Overrides(options.labels, options.first_ring, options.lead, options.pattern)
