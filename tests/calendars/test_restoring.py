"""A database that is older than its calendars does what docs/backup.md says."""

from django.db import transaction

from scheduling.selectors import busy_between
from scheduling.services.tasks import close_tasks
from tests.support.linked import add_meeting, configured, shown, start_writing_to, sync
from tests.support.week import a_task, at, booked, only_block


def test_what_holdfast_did_after_the_backup_is_taken_for_the_users_doing(user, google):
    with configured(google):
        start_writing_to(user, google)
        moved = a_task(user, "Moved", not_before=at("Tue 09:00"))
        closed = a_task(user, "Closed", not_before=at("Wed 09:00"))
        sync(user)
        backup = transaction.savepoint()
        add_meeting(google, "Tue 09:00-10:00")
        a_task(user, "Made", not_before=at("Fri 09:00"))
        close_tasks(user, [user.tasks.get(title="Closed")], "done")
        sync(user)
        transaction.savepoint_rollback(backup)
        sync(user)

    assert (booked(moved), only_block(moved).pinned) == (["Tue 10:00-11:00"], True)
    assert booked(closed) == ["Thu 09:00-10:00"]
    assert "Fri 09:00-10:00 Made" in shown(google)
    assert busy_between(user, at("Fri 09:00"), at("Fri 10:00")).count() == 1
