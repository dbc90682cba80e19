"""Secrets that stand for a table, a device or a seat. Only the hash of a token is ever stored."""

import hashlib
import secrets


def new_table_id() -> str:
    """120 random bits."""
    return secrets.token_urlsafe(15)


def new_token() -> str:
    """192 random bits."""
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # A token is random, not a password, so a fast hash without salt is enough.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
