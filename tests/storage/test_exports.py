import errno
import os
from pathlib import Path

import pygame
import pytest

from hanoi.core.errors import HanoiError, unreported
from hanoi.game.review import Review
from hanoi.storage.files import new_export, reserving
from hanoi.ui.app import outputs


@pytest.fixture(autouse=True)
def one_second(monkeypatch):
    monkeypatch.setattr("time.strftime", lambda *_: "noon")


@pytest.fixture
def review(start):
    player = start("1")
    player.keys("1 3 v")
    return Review(player.game.puzzle, player.game.attempt.path())


@pytest.fixture(params=["export", "licences", "picture"])
def output(request, review, home, monkeypatch):
    """A function that saves something, and the suffixes of the files that it makes."""
    (home / "licences").write_text("Terms")
    monkeypatch.setattr(outputs, "asset", lambda _: home / "licences")
    return {
        "export": (lambda: outputs.export_review(review, unreported), [".csv", ".txt"]),
        "licences": (lambda: outputs.save_licences(unreported), [".txt"]),
        "picture": (lambda: outputs.save_picture(pygame.Surface((2, 2)), unreported), [".png"]),
    }[request.param]


def saved(home):
    return sorted(path.name for path in home.glob("*/Hanoi/*"))


def test_another_window_that_saves_meanwhile_takes_another_name(home, monkeypatch, output):
    save, suffixes = output
    replace = Path.replace

    def overtaken(draft, path):
        if path.parent.name == "Hanoi":
            monkeypatch.setattr(Path, "replace", replace)
            save()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", overtaken)
    save()
    assert saved(home) == [stem + suffix for stem in ("noon-2", "noon") for suffix in suffixes]


def test_a_name_that_another_window_has_just_reserved_is_chosen_again():
    with reserving(new_export) as taken, reserving(iter([taken, taken.with_stem("other")]).__next__) as path:
        assert path.stem == "other"


def test_a_name_that_another_window_has_just_used_is_chosen_again():
    (taken := new_export()).touch()
    with reserving(iter([taken, taken.with_stem("other")]).__next__) as path:
        assert path.stem == "other"


def test_a_refusal_of_any_one_file_leaves_nothing(home, monkeypatch, output):
    save, suffixes = output
    replace = Path.replace
    for suffix in suffixes:

        def refuse(draft, path, suffix=suffix):
            if path.suffix == suffix:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return replace(draft, path)

        monkeypatch.setattr(Path, "replace", refuse)
        with pytest.raises(HanoiError, match="No space"):
            save()
        assert saved(home) == []


def test_a_cancelled_export_leaves_nothing(home, review):
    with pytest.raises(ZeroDivisionError):
        outputs.export_review(review, lambda share: share / 0)
    assert saved(home) == []
