"""What must hold once the faults are over, judged from the tables and the calendars alone."""

from collections import Counter, defaultdict
from datetime import UTC, datetime

from tests.faults.world import MEETING

MOVE_LIMIT = 3
BLOCKS = """
    SELECT block.*, COALESCE(task.title, habit.title, 'Buffer') AS title
    FROM scheduling_placement block
    LEFT JOIN scheduling_task task ON task.id = task_id
    LEFT JOIN scheduling_habit habit ON habit.id = habit_id
"""
BUSY = """
    SELECT user_id, starts_at, ends_at
    FROM scheduling_busyblock JOIN scheduling_source source ON source.id = source_id
"""


def broken_promises(world):
    blocks = world.site.query(BLOCKS)
    history = world.site.query("SELECT * FROM scheduling_placementhistory ORDER BY id")
    return [
        *_lost_rows(world, history),
        *_unexplained_moves(blocks, history),
        *_calendars_that_differ(world, blocks),
        *_reports_not_sent_once(world),
    ]


def _lost_rows(world, history):
    tasks = world.site.query("SELECT id, title FROM scheduling_task")
    for kind, seen, rows in (("task", world.tasks, tasks), ("history", world.history, history)):
        stored = {row["id"]: row for row in rows}
        yield from (f"lost {kind} row {pk}" for pk, row in seen.items() if stored.get(pk) != row)


def _unexplained_moves(blocks, history):
    """Replays each block's history, which must lead without a gap to where the block is."""
    stories = _by("placement_id", history)
    for block in (block for block in blocks if block["kind"] != "buffer"):
        place, story = (None, None), stories[block["id"]]
        # A piece that was split off starts with its parent's count.
        moves = block["moves"] - sum(entry["counted"] for entry in story)
        if moves and story and story[0]["reason"] == "booked":
            yield f"miscounted block {block['id']}"
        for entry in story:
            if (entry["old_start"], entry["old_end"]) != place:
                yield f"gap in the history of block {block['id']}"
            before, place = place, (entry["new_start"], entry["new_end"])
            if moves >= MOVE_LIMIT and before[0] and place != before:
                yield f"moved past its limit: block {block['id']}"
            moves += entry["counted"]
        if place != (
            (None, None) if block["removed_at"] else (block["starts_at"], block["ends_at"])
        ):
            yield f"moved without history: block {block['id']}"
        if block["pinned"]:
            yield f"pinned by nobody: block {block['id']}"


def _calendars_that_differ(world, blocks):
    now = datetime.now(UTC)
    live = _by("user_id", (block for block in blocks if not block["removed_at"]))
    busy = _by("user_id", world.site.query(BUSY))
    for person in world.people:
        events = person.events()
        shown = Counter((e.start, e.end, e.title) for e in events if e.title != MEETING)
        booked = Counter((*_span(block), block["title"]) for block in live[person.id])
        yield from (f"doubled or orphaned for {person.email}: {e}" for e in shown - booked)
        yield from (f"not written for {person.email}: {e}" for e in booked - shown if e[1] > now)
        meetings = Counter((e.start, e.end) for e in events if e.title == MEETING)
        if meetings != Counter(map(_span, busy[person.id])):
            yield f"busy time differs for {person.email}"
        for block in (b for b in live[person.id] if not b["decision"] and b["kind"] != "buffer"):
            start, end = _span(block)
            if any(opens < end and start < closes for opens, closes in meetings):
                yield f"silently under a meeting: block {block['id']}"
        if not booked:
            yield f"nothing booked for {person.email}"


def _reports_not_sent_once(world):
    sent = Counter(mail["To"] for mail in world.smtp.accepted if "Your week" in mail["Subject"])
    reports = _by("user_id", world.site.query("SELECT user_id, delivery FROM scheduling_report"))
    for person in world.people:
        stored = [report["delivery"] for report in reports[person.id]]
        if (stored, sent[person.email]) not in [(["sent"], 1), (["unsure"], 1), (["unsure"], 0)]:
            yield f"report of {person.email} is {stored}, and went {sent[person.email]} times"


def _by(column, rows):
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups


def _span(row):
    """SQLite gives text."""
    edges = row["starts_at"], row["ends_at"]
    return tuple(datetime.fromisoformat(f"{e}Z") if isinstance(e, str) else e for e in edges)
