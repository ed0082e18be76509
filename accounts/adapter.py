import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest

from accounts.database import hand_back_connection
from accounts.mail_trouble import sending_to
from accounts.signup import is_allowed

logger = logging.getLogger(__name__)

MAIL_FAILED = (
    "The email could not be sent, because the mail server did not take it. Try again later. "
    "If you have just signed up, signing in sends it again."
)


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGNUP_IS_OPEN)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        hand_back_connection()
        try:
            with sending_to(email):
                super().send_mail(template_prefix, email, context)
        except OSError:
            logger.exception("The email %s could not be sent", template_prefix)
            messages.error(self.request, MAIL_FAILED, fail_silently=True)

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any
    ) -> None:
        # The page that follows already shows that signing in or out worked.
        if not message_template.endswith(("/logged_in.txt", "/logged_out.txt")):
            super().add_message(request, level, message_template, *args, **kw)


class SocialAccountAdapter(DefaultSocialAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        # Any of them could become the account's. With none, the form asks for one, and checks it.
        given = [sociallogin.user.email, *(each.email for each in sociallogin.email_addresses)]
        return settings.SIGNUP_IS_OPEN and all(map(is_allowed, filter(None, given)))
