"""Writing move lists in any manner, and marking them."""

import io
from types import SimpleNamespace
from unittest.mock import patch

from hanoi.core.errors import unreported
from hanoi.core.spec import PuzzleSpec
from hanoi.homework.conditions import doubts_about
from hanoi.homework.evidence import evidence_in
from hanoi.homework.marking import marked
from hanoi.homework.reading import Overrides
from hanoi.homework.source import text_of

THREE = [(1, 0, 2), (2, 0, 1), (1, 2, 1), (3, 0, 2), (1, 1, 0), (2, 1, 2), (1, 0, 2)]
NAMES = {"": "ABC", "0": "012", "1": "123", "7": "789", "x": "XYZ", "s": "SAD"}
NAMES |= {"w": ("left", "middle", "right"), "v": ("source", "auxiliary", "destination")}


def written(form, between="\n", moves=THREE):
    """In a form, k is the step, r the ring (z from 0), and a and b the pegs, with a suffix from NAMES."""
    return between.join(
        form.format(
            k=k,
            r=r,
            z=r - 1,
            **{f"{end}{s}": names[peg] for s, names in NAMES.items() for end, peg in (("a", a), ("b", b))},
        )
        for k, (r, a, b) in enumerate(moves, 1)
    )


def marking(text, overrides=Overrides(), **options):  # noqa: B008
    data = io.BytesIO(text if isinstance(text, bytes) else text.encode())
    with (
        patch("sys.stdin", SimpleNamespace(buffer=data)),
        marked(text_of("-", unreported), PuzzleSpec(**options), overrides, unreported) as result,
    ):
        if result.unreadable:
            raise result.unreadable
        return result


def doubts_of(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    with marked([data.decode(errors="replace")], PuzzleSpec(**options), Overrides(), unreported) as result:
        return doubts_about(evidence_in(result))


def judged(*arguments, **options):
    return marking(*arguments, **options).worst


def assert_optimal(text, rings=3, **options):
    marked = marking(text, **options)
    result = marked.worst
    assert (result.verdict, result.moves, result.puzzle) == ("optimal", 2**rings - 1, PuzzleSpec(rings).puzzle())
    return marked
