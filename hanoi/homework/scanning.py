"""Streaming a list through its wording. The moves go on a tape, and each line between them is accounted for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, islice
from typing import NamedTuple

from hanoi.core.errors import quoted
from hanoi.core.rules import PEGS, Peg
from hanoi.homework import reading
from hanoi.homework.guessing import MOST_LINES, guess, is_a_trace, sounds_like_a_title
from hanoi.homework.pictures import BARRED, Drawn, changes, pictures_in, stacks_on, without_pictures
from hanoi.homework.reading import ARROW, PEG, RING, Form, Overrides, Wording
from hanoi.homework.runs import Tape
from hanoi.homework.source import BLOCK, EMPTY, UNDECODED, NoList, Unreadable

MOST_NOTES, _KEPT = 4000, 40  # so that memory stays flat
_LONGEST_GAP = 1_000_000  # characters

CRASH = re.compile(r"(?i)Traceback|Exception\b|\wError\b|stack ?overflow|segmentation fault|core dumped|panicked at")
_CODE = re.compile(
    r"""(?ix)
      \b(?:def|void|int|function|func|fn|procedure)\ \w+\ ?\(          # def hanoi(
    | \b(?:print|println|printf|write|writeln|log)\ ?\( | cout\ ?<<    # print(
    | \b[a-z_]+\ ?-\ ?1\ ?,                                            # n - 1,
    | \bif\ ?\(?\w+\ ?(?:==|<=|>)                                      # if n == 1
    """
)
_PROMPT = re.compile(r"(?i)enter|input|how many|number of|size|height|\?|^\W*(?:n|dis[kc]s|rings)?\W*$")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PLAIN_WORD = re.compile(f"move|step|the|top|number|from|to|onto|[a-e][a-e]|{RING}|{PEG}")
_DIRECTION = re.compile(rf"(?i)\b(?:from|to)\b|{ARROW}")
# A list that was typed by hand has no one wording, but each line says one peg "to" another, or is just two pegs.
_A_PEG = rf"(?:the )?(?:(?:{PEG}) ?)?"
_A_RING = rf"(?:(?:{RING})\W*(?:number )?{{ring}}\W+(?:moved )?(?:from )?{_A_PEG})?"
_TYPED = (
    Form("", rf"{_A_RING}\b{{from}}(?: (?:{PEG}))?(?: to | onto | ?(?:{ARROW}) ?){_A_PEG}{{to}}"),
    Form("", "^(?![0-9]+$){from}[-, ]*{to}$"),
)
_BY_HAND = Form("{from} to {to}", rf"(?:move )?(?:from )?{_TYPED[0].body}\.?"), _TYPED[1]._replace(pattern="{from}{to}")
_MIXED = Wording(_BY_HAND, True, "[A-E]", ("The moves have no one wording, and were read as if typed by hand.",))
_ANY_PEGS = Wording(_TYPED[:1], False, reading.any_of(reading.USUAL_NAMES))


class Aside(NamedTuple):
    """A line that is not simply the wording."""

    text: str
    line: int
    moves_before: int
    is_title: bool = False  # by its words
    pegs: tuple[Peg, ...] = ()  # the two that it names
    is_scrap: bool = False  # It is made only of what the moves are made of.
    is_broken_move: bool = False  # It is mostly the wording.


@dataclass
class Account:
    """All that was found in a list."""

    tape: Tape
    wordings: list[Wording] = field(default_factory=list)  # none, for pictures of the pegs
    gaps: set[int] = field(default_factory=set)  # how many moves come before each place where a run may begin
    odd_moves: dict[int, Aside] = field(default_factory=dict)  # on the tape, and yet they may be titles
    suspects: list[Aside] = field(default_factory=list)  # not on the tape, and yet they may be moves
    passed: list[Aside] = field(default_factory=list)  # the first lines that were passed over, and the last
    passed_over: int = 0
    pictures: list[Drawn] = field(default_factory=list)  # the first ones, if moves are written beside them
    leap: int | None = None  # the line of the first picture in which several rings have moved
    doubts: dict[str, int] = field(default_factory=dict)  # each reason, and its first line
    gave_up_at: int | None = None  # the line from which nothing between the moves was weighed

    def give_up(self, line: int) -> None:
        self.gave_up_at = self.gave_up_at or line
        self.doubts.setdefault("From here on, there are too many odd lines to weigh.", line)

    def pass_over(self, aside: Aside) -> None:
        self.passed_over += 1
        self.passed.append(aside)
        if len(self.passed) > _KEPT:
            del self.passed[_KEPT // 2]


def account_of(blocks: Iterator[str], tape: Tape, overrides: Overrides, pegs: int) -> Account:
    first, account = next(blocks), Account(tape)
    blocks, lines = chain([first], blocks), first.split("\n", MOST_LINES)[:MOST_LINES]
    pictures = list(pictures_in(lines, pegs))
    if len(pictures) < sum(bool(BARRED.search(line[:1000])) for line in lines):  # The bars are those of a table.
        pictures = []
    sample = without_pictures("\n".join(lines), pegs) if pictures else "\n".join(lines)
    wording = _first_wording(sample, overrides, pegs)
    written = len(wording.opening) if wording else 0
    if sum(len(moves or []) for _, moves in changes(pictures)) > 2 * written and not overrides.pattern:
        _read_pictures(blocks, account, pegs)
        if wording and wording.is_directed and not is_a_trace(wording):
            reason = "The pictures were judged, and not the few moves that are written out."
            account.doubts[reason] = pictures[0].lines[0]
    elif wording:
        account.pictures = pictures
        blocks = (without_pictures(block, pegs) for block in blocks) if pictures else blocks
        _Scanner(wording, sample, account, overrides, pegs).scan(blocks, 1)
    else:
        raise _why_no_moves(lines, overrides, is_longer=first.count("\n") > MOST_LINES or any(islice(blocks, 1, 2)))
    return account


def _first_wording(sample: str, overrides: Overrides, pegs: int) -> Wording | None:
    wording = _guess_beside_code(sample, overrides, pegs)
    if not wording or len(wording.opening) < 3:  # So few moves cannot outvote a prompt on the line of the first.
        unprompted = re.sub(r"(?m)^[^:?=\n]*[:?=]", lambda head: "" if _PROMPT.search(head[0]) else head[0], sample)
        wording = _guess_beside_code(unprompted, overrides, pegs) or wording
    if not wording or overrides.pattern or not (mixed := reading.fitted(_MIXED, sample, overrides, pegs)):
        return wording
    enough = 2 * len(wording.opening) + 1 if wording.whole_lines else len(wording.opening)  # An echo has just twice.
    return mixed if len(mixed.opening) >= enough else wording


def _read_pictures(blocks: Iterator[str], account: Account, pegs: int) -> None:
    for line, moves in changes(pictures_in(chain.from_iterable(map(str.splitlines, blocks)), pegs)):
        if moves:
            account.tape.add(moves, [line] * len(moves))
            if len(moves) > 1 and account.leap is None:
                account.leap = line
        elif len(account.gaps) < MOST_NOTES:
            account.gaps.add(account.tape.length)
        else:
            account.give_up(line)


def _code_in(lines: list[str]) -> list[int]:
    """Which lines are source code. One alone may be a trace of the calls, or a command that was typed."""
    code = [at for at, line in enumerate(lines) if _CODE.search(line[:300])]
    return code if len(code) > 1 else []


def _guess_beside_code(text: str, overrides: Overrides, pegs: int) -> Wording | None:
    lines = text.split("\n", MOST_LINES)[:MOST_LINES]
    code = _code_in(lines)
    wording = guess("\n".join(line for at, line in enumerate(lines) if at not in code), overrides, pegs)
    if wording and code and (len(wording.opening) < 3 or is_a_trace(wording)):  # They are the program's own calls.
        wording = guess("\n".join(lines[: code[0]]), overrides, pegs)
        return None if wording and is_a_trace(wording) else wording
    return wording


def _why_no_moves(lines: list[str], overrides: Overrides, is_longer: bool) -> NoList:
    text, crashes = "\n".join(lines), [line.strip() for line in lines if CRASH.search(line)]
    if not text.strip() and not is_longer:
        return NoList("No moves were found: the file is empty.", EMPTY)
    if _code_in(lines) and "Traceback" not in text:
        return NoList("This is a program; run it and mark what it prints.", "source code")
    if UNDECODED in text:
        return NoList("The moves cannot be read, and the file is not UTF-8. Save it again as UTF-8.")
    if crashes:
        return NoList(f"No moves were found. The program seems to have crashed: {quoted(crashes[-1])}.", "a crash")
    if is_longer:
        limit = f"{MOST_LINES} lines or {BLOCK:,} characters"
        return NoList(f"No moves were found in the first {limit}, which is the limit. Cut out what stands above them.")
    if overrides.pattern:
        return NoList(f"No moves match --pattern {quoted(overrides.pattern)}. Copy a line, and mark its pegs.")
    fix = "or give one as --pattern, with {from} and {to} in place of its pegs"
    return NoList(f'No moves were found. Write each like "Move ring 1 from A to C" or "A->C", {fix}.')


def _is_title(text: str) -> bool:
    return sounds_like_a_title(text) or "moved" in text.lower()  # Tower moved from A to C


class _Scanner:
    def __init__(self, wording: Wording, sample: str, account: Account, overrides: Overrides, pegs: int) -> None:
        self._wording, self._account, self._overrides, self._pegs = wording, account, overrides, pegs
        self._typed = replace(wording, forms=_TYPED)
        self._words = set(_WORD.findall(wording.text.lower()))
        self._peg = re.compile(rf"(?i)(?<![\w.])(?:{wording.peg})(?!\w|\.[0-9])")
        self._height = wording.forms[0].pattern.count("{newline}")  # A move may take several lines.
        after_moves = wording.regex.split(sample)[:: wording.regex.groups + 1][1:]
        gaps = after_moves[:-1] or ["\n"]
        self._usual_gap = sorted(gaps, key=lambda gap: (gap.count("\n"), len(gap)))[(len(gaps) - 1) * 2 // 3]
        # Where a picture or a remark follows most moves, a line between two moves is nothing odd.
        evidence = gaps if len(gaps) > 1 else after_moves  # One gap alone shows no habit.
        remarks = [gap for gap in evidence if re.search(r"\w", gap)]
        self._is_chatty = len(remarks) > max(1, len(gaps) * 2 / 3)
        self._idle: dict[str, int] = {}  # gaps with nothing to note, and how many lines each passes over
        if self._is_chatty and wording.is_bare_numbers and not wording.whole_lines:
            account.doubts["The moves cannot be told for sure from the numbers around them."] = 1
        if wording not in account.wordings:
            account.wordings.append(wording)

    def scan(self, blocks: Iterator[str], line: int) -> None:
        rest, first_move = "", self._account.tape.length
        for block in blocks:
            rest, line = self._take_moves(rest + block, line)
            if len(rest) > BLOCK and self._scanned_another_run(rest, blocks, line):
                break
            if len(rest) > _LONGEST_GAP:
                raise Unreadable("There is no move for a million characters. Is this a list of moves?", line)
        else:
            self._account_for(rest, line)
        if self._account.tape.length > first_move:
            self._account.doubts |= dict.fromkeys(self._wording.unchecked, self._account.tape.line(first_move))

    def _take_moves(self, text: str, line: int) -> tuple[str, int]:
        """Returns what follows the last move, and its line."""
        # Splitting gives each gap and then its move's values, with no Python code run for each move.
        pieces, width = self._wording.regex.split(text), self._wording.regex.groups + 1
        *gaps, rest = pieces[::width]
        moves = list(map(self._wording.move, *(pieces[at::width] for at in range(1, width))))
        heights = {gap: gap.count("\n") + self._height for gap in set(gaps)}
        lines = list(accumulate(map(heights.__getitem__, gaps), initial=line - self._height))
        unusual = {gap for gap in heights if self._idle.get(gap) != 0}
        places = [at for at, gap in enumerate(gaps) if gap in unusual] if unusual else []
        taken = 0
        for at in places:
            self._account.tape.add(moves[taken:at], lines[taken + 1 : at + 1])
            self._account_for(gaps[at], lines[at] + self._height)
            taken = at
        self._account.tape.add(moves[taken:], lines[taken + 1 :])
        return rest, lines[-1] + self._height

    def _scanned_another_run(self, gap: str, blocks: Iterator[str], line: int) -> bool:
        """Three or more moves in a gap are another run, in another wording."""
        account = self._account
        other = None if self._overrides.pattern else _guess_beside_code(gap, self._overrides, self._pegs)
        if not other or len(other.opening) < 3 or len(account.wordings) > _KEPT:
            return False
        begins_with_a_tower = other.opening[0][0] not in (None, 1)  # Moving 3 disks, Moving 2 disks
        if other.names_a_third_peg or (is_a_trace(other) and (self._is_chatty or begins_with_a_tower)):
            return False
        if self._is_chatty:
            account.doubts.setdefault("Lines in another wording were taken as moves.", line)
        account.gaps.add(account.tape.length)
        _Scanner(other, gap, account, self._overrides, self._pegs).scan(chain([gap], blocks), line)
        account.gaps.add(account.tape.length)
        return True

    def _account_for(self, gap: str, first_line: int) -> None:
        # A remark that was idle once is idle with any numbers in it. Weighing a million would take too long.
        account, shape = self._account, re.sub("[0-9]+", "9", gap)
        if shape in self._idle and (first_line > _KEPT or not self._idle[shape]):
            account.passed_over += self._idle[shape]
            return
        if len(account.gaps) + len(account.odd_moves) + len(account.suspects) > MOST_NOTES:
            account.give_up(first_line)
            return
        if len(gap) > 2 * len(self._usual_gap) + 6 and self._scanned_another_run(gap, iter([]), first_line):
            return
        lines, passed_before = gap.split("\n"), account.passed_over
        if code := _code_in(lines):
            account.doubts.setdefault("There is source code beside the moves.", first_line + code[0])
        is_idle, last_move = True, 0
        for at, text in enumerate(lines):
            aside = Aside(text.strip()[:1000], first_line + at, account.tape.length)
            if at - last_move > self._usual_gap.count("\n"):
                account.gaps.add(account.tape.length)
                is_idle = False
            if not re.search(r"\w", text):
                continue
            if at not in code and self._took_moves(aside):
                is_idle, last_move = False, at
                continue
            if not code and (suspect := self._suspected(aside)):
                account.suspects.append(suspect)
                is_idle = False
            is_beside_a_move = (at == 0 and account.tape.length > 0) or at == len(lines) - 1
            if not is_beside_a_move:
                account.pass_over(aside)
        if is_idle and len(self._idle) < MOST_NOTES:
            self._idle[shape] = account.passed_over - passed_before

    def _took_moves(self, aside: Aside) -> bool:
        """Every whole occurrence of a wording is a move. So is a line that says one in plain words."""
        account, text = self._account, aside.text
        # "Move A to C" has the wording "A to C" in it, and yet "Move" is no prompt.
        says_more = not self._words - {"to"} and re.match(rf"(?i)(?:move|{RING})\b", text)
        wordings = [self._typed, *account.wordings] if says_more else [*account.wordings, self._typed]
        wording = next((each for each in wordings if each.anywhere.search(text)), None)
        if not wording or (account.pictures and stacks_on(text)):
            return False
        moves = [wording.move(*match.groups()) for match in wording.anywhere.finditer(text)]
        head, *tails = wording.anywhere.split(text)[:: wording.anywhere.groups + 1]
        tail, has_words = " ".join(tails), bool(set(_WORD.findall(wording.text.lower())) - {"to"})
        is_title = _is_title(f"{head.rstrip(': ')} {tail}".strip())
        has_head, has_tail = bool(re.search(r"\w", head)), bool(re.search(r"[\w:]", tail))
        # Piped input leaves a run's first move on the line of its prompt.
        is_unmistakable = not has_head or _PROMPT.search(head) or (has_words and not is_title)
        another_peg = "[0-9]+" if wording.is_bare_numbers else wording.peg
        if re.match(rf"(?i)\W*(?:{another_peg})\b|\s*(?:{ARROW}|to\b)", tail):  # A -> B -> C
            return False
        if wording is self._typed:
            has_no_such_ring = re.search(rf"(?i)\b(?:{RING}) (?:-[0-9]|[a-z] )", text)  # disk -1, disk x
            is_a_remark = wording.is_echoed or (self._is_chatty and wording.names[0].isdecimal() and not has_head)
            if is_title or is_a_remark or has_no_such_ring or len(self._strangers(f"{head} {tail}")) > 1:
                return False
        elif not is_unmistakable and (len(moves) > 1 or (self._is_chatty and aside.moves_before)):
            return False
        elif has_head:
            account.gaps.add(aside.moves_before)
        names_its_ring = moves[0][0] is not None
        if wording is self._typed or has_tail or not (is_unmistakable or names_its_ring):
            account.odd_moves[aside.moves_before] = aside._replace(is_title=is_title)
        account.tape.add(moves, [aside.line] * len(moves))
        return True

    def _strangers(self, text: str) -> set[str]:
        words = set(_WORD.findall(text.lower())) - self._words - set(self._wording.names)
        return {word for word in words if not _PLAIN_WORD.fullmatch(word)}

    def _suspected(self, aside: Aside) -> Aside | None:
        """With what makes it look like a move, if anything does."""
        text = aside.text
        named = [self._wording.peg_named(name) for name in self._peg.findall(text)]
        is_directed, is_title = bool(_DIRECTION.search(text)), _is_title(text)
        ends_unlike_a_move = text[-1] in "])}" and not self._wording.text.rstrip().endswith(text[-1])
        if stacks_on(text) and ends_unlike_a_move:  # It is one peg of a picture.
            return None
        if len(set(named)) == 2 and (is_directed or not is_title):
            aside = aside._replace(pegs=tuple(named[-2:]))
        elif found := _ANY_PEGS.anywhere.search(text):  # a move, but with other names for the pegs
            names = reading.names_by_custom(uses := reading.uses_of(found.groups()[1:]), self._pegs) or []
            aside = aside._replace(pegs=tuple(PEGS[names.index(name)] for name in uses if name in names))
        if not is_title and (named or re.search("[0-9]", text)):
            strangers, shared = self._strangers(text), self._words & set(_WORD.findall(text.lower()))
            is_like_a_move = bool(is_directed and named) or len(shared) > max(1, len(self._words) / 2)
            is_broken = is_like_a_move and len(strangers) <= 1
            # Among many remarks one may well look like that, so there it is only a doubt.
            may_be_a_remark = self._is_chatty and (len(shared) < 2 or shared != self._words)
            is_scrap = (is_broken or not strangers) and not may_be_a_remark
            aside = aside._replace(is_broken_move=is_broken, is_scrap=is_scrap)
        return aside if aside.pegs or aside.is_scrap or aside.is_broken_move else None
