"""Works out what a player has achieved: stars, bests, streaks and passed steps.

Stars, bests and streaks are never stored. They follow from the wins, a list that only grows.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, Rules
from hanoi.game.catalogue import MOST_SHOWN_RINGS
from hanoi.game.daily import DAY, Daily
from hanoi.game.kinds import Kind, has_par
from hanoi.game.path import PathStep

MOST_STARS = 3
FIRST_TOWER = 3


class Stars(NamedTuple):
    """The three stars that a win can earn. Each is earned independently of the others."""

    solved: bool
    no_help: bool
    fewest_moves: bool

    @property
    def earned(self) -> int:
        return self.count(True)


def stars(moves: int, helped: bool, fewest: int) -> Stars:
    """Return the stars for a win in `moves` moves, of a puzzle whose shortest solution has `fewest`."""
    return Stars(solved=True, no_help=not helped, fewest_moves=moves <= fewest)


class Summary(NamedTuple):
    """The facts about a stored game, without its history."""

    key: str  # where it is kept
    puzzle: Puzzle
    kind: Kind
    moves: int
    seconds: float
    helped: bool
    solved: bool
    at_stake: int  # the player's moves that are in no win
    saved: str  # local date and time, as ISO 8601
    position: Position
    fewest: int = 0  # the shortest solution's length, kept only with a win. Finding it may take a table.

    @property
    def stars(self) -> Stars:
        return stars(self.moves, self.helped, self.fewest)

    @property
    def unfinished(self) -> bool:
        is_part_way = self.moves > 0 and not self.solved and not has_par(self.kind)  # That may be a look at a won try.
        return self.at_stake > 0 or is_part_way


class Best(NamedTuple):
    """The fewest moves and the least time among a puzzle's wins without help. They may be from different wins."""

    moves: int
    seconds: float


class Record(Enum):
    FEWEST = auto()
    QUICKEST = auto()


def record_broken(moves: int, seconds: float, before: Best | None) -> Record | None:
    """Return the record that a win without help has broken, if any. Fewest moves comes before quickest."""
    if before and moves < before.moves:
        return Record.FEWEST
    if before and int(seconds) < int(before.seconds):  # as the clock shows them
        return Record.QUICKEST
    return None


class _PuzzleRecord:
    """The wins of one puzzle, and the best results among them."""

    def __init__(self, first: Summary) -> None:
        self.wins: list[Summary] = []  # the newest first
        self.finest = first  # the win with the most stars, then the fewest moves, then the least time
        self.best: Best | None = None
        self.has_fewest = False

    def add(self, win: Summary) -> None:
        self.wins.insert(0, win)
        self.finest = min(win, self.finest, key=lambda each: (-each.stars.earned, each.moves, each.seconds))
        self.has_fewest = self.has_fewest or win.stars.fewest_moves
        if not win.helped:
            best = self.best or Best(win.moves, win.seconds)
            self.best = Best(min(best.moves, win.moves), min(best.seconds, win.seconds))


class Achievements:
    """The totals of the player's wins and passed steps.

    Each win is counted once, as it is added. So a question takes no longer after ten thousand wins than after one.
    """

    def __init__(self, wins: Sequence[Summary] = (), passes: Iterable[str] = ()) -> None:
        """Count the wins, which come newest first. `passes` has the ids of the steps whose pass is stored."""
        self.practised = set(passes)
        self.steps_won: set[str] = set()  # the ids of the steps whose games have a win
        self.mastered: set[int] = set()  # the sizes of classic tower won perfectly and unaided
        self._by_key: dict[str, Summary] = {}
        self._by_puzzle: dict[Puzzle, _PuzzleRecord] = {}  # The puzzle last won comes last.
        self._stars_by_day: dict[date, int] = {}
        self._streak_days: set[date] = set()
        for win in reversed(wins):
            self.add(win)

    def add(self, win: Summary) -> None:
        """Count a win as the newest, unless it is counted already."""
        if win.key in self._by_key:
            return
        self._by_key[win.key] = win
        record = self._by_puzzle.pop(win.puzzle, None) or _PuzzleRecord(win)
        record.add(win)
        self._by_puzzle[win.puzzle] = record
        match win.kind:
            case PathStep() as step:
                self.steps_won.add(step.id)
            case Daily(day, is_late):
                self._stars_by_day[day] = max(self.stars_on(day), win.stars.earned)
                if not is_late:
                    self._streak_days.add(day)
        if is_plain_tower(win.puzzle) and win.stars.earned == MOST_STARS:
            self.mastered.add(win.puzzle.rings)

    @property
    def wins(self) -> list[Summary]:
        """Every win, the newest first."""
        return list(reversed(self._by_key.values()))

    @property
    def has_won(self) -> bool:
        return bool(self._by_key)

    def stars(self, puzzle: Puzzle) -> int:
        """Return the most stars that one win of this puzzle has earned."""
        record = self._by_puzzle.get(puzzle)
        return record.finest.stars.earned if record else 0

    def has_fewest(self, puzzle: Puzzle) -> bool:
        """Return whether any win of this puzzle took the fewest moves."""
        record = self._by_puzzle.get(puzzle)
        return record is not None and record.has_fewest

    def best(self, puzzle: Puzzle) -> Best | None:
        record = self._by_puzzle.get(puzzle)
        return record.best if record else None

    def stars_on(self, day: date) -> int:
        """Return the most stars that one win of that day's puzzle has earned."""
        return self._stars_by_day.get(day, 0)

    def streak(self, today: date) -> int:
        """Return how many days in a row have had their puzzle won. Today may still be won, so it breaks no streak."""
        day = today if today in self._streak_days else today - DAY
        days = 0
        while day in self._streak_days:
            days += 1
            day -= DAY
        return days

    def next_tower(self) -> int:
        """Return the size of the smallest tower above all those that are mastered."""
        return min(MOST_SHOWN_RINGS, max([FIRST_TOWER - 1, *self.mastered]) + 1)

    def passes(self, step: PathStep) -> bool:
        """Return whether a step of the path is passed. A game is passed by any good enough win of its puzzle."""
        best = self.best(step.puzzle) if step.kind == "game" else None
        return step.id in self.practised or (best is not None and step.is_passed_by(best.moves, helped=False))

    def wins_of(self, puzzle: Puzzle) -> list[Summary]:
        record = self._by_puzzle.get(puzzle)
        return record.wins if record else []

    def bests(self) -> list[Summary]:
        """Return the finest win of each puzzle, beginning with the puzzle that was last won."""
        return [record.finest for record in reversed(self._by_puzzle.values())]


def is_plain_tower(puzzle: Puzzle) -> bool:
    """Return whether a puzzle takes a tower to a tower on three pegs, under the classic rules."""
    return puzzle.towers and puzzle.rules == Rules()
