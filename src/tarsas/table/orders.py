"""A seat's standing orders. They are kept with the seat, and shown to nobody but its holder."""

import json
from dataclasses import replace
from urllib.parse import parse_qsl

from tarsas.core.errors import BadInput
from tarsas.core.models import parse
from tarsas.players.player import Identity
from tarsas.table.changes import advance, without_one_off_orders
from tarsas.table.errors import NotAllowed
from tarsas.table.playing import check_playing
from tarsas.table.state import Change
from tarsas.table.table import Table


def give(table: Table, who: Identity, colour: str, settings: str) -> Change:
    """`settings` is like a query, `bets=skip&stars=0`; an empty one cancels the orders for one occasion.

    An order that fits the present decision acts at once.
    """
    check_playing(table)
    if (standing := table.spec.standing_orders()) is None:
        raise BadInput("This game has no standing orders.")
    saved = table.saved
    for number in table.seats_of(who):
        if (seat := saved.seats[number]).colour == colour:
            if not settings:
                seat = without_one_off_orders(saved.game, seat)
            wanted = json.loads(seat.orders or standing.none) | dict(parse_qsl(settings))
            orders = parse(standing.model, wanted, "orders").model_dump_json(exclude_defaults=True)
            after = saved.with_seat(number, replace(seat, orders=orders))
            return advance(saved, after, table.game.copy(), table.dice)
    raise NotAllowed("Only a seat's own player can give it orders.")
