"""What the play screen offers once its puzzle is solved."""

import random
from functools import partial

from hanoi.game import catalogue
from hanoi.game.kinds import FREE_PLAY
from hanoi.game.referee import Ending, Referee
from hanoi.language import tr, trn
from hanoi.ui.kit.commands import Action, Command
from hanoi.ui.screens.play.turns import Turns
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.on_the_path import after_a_pass, onward_from

_MOST_OFFERS = 3  # that the footer has room for


def next_things(turns: Turns, context: Context, restart: Action, review: Action) -> list[Command]:
    """Return what there is to do next, the best first. There is nothing until the puzzle is solved."""
    game, ending, finish = turns.game, turns.referee.ending, turns.finish
    if ending is None:
        return []
    retry, onward = _retry(turns.referee, ending, restart), _onward(turns, context)
    label = trn("See my slip", "See my {n} slips", finish.slips) if finish and finish.slips else tr("Review")
    look_back = Command("review", label, review, ("v",), enabled=game.moves > 0)
    if finish and finish.is_first_win and not context.settings.step:
        return [Command("learn", tr("Learn the trick"), intents.OpenNextStep), *(retry or [onward]), look_back]
    if turns.step and ending is Ending.WIN and context.achievements.passes(turns.step):
        ways_on = after_a_pass(turns.step, context)
        return [*ways_on, *retry, look_back][:_MOST_OFFERS]
    return [*retry, look_back, onward] if retry else [onward, look_back]


def _retry(referee: Referee, ending: Ending, restart: Action) -> list[Command]:
    """Return the command to play this puzzle again, or none if nothing more can be earned by that today."""
    game = referee.game
    if ending is Ending.BY_SOLVER:
        label = tr("Now you try")
    elif ending is Ending.PRACTICE:
        label = tr("Play for real")
    elif game.moves > game.puzzle.best:
        label = trn("Try for {n}", "Try for {n}", game.puzzle.best)
    elif game.attempt.helped and not referee.is_helped_for_the_day:
        label = tr("Try without help")
    else:
        return []
    return [Command("again", label, restart)]


def _onward(turns: Turns, context: Context) -> Command:
    puzzle, kind = turns.game.puzzle, turns.game.kind
    if turns.step:
        return onward_from(turns.step, context)
    if kind == FREE_PLAY and not puzzle.towers:
        another = partial(catalogue.another, puzzle, random.randbytes(6).hex())
        return Command(
            "onward", tr("Another"), partial(intents.WaitFor, another, partial(intents.OpenGame, afresh=True))
        )
    if kind == FREE_PLAY and (rings := puzzle.rings + 1) <= catalogue.most_playable_rings(puzzle.rules.pegs):
        larger = partial(intents.OpenGame, catalogue.resized(puzzle, rings))
        return Command("onward", trn("Next: {n} ring", "Next: {n} rings", rings), larger)
    return Command("onward", tr("More puzzles"), intents.ShowMenu)
