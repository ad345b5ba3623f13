"""Which sentence is said when."""

import itertools

import pytest

from hanoi.core.errors import printable
from hanoi.core.solve.plan import plan_of
from hanoi.core.spec import read_puzzle_line
from hanoi.game.calls import CallCursor, before_move
from hanoi.game.exercise import Exercise
from hanoi.game.history import Game
from hanoi.game.narrator import Narrator
from hanoi.game.outline import is_one_piece, outline_at
from hanoi.game.path import read_path
from hanoi.game.program import blank_to_mend, trace
from hanoi.game.referee import Referee
from hanoi.game.review import Review
from hanoi.storage.assets import asset_data
from hanoi.text import lessons, playing, puzzles, reviews, watching, writing
from hanoi.text.numbers import duration

STEPS = {step.id: step for step in read_path(asset_data("path.json"))}


def puzzle(line):
    return read_puzzle_line(line).puzzle()


def words(line):
    return " ".join(text for text, _ in line)


@pytest.mark.parametrize(
    ("line", "title", "instruction"),
    [
        ("1", "Tower of 1", "Drag the ring to C."),
        ("2/1/", "Scramble of 2", "Drag the rings to C, one at a time. Never put a larger ring on a smaller."),
        ("2 --rules cyclic", "Tower of 2 · cyclic", "one at a time. Rings move only to the next peg round."),
        ("--start A --goal 2/1//", "Pattern of 2 · 4 pegs", "match the picture. Never put a larger ring on a smaller."),
    ],
)
def test_a_puzzles_title_and_instruction(line, title, instruction):
    assert puzzles.title(puzzle(line)) == title
    assert words(playing.instruction(puzzle(line))).endswith(instruction)


def test_a_tower_on_four_pegs_knows_its_fewest_before_its_table_is_filled():
    assert playing.count(Referee(Game(puzzle("12 --pegs 4 --goal B"))), calm=True) == ("0", "moves · fewest 81")


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(0.1, "1 second"), (150, "2 minutes"), (9000, "2 hours"), (2.6e5, "3 days"), (1e14, "3 million years")],
)
def test_a_duration_takes_the_nearest_unit(seconds, said):
    assert duration(seconds) == said


def test_outside_text_keeps_its_spaces_and_loses_its_controls():
    assert printable("a\tb\x1b") == "a b?"


@pytest.mark.parametrize(
    ("line", "path", "said"),
    [
        ("3", (0,), "Ring 3 needs C. So the tower of 2 goes aside to B."),
        ("3", (2,), "Ring 3 is on C. So the tower of 2 comes back on top."),
        ("2", (2,), "Ring 2 is on C. Now it is the turn of ring 1."),
        ("3", (), "Solved in 7 moves. That is the fewest possible."),
        ("11 --pegs 5", (), "Solved in 39 moves. That is the best known."),
        ("6 --pegs 4", (1,), "The small rings are parked. Now it is the turn of rings 4–6."),
        ("--start 3,2/1//", (0,), "Ring 3 needs D."),
    ],
)
def test_what_is_told_of_a_call(line, path, said):
    assert words(watching.narration(CallCursor(puzzle(line).solution(), path))).startswith(said)


@pytest.mark.parametrize(
    ("line", "rows", "sum_"),
    [
        ("3", ["Tower of 3 to C", "Tower of 2 aside to B", "Ring 3 to C", "Tower of 2 on top"], "T(3) = 2·T(2) + 1"),
        (
            "3/2/1",
            ["Rings 1–3 to C", "Rings 1–2 aside to B", "Ring 3 to C", "Tower of 2 on top"],
            "1 + 1 + 3 = 5 moves",
        ),
        ("6 --pegs 4", ["Tower of 6 to D", "Tower of 3 aside to B", "Rings 4–6 to D", "Tower of 3 on top"], "5 + 7"),
        ("--start A --goal 1/2/3", ["Rings 1–3 to their places", "Tower of 2 aside to B", "Ring 3 to C"], "3 + 1 + 1"),
    ],
)
def test_the_outline_and_the_sum_of_a_whole_solution(line, rows, sum_):
    solution = puzzle(line).solution()
    outline = outline_at(CallCursor(solution, (0,)), 20)
    assert [watching.outline_row(row.part, row.role) for row in outline.rows][: len(rows)] == rows
    assert watching.sum_of(solution.root).startswith(sum_)


def test_a_long_sum_gives_only_its_total():
    assert watching.sum_of(puzzle("12 --rules adjacent").solution().root) == "531,440 moves"


def test_only_a_tower_that_stays_a_tower_is_one_piece():
    roots = [puzzle(line).solution().root for line in ("3", "3/2/1", "--start A --goal 1/2/3")]
    assert list(map(is_one_piece, roots)) == [True, False, False]


@pytest.mark.parametrize(("room", "folded", "top"), [(20, 0, "5 to C"), (7, 3, "2 aside to B"), (1, 4, "1 aside to C")])
def test_a_deep_outline_folds_its_outer_calls_and_never_the_one_under_way(room, folded, top):
    outline = outline_at(before_move(puzzle("5").solution(), 0), room)
    first = outline.rows[0]
    assert outline.folded == folded
    assert watching.outline_row(first.part, first.role).endswith(top)
    assert (first.cursor and first.cursor.part) == (first.part if folded else None)


@pytest.mark.parametrize(
    ("done", "speed", "is_free", "told"),
    [(7, 2, True, "Ring 4 is free"), (7, 50, False, ""), (3, 1, False, ""), (3, None, False, "Ring 3 is")],
)
def test_the_narrator_dwells_on_a_move_only_if_there_is_time(done, speed, is_free, told):
    solution = puzzle("4").solution()
    narrator = Narrator(solution)
    narrator.look(done, solution.position_after(done), speed)
    assert narrator.largest_is_free == is_free
    assert words(watching.narration(narrator.told)).startswith(told)
    assert (narrator.told == narrator.moment.chapter) == (is_free or speed is None)


def test_a_call_that_was_stepped_to_is_forgotten_once_the_solution_moves_on():
    solution = puzzle("4").solution()
    narrator = Narrator(solution)
    narrator.stepped_to = CallCursor(solution, (0, 0))
    narrator.look(7, solution.position_after(7), None)
    assert narrator.moment.cursor.path == (1,)


@pytest.mark.parametrize(
    ("script", "before_the_last", "at_the_end"),
    [
        ("AB AC", "Ring 2 went from A to C. That was a best move.", "1 move to go. Not a move wasted."),
        (
            "AB AC BC CA",
            "Ring 1 went from C to A. The puzzle was already solved.",
            "1 move to go. 2 moves were wasted.",
        ),
    ],
)
def test_what_a_review_says(script, before_the_last, at_the_end):
    game = Game(puzzle("2"))
    for pegs in script.split():
        game.play(*pegs)
    review = Review(game.puzzle, game.attempt.path())
    assert words(reviews.before_a_move(review, review.last - 1, None)) == before_the_last
    assert words(reviews.at_the_end(review, review.mistakes())) == at_the_end


@pytest.mark.parametrize(
    ("program", "said"),
    [
        ("src spare,src spare,spare dest", "Your move sends ring 3 to spare, where the smaller tower waits."),
        ("src spare,dest src,spare dest", "Your move takes from dest, but ring 3 is on src."),
        ("src dest,src dest,spare dest", "Ring 3 can't go to dest: your first call put the tower of 2 there."),
        ("src spare,src dest,src dest", "Your call takes from src, but the tower of 2 is on spare."),
    ],
)
def test_a_wrong_program_is_told_what_it_did(program, said):
    lines, names = [line.split() for line in program.split(",")], {"A": "src", "B": "spare", "C": "dest"}
    ran = trace(lines, puzzle("3"))
    assert words(writing.about_a_trace(ran, lines, names, blank_to_mend(lines, ran.cause))).startswith(said + " Click")


def answered(step, script):
    """y is a right answer, n a wrong one, h a hint, and > the next round."""
    exercise = Exercise(STEPS[step], "seed")
    for letter in script:
        if letter in "yn":
            exercise.answer(exercise.task.answer if letter == "y" else "0" * len(exercise.task.answer))
        else:
            exercise.hint() if letter == "h" else exercise.next_round()
    return exercise


@pytest.mark.parametrize(
    ("step", "script", "begins", "ends"),
    [
        ("trick/plan", "y", "Yes. Ring 4 must get to A.", "So where do rings 1–3 wait?"),
        ("trick/plan", "nyy", "Yes. Ring 3 needs B.", "Carry the tower of 2 to where it must wait."),
        ("trick/plan", "ny", "Ring 4 must get to A.", "wait?"),
        ("trick/plan", "n", "Ring 0 can only settle", "next to get home, and stay there?"),
        ("trick/plan", "y" * 3, "The tower of 2 is waiting.", "Make the next move."),
        ("trick/plan", "y" * 10 + ">", "Ring 6 has to move.", "So where do rings 1–5 wait?"),
        ("trick/carry-7", "yyy", "That was 7 + 1 + 7 = 15 moves.", "Now another."),
        ("trick/carry-7", "hyhyhy", "That was 7 + 1 + 7 = 15 moves.", "An earlier step can help."),
        ("trick/first-move", "y", "Yes. Ring 3 needs B.", "Now another."),
        ("trick/first-move", "hy", "That's it. Ring 3 needs B.", "Now another."),
        ("trick/first-move", "y>y>h", "This time the rings are scattered", "and can it?"),
    ],
)
def test_what_the_learner_is_told(step, script, begins, ends):
    said = words(lessons.line_for(answered(step, script)))
    assert said.startswith(begins), said
    assert said.endswith(ends), said


def test_a_led_step_counts_nothing():
    assert answered("trick/led", "nyhyy").misses == 0


@pytest.mark.parametrize("step", ["trick/carry-7", "trick/plan", "trick/first-move"])
def test_a_drawn_round_has_other_pegs_than_the_one_before(step):
    exercise, jobs = Exercise(STEPS[step], "seed"), []
    for _ in range(30):
        jobs.append(exercise.task.job)
        exercise.next_round()
    for before, after in itertools.pairwise(jobs[len(STEPS[step].puzzles) - 1 :]):
        assert before.source != after.source
        assert before.dest != after.dest


@pytest.mark.parametrize(
    ("made", "asked"),
    [
        (0, "Ring 7 needs C. Where must rings 1–6 wait? Then ask the same for ring 6, and so on."),
        (1, "Ring 3 needs C. Where must rings 1–2 wait?"),
        (64, "Ring 6 needs C. Where must rings 1–5 wait? Then ask the same for ring 5, and so on."),
    ],
)
def test_a_hint_asks_about_the_largest_tower_that_has_yet_to_set_out(made, asked):
    assert words(lessons.hint_question(plan_of(puzzle("7").solution(), made))) == asked
