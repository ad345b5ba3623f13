"""Numbers that may be a ring, a move number, a spare peg or the size that a run was asked for."""

import pytest

import hanoi
from tests.homework.lists import THREE, written
from tests.homework.test_templates import tower

CHINESE = [
    "把第{r}个盘从{a}移到{b}",
    "把第{r}号从{a}移到{b}",
    "第{k}步:将第 {r} 个圆盘从{a}移到{b}",
    "第{r}号盘:{a1}->{b1}",
]
WRONG_RINGS = {
    "one too large": [(ring + 1, a, b) for ring, a, b in THREE],
    "always 1": [(1, a, b) for _, a, b in THREE],
    "counting up": [(step, a, b) for step, (_, a, b) in enumerate(THREE, 1)],
    "one wrong": [*THREE[:5], (3, 1, 2), THREE[6]],
}


def outcome(text, rings=3):
    result = hanoi.check(text, rings=rings, start="A", goal="C")
    return result.verdict, result.sure


@pytest.mark.parametrize("form", [*CHINESE, "Move #{r} from {a} to {b}", "第{r}块:{a}->{b}", "第{k}步:{a}->{b}"])
@pytest.mark.parametrize("rings", [2, 3, 5])
def test_a_right_list_with_ordinals_is_sure(form, rings):
    assert outcome(written(form, moves=tower(rings)), rings) == ("optimal", True)


@pytest.mark.parametrize("form", CHINESE)
@pytest.mark.parametrize("fault", WRONG_RINGS)
def test_chinese_ring_numbers_are_checked(form, fault):
    assert outcome(written(form, moves=WRONG_RINGS[fault])) == (
        "illegal",
        fault != "one too large",
    )  # Those may be names.


@pytest.mark.parametrize("form", ["Move #{r} from {a} to {b}", "第{r}块:{a}->{b}"])
@pytest.mark.parametrize("fault", ["one too large", "always 1", "one wrong"])
def test_an_ordinal_that_neither_counts_nor_runs_like_the_rings_is_doubted(form, fault):
    assert outcome(written(form, moves=WRONG_RINGS[fault])) == ("optimal", False)


def with_spare(form, moves, first):
    return "\n".join(form.format(r=r, a=a + first, b=b + first, c=3 - a - b + first) for r, a, b in moves)


@pytest.mark.parametrize(
    ("form", "sure"),
    [
        ("move disk {a} to {b} using {c}", False),
        ("{a} -> {b} via {c}", False),
        ("Move from {a} to {b} using {c}", True),
        ("Move from {a} via {c} to {b}", True),
        ("Move disk {r} from {a} to {b} using {c}", True),
    ],
)
@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("rings", [2, 3, 4])
def test_a_numbered_spare_peg_is_no_ring(form, sure, first, rings):
    assert outcome(with_spare(form, tower(rings), first), rings) == ("optimal", sure)
    assert outcome(with_spare(form, tower(rings)[:1] + tower(rings), first), rings)[0] == "illegal"


def runs(heading, asked, sizes, foot=""):
    return "\n".join(
        heading.format(n=n, k=k, moves=2**size - 1)
        + written("Move disk {r} from {a} to {b}", moves=tower(size))
        + foot.format(n=n, moves=2**size - 1)
        for k, (n, size) in enumerate(zip(asked, sizes, strict=True), 1)
    )


NAMED = ["n = {n}\n", "Solving for {n} disks:\n", "Enter the number of disks: {n}\n", "Test {k}: n={n}\n"]
UNNAMED = ["{n}\n", "请问几层:{n}\n", "hanoi({n}, 1, 3, 2)\n", "Test {k}, height {n}\n-----\n", "Size {n}: "]


@pytest.mark.parametrize("heading", NAMED + UNNAMED)
@pytest.mark.parametrize("foot", ["", "\nTotal moves: {moves}\n"])
@pytest.mark.parametrize(
    ("sizes", "sure"), [((3, 4, 5), True), ((2, 3, 4), False), ((4, 5, 6), False), ((4, 4, 4), False)], ids=str
)
def test_each_run_must_have_the_size_shown_above_it(heading, foot, sizes, sure):
    for rings in (None, 4):
        assert outcome(runs(heading, (3, 4, 5), sizes, foot), rings) == ("optimal", sure)


@pytest.mark.parametrize("heading", NAMED)
def test_a_lone_run_is_held_to_a_count_that_words_name(heading):
    (doubt,) = hanoi.check(runs(heading, [4], [3]), rings=3).doubts
    assert (doubt["line"], doubt["reason"].split(". ")[-1]) == (1, "No run has this many rings.")


@pytest.mark.parametrize(
    ("heading", "foot"),
    [
        ("Test {k}\n", "\nTook {moves} ms"),
        ("{moves}\n", ""),
        ("Moves for these disks: {moves}\n", ""),
        ("Started at 10:0{moves}:15\n", ""),
        ("Next\n", "\nSolved {n} disks"),
    ],
)
def test_other_numbers_between_runs_are_no_ring_counts(heading, foot):
    assert outcome(runs(heading, (3, 4, 5), (3, 4, 5), foot), 4) == ("optimal", True)


@pytest.mark.parametrize(
    ("sizes", "verdict"), [((3, 5), "optimal"), ((5, 3), "optimal"), ((5, 6), "optimal"), ((2, 3), "unfinished")]
)
def test_right_runs_of_other_sizes_are_doubted_and_never_illegal(sizes, verdict):
    result = hanoi.check(runs("n = {n}\n", sizes, sizes), rings=4)
    assert (result.verdict, result.sure) == (verdict, False)
    assert ("No run has 4 rings." in str(result.doubts)) == (verdict == "optimal")


def test_a_run_that_stops_early_beside_a_larger_one_is_unfinished():
    text = "\nNext\n".join(written("{a} -> {b}", moves=moves) for moves in (tower(4)[:-1], tower(5)))
    assert outcome(text, 4)[0] == "unfinished"
    text = "\nNext\n".join(written("{a} -> {b}", moves=moves) for moves in ([*tower(4)[:7], (1, 1, 2)], tower(5)))
    assert outcome(text, 4)[0] == "unfinished"
