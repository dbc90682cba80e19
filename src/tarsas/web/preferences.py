"""A visitor's language and theme: what they have picked, or else what their browser asks for."""

from functools import cache

from starlette.requests import HTTPConnection

from tarsas.words.catalogs import LANGUAGES
from tarsas.words.voice import Voice

THEMES = ("light", "dark")
_FALLBACK = next(iter(LANGUAGES))


def voice_of(connection: HTTPConnection) -> Voice:
    picked = connection.cookies.get("tarsas_language")
    return _voice(
        picked if picked in LANGUAGES else _asked_for(connection.headers.get("accept-language", ""))
    )


def theme_of(connection: HTTPConnection) -> str:
    picked = connection.cookies.get("tarsas_theme")
    return picked if picked in THEMES else "auto"


@cache
def _voice(language: str) -> Voice:
    return Voice(language=language)


def _asked_for(header: str) -> str:
    """Browsers list the languages in the order of their weights."""
    asked = (part.partition(";")[0].strip().lower().partition("-")[0] for part in header.split(","))
    return next((language for language in asked if language in LANGUAGES), _FALLBACK)
