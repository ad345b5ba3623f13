"""What is said to a learner who gives the function a base case, and follows its calls down and back."""

from hanoi.core.puzzle import Puzzle
from hanoi.game.program import FIRST_CALL, MOVE, PEG_NAMES, SECOND_CALL
from hanoi.game.stopping import PASSED_ON, Asking, Question, Trial, Walk
from hanoi.game.ways import largest_stray
from hanoi.language import tr
from hanoi.text.line import Line, said, stressed
from hanoi.text.playing import Outcome


def ask_for_the_size() -> Line:
    return stressed(tr("Each call makes a smaller one, for ever."), tr("When is a tower too small to need a call?"))


def ask_for_the_body(size: int) -> Line:
    return said(tr("What should the function do when n == {size}?", size=size), "accent")


def calls_really_run() -> Line:
    return said(tr("Now every call really runs. Each waits until the call that it made returns, and then goes on."))


def doing(line: int) -> str:
    """Return what a call on the stack is doing, at one of the function's lines."""
    if line in (FIRST_CALL, SECOND_CALL):
        return tr("waits")
    return tr("moves") if line == MOVE else tr("stops here")


def goes_on() -> str:
    return tr("goes on")


def about_a_trial(trial: Trial, puzzle: Puzzle) -> Line:
    """Return what the board shows of the learner's base case. If it is wrong, ask without giving the answer."""
    position = trial.beats[-1].position
    if trial.works:
        why = tr("A tower of one ring needs just one move.") if trial.size else tr("A tower of no rings needs no move.")
        return said(tr("It stops, and it works.")) + stressed(
            why, tr("To pass, follow the calls with at most one miss.")
        )
    if trial.failed and (refusal := puzzle.rules.refusal(position, None, trial.failed.source, trial.failed.dest)):
        what = refusal.message
    else:
        ring = largest_stray(position, puzzle.goal)
        what = tr(
            "It stops, but ring {ring} is on {peg}, not on {goal}.",
            ring=ring,
            peg=position[ring - 1],
            goal=puzzle.goal[0],
        )
    if trial.size == 2:
        return (what, "bad"), (tr("Can one line move a tower of two?"), "accent")
    return (what, "bad"), (tr("When n == {size}, what is there to move, and where to?", size=trial.size), "accent")


def choice(answer: str) -> str:
    """Return the label of an answer: a line of the function, a move, or a peg."""
    lines = {
        "first": tr("First call"),
        "move": tr("The move"),
        "second": tr("Second call"),
        "none": tr("None: it ends"),
    }
    return lines.get(answer, " → ".join(answer))


def about_a_walk(walk: Walk) -> Line:
    """Return the walk's question, after how things stand or else why the last answer was wrong."""
    if walk.passed:
        return said(tr("Each call has its own src, dest and spare, and they are still there when it goes on."))
    if walk.finished:
        return stressed(tr("Every call has returned."), tr("To pass, follow the calls with at most one miss."))
    situation, asked = _question(walk.question)
    if walk.wrong_answer:
        return (_why_not(walk.question, walk.wrong_answer), "bad"), (asked, "accent")
    return stressed(situation, asked)


def that_is_recursion() -> Outcome:
    return Outcome(tr("That is recursion"), line=tr("A function calls itself on smaller towers, until it can stop."))


def _question(question: Question) -> tuple[str, str]:
    """Return two sentences: how things stand, and what the learner is asked."""
    call, line = question.stack[-1]
    if question.asking is Asking.NEXT_LINE:
        ended = tr("hanoi({size}) has moved its tower, and returned.", size=call.rings - 1)
        return ended, tr("Which line of hanoi({size}) runs next?", size=call.rings)
    if question.asking is Asking.WHICH_MOVE:
        return tr("hanoi({size}) goes on to move(src, dest).", size=call.rings), tr("Which move is that?")
    name = "src" if question.asking is Asking.SRC else "dest"
    if line == FIRST_CALL:
        situation = tr("hanoi({size}) makes its first call.", size=call.rings)
    else:
        situation = tr("hanoi({size}) has moved ring {size}, and makes its second call.", size=call.rings)
    return situation, tr("Which peg will be that call's {name}?", name=name)


def _why_not(question: Question, given: str) -> str:
    call, line = question.stack[-1]
    if question.asking is Asking.WHICH_MOVE:
        if given == call.inner(FIRST_CALL).own_move:
            return tr("Those were src and dest in the call that returned. This call has its own.")
        return tr("Its card gives its pegs in order: src, dest, spare.")
    if question.asking is not Asking.NEXT_LINE:
        place = 0 if question.asking is Asking.SRC else 1
        return tr(
            "Not {peg}. In the place for {name}, the lit line passes on its own {passed}.",
            peg=given,
            name=PEG_NAMES[place],
            passed=PASSED_ON[line][place],
        )
    if given == {FIRST_CALL: "first", SECOND_CALL: "second"}[line]:
        return tr("That is the call that has just returned.")
    if line == SECOND_CALL:
        return tr("That line has run already. A call goes on from the line where it waited.")
    if given == "second":
        return tr("That would leave a line out.")
    return tr("It waited at the lit line, and has more lines after that.")
