"""Pig, the folk dice game, as a third game for Társas."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tarsas.spec import GameSpec, Strategy
from tarsas_pig.rules import RULES

if TYPE_CHECKING:
    from tarsas_pig.words import Narrator


# Each offer is imported only when it is wanted.
def _words() -> type[Narrator]:
    from tarsas_pig.words import Narrator

    return Narrator


def _strategies() -> Mapping[str, Strategy]:
    from tarsas_pig.bots import LEVELS

    return LEVELS


SPEC = GameSpec(__name__, RULES, title="Pig", designer="Anonymous", words=_words, strategies=_strategies)
