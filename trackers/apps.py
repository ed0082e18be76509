from typing import Any

from django.apps import AppConfig


class TrackersConfig(AppConfig):
    name = "trackers"

    def ready(self) -> None:
        from accounts import doctor, export
        from scheduling import panels
        from scheduling.health import figures
        from scheduling.signals import sync_requested, tasks_completing
        from trackers.doctor import examine
        from trackers.health import probe

        doctor.register(examine)
        figures.register(probe)
        export.register(self.label)
        panels.register("notices", "trackers/_panel.html")
        panels.register("task", "trackers/_origin.html")
        sync_requested.connect(_pull_soon)
        tasks_completing.connect(_write_back)


def _pull_soon(user: Any, **_: Any) -> None:
    from trackers.services.connections import request_pull

    for connection in user.trackers.select_related("source"):
        request_pull(connection)


def _write_back(tasks: Any, **_: Any) -> None:
    from trackers.engine.completing import queue_completions

    queue_completions(tasks)
