"""`hanoi learn`: open the window at the next step of the path."""

from argparse import Namespace

from hanoi.cli.options import Parser


def add_options(parser: Parser) -> None:
    """Add nothing, since this command has no options."""


def run(options: Namespace) -> int:
    from hanoi.ui.app.window import launch
    from hanoi.ui.screens.shared.intents import OpenNextStep, Resume

    launch(Resume(OpenNextStep()))
    return 0
