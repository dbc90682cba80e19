"""What differs between two editions, by its place in their files."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tarsas.core.editions import Edition
from tarsas.lab import wording

# So many changes, if they are as short as this in all, are told in full at a glance.
FEW_CHANGES, SHORT = 3, 140


class FileChange(NamedTuple):
    # Keys, and places in lists from 1.
    place: tuple[str, ...]
    what: str

    def __str__(self) -> str:
        return f"{'.'.join(self.place)}: {self.what}"


def file_changes(before: Edition, after: Edition) -> list[FileChange]:
    """All but the name. Comments and layout are no part of an edition."""
    old, new = (it.model_dump(mode="json", exclude={"name"}, exclude_defaults=True) for it in (before, after))
    return list(_changes((), old, new))


def at_a_glance(changes: Sequence[FileChange]) -> str:
    in_full = "; ".join(map(str, changes))
    if len(changes) <= FEW_CHANGES and len(in_full) <= SHORT:
        return f"{in_full or 'nothing'}."
    sections = Counter(change.place[0] for change in changes).most_common()
    places = wording.listed([f"{section} ({count})" for section, count in sections])
    return f"{wording.count(len(changes), 'change')}, in {places}."


def _changes(place: tuple[str, ...], old: object, new: object) -> Iterator[FileChange]:
    before, after = _parts(old), _parts(new)
    if before is None or after is None:
        if old != new:
            yield FileChange(place, f"{_written(old)} → {_written(new)}")
        return
    inner = [
        change
        for key in before | after
        for change in _changes((*place, key), before.get(key), after.get(key))
    ]
    # The order of cards gives them their default names and faces.
    if not inner and list(before) != list(after):
        yield FileChange(place, "in another order")
    yield from inner


def _parts(value: object) -> dict[str, object] | None:
    """What is compared one by one: a table's entries, a list's lists and tables, and a text's lines."""
    if isinstance(value, dict):
        return value
    if isinstance(value, str) and "\n" in value:
        return {str(row): " ".join(line.split()) for row, line in enumerate(value.splitlines(), 1)}
    if isinstance(value, list) and any(isinstance(part, list | dict) for part in value):
        return {str(number): part for number, part in enumerate(value, 1)}
    return None


def _written(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
