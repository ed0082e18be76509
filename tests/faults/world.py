"""Users at three providers, whose colleagues keep booking meetings over their blocks."""

import random
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from threading import Event, Lock, Thread

import psycopg
import requests

from tests.standins.outside import StandIn

MEETING = "Zebra merger talks"
SECONDS_BETWEEN_MEETINGS = 0.4
SECONDS_BETWEEN_TASKS = 3
# The traffic ends by itself, even if a fault never returns.
SECONDS_OF_TRAFFIC = 20 * 60


@dataclass
class Person:
    email: str
    provider: StandIn
    calendar: str
    id: int = 0
    token: str = ""

    def events(self):
        return self.provider.events(self.calendar)


class World:
    def __init__(self, site, smtp, providers):
        """`providers` has one stand-in for each user."""
        self.site, self.smtp = site, smtp
        self.people, wanted = [], []
        for number, provider in enumerate(providers):
            email = f"user{number}@example.test"
            self.people.append(Person(email, provider, provider.add_account(email)))
            credentials = provider.credentials(email) if provider.name == "caldav" else {}
            wanted.append({"email": email, "provider": provider.name, "credentials": credentials})
        for person, made in zip(
            self.people, site.call("tests.faults.seeding", wanted), strict=True
        ):
            person.id, person.token = made["id"], made["token"]
        # What the service has been seen to hold, and so must never lose.
        self.tasks, self.history = {}, {}
        self.meetings = 0
        self._random, self._reporting = random.Random(9), iter(self.people)
        self._stop, self._noting = Event(), Lock()
        self._threads = [Thread(target=work, daemon=True) for work in (self._meet, self._use)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        alive = [thread.is_alive() for thread in self._threads]
        self._stop.set()
        for thread in self._threads:
            thread.join(120)
        assert all(alive), "The traffic stopped before the faults did."

    def take_note(self):
        with self._noting, suppress(psycopg.OperationalError, sqlite3.OperationalError):
            for table, seen in (("task", self.tasks), ("placementhistory", self.history)):
                columns = "id, title" if table == "task" else "*"
                for row in self.site.query(f"SELECT {columns} FROM scheduling_{table}"):
                    seen.setdefault(row["id"], row)

    def make_reports_due(self, users):
        """Monday morning comes for the next few users."""
        today = datetime.now(UTC).date()
        week = today - timedelta(days=today.weekday(), weeks=2)
        for _, person in zip(range(users), self._reporting, strict=False):
            self.site.query(
                f"UPDATE scheduling_subscription SET next_week = '{week}', "
                f"report_due_at = '{week} 00:00:00' WHERE user_id = {person.id}"
            )

    def add_task(self, person, title):
        task = self.site.api(person.token, "post", "tasks", title=title, minutes=30)
        self.tasks[task["id"]] = {"id": task["id"], "title": title}
        return task["id"]

    def _turns(self, pause):
        deadline = time.monotonic() + SECONDS_OF_TRAFFIC
        for number in range(int(SECONDS_OF_TRAFFIC / pause)):
            if self._stop.wait(pause) or time.monotonic() > deadline:
                return
            yield number

    def _meet(self):
        for _ in self._turns(SECONDS_BETWEEN_MEETINGS):
            # A few people get many, mostly on one task, so that blocks do reach their limit.
            person = self._random.choice(self.people + self.people[::12] * 4)
            soon = datetime.now(UTC) + timedelta(hours=3)
            blocks = [e for e in person.events() if "task" in e.title and e.start > soon]
            hounded = [event for event in blocks if event.title == "Zebra task 0"]
            if targets := (self._random.random() < 0.7 and hounded) or blocks:
                start = self._random.choice(targets).start
                end = start + timedelta(minutes=30)
                person.provider.add_event(person.calendar, start, end, title=MEETING)
                self.meetings += 1
                Thread(target=person.provider.notify, args=[person.calendar], daemon=True).start()

    def _use(self):
        for number in self._turns(SECONDS_BETWEEN_TASKS):
            with suppress(requests.RequestException):
                self.add_task(self.people[number % len(self.people)], f"Zebra extra {number}")
            self.take_note()
