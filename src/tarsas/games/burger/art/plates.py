"""An ingredient that has no symbol is drawn as a plate, with a colour and letters of its own."""

from collections.abc import Iterator, Mapping
from itertools import count, cycle
from typing import NamedTuple

TINTS = ("#ffe08a", "#a9e0b4", "#f9b4b6", "#bfe3f7", "#cdb6ee", "#f9bf8f", "#8fd9d5", "#d9d4c7", "#d6e87a")


class Plate(NamedTuple):
    letters: str
    tint: str


def plates(names: Mapping[str, str]) -> dict[str, Plate]:
    """`names` has each ingredient's name as the viewer reads it."""
    found: dict[str, Plate] = {}
    taken = set()
    for (kind, name), tint in zip(names.items(), cycle(TINTS)):
        letters = next(letters for letters in _spellings(name) if letters.lower() not in taken)
        taken.add(letters.lower())
        found[kind] = Plate(letters, tint)
    return found


def _spellings(name: str) -> Iterator[str]:
    """The likeliest first: the initials of two words, then the first letter with each of the others."""
    words = "".join(letter if letter.isalnum() else " " for letter in name).split() or ["?"]
    first = words[0][0].upper()
    yield from (first + word[0].upper() for word in words[1:])
    yield from (first + letter.lower() for letter in "".join(words)[1:])
    yield first
    yield from (f"{first}{number}" for number in count(2))
