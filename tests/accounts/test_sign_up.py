"""Who may make an account."""

import pytest
from allauth.account.models import EmailAddress
from allauth.core.context import request_context
from allauth.socialaccount.helpers import complete_social_login
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialLogin
from allauth.socialaccount.providers.google.provider import GoogleProvider

from accounts.models import User
from config.environment import signup_rule
from tests.support.week import PASSWORD


@pytest.fixture
def rule(user, settings, monkeypatch):
    def choose(text):
        monkeypatch.setenv("SIGNUP", text)
        settings.SIGNUP_IS_OPEN, settings.SIGNUP_DOMAINS = signup_rule()

    return choose


def sign_up(client, email):
    response = client.post("/accounts/signup/", {"email": email, "password1": PASSWORD})
    return User.objects.filter(email__iexact=email).exists() or response.text


def come_back_from_google(client, email):
    request = client.get("/").wsgi_request
    login = SocialLogin(
        User(email=email),
        SocialAccount(provider="google", uid="1"),
        email_addresses=[EmailAddress(email=email, verified=True, primary=True)],
        provider=GoogleProvider(request, SocialApp(provider="google")),
    )
    with request_context(request):
        complete_social_login(request, login)
    return User.objects.filter(email=email).exists()


def test_closed_lets_nobody_new_in_but_users_still_sign_in(client, rule, user):
    rule("Closed")

    assert "Sign-up is closed" in sign_up(client, "grace@example.org")
    assert "/accounts/signup/" not in client.get("/").text
    assert not come_back_from_google(client, "grace@example.org")
    assert client.post("/accounts/login/", {"login": user.email, "password": PASSWORD}).url == "/"


@pytest.mark.parametrize(
    "email", ["a@other.test", "a@sub.acme.test", "a@notacme.test", '"a@acme.test"@other.test']
)
def test_an_address_outside_the_domains_is_refused(client, rule, email):
    rule("acme.test, @Acme.example")

    assert "Sign-up is for addresses at acme.test or acme.example." in sign_up(client, email)
    assert not come_back_from_google(client, email)


def test_an_address_inside_them_is_let_in_by_either_door(client, rule):
    rule("acme.test,acme.example")

    assert sign_up(client, "Grace@ACME.example") is True
    client.logout()
    assert come_back_from_google(client, "kim@acme.test")


def test_a_user_from_outside_the_domains_can_still_reset_a_password(client, rule, user, mailoutbox):
    rule("acme.test")
    client.post("/accounts/password/reset/", {"email": user.email})

    assert "/accounts/password/reset/key/" in mailoutbox[0].body
