"""What is said only to a screen reader: the things that other players see on the toy."""

import re
from collections.abc import Mapping

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Peg, Position, is_tower, stack
from hanoi.game.calls import CallCursor
from hanoi.game.history import Attempt, Game
from hanoi.game.outline import Progress, Row
from hanoi.game.review import Mistake, Review
from hanoi.game.tries import moves_of
from hanoi.language import about_rings, tr, trn
from hanoi.text import puzzles, tries, watching
from hanoi.text.line import Line

_LONGEST_SPELT_OUT = 5  # rings in a row. More are given as a range.


def speakable(words: str) -> str:
    """Return words without the signs that a reader would say by name, such as "middle dot" and "en dash"."""
    spelt_out = re.sub(r"(\d+)–(\d+)", lambda found: tr("{first} to {last}", first=found[1], last=found[2]), words)
    return re.sub(r" +[·›] +|(?<=\S)  +", ", ", spelt_out)


def peg(position: Position, letter: Peg) -> str:
    """Return a peg's rings from the top: "Peg A: 1, 2, 3"."""
    rings = _rings_on(position, letter)
    return tr("Peg {peg}: {rings}", peg=letter, rings=rings) if rings else tr("Peg {peg}: empty", peg=letter)


def purpose_of_peg(goal: Position, letter: Peg, names: Mapping[str, Peg]) -> str:
    """Return what belongs on a peg, and any name that the program on the screen has for it."""
    facts = [name for name, named in names.items() if named == letter]
    if not is_tower(goal):
        rings = _rings_on(goal, letter)
        facts.append(tr("Goal: {rings}", rings=rings) if rings else tr("Goal: empty"))
    elif letter in goal:
        facts.append(tr("Goal"))
    return ", ".join(facts)


def position_of(puzzle: Puzzle, position: Position, names: Mapping[str, Peg]) -> list[str]:
    """Return a sentence for each peg, and another for each that has a name."""
    pegs = [tr("{words}.", words=peg(position, letter)) for letter in puzzle.rules.letters]
    return pegs + [tr("{name} is {peg}.", name=name, peg=letter) for name, letter in names.items()]


def goal_of(puzzle: Puzzle) -> list[str]:
    """Return the goal and, where they are not the usual ones, the number of pegs and the rule."""
    goal, rules = puzzle.goal, puzzle.rules
    if is_tower(goal):
        sentences = [tr("Goal: all on {peg}.", peg=goal[0])]
    else:
        places = (tr("{rings} on {peg}", rings=_rings_on(goal, letter), peg=letter) for letter in sorted(set(goal)))
        sentences = [tr("Goal: {places}.", places="; ".join(places))]
    if rules.pegs != 3:
        sentences.append(trn("There is {n} peg.", "There are {n} pegs.", rules.pegs))
    if rules.name == "cyclic":  # Others see arrows on the stand.
        sentences.append(tr("The way round is {pegs}.", pegs=", ".join(rules.letters + rules.letters[0])))
    return sentences if rules.unrestricted else [*sentences, puzzles.rule(rules)]


def happening(kind: str, rings: range, letter: Peg) -> list[str]:
    """Return the words for a lift, a move or a ring put back. The reason for a refusal is in the caption."""
    if kind == "lifted":
        return [about_rings("Holding ring {first}.", "Holding rings {first} to {last}.", rings)]
    if kind == "moved":
        return [about_rings("Ring {first} to {peg}.", "Rings {first} to {last} go to {peg}.", rings, peg=letter)]
    return [tr("Put back.")] if rings else []


def line_of_plan(row: Row) -> str:
    words = watching.outline_row(row.part, row.role)
    if row.progress is Progress.DONE:
        return tr("Level {level}, done: {words}", level=row.depth + 1, words=words)
    if row.progress is Progress.LIT:
        return tr("Level {level}, now: {words}", level=row.depth + 1, words=words)
    return tr("Level {level}: {words}", level=row.depth + 1, words=words)


def line_of_code(code: str, is_lit: bool) -> str:
    return tr("Now: {code}", code=code.strip()) if is_lit else code.strip()


def picture_of(tab: str, cursor: CallCursor) -> str:
    """Return one sentence in place of the Tree, the Counter or the Map."""
    if tab == "tree":
        return tr("A tree of the calls. The running call: {sum}", sum=watching.sum_of(cursor.calls[-1]))
    if tab == "counter":
        return tr(
            "The next move's number, in binary: {digits}. The lowest 1 names the ring.",
            digits=" ".join(f"{cursor.done + 1:b}"),
        )
    left = cursor.solution.length - cursor.done
    return trn(
        "A map of all positions. The goal is {n} move away.",
        "A map of all positions. The goal is {n} moves away.",
        left,
    )


def slip(review: Review, mistake: Mistake) -> str:
    move = review.states[mistake.first].moves + 1
    return trn("Slip at move {move}: {n} move lost", "Slip at move {move}: {n} moves lost", mistake.lost, move=move)


def par(made: int, par: int) -> str:
    """Return a puzzle's par or, once the moves have passed it, by how many."""
    if made <= par:
        return trn("Par is {n} move.", "Par is {n} moves.", par)
    return trn("That is {n} move over par.", "That is {n} moves over par.", made - par)


def whole_try(game: Game, attempt: Attempt) -> str:
    """Return a try's number, how it stands, and the ring of each of its moves."""
    name, rings = tries.name(game.attempts.index(attempt) + 1), ", ".join(str(move.ring) for move in moves_of(attempt))
    if not rings:
        return tr("{name}: no moves yet.", name=name)
    return tr("{name}, {result}. The rings moved: {rings}.", name=name, result=tries.result(game, attempt), rings=rings)


def how_to_choose_a_try() -> str:
    return tr("Up and down choose a try, left and right go along it, and Enter closes the list.")


def in_review(review: Review, stop: int, line: Line) -> str:
    """Return a review's caption. It tells of the move to come, which others see as an arrow, and so it says that."""
    words = " ".join(words for words, _ in line)
    return tr("Then: {words}", words=words) if stop < review.last else words


def stars(won: int) -> str:
    return trn("{n} star", "{n} stars", won) if won else ""


def named_star(name: str, earned: bool, caption: str) -> str:
    star = ", ".join(filter(None, (name, caption.rstrip(".。"))))
    return tr("Star: {star}.", star=star) if earned else tr("No star: {star}.", star=star)


def tower_size(rings: int, mastered: bool) -> str:
    return trn("{n} ring, mastered", "{n} rings, mastered", rings) if mastered else trn("{n} ring", "{n} rings", rings)


def welcome() -> str:
    return tr(
        "Ring 1 is the smallest, and a peg is read from the top. "
        "To move a ring, press its peg's letter, then another's. "
        "Press I to hear the position, and to play by ear. F1 is help."
    )


def there_is_a_list(by_ear: bool) -> str:
    return tr("Tab leads to a list.") if by_ear else tr("Press I, and Tab then leads to a list.")


def offer_to_wait() -> str:
    return tr("K makes it wait for speech.")


def waiting(waits: bool) -> str:
    return (
        tr("A playback now waits for speech. K undoes that.") if waits else tr("A playback no longer waits for speech.")
    )


def in_place() -> str:
    return tr("It is in place.")


def with_its_key(description: str, key: str) -> str:
    return tr("{words}. Key: {key}", words=description, key=key) if description else tr("Key: {key}", key=key)


def card_of(puzzle: Puzzle) -> str:
    """Return what a small picture of a puzzle shows: its rings and pegs, and any unusual rule."""
    facts = [trn("{n} ring", "{n} rings", puzzle.rings), trn("{n} peg", "{n} pegs", puzzle.rules.pegs)]
    return ", ".join(facts if puzzle.rules.unrestricted else [*facts, tr(RULE_SETS[puzzle.rules.name].label)])


def chosen() -> str:
    return tr("Chosen.")


def carried(rings: range, letter: Peg, moves: int) -> str:
    """Return where a tower was carried, and the number of single moves that are about to be played out."""
    return " ".join([*happening("moved", rings, letter), trn("{n} move", "{n} moves", moves)])


def chosen_ring(ring: int) -> str:
    return tr("Where does ring {ring} go?", ring=ring)


def way_on(label: str) -> str:
    return tr("Press Enter for “{button}”.", button=label)


def _rings_on(position: Position, letter: Peg) -> str:
    rings = stack(position, letter)[::-1]
    if len(rings) > _LONGEST_SPELT_OUT and rings[-1] - rings[0] == len(rings) - 1:
        return tr("{first} to {last}", first=rings[0], last=rings[-1])
    return ", ".join(map(str, rings))
