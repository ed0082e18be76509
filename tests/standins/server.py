"""A loopback HTTP server with a request log and faults, on which every stand-in is built."""

import json
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

READ, WRITE, WATCH, AUTH = "read", "write", "watch", "auth"
API = (READ, WRITE, WATCH)


@dataclass
class Request:
    method: str
    path: str  # Still percent-encoded.
    query: dict[str, str]
    headers: Mapping[str, str]
    body: bytes
    kind: str = READ
    response: "Response | None" = None  # Stays None if the reply was lost.

    def json(self):
        return json.loads(self.body)

    def form(self):
        return dict(parse_qsl(self.body.decode()))


@dataclass
class Response:
    status: int
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


def as_json(value, status=200, headers=None):
    headers = {"Content-Type": "application/json", **(headers or {})}
    return Response(status, json.dumps(value).encode(), headers)


def as_page(html):
    return Response(200, html.encode(), {"Content-Type": "text/html; charset=utf-8"})


class Refusal(Exception):
    """Raised anywhere in a handler to answer with an error."""

    def __init__(self, response):
        self.response = response


@dataclass
class _Fault:
    kinds: tuple[str, ...]
    skip: int
    act: Callable[[Request], Response | None]


class Server:
    """Handles one request at a time. A subclass gives `handle`, `kind_of` and `error_response`."""

    def __init__(self):
        self.lock = threading.RLock()
        self.log: list[Request] = []
        self._faults: list[_Fault] = []
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.host = f"127.0.0.1:{self._http.server_port}"
        self.base_url = f"http://{self.host}"
        threading.Thread(target=self._http.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def reset(self):
        self.log.clear()
        self.clear_faults()

    @property
    def reads(self):
        return [request for request in self.log if request.kind == READ]

    @property
    def writes(self):
        """Attempts to create, change or delete an event."""
        return [request for request in self.log if request.kind == WRITE]

    # Each fault waits for a request of the kinds `on`, lets `after` of them pass, and acts once.

    def intercept(self, act, *, on=API, after=0, times=1):
        """Let `act(request)` answer in place of `handle`. If it returns None, no reply is sent."""
        kinds = (on,) if isinstance(on, str) else on
        with self.lock:
            self._faults += [_Fault(kinds, after, act) for _ in range(times)]

    def lose_next_reply(self, *, on=WRITE, **when):
        """Carry the request out, then drop the connection."""

        def handle_and_hang_up(request):
            self.answer(request)

        self.intercept(handle_and_hang_up, on=on, **when)

    def before_next_write(self, action):
        """Run `action()` when a write has arrived and is not yet carried out."""

        def act_first(request):
            action()
            return self.answer(request)

        self.intercept(act_first, on=WRITE)

    def fail(self, status=503, **when):
        self.intercept(lambda request: self.error_response(status), **when)

    def throttle(self, retry_after=7, **when):
        response = self.throttled_response()
        if retry_after is not None:
            response.headers["Retry-After"] = str(retry_after)
        self.intercept(lambda request: response, **when)

    @property
    def has_faults_waiting(self):
        return bool(self._faults)

    def clear_faults(self):
        with self.lock:
            self._faults.clear()

    def throttled_response(self):
        return self.error_response(429)

    def answer(self, request):
        try:
            return self.handle(request)
        except Refusal as refusal:
            return refusal.response

    def receive(self, request):
        with self.lock:
            request.kind = self.kind_of(request)
            self.log.append(request)
            waiting = [fault for fault in self._faults if request.kind in fault.kinds]
            due = next((fault for fault in waiting if fault.skip <= 0), None)
            for fault in waiting:
                fault.skip -= 1
            self._faults = [fault for fault in self._faults if fault is not due]
            request.response = due.act(request) if due else self.answer(request)
            return request.response


class _Http(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A client may be killed.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    wbufsize = -1  # One packet for the whole reply.

    def _serve(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body)
        response = self.server.stand_in.receive(request)
        if response is None:
            return
        self.send_response(response.status)
        for name, value in (response.headers | {"Content-Length": len(response.body)}).items():
            self.send_header(name, value)
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(response.body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_PROPFIND = do_REPORT = _serve

    def log_message(self, *arguments):
        pass
