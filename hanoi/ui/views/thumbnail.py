from hanoi.core.rules import Position, Rules, is_tower, stack
from hanoi.ui.box import Box, around
from hanoi.ui.frame import Frame


def draw_thumbnail(frame: Frame, box: Box, rules: Rules, position: Position, goal: Position = "") -> None:
    """A small picture of a position, with a pattern's goal in outline behind it."""
    theme, rings = frame.theme, len(position)
    base = max(2, box.h / 22)
    pitch = min((box.h - base) / (rings + 0.4), box.w / rules.pegs / 4.2)
    height = min(box.h - base, max(pitch * (rings + 0.8), box.w / 3.6))
    floor = box.cy + (height - base) / 2
    frame.box(Box(box.x, floor, box.w, base), base, theme.peg)
    for peg, column in zip(rules.letters, box.columns(rules.pegs), strict=True):
        is_goal = goal == peg * rings
        frame.box(
            Box(column.cx - base / 2, floor - height, base, height + 1), base, theme.accent if is_goal else theme.peg
        )
        for shown in (position,) if is_tower(goal) else (goal, position):
            for level, ring in enumerate(stack(shown, peg)):
                width = column.w * (0.3 + 0.62 * ring / rings)
                place = around((column.cx, floor - pitch * (level + 0.5)), width, pitch - (0.8 if pitch > 3 else 0))
                if shown is position:
                    frame.box(place, pitch, theme.ring(ring))
                else:
                    frame.outline(place, pitch, theme.ring(ring), 1)
