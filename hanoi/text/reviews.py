"""What is said about a game that is looked back on."""

from collections.abc import Sequence

from hanoi.core.rules import Move, Position, is_tower
from hanoi.core.solve.plan import Errand, Plan
from hanoi.game.coach import Blocked
from hanoi.game.reasons import Slip
from hanoi.game.review import Mistake, Review
from hanoi.language import about_rings, short, tr, trn
from hanoi.text import reasons
from hanoi.text.line import Line, said
from hanoi.text.puzzles import misplaced_tower

_MOST_DOUBTS, _MOST_LINKS = 2, 3  # that there is room for


def findings(bug: str, doubts: Sequence[tuple[int, str]], note: str) -> Line:
    """Return what `check` found in a move list: its bug, and its first few doubts, each with its line's number.

    The doubts are in the command's own words, and so in English.
    """
    found = said(bug, "bad") if bug else ()
    for line, reason in doubts[:_MOST_DOUBTS]:
        found += said(tr("Check line {line} by hand: {reason}", line=short(line), reason=reason))
    if more := len(doubts[_MOST_DOUBTS:]):
        found += said(trn("There is {n} more doubt.", "There are {n} more doubts.", more), "quiet")
    return found + (said(note, "quiet") if note else ())


def progress(review: Review, stop: int) -> tuple[str, str]:
    """Return the heading's count: the moves made at this stop, and the words that follow."""
    made, fewest = short(review.states[-1].moves), short(review.puzzle.best)
    return short(review.states[stop].moves), tr("of {moves} · fewest {fewest}", moves=made, fewest=fewest)


def at_the_end(review: Review, mistakes: list[Mistake]) -> Line:
    """Return the words for the last stop: why a list ends there, or how the game stands and what was wasted."""
    state = review.states[-1]
    if fault := review.fault:
        illegal = tr("Move {move}, on line {line}, is illegal.", move=short(state.moves + 1), line=short(fault.line))
        refusal = review.puzzle.rules.refusal(state.position, *fault.move)  # The stored reason is in English.
        return (illegal, "bad"), (refusal.message if refusal else fault.reason, "plain")
    if review.unreadable_line:
        return said(
            tr("Line {line} cannot be read, so the list stops here.", line=short(review.unreadable_line)), "bad"
        )
    left, lost = review.distance(review.last), review.lost(0, review.last)
    standing = trn("{n} move to go.", "{n} moves to go.", left) if left else tr("Solved.")
    cost = said(tr("Not a move wasted."), "accent")
    if mistakes:
        cost = said(trn("{n} move was wasted.", "{n} moves were wasted.", lost), "bad")
    return misplaced_tower(review.puzzle, state.position) or said(standing) + cost


def before_a_move(review: Review, stop: int, plan: Plan | None) -> Line:
    """Return the next move that was made and, if it was a slip, the better one. A solved position has no plan."""
    move, made = review.states[stop + 1].entry, review.made(stop, stop + 1)
    if not isinstance(move, Move):
        return said(trn("Next comes {n} move of the solver's.", "Next come {n} moves of the solver's.", made))
    played = tr("Ring {ring} went from {source} to {dest}.", ring=move.ring, source=move.source, dest=move.dest)
    if not review.lost(stop, stop + 1):
        return (played, "plain"), (tr("That was a best move."), "accent")
    if plan is None:
        return (played, "bad"), (tr("The puzzle was already solved."), "plain")
    return (played, "bad"), *_better(plan, review.states[stop].position, review.puzzle.rules.pegs)


def with_a_reason(slip: Slip, before: Position) -> Line:
    """Return a slip that is about to be seen, with the reason that a hint would give for it."""
    ring, source, dest = slip.move
    played = tr("Ring {ring} went from {source} to {dest}.", ring=ring, source=source, dest=dest)
    return (played, "bad"), (reasons.reason(slip, before), "plain")


def _better(plan: Plan, position: Position, pegs: int) -> Line:
    """Return what should have been done instead of a slip, reasoning from the largest ring out of place."""
    ring, _, peg = plan.move
    if not plan.errands:
        if peg == plan.home:
            return said(tr("Ring {ring} was free to go to {peg}.", ring=ring, peg=peg), "accent")
        by_way = tr("Ring {ring} was free to go to {peg}, on its way to {home}.", ring=ring, peg=peg, home=plan.home)
        return said(by_way, "accent")
    errand = plan.errands[0]
    if pegs == 3:
        *reasons_why, last = _chain(plan)
        if not plan.ends_with_its_move:
            reasons_why, last = [*reasons_why, last], tr("Best was ring {ring} to {peg}.", ring=ring, peg=peg)
        return *((words, "plain") for words in reasons_why), (last, "accent")
    if not plan.milestones:  # The move is the whole errand.
        return said(_reason(plan, errand), "accent")
    # While a tower stands whole, the choice is where it all goes. Once it is spread out, the nearest ring counts too.
    is_whole = is_tower(position[errand.rings[0] - 1 : errand.rings[-1]])
    if plan.makes_way_for and not is_whole:
        larger = plan.makes_way_for
        best = tr("Best was ring {ring} to {peg}, to make way for ring {larger}.", ring=ring, peg=peg, larger=larger)
    else:
        best = tr("Best was ring {ring} to {peg}.", ring=ring, peg=peg)
    return (_reason(plan, errand), "plain"), (best, "accent")


def _chain(plan: Plan) -> list[str]:
    """Return a sentence for each errand of a plan, down to the smallest. Of many, the middle ones are left out."""
    chain = [_reason(plan, errand) for errand in plan.errands]
    return chain if len(chain) <= _MOST_LINKS else [chain[0], tr("And so on, down to the smaller rings."), chain[-1]]


def _reason(plan: Plan, errand: Errand) -> str:
    """Return where a larger ring needed the smaller ones. They "belonged" there only if no other peg would do."""
    blanks = {"ring": errand.waiting.ring, "needed": errand.waiting.dest, "peg": errand.peg}
    if plan.forced:
        return about_rings(
            "Ring {ring} needs {needed}, so ring {first} belonged on {peg}.",
            "Ring {ring} needs {needed}, so rings {first}–{last} belonged on {peg}.",
            errand.rings,
            **blanks,
        )
    return about_rings(
        "Before ring {ring} goes to {needed}, a best way puts ring {first} on {peg}.",
        "Before ring {ring} goes to {needed}, a best way puts rings {first}–{last} on {peg}.",
        errand.rings,
        **blanks,
    )


def wrong_peg(blocked: Blocked) -> Line:
    errand = blocked.errand
    return (
        (tr("Ring {ring} needs {peg}.", ring=errand.waiting.ring, peg=errand.waiting.dest), "bad"),
        (
            trn(
                "The tower of {n} belonged on {peg}.",
                "The tower of {n} belonged on {peg}.",
                len(errand.rings),
                peg=errand.peg,
            ),
            "accent",
        ),
    )
