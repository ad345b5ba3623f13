"""The path: the steps that lead a learner from two rings to writing the program.

The steps are one list, grouped in chapters. assets/path.json holds them.
"""

from typing import Any, Literal, NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import read_puzzle_line

# A step of the kind "game" is a real game, whose win is stored. Every other kind is practice.
StepKind = Literal["game", "led", "carry", "plan", "first move", "predict", "three lines", "base case", "yours"]
_IN_A_ROW = 6  # Luck seldom gives so many, and a slip costs no more than this many questions.


class Chapter(NamedTuple):
    name: str
    optional: bool = False
    coached: bool = False  # Its hints ask before they tell.
    learned: str = ""  # what the learner can do once its last step is passed


class PathStep(NamedTuple):
    id: str  # what its games, its wins and its pass are stored under
    chapter: Chapter
    name: str
    idea: str
    kind: StepKind
    puzzles: tuple[Puzzle, ...]
    within: int | None  # A game is passed by an unaided win in at most so many moves, or in any if this is None.
    in_a_row: int  # Practice with questions is passed by so many right answers.
    is_a_dare: bool  # A dare is offered at its chapter's end, and is not counted among its steps.
    taught_in: str = ""  # the id of the step that is offered to a learner who keeps missing in this one

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[0]

    def is_passed_by(self, moves: int, helped: bool) -> bool:
        """Return whether a win passes this step, which must be a game."""
        return not helped and (self.within is None or moves <= self.within)


def read_path(chapters: Any) -> list[PathStep]:
    """Return the steps of the path in order, from the parsed contents of path.json."""
    path = []
    for each in chapters:
        chapter = Chapter(
            each["name"], each.get("optional", False), each.get("coached", False), each.get("learned", "")
        )
        for step in each["steps"]:
            puzzles = tuple(read_puzzle_line(line).puzzle() for line in step["puzzles"])
            path.append(
                PathStep(
                    step["id"],
                    chapter,
                    step["name"],
                    step["idea"],
                    step["kind"],
                    puzzles,
                    step.get("within"),
                    step.get("in_a_row", _IN_A_ROW),
                    step.get("dare", False),
                    step.get("taught_in", ""),
                )
            )
    return path


def steps_of(path: list[PathStep], chapter: Chapter) -> list[PathStep]:
    return [step for step in path if step.chapter == chapter and not step.is_a_dare]


def dares_of(path: list[PathStep], chapter: Chapter) -> list[PathStep]:
    return [step for step in path if step.chapter == chapter and step.is_a_dare]


def ends_its_chapter(path: list[PathStep], step: PathStep) -> bool:
    return step == steps_of(path, step.chapter)[-1]


def step_after(path: list[PathStep], step: PathStep) -> PathStep | None:
    return next((later for later in path[path.index(step) + 1 :] if not later.is_a_dare), None)


def next_step(path: list[PathStep], place: str, passed: set[str]) -> PathStep:
    """Return the step that the player should do next.

    That is the first one not yet passed, from the step whose id is `place` onwards. Failing that, it is an earlier one
    that was skipped and is not optional. Failing that too, it is the step at `place`. A dare is next only for
    a player who has already taken it up.
    """
    here = next((number for number, step in enumerate(path) if step.id == place), 0)
    skipped = [step for step in path[:here] if not step.chapter.optional]
    offered = [step for step in path[here:] + skipped if step.id == place or not step.is_a_dare]
    return next((step for step in offered if step.id not in passed), path[here])
