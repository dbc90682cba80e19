"""Names that people type for a new table. Stored games, records and programs keep those they have."""

import unicodedata
from collections.abc import Iterable

from confusable_homoglyphs import confusables

from tarsas.core.errors import BadInput, quoted


def check_reads_apart(name: str, others: Iterable[str]) -> None:
    for other in others:
        if other and reading(other) == reading(name):
            raise BadInput(
                "{name} reads the same as {other}: each player needs a name of their own.",
                name=quoted(name),
                other=quoted(other),
            )


def reading(name: str) -> str:
    """Without letter case, spaces and what cannot be seen, and in Latin letters where others look alike."""
    seen = [char for char in unicodedata.normalize("NFKC", name) if _is_seen(char)]
    return "".join(map(_in_latin, seen)).casefold()


def _is_seen(char: str) -> bool:
    return unicodedata.category(char) not in ("Cf", "Zs") and "VARIATION SEL" not in unicodedata.name(
        char, ""
    )


def _in_latin(char: str) -> str:
    found = char.isalpha() and confusables.is_confusable(char, preferred_aliases=["latin"])
    return next((it["c"] for it in found[0]["homoglyphs"] if it["c"].isascii()), char) if found else char
