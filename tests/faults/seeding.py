"""Makes users who write to their calendars. `HostedSite.call` runs it."""

from datetime import time, timedelta
from types import SimpleNamespace

from django.utils import timezone

from accounts.services import create_token, create_user
from calendars.services import writing
from scheduling.reports.subscriptions import change_subscription
from scheduling.services.preferences import change_settings
from tests.support.linked import link
from tests.support.week import a_habit, a_task

WEEK = timedelta(weeks=1)


def main(users):
    return [make_user(**wanted) for wanted in users]


def make_user(email, provider, credentials):
    now = timezone.now()
    user = create_user(email, password="unused", zone="Europe/London")
    # Three weeks leave room for moves on whichever day this runs.
    change_settings(user, plan_weeks=3)
    user.date_joined = now - 4 * WEEK
    user.save(update_fields=["date_joined"])
    change_subscription(user, next_week=now.date() + timedelta(days=7 - now.weekday()))
    stand_in = SimpleNamespace(name=provider, credentials=lambda _: credentials)
    writing.choose_target(user, link(user, stand_in, email))
    writing.start_writing(user)
    for number in range(5):
        a_task(user, f"Zebra task {number}", 60 + 30 * number, not_before=now + timedelta(days=1))
    a_habit(user, "Zebra habit", per_week=2, opens=time(7), closes=time(12))
    # No stretch of hours is this long, so every report has something to say.
    a_task(user, "Zebra that never fits", 300, min_chunk=300, max_chunk=300, due=now + WEEK)
    return {"id": user.pk, "token": create_token(user, name="Faults")}
