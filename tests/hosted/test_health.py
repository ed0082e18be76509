from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from accounts.models import LinkedAccount
from calendars.services.feeds import add_feed
from scheduling.jobs import tick
from scheduling.models import Schedule
from scheduling.queues import Lane
from tests.reports.steps import beat_at
from tests.standins.server import READ, WRITE
from tests.support.linked import configured, start_writing_to
from tests.support.week import PASSWORD, a_habit, a_task, a_user, settle


@pytest.fixture
def problems(client, clock):
    def after(minutes=0, *, lanes=Lane, working_for=()):
        clock.shift(timedelta(minutes=minutes))
        for lane in lanes:
            tick(lane.value)
        for user in working_for:
            settle(user)
        response = client.get("/healthz")
        found = response.json()["problems"]
        assert (response.status_code, response.json()["ok"]) == (503 if found else 200, not found)
        assert "example.org" not in response.text
        return found

    return after


def test_a_service_that_has_just_started_is_given_a_minute_for_its_first_tick(user, problems):
    assert problems(lanes=[]) == []
    assert problems(1.1, lanes=[], working_for=[user]) == [
        "Beat has stopped, or no worker is running."
    ]
    assert problems() == []


def test_a_lane_with_no_worker_is_named(user, problems):
    problems()
    lanes = set(Lane) - {Lane.CHORES}

    assert problems(4, lanes=lanes, working_for=[user]) == []
    assert problems(2, lanes=lanes, working_for=[user]) == ["No worker is serving the chores lane."]


def test_work_that_waits_too_long_is_a_problem_until_it_is_done(user, problems, feed, client):
    add_feed(user, name="Work", url=feed.url)
    settle(user)
    a_task(user)

    assert problems(9) == []
    figures = client.get("/healthz").json()
    assert (figures["passes_due"], figures["pass_wait_seconds"], figures["reads_due"]) == (
        1,
        540,
        1,
    )
    assert problems(3) == ["Passes are not keeping up.", "Calendar reads are not keeping up."]
    assert problems(working_for=[user]) == []


def test_one_users_dead_feed_is_not_the_services_problem(user, problems, feed, client):
    add_feed(user, name="Work", url=feed.url)
    feed.answer(404)

    assert problems(3 * 24 * 60, working_for=[user]) == []
    figures = client.get("/healthz").json()
    assert (figures["sync_age_seconds"], figures["calendars_failing"]) == (3 * 86400, 1)


def test_but_everybodys_is(user, problems, feed):
    users = [user, a_user("eve@example.org"), a_user("kim@example.org")]
    for each in users:
        add_feed(each, name="Work", url=feed.url)
    assert problems(working_for=users) == []

    feed.answer(503)
    assert problems(12, working_for=users) == ["No calendar at all is being read."]


def test_a_wait_that_a_provider_asked_for_is_no_lag(user, problems, caldav):
    start_writing_to(user, caldav)
    LinkedAccount.objects.update(retry_at=timezone.now() + timedelta(hours=5))

    assert problems(299, working_for=[user]) == []
    Schedule.objects.update(pass_due_at=None)
    assert problems(2) == []


def test_passes_that_fail_for_most_users_are_a_problem(user, problems):
    Schedule.objects.update(failed_at=timezone.now())
    assert problems() == []

    a_user("eve@example.org"), a_user("kim@example.org")
    Schedule.objects.update(failed_at=timezone.now())
    assert problems() == ["Most passes are failing."]


def test_a_provider_that_fails_for_most_of_its_users_is_a_problem(user, problems, google):
    users = [user, a_user("eve@example.org"), a_user("kim@example.org")]
    with configured(google):
        for each in users:
            google.add_account(each.email)
            start_writing_to(each, google, each.email)
            a_task(each)
        google.fail(on=WRITE, times=99)
        assert problems(working_for=users[:1]) == []
        assert problems(working_for=users) == ["Most writes to calendars are failing."]

        google.clear_faults()
        assert problems(2, working_for=users) == []
        google.fail(on=READ, times=99)
        assert problems(2, working_for=users) == []
        assert problems(2, working_for=users) == ["Most reads at Google are failing."]


def test_so_is_a_mail_server_that_refuses_everything(user, problems, smtp, clock):
    users = [user, a_user("eve@example.org"), a_user("kim@example.org")]
    for each in users:
        a_habit(each), settle(each)
    smtp.answer = "535 Wrong password"
    beat_at(clock, "Mon+1 08:00")
    assert problems() == ["The mail server is not taking email."]

    smtp.answer = "250 OK"
    beat_at(clock, "Mon+1 08:01")
    assert problems() == []


def test_signing_up_while_mail_is_down_says_so_and_counts(user, problems, smtp, client, settings):
    settings.ACCOUNT_EMAIL_VERIFICATION, smtp.answer = "mandatory", "554 No"
    for name in ("eve", "kim", "lee"):
        assert problems() == []
        form = {"email": f"{name}@example.org", "password1": PASSWORD}
        assert "could not be sent" in client.post("/accounts/signup/", form, follow=True).text
    assert problems() == ["The mail server is not taking email."]

    smtp.answer = "250 OK"
    problems(4)
    client.post("/accounts/login/", {"login": "lee@example.org", "password": PASSWORD})
    assert ("confirm-email" in smtp.body(), problems()) == (True, [])


def test_prometheus_gets_the_same_figures_also_when_they_are_bad(user, problems, client):
    a_task(user)
    assert problems(11)

    response, figures = client.get("/metrics"), client.get("/healthz").json()
    families = text_string_to_metric_families(response.text)
    scraped = {family.name: family.samples[0].value for family in families}
    del figures["problems"], figures["backup_age_seconds"]  # There has been none.
    assert (response.status_code, scraped) == (
        200,
        {f"holdfast_{n}": v for n, v in figures.items()},
    )


def test_without_its_database_the_site_says_so(user, api, pages, problems):
    def refuse(*_):
        raise OperationalError("connection refused")

    pages.raise_request_exception = api.client.raise_request_exception = False
    with connection.execute_wrapper(refuse):
        health, page, answer = (
            api.client.get("/healthz"),
            pages.get("/week/"),
            api.call("get", "tasks"),
        )
        assert api.client.get("/livez").status_code == 200

    assert (health.status_code, page.status_code, answer.status_code) == (503, 503, 503)
    assert health.json()["problems"] == ["The database cannot be reached."]
    assert "cannot reach its database" in page.text
    assert answer.json() == {"detail": "Service Unavailable"}
