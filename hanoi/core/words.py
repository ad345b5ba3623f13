"""Numbers and outside text, put into words for people."""

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_YEAR = 365.25 * 86400
_UNITS = ((_YEAR, "year"), (86400, "day"), (3600, "hour"), (60, "minute"))
_ILLIONS = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


def short(number: int) -> str:
    """A count that fits on screen: 1,023 or 1.8×10¹⁹."""
    if number < 10**7:
        return f"{number:,}"
    digits, power = f"{number:.1e}".split("e")
    return f"{digits}×10{str(int(power)).translate(_SUPERSCRIPTS)}"


def counted(number: int, noun: str, *, brief: bool = False) -> str:
    return f"{short(number) if brief else f'{number:,}'} {noun}{'' if number == 1 else 's'}"


def ring_span(first: int, last: int) -> str:
    return f"ring {last}" if first == last else f"rings {first}–{last}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def duration(seconds: float) -> str:
    """A time to the nearest fitting unit: 12 seconds, 3 days, 585 billion years."""
    length, unit = next((each for each in _UNITS if seconds >= 2 * each[0]), (1, "second"))
    amount = max(1, round(seconds / length))
    for size, name in _ILLIONS:
        if size <= amount < 1000 * size:
            return f"{round(amount / size)} {name} {unit}s"
    return counted(amount, unit, brief=True)


def printable(text: str) -> str:
    """Outside text with nothing left that a terminal would obey or a font would choke on."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def quoted(text: str, most: int = 60) -> str:
    text = text.strip()
    return f'"{printable(text[:most])}{"..." if len(text) > most else ""}"'
