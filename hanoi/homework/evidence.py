"""What marking found out about a hand-in, as plain values from which `conditions.py` decides what is sure."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from pathlib import PurePath
from typing import NamedTuple

from hanoi.core.errors import printable
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.homework.documents import FORMATS
from hanoi.homework.judge import Judgement
from hanoi.homework.marking import Marking, MoveList
from hanoi.homework.runs import ReadMove, try_moves
from hanoi.homework.scanning import StrayLine
from hanoi.homework.source import SOURCE_CODE, UNDECODED

README, RECEIPT, TYPED_TEXT = "a README", "a receipt", "typed text"
# The kinds of file that are not opened, and their endings.
UNOPENED = {
    SOURCE_CODE: "py pyc java class jar c cc cpp h hpp o cs js ts go rs rb kt swift php pas hs lisp scm rkt exe",
    "a picture": "png jpg jpeg gif bmp heic webp",
    "a document": "doc odt rtf pages xls ods",
    "an archive": "zip rar 7z tgz tar",
}
_TRIED_AGAIN, _MOST_PICTURED = 15, 1000  # moves


class Line(NamedTuple):
    number: int
    text: str  # empty for a line that is far into a long list


@dataclass(frozen=True)
class RunFacts:
    verdict: str
    puzzle: Puzzle
    length: int  # in moves, legal or not
    place: range  # from its first move to its last, among all the moves of its list
    first: Line
    last: Line  # that was judged
    is_size_given: bool  # Each of several runs is judged at its own size.
    is_unbroken: bool  # No empty line or title stands among its moves.
    has_a_line_a_move: bool
    needs_more_pegs: bool
    goes_on_if_renumbered: bool  # as it would if its rings were named by their widths
    turning_round: str  # how to have each move read the other way round, if the run then gets further


@dataclass(frozen=True)
class ListFacts:
    name: str
    runs: list[RunFacts]
    rings_asked: int | None
    guesses: dict[str, Line]  # what the reader could not check, and where it first met that
    text: list[StrayLine]  # all that is no move, picture or comment
    comments: list[StrayLine]
    suspects: list[StrayLine]  # the text that looks something like a move
    naming_a_peg: list[StrayLine]  # the text that names one
    strange_pictures: list[Line]  # of positions that the moves never reach
    is_only_numbers: bool


class Owner(NamedTuple):
    """How a row's files were found to be one student's."""

    is_named: bool  # by a platform, or by --named
    places: Sequence[tuple[str, ...]]  # the paths of the files
    ambiguities: Sequence[str]


@dataclass(frozen=True)
class Evidence:
    lists: Sequence[ListFacts] = ()
    others: Mapping[str, str] = field(default_factory=dict)  # what each file that was not judged holds, by its name
    owner: Owner | None = None  # None where the row is a file, and not a student
    is_unreadable: bool = False
    unreadable_line: int | None = None


def kind_of(name: str) -> str:
    """Return what a file's name says that it holds, such as "a PDF", or an empty string for plain text."""
    path = PurePath(name.lower().removesuffix(".gz"))
    for kind, endings in UNOPENED.items():
        if path.suffix[1:] in endings.split():
            return kind
    if path.suffix in FORMATS:
        return FORMATS[path.suffix].kind
    if path.name == "makefile":
        return SOURCE_CODE
    return RECEIPT if name == TYPED_TEXT else README if "readme" in path.name else ""


def evidence_in(marking: Marking) -> Evidence:
    """Return the facts of a marking, whose moves must still be open for reading."""
    return Evidence([_facts_of_list(listed, judgements) for listed, judgements in marking.lists])


def _facts_of_list(listed: MoveList, judgements: list[Judgement]) -> ListFacts:
    findings, opening = listed.findings, listed.opening.split("\n")

    def line(number: int) -> Line:
        return Line(number, opening[number - 1].strip() if 0 < number < len(opening) else "")

    def facts_of(judgement: Judgement) -> RunFacts:
        run, puzzle, stop = judgement.run, judgement.puzzle, min(judgement.moves, len(judgement.run) - 1)
        nearby = [run.line(at) for at in sorted({0, 1, stop - 1, stop, stop + 1}) if 0 <= at < len(run)]
        pegs = (
            {peg for move in islice(run, judgement.moves + _TRIED_AGAIN) for peg in move[1:]}
            if judgement.fault
            else set()
        )
        return RunFacts(
            judgement.verdict,
            puzzle,
            len(run),
            range(run.parts[0].start, run.parts[-1].stop),
            line(nearby[0]),
            line(run.line(stop)),
            is_size_given=len(judgements) == 1 and puzzle.rings == listed.spec.rings,
            is_unbroken=len(run.parts) == 1,
            has_a_line_a_move=all(one != next_one for one, next_one in pairwise(nearby)),
            needs_more_pegs=listed.spec.pegs is None and not pegs <= set(puzzle.rules.letters),
            goes_on_if_renumbered=_goes_on_if_renumbered(listed, judgement),
            turning_round=_turning_round(listed, judgement),
        )

    reached = {position for each in judgements for position in _positions(each)} if findings.pictures else set()
    pictured = {number for picture in findings.pictures for number in picture.lines}
    any_peg = "|".join(wording.peg for wording in findings.wordings) or "[A-E]"
    a_peg = re.compile(rf"(?i)(?<![a-z0-9])(?:{any_peg})(?![a-z0-9])")
    text = [each for each in findings.text if each.line not in pictured]
    return ListFacts(
        listed.name,
        [facts_of(each) for each in judgements if each.run],
        listed.spec.rings,
        {guess: line(number) for guess, number in findings.guesses.items()},
        text,
        listed.comments,
        findings.suspects,
        [each for each in text if a_peg.search(each.text)],
        [line(each.lines[0]) for each in findings.pictures if each.position not in reached],
        any(wording.is_only_numbers for wording in findings.wordings),
    )


def _legal_among(moves: Sequence[ReadMove], listed: MoveList, judgement: Judgement) -> int:
    """Return how many moves of another reading of a run are legal, from the start if one was given."""
    return try_moves(moves, judgement.puzzle.start if listed.spec.start else None).legal


def _goes_on_if_renumbered(listed: MoveList, judgement: Judgement) -> bool:
    moves = list(islice(judgement.run, _TRIED_AGAIN))
    named = sorted({ring for ring, _, _ in moves if ring is not None})
    renumbered = [(None if ring is None else named.index(ring) + 1, source, dest) for ring, source, dest in moves]
    return renumbered != moves and _legal_among(renumbered, listed, judgement) == len(moves) > judgement.moves


def _turning_round(listed: MoveList, judgement: Judgement) -> str:
    """Return how to have the moves read the other way round, or an empty string if that gets no further."""
    backwards = [(ring, dest, source) for ring, source, dest in islice(judgement.run, _TRIED_AGAIN)]
    legal = _legal_among(backwards, listed, judgement)
    was_guessed = listed.findings.wordings and not listed.overrides.pattern
    if not was_guessed or legal <= judgement.moves or legal < min(3, len(backwards)):
        return ""
    pattern = listed.findings.wordings[0].forms[0].pattern or "{from} {to}"
    if UNDECODED in pattern:
        return "The file is not UTF-8, so its arrows cannot be read. Save it again as UTF-8."
    swapped = "{to}".join(part.replace("{to}", "{from}") for part in pattern.split("{from}"))
    typed = shlex.quote(swapped) if re.search(r'["$`\\!]', swapped) else f'"{swapped}"'
    return f"If each names its destination first, give --pattern {printable(typed)}"


def _positions(judgement: Judgement) -> Iterator[Position]:
    """Yield the start, and the position after each of the run's first legal moves."""
    position = judgement.puzzle.start
    yield position
    for move in islice(judgement.run, min(judgement.moves, _MOST_PICTURED)):
        position = judgement.puzzle.rules.after(position, *move)
        yield position
