"""Which addresses a notice may be sent to. A subscription comes from a visitor, and could name any."""

import re
from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, Field

from tarsas.core.errors import BadInput, quoted

# Those of Chrome and its kin, Firefox, Safari and Edge.
_MAKERS = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
# So plain that no two parsers can disagree about its host.
_ORIGIN = r"https?://[a-z0-9.-]+(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[A-Za-z0-9._~%:/?=&+-]*")


class Keys(BaseModel):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Subscription(BaseModel):
    """As a browser gives it, with the language that its notices are to be in."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: Keys
    language: str = "en"


def checked_service(origin: str) -> str:
    if not re.fullmatch(_ORIGIN, plain := origin.lower().rstrip("/")):
        raise BadInput(
            "A push service must look like https://push.example.org, not {url}.", url=quoted(origin)
        )
    return plain


def service_of(endpoint: str, named: Collection[str]) -> str:
    """Its origin, if that is a browser maker's or one that the host has named."""
    found = _ENDPOINT.fullmatch(endpoint)
    if not found or not (_MAKERS.fullmatch(found[1]) or found[1] in named):
        raise BadInput(
            "This browser's push service is not one that the server sends to. Its host can add it."
        )
    return found[1]
