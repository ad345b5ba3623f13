"""What a screen is, and the commands that work on every screen."""

from abc import ABC, abstractmethod

from hanoi.language import tr
from hanoi.ui.kit.commands import Command, Reply, intents_in
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.view import View


class Screen(ABC):
    """Every screen derives from this alone. After each event and each tick, the app calls `update` and then `view`."""

    @abstractmethod
    def view(self) -> View:
        """Return all that is to be seen and done here just now. This only reads: it changes nothing."""

    def update(self, seconds: float) -> Reply:
        """Let so much time pass, and return anything that the app should now do."""
        return None


class BlankScreen(Screen):
    """The bare wall, which is all there is to see until the first game has been read."""

    def view(self) -> View:
        return View("Hanoi", heading=None, body=lambda frame, box: None, commands=[], leave=None)


def menu_command() -> Command:
    return Command("menu", tr("Menu"), intents.ShowMenu, ("p",), icon="menu")


def help_command() -> Command:
    return Command("help", tr("How to play"), intents.ShowHelp, ("?",), icon="help")


def all_commands(view: View, context: Context) -> list[Command]:
    """Return a view's own commands, then Esc and those that work everywhere. Of two with one key, the first has it."""

    def toggle_sound() -> Reply:
        muted = not context.settings.muted
        changed = intents.ChangeSettings(context.settings._replace(muted=muted))
        return [changed, intents.Tell(tr("Sound off") if muted else tr("Sound on"))]

    everywhere = [
        Command("escape", tr("Put the ring back, or close") if view.hand else tr("Back"), intents.Escape, ("esc",)),
        menu_command(),
        help_command(),
        Command("mute", tr("Sound on or off"), toggle_sound, ("m",), keeps_the_focus=True),
        Command("copy", tr("Copy puzzle"), intents.CopyPuzzle, ("ctrl+c",), keeps_the_focus=True),
        Command("paste", tr("Paste puzzle"), intents.PastePuzzle, ("ctrl+v",)),
        # A Mac keeps F11 and F12 for itself.
        Command(
            "full screen",
            tr("Full screen"),
            intents.ToggleFullScreen,
            ("f11", "ctrl+f", "alt+enter"),
            keeps_the_focus=True,
        ),
        Command("picture", tr("Save a picture"), intents.SavePicture, ("f12", "ctrl+p"), keeps_the_focus=True),
        *(listeners_commands() if context.by_ear else ()),
    ]
    replaced = {(each.id, each.keys[:1]) for each in view.commands}  # so that the help does not list a key twice
    own = [_echoed(each) if context.heard and each.is_echoed else each for each in view.commands]
    return [*own, *(each for each in everywhere if (each.id, each.keys[:1]) not in replaced)]


def listeners_commands() -> list[Command]:
    """Return the commands that only someone who listens would give."""
    return [
        Command("position", tr("Say the position"), intents.SayThePosition, ("i",), keeps_the_focus=True),
        Command("where", tr("Say where I am"), intents.SayEverything, ("shift+i",), keeps_the_focus=True),
        Command(
            "wait", tr("Make a playback wait for speech, or not"), intents.ToggleWaiting, ("k",), keeps_the_focus=True
        ),
    ]


def _echoed(command: Command) -> Command:
    return command._replace(run=lambda: [intents.Echo(command.label), *intents_in(command.run())])
