import os
from argparse import Namespace

from hanoi.cli.options import Parser, add_puzzle_options, add_reading_options, naming
from hanoi.cli.terminal import progress
from hanoi.core.errors import HanoiError
from hanoi.core.naming import Naming
from hanoi.core.words import printable
from hanoi.lists.reading import Overrides
from hanoi.play.game import require_playable


def add_options(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.add_argument("--open", metavar="FILE", help="review a saved game, or any list of moves that `check` reads")
    add_reading_options(parser)


def run(options: Namespace) -> int:
    named, overrides = naming(options), Overrides(options.labels, options.first_ring, options.lead)
    review = puzzle = None
    with progress("Opening") as report:
        if options.open is not None:
            from hanoi.storage.exchange import open_review

            try:
                review = open_review(options.open, report, named, overrides)
            except HanoiError as error:
                raise HanoiError(f"{options.open}: {error}") from None
        elif overrides != Overrides():
            raise HanoiError("--labels, --first-ring and --lead say how to read a move list: add --open FILE.")
        elif named != Naming():
            require_playable(puzzle := named.puzzle(3, report))

    from hanoi.ui.window import launch

    launch(lambda app: app.review(review, printable(os.path.basename(options.open))) if review else None, puzzle)
    return 0
