"""The weekly report, and the email about deadlines that stop fitting."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User, between
from scheduling.models.work import Task


class Weekday(models.IntegerChoices):
    MONDAY = 0
    TUESDAY = 1
    WEDNESDAY = 2
    THURSDAY = 3
    FRIDAY = 4
    SATURDAY = 5
    SUNDAY = 6


class Subscription(models.Model):
    """Which emails a user wants and when, and where the sending of them stands."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    weekly_email = models.BooleanField(default=True)
    day = models.PositiveSmallIntegerField(choices=Weekday, default=Weekday.MONDAY)
    hour = models.PositiveSmallIntegerField(default=8, validators=between(0, 23))
    deadline_email = models.BooleanField(default=True)

    # The Monday of the week to report next. It only advances, whatever the user changes.
    next_week = models.DateField()
    report_due_at = models.DateTimeField(db_index=True)
    # The zone that `report_due_at` was worked out in, by which the sweep notices a new one.
    timezone = models.CharField(max_length=64)
    # Set while a worker sends this user's mail, and for a pause after it has failed to.
    held_until = models.DateTimeField(null=True, blank=True)
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(day__lte=6, hour__lte=23), name="subscription_day_and_hour"
            )
        ]

    def __str__(self) -> str:
        return f"Subscription of user {self.user_id}"


class Report(models.Model):
    """One week's report as it was written. The email and the site both show this."""

    class Delivery(models.TextChoices):
        PENDING = "pending", "Waiting to be emailed"
        SENT = "sent", "Emailed"
        # The worker or the connection died with the email on its way. It is not sent again.
        UNSURE = "unsure", "May have been emailed"
        UNWANTED = "unwanted", "Not emailed"
        FAILED = "failed", "Could not be emailed"

    user = models.ForeignKey(User, models.CASCADE, related_name="reports")
    week = models.DateField()
    # A `scheduling.reports.content.Content`.
    content = models.JSONField()
    written_at = models.DateTimeField(default=timezone.now)
    delivery = models.CharField(max_length=10, choices=Delivery, default=Delivery.PENDING)

    class Meta:
        ordering = ["-week"]
        indexes = [
            models.Index(fields=["user"], condition=Q(delivery="pending"), name="report_pending")
        ]
        constraints = [models.UniqueConstraint(fields=["user", "week"], name="report_once_a_week")]

    def __str__(self) -> str:
        return f"Report of user {self.user_id} for the week of {self.week}"


class DeadlineAlert(models.Model):
    """A dated task that does not fit. It outlasts the shortfall, so that flapping is not news."""

    user = models.ForeignKey(User, models.CASCADE, related_name="deadline_alerts")
    task = models.OneToOneField(Task, models.CASCADE, related_name="+")
    # The task's deadline and length when last seen. A change in either is the user at work on it.
    deadline = models.DateTimeField()
    minutes = models.PositiveIntegerField()
    short_since = models.DateTimeField()
    # Empty once it has been dealt with.
    email_due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    fits_since = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Alert for task {self.task_id}"
