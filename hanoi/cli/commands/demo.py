"""`hanoi demo`: show the solution in the window, or export it as a GIF."""

import math
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from hanoi.cli.options import Parser, add_puzzle_options, line_of, spec_of, whole
from hanoi.cli.streams import progress, require_extra
from hanoi.core.errors import HanoiError, quoted
from hanoi.game.catalogue import require_watchable
from hanoi.game.records import is_plain_tower
from hanoi.storage.assets import LANGUAGES, asset
from hanoi.storage.pictures import require_place_for_picture, write_picture
from hanoi.storage.puzzles import require_day_has_come
from hanoi.text.watching import tabs

_LANGUAGES = {name.lower(): name for name in LANGUAGES}


def add_options(parser: Parser) -> None:
    themes = sorted(path.stem for path in asset("themes").glob("*.json"))
    add_puzzle_options(parser)
    parser.add_argument("--speed", type=_speed, metavar="MOVES_A_SECOND", help="2 unless told")
    parser.add_argument("--skip", type=whole, default=0, metavar="K", help="begin after K moves")
    parser.add_argument("--panel", type=str.lower, choices=list(tabs()), help="open Explain at this tab")
    parser.add_argument("--code", type=str.lower, choices=list(_LANGUAGES), help="open Code, in this language (python)")
    parser.add_argument("--export", type=Path, metavar="FILE.gif", help="write a looping GIF and open no window")
    parser.add_argument("--theme", type=str.lower, choices=themes, help="the GIF's colours")


def run(options: Namespace) -> int:
    if options.export is None and options.theme:
        raise HanoiError("--theme is for --export. In the window, choose one under Settings.")
    if options.code and options.panel not in (None, "code"):
        raise HanoiError("--code chooses the language of the Code tab: leave out either it or --panel.")
    if options.export is None:
        require_day_has_come(line_of(options), options.today)
    else:
        if options.export.suffix.lower() != ".gif":
            raise HanoiError("--export writes a GIF: give a name that ends in .gif.")
        require_extra("PIL", "--export")
        require_place_for_picture(options.export)
    with progress("Searching") as report:
        puzzle = spec_of(options).puzzle(3, report)
        require_watchable(puzzle)
        moves = puzzle.solution(report=report).length
    if options.code and not is_plain_tower(puzzle):
        raise HanoiError("Only a classic tower on three pegs has its program in several languages: leave out --code.")
    if options.skip > moves:
        raise HanoiError(f"The solution ends at move {moves:,}: --skip cannot be more than that.")

    from hanoi.ui.screens.shared.intents import Resume, ShowDemo

    tab, language = ("code", _LANGUAGES[options.code]) if options.code else (options.panel, None)
    demo = ShowDemo(puzzle, tab, options.speed, options.skip, agreed=True, language=language)
    if options.export is None:
        from hanoi.ui.app.window import launch

        launch(Resume(demo))
    else:
        from hanoi.ui.app.gif import draw_gif

        with progress("Drawing") as report:
            write_picture(options.export, draw_gif(demo, options.theme or "dark", report))
    return 0


def _speed(text: str) -> float:
    try:
        speed = float(text)
    except ValueError:
        speed = math.nan
    if not 0.01 <= speed <= 1e20:
        raise ArgumentTypeError(f"give the moves a second, from 0.01 to 1e20, not {quoted(text)}")
    return speed
