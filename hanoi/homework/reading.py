"""A list's wording: how it writes a move, which peg each name stands for, and how its rings are numbered."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from hanoi.core.errors import HanoiError, printable, quoted
from hanoi.core.rules import PEGS
from hanoi.homework.runs import ReadMove

# The words that the reader knows. They tell the source from the destination, and a ring from a move number.
FROM, TO = "from|source|src|origin|start|von|desde", "to|onto|on|dest|destination|dst|target|end|nach"
RING, PEG = "ring|dis[kc]|disco|disque|scheibe|plate", "peg|rod|pole|tower|stack|post"
ARROW = r"[-=–—−]{0,20}>{1,3}|[→⇒⟶➔➜➡↦⟹]"
BACKWARD = re.compile(rf"(?i)\b(?:{FROM})\b|<[-=]|←|从")
FORWARD = re.compile(rf"(?i)\b(?:{TO})\b|{ARROW}|到")

# What programs call the left peg, the middle one and the right one. `a` may be an auxiliary, and `t` a temp or target.
# The Cyrillic letters are А Б В, or the look-alikes of A B C.
_ROLES = (
    "left first source src start origin origen origem initial orig begin beg l s а 左 甲 왼쪽",
    "middle mid center centre second auxiliary aux spare temp temporary temporal tmp helper help intermediate buffer "
    "auxiliar m c a t h б в 中 乙 가운데",
    "right third destination destino dest dst target tgt end final r d t g e в с 右 丙 오른쪽",
)
_ROMAN = ["i", "ii", "iii", "iv", "v"]
USUAL_NAMES = sorted({*"abcdexyz0123456789", *_ROMAN, *" ".join(_ROLES).split()})
_NO_VALUE = {"none", "null", "nil", "undefined", "nan"}  # what a faulty program prints in place of a name

SPACE = r"[^\S\n]*"
FIELD = re.compile(r"\{(from|to|ring)\}")
_WILDCARDS = {"{step}": "[0-9]+(?:,[0-9]{3})*", "{word}": r"[^\W\d_]+", "{newline}": "\n"}
_PLACEHOLDER = r"\{(?:from|to|ring|step|word|newline)\}"
_PIECE = re.compile(rf"(\s*)({_PLACEHOLDER}|{ARROW}|\w+|\S)")  # one piece of a pattern, and the space before it
# A move may not begin or end in the middle of a number or a word.
_NOT_MID_NUMBER = "(?<![0-9](?=[0-9]))"
_NOT_MID_WORD = "(?-i:(?<![a-z](?=[a-z])))"
_NOTHING_JOINED_ON = "(?-i:(?![0-9a-z])|(?<![0-9A-Za-z]))"
_TURKISH_I = str.maketrans("İı", "ii")  # which a regular expression takes for i
_BRACKETED_TRIPLE = re.compile(r"[(\[]\s*[0-9]+,\s*[0-9],\s*[0-9]\s*[])]")  # [1, 0, 2] or (1, 0, 2)


class Overrides(NamedTuple):
    """What the user has said about how to read a list. Whatever is None is guessed."""

    labels: str | None = None  # the list's names for the pegs, from the left, with commas between
    first_ring: int | None = None
    lead: str | None = None  # what a number in front of the pegs is: "ring", or "step" for the move number
    pattern: str | None = None

    @property
    def names(self) -> list[str]:
        return read_labels(self.labels) if self.labels else []


class Form(NamedTuple):
    """One way of writing a move."""

    pattern: str  # as `--pattern` would say it; empty for the rows under a heading
    body: str  # a regular expression, with {from}, {to} and perhaps {ring} where the values stand

    @property
    def is_directed(self) -> bool:
        """Whether a known word or an arrow says which peg is the source."""
        between = re.search(r"\{(?:from|to)\}(.*)\{(?:from|to)\}", self.pattern)
        return not between or bool(FORWARD.search(between[1]) or BACKWARD.search(between[1]))


@dataclass(frozen=True)
class Wording:
    """All that is needed to find a list's moves in its text, and to turn each into a ring and two pegs."""

    forms: tuple[Form, ...]  # two, where the base case has its own
    whole_lines: bool  # If not, several moves share a line, or one takes several.
    peg: str  # a regular expression for any peg's name
    unchecked: tuple[str, ...] = ()  # what was guessed, as sentences
    names_a_third_peg: bool = False  # as a trace of the calls does
    names: tuple[str, ...] = ()  # from the left
    by_first_use: bool = False  # The names follow no custom, so which is the left peg is not known.
    smallest: int = 1  # the number that the smallest ring has
    counts_down: bool = False  # Larger rings have smaller numbers.
    first_moves: tuple[ReadMove, ...] = ()  # those in the sample
    is_echoed: bool = False  # After each move comes a line like a move, which is none.
    is_solves_own: bool = False  # The text is exactly as `hanoi solve` prints it, so nothing was guessed.

    @cached_property
    def anywhere(self) -> re.Pattern[str]:
        """The regular expression that finds a move anywhere in a line."""
        # The first test is a quick way past indentation.
        return re.compile(rf"(?=\S){_NOT_MID_NUMBER}{_NOT_MID_WORD}(?:{self._body}){_NOTHING_JOINED_ON}", re.I)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """The regular expression that finds a move where this list puts one."""
        return re.compile(f"^{SPACE}(?:{self._body}){SPACE}$", re.I | re.M) if self.whole_lines else self.anywhere

    @property
    def _body(self) -> str:
        values = {"from": self.peg, "to": self.peg, "ring": "[0-9]{1,130}(?![0-9])"}
        return "|".join(FIELD.sub(lambda field: f"({values[field[1]]})", form.body) for form in self.forms)

    @property
    def text(self) -> str:
        """The words and marks that stay the same from move to move."""
        return re.sub(r"\{\w+\}", " ", " ".join(form.pattern for form in self.forms))

    @property
    def is_directed(self) -> bool:
        return all(form.is_directed for form in self.forms)

    @property
    def is_bare_numbers(self) -> bool:
        """Whether the pegs are numbers, with no word or arrow to say which is the source."""
        return self.names[0].isdecimal() and not self.is_directed

    @property
    def is_only_numbers(self) -> bool:
        """Whether the pegs are bare numbers, and the moves have no words at all."""
        return self.is_bare_numbers and not re.search(r"\w", self.text)

    def fields(self, groups: Sequence[str | None]) -> dict[str, str]:
        """Return the text of "from", "to" and perhaps "ring", given the groups of a match."""
        names = [name for form in self.forms for name in FIELD.findall(form.body)]
        return {name: text for name, text in zip(names, groups, strict=True) if text}

    @cached_property
    def move(self) -> Callable[..., ReadMove]:
        """The function that turns the groups of a match into a move.

        It remembers its answers, since a million moves have only a few dozen different ones.
        """
        return lru_cache(maxsize=1024)(self._move)

    def _move(self, *groups: str | None) -> ReadMove:
        fields, ring = self.fields(groups), None
        if "ring" in fields:
            above_smallest = int(fields["ring"]) - self.smallest
            ring = 1 - above_smallest if self.counts_down else 1 + above_smallest
        return ring, self.peg_named(fields["from"]), self.peg_named(fields["to"])

    def peg_named(self, name: str) -> str:
        wanted, *names = (each.translate(_TURKISH_I).casefold() for each in (name, *self.names))
        return PEGS[names.index(wanted)]

    def __str__(self) -> str:
        used = {peg for move in self.first_moves for peg in move[1:]}
        named = [(name, peg) for name, peg in zip(self.names, PEGS, strict=False) if peg in used]
        pegs = "pegs " + ", ".join(f"{printable(name)}={peg}" for name, peg in named)
        if all(name.upper() == peg for name, peg in named):
            pegs = "pegs by letter"
        if self.by_first_use:
            pegs += ", in order of first use"
        rings = f"rings numbered {'down ' if self.counts_down else ''}from {self.smallest}"
        if all(ring is None for ring, _, _ in self.first_moves):
            rings = "rings not named"
        forms = [f'"{printable(form.pattern)}"' if form.pattern else "columns by their headings" for form in self.forms]
        return "; ".join([*forms, pegs, rings])


def read_pattern(pattern: str) -> Form:
    """Return the form that a `--pattern` describes."""
    if sorted(FIELD.findall(pattern)) not in (["from", "to"], ["from", "ring", "to"]):
        example = '"{to} takes {ring} off {from}"'
        raise HanoiError(f"--pattern needs {{from}} and {{to}}, once each, as in {example}, not {quoted(pattern)}.")
    pattern = pattern.strip().replace("\n", "{newline}")
    body = previous = ""
    for space, piece in _PIECE.findall(pattern):
        is_between_values = previous.endswith("}") and piece.startswith("{") and "{newline}" not in (previous, piece)
        if body:
            body += r"[^\S\n]+" if space and is_between_values else SPACE  # 1 3 is a move, and 13 is not.
        if re.fullmatch(ARROW, piece):
            body += f"(?:{ARROW})"
        else:
            body += piece if FIELD.fullmatch(piece) else _WILDCARDS.get(piece, re.escape(piece))
        previous = piece
    return Form(pattern, body)


def read_labels(text: str) -> list[str]:
    labels = text.lower().replace(",", " ").split()
    if not 3 <= len(set(labels)) == len(labels) <= len(PEGS):
        raise HanoiError(f"--labels takes 3 to 5 different names, as in --labels X,Y,Z, not {quoted(text)}.")
    return labels


def any_of(names: Sequence[str]) -> str:
    """Return a regular expression that matches any of the names, trying the longest first."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


def uses_of(names: Sequence[str]) -> Counter[str]:
    """Return how often each name is used, ignoring case and words such as "null"."""
    return Counter(name.lower() for name in names if name.lower() not in _NO_VALUE)


def names_by_custom(uses: Counter[str], pegs: int, from_zero: bool = False) -> list[str] | None:
    """Return the pegs' names from the left if they follow a known custom, or else None.

    `from_zero` says that a list which names only pegs 1 and 2 counts from 0.
    """
    if uses.keys() <= set("abcde"):  # A, B, D is a slip for A, B, C; it is not "aux" and "dest".
        return list("abcde")
    numbers = [list("01234"), list("12345")]
    customs = [list("abcde"), *(numbers if from_zero else reversed(numbers)), _ROMAN, list("xyz")]
    commonest = sorted(name for name, _ in uses.most_common(pegs))
    if pegs == 3:
        roles = [[word for word in role.split() if word in commonest] + role.split()[:1] for role in _ROLES]
        customs += [list(names) for names in product(*roles) if len(set(names)) == 3]
    codes = [int(name) if name.isdecimal() else ord(name) for name in commonest if re.fullmatch("[0-9]{1,3}|.", name)]
    if len(codes) == pegs and max(codes) - min(codes) < pegs:
        customs.append([name for _, name in sorted(zip(codes, commonest, strict=True))])  # P Q R, or 65 66 67
    best = max(customs, key=lambda names: sum(uses[name] for name in names[:pegs]))
    strays = sum(count for name, count in uses.items() if name not in best)
    return best if strays <= uses.total() / 8 else None


def as_told(pattern: str, sample: str, overrides: Overrides, pegs: int) -> Wording | None:
    """Return the wording that a `--pattern` gives, or None if it finds no moves.

    The pattern is applied as strictly as it can be while it finds at least half the moves that any looser way does.
    """
    names = (any_of(USUAL_NAMES), r"[^\W_]+?")
    ways = [Wording((read_pattern(pattern),), whole_lines, peg) for whole_lines in (True, False) for peg in names]
    found = [wording for way in ways if (wording := fitted(way, sample, overrides, pegs))]
    most = max((len(wording.first_moves) for wording in found), default=0)
    return next((wording for wording in found if len(wording.first_moves) >= most / 2), None)


def fitted(wording: Wording, sample: str, overrides: Overrides, pegs: int) -> Wording | None:
    """Return the wording with its pegs' names and ring numbers worked out from the sample, or None if it finds no
    move.
    """
    finder = replace(wording, peg=any_of(overrides.names)) if overrides.labels else wording
    found = [finder.fields(match.groups()) for match in finder.regex.finditer(sample)]
    written = [fields[end] for fields in found for end in ("from", "to")]
    numbers = [int(fields["ring"]) for fields in found if "ring" in fields]
    if not (uses := uses_of(written)):
        return None
    has_a_number = bool(numbers) or "{step}" in wording.forms[0].pattern
    is_data = bool(has_a_number and _BRACKETED_TRIPLE.search(sample[:1000]))  # A program's own data counts from 0.
    known = overrides.names or names_by_custom(uses, pegs, is_data)
    names = known or [name for name in uses if name in dict(uses.most_common(pegs))]
    in_capitals = all(re.fullmatch("[A-Z]+", name) for name in written) and all(name.isascii() for name in names)
    # Among capitals, the a of "a tower" is no peg.
    peg = f"(?-i:{any_of([name.upper() for name in names])})" if in_capitals else any_of(names)
    wording = replace(wording, peg=peg, names=tuple(names), by_first_use=not known)
    below_first = [numbers[0] - each for each in numbers[:4]]
    begins_downwards = len(numbers) == len(found) and below_first in ([0, 1, 0], [0, 1, 0, 2])  # rings 3, 2, 3, 1
    if overrides.first_ring is not None:
        wording = replace(wording, smallest=overrides.first_ring)
    elif begins_downwards:
        reason = "The rings were taken to be numbered from the largest. If they are not, give --first-ring 1."
        wording = replace(wording, smallest=numbers[0], counts_down=True, unchecked=(*wording.unchecked, reason))
    elif 0 in numbers:
        wording = replace(wording, smallest=0)
    first_moves = tuple(wording.move(*match.groups()) for match in wording.regex.finditer(sample))
    return replace(wording, first_moves=first_moves) if first_moves else None
