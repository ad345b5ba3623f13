"""Turns a view into a picture: `stage` sets the board up for it, and `draw_view` draws it."""

from hanoi.core.rules import is_tower
from hanoi.language import tr
from hanoi.ui.board.board import Board
from hanoi.ui.board.geometry import ARROW_ROOM, fit_toy
from hanoi.ui.board.picture import draw_goal
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import draw_card, draw_row
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.awards import draw_outcome
from hanoi.ui.screens.shared.chrome import draw_caption, draw_heading
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.layout import Layout, goal_card, layout
from hanoi.ui.screens.shared.screen import Screen
from hanoi.ui.screens.shared.view import BoardView, Caption, Toy, View

_FOR_PEG_NAMES = 30  # points


def stage(screen: Screen, context: Context) -> View:
    """Return a screen's view, having told the board where its toy stands and where the rings belong."""
    view = screen.view()
    toy, board = view.toy, context.board
    if toy is None:
        return view
    places = _layout_of(view, context.viewport.area)
    card = _goal_card_of(toy, places)
    headroom = card.bottom + ARROW_ROOM - places.board.y if card else toy.headroom
    box = places.board.cut_bottom(_FOR_PEG_NAMES)[1] if toy.peg_names else places.board
    geometry = fit_toy(box, toy.puzzle.rules.pegs, toy.puzzle.rings, context.viewport.scale, toy.carried, headroom)
    was_in_flight = board.in_flight
    board.show(toy.identity, geometry, toy.position)
    board.name_pegs(toy.peg_names)
    # That may have sent rings into the air, and a view shows some things only once they are all at rest.
    return view if board.in_flight == was_in_flight else screen.view()


def draw_view(frame: Frame, view: View, board: Board) -> None:
    """Draw any screen's view, from the top of the window down. Controls take the focus in this order too."""
    places = _layout_of(view, frame.area)
    card = _goal_card_of(view.toy, places) if view.toy else None
    if view.toy and card:
        _draw_goal_card(frame, card, view.toy)
    if view.heading:
        draw_heading(frame, places.header, view.heading, card)
    if isinstance(view.body, BoardView):
        _draw_board(frame, places, view.body, board)
        if panel := view.body.panel:
            open_panel = _layout_of(view, frame.area, with_panel=True).panel
            assert open_panel is not None
            panel.draw(frame, open_panel)
        if strip := view.body.strip:
            strip.draw(frame, places.strip)
    else:
        view.body(frame, places.page)
    if footer := view.footer:
        room = draw_row(frame, places.footer, footer.left, footer.middle, footer.right)
        if footer.between:
            footer.between(frame, room)


def _draw_board(frame: Frame, places: Layout, body: BoardView, board: Board) -> None:
    toy = body.toy
    board.draw(frame, toy.puzzle if toy.goal_marked else toy.puzzle._replace(goal=""), toy.marks)
    if toy.hand:
        toy.hand.add_to(frame)
    if body.over_the_toy:
        body.over_the_toy(frame, places.board)
    if body.outcome:
        draw_outcome(frame, places.board, body.outcome)
    if isinstance(body.caption, Caption):
        draw_caption(frame, places.band, body.caption)
    else:
        body.caption(frame, places.band)


def _draw_goal_card(frame: Frame, card: Box, toy: Toy) -> None:
    draw_card(frame, card)
    label, picture = card.inset(14, 9).cut_top(18, 3)
    frame.text(tr("Make this"), (label.x + 4, label.cy), 16, frame.theme.quiet, "strong", "left", label.w)
    draw_goal(frame, picture, toy.puzzle, toy.position)


def _goal_card_of(toy: Toy, places: Layout) -> Box | None:
    is_wanted = toy.goal_card and not is_tower(toy.puzzle.goal)
    return goal_card(places, toy.puzzle.rules.pegs) if is_wanted else None


def _layout_of(view: View, area: Box, with_panel: bool = False) -> Layout:
    """Divide the window for a view. `with_panel` makes room for its panel even if that is closed."""
    body, has_footer = view.body, view.footer is not None
    if not isinstance(body, BoardView):
        return layout(area, None, 0, has_footer)
    share = body.panel.share if body.panel and (body.panel.is_open or with_panel) else None
    return layout(area, share, body.strip.height if body.strip else 0, has_footer)
