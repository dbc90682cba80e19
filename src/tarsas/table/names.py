"""Names that people type for a new table. Stored games, records and programs keep those they have."""

import re
import unicodedata
from collections.abc import Iterable

from confusable_homoglyphs import confusables

from tarsas.core.errors import BadInput, quoted
from tarsas.players.player import Identity, Player

# In the names of characters that count as letters or marks, but show nothing.
_BLANK = re.compile("VARIATION SELECTOR|FILLER|PATTERN BLANK|GRAPHEME JOINER")


def check_reads_apart(name: str, others: Iterable[str]) -> None:
    for other in others:
        if other and read_alike(name, other):
            raise BadInput(
                "{name} reads the same as {other}: each player needs a name of their own.",
                name=quoted(name),
                other=quoted(other),
            )


def player_named(who: Identity, name: str) -> Player | None:
    return next((player for player in who.players if read_alike(player.looks.name, name)), None)


def read_alike(name: str, other: str) -> bool:
    """But for letter case, spaces, what cannot be seen, and signs that look like one another."""
    one, two = _seen(name), _seen(other)
    return any(reading(one) == reading(two) for reading in (_by_shape, lambda it: _by_shape(it.casefold())))


def _seen(name: str) -> str:
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", name)
        if unicodedata.category(char) not in ("Cf", "Zs") and not _BLANK.search(unicodedata.name(char, ""))
    )


def _by_shape(name: str) -> str:
    return "".join(map(_in_ascii, name)).replace("I", "l").casefold()


def _in_ascii(char: str) -> str:
    found = not char.isascii() and confusables.is_confusable(char, greedy=True)
    return next((it["c"] for it in found[0]["homoglyphs"] if it["c"].isascii()), char) if found else char
