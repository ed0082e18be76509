"""What `/healthz` and `/metrics` report. Each app registers its probe when it starts."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import InterfaceError, OperationalError
from django.utils import timezone

logger = logging.getLogger(__name__)

# Work that has been due for this long is not being done.
LONGEST_WAIT = timedelta(minutes=10)
# Trouble that fewer users have is theirs, such as a dead feed, and not the service's.
SEVERAL_USERS = 3


class Figure(NamedTuple):
    name: str
    value: int | None
    meaning: str


class Problem(NamedTuple):
    """The service is not doing its job. Anyone can read this, so it names no user."""

    text: str


Probe = Callable[[datetime], Iterator[Figure | Problem]]

_probes: list[Probe] = []


@dataclass
class Health:
    figures: list[Figure] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def register(probe: Probe) -> None:
    _probes.append(probe)


def measure() -> Health:
    health, now = Health(), timezone.now()
    try:
        for found in (found for probe in _probes for found in probe(now)):
            if isinstance(found, Figure):
                health.figures.append(found)
            else:
                health.problems.append(found.text)
    except (OperationalError, InterfaceError):
        logger.exception("The health check could not reach the database")
        health.problems.append("The database cannot be reached.")
    return health


def is_widespread(failing: int, of: int) -> bool:
    return failing >= SEVERAL_USERS and 2 * failing > of


def seconds_since(moment: datetime, now: datetime) -> int:
    return max(int((now - moment).total_seconds()), 0)
