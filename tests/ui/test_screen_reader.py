"""What is sent to accesskit on each system, and what its requests become. A stand-in takes the library's place."""

import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from hanoi.ui.app import screen_reader
from hanoi.ui.app.events import READER_ACTS
from tests.by_ear import Listener
from tests.driver import pygame


class Names:
    """Stands for an enum: each member is its own name."""

    def __getattr__(self, name):
        return name


class Node(dict):
    """Keeps what is set on it: set_label("Hint") makes {"label": "Hint"}."""

    def __init__(self, role):
        super().__init__(role=role, actions=[])
        self.add_action = self["actions"].append

    def __getattr__(self, name):
        return lambda value=True: self.update({name.removeprefix("set_"): value})


class Reader:
    """A `ScreenReader` on one system, with the tree that it has sent so far."""

    def __init__(self, player, monkeypatch, platform):
        self.player, self.nodes, self.updates, self.now = player, {}, [], 100.0
        monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(screen_reader, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(screen_reader, "_IS_FOR_ORCA", platform == "linux")
        self.kit = kit = mock.Mock(Node=Node, Role=Names(), Action=Names(), Toggled=Names(), Live=Names())
        kit.TreeUpdate = lambda focus: SimpleNamespace(focus=focus, nodes=[])
        self.adapter = {
            "linux": kit.unix.Adapter,
            "win32": kit.windows.SubclassingAdapter,
            "darwin": kit.macos.SubclassingAdapter.for_window,
        }[platform]
        self.adapter.return_value.update_if_active = self._take
        self.reader = screen_reader.ScreenReader(kit, lambda: 1)

    def _take(self, make):
        self.updates.append(update := make())
        self.nodes |= dict(update.nodes)

    def show(self, words="", after=1.0, has_focus=True):
        self.now += after
        self.reader.show(self.player.driver.app.heard(), lambda: words, has_focus)

    def number_of(self, label):
        return next(number for number, node in reversed(self.nodes.items()) if node.get("label") == label)

    def __getitem__(self, label):
        return self.nodes[self.number_of(label)]

    @property
    def spoken(self):
        live = [node.get("value") for node in self.nodes.values() if "live" in node]
        return live[0] if live else self.nodes[self.updates[-1].focus].get("description")


@pytest.fixture(params=["linux", "win32", "darwin"])
def reader(request, start, monkeypatch):
    reader = Reader(Listener(start("3")), monkeypatch, request.param)
    reader.platform = request.param
    reader.show()
    return reader


def test_a_control_has_its_state_its_actions_and_its_key(reader):
    undo, demo, peg = reader["Undo"], reader["Watch demo"], reader["Peg C: empty"]
    assert ("disabled" in undo, undo["actions"], "description" in undo) == (True, [], False)
    assert ("disabled" in demo, demo["actions"], demo["description"]) == (False, ["FOCUS", "CLICK"], "Key: W")
    assert reader["Hint"]["description"].endswith("star. Key: H")
    assert (peg["description"], "bounds" in peg, "toggled" in peg) == ("Goal", True, False)
    assert reader["Explain"]["toggled"] == "FALSE"
    assert [node for node in reader.nodes.values() if "disabled" in node and node["role"] != "BUTTON"] == []
    assert [node for node in reader.nodes.values() if "" in (node.get("label"), node.get("value"))] == []


def test_a_row_of_tabs_is_a_group_named_by_the_words_beside_it(reader):
    reader.player.keys("p 3")
    reader.show()
    groups = [node for node in reader.nodes.values() if node["role"] == "RADIO_GROUP"]
    assert [group.get("label") for group in groups] == [None, "Language", "Theme"]
    assert [reader.nodes[number]["toggled"] for number in groups[0]["children"]] == ["FALSE", "FALSE", "TRUE"]
    assert reader["Sound: 100%"]["actions"] == ["FOCUS", "INCREMENT", "DECREMENT"]


def test_only_what_has_changed_is_sent_and_a_control_that_comes_back_is_a_new_node(reader):
    sent, hint = len(reader.updates), reader.number_of("Hint")
    reader.show()
    assert len(reader.updates) == sent
    reader.player.keys("m")
    reader.show()
    assert hint not in dict(reader.updates[-1].nodes)
    for key in ("p", "esc"):
        reader.player.keys(key)
        reader.show()
    assert reader.number_of("Hint") != hint


def test_an_announcement_waits_for_a_new_focus_and_differs_from_the_last(reader):
    reader.show("One.")
    assert reader.spoken == "One."
    reader.show("One.")
    assert reader.spoken == "One.\u00a0"
    assert any("live" in node for node in reader.nodes.values()) == (reader.platform != "linux")
    reader.player.tab_to("Watch demo")
    reader.show("Two.")
    assert (reader.updates[-1].focus, reader.spoken) == (
        reader.number_of("Watch demo"),
        "Key: W" if reader.platform == "linux" else None,
    )
    reader.show("Two.")
    assert reader.spoken == "Two."


def test_the_windows_focus_is_told_when_it_changes_except_on_windows(reader):
    for has_focus in (True, False):
        reader.show(has_focus=has_focus)
    told = [(name, arguments) for name, arguments, _ in reader.adapter.return_value.method_calls]
    name = {"linux": "update_window_focus_state", "darwin": "update_view_focus_state"}.get(reader.platform)
    assert told == ([(name, (True,)), (name, (False,))] if name else [])
    assert reader.adapter.return_value.update_view_focus_state().raise_events.called == (reader.platform == "darwin")


def test_a_request_becomes_an_event_unless_its_node_has_gone(reader):
    acted = reader.adapter.call_args.args[1 if reader.platform == "linux" else 2]
    pygame.event.clear()
    for action, target in (
        ("CLICK", reader.number_of("Hint")),
        ("CLICK", 10_000),
        ("SCROLL_UP", reader.number_of("Hint")),
    ):
        acted(SimpleNamespace(action=action, target=target))
    assert [(event.action, event.control) for event in pygame.event.get(READER_ACTS)] == [("CLICK", "hint")]


@pytest.mark.parametrize(
    ("platform", "window", "connects"),
    [("win32", 0, False), ("darwin", 0, False), ("win32", 1, True), ("linux", 0, True)],
)
def test_only_linux_connects_without_a_real_window(monkeypatch, platform, window, connects):
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setitem(sys.modules, "accesskit", mock.Mock())
    assert (screen_reader.connect(lambda: window) is not None) == connects


def test_only_a_panic_is_survived():
    with pytest.raises(KeyboardInterrupt), screen_reader.surviving_a_panic():
        raise KeyboardInterrupt


def test_a_reader_moves_a_slider_and_follows_a_peg_that_the_arrows_choose(start):
    player = Listener(start("3", volume=50))
    player.keys("right right")
    assert player.focus.startswith("Peg ")
    player.keys("p 3")
    for action, volume in (("INCREMENT", 60), ("DECREMENT", 50), ("CLICK", 50)):
        player.driver.post(READER_ACTS, action=action, control="sound")
        assert player.driver.settings.volume == volume
