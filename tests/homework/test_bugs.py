"""Students' programs, each with one bug, written out here and run."""

import pytest

import hanoi

RIGHT = """
def solve(n, source, dest, spare):
    if n == 1:
        say(n, source, dest)
        return
    solve(n - 1, source, spare, dest)
    say(n, source, dest)
    solve(n - 1, spare, dest, source)
solve(4, "A", "C", "B")
"""
BASE, FIRST, SECOND = "        say(n, source, dest)\n", "n - 1, source, spare, dest", "n - 1, spare, dest, source"


def printed(program, form="Move disk {} from {} to {}"):
    lines = []
    exec(program, {"say": lambda *move: lines.append(form.format(*move))})
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("solve(4", "solve(3", "This solves 3 rings, not 4"),
        ('"C", "B"', '"B", "C"', "A whole tower, but on B"),
        ("say(n, source, dest)", "say(n, dest, source)", "From and to are swapped"),
        (FIRST, "n - 1, source, dest, spare", "The first call is wrongly told to move its tower from A to C."),
        (FIRST, "n - 1, spare, source, dest", "The first call is wrongly told to move its tower from B to A."),
        (SECOND, "n - 1, spare, source, dest", "The second call is wrongly told to move its tower from B to A."),
        (SECOND, "n - 1, dest, spare, source", "The second call is wrongly told to move its tower from C to B."),
        (SECOND, "n - 1, source, dest, spare", "The second call is wrongly told to move its tower from A to C."),
        (BASE, "", "base case"),
        (BASE, BASE * 2, "The base case prints twice"),
        (f"solve({FIRST})", "pass", "The first call is missing"),
        (f"solve({SECOND})", "pass", "The second call is missing"),
    ],
)
@pytest.mark.parametrize("form", ["Move disk {} from {} to {}", "{1} -> {2}"])
def test_a_well_known_bug_is_named(right, wrong, said, form):
    result = hanoi.check(printed(RIGHT.replace(right, wrong), form), rings=4, start="A", goal="C")
    assert result.verdict in ("illegal", "unfinished")
    assert said in result.bug
    assert said in result.message


def test_a_bug_is_claimed_only_on_an_exact_match():
    nearly = printed(RIGHT.replace(FIRST, "n - 1, source, dest, spare")).rpartition("\n")[0]
    assert hanoi.check(nearly, rings=4).bug is None
    assert hanoi.check(printed(RIGHT), rings=4).bug is None


@pytest.mark.parametrize(
    ("footer", "warning"),
    [
        ("Traceback (most recent call last):\nValueError: no", "Line 16 looks like a crash"),
        ('Exception in thread "main" java.lang.StackOverflowError', "Line 16 looks like a crash"),
        ("Total moves: 16", "Line 16 gives a total of 16, but the list has 15 moves."),
        ("Total moves: 15", ""),
    ],
)
def test_a_footer_may_earn_a_warning_and_never_changes_the_verdict(footer, warning):
    result = hanoi.check(f"{printed(RIGHT)}\n{footer}")
    assert (result.verdict, len(result.warnings)) == ("optimal", bool(warning))
    assert warning in result.message


@pytest.mark.parametrize(
    ("prompt", "form"), [("How many disks: ", "{1} --> {2}"), ("", "Leve o anel {} da haste {} para a haste {}")]
)
def test_a_bug_is_named_though_the_destination_never_varies(prompt, form):
    result = hanoi.check(prompt + printed(RIGHT.replace(FIRST, "n - 1, source, dest, spare"), form), rings=4)
    assert (result.line, result.bug) == (2, "The first call is wrongly told to move its tower from A to C.")


def test_wording_that_never_varies_is_not_taken_for_pegs():
    program = RIGHT.replace(FIRST, "n - 1, source, dest, spare").replace('"A", "C", "B"', '"origen", "fin", "medio"')
    assert not hanoi.check(printed(program, "Disco {} de la torre de {} a la torre de {}")).sure
