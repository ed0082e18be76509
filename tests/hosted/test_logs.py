import json
import logging
import smtplib

import pytest
from django.db import IntegrityError, OperationalError

from config.logs import JsonLines, TextLines
from scheduling import jobs

SECRET = "zebra"


@pytest.fixture(params=[JsonLines, TextLines])
def log(request, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.handler.setFormatter(request.param())
    return caplog


def test_a_request_is_logged_by_its_route_and_never_its_address(user, client, log):
    client.get(f"/feed/{SECRET}.ics?key={SECRET}")
    client.get(f"/feed/{SECRET}.ics/mistyped")
    client.handler.enforce_csrf_checks = True
    client.post(f"/accounts/password/reset/key/1-{SECRET}/")

    assert "GET /feed/<slug:token>.ics answered 404" in log.text
    assert "answered 403" in log.text
    assert SECRET not in log.text


@pytest.mark.parametrize(
    "error",
    [
        IntegrityError(f"Failing row contains ({SECRET})"),
        KeyError(SECRET),
        smtplib.SMTPRecipientsRefused({SECRET: (550, b"No")}),
        smtplib.SMTPDataError(554, SECRET),
    ],
)
def test_an_exception_leaves_its_kind_and_place_but_not_its_message(log, error):
    try:
        raise RuntimeError(SECRET) from error
    except RuntimeError:
        logging.getLogger("scheduling").exception("Failed with %s", error)

    assert log.text.count(type(error).__name__) == 2
    assert "test_logs.py" in log.text
    assert SECRET not in log.text


def test_why_a_connection_failed_is_kept(log):
    logging.getLogger("scheduling").error("%s", OperationalError("too many clients"))

    assert "too many clients" in log.text


def test_a_librarys_own_words_are_left_out(log):
    logging.getLogger("some_library").error(f"SUMMARY:{SECRET}")
    logging.getLogger("celery.pool").debug("Applying %s", SECRET)

    assert ("some_library" in log.text, SECRET in log.text) == (True, False)


def test_a_failed_job_is_one_line_of_json_with_its_user(caplog, monkeypatch, db):
    monkeypatch.setattr(jobs, "run_due_pass", lambda user_id: {}[SECRET])
    caplog.handler.setFormatter(JsonLines())
    jobs.plan.apply([7])

    line = json.loads(caplog.text)
    assert line.pop("exception").endswith("KeyError")
    assert line.pop("time").endswith("+00:00")
    assert line == {
        "level": "ERROR",
        "logger": "celery.app.trace",
        "message": "The job failed",
        "job": "scheduling.plan",
        "user": 7,
    }
