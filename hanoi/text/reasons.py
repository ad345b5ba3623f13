"""Words for the reasons about a puzzle with a par: the nudge, the slip, and the key move."""

from collections.abc import Sequence

from hanoi.core.rules import Position
from hanoi.game.reasons import Busy, InTheWay, KeyMove, LeftHome, MovesMore, Need, Nudge, Slip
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
        facts.append(tr("No ring need step aside."))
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
    """Return why a move lost ground. It is in the present tense only while that is true of the toy."""
    blanks = {"ring": slip.ring, "peg": slip.move.dest, "move": slip.number}
    match slip.reason:
        case InTheWay(trip, need, is_home) if slip.is_true_of(on_the_toy):
            return _in_the_way(need, is_home, blanks | {"larger": trip.ring})
        case InTheWay(trip, need):
            cost = tr("So ring {ring} had to get out of its way.", **blanks)
            return " ".join((_was_in_the_way(need, blanks | {"larger": trip.ring}), cost))
        case LeftHome(cost):
            return trn(
                "Ring {ring} could have stayed home. Leaving at move {move} costs it at least {n} move.",
                "Ring {ring} could have stayed home. Leaving at move {move} costs it at least {n} moves.",
                cost,
                **blanks,
            )
        case MovesMore(before=0):
            return tr("After move {move}, even the best way moves ring {ring}, which could have stayed home.", **blanks)
        case MovesMore(_, now, before):
            return trn(
                "From move {move} on, even the best way takes {n} move of ring {ring}, where {fewer} would have done.",
                "From move {move} on, even the best way takes {n} moves of ring {ring}, where {fewer} would have done.",
                now,
                fewer=before,
                **blanks,
            )
    return trn(
        "Move {move}, ring {ring} to {peg}, cost {n} extra move.",
        "Move {move}, ring {ring} to {peg}, cost {n} extra moves.",
        slip.lost,
        **blanks,
    )


def before_the_slip(slip: Slip) -> Line:
    """Return the words for a player who has gone back to just before their slip."""
    lost = tr("Ring {ring} to {peg} loses par.", ring=slip.move.ring, peg=slip.move.dest)
    return (lost, "plain"), (tr("What else could you do here?"), "accent")


def key_move(key: KeyMove | None) -> Line:
    """Return the key move of a win at par, and why it works."""
    if key is None:
        return said(tr("The usual plan worked: the largest stray ring first, by the quickest way."), "accent")
    blanks = {"move": key.number, "ring": key.move.ring, "peg": key.rests_on}
    if key.meanwhile:
        other, _, dest = key.meanwhile
        blanks |= {"other": other, "dest": dest}
        why = tr("Ring {ring} waits on {peg}, out of the way while ring {other} goes to {dest}.", **blanks)
    else:
        why = tr("Ring {ring} goes home before ring {larger}, and never moves again.", larger=key.largest, **blanks)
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


def _in_the_way(need: Need, is_home: bool, blanks: dict[str, object]) -> str:
    if need is Need.PASS:
        return tr("Ring {larger} must pass {peg}, so ring {ring} must leave it again.", **blanks)
    if need is Need.REACH and is_home:
        return tr("Ring {larger} needs {peg}, so ring {ring} must leave it again.", **blanks)
    if need is Need.REACH:
        return tr("Ring {larger} needs {peg}, so ring {ring} must step aside again.", **blanks)
    if is_home:
        return tr("Ring {larger} must get off {peg}, so ring {ring} must leave it again.", **blanks)
    return tr("Ring {larger} must get off {peg}, so ring {ring} must step aside again.", **blanks)


def _was_in_the_way(need: Need, blanks: dict[str, object]) -> str:
    if need is Need.PASS:
        return tr("Move {move} put ring {ring} on {peg}, which ring {larger} had yet to pass.", **blanks)
    if need is Need.REACH:
        return tr("Move {move} put ring {ring} on {peg}, which ring {larger} had yet to reach.", **blanks)
    return tr("Move {move} put ring {ring} on {peg}, which ring {larger} had yet to leave.", **blanks)
