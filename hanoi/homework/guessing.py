"""Guessing how a list writes its moves, from the shape of its lines.

A program prints every move from one template. So lines of one shape are set one above another, as the rows of a grid.
Columns that stay the same are wording, in any language. Two columns that draw on the same few names, and differ from
each other in most rows, are the pegs.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, groupby, islice, pairwise
from typing import NamedTuple

from hanoi.core.rules import PEGS
from hanoi.homework import reading
from hanoi.homework.reading import BACKWARD, FORWARD, PEG, RING, SPACE, Form, Overrides, Wording, any_of, fitted
from hanoi.homework.runs import try_moves

MOST_LINES = 500  # Only so many lines are used for the guess.
_LONGEST_LINE, _WIDEST_ROW, _MOST_TOKENS, _MOST_GRIDS = 3000, 60, 1000, 4

_UPPER, _LOWER, _CJK = "A-ZÀ-ÖØ-Þ", "a-zß-öø-ɏ", "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = rf"""
      [0-9]+ | {reading.ARROW} | 왼쪽 | 가운데 | 오른쪽                # Korean joins "from" onto left, middle and right
    | (?<![A-Za-z]) (?: [A-DLMRSTX-Z](?=[A-DLMRSTX-Z]\b) | [a-cx-z](?=[a-cx-z]\b) )     # AC is two pegs
    | [A-E](?=to\b)                                                 # "Ato C" lacks a space
    | [{_UPPER}]?[{_LOWER}]+ | [{_UPPER}]+(?![{_LOWER}])            # PegA is two words
    | [^\W\d_{_UPPER}{_LOWER}{_CJK}]+                               # a word in another alphabet
    | \S
"""
_TITLE = re.compile(r"(?i)hanoi|goal|sol[uv]|done|assignment|name|the tower|\b(?:steps|moves|dis[kc]s|rings|pegs)\b")
# Each of these three matches the text before a value, and tells what the value is: "disk no.", "Step", "from peg".
_RING_IS_NEXT = re.compile(rf"(?i)\b(?:{RING})\W*(?:number|no)?\W*$")
_MOVE_NUMBER_IS_NEXT = re.compile(r"(?i)\b(?:step|count|of)\W*$|/$")
_SOURCE_IS_NEXT = re.compile(rf"(?i)\b(?:{reading.FROM})\W*(?:the )?(?:{PEG})?\W*$")
_ORDINAL_IS_NEXT = re.compile("[#第] ?$")  # It may number a move, a ring or a peg.
_NTH_RING = re.compile("第 ?[0-9]+ ?(?:[个個].?[盘盤]|[号號])")  # 第1个盘 and 第1号 are "disk 1".
_CLOCK = re.compile("[0-9]:[0-9]{2}:[0-9]")
_FIRST_RINGS = list("1213121")  # the rings that move first in any shortest solution


class Column(NamedTuple):
    """The tokens that stand at one place in every row of a grid."""

    cells: list[str]
    usual: str  # the commonest of them
    before: str  # a usual row, up to this column

    @property
    def varies(self) -> bool:
        return len(set(self.cells)) > 1


def sounds_like_a_title(text: str) -> bool:
    return text.endswith(":") or bool(_TITLE.search(text) and not re.search(r"(?i)enter|\?", text))


def guess(text: str, overrides: Overrides, pegs: int) -> Wording | None:
    """Return the wording that best explains the first lines of the text, or None if they hold no moves.

    Which peg is the source is never chosen by what is legal: that would excuse a program that swaps from and to. A
    second wording that alternates with the first is either an echo of each move, or the base case's own print.
    """
    sample = "\n".join(line[:_LONGEST_LINE] for line in text.split("\n", MOST_LINES)[:MOST_LINES])
    if overrides.pattern:
        return reading.as_told(overrides.pattern, sample, overrides, pegs)
    one = _best_guess(sample, overrides, pegs)
    if not one or not one.whole_lines or len(one.first_moves) < 2:
        return one
    other = _best_guess(one.regex.sub("", sample), overrides, pegs)
    if not other or not other.whole_lines or is_a_trace(other) or not _take_turns(one, other, sample):
        return one
    is_an_echo = [move[1:] for move in one.first_moves[:3]] == [move[1:] for move in other.first_moves[:3]]
    if is_an_echo or other.is_bare_numbers or one.names != other.names:
        return replace(one, is_echoed=True)
    with_base_case = Wording(one.forms + other.forms, True, one.peg, unchecked=one.unchecked + other.unchecked)
    return fitted(with_base_case, sample, overrides, pegs)


def is_a_trace(wording: Wording) -> bool:
    """Return whether the wording speaks of whole towers, as a title or a trace of the recursive calls does."""
    return wording.names_a_third_peg or sounds_like_a_title(wording.forms[0].pattern)


def _take_turns(one: Wording, other: Wording, sample: str) -> bool:
    """Return whether the lines of two wordings mostly alternate."""
    ones, others = ({match.start() for match in each.regex.finditer(sample)} for each in (one, other))
    neighbours = list(pairwise(sorted(ones | others)))
    turns = [(a, b) for a, b in neighbours if (a in ones) != (b in ones)]
    return len(turns) >= 0.7 * len(neighbours)


def _best_guess(sample: str, overrides: Overrides, pegs: int) -> Wording | None:
    forms = [form for line in sample.split("\n")[:30] for form in _under_heading(line[:500])]
    guesses = [Wording((form,), True, r"[^\W_]+") for form in forms]
    for whole_lines, grids in _grids_in(sample, overrides.names):
        found = (_wordings_of(grid, whole_lines, overrides, pegs) for grid in grids)
        guesses += [wording for wordings in islice(filter(None, found), _MOST_GRIDS) for wording in wordings]
    lines = len(re.findall(r"(?m)^.*\w", sample))
    wordings = filter(None, (fitted(each, sample, overrides, pegs) for each in dict.fromkeys(guesses)))
    return max((each for each in wordings if _is_credible(each, lines, pegs)), key=_merit, default=None)


def _is_credible(wording: Wording, lines: int, pegs: int) -> bool:
    """Return whether the rows that a wording matches are likely to be moves.

    Any text has columns that vary. They are moves only if words say so, if they fill the file, or if they vary as pegs
    do.
    """
    moves = wording.first_moves
    if len(moves) < 3:
        is_picked_from_other_text = wording.unchecked and not wording.whole_lines
        if is_picked_from_other_text or wording.by_first_use:
            return False
        is_title = is_a_trace(wording) and moves[0][0] is None and lines > len(moves)
        return not is_title and (wording.is_directed or len(moves) >= lines / 2 - 2)
    uses = Counter(peg for move in moves for peg in move[1:])
    on_other_pegs = sum(count for _, count in uses.most_common()[pegs:])
    staying = [move for move in moves if move[1] == move[2]]
    return not wording.is_bare_numbers or (on_other_pegs <= len(moves) / 3 and len(staying) <= len(moves) * 0.35)


class _Merit(NamedTuple):
    """The reasons to prefer a wording, most weighty first. The greater tuple wins."""

    weighted_rows: float
    has_heading: bool
    is_no_trace: bool
    fills_whole_lines: bool
    fewness_of_doubts: int
    brevity: int


def _merit(wording: Wording) -> _Merit:
    """Return a wording's score. Its rows count half for each sign that they may be something other than moves."""
    lines_bear_it_out = wording.whole_lines and len(wording.first_moves) > 1
    is_loose = bool(wording.unchecked) and not lines_bear_it_out
    signs = [not wording.whole_lines, is_loose, wording.is_bare_numbers, wording.by_first_use, is_a_trace(wording)]
    return _Merit(
        weighted_rows=len(wording.first_moves) / 2 ** signs.count(True),
        has_heading=not wording.forms[0].pattern,
        is_no_trace=not is_a_trace(wording),
        fills_whole_lines=wording.whole_lines,
        fewness_of_doubts=-len(wording.unchecked),
        brevity=-len(wording.text),
    )


def _grids_in(sample: str, labels: list[str]) -> Iterator[tuple[bool, Iterator[list[Column]]]]:
    """Yield, for each way of cutting the sample into rows, whether the rows are whole lines, and their grids.

    A token keeps the space before it, so that the wording can be put together again.
    """
    given = "".join(rf"(?i:\b{re.escape(label)}\b)|" for label in labels)
    token = re.compile(rf"\s?(?:{given}{_TOKEN})", re.VERBOSE)
    names = {*reading.USUAL_NAMES, *labels}

    def words_blanked(token: str) -> str:
        text = token.lstrip(" ")
        return "9" if text.isdecimal() else "w" if text[0].isalnum() else text

    def values_blanked(token: str) -> str:
        text = token.lstrip(" ").lower()
        return words_blanked(text) if text in names or re.fullmatch("[a-z]|[0-9]+", text) else text

    lines = [token.findall(" ".join(line.split())) for line in sample.split("\n") if line.strip()]
    tokens = [each for line in lines for each in (*line, "\n")][:_MOST_TOKENS]
    for shape in (values_blanked, words_blanked):
        yield True, _grids_of_lines([line for line in lines if len(line) <= _WIDEST_ROW], shape)
        yield False, _grids_of_repeats(tokens, list(map(shape, tokens)))


def _grid(columns: list[list[str]]) -> list[Column]:
    grid, row = [], ""
    for column in columns:
        cells = [token.lstrip(" ") for token in column]
        usual = Counter(cells).most_common(1)[0][0]
        row += " " if column[-1].startswith(" ") else ""
        grid.append(Column(cells, usual, row))
        row += usual
    return grid


def _grids_of_lines(lines: list[list[str]], shape: Callable[[str], str]) -> Iterator[list[Column]]:
    """Yield a grid for each shape of line, the commonest first.

    The line above a grid joins it if it ends in the same shape, since it may be a prompt and then the first move.
    """
    shapes = [tuple(map(shape, line)) for line in lines]
    for common, _ in Counter(sorted(shapes, key=len)).most_common(30):  # A tie goes to the shorter: titles are long.
        width, first = len(common), shapes.index(common)
        rows = [line for line, its in zip(lines, shapes, strict=True) if its == common]
        if first and shapes[first - 1][-width:] == common:
            rows.insert(0, lines[first - 1][-width:])
        yield _grid([list(column) for column in zip(*rows, strict=True)])


def _grids_of_repeats(tokens: list[str], shapes: list[str]) -> Iterator[list[Column]]:
    """Yield a grid for each width of row at which the tokens' shapes repeat, made from the longest such stretch.

    This finds the moves of a list that is all on one line, or that spreads each move over several.
    """
    found: dict[int, int] = {}  # for each width of row, the length of its stretch
    for width in range(2, min(_WIDEST_ROW, len(tokens))):
        same = [one == other for one, other in zip(shapes, shapes[width:], strict=False)]
        stretches = [list(places) for alike, places in groupby(range(len(same)), same.__getitem__) if alike]
        longest = max(stretches, key=len, default=[])
        holds_two_moves = any(width % narrower == 0 and len(longest) <= found[narrower] for narrower in found)
        if len(longest) >= max(2, width - 1) and not holds_two_moves:
            found[width] = len(longest)
            stretch = tokens[longest[0] : longest[-1] + 1 + width]
            begins_in_a_title = longest[0] > 0 and tokens[longest[0] - 1] != "\n" and "\n" in stretch[:2]
            first = stretch.index("\n") + 1 if begins_in_a_title else 0
            yield _grid([stretch[first + at :: width] or [""] for at in range(width)])


def _wordings_of(grid: list[Column], whole_lines: bool, overrides: Overrides, pegs: int) -> list[Wording]:
    """Return the wordings that a grid may stand for, or none if no two of its columns could be the pegs."""
    known = overrides.names or reading.USUAL_NAMES
    few = [each for each in grid if each.usual.lower() in known or 1 < len(set(each.cells)) <= len(PEGS) + 2]
    pairs = [pair for pair in combinations(few, 2) if _could_be_pegs(*pair, overrides.names, pegs)]
    if not pairs:
        return []
    trio = _numbered_pegs(few)
    pairs = [pair for pair in pairs if pair[0] in trio and pair[1] in trio] or pairs
    first, second = max(pairs, key=lambda pair: _likelihood(pair[0], pair[1], are_pegs=bool(trio)))
    names = {*first.cells, *second.cells}
    others = [column for column in grid if column not in (first, second)]
    numbers = [column for column in others if column.usual.isdecimal()]
    words = [column for column in others if column.usual.isalpha()]
    spares = [column for column in words if first.usual.isalpha() and set(column.cells) <= {*names, *"ABC"}]
    spares += [column for column in numbers if column in trio]
    are_labels_of_a_drawing = spares and not (first.varies or second.varies or FORWARD.search(second.before))  # A B C
    if are_labels_of_a_drawing:
        return []
    changing = [column for column in words if column.cells.count(column.usual) <= len(column.cells) * 2 / 3]
    unknown_numbers = [column for column in numbers if column not in trio]
    ring, unchecked = _ring_among(unknown_numbers, grid[-1].before + grid[-1].usual, overrides.lead)
    if trio and not any(_SOURCE_IS_NEXT.search(column.before) for column in (first, second)):
        unchecked += ("Each move names three pegs, and no word says which is the source. Give --pattern.",)
    if any(column not in spares for column in changing):
        unchecked += ("A word changes from move to move, and was not checked.",)

    fields = {column.before: "{word}" for column in spares + changing} | {column.before: "{step}" for column in numbers}
    between = second.before[len(first.before + first.usual) :]
    is_backward = BACKWARD.search(between) and not FORWARD.search(BACKWARD.split(between)[-1])
    fields[first.before], fields[second.before] = ("{to}", "{from}") if is_backward else ("{from}", "{to}")
    if ring:
        fields[ring.before] = "{ring}"

    def wording(start: Column, end: Column, whole_lines: bool, *doubts: str) -> Wording:
        pattern = ""
        for column in grid[grid.index(start) : grid.index(end) + 1]:
            pattern += (" " if column.before.endswith(" ") else "") + fields.get(column.before, column.usual)
        form = reading.read_pattern(pattern)
        if "{from}{to}" in pattern:  # Where moves are written AC, the "A C" of a title is not a move.
            form = form._replace(body=form.body.replace("{from}" + SPACE, "{from}"))
        if not whole_lines and any(column.usual in (")", "]") for column in grid):
            # Where moves are written (1,2), no part of a longer row of numbers, such as [3, 2, 1], is a move.
            form = form._replace(body=f"(?<![0-9],)(?<![0-9], ){form.body}(?!, ?[0-9])")
        return Wording((form,), whole_lines, any_of(sorted(names)), (*unchecked, *doubts), bool(spares))

    if not whole_lines:  # The rest of a row stands between two moves.
        start = next(column for column in grid if re.search(r"\w", column.usual))
        return [wording(start, max([second, *numbers], key=grid.index), False)]
    if not FORWARD.search(between):
        return [wording(grid[0], grid[-1], True)]
    # Something of no fixed shape, such as a drawing of the pegs, may stand beside each move.
    core = sorted(filter(None, [ring, first, second]), key=grid.index)
    doubt = "Other text stands on the moves' lines, and was not checked."
    return [wording(grid[0], grid[-1], True), wording(core[0], core[-1], False, doubt)]


def _numbered_pegs(columns: list[Column]) -> tuple[Column, ...]:
    """Return three columns of numbers that name all three pegs in nearly every row, or () if there are none such.

    They are the source, the destination and the spare, as in "1 to 3 using 2". A ring's number is often a peg's too.
    """
    numbers = [column for column in columns if column.usual.isdecimal() and column.varies]
    for trio in combinations(numbers, 3):
        rows = Counter(frozenset(row) for row in zip(*(column.cells for column in trio), strict=False))
        names, count = rows.most_common(1)[0]
        if len(names) == 3 and count >= max(3, 0.8 * rows.total()):
            return trio
    return ()


def _could_be_pegs(one: Column, other: Column, labels: list[str], pegs: int) -> bool:
    are_rings = len(one.cells) > 2 and one.cells[:7] == _FIRST_RINGS[: len(one.cells)]  # "Move 2 to 3" names no source.
    if are_rings or _share_differing(one.cells, other.cells) < 0.5:
        return False
    if labels:
        return {one.usual.lower(), other.usual.lower()} <= set(labels)
    uses = reading.uses_of(one.cells + other.cells)
    are_numbers, overlap = one.usual.isdecimal(), not set(one.cells).isdisjoint(other.cells)
    share_names = overlap and not are_numbers and len(uses) in (pegs, pegs + 1)
    are_alike = are_numbers == other.usual.isdecimal() and len(uses) > 1
    return are_alike and (share_names or reading.names_by_custom(uses, pegs) is not None)


class _Likelihood(NamedTuple):
    """The reasons to take two columns for the pegs, most weighty first. The greater tuple wins."""

    are_capitals: bool
    are_not_called_something_else: bool  # They are not numbers after a word such as "disk".
    are_varying_words: bool
    vary: bool
    are_numbers: bool
    follow_a_word_for_source: bool
    share_of_rows_differing: float
    fewness_of_names: int
    have_a_word_for_destination: bool
    legal_moves: int  # It comes late, so that a faulty list is not read in whichever way makes it legal.
    nearness: int
    lateness_in_the_row: int


def _likelihood(one: Column, other: Column, are_pegs: bool) -> _Likelihood:
    """Return the score of two columns as source and destination. `are_pegs` overrules the words before them."""
    are_capitals = bool(re.fullmatch("[A-Z]{2}", one.usual + other.usual))
    are_numbers, vary = one.usual.isdecimal(), one.varies or other.varies
    other_things = (_RING_IS_NEXT, _MOVE_NUMBER_IS_NEXT, _ORDINAL_IS_NEXT)
    is_no_peg = not are_pegs and any(word.search(each.before) for word in other_things for each in (one, other))
    pegs = dict(zip(dict.fromkeys(one.cells + other.cells), PEGS, strict=False))
    moves = [(None, pegs.get(a, ""), pegs.get(b, "")) for a, b in zip(one.cells[:20], other.cells, strict=False)]
    return _Likelihood(
        are_capitals=are_capitals,
        are_not_called_something_else=not (are_numbers and is_no_peg),
        are_varying_words=vary and not are_numbers,
        vary=vary,
        are_numbers=are_numbers,
        follow_a_word_for_source=bool(_SOURCE_IS_NEXT.search(one.before)),
        share_of_rows_differing=_share_differing(one.cells, other.cells),
        fewness_of_names=-max(3, len(pegs)),
        have_a_word_for_destination=bool(FORWARD.search(other.before[len(one.before) :])),
        legal_moves=try_moves(moves).legal,
        nearness=len(one.before) - len(other.before),
        lateness_in_the_row=len(one.before),
    )


def _ring_among(numbers: list[Column], row: str, lead: str | None) -> tuple[Column | None, tuple[str, ...]]:
    """Return the column that holds the ring, if any, and a doubt if there is none and a number is unexplained."""
    if called := [column for column in numbers if _is_called_a_ring(column, row)]:
        return called[0], ()
    likely: list[Column] = []
    unexplained: list[Column] = []
    for column in numbers:
        cells, ring_word_follows = column.cells, re.match(rf"(?i)[0-9]+ ?(?:{RING})", row[len(column.before) :])
        # In "Move 2 disks" the number is the ring, unless it is nearly always 1 and so only counts what is moved.
        if ring_word_follows and (cells.count("1") < len(cells) - 1 or cells == ["1"]):
            return column, ()
        rises = [b for a, b in pairwise(cells) if (a + b).isdecimal() and int(b[-9:]) == int(a[-9:]) + 1]
        counts_up = len(rises) >= 0.6 * (len(cells) - 1) and (len(cells) > 1 or column.usual in ("0", "1"))
        # The smallest ring makes every other move. A clock, by contrast, stands still for a while.
        keeps_returning = cells.count(column.usual) >= len(cells) / 3 and _share_differing(cells, cells[1:]) >= 0.5
        is_just_one = ring_word_follows and len(cells) > 3  # Move 1 disk
        is_in_a_date = _CLOCK.search(row, max(0, len(column.before) - 9))
        is_ordinal = _ORDINAL_IS_NEXT.search(column.before)
        is_a_long_count = len(cells) > 3 and cells.count(column.usual) <= len(cells) / 3  # 1, 2, 1, 2 may be rings.
        is_move_number = _MOVE_NUMBER_IS_NEXT.search(column.before) or (counts_up and (is_ordinal or is_a_long_count))
        if is_move_number or is_just_one or is_in_a_date:
            continue
        is_likely = not counts_up and (keeps_returning or len(cells) == len(numbers) == 1)
        if is_ordinal:  # One that does not count up may still be a faulty count of the moves.
            is_likely = is_likely and cells[:7] == _FIRST_RINGS[: len(cells)]
        (likely if is_likely else unexplained).append(column)
    if lead == "ring":
        return next(iter(likely + unexplained + numbers), None), ()
    if likely and not lead:
        return likely[0], ()
    doubt = "A number beside the pegs was not checked. Say what it is, with --lead ring or --lead step."
    return None, (doubt,) if unexplained and not lead else ()


def _is_called_a_ring(column: Column, row: str) -> bool:
    ordinal = _ORDINAL_IS_NEXT.search(column.before)
    return bool(_RING_IS_NEXT.search(column.before) or (ordinal and _NTH_RING.match(row, ordinal.start())))


def _share_differing(one: list[str], other: list[str]) -> float:
    """Return the fraction of rows in which two columns differ."""
    rows = list(zip(one, other, strict=False))
    return len([(a, b) for a, b in rows if a != b]) / max(1, len(rows))


def _under_heading(line: str) -> Iterator[Form]:
    """Yield the forms of a spreadsheet's rows, if this line is a heading that names their columns.

    The columns may be in any order, among any others.
    """
    roles = {"{ring}": f"{RING}|size|n", "{to}": reading.TO, "{from}": reading.FROM}
    for mark in (mark for mark in ",;\t| " if mark in line and re.search(f"(?i){reading.FROM}", line)):
        names = line.split() if mark == " " else next(csv.reader([line], delimiter=mark, skipinitialspace=True))
        cells, used = [rf'(?:"[^"\n]*"|[^{mark}\n]*)'] * len(names), {}
        for field, words in roles.items():
            headings = [rf"(?i)\s*{word}(?:[ _-]?(?:{PEG}|number|no\.?|#|id|size))?\s*" for word in words.split("|")]
            if named := [at for each in headings for at, name in enumerate(names) if re.fullmatch(each, name)]:
                used[field] = named[0]
                cells[named[0]] = rf'{SPACE}"?(?:(?:{PEG}|{RING}) )?{field}"?{SPACE}'
        is_a_sentence = mark == " " and (len(names) > 4 or re.search(r"\b[A-E0-9]\b", line))  # From A to C:
        if {"{from}", "{to}"} <= used.keys() and not is_a_sentence:
            between = f"{mark}+" if mark.isspace() else re.escape(mark)
            yield Form("", between.join(cells[: max(used.values()) + 1]) + rf"(?:{between}.*)?")
