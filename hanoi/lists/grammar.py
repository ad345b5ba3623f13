"""One line of a move list, read by its shape: an optional step, an optional ring, two pegs.

Each word becomes one letter of the shape, and patterns match the shape, so wording does not matter:

    9 a number     L a peg's name     w any other word    m move or step    r ring    p peg
    f from         t to, or an arrow  h a heading's word  punctuation stands for itself
"""

import re
from functools import lru_cache
from typing import NamedTuple

NAMED_PEGS = (
    "left l source src s start from origin initial first orig begin",
    "middle mid m center centre c auxiliary aux a spare temp temporary temporal tmp t helper help h via using "
    "intermediate buffer second",
    "right r destination dest dst d target tgt t goal g end e to final third",
)
_KINDS = {
    "m": "move step turn moving",
    "r": "ring disk disc plate disco disque scheibe",
    "p": "peg rod pole tower stack post needle pin column col pillar spindle stick position",
    "f": "from off src_peg from_peg from_rod",
    "t": "to onto into towards dst_peg to_peg to_rod",
    "h": "rings disks discs plates moves steps pegs rods poles towers stacks number total enter input hanoi solution "
    "solving solve solved sequence count many time elapsed took seconds ms minimum required test case state",
    "": "the top topmost upper of size moved is was goes go on it and then now please no transfer put place take shift",
}
_KIND = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_PEG_WORDS = set(" ".join(NAMED_PEGS).split())
_WORD = re.compile(r"[-=–—−]*>+|[→⇒⟶➔➜➡↦⟹]|[0-9]+\.[0-9]+|[0-9]+|[^\W\d]+|[-–—]+|[][(){}:;,.?=|\t<←]")
_IGNORED = re.compile(r"\x1b\[[0-9;]*[a-zA-Z]|(?:^\s*|\s)(?:#|//)(?!\s*[0-9]).*|(?<=[a-z])\(s\)|^\s*[-*•>]+\s")
_PUNCTUATION = {"\t": ",", "|": ",", "{": "(", "[": "(", "}": ")", "]": ")", "?": ":", "=": ":", "←": "<"}

_PEG = r"(?:[:(]*p?:?(?P<{}>[9Lw])p?\)?)"
_SOURCE, _DEST = _PEG.format("source"), _PEG.format("dest")
_WORDED = [
    re.compile(rf"f{_SOURCE},?t{_DEST}"),
    re.compile(rf"t{_DEST},?f{_SOURCE}"),
    re.compile(r"p?:?(?P<source>[9L])p?\)?[t-]\(?p?(?P<dest>[9L])p?"),
    re.compile(r"(?:^|(?<=[:9]))(?P<source>w)t(?P<dest>w)$"),
]
_HEADING = re.compile(r"[^:]*h[^:]*(?::|$)|(?:[wLp]*p[wL]*|w+):(?!$)")
_LABEL = re.compile(r"\(?(?:m:?9[:.)-]?|9[:.)](?=.))")


class Written(NamedTuple):
    """A move in the list's own words."""

    source: str
    dest: str
    ring: int | None = None  # called a ring
    lead: int | None = None  # a number in front: a step or a ring


class Line(NamedTuple):
    moves: tuple[Written, ...] = ()
    bare: bool = False  # only numbers, which may as well be a picture of the pegs or an echo of the input
    bracketed: bool = False
    garbled: bool = False  # looks like a move and cannot be read


class _Plan(NamedTuple):
    """A Line with the places of words in place of the words."""

    moves: tuple[tuple[int, int, int | None, int | None], ...] = ()
    bare: bool = False
    garbled: bool = False


def read_line(text: str) -> Line:
    words, shape = [], []
    for word in _WORD.findall(_IGNORED.sub(" ", text.lower())):
        for part, kind in _classified(word):
            words.append(part)
            shape.append(kind)
    key = "".join(shape)
    plan = _short_plan(key) if len(key) < 100 else _plan(key)
    moves = [
        Written(words[a], words[b], None if r is None else int(words[r]), None if n is None else int(words[n]))
        for a, b, r, n in plan.moves
    ]
    return Line(tuple(moves), plan.bare, "(" in key, plan.garbled)


@lru_cache(maxsize=1024)
def _classified(word: str) -> tuple[tuple[str, str], ...]:
    if word.isascii() and word.isdigit():
        return ((word.lstrip("0") or "0", "9" if len(word) <= 130 else "w"),)
    if word in _KIND:
        return ((word, _KIND[word]),) if _KIND[word] else ()
    if re.fullmatch("[a-e]{2}|[xyz]{2}", word):
        return (word[0], "L"), (word[1], "L")
    if word[:-1] in _KIND and _KIND[word[:-1]] == "p":  # PegA
        return (word[:-1], "p"), (word[-1], "L")
    if word[0].isalnum() or word[0] == "_":
        return ((word, "L" if len(word) == 1 or word in _PEG_WORDS else "w"),)
    if word[0] in "-–—" and word[-1] != ">":
        return ((word, "-"),)
    return ((word, _PUNCTUATION.get(word, word) if word in "[](){}:;,.?=|\t<←" else "t"),)


def _plan(shape: str) -> _Plan:
    begin = 0  # Titles and prompts end at a colon, and the first move may follow on the same line.
    while (heading := _HEADING.match(shape, begin)) and not _begins_with_move(shape[begin : heading.end()]):
        begin = heading.end()
    for pattern in _WORDED:
        if found := list(pattern.finditer(shape[begin:])):
            return _worded(shape, begin, found)
    rest = shape[begin:]
    if re.fullmatch(r"[-9L(),;.:mrp]*", rest) and (plan := _bare(shape, begin)).moves:
        return plan
    if re.fullmatch(r"[9(),;.]*", rest):  # One number is a count; a row of them, a picture or a broken move.
        return _Plan(bare=True, garbled=rest.count("9") > 1 and not begin)
    cut_short = r"m[^h]*[ft]|m.?r|r9.*[ft]|mp?L|^[9:.)]*p?[9L]?[t<]p?[9Lw]?\.?$|^[9:.),;]*L[,;]?$|^[9,;]*L[,;]?L"
    return _Plan(garbled=bool(re.search(cut_short, rest)) and rest not in ("t", "<", "L"))


_short_plan = lru_cache(maxsize=1024)(_plan)


def _begins_with_move(clause: str) -> bool:
    """As in "Move disk 1 from A to C (6 moves left)", where a heading's word comes too late to make a heading."""
    before = clause.partition("h")[0]
    return any(pattern.search(before) for pattern in _WORDED[:3]) and bool(re.search("r9|^[m9:.)]*[9L]t", before))


def _worded(shape: str, begin: int, found: list[re.Match[str]]) -> _Plan:
    moves, previous = [], begin
    for move, following in zip(found, [*found[1:], None], strict=True):
        before, end = shape[previous : begin + move.start()], begin + move.end()
        after = shape[end : begin + following.start() if following else None]
        # "A to B to C", or half a move before or after a whole one.
        if re.search("[ft<]", before) or (not following and re.match(r"[,;.]*(?:t|f|[9L]+t|m.?r|L$)", after)):
            return _Plan(garbled=True)
        ring = lead = None
        if called := re.search(r"r[:(]?(9)", before):
            ring = previous + called.start(1)
        elif called := re.match(r"[,(:wL]*r[:(]?(9)(?=[).,]|$)" if len(found) == 1 else r"[,(]r:?(9)\)", after):
            ring, end = end + called.start(1), end + called.end()
        elif re.search("r[Lw]", before):
            return _Plan(garbled=True)
        elif "9" in before and "9r" not in before:  # "Move 1 disk" counts disks and names none.
            lead = previous + before.rindex("9")
        moves.append((begin + move.start("source"), begin + move.start("dest"), ring, lead))
        previous = end
    return _Plan(tuple(moves))


def _bare(shape: str, begin: int) -> _Plan:
    """Groups of two to four values: the last two are pegs, and the one before them a step or a ring."""
    label = _LABEL.match(shape, begin)
    if label and re.search("[9L].*[9L]", shape[label.end() :]):
        begin = label.end()
    rest = shape[begin:]
    if ":" in rest or "()" in rest:  # "A: 3 2 1" and "[3, 2] [] [1]" are pictures of the pegs.
        return _Plan()
    if "(" in rest:
        between = "()"
    elif re.search("[9L]{2}", rest) or ("," in rest and ";" in rest):
        between = ";" if re.search(",.*;|;.*,", rest) and not re.search("[9L]{2}", rest) else ",;"
    else:
        between = ""
    moves: list[tuple[int, int, int | None, int | None]] = []
    for group in re.finditer(f"[^{between} ]+", rest):
        places = [begin + value.start() for value in re.compile("[9L]").finditer(rest, *group.span())]
        kinds = "".join(shape[place] for place in places)
        if re.fullmatch("9{0,2}(?:99|LL)", kinds):
            number = places[-3] if len(places) > 2 else None
            is_ring = len(places) == 4 or "r" in group[0]
            moves.append((places[-2], places[-1], number if is_ring else None, None if is_ring else number))
        elif kinds == "LL9":
            moves.append((places[0], places[1], None, places[2]))
        elif re.fullmatch("(?:9LL)*", kinds):
            moves += [(places[at + 1], places[at + 2], None, places[at]) for at in range(0, len(places), 3)]
        elif re.fullmatch("(?:99)+|(?:LL)+", kinds):
            moves += [(a, b, None, None) for a, b in zip(places[::2], places[1::2], strict=True)]
        else:
            return _Plan()
    return _Plan(tuple(moves), bare="L" not in rest and "m" not in rest)
