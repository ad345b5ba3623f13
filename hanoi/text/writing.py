"""What is said to a learner who is writing the function."""

from pathlib import Path

from hanoi.core.errors import printable
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.game.program import FIRST_CALL, MOVE, SECOND_CALL, Program, Trace, Trouble
from hanoi.game.review import Review
from hanoi.game.stopping import BODIES, Descent, Trial
from hanoi.language import short, tr, trn
from hanoi.text import reviews
from hanoi.text.line import Line, said, stressed
from hanoi.text.playing import Outcome
from hanoi.text.puzzles import misplaced_tower


def meanings_of_names() -> dict[str, str]:
    return {
        "n": tr("how many rings the tower has"),
        "src": tr("the source: where it starts"),
        "dest": tr("the destination: where it must end"),
        "spare": tr("the peg that is left over"),
    }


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


def stopped_at_a_blank(blank: tuple[int, int] | None) -> Line:
    return said(tr("It ran as far as the first blank."), "quiet") + (about_a_blank(blank) if blank else ())


def calls_are_trusted() -> Line:
    return said(tr("For now, pretend that each call moves the smaller tower."), "quiet")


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
        return stopped_at_a_blank(None)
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


# Where it stops


def ask_for_base_case(size: int | None) -> Line:
    """Return the question for the base case's condition or, once that has a size, for its body."""
    if size is None:
        return stressed(tr("Each call makes a smaller one, for ever."), tr("When is a tower too small to need a call?"))
    return said(tr("What should the function do when n == {size}?", size=size), "accent")


def calls_really_run() -> Line:
    return said(tr("No pretending now: every call really runs."), "quiet")


def about_a_trial(trial: Trial, size: int, body: str) -> Line:
    """Return what the learner's base case did. If it is wrong, ask a question that does not give the answer."""
    if trial.works and size == 0:
        return stressed(tr("It stops, and it works."), tr("A tower of no rings needs no move."))
    if trial.works:
        return stressed(tr("It stops, and it works."), tr("A tower of one ring needs just one move."))
    if size == 0:
        what = tr("A call for no rings moved a ring.")
    elif not BODIES[body]:
        what = tr("The call for a tower of {size} left it where it was.", size=size)
    elif size == 1:
        what = tr("The call for one ring did not take it where it was asked to.")
    else:
        what = tr("The call for a tower of {size} moved only its top ring.", size=size)
    return (what, "bad"), (tr("What must a call do for a tower of that size?"), "accent")


def about_a_descent(descent: Descent) -> Line:
    if descent.finished and descent.missed:
        return stressed(tr("That is down to one ring."), tr("Can you get there without a miss?"))
    if descent.finished:
        return said(tr("Each call has its own src, dest and spare."))
    name = descent.asked_name
    if descent.wrong_answer:
        return (
            (tr("Its {name} is not {peg}.", name=name, peg=descent.wrong_answer), "bad"),
            (tr("What does the lit line put in the place of {name}, and which peg is that?", name=name), "accent"),
        )
    if descent.line == FIRST_CALL:
        asked = tr("In its first call, which peg will be {name}?", name=name)
    else:
        asked = tr("In its second call, which peg will be {name}?", name=name)
    return stressed(tr("hanoi({size}) begins here, with these names.", size=descent.calls[-1].rings), asked)


def it_stops() -> Outcome:
    return Outcome(tr("Down to one ring"), line=tr("Every call is smaller, so it must stop."))


# Yours


def your_task(puzzle: Puzzle) -> Line:
    task = tr(
        "Make it print the moves that take a tower of {size} from {source} to {dest}.",
        size=puzzle.rings,
        source=puzzle.start[0],
        dest=puzzle.goal[0],
    )
    return stressed(tr("Now write the function yourself."), task)


def starter_is_saved(path: Path) -> Line:
    """Return where the starter is. Only its last folders are named, with spaces, so that the line can wrap."""
    where = tr("Saved as {path}", path=printable(" / ".join(path.parts[-4:])))
    return (where, "plain"), (tr("Open it in your editor."), "accent")


def you_wrote_it() -> Outcome:
    return Outcome(tr("You wrote it"), line=tr("Your program wastes no move."))


def findings(bug: str, runs: int) -> Line:
    """Return the name of a program's bug, if it is a known one, and a warning if it was run more than once."""
    several = trn("This holds {n} run. Bring only the last.", "This holds {n} runs. Bring only the last.", runs)
    return reviews.findings(bug, (), several if runs > 1 else "")


def _not_passed(why: str, advice: str) -> Line:
    return (why, "bad"), (advice, "accent")


def source_was_given() -> Line:
    return _not_passed(tr("That is the program itself."), tr("Run it in your editor, and bring what it prints."))


def it_crashed() -> Line:
    return _not_passed(
        tr("Your program crashed."), tr("Read its error message. If the calls went on for ever, check where they stop.")
    )


def nothing_was_given() -> Line:
    return _not_passed(tr("That is empty."), tr("Write the body, run it, and copy what it prints."))


def no_moves_were_found() -> Line:
    return _not_passed(tr("No moves were found in that."), tr("Print one move on each line, like A -> C."))


def cannot_be_read(reason: str) -> Line:
    """Return why a printout was refused. The reason is in the words of `check`, and so in English."""
    return (tr("That cannot be read."), "bad"), (reason, "plain")


def not_shortest(moves: int, fewest: int) -> Line:
    return _not_passed(
        trn("Solved, but in {n} move.", "Solved, but in {n} moves.", moves),
        tr("To pass, it must take the fewest: {fewest}.", fewest=short(fewest)),
    )


def not_solved(review: Review) -> Line:
    """Return why a printout ends short of the goal: an illegal move, a tower on the wrong peg, or too few moves."""
    if review.fault:
        return reviews.at_the_end(review, [])
    too_few = said(tr("The moves end here, before the tower is on {peg}.", peg=review.puzzle.goal[0]), "bad")
    return misplaced_tower(review.puzzle, review.states[-1].position) or too_few
