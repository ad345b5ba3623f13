"""The user's folder of games, wins and settings.

Every game and every win has a file of its own, and a window writes only to names that it made itself. So two
windows never write to one file, and a file that cannot be read is never written over. A game that is resumed gets
a new file; the old one is removed once the new is whole, unless another window has changed it meanwhile.
"""

import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from hanoi.core.naming import write_puzzle_line
from hanoi.core.puzzle import Puzzle
from hanoi.play.game import Game
from hanoi.play.records import Summary
from hanoi.storage import saved_games, settings
from hanoi.storage.documents import Damaged, Document, Newer, read_document
from hanoi.storage.saved_games import Encoder, read_game, read_summary, summary_of
from hanoi.storage.settings import Settings, read_settings
from hanoi.storage.writer import Dated, Writer

Read = TypeVar("Read")

_CLOCK_STEP = 0.7  # seconds on the clock that are worth a save of their own


class _Slot:
    """A game in this window: the file that it is written to, and the one that it came from."""

    def __init__(self, game: Game, path: Path, origin: Dated | None) -> None:
        self.game, self.encoder, self.path, self.origin = game, Encoder(game), path, origin
        self.saved: object = None


class Keeper:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []  # for the window to show and clear
        self._told: set[str] = set()
        self._writer = Writer(self._cannot_save)
        self._slots: dict[Puzzle, _Slot] = {}
        self._settings: Settings | None = None  # as last stored; None while the file is not ours to replace

    def settings(self) -> Settings:
        path = self.folder / "settings.json"
        stored = self._read(path, settings.FORMAT, read_settings)
        found = stored or Settings()
        self._settings = replace(found) if stored or not os.path.lexists(path) else None
        return found

    def save_settings(self, changed: Settings) -> None:
        if self._settings not in (None, changed):
            self._settings = replace(changed)
            self._writer.put(self.folder / "settings.json", changed.encoded())

    def last_game(self) -> Game | None:
        return next(filter(None, map(self._resumed, self._newest_first("games/*.json"))), None)

    def game_of(self, puzzle: Puzzle, key: str = "") -> Game:
        """This puzzle's unfinished game, or a new one. Two windows can leave two, and a key then says which."""
        slot, game = self._slots.get(puzzle), None
        if not slot or key not in ("", str(slot.path)):
            files = [each for each in self._newest_first(f"games/*-{_tag(puzzle)}.json") if key in ("", str(each.path))]
            game = next((each for each in map(self._resumed, files) if each and each.puzzle == puzzle), None)
        game = game or (slot.game if slot else Game(puzzle))
        return game if game.keep_unfinished() else Game(puzzle)

    def save(self, game: Game, even_if_unchanged: bool = False) -> None:
        slot, attempt = self._slot(game), game.attempt
        state = (game.cursor, game.steps[-1], game.name, attempt.helped, int(attempt.seconds / _CLOCK_STEP))
        if state != slot.saved or even_if_unchanged:
            slot.saved = state
            self._writer.put(slot.path, slot.encoder.whole(), slot.origin)

    def leave(self, game: Game) -> None:
        slot = self._slot(game)
        if game.keep_unfinished():
            self.save(game, even_if_unchanged=True)  # Another window may have resumed it, and removed the file.
        else:
            self._writer.put(slot.path, None, slot.origin)
        slot.saved = None

    def add_win(self, game: Game) -> Summary:
        path = self._new_path("wins", game.puzzle)
        self._writer.put(path, self._slot(game).encoder.this_attempt())
        return summary_of(game, str(path))

    def summaries(self, kind: str) -> list[Summary]:
        """Of "wins" or "games", the newest first. This waits on the disk."""
        self._writer.flush()
        files = self._newest_first(f"{kind}/*.json")
        found = (self._read(path, saved_games.FORMAT, partial(read_summary, key=str(path))) for _, path in files)
        return list(filter(None, found))

    def close(self) -> None:
        self._writer.flush()
        for modified, draft in self._newest_first("**/.*.tmp"):  # left by a kill in mid-write
            if time.time_ns() - modified > 3600 * 10**9:
                with suppress(OSError):
                    draft.unlink()

    def _slot(self, game: Game) -> _Slot:
        """A new game of a puzzle takes the file of the finished one before it."""
        slot = self._slots.get(game.puzzle)
        if slot is None or slot.game is not game:
            path, origin = (slot.path, slot.origin) if slot else (self._new_path("games", game.puzzle), None)
            slot = self._slots[game.puzzle] = _Slot(game, path, origin)
        return slot

    def _resumed(self, file: Dated) -> Game | None:
        if game := self._read(file.path, saved_games.FORMAT, read_game):
            self._slots[game.puzzle] = _Slot(game, self._new_path("games", game.puzzle), file)
        return game

    def _new_path(self, kind: str, puzzle: Puzzle) -> Path:
        return self.folder / kind / f"{time.time_ns()}-{os.urandom(3).hex()}-{_tag(puzzle)}.json"

    def _newest_first(self, pattern: str) -> list[Dated]:
        files = []
        with suppress(OSError):
            for path in self.folder.glob(pattern):
                with suppress(OSError):  # Another window may just have removed it.
                    files.append(Dated(path.stat().st_mtime_ns, path))
        return sorted(files, reverse=True)

    def _read(self, path: Path, form: str, read: Callable[[Document], Read]) -> Read | None:
        try:
            return read(read_document(path, form))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except Damaged:
            with suppress(OSError):
                path.rename(path.with_name(f"{path.name}.{time.time_ns()}.damaged"))
            self._tell(f"A saved file was damaged, so Hanoi went on without it. It is kept in {self.folder}")
        except Newer:
            self._tell(f"A file from a newer Hanoi was left as it is, in {self.folder}. Upgrade to open it.")
        except OSError as error:
            self._tell(f"A file in {self.folder} could not be read ({error.strerror}). It was left as it is.")
        return None

    def _cannot_save(self, error: OSError) -> None:
        self._tell(f"Nothing can be saved in {self.folder} ({error.strerror}). You can still play.", "saving")

    def _tell(self, notice: str, kind: str = "") -> None:
        if (kind or notice) not in self._told:
            self._told.add(kind or notice)
            self.notices.append(notice)


def _tag(puzzle: Puzzle) -> str:
    return f"{zlib.crc32(write_puzzle_line(puzzle).encode()):08x}"
