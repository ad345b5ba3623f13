"""Knowing a list that `hanoi solve` could have printed, so that its wording need not be guessed.

A guess relies on the habits of a tower's solution, such as the smallest ring making every other move. The solution of
another puzzle may have none of them, or be one move long.
"""

from itertools import islice

from hanoi.core.rules import PEGS, Move, Position
from hanoi.homework.reading import Overrides, Wording, any_of, fitted, read_pattern
from hanoi.homework.runs import try_moves
from hanoi.text.listing import FORMATS, list_moves

_MOST_COMPARED = 100  # moves
# For each format of `solve`, the `--pattern` and the `--labels` that read it.
_READINGS = {
    "rings": ("Move ring {ring} from peg {from} to peg {to}.", "ABCDE"),
    "stacks": ("Move from {from} to {to}", "12345"),
    "arrows": ("{from}--->{to}", "12345"),
    "csv": ("{step},{ring},{from},{to}", "ABCDE"),
    "json": ("[{ring}, {from}, {to}]", "01234"),
}


def listing_wording(sample: str, pegs: int, start: Position | None) -> Wording | None:
    """Return the wording of a text that is exactly how `solve` writes some legal moves, or None for any other text.

    The moves must be legal because other programs print the same shapes with other meanings: [step, from, to], say.
    """
    for name, (pattern, labels) in _READINGS.items():
        form = FORMATS[name]
        unfitted = Wording((read_pattern(pattern),), not form.between, any_of(labels), is_solves_own=True)
        matches = list(islice(unfitted.regex.finditer(sample), _MOST_COMPARED))
        if not matches:
            continue
        told = Overrides(labels=",".join(labels), first_ring=1)
        wording = fitted(unfitted, sample[: matches[-1].end()], told, pegs)
        if not wording:
            continue
        moves = wording.first_moves
        blocks = list_moves((Move(ring or 1, source, dest) for ring, source, dest in moves), form, 0)
        printed = b"".join(text for _, text in blocks).decode()
        is_cut_short = len(moves) == _MOST_COMPARED and sample.startswith(printed.removesuffix(form.tail))
        has_its_pegs = all(peg in PEGS[:pegs] for move in moves for peg in move[1:])
        is_same_text = is_cut_short or sample.strip() == printed.strip()
        if is_same_text and has_its_pegs and try_moves(moves, start).legal == len(moves):
            return wording
    return None
