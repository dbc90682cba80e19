"""Who may sit down to a game."""

import unicodedata
from collections.abc import Sequence

from tarsas.core.errors import BadInput, quoted

LONGEST_NAME = 60
# Control characters, halves of surrogate pairs and line breaks.
_UNWRITABLE = {"Cc", "Cs", "Zl", "Zp"}
_INVISIBLE = {"Cf", "Zs"}


def checked_names(names: object, allowed: range) -> tuple[str, ...]:
    """The players' names, as typed."""
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise BadInput("The players must be a list of names, not {value}.", value=quoted(names))
    if len(names) not in allowed:
        raise BadInput(
            "This game takes {least} to {most} players, not {count}.",
            least=allowed[0],
            most=allowed[-1],
            count=len(names),
        )
    seen = set()
    for number, name in enumerate(names, 1):
        _check_name(name, number)
        spelling = unicodedata.normalize("NFC", " ".join(name.split()))
        if spelling in seen:
            raise BadInput("The name {name} is repeated: each player needs their own.", name=quoted(spelling))
        seen.add(spelling)
    return tuple(names)


def _check_name(name: object, number: int) -> None:
    if not isinstance(name, str):
        raise BadInput(
            "The name of player {number} must be text, not {value}.", number=number, value=quoted(name)
        )
    if len(name) > LONGEST_NAME:
        raise BadInput(
            "The name of player {number} is longer than {most} characters.", number=number, most=LONGEST_NAME
        )
    if all(char.isspace() or unicodedata.category(char) in _INVISIBLE for char in name):
        raise BadInput("The name of player {number} is empty.", number=number)
    if any(unicodedata.category(char) in _UNWRITABLE for char in name):
        raise BadInput(
            "The name of player {number} holds a control character: {name}.", number=number, name=quoted(name)
        )
