"""What is said to a learner who is writing the function."""

from collections.abc import Callable
from pathlib import Path

from hanoi.core.errors import printable
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.game.program import FIRST_CALL, MOVE, SECOND_CALL, Program, Trace, Trouble
from hanoi.game.review import Review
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


def about_a_trace(trace: Trace, program: Program, names: dict[str, str], blank: tuple[int, int]) -> Line:
    """Return what went wrong with the learner's program, and a question whose answer will mend a blank.

    `names` gives the program's name for each peg.
    """
    position: Position = trace.positions[-1]
    ring, ran = len(position), len(trace.positions) - 1
    tower_on, ring_on = names[position[0]], names[position[-1]]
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
    questions = {
        MOVE: (tr("Click the peg where the largest ring is."), tr("Click the peg where the largest ring must go.")),
        FIRST_CALL: (
            tr("Click the peg where the tower is at first."),
            tr("Click the peg where the tower should wait."),
        ),
        SECOND_CALL: (tr("Click the peg where the tower waited."), tr("Click the peg where the tower must end.")),
    }
    line, side = blank
    return (what, "bad"), (questions[line][side], "accent")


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


def acting_out(made: int, moves: int) -> Line:
    return said(tr("Your program's move {made} of {moves}", made=short(made), moves=short(moves)), "quiet")


def you_wrote_it() -> Outcome:
    return Outcome(tr("You wrote it"), line=tr("Your program wastes no move."))


def findings(bug: Callable[[], str], runs: int) -> Line:
    """Return the name of a program's bug, if it is a known one, and a warning if it was run more than once."""
    several = trn("This holds {n} run. Bring only the last.", "This holds {n} runs. Bring only the last.", runs)
    return reviews.findings(bug(), (), several if runs > 1 else "")


def _not_passed(why: str, advice: str) -> Line:
    return (why, "bad"), (advice, "accent")


def source_was_given() -> Line:
    return _not_passed(tr("That is the program itself."), tr("Run it in your editor, and bring what it prints."))


def it_crashed(error: str, may_be_endless: bool) -> Line:
    """Return the line in which a program's error names itself, with advice only if it looks like endless calls."""
    advice = (
        said(tr("The calls may never stop: check the base case, and that each tower is smaller."), "accent")
        if may_be_endless
        else ()
    )
    return (tr("Your program stopped with an error:"), "bad"), (f"“{error}”", "strong"), *advice


def nothing_was_given() -> Line:
    return _not_passed(tr("That is empty."), tr("Write the body, run it, and copy what it prints."))


def no_moves_were_found() -> Line:
    return _not_passed(tr("No moves were found in that."), tr("Print one move on each line, like A -> C."))


def cannot_be_read(line: int | None) -> Line:
    if line is None:
        return _not_passed(tr("That cannot be read."), tr("Copy what your program printed, and paste it here."))
    unread = tr("Line {line} of what it printed cannot be read.", line=short(line))
    return _not_passed(unread, tr("Print one move on each line, like A -> C."))


def not_shortest(moves: int, fewest: int) -> Line:
    return _not_passed(
        trn("Solved, but in {n} move.", "Solved, but in {n} moves.", moves),
        tr("To pass, it must take the fewest: {fewest}.", fewest=short(fewest)),
    )


def not_solved(review: Review) -> Line:
    """Return why a printout ends short of the goal: an illegal move, a tower on the wrong peg, or too few moves."""
    if review.fault:
        refusal = review.puzzle.rules.refusal(review.states[-1].position, *review.fault.move)
        illegal = said(tr("Line {line} of what it printed is an illegal move.", line=short(review.fault.line)), "bad")
        return illegal + (said(refusal.message) if refusal else ())
    too_few = said(tr("The moves end here, before the tower is on {peg}.", peg=review.puzzle.goal[0]), "bad")
    return misplaced_tower(review.puzzle, review.states[-1].position) or too_few
