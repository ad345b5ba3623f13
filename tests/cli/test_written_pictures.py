import pytest
from matplotlib.figure import Figure
from PIL import Image

from hanoi.core.errors import HanoiError
from hanoi.storage.pictures import require_place_for_picture, write_picture

COMMANDS = {
    "x.png": ("compare", "--plot"),
    "x.svg": ("compare", "--plot"),
    "x.PDF": ("compare", "--plot"),
    "x.gif": ("demo", "--export"),
}
ESSAY = b"<html>My essay, with a drawing: <svg></svg></html>"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def no_slow_work(monkeypatch):
    for slow in ("compare.measure", "demo.spec_of"):
        monkeypatch.setattr(f"hanoi.cli.commands.{slow}", lambda *_: pytest.fail("The slow work began."))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_file_of_another_kind_is_kept(hanoi, home, no_slow_work, name):
    (home / name).write_bytes(ESSAY)
    status, _, message = hanoi(*COMMANDS[name], home / name)
    assert status == 2
    assert f"is not in {name[2:].upper()} format" in message
    assert contents(home) == {name: ESSAY}


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize("within", ["", "missing"], ids=["a folder", "in no folder"])
def test_a_bad_place_is_refused_before_the_work(hanoi, home, no_slow_work, name, within):
    (home / name).mkdir()
    assert "Cannot write" in hanoi(*COMMANDS[name], home / within / name)[2]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_picture_of_the_same_kind_is_replaced(home, name):
    (Image.new("P", (1, 1)).save if name == "x.gif" else Figure().savefig)(home / name)
    write_picture(home / name, b"new")
    assert contents(home) == {name: b"new"}


def test_an_empty_file_is_replaced(home):
    (home / "x.png").touch()
    write_picture(home / "x.png", b"new")
    assert contents(home) == {"x.png": b"new"}


def test_a_file_that_comes_during_the_work_is_kept(home):
    require_place_for_picture(home / "x.png")
    (home / "x.png").write_bytes(ESSAY)
    with pytest.raises(HanoiError):
        write_picture(home / "x.png", b"new")
    assert contents(home) == {"x.png": ESSAY}


def test_nothing_is_on_disk_while_a_gif_is_drawn(hanoi, home, monkeypatch):
    seen = []
    monkeypatch.setattr("hanoi.cli.streams.unreported", lambda _: seen.append(contents(home)))
    hanoi("demo", 1, "--export", home / "x.gif")
    assert seen[-1] == {}


def after_the_last_frame(gif):
    """Walks the blocks that the GIF89a specification describes."""

    def colour_table(flags):
        return 3 * 2 ** (flags % 8 + 1) if flags & 0x80 else 0

    at = 13 + colour_table(gif[10])
    while gif[at : at + 1] in (b"!", b","):
        at += 2 if gif[at : at + 1] == b"!" else 11 + colour_table(gif[at + 9])
        while gif[at]:
            at += gif[at] + 1
        at += 1
    return gif[at:]


@pytest.mark.parametrize("skip", [0, 1], ids=["moving", "still"])
def test_a_gif_ends_with_its_trailer(hanoi, home, skip):
    hanoi("demo", 1, "--skip", skip, "--export", home / "x.gif")
    assert after_the_last_frame((home / "x.gif").read_bytes()) == b";"


def test_the_readmes_gif_ends_with_its_trailer(pytestconfig):
    assert after_the_last_frame((pytestconfig.rootpath / "docs" / "demo.gif").read_bytes()) == b";"
