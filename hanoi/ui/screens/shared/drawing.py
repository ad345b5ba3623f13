"""Turns a view into a picture: `stage` sets the board up for it, and `draw_view` draws it."""

from collections.abc import Sequence

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, is_tower
from hanoi.text import hearing
from hanoi.ui.board.board import Board
from hanoi.ui.board.geometry import fit_toy
from hanoi.ui.board.picture import draw_goal, tallest_stack
from hanoi.ui.board.stand import label_box
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import GAP, draw_card, draw_row
from hanoi.ui.kit.commands import Command, for_key
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared.awards import draw_outcome
from hanoi.ui.screens.shared.chrome import draw_caption, draw_heading
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.layout import Layout, goal_card, layout
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Toy, View

_FOR_PEG_NAMES = 30  # points
_BETWEEN = 198  # points that a footer's buttons leave for whatever stands between them


def stage(screen: Screen, context: Context) -> View:
    """Return a screen's view, having told the board where its toy stands and where the rings belong."""
    view = screen.view()
    toy, board = view.toy, context.board
    if toy is None:
        return view
    places = _layout_of(view, context.viewport.area)
    card = _goal_card_of(view, places)
    headroom, covered = (0, card.bottom - places.board.y) if card else (toy.headroom, 0)
    box = places.board.cut_bottom(_FOR_PEG_NAMES)[1] if toy.peg_names else places.board
    pegs, rings = toy.puzzle.rules.pegs, toy.puzzle.rings
    geometry = fit_toy(box, pegs, rings, context.viewport.scale, toy.carried, headroom, covered)
    was_in_flight = board.in_flight
    board.show(toy.identity, geometry, toy.position)
    board.name_pegs(toy.peg_names)
    # That may have sent rings into the air, and a view shows some things only once they are all at rest.
    return view if board.in_flight == was_in_flight else screen.view()


def draw_view(frame: Frame, view: View, board: Board) -> None:
    """Draw any screen's view, from the top of the window down. Controls take the focus in this order too."""
    places = _layout_of(view, frame.area)
    card = _goal_card_of(view, places)
    if view.toy and card:
        with frame.read_as(card, ""):  # Each peg says what belongs on it.
            frame.reuse(_draw_goal_card, card, view.toy.puzzle, view.toy.position)
    if view.heading:
        draw_heading(frame, places.header, view.heading)
    if isinstance(view.body, BoardView):
        _draw_board(frame, places, view.body, board, view.commands, card)
        if panel := view.body.panel:
            open_panel = _layout_of(view, frame.area, with_panel=True).panel
            assert open_panel is not None
            panel.draw(frame, open_panel)
        if strip := view.body.strip:
            strip.draw(frame, places.strip)
    else:
        with frame.page():
            view.body(frame, places.page)
    if footer := view.footer:
        least = _BETWEEN if footer.between else 2 * GAP
        room = draw_row(frame, places.footer, footer.left, footer.middle, footer.right, least)
        if footer.between:
            footer.between(frame, room)
    if view.popover:
        view.popover(frame, places.footer._replace(y=places.board.y, h=places.footer.y - places.board.y - 10))


def _draw_board(
    frame: Frame, places: Layout, body: BoardView, board: Board, commands: Sequence[Command], card: Box | None
) -> None:
    toy = body.toy
    with frame.read_as(places.board, ""):
        board.draw(frame, toy.puzzle if toy.goal_marked else toy.puzzle._replace(goal=""), toy.marks)
    if frame.heard:
        _add_pegs(frame, toy, board, commands)
    if toy.hand:
        toy.hand.add_to(frame)
        if card and not toy.hand.holding:  # A ring may be dropped there, but none is lifted from a picture.
            frame.add(Control("goal card", card, inviting=False, tab_stop=False))
    if body.over_the_toy:
        with frame.page():
            body.over_the_toy(frame, places.board)
    with frame.news():
        if body.outcome:
            draw_outcome(frame, places.board, body.outcome)
        if isinstance(body.caption, Caption):
            draw_caption(frame, places.band, body.caption)
        else:
            body.caption(frame, places.band)


def _add_pegs(frame: Frame, toy: Toy, board: Board, commands: Sequence[Command]) -> None:
    """Make each peg a control for a screen reader. Pressing one does whatever its letter's key does."""
    for peg in toy.puzzle.rules.letters:
        command = for_key(commands, peg.lower())
        control = Control(
            peg_id(peg),
            label_box(board.toy, peg),
            command.run if command else None,
            tip=(hearing.purpose_of_peg(toy.puzzle.goal, peg, toy.peg_names), peg if command else ""),
            name=hearing.peg(toy.position, peg),
            role="place",
        )
        frame.add(control, 8)


def peg_id(peg: Peg) -> str:
    return f"heard peg {peg}"


def _draw_goal_card(frame: Frame, card: Box, puzzle: Puzzle, position: Position) -> None:
    """Draw the goal, with each of its pegs straight above the toy's."""
    draw_card(frame, card)
    draw_goal(frame, card.inset(0, 8), puzzle, position)


def _goal_card_of(view: View, places: Layout) -> Box | None:
    toy = view.toy
    if toy is None or not toy.goal_card or is_tower(toy.puzzle.goal):
        return None
    return goal_card(places.board, tallest_stack(toy.puzzle.goal))


def _layout_of(view: View, area: Box, with_panel: bool = False) -> Layout:
    """Divide the window for a view. `with_panel` makes room for its panel even if that is closed."""
    body, has_footer = view.body, view.footer is not None
    if not isinstance(body, BoardView):
        return layout(area, None, 0, has_footer)
    share = body.panel.share if body.panel and (body.panel.is_open or with_panel) else None
    return layout(area, share, body.strip.height if body.strip else 0, has_footer)
