"""This app's part of `/healthz`."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Count, Min
from django.db.models.functions import Coalesce, Greatest

from calendars.engine.reading import due_calendars
from calendars.engine.writing import due_writings
from scheduling.health.figures import LONGEST_WAIT, Figure, Problem, seconds_since


def probe(now: datetime) -> Iterator[Figure | Problem]:
    # Time spent waiting for a provider's leave, or for the same user's other calendars, is no lag.
    since = Greatest(
        "read_due_at",
        Coalesce("account__retry_at", "read_due_at"),
        Coalesce("user__sync_lease__until", "read_due_at"),
    )
    reads = due_calendars(now).filter(user__is_active=True)
    due = reads.aggregate(count=Count("pk"), since=Min(since, default=now))
    yield Figure("reads_due", due["count"], "Calendars that are due to be read")
    yield Figure("read_wait_seconds", seconds_since(due["since"], now), "The longest such wait")
    if now - due["since"] > LONGEST_WAIT:
        yield Problem("Calendar reads are not keeping up.")
    writes = due_writings(now).filter(user__is_active=True).count()
    yield Figure("writes_due", writes, "Users whose plan is due to be written to a calendar")
