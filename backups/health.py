"""This app's part of `/healthz`."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings

from backups.models import BackupState
from scheduling.health.figures import Figure, Problem, seconds_since

# A night, and time for a few more tries.
LONGEST_GAP = timedelta(hours=27)
# A store that has never worked is a mistake in the settings, and waiting will not mend it.
FIRST_TRIES = 3


def probe(now: datetime) -> Iterator[Figure | Problem]:
    state = BackupState.objects.first() or BackupState()
    last = state.succeeded_at
    age = seconds_since(last, now) if last else None
    yield Figure("backup_age_seconds", age, "Since the last backup that was stored whole")
    if not settings.BACKUP_BUCKET:
        return
    if not last and state.failures >= FIRST_TRIES:
        yield Problem("No backup has ever worked.")
    elif now - (last or state.started_at) > LONGEST_GAP:
        yield Problem("The nightly backup is overdue.")
