"""Marking a move list: reading its text, and judging each run."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, pairwise
from pathlib import Path

from hanoi.core.errors import HanoiError, Report, counted, printable, quoted
from hanoi.core.notation import names_position
from hanoi.core.rules import Position
from hanoi.core.spec import PuzzleSpec, read_puzzle_line
from hanoi.homework.judge import Judgement, judge
from hanoi.homework.numbers import total_in
from hanoi.homework.reading import Overrides
from hanoi.homework.runs import ListedRun, MoveStore, is_perfect_length, runs_of, temporary_store, towers_in
from hanoi.homework.scanning import CRASH, MOST_NOTES, Findings, StrayLine, scan_list
from hanoi.homework.source import NoList, Unreadable, in_blocks
from hanoi.text.puzzles import misplaced_tower

_FROM_WORST = ("illegal", "unfinished", "solved", "optimal")
_NO_COMMENT = r"[ \t]*[0-9]|[A-Z/0]+[!?]|N/A"  # after a #: the 3 of "Move #3", or a spreadsheet's #VALUE!
_REST_OF_POSITION = r"[0-9,/ ]*$"  # after a //: the 2,1 of the position //2,1
_COMMENT = re.compile(rf"(?m)(?:^|[ \t])(?:#(?!{_NO_COMMENT})|//(?!{_REST_OF_POSITION})).*")
_POINT_ZERO = re.compile(r"(?<=[0-9])\.0+\b")  # Some tools write every number as 1.0.
_REST_OF_CELL = r'(?:[^";,\t\n]|,(?=[0-9\[]))*'  # A comma ends a spreadsheet's cell, unless it is inside a position.
_PUZZLE_LINE = re.compile(rf"#\s*(hanoi play {_REST_OF_CELL})")
_UNCHECKED = "The start and the goal were not checked: give the pegs' names from the left, with --labels."


@dataclass
class MoveList:
    """One file, read but not yet judged."""

    name: str
    findings: Findings
    spec: PuzzleSpec  # the options, or else the puzzle that the list names
    overrides: Overrides
    runs: list[ListedRun]
    opening: str  # its first block of text, from which a line can be quoted
    comments: list[StrayLine] = field(default_factory=list)  # those above its first move
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Marking:
    """The judgements on a list's runs, with how the list was read."""

    judgements: list[Judgement]  # one for each run
    worst: Judgement
    inferred: list[str]
    read_as: str
    passed_over: int
    warnings: list[str]
    unreadable: Unreadable | None  # The judgements go only as far as this line.
    lists: list[tuple[MoveList, list[Judgement]]]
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
    listed = MoveList(name, findings, spec, overrides, [], first)
    if any(wording.by_first_use for wording in findings.wordings):
        findings.guesses["The pegs' order was guessed. Give their names from the left, with --labels."] = store.line(0)
        if not _names_a_position(spec):  # Nothing says which peg is A, so it would be compared with the wrong one.
            listed.warnings = [_UNCHECKED] if spec.start or spec.goal else []
            listed.spec = spec._replace(start=None, goal=None)
    listed.runs = runs_of(findings.store, _stretches(findings), start)
    is_told = overrides.pattern or any(wording.is_solves_own for wording in findings.wordings)
    if 0 < store.length < 3 and not is_told:
        findings.guesses["One or two moves are too few to show how a move is written."] = store.line(0)
    if store.length and not _PUZZLE_LINE.search(first):
        above = enumerate(first.split("\n", store.line(0) - 1)[:-1], 1)
        listed.comments = [StrayLine(text.strip()[:1000], line, 0) for line, text in above if _COMMENT.search(text)]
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


def _stretches(findings: Findings) -> list[range]:
    """Return the ranges of moves between the gaps.

    An odd move straight after a gap may be a title instead, and is a guess whichever way it is taken.
    """
    stretches, before = [], 0
    for first, stop in pairwise(sorted({0, *findings.gaps, findings.store.length})):
        # Whether it is a title is decided by how many moves stand around it, never by whether it would be legal.
        odd, after = findings.odd_moves.get(first), stop - first - 1
        fills_a_tower = after > 0 and is_perfect_length(after + 1)
        stands_between_towers = after != 1 and is_perfect_length(after) and is_perfect_length(before)
        is_a_title = odd and (not fills_a_tower if odd.is_title else stands_between_towers)
        if odd and is_a_title and findings.store.length > 1:
            findings.pass_over(findings.odd_moves.pop(first))
            findings.guesses.setdefault("It was passed over as a title, but may be a move.", odd.line)
            first += 1
        stretches.append(range(first, stop))
        before = stop - first
    for odd in findings.odd_moves.values():
        findings.guesses.setdefault("It is unlike the other moves, but was taken as one.", odd.line)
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
    by_list = [(each, [judgement for owner, judgement in judged if owner is each]) for each in lists]
    warnings = []
    for each, its_own in by_list:
        where = f"In {each.name}: " if len(lists) > 1 else ""
        _require_examined(each.findings, its_own[-1], where)
        warnings += [where + warning for warning in (*_warnings(each), *each.warnings)]
    given = given.completed()
    if _UNCHECKED in listed.warnings:
        given = given._replace(start=None, goal=None)
    open_to_inference = ("rings", "start", "goal") if given.scramble is None else ("rings",)
    inferred = [name for name in open_to_inference if getattr(given, name) is None]
    judgements = [judgement for _, judgement in judged]
    read_as, passed_over = _read_as(listed.findings), listed.findings.passed_over
    return Marking(judgements, worst, inferred, read_as, passed_over, warnings, unreadable, by_list, listed.name)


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
                    guess = "A new run was taken to begin here, though nothing stands before it."
                    listed.findings.guesses.setdefault(guess, towers[1].run.line(0))
            judged += [(listed, judgement) for judgement in judgements]
    asked, sizes = judged[-1][0].spec.rings, [judgement.puzzle.rings for _, judgement in judged]
    if asked is not None and asked not in sizes:
        # A smaller run may be the one asked for, stopped early. A perfect one beside a larger one is just another size.
        smaller = [at for at, size in enumerate(sizes) if size < asked]
        if short := [at for at in smaller if judged[at][1].verdict != "optimal" or max(sizes) < asked]:
            owner, judgement = judged[short[-1]]
            judged[short[-1]] = owner, judge(judgement.run, owner.spec, report, owner.findings.leap)
    return judged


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
        each.line: said
        for each in findings.passed
        if each.moves_before in (0, findings.store.length) and (said := total_in(each.text)) is not None
    }
    if totals and not set(totals.values()) & {*lengths, sum(lengths)}:
        line, total = totals.popitem()
        yield f"Line {line:,} gives a total of {total:,}, but the list has {counted(lengths[-1], 'move')}."
