"""The verdict on a list or on a student's files, as `check --json` prints it and `hanoi.check` returns it."""

from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hanoi.core.errors import HanoiError, Report, counted, printable
from hanoi.core.notation import write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.conditions import doubts_about
from hanoi.homework.evidence import README, UNOPENED, Evidence, evidence_in, kind_of
from hanoi.homework.judge import Judgement
from hanoi.homework.marking import Marking, MoveList, bug_of, marking_of, misplacement, read_list
from hanoi.homework.reading import Overrides
from hanoi.homework.runs import temporary_store
from hanoi.homework.source import A_CRASH, HandIn, NoList, Unopened
from hanoi.text.plans import spoken
from hanoi.text.puzzles import described

_SHORTEST_LIST = 3  # moves. Fewer, in a README or a report, are an example.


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


class Result(NamedTuple):
    """A verdict that is not yet sure, and the evidence that may make it so."""

    verdict: Verdict
    evidence: Evidence

    def settled(self, usual: frozenset[Puzzle] = frozenset()) -> Verdict:
        """Return the verdict with `sure` and `doubts`. `usual` is what most of the class solved."""
        doubts = doubts_about(self.evidence, usual)
        return replace(self.verdict, sure=not doubts, doubts=[doubt._asdict() for doubt in doubts])

    def noting(self, words: str, is_a_warning: bool = True) -> "Result":
        """Return the result with a sentence added to its message."""
        message, warnings = f"{self.verdict.message} {words}", self.verdict.warnings + [words] * is_a_warning
        return self._replace(verdict=replace(self.verdict, message=message, warnings=warnings))


def unreadable(file: str | None, error: HanoiError) -> Result:
    """Return the result for a file that could not be read."""
    line = getattr(error, "line", None)
    evidence = Evidence(is_unreadable=True, unreadable_line=line)
    return Result(Verdict(file, "unreadable", line=line, message=str(error)), evidence)


def result_of(file: str | None, marking: Marking) -> Result:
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
    )
    return Result(verdict, evidence_in(marking))


def result_of_files(files: list[HandIn], given: PuzzleSpec, overrides: Overrides, report: Report) -> Result:
    """Return one result for a student's files.

    Their lists are judged as the runs of one file. Their other files are passed over, and named in the message.
    """
    for folder in files:
        if folder.refusal:  # Whatever it holds might change the verdict.
            return _with_files(unreadable(folder.name, folder.refusal), printable("/".join(folder.place)), {})
    lists: list[MoveList] = []
    others: dict[str, str] = {}  # what each holds
    unopened: list[str] = []  # why each such document could not be read
    with ExitStack() as stores:
        # A README often quotes a few moves as an example, so it comes last, and counts only if there is nothing else.
        for file in sorted(files, key=lambda file: kind_of(file.place[-1]) == README):
            name, kind = printable("/".join(file.place)), kind_of(file.place[-1])
            if not file.text or kind in UNOPENED:
                others[name] = kind
                continue
            try:
                listed = read_list(file.text(report), name, given, overrides, stores.enter_context(temporary_store()))
            except NoList as error:
                others[name] = error.holds if error.holds == A_CRASH else kind or error.holds
                unopened += [f"{name}: {error}"] if isinstance(error, Unopened) else []
                continue
            except HanoiError as error:
                if kind == README and lists:
                    others[name] = "a README that could not be read"
                    continue
                return _with_files(unreadable(file.name, error), name, others)
            is_a_list = listed.findings.store.length >= _SHORTEST_LIST
            if kind == README and (lists or not is_a_list):
                others[name] = "a README with a list" if is_a_list else kind
            else:
                lists.append(listed)
        if outputs := [listed for listed in lists if not _is_prose(listed)]:
            others |= {listed.name: "a report" for listed in lists if _is_prose(listed)}
            lists = outputs
        try:
            result = _result_of_lists(lists, files, others, given, report) if lists else _missing(others)
        except HanoiError as error:
            return _with_files(unreadable(None, error), "", others)
    return result.noting(" ".join(unopened), is_a_warning=False) if unopened else result


def _result_of_lists(
    lists: list[MoveList], files: list[HandIn], others: dict[str, str], given: PuzzleSpec, report: Report
) -> Result:
    marking = marking_of(lists, given, report)
    path = next(file.name for file in files if printable("/".join(file.place)) == marking.name)
    return _with_files(result_of(path, marking), marking.name if len(lists) > 1 else "", others)


def _is_prose(listed: MoveList) -> bool:
    """Return whether the file is a report that only mentions a move or two, as in "I move n disks from A to C"."""
    is_a_report = listed.name.lower().endswith((".docx", ".pdf")) and listed.findings.passed_over > 0
    return is_a_report and listed.findings.store.length < _SHORTEST_LIST


def _with_files(result: Result, list_name: str, others: dict[str, str]) -> Result:
    """Return the result with the list's name, and the files that were passed over."""
    verdict, names = result.verdict, list(others)
    message = f"{list_name}: {verdict.message}" if list_name else verdict.message
    result = Result(replace(verdict, message=message), replace(result.evidence, others=others))
    more = f" and {len(names) - 5:,} more" if len(names) > 5 else ""
    return result.noting(f"Passed over: {', '.join(names[:5])}{more}.") if names else result


def _missing(others: dict[str, str]) -> Result:
    """Return the result for a student with no list."""
    what = f"only {' and '.join(sorted(set(others.values()), reverse=True))}" if others else "nothing was handed in"
    return _with_files(Result(Verdict(None, "missing", message=f"No move list: {what}."), Evidence()), "", others)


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
