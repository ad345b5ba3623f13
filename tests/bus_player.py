"""Plays the real window through the desktop's accessibility bus, as a screen reader would: bus_player.py PID

It knows nothing but what the bus shows. It wins the game, passes the path's first step, and prints what it was told.
It needs the system's Python, which has `gi`.
"""

import json
import re
import sys
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

announced = []


def say_that_a_reader_is_running():
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", setting, None, 0, -1
    )


def below(node):
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from below(child)


def named(pattern):
    """Return the nodes of the game whose names start with a match."""
    desktop = Atspi.get_desktop(0)
    desktop.clear_cache()
    programs = [desktop.get_child_at_index(index) for index in range(desktop.get_child_count())]
    nodes = [node for each in programs if each and each.get_process_id() == int(sys.argv[1]) for node in below(each)]
    return [node for node in nodes if re.match(pattern, node.get_name() or "")]


def until(probe):
    """Listen until the probe gives a true value, and return that. A node may go while it is being read."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass
        time.sleep(0.02)
    sys.exit(f"Waited in vain at line {probe.__code__.co_firstlineno}, having heard {announced}")


def press(pattern):
    until(lambda: [node for node in named(pattern) if node.get_role() == Atspi.Role.PUSH_BUTTON])[0].do_action(0)


def wait_to_hear(words, since):
    until(lambda: words in " ".join(announced[since:]))


def press_and_hear(pattern, words):
    before = len(announced)
    press(pattern)
    wait_to_hear(words, before)


def move_tower(size, source, dest, spare):
    if size:
        move_tower(size - 1, source, spare, dest)
        press_and_hear(f"Peg {source}", f"Holding ring {size}.")
        press_and_hear(f"Peg {dest}", f"Ring {size} to {dest}.")
        move_tower(size - 1, spare, dest, source)


def solve():
    tower = until(lambda: named(r"Peg .: \d"))[0].get_name()
    goal = until(lambda: [peg for peg in named("Peg .:") if peg.get_description() == "Goal"])[0].get_name()
    (spare,) = set("ABC") - {tower[4], goal[4]}
    move_tower(len(tower.split(",")), tower[4], goal[4], spare)


def hear(event):
    if words := str(event.any_data or "").strip():
        announced.append(words)


say_that_a_reader_is_running()
listener = Atspi.EventListener.new(hear)
listener.register("object:property-change:accessible-description")
solve()
wait_to_hear("Star: Solved", 0)
press_and_hear("Learn the trick", "Peg A: 1, 2. Peg B")
solve()
wait_to_hear("Next: The spare peg", 0)
print(json.dumps(announced))
