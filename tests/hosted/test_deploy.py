"""The files in deploy/. With no Docker engine, their commands run as plain processes."""

import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from scheduling.queues import Lane
from tests.support.hosted import ROOT, SECRETS
from tests.support.main_job import do_the_main_job
from tests.support.processes import HOLDFAST, Installation, eventually, free_port
from tests.support.servers import Postgres, Redis, program

pytestmark = pytest.mark.deploy

# Not loopback by name, so the hosted rules hold. Caddy signs for it with an authority of its own.
HOST = "holdfast.localhost"


def read_compose(folder, **values):
    """As Compose reads it, with the example filled in."""
    shutil.copytree(ROOT / "deploy", folder, ignore=shutil.ignore_patterns(".env"))
    text = (folder / ".env.example").read_text()
    for name, value in values.items():
        text, found = re.subn(f"(?m)^{name}=.*", f"{name}={value}", text)
        assert found == 1
    (folder / ".env").write_text(text)
    command = [program("docker-compose"), "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True, check=False)


def services_of(folder, **values):
    done = read_compose(folder, POSTGRES_PASSWORD="password", **values)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


def test_compose_refuses_an_example_that_is_not_filled_in(tmp_path):
    assert "POSTGRES_PASSWORD" in read_compose(tmp_path / "deploy").stderr


def test_every_service_is_checked_and_only_caddy_is_exposed(tmp_path):
    services = services_of(tmp_path / "deploy")

    assert set(services) == {"caddy", "web", "beat", "postgres", "redis", *Lane}
    assert all(service["healthcheck"]["test"] for service in services.values())
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert re.findall(r"(?m)^USER (.*)", (ROOT / "deploy/Dockerfile").read_text()) == ["1000"]


def test_the_systemd_units_are_sound_and_run_what_compose_runs(tmp_path):
    for unit in (ROOT / "deploy/systemd").iterdir():
        text = unit.read_text().replace("/opt/holdfast/bin/holdfast", HOLDFAST)
        (tmp_path / unit.name).write_text(text)
    target = tmp_path / "holdfast.target"
    wanted = re.findall(r"holdfast-\S+\.service", target.read_text())
    verify = [program("systemd-analyze"), "verify", target, *(tmp_path / name for name in wanted)]
    done = subprocess.run(verify, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")

    def command_of(name):
        lane = "".join(re.findall(r"@(\w+)", name))
        unit = (tmp_path / name.replace(f"@{lane}", "@")).read_text()
        return re.search(r"ExecStart=\S+ (.*)", unit)[1].replace("%i", lane)

    composed = {
        re.sub(r" --(alive-file|host) \S+", "", " ".join(service["command"][1:]))
        for service in services_of(tmp_path / "deploy").values()
        if "build" in service
    }
    assert set(map(command_of, wanted)) == composed


@pytest.fixture
def resolve_our_host(monkeypatch):
    resolve = socket.getaddrinfo
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, *more, **options: resolve(host.replace(HOST, "127.0.0.1"), *more, **options),
    )


def start_caddy(site, service, *, https_port, http_port):
    options = ["skip_install_trust", "default_bind 127.0.0.1", "servers {\nprotocols h1 h2\n}"]
    options += [f"http_port {http_port}", f"https_port {https_port}"]
    home = site.folder / "caddy"
    env = service["environment"] | {
        "CADDY_ADMIN": f"127.0.0.1:{free_port()}",
        "CADDY_OPTIONS": "\n".join(options),
        "WEB_ADDRESS": f"127.0.0.1:{site.env['PORT']}",
        "HOME": str(home),
    }
    caddy, file = program("caddy"), ROOT / "deploy/Caddyfile"
    subprocess.run([caddy, "validate", "--config", file], env=env, check=True, capture_output=True)
    assert subprocess.check_output([caddy, "fmt", file], text=True) == file.read_text()
    log = site.enter_context((site.folder / "caddy.log").open("w"))
    process = subprocess.Popen([caddy, "run", "--config", file], env=env, stdout=log, stderr=log)
    site.callback(process.wait, 30)
    site.callback(process.terminate)
    return env["CADDY_ADMIN"], next(home.rglob("root.crt"))


def is_healthy(service, env, swaps):
    kind, command = service["healthcheck"]["test"]
    assert kind == "CMD-SHELL"
    for old, new in {"$$": "$", **swaps}.items():
        command = command.replace(old, new)
    env = env | {"PATH": f"{Path(sys.executable).parent}:{env['PATH']}"}
    return subprocess.run(["sh", "-c", command], env=env, capture_output=True).returncode == 0


def sign_up(browser, base_url, smtp):
    def submit(url, **form):
        token = re.search('csrfmiddlewaretoken" value="(.*?)"', browser.get(url).text)[1]
        form |= {"csrfmiddlewaretoken": token}
        return browser.post(url, form, headers={"Origin": base_url})

    submit(f"{base_url}/accounts/signup/", email="ada@example.org", password1="correct horse 9")
    assert "/accounts/login/" in browser.get(f"{base_url}/week/").url
    link = re.search(r"https://\S+/confirm-email/\S+", smtp.body())[0]
    assert submit(link).url == f"{base_url}/welcome/"
    assert all(cookie.secure for cookie in browser.cookies)


@pytest.mark.usefixtures("resolve_our_host")
def test_the_composed_commands_do_the_main_job_behind_caddy(tmp_path, smtp, feed, monkeypatch):
    ports = {"https_port": free_port(), "http_port": free_port()}
    base_url = f"https://{HOST}:{ports['https_port']}"
    mail = f"smtp://127.0.0.1:{smtp.port}"
    services = services_of(tmp_path / "deploy", BASE_URL=base_url, EMAIL_URL=mail, **SECRETS)
    ours = {name: service for name, service in services.items() if "build" in service}
    with Postgres() as postgres, Redis() as redis:
        env = ours["web"]["environment"] | {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        del env["PORT"]
        with Installation(tmp_path, **env) as site:
            swaps = {
                name: {"/tmp/alive": str(tmp_path / f"{name}.alive"), "0.0.0.0": "127.0.0.1"}
                for name in ours
            }
            assert not any(is_healthy(ours[name], site.env, swaps[name]) for name in ours)
            running = {}
            for name, service in ours.items():
                words = [swaps[name].get(word, word) for word in service["command"]]
                assert words[0] == "holdfast", shlex.join(words)
                running[name] = site.spawn(*words[1:])
            admin, authority = start_caddy(site, services["caddy"], **ports)
            eventually(lambda: all(is_healthy(ours[n], site.env, swaps[n]) for n in ours), 180)
            assert is_healthy(services["caddy"], site.env | {"CADDY_ADMIN": admin}, {})
            monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(authority))
            site.url = base_url

            plain = requests.get(f"http://{HOST}:{ports['http_port']}/", allow_redirects=False)
            assert plain.headers["Location"].startswith(f"https://{HOST}")
            with requests.Session() as browser:
                sign_up(browser, base_url, smtp)
            do_the_main_job(site, feed)
            health = requests.get(f"{base_url}/healthz")
            assert health.json()["problems"] == []
            assert "preload" in health.headers["Strict-Transport-Security"]
            eventually(lambda: "holdfast_beat_tick" in requests.get(f"{base_url}/metrics").text)

            for process in running.values():
                process.terminate()
            assert {process.wait(45) for process in running.values()} == {0}
            assert requests.get(f"{base_url}/feed/zebra-token.ics").status_code == 502
    assert "Traceback" not in site.log.read_text()
    proxy_log = (tmp_path / "caddy.log").read_text()
    assert ('"status":502' in proxy_log, "zebra-token" in proxy_log) == (True, False)
