"""What is said to a learner on the path.

After a wrong answer the learner is told why it is wrong and is asked again, and is not given the right one
unless only the whole chain of reasons can say why.
"""

from hanoi.core.rules import is_tower, span
from hanoi.core.solve.plan import Errand, Plan, plan_of
from hanoi.game.exercise import Exercise
from hanoi.game.rounds import Task, Topic
from hanoi.language import about_rings, tr, trn
from hanoi.text import plans
from hanoi.text.line import Line, said, stressed
from hanoi.text.playing import Outcome


def line_for(exercise: Exercise) -> Line:
    """Return what to say now in an exercise: the question, a hint, or why the last answer was wrong."""
    task = exercise.task
    if task is None:
        return _after_a_round(exercise)
    if exercise.is_led:
        situation, asked = _instruction(task)
    else:
        situation, asked = _question(task, exercise)
    if exercise.wrong_answer:
        why_not = said(_why_not(task, exercise.wrong_answer), "bad")
        if task.topic is Topic.FIRST_MOVE:
            return why_not + said(plans.every_need(plan_of(exercise.game.puzzle.solution())))
        return why_not + said(asked, "accent")
    if exercise.hints > 1:
        return stressed(situation, _answer(task))
    if exercise.hints:
        return stressed(situation, _nudge(task))
    just_answered = exercise.was_right and (
        exercise.played_on or not exercise.round.tasks[exercise.tasks_done - 1].is_a_move
    )
    return (said(tr("Yes."), "strong") if just_answered else ()) + stressed(situation, asked)


def what_is_asked(exercise: Exercise) -> Line:
    """Return the task's question alone, or the answer if a hint has given that."""
    task = exercise.task
    if task is None or exercise.hints:
        return line_for(exercise)[-1:]
    return said((_instruction(task) if exercise.is_led else _question(task, exercise))[1], "accent")


def outcome(exercise: Exercise) -> Outcome:
    if exercise.is_led:
        return Outcome(tr("Aside, across, on top"), line=_tally(exercise))
    if not exercise.misses:
        return Outcome(tr("Step passed"), line=tr("Every answer was right at the first try."))
    run = trn("Your last {n} answer was right.", "Your last {n} answers were all right.", exercise.in_a_row)
    return Outcome(tr("Step passed"), line=run)


def reminders(exercise: Exercise) -> Line:
    """Return what stands above the toy, a span to a row: the goal and the rules, or the plan so far."""
    if exercise.task is None:
        return ()
    if exercise.is_led and exercise.round.carried == 1:
        return (
            (tr("Move the whole tower to {peg}.", peg=exercise.game.puzzle.goal[0]), "plain"),
            (tr("Move only one ring at a time."), "quiet"),
            (tr("Never put a ring on a smaller one."), "quiet"),
        )
    if exercise.is_led:
        return (
            (tr("You know how to move two rings."), "plain"),
            (tr("So here you may carry them together."), "quiet"),
        )
    chain = "  ›  ".join(tr("Ring {ring} needs {peg}", ring=ring, peg=peg) for ring, _, peg in exercise.planned)
    return said(chain, "quiet") if chain and exercise.shows_the_plan else ()


def run_of_answers(exercise: Exercise) -> tuple[str, str]:
    """Return the heading's count, which shows how near the pass is."""
    needed = exercise.step.in_a_row
    if exercise.is_led or exercise.passed:
        return "", ""
    if exercise.step.kind == "plan" and exercise.names_the_peg:
        return "", tr("warming up")
    return str(min(exercise.in_a_row, needed)), tr("of {needed} right in a row", needed=needed)


def toy_plays_on() -> Line:
    return said(tr("The toy plays on, as you planned."), "quiet")


def playing_out(done: int, moves: int) -> Line:
    """Return the words that count the moves while a carried tower is replayed ring by ring."""
    return said(tr("Watch it ring by ring: {done} of {moves}", done=done, moves=moves), "quiet")


def hint_question(plan: Plan) -> Line:
    """Return a hint that asks the player a question and does not give the move away."""
    if not plan.errands:
        return said(tr("Which is the largest ring that is not home? Is its way clear?"), "accent")
    # Thinking starts at the largest tower that has yet to set out, and works down from there.
    errand = next(filter(_is_all_to_do, plan.errands), plan.nearest_errand or plan.errands[0])
    need = tr("Ring {ring} needs {peg}.", ring=errand.waiting.ring, peg=errand.waiting.dest)
    line = stressed(need, _where_to_wait(errand.rings))
    if plan.nearest_errand not in (errand, None):
        line += said(tr("Then ask the same for ring {ring}, and so on.", ring=errand.rings[-1]))
    return line


def when_stuck() -> Line:
    """Return two questions for a player who is stuck. They name no ring or peg, so they do not count as help."""
    return stressed(tr("Which is the largest ring that is not home?"), tr("Where must the smaller rings wait?"))


def _is_all_to_do(errand: Errand) -> bool:
    """Return whether an errand of several rings still takes as many moves as a whole tower of them does."""
    return len(errand.rings) > 1 and errand.moves + 1 == 1 << len(errand.rings)


def _instruction(task: Task) -> tuple[str, str]:
    """Return two sentences for a learner who is being led: how things stand, and what to do."""
    (ring, _, dest), peg = task.job, task.answer[1]
    small = span(1, ring - 1)
    if task.topic is Topic.ASIDE:
        return tr("Ring {ring} needs {peg}, the goal, but it is covered.", ring=ring, peg=dest), about_rings(
            "Drag ring {last} aside, to {peg}.",
            "Carry the tower of {last} aside as one piece, to {peg}.",
            small,
            peg=peg,
        )
    if task.topic is Topic.ACROSS:
        return tr("Ring {ring} is free.", ring=ring), tr("Drag ring {ring} across to {peg}.", ring=ring, peg=peg)
    on_top = about_rings("Now put ring {last} on top.", "Now put the tower of {last} on top.", small)
    return tr("Ring {ring} is home.", ring=ring), on_top


def _question(task: Task, exercise: Exercise) -> tuple[str, str]:
    """Return two sentences: how things stand, and what the learner is asked."""
    ring, _, dest = task.job
    need = tr("Ring {ring} needs {peg}.", ring=ring, peg=dest)
    match task.topic:
        case Topic.WHICH_RING:
            return tr("The goal is {peg}.", peg=dest), tr("Which ring must be the next to get home, and stay there?")
        case Topic.WHERE_TO_WAIT if not exercise.names_the_peg:
            return tr("Ring {ring} has to move.", ring=ring), _so_where_to_wait(ring - 1)
        case Topic.WHERE_TO_WAIT:
            return tr("Ring {ring} must get to {peg}.", ring=ring, peg=dest), _so_where_to_wait(ring - 1)
        case Topic.ASIDE:
            return need, tr("Carry the tower of {size} to where it must wait.", size=ring - 1)
        case Topic.ACROSS:
            return tr("The tower of {size} is waiting.", size=ring - 1), tr("Make the next move.")
        case Topic.ON_TOP:
            return tr("Ring {ring} is on {peg}.", ring=ring, peg=dest), tr("Make the next move.")
        case Topic.FIRST_MOVE:
            goal = tr("The goal is {peg}.", peg=dest)
            if not is_tower(exercise.game.position):
                goal = tr("This time the rings are scattered, and all must end on {peg}.", peg=dest)
            return goal, tr("Make only the first move of the shortest way.")


def _so_where_to_wait(size: int) -> str:
    if size == 2:
        return tr("So where do rings 1 and 2 wait?")
    return tr("So where do rings 1–{last} wait?", last=size)


def _where_to_wait(rings: range) -> str:
    return about_rings("Where must ring {first} wait?", "Where must rings {first}–{last} wait?", rings)


def _why_not(task: Task, given: str) -> str:
    """Return a sentence that says why the given answer is wrong."""
    ring, source, dest = task.job
    match task.topic:
        case Topic.WHICH_RING if int(given) < ring:
            return tr("Ring {ring} can only settle after the larger rings under it.", ring=given)
        case Topic.WHICH_RING:
            return tr("Ring {ring} need never move again.", ring=given)
        case Topic.ASIDE if given[0] != task.answer[0]:
            return tr("That does not clear the way for ring {ring}.", ring=ring)
        case Topic.WHERE_TO_WAIT | Topic.ASIDE if given[-1] == source:
            return tr("On {peg}, ring {ring} would still be covered.", peg=source, ring=ring)
        case Topic.WHERE_TO_WAIT | Topic.ASIDE:
            return tr("Ring {ring} needs {peg}. Keep {peg} free for it.", ring=ring, peg=dest)
        case Topic.ACROSS:
            return tr("The way is clear for ring {ring}. Keep it so.", ring=ring)
        case Topic.ON_TOP:
            return tr("Ring {ring} should stay on {peg}, and the smaller rings belong on it.", ring=ring, peg=dest)
        case Topic.FIRST_MOVE:
            return tr("That way is longer.")


def _nudge(task: Task) -> str:
    """Return a task's first hint, which points towards the answer without giving it."""
    ring, source, dest = task.job
    match task.topic:
        case Topic.WHICH_RING:
            return tr("Which is the largest ring that is not home?")
        case Topic.ON_TOP:
            return tr("Where must this tower end?")
        case Topic.ASIDE:
            return tr(
                "Carry the tower of {size} to the peg that is neither {source} nor {dest}.",
                size=ring - 1,
                source=source,
                dest=dest,
            )
        case Topic.WHERE_TO_WAIT:
            return tr(
                "Ring {ring} goes from {source} to {dest}. Which peg is left?", ring=ring, source=source, dest=dest
            )
        case Topic.ACROSS:
            return tr("Which ring was it waiting for?")
        case Topic.FIRST_MOVE:
            return tr("Is a ring in ring {ring}'s way? If so, where must that ring go, and can it?", ring=ring)


def _answer(task: Task) -> str:
    if task.is_a_move:
        return tr("Move from {source} to {dest}.", source=task.answer[0], dest=task.answer[1])
    return tr("The answer is {answer}.", answer=task.answer)


def _after_a_round(exercise: Exercise) -> Line:
    told = () if exercise.is_led else said(_tally(exercise))
    if exercise.round.is_only_planned:
        told = said(tr("That was your plan."))
    elif not exercise.game.solved:
        told = said(tr("Yes.") if exercise.was_right else tr("That's it."), "strong")
    if exercise.step.kind == "first move":
        told += said(plans.sentence(plan_of(exercise.game.puzzle.solution()), pegs=3))
    if exercise.passed:
        return told
    if exercise.is_struggling:
        return told + said(tr("An earlier step can help."), "accent")
    if exercise.step.kind == "plan" and not exercise.round.is_only_planned:
        return told + said(tr("Now you only plan, and the toy moves the rings."), "accent")
    return told + said(tr("Now another."), "accent")


def _tally(exercise: Exercise) -> str:
    """Return a sentence that adds up the moves of the pieces that were carried, as in 3 + 1 + 3 = 7."""
    terms = " + ".join(str(carry.length) for carry in exercise.carries)
    return trn("That was {sum} = {n} move.", "That was {sum} = {n} moves.", exercise.game.moves, sum=terms)
