"""The user's folder of games, wins, passes, help and settings.

Every game, win and pass has a file of its own, and a window writes games only to names that it made itself. So two
windows never write over each other's work, and a file that cannot be read is never written over.

A game that is resumed and only looked at stays in its old file. Once it is played it gets a new file, and the old one
is removed, unless another window has changed it meanwhile.

A game's file is dated by when it was last opened or played, and always later than any other. So the newest is the
one last played, whichever window closes last and whatever the clock has done.
"""

import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import write_puzzle_line
from hanoi.game import tries
from hanoi.game.catalogue import tower
from hanoi.game.daily import Daily
from hanoi.game.help import Help
from hanoi.game.history import Attempt, Game
from hanoi.game.kinds import FREE_PLAY, Kind, has_par
from hanoi.game.path import PathStep
from hanoi.game.records import FIRST_TOWER, Summary
from hanoi.game.referee import carried_on, reopened, worth_keeping
from hanoi.language import tr
from hanoi.storage import game_format, help_format, settings
from hanoi.storage.documents import Damaged, Document, FileFormat, Newer, TooLarge, encoded, field, read_document
from hanoi.storage.earlier import latest_fresh_start, move_aside
from hanoi.storage.files import log_fault
from hanoi.storage.old_games import passes_five_rings
from hanoi.storage.puzzles import daily_puzzle, is_book_or_daily
from hanoi.storage.settings import Settings
from hanoi.storage.writer import Change, SeenFile, Writer, redate, remove, seen, write

Contents = TypeVar("Contents")

PASS_FORMAT = FileFormat("hanoi-pass", 1)
_EARNED = ("wins", "passes")  # the folders of what a player would most mind losing
_CLOCK_SAVED_EVERY = 5  # seconds on the clock that are worth a save of their own
_CLOCK_SAVED_EVERY_A_MOVE = 0.02  # and more in a long game, so that thinking writes at most about 600 bytes a second
_STALE_DRAFT = 3600 * 10**9  # nanoseconds


class _Dated(NamedTuple):
    modified: int  # nanoseconds
    path: Path


@dataclass
class _Slot:
    """A game in this window: the file that it is written to, and the one that it came from."""

    game: Game
    path: Path
    origin: SeenFile | None = None
    wins: tuple[Path, ...] = ()  # Until they are on disk, the game's last file is all there is.
    resumed_at: int | None = None  # the revision that it had when it was read
    saved_revision: int | None = None
    saved_seconds: float = 0.0

    @property
    def only_looked_at(self) -> bool:
        return self.game.revision == self.resumed_at


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []  # for the window to show and clear
        self.alarm = ""  # a notice that must not wait its turn
        self._told: set[str] = set()
        self._writer = Writer(self._cannot_save)
        self._slots: dict[tuple[Puzzle, Kind], _Slot] = {}
        self._help: dict[Puzzle, Help] = {}
        self._summaries: dict[_Dated, Summary] = {}  # so that opening the menu again reads only what is new
        self._settings_path = path / "settings.json"
        self._settings = Settings()  # as this window last had them
        self._changed_settings: Document = {}  # by this window, and perhaps not yet on disk
        self._settings_are_ours = True
        self._passed_here: set[str] = set()
        self.earlier = path / "earlier"  # where records go when a player starts afresh
        self._fresh_start_known = latest_fresh_start(path)

    # Settings

    def read_settings(self) -> Settings:
        """Read the settings, and give a file of its own to each pass that an earlier release kept among them."""
        found = self._read(self._settings_path, settings.read_settings)
        self._settings_are_ours = found is not None or not os.path.lexists(self._settings_path)
        if found is None:
            return self._settings
        if found.mistyped:
            notice = tr(
                "These settings are mistyped in {path}, so they have their usual values: {names}",
                path=self._settings_path,
                names=", ".join(found.mistyped),
            )
            self.notices.append(notice)
        for step_id in found.practised:
            self.add_pass(step_id)
        self._settings = found.settings
        return self._settings

    def save_settings(self, wanted: Settings) -> None:
        """Save the settings that this window has changed, and leave the others as the file has them."""
        if wanted != self._settings:
            self._change_settings(wanted.changes_since(self._settings))
            self._settings = wanted

    def _change_settings(self, changes: Document) -> None:
        if not self._settings_are_ours:
            return
        unwritten = self._changed_settings if self._settings_path in self._writer.unwritten() else {}
        self._changed_settings = unwritten | changes
        contents = partial(self._settings_with, self._changed_settings)
        self._writer.put(self._settings_path, Change(partial(write, contents)))

    def _settings_with(self, changes: Document) -> bytes:
        stored: Document = {}
        try:
            stored = settings.read_fields(self._settings_path)
        except FileNotFoundError:
            pass
        except Damaged:
            self._set_aside(self._settings_path)
        return encoded(settings.FORMAT, Settings()._asdict() | stored | changes)

    # Games

    def last_game(self, today: date) -> Game:
        """Return the game that was last played, or a newcomer's first. This is slow for a long game."""
        for file in self._newest_first("games/*.json"):
            if found := self._read(file.path, _game_in):
                game, origin = found
                self._add_wins_as_tries(game)
                return self._resumed(reopened(game, self.help_with(game.puzzle), today), origin)
        return self._resumed(Game(tower(FIRST_TOWER)), origin=None)

    def game_of(self, puzzle: Puzzle, kind: Kind, today: date, key: str = "") -> Game:
        """Return a puzzle's kept game, or a new one. Two windows can leave two, and a key then says which."""
        slot, help = self._slots.get((puzzle, kind)), self.help_with(puzzle)
        wants_another_file = key != "" and (slot is None or key != str(slot.path))
        if slot is None or slot.only_looked_at or wants_another_file:
            slot = self._resume_stored(puzzle, kind, key) or slot
        if slot is None or not worth_keeping(slot.game):
            return carried_on(self._add_wins_as_tries(Game(puzzle, kind)), help, today)
        only_looked_at, game = slot.only_looked_at, carried_on(self._add_wins_as_tries(slot.game), help, today)
        if only_looked_at and slot.origin:
            slot.resumed_at = game.revision
            self._writer.put(slot.origin.path, Change(redate))
        return game

    def daily_of(self, day: date, today: date) -> tuple[Puzzle, Daily]:
        """Return the puzzle and the kind of a day's game, as it was begun or else as it would begin today.

        An unfinished one is carried on even if an earlier release set another puzzle for that day.
        """
        puzzle = daily_puzzle(day)
        for each in self.summaries("games") + self.summaries("wins", puzzle):
            is_begun = each.unfinished or (has_par(each.kind) and each.moves > 0)
            if isinstance(each.kind, Daily) and each.kind.day == day and is_begun:
                return each.puzzle, each.kind
        return puzzle, Daily(day, is_late=day != today)

    def _add_wins_as_tries(self, game: Game) -> Game:
        """Give a game against par a try for each win of its puzzle that it lacks, such as an earlier release's."""
        for win in self.summaries("wins", game.puzzle) if has_par(game.kind) else ():
            counts = win.kind == game.kind or not isinstance(game.kind, Daily)  # The book counts any win of a puzzle.
            won = self._read(Path(win.key), game_format.read_win_as_a_try) if counts else None
            if won and not tries.repeats_a_win(game, won):
                game.attempts.insert(0, won)
                game.current += 1
        return game

    def autosave(self, game: Game) -> None:
        """Save a game if it has changed, or if its clock has gone a fair way."""
        slot, attempt = self._slot(game), game.attempt
        size = sum(len(each.states) for each in game.attempts)
        clock_saved_every = max(_CLOCK_SAVED_EVERY, size * _CLOCK_SAVED_EVERY_A_MOVE)
        if game.revision != slot.saved_revision or attempt.seconds - slot.saved_seconds >= clock_saved_every:
            self.save(game)

    def save(self, game: Game) -> None:
        """Save a game, unless it was resumed and has not been played since."""
        slot = self._slot(game)
        if slot.only_looked_at:
            return
        played = game.revision != slot.saved_revision
        if not played and self.moved_aside_by_another():  # Its file has gone aside, and must not come back.
            return
        slot.saved_revision, slot.saved_seconds = game.revision, game.attempt.seconds
        operation = partial(write, game_format.game_encoder(game))
        self._writer.put(slot.path, Change(operation, slot.wins, slot.origin, is_news=played))

    def leave(self, game: Game) -> None:
        """Keep the file of a game that is being left if it is worth keeping, and remove it if not."""
        slot = self._slot(game)
        if worth_keeping(game):
            self.save(game)  # Even unchanged: another window may have resumed it, and removed the file.
        else:
            self._writer.put(slot.path, Change(remove, slot.wins, slot.origin))
        slot.saved_revision = None

    def _slot(self, game: Game) -> _Slot:
        """Return a game's slot. A new game takes over the slot of the finished one before it."""
        identity = game.puzzle, game.kind
        if identity not in self._slots:
            self._slots[identity] = _Slot(game, self._new_path(game.puzzle))
        slot = self._slots[identity]
        if slot.game is not game and not self._writer.unwritten().isdisjoint(slot.wins):
            slot = self._slots[identity] = _Slot(game, self._new_path(game.puzzle))  # The old one waits for its win.
        if slot.game is not game:
            slot.game, slot.saved_revision, slot.resumed_at = game, None, None
        return slot

    def _resume_stored(self, puzzle: Puzzle, kind: Kind, key: str) -> _Slot | None:
        for file in self._files_of("games", puzzle):
            found = self._read(file.path, _game_in) if key in ("", str(file.path)) else None
            if found and (found[0].puzzle, found[0].kind) == (puzzle, kind):
                return self._slot(self._resumed(*found))
        return None

    def _resumed(self, game: Game, origin: SeenFile | None) -> Game:
        self._slots[game.puzzle, game.kind] = _Slot(game, self._new_path(game.puzzle), origin, resumed_at=game.revision)
        return game

    def _new_path(self, puzzle: Puzzle) -> Path:
        return self.path / "games" / f"{time.time_ns()}-{os.urandom(3).hex()}-{_tag(puzzle)}.json"

    # Help

    def help_with(self, puzzle: Puzzle) -> Help:
        """Return the help that the player has had with a puzzle, in any window. It is always the same object."""
        stored = self._read(self._help_path(puzzle), partial(help_format.read_help, puzzle))
        if puzzle not in self._help:
            help = self._help[puzzle] = Help(is_book_or_daily(puzzle))
            if help.lasts_the_day and stored is None and (days := self._days_of_helped_games(puzzle)):
                help.days |= days
                self.save_help(puzzle)
        if stored:
            self._help[puzzle].days |= stored.days
            self._help[puzzle].attempts |= stored.attempts
        return self._help[puzzle]

    def save_help(self, puzzle: Puzzle) -> None:
        contents = help_format.encoded_help(puzzle, self._help[puzzle])
        self._writer.put(self._help_path(puzzle), Change(partial(write, lambda: contents)))

    def attempts_under_way(self, puzzle: Puzzle) -> list[Attempt]:
        """Return the attempt on the board in each kept game of a puzzle that has been begun. This waits on the disk."""
        self.flush()
        stored = [self._read(file.path, game_format.read_game) for file in self._files_of("games", puzzle)]
        games = [*filter(None, stored), *(slot.game for slot in list(self._slots.values()))]
        return [game.attempt for game in games if game.puzzle == puzzle and worth_keeping(game)]

    def _days_of_helped_games(self, puzzle: Puzzle) -> set[date]:
        """Return the days on which a puzzle's helped games and wins were saved. Earlier releases stored no others."""
        days = set()
        for summary in self.summaries("games", puzzle) + self.summaries("wins", puzzle):
            game = self._read(Path(summary.key), game_format.read_game)
            if game and any(attempt.helped for attempt in game.attempts):
                with suppress(ValueError):
                    days.add(date.fromisoformat(summary.saved[:10]))
        return days

    def _help_path(self, puzzle: Puzzle) -> Path:
        return self.path / "help" / f"{_tag(puzzle)}.json"

    # Wins and passes

    def add_win(self, game: Game) -> Summary:
        moves = zlib.crc32(" ".join(step.position for step in game.attempt.path()).encode())
        path = self.path / "wins" / f"{game.attempt.id}-{moves:08x}-{_tag(game.puzzle)}.json"
        self._slot(game).wins += (path,)
        self._writer.put(path, Change(partial(write, game_format.win_encoder(game))))
        return game_format.summary_of_win(game, str(path))

    def add_pass(self, step_id: str) -> None:
        """Store that a step of practice is passed, unless that is stored already."""
        path = self.path / "passes" / f"{zlib.crc32(ascii(step_id).encode()):08x}.json"
        self._passed_here.add(step_id)
        if not os.path.lexists(path):
            self._writer.put(path, Change(partial(write, partial(encoded, PASS_FORMAT, {"step": step_id}))))

    def passes(self) -> set[str]:
        """Return the ids of the steps of practice that are passed, even those that the disk has refused."""
        stored = {self._read(file.path, _step_passed) for file in self._newest_first("passes/*.json")}
        return self._passed_here | {step_id for step_id in stored if step_id}

    def summaries(self, folder: str, puzzle: Puzzle | None = None) -> list[Summary]:
        """Return a summary of each file in "wins" or in "games", or of one puzzle's, the newest first.

        This waits on the disk.
        """
        self.flush()
        read, found = partial(self._summary_in, is_a_win=folder == "wins"), []
        for file in self._files_of(folder, puzzle) if puzzle else self._newest_first(f"{folder}/*.json"):
            summary = self._summaries.get(file) or self._read(file.path, read)
            if summary and puzzle in (None, summary.puzzle):
                found.append(summary)
                if folder == "wins":  # A win never changes.
                    self._summaries[file] = summary
        return found

    def _summary_in(self, path: Path, is_a_win: bool) -> Summary:
        """Return a file's summary, and note any pass that it earned under an earlier release and would not now."""
        summary = game_format.read_summary(path, is_a_win)
        if is_a_win and summary.puzzle == tower(5) and passes_five_rings(read_document(path, game_format.FORMAT)):
            self._passed_here = self._passed_here | {"trick/alone-5"}
        if isinstance(summary.kind, PathStep) and summary.kind.kind != "game":  # Its level is practice now.
            self._passed_here = self._passed_here | {summary.kind.id}
            return summary._replace(kind=FREE_PLAY)
        return summary

    def names_of_wins(self) -> set[str]:
        """Return the names of the files in "wins". This is quick, and shows whether they need reading again."""
        self.flush()
        with suppress(OSError):
            return set(os.listdir(self.path / "wins"))
        return set()

    # Starting afresh

    def move_records_aside(self) -> Path:
        """Move the records to a new folder and return it, or raise HanoiError and leave them all."""
        try:
            self._writer.try_again()
            if not self.flush():  # What the disk has refused would be lost, or be written for the next player.
                raise OSError(tr("some of them could not be saved"))
            kept = move_aside(self.path, self.earlier)
        except OSError as error:
            raise HanoiError(
                tr(
                    "The records in {folder} cannot be moved aside ({reason}). Put that right, and try again.",
                    folder=self.path,
                    reason=_reason(error),
                )
            ) from None
        self._change_settings(settings.NO_PROGRESS)
        return kept

    def moved_aside_by_another(self) -> Path | None:
        """Return the folder that another window has moved this one's records to, if it has."""
        latest = latest_fresh_start(self.path)
        return self.earlier / latest if latest not in ("", self._fresh_start_known) else None

    def forget_records(self) -> None:
        """Forget what this window knew of the records, once they have been moved aside."""
        self.flush()
        self._slots, self._summaries, self._help, self._passed_here = {}, {}, {}, set()
        self._settings = self._settings._replace(step="", on_the_path=False)
        self._fresh_start_known = latest_fresh_start(self.path)

    # The folder as a whole

    def has_unsaved_work(self) -> bool:
        """Try the disk once more, and return whether a win, a pass or an unfinished game is still not on it."""
        self._writer.try_again()
        self.flush()
        unfinished = {slot.path for slot in self._slots.values() if worth_keeping(slot.game)}
        return any(path.parent.name in _EARNED or path in unfinished for path in self._writer.unwritten())

    def flush(self) -> bool:
        """Wait for the disk, and return whether everything is saved."""
        return self._writer.flush()

    def close(self) -> None:
        if not self.flush():
            self._writer.try_again()
            self.flush()
        for draft in self._newest_first(".*.tmp") + self._newest_first("*/.*.tmp"):  # left by a kill in mid-write
            if time.time_ns() - draft.modified > _STALE_DRAFT:
                with suppress(OSError):
                    draft.path.unlink()

    def _files_of(self, folder: str, puzzle: Puzzle) -> list[_Dated]:
        return self._newest_first(f"{folder}/*-{_tag(puzzle)}.json")

    def _newest_first(self, pattern: str) -> list[_Dated]:
        files = []
        with suppress(OSError):
            for path in self.path.glob(pattern):
                with suppress(OSError):  # Another window may just have removed it.
                    files.append(_Dated(path.stat().st_mtime_ns, path))
        return sorted(files, key=lambda file: (file.modified, file.path.name), reverse=True)

    def _read(self, path: Path, read: Callable[[Path], Contents]) -> Contents | None:
        """Return what a file holds, or tell the player why it cannot be used and return None."""
        try:
            return read(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except Damaged:
            with suppress(OSError):
                self._set_aside(path)
        except Newer:
            self._tell_once(
                tr("A file from a newer Hanoi was left as it is, in {folder}. Upgrade to open it.", folder=self.path)
            )
        except (OSError, TooLarge) as error:
            self._tell_once(
                tr(
                    "A file in {folder} could not be read ({reason}). It was left as it is.",
                    folder=self.path,
                    reason=_reason(error),
                )
            )
        return None

    def _set_aside(self, path: Path) -> None:
        self._tell_once(
            tr("A saved file was damaged, so Hanoi went on without it. It is kept in {folder}", folder=self.path)
        )
        path.rename(path.with_name(f"{path.name}.{time.time_ns()}.damaged"))

    def _cannot_save(self, path: Path, error: Exception, is_first: bool) -> None:
        if not isinstance(error, OSError):
            log_fault(error)
        blanks = {"folder": self.path, "reason": _reason(error)}
        if path.parent.name in _EARNED:
            self.alarm = tr(
                "What you have just won cannot be saved in {folder} ({reason}). Put that right before you quit.",
                **blanks,
            )
        elif is_first:
            self.notices.append(tr("Nothing can be saved in {folder} ({reason}). You can still play.", **blanks))

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def _game_in(path: Path) -> tuple[Game, SeenFile]:
    origin = seen(path)  # first, so that a change made while the game is being read is not missed
    return game_format.read_game(path), origin


def _step_passed(path: Path) -> str:
    return field(read_document(path, PASS_FORMAT), "step", str)


def _reason(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error) or type(error).__name__).removesuffix(".")


def _tag(puzzle: Puzzle) -> str:
    """Return the puzzle's part of a file's name, by which its game is found without reading any other."""
    return f"{zlib.crc32(write_puzzle_line(puzzle).encode()):08x}"
