"""How bad input is turned down."""

import difflib
import heapq
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from typing import Self

LONGEST_QUOTE = 60
# Comparing spellings is slow, so a suggestion looks no further than any deck may go, and closely only at
# the words that share the most pairs of letters.
MOST_COMPARED = 2000
MOST_WEIGHED = 20
# No-break spaces, joiners and the tags that spell a flag: Python calls them unprintable, but text needs them.
_HARMLESS = {*"\u00a0\u202f\u200c\u200d", *map(chr, range(0xE0020, 0xE0080))}


class Phrase(str):
    """A value of a BadInput that is our own wording, so that a page translates it along with the message."""

    message: str
    values: dict[str, object]

    def __new__(cls, message: str, /, **values: object) -> Self:
        phrase = super().__new__(cls, message.format(**values) if values else message)
        phrase.message, phrase.values = message, values
        return phrase


class BadInput(ValueError):
    """Input that cannot be used. The message and its values stay apart, so that a page can translate it."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message.format(**values) if values else message)
        self.message = message
        self.values = values


@dataclass(frozen=True)
class Refusal:
    """Why a move is not legal. Each game adds its own kinds, and its words make sentences of them."""


@dataclass(frozen=True)
class GameOver(Refusal):
    pass


@dataclass(frozen=True)
class Malformed(Refusal):
    """The text is no move of this game, in any position."""

    text: str


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The game is unchanged."""

    def __init__(self, message: str, reason: Refusal | None = None) -> None:
        super().__init__(message)
        self.reason = reason


class MalformedMove(IllegalMove):
    """Text that is not a move at all."""


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that it cannot steer a terminal."""
    return "".join(char if _is_harmless(char) else ascii(char)[1:-1] for char in text)


def _is_harmless(char: str) -> bool:
    """An emoji that is newer than this Python is unassigned (Cn) to it."""
    return char.isprintable() or char in _HARMLESS or unicodedata.category(char) == "Cn"


def written(value: object) -> str:
    """Any value as text. Python will not write out a number of thousands of digits, or very deep nesting."""
    try:
        return str(value)
    except (ValueError, RecursionError):
        return f"a huge {type(value).__name__}"


def quoted(value: object) -> str:
    """A user's value as a message shows it: short and printable."""
    text = written(value)
    return f"“{printable(text[:LONGEST_QUOTE])}{'…' if len(text) > LONGEST_QUOTE else ''}”"


def closest(word: object, known: Iterable[str]) -> str | None:
    """The known word that this one is likely to be a misspelling of."""
    spelling = written(word)[:LONGEST_QUOTE].lower()
    pairs = _letter_pairs(spelling)
    likely = heapq.nsmallest(
        MOST_WEIGHED, islice(known, MOST_COMPARED), key=lambda other: len(pairs ^ _letter_pairs(other))
    )
    return next(iter(difflib.get_close_matches(spelling, likely, n=1)), None)


@lru_cache(maxsize=2 * MOST_COMPARED)
def _letter_pairs(word: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {word} "))


def suggestion(word: object, known: Iterable[str]) -> str:
    """The likely spelling of an unknown word, or else what there is to choose from."""
    known = list(islice(known, MOST_COMPARED))
    if close := closest(word, known):
        return Phrase("did you mean {word}?", word=quoted(close))
    if not known:
        return Phrase("there are none")
    words = ", ".join(printable(other[:LONGEST_QUOTE]) for other in known[:20])
    return Phrase("choose from {words}", words=words + (", …" if len(known) > 20 else ""))


def checked_among(message: str, name: object, known: Collection[str]) -> str:
    """The name, if it is known. The message for any other has `{name}`, and a suggestion as `{hint}`."""
    if not isinstance(name, str) or name not in known:
        raise BadInput(message, name=quoted(name), hint=suggestion(name, known))
    return name
