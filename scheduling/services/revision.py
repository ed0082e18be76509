"""The one door through which a user's schedule changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from scheduling.models import Schedule
from scheduling.wakeups import wake

LONGEST_HOLD = timedelta(seconds=30)


class ChangedMeanwhile(Exception):
    def __init__(self) -> None:
        super().__init__("Your schedule changed in the meantime, so nothing was done. Look again.")


def schedule_of(user: User) -> Schedule:
    return Schedule.objects.get_or_create(user=user)[0]


def lock_schedule(user: User) -> Schedule:
    """Make this user's other writers wait until the transaction ends."""
    return Schedule.objects.select_for_update().get_or_create(user=user)[0]


def raise_revision(user: User, *edits: str) -> None:
    """Void any pass that is planning now, and ask for another.

    Call it in the transaction of the change. `edits` names what the user changed by hand, so that
    the moves which follow are not counted.
    """
    schedule = lock_schedule(user)
    now = timezone.now()
    schedule.revision += 1
    schedule.edits = sorted({*schedule.edits, *edits})
    schedule.pass_due_at = min(schedule.pass_due_at or now, now)
    schedule.changed_at = now
    schedule.save(update_fields=["revision", "edits", "pass_due_at", "changed_at"])
    wake("scheduling.plan", user.pk, after_seconds=settings.QUIET_SECONDS)


@transaction.atomic
def request_pass(user: User) -> None:
    raise_revision(user)


@contextmanager
def passes_held(user: User) -> Iterator[None]:
    """Let several changes land before the next pass. The hold expires if this process dies."""
    schedule = Schedule.objects.filter(user=user)
    until = timezone.now() + LONGEST_HOLD
    schedule.update(held_until=until)
    try:
        yield
    finally:
        schedule.filter(held_until=until).update(held_until=None)
        if schedule.filter(pass_due_at__lte=timezone.now()).exists():
            wake("scheduling.plan", user.pk, after_seconds=settings.QUIET_SECONDS)
