"""Handing one email to the mail server at most once, and all but always once."""

from collections.abc import Callable
from contextlib import suppress
from smtplib import SMTP, SMTPResponseException

from django.core.mail import EmailMessage, get_connection

from accounts.mail_trouble import sending_to

Step = Callable[[], object]

SEND_THE_CONTENT = 354


class _Taken(Exception):
    """Another worker has claimed the email."""


def deliver(
    email: EmailMessage, *, claim: Step, hand_back: Step, record: Step | None = None
) -> None:
    """`claim` marks it as gone, or returns something false if it already was.

    It runs at the last moment at which nothing can have been delivered. After it, only a clear
    refusal hands the email back; silence may mean that it arrived.
    """
    is_claimed = False

    def claim_or_stop() -> None:
        nonlocal is_claimed
        if not (is_claimed := bool(claim())):
            raise _Taken

    with suppress(_Taken), sending_to(email.to[0]), get_connection() as backend:
        if isinstance(smtp := getattr(backend, "connection", None), SMTP):
            _just_before_the_content(smtp, claim_or_stop)
        else:
            claim_or_stop()
        try:
            backend.send_messages([email])
        except SMTPResponseException:
            if is_claimed:
                hand_back()
            raise
        if record:
            record()  # Before hanging up, which can fail although the email has gone.


def _just_before_the_content(smtp: SMTP, step: Step) -> None:
    listen = smtp.getreply

    def listen_then_step() -> tuple[int, bytes]:
        reply = listen()
        if reply[0] == SEND_THE_CONTENT:
            try:
                step()
            except BaseException:
                smtp.close()  # A goodbye would now be taken for content.
                raise
        return reply

    smtp.getreply = listen_then_step  # type: ignore[method-assign]
