"""Turns a game into a stored document, and back. Opening one replays its history through the rules."""

import json
import re
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from hanoi.core.errors import HanoiError, printable, quoted
from hanoi.core.notation import read_position, write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position
from hanoi.core.spec import read_puzzle_line, write_puzzle_line
from hanoi.game.catalogue import BOOK, require_playable
from hanoi.game.daily import day_named
from hanoi.game.history import Attempt, Game, SetAside, SolverMoves, State
from hanoi.game.records import Summary
from hanoi.game.referee import moves_at_stake
from hanoi.storage.assets import asset_data
from hanoi.storage.documents import MOST_BYTES, Damaged, Document, FileFormat, checked, encoded, field, read_document
from hanoi.storage.puzzles import book

FORMAT = FileFormat("hanoi-game", 3)
_PLAYER_MOVE = r"([A-E])([A-E])"  # the source and the dest
_SOLVER_MOVES = r"run:([0-9]{1,40}):([0-9,/]+)"  # how many moves, and the position that they reach
_SECONDS = r"([0-9]{1,12}\.[0-9]{1,6})"
_ENTRY = re.compile(f"(?:{_PLAYER_MOVE}|{_SOLVER_MOVES})@{_SECONDS}")
_ID = re.compile(r"[0-9a-f-]{1,40}")
_LONGEST_NAME = 60
# The book replaced these chapters of the path. A game of theirs is one of the book's now, or else an ordinary one.
_CHAPTERS_THAT_ARE_GONE = ("anywhere/", "rules/", "pegs/")


def game_encoder(game: Game) -> Callable[[], bytes]:
    """Return a function that encodes the game as it is now.

    Copying the game is quick and is done at once. Encoding is slow, so the caller can leave it to another thread.
    """
    snapshot = copy(game)
    snapshot.attempts = [replace(attempt, states=attempt.states.copy()) for attempt in game.attempts]
    return partial(_encoded, snapshot)


def win_encoder(game: Game) -> Callable[[], bytes]:
    """Return a function that encodes only the attempt just won, as `game_encoder` does for every attempt."""
    snapshot = Game(game.puzzle, game.name)
    snapshot.attempts = [replace(game.attempt, states=game.attempt.path(), set_aside=None)]
    return lambda: _encoded(snapshot, fewest=snapshot.puzzle.best)


def summary_of_win(game: Game, key: str) -> Summary:
    attempt = game.attempt
    return Summary(
        key=key,
        puzzle=game.puzzle,
        name=game.name,
        moves=game.moves,
        seconds=round(attempt.seconds, 2),
        helped=attempt.helped,
        solved=True,
        at_stake=0,
        saved=_now(),
        position=game.position,
        fewest=None,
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
    the goal, with nothing at stake.
    """
    document = _read(path, is_a_win)
    puzzle = _puzzle(document)
    if is_a_win:
        position, at_stake = puzzle.goal, 0
    elif "position" in document:
        position, at_stake = _position(document, puzzle), field(document, "at_stake", int)
    else:
        game = read_game(path)
        position, at_stake = game.position, moves_at_stake(game)
    return Summary(
        key=str(path),
        puzzle=puzzle,
        name=_short_text(document, "name"),
        moves=field(document, "moves", int),
        seconds=field(document, "seconds", float),
        helped=field(document, "helped", bool),
        solved=field(document, "solved", bool),
        at_stake=at_stake,
        saved=_short_text(document, "saved"),
        position=position,
        fewest=field(document, "fewest", int) if "fewest" in document else None,
    )


def read_game(path: Path) -> Game:
    document = _read(path)
    game = Game(_puzzle(document), _short_text(document, "name"))
    game.attempts = [_attempt(game.puzzle, each) for each in field(document, "attempts", list)]
    game.current = field(document, "current", int)
    if game.current >= len(game.attempts) or game.moves != field(document, "moves", int):
        raise Damaged("its history does not lead to its count of moves.")
    for attempt in game.attempts:
        _stop_at_the_win(attempt, game.puzzle)
    return game


def _encoded(game: Game, **of_a_win: int) -> bytes:
    fields = {
        "puzzle": write_puzzle_line(game.puzzle),
        "name": game.name,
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


def _short_text(document: Document, name: str) -> str:
    return printable(field(document, name, str)[:_LONGEST_NAME])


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


# Older versions. They are brought up to date as they are read, and the file itself is left as it is.


def _read(path: Path, is_a_win: bool = False) -> Document:
    """Return the document in a game's file, brought up to the current version."""
    document = read_document(path, FORMAT)
    if document["version"] <= 1:
        document = _from_version_1(document)
    if document["version"] <= 2:
        document = _from_version_2(document, is_a_win)
    if field(document, "name", str).startswith(_CHAPTERS_THAT_ARE_GONE):
        is_in_the_book = _puzzle(document) in [each.puzzle for each in book()]
        return document | {"name": BOOK if is_in_the_book else ""}
    return document


def _stop_at_the_win(attempt: Attempt, puzzle: Puzzle) -> None:
    """Put a won attempt's cursor at its winning move.

    The first release let play go on after a win. Those moves are practice now, and Undo and Redo still lead to them.
    """
    for cursor, state in enumerate(attempt.states if attempt.won else ()):
        if isinstance(state.entry, Move) and state.position == puzzle.goal:
            attempt.cursor = cursor
            return


def _from_version_2(document: Document, is_a_win: bool) -> Document:
    """Return a version 2 document with its level's English name changed to the id of the step that replaced it.

    A level with no such step is treated as a step of a chapter that is gone. A game that is not a win becomes an
    ordinary one, with no name, if its level is practice now.
    """
    name = field(document, "name", str)
    if not name or day_named(name):
        return document
    steps = [step for chapter in asset_data("path.json") for step in chapter["steps"] if step.get("was") == name]
    if not steps:
        return document | {"name": _CHAPTERS_THAT_ARE_GONE[0]}
    carries_over = is_a_win or steps[0]["kind"] == "game"
    return document | {"name": steps[0]["id"] if carries_over else ""}


def _from_version_1(document: Document) -> Document:
    """Return a version 1 document with its history split into attempts.

    Version 1 had one history, with `restart` between the attempts, and one cursor for them all.
    """
    histories = field(document, "history", str).split("restart")
    clocks = field(document, "attempts", list)
    if len(clocks) != len(histories) or not all(type(clock) is list and len(clock) == 2 for clock in clocks):
        raise Damaged("its attempts do not match its history.")
    left, current = field(document, "cursor", int), -1
    attempts = []
    for history, (seconds, helped) in zip(histories, clocks, strict=True):
        entries = history.count("@")
        attempts.append(
            {"seconds": seconds, "helped": helped, "cursor": max(0, min(left, entries)), "history": history}
        )
        if left >= 0:
            current += 1
        left -= entries + 1  # The restart was an entry too.
    if left >= 0:
        raise Damaged("its cursor is past the end of its history.")
    return document | {"attempts": attempts, "current": current}
