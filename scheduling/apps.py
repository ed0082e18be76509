from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SchedulingConfig(AppConfig):
    name = "scheduling"

    def ready(self) -> None:
        from accounts import export
        from scheduling.health import figures, ticks, work
        from scheduling.reports.alerts import note_short_deadlines
        from scheduling.services.reviewers import update_group_after_migrating
        from scheduling.signals import pass_committed

        export.register(self.label)
        figures.register(ticks.probe)
        figures.register(work.probe)
        pass_committed.connect(note_short_deadlines)
        post_migrate.connect(update_group_after_migrating, sender=self)
