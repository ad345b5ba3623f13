"""What the play screen shows round the game: the header, the ending, one line of words, and the buttons."""

from hanoi.core.rules import is_tower
from hanoi.game import coach
from hanoi.game.catalogue import day_named
from hanoi.game.records import FIRST_TOWER, is_plain_tower
from hanoi.game.referee import Ending
from hanoi.language import tr, trn
from hanoi.text import lessons, plans, playing, puzzles
from hanoi.text.line import Line, said
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, draw_row
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.play.turns import Turns
from hanoi.ui.screens.shared.awards import draw_ending, draw_mastery, draw_week
from hanoi.ui.screens.shared.chrome import draw_header, draw_line, draw_links
from hanoi.ui.screens.shared.layout import Layout


def draw_game(frame: Frame, places: Layout, turns: Turns, commands: dict[str, Command], goal_card: Box | None) -> None:
    game, context, ending = turns.game, turns.context, turns.ending
    beside = [] if game.name else [commands["fewer"], commands["more"]]
    count = playing.count(context.referee, context.settings.calm)
    title = context.title_of(game.puzzle, game.name)
    draw_header(frame, places.header, commands["menu"], title, beside, count, goal_card)
    turns.board.draw(frame, game.puzzle, turns.marks()._replace(glow=ending is not None))
    turns.drag.add_to(frame)
    if ending:
        draw_ending(frame, places.board, *playing.ending(game, ending, turns.cheer.record if turns.cheer else None))
    _draw_band(frame, places.band, turns, commands)


def draw_buttons(frame: Frame, places: Layout, commands: dict[str, Command], next_things: list[Command]) -> None:
    """Once the game is over, the things to do next take the middle, with the best of them first."""
    history = [Button(commands[name]) for name in ("undo", "redo", "restart")]
    middle = [
        Button(commands["hint"], primary=True, least_width=56, symbol="bulb"),
        Button(commands["solve"], symbol="to the end"),
        Button(commands["demo"], symbol="eye"),
    ]
    if next_things:
        middle = [Button(next_things[0], primary=True, least_width=100), *map(Button, next_things[1:])]
    draw_row(frame, places.footer, history, middle, [Button(commands["explain"], chosen=places.panel is not None)])


def _draw_band(frame: Frame, band: Box, turns: Turns, commands: dict[str, Command]) -> None:
    context, game, won = turns.context, turns.game, turns.ending is Ending.WIN
    line, offer = _most_pressing(turns)
    if turns.advice and turns.hinted_move and not turns.remark:
        _draw_hint(frame, band, turns, turns.advice, commands["go back"])
    elif line:
        draw_line(frame, band, line, commands[offer] if offer else None)
    elif won and day_named(game.name):
        label, week = band.at_most(520, 32).columns(2, 16)
        streak = playing.streak(context.achievements.streak(context.today))
        frame.text(streak, (label.right, label.cy), 19, frame.theme.ink, "strong", "right", label.w)
        draw_week(frame, week, context.achievements, context.today)
    elif won and is_plain_tower(game.puzzle) and game.puzzle.rings >= FIRST_TOWER:
        draw_mastery(frame, band, context.achievements)


def _draw_hint(frame: Frame, band: Box, turns: Turns, advice: coach.Advice, go_back: Command) -> None:
    puzzle = turns.game.puzzle
    if advice.astray:
        slip, band = band._replace(y=band.bottom - 66, h=70).cut_top(28, 4)
        lost = trn("Your last move lost ground.", "You began to lose ground {n} moves ago.", advice.astray)
        with frame.faded(turns.hint_appears.share):
            draw_line(frame, slip, said(lost, "bad"), go_back, size=18)
    chain = plans.links(advice.plan, puzzle.rules.pegs)
    draw_links(frame, band, chain, puzzle.rings, advice.errand_shown, turns.choose_link, turns.hint_appears)


def _most_pressing(turns: Turns) -> tuple[Line, str | None]:
    """The one line to say, of all that might be said, and perhaps the id of a command to offer beside it."""
    game, context = turns.game, turns.context
    puzzle, has_begun_the_path = game.puzzle, bool(context.settings.step)
    if turns.remark:
        return turns.remark, None
    if turns.asking_about_review:
        return said(tr("The review shows best moves, so this game would count as helped.")), "review"
    if turns.questioned:
        return lessons.hint_question(coach.plan_for(game)), None
    if turns.noticed:
        return playing.coached(turns.noticed), "go back" if isinstance(turns.noticed, coach.Blocked) else None
    if turns.advice and turns.advice.errand:
        return said(plans.reminder(turns.advice.errand), "quiet"), None
    if context.referee.practice:
        return said(tr("This is practice: nothing is recorded."), "quiet"), "my game"
    if game.solved:
        first_win = turns.cheer is not None and turns.cheer.first_win and turns.cheer.landed and not game.name
        return said(tr("One trick solves a tower of any size.")) if first_win and not has_begun_the_path else (), None
    misplaced = puzzles.misplaced_tower(puzzle, game.position)
    if misplaced and puzzle.rules.unrestricted:  # Under other rules it may be on its way.
        return misplaced, None
    if turns.is_stuck or (turns.is_coached and coach.going_in_circles(game)):
        return lessons.when_stuck(), None
    if not has_begun_the_path and coach.going_in_circles(game):
        return said(tr("Going round in circles? There is a trick to it.")), "learn"
    if turns.step and not (turns.is_coached and game.moves):
        return said(tr(turns.step.idea), "quiet" if game.moves else "plain"), None
    is_usual = puzzle.rules.unrestricted and is_tower(puzzle.goal)
    if (context.newcomer and not turns.step) or not (is_usual or game.moves):
        return playing.instruction(puzzle), None
    return (), None
