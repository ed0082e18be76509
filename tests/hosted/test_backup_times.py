"""When a backup is due, and what the health check says of it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from backups import archive, keys
from backups.errors import BackupFailed
from backups.health import probe
from backups.nightly import back_up_if_due
from scheduling.health.figures import Problem
from tests.support.week import at


@pytest.fixture
def made(user, settings, monkeypatch):
    settings.BACKUP_BUCKET, moments = "backups", []
    monkeypatch.setattr(archive, "back_up", moments.append)
    monkeypatch.setattr(archive, "prune", lambda now: None)
    return moments


def problems():
    return [found.text for found in probe(timezone.now()) if isinstance(found, Problem)]


def test_the_first_is_made_at_once_then_one_a_night_and_a_missed_one_late(made, clock):
    for moment in ("Mon 07:00", "Tue 02:59", "Tue 03:00", "Tue 23:00", "Fri 12:00", "Fri 12:01"):
        clock.move_to(at(moment))
        back_up_if_due()

    assert made == [at("Mon 07:00"), at("Tue 03:00"), at("Fri 12:00")]


def test_a_database_with_no_user_is_not_backed_up_over_a_full_one(made, user):
    user.delete()
    back_up_if_due()

    assert (made, problems()) == ([], [])


def test_a_night_without_one_is_a_problem(made, clock, settings):
    back_up_if_due()
    clock.move_to(at("Tue 09:59"))
    assert problems() == []

    clock.move_to(at("Tue 10:01"))
    assert problems() == ["The nightly backup is overdue."]
    settings.BACKUP_BUCKET = ""
    assert problems() == []


def test_a_store_that_is_down_is_tried_after_pauses_and_reported(made, clock, monkeypatch, caplog):
    def refuse(now):
        made.append(now)
        raise BackupFailed("The store answered AccessDenied.")

    monkeypatch.setattr(archive, "back_up", refuse)
    for _ in range(60):
        back_up_if_due()
        clock.shift(timedelta(seconds=5))

    assert len(made) == 3
    assert problems() == ["No backup has ever worked."]
    assert "AccessDenied" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_secret_key_is_found_however_its_file_was_saved(encoding):
    public, secret = keys.new_pair()
    file = f"# Zoë's copy\r\n  {secret} \r\n".encode(encoding)

    assert str(keys.secret_key(file).to_public()) == public


def test_a_key_of_the_wrong_kind_or_length_is_named():
    public, secret = keys.new_pair()

    with pytest.raises(BackupFailed, match="no line that begins"):
        keys.secret_key(public.encode())
    with pytest.raises(BackupFailed, match="cut short"):
        keys.secret_key(secret[:-1].encode())
    with pytest.raises(BackupFailed, match="begins age1"):
        keys.public_key(secret)
