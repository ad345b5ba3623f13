"""How the play screens show what is being said: as a caption under the toy, and as marks on it."""

import math
from functools import partial

from hanoi.core.rules import is_tower, span
from hanoi.game import coach
from hanoi.game.coach import Advice
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.path import ends_its_chapter
from hanoi.game.records import FIRST_TOWER, is_plain_tower
from hanoi.game.referee import Ending
from hanoi.text import lessons, plans, playing, puzzles
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.play.turns import HelpWarning, HintQuestion, Remark, Turns
from hanoi.ui.screens.shared.awards import draw_mastery
from hanoi.ui.screens.shared.chrome import draw_caption, draw_links
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.moving import blocked_marks
from hanoi.ui.screens.shared.view import Caption, Drawing

_LONG_STILLNESS = 25  # seconds


def what_is_said(turns: Turns, commands: dict[str, Command]) -> Caption | Drawing | None:
    """Return the caption for a remark, a warning, the coach or a hint, or None if there is none of these."""
    match turns.saying:
        case Remark(words) | HintQuestion(words):
            return Caption(words())
        case HelpWarning(words, command_id):
            return Caption(words(), commands[command_id])
        case coach.Blocked() as blocked:
            return Caption(playing.coached(blocked), commands["go back"])
        case coach.Freed() | coach.Settled() as noticed:
            return Caption(playing.coached(noticed))
        case Advice() as advice if advice.pending:
            return partial(_draw_hint, turns, advice, commands.get("go back"))
        case Advice() as advice if advice.errand:
            return Caption(playing.follow_on(advice.errand))
    return None


def unprompted(turns: Turns, context: Context, commands: dict[str, Command]) -> Caption | Drawing:
    """Return what stands under the toy when nothing has just happened. Often that is nothing."""
    if turns.referee.practice:
        return Caption(playing.practice(), commands["my game"])
    return _after_the_end(turns, context) if turns.game.solved else _under_way(turns, context, commands)


def marks(turns: Turns) -> Marks:
    position, move, topic = turns.game.position, turns.hinted_move, turns.topic
    shown = Marks(glow=turns.ending is not None, drawn=turns.hint_appears.share)
    if move:
        ring = span(move.ring, move.ring)
        ghost = ghost_of(position, ring, move.dest)
        shown = shown._replace(ghosts=(ghost,), halos=((ring, "accent"),), arrows=((move, "accent"),))
    if turns.hand.holding:
        return Marks(turns.hand.ghosts, arrows=shown.arrows, glow=shown.glow)
    if isinstance(topic, HintQuestion):
        return shown._replace(halos=tuple((span(ring, ring), "accent") for ring in topic.rings))
    if isinstance(topic, coach.Blocked):
        return blocked_marks(position, topic)
    if isinstance(topic, Advice) and (errand := topic.errand_shown):
        return shown._replace(ghosts=(ghost_of(position, errand.rings, errand.peg, faint=move is None),))
    return shown


def stuck_from(turns: Turns) -> float:
    """Return the time from which a learner who has done nothing is taken to be stuck, and is prompted."""
    return turns.said_at + _LONG_STILLNESS if turns.is_coached and not turns.game.solved else math.inf


def _under_way(turns: Turns, context: Context, commands: dict[str, Command]) -> Caption:
    game, puzzle = turns.game, turns.game.puzzle
    misplaced = puzzles.misplaced_tower(puzzle, game.position)
    if misplaced and puzzle.rules.unrestricted:  # Under other rules the tower may be on its way.
        return Caption(misplaced)
    if turns.step and turns.step.within is not None and game.moves >= turns.step.within:
        return Caption(playing.out_of_moves(turns.step))  # Said any sooner, it would tell which move was the slip.
    if context.clock.now >= stuck_from(turns) or (turns.is_coached and coach.going_in_circles(game)):
        return Caption(lessons.when_stuck())
    if not context.settings.step and coach.going_in_circles(game):
        return Caption(playing.going_in_circles(), commands["learn"])
    unsaid = "" if game.moves else None  # A line that stays for the whole game is heard only at its start.
    if turns.step and not (turns.is_coached and game.moves):
        return Caption(playing.idea_of(turns.step, begun=game.moves > 0), heard_as=unsaid)
    is_usual = puzzle.rules.unrestricted and is_tower(puzzle.goal)
    if (context.newcomer and not turns.step) or not (is_usual or game.moves):
        is_a_picture = not is_tower(puzzle.goal)  # A listener is told such a goal peg by peg.
        return Caption(playing.instruction(puzzle), heard_as="" if is_a_picture else unsaid)
    return Caption(())


def _after_the_end(turns: Turns, context: Context) -> Caption | Drawing:
    game = turns.game
    if turns.step and turns.ending:
        is_passed, is_last = context.achievements.passes(turns.step), ends_its_chapter(context.path, turns.step)
        return Caption(playing.after_a_step(turns.step, game, is_passed, is_last))
    if turns.ending and turns.referee.is_helped_for_the_day and game.attempt.helped and not game.has_three_stars:
        return Caption(playing.unaided_tomorrow())
    if turns.ending is not Ending.WIN:
        return Caption(())
    if turns.finish and turns.finish.is_first_win and game.kind == FREE_PLAY and not context.settings.step:
        return Caption(playing.one_trick())
    if is_plain_tower(game.puzzle) and game.puzzle.rings >= FIRST_TOWER:
        return partial(_draw_mastery, context)
    return Caption(())


def _draw_mastery(context: Context, frame: Frame, band: Box) -> None:
    with frame.read_as(band, ""):  # Its buttons have names, and a row of numbers is no news.
        draw_mastery(context.achievements, frame, band)


def _draw_hint(turns: Turns, advice: Advice, go_back: Command | None, frame: Frame, band: Box) -> None:
    """Draw a hint's chain of reasons and, above it, any word about lost ground that `go_back` would regain."""
    puzzle = turns.game.puzzle
    if advice.astray and go_back:
        height = max(70, band.h + 16)  # It borrows the gaps above and below the band.
        slip, band = band._replace(y=band.bottom + 4 - height, h=height).cut_top(height * 0.4, 4)
        with frame.faded(turns.hint_appears.share):
            draw_caption(frame, slip, Caption(playing.lost_ground(advice.astray), go_back, size=18))
    chain = plans.links(advice.plan, puzzle.rules.pegs)
    every_link = plans.as_text(chain) if frame.heard else ""  # A screen reader has room for them all.
    with frame.read_as(band._replace(h=0), every_link):
        draw_links(frame, band, chain, puzzle.rings, advice.errand_shown, turns.choose_link, turns.hint_appears)
