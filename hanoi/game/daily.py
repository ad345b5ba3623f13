"""A day's puzzle as a kind of game, and the calendar's arithmetic."""

from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)


class Daily(NamedTuple):
    """The kind of a game that is played as a day's puzzle."""

    day: date
    is_late: bool = False  # It was begun on a later day, so a win earns its stars but adds nothing to the streak.
    has_par: bool = True  # Only the day's own puzzle is short enough for that.


def last_seven_days(today: date) -> list[date]:
    return [today - DAY * ago for ago in range(6, -1, -1)]


def first_of_month(day: date, months_later: int = 0) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months_later, 12)
    return date(year, month + 1, 1)
