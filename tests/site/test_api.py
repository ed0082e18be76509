import pytest

from scheduling.api import tasks as task_routes
from scheduling.models import Task
from tests.support.week import a_task, at, booked, set_meetings, settle


def test_tasks_blocks_moves_and_shortfalls(api, user, client):
    set_meetings(user)
    task = api.post("tasks", title="Report", minutes=60, not_before="2027-01-12", project="Grant")
    big = api.post("tasks", title="Big", minutes=540, due="2027-01-11")
    settle(user)
    set_meetings(user, "Tue 09:00-10:00")
    settle(user)

    block = api.items("blocks?start=2027-01-12")[0]
    assert block | {"task": task["id"], "kind": "task", "moves": 1, "pinned": False} == block
    assert (block["start"], block["end"]) == ("2027-01-12T10:00:00Z", "2027-01-12T11:00:00Z")
    [move], [shortfall] = api.items("moves"), api.items("shortfalls")
    assert move["block"] == block["id"]
    assert move["explanation"].startswith("Moved from Tue 09:00 to 10:00 because")
    assert (shortfall["task"], shortfall["minutes"]) == (big["id"], 60)
    assert shortfall["explanation"] == "Not enough time before Monday: Big is 1 h short"
    assert client.get("/healthz").json()["blocks_moved_today"] == 1


def test_health_reports_the_oldest_read(user, client, clock):
    set_meetings(user)
    clock.shift(90)

    assert client.get("/healthz").json()["sync_age_seconds"] == 90


@pytest.mark.parametrize(
    ("given", "due"),
    [
        ("2027-07-02", "2027-07-02T16:00:00Z"),
        ("2027-07-03", "2027-07-03T23:00:00Z"),
        ("2027-07-02T12:00", "2027-07-02T11:00:00Z"),
        ("2027-07-02T00:00:00Z", "2027-07-02T00:00:00Z"),
        ("2027-07-02T12:00:00+02:00", "2027-07-02T10:00:00Z"),
    ],
)
def test_a_due_date_is_the_end_of_that_days_hours_and_a_bare_time_is_local(api, given, due):
    task = api.post("tasks", title="Report", minutes=60, due=given)

    assert task["due"] == api.get(f"tasks/{task['id']}")["due"] == due


def test_one_chunk_size_bends_the_other(api):
    small = api.post("tasks", title="Small", minutes=60, max_chunk=15)
    large = api.post("tasks", title="Large", minutes=240, min_chunk=180)

    assert [(t["min_chunk"], t["max_chunk"]) for t in (small, large)] == [(15, 15), (180, 180)]


@pytest.mark.parametrize(
    ("field", "body"),
    [
        ("title", {"title": "  "}),
        ("title", {"title": "a\0b"}),
        ("title", {"title": "a\ud800b"}),
        ("title", {"title": "x" * 501}),
        ("minutes", {"minutes": 0}),
        ("minutes", {"minutes": 10**30}),
        ("minutes", {"minutes": "soon"}),
        ("due", {"due": "Friday"}),
        ("due", {"due": 1700000000}),
        ("due", {"due": "9999-12-31"}),
        ("due", {"due": "0001-01-01T00:00:00+14:00"}),
        ("max_chunk", {"min_chunk": 60, "max_chunk": 30}),
        ("min_chunk", {"min_chunk": 0}),
        ("priority", {"priority": 9}),
        ("hours", {"hours": "nights"}),
        ("not_before", {"not_before": "2027-02-02", "due": "2027-02-01"}),
        ("project", {"project": "x" * 101}),
        ("deadline", {"deadline": "2027-02-01"}),
    ],
)
def test_bad_input_names_its_field_and_saves_nothing(api, user, field, body):
    good = {"title": "Report", "minutes": 60, "project": "Grant"}
    response = api.call("post", "tasks", **good | body)

    assert response.status_code == 422
    assert field in response.json()["detail"][0]["loc"]
    assert (user.tasks.count(), user.projects.count()) == (0, 0)


def test_a_task_can_be_edited_pinned_and_completed(api, user):
    task = a_task(user, due="Fri 17:00")
    assert api.call("patch", f"tasks/{task.pk}", minutes=90).json()["due"] is not None
    settle(user)
    block = api.items("blocks")[0]
    times = {"start": "2027-01-13T14:00", "end": "2027-01-13T15:30", "version": block["version"]}

    assert api.call("patch", f"blocks/{block['id']}", **times).json()["pinned"]
    assert api.call("patch", f"blocks/{block['id']}", **times).status_code == 409
    assert booked(task) == ["Wed 14:00-15:30"]
    assert not api.post(f"blocks/{block['id']}/unpin")["pinned"]

    assert api.post(f"tasks/{task.pk}/complete")["status"] == "done"
    assert api.items("blocks") == api.items("tasks") == []


def test_the_limits_of_tasks_and_habits_are_named(api, user):
    same = {"user": user, "title": "Chore", "minutes": 5, "min_chunk": 5, "max_chunk": 5}
    Task.objects.bulk_create(Task(**same, not_before=at("Mon+9 09:00")) for _ in range(5000))
    habit = {"title": "Stretch", "minutes": 5, "opens": "07:00", "closes": "08:00"}
    for _ in range(100):
        api.post("habits", **habit)

    assert "limit of 5,000" in api.call("post", "tasks", title="More", minutes=5).text
    assert "limit of 100" in api.call("post", "habits", **habit).text


def test_the_schema_is_public(client):
    assert "/api/v1/tasks" in client.get("/api/v1/openapi.json").json()["paths"]


def test_lists_are_paged_and_a_silly_offset_is_refused(api, user):
    a_task(user, "First"), a_task(user, "Second")

    assert [task["title"] for task in api.items("tasks?limit=1&offset=1")] == ["Second"]
    assert api.client.get(f"/api/v1/tasks?offset={10**30}").status_code == 422


def test_an_edit_keeps_another_that_landed_after_the_task_was_read(api, user, monkeypatch):
    task = a_task(user)
    real_lock = task_routes.lock_schedule

    def lock_after_another_edit(owner):
        user.tasks.update(minutes=90)
        return real_lock(owner)

    monkeypatch.setattr(task_routes, "lock_schedule", lock_after_another_edit)
    api.call("patch", f"tasks/{task.pk}", title="Renamed")

    assert user.tasks.values_list("title", "minutes").get() == ("Renamed", 90)
