"""What is said to a learner who is writing the function."""

from hanoi.core.rules import Position
from hanoi.game.program import FIRST_CALL, MOVE, SECOND_CALL, Program, Trace, Trouble
from hanoi.language import tr
from hanoi.text.line import Line, said, stressed
from hanoi.text.playing import Outcome


def about_a_blank(blank: tuple[int, int] | None) -> Line:
    """Return what to put in a blank, given as its line and its side. With none left, ask for a run."""
    if blank is None:
        return said(tr("Run it, and see."), "accent")
    line, side = blank
    about = {
        MOVE: tr("This line moves the largest ring."),
        FIRST_CALL: tr("Before that, this call moves the smaller tower."),
        SECOND_CALL: tr("Afterwards, this call moves the smaller tower again."),
    }
    return stressed(about[line], tr("Click the peg that it goes to.") if side else tr("Click the peg that it leaves."))


def calls_are_trusted() -> Line:
    return said(tr("Each call is trusted to carry the smaller tower."), "quiet")


def it_works() -> Outcome:
    return Outcome(tr("It works"), line=tr("So long as the two smaller calls work."))


def write_it_afresh() -> Line:
    return said(tr("It needed mending. Can you write it afresh, so that it works at once?"))


def about_a_trace(trace: Trace, program: Program, names: dict[str, str]) -> Line:
    """Return what went wrong with the learner's program, and a question that leads to the fix.

    `names` gives the program's name for each peg.
    """
    position: Position = trace.positions[-1]
    ring, ran = len(position), len(trace.positions) - 1
    tower_on, ring_on = names[position[0]], names[position[-1]]
    if trace.trouble is Trouble.NONE:
        return stressed(tr("That solved this tower."), tr("Will it do for another start and goal?"))
    if trace.trouble is Trouble.BLANK:
        return said(tr("It ran as far as the first blank."))
    if trace.trouble is Trouble.UNSOLVED:
        what = tr(
            "No rule was broken, but ring {ring} ended on {one} and the smaller tower on {other}.",
            ring=ring,
            one=ring_on,
            other=tower_on,
        )
    elif trace.trouble is Trouble.BLOCKED and trace.cause == MOVE:
        what = tr("Your move sends ring {ring} to {name}, where the smaller tower waits.", ring=ring, name=tower_on)
    elif trace.trouble is Trouble.BLOCKED:
        what = tr(
            "Ring {ring} can't go to {name}: your first call put the tower of {size} there.",
            ring=ring,
            name=tower_on,
            size=ring - 1,
        )
    elif ran == MOVE:
        what = tr(
            "Your move takes from {name}, but ring {ring} is on {where}.",
            name=program[ran][0],
            ring=ring,
            where=ring_on,
        )
    else:
        what = tr(
            "Your call takes from {name}, but the tower of {size} is on {where}.",
            name=program[ran][0],
            size=ring - 1,
            where=tower_on,
        )
    if trace.cause == MOVE:
        asked = tr("Where is the largest ring, and where must it go?")
    elif trace.cause == FIRST_CALL:
        asked = tr("Where is the tower at first, and where should it wait?")
    else:
        asked = tr("Where did the tower wait, and where must it end?")
    return (what, "bad"), (asked, "accent")
