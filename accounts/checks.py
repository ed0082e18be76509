"""Our part of `manage.py check --deploy`."""

from django.conf import settings
from django.core import checks

SHORTEST_KEY = 32


def encryption_key_is_long(**_: object) -> list[checks.CheckMessage]:
    if len(settings.ENCRYPTION_KEY.split(",")[0].strip()) >= SHORTEST_KEY:
        return []
    text = f"ENCRYPTION_KEY has fewer than {SHORTEST_KEY} characters, so it could be guessed."
    return [checks.Warning(text, hint="Change it with `holdfast rotate-key`.", id="accounts.W001")]
