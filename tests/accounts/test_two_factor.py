import re

import pytest
from allauth.mfa.models import Authenticator
from django.test import Client

from accounts.two_factor import turn_off
from config.rotation import rotate
from scheduling.services.reviewers import make_reviewer
from tests.support.totp import code_for
from tests.support.week import PASSWORD


def signed_in(user, code=None):
    client = Client()
    client.post("/accounts/login/", {"login": user.email, "password": PASSWORD})
    if code:
        client.post("/accounts/2fa/authenticate/", {"code": code})
    return client


def is_in(client):
    return client.get("/week/").status_code == 200


def turn_on(client):
    """Returns the app's secret and the recovery codes."""
    asked = client.get("/accounts/2fa/totp/activate/").url
    secret = client.post(asked, {"password": PASSWORD}, follow=True).context["form"].secret
    page = client.post("/accounts/2fa/totp/activate/", {"code": code_for(secret)}, follow=True)
    return secret, re.findall(r"\b\d{8}\b", re.search(r"(?s)<textarea.*</textarea>", page.text)[0])


def test_with_it_on_a_password_is_not_enough(user, clock):
    secret, recovery_codes = turn_on(signed_in(user))
    clock.shift(60)

    assert not is_in(signed_in(user))
    assert not is_in(signed_in(user, code_for(secret, seconds_ahead=600)))
    assert is_in(signed_in(user, code_for(secret)))
    assert is_in(signed_in(user, recovery_codes[0]))
    assert not is_in(signed_in(user, recovery_codes[0]))

    assert turn_off(user)
    assert is_in(signed_in(user))


def test_its_secrets_are_encrypted_and_follow_a_new_key(user, clock, settings, monkeypatch):
    secret, recovery_codes = turn_on(signed_in(user))
    assert secret not in str(list(Authenticator.objects.values()))

    settings.ENCRYPTION_KEY = f"new,{settings.ENCRYPTION_KEY}"
    monkeypatch.setenv("ENCRYPTION_KEY", settings.ENCRYPTION_KEY)
    assert "under the new key: 2." in rotate()
    settings.ENCRYPTION_KEY = "new"
    clock.shift(60)

    assert is_in(signed_in(user, code_for(secret)))
    assert is_in(signed_in(user, recovery_codes[0]))


@pytest.mark.parametrize("page", ["/admin/", "/admin/scheduling/lockedblock/"])
def test_staff_can_be_held_to_it_in_every_session(user, clock, settings, page):
    make_reviewer(user)
    client, earlier = signed_in(user), signed_in(user)
    assert client.get(page).status_code == 200

    settings.STAFF_NEED_TWO_FACTOR = True
    assert "Staff need two-factor sign-in" in client.get(page, follow=True).text
    assert is_in(client)

    secret, _ = turn_on(client)
    clock.shift(60)
    asked = earlier.post(page).url
    assert asked.startswith("/accounts/2fa/reauthenticate/")
    assert earlier.post(asked, {"code": code_for(secret)}, follow=True).request["PATH_INFO"] == page
    clock.shift(60)
    assert signed_in(user, code_for(secret)).get(page).status_code == 200
