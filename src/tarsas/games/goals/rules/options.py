"""The choices that players agree on before a game (rules 30 and 33)."""

from typing import Annotated, Literal

from tarsas.core.models import Folded, Model


class Options(Model):
    exchange: Annotated[Literal["standard", "slow"], Folded] = "standard"
    target: Literal[9, 11] = 11
