"""The choices that players agree on before a game (rules 16, 22 and 23)."""

from typing import Annotated, Literal

from tarsas.core.errors import Phrase
from tarsas.core.models import Count, Folded, Model, refused
from tarsas.core.problems import at
from tarsas.games.burger.rules.diner import GUESTS_A_TILL, Diner


class Options(Model):
    guests: Count | None = None
    scoring: Annotated[Literal["revenue", "guests"], Folded] = "revenue"
    stop: Annotated[Literal["strict", "gentle"], Folded] = "strict"


def guest_counts(diner: Diner) -> range:
    """From the first deal, which is the default, to the whole deck."""
    return range(GUESTS_A_TILL * len(diner.columns), len(diner.orders) + 1)


def guests_in_all(options: Options, diner: Diner) -> int:
    allowed = guest_counts(diner)
    if options.guests is None:
        return allowed[0]
    if options.guests not in allowed:
        cause = Phrase(
            "must be from {least} to {most}, not {value}",
            least=allowed[0],
            most=allowed[-1],
            value=options.guests,
        )
        raise refused("options", [at("guests", cause)])
    return options.guests
