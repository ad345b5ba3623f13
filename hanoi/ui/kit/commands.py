"""Commands: the things that a user can do.

Each is written once. Its button, its tooltip, its keys and its line in the help all come from that one value.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Intent:
    """Something that a screen asks the program to do."""


Reply = Intent | Sequence[Intent] | None
Action = Callable[[], Reply]


class Command(NamedTuple):
    id: str
    label: str
    run: Action
    keys: tuple[str, ...] = ()
    icon: str = ""  # shown in place of the label
    enabled: bool = True
    repeats: bool = False  # while its key is held down
    tip: str = ""  # for its tooltip, in place of the label
    keeps_the_focus: bool = False  # Any other key hands Enter back to the screen.
    is_echoed: bool = False  # A screen reader says its label when its key is pressed, as nothing else tells of it.


def by_id(commands: Iterable[Command]) -> dict[str, Command]:
    return {command.id: command for command in commands}


def for_key(commands: Iterable[Command], key: str) -> Command | None:
    """Return the first enabled command that has a key, or None."""
    return next((command for command in commands if key in command.keys and command.enabled), None)


def intents_in(reply: Reply) -> Sequence[Intent]:
    if reply is None:
        return ()
    return [reply] if isinstance(reply, Intent) else reply
