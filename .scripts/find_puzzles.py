"""Finds and grades the puzzles of the book and the dailies, and writes their files: python .scripts/find_puzzles.py

The *obvious plan* takes the largest stray ring home by the quickest way, choosing at random where ways tie, and
repeats. A *waiting move* is any move of a ring beyond its first. A puzzle is *real* when the obvious plan finds a
shortest solution at most one time in four, and a shortest solution has at least two waiting moves.

The search is seeded, so every run writes the same files. It prints each book puzzle with its grade and a solution.
To replace a book puzzle, add it to REJECTED. A released date's puzzle must never change: so leave the search, the
score and WEEK as they are, and raise WEEKS for more dailies.
"""

import json
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache
from itertools import count, product
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

from hanoi.core.notation import write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position, Rules, is_tower, span
from hanoi.game.book import BookChapter
from hanoi.storage.puzzles import read_stored

ASSETS = Path(__file__).resolve().parents[1] / "assets"
MOST_MOVES = 25
MANY_WAYS = 9  # Shortest solutions are counted only this far.
KEPT_FOR_BOOK = 3  # The dailies pass over the best few puzzles of each length and secret.
GOALS, STARTS = 90, 250  # how many goals a search tries, and how many starts for each

THREE, FOUR = Rules(), Rules(pegs=4)
CORRIDOR, CIRCLE = Rules("adjacent", 4), Rules("cyclic", 4)

Routes = tuple[str, ...]  # for each ring, the pegs that it lands on


# Searching


@cache
def exits(rules: Rules, rings: int) -> dict[Position, list[tuple[Move, Position]]]:
    """Return every position, with its legal moves and where they lead."""
    positions = map("".join, product(rules.letters, repeat=rings))
    return {position: list(rules.options(position)) for position in positions}


@cache
def entrances(rules: Rules, rings: int) -> dict[Position, list[Position]]:
    """Return every position, with the positions that are one move before it."""
    before: dict[Position, list[Position]] = {position: [] for position in exits(rules, rings)}
    for position, options in exits(rules, rings).items():
        for _, after in options:
            before[after].append(position)
    return before


def distances_to(ends: list[Position], rules: Rules) -> dict[Position, int]:
    """Return the fewest moves from every position to the nearest of these ends."""
    before = entrances(rules, len(ends[0]))
    distances, queue = dict.fromkeys(ends, 0), deque(ends)
    while queue:
        here = queue.popleft()
        for there in before[here]:
            if there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)
    return distances


def nearer(position: Position, distances: dict[Position, int], rules: Rules) -> list[tuple[Move, Position]]:
    """Return the moves that shorten the distance, each with where it leads."""
    options = exits(rules, len(position))[position]
    return [(move, after) for move, after in options if distances[after] < distances[position]]


@cache
def errand(rules: Rules, ring: int, peg: str) -> dict[Position, int]:
    """Return the fewest moves that bring a ring to a peg, from every position of it and the smaller rings."""
    return distances_to([position for position in exits(rules, ring) if position[-1] == peg], rules)


@cache
def errand_ends(rules: Rules, position: Position, peg: str) -> frozenset[Position]:
    """Return the positions that the quickest ways of bringing the largest ring to a peg end in."""
    if position[-1] == peg:
        return frozenset([position])
    steps = nearer(position, errand(rules, len(position), peg), rules)
    return frozenset().union(*(errand_ends(rules, after, peg) for _, after in steps))


# Grading


class Grade(NamedTuple):
    puzzle: Puzzle
    moves: tuple[Move, ...]  # one shortest solution
    chance: Fraction  # that the obvious plan finds a shortest solution
    obvious: int  # the obvious plan's length, when every tie falls well
    ways: int  # shortest solutions, apart from the order of independent moves
    waiting: int  # in the shortest solution that has fewest
    quickest: int  # the fewest moves that take the largest ring home
    home: int  # the soonest move at which a shortest solution has the largest ring home for good
    parting: int  # the most moves for which the obvious plan stays on a shortest solution
    detour: bool  # whether every shortest solution moves the largest ring more often than it must

    @property
    def par(self) -> int:
        return len(self.moves)

    @property
    def real(self) -> bool:
        return self.chance <= Fraction(1, 4) and self.waiting >= 2

    @property
    def secret(self) -> str:
        """The kind of surprise. In a "choice" the obvious plan can win, if it picks well among the quickest ways."""
        if self.chance:
            return "straight" if self.chance == 1 else "choice"
        if self.detour:
            return "detour"
        return "not yet" if self.home > self.quickest else "within"

    @property
    def score(self) -> int:
        """How many good signs the puzzle shows. Length is not one of them."""
        wide_gap = min(self.obvious - self.par, 6)
        wrong_way_looks_right = min(max(self.quickest - self.parting, 0), 4)
        early_choice = -min(self.parting, 6)
        one_piece = min(6 * self.home // self.par, 4)  # Once the largest ring is home, the rest is a part of its own.
        return 2 * wide_gap + 2 * wrong_way_looks_right + early_choice + 2 * one_piece - 3 * self.ways


class Grader:
    """Grades the puzzles that share one goal. It remembers each answer, since their solutions soon run together."""

    def __init__(self, rules: Rules, goal: Position) -> None:
        self.rules, self.goal = rules, goal
        self.left = distances_to([goal], rules)
        self.obvious, self.routes = cache(self._obvious), cache(self._routes)
        self.parting, self.home = cache(self._parting), cache(self._home)

    def grade(self, start: Position) -> Grade | None:
        """Return a puzzle's grade, or None if it has too many shortest solutions to be interesting."""
        if not (routes := self.routes(start)):
            return None
        chance, obvious = self.obvious(start)
        straight = errand(self.rules, 1, self.goal[-1])[start[-1]]
        return Grade(
            Puzzle(self.rules, start, self.goal),
            tuple(self._solution(start)),
            chance,
            obvious,
            ways=len(routes),
            waiting=self.left[start] - max(sum(map(bool, way)) for way in routes),
            quickest=errand(self.rules, len(start), self.goal[-1])[start],
            home=self.home(start),
            parting=self.parting(start),
            detour=all(len(way[-1]) > straight for way in routes),
        )

    def _best_steps(self, position: Position) -> list[tuple[Move, Position]]:
        return nearer(position, self.left, self.rules)

    def _largest_stray(self, position: Position) -> int:
        return max(ring for ring in span(1, len(position)) if position[ring - 1] != self.goal[ring - 1])

    def _solution(self, position: Position) -> Iterator[Move]:
        while position != self.goal:
            move, position = self._best_steps(position)[0]
            yield move

    def _obvious(self, position: Position) -> tuple[Fraction, int]:
        """Return the obvious plan's chance of finding a shortest solution, and its length at best."""
        if position == self.goal:
            return Fraction(1), 0
        ring = self._largest_stray(position)
        peg, small, large = self.goal[ring - 1], position[:ring], position[ring:]
        moves = errand(self.rules, ring, peg)[small]
        ends = [end + large for end in errand_ends(self.rules, small, peg)]
        chances = [self.obvious(end)[0] for end in ends if moves + self.left[end] == self.left[position]]
        return Fraction(sum(chances), len(ends)), moves + min(self.obvious(end)[1] for end in ends)

    def _routes(self, position: Position) -> set[Routes]:
        """Return the rings' routes in each shortest solution, or nothing if there are many."""
        if position == self.goal:
            return {("",) * len(position)}
        found: set[Routes] = set()
        for (ring, _, dest), after in self._best_steps(position):
            if not self.routes(after):
                return set()
            found |= {(*way[: ring - 1], dest + way[ring - 1], *way[ring:]) for way in self.routes(after)}
        return found if len(found) < MANY_WAYS else set()

    def _parting(self, position: Position) -> int:
        if position == self.goal:
            return 0
        ring = self._largest_stray(position)
        to_go = errand(self.rules, ring, self.goal[ring - 1])
        shared = (after for _, after in self._best_steps(position) if to_go[after[:ring]] < to_go[position[:ring]])
        return max((1 + self.parting(after) for after in shared), default=0)

    def _home(self, position: Position) -> int:
        if position[-1] == self.goal[-1]:
            return 0
        return 1 + min(self.home(after) for _, after in self._best_steps(position))


def sample(positions: list[Position], most: int, random: Random) -> list[Position]:
    # Of Random's methods, only random() is promised to give the same numbers in every version of Python.
    return sorted(positions, key=lambda _: random.random())[:most]


@cache
def search(rules: Rules, rings: int, tower: bool) -> list[Grade]:
    """Return a graded sample of the puzzles that end in a tower, or of those that end in a pattern, best first."""
    random = Random(f"{rules.name} {rules.pegs} {rings} {tower}")
    goals = sample([goal for goal in exits(rules, rings) if is_tower(goal) == tower], GOALS, random)
    grades = []
    for goal in goals:
        grader = Grader(rules, goal)
        starts = [start for start, left in grader.left.items() if left <= MOST_MOVES and start[-1] != goal[-1]]
        graded = map(grader.grade, sample(starts, STARTS * GOALS // len(goals), random))
        grades += [grade for grade in graded if grade and not grade.puzzle.towers]
    best_of_shape = {shape(grade.puzzle): grade for grade in sorted(grades, key=lambda grade: grade.score)}
    return sorted(best_of_shape.values(), key=rank)


def rank(grade: Grade) -> tuple[int, int]:
    """Return a key that puts high scores first. A checksum breaks ties, or puzzles with one goal would come in runs."""
    return -grade.score, crc32(stored(grade.puzzle).encode())


# Choosing


def stored(puzzle: Puzzle) -> str:
    rules, start, goal = puzzle
    return f"{write_position(start, rules.pegs)} {write_position(goal, rules.pegs)} {rules.name}"


def shape(puzzle: Puzzle) -> tuple[Rules, tuple[int, ...]]:
    """Return what two puzzles have in common if they differ only in the pegs' names."""
    pegs = puzzle.start + puzzle.goal
    return puzzle.rules, tuple(map(pegs.index, pegs))


class Chooser:
    """Hands out puzzles, never two of one shape."""

    def __init__(self) -> None:
        self._taken: set[tuple[Rules, tuple[int, ...]]] = set()

    def first_new(self, grades: Iterable[Grade | None], wanted: object) -> Grade:
        for grade in grades:
            if grade and shape(grade.puzzle) not in self._taken:
                self._taken.add(shape(grade.puzzle))
                return grade
        raise SystemExit(f"No unused puzzle fits {wanted}.")


class Daily(NamedTuple):
    """A kind of daily puzzle. Every one is real."""

    rules: Rules
    rings: int
    waiting: range
    secret: str | None = None  # Left to the score, nearly every daily would be a "not yet".
    tower: bool = False

    def fits(self) -> Iterator[Grade]:
        """Yield the puzzles of this kind, best first. Those with one pattern often end alike, so repeats count less."""
        seen: Counter[tuple[int, str]] = Counter()
        goals: Counter[Position] = Counter()
        worth = {}
        for grade in search(self.rules, self.rings, self.tower):
            if grade.real and grade.waiting in self.waiting and self.secret in (None, grade.secret):
                seen[grade.par, grade.secret] += 1
                goals[grade.puzzle.goal] += not self.tower
                if seen[grade.par, grade.secret] > KEPT_FOR_BOOK:
                    worth[grade] = grade.score - 4 * goals[grade.puzzle.goal]
        yield from sorted(worth, key=lambda grade: -worth[grade])


class Slot(NamedTuple):
    """A place in the book, for the best puzzle of this kind."""

    rules: Rules
    rings: int
    par: int
    secret: str
    tower: bool = False

    def fits(self) -> Iterator[Grade]:
        for grade in search(self.rules, self.rings, self.tower):
            if (grade.par, grade.secret) == (self.par, self.secret) and stored(grade.puzzle) not in REJECTED:
                yield grade


WEEKS = 162  # from FIRST_DAY into January 2030
# Each weekday's kinds take turns, week by week.
WEEK = {
    "Monday": [Daily(FOUR, 4, span(2, 3))],
    "Tuesday": [Daily(CORRIDOR, 5, span(3, 5)), Daily(FOUR, 5, span(3, 3)), Daily(FOUR, 5, span(3, 3), "detour")],
    "Wednesday": [Daily(FOUR, 5, span(4, 5)), Daily(CIRCLE, 5, span(4, 6)), Daily(FOUR, 5, span(4, 5), "within")],
    "Thursday": [Daily(FOUR, 6, span(5, 5), "detour"), Daily(FOUR, 6, span(5, 5)), Daily(CORRIDOR, 5, span(6, 8))],
    "Friday": [
        Daily(CIRCLE, 5, span(7, 9)),
        Daily(FOUR, 6, span(6, 6)),
        Daily(CORRIDOR, 5, span(8, 10), "within"),
        Daily(FOUR, 6, span(5, 9), tower=True),
    ],
    "Saturday": [
        Daily(FOUR, 6, span(7, 9)),
        Daily(CIRCLE, 5, span(10, 12), "within"),
        Daily(FOUR, 7, span(7, 8), "detour"),
        Daily(CORRIDOR, 6, span(9, 11)),
    ],
    "Sunday": [
        Daily(FOUR, 7, span(9, 12)),
        Daily(CORRIDOR, 6, span(12, 15)),
        Daily(FOUR, 7, span(8, 12), tower=True),
        Daily(FOUR, 7, span(8, 12), "within"),
        Daily(CIRCLE, 6, span(12, 15)),
    ],
}

# The order is by feel. A text is a puzzle as the book's file stores it: one from an earlier release's path, so that
# its wins count, or one that was picked to suit its neighbours.
THE_COUNT = (
    "Count first: a ring owes one move to reach its goal peg, but two if it must make way for a larger ring.",
    "A ring must make way if a larger one has the same trip to make, or needs the peg where it is already home.",
    "Add up what the rings owe. What par has over that sum is all that you can spare.",
)
BOOK: dict[BookChapter, list[Slot | str]] = {
    BookChapter("From anywhere", "However the rings lie, plan for the largest first."): [
        "2/3/1 //3,2,1 classic",
        "3/2,1/5,4 //5,4,3,2,1 classic",
        "3,2,1// 1/2/3 classic",
        "4,1/3/2 //4,3,2,1 classic",
        "4,3,2,1// /3,1/4,2 classic",
        "5,3,2//4,1 2,1/5/4,3 classic",  # Ring 2 starts on its peg, and must leave it.
    ],
    BookChapter("Look twice", "Count the moves before you trust a plan."): [
        "3/2,1/ 2,1/3/ classic",
        "3/2,1/ 1/3,2/ classic",
        "3/2/1 2,1/3/ classic",
        "4,2/3,1/ 1/4/3,2 classic",  # The empty peg invites a detour, and the straight way wins.
        "4/3/2,1 3/4,2,1/ classic",
        "/3,2/4,1 1/4/3,2 classic",
        "4//3,2,1 /2,1/4,3 classic",
        # On three pegs only the largest stray ring can gain by a detour, so this one hides above a settled ring.
        "3/4,2/5,1 4,1/3,2/5 classic",
    ],
    BookChapter("Elbow room", "A fourth peg: what to park, and where?"): [
        Slot(FOUR, 3, 4, "choice", tower=True),
        Slot(FOUR, 4, 7, "choice", tower=True),
        "5,3/4,2//1 ///5,4,3,2,1 classic",
        Slot(FOUR, 5, 10, "not yet", tower=True),
        Slot(FOUR, 5, 11, "straight", tower=True),
        Slot(FOUR, 6, 11, "not yet", tower=True),
        Slot(FOUR, 6, 13, "within", tower=True),
        Slot(FOUR, 6, 14, "not yet", tower=True),
        Slot(FOUR, 7, 16, "not yet", tower=True),
    ],
    BookChapter("All in good time", "Study the goal before you touch a ring.", THE_COUNT): [
        Slot(FOUR, 3, 4, "not yet"),
        Slot(FOUR, 4, 6, "not yet"),
        Slot(FOUR, 4, 7, "straight"),
        Slot(FOUR, 4, 6, "detour"),
        Slot(FOUR, 4, 7, "not yet"),
        Slot(FOUR, 5, 7, "not yet"),
        Slot(FOUR, 5, 9, "straight"),
        Slot(FOUR, 5, 8, "not yet"),
        Slot(FOUR, 5, 9, "within"),
        "2/4,3,1/6,5/ 5,3,2/6//4,1 classic",
        Slot(FOUR, 6, 11, "not yet"),
        Slot(FOUR, 5, 10, "not yet"),
    ],
    BookChapter("The corridor", "One peg at a time, and little room to pass."): [
        "2/1// 1/2// adjacent",
        Slot(CORRIDOR, 3, 6, "not yet"),
        Slot(CORRIDOR, 3, 8, "not yet"),
        Slot(CORRIDOR, 4, 10, "straight"),
        Slot(CORRIDOR, 4, 8, "not yet"),
        Slot(CORRIDOR, 4, 12, "within"),
        Slot(CORRIDOR, 5, 10, "not yet"),
        Slot(CORRIDOR, 4, 13, "not yet"),
        Slot(CORRIDOR, 5, 12, "not yet"),
        Slot(CORRIDOR, 5, 16, "not yet"),
        Slot(CORRIDOR, 5, 14, "within"),
    ],
    BookChapter("Round and round", "There is no way back but all the way round."): [
        Slot(CIRCLE, 3, 5, "not yet"),
        "2//3/1 ///3,2,1 cyclic",
        Slot(CIRCLE, 3, 9, "straight"),
        Slot(CIRCLE, 4, 8, "not yet"),
        Slot(CIRCLE, 4, 9, "within"),
        Slot(CIRCLE, 3, 11, "not yet"),
        Slot(CIRCLE, 5, 10, "not yet"),
        Slot(CIRCLE, 4, 12, "straight"),
        Slot(CIRCLE, 5, 14, "not yet"),
        Slot(CIRCLE, 5, 16, "not yet"),
        Slot(CIRCLE, 5, 15, "within"),
    ],
    BookChapter("Anything goes", "Every rule and every trick, mixed."): [
        Slot(FOUR, 5, 7, "detour"),
        Slot(FOUR, 6, 10, "within"),
        Slot(CORRIDOR, 6, 14, "not yet"),
        Slot(FOUR, 6, 11, "detour"),
        Slot(CIRCLE, 6, 17, "within"),
        Slot(FOUR, 6, 12, "straight"),
        Slot(FOUR, 6, 14, "not yet"),
        Slot(FOUR, 7, 14, "within"),
        Slot(CIRCLE, 6, 20, "not yet"),
        Slot(FOUR, 7, 15, "detour"),
        Slot(CORRIDOR, 6, 21, "not yet"),
        Slot(FOUR, 7, 18, "not yet"),
    ],
}

# Puzzles that score well and play badly, each with its fault.
REJECTED = {
    "3/1/2/ 2/1/3/ adjacent": "is the puzzle before it, with two dull moves added",
    "4/2,1/3/ //4,3,1/2 adjacent": "has the start of an earlier puzzle",
    "1/3/5,4,2/ /4,3,2,1//5 classic": "has the goal and the ending of an earlier puzzle",
}


def dailies(chooser: Chooser) -> dict[str, list[str]]:
    pools: dict[str, list[str]] = {weekday: [] for weekday in WEEK}
    offers = {kind: kind.fits() for kinds in WEEK.values() for kind in kinds}
    for week, (weekday, kinds) in product(range(WEEKS), WEEK.items()):
        kind = kinds[week % len(kinds)]
        pools[weekday].append(stored(chooser.first_new(offers[kind], kind).puzzle))
    return pools


def choose(entry: Slot | str, chooser: Chooser) -> Grade:
    if isinstance(entry, Slot):
        return chooser.first_new(entry.fits(), entry)
    rules, start, goal = read_stored(entry)
    return chooser.first_new([Grader(rules, goal).grade(start)], entry)


def describe(grade: Grade) -> str:
    moves = " ".join(f"{move.ring}{move.dest}" for move in grade.moves)
    figures = f"par {grade.par}, obvious {grade.obvious}, ways {grade.ways}, score {grade.score}"
    return f"{stored(grade.puzzle):38} {'real' if grade.real else '':4} {grade.secret:8} {figures}: {moves}"


def write(name: str, data: object) -> None:
    (ASSETS / name).write_bytes(json.dumps(data, indent=1).encode() + b"\n")


def main() -> None:
    chooser, numbers, chapters = Chooser(), count(1), []
    write("daily.json", dailies(chooser))  # The dailies choose first, so that a change to the book cannot move them.
    for chapter, entries in BOOK.items():
        grades = [choose(entry, chooser) for entry in entries]
        print(chapter.name, *(f"{next(numbers):3} {describe(grade)}" for grade in grades), sep="\n")
        chapters.append(chapter._asdict() | {"pars": {stored(grade.puzzle): grade.par for grade in grades}})
    write("book.json", chapters)


if __name__ == "__main__":
    main()
