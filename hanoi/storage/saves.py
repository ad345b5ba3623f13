"""The user's folder of games, wins, passes and settings.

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
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import write_puzzle_line
from hanoi.game.catalogue import tower
from hanoi.game.history import Game
from hanoi.game.records import FIRST_TOWER, Summary
from hanoi.game.referee import carried_on, reopened, worth_keeping
from hanoi.language import tr
from hanoi.storage import game_format, settings
from hanoi.storage.documents import Damaged, Document, FileFormat, Newer, TooLarge, encoded, field, read_document
from hanoi.storage.earlier import folders_in, move_aside
from hanoi.storage.files import log_fault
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
        self._slots: dict[tuple[Puzzle, str], _Slot] = {}
        self._summaries: dict[_Dated, Summary] = {}  # so that opening the menu again reads only what is new
        self._settings_path = path / "settings.json"
        self._settings = Settings()  # as this window last had them
        self._changed_settings: Document = {}  # by this window, and perhaps not yet on disk
        self._settings_are_ours = True
        self._passed_here: set[str] = set()
        self.earlier = path / "earlier"  # where records go when a player starts afresh
        self._earlier_known = folders_in(self.earlier)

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

    def last_game(self) -> Game:
        """Return the game that was last played, or a newcomer's first. This is slow for a long game."""
        for file in self._newest_first("games/*.json"):
            if found := self._read(file.path, _game_in):
                game, origin = found
                return self._resumed(reopened(game), origin)
        return self._resumed(Game(tower(FIRST_TOWER)), origin=None)

    def game_of(self, puzzle: Puzzle, name: str, key: str = "") -> Game:
        """Return a puzzle's unfinished game, or a new one. Two windows can leave two, and a key then says which."""
        slot = self._slots.get((puzzle, name))
        wants_another_file = key != "" and (slot is None or key != str(slot.path))
        if slot is None or slot.only_looked_at or wants_another_file:
            slot = self._resume_stored(puzzle, name, key) or slot
        if slot is None or not worth_keeping(slot.game):
            return Game(puzzle, name)
        only_looked_at, game = slot.only_looked_at, carried_on(slot.game)
        if only_looked_at and slot.origin:
            slot.resumed_at = game.revision
            self._writer.put(slot.origin.path, Change(redate))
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
        identity = game.puzzle, game.name
        if identity not in self._slots:
            self._slots[identity] = _Slot(game, self._new_path(game.puzzle))
        slot = self._slots[identity]
        if slot.game is not game and not self._writer.unwritten().isdisjoint(slot.wins):
            slot = self._slots[identity] = _Slot(game, self._new_path(game.puzzle))  # The old one waits for its win.
        if slot.game is not game:
            slot.game, slot.saved_revision, slot.resumed_at = game, None, None
        return slot

    def _resume_stored(self, puzzle: Puzzle, name: str, key: str) -> _Slot | None:
        for file in self._newest_first(f"games/*-{_tag(puzzle)}.json"):
            found = self._read(file.path, _game_in) if key in ("", str(file.path)) else None
            if found and (found[0].puzzle, found[0].name) == (puzzle, name):
                return self._slot(self._resumed(*found))
        return None

    def _resumed(self, game: Game, origin: SeenFile | None) -> Game:
        self._slots[game.puzzle, game.name] = _Slot(game, self._new_path(game.puzzle), origin, resumed_at=game.revision)
        return game

    def _new_path(self, puzzle: Puzzle) -> Path:
        return self.path / "games" / f"{time.time_ns()}-{os.urandom(3).hex()}-{_tag(puzzle)}.json"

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

    def summaries(self, kind: str) -> list[Summary]:
        """Return a summary of each file in "wins" or in "games", the newest first. This waits on the disk."""
        self.flush()
        read, found = partial(game_format.read_summary, is_a_win=kind == "wins"), []
        for file in self._newest_first(f"{kind}/*.json"):
            if summary := self._summaries.get(file) or self._read(file.path, read):
                found.append(summary)
                if kind == "wins":  # A win never changes.
                    self._summaries[file] = summary
        return found

    def names_of_wins(self) -> set[str]:
        """Return the names of the files in "wins". This is quick, and shows whether they need reading again."""
        self.flush()
        with suppress(OSError):
            return set(os.listdir(self.path / "wins"))
        return set()

    # Starting afresh

    def move_records_aside(self) -> Path:
        """Move the games, wins and passes to a new folder and return it, or raise HanoiError and leave them all."""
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
        return min(folders_in(self.earlier) - self._earlier_known, default=None)

    def forget_records(self) -> None:
        """Forget what this window knew of the records, once they have been moved aside."""
        self.flush()
        self._slots, self._summaries, self._passed_here = {}, {}, set()
        self._settings = self._settings._replace(step="")
        self._earlier_known = folders_in(self.earlier)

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
