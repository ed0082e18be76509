"""When the weekly report goes, and that it goes once."""

import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from threading import Barrier

import pytest
from django.db import connection, connections

from scheduling.reports import delivery, sending
from scheduling.reports.sending import send_due_reports
from scheduling.reports.subscriptions import change_subscription
from scheduling.services.preferences import change_settings
from tests.reports.steps import beat_at, replan
from tests.support.week import a_habit, a_user, at

FIRST, SECOND = "Your week, 11–17 Jan 2027", "Your week, 18–24 Jan 2027"


@pytest.fixture
def user(user):
    a_habit(user)
    replan(user)
    return user


def test_by_default_it_goes_on_monday_at_eight_and_once(user, clock, smtp):
    beat_at(clock, "Mon 08:00", "Sun 20:00", "Mon+1 07:59")
    assert smtp.subjects == []

    beat_at(clock, "Mon+1 08:00", "Mon+1 08:00", "Mon+1 09:00", "Sun+1 23:00")
    assert smtp.subjects == [FIRST]

    beat_at(clock, "Mon+2 08:00")
    assert smtp.subjects == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("day", "moment", "subject"),
    [
        (3, "Thu+1 16:00", FIRST),
        (4, "Fri 16:00", "Your week so far, 11–17 Jan 2027"),
        (6, "Sun 16:00", "Your week so far, 11–17 Jan 2027"),
    ],
)
def test_from_friday_on_it_covers_the_week_that_is_ending(user, clock, smtp, day, moment, subject):
    change_subscription(user, day=day, hour=16)

    beat_at(clock, moment.replace("16:00", "15:59"))
    assert smtp.subjects == []
    beat_at(clock, moment)
    assert smtp.subjects == [subject]


def test_a_later_day_or_zone_does_not_repeat_the_week(user, clock, smtp):
    beat_at(clock, "Mon+1 08:00")
    change_settings(user, timezone="America/Los_Angeles")
    beat_at(clock, "Mon+1 16:00")
    change_subscription(user, day=2)
    beat_at(clock, "Wed+1 16:00", "Wed+2 15:59")
    assert smtp.subjects == [FIRST]

    beat_at(clock, "Wed+2 16:00")
    assert smtp.subjects == [FIRST, SECOND]


def test_it_follows_the_user_to_an_earlier_zone(user, clock, smtp):
    beat_at(clock, "Tue 08:00")
    change_settings(user, timezone="Asia/Tokyo")

    beat_at(clock, "Sun 22:59")
    assert smtp.subjects == []
    beat_at(clock, "Sun 23:00")
    assert smtp.subjects == [FIRST]


@pytest.mark.parametrize(("month", "day"), [(3, 28), (10, 31)])
def test_an_hour_that_the_clocks_skip_or_repeat_sends_one(user, clock, smtp, month, day):
    change_subscription(user, day=6, hour=1)
    beat_at(clock, datetime(2027, month, day - 1, tzinfo=UTC))
    smtp.accepted.clear()

    beat_at(clock, *(datetime(2027, month, day, hour, tzinfo=UTC) for hour in range(4)))

    assert len(smtp.accepted) == 1


@pytest.mark.parametrize(("back", "subject"), [("Thu+1 12:00", FIRST), ("Tue+2 12:00", SECOND)])
def test_after_an_outage_the_latest_report_goes(user, clock, smtp, back, subject):
    beat_at(clock, "Tue 08:00", back, back)

    assert smtp.subjects == [subject]


def test_an_idle_account_a_closed_one_and_a_brand_new_one_get_nothing(user, clock, smtp):
    user.is_active = False
    user.save()
    idle = a_user("idle@example.org")
    clock.move_to(at("Sun 06:00"))
    new = a_user("new@example.org")
    a_habit(new)
    replan(new)

    beat_at(clock, "Mon+1 08:00")
    assert (smtp.subjects, idle.reports.count()) == ([], 0)

    beat_at(clock, "Mon+2 08:00")
    assert [mail["To"] for mail in smtp.accepted] == ["new@example.org"]


def test_a_refused_report_is_tried_again_after_growing_pauses(user, clock, smtp):
    smtp.answer = "451 Try later"
    beat_at(clock, "Mon+1 08:00", "Mon+1 08:00", "Mon+1 08:01", "Mon+1 08:02")
    assert (len(smtp.refused), user.reports.get().delivery) == (2, "pending")

    smtp.answer = "250 OK"
    beat_at(clock, "Mon+1 08:03", "Mon+1 12:00")

    assert (smtp.subjects, user.reports.get().delivery) == ([FIRST], "sent")
    assert smtp.accepted[0]["Message-ID"] == smtp.refused[0]["Message-ID"]


def test_a_report_waits_for_a_mail_server_that_is_down(user, clock, smtp, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_PORT = deaf.getsockname()[1]
        beat_at(clock, "Mon+1 08:00")
    assert user.reports.get().delivery == "pending"

    settings.EMAIL_PORT = smtp.port
    beat_at(clock, "Mon+1 08:01")
    assert smtp.subjects == [FIRST]


def test_a_report_refused_for_a_week_gives_way_to_the_next(user, clock, smtp):
    smtp.answer = "550 No"
    beat_at(clock, "Mon+1 08:00")
    smtp.answer = "250 OK"
    beat_at(clock, "Mon+2 08:00", "Mon+2 09:00")

    assert smtp.subjects == [SECOND]
    assert [report.delivery for report in user.reports.all()] == ["sent", "failed"]


def test_a_failure_while_hanging_up_does_not_repeat_it(user, clock, smtp):
    smtp.farewell = "421 Going down"
    beat_at(clock, "Mon+1 08:00", "Mon+1 12:00")

    assert smtp.subjects == [FIRST]


def test_a_worker_that_dies_before_sending_loses_nothing(user, clock, smtp, monkeypatch):
    def die():
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(delivery, "get_connection", die)
        with pytest.raises(SystemExit):
            beat_at(clock, "Mon+1 08:00")

    beat_at(clock, "Mon+1 08:10", "Mon+1 08:30")
    assert smtp.subjects == [FIRST]


def test_a_report_whose_acceptance_is_never_heard_is_not_repeated(user, clock, smtp, pages):
    smtp.hangs_up = True
    beat_at(clock, "Mon+1 08:00")
    smtp.hangs_up = False
    beat_at(clock, "Mon+1 08:30", "Mon+1 12:00")

    assert smtp.subjects == [FIRST]
    assert "May have been emailed" in pages.get("/insights/reports/").text


def test_one_whose_line_drops_before_its_content_is_sent_later(user, clock, smtp):
    smtp.hangs_up_early = True
    beat_at(clock, "Mon+1 08:00")
    assert (smtp.subjects, user.reports.get().delivery) == ([], "pending")

    smtp.hangs_up_early = False
    beat_at(clock, "Mon+1 08:30")
    assert smtp.subjects == [FIRST]


def test_a_worker_that_outlasts_its_hold_does_not_repeat_the_next_ones_report(
    user, clock, smtp, monkeypatch
):
    connect = delivery.get_connection

    def overtaken():
        monkeypatch.setattr(delivery, "get_connection", connect)
        beat_at(clock, "Mon+1 08:05")
        return connect()

    monkeypatch.setattr(delivery, "get_connection", overtaken)
    beat_at(clock, "Mon+1 08:00")

    assert (smtp.subjects, user.reports.get().delivery) == ([FIRST], "sent")


def test_one_users_failure_does_not_hold_up_another(user, clock, smtp):
    a_habit(a_user("eve@example.org"))
    answers = iter(["550 No", "250 OK"])
    smtp.on_message = lambda: setattr(smtp, "answer", next(answers))

    beat_at(clock, "Mon+1 08:00")

    assert (len(smtp.refused), len(smtp.accepted)) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_send_one_and_none_inside_a_transaction(user, clock, smtp):
    clock.move_to(at("Mon+1 08:00"))
    start, in_transaction = Barrier(3), []
    deliver = sending.deliver

    def watched(email, **steps):
        in_transaction.append(connection.in_atomic_block)
        deliver(email, **steps)

    def work(_):
        start.wait()
        try:
            send_due_reports()
        finally:
            connections.close_all()

    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(3) as workers:
        patch.setattr(sending, "deliver", watched)
        list(workers.map(work, range(3)))

    assert (smtp.subjects, in_transaction) == ([FIRST], [False])


def test_a_sweep_with_nothing_due_is_one_read(user, django_assert_num_queries):
    a_user("eve@example.org")
    send_due_reports()

    with django_assert_num_queries(1) as queries:
        send_due_reports()
    assert queries[0]["sql"].startswith("SELECT")
