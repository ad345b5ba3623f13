import os
import stat
import sys

import pytest

from hanoi.storage.files import replacing

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX's permissions, links and pipes")


def mode_of(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def put(path, data=b"new"):
    with replacing(path) as file:
        file.write(data)


@pytest.fixture
def old(home):
    (home / "old").write_bytes(b"old")
    return home / "old"


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666, 0o755], ids=oct)
def test_permissions_stay(old, mode):
    old.chmod(mode)
    put(old)
    assert (old.read_bytes(), mode_of(old)) == (b"new", mode)


@posix
def test_the_draft_of_a_private_file_is_born_private(old, monkeypatch):
    old.chmod(0o600)
    monkeypatch.setattr("hanoi.storage.files._copy_permissions", lambda *_: None)
    with replacing(old) as file:
        assert mode_of(file.fileno()) == 0o600


@posix
def test_a_new_file_has_the_usual_permissions(home, old):
    put(home / "new")
    assert mode_of(home / "new") == mode_of(old)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("allowed", [True, False])
def test_a_groups_rights_go_to_no_other_group(old, monkeypatch, allowed):
    def refuse(*_):
        raise PermissionError

    os.chown(old, -1, 4321)
    old.chmod(0o640)
    if not allowed:
        monkeypatch.setattr(os, "chown", refuse)
    put(old)
    assert (old.stat().st_gid == 4321, mode_of(old)) == ((True, 0o640) if allowed else (False, 0o600))


@posix
@pytest.mark.parametrize("target", ["old", "not yet there"])
def test_a_link_is_written_through(home, old, target):
    (home / "link").symlink_to(target)
    put(home / "link")
    assert (os.readlink(home / "link"), (home / target).read_bytes()) == (target, b"new")


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda path: path.mkdir(), id="folder"),
        pytest.param(lambda path: os.mkfifo(path), id="pipe", marks=posix),
        pytest.param(lambda path: path.symlink_to(path.name), id="circle", marks=posix),
    ],
)
def test_what_is_no_file_is_refused_before_the_work(home, make):
    make(home / "x")
    with pytest.raises(OSError), replacing(home / "x"):
        pytest.fail("The work began.")


def test_a_read_only_file_is_refused(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # The tests may run as root, who can write anything.
    with pytest.raises(PermissionError):
        put(old)


@posix
def test_the_longest_name_can_be_written(home):
    put(home / ("x" * 255))
    assert (home / ("x" * 255)).read_bytes() == b"new"


def test_an_interruption_leaves_the_old_file_and_no_other(home, old):
    with pytest.raises(KeyboardInterrupt), replacing(old) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"old": b"old"}
