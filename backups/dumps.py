"""A whole database as one file, through django-dbbackup's connectors."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from dbbackup.db.base import BaseDBConnector
from dbbackup.db.exceptions import CommandConnectorError
from dbbackup.db.postgresql import PgDumpBinaryConnector
from django.db import connection

from backups.errors import BackupFailed


class SqliteConnector(BaseDBConnector):
    """The library's own holds the whole dump in memory, and restores beside a stale WAL file."""

    def _create_dump(self) -> IO[bytes]:
        with TemporaryDirectory() as folder:
            path = Path(folder, "dump.sqlite3")
            with closing(sqlite3.connect(path)) as copy:
                self.connection.ensure_connection()
                self.connection.connection.backup(copy)
            return path.open("rb")

    def _restore_dump(self, dump: IO[bytes]) -> None:
        with TemporaryDirectory() as folder:
            path = Path(folder, "dump.sqlite3")
            with path.open("wb") as file:
                shutil.copyfileobj(dump, file)
            with closing(sqlite3.connect(path)) as copy:
                self.connection.ensure_connection()
                copy.backup(self.connection.connection)


def create_dump() -> IO[bytes]:
    with _connector() as connector:
        dump: IO[bytes] = connector.create_dump()
        return dump


def restore_dump(dump: IO[bytes]) -> None:
    """All or nothing."""
    with _connector() as connector:
        connector.restore_dump(dump)


@contextmanager
def _connector() -> Iterator[BaseDBConnector]:
    # The new server's role may have another name.
    postgresql = {"drop": False, "if_exists": False, "pg_options": "--no-owner --no-privileges"}
    try:
        if connection.vendor == "sqlite":
            yield SqliteConnector()
        else:
            yield PgDumpBinaryConnector(**postgresql)
    except CommandConnectorError as error:
        if isinstance(error.__cause__, FileNotFoundError):
            raise BackupFailed("Install PostgreSQL's client: pg_dump and pg_restore.") from None
        # The first line is the command, and those after the cause may quote a row.
        raise BackupFailed("".join(str(error).splitlines()[1:2])) from None
    except (OSError, sqlite3.Error) as error:
        raise BackupFailed(f"The database could not be copied: {error}") from None
