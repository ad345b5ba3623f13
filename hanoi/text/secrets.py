"""What is said about a puzzle's trap: the nudge, and the secret that the ending tells."""

from hanoi.game.secrets import Detour, Moves, NoHurry, Nudge, OnceEach, Secret, Stands, Straight, Waited
from hanoi.language import tr, trn
from hanoi.text.line import Line, said


def nudge(nudge: Nudge) -> Line:
    match nudge:
        case Moves(ring, times=2, or_more=True):
            words = tr("Ring {ring} moves at least twice.", ring=ring)
        case Moves(ring, times, or_more=True):
            words = trn("Ring {ring} moves at least once.", "Ring {ring} moves at least {n} times.", times, ring=ring)
        case Moves(ring, times=2):
            words = tr("Ring {ring} moves twice.", ring=ring)
        case Moves(ring, times):
            words = trn("Ring {ring} moves only once.", "Ring {ring} moves {n} times.", times, ring=ring)
        case Stands(ring, peg, larger):
            words = tr("Ring {ring} is on {peg} when ring {larger} goes home.", ring=ring, peg=peg, larger=larger)
        case NoHurry(ring):
            words = tr("Ring {ring} goes home later than it could.", ring=ring)
        case OnceEach():
            words = tr("No ring moves twice.")
    return said(words, "accent")


def secret(secret: Secret) -> Line:
    match secret:
        case Straight(at_worst):
            best = said(tr("The straight way was best."), "accent")
            if not at_worst:
                return best
            return best + said(
                trn(
                    "Parking on the wrong pegs can make it {n} move.",
                    "Parking on the wrong pegs can make it {n} moves.",
                    at_worst,
                )
            )
        case Detour(ring, peg):
            trick = tr("Ring {ring} went to {peg} first.", ring=ring, peg=peg)
        case Waited():
            trick = _waited(secret)
    # The count is for rushing every ring. Rushing only the largest, or only the one named, may cost less or nothing.
    rushing = trn(
        "Rushing every ring home, largest first, takes at least {n} move.",
        "Rushing every ring home, largest first, takes at least {n} moves.",
        secret.obvious,
    )
    return said(trick, "accent") + said(rushing)


def _waited(waited: Waited) -> str:
    if waited.was_last:
        return tr("Ring {ring} went home last.", ring=waited.ring)
    if waited.let_by:
        return tr("Ring {ring} let ring {smaller} go home first.", ring=waited.ring, smaller=waited.let_by)
    return tr("Ring {ring} was right to wait.", ring=waited.ring)
