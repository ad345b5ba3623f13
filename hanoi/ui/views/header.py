from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.core.words import clock, short
from hanoi.play.game import Game
from hanoi.ui.box import Box, clamp
from hanoi.ui.frame import Action, Frame
from hanoi.ui.widgets import Button, button


class Stat(NamedTuple):
    label: str
    value: str
    widest: str = ""  # a value to leave room for, so that the row stays still as it counts


def game_stats(game: Game, calm: bool) -> list[Stat]:
    puzzle = game.puzzle
    to_go, best = (short(puzzle.distance(each)) if puzzle.ready else "…" for each in (game.position, puzzle.start))
    moves, par = Stat("move" if game.moves == 1 else "moves", short(game.moves)), Stat("best possible", best)
    return [moves, par] if calm else [moves, Stat("to go", to_go, best), par, Stat("time", clock(game.attempt.seconds))]


def move_of(done: int, total: int) -> Stat:
    return Stat("move", f"{short(done)} / {short(total)}", f"{short(total)} / {short(total)}")


def ring_buttons(change: Callable[[int], object]) -> list[Button]:
    return [
        Button("One ring fewer", partial(change, -1), icon="minus"),
        Button("One ring more", partial(change, 1), icon="plus"),
    ]


def draw_header(
    frame: Frame,
    box: Box,
    heading: tuple[str, str],
    menu: Action | None,
    buttons: Sequence[Button],
    stats: Sequence[Stat],
) -> None:
    theme, x = frame.theme, box.x
    if menu:
        button(frame, Box(x, box.cy - 22, 44, 44), Button("Menu", menu, icon="menu"))
        x += 58
    sizes = [36 if spec.icon else 72 for spec in buttons]
    room = box.right - x - sum(sizes) - 6 * len(sizes) - 20
    widths = [
        26 + max(frame.measure(s.label, 14), *(frame.measure(v, 26, "Bold") for v in (*s[1:], "000"))) for s in stats
    ]
    title = max(160, frame.measure(heading[0], 22, "Bold"), frame.measure(heading[1], 15))
    squeeze = clamp((room - max(title * 0.72, min(title, 190))) / (sum(widths) or 1), 0, 1)
    title = min(title, room - squeeze * sum(widths))
    frame.text(heading[0], (x, box.cy - 10), 22, theme.text, "Bold", "left", title)
    frame.text(heading[1], (x, box.cy + 14), 15, theme.muted, "Regular", "left", title)
    x += title + 14
    for spec, size in zip(buttons, sizes, strict=True):
        button(frame, Box(x, box.cy - 18, size, 36), spec)
        x += size + 6
    x = box.right + 6 - squeeze * sum(widths)
    for stat, width in zip(stats, (squeeze * each for each in widths), strict=True):
        frame.text(stat.value, (x + width / 2, box.cy - 9), 26, theme.text, "Bold", width=width - 14)
        frame.text(stat.label, (x + width / 2, box.cy + 16), 14, theme.muted, width=width - 10)
        x += width
