"""How the play screen shows what is being said: as a caption under the toy, and as marks on it."""

import math
from functools import partial

from hanoi.core.rules import is_tower, span
from hanoi.game import coach
from hanoi.game.catalogue import day_named
from hanoi.game.coach import Advice
from hanoi.game.records import FIRST_TOWER, is_plain_tower
from hanoi.game.referee import Ending
from hanoi.text import lessons, plans, playing, puzzles
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.play.turns import HelpWarning, Question, Remark, Turns
from hanoi.ui.screens.shared.awards import draw_mastery, draw_week
from hanoi.ui.screens.shared.chrome import draw_caption, draw_links
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import blocked_marks
from hanoi.ui.screens.shared.view import Caption, Drawing

_LONG_STILLNESS = 25  # seconds


def caption(turns: Turns, context: Context, commands: dict[str, Command]) -> Caption | Drawing:
    match turns.saying:
        case Remark(words) | Question(words):
            return Caption(words())
        case HelpWarning(words, command_id):
            return Caption(words(), commands[command_id])
        case coach.Blocked() as blocked:
            return Caption(playing.coached(blocked), commands["go back"])
        case coach.Freed() | coach.Settled() as noticed:
            return Caption(playing.coached(noticed))
        case Advice() as advice if advice.pending:
            return partial(_draw_hint, turns, advice, commands["go back"])
        case Advice() as advice if advice.errand:
            return Caption(playing.follow_on(advice.errand))
    if turns.referee.practice:
        return Caption(playing.practice(), commands["my game"])
    return _after_the_end(turns, context) if turns.game.solved else _unprompted(turns, context, commands)


def marks(turns: Turns) -> Marks:
    position, move, topic = turns.game.position, turns.hinted_move, turns.topic
    shown = Marks(glow=turns.ending is not None, drawn=turns.hint_appears.share)
    if move:
        ring = span(move.ring, move.ring)
        ghost = ghost_of(position, ring, move.dest)
        shown = shown._replace(ghosts=(ghost,), halos=((ring, "accent"),), arrows=((move, "accent"),))
    if turns.hand.holding:
        return Marks(turns.hand.ghosts, arrows=shown.arrows, glow=shown.glow)
    if isinstance(topic, coach.Blocked):
        return blocked_marks(position, topic)
    if isinstance(topic, Advice) and (errand := topic.errand_shown):
        return shown._replace(ghosts=(ghost_of(position, errand.rings, errand.peg, faint=move is None),))
    return shown


def stuck_from(turns: Turns) -> float:
    """Return the time from which a learner who has done nothing is taken to be stuck, and is prompted."""
    return turns.said_at + _LONG_STILLNESS if turns.is_coached and not turns.game.solved else math.inf


def _unprompted(turns: Turns, context: Context, commands: dict[str, Command]) -> Caption:
    """Return what stands under a game in progress when nothing has just happened. Often that is nothing."""
    game, puzzle = turns.game, turns.game.puzzle
    misplaced = puzzles.misplaced_tower(puzzle, game.position)
    if misplaced and puzzle.rules.unrestricted:  # Under other rules the tower may be on its way.
        return Caption(misplaced)
    if context.clock.now >= stuck_from(turns) or (turns.is_coached and coach.going_in_circles(game)):
        return Caption(lessons.when_stuck())
    if not context.settings.step and coach.going_in_circles(game):
        return Caption(playing.going_in_circles(), commands["learn"])
    if turns.step and not (turns.is_coached and game.moves):
        return Caption(playing.idea_of(turns.step, begun=game.moves > 0))
    is_usual = puzzle.rules.unrestricted and is_tower(puzzle.goal)
    if (context.newcomer and not turns.step) or not (is_usual or game.moves):
        return Caption(playing.instruction(puzzle))
    return Caption(())


def _after_the_end(turns: Turns, context: Context) -> Caption | Drawing:
    game = turns.game
    if turns.ending is not Ending.WIN:
        return Caption(())
    if turns.finish and turns.finish.is_first_win and not game.name and not context.settings.step:
        return Caption(playing.one_trick())
    if day_named(game.name):
        return partial(_draw_streak, context)
    if is_plain_tower(game.puzzle) and game.puzzle.rings >= FIRST_TOWER:
        return partial(draw_mastery, context.achievements)
    return Caption(())


def _draw_streak(context: Context, frame: Frame, band: Box) -> None:
    label, week = band.at_most(520, 32).columns(2, 16)
    streak = playing.streak(context.achievements.streak(context.today))
    frame.text(streak, (label.right, label.cy), 19, frame.theme.ink, "strong", "right", label.w)
    draw_week(frame, week, context.achievements, context.today)


def _draw_hint(turns: Turns, advice: Advice, go_back: Command, frame: Frame, band: Box) -> None:
    """Draw a hint's chain of reasons and, above it, any word about ground that was lost."""
    puzzle = turns.game.puzzle
    if advice.astray:
        slip, band = band._replace(y=band.bottom - 66, h=70).cut_top(28, 4)
        with frame.faded(turns.hint_appears.share):
            draw_caption(frame, slip, Caption(playing.lost_ground(advice.astray), go_back, size=18))
    chain = plans.links(advice.plan, puzzle.rules.pegs)
    draw_links(frame, band, chain, puzzle.rings, advice.errand_shown, turns.choose_link, turns.hint_appears)
