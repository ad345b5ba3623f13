"""The verdict on a list or on a student's files, as `check --json` prints it and `hanoi.check` returns it."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any

from hanoi.core.errors import HanoiError, Report, counted, printable
from hanoi.core.notation import write_position
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.documents import FORMATS
from hanoi.homework.judge import Judgement
from hanoi.homework.marking import Doubt, Marking, MoveList, bug_of, marking_of, misplacement, read_list
from hanoi.homework.reading import Overrides
from hanoi.homework.runs import temporary_store
from hanoi.homework.scanning import CRASH
from hanoi.homework.source import EMPTY, HandIn, NoList, Unopened
from hanoi.text.plans import spoken
from hanoi.text.puzzles import described

# What is known from a file's name. Only source code is sure to hold no list.
_SOURCE_CODE, _README = "source code", "a README"
_ENDINGS = {
    _SOURCE_CODE: "py pyc java class jar c cc cpp h hpp o cs js ts go rs rb kt swift php pas hs lisp scm rkt exe",
    "a picture": "png jpg jpeg gif bmp heic webp",
    "a document": "doc odt rtf pages xls ods",
    "an archive": "zip rar 7z gz tar",
}
_SHORTEST_LIST = 3  # moves. Fewer, in a README or a report, are an example.
UNREAD = "It could not be read."
_CRASHED = "a crash"  # what the reader says that a file with no moves holds
_TEACHERS_COPY = re.compile(r"(?i)expected|sample|example")


@dataclass(frozen=True)
class Verdict:
    """The result of checking a list or a student. docs/commands.md describes each field."""

    file: str | None
    verdict: str
    rings: int | None = None
    start: str | None = None
    goal: str | None = None
    inferred: list[str] = field(default_factory=list)
    moves: int | None = None
    best: int | None = None
    line: int | None = None
    message: str = ""
    pegs: int | None = None
    rules: str | None = None
    proven: bool | None = None
    puzzle: str | None = None
    first_slip: dict[str, int] | None = None
    read_as: str | None = None
    passed_over: int | None = None
    bug: str | None = None
    warnings: list[str] = field(default_factory=list)
    runs: list[dict[str, Any]] = field(default_factory=list)
    sure: bool = False
    doubts: list[dict[str, Any]] = field(default_factory=list)


def unreadable(file: str | None, error: HanoiError) -> Verdict:
    """Return the verdict on a file that could not be read."""
    line = getattr(error, "line", None)
    doubt = {"line": line, "reason": UNREAD}
    return Verdict(file, "unreadable", line=line, message=str(error), doubts=[doubt])


def doubted(verdict: Verdict, *reasons: str) -> Verdict:
    """Return the verdict with a doubt for each reason. These doubts are about no one line."""
    doubts = [*verdict.doubts, *({"line": None, "reason": reason} for reason in reasons)]
    return replace(verdict, sure=False, doubts=doubts) if reasons else verdict


def verdict_on(file: str | None, marking: Marking) -> Verdict:
    if marking.unreadable:
        return unreadable(file, marking.unreadable)
    runs = [_fields_of_run(each) for each in marking.judgements]
    at = next(at for at, each in enumerate(marking.judgements) if each is marking.worst)
    puzzle, slip = marking.worst.puzzle, marking.worst.slip
    which = f"Run {at + 1} of {len(runs)}: " if len(runs) > 1 else ""
    worst: dict[str, Any] = dict(runs[at], message=" ".join([which + runs[at]["message"], *marking.warnings]))
    verdict = Verdict(
        file,
        **worst,
        inferred=marking.inferred,
        pegs=puzzle.rules.pegs,
        rules=puzzle.rules.name,
        proven=puzzle.solution().proven,
        puzzle=described(puzzle),
        first_slip={"move": slip.number, "line": slip.line} if slip else None,
        read_as=marking.read_as,
        passed_over=marking.passed_over,
        warnings=marking.warnings,
        runs=runs,
        sure=not marking.doubts,
        doubts=[doubt._asdict() for doubt in marking.doubts],
    )
    if verdict.verdict == "unfinished" and (file or "").lower().endswith((".docx", ".pdf")):
        verdict = doubted(verdict, "A report may quote only some of the moves, or show the rest in a picture.")
    return verdict


def verdict_on_student(files: list[HandIn], given: PuzzleSpec, overrides: Overrides, report: Report) -> Verdict:
    """Return one verdict on a student's files.

    Their lists are judged as the runs of one file. Their other files are passed over, and named in the message.
    """
    for folder in files:
        if folder.refusal:  # Whatever it holds might change the verdict.
            return _with_file_names(unreadable(folder.name, folder.refusal), printable("/".join(folder.place)), {})
    lists: list[MoveList] = []
    others: dict[str, str] = {}  # what each holds
    unopened: list[str] = []  # why each such document could not be read
    doubts: list[str] = []
    with ExitStack() as stores:
        # A README often quotes a few moves as an example, so it comes last, and counts only if there is nothing else.
        for file in sorted(files, key=lambda file: _kind(file) == _README):
            name, kind = printable("/".join(file.place)), _kind(file)
            if not file.text or kind in _ENDINGS:
                others[name] = kind
                continue
            store = stores.enter_context(temporary_store())
            try:
                listed = read_list(file.text(report), name, given, overrides, store)
            except NoList as error:
                others[name] = kind or error.holds
                if isinstance(error, Unopened):
                    unopened.append(f"{name}: {error}")
                elif error.holds == _CRASHED:
                    doubts.append(f"{name} shows a crash.")
                elif others[name] == EMPTY:
                    doubts.append(f"{name} is empty, so a program may have printed nothing.")
                continue
            except HanoiError as error:
                if kind == _README and lists:
                    others[name] = kind
                    doubts.append(f"{name} could not be read, and may hold a list.")
                    continue
                return _with_file_names(unreadable(file.name, error), name, others)
            is_a_list = listed.findings.store.length >= _SHORTEST_LIST
            if kind == _README and (lists or not is_a_list):
                others[name] = kind
                doubts += [f"{name} holds a list too, which was passed over."] if is_a_list else []
                continue
            if kind == _README:
                listed.doubts.append(Doubt(listed.findings.store.line(0), "These moves are in a README."))
            lists.append(listed)
            if _TEACHERS_COPY.search(file.place[-1]):
                doubts.append(f"By its name, {name} may be a copy of the teacher's.")
        if outputs := [listed for listed in lists if not _is_prose(listed)]:
            others |= {listed.name: "a report" for listed in lists if _is_prose(listed)}
            lists = outputs
        if not lists:
            return _with_unopened(_missing(others), unopened)
        try:
            marking = marking_of(lists, given, report)
        except HanoiError as error:
            return _with_file_names(unreadable(None, error), "", others)
        path = next(file.name for file in files if printable("/".join(file.place)) == marking.name)
        verdict = _with_file_names(verdict_on(path, marking), marking.name if len(lists) > 1 else "", others)
        return doubted(_with_unopened(verdict, unopened), *doubts)


def _with_unopened(verdict: Verdict, reasons: list[str]) -> Verdict:
    """Return the verdict with why documents could not be read, both in its doubts and in its message."""
    return doubted(replace(verdict, message=" ".join([verdict.message, *reasons])), *reasons)


def _is_prose(listed: MoveList) -> bool:
    """Return whether the file is a report that only mentions a move or two, as in "I move n disks from A to C"."""
    findings = listed.findings
    is_a_report = listed.name.lower().endswith((".docx", ".pdf")) and findings.passed_over > 0
    has_crash = any(CRASH.search(each.text) for each in findings.passed)
    return is_a_report and findings.store.length < _SHORTEST_LIST and not has_crash


def is_code_or_readme(file: HandIn) -> bool:
    return _kind(file) in (_SOURCE_CODE, _README)


def _kind(file: HandIn) -> str:
    """Return what a file's name says that it holds, such as "a PDF", or an empty string."""
    path = PurePath(file.place[-1].lower())
    for kind, endings in _ENDINGS.items():
        if path.suffix[1:] in endings.split():
            return kind
    if path.suffix in FORMATS:  # Beside its source code, it may hold a screenshot.
        return FORMATS[path.suffix].kind
    return _README if "readme" in path.name else ""


def _with_file_names(verdict: Verdict, list_name: str, others: dict[str, str]) -> Verdict:
    """Return the verdict with the list's name, and the names of the files passed over, added to its message."""
    message = f"{list_name}: {verdict.message}" if list_name else verdict.message
    if not others:
        return replace(verdict, message=message)
    names = list(others)
    more = f" and {len(names) - 5:,} more" if len(names) > 5 else ""
    passed = f"Passed over: {', '.join(names[:5])}{more}."
    return replace(verdict, message=f"{message} {passed}", warnings=[*verdict.warnings, passed])


def _missing(others: dict[str, str]) -> Verdict:
    """Return the verdict on a student with no list. It is sure only if none of their other files could hold one."""
    if unread := sorted(set(others.values()) - {_SOURCE_CODE, _README, EMPTY}):
        reason = f"There is {' and '.join(unread)}: check by hand."
        verdict = Verdict(None, "missing", message=f"No move list. {reason}", doubts=[{"line": None, "reason": reason}])
    else:
        what = f"only {' and '.join(sorted(set(others.values()), reverse=True))}" if others else "nothing was handed in"
        verdict = Verdict(None, "missing", message=f"No move list: {what}.", sure=True)
    return _with_file_names(verdict, "", others)


def _fields_of_run(judgement: Judgement) -> dict[str, Any]:
    puzzle = judgement.puzzle
    return {
        "verdict": judgement.verdict,
        "rings": puzzle.rings,
        "start": write_position(puzzle.start, puzzle.rules.pegs),
        "goal": write_position(puzzle.goal, puzzle.rules.pegs),
        "moves": judgement.moves,
        "best": puzzle.best,
        "line": judgement.fault.line if judgement.fault else None,
        "message": f"{judgement.bug.words()} {_outcome(judgement)}" if judgement.bug else _outcome(judgement),
        "bug": bug_of(judgement) or None,
    }


def _outcome(result: Judgement) -> str:
    """Return the sentence that says how a run ended."""
    puzzle, moves = result.puzzle, counted(result.moves, "move")
    fewest = "the fewest possible" if puzzle.solution().proven else "the best known (not proven shortest)"
    if fault := result.fault:
        return f"Line {fault.line:,}, move {result.moves + 1:,} ({spoken(fault.move)}): {fault.reason}"
    if wrong_peg := misplacement(result):
        return f"{moves}. {wrong_peg}"
    if result.verdict == "unfinished":
        return f"{moves}, with {puzzle.distance(result.position):,} to go." if puzzle.exact else f"{moves}."
    extra = result.moves - puzzle.best
    if extra:
        return f"{moves}, {abs(extra):,} {'more' if extra > 0 else 'fewer'} than {fewest}."
    return f"{moves}, {fewest}."
