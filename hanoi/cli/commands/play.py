"""`hanoi play`: open the window on a puzzle, or on the review of a saved game or a move list."""

from argparse import Namespace

from hanoi.cli.options import Parser, add_puzzle_options, add_reading_options, line_of, overrides_of, spec_of, whole
from hanoi.cli.streams import progress, require_input
from hanoi.core.errors import HanoiError
from hanoi.core.spec import PuzzleSpec
from hanoi.game.catalogue import require_playable
from hanoi.storage.puzzles import read_day, require_day_has_come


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
    puzzle = None
    if spec_of(options) != PuzzleSpec():
        with progress("Searching") as report:
            puzzle = spec_of(options).puzzle(3, report)
        require_playable(puzzle)

    from hanoi.ui.app.window import launch
    from hanoi.ui.screens.shared.intents import OpenDaily, OpenGame, Resume, ShowGame

    if puzzle is None:
        launch(Resume(ShowGame()))
    elif options.daily is not None:
        launch(OpenDaily(read_day(options.daily, options.today)))
    else:
        launch(OpenGame(puzzle, "" if options.book is None else "Book"))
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
    launch(Resume(review))
    return 0
