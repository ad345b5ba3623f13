"""The first pass over a list: which lines are moves, and what its pegs and numbers are called."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from hanoi.core.errors import HanoiError
from hanoi.core.naming import Naming, read_puzzle_line
from hanoi.core.words import quoted
from hanoi.lists.columns import find_columns
from hanoi.lists.errors import Unreadable
from hanoi.lists.grammar import Line, Written, read_line
from hanoi.lists.source import Source

MOST_OTHER_LINES = 10_000  # before the first move
_MOST_LABELS = 30
_SAMPLE = 64  # moves, enough to tell step numbers from ring numbers
_PUZZLE_LINE = re.compile(r'#\s*(hanoi play [^";]*)')


@dataclass
class Survey:
    """How to read each line, and totals that do not grow with the list."""

    source: Source
    parse: Callable[[str], Line] = read_line
    worded: bool = False  # Some move has more than numbers, so lines of only numbers are not moves.
    declared: Naming = field(default_factory=Naming)
    columns: bool = False
    opening: list[Written] = field(default_factory=list)
    bracketed: bool = False
    first_line: dict[str, int] = field(default_factory=dict)  # of each peg's label
    uses: Counter[str] = field(default_factory=Counter)
    rings: set[int] = field(default_factory=set)  # the least and the greatest of each batch's, and so of all
    leads: set[int] = field(default_factory=set)
    passed_over: int = 0
    first_passed: list[int] = field(default_factory=list)

    @property
    def leads_count_up(self) -> bool:
        leads = [move.lead for move in self.opening if move.lead is not None]
        rises = sum(b == a + 1 for a, b in pairwise(leads))
        return bool(leads) and leads[0] <= 1 and 3 * rises >= 2 * (len(leads) - 1)

    def moves_on(self, text: str) -> tuple[Written, ...]:
        line = self.parse(text)
        if line.garbled and not (line.bare and self.worded):
            raise HanoiError(
                f"{quoted(text)} looks like a move and cannot be read. "
                'Write it like "Move ring 1 from A to C", or put # before it.'
            )
        if line.bare and self.worded:
            # Among worded moves with numbered pegs, a plain "1 3" is still a move.
            pair = len(line.moves) == 1 and re.fullmatch(r"\s*\d[\s,]+\d\s*", text)
            return line.moves if pair and self.opening[0].source.isdigit() else ()
        return line.moves


def surveyed(source: Source) -> Survey:
    survey = _opened(source)
    moves_on = lru_cache(maxsize=512)(survey.moves_on)
    for first, lines in source.batches():
        # Real lists repeat a few dozen lines, so each is read once a batch.
        for text, times in Counter(lines).items():
            try:
                moves = survey.moves_on(text) if len(text) > 200 else moves_on(text)
            except HanoiError as error:
                raise Unreadable(str(error), first + lines.index(text)) from None
            for move in moves:
                for label in move[:2]:
                    survey.uses[label] += times
                    if label not in survey.first_line:
                        survey.first_line[label] = first + lines.index(text)
                if move.ring is not None:
                    survey.rings.add(move.ring)
                if move.lead is not None:
                    survey.leads.add(move.lead)
            if not moves and text.strip():
                survey.passed_over += times
                if len(survey.first_passed) < 3:
                    survey.first_passed.append(first + lines.index(text))
        survey.rings, survey.leads = ({min(s), max(s)} if s else s for s in (survey.rings, survey.leads))
        if len(survey.uses) > _MOST_LABELS:
            break  # The reading will name the first label that is no peg.
    return survey


def _opened(source: Source) -> Survey:
    """Learn the list's manner from its opening lines."""
    survey = Survey(source)
    worded: list[Written] = []
    bare: list[Written] = []
    for count, (number, text) in enumerate(_lines(source)):
        if len(worded) >= _SAMPLE or len(bare) >= 4 * _SAMPLE or count > MOST_OTHER_LINES:
            if not worded and not bare:
                raise Unreadable(f"No moves in the first {MOST_OTHER_LINES:,} lines. Is this a list of moves?")
            break
        if not worded and (named := _PUZZLE_LINE.search(text)):
            try:
                survey.declared = read_puzzle_line(named[1])
            except HanoiError as error:
                raise Unreadable(str(error), number) from None
        if not worded and (columns := find_columns(text)):
            survey.parse, survey.columns = columns.read_line, True
        else:
            line = survey.parse(text)
            (bare if line.bare else worded).extend(line.moves[:_SAMPLE])
            survey.bracketed |= line.bare and line.bracketed and bool(line.moves)
    # One "from 1 to 3" in a title does not outvote a list of bare numbers.
    survey.worded = bool(worded) and not (len(worded) == 1 and len(bare) > 2)
    survey.opening = worded if survey.worded else bare
    survey.bracketed &= not survey.worded
    return survey


def _lines(source: Source) -> Iterator[tuple[int, str]]:
    for first, lines in source.batches():
        yield from ((number, text) for number, text in enumerate(lines, first) if text.strip())
