"""Seeded users: 30 tasks, 3 habits and 25 meetings a week each. `HostedSite.call` runs it."""

import random
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounts.linking import link_account
from accounts.models import User
from calendars.models import Calendar, Writing
from scheduling.localtime import instant, midnight, monday_of
from scheduling.models import Habit, Schedule, Source, Task

TASKS, MEETINGS_A_WEEK, WEEKS_READ = 30, 25, 28
ZONES = ["Europe/London", "Europe/Berlin", "America/New_York", "Asia/Tokyo"]
HALF_HOURS = [time(hour, minute) for hour in (9, 10, 11, 12, 14, 15, 16) for minute in (0, 30)]
COPY_BUSY = """
    COPY scheduling_busyblock
        (source_id, starts_at, ends_at, event_id, series_id, item_id,
        tentative, transparent, fetched_at)
    FROM STDIN
"""


def main(people: list[dict[str, Any]]) -> list[str]:
    """Returns a session for each user who writes to a calendar."""
    sessions = []
    for number, person in enumerate(people):
        with transaction.atomic():
            user = make_user(number)
            _link(user, person["calendar"], person["credentials"], writes=person["writes"])
        if person["writes"]:
            (client := Client()).force_login(user)
            sessions.append(client.cookies["sessionid"].value)
    return sessions


def make_user(number: int, *, tasks: int = TASKS) -> User:
    """The same number gives the same user, whoever else there is."""
    chance, now = random.Random(number), timezone.now()
    user = User.objects.create(
        email=f"user{number}@example.test", timezone=chance.choice(ZONES), is_set_up=True
    )
    Schedule.objects.create(user=user, revision=1, pass_due_at=now)
    Task.objects.bulk_create(_task(user, chance, now.date()) for _ in range(tasks))
    Habit.objects.bulk_create(
        Habit(user=user, title="Habit", minutes=m, per_week=n, opens=time(a), closes=time(b))
        for m, n, a, b in [(45, 3, 7, 9), (30, 5, 12, 14), (60, 1, 9, 17)]
    )
    monday = monday_of(now.date()) - timedelta(weeks=1)
    until = midnight(monday + timedelta(weeks=WEEKS_READ), user.zone)
    source = Source.objects.create(
        user=user, name="Meetings", polled=False, read_at=now, read_until=until
    )
    with connection.cursor() as cursor, cursor.copy(COPY_BUSY) as copy:
        for week in range(WEEKS_READ):
            for start, end in _meetings(user, chance, monday + timedelta(weeks=week)):
                event = f"{chance.getrandbits(128):032x}"
                copy.write_row((source.pk, start, end, event, event, event, False, False, now))
    return user


def _task(user: User, chance: random.Random, today: date) -> Task:
    return Task(
        user=user,
        title=f"Task {chance.randrange(1000)}",
        minutes=chance.choice([30, 30, 45, 60, 60, 90, 120, 180]),
        priority=chance.choice([1, 2, 3, 3, 3, 4]),
        due_on=today + timedelta(days=chance.randint(3, 42)) if chance.random() < 0.7 else None,
        min_chunk=30,
        max_chunk=120,
    )


def _meetings(user: User, chance: random.Random, monday: date) -> list[tuple[datetime, datetime]]:
    slots = [(monday + timedelta(days=day), clock) for day in range(5) for clock in HALF_HOURS]
    starts = (instant(*slot, user.zone) for slot in chance.sample(slots, MEETINGS_A_WEEK))
    return [(start, start + timedelta(minutes=chance.choice([30, 30, 60]))) for start in starts]


def _link(user: User, remote_id: str, credentials: dict[str, Any], *, writes: bool) -> None:
    """A Google calendar that is polled and watched, and in which new meetings appear."""
    account = link_account(
        user, "google", account_id=user.email, label=user.email, credentials=credentials
    )
    calendar = Calendar.objects.create(
        user=user,
        provider="google",
        account=account,
        remote_id=remote_id,
        identity=user.email,
        can_write=True,
        source=Source.objects.create(user=user, name="Work"),
    )
    if writes:
        Writing.objects.create(user=user, target=calendar, approved=True)
