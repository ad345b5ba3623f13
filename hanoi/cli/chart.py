"""Drawing the chart of what `hanoi compare` measured."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hanoi.cli.measuring import Measurement, growth

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MEASURES: dict[str, Callable[[Measurement], float | None]] = {
    "time (seconds)": lambda each: each.seconds,
    "peak memory (bytes)": lambda each: each.peak_bytes,
    "recursive calls": lambda each: each.calls,
    "depth of the call stack": lambda each: each.depth,
}
# Where two lines coincide, hollow markers and gaps in the line let both be seen.
_STYLES = ("C0o-", "C1s--", "C2^-.", "C3x:")


def chart(results: dict[str, list[Measurement]]) -> "Figure":
    """Return a figure with a plot for each measure, and in each plot a line for each method."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(10, 7), layout="constrained")
    figure.suptitle("Listing the moves of the Tower of Hanoi")
    # Stop where only the quickest method is left: its long line would squeeze the others.
    most_rings = sorted(measurements[-1].rings for measurements in results.values())[-2]
    for number, (label, value) in enumerate(_MEASURES.items(), 1):
        axes = figure.add_subplot(2, 2, number)
        for (name, measurements), style in zip(results.items(), _STYLES, strict=True):
            points = {
                each.rings: height for each in measurements if each.rings <= most_rings and (height := value(each))
            }
            legend = f"{name} (×{growth(measurements):.2f} a ring)"
            axes.plot(list(points), list(points.values()), style, markerfacecolor="none", label=legend)
        axes.set(xlabel="rings", ylabel=label, yscale="log" if number < len(_MEASURES) else "linear")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=len(results), frameon=False)
    return figure
