"""Beat sends a tick down every lane. They are noted in the cache, so idling writes nothing."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.core.cache import cache
from django.utils import timezone
from kombu.exceptions import OperationalError

from scheduling.health.figures import Figure, Problem, seconds_since
from scheduling.queues import QUEUES, Lane
from scheduling.wakeups import waiting_in

LONGEST_SILENCE = timedelta(minutes=1)
# Longer, because all of a lane's workers may be waiting for one slow provider.
LONGEST_SILENCE_OF_A_LANE = timedelta(minutes=5)


def note_tick(lane: str) -> None:
    cache.set(f"tick:{lane}", timezone.now(), timeout=None)


def probe(now: datetime) -> Iterator[Figure | Problem]:
    try:
        queued = sum(waiting_in(queue) for queues in QUEUES.values() for queue in queues)
    except OperationalError:
        queued = None
        yield Problem("The queue cannot be reached.")
    yield Figure("jobs_queued", queued, "Wake-ups that wait for a worker")

    ticks = {lane: cache.get(f"tick:{lane}") for lane in Lane}
    last = max(filter(None, ticks.values()), default=None)
    age = last and seconds_since(last, now)
    yield Figure("beat_tick_age_seconds", age, "Since a tick of beat last reached a worker")
    # After a start, or when Redis has been emptied, the first tick is still on its way.
    expected_since = cache.get_or_set("tick:expected-since", now, timeout=None) or now
    if now - (last or expected_since) > LONGEST_SILENCE:
        yield Problem("Beat has stopped, or no worker is running.")
        return
    for lane, tick in ticks.items():
        if now - (tick or expected_since) > LONGEST_SILENCE_OF_A_LANE:
            yield Problem(f"No worker is serving the {lane} lane.")
