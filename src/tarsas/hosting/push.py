"""Sending a Web Push message. Only this file needs the extra `push`."""

import secrets
import time
from collections.abc import Collection

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher

from tarsas.hosting.push_services import Subscription, service_of

# Seconds that a service has to answer, and for which it keeps a message for a device that is off.
PATIENCE, KEPT_FOR = 10, 3 * 24 * 3600
# A service's answers for a subscription that will never work again.
DEAD = (404, 410)


def new_private_key() -> str:
    return secrets.token_urlsafe(32)


class Sender:
    """`contact` tells a service whose server this is. Apple's refuses a message with none."""

    def __init__(self, private_key: str, contact: str, services: Collection[str]) -> None:
        self._vapid, self._contact, self._services = Vapid.from_raw(private_key.encode()), contact, services
        self.public_key: str = b64urlencode(
            self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        )

    async def send(self, subscription: Subscription, message: str) -> int:
        """The service's status. An unfit subscription raises ValueError, with no connection made."""
        service = service_of(subscription.endpoint, self._services)
        body = WebPusher(subscription.model_dump()).encode(message.encode())["body"]
        claims = {"sub": self._contact, "aud": service, "exp": int(time.time()) + 3600}
        headers = self._vapid.sign(claims) | {
            "Content-Encoding": "aes128gcm",
            "TTL": str(KEPT_FOR),
            "Urgency": "high",
        }
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session,
            session.post(subscription.endpoint, data=body, headers=headers, allow_redirects=False) as answer,
        ):
            return answer.status
