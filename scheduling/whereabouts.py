"""Where the user is on a given day. Their absences are read once for each `User` object."""

from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from django.db.models import prefetch_related_objects

from accounts.models import User
from scheduling.localtime import hours_on, local_date

if TYPE_CHECKING:
    from scheduling.models import Away, Placement


def zone_on(user: User, day: date) -> ZoneInfo:
    trips = (away.timezone for away in _absences(user, day) if away.timezone)
    return ZoneInfo(next(trips, user.timezone))


def is_off(user: User, day: date) -> bool:
    return any(not away.timezone for away in _absences(user, day))


def day_of(user: User, moment: datetime) -> date:
    """The date that it is for the user, on a trip too."""
    at_home = local_date(moment, user.zone)
    for trip in _absences(user, None):
        if trip.timezone:
            there = local_date(moment, ZoneInfo(trip.timezone))
            if trip.first <= there <= trip.last:
                return there
    return at_home


def working_day(user: User, block: "Placement") -> date:
    """The day that a block belongs to. Hours that run past midnight belong to the day before."""
    day = day_of(user, block.starts_at)
    eve = day - timedelta(days=1)
    hours = block.habit.weekly_hours if block.habit else {}
    hours = user.hours.get(block.task.hours, {}) if block.task else hours
    is_the_eves = any(a <= block.starts_at < b for a, b in hours_on(eve, hours, zone_on(user, eve)))
    return eve if is_the_eves else day


def _absences(user: User, day: date | None) -> list["Away"]:
    # Django's own way to the rows that it holds is slow, and a pass comes here hundreds of times.
    held = getattr(user, "_prefetched_objects_cache", {}).get("away")
    if held is None:
        prefetch_related_objects([user], "away")
        held = user.away.all()
    return [away for away in held if day is None or away.first <= day <= away.last]
