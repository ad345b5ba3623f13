"""What is said about tries against par: while one is played, in their list, at an ending, and to share."""

from hanoi.game.book import BookChapter, BookPuzzle
from hanoi.game.daily import Daily
from hanoi.game.history import Attempt, Game
from hanoi.game.reasons import right_moves
from hanoi.language import short, tr, trn
from hanoi.text import puzzles
from hanoi.text.line import Line, said

_MOST_SHARED_TRIES, _MOST_SHARED_SQUARES = 5, 30


def chapter_opening(puzzle: BookPuzzle, place: int, begins: bool) -> Line:
    """Return a chapter's idea and rule, if it `begins` here, and any lesson that it has for this place in it."""
    chapter = puzzle.chapter
    opening: Line = ((tr(chapter.idea), "accent"), (puzzles.rule(puzzle.puzzle.rules), "quiet")) if begins else ()
    return opening + (said(tr(chapter.lessons[place])) if place < len(chapter.lessons) else ())


def chapter_done(chapter: BookChapter, is_perfect: bool) -> Line:
    if is_perfect:
        return said(tr("“{chapter}” is done, with every star.", chapter=tr(chapter.name)), "strong")
    return said(tr("The chapter “{chapter}” is done.", chapter=tr(chapter.name)), "strong")


def against_par(made: int, par: int) -> tuple[str, str]:
    """Return the heading's count: the moves that are left of par, or else the moves over it."""
    if made <= par:
        return str(par - made), trn("left · par {par}", "left · par {par}", par - made, par=par)
    return short(made - par), trn("over · par {par}", "over · par {par}", made - par, par=par)


def go_back_to(move: int) -> str:
    return tr("Go back to move {move}", move=move) if move else tr("Go back to the start")


def solver_is_help() -> Line:
    return said(tr("The solver shows the answer, which counts as help for the rest of today."))


def solver_shows_the_answer() -> Line:
    return said(tr("The solver shows the whole answer."))


def a_new_day() -> Line:
    return said(tr("It is a new day, so this can be won unaided."), "quiet")


def name(number: int) -> str:
    return tr("Try {number}", number=number)


def result(game: Game, attempt: Attempt) -> str:
    """Return a word or two on how a try stands."""
    if attempt.won:
        return trn("done in {n} move", "done in {n} moves", attempt.length)
    if attempt.states[-1].position == game.puzzle.goal:
        return tr("by the solver")
    return tr("now") if attempt is game.attempt else tr("left off")


def headline(game: Game) -> str:
    """Return the headline for the won try that is on the board."""
    number = game.current + 1
    if game.moves > game.puzzle.best:
        return trn("Done in {n} move", "Done in {n} moves", game.moves)
    if number > 3:
        return tr("Par, at try {number}", number=number)
    return (tr("Par, at the first try"), tr("Par, at the second try"), tr("Par, at the third try"))[number - 1]


def over_par(moves: int, asking_costs: bool) -> Line:
    over = said(trn("That is {n} move over par.", "That is {n} moves over par.", moves))
    return over + said(tr("Asking where you slipped counts as help today."), "quiet") if asking_costs else over


def copied() -> Line:
    return said(tr("Your tries are copied, with nothing that spoils the puzzle. Paste them anywhere."))


def to_share(game: Game, daily: Daily, had_help_before: bool) -> str:
    """Return the story of a daily up to the won try that is on the board. It gives no move away.

    A square is green while its try was on par. That would be a hint, so all are grey until par has been reached.
    """
    par, told = game.puzzle.best, game.attempts[: game.current + 1]
    rows = []
    for attempt in told[-_MOST_SHARED_TRIES:]:
        green = right_moves(game.puzzle, [state.position for state in attempt.states]) if game.moves == par else 0
        squares = "🟩" * green + "⬜" * (attempt.length - green)
        rows.append(squares if len(squares) <= _MOST_SHARED_SQUARES else f"{squares[:_MOST_SHARED_SQUARES]}…")
    facts = [headline(game)]
    if game.attempt.helped:
        facts.append(tr("with help"))
    elif had_help_before:
        facts.append(tr("after help on an earlier day"))
    if daily.is_late:
        facts.append(tr("played late"))
    return "\n".join([tr("Hanoi {date} · par {par}", date=daily.day, par=par), *rows, " · ".join(facts)])
