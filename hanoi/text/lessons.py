"""What the lesson says."""

from hanoi.core.errors import counted
from hanoi.core.rules import is_tower
from hanoi.core.solve.plan import Errand, Plan
from hanoi.core.solve.textbook import circuit
from hanoi.game.lesson import STAGES, Exercise, Page
from hanoi.text.line import Line, said, stressed
from hanoi.text.numbers import named, numbered
from hanoi.text.plans import Link
from hanoi.text.playing import against_fewest

TITLE = "Learn the trick"
LEAVE = "Leave the lesson"
NEXT = "Next"
SKIP = "Skip"
EARLIER = "Earlier page"
WATCH_IT_RUN = "Watch it run"
ANSWER = "Answer with a peg"
PROGRAM_TITLE = "The same three steps, in Python"
PROGRAM_KEY = said("src is where the tower stands, dest where it must go, and spare the other peg.", "quiet")

RIGHT = said("Yes.")
OFF_THE_PLAN = said("That was off the plan.", "bad")
ALONE = stressed("Five rings, on your own.", "Keep asking: which ring needs to move, and where must the rest wait?")
ASKED_ALL = stressed("Five rings, one move at a time.", "The same question, all the way down.")
PROGRAM = stressed("To move a tower, the function calls itself for a smaller one.", "That is recursion.")


def window_title(page: Page) -> str:
    return f"Hanoi · Learn the trick · {page.stage} of {STAGES}"


def menu_caption(page: Page | None, begun: bool) -> str:
    if page is None:
        return "Finished. Go through it again?"
    return f"Carry on from step {page.stage} of {STAGES}" if begun else "Ten minutes, then any tower"


def three_steps(rings: int) -> tuple[str, str, str]:
    small = _piece(rings - 1).removeprefix("the ").capitalize()
    return f"{small} aside", f"Ring {rings} across", f"{small} on top"


def carrying(exercise: Exercise) -> Line:
    rings, position, steps = exercise.page.rings, exercise.game.position, exercise.steps_done
    small, peg, goal = _piece(rings - 1), exercise.next_gesture[1], exercise.game.puzzle.goal[0]
    if not exercise.gestures:
        return _opening(rings, peg)
    if steps == 0:
        trouble = "blocks" if position[0] == goal else "covers"
        return stressed(f"Ring {rings} needs {goal}, and {small} {trouble} it.", f"Move {small} aside, to {peg}.")
    if steps == 1:
        return stressed(f"Ring {rings} is free, and {goal} is clear.", f"Move ring {rings} across to {goal}.")
    if steps == 2:
        return stressed(f"Ring {rings} is home.", f"Now put {small} on top.")
    lead = "Aside, across, on top." if rings == 2 else "The same three steps."
    if len(exercise.gestures) > 3:
        half = 2 ** (rings - 1) - 1
        lead = f"With no detour it is three steps: {half} + 1 + {half} moves."
    return stressed(lead, f"Now you can move a tower of {rings}." if rings < 8 else "That is the whole trick.")


def as_one(rings: int) -> str:
    return f"{counted(2**rings - 1, 'move')}, as one"


def playing_out(done: int, moves: int) -> Line:
    return said(f"Now the same thing, ring by ring: {done} of {moves}", "quiet")


def tally(gestures: list[int], finished: bool) -> str:
    terms = " + ".join(map(str, gestures))
    if not 1 < len(gestures) <= 6:
        return counted(sum(gestures), "move")
    return f"{terms} = {counted(sum(gestures), 'move')}" if finished else f"{terms} moves"


def question(exercise: Exercise, errand: Errand) -> Line:
    ring, _, needed = errand.waiting
    together = is_tower(exercise.game.position[: len(errand.rings)])
    small = _piece(len(errand.rings)) if together else named(errand.rings)
    asked = f"Where must {small} wait?"
    if exercise.wrong_answer:
        return (f"On {needed}, {small} would block ring {ring}.", "bad"), (asked, "accent")
    if not exercise.gestures and not exercise.answered:
        return stressed(f"No more carrying: plan first. Ring {ring} needs {needed}.", asked)
    return stressed(f"Ring {ring} needs {needed}.", asked)


def not_an_answer(errand: Errand) -> Line:
    ring, source, _ = errand.waiting
    return said(f"Ring {ring} must get off {source}, so not there.")


def on_peg(peg: str) -> str:
    return f"On {peg}"


def chain(plan: Plan, answered: list[Errand], asked: Errand | None) -> list[Link]:
    """Only as much of the plan as the learner has said."""
    links = [Link(f"Ring {plan.ring} needs {plan.home}", range(plan.ring, plan.ring + 1))]
    for errand in plan.errands:
        if errand in answered or errand == asked:
            peg = errand.peg if errand in answered else "…"
            links.append(
                Link(
                    f"so {numbered(errand.rings)} {'goes' if len(errand.rings) == 1 else 'go'} to {peg}",
                    errand.rings,
                    errand,
                )
            )
    return links


def now_move(plan: Plan, answered: list[Errand]) -> Line:
    """Once no question is open."""
    unasked = [errand for errand in plan.errands if errand not in answered]
    if not unasked:
        return stressed(f"Ring {plan.move.ring} is free.", f"Move ring {plan.move.ring} to {plan.move.dest}.")
    waiting = unasked[0].waiting
    return stressed(f"Ring {waiting.ring} needs {waiting.dest}.", "You know how to clear its way.")


def shortcut(rings: int) -> Line:
    order = circuit(rings, 1, "A", "C", "B")
    return (
        ("A shortcut for the hand:", "plain"),
        (f"move ring 1 every other turn, always round {' → '.join((*order, order[0]))}.", "accent"),
        ("In between, only one other move is possible. With an even tower, go round the other way.", "quiet"),
    )


def on_your_own(moves: int, fewest: int) -> tuple[str, str, str]:
    return "You did it", against_fewest(moves, fewest), "Five rings, on your own"


def _opening(rings: int, spare: str) -> Line:
    if rings == 2:
        return stressed("Ring 2 needs C, but ring 1 is on top of it.", f"Drag ring 1 aside, to {spare}.")
    if rings < 8:
        return stressed(
            f"You can move a tower of {rings - 1}, so now you may", f"carry it as one piece. Take it to {spare}."
        )
    return stressed("A tower of 3 gave you 4, so 4 gives you 5, and so on up.", f"Carry the tower of 7 to {spare}.")


def _piece(rings: int) -> str:
    return "ring 1" if rings == 1 else f"the tower of {rings}"
