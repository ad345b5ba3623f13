"""The user's folder of games, wins and settings.

Every game and every win has a file of its own, and a window writes only to names that it made itself. So two
windows never write to one file, and a file that cannot be read is never written over. A game that is resumed gets
a new file; the old one is removed once the new is whole, unless another window has changed it meanwhile.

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
from typing import TypeVar

from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import write_puzzle_line
from hanoi.game.history import Game
from hanoi.game.records import Summary
from hanoi.game.referee import carried_on, reopened, worth_keeping
from hanoi.language import tr
from hanoi.storage import game_format
from hanoi.storage.documents import Damaged, Newer
from hanoi.storage.settings import Settings, read_settings
from hanoi.storage.writer import Change, Dated, Writer

Contents = TypeVar("Contents")

_CLOCK_STEP = 5  # seconds on the clock that are worth a save of their own
_CLOCK_STEP_A_MOVE = 0.02  # and more in a long game, so that thinking writes at most about 600 bytes a second
_STALE_DRAFT = 3600 * 10**9  # nanoseconds


@dataclass
class _Slot:
    """A game in this window: the file that it is written to, and the one that it came from."""

    game: Game
    path: Path
    origin: Dated | None = None
    wins: tuple[Path, ...] = ()  # Until they are on disk, the game's last file is all there is.
    saved_revision: int | None = None
    saved_seconds: float = 0.0


class SaveFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []  # for the window to show and clear
        self._told: set[str] = set()
        self._writer = Writer(self._cannot_save)
        self._slots: dict[tuple[Puzzle, str], _Slot] = {}
        self._stored_settings = Settings()
        self._settings_are_ours = True

    def read_settings(self) -> Settings:
        path = self.path / "settings.json"
        stored = self._read(path, read_settings)
        self._settings_are_ours = stored is not None or not os.path.lexists(path)
        self._stored_settings = stored or Settings()
        return self._stored_settings

    def save_settings(self, settings: Settings) -> None:
        if self._settings_are_ours and settings != self._stored_settings:
            self._stored_settings = settings
            self._writer.put(self.path / "settings.json", Change(settings.encoded))

    def last_game(self) -> Game | None:
        """Slow for a long game."""
        for file in self._newest_first("games/*.json"):
            if game := self._read(file.path, game_format.read_game):
                return reopened(self._resumed(game, file))
        return None

    def game_of(self, puzzle: Puzzle, name: str, key: str = "") -> Game:
        """The unfinished game, or a new one. Two windows can leave two, and a key then says which. It can be slow."""
        slot = self._slots.get((puzzle, name))
        in_this_window = slot.game if slot else None
        wants_another_file = key != "" and (slot is None or key != str(slot.path))
        game = in_this_window
        if in_this_window is None or wants_another_file:
            game = self._stored_game(puzzle, name, key) or in_this_window
        return carried_on(game) if game and worth_keeping(game) else Game(puzzle, name)

    def autosave(self, game: Game) -> None:
        """Save it if it has changed, or if its clock has gone a fair way."""
        slot, attempt = self._slot(game), game.attempt
        size = sum(len(each.steps) for each in game.attempts)
        clock_step = max(_CLOCK_STEP, size * _CLOCK_STEP_A_MOVE)
        if game.revision != slot.saved_revision or attempt.seconds - slot.saved_seconds >= clock_step:
            self.save(game)

    def save(self, game: Game) -> None:
        slot = self._slot(game)
        played = game.revision != slot.saved_revision
        slot.saved_revision, slot.saved_seconds = game.revision, game.attempt.seconds
        self._writer.put(slot.path, Change(game_format.whole_game(game), slot.wins, slot.origin, played))

    def leave(self, game: Game) -> None:
        slot = self._slot(game)
        if worth_keeping(game):
            self.save(game)  # Even unchanged: another window may have resumed it, and removed the file.
        else:
            self._writer.put(slot.path, Change(None, slot.wins, slot.origin))
        slot.saved_revision = None

    def add_win(self, game: Game) -> Summary:
        moves = zlib.crc32(" ".join(step.position for step in game.attempt.path()).encode())
        path = self.path / "wins" / f"{game.attempt.id}-{moves:08x}-{_tag(game.puzzle)}.json"
        self._slot(game).wins += (path,)
        self._writer.put(path, Change(game_format.winning_attempt(game)))
        return game_format.summary_of_win(game, str(path))

    def summaries(self, kind: str) -> list[Summary]:
        """Of "wins" or "games", the newest first. This waits on the disk."""
        self.flush()
        read = partial(game_format.read_summary, is_a_win=kind == "wins")
        found = [self._read(file.path, read) for file in self._newest_first(f"{kind}/*.json")]
        return [summary for summary in found if summary]

    def flush(self) -> bool:
        """Wait for the disk. Returns whether all is saved."""
        return self._writer.flush()

    def close(self) -> None:
        if not self.flush():
            self._writer.try_again()
            self.flush()
        for draft in self._newest_first("**/.*.tmp"):  # left by a kill in mid-write
            if time.time_ns() - draft.modified > _STALE_DRAFT:
                with suppress(OSError):
                    draft.path.unlink()

    def _slot(self, game: Game) -> _Slot:
        """A new game takes over the slot of the finished one before it."""
        identity = game.puzzle, game.name
        if identity not in self._slots:
            self._slots[identity] = _Slot(game, self._new_path(game.puzzle))
        slot = self._slots[identity]
        if slot.game is not game:
            slot.game, slot.saved_revision = game, None
        return slot

    def _stored_game(self, puzzle: Puzzle, name: str, key: str) -> Game | None:
        for file in self._newest_first(f"games/*-{_tag(puzzle)}.json"):
            game = self._read(file.path, game_format.read_game) if key in ("", str(file.path)) else None
            if game and (game.puzzle, game.name) == (puzzle, name):
                return self._resumed(game, file)
        return None

    def _resumed(self, game: Game, file: Dated) -> Game:
        self._slots[game.puzzle, game.name] = _Slot(game, self._new_path(game.puzzle), file)
        return game

    def _new_path(self, puzzle: Puzzle) -> Path:
        return self.path / "games" / f"{time.time_ns()}-{os.urandom(3).hex()}-{_tag(puzzle)}.json"

    def _newest_first(self, pattern: str) -> list[Dated]:
        files = []
        with suppress(OSError):
            for path in self.path.glob(pattern):
                with suppress(OSError):  # Another window may just have removed it.
                    files.append(Dated(path.stat().st_mtime_ns, path))
        return sorted(files, reverse=True)

    def _read(self, path: Path, read: Callable[[Path], Contents]) -> Contents | None:
        try:
            return read(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except Damaged:
            with suppress(OSError):
                path.rename(path.with_name(f"{path.name}.{time.time_ns()}.damaged"))
            self._tell_once(
                "damaged",
                tr("A saved file was damaged, so Hanoi went on without it. It is kept in {folder}", folder=self.path),
            )
        except Newer:
            self._tell_once(
                "newer",
                tr("A file from a newer Hanoi was left as it is, in {folder}. Upgrade to open it.", folder=self.path),
            )
        except OSError as error:
            self._tell_once(
                "unreadable",
                tr(
                    "A file in {folder} could not be read ({reason}). It was left as it is.",
                    folder=self.path,
                    reason=error.strerror,
                ),
            )
        return None

    def _cannot_save(self, error: OSError) -> None:
        self.notices.append(
            tr(
                "Nothing can be saved in {folder} ({reason}). You can still play.",
                folder=self.path,
                reason=error.strerror,
            )
        )

    def _tell_once(self, trouble: str, notice: str) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self.notices.append(notice)


def _tag(puzzle: Puzzle) -> str:
    """In a file's name, so that finding a puzzle's game reads no others."""
    return f"{zlib.crc32(write_puzzle_line(puzzle).encode()):08x}"
