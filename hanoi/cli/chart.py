"""Drawing the chart of what `hanoi compare` measured."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hanoi.cli.measuring import STUDENTS_METHODS, Measurement, Method

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MEASURES: dict[str, Callable[[Method, Measurement], float]] = {
    "time (seconds)": lambda method, each: each.seconds,
    "steps (calls, or passes of a loop)": lambda method, each: method.steps(each.rings),
    "peak memory (bytes)": lambda method, each: each.peak_bytes,
    "depth of the call stack": lambda method, each: each.depth or 1,  # A loop runs in a single call.
}
_PLOTS_OF_TIME = 2  # They come first, and grow so fast that they need a logarithmic scale.
# Where two lines coincide, hollow markers and gaps in the line let both be seen.
_STYLES = ("C0o-", "C1s--", "C2^-.")


def chart(results: dict[str, list[Measurement]]) -> "Figure":
    """Return a figure with a plot for each measure, and in each plot a line for each method that a student writes."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(10, 7), layout="constrained")
    figure.suptitle("Listing the moves of the Tower of Hanoi")
    for number, (label, value) in enumerate(_MEASURES.items(), 1):
        axes = figure.add_subplot(2, 2, number)
        for method, style in zip(STUDENTS_METHODS, _STYLES, strict=True):
            points = {each.rings: value(method, each) for each in results[method.name]}
            name = f"{method.name} ({method.also_called})" if method.also_called else method.name
            legend = f"{name}: time {method.time}, space {method.space}"
            axes.plot(list(points), list(points.values()), style, markerfacecolor="none", label=legend)
        axes.set(xlabel="rings", ylabel=label)
        if number <= _PLOTS_OF_TIME:
            axes.set_yscale("log")
        else:
            axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(
        *axes.get_legend_handles_labels(),
        loc="outside lower center",
        ncols=len(_STYLES),
        fontsize="small",
        frameon=False,
    )
    return figure
