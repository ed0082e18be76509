"""Whether the mail server works, judged by the emails that were tried since one last went."""

from collections.abc import Iterator
from contextlib import contextmanager
from smtplib import SMTPRecipientsRefused

from django.core.cache import cache
from django.utils.crypto import salted_hmac

KEY = "mail:let-down"
# Longer than the longest pause between tries at a report.
REMEMBERED_SECONDS = 2 * 3600
MOST_REMEMBERED = 1000


@contextmanager
def sending_to(address: str) -> Iterator[None]:
    try:
        yield
    except SMTPRecipientsRefused:
        raise  # The trouble is with this one address.
    except OSError:
        let_down = cache.get(KEY, set())
        if len(let_down) < MOST_REMEMBERED:
            let_down.add(salted_hmac(KEY, address).hexdigest())
        cache.set(KEY, let_down, timeout=REMEMBERED_SECONDS)
        raise
    cache.delete(KEY)


def people_let_down() -> int:
    return len(cache.get(KEY, ()))
