"""Saying which extra a missing library comes with."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"install Társas with the extra “{extra}”, as in: pip install 'tarsas[{extra}]'"
        raise ModuleNotFoundError(f"{error.name} is missing; {advice}", name=error.name) from None
