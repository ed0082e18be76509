import os

from celery import Celery, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


def make_app() -> Celery:
    made = Celery("holdfast", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    # "Task" means a user's task everywhere in Holdfast, so Celery's live in jobs.py.
    made.autodiscover_tasks(related_name="jobs")
    return made


def _hand_back_connection(**_: object) -> None:
    close_old_connections()


def _keep_djangos_logging(**_: object) -> None:
    """Celery sets up logging of its own unless something answers this signal."""


app = make_app()
app.set_default()
signals.task_postrun.connect(_hand_back_connection)
signals.setup_logging.connect(_keep_djangos_logging)
