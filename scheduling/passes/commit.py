"""Writing the difference between a snapshot and its plan, in one transaction."""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from scheduling.localtime import local_date, midnight
from scheduling.models import Kind, Placement, Reason, Schedule
from scheduling.passes.causes import cause_of
from scheduling.passes.counting import counted_blocks
from scheduling.passes.decisions import update_locks
from scheduling.passes.shortfalls import shortfall_rows, write_pressure, write_shortfalls
from scheduling.passes.snapshot import Standing
from scheduling.planner.assess import backlog_weeks
from scheduling.planner.result import Result
from scheduling.planner.snapshot import Block
from scheduling.services.journal import Actor, Journal
from scheduling.services.revision import ChangedMeanwhile
from scheduling.signals import pass_committed
from scheduling.spreading import next_turn

LONGEST_WAIT = timedelta(hours=1)


def commit(standing: Standing, result: Result, actor: Actor = Actor.HOLDFAST) -> None:
    """Raises ChangedMeanwhile, having written nothing, unless the snapshot is still current."""
    weeks = backlog_weeks(standing.snapshot, result) if result.shortfalls else None
    shortfalls = shortfall_rows(standing, result)
    unchanged = Schedule.objects.filter(user=standing.user, revision=standing.revision)
    with transaction.atomic():
        if not unchanged.update(
            revision=standing.revision + 1,
            planned_revision=standing.revision + 1,
            pass_due_at=_next_pass(standing, result),
            edits=[],
            backlog_weeks=weeks,
            failed_at=None,
        ):
            raise ChangedMeanwhile
        journal = Journal(actor, standing.snapshot.now)
        blocks = _write_blocks(standing, result, journal)
        update_locks(standing, result, blocks, journal)
        journal.save()
        _write_buffers(standing, result)
        write_shortfalls(standing, shortfalls)
        write_pressure(standing, result)
        pass_committed.send(Schedule, user=standing.user)


def _write_blocks(standing: Standing, result: Result, journal: Journal) -> dict[str, Placement]:
    planned = {block.id: block for block in result.blocks}
    counted = counted_blocks(standing, result.changes)
    counts_before = {key: block.moves for key, block in standing.blocks.items()}
    for change in result.changes:
        block, reason = standing.blocks[change.block], Reason(change.reason)
        cause = cause_of(standing, change)
        if new := planned.get(change.block):
            journal.move(block, (new.start, new.end), reason, cause, counted=new.id in counted)
        else:
            journal.remove(block, reason, cause)

    lost = defaultdict(list)
    for block in sorted(standing.lost_blocks, key=lambda block: block.moves):
        if block.awaits_rebooking:
            lost[block.owner_key].append(block)
    blocks = {key: block for key, block in standing.blocks.items() if key in planned}
    for new in sorted(result.blocks, key=lambda block: block.start):
        if new.id in blocks:
            continue
        block = blocks[new.id] = _placement(standing, new)
        if new.split_from:
            block.moves = counts_before[new.split_from] + (new.split_from in counted)
            journal.book(block, Reason.SPLIT, counted=new.split_from in counted)
        elif lost[new.owner]:
            replaced = lost[new.owner].pop()
            replaced.awaits_rebooking, block.moves = False, replaced.moves + 1
            journal.touch(replaced)
            journal.book(block, Reason.REBOOKED, counted=True)
        else:
            journal.book(block, Reason.BOOKED)

    # Lost blocks whose minutes went into another's replacement have nothing left to hand on.
    short = {shortfall.owner for shortfall in result.shortfalls}
    for owner in lost.keys() - short:
        for block in lost[owner]:
            block.awaits_rebooking = False
            journal.touch(block)
    return blocks


def _placement(standing: Standing, block: Block) -> Placement:
    return Placement(
        user=standing.user,
        kind=Kind.TASK if block.owner in standing.tasks else Kind.HABIT,
        task=standing.tasks.get(block.owner),
        habit=standing.habits.get(block.owner),
        starts_at=block.start,
        ends_at=block.end,
    )


def _write_buffers(standing: Standing, result: Result) -> None:
    """Buffers have no identity beyond their times. One that has begun is left as it is."""
    user, now = standing.user, standing.snapshot.now
    stored = user.placements.live().filter(kind=Kind.BUFFER, ends_at__gt=now)
    ahead = {(b.starts_at, b.ends_at): b.pk for b in stored if b.starts_at >= now}
    free_from = max([now, *(b.ends_at for b in stored if b.starts_at < now)])
    wanted = {
        (buffer.start, buffer.end)
        for buffer in result.buffers
        if free_from <= buffer.start < standing.snapshot.until
    }
    if gone := [ahead[times] for times in ahead.keys() - wanted]:
        stored.filter(pk__in=gone).update(removed_at=now, version=F("version") + 1)
    Placement.objects.bulk_create(
        Placement(user=user, kind=Kind.BUFFER, starts_at=start, ends_at=end, placed_at=now)
        for start, end in sorted(wanted - ahead.keys())
    )


def _next_pass(standing: Standing, result: Result) -> datetime:
    """The next moment at which the passing of time alone may change the plan."""
    now, zone = standing.snapshot.now, standing.user.zone
    undecided = {decision.block for decision in result.decisions}
    moments = [
        next_turn(standing.user.pk, LONGEST_WAIT, after=now),
        midnight(local_date(now, zone) + timedelta(days=1), zone),
        *(task.due for task in standing.snapshot.tasks if task.due),
        *(edge for b in result.blocks if b.id in undecided for edge in (b.start, b.end)),
    ]
    return min(moment for moment in moments if moment > now)
