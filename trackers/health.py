"""This app's part of `/healthz`."""

from collections.abc import Iterator
from datetime import datetime

from scheduling.health.figures import Figure
from trackers.engine.run import users_with_due_work


def probe(now: datetime) -> Iterator[Figure]:
    yield Figure("trackers_due", len(users_with_due_work()), "Users with a tracker due to be read")
