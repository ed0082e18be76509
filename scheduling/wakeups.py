"""Asking workers to look at work that the database already records as due."""

import logging
from collections.abc import Collection

from celery import current_app
from django.db import transaction
from kombu.exceptions import ChannelError, OperationalError

from scheduling.queues import SWEPT_ROUTES

logger = logging.getLogger(__name__)


def wake(job: str, user_id: int, *, after_seconds: float | None = None) -> None:
    def send() -> None:
        try:
            current_app.send_task(job, (user_id,), countdown=after_seconds, ignore_result=True)
        except OperationalError:
            logger.warning("The queue is unreachable; a later sweep will run %s", job)

    transaction.on_commit(send)


def wake_swept(job: str, user_ids: Collection[int]) -> None:
    """Wake everyone whom a sweep found due, unless earlier sweeps' wake-ups are still waiting.

    Otherwise a queue whose workers are slow or down would grow at every sweep, without end.
    """
    queue = SWEPT_ROUTES[job]
    if not user_ids or waiting_in(queue) >= len(user_ids):
        return
    with current_app.producer_or_acquire() as producer:
        for user_id in user_ids:
            current_app.send_task(
                job, (user_id,), queue=queue, producer=producer, ignore_result=True
            )


def waiting_in(queue: str) -> int:
    """Raises OperationalError if the queue is unreachable."""
    with current_app.pool.acquire(block=True) as broker:
        try:
            return int(broker.default_channel.queue_declare(queue, passive=True).message_count)
        except ChannelError:  # Redis has no key for an empty list.
            return 0
        except broker.connection_errors as error:
            raise OperationalError(str(error)) from error
