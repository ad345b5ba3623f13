"""A plan in words: short sentences, from the largest ring out of place down to the next move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi.core.rules import Move, Position, is_tower, span
from hanoi.core.solve.plan import Errand, Plan
from hanoi.language import about_rings, tr
from hanoi.text.line import Line, stressed

_MOST_WRITTEN_OUT = 6


class Link(NamedTuple):
    """One sentence of a plan, with the rings and the errand that it is about."""

    words: str
    rings: range
    errand: Errand | None = None


def links(plan: Plan, pegs: int) -> list[Link]:
    """Return a plan as a chain of sentences, each giving the reason for the next. The last is the move to make."""
    largest = span(plan.ring, plan.ring)
    head = Link(_head(plan, pegs), largest, Errand(largest, plan.home, plan.moves, plan.first_move))
    return [head, *(_waiting_links(plan) if pegs == 3 else _parking_links(plan))]


def shortened(chain: list[Link], most: int) -> list[Link | None]:
    """Return a chain cut to at most `most` entries: its first links, None for those left out, and the move."""
    return [*chain] if len(chain) <= most else [*chain[: most - 1], None, chain[-1]]


def in_running_text(chain: list[Link | None]) -> Line:
    """Return the links as sentences, one after another, with the last one stressed."""
    *reasons, move = (tr("{words}.", words=link.words) if link else "…" for link in chain)
    return (*((reason, "plain") for reason in reasons), (move, "accent"))


def as_text(chain: Sequence[Link | None]) -> str:
    """Return links as one piece of text, a sentence each. None stands for links that were left out."""
    return " ".join(
        tr("{words}.", words=link.words) if link else tr("And so on, down to the smaller rings.") for link in chain
    )


def sentence(plan: Plan, pegs: int) -> str:
    """Return a whole plan as one piece of text."""
    return as_text(shortened(links(plan, pegs), _MOST_WRITTEN_OUT))


def every_need(plan: Plan) -> str:
    """Return a plan on three pegs as a chain of needs, with none left out, down to the ring that moves first."""
    needs = [_waiting(errand, plan.forced, outermost=False) for errand in plan.errands]
    if not plan.errands:
        needs.append(tr("Ring {ring} needs {peg}, and its way is clear", ring=plan.ring, peg=plan.home))
    if not plan.ends_with_its_move:
        needs.append(tr("Move ring {ring} to {peg}", ring=plan.move.ring, peg=plan.move.dest))
    return " ".join(tr("{words}.", words=each) for each in needs)


def reminder(errand: Errand) -> str:
    """Return the words that remind the player of an errand, whose ghost a hint has left on the board."""
    return about_rings(
        "Go on: bring ring {first} to {peg}.",
        "Go on: bring rings {first}–{last} to {peg}.",
        errand.rings,
        peg=errand.peg,
    )


def spoken(move: Move) -> str:
    """Return a move in English words, for the command line."""
    ring = f"ring {move.ring} " if move.ring else ""  # A faulty list may take from an empty peg.
    return f"{ring}from {move.source} to {move.dest}"


def heading_for(plan: Plan) -> Line:
    """Return what the solver is working towards, for someone who watches a solution that was found by search."""
    errand = plan.errand_under_way
    if errand is None:
        return stressed(tr("Ring {ring} is free.", ring=plan.ring), tr("It goes across to {peg}.", peg=plan.move.dest))
    parking = about_rings(
        "Ring {first} parks on {peg}.", "Rings {first}–{last} park on {peg}.", errand.rings, peg=errand.peg
    )
    return stressed(tr("Ring {ring} needs {peg}.", ring=plan.ring, peg=plan.home), parking)


def _waiting_links(plan: Plan) -> Iterator[Link]:
    """Yield the links after the first on three pegs, where each errand follows from the one before."""
    heading_for = plan.first_move.dest  # of the ring that the next link is about
    for depth, errand in enumerate(plan.errands):
        if len(errand.rings) == 1 and errand.moves == 1:
            break  # It would say no more than the move does.
        is_detour = errand.waiting.dest != heading_for
        words = _waiting_for_a_detour(errand) if is_detour else _waiting(errand, plan.forced, outermost=depth == 0)
        yield Link(words, errand.rings, errand)
        heading_for = errand.peg
    ring, _, peg = plan.move
    if plan.makes_way_for:
        words = _making_way(plan)
    elif peg != heading_for:
        words = tr("Move ring {ring} to {peg}, on its way to {onward}", ring=ring, peg=peg, onward=heading_for)
    else:
        words = tr("Move ring {ring} to {peg}", ring=ring, peg=peg)
    yield Link(words, span(ring, ring))


def _parking_links(plan: Plan) -> Iterator[Link]:
    """Yield the links after the first on four or five pegs: what to park where, and the move."""
    for depth, errand in enumerate(plan.milestones):
        yield Link(_parking_first(errand) if depth else _parking(errand, plan.position), errand.rings, errand)
    ring, _, peg = plan.move
    if plan.milestones or not plan.errands:
        words = tr("Move ring {ring} to {peg}", ring=ring, peg=peg)
    elif plan.makes_way_for:
        words = _making_way(plan)
    else:
        words = tr("First move ring {ring} to {peg}", ring=ring, peg=peg)
    yield Link(words, span(ring, ring))


def _head(plan: Plan, pegs: int) -> str:
    """Return a plan's first sentence, which says where the largest ring out of place must go."""
    stop = plan.first_move.dest
    if stop == plan.home:
        return tr("Ring {ring} needs {peg}", ring=plan.ring, peg=plan.home)
    if pegs > 3:
        return tr("Ring {ring} needs {peg}, via {stop}", ring=plan.ring, peg=plan.home, stop=stop)
    return tr("Ring {ring} needs {peg}, and stops at {stop} first", ring=plan.ring, peg=plan.home, stop=stop)


def _waiting(errand: Errand, forced: bool, outermost: bool) -> str:
    """Return the sentence that says where an errand's rings wait, on three pegs."""
    rings, peg = errand.rings, errand.peg
    if not outermost:
        return about_rings(
            "Ring {ring} needs {needed}, so ring {first} waits on {peg}",
            "Ring {ring} needs {needed}, so rings {first}–{last} wait on {peg}",
            rings,
            ring=errand.waiting.ring,
            needed=errand.waiting.dest,
            peg=peg,
        )
    if forced:
        return about_rings(
            "So ring {first} must wait on {peg}", "So rings {first}–{last} must wait on {peg}", rings, peg=peg
        )
    return about_rings("So ring {first} can wait on {peg}", "So rings {first}–{last} can wait on {peg}", rings, peg=peg)


def _waiting_for_a_detour(errand: Errand) -> str:
    ring, _, stop = errand.waiting
    return about_rings(
        "Ring {ring} stops at {stop} first, so ring {first} waits on {peg}",
        "Ring {ring} stops at {stop} first, so rings {first}–{last} wait on {peg}",
        errand.rings,
        ring=ring,
        stop=stop,
        peg=errand.peg,
    )


def _parking(errand: Errand, position: Position) -> str:
    """Return the sentence that says where an errand's rings go. The top few of one tower are only counted."""
    rings, peg = errand.rings, errand.peg
    if errand.for_good:
        return about_rings("Ring {first} goes to {peg} first", "Rings {first}–{last} go to {peg} first", rings, peg=peg)
    if rings[0] == 1 and is_tower(position[: rings[-1]]):
        match len(rings):
            case 2:
                return tr("Park two rings on {peg}", peg=peg)
            case 3:
                return tr("Park three rings on {peg}", peg=peg)
            case 4:
                return tr("Park four rings on {peg}", peg=peg)
    return about_rings("Park ring {first} on {peg}", "Park rings {first}–{last} on {peg}", rings, peg=peg)


def _parking_first(errand: Errand) -> str:
    return about_rings(
        "Start with ring {first} on {peg}", "Start with rings {first}–{last} on {peg}", errand.rings, peg=errand.peg
    )


def _making_way(plan: Plan) -> str:
    ring, _, peg = plan.move
    return tr("Move ring {ring} to {peg}, to make way for ring {larger}", ring=ring, peg=peg, larger=plan.makes_way_for)
