"""Codes that bring a player to another device. Only their hashes are stored."""

import hashlib
import secrets
import unicodedata

# Crockford's: it has no two signs that are easily taken for each other.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011")
_GROUPS, _SIGNS_A_GROUP = 5, 4
# A link lasts so long, and is used once.
LINK_MINUTES = 30


def new_code() -> str:
    """100 random bits, to be written down."""
    return "-".join("".join(secrets.choice(_SIGNS) for _ in range(_SIGNS_A_GROUP)) for _ in range(_GROUPS))


def hashed_code(typed: str) -> str:
    """Letter case, spaces and dashes do not count."""
    signs = filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper().translate(_AS_MEANT))
    return hashlib.sha256("".join(signs).encode()).hexdigest()
