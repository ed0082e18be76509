"""The bucket, and the names of the backups in it. Anything else there is left alone."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import IO

from boto3.exceptions import Boto3Error
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.conf import settings
from django.core.files import File
from storages.backends.s3 import S3Storage

from backups.errors import BackupFailed

STAMP = "%Y%m%dT%H%M%SZ"
NAME = re.compile(r"holdfast-(?P<stamp>\d{8}T\d{6}Z)\.(?P<vendor>postgresql|sqlite)\.age")


def name_for(moment: datetime, vendor: str) -> str:
    return f"holdfast-{moment.astimezone(UTC):{STAMP}}.{vendor}.age"


def made_at(name: str) -> datetime:
    return datetime.strptime(name.partition("-")[2].partition(".")[0], STAMP).replace(tzinfo=UTC)


def names() -> list[str]:
    """Oldest first."""
    with _bucket() as bucket:
        return sorted(filter(NAME.fullmatch, bucket.listdir("")[1]))


def upload(name: str, content: IO[bytes]) -> None:
    size = content.seek(0, 2)
    with _bucket() as bucket:
        bucket.save(name, File(content))
        if bucket.size(name) != size:
            raise BackupFailed(f"The store holds only a part of {name}.")


def download(name: str, to: IO[bytes]) -> None:
    with _bucket() as bucket, bucket.open(name) as stored:
        shutil.copyfileobj(stored, to)
    to.seek(0)


def remove(name: str) -> None:
    with _bucket() as bucket:
        bucket.delete(name)


@contextmanager
def _bucket() -> Iterator[S3Storage]:
    if not settings.BACKUP_BUCKET:
        raise BackupFailed("Backups are not set up. Set BACKUP_BUCKET and its other settings.")
    bucket, _, folder = settings.BACKUP_BUCKET.strip("/").partition("/")
    client = Config(
        connect_timeout=10,
        read_timeout=60,
        retries={"mode": "standard", "total_max_attempts": 3},
        # Many stores that speak S3 refuse the newer checksums. age checks every byte anyway.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
    try:
        yield S3Storage(
            bucket_name=bucket,
            location=folder,
            client_config=client,
            transfer_config=TransferConfig(use_threads=False),
            max_memory_size=2**20,
            **settings.BACKUP_STORE,
        )
    except ClientError as error:
        code = error.response.get("Error", {}).get("Code", "an error")
        raise BackupFailed(f"The store answered {code} for the bucket {bucket}.") from None
    except (Boto3Error, BotoCoreError) as error:
        raise BackupFailed(f"The store cannot be used: {error}") from None
