"""A puzzle that the player is setting up.

Any ring may be sent to any peg. It takes its place there by size, so the position stays legal.
"""

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import PEG_COUNTS, RULE_SETS, Peg, Position, is_tower, placed, span
from hanoi.game.catalogue import most_playable_rings


class Draft:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.editing_goal = False
        self.ring = puzzle.rings  # the ring that is selected

    @property
    def position(self) -> Position:
        """The position that is being edited: the goal or the start."""
        return self.puzzle.goal if self.editing_goal else self.puzzle.start

    def show(self, position: Position) -> None:
        """Replace the position that is being edited."""
        if self.editing_goal:
            self.puzzle = self.puzzle._replace(goal=position)
        else:
            self.puzzle = self.puzzle._replace(start=position)

    def send(self, peg: Peg) -> None:
        """Put the selected ring on a peg."""
        self.show(placed(self.position, span(self.ring, self.ring), peg))

    def choose_next(self, by: int) -> None:
        """Select the ring that is `by` sizes larger, wrapping round at either end."""
        self.ring = (self.ring - 1 + by) % self.puzzle.rings + 1

    def set_rings(self, rings: int) -> None:
        """Change the number of rings, within the playable limits, and select the largest."""
        self.ring = max(1, min(most_playable_rings(self.puzzle.rules.pegs), rings))
        self.puzzle = self.puzzle.with_rings(self.ring)

    def stack(self) -> None:
        """Gather all the rings on the largest ring's peg. If they are a tower already, move it to the next peg."""
        peg, letters = self.position[-1], self.puzzle.rules.letters
        if is_tower(self.position):
            peg = letters[(letters.index(peg) + 1) % len(letters)]
        self.show(peg * self.puzzle.rings)

    def next_pegs(self) -> None:
        """Change to the next number of pegs.

        Rings on the last peg, or on one that is removed, go to the new last peg.
        """
        rules, start, goal = self.puzzle
        changed = rules._replace(pegs=PEG_COUNTS[(PEG_COUNTS.index(rules.pegs) + 1) % len(PEG_COUNTS)])
        moved = str.maketrans(dict.fromkeys(rules.letters[changed.pegs :] + rules.letters[-1], changed.letters[-1]))
        self.puzzle = Puzzle(changed, start.translate(moved), goal.translate(moved))
        self.set_rings(self.puzzle.rings)

    def next_rules(self) -> None:
        names, rules = list(RULE_SETS), self.puzzle.rules
        following = names[(names.index(rules.name) + 1) % len(names)]
        self.puzzle = self.puzzle._replace(rules=rules._replace(name=following))
