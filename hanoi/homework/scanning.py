"""Reading a whole list by its wording. The moves are stored, and each line between them is examined.

A gap is the text between two moves. Most gaps are only a line break. Others hold a title, a picture, a mistyped move
or a whole run in another wording.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, islice
from typing import NamedTuple

from hanoi.core.errors import quoted
from hanoi.core.rules import PEGS, Peg, Position
from hanoi.homework import reading
from hanoi.homework.guessing import MOST_LINES, guess, is_a_trace, sounds_like_a_title
from hanoi.homework.listings import listing_wording
from hanoi.homework.numbers import gaps_in_numbering
from hanoi.homework.pictures import BARRED, Picture, changes, pictures_in, stacks_on, without_pictures
from hanoi.homework.reading import ARROW, PEG, RING, Form, Overrides, Wording
from hanoi.homework.runs import MoveStore
from hanoi.homework.source import A_CRASH, BLOCK, EMPTY, SOURCE_CODE, UNDECODED, NoList, Unreadable

# These limits keep a long list from needing more memory than a short one.
MOST_NOTES = 4000  # gaps and odd lines that are examined
_KEPT = 40  # lines passed over, or wordings, that are remembered
_LONGEST_GAP = 1_000_000  # characters
_TOO_MANY = "From here on, there are too many odd lines to weigh."

CRASH = re.compile(
    r"\wError\b|(?i:Traceback|Exception\b|runtime error|stack ?overflow|segmentation fault|core dumped|panicked at)"
    r"|(?i:^(?:error|killed|aborted)\b|exit (?:code|status):? -?[1-9])"
)
_CODE = re.compile(
    r"""(?ix)
      \b(?:def|void|int|function|func|fn|procedure)\ \w+\ ?\(          # def hanoi(
    | \b(?:print|println|printf|write|writeln|log)\ ?\( | cout\ ?<<    # print(
    | \b[a-z_]+\ ?-\ ?1\ ?,                                            # n - 1,
    | \bif\ ?\(?\w+\ ?(?:==|<=|>)                                      # if n == 1
    """
)
_PLACEHOLDER = re.compile(r"\{(?!(?:from|to|ring|step|word|newline)\})\w*\}|%[sd]|\b(?:None|null|undefined|NaN)\b")
_BARE_PROMPT = r"^\W*(?:n|dis[kc]s|rings)?\W*$"  # "n =", "Disks:" or ">"
_PROMPT = re.compile(rf"(?i)enter|input|how many|number of|size|height|\?|{_BARE_PROMPT}")
_LINE_HEAD = re.compile(r"(?m)^[^:?=\n]*[:?=]")  # up to a line's first colon, question mark or equals sign
_WORD = re.compile(r"[^\W\d_]{2,}")
_PLAIN_WORD = re.compile(f"move|step|the|top|number|from|to|onto|[a-e][a-e]|{RING}|{PEG}")
_DIRECTION = re.compile(rf"(?i)\b(?:from|to)\b|{ARROW}")
# A list that was typed by hand has no one wording, but each line says one peg "to" another, or is just two pegs.
_A_PEG = rf"(?:the )?(?:(?:{PEG}) ?)?"
_A_RING = rf"(?:(?:{RING})\W*(?:number )?{{ring}}\W+(?:moved )?(?:from )?{_A_PEG})?"  # disk 1 from peg
_TOWARDS = rf"(?: to | onto | ?(?:{ARROW}) ?)"
_TYPED = (
    Form("", rf"{_A_RING}\b{{from}}(?: (?:{PEG}))?{_TOWARDS}{_A_PEG}{{to}}"),  # disk 1 from A to C
    Form("", "^(?![0-9]+$){from}[-, ]*{to}$"),  # AC, A-C or 1 3, but not 13
)
_BY_HAND = Form("{from} to {to}", rf"(?:move )?(?:from )?{_TYPED[0].body}\.?"), _TYPED[1]._replace(pattern="{from}{to}")
_MIXED = Wording(_BY_HAND, True, "[A-E]", ("The moves have no one wording, and were read as if typed by hand.",))
_ANY_PEGS = Wording(_TYPED[:1], False, reading.any_of(reading.USUAL_NAMES))


class StrayLine(NamedTuple):
    """A line that does not simply match the wording, with the signs that it may be a move all the same."""

    text: str
    line: int
    moves_before: int
    is_title: bool = False  # Its words sound like a title's.
    pegs: tuple[Peg, ...] = ()  # the two that it names
    is_fragment: bool = False  # It has hardly any word that the moves lack.
    is_broken_move: bool = False  # It is mostly the wording.


@dataclass
class Findings:
    """Everything that was found in a list: its moves, its other lines, and what had to be guessed."""

    store: MoveStore
    wordings: list[Wording] = field(default_factory=list)  # none, for pictures of the pegs
    gaps: set[int] = field(default_factory=set)  # how many moves come before each place where a run may begin
    odd_moves: dict[int, StrayLine] = field(default_factory=dict)  # taken as moves, though they may be titles
    suspects: list[StrayLine] = field(default_factory=list)  # passed over, though they may be moves
    passed: list[StrayLine] = field(default_factory=list)  # the first lines that were passed over, and the last
    passed_over: int = 0
    text: list[StrayLine] = field(default_factory=list)  # all that is no move, also where it shares a line with one
    pictures: list[Picture] = field(default_factory=list)  # the first ones, if moves are written beside them
    leap: int | None = None  # the line of the first picture in which several rings have moved
    guesses: dict[str, int] = field(default_factory=dict)  # what could not be checked, and its first line
    gave_up_at: int | None = None  # the line from which nothing between the moves was examined

    def give_up(self, line: int) -> None:
        self.gave_up_at = self.gave_up_at or line
        self.guesses.setdefault(_TOO_MANY, line)

    def note_text(self, stray: StrayLine) -> None:
        if len(self.text) < MOST_NOTES:
            self.text.append(stray)
        else:
            self.guesses.setdefault(_TOO_MANY, stray.line)

    def pass_over(self, stray: StrayLine) -> None:
        self.passed_over += 1
        self.passed.append(stray)
        if len(self.passed) > _KEPT:
            del self.passed[_KEPT // 2]


def scan_list(
    blocks: Iterator[str], store: MoveStore, overrides: Overrides, pegs: int, start: Position | None
) -> Findings:
    """Read a whole list, and return what was found. Its moves are its pictures' changes if few are written out.

    `start` is None unless the options give the starting position in full.
    """
    first, findings = next(blocks), Findings(store)
    blocks, lines = chain([first], blocks), first.split("\n", MOST_LINES)[:MOST_LINES]
    if overrides == Overrides() and (own := listing_wording(sample := "\n".join(lines), pegs, start)):
        _Scanner(own, sample, findings, overrides, pegs).scan(blocks, 1)
        return findings
    pictures = list(pictures_in(lines, pegs))
    barred_lines = [line for line in lines if BARRED.search(line[:1000])]
    if len(pictures) < len(barred_lines):  # The bars are those of a table.
        pictures = []
    sample = without_pictures("\n".join(lines), pegs) if pictures else "\n".join(lines)
    wording = _first_wording(sample, overrides, pegs)
    written = len(wording.first_moves) if wording else 0
    pictured = sum(len(moves or []) for _, moves in changes(pictures))
    if pictured > 2 * written and not overrides.pattern:
        _read_pictures(blocks, findings, pegs)
        if wording and wording.is_directed and not is_a_trace(wording):
            reason = "The pictures were judged, and not the few moves that are written out."
            findings.guesses[reason] = pictures[0].lines[0]
    elif wording:
        findings.pictures = pictures
        blocks = (without_pictures(block, pegs) for block in blocks) if pictures else blocks
        _Scanner(wording, sample, findings, overrides, pegs).scan(blocks, 1)
    else:
        raise _why_no_moves(
            lines, overrides, pegs, is_longer=first.count("\n") > MOST_LINES or any(islice(blocks, 1, 2))
        )
    return findings


def _first_wording(sample: str, overrides: Overrides, pegs: int) -> Wording | None:
    """Return the wording of the list's first moves, or None if there are none."""
    wording = _guess_beside_code(sample, overrides, pegs)
    if not wording or len(wording.first_moves) < 3:  # With so few moves, a prompt before the first spoils the guess.
        unprompted = _LINE_HEAD.sub(lambda head: "" if _PROMPT.search(head[0]) else head[0], sample)
        wording = _guess_beside_code(unprompted, overrides, pegs) or wording
    if not wording or overrides.pattern or not (mixed := reading.fitted(_MIXED, sample, overrides, pegs)):
        return wording
    # A list that echoes each move has exactly twice as many lines like moves, so it takes more than that.
    enough = 2 * len(wording.first_moves) + 1 if wording.whole_lines else len(wording.first_moves)
    return mixed if len(mixed.first_moves) >= enough else wording


def _read_pictures(blocks: Iterator[str], findings: Findings, pegs: int) -> None:
    for line, moves in changes(_pictures_among_text(blocks, findings, pegs)):
        if moves:
            findings.store.add(moves, [line] * len(moves))
            if len(moves) > 1 and findings.leap is None:
                findings.leap = line
        elif len(findings.gaps) < MOST_NOTES:
            findings.gaps.add(findings.store.length)
        else:
            findings.give_up(line)


def _pictures_among_text(blocks: Iterator[str], findings: Findings, pegs: int) -> Iterator[Picture]:
    """Yield the pictures in the blocks, and note every other line that has words."""
    waiting: dict[int, StrayLine] = {}  # lines that may yet prove to be part of a picture

    def lines() -> Iterator[str]:
        for number, text in enumerate(chain(chain.from_iterable(map(str.splitlines, blocks)), [""] * pegs), 1):
            if stray := waiting.pop(number - pegs, None):
                findings.note_text(stray)
            if re.search(r"\w", text):
                waiting[number] = StrayLine(text.strip()[:1000], number, findings.store.length)
            yield text

    for picture in pictures_in(lines(), pegs):
        for number in picture.lines:
            waiting.pop(number, None)
        yield picture


def _code_in(lines: list[str]) -> list[int]:
    """Return the indexes of the lines that are source code.

    One such line alone does not count: it may be a trace of the calls, or a command that was typed.
    """
    code = [at for at, line in enumerate(lines) if _CODE.search(line[:300])]
    return code if len(code) > 1 else []


def _guess_beside_code(text: str, overrides: Overrides, pegs: int) -> Wording | None:
    """Return the wording of a text, leaving out any source code that was pasted into it."""
    lines = text.split("\n", MOST_LINES)[:MOST_LINES]
    code = _code_in(lines)
    wording = guess("\n".join(line for at, line in enumerate(lines) if at not in code), overrides, pegs)
    if wording and code and (len(wording.first_moves) < 3 or is_a_trace(wording)):  # They are the program's own calls.
        wording = guess("\n".join(lines[: code[0]]), overrides, pegs)
        return None if wording and is_a_trace(wording) else wording
    return wording


def _why_no_moves(lines: list[str], overrides: Overrides, pegs: int, is_longer: bool) -> NoList:
    """Return the error that best explains why no moves were found."""
    text, crashes = "\n".join(lines), [line.strip() for line in lines if CRASH.search(line)]
    if not text.strip() and not is_longer:
        return NoList("No moves were found: the file is empty.", EMPTY)
    if _code_in(lines) and "Traceback" not in text:
        return NoList("This is a program; run it and mark what it prints.", SOURCE_CODE)
    if UNDECODED in text:
        return NoList("The moves cannot be read, and the file is not UTF-8. Save it again as UTF-8.")
    if crashes:
        return NoList(f"No moves were found. The program seems to have crashed: {quoted(crashes[-1])}.", A_CRASH)
    if not overrides.labels and (labels := _large_peg_numbers(text, overrides, pegs)):
        return NoList(f"The pegs seem to have unusual names. Give them from the left: --labels {labels}")
    if is_longer:
        limit = f"{MOST_LINES} lines or {BLOCK:,} characters"
        return NoList(f"No moves were found in the first {limit}, which is the limit. Cut out what stands above them.")
    if overrides.pattern:
        return NoList(f"No moves match --pattern {quoted(overrides.pattern)}. Copy a line, and mark its pegs.")
    fix = "or give one as --pattern, with {from} and {to} in place of its pegs"
    return NoList(f'No moves were found. Write each like "Move ring 1 from A to C" or "A->C", {fix}.')


def _large_peg_numbers(text: str, overrides: Overrides, pegs: int) -> str:
    """Return the text's commonest long numbers as `--labels` takes them, if there are moves between those."""
    uses = Counter(re.findall(r"\b[0-9]{2,9}\b", text))
    labels = ",".join(sorted((number for number, _ in uses.most_common(pegs)), key=int))
    wording = guess(text, overrides._replace(labels=labels), pegs) if len(uses) >= pegs else None
    return labels if wording and len(wording.first_moves) >= 3 else ""


def _is_title(text: str) -> bool:
    return sounds_like_a_title(text) or "moved" in text.lower()  # Tower moved from A to C


class _Scanner:
    """A reader of the moves in one wording, which adds what it finds to the list's findings."""

    def __init__(self, wording: Wording, sample: str, findings: Findings, overrides: Overrides, pegs: int) -> None:
        self._wording, self._findings, self._overrides, self._pegs = wording, findings, overrides, pegs
        self._typed, self._sample = replace(wording, forms=_TYPED), sample
        self._words = set(_WORD.findall(wording.text.lower()))
        self._peg = re.compile(rf"(?i)(?<![\w.])(?:{wording.peg})(?!\w|\.[0-9])")
        self._height = wording.forms[0].pattern.count("{newline}")  # A move may take several lines.
        after_moves = wording.regex.split(sample)[:: wording.regex.groups + 1][1:]
        gaps = after_moves[:-1] or ["\n"]
        self._usual_gap = sorted(gaps, key=lambda gap: (gap.count("\n"), len(gap)))[(len(gaps) - 1) * 2 // 3]
        self._separator = "".join(self._usual_gap.split())
        # Where a picture or a remark follows most moves, a line between two moves is nothing odd.
        evidence = gaps if len(gaps) > 1 else after_moves  # One gap alone shows no habit.
        remarks = [gap for gap in evidence if re.search(r"\w", gap)]
        self._has_remarks = len(remarks) > max(1, len(gaps) * 2 / 3)
        self._harmless: dict[str, int] = {}  # gaps with nothing to note, and how many lines each passes over
        if self._has_remarks and wording.is_bare_numbers and not wording.whole_lines:
            findings.guesses["The moves cannot be told for sure from the numbers around them."] = 1
        if _PLACEHOLDER.search(wording.forms[0].pattern):
            findings.guesses["Every move has a blank that the program did not fill in."] = 1
        if wording not in findings.wordings:
            findings.wordings.append(wording)

    def scan(self, blocks: Iterator[str], line: int) -> None:
        """Read the blocks to their end. `line` is the number of their first line."""
        rest, first_move = "", self._findings.store.length
        for at in islice(gaps_in_numbering(self._wording, self._sample), 1):
            self._findings.guesses.setdefault(
                "The moves' numbers have a gap here.", line + self._sample.count("\n", 0, at)
            )
        for block in blocks:
            rest, line = self._take_moves(rest + block, line)
            if len(rest) > BLOCK and self._scanned_another_run(rest, blocks, line):
                break
            if len(rest) > _LONGEST_GAP:
                raise Unreadable("There is no move for a million characters. Is this a list of moves?", line)
        else:
            self._examine_gap(rest, line)
        if self._findings.store.length > first_move:
            self._findings.guesses |= dict.fromkeys(self._wording.unchecked, self._findings.store.line(first_move))

    def _take_moves(self, text: str, line: int) -> tuple[str, int]:
        """Store the moves in the text, and return the text after the last move and the line where that begins."""
        # Splitting gives each gap and then its move's values, with no Python code run for each move.
        pieces, width = self._wording.regex.split(text), self._wording.regex.groups + 1
        *gaps, rest = pieces[::width]
        moves = list(map(self._wording.move, *(pieces[at::width] for at in range(1, width))))
        heights = {gap: gap.count("\n") + self._height for gap in set(gaps)}
        lines = list(accumulate(map(heights.__getitem__, gaps), initial=line - self._height))
        unusual = {gap for gap in heights if self._harmless.get(gap) != 0}
        places = [at for at, gap in enumerate(gaps) if gap in unusual] if unusual else []
        taken = 0
        for at in places:
            self._findings.store.add(moves[taken:at], lines[taken + 1 : at + 1])
            self._examine_gap(gaps[at], lines[at] + self._height)
            taken = at
        self._findings.store.add(moves[taken:], lines[taken + 1 :])
        return rest, lines[-1] + self._height

    def _scanned_another_run(self, gap: str, blocks: Iterator[str], line: int) -> bool:
        """Read a gap as another run if it has three or more moves in another wording, and return whether it did."""
        findings = self._findings
        other = None if self._overrides.pattern else _guess_beside_code(gap, self._overrides, self._pegs)
        if not other or len(other.first_moves) < 3 or len(findings.wordings) > _KEPT:
            return False
        begins_with_a_tower = other.first_moves[0][0] not in (None, 1)  # Moving 3 disks, Moving 2 disks
        if other.names_a_third_peg or (is_a_trace(other) and (self._has_remarks or begins_with_a_tower)):
            return False
        if self._has_remarks:
            findings.guesses.setdefault("Lines in another wording were taken as moves.", line)
        findings.gaps.add(findings.store.length)
        _Scanner(other, gap, findings, self._overrides, self._pegs).scan(chain([gap], blocks), line)
        findings.gaps.add(findings.store.length)
        return True

    def _examine_gap(self, gap: str, first_line: int) -> None:
        """Take each line of a gap as a move or pass it over, and note where another run may begin."""
        # A remark that was harmless once is harmless with other numbers in it. Examining a million would be slow.
        findings, shape = self._findings, re.sub("[0-9]+", "9", gap)
        if shape in self._harmless and (first_line > _KEPT or not self._harmless[shape]):
            findings.passed_over += self._harmless[shape]
            return
        if len(findings.gaps) + len(findings.odd_moves) + len(findings.suspects) > MOST_NOTES:
            findings.give_up(first_line)
            return
        if len(gap) > 2 * len(self._usual_gap) + 6 and self._scanned_another_run(gap, iter([]), first_line):
            return
        lines, passed_before = gap.split("\n"), findings.passed_over
        if code := _code_in(lines):
            findings.guesses.setdefault("There is source code beside the moves.", first_line + code[0])
        is_harmless, last_move = True, 0
        for at, text in enumerate(lines):
            stray = StrayLine(text.strip()[:1000], first_line + at, findings.store.length)
            if at - last_move > self._usual_gap.count("\n"):
                findings.gaps.add(findings.store.length)
                is_harmless = False
            if not re.search(r"\w", text):
                if "".join(text.split()) not in self._separator:
                    findings.note_text(stray)
                continue
            if at not in code and self._took_moves(stray):
                is_harmless, last_move = False, at
                continue
            findings.note_text(stray)
            if not code and (suspect := self._suspected(stray)):
                findings.suspects.append(suspect)
                is_harmless = False
            is_beside_a_move = (at == 0 and findings.store.length > 0) or at == len(lines) - 1
            if not is_beside_a_move:
                findings.pass_over(stray)
        if is_harmless and len(self._harmless) < MOST_NOTES:
            self._harmless[shape] = findings.passed_over - passed_before

    def _took_moves(self, stray: StrayLine) -> bool:
        """Store the moves on a line that has other text too, and return whether there were any.

        A whole occurrence of a known wording is a move, and so is a line that says one in plain words.
        """
        findings, text = self._findings, stray.text
        # "Move A to C" has the wording "A to C" in it, and yet "Move" is no prompt.
        says_more = not self._words - {"to"} and re.match(rf"(?i)(?:move|{RING})\b", text)
        wordings = [self._typed, *findings.wordings] if says_more else [*findings.wordings, self._typed]
        wording = next((each for each in wordings if each.anywhere.search(text)), None)
        if not wording or (findings.pictures and stacks_on(text)):
            return False
        moves = [wording.move(*match.groups()) for match in wording.anywhere.finditer(text)]
        head, *tails = wording.anywhere.split(text)[:: wording.anywhere.groups + 1]
        tail, has_words = " ".join(tails), bool(set(_WORD.findall(wording.text.lower())) - {"to"})
        is_title = _is_title(f"{head.rstrip(': ')} {tail}".strip())
        has_head, has_tail = bool(re.search(r"\w", head)), bool(re.search(r"[\w:]", tail))
        # Piped input leaves a run's first move on the line of its prompt.
        is_unmistakable = not has_head or _PROMPT.search(head) or (has_words and not is_title)
        another_peg = "[0-9]+" if wording.is_bare_numbers else wording.peg
        goes_on_to_a_third_peg = re.match(rf"(?i)\W*(?:{another_peg})\b|\s*(?:{ARROW}|to\b)", tail)  # A -> B -> C
        if goes_on_to_a_third_peg:
            return False
        if wording is self._typed:
            has_no_such_ring = re.search(rf"(?i)\b(?:{RING}) (?:-[0-9]|[a-z] )", text)  # disk -1, disk x
            is_a_remark = wording.is_echoed or (self._has_remarks and wording.names[0].isdecimal() and not has_head)
            if is_title or is_a_remark or has_no_such_ring or len(self._unknown_words(f"{head} {tail}")) > 1:
                return False
        elif not is_unmistakable and (len(moves) > 1 or (self._has_remarks and stray.moves_before)):
            return False
        elif has_head:
            findings.gaps.add(stray.moves_before)
        if has_head:
            findings.note_text(stray._replace(text=head.strip()))
        names_its_ring = moves[0][0] is not None
        if wording is self._typed or has_tail or not (is_unmistakable or names_its_ring):
            findings.odd_moves[stray.moves_before] = stray._replace(is_title=is_title)
        findings.store.add(moves, [stray.line] * len(moves))
        return True

    def _unknown_words(self, text: str) -> set[str]:
        """Return the words of the text that are not in the wording, the pegs' names or the usual words for a move."""
        words = set(_WORD.findall(text.lower())) - self._words - set(self._wording.names)
        return {word for word in words if not _PLAIN_WORD.fullmatch(word)}

    def _suspected(self, stray: StrayLine) -> StrayLine | None:
        """Return the line marked with the signs that it may be a move, or None if it shows none."""
        text = stray.text
        named = [self._wording.peg_named(name) for name in self._peg.findall(text)]
        is_directed, is_title = bool(_DIRECTION.search(text)), _is_title(text)
        ends_unlike_a_move = text[-1] in "])}" and not self._wording.text.rstrip().endswith(text[-1])
        if stacks_on(text) and ends_unlike_a_move:  # It is one peg of a picture.
            return None
        if len(set(named)) == 2 and (is_directed or not is_title):
            stray = stray._replace(pegs=tuple(named[-2:]))
        elif found := _ANY_PEGS.anywhere.search(text):  # a move, but with other names for the pegs
            names = reading.names_by_custom(uses := reading.uses_of(found.groups()[1:]), self._pegs) or []
            stray = stray._replace(pegs=tuple(PEGS[names.index(name)] for name in uses if name in names))
        if not is_title and (named or re.search("[0-9]", text)):
            unknown, shared = self._unknown_words(text), self._words & set(_WORD.findall(text.lower()))
            is_like_a_move = bool(is_directed and named) or len(shared) > max(1, len(self._words) / 2)
            is_broken = is_like_a_move and len(unknown) <= 1
            # Among many remarks one may well look like that, so there it is only a doubt.
            may_be_a_remark = self._has_remarks and (len(shared) < 2 or shared != self._words)
            is_fragment = (is_broken or not unknown) and not may_be_a_remark
            stray = stray._replace(is_broken_move=is_broken, is_fragment=is_fragment)
        return stray if stray.pegs or stray.is_fragment or stray.is_broken_move else None
