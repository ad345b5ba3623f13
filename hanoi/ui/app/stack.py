"""The stack of screens: the one that is shown, those that lie behind it, and its latest view."""

from hanoi.ui.app.notices import Notices
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.drawing import stage
from hanoi.ui.screens.shared.screen import BlankScreen, Screen


class ScreenStack:
    def __init__(self, context: Context, notices: Notices) -> None:
        self._context = context
        self._notices = notices
        self._screens: list[Screen] = [BlankScreen()]
        self.view = self.top.view()

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen:
        return self._screens[0]

    def replace_all(self, screen: Screen) -> None:
        self._show([screen])

    def lay_over(self, screen: Screen) -> None:
        self._show([*self._screens, screen])

    def lay_over_the_bottom(self, screen: Screen) -> None:
        self._show([self.bottom, screen])

    def close_top(self) -> None:
        self._show(self._screens[:-1])

    def refresh_view(self) -> None:
        self.view = stage(self.top, self._context)

    def put_ring_back(self) -> None:
        if self.view.hand:
            self.view.hand.put_back()

    def _show(self, screens: list[Screen]) -> None:
        """Show the last of these screens. A held ring and a notice end with the screen that they were on."""
        self.put_ring_back()
        self._screens = screens
        self._notices.clear()
        self.refresh_view()
