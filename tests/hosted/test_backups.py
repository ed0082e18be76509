"""Backing up to a real S3 server, and restoring, on both databases."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from backups.store import name_for
from tests.support.hosted import HostedSite
from tests.support.processes import Installation, eventually
from tests.support.servers import ObjectStore, Postgres, Redis

pytestmark = pytest.mark.deploy

TITLE = "Zebra'); -- \\. «Zoë» 🦓"


@pytest.fixture
def store():
    with ObjectStore() as server:
        yield server


@pytest.fixture(scope="module")
def key_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    with Installation(folder) as site:
        (folder / "backup.key").write_text(site.run("backup", "key").stdout)
    return folder / "backup.key"


@pytest.fixture(params=["sqlite", "postgresql"])
def new_site(request, tmp_path, smtp, store, key_file):
    """Makes installations, each with an empty database, that share one bucket."""
    settings = {
        "BACKUP_BUCKET": f"{store.BUCKET}/nightly",
        "BACKUP_ENDPOINT": store.url,
        "BACKUP_ACCESS_KEY": store.ACCESS_KEY,
        "BACKUP_SECRET_KEY": store.SECRET_KEY,
        "BACKUP_PUBLIC_KEY": key_file.read_text().split("BACKUP_PUBLIC_KEY=")[1].split()[0],
    }

    def make(name):
        (tmp_path / name).mkdir()
        return stack.enter_context(HostedSite(tmp_path / name, smtp=smtp, **settings))

    with ExitStack() as stack:
        if request.param == "postgresql":
            settings["database"] = stack.enter_context(Postgres()).url
            settings["redis"] = stack.enter_context(Redis()).url
        make.vendor = request.param
        yield make


def every_row(site):
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    if site.env["DATABASE_URL"]:
        tables = "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
    names = [table["name"] for table in site.query(tables)]
    return {name: sorted(map(repr, site.query(f'SELECT * FROM "{name}"'))) for name in names}


def test_beats_backup_restores_row_for_row_and_work_goes_on(new_site, store, key_file, caldav):
    site = new_site("old")
    bucket, site.env["BACKUP_BUCKET"] = site.env["BACKUP_BUCKET"], ""
    token = site.run("adduser", "ada@example.org", "--zone", "Asia/Tokyo").stdout.split()[-1]
    site.start()
    login = caldav.credentials() | {"url": caldav.calendar}
    site.api(token, "post", "calendars", provider="caldav", name="Work", write=True, **login)
    later = (datetime.now(UTC) + timedelta(hours=6)).isoformat()
    site.api(token, "post", "tasks", title=TITLE, minutes=60, not_before=later)
    eventually(lambda: site.query("SELECT 1 FROM calendars_writtenevent WHERE state = 'live'"))
    site.kill(*site.commands)
    # Nothing else is due now, so the rows stand still while beat's backup is made.
    site.query("UPDATE calendars_calendar SET read_due_at = NULL")
    site.query("UPDATE scheduling_schedule SET pass_due_at = NULL")
    site.query("UPDATE calendars_writing SET written_revision = 1000")
    site.query("UPDATE accounts_user SET is_active = false")
    rows = every_row(site)

    site.env["BACKUP_BUCKET"] = bucket
    site.start()
    eventually(lambda: site.health()["backup_age_seconds"] is not None)
    site.kill(*site.commands)
    [name] = store.names()
    assert store.read(name).startswith(b"age-encryption.org/v1")

    new = new_site("new")
    restored = new.run("backup", "restore", "--key", "-", input=key_file.read_text())
    said = f"Restored {name.removeprefix('nightly/')}. Users in it: 1\n"
    assert restored.stdout == said, restored.stderr
    copied = every_row(new)
    # The backup's own record is the one row that came into being meanwhile.
    assert len(copied["backups_backupstate"]) == 1
    assert copied | {"backups_backupstate": []} == rows
    assert sum(map(bool, rows.values())) > 15

    new.query("UPDATE accounts_user SET is_active = true")
    new.query("UPDATE calendars_writing SET written_revision = 0")
    new.start()
    new.api(token, "post", "tasks", title="After", minutes=30)
    eventually(lambda: {e.title for e in caldav.events(caldav.calendar)} == {TITLE, "After"}, 90)
    assert len(caldav.events(caldav.calendar)) == 2


def test_old_backups_go_but_never_the_last_three_or_other_files(new_site, store):
    site, now = new_site("site"), datetime.now(UTC)
    old = [f"nightly/{name_for(now - timedelta(days), 'sqlite')}" for days in (40, 30, 20, 15)]
    others = ["holdfast-20200101T000000Z.sqlite.age", "nightly/notes.txt"]
    for name in old + others:
        store.write(name, b"x")

    first = "nightly/" + site.run("backup", "now").stdout.split()[-1]
    assert set(store.names()) == {*others, *old[2:], first}

    young = [f"nightly/{name_for(now - timedelta(days), 'sqlite')}" for days in (13, 2, 1)]
    for name in young:
        store.write(name, b"x")
    second = "nightly/" + site.run("backup", "now").stdout.split()[-1]
    assert set(store.names()) == {*others, *young, first, second}

    store.write(old[0], b"x")
    site.env["BACKUP_SECRET_KEY"] = "mistyped-secret"
    refused = site.run("backup", "now")
    assert (refused.returncode, "The store answered" in refused.stderr) == (1, True)
    assert old[0] in store.names()


def test_a_restore_that_cannot_work_says_why_and_changes_nothing(new_site, store, key_file):
    site, new = new_site("old"), new_site("new")

    def refusal(where, *name, key=key_file):
        done = where.run("backup", "restore", "--key", key, *name)
        assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
        return done.stderr

    assert "There is no backup in" in refusal(new)
    name = site.run("backup", "now").stdout.split()[-1]
    assert site.run("backup", "list").stdout == f"{name}\n"
    assert "not empty" in refusal(site)
    assert "There is no backup x" in refusal(new, "x")
    (new.folder / "other.key").write_text(new.run("backup", "key").stdout)
    assert "not its key" in refusal(new, key=new.folder / "other.key")
    other = name.replace(new_site.vendor, "sqlite" if "sqlite" not in name else "postgresql")
    store.write(f"nightly/{other}", b"x")
    assert "and this database is" in refusal(new, other)
    store.write(f"nightly/{name}", store.read(f"nightly/{name}")[:-10])
    assert "is damaged" in refusal(new, name)
    assert every_row(new) == {}
