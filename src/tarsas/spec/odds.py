"""Exact odds, for a game that holds contests between two of its seats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tarsas.core.game import Game


@dataclass(frozen=True)
class Odds:
    """No function of it reads a secret.

    `sides` and `had_any` take no time. The others may take seconds, so a server calls them in its workers.
    """

    # The two seats of the contest in progress, if there is one. Every chance is that of the first.
    sides: Callable[[Game[Any]], tuple[int, int] | None]
    # Whether any contest has been played to its end.
    had_any: Callable[[Game[Any]], bool]
    # The chance in the contest in progress; None while it cannot be told yet.
    now: Callable[[Game[Any]], float | None]
    # The chance after each legal move, or nothing if this is no decision of the contest itself.
    after: Callable[[Game[Any]], Mapping[str, float]]
