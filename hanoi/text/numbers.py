"""Times and dates, as people write them."""

from datetime import date

from hanoi.language import tr, trc, trn

_MINUTE, _HOUR, _DAY, _YEAR = 60, 3600, 86400, 365.25 * 86400


def clock(seconds: float) -> str:
    """Return a time as a stopwatch shows it, such as 4:07 or 1:04:07."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def duration(seconds: float) -> str:
    """Return a length of time in a unit that suits it, such as 12 seconds, 3 days or 585 billion years."""
    years = seconds / _YEAR
    if 1e9 <= years < 1e12:
        return trn("{n} billion years", "{n} billion years", round(years / 1e9))
    if 1e6 <= years < 1e9:
        return trn("{n} million years", "{n} million years", round(years / 1e6))
    if years >= 2:
        return trn("{n} year", "{n} years", round(years))
    if seconds >= 2 * _DAY:
        return trn("{n} day", "{n} days", round(seconds / _DAY))
    if seconds >= 2 * _HOUR:
        return trn("{n} hour", "{n} hours", round(seconds / _HOUR))
    if seconds >= 2 * _MINUTE:
        return trn("{n} minute", "{n} minutes", round(seconds / _MINUTE))
    return trn("{n} second", "{n} seconds", max(1, round(seconds)))


def month_of(day: date) -> str:
    months = trc("in a date", "January February March April May June July August September October November December")
    return months.split()[day.month - 1]


def day_of(day: date) -> str:
    """Return a day's number as a date writes it. Some languages mark the first of a month: 1er mars."""
    return trc("the first of a month", "1") if day.day == 1 else str(day.day)


def day_and_month(day: date) -> str:
    return tr("{day} {month}", day=day_of(day), month=month_of(day))


def month_and_year(day: date) -> str:
    months = trc("on its own", "January February March April May June July August September October November December")
    return tr("{month} {year}", month=months.split()[day.month - 1], year=day.year)


def weekday(day: date) -> str:
    """Return the shortest name of a date's day of the week."""
    return trc("Monday to Sunday", "M T W T F S S").split()[day.weekday()]


def name_of_weekday(day: date) -> str:
    return tr("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[day.weekday()]


def when(saved: str, today: date) -> str:
    """Return a stored time as "Today", "Yesterday" or a date. Return "" if it cannot be read."""
    try:
        day = date.fromisoformat(saved[:10])
    except ValueError:
        return ""
    if day == today:
        return tr("Today")
    if (today - day).days == 1:
        return tr("Yesterday")
    return tr("{day} {month} {year}", day=day_of(day), month=month_of(day), year=day.year)
