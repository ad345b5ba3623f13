"""The names that daily puzzles are stored under, and the calendar's arithmetic.

A daily that is begun on its own day is named "Daily" and the date, and a win of it counts for the streak whenever it
comes. One that is begun later is named "Missed" and the date, and earns only its stars.
"""

from datetime import date, timedelta

_ON_TIME, _MISSED = "Daily ", "Missed "
DAY = timedelta(days=1)


def daily_name(day: date, today: date) -> str:
    """Return the name for a game of that day's puzzle that is begun today."""
    return (_ON_TIME if day == today else _MISSED) + day.isoformat()


def day_named(name: str) -> date | None:
    """Return the date in a daily puzzle's name, or None for any other name."""
    try:
        return date.fromisoformat(name.removeprefix(_ON_TIME).removeprefix(_MISSED))
    except ValueError:
        return None


def counts_for_the_streak(name: str) -> bool:
    return not name.startswith(_MISSED)


def last_seven_days(today: date) -> list[date]:
    return [today - DAY * ago for ago in range(6, -1, -1)]


def first_of_month(day: date, months_later: int = 0) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months_later, 12)
    return date(year, month + 1, 1)
