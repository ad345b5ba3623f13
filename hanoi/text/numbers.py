"""Numbers, put into words for people."""

from hanoi.core.errors import counted
from hanoi.text.language import tr, trn

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_UNITS = {"year": 365.25 * 86400, "day": 86400, "hour": 3600, "minute": 60}  # in seconds
_ILLIONS = {"trillion": 10**12, "billion": 10**9, "million": 10**6}


def short(number: int) -> str:
    """A count that fits on screen: 1,023 or 1.8×10¹⁹."""
    if number < 10**7:
        return f"{number:,}"
    digits, power = f"{number:.1e}".split("e")
    return f"{digits}×10{str(int(power)).translate(_SUPERSCRIPTS)}"


def count_of_moves(moves: int) -> str:
    return trn("{n} move", "{n} moves", moves, n=short(moves))


def briefly(number: int, noun: str) -> str:
    return counted(1, noun) if number == 1 else f"{short(number)} {noun}s"


def about_rings(for_one: str, for_more: str, rings: range, **blanks: object) -> str:
    """A sentence about one ring, {first}, or about the rings {first}–{last}."""
    return tr(for_one if len(rings) == 1 else for_more, first=rings[0], last=rings[-1], **blanks)


def numbered(rings: range) -> str:
    """3, or 1–3."""
    return str(rings[0]) if len(rings) == 1 else f"{rings[0]}–{rings[-1]}"


def named(rings: range) -> str:
    """ring 3, or rings 1–3."""
    return f"ring {numbered(rings)}" if len(rings) == 1 else f"rings {numbered(rings)}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def duration(seconds: float) -> str:
    """A time to the nearest fitting unit: 12 seconds, 3 days, 585 billion years."""
    unit = next((unit for unit, length in _UNITS.items() if seconds >= 2 * length), "second")
    amount = max(1, round(seconds / _UNITS.get(unit, 1)))
    for name, size in _ILLIONS.items():
        if size <= amount < 1000 * size:
            return f"{round(amount / size)} {name} {unit}s"
    return briefly(amount, unit)
