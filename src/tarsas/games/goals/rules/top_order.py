"""Who stands highest on the activity board (rule 8)."""

import unicodedata

from tarsas.games.goals.rules.state import State

# As in Hungarian, ö and ő are one letter after o, and ü and ű one after u.
_OWN_LETTERS = {"ö": ("o", 1), "ő": ("o", 1), "ü": ("u", 1), "ű": ("u", 1)}
# Unicode does not take a stroke off its letter as it does an accent.
_STROKED = str.maketrans("łøđħ", "lodh")


def alphabetical(name: str) -> list[tuple[str, int]]:
    """A sort key in which letter case and accents do not count."""
    key = []
    for letter in unicodedata.normalize("NFC", name.strip().casefold()).translate(_STROKED):
        if letter in _OWN_LETTERS:
            key.append(_OWN_LETTERS[letter])
        else:
            key += [
                (part, 0) for part in unicodedata.normalize("NFD", letter) if not unicodedata.combining(part)
            ]
    return key


def topmost(state: State, seats: tuple[int, ...]) -> int:
    """The first of these seats in top order. Equal names go by seat."""
    if state.round == 1:
        return min(seats, key=lambda seat: (alphabetical(state.names[seat]), seat))
    return min([(state.clubs[seat].row or seat + 1, seat) for seat in seats])[1]
