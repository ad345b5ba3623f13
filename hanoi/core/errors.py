"""The project's own errors. Each message names the cause and, where there is one, the fix."""


class HanoiError(ValueError):
    """Input that cannot be used: unreadable, out of range, or beyond a stated limit."""


class IllegalMove(HanoiError):
    """A move that was understood and breaks the rules."""
