"""Exports a game's moves to the user's documents folder, for use in other programs."""

from pathlib import Path
from typing import BinaryIO

from hanoi.core.errors import HanoiError, Report
from hanoi.core.spec import write_puzzle_line
from hanoi.game.review import Review
from hanoi.language import tr
from hanoi.storage.files import new_export, replacing, reserving, writing

MOST_EXPORTED_MOVES = 1_000_000


def export(review: Review, report: Report) -> Path:
    """Write the moves as a move list, and beside it as CSV with times and distances. Return the list's path."""
    if review.states[-1].moves > MOST_EXPORTED_MOVES:
        raise HanoiError(tr("This game is too long to export: the limit is a million moves."))
    with reserving(new_export) as path, writing(path):
        table_path = path.with_suffix(".csv")
        try:
            with replacing(path) as listing, replacing(table_path) as table:
                _write_moves(review, listing, table, report)
        except OSError:
            table_path.unlink(missing_ok=True)  # It is put in place first, and must not stay alone.
            raise
    return path


def _write_moves(review: Review, listing: BinaryIO, table: BinaryIO, report: Report) -> None:
    line = write_puzzle_line(review.puzzle)
    listing.write(f"# {line}\n".encode())
    # The puzzle goes in the heading row, where `check` finds it and a spreadsheet is not disturbed by it.
    table.write(f'move,ring,from,to,seconds,distance,"# {line}"\n'.encode())
    for number, (move, seconds, left) in enumerate(review.moves(), 1):
        listing.write(f"{move}\n".encode())
        table.write(f"{number},{move.ring},{move.source},{move.dest},{seconds:.2f},{left},\n".encode())
        report(number / review.states[-1].moves)
    if review.fault:
        listing.write(f"# The list went on with an illegal move. {review.fault.reason}\n".encode())
