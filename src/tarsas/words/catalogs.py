"""Translations. The platform and each game keep a `words/LANGUAGE.po`, read as it is, with no build step."""

import gettext
import io
from functools import cache
from importlib import resources

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tarsas.core.errors import checked_among

PLATFORM = "tarsas"
# Each language by its own name. Messages are written in the first.
LANGUAGES = {"en": "English", "hu": "Magyar"}


def checked_language(code: str) -> str:
    return checked_among("There is no language {name}; {hint}", code, LANGUAGES)


def _catalog(package: str, language: str) -> gettext.NullTranslations:
    file = resources.files(package).joinpath("words", f"{language}.po")
    if not file.is_file():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(file.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@cache
def translations(package: str, language: str) -> gettext.NullTranslations:
    """A package's own messages first, then the platform's."""
    found = _catalog(package, language)
    if package != PLATFORM:
        found.add_fallback(translations(PLATFORM, language))
    return found
