"""The lessons that a player has done, as their progress keeps them."""

from collections.abc import Collection

from tarsas.spec import GameSpec


def lesson_key(spec: GameSpec, number: int) -> str:
    return f"lesson/{spec.id}/{number}"


def lessons_done(progress: Collection[str], spec: GameSpec) -> list[bool]:
    return [lesson_key(spec, number) in progress for number in range(1, len(spec.lessons()) + 1)]
