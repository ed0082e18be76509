"""Backing up and restoring. The server holds only the public key, so it cannot read a backup."""

from datetime import datetime, timedelta
from tempfile import TemporaryFile

import pyrage
from django.conf import settings
from django.db import connection

from backups import dumps, keys, store
from backups.errors import BackupFailed

# However old they are, so that a wrong clock or a long outage never leaves only one.
ALWAYS_KEPT = 3


def back_up(now: datetime) -> str:
    name = store.name_for(now, connection.vendor)
    with dumps.create_dump() as dump, TemporaryFile() as encrypted:
        try:
            pyrage.encrypt_io(dump, encrypted, [keys.public_key(settings.BACKUP_PUBLIC_KEY)])
        except (pyrage.EncryptError, OSError) as error:
            raise BackupFailed(f"The dump could not be encrypted: {error}") from None
        store.upload(name, encrypted)
    return name


def prune(now: datetime) -> None:
    for name in store.names()[:-ALWAYS_KEPT]:
        if now - store.made_at(name) > timedelta(days=settings.BACKUP_KEEP_DAYS):
            store.remove(name)


def restore(name: str, key_file: bytes) -> str:
    """Into an empty database only. With no name, the latest. Returns the name."""
    identity = keys.secret_key(key_file)
    if connection.introspection.table_names():
        raise BackupFailed(
            "The database is not empty, so nothing was changed. Point DATABASE_URL or "
            "DATABASE_PATH at a new one, and restore before starting Holdfast on it."
        )
    stored = store.names()
    if not stored:
        raise BackupFailed(f"There is no backup in {settings.BACKUP_BUCKET}.")
    name = name or stored[-1]
    if name not in stored:
        raise BackupFailed(f"There is no backup {name}. `holdfast backup list` names them.")
    if (vendor := name.split(".")[1]) != connection.vendor:
        raise BackupFailed(f"{name} is of {vendor}, and this database is {connection.vendor}.")
    with TemporaryFile() as encrypted, TemporaryFile() as dump:
        store.download(name, encrypted)
        try:
            pyrage.decrypt_io(encrypted, dump, [identity])
        except (pyrage.DecryptError, OSError) as error:
            raise BackupFailed(f"{name} is damaged, or this is not its key: {error}") from None
        dump.seek(0)
        dumps.restore_dump(dump)
    return name
