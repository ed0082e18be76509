"""The web server."""

import signal
import socket
from contextlib import nullcontext

import uvicorn

from config.boot import settle_in
from config.workers import embedded_workers


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # asyncio does not set this here, and each request on a reused connection would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, *, web_only: bool) -> None:
    # No access log: password-reset links are secrets.
    options = uvicorn.Config(
        "config.asgi:application", lifespan="on", log_config=None, access_log=False
    )
    # uvicorn raises the signal again once it has stopped, which would skip the worker's clean-up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    options.load()
    settle_in()
    with nullcontext() if web_only else embedded_workers():
        uvicorn.Server(options).run([listener])
