"""What Holdfast is for, done through the API of a running installation."""

from datetime import UTC, datetime, timedelta

from tests.support.feeds import event
from tests.support.processes import eventually


def do_the_main_job(site, feed):
    """A task is booked, a meeting lands on it, and it moves once, with a reason."""
    made = site.run("adduser", "grace@example.org", "--zone", "Europe/London")
    assert made.returncode == 0, made.stderr
    token = made.stdout.split()[-1]
    site.api(token, "post", "calendars", provider="ics", name="Work", url=feed.url)
    later = (datetime.now(UTC) + timedelta(hours=6)).isoformat()
    site.api(token, "post", "tasks", title="Report", minutes=60, not_before=later)
    [block] = eventually(lambda: site.api(token, "get", "blocks")["items"])

    feed.serve(event([datetime.fromisoformat(block[edge]) for edge in ("start", "end")]))
    [move] = eventually(lambda: site.api(token, "get", "moves")["items"])

    assert move["block"] == block["id"]
    assert "because an event appeared in Work" in move["explanation"]
    return token
