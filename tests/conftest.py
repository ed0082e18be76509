import socket

import pytest
import time_machine
from django.core.cache import cache
from django.core.mail.utils import DNS_NAME

import config.celery  # noqa: F401
from tests.standins.fixtures import *  # noqa: F403
from tests.standins.trackers.fixtures import *  # noqa: F403
from tests.support.api import Api
from tests.support.feeds import FeedServer
from tests.support.smtp import MailServer
from tests.support.week import a_user, at

LOOPBACK = ("127.0.0.1", "localhost", "::1")


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Fail a test that would look up or reach anything beyond this machine, before it does."""
    resolve, connect, others = socket.getaddrinfo, socket.socket.connect, []

    def allow(host):
        if host not in LOOPBACK:
            others.append(host)
            raise socket.gaierror

    def resolve_loopback(host, *arguments, **options):
        allow(host)
        return resolve(host, *arguments, **options)

    def connect_to_loopback(self, address):
        if self.family != socket.AF_UNIX:
            allow(address[0])
        return connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_loopback)
    monkeypatch.setattr(socket.socket, "connect", connect_to_loopback)
    yield
    assert others == []


@pytest.fixture
def clock(monkeypatch):
    """Monday 11 January 2027, 07:00 in London, standing still until a test moves it."""
    # A user's turn follows from their id, which on PostgreSQL depends on the tests before.
    # With this, everybody's comes a whole interval after the start.
    monkeypatch.setattr("scheduling.spreading.GOLDEN_RATIO", 0)
    with time_machine.travel(at("Mon 07:00"), tick=False) as traveller:
        yield traveller


@pytest.fixture
def user(db, clock):
    cache.clear()
    return a_user("ada@example.org")


@pytest.fixture
def api(user):
    return Api(user)


@pytest.fixture
def pages(client, user):
    client.force_login(user)
    return client


@pytest.fixture
def feed():
    with FeedServer() as server:
        yield server


@pytest.fixture
def smtp(settings, monkeypatch):
    # Django would look this machine's name up, to greet the server with it.
    monkeypatch.setattr(DNS_NAME, "_fqdn", "localhost", raising=False)
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server
