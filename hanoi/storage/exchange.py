"""Files that people carry in and out: games and move lists to review, exports, pictures and the fault log."""

import time
import traceback
from itertools import count
from pathlib import Path

import platformdirs

from hanoi.core.errors import HanoiError
from hanoi.core.naming import Naming, write_puzzle_line
from hanoi.core.tables import Report
from hanoi.core.words import counted
from hanoi.lists.judge import judge
from hanoi.lists.reading import Overrides
from hanoi.lists.source import opened
from hanoi.play.review import Review, review_of_list
from hanoi.storage import saved_games
from hanoi.storage.documents import read_document
from hanoi.storage.files import replacing, writing

MOST_EXPORTED_MOVES = 1_000_000


def data_folder() -> Path:
    return platformdirs.user_data_path("hanoi", appauthor=False)


def open_review(name: str, report: Report, naming: Naming = Naming(), overrides: Overrides = Overrides()) -> Review:  # noqa: B008
    """A saved game, or any list that `check` reads."""
    with opened(name, report) as source:
        if f'"{saved_games.FORMAT}"' not in source.head():
            return review_of_list(judge(source, naming, overrides, report), report)
        game = saved_games.read_game(read_document(Path(name), saved_games.FORMAT))
    game.puzzle.prepare(report)
    return Review(game.puzzle, game.path())


def export(review: Review, report: Report) -> Path:
    """Writes the moves as a list, and beside it as CSV with times and distances. Returns the list's path."""
    total = review.steps[-1].moves
    if total > MOST_EXPORTED_MOVES:
        raise HanoiError(f"This game has {counted(total, 'move', brief=True)}. The limit for an export is a million.")
    path = new_file(platformdirs.user_documents_path(), ".txt")
    with writing(path), replacing(path) as listing, replacing(path.with_suffix(".csv")) as table:
        line = write_puzzle_line(review.puzzle)
        listing.write(f"# {line}\n".encode())
        # The puzzle rides in the heading row, where `check` finds it and a spreadsheet is not disturbed by it.
        table.write(f'move,ring,from,to,seconds,distance,"# {line}"\n'.encode())
        for number, (move, seconds, left) in enumerate(review.moves(), 1):
            listing.write(f"{move}\n".encode())
            table.write(f"{number},{move.ring},{move.source},{move.dest},{seconds:.2f},{left},\n".encode())
            report(number / total)
        if review.fault:
            listing.write(f"# The list went on with an illegal move. {review.fault.reason}\n".encode())
    return path


def new_picture() -> Path:
    return new_file(platformdirs.user_pictures_path(), ".png")


def new_file(within: Path, suffix: str) -> Path:
    folder, stamp = within / "Hanoi", time.strftime("hanoi-%Y-%m-%d-%H%M%S")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    stems = (stamp if number == 1 else f"{stamp}-{number}" for number in count(1))
    return folder / f"{next(stem for stem in stems if not any(folder.glob(f'{stem}.*')))}{suffix}"


def log_fault(error: Exception) -> Path | None:
    path = platformdirs.user_log_path("hanoi", appauthor=False) / "faults.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([time.strftime("%Y-%m-%d %H:%M:%S\n"), *traceback.format_exception(error), "\n"])
    except OSError:
        return None
    return path
