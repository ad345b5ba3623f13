"""`hanoi solve`: print a shortest solution, a part of it, its length or a position along it."""

import os
from argparse import Namespace

from hanoi.cli.options import Parser, add_puzzle_options, spec_of, whole
from hanoi.cli.streams import note_if_unproven, print_listing, progress, require_room
from hanoi.core.errors import HanoiError, counted
from hanoi.core.notation import write_position
from hanoi.core.rules import Rules, third
from hanoi.core.solve import textbook
from hanoi.text.listing import FORMATS, list_moves, list_solution, listing_size


def add_options(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.add_argument(
        "--format", type=str.lower, choices=list(FORMATS), default="rings", help="how a move is written"
    )
    parser.add_argument("--method", type=str.lower, choices=("recursive", "iterative"), default="recursive")
    parser.add_argument("--skip", type=whole, metavar="K", help="leave out the first K moves")
    parser.add_argument("--limit", type=whole, metavar="M", help="print at most M moves")
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--count", action="store_true", help="print only the number of moves")
    only.add_argument("--after", type=whole, metavar="K", help="print only the position after K moves")


def run(options: Namespace) -> int:
    prints_no_listing = options.count or options.after is not None
    is_shortened = options.skip is not None or options.limit is not None
    if prints_no_listing and is_shortened:
        raise HanoiError("--skip and --limit shorten a listing: leave them out with --count or --after.")
    with progress("Searching") as report:
        puzzle = spec_of(options).puzzle(report=report)
        if options.method == "iterative" and not (puzzle.towers and puzzle.rules == Rules()):
            raise HanoiError(
                "The iterative method reads each move from its number, and that pattern holds only from a tower "
                "to a tower on three classic pegs. Use --method recursive."
            )
        solution = puzzle.solution(report=report)
    note_if_unproven(solution)
    if options.count:
        print(solution.length)
    elif options.after is not None:
        if options.after > solution.length:
            raise HanoiError(f"The solution has {counted(solution.length, 'move')}: --after cannot be more than that.")
        print(write_position(solution.position_after(options.after), puzzle.rules.pegs))
    else:
        form, skip = FORMATS[options.format], min(options.skip or 0, solution.length)
        stop = solution.length if options.limit is None else min(solution.length, skip + options.limit)
        remedy = "Use fewer rings, print a part with --skip and --limit, or send it through a pipe."
        require_room(listing_size(solution, form, skip, stop, os.linesep), remedy)
        if options.method == "iterative" and stop > skip:
            source, dest = puzzle.start[0], puzzle.goal[0]
            moves = textbook.iterative(puzzle.rings, source, dest, third(source, dest), skip)
            blocks = list_moves((move for _, move in zip(range(skip, stop), moves, strict=False)), form, skip)
        else:
            blocks = list_solution(solution, form, skip, stop)
        print_listing(blocks, stop - skip)
    return 0
