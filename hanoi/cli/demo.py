import math
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.cli.options import Parser, add_puzzle_options, naming, whole
from hanoi.cli.terminal import progress, require_extra
from hanoi.core.errors import HanoiError
from hanoi.core.words import quoted
from hanoi.play.game import require_watchable
from hanoi.play.playback import FIRST_SPEED
from hanoi.storage.assets import asset

if TYPE_CHECKING:
    from hanoi.ui.app import App


def add_options(parser: Parser) -> None:
    themes = sorted(path.stem for path in asset("themes").glob("*.json"))
    add_puzzle_options(parser)
    parser.add_argument("--speed", type=_speed, default=FIRST_SPEED, metavar="MOVES_A_SECOND", help="2 unless told")
    parser.add_argument("--skip", type=whole, default=0, metavar="K", help="begin after K moves")
    parser.add_argument("--panel", type=str.lower, choices=("calls", "tree", "counter", "map"), help="open Explain")
    parser.add_argument("--export", type=Path, metavar="FILE.gif", help="write a looping GIF and open no window")
    parser.add_argument("--theme", type=str.lower, choices=themes, help="the GIF's colours")


def run(options: Namespace) -> int:
    with progress("Searching") as report:
        require_watchable(puzzle := naming(options).puzzle(3, report))
        if options.skip > (moves := puzzle.solution(report=report).length):
            raise HanoiError(f"The solution ends at move {moves:,}: --skip cannot be more than that.")
    panel = options.panel and options.panel.capitalize()
    if options.export is not None:
        if options.export.suffix.lower() != ".gif":
            raise HanoiError("--export writes a GIF: give a name that ends in .gif.")
        require_extra("PIL", "--export")
        from hanoi.ui.gif import export_gif

        with progress("Drawing") as report:
            export_gif(options.export, puzzle, options.speed, options.skip, panel, options.theme or "dark", report)
        return 0
    if options.theme:
        raise HanoiError("--theme is for --export. In the window, choose one under Settings.")

    from hanoi.ui.window import launch

    def opening(app: "App") -> None:
        app.speed = options.speed
        app.demo(puzzle, options.skip)
        app.explaining, app.panel_tab = panel is not None, panel or app.panel_tab

    launch(opening)
    return 0


def _speed(text: str) -> float:
    try:
        speed = float(text)
    except ValueError:
        speed = math.nan
    if not 0.01 <= speed <= 1e20:
        raise ArgumentTypeError(f"give the moves a second, from 0.01 to 1e20, not {quoted(text)}")
    return speed
