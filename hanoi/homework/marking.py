"""Marking a move list: reading its text, judging each run, and gathering the doubts.

A doubt is anything that the reader had to guess or pass over, and that might have changed the verdict.
"""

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
from hanoi.homework.headings import counts_shown, named_counts
from hanoi.homework.judge import Judgement, judge
from hanoi.homework.reading import Overrides
from hanoi.homework.runs import ListedRun, MoveStore, is_perfect_length, runs_of, temporary_store, towers_in, try_moves
from hanoi.homework.scanning import CRASH, MOST_NOTES, Findings, scan_list
from hanoi.homework.source import UNDECODED, NoList, Unreadable, in_blocks
from hanoi.text.puzzles import misplaced_tower

_FROM_WORST = ("illegal", "unfinished", "solved", "optimal")
_MOST_DOUBTS = 20  # that are reported
_NO_COMMENT = r"[ \t]*[0-9]|[A-Z/0]+[!?]|N/A"  # after a #: the 3 of "Move #3", or a spreadsheet's #VALUE!
_REST_OF_POSITION = r"[0-9,/ ]*$"  # after a //: the 2,1 of the position //2,1
_COMMENT = re.compile(rf"(?m)(?:^|[ \t])(?:#(?!{_NO_COMMENT})|//(?!{_REST_OF_POSITION})).*")
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+\b")  # Some tools write every number as 1.0.
_REST_OF_CELL = r'(?:[^";,\t\n]|,(?=[0-9\[]))*'  # A comma ends a spreadsheet's cell, unless it is inside a position.
_PUZZLE_LINE = re.compile(rf"#\s*(hanoi play {_REST_OF_CELL})")
_COUNT = "([0-9][0-9,]*)"
_COUNT_LAST = rf"\b(?:moves|steps|total)\b[a-z ]*[:=]? *{_COUNT}\.?$"  # Total moves: 7
_COUNT_FIRST = rf"(?<!-)(?<!- )\b{_COUNT} (?:moves|steps)"  # 7 moves, but not the end of "2^n - 1 moves"
_TOTAL = re.compile(f"(?i){_COUNT_LAST}|{_COUNT_FIRST}")
_UNCHECKED = "The start and the goal were not checked: give the pegs' names from the left, with --labels."


class Doubt(NamedTuple):
    line: int
    reason: str


@dataclass
class MoveList:
    """One file, read but not yet judged."""

    name: str
    findings: Findings
    spec: PuzzleSpec  # the options, or else the puzzle that the list names
    overrides: Overrides
    runs: list[ListedRun]
    doubts: list[Doubt] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Marking:
    """The judgements on a list's runs, with how the list was read and what is in doubt."""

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
    """Return a sentence that names the run's bug, or an empty string if it is not a known one."""
    return judgement.bug.words() if judgement.bug else misplacement(judgement)


def misplacement(judgement: Judgement) -> str:
    """Return what to say if the run built a whole tower on the wrong peg, or else an empty string."""
    misplaced = misplaced_tower(judgement.puzzle, judgement.position) if judgement.verdict == "unfinished" else ()
    return " ".join(text for text, _ in misplaced)


@contextmanager
def marked(
    text: Iterable[str], given: PuzzleSpec, overrides: Overrides, report: Report, path: str = ""
) -> Iterator[Marking]:
    """Read and judge one list, and give its marking to a `with` block.

    The moves are in a temporary file, so they can be read again only inside the block. `path` names the result.
    """
    with temporary_store() as store:
        shown = Path(path).absolute().parts[1:][-2:] if path not in ("", "-") else [path]
        yield marking_of([read_list(text, printable("/".join(shown)), given, overrides, store)], given, report)


def read_list(text: Iterable[str], name: str, given: PuzzleSpec, overrides: Overrides, store: MoveStore) -> MoveList:
    """Read a list's moves into the store, and return the list divided into runs."""
    blocks = in_blocks(text)
    first = next(blocks)
    # A game's own file names its puzzle, but a teacher's options come first, and are never mixed with it.
    spec = (given if given != PuzzleSpec() else _declared(first)).completed()
    blocks = map(_uncommented, chain([first], blocks))
    if not overrides.pattern:
        blocks = (_POINT_ZERO.sub("", block) if ".0" in block else block for block in blocks)
    start = _known_start(spec)
    try:
        findings = scan_list(blocks, store, overrides, spec.rule_set().pegs, start)
    except NoList:
        needs_no_moves = spec.rings is not None and (puzzle := spec.puzzle()).start == puzzle.goal
        if not needs_no_moves:
            raise
        findings = Findings(store)
    listed = MoveList(name, findings, spec, overrides, [])
    if any(wording.by_first_use for wording in findings.wordings):
        if spec.start or spec.goal or not spec.rule_set().unrestricted:
            listed.doubts.append(Doubt(findings.store.line(0), _UNCHECKED))
        if not _names_a_position(spec):  # Nothing says which peg is A, so it would be compared with the wrong one.
            listed.warnings = [_UNCHECKED] if spec.start or spec.goal else []
            listed.spec = spec._replace(start=None, goal=None)
    listed.runs = runs_of(findings.store, _stretches(listed), start)
    return listed


def _uncommented(block: str) -> str:
    return _COMMENT.sub("", block) if "#" in block or "//" in block else block


def _declared(sample: str) -> PuzzleSpec:
    """Return the puzzle that a `# hanoi play` comment names, or an empty spec if there is no such comment."""
    named = _PUZZLE_LINE.search(sample)
    try:
        return read_puzzle_line(named[1]) if named else PuzzleSpec()
    except HanoiError as error:
        raise Unreadable(str(error), sample.count("\n", 0, named.start() if named else 0) + 1) from None


def _names_a_position(spec: PuzzleSpec) -> bool:
    """Return whether the spec has a scramble or a full position, either of which fixes the size and the pegs."""
    return spec.scramble is not None or any(names_position(place or "") for place in (spec.start, spec.goal))


def _known_start(spec: PuzzleSpec) -> Position | None:
    """Return the starting position if the spec gives it in full, or None if it gives at most a peg."""
    is_position = spec.scramble is not None or names_position(spec.start or "")
    return spec.puzzle().start if is_position and spec.rings is not None else None


def _stretches(listed: MoveList) -> list[range]:
    """Return the ranges of moves between the gaps, and add a doubt for each odd move.

    An odd move straight after a gap may be a title instead, and is a doubt whichever way it is taken.
    """
    findings, stretches, before = listed.findings, [], 0
    for first, stop in pairwise(sorted({0, *findings.gaps, findings.store.length})):
        # Whether it is a title is decided by how many moves stand around it, never by whether it would be legal.
        odd, after = findings.odd_moves.get(first), stop - first - 1
        fills_a_tower = after > 0 and is_perfect_length(after + 1)
        stands_between_towers = after != 1 and is_perfect_length(after) and is_perfect_length(before)
        is_a_title = odd and (not fills_a_tower if odd.is_title else stands_between_towers)
        if odd and is_a_title and findings.store.length > 1:
            findings.pass_over(findings.odd_moves.pop(first))
            listed.doubts.append(Doubt(odd.line, f"{quoted(odd.text)} was passed over, but may be a move."))
            first += 1
        stretches.append(range(first, stop))
        before = stop - first
    for odd in findings.odd_moves.values():
        listed.doubts.append(Doubt(odd.line, f"{quoted(odd.text)} is unlike the other moves, but was taken as one."))
    return [stretch for stretch in stretches if stretch]


def marking_of(lists: list[MoveList], given: PuzzleSpec, report: Report) -> Marking:
    """Return one marking for all the lists, which are judged as if they were the runs of one file."""
    unreadable = None
    for listed in lists:
        if unreadable := _cut_at_broken_line(listed):
            lists = [listed]
            break
    judged = _judgements(lists, report)
    # Among equally bad runs, take the one of the size that was asked for, or else the last.
    listed, worst = min(
        reversed(judged),
        key=lambda each: (_FROM_WORST.index(each[1].verdict), each[1].puzzle.rings != each[0].spec.rings),
    )
    doubts, warnings = [], []
    for each in lists:
        its_own = [judgement for owner, judgement in judged if owner is each]
        where = f"In {each.name}: " if len(lists) > 1 else ""
        _require_examined(each.findings, its_own[-1], where)
        doubts += [Doubt(line, where + reason) for line, reason in sorted(_doubts(each, its_own, worst))]
        warnings += [where + warning for warning in (*_warnings(each), *each.warnings)]
    given = given.completed()
    if _UNCHECKED in listed.warnings:
        given = given._replace(start=None, goal=None)
    open_to_inference = ("rings", "start", "goal") if given.scramble is None else ("rings",)
    inferred = [name for name in open_to_inference if getattr(given, name) is None]
    judgements = [judgement for _, judgement in judged]
    read_as, passed_over = _read_as(listed.findings), listed.findings.passed_over
    del doubts[_MOST_DOUBTS:]
    return Marking(judgements, worst, inferred, read_as, passed_over, warnings, unreadable, doubts, listed.name)


def _require_examined(findings: Findings, last: Judgement, where: str) -> None:
    """Refuse a list whose last run goes wrong after the reader gave up, since the fault may be the reader's."""
    line = findings.gave_up_at
    if line and last.verdict != "optimal" and not (last.fault and last.fault.line < line):
        limit = f"The limit for one file is {MOST_NOTES:,} runs, gaps and odd lines, and it is passed here."
        raise Unreadable(f"{where}{limit} Split the file, or take out what is not a move.", line)


def _cut_at_broken_line(listed: MoveList) -> Unreadable | None:
    """Drop the moves after the first line that looks like a move and cannot be read, and return its error.

    A fragment between two runs is only a count or a title. Inside a run it may be a move, so the rest cannot be
    judged.
    """
    for fragment in (each for each in listed.findings.suspects if each.is_fragment and each.moves_before):
        if fragment.is_broken_move or any(run.surrounds(fragment.moves_before) for run in listed.runs):
            cut = [
                [range(part.start, min(part.stop, fragment.moves_before)) for part in run.parts] for run in listed.runs
            ]
            runs = [ListedRun(listed.findings.store, [part for part in parts if part]) for parts in cut]
            listed.runs = [run for run in runs if run] or runs[:1]
            fix = "Write it like the other moves, or put # before it. For other peg names, give --labels."
            return Unreadable(f"{quoted(fragment.text)} looks like a move and cannot be read. {fix}", fragment.line)
    return None


def _judgements(lists: list[MoveList], report: Report) -> list[tuple[MoveList, Judgement]]:
    """Return the judgement on every run, each with the list that it is in.

    Where there are several runs, each has its own size, and `--rings` asks only that one of them has that size.
    """
    is_alone, judged = len(lists) == 1 and len(lists[0].runs) == 1, []
    for listed in lists:
        any_size = listed.spec if _names_a_position(listed.spec) else listed.spec._replace(rings=None)
        for run in listed.runs:
            judgements = [judge(run, listed.spec if is_alone else any_size, report, listed.findings.leap)]
            if judgements[0].fault and listed.findings.wordings and not _names_a_position(listed.spec):
                towers = [judge(tower, any_size, report) for tower in towers_in(run)]
                if towers and all(tower.verdict == "optimal" for tower in towers):
                    judgements = towers
                    reason = "A new run was taken to begin here, though nothing stands before it."
                    listed.doubts += [Doubt(tower.run.line(0), reason) for tower in towers[1:]]
            judged += [(listed, judgement) for judgement in judgements]
    listed, last = judged[-1]
    asked, sizes = listed.spec.rings, [judgement.puzzle.rings for _, judgement in judged]
    if asked is not None and asked not in sizes:
        if not any(judgement.fault for _, judgement in judged):
            listed.doubts.append(Doubt(last.run.line(0), f"No run has {counted(asked, 'ring')}."))
        # A smaller run may be the one asked for, stopped early. A perfect one beside a larger one is just another size.
        smaller = [at for at, size in enumerate(sizes) if size < asked]
        if short := [at for at in smaller if judged[at][1].verdict != "optimal" or max(sizes) < asked]:
            owner, judgement = judged[short[-1]]
            judged[short[-1]] = owner, judge(judgement.run, owner.spec, report, owner.findings.leap)
    return judged


def _doubts(listed: MoveList, judgements: list[Judgement], worst: Judgement) -> Iterator[Doubt]:
    findings = listed.findings
    yield from listed.doubts
    yield from (Doubt(line, reason) for reason, line in findings.doubts.items())
    crashes = [each for each in findings.passed if CRASH.search(each.text)]
    yield from (Doubt(each.line, "The program seems to have crashed.") for each in crashes[:1])
    solved = [(each.puzzle.start[:1], each.puzzle.goal[:1]) for each in judgements if each.verdict == "optimal"]
    for suspect in findings.suspects:
        is_inside = any(each.run.surrounds(suspect.moves_before) for each in judgements)
        names_the_puzzle = not is_inside and suspect.pegs in solved and not suspect.is_broken_move
        heads_a_run = not (is_inside or suspect.pegs or suspect.is_broken_move) and named_counts([suspect.text])
        is_a_count = suspect.text.isdecimal() or heads_a_run
        # Above the moves, a fragment is the program's input, unless the worst run fails at its very first move.
        is_input = not suspect.moves_before and not suspect.pegs and bool(worst.moves) and not suspect.is_broken_move
        if not (names_the_puzzle or is_a_count or is_input):
            yield Doubt(suspect.line, f"{quoted(suspect.text)} was passed over, but may be a move.")
    yield from _doubts_of_runs(listed, judgements, worst)
    if worst.verdict in ("optimal", "solved"):
        yield from _doubts_of_sizes(findings, [each for each in judgements if each.run])
    if findings.pictures:
        passed_through = {position for each in judgements for position in _positions(each)}
        strange = [picture for picture in findings.pictures if picture.position not in passed_through]
        yield from (Doubt(each.lines[0], "This picture of the pegs disagrees with the moves.") for each in strange[:1])


def _doubts_of_sizes(findings: Findings, judgements: list[Judgement]) -> Iterator[Doubt]:
    """Yield a doubt for each run whose size is not the ring count that is shown above it."""
    headings = [findings.headings.get(each.run.parts[0].start, []) for each in judgements]
    shown = counts_shown(headings, [len(each.run) for each in judgements])
    for each, counts in zip(judgements, shown, strict=True):
        if counts and each.puzzle.rings not in counts:
            size = counted(each.puzzle.rings, "ring")
            yield Doubt(each.run.line(0), f"This run has {size}, but the text above it seems to ask for {max(counts)}.")


def _doubts_of_runs(listed: MoveList, judgements: list[Judgement], worst: Judgement) -> Iterator[Doubt]:
    for before, each in pairwise(judgements):
        begins_elsewhere = next(iter(each.run))[1] != next(iter(before.run))[1]
        if begins_elsewhere or (before.verdict == "unfinished" and not is_perfect_length(len(each.run))):
            yield Doubt(each.run.line(0), "A new run was taken to begin here, but it may be more of the same one.")
    is_solves_own = any(wording.is_solves_own for wording in listed.findings.wordings)
    for each in judgements:
        is_told = (listed.overrides.pattern or (is_solves_own and each.verdict == "optimal")) and len(judgements) == 1
        if 0 < len(each.run) < 3 and not is_told and (each is worst or each is judgements[-1]):
            yield Doubt(each.run.line(0), "One or two moves are too few to be sure of how a move is written.")
        if each.verdict == "solved" and listed.spec.rings not in (None, each.puzzle.rings):
            yield Doubt(each.run.line(0), f"This run was taken to have {counted(each.puzzle.rings, 'ring')}.")
        if each.fault:
            yield from (Doubt(each.fault.line, reason) for reason in _excuses(listed, each, each.fault.move))
        if any(wording.is_only_numbers for wording in listed.findings.wordings) and _fails_at_an_end(each):
            line = each.fault.line if each.fault else each.run.line(each.moves - 1)
            yield Doubt(line, "Numbers alone may be the program's input, or a picture of the pegs, and not a move.")


def _fails_at_an_end(judgement: Judgement) -> bool:
    """Return whether a line above or below the list, misread as a move, could be all that is wrong."""
    run, last = judgement.run, len(judgement.run) - 1
    is_at_an_end = judgement.moves in (0, 1, 2, last) if judgement.fault else last == judgement.puzzle.best
    return is_at_an_end and not judgement.bug and run.line(0) != run.line(last)


def _excuses(listed: MoveList, judgement: Judgement, illegal: Move) -> Iterator[str]:
    """Yield a sentence for each other way of reading the list in which the illegal move might be legal."""
    run, puzzle = judgement.run, judgement.puzzle
    gaps = set(accumulate(map(len, run.parts[:-1])))  # by the moves before each
    if gaps & {judgement.moves - 1, judgement.moves}:
        yield "This fault follows a gap, where another run may begin."
    if not {illegal.source, illegal.dest} <= set(puzzle.rules.letters) and listed.spec.pegs is None:
        yield "The list names more than three pegs. If the puzzle has more, give --pegs."
    backwards = [(ring, dest, source) for ring, source, dest in islice(run, 15)]
    works_backwards = try_moves(backwards, puzzle.start if listed.spec.start else None).legal == len(backwards)
    for form in (wording.forms[0] for wording in listed.findings.wordings if not wording.is_directed):
        if works_backwards and UNDECODED in form.pattern:
            yield "The file is not UTF-8, so its arrows cannot be read. Save it again as UTF-8."
        elif works_backwards and not listed.overrides.pattern:
            swapped = "{to}".join(part.replace("{to}", "{from}") for part in form.pattern.split("{from}"))
            typed = shlex.quote(swapped) if re.search(r'["$`\\!]', swapped) else f'"{swapped}"'
            yield f"The moves work backwards. If each names its destination first, give --pattern {printable(typed)}"


def _positions(judgement: Judgement) -> Iterator[Position]:
    """Yield the start, and the position after each of the run's first thousand legal moves."""
    position = judgement.puzzle.start
    yield position
    for move in islice(judgement.run, min(judgement.moves, 1000)):
        position = judgement.puzzle.rules.after(position, *move)
        yield position


def _read_as(findings: Findings) -> str:
    """Return a description of how the list was read, for the report."""
    with_no_wording = "pictures of the pegs" if findings.store.length else "no moves"
    how = "; then ".join(map(str, findings.wordings)) or with_no_wording
    lines = [str(line) for line in sorted(each.line for each in findings.passed)[:3]]
    if findings.passed_over > 3:
        lines.append("...")
    which = f" (line {', '.join(lines)})" if lines else ""
    return f"{how}; {counted(findings.passed_over, 'line')} passed over{which}"


def _warnings(listed: MoveList) -> Iterator[str]:
    """Yield warnings of what does not change the verdict: a crash message, or a wrong total."""
    findings, lengths = listed.findings, [len(run) for run in listed.runs]
    if crash := next((each for each in findings.passed if each.moves_before and CRASH.search(each.text)), None):
        yield f"Line {crash.line:,} looks like a crash: {quoted(crash.text)}."
    totals = {
        each.line: int((said[1] or said[2]).replace(",", ""))
        for each in findings.passed
        if each.moves_before in (0, findings.store.length) and (said := _TOTAL.search(each.text))
    }
    if totals and not set(totals.values()) & {*lengths, sum(lengths)}:
        line, total = totals.popitem()
        yield f"Line {line:,} gives a total of {total:,}, but the list has {counted(lengths[-1], 'move')}."
