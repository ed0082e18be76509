from celery import shared_task

from calendars.engine.run import sync_user, users_with_due_work
from scheduling.wakeups import wake_swept


@shared_task(name="calendars.sync")
def sync(user_id: int) -> None:
    sync_user(user_id)


@shared_task(name="calendars.sweep")
def sweep() -> None:
    wake_swept("calendars.sync", users_with_due_work())
