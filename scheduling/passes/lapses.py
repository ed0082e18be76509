"""What the passing of time does to blocks, settled before each plan."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Max, Q, Sum

from accounts.models import User
from scheduling.localtime import local_date, midnight
from scheduling.models import Decision, Kind, Outcome, Placement, Reason, Task
from scheduling.passes.conflicts import overlaps, time_off, unanswered
from scheduling.selectors import busy_between
from scheduling.services.journal import Actor, Journal
from scheduling.services.revision import lock_schedule

LATE_NEWS = timedelta(days=1)
A_NIGHT = timedelta(hours=6)


@transaction.atomic
def settle_lapses(user: User, now: datetime) -> None:
    schedule = lock_schedule(user)
    steps = (_close_passed_blocks, _reopen_unfinished_work, _stall_slipping_work)
    changed = False
    for step in steps:
        journal = Journal(Actor.HOLDFAST, now)
        changed |= step(user, journal)
        journal.save()
    if changed:
        schedule.revision += 1
        schedule.save(update_fields=["revision"])


def _close_passed_blocks(user: User, journal: Journal) -> bool:
    """Give each block that has ended its outcome, unless the user already has."""
    now, changed = journal.now, False
    # An event can be read after the block under it has passed, as when the server was asleep.
    lately = Q(outcome=Outcome.PASSED, ends_at__gt=now - LATE_NEWS)
    ended = list(
        user.placements.counted().filter(Q(outcome="") | lately, ends_at__lte=now).with_owners()
    )
    if not ended:
        return False
    events = [busy.interval(user.zone) for busy in busy_between(user, ended[0].starts_at, now)]
    for block in ended:
        conflicts = overlaps(Decision.CLASH, block, events) | time_off(user, block)
        if block.decision == Decision.CLASH or unanswered(block, conflicts):
            _lose(block, Outcome.CLASHED, journal)
        elif block.outcome:
            continue
        elif user.passed_blocks_count:
            block.outcome = Outcome.PASSED
            journal.touch(block)
        elif block.ends_at <= _last_night(user, now):
            _lose(block, Outcome.MISSED, journal)
        elif not block.decision:
            continue
        journal.unlock(block)
        changed = True
    return changed


def _last_night(user: User, now: datetime) -> datetime:
    """It is "the morning after" for what ended by this time. A night shift's midnight is not."""
    return min(midnight(local_date(now, user.zone), user.zone), now - A_NIGHT)


def _reopen_unfinished_work(user: User, journal: Journal) -> bool:
    """A task that is still open the morning after its last block gets that block again."""
    worked = (
        user.placements.counted()
        .filter(task__status=Task.Status.OPEN)
        .values("task")
        .annotate(last_end=Max("ends_at"), time=Sum(F("ends_at") - F("starts_at")))
        .filter(last_end__lte=_last_night(user, journal.now))
        .values_list("task", "time", "task__minutes", "task__completed_minutes")
    )
    used_up = [
        task
        for task, time, minutes, completed in worked
        if time.total_seconds() >= 60 * (minutes - completed) > 0
    ]
    if not used_up:
        return False
    blocks = user.placements.counted().filter(task__in=used_up)
    last_blocks = {block.task_id: block for block in blocks}
    for block in last_blocks.values():
        _lose(block, Outcome.UNFINISHED, journal)
    return bool(last_blocks)


def _stall_slipping_work(user: User, journal: Journal) -> bool:
    """Booking a lost block again is a move, so one with none left becomes a decision."""
    spent = user.placements.live().filter(
        awaits_rebooking=True, moves__gte=user.max_moves, task__status=Task.Status.OPEN
    )
    for block in spent:
        block.awaits_rebooking = False
        journal.lock(block, Decision.SLIPPING)
    return bool(spent)


def _lose(block: Placement, outcome: Outcome, journal: Journal) -> None:
    block.outcome, block.awaits_rebooking = outcome, block.kind == Kind.TASK
    journal.note(block, Reason(outcome.value))
