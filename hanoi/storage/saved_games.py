"""A game as a document. Opening one replays its history through the rules."""

import re
from datetime import datetime

from hanoi.core.errors import HanoiError
from hanoi.core.naming import read_puzzle_line, write_puzzle_line
from hanoi.core.notation import read_position, write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move
from hanoi.core.words import printable, quoted
from hanoi.play.game import Attempt, Game, Run, Step, require_playable
from hanoi.play.records import Summary
from hanoi.storage.documents import Damaged, Document, checked, encoded, field

FORMAT = "hanoi-game"
_ENTRY = re.compile(r"(?:([A-E])([A-E])|run:([0-9]{1,40}):([0-9,/]+))@([0-9]{1,12}\.[0-9]{1,6})")


class Encoder:
    """Remembers each step's text, so that saving a long game costs little more than saving a short one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._steps: list[Step] = []
        self._texts: list[str] = []

    def whole(self) -> bytes:
        steps = self.game.steps
        attempts, end = [], len(steps)
        while end:
            end = steps[end - 1].began
            attempts.append(steps[end].entry)
        return self._document(attempts[::-1], self._entries()[1:], self.game.cursor)

    def this_attempt(self) -> bytes:
        game = self.game
        entries = self._entries()[game.step.began + 1 : game.cursor + 1]
        return self._document([game.attempt], entries, len(entries))

    def _entries(self) -> list[str]:
        steps = self.game.steps
        same = min(len(steps), len(self._steps))
        while same and steps[same - 1] is not self._steps[same - 1]:
            same -= 1
        self._steps[same:] = steps[same:]
        self._texts[same:] = map(self._text, steps[same:])
        return self._texts

    def _text(self, step: Step) -> str:
        entry = step.entry
        if isinstance(entry, Move):
            return f"{entry.source}{entry.dest}@{step.seconds:.2f}"
        if isinstance(entry, Run):
            return f"run:{entry.moves}:{write_position(entry.position, self.game.puzzle.rules.pegs)}@{step.seconds:.2f}"
        return "restart"

    def _document(self, attempts: list[Move | Run | Attempt], entries: list[str], cursor: int) -> bytes:
        summary = summary_of(self.game, "")
        fields = summary._asdict() | {"puzzle": write_puzzle_line(summary.puzzle), "cursor": cursor}
        del fields["key"]
        clocks = [[round(each.seconds, 2), each.helped] for each in attempts if isinstance(each, Attempt)]
        return encoded(FORMAT, fields | {"attempts": clocks, "history": " ".join(entries)})


def summary_of(game: Game, key: str) -> Summary:
    now = datetime.now().isoformat(timespec="seconds")
    seconds, helped = round(game.attempt.seconds, 2), game.attempt.helped
    return Summary(key, game.puzzle, game.name, game.moves, seconds, helped, game.solved, now)


def read_summary(document: Document, key: str) -> Summary:
    name, saved = (printable(field(document, text, str)[:60]) for text in ("name", "saved"))
    moves, seconds = field(document, "moves", int), field(document, "seconds", float)
    helped, solved = field(document, "helped", bool), field(document, "solved", bool)
    return Summary(key, _puzzle(document), name, moves, seconds, helped, solved, saved)


def read_game(document: Document) -> Game:
    summary = read_summary(document, "")
    game, entries = Game(summary.puzzle, summary.name), field(document, "history", str).split()
    clocks = field(document, "attempts", list)
    if len(clocks) != entries.count("restart") + 1 or not all(type(c) is list and len(c) == 2 for c in clocks):
        raise Damaged("its attempts do not match its history.")
    attempts = [game.attempt]
    for entry in entries:
        if entry == "restart":
            attempts.append(Attempt())
            game.begin(attempts[-1])
        else:
            _replay(game, entry)
    for attempt, (seconds, helped) in zip(attempts, clocks, strict=True):
        attempt.seconds = checked(seconds, "attempts", float)
        attempt.helped |= checked(helped, "attempts", bool)
    game.cursor = field(document, "cursor", int)
    if game.cursor >= len(game.steps) or game.moves != summary.moves:
        raise Damaged("its history does not lead to its count of moves.")
    return game


def _puzzle(document: Document) -> Puzzle:
    line = field(document, "puzzle", str)
    try:
        puzzle = read_puzzle_line(line)._replace(scramble=None).puzzle()
        require_playable(puzzle)
    except HanoiError as error:
        raise Damaged(str(error)) from None
    return puzzle


def _replay(game: Game, entry: str) -> None:
    puzzle, found = game.puzzle, _ENTRY.fullmatch(entry)
    try:
        if not found:
            raise HanoiError("It is no entry.")
        source, dest, moves, reached, seconds = found.groups()
        game.attempt.seconds = float(seconds)
        if source:
            game.play(source, dest)
            return
        position, pegs = read_position(reached)
        fits = (len(position), pegs) == (puzzle.rings, puzzle.rules.pegs) and int(moves) > 0
        # By distance, not by the solver's own moves, which a later release may choose differently among equals.
        # More pegs would need a table, and opening a game must not wait for one.
        if not fits or (pegs == 3 and puzzle.distance(game.position) - puzzle.distance(position) != int(moves)):
            raise HanoiError("The solver makes no such run.")
        game.run(Run(int(moves), position))
    except HanoiError as error:
        raise Damaged(f"{quoted(entry, 20)} cannot be replayed. {error}") from None
