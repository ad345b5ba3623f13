"""Words for puzzles: their titles, their rules and their descriptions."""

from hanoi.core.errors import counted
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Position, Rules, is_tower
from hanoi.core.spec import write_place
from hanoi.game.book import BookPuzzle
from hanoi.game.catalogue import shape_of
from hanoi.game.daily import Daily
from hanoi.game.kinds import FREE_PLAY, Kind
from hanoi.game.path import PathStep
from hanoi.language import tr, trn
from hanoi.text.line import Line, stressed
from hanoi.text.numbers import day_of, month_of


def title(puzzle: Puzzle, kind: Kind = FREE_PLAY) -> str:
    """Return a game's title: its step, its number in the book, its day, or else one such as "Tower of 5 · 4 pegs"."""
    match kind:
        case PathStep():
            return tr(kind.name)
        case BookPuzzle():
            return tr("Puzzle {number}", number=kind.number)
        case Daily(day):
            return tr("Daily puzzle, {day} {month}", day=day_of(day), month=month_of(day))
    names = {
        "tower": trn("Tower of {n}", "Tower of {n}", puzzle.rings),
        "scramble": trn("Scramble of {n}", "Scramble of {n}", puzzle.rings),
        "pattern": trn("Pattern of {n}", "Pattern of {n}", puzzle.rings),
    }
    facts, (rule_set, pegs) = [names[shape_of(puzzle)]], puzzle.rules
    if rule_set != Rules().name:
        facts.append(tr(RULE_SETS[rule_set].label))
    if pegs != Rules().pegs:
        facts.append(trn("{n} peg", "{n} pegs", pegs))
    return " · ".join(facts)


def rule(rules: Rules) -> str:
    """Return the sentence that states a set of rules."""
    return tr(RULE_SETS[rules.name].rule)


def described(puzzle: Puzzle) -> str:
    """Return a full description of a puzzle in English, for the command line."""
    name, pegs = puzzle.rules
    text = f"{counted(puzzle.rings, 'ring')} from {write_place(puzzle.start, pegs)} to {write_place(puzzle.goal, pegs)}"
    if pegs != 3:
        text += f", {pegs} pegs"
    return text if name == "classic" else f"{text}, {name}"


def window_title(puzzle: Puzzle, moves: int, solved: bool) -> str:
    """Return the window's title. Other programs read it, so the count of moves is in plain digits."""
    facts = [tr("Hanoi"), trn("{n} ring", "{n} rings", puzzle.rings), trn("{n} move", "{n} moves", moves, n=moves)]
    return " · ".join([*facts, tr("solved")] if solved else facts)


def misplaced_tower(puzzle: Puzzle, position: Position) -> Line:
    """Return a remark if the player has built the whole tower on the wrong peg, or else an empty line."""
    if is_tower(position) and is_tower(puzzle.goal) and position not in (puzzle.start, puzzle.goal):
        return stressed(
            tr("A whole tower, but on {peg}.", peg=position[0]), tr("It belongs on {peg}.", peg=puzzle.goal[0])
        )
    return ()
