from celery import shared_task
from django.utils import timezone

from backups.nightly import back_up_if_due, is_due


@shared_task(name="backups.back_up")
def back_up() -> None:
    back_up_if_due()


@shared_task(name="backups.sweep")
def sweep() -> None:
    if is_due(timezone.now()):
        # It expires, so that wake-ups do not pile up behind a busy worker.
        back_up.apply_async(expires=60)
