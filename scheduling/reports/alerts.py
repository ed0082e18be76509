"""Noticing that a deadline has newly stopped fitting."""

from datetime import datetime, timedelta
from operator import itemgetter
from typing import Any

from django.db.models import F, Q
from django.db.models.functions import Least
from django.utils import timezone

from accounts.models import User
from scheduling.models import DeadlineAlert, Shortfall, Task

# Time for someone who is looking at the shortfall to mend it, and for others to share the email.
WAIT = timedelta(minutes=10)
LONGEST_WAIT = timedelta(minutes=30)
# A deadline has to fit for this long before falling short is news again.
RECOVERY = timedelta(days=1)


def short_deadlines(user: User, now: datetime) -> dict[Task, Shortfall]:
    """Soonest first. A deadline that has passed, or lies beyond the plan, is not among them."""
    # Narrowed here, because every pass asks, and overdue or undated work can run to thousands.
    ahead = Q(task__due_at__gt=now) | Q(task__due_on__gte=now.date() - timedelta(days=2))
    found = []
    for shortfall in user.shortfalls.filter(ahead).select_related("task", "blocker__source"):
        task = shortfall.task
        assert task
        task.user = user
        if (due := task.due) and now < due == shortfall.plan_end:
            found.append((due, task, shortfall))
    return {task: shortfall for _, task, shortfall in sorted(found, key=itemgetter(0))}


def note_short_deadlines(user: User, **_: Any) -> None:
    """Runs in each pass's transaction, and writes only when something has changed."""
    now = timezone.now()
    short = {task.pk: task for task in short_deadlines(user, now)}
    alerts = user.deadline_alerts
    known = {alert.task_id: alert for alert in alerts.all()}

    if spent := [pk for pk, alert in known.items() if _is_spent(alert, short.get(pk), now)]:
        alerts.filter(task__in=spent).delete()
        for pk in spent:
            del known[pk]
    if mended := [pk for pk, alert in known.items() if pk not in short and not alert.fits_since]:
        alerts.filter(task__in=mended).update(fits_since=now)
    relapsed = []
    for pk in known.keys() & short.keys():
        alert, due = known[pk], short[pk].due
        if due and (alert.fits_since or alert.deadline != due):
            alert.fits_since, alert.deadline = None, due
            relapsed.append(alert)
    DeadlineAlert.objects.bulk_update(relapsed, ["fits_since", "deadline"], batch_size=200)

    if news := [task for pk, task in short.items() if pk not in known]:
        alerts.exclude(email_due_at=None).update(
            email_due_at=Least(F("short_since") + LONGEST_WAIT, now + WAIT)
        )
        DeadlineAlert.objects.bulk_create(_alert(task, now) for task in news)


def _is_spent(alert: DeadlineAlert, short: Task | None, now: datetime) -> bool:
    """Whether to forget the alert, so that a task which is short starts its wait afresh."""
    if alert.email_due_at:
        return short is None or (short.due, short.minutes) != (alert.deadline, alert.minutes)
    if alert.fits_since is None:
        return False
    has_new_deadline = short is not None and short.due != alert.deadline
    return has_new_deadline or alert.fits_since + RECOVERY <= now


def _alert(task: Task, now: datetime) -> DeadlineAlert:
    assert task.due
    return DeadlineAlert(
        user_id=task.user_id,
        task=task,
        deadline=task.due,
        minutes=task.minutes,
        short_since=now,
        email_due_at=now + WAIT,
    )
