"""Writing the reports that are due, and sending each email once.

What is to be sent stays due in the database until the mail server asks for its content, so a
worker that dies earlier loses nothing.
"""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from scheduling.models import DeadlineAlert, Report, Subscription
from scheduling.passes.run import run_due_pass
from scheduling.reports.alerts import short_deadlines
from scheduling.reports.compose import compose
from scheduling.reports.delivery import deliver
from scheduling.reports.mail import deadline_email, weekly_email
from scheduling.reports.subscriptions import (
    change_subscription,
    mark_reported,
    subscription_of,
    week_to_report,
)

logger = logging.getLogger(__name__)

# It only saves a second worker's effort, so it is short: a dead worker's user waits this long.
HOLD = timedelta(minutes=1)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(minutes=1), timedelta(hours=1)
GIVE_UP_AFTER = timedelta(weeks=1)


def send_due_reports() -> None:
    """Do in this process what beat and the workers do between them."""
    for user_id in due_users(timezone.now()).values_list("pk", flat=True):
        send_due_mail(user_id)


def due_users(now: datetime) -> QuerySet[User]:
    unsent = Report.objects.filter(delivery=Report.Delivery.PENDING)
    alerts = DeadlineAlert.objects.filter(email_due_at__lte=now)
    return User.objects.filter(
        Q(subscription=None)
        | Q(subscription__report_due_at__lte=now)
        | ~Q(subscription__timezone=F("timezone"))
        | Q(pk__in=unsent.values("user"))
        | Q(pk__in=alerts.values("user")),
        Q(subscription__held_until=None) | Q(subscription__held_until__lte=now),
        is_active=True,
    )


def send_due_mail(user_id: int) -> None:
    """Safe to call at any time, and twice."""
    now = timezone.now()
    user = due_users(now).filter(pk=user_id).first()
    if user is None:
        return
    failures = change_subscription(user).failures
    subscription, hold = Subscription.objects.filter(user=user), now + HOLD
    if not subscription.filter(Q(held_until=None) | Q(held_until__lte=now)).update(held_until=hold):
        return
    held = subscription.filter(held_until=hold)
    try:
        _write_report(user, now)
        _send_reports(user, now)
        _send_alerts(user, now)
    except Exception:
        # One user's trouble must neither stop the others' mail nor recur at every sweep.
        logger.exception("The mail of user %s could not be sent, and will be tried again", user.pk)
        pause = min(FIRST_PAUSE * 2 ** min(failures, 10), LONGEST_PAUSE)
        held.update(held_until=timezone.now() + pause, failures=failures + 1)
    else:
        held.update(held_until=None, failures=0)


def _write_report(user: User, now: datetime) -> None:
    week = week_to_report(subscription_of(user), now)
    if week is None:
        return
    run_due_pass(user.pk)  # After an outage, the plan is as old as the outage.
    content = compose(user, week, now)
    with transaction.atomic():
        mark_reported(user, week)
        if not content.is_empty:
            fields = {"content": content.model_dump(mode="json"), "written_at": now}
            user.reports.get_or_create(week=week, defaults=fields)


def _send_reports(user: User, now: datetime) -> None:
    unsent = user.reports.filter(delivery=Report.Delivery.PENDING)
    if not subscription_of(user).weekly_email:
        unsent.update(delivery=Report.Delivery.UNWANTED)
    unsent.filter(written_at__lte=now - GIVE_UP_AFTER).update(delivery=Report.Delivery.FAILED)
    if report := unsent.last():
        row = user.reports.filter(pk=report.pk)
        deliver(
            weekly_email(report),
            claim=lambda: unsent.filter(pk=report.pk).update(delivery=Report.Delivery.UNSURE),
            hand_back=lambda: row.update(delivery=Report.Delivery.PENDING),
            record=lambda: row.update(delivery=Report.Delivery.SENT),
        )


def _send_alerts(user: User, now: datetime) -> None:
    due = user.deadline_alerts.filter(email_due_at__lte=now)
    if not due.exists():
        return
    run_due_pass(user.pk)  # The user may have mended it a moment ago.
    alerts = {alert.task_id: alert for alert in due}
    short = [row for task, row in short_deadlines(user, now).items() if task.pk in alerts]
    due.exclude(task__in=[row.task_id for row in short]).delete()
    told = user.deadline_alerts.filter(pk__in=[alert.pk for alert in alerts.values()])
    if short and subscription_of(user).deadline_email:
        email = deadline_email(user, short, list(alerts.values()), now)
        deliver(
            email,
            claim=lambda: told.exclude(email_due_at=None).update(email_due_at=None),
            hand_back=lambda: told.update(email_due_at=now),
        )
    else:
        told.update(email_due_at=None)
