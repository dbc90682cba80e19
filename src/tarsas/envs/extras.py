"""Saying which extra a missing library comes with."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'it comes with the extra `{extra}`: pip install ".[{extra}]"'
        raise ModuleNotFoundError(f"{error.name} is missing; {advice}", name=error.name) from None
