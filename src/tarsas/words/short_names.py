"""Players' names where there is room for a word."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from tarsas.words.voice import Voice

ROOM = 10
_GIVEN_NAME_LAST = {"hu"}


def short_names(voice: Voice, room: int = ROOM) -> list[str]:
    """Of a long name, the given name or else what tells it from the others. No two come out the same."""
    names, is_last = voice.names, voice.language in _GIVEN_NAME_LAST
    words = [
        _word(name, _but(names, seat), is_last) if len(name) > room else name
        for seat, name in enumerate(names)
    ]
    short = [_telling_end(word, _but(words, seat)) for seat, word in enumerate(words)]
    uses = Counter(it.casefold() for it in short)
    return [it if uses[it.casefold()] == 1 else name for it, name in zip(short, names, strict=True)]


def _but(names: Sequence[str], seat: int) -> list[str]:
    return [*names[:seat], *names[seat + 1 :]]


def _word(name: str, others: Sequence[str], is_last: bool) -> str:
    # Titles and initials end in a dot, and "van" or "the" have no capital.
    words = [it for it in name.split() if it[0].isupper() and not it.endswith(".")] or [name]
    taken = {word for other in others for word in other.split()}
    return ([word for word in words if word not in taken] or words)[-1 if is_last else 0]


def _telling_end(word: str, others: Sequence[str]) -> str:
    """A word is cut at its end where it does not fit, so what differs must come early."""
    shared = max([sum(takewhile(bool, map(str.__eq__, word, other))) for other in others], default=0)
    return f"…{word[shared - 2 :]}" if len(word) > ROOM and ROOM // 2 <= shared < len(word) else word
