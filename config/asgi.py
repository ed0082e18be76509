import warnings
from typing import cast

from django.conf import settings
from django.core.asgi import get_asgi_application
from starlette.types import ASGIApp, Receive, Scope, Send

import config.celery  # noqa: F401  Names the settings, and lets views queue work.

# WhiteNoise streams files synchronously. They are small, so Django's buffering costs nothing.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

site = cast(ASGIApp, get_asgi_application())

from config.assistant.endpoint import McpEndpoint  # noqa: E402  It needs Django set up.

mcp = McpEndpoint()


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if settings.SECURE_SSL_REDIRECT and scope["type"] == "http":
        # Only X-Forwarded-Proto says otherwise. A proxy that omits it must not cause a loop.
        scope = {**scope, "scheme": "https"}
    if scope["type"] == "lifespan":  # Only the MCP server has anything to start and stop.
        await mcp(scope, receive, send)
    elif scope["path"] in ("/mcp", "/mcp/"):
        await mcp({**scope, "path": "/mcp"}, receive, send)
    else:
        await site(scope, receive, send)
