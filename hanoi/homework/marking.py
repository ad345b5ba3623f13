"""From text to judged runs, with the doubts: whatever was left over, and might have changed the verdict."""

import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate, chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import HanoiError, Report, counted, printable, quoted
from hanoi.core.notation import names_position
from hanoi.core.rules import Move, Position
from hanoi.core.spec import PuzzleSpec, read_puzzle_line
from hanoi.homework.judge import Judgement, judge
from hanoi.homework.reading import Overrides
from hanoi.homework.runs import ListedRun, Tape, is_perfect_length, runs_of, temporary_tape, towers_in, tried
from hanoi.homework.scanning import CRASH, MOST_NOTES, Account, account_of
from hanoi.homework.source import UNDECODED, NoList, Unreadable, in_blocks
from hanoi.text.puzzles import misplaced_tower

_FROM_WORST = ("illegal", "unfinished", "solved", "optimal")
_MOST_DOUBTS = 20  # that are reported
_NO_COMMENT = r"[ \t]*[0-9]|[A-Z/0]+[!?]|N/A"  # after a #: the 3 of "Move #3", or a spreadsheet's #VALUE!
_COMMENT = re.compile(rf"(?m)(?:^|[ \t])(?:#(?!{_NO_COMMENT})|//(?![0-9,/ ]*$)).*")  # //2,1 is a position.
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+\b")  # Some tools write every number as 1.0.
_PUZZLE_LINE = re.compile(r'#\s*(hanoi play (?:[^";,\t\n]|,(?=[0-9\[]))*)')  # It ends where a spreadsheet's cell does.
_TOTAL = re.compile(r"(?i)\b(?:moves|steps|total)\b[a-z ]*[:=]? *([0-9][0-9,]*)\.?$|\b([0-9][0-9,]*) (?:moves|steps)")
_UNCHECKED = "The start and the goal were not checked: give the pegs' names from the left, with --labels."


class Doubt(NamedTuple):
    line: int
    reason: str


@dataclass
class MoveList:
    """One file, read but not yet judged."""

    name: str
    account: Account
    spec: PuzzleSpec  # the options, or else the puzzle that the list names
    overrides: Overrides
    runs: list[ListedRun]
    doubts: list[Doubt] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Marking:
    judgements: list[Judgement]  # one for each run
    worst: Judgement
    inferred: list[str]
    read_as: str
    passed_over: int
    warnings: list[str]
    unreadable: Unreadable | None  # The judgements go only as far as this line.
    doubts: list[Doubt]  # With none, the verdict is sure.
    name: str  # of the file with the worst run, as it is shown: Zoë/output.txt


def bug_of(judgement: Judgement) -> str:
    """Empty if it has no name."""
    return judgement.bug or misplacement(judgement)


def misplacement(judgement: Judgement) -> str:
    """What is said of a whole tower on the wrong peg."""
    misplaced = misplaced_tower(judgement.puzzle, judgement.position) if judgement.verdict == "unfinished" else ()
    return " ".join(text for text, _ in misplaced)


@contextmanager
def marked(
    text: Iterable[str], given: PuzzleSpec, overrides: Overrides, report: Report, path: str = ""
) -> Iterator[Marking]:
    """The moves of the runs can be gone through again only inside the `with`. `path` gives the result its name."""
    with temporary_tape() as tape:
        shown = Path(path).absolute().parts[1:][-2:] if path not in ("", "-") else [path]
        yield marking_of([read_list(text, printable("/".join(shown)), given, overrides, tape)], given, report)


def read_list(text: Iterable[str], name: str, given: PuzzleSpec, overrides: Overrides, tape: Tape) -> MoveList:
    blocks = in_blocks(text)
    first = next(blocks)
    # A game's own file names its puzzle, but a teacher's options come first, and are never mixed with it.
    spec = (given if given != PuzzleSpec() else _declared(first)).completed()
    blocks = map(_uncommented, chain([first], blocks))
    if not overrides.pattern:
        blocks = (_POINT_ZERO.sub("", block) if ".0" in block else block for block in blocks)
    try:
        account = account_of(blocks, tape, overrides, spec.rule_set().pegs)
    except NoList:
        needs_no_moves = spec.rings is not None and (puzzle := spec.puzzle()).start == puzzle.goal
        if not needs_no_moves:
            raise
        account = Account(tape)
    listed = MoveList(name, account, spec, overrides, [])
    if any(wording.by_first_use for wording in account.wordings):
        if spec.start or spec.goal or not spec.rule_set().unrestricted:
            listed.doubts.append(Doubt(account.tape.line(0), _UNCHECKED))
        if not _names_a_position(spec):  # Nothing says which peg is A, so it would be compared with the wrong one.
            listed.warnings = [_UNCHECKED] if spec.start or spec.goal else []
            listed.spec = spec._replace(start=None, goal=None)
    listed.runs = runs_of(account.tape, _stretches(listed), _known_start(listed.spec))
    return listed


def _uncommented(block: str) -> str:
    return _COMMENT.sub("", block) if "#" in block or "//" in block else block


def _declared(sample: str) -> PuzzleSpec:
    named = _PUZZLE_LINE.search(sample)
    try:
        return read_puzzle_line(named[1]) if named else PuzzleSpec()
    except HanoiError as error:
        raise Unreadable(str(error), sample.count("\n", 0, named.start() if named else 0) + 1) from None


def _names_a_position(spec: PuzzleSpec) -> bool:
    """That fixes the size and the pegs."""
    return spec.scramble is not None or any(names_position(place or "") for place in (spec.start, spec.goal))


def _known_start(spec: PuzzleSpec) -> Position | None:
    """The start, if it is more than a tower."""
    is_position = spec.scramble is not None or names_position(spec.start or "")
    return spec.puzzle().start if is_position and spec.rings is not None else None


def _stretches(listed: MoveList) -> list[range]:
    """The moves between gaps. An odd one at a gap may be a title instead, and is a doubt whichever way it is taken."""
    account, stretches, before = listed.account, [], 0
    for first, stop in pairwise(sorted({0, *account.gaps, account.tape.length})):
        # It goes by how many moves stand before and after it, and never by whether it would work.
        odd, after = account.odd_moves.get(first), stop - first - 1
        fills_a_tower = after > 0 and is_perfect_length(after + 1)
        stands_between_towers = after != 1 and is_perfect_length(after) and is_perfect_length(before)
        if odd and account.tape.length > 1 and (not fills_a_tower if odd.is_title else stands_between_towers):
            account.pass_over(account.odd_moves.pop(first))
            listed.doubts.append(Doubt(odd.line, f"{quoted(odd.text)} was passed over, but may be a move."))
            first += 1
        stretches.append(range(first, stop))
        before = stop - first
    for odd in account.odd_moves.values():
        listed.doubts.append(Doubt(odd.line, f"{quoted(odd.text)} is unlike the other moves, but was taken as one."))
    return [stretch for stretch in stretches if stretch]


def marking_of(lists: list[MoveList], given: PuzzleSpec, report: Report) -> Marking:
    """Several lists are judged as the runs of one."""
    unreadable = None
    for listed in lists:
        if unreadable := _cut_at_broken_line(listed):
            lists = [listed]
            break
    judged = _judgements(lists, report)
    # Of equals, the run of the size that was asked for, or else the last.
    listed, worst = min(
        reversed(judged),
        key=lambda each: (_FROM_WORST.index(each[1].verdict), each[1].puzzle.rings != each[0].spec.rings),
    )
    doubts, warnings = [], []
    for each in lists:
        its_own = [judgement for owner, judgement in judged if owner is each]
        where = f"In {each.name}: " if len(lists) > 1 else ""
        _require_weighed(each.account, its_own[-1], where)
        doubts += [Doubt(line, where + reason) for line, reason in sorted(_doubts(each, its_own, worst))]
        warnings += [where + warning for warning in (*_warnings(each), *each.warnings)]
    given = given.completed()
    if _UNCHECKED in listed.warnings:
        given = given._replace(start=None, goal=None)
    open_to_inference = ("rings", "start", "goal") if given.scramble is None else ("rings",)
    inferred = [name for name in open_to_inference if getattr(given, name) is None]
    judgements = [judgement for _, judgement in judged]
    read_as, passed_over = _read_as(listed.account), listed.account.passed_over
    del doubts[_MOST_DOUBTS:]
    return Marking(judgements, worst, inferred, read_as, passed_over, warnings, unreadable, doubts, listed.name)


def _require_weighed(account: Account, last: Judgement, where: str) -> None:
    """Refuse a list whose last run goes wrong after the reader gave up, since the fault may be the reader's."""
    line = account.gave_up_at
    if line and last.verdict != "optimal" and not (last.fault and last.fault.line < line):
        limit = f"The limit for one file is {MOST_NOTES:,} runs, gaps and odd lines, and it is passed here."
        raise Unreadable(f"{where}{limit} Split the file, or take out what is not a move.", line)


def _cut_at_broken_line(listed: MoveList) -> Unreadable | None:
    """Between two runs a scrap is a count or a title. Inside one, it may be a move, and nothing after it is judged."""
    for scrap in (each for each in listed.account.suspects if each.is_scrap and each.moves_before):
        if scrap.is_broken_move or any(run.surrounds(scrap.moves_before) for run in listed.runs):
            cut = [[range(part.start, min(part.stop, scrap.moves_before)) for part in run.parts] for run in listed.runs]
            runs = [ListedRun(listed.account.tape, [part for part in parts if part]) for parts in cut]
            listed.runs = [run for run in runs if run] or runs[:1]
            fix = "Write it like the other moves, or put # before it. For other peg names, give --labels."
            return Unreadable(f"{quoted(scrap.text)} looks like a move and cannot be read. {fix}", scrap.line)
    return None


def _judgements(lists: list[MoveList], report: Report) -> list[tuple[MoveList, Judgement]]:
    """Of several runs each has its own size, and `--rings` asks only that one of them has that."""
    is_alone, judged = len(lists) == 1 and len(lists[0].runs) == 1, []
    for listed in lists:
        any_size = listed.spec if _names_a_position(listed.spec) else listed.spec._replace(rings=None)
        for run in listed.runs:
            judgements = [judge(run, listed.spec if is_alone else any_size, report, listed.account.leap)]
            if judgements[0].fault and listed.account.wordings and not _names_a_position(listed.spec):
                towers = [judge(tower, any_size, report) for tower in towers_in(run)]
                if towers and all(tower.verdict == "optimal" for tower in towers):
                    judgements = towers
                    reason = "A new run was taken to begin here, though nothing stands before it."
                    listed.doubts += [Doubt(tower.run.line(0), reason) for tower in towers[1:]]
            judged += [(listed, judgement) for judgement in judgements]
    listed, last = judged[-1]
    if listed.spec.rings not in (None, *(judgement.puzzle.rings for _, judgement in judged)):
        judged[-1] = listed, judge(last.run, listed.spec, report, listed.account.leap)
    return judged


def _doubts(listed: MoveList, judgements: list[Judgement], worst: Judgement) -> Iterator[Doubt]:
    account = listed.account
    yield from listed.doubts
    yield from (Doubt(line, reason) for reason, line in account.doubts.items())
    solved = [(each.puzzle.start[:1], each.puzzle.goal[:1]) for each in judgements if each.verdict == "optimal"]
    for suspect in account.suspects:
        is_inside = any(each.run.surrounds(suspect.moves_before) for each in judgements)
        names_the_puzzle = not is_inside and suspect.pegs in solved and not suspect.is_broken_move
        is_a_count = suspect.text.isdecimal()
        # Above the moves, a scrap is the program's input. Only a bad verdict could be for the lack of it.
        is_input = not suspect.moves_before and not suspect.pegs and bool(worst.moves) and not suspect.is_broken_move
        if not (names_the_puzzle or is_a_count or is_input):
            yield Doubt(suspect.line, f"{quoted(suspect.text)} was passed over, but may be a move.")
    yield from _doubts_of_runs(listed, judgements, worst)
    if account.pictures:
        passed_through = {position for each in judgements for position in _positions(each)}
        strange = [picture for picture in account.pictures if picture.position not in passed_through]
        yield from (Doubt(each.lines[0], "This picture of the pegs disagrees with the moves.") for each in strange[:1])


def _doubts_of_runs(listed: MoveList, judgements: list[Judgement], worst: Judgement) -> Iterator[Doubt]:
    for before, each in pairwise(judgements):
        begins_elsewhere = next(iter(each.run))[1] != next(iter(before.run))[1]
        if begins_elsewhere or (before.verdict == "unfinished" and not is_perfect_length(len(each.run))):
            yield Doubt(each.run.line(0), "A new run was taken to begin here, but it may be more of the same one.")
    for each in judgements:
        is_told = listed.overrides.pattern and len(judgements) == 1
        if 0 < len(each.run) < 3 and not is_told and (each is worst or each is judgements[-1]):
            yield Doubt(each.run.line(0), "One or two moves are too few to be sure of how a move is written.")
        if each.verdict == "solved" and listed.spec.rings not in (None, each.puzzle.rings):
            yield Doubt(each.run.line(0), f"This run was taken to have {counted(each.puzzle.rings, 'ring')}.")
        if each.fault:
            yield from (Doubt(each.fault.line, reason) for reason in _excuses(listed, each, each.fault.move))
        if any(wording.is_only_numbers for wording in listed.account.wordings) and _fails_at_an_end(each):
            line = each.fault.line if each.fault else each.run.line(each.moves - 1)
            yield Doubt(line, "Numbers alone may be the program's input, or a picture of the pegs, and not a move.")


def _fails_at_an_end(judgement: Judgement) -> bool:
    """Whether a line that is no move, above the list or under it, could be all that is wrong."""
    run, last = judgement.run, len(judgement.run) - 1
    is_at_an_end = judgement.moves in (0, 1, 2, last) if judgement.fault else last == judgement.puzzle.best
    return is_at_an_end and not judgement.bug and run.line(0) != run.line(last)


def _excuses(listed: MoveList, judgement: Judgement, illegal: Move) -> Iterator[str]:
    """The other readings in which an illegal move would be legal."""
    run, puzzle = judgement.run, judgement.puzzle
    gaps = set(accumulate(map(len, run.parts[:-1])))  # by the moves before each
    if gaps & {judgement.moves - 1, judgement.moves}:
        yield "This fault follows a gap, where another run may begin."
    if not {illegal.source, illegal.dest} <= set(puzzle.rules.letters) and listed.spec.pegs is None:
        yield "The list names more than three pegs. If the puzzle has more, give --pegs."
    backwards = [(ring, dest, source) for ring, source, dest in islice(run, 15)]
    works_backwards = tried(backwards, puzzle.start if listed.spec.start else None).legal == len(backwards)
    for form in (wording.forms[0] for wording in listed.account.wordings if not wording.is_directed):
        if works_backwards and UNDECODED in form.pattern:
            yield "The file is not UTF-8, so its arrows cannot be read. Save it again as UTF-8."
        elif works_backwards and not listed.overrides.pattern:
            swapped = "{to}".join(part.replace("{to}", "{from}") for part in form.pattern.split("{from}"))
            typed = shlex.quote(swapped) if re.search(r'["$`\\!]', swapped) else f'"{swapped}"'
            yield f"The moves work backwards. If each names its destination first, give --pattern {printable(typed)}"


def _positions(judgement: Judgement) -> Iterator[Position]:
    position = judgement.puzzle.start
    yield position
    for move in islice(judgement.run, min(judgement.moves, 1000)):
        position = judgement.puzzle.rules.after(position, *move)
        yield position


def _read_as(account: Account) -> str:
    how = "; then ".join(map(str, account.wordings)) or ("pictures of the pegs" if account.tape.length else "no moves")
    lines = [str(line) for line in sorted(each.line for each in account.passed)[:3]]
    if account.passed_over > 3:
        lines.append("...")
    which = f" (line {', '.join(lines)})" if lines else ""
    return f"{how}; {counted(account.passed_over, 'line')} passed over{which}"


def _warnings(listed: MoveList) -> Iterator[str]:
    """Of what changes no verdict."""
    account, lengths = listed.account, [len(run) for run in listed.runs]
    if crash := next((each for each in account.passed if each.moves_before and CRASH.search(each.text)), None):
        yield f"Line {crash.line:,} looks like a crash: {quoted(crash.text)}."
    totals = {
        each.line: int((said[1] or said[2]).replace(",", ""))
        for each in account.passed
        if each.moves_before in (0, account.tape.length) and (said := _TOTAL.search(each.text))
    }
    if totals and not set(totals.values()) & {*lengths, sum(lengths)}:
        line, total = totals.popitem()
        yield f"Line {line:,} gives a total of {total:,}, but the list has {counted(lengths[-1], 'move')}."
