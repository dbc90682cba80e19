"""What differs between two editions, by its place in their files."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from tarsas.core.editions import Edition
from tarsas.lab import wording

# So many changes, if they are as short as this in all, are told in full at a glance.
FEW_CHANGES, SHORT = 3, 140
REORDERED = "in another order"


class FileChange(NamedTuple):
    # Keys, and places in lists from 1: the old place of what is removed, and otherwise the new one.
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
    before, after = _entries(old), _entries(new)
    if isinstance(old, dict) and isinstance(new, dict):
        yield from _table_changes(place, old, new)
    elif before is not None and after is not None:
        yield from _list_changes(place, before, after)
    elif old != new:
        yield FileChange(place, f"{_written(old)} → {_written(new)}")


def _table_changes(
    place: tuple[str, ...], old: dict[str, object], new: dict[str, object]
) -> list[FileChange]:
    inner = [change for key in old | new for change in _changes((*place, key), old.get(key), new.get(key))]
    # The order of cards gives them their default names and faces.
    is_reordered = [key for key in old if key in new] != [key for key in new if key in old]
    return inner + [FileChange(place, REORDERED)] * is_reordered


def _list_changes(place: tuple[str, ...], old: list[object], new: list[object]) -> list[FileChange]:
    """Like entries are aligned, so that taking one out does not change all that follow it."""

    def within(places: range, new_places: range) -> Iterator[FileChange]:
        for was, now in zip_longest(places, new_places):
            before, after = None if was is None else old[was], None if now is None else new[now]
            yield from _changes((*place, str(1 + (was if now is None else now))), before, after)

    texts, new_texts = [*map(_written, old)], [*map(_written, new)]
    if texts != new_texts and sorted(texts) == sorted(new_texts):
        return [FileChange(place, REORDERED)]
    blocks = SequenceMatcher(None, texts, new_texts, autojunk=False).get_opcodes()
    aligned = [change for _, *ends in blocks for change in within(range(*ends[:2]), range(*ends[2:]))]
    # Among repeated entries, an edit in place can look like one put in and one taken out.
    return min([*within(range(len(old)), range(len(new)))], aligned, key=len)


def _entries(value: object) -> list[object] | None:
    """What is compared one by one: a list's lists and tables, and a text's lines."""
    if isinstance(value, str) and "\n" in value:
        return [" ".join(line.split()) for line in value.splitlines()]
    if isinstance(value, list) and any(isinstance(part, list | dict) for part in value):
        return value
    return None


def _written(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
