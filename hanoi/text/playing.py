"""What is said to someone who is playing."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.refusal import Cause, Refusal
from hanoi.core.rules import Rules, is_tower
from hanoi.core.solve.plan import Errand
from hanoi.game.coach import Blocked, Freed, Settled
from hanoi.game.history import Game
from hanoi.game.path import PathStep
from hanoi.game.records import Record, stars
from hanoi.game.referee import Ending, Referee
from hanoi.language import about_rings, short, tr, trn
from hanoi.text import plans, puzzles
from hanoi.text.line import Line, said, stressed
from hanoi.text.numbers import clock


class Star(NamedTuple):
    name: str
    earned: bool
    caption: str = ""


class Outcome(NamedTuple):
    """What is said at an ending: a headline, and under it either the stars or a line."""

    headline: str
    stars: tuple[Star, ...] = ()
    line: str = ""


def instruction(puzzle: Puzzle) -> Line:
    """Return what a newcomer must do, and the rule that they must keep."""
    if not is_tower(puzzle.goal):
        task = tr("Drag the rings until they match the picture.")
    elif puzzle.rings == 1:
        return said(tr("Drag the ring to {peg}.", peg=puzzle.goal[0]))
    else:
        task = tr("Drag the rings to {peg}, one at a time.", peg=puzzle.goal[0])
    rule = tr("Never put a larger ring on a smaller.") if puzzle.rules.unrestricted else puzzles.rule(puzzle.rules)
    return (task, "plain"), (rule, "quiet")


def idea_of(step: PathStep, begun: bool) -> Line:
    """Return a step's idea. Before the first move it also says all that it takes to pass."""
    return said(tr(step.idea), "quiet") if begun else said(tr(step.idea)) + said(_to_pass(step), "accent")


def verdict_on_step(step: PathStep, game: Game, was_passed_before: bool) -> Outcome:
    """Return the one verdict on a step's finished game: whether it has passed and, if not, why."""
    helped, moves = game.attempt.helped, game.moves
    if step.is_passed_by(moves, helped):
        headline = tr("You took the dare, and won") if step.is_a_dare else tr("Step passed")
        return Outcome(headline, line=against_fewest(moves, game.puzzle.best))
    if was_passed_before:
        return Outcome(tr("Solved"), line=tr("You had passed this already."))
    if step.is_passed_by(moves, helped=False):
        return Outcome(tr("Not passed yet"), line=tr("You had help."))
    if step.within == game.puzzle.best:
        return Outcome(tr("Not passed yet"), line=against_fewest(moves, game.puzzle.best))
    not_yet = trn(
        "That took {n} move: the plan is not yet yours.", "That took {n} moves: the plan is not yet yours.", moves
    )
    return Outcome(tr("Not passed yet"), line=not_yet)


def after_a_step(step: PathStep, game: Game, is_passed: bool, ends_its_chapter: bool) -> Line:
    """Return what it takes to pass, if the step is not passed, or else what a chapter that ends here has taught."""
    if not is_passed:
        return said(_to_pass(step), "accent")
    has_shown_it = step.is_passed_by(game.moves, game.attempt.helped)
    return said(tr(step.chapter.learned)) if has_shown_it and ends_its_chapter and step.chapter.learned else ()


def out_of_moves(step: PathStep) -> Line:
    return (tr("This try is too long to pass. Undo, or restart."), "bad"), (_to_pass(step), "plain")


def _to_pass(step: PathStep) -> str:
    if step.within is None:
        return tr("To pass, win with no hint.")
    return trn(
        "To pass, win within {n} move, with no hint.", "To pass, win within {n} moves, with no hint.", step.within
    )


def how_to_edit(editing_goal: bool, rules: Rules) -> Line:
    advice = tr("Drag any ring to where it must end.") if editing_goal else tr("Drag any ring to where it begins.")
    return said(advice, "quiet") + (() if rules.unrestricted else said(puzzles.rule(rules)))


def back_where_left() -> Line:
    return said(tr("Back where you left it. Restart begins afresh."), "quiet")


def earlier_moves_kept() -> Line:
    return said(tr("Your earlier moves here are kept. Undo and Redo lead to them."), "quiet")


def restarted() -> Line:
    return said(tr("Restarted. Undo brings that game back."), "quiet")


def practice() -> Line:
    return said(tr("This is practice: nothing is recorded."), "quiet")


def nothing_to_move() -> Line:
    return said(tr("It is solved: there is nothing left to move."))


def review_is_help() -> Line:
    return said(tr("The review shows best moves, so this game would count as helped."))


def explain_is_help() -> Line:
    return said(tr("Explain shows the way, so this game would count as helped."))


def going_in_circles() -> Line:
    return said(tr("Going round in circles? There is a trick to it."))


def one_trick() -> Line:
    return said(tr("One trick solves a tower of any size."))


def lost_ground(moves_ago: int) -> Line:
    return said(trn("Your last move lost ground.", "You began to lose ground {n} moves ago.", moves_ago), "bad")


def follow_on(errand: Errand) -> Line:
    return said(plans.reminder(errand), "quiet")


def refused(refusal: Refusal) -> Line:
    return said(refusal.message, "bad")


def streak(days: int) -> str:
    return trn("A streak of {n} day", "A streak of {n} days", days)


def moves_in(title: str, moves: int) -> str:
    """Return a game's title, with how far it has got."""
    return trn("{title}, {n} move in", "{title}, {n} moves in", moves, title=title)


def empty_peg(peg: str) -> Line:
    return refused(Refusal(Cause.EMPTY_PEG, 0, peg, peg))


def only_the_top(top: int, touched: int) -> Line:
    return said(tr("Only a top ring can move, so you have ring {top}, not ring {touched}.", top=top, touched=touched))


def coached(noticed: Freed | Settled | Blocked) -> Line:
    """Return the coach's words for what it has noticed about a move."""
    if isinstance(noticed, Freed):
        free = tr("Ring {ring} is free, and {peg} is clear.", ring=noticed.ring, peg=noticed.peg)
        return stressed(free, tr("That is the trick."))
    if isinstance(noticed, Settled):
        return stressed(tr("Ring {ring} is home for good.", ring=noticed.ring), tr("Which ring is next?"))
    errand, (ring, _, peg) = noticed.errand, noticed.errand.waiting
    if noticed.is_goal:
        need = tr("Ring {ring} must end on {peg}, and that peg is taken.", ring=ring, peg=peg)
    else:
        need = tr(
            "Ring {ring} needs {peg}, to get out of a larger ring's way, and that peg is taken.", ring=ring, peg=peg
        )
    back = about_rings(
        "Undo that: ring {first} belonged on {peg}.",
        "Undo that: rings {first}–{last} belonged on {peg}.",
        errand.rings,
        peg=errand.peg,
    )
    return (need, "bad"), (back, "accent")


def for_the_day(warning: Callable[[], Line]) -> Line:
    return warning() + said(tr("So would any other try today."))


def unaided_tomorrow() -> Line:
    return said(tr("You had help today. It can be won unaided tomorrow."), "quiet")


def demo_is_help() -> Line:
    return said(tr("The demo shows the solution, so this game would count as helped."))


def count(referee: Referee, calm: bool) -> tuple[str, str]:
    """Return the count of moves made, and the quiet words that follow it in the heading."""
    game = referee.game
    facts = [trn("move", "moves", game.moves), tr("fewest {moves}", moves=short(game.puzzle.best))]
    return short(game.moves), " · ".join(facts + _standing(referee, calm))


def _standing(referee: Referee, calm: bool) -> list[str]:
    """Return a few words each for the moves to go, the clock, and whether the game is practice or helped."""
    game, facts = referee.game, []
    is_unaided = not (referee.practice or referee.is_helped)
    if not calm and not is_unaided:  # Trying moves against this number would solve any puzzle.
        facts.append(tr("{moves} to go", moves=short(game.puzzle.distance(game.position))))
    if not calm:
        facts.append(clock(game.attempt.seconds))
    if not is_unaided:
        facts.append(tr("practice") if referee.practice else tr("helped"))
    return facts


def against_fewest(moves: int, fewest: int) -> str:
    if moves <= fewest:
        return trn("{n} move, the fewest possible", "{n} moves, the fewest possible", moves)
    extra = short(moves - fewest)
    return trn("{n} move, {extra} more than the fewest", "{n} moves, {extra} more than the fewest", moves, extra=extra)


def outcome(game: Game, how: Ending, record: Record | None) -> Outcome:
    fewest = game.puzzle.best
    if how is Ending.NOTHING_TO_DO:
        return Outcome(tr("Already solved"), line=tr("This puzzle starts at its goal."))
    if how is not Ending.WIN:
        headline = tr("The solver finished it") if how is Ending.BY_SOLVER else tr("Solved")
        return Outcome(headline, line=against_fewest(game.moves, fewest))
    won, time = stars(game.moves, game.attempt.helped, fewest), clock(game.attempt.seconds)
    took = tr("in {time}, your quickest", time=time) if record is Record.QUICKEST else tr("in {time}", time=time)
    extra = "" if won.fewest_moves else tr("{moves} too many", moves=short(game.moves - fewest))
    if record is Record.FEWEST and extra:
        extra = tr("{moves} too many, your best yet", moves=short(game.moves - fewest))
    named = (
        Star(tr("Solved"), won.solved, took),
        Star(tr("No help"), won.no_help, "" if won.no_help else tr("you had help")),
        Star(tr("Fewest moves"), won.fewest_moves, extra),
    )
    return Outcome(tr("Perfect") if all(won) else tr("Well done"), named)
