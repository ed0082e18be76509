"""Giving each user their own moment in an interval, so that routine work comes evenly."""

from datetime import UTC, datetime, timedelta

EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
# Its multiples fall into the widest gap left, however many ids there are.
GOLDEN_RATIO = (1 + 5**0.5) / 2


def next_turn(user_id: int, interval: timedelta, *, after: datetime) -> datetime:
    """At most one interval later. Users who were served together after an outage part again."""
    first = EPOCH + interval * (user_id * GOLDEN_RATIO % 1)
    return after + interval - (after - first) % interval
