from argparse import Namespace

from hanoi.cli.options import Parser, add_puzzle_options, naming
from hanoi.cli.terminal import note_if_unproven, progress
from hanoi.core.hints import hint


def add_options(parser: Parser) -> None:
    add_puzzle_options(parser)


def run(options: Namespace) -> int:
    with progress("Searching") as report:
        solution = naming(options).puzzle(report=report).solution(report=report)
    note_if_unproven(solution)
    print(*hint(solution) if solution.length else ["Already solved: every ring is at its goal."], sep="\n")
    return 0
