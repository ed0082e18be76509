"""Having providers tell us of changes. A notification only brings the next poll forward."""

import logging
from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from calendars.engine.session import Session
from calendars.events import CalendarError
from calendars.models import Calendar
from calendars.providers.push import Notification, PushProvider, Signal, Watch
from calendars.registry import OAUTH_FLOWS
from scheduling.wakeups import wake

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(hours=1)


def tend_watches(session: Session) -> None:
    """Open or renew a watch on each calendar in use, and end those on the others."""
    calendars = session.user.calendars.filter(provider__in=OAUTH_FLOWS, account__died_at=None)
    can_be_reached = settings.HOSTED and settings.BASE_URL.startswith("https://")
    now = timezone.now()
    for calendar in calendars:
        if not calendar.source_id:
            if calendar.watch_id:
                end_watch(session, calendar)
        elif can_be_reached and (calendar.watch_due_at or now) <= now:
            _renew(session, calendar)


def end_watch(session: Session, calendar: Calendar) -> None:
    assert calendar.account
    if watch := _watch_of(calendar):
        try:
            with session.calling(calendar.account) as provider:
                assert isinstance(provider, PushProvider)
                provider.unwatch(watch)
        except CalendarError as error:
            logger.info("The watch on calendar %s is left to expire: %s", calendar.pk, error)
    _save(calendar, watch_id="", watch_expires_at=None, watch_due_at=None)


def receive(provider: str, notification: Notification) -> None:
    if notification.kind == Signal.OPENED or not notification.watch_id.isprintable():
        return
    watched = Calendar.objects.in_use().filter(provider=provider, watch_id=notification.watch_id)
    for calendar in watched:
        if constant_time_compare(notification.secret.encode(errors="replace"), _secret(calendar)):
            now = timezone.now()
            renewal = {"watch_due_at": now} if notification.kind == Signal.RENEW else {}
            _save(calendar, read_due_at=now, **renewal)
            wake("calendars.sync", calendar.user_id)


def _renew(session: Session, calendar: Calendar) -> None:
    assert calendar.account
    address = settings.BASE_URL + reverse(f"calendars:notify_{calendar.provider}")
    now = timezone.now()
    try:
        with session.calling(calendar.account) as provider:
            assert isinstance(provider, PushProvider)
            watch = provider.watch(
                calendar.remote_id, address, _secret(calendar), _watch_of(calendar)
            )
    except CalendarError as error:
        logger.warning("Calendar %s cannot be watched, and is only polled: %s", calendar.pk, error)
        _save(calendar, watch_due_at=now + RETRY_AFTER)
        return
    _save(
        calendar,
        watch_id=watch.id,
        watch_resource=watch.resource,
        watch_expires_at=watch.expires_at,
        watch_due_at=now + (watch.expires_at - now) * 0.75,
    )


def _watch_of(calendar: Calendar) -> Watch | None:
    if not calendar.watch_expires_at:
        return None
    return Watch(calendar.watch_id, calendar.watch_resource, calendar.watch_expires_at)


def _secret(calendar: Calendar) -> str:
    return salted_hmac("calendars.watch", str(calendar.pk), algorithm="sha256").hexdigest()


def _save(calendar: Calendar, **fields: object) -> None:
    Calendar.objects.filter(pk=calendar.pk).update(**fields)
