"""What an authenticator app does."""

import time
from base64 import b32decode

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP


def code_for(secret, *, seconds_ahead=0):
    app = TOTP(b32decode(secret), 6, SHA1(), 30)
    return app.generate(time.time() + seconds_ahead).decode()
