"""What the game says. A line is spans of text, each with a tone that the theme gives a colour."""

from typing import Literal

from hanoi.core import hints
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position, is_tower
from hanoi.core.solution import Solution
from hanoi.core.words import clock, counted, short
from hanoi.play.game import Game
from hanoi.play.review import Review

Tone = Literal["text", "muted", "good", "bad", "accent"]
Line = tuple[tuple[str, Tone], ...]


def said(text: str, tone: Tone = "text") -> Line:
    return ((text, tone),)


def title(puzzle: Puzzle) -> str:
    kind = "tower" if puzzle.towers else "scramble" if is_tower(puzzle.goal) else "pattern"
    rules = "" if puzzle.rules.name == "classic" else f"{puzzle.rules.name} "
    pegs = "" if puzzle.rules.pegs == 3 else f", {puzzle.rules.pegs} pegs"
    return f"{rules}{kind} of {puzzle.rings}{pegs}".capitalize()


def task(puzzle: Puzzle, helped: bool = False) -> str:
    if helped:  # short, so that nothing beside it moves
        return f"Every ring to {puzzle.goal[0]} · helped" if is_tower(puzzle.goal) else "Match outlines · helped"
    return f"Move every ring to {puzzle.goal[0]}" if is_tower(puzzle.goal) else "Match the outlines"


def misplaced_tower(puzzle: Puzzle, position: Position) -> Line:
    if is_tower(position) and is_tower(puzzle.goal) and position not in (puzzle.start, puzzle.goal):
        return (f"A whole tower, but on {position[0]}.", "text"), (f"It belongs on {puzzle.goal[0]}.", "accent")
    return ()


def window_title(puzzle: Puzzle, moves: int, solved: bool) -> str:
    return f"Hanoi · {counted(puzzle.rings, 'ring')} · {moves} move{'s' * (moves != 1)}{' · solved' * solved}"


def guidance(game: Game, lesson: str) -> Line:
    """What stands under the board when there is nothing more pressing to say."""
    puzzle = game.puzzle
    target = f"to {puzzle.goal[0]}" if is_tower(puzzle.goal) else "into their outlines"
    rule = "Never put a larger ring on a smaller." if puzzle.rules.unrestricted else f"Here {puzzle.rules.wording}."
    text = f"Drag the rings {target}, one at a time. {rule}" if puzzle.rings > 1 else f"Drag the ring {target}."
    return misplaced_tower(puzzle, game.position) or said(lesson or text, "muted" if game.moves else "text")


def hinted(hint: hints.Hint) -> Line:
    return (hint.reason, "text"), (f"Move {_move(hint.move)}.", "good")


def narration(solution: Solution, done: int) -> Line:
    """The move just made, and its reason."""
    shortest = "the fewest possible" if solution.proven else "the best known"
    if done == solution.length:
        return said(f"Solved in {counted(done, 'move', brief=True)}: {shortest}.", "good")
    if done == 0:
        return said(f"{counted(solution.length, 'move', brief=True)} will do it: {shortest}.")
    ring, source, dest = solution.move(done - 1)
    return (hints.reason(solution, done - 1), "text"), (f"Ring {ring} from {source} to {dest}.", "good")


def speed(moves_a_second: float) -> str:
    amount = f"{moves_a_second:g}" if moves_a_second < 1000 else short(round(moves_a_second))
    return f"{amount} move{'s' * (moves_a_second != 1)} a second"


def outcome(review: Review) -> str:
    last = review.steps[-1]
    if review.fault:
        return f"Illegal at move {last.moves + 1:,}"
    if last.position != review.puzzle.goal:
        return f"{title(review.puzzle)}, unfinished"
    return f"Solved in {short(last.moves)}, {against_best(last.moves, review.puzzle.best)}"


def against_best(moves: int, best: int) -> str:
    return "the best possible" if moves <= best else f"{short(moves - best)} more than the best possible"


def win(game: Game, show_time: bool) -> tuple[str, str]:
    """A headline, and the facts."""
    if not game.moves:
        return "Already solved", "This puzzle starts at its goal."
    best, attempt = game.puzzle.best, game.attempt
    facts = [f"{counted(game.moves, 'move', brief=True)}, {against_best(game.moves, best)}"]
    facts.append("with help" if attempt.helped else "no help")
    if show_time and not attempt.helped:
        facts.append(clock(attempt.seconds))
    return "Perfect!" if game.moves == best and not attempt.helped else "Solved!", "  ·  ".join(facts)


def reviewed(review: Review, stop: int) -> Line:
    step, puzzle = review.steps[stop], review.puzzle
    if stop == review.last:
        if fault := review.fault:
            return (f"Move {step.moves + 1:,}, on line {fault.line:,}, is illegal.", "bad"), (fault.reason, "text")
        lost, left = review.lost(0, stop), review.distance(stop)
        where = said(f"{counted(left, 'move', brief=True)} to go." if left else "Solved.")
        cost = (
            said(f"Slips cost {counted(lost, 'move', brief=True)}.", "bad")
            if lost
            else said("Not a move wasted.", "good")
        )
        return misplaced_tower(puzzle, step.position) or (*where, *cost)
    following, lost = review.steps[stop + 1], review.lost(stop, stop + 1)
    if not isinstance(following.entry, Move):
        return said(f"Next come {counted(following.moves - step.moves, 'move', brief=True)} of the solver's, all best.")
    number = f"Move {short(following.moves)}"
    if not lost:
        return (f"Next, {number.lower()}: {_move(following.entry)}.", "text"), ("A best move.", "good")
    slip: Line = said(f"{number} lost {counted(lost, 'move', brief=True)}: {_move(following.entry)}.", "bad")
    if step.position == puzzle.goal:
        return (*slip, ("The puzzle was already solved.", "text"))
    best = hints.hint(puzzle.solution(step.position))
    return (*slip, (best.reason, "text"), (f"Best: {_move(best.move)}.", "good"))


def _move(move: Move) -> str:
    return f"ring {move.ring} from {move.source} to {move.dest}"
