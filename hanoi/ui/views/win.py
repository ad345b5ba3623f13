import math

from hanoi.play import commentary
from hanoi.play.course import stars
from hanoi.play.game import Game
from hanoi.play.hand import Point
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Frame
from hanoi.ui.geometry import Geometry

CELEBRATION = 2.0  # seconds
_CONFETTI = 70
_GOLDEN = (5**0.5 - 1) / 2  # Its multiples scatter evenly, and the same way every time.


def draw_win(frame: Frame, board: Geometry, game: Game, show_time: bool, elapsed: float) -> None:
    theme = frame.theme
    if elapsed < CELEBRATION:
        _draw_confetti(frame, (board.x(game.position[0]), board.slot(game.position, 1)[1]), board.box, elapsed)
    headline, facts = commentary.win(game, show_time)
    settle = 14 * (1 - min(1.0, elapsed / 0.3)) ** 2
    width = min(board.box.w - 32, max(320, frame.measure(facts, 18) + 56))
    card = around((board.box.cx, max(board.box.y + 38, (board.box.y + board.top) / 2 - 4) + settle), width, 78)
    frame.box(card, 18, theme.panel)
    x = card.cx - (frame.measure(headline, 30, "Bold") + 110) / 2
    draw_stars(
        frame,
        (x + 46, card.y + 27),
        28,
        min(stars(game.moves, game.attempt.helped, game.puzzle.best), int(elapsed / 0.18)),
    )
    frame.text(headline, (x + 110, card.y + 27), 30, theme.text, "Bold", "left", card.right - x - 116)
    frame.text(facts, (card.cx, card.y + 59), 18, theme.muted, width=card.w - 20)


def draw_stars(frame: Frame, centre: Point, size: float, won: int) -> None:
    """One not yet won is smaller as well as paler."""
    for at in range(3):
        place = centre[0] + (at - 1) * size * 1.12, centre[1]
        frame.icon(
            "star", place, size if at < won else size * 0.7, frame.theme.accent if at < won else frame.theme.faint
        )


def _draw_confetti(frame: Frame, origin: Point, sky: Box, elapsed: float) -> None:
    drift = 1 - math.exp(-2.6 * elapsed)
    size = clamp((CELEBRATION - elapsed) / 0.6, 0, 1)
    for piece in range(_CONFETTI):
        across, up = piece * _GOLDEN % 1, piece * math.sqrt(2) % 1
        x = origin[0] + (sky.x + across * sky.w - origin[0]) * drift + 8 * math.sin(piece + 5 * elapsed)
        y = origin[1] - (0.25 + up) * (origin[1] - sky.y) * drift + 60 * elapsed**2
        frame.dot((x, y), (6 + piece % 3 * 3) * size, frame.theme.ring(piece))
