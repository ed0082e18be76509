"""Servers that a test starts itself, on loopback, and may kill."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import boto3
import psycopg
import redis
import requests

from tests.support.processes import eventually, free_port


def program(name):
    # Debian keeps PostgreSQL's server programs off the PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (debian and str(debian[-1]))
    assert found, f"This needs {name} on the PATH. See docs/contributing.md."
    return found


class OwnServer(ExitStack):
    """A subclass gives `command` and `answers`."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        super().__init__()
        self.port, self.options = free_port(), {}
        self.folder = Path(self.enter_context(TemporaryDirectory(prefix="holdfast-server-")))
        self._log = self.enter_context((self.folder / "log").open("a"))

    def __enter__(self):
        self.callback(self.stop)
        self.start()
        return self

    def start(self):
        output = {"stdout": self._log, "stderr": self._log, "cwd": self.folder}
        self.process = subprocess.Popen(self.command(), **output, **self.options)
        eventually(self._is_up)

    def stop(self, how=None):
        self.process.send_signal(how or self.stop_signal)
        self.process.wait(60)

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        with suppress(OSError, psycopg.OperationalError, redis.ConnectionError):
            return self.answers()


class Postgres(OwnServer):
    stop_signal = signal.SIGINT
    PASSWORD = "database-password"

    def __init__(self):
        super().__init__()
        self.url = f"postgres://holdfast:{self.PASSWORD}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(self.PASSWORD)
        if os.geteuid() == 0:  # It refuses to run as root.
            self.options = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")
        set_up = "-D data -U holdfast --pwfile password -A scram-sha-256 -E UTF8 --no-sync"
        command = [program("initdb"), *set_up.split(), "--no-locale"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self.options)

    def command(self):
        listen = f"-D data -h 127.0.0.1 -p {self.port} -k {self.folder} -c max_connections=200"
        return [program("postgres"), *listen.split()]

    def answers(self):
        with psycopg.connect(self.url):
            return True

    def crash(self):
        """No checkpoint and no goodbye, so that it must recover from its log."""
        self.stop(signal.SIGQUIT)


class Redis(OwnServer):
    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        listen = f"--bind 127.0.0.1 --port {self.port}"
        return [program("redis-server"), *listen.split(), "--save", ""]

    def answers(self):
        with redis.from_url(self.url) as client:
            return client.ping()

    def flush(self):
        with redis.from_url(self.url) as client:
            client.flushall()


class ObjectStore(OwnServer):
    """MinIO, with one bucket."""

    ACCESS_KEY, SECRET_KEY, BUCKET = "backup-user", "backup-password", "backups"

    def __init__(self):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.options["env"] = {
            "HOME": str(self.folder),
            "PATH": os.environ["PATH"],
            "MINIO_ROOT_USER": self.ACCESS_KEY,
            "MINIO_ROOT_PASSWORD": self.SECRET_KEY,
            "MINIO_BROWSER": "off",
            "MINIO_UPDATE": "off",
        }
        self.client = boto3.client(
            "s3",
            endpoint_url=self.url,
            region_name="us-east-1",
            aws_access_key_id=self.ACCESS_KEY,
            aws_secret_access_key=self.SECRET_KEY,
        )

    def __enter__(self):
        super().__enter__()
        self.client.create_bucket(Bucket=self.BUCKET)
        return self

    def command(self):
        return [program("minio"), "server", "--address", f"127.0.0.1:{self.port}", "data"]

    def answers(self):
        return requests.get(f"{self.url}/minio/health/cluster", timeout=10).ok

    def names(self):
        listing = self.client.list_objects_v2(Bucket=self.BUCKET)
        return [entry["Key"] for entry in listing.get("Contents", [])]

    def read(self, name):
        return self.client.get_object(Bucket=self.BUCKET, Key=name)["Body"].read()

    def write(self, name, content):
        self.client.put_object(Bucket=self.BUCKET, Key=name, Body=content)
