"""Turns a game into a stored document, and back. Opening one replays its history through the rules."""

import json
import re
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path

from hanoi.core.errors import HanoiError, printable, quoted
from hanoi.core.notation import read_position, write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position
from hanoi.core.spec import read_puzzle_line, write_puzzle_line
from hanoi.game.book import BookPuzzle
from hanoi.game.catalogue import require_playable
from hanoi.game.daily import Daily
from hanoi.game.history import Attempt, Game, SetAside, SolverMoves, State
from hanoi.game.kinds import FREE_PLAY, Kind, has_par
from hanoi.game.path import PathStep
from hanoi.game.records import Summary
from hanoi.game.referee import moves_at_stake
from hanoi.storage.documents import (
    MOST_BYTES,
    Damaged,
    Document,
    FileFormat,
    checked,
    checked_day,
    encoded,
    field,
    read_document,
)
from hanoi.storage.old_games import up_to_date
from hanoi.storage.puzzles import book, daily_puzzle, path_steps

FORMAT = FileFormat("hanoi-game", 4)
_PLAYER_MOVE = r"([A-E])([A-E])"  # the source and the dest
_SOLVER_MOVES = r"run:([0-9]{1,40}):([0-9,/]+)"  # how many moves, and the position that they reach
_SECONDS = r"([0-9]{1,12}\.[0-9]{1,6})"
_ENTRY = re.compile(f"(?:{_PLAYER_MOVE}|{_SOLVER_MOVES})@{_SECONDS}")
_ID = re.compile(r"[0-9a-f-]{1,40}")
_LONGEST_TIME = 60  # characters


def game_encoder(game: Game) -> Callable[[], bytes]:
    """Return a function that encodes the game as it is now.

    Copying the game is quick and is done at once. Encoding is slow, so the caller can leave it to another thread.
    """
    snapshot = copy(game)
    snapshot.attempts = [replace(attempt, states=attempt.states.copy()) for attempt in game.attempts]
    return partial(_encoded, snapshot)


def win_encoder(game: Game) -> Callable[[], bytes]:
    """Return a function that encodes only the attempt just won, as `game_encoder` does for every attempt."""
    snapshot = Game(game.puzzle, game.kind)
    snapshot.attempts = [replace(game.attempt, states=game.attempt.path(), set_aside=None)]
    return lambda: _encoded(snapshot, fewest=snapshot.puzzle.best)


def summary_of_win(game: Game, key: str) -> Summary:
    attempt = game.attempt
    return Summary(
        key=key,
        puzzle=game.puzzle,
        kind=game.kind,
        moves=game.moves,
        seconds=round(attempt.seconds, 2),
        helped=attempt.helped,
        solved=True,
        at_stake=0,
        saved=_now(),
        position=game.position,
        fewest=game.puzzle.best,
    )


def holds_a_game(path: Path) -> bool:
    """Return whether a file contains the name of the saved game format.

    The file is not parsed, so that a save that was cut short is reported as damaged, and not read as a move list.
    """
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            data = file.read(MOST_BYTES)
    except (OSError, ValueError):
        return False
    text = data.decode(json.detect_encoding(data), errors="replace")  # the encoding that json.loads will use
    return f'"{FORMAT.name}"' in text


def read_summary(path: Path, is_a_win: bool) -> Summary:
    """Return the summary of a stored game, without replaying it if that can be avoided.

    An older file does not store its position or its moves at stake, so it is replayed. A win never needs that: it is at
    the goal, with nothing at stake. But an older win does not store its fewest moves, and finding them can be slow.
    """
    document = up_to_date(read_document(path, FORMAT))
    puzzle, fewest = _puzzle(document), 0
    if is_a_win:
        position, at_stake = puzzle.goal, 0
        fewest = field(document, "fewest", int) if "fewest" in document else _fewest(puzzle)
    elif "position" in document:
        position, at_stake = _position(document, puzzle), field(document, "at_stake", int)
    else:
        game = read_game(path)
        position, at_stake = game.position, moves_at_stake(game)
    return Summary(
        key=str(path),
        puzzle=puzzle,
        kind=_kind(document, puzzle) if is_a_win else _kind_to_play(document, puzzle),
        moves=field(document, "moves", int),
        seconds=field(document, "seconds", float),
        helped=field(document, "helped", bool),
        solved=field(document, "solved", bool),
        at_stake=at_stake,
        saved=printable(field(document, "saved", str)[:_LONGEST_TIME]),
        position=position,
        fewest=fewest,
    )


def read_game(path: Path) -> Game:
    document = up_to_date(read_document(path, FORMAT))
    puzzle = _puzzle(document)
    game = Game(puzzle, _kind_to_play(document, puzzle))
    game.attempts = [_attempt(game.puzzle, each) for each in field(document, "attempts", list)]
    game.current = field(document, "current", int)
    if game.current >= len(game.attempts) or game.moves != field(document, "moves", int):
        raise Damaged("its history does not lead to its count of moves.")
    if has_par(game.kind):
        on_the_board = game.attempt
        game.attempts = [each for attempt in game.attempts for each in _as_tries(attempt, puzzle)]
        game.current = game.attempts.index(on_the_board)
    else:
        for attempt in game.attempts:
            _stop_at_the_win(attempt, puzzle)
    return game


def read_win_as_a_try(path: Path) -> Attempt:
    game = read_game(path)
    return _as_tries(game.attempt, game.puzzle)[-1]


def _encoded(game: Game, **of_a_win: int) -> bytes:
    fields = {
        "puzzle": write_puzzle_line(game.puzzle),
        **_kind_fields(game.kind),
        "moves": game.moves,
        "seconds": round(game.attempt.seconds, 2),
        "helped": game.attempt.helped,
        "solved": game.solved,
        "at_stake": moves_at_stake(game),
        "position": write_position(game.position, game.puzzle.rules.pegs),
        "saved": _now(),
        "current": game.current,
        "attempts": [_attempt_fields(attempt, game.puzzle) for attempt in game.attempts],
    }
    return encoded(FORMAT, fields | of_a_win)


def _kind_fields(kind: Kind) -> Document:
    match kind:
        case PathStep():
            return {"kind": "step", "step": kind.id}
        case BookPuzzle():
            return {"kind": "book"}
        case Daily():
            return {"kind": "daily", "day": kind.day.isoformat(), "late": kind.is_late}
    return {"kind": "free"}


def _attempt_fields(attempt: Attempt, puzzle: Puzzle) -> Document:
    def history(states: list[State]) -> str:
        return " ".join([_entry(state, puzzle) for state in states])

    fields: Document = {
        "id": attempt.id,
        "seconds": round(attempt.seconds, 2),
        "helped": attempt.helped,
        "cursor": attempt.cursor,
        "history": history(attempt.states[1:]),
    }
    if attempt.set_aside:
        fields["set_aside"] = {"cursor": attempt.set_aside.cursor, "history": history(attempt.set_aside.states)}
    return fields


def _entry(state: State, puzzle: Puzzle) -> str:
    """Return the stored text of the entry that led to a state, such as `AC@1.50`."""
    if isinstance(state.entry, Move):
        return f"{state.entry.source}{state.entry.dest}@{state.seconds:.2f}"
    assert state.entry is not None
    return f"run:{state.entry.moves}:{write_position(state.position, puzzle.rules.pegs)}@{state.seconds:.2f}"


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")


@cache  # Tables are dropped, but their answers need not be.
def _fewest(puzzle: Puzzle) -> int:
    return puzzle.best


def _kind(document: Document, puzzle: Puzzle) -> Kind:
    """Return a stored game's kind. One whose step or whose place in the book is gone is free play."""
    match field(document, "kind", str):
        case "step":
            return next((step for step in path_steps() if step.id == field(document, "step", str)), FREE_PLAY)
        case "book":
            return next((each for each in book() if each.puzzle == puzzle), FREE_PLAY)
        case "daily":  # An earlier release may have set another puzzle for that day.
            day = checked_day(document.get("day"), "day")
            return Daily(day, field(document, "late", bool), has_par=puzzle == daily_puzzle(day))
        case "free":
            return FREE_PLAY
    raise Damaged('its "kind" is missing or wrong.')


def _kind_to_play(document: Document, puzzle: Puzzle) -> Kind:
    """Return the kind that a stored game goes on as. A level that has become a step of practice is free play."""
    kind = _kind(document, puzzle)
    return FREE_PLAY if isinstance(kind, PathStep) and kind.kind != "game" else kind


def _puzzle(document: Document) -> Puzzle:
    line = field(document, "puzzle", str)
    try:
        puzzle = read_puzzle_line(line)._replace(scramble=None).puzzle()
        require_playable(puzzle)
    except HanoiError as error:
        raise Damaged(str(error)) from None
    return puzzle


def _position(document: Document, puzzle: Puzzle) -> Position:
    try:
        position, pegs = read_position(field(document, "position", str))
    except HanoiError as error:
        raise Damaged(str(error)) from None
    if (len(position), pegs) != (puzzle.rings, puzzle.rules.pegs):
        raise Damaged("its position is not of its puzzle.")
    return position


def _attempt(puzzle: Puzzle, stored: object) -> Attempt:
    """Return the attempt that a stored one describes, checked by replaying it, or raise Damaged."""
    fields: Document = checked(stored, "attempts", dict)
    entries = field(fields, "history", str).split()
    attempt = _replayed(puzzle, entries)
    attempt.cursor = field(fields, "cursor", int)
    attempt.seconds = field(fields, "seconds", float)
    attempt.helped = field(fields, "helped", bool) or attempt.helped
    if attempt.cursor >= len(attempt.states):
        raise Damaged("its cursor is past the end of its history.")
    if _ID.fullmatch(str(fields.get("id"))):  # It becomes part of a file's name.
        attempt.id = str(fields["id"])
    if "set_aside" in fields:
        aside = field(fields, "set_aside", dict)
        cursor = field(aside, "cursor", int)
        before_the_solver = _replayed(puzzle, entries[:cursor] + field(aside, "history", str).split())
        if cursor >= attempt.cursor or before_the_solver.won:
            raise Damaged("its moves were not set aside by the solver.")
        attempt.set_aside = SetAside(cursor, before_the_solver.states[cursor + 1 :])
    return attempt


def _replayed(puzzle: Puzzle, entries: list[str]) -> Attempt:
    game = Game(puzzle)
    for entry in entries:
        try:
            _replay(game, entry)
        except HanoiError as error:
            raise Damaged(f"{quoted(entry, 20)} cannot be replayed. {error}") from None
    return game.attempt


def _replay(game: Game, entry: str) -> None:
    """Apply one stored entry to a game, or raise HanoiError."""
    found = _ENTRY.fullmatch(entry)
    if not found:
        raise HanoiError("It is no entry.")
    source, dest, moves, reached, seconds = found.groups()
    game.attempt.seconds = float(seconds)
    if source:
        game.play(source, dest)
    else:
        game.mark_helped()
        game.add_solver_moves(_checked_solver_moves(game, int(moves), reached))


def _checked_solver_moves(game: Game, moves: int, reached: str) -> SolverMoves:
    """Return the solver's stored moves, or raise HanoiError if they cannot lead to the position `reached`.

    They are checked by distance, not by solving again: a later release may choose another of the shortest solutions.
    """
    puzzle = game.puzzle
    position, pegs = read_position(reached)
    possible = moves > 0 and len(position) == puzzle.rings and pegs == puzzle.rules.pegs
    if possible and pegs == 3:  # More pegs would need a table, and opening a game must not wait for one.
        possible = puzzle.distance(game.position) - puzzle.distance(position) == moves
    if not possible:
        raise HanoiError("The solver makes no such run.")
    return SolverMoves(moves, position)


def _stop_at_the_win(attempt: Attempt, puzzle: Puzzle) -> None:
    """Put a won attempt's cursor at its winning move.

    The first release let play go on after a win. Those moves are practice now, and Undo and Redo still lead to them.
    """
    for cursor, state in enumerate(attempt.states if attempt.won else ()):
        if isinstance(state.entry, Move) and state.position == puzzle.goal:
            attempt.cursor = cursor
            return


def _as_tries(attempt: Attempt, puzzle: Puzzle) -> list[Attempt]:
    """Return an attempt as tries, in which each entry is one move and nothing follows a win.

    Earlier releases stored no tries. Any moves that they set aside for the solver become a try of their own.
    """
    tries = [attempt]
    if aside := attempt.set_aside:
        tries.insert(0, Attempt(attempt.states[: aside.cursor + 1] + aside.states, helped=attempt.helped))
    for each in tries:
        on_the_board, states = each.states[each.cursor].moves, each.states[:1]
        for state in each.states[1:]:
            if states[-1].position != puzzle.goal:
                states += _one_move_at_a_time(states[-1], state, puzzle)
        each.states, each.cursor, each.set_aside = states, min(on_the_board, len(states) - 1), None
        each.won = states[-1].position == puzzle.goal and isinstance(states[-1].entry, Move)
    return tries


def _one_move_at_a_time(before: State, after: State, puzzle: Puzzle) -> list[State]:
    """Return a state for each move of the entry that leads from one state to the next."""
    moves = after.moves - before.moves
    if moves == 1 and after.position in dict(puzzle.rules.options(before.position)).values():
        return [after]
    run = Puzzle(puzzle.rules, before.position, after.position).solution()
    if run.length != moves:
        raise Damaged("the solver makes no such run.")
    positions = map(run.position_after, range(1, moves + 1))
    return [
        State(SolverMoves(1, position), position, made, after.seconds)
        for made, position in enumerate(positions, before.moves + 1)
    ]
