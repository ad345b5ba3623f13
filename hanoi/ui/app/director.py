"""The director hands each intent to the part that acts on it, and then does the same with that part's reply."""

from hanoi.ui.app.desktop import Desktop
from hanoi.ui.app.gate import Gate
from hanoi.ui.app.help_desk import HelpDesk
from hanoi.ui.app.navigator import Navigator
from hanoi.ui.app.notices import Notices
from hanoi.ui.app.session import Session
from hanoi.ui.kit.commands import Intent, Reply, intents_in
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context


class Director:
    def __init__(
        self,
        context: Context,
        gate: Gate,
        notices: Notices,
        session: Session,
        navigator: Navigator,
        desktop: Desktop,
    ) -> None:
        self._context = context
        self._gate = gate
        self._notices = notices
        self._session = session
        self._navigator = navigator
        self._help_desk = HelpDesk(context, session.folder, navigator.reveal)
        self._desktop = desktop
        self._for_the_window: list[intents.WindowIntent] = []

    def act(self, reply: Reply) -> None:
        for intent in intents_in(reply):
            if not self._gate.holds_back(intent, self._context.referee.game.puzzle):
                self.act(self._hand_on(intent))

    def take_window_intents(self) -> list[intents.WindowIntent]:
        """Return what has been asked that only the real window can do. Each is returned once."""
        taken, self._for_the_window = self._for_the_window, []
        return taken

    def _hand_on(self, intent: Intent) -> Reply:
        match intent:
            case intents.SessionIntent():
                return self._session.act(intent)
            case intents.Revealing():
                return self._help_desk.act(intent)
            case intents.ScreenIntent():
                return self._navigator.act(intent)
            case intents.DesktopIntent():
                return self._desktop.act(intent)
            case intents.WindowIntent():
                self._for_the_window.append(intent)
            case intents.WaitFor(work, then):
                self._gate.wait_for(work, then)
            case intents.RepeatEvent():
                self._gate.repeat_event()
            case intents.Tell(notice):
                self._notices.tell(notice)
            case intents.ChangeSettings(settings):
                if settings.language != self._context.settings.language:  # A notice is worded once.
                    self._notices.clear()
                self._context.settings = settings
            case _:
                raise intents.Unhandled(intent)
        return None
