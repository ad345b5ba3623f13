"""`hanoi ask`: print two textbook exercises byte for byte, so that a student can diff their own program's output."""

import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TypeVar

from hanoi.cli.options import Parser
from hanoi.cli.streams import is_terminal, native_lines, print_listing, require_input, require_room
from hanoi.core.errors import HanoiError, printable, quoted
from hanoi.core.rules import MOST_RINGS, Move
from hanoi.core.solve import textbook
from hanoi.text.listing import FORMATS, Format, list_moves

Answer = TypeVar("Answer")


def add_options(parser: Parser) -> None:
    parser.add_argument("--iterative", action="store_true", help="the iterative program, with pegs that you name")


def run(options: Namespace) -> int:
    require_input()
    typed: list[str] = []
    if options.iterative:
        rings = _ask("Number of disks: ", typed, _ring_count)
        pegs: list[str] = []
        for prompt in ("Initial peg: ", "Temporal peg: ", "Destination peg: "):
            pegs.append(_ask(prompt, typed, lambda word: _new_label(word, pegs)))
        source, spare, dest = pegs
        moves = textbook.iterative(rings, source, dest, spare)
        form = Format(lambda move: f"{move.source}--->{move.dest}\n")
    else:
        rings = _ask("How many rings are in the tower?\n", typed, _ring_count)
        pegs = ["A", "B", "C"]
        moves, form = textbook.hanoi(rings, *pegs), FORMATS["rings"]
    shortest_line = native_lines(form.line(Move(1, *sorted(pegs, key=len)[:2])).encode())
    require_room(len(shortest_line) * (2**rings - 1), "Use fewer rings, or send it through a pipe.")
    print_listing(list_moves(moves, form, 0), 2**rings - 1)
    return 0


def _ask(prompt: str, typed: list[str], read: Callable[[str], Answer]) -> Answer:
    """Print the prompt, and return the next word of input as `read` understands it.

    Several answers may come on one line, so `typed` holds the words not yet used. At a terminal, a bad answer is asked
    for again.
    """
    while True:
        sys.stdout.buffer.write(native_lines(prompt.encode()))
        sys.stdout.buffer.flush()
        while not typed:
            if not (line := sys.stdin.buffer.readline(10_000)):
                raise HanoiError(f"The input ended with no answer to {quoted(prompt)}.")
            typed += line.decode("utf-8-sig", "replace").split()
        try:
            return read(typed.pop(0))
        except HanoiError as error:
            if not is_terminal(sys.stdin):
                raise
            typed.clear()
            print(error, file=sys.stderr)


def _ring_count(word: str) -> int:
    if not (word.isdecimal() and len(word) < 9 and int(word) <= MOST_RINGS):
        raise HanoiError(f"{quoted(word)} is not a ring count: give a whole number from 0 to {MOST_RINGS}.")
    return int(word)


def _new_label(word: str, taken: list[str]) -> str:
    if printable(word) in taken:
        raise HanoiError(f"Peg {quoted(word)} is already in use: the three pegs need different labels.")
    return printable(word)
