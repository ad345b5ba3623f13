"""`hanoi compare`: measure the methods of listing a tower's moves, and print or chart the results."""

import csv
import io
import sys
from argparse import Namespace
from pathlib import Path

from hanoi.cli.chart import chart
from hanoi.cli.measuring import METHODS, Measurement, Method, growth, measure
from hanoi.cli.options import Parser
from hanoi.cli.streams import progress, require_extra
from hanoi.core.errors import HanoiError
from hanoi.storage.pictures import require_place_for_picture, write_picture

_CHART_TYPES = (".png", ".svg", ".pdf")
_STEPS_A_SECOND = 10**9  # A stated rate, not a measured one, so that every run projects the same.
_CONCLUSION = """\
If your class's iterative program is the usual one, its row is "scanning", not "iterative". It is far slower than
the recursive program, because for each of its 2^n moves it searches all 2^n move numbers: O(4^n) against O(2^n).
That is the search's fault, and not the loop's. A loop that needs no search, "iterative", is O(2^n) too."""
_YEAR = 365.25 * 24 * 3600


def add_options(parser: Parser) -> None:
    parser.add_argument("--plot", type=Path, metavar="FILE.png", help="also draw the chart (.png, .svg or .pdf)")
    parser.add_argument("--csv", action="store_true", help="print a CSV row for each measurement")


def run(options: Namespace) -> int:
    if options.plot is None:
        _compare(options.csv)
        return 0
    if options.plot.suffix.lower() not in _CHART_TYPES:
        raise HanoiError(f"The chart's name must end in {', '.join(_CHART_TYPES)}.")
    require_extra("matplotlib", "--plot")
    require_place_for_picture(options.plot)
    picture = io.BytesIO()
    chart(_compare(options.csv)).savefig(picture, format=options.plot.suffix[1:].lower(), dpi=150)
    write_picture(options.plot, picture.getvalue())
    return 0


def _compare(as_csv: bool) -> dict[str, list[Measurement]]:
    results = {}
    for method in METHODS:
        with progress(f"Measuring {method.name}") as report:
            results[method.name] = measure(method, report)
        if not as_csv:
            _print_table(method, results[method.name])
    agreement = _agreement(results)
    if as_csv:
        _print_csv(results)
    else:
        print(agreement, _CONCLUSION, sep="\n\n")
    return results


def _print_table(method: Method, measurements: list[Measurement]) -> None:
    factor, last = growth(measurements), measurements[-1]
    recursion_headings = f"{'calls':>9}{'depth':>7}" if last.calls else ""
    print(f"{method.name}: {method.summary}")
    print(f"{'rings':>7}{'moves':>12}{'steps':>12}{'time':>13}{'peak memory':>13}{recursion_headings}")
    for each in (each for each in measurements if each.rings % 2 == 0 or each is last):
        cost = f"{each.seconds * 1000:>10.3f} ms{each.peak_bytes / 1000:>10,.1f} kB"
        recursion = f"{each.calls:>9,}{each.depth:>7}" if each.calls else ""
        print(f"{each.rings:>7}{each.moves:>12,}{method.steps(each.rings):>12,}{cost}{recursion}")
    print(f"  Time {method.time}, space {method.space}. Measured here, each ring takes {factor:.2f} times as long.")
    print(f"  {_projection(method)}\n")


def _projection(method: Method) -> str:
    steps = method.steps(64)
    years = steps / _STEPS_A_SECOND / _YEAR
    written = f"{years:,.0f}" if years < 1e6 else f"{years:.1e}"
    return f"A step is {method.step}. 64 rings take {steps:.1e} steps: {written} years at a billion a second."


def _print_csv(results: dict[str, list[Measurement]]) -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["method", "rings", "moves", "seconds", "peak_bytes", "calls", "depth"])
    for name, measurements in results.items():
        for each in measurements:
            rows.writerow(
                [name, each.rings, each.moves, f"{each.seconds:.7f}", each.peak_bytes, each.calls, each.depth]
            )


def _agreement(results: dict[str, list[Measurement]]) -> str:
    """Return a sentence that says how far the methods' listings agree, or raise an error if any differ."""
    checksums: dict[int, list[int]] = {}
    for measurements in results.values():
        for each in measurements:
            checksums.setdefault(each.rings, []).append(each.checksum)
    if differing := [rings for rings, sums in checksums.items() if len(set(sums)) > 1]:
        raise HanoiError(f"The methods disagree at {differing[0]} rings. This is a fault in Hanoi: please report it.")
    shared = [max(rings for rings, sums in checksums.items() if len(sums) >= least) for least in (len(METHODS), 2)]
    return f"The methods agree: all on every move up to {shared[0]} rings, and those still running up to {shared[1]}."
