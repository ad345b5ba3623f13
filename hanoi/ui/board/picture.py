"""Draws the whole toy, at full size or small. The same arguments always give the same pixels."""

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, is_tower, stack
from hanoi.game.ways import largest_stray
from hanoi.language import tr
from hanoi.ui.board import marks as marking
from hanoi.ui.board.geometry import THINNEST_NUMBERED, Geometry, fit_miniature, fit_toy
from hanoi.ui.board.marks import Marks
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.board.rings import Pose, draw_loose_rings, draw_threaded_rings, places_of
from hanoi.ui.board.stand import draw_labels, draw_signs, draw_stand
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.paragraph import draw_wrapped

_MOST_IN_AN_EMBLEM = 5
_NARROWEST_LABEL = 52  # points
_LONG_LIST = 10  # rings. So many on one peg are listed in two rows.
_UNMARKED = Marks()


def draw_toy(frame: Frame, toy: Geometry, puzzle: Puzzle, pose: Pose, marks: Marks, labelled: bool = True) -> None:
    """Draw the stand, the rings and the marks. If the puzzle's goal is empty, no goal is shown."""
    frame.reuse(draw_stand, toy, puzzle.goal)
    if labelled:
        frame.reuse(draw_labels, toy, puzzle.rules, puzzle.goal)
    frame.reuse(draw_signs, toy, puzzle.rules, labelled)
    places = places_of(toy, pose)
    halos = {rings[0]: (rings, tone) for rings, tone in marks.halos}  # by the top ring of each

    def draw_halo(ring: int) -> None:
        if ring in halos:
            rings, tone = halos[ring]
            marking.draw_halo(frame, toy, rings, places[rings[-1]], tone)

    # A pattern has ticks on the rings that match it, and an outline where the largest stray ring belongs.
    is_pattern = labelled and not is_tower(puzzle.goal)
    matching = marking.matching_rings(pose.position, puzzle.goal) if is_pattern else []
    ticked = [ring for ring in matching if ring not in pose.airborne]
    awaited = largest_stray(pose.position, puzzle.goal) if is_pattern and marks.vacancy else 0
    under_it = _ring_under(puzzle.goal, awaited) if awaited else 0
    is_outlined = awaited and under_it not in pose.airborne

    if is_outlined and not under_it:
        frame.reuse(marking.draw_vacancy, toy, puzzle.goal, awaited)
    for ring in draw_threaded_rings(frame, toy, pose, places, marks.in_play, labelled):
        draw_halo(ring)
        if is_outlined and ring == under_it:
            frame.reuse(marking.draw_vacancy, toy, puzzle.goal, awaited)
    marking.draw_ticks(frame, toy, places, ticked)
    if is_outlined:
        frame.reuse(marking.draw_vacancy_number, toy, puzzle.goal, awaited)
    if marks.kept_free:
        marking.draw_kept_free(frame, toy, *marks.kept_free)
    for ghost in marks.ghosts:
        with frame.faded(marks.drawn):
            frame.reuse(marking.draw_ghost, toy, ghost)
    for ring in draw_loose_rings(frame, toy, pose, places, labelled):
        draw_halo(ring)
    longest_first = sorted(marks.arrows, key=lambda arrow: -abs(toy.x(arrow[0].source) - toy.x(arrow[0].dest)))
    for tier, (move, tone) in enumerate(longest_first):
        with frame.uncovered(marks.drawn, from_the_left=move.source < move.dest):
            frame.reuse(marking.draw_arrow, toy, move, tone, min(tier, 1))
    if marks.trip:
        with frame.faded(marks.drawn):
            frame.reuse(marking.draw_arrow, toy, marks.trip, "quiet", 0)


def draw_goal(frame: Frame, box: Box, puzzle: Puzzle, position: Position) -> None:
    """Draw the goal's pegs and numbered rings, with a tick on each ring that `position` matches."""
    toy = fit_miniature(box, puzzle.rules.pegs, puzzle.rings, frame.viewport.scale, tallest_stack(puzzle.goal))
    numbered = toy.thickness >= THINNEST_NUMBERED
    if not numbered:  # Each peg's rings are then listed under it, from the bottom up.
        lists, box = box.cut_bottom(20 if tallest_stack(puzzle.goal) < _LONG_LIST else 40)
        toy = fit_miniature(box, toy.pegs, toy.rings, frame.viewport.scale, tallest_stack(puzzle.goal))
        for peg in puzzle.rules.letters:
            rings = " ".join(map(str, stack(puzzle.goal, peg)))
            draw_wrapped(frame, around((toy.x(peg), lists.cy + 2), toy.column - 8, lists.h), rings, 16, "strong")
    pose, label = Pose(puzzle.goal), Box(box.x + 14, box.y, toy.x("A") - box.x - 26, 26)
    beside_it = [
        ring for ring in stack(puzzle.goal, "A") if toy.centre(toy.slot(puzzle.goal, ring))[1] < label.bottom + 16
    ]
    label = label.cut_right(toy.radius(beside_it[0]) - 6 if beside_it else 0)[1]
    if label.w >= _NARROWEST_LABEL:  # In less room, the picture speaks for itself.
        draw_wrapped(frame, label, tr("Make this"), 16, "quiet", "left")
    list(draw_threaded_rings(frame, toy, pose, places_of(toy, pose), in_play=None, numbered=numbered))
    marking.draw_ticks(frame, toy, places_of(toy, pose), marking.matching_rings(position, puzzle.goal))


def tallest_stack(position: Position) -> int:
    """Return how many rings are on the fullest peg."""
    return max(map(position.count, set(position)))


def draw_thumbnail(frame: Frame, box: Box, puzzle: Puzzle, position: Position = "", marks: Marks = _UNMARKED) -> None:
    """Draw a small toy with no labels. It shows the puzzle's start, unless a position is given."""
    with frame.read_as(box, ""):
        frame.reuse(_draw_thumbnail, box, puzzle, position or puzzle.start, marks)


def draw_emblem(frame: Frame, box: Box, rings: range, of: int) -> None:
    """Draw a few bars in the colours of some rings, to stand beside words about them.

    `of` counts the puzzle's rings.
    """
    shown = min(len(rings), _MOST_IN_AN_EMBLEM)
    pitch = min(box.h / shown, box.w / 4.2)
    for level in range(shown):
        ring = rings[round(level * (len(rings) - 1) / max(1, shown - 1))]
        share = 0.5 + 0.5 * ring / of if shown == 1 else 1 - 0.62 * (shown - 1 - level) / (_MOST_IN_AN_EMBLEM - 1)
        y = box.cy + (level - (shown - 1) / 2) * pitch
        frame.box(around((box.cx, y), box.w * share, pitch), pitch, ring_colour(frame, ring, of))


def _ring_under(position: Position, ring: int) -> int:
    """Return the ring that a ring rests on, or 0 if it rests on the stand."""
    return position.find(position[ring - 1], ring) + 1


def _draw_thumbnail(frame: Frame, box: Box, puzzle: Puzzle, position: Position, marks: Marks) -> None:
    box = box.at_most(box.h * 0.95 * puzzle.rules.pegs, box.w * 0.6)
    toy = fit_toy(box, puzzle.rules.pegs, puzzle.rings, frame.viewport.scale, carried=0)
    draw_toy(frame, toy, puzzle, Pose(position), marks, labelled=False)
