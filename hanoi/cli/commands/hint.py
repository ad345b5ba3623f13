"""`hanoi hint`: print the best move from a position, and the plan behind it."""

from argparse import Namespace

from hanoi.cli.options import Parser, add_puzzle_options, spec_of
from hanoi.cli.streams import note_if_unproven, progress
from hanoi.core.solve.plan import plan_of
from hanoi.text import plans


def add_options(parser: Parser) -> None:
    add_puzzle_options(parser)


def run(options: Namespace) -> int:
    with progress("Searching") as report:
        solution = spec_of(options).puzzle(report=report).solution(report=report)
    note_if_unproven(solution)
    if solution.length == 0:
        print("Already solved: every ring is at its goal.")
    else:
        plan = plan_of(solution)
        print(plan.move)
        print(plans.sentence(plan, solution.rules.pegs))
    return 0
