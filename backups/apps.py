from django.apps import AppConfig


class BackupsConfig(AppConfig):
    name = "backups"

    def ready(self) -> None:
        from backups.health import probe
        from scheduling.health import figures

        figures.register(probe)
