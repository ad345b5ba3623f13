"""Words for the reasons about a puzzle with a par: the nudge, the slip, and the key move."""

from collections.abc import Mapping, Sequence

from hanoi.core.rules import Position
from hanoi.game.reasons import Busy, InTheWay, KeyMove, Need, Needless, Nudge, Slip
from hanoi.language import tr, trn
from hanoi.text.line import Line, said


def nudge(nudge: Nudge) -> Line:
    """Return the news that par is in reach, and then what the count shows."""
    facts = []
    if len(nudge.aside) == 1:
        facts.append(tr("Ring {ring} must step aside for a larger ring.", ring=nudge.aside[0]))
    elif nudge.aside:
        facts.append(tr("Rings {rings} must step aside for larger rings.", rings=_listed(nudge.aside)))
    if nudge.busy:
        facts.append(_busy(nudge.busy))
    elif nudge.spare:
        facts.append(trn("{n} more move is only to make room.", "{n} more moves are only to make room.", nudge.spare))
    elif nudge.aside:
        facts.append(tr("No other move is spare."))
    else:
        facts.append(tr("Every move takes a ring towards its goal peg."))
    if nudge.last and len(facts) == 1:
        facts.append(tr("Ring {ring} goes home last.", ring=nudge.last))
    return (tr("Par is in reach."), "accent"), *((fact, "plain") for fact in facts)


def slip(slip: Slip, on_the_toy: Position) -> Line:
    """Return how many moves were right, and why the next was not."""
    right = slip.number - 1
    lead = said(tr("Your first move lost par."), "bad")
    if right:
        lead = said(trn("Your first move was right.", "Your first {n} moves were right.", right), "accent")
    return lead + said(reason(slip, on_the_toy))


def reason(slip: Slip, on_the_toy: Position) -> str:
    """Return why a move lost ground, and what that costs. It is in the present tense only if the toy still shows it."""
    cause, blanks = slip.cause, {"ring": slip.move.ring, "peg": slip.move.dest, "move": slip.number}
    if isinstance(cause, InTheWay):
        blanks["larger"] = cause.trip.ring
        if cause.is_the_whole_reason and slip.is_true_of(on_the_toy):
            return _in_the_way(cause.need, cause.is_home, blanks)
        what = _was_in_the_way(cause.need, blanks)
    elif cause is Needless.LEFT_HOME:
        what = tr("Move {move} took ring {ring} off its goal peg, where it could have stayed.", **blanks)
    elif cause is Needless.WRONG_WAY:
        what = tr("Move {move} took ring {ring} further from its goal peg.", **blanks)
    elif cause is Needless.STOPOVER:
        what = tr("Ring {ring} had no need to stop on {peg}: at the right time, one move takes it home.", **blanks)
    else:
        what = tr("Move {move} took ring {ring} to {peg}.", **blanks)
    return " ".join((what, _cost(slip)))


def before_the_slip(slip: Slip) -> Line:
    """Return the words for a player who has gone back to just before their slip."""
    lost = tr("Ring {ring} to {peg} loses par.", ring=slip.move.ring, peg=slip.move.dest)
    return (lost, "plain"), (tr("What else could you do here?"), "accent")


def key_move(key: KeyMove | None) -> Line:
    """Return the key move of a win at par, and why it works."""
    if key is None:
        return said(tr("The usual plan worked: the largest stray ring first, by the quickest way."), "accent")
    blanks = {"move": key.number, "ring": key.move.ring, "peg": key.rests_on}
    if key.lets_by:
        blanks |= {"other": key.lets_by.ring, "dest": key.lets_by.dest}
        why = tr("Ring {ring} waits on {peg}, which lets ring {other} go to {dest}.", **blanks)
    elif key.meanwhile:
        other, _, dest = key.meanwhile
        blanks |= {"other": other, "dest": dest}
        why = tr("Ring {ring} waits on {peg}, out of the way while ring {other} goes to {dest}.", **blanks)
    else:
        why = tr(
            "Ring {ring} goes home before ring {larger}, which can get there without disturbing it.",
            larger=key.largest,
            **blanks,
        )
    return (tr("The key was move {move}.", **blanks), "accent"), (why, "plain")


def hurrying(key: KeyMove) -> Line:
    """Return what the obvious plan would have cost in place of the key move."""
    cost = trn(
        "Hurrying ring {ring} home instead makes it at least {n} move.",
        "Hurrying ring {ring} home instead makes it at least {n} moves.",
        key.hurried,
        ring=key.largest,
    )
    return said(cost, "quiet")


def _cost(slip: Slip) -> str:
    if slip.cost is None:
        return trn("That costs {n} extra move.", "That costs {n} extra moves.", slip.lost)
    return trn(
        "That costs ring {ring} at least {n} extra move.",
        "That costs ring {ring} at least {n} extra moves.",
        slip.cost.moves,
        ring=slip.cost.ring,
    )


def _listed(rings: Sequence[int]) -> str:
    return tr("{first} and {last}", first=", ".join(map(str, rings[:-1])), last=rings[-1])


def _busy(busy: Busy) -> str:
    if busy.or_more:
        return trn(
            "Ring {ring} has at least {n} move to make.",
            "Ring {ring} has at least {n} moves to make.",
            busy.times,
            ring=busy.ring,
        )
    return trn("Ring {ring} has {n} move to make.", "Ring {ring} has {n} moves to make.", busy.times, ring=busy.ring)


def _in_the_way(need: Need, is_home: bool, blanks: Mapping[str, object]) -> str:
    if need is Need.PASS:
        return tr("Ring {larger} must pass {peg}, so ring {ring} must leave it again.", **blanks)
    if need is Need.REACH and is_home:
        return tr("Ring {larger} needs {peg}, so ring {ring} must leave it again.", **blanks)
    if need is Need.REACH:
        return tr("Ring {larger} needs {peg}, so ring {ring} must step aside again.", **blanks)
    if is_home:
        return tr("Ring {larger} must get off {peg}, so ring {ring} must leave it again.", **blanks)
    return tr("Ring {larger} must get off {peg}, so ring {ring} must step aside again.", **blanks)


def _was_in_the_way(need: Need, blanks: Mapping[str, object]) -> str:
    if need is Need.PASS:
        return tr("Move {move} put ring {ring} on {peg}, which ring {larger} had yet to pass.", **blanks)
    if need is Need.REACH:
        return tr("Move {move} put ring {ring} on {peg}, which ring {larger} had yet to reach.", **blanks)
    return tr("Move {move} put ring {ring} on {peg}, which ring {larger} had yet to leave.", **blanks)
