import copy
import inspect

import pytest

import hanoi


def test_the_public_surface_is_the_promised_one():
    def public(kind):
        return sorted(name for name in vars(kind) if not name.startswith("_"))

    assert hanoi.__all__ == ["Board", "HanoiError", "IllegalMove", "Move", "Solution", "check", "hanoi"]
    assert public(hanoi.Board) == [
        "distance",
        "hint",
        "legal_moves",
        "move",
        "position",
        "push",
        "solution",
        "solved",
        "undo",
    ]
    assert public(hanoi.Solution) == ["length", "position_after", "proven"]


def test_the_textbook_function_is_short_and_takes_any_labels():
    assert len(inspect.getsourcelines(hanoi.hanoi)[0]) <= 15
    assert list(hanoi.hanoi(2, None, 7, "x")) == [(1, None, "x"), (2, None, 7), (1, "x", 7)]


def test_hints_solve_a_board_and_undo_takes_it_back_under_one_way_rules():
    board, made = hanoi.Board(3, rules="cyclic"), []
    while move := board.hint():
        board.push(move)
        made.append(move)
    assert (board.solved, len(made)) == (True, 21)
    assert [board.undo() for _ in made] == made[::-1]
    assert board.position == "3,2,1//"
    with pytest.raises(hanoi.HanoiError, match="no move to undo"):
        board.undo()


def test_a_refused_move_changes_nothing():
    board = hanoi.Board(start="2/1/")
    for move in (("A", "B"), ("C", "A"), ("A", "A")):
        with pytest.raises(hanoi.IllegalMove):
            board.move(*move)
    assert board.position == "2/1/"


def test_a_solution_is_indexed_like_a_list():
    solution = hanoi.Board(64).solution()
    assert (solution[0], solution[2**63 - 1], solution[-1]) == ((1, "A", "B"), (64, "A", "C"), (1, "B", "C"))
    for index in (2**64 - 1, -(2**64)):
        with pytest.raises(IndexError):
            solution[index]


def test_wrong_types_get_the_projects_own_error_and_a_copy_is_independent():
    for call in (lambda: hanoi.Board("3"), lambda: hanoi.Board(pegs=4.0), lambda: hanoi.Board().push(("A", "C"))):
        with pytest.raises(hanoi.HanoiError):
            call()
    board = hanoi.Board(start=[[2], [1], []], goal=1)
    board.move(2, 1)
    copy.copy(board).undo()
    assert board.solved
    assert board.undo() == (1, "B", "A")


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda: hanoi.Board(3).solution().position_after(8), IndexError, "7 moves"),
        (lambda: hanoi.Board(3).solution()[7], IndexError, "no such move"),
        (lambda: hanoi.Board(3).push(("1", "A", "C")), hanoi.HanoiError, "A move is"),
        (lambda: hanoi.Board(3, pegs="4"), hanoi.HanoiError, "pegs must be a whole number, not '4'"),
        (lambda: hanoi.Board(3, pegs=6), hanoi.HanoiError, "3, 4 or 5"),
        (lambda: hanoi.check(b"A->C"), hanoi.HanoiError, "not bytes"),
    ],
    ids=[
        "a position past the end",
        "a move past the end",
        "a ring as text",
        "pegs as text",
        "six pegs",
        "moves as bytes",
    ],
)
def test_a_callers_mistake_is_named(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake()


@pytest.mark.parametrize(
    ("moves", "options", "start", "goal"),
    [
        ([(1, 2)], {}, "1//", "/1/"),
        ([(1, 2)], {"start": 1, "goal": 0}, "/1/", "1//"),
        ([(1, 1, 2)], {}, "/1/", "//1"),
        ([(1, 1, 2)], {"goal": 3}, "1//", "//1"),
        ([(1, 1, 2)], {"start": 1, "goal": 2}, "/1/", "//1"),
        ([("x", "y")], {"labels": "y,z,x"}, "//1", "1//"),
        ([("x", "y")], {"labels": ["z", "x", "y"]}, "/1/", "//1"),
    ],
)
def test_pegs_that_are_handed_over_as_values_are_told_apart(moves, options, start, goal):
    result = hanoi.check(moves, **options)
    assert (result.start, result.goal, result.moves) == (start, goal, 1)


def test_a_triple_names_its_ring():
    assert hanoi.check([(1, "A", "B"), (1, "A", "C"), (1, "B", "C")]).verdict == "illegal"


def test_only_five_pegs_and_many_rings_are_unproven():
    solutions = [hanoi.Board(20, pegs=4), hanoi.Board(20, pegs=5), hanoi.Board(20, pegs=5, start="A", goal="A")]
    assert [board.solution().proven for board in solutions] == [True, False, True]
