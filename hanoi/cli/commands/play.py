"""`hanoi play`: open the window on a puzzle, or on the review of a saved game or a move list."""

from argparse import Namespace
from dataclasses import replace

from hanoi.cli.options import Parser, add_puzzle_options, add_reading_options, line_of, overrides_of, spec_of, whole
from hanoi.cli.streams import progress, require_input
from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleSpec
from hanoi.game.catalogue import require_playable
from hanoi.storage.puzzles import asked_for, require_day_has_come


def add_options(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.add_argument("--rings", type=whole, dest="named_rings", metavar="N", help="the same as N, as in `check`")
    parser.add_argument("--open", metavar="FILE", help="review a saved game, or any list of moves that `check` reads")
    add_reading_options(parser)


def run(options: Namespace) -> int:
    if options.named_rings is not None:
        if options.rings not in (None, options.named_rings):
            raise HanoiError("Give the number of rings once: either N or --rings N.")
        options.rings = options.named_rings
    require_day_has_come(line_of(options), options.today)
    if options.open is not None:
        return _review(options)
    if (options.labels, options.first_ring, options.lead, options.pattern) != (None, None, None, None):
        raise HanoiError("--pattern, --labels, --first-ring and --lead say how to read a move list: add --open FILE.")
    asked = None
    if spec_of(options) != PuzzleSpec():
        with progress("Searching") as report:
            asked = asked_for(line_of(options), options.today, report)
    if isinstance(asked, Puzzle):
        require_playable(asked)

    from hanoi.ui.app.window import launch
    from hanoi.ui.screens.shared.intents import Resume, ShowGame, opening

    launch(Resume(ShowGame()) if asked is None else opening(asked))
    return 0


def _review(options: Namespace) -> int:
    from hanoi.ui.app.reviewing import read_for_review
    from hanoi.ui.app.window import launch
    from hanoi.ui.screens.shared.intents import Resume

    if options.open == "-":
        require_input()
    spec = spec_of(options)  # A mistake in the options is not the file's fault.
    try:
        with progress("Opening") as report:
            review = read_for_review(options.open, report, spec, overrides_of(options))
    except HanoiError as error:
        raise HanoiError(f"{options.open}: {error}") from None
    launch(Resume(replace(review, agreed=True)))
    return 0
