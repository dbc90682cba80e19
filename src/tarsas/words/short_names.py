"""Players' names where there is room for a word."""

from collections.abc import Sequence
from itertools import takewhile

ROOM = 10
# A shorter word is an initial or a title.
_LEAST = 3


def short_names(names: Sequence[str], room: int = ROOM) -> list[str]:
    """Of a long name, the part that tells it from the others: relatives differ in their given names."""
    return [
        _short(name, [*names[:seat], *names[seat + 1 :]]) if len(name) > room else name
        for seat, name in enumerate(names)
    ]


def _short(name: str, others: Sequence[str]) -> str:
    taken = {word for other in others for word in other.split()}
    own = [word for word in name.split() if word not in taken and len(word.rstrip(".")) >= _LEAST]
    word = min(own, key=len, default=name)
    shared = max([_letters_shared(word, other) for other in (*others, *taken)], default=0)
    # What is left is cut at its end where it does not fit, so what differs must come early.
    return word if shared < ROOM // 2 or len(word) <= ROOM else f"…{word[shared - 2 :]}"


def _letters_shared(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
