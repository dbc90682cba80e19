"""Drawing what is about the people at a table, not their game: seats, votes, invitations and chat."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from tarsas.art.templating import Macros
from tarsas.bots.names import BOT_TITLES
from tarsas.core.models import Model
from tarsas.hosting.presence import mark
from tarsas.spec.artist import Region
from tarsas.table.changes import orders_of, without_one_off_orders
from tarsas.table.chat import LONGEST_LINE
from tarsas.table.coaching import needs_agreement
from tarsas.table.seating import STAND_IN
from tarsas.table.state import Remark
from tarsas.table.table import Table
from tarsas.table.votes import still_to_agree
from tarsas.web.rendering import PACKAGE
from tarsas.web.visitor import Visitor
from tarsas.words.voice import Voice, later

PROPOSALS = {
    "undo": later("{name} asks to take back a decision."),
    "end": later("{name} asks to end the game early."),
    "coaching": later("{name} asks to play with hints and odds, for everyone."),
}
NOTICES = {
    "reissued": later("The host has issued a new personal link for {name}."),
    "moved": later("{name} has moved to another device."),
    "handed": later("{name} lets a bot play for now."),
    "host-handed": later("{name} is away, so the host lets a bot play that seat."),
    "back": later("{name} is back, and plays on."),
    "withdrew": later("{name} withdraws the request."),
    "refused-undo": later("{name} does not agree to take the decision back."),
    "refused-end": later("{name} wants to play on."),
    "refused-coaching": later("{name} would rather play without hints and odds."),
    "coaching-on": later("Everyone has agreed, so hints and odds are on."),
    "coaching-off": later("{name} has switched hints and odds off."),
    "undo-too-late": later("A secret has been shown since, so {name} cannot take the decision back."),
    "misdeal": later(
        "A secret card was mistyped: the deck has too few of it. Shuffle them all back, and draw again."
    ),
    "too-long": later("The game has reached the most moves that a table holds, and is ended."),
}


class Sitter(NamedTuple):
    """A seat as a page may know it: nothing of its tokens."""

    name: str
    colour: str
    bot: str | None
    is_person: bool
    is_here: bool
    is_mine: bool


@lru_cache(maxsize=256)
def _qr_code(link: str) -> Markup:
    return Markup(
        segno.make_qr(link).svg_inline(omitsize=True, border=3, dark="#2b2140", light="#fff", svgclass="qr")
    )


@cache
def people_macros(voice: Voice) -> Macros:
    return Macros(
        PACKAGE,
        "people.html",
        voice=voice,
        say=voice.say,
        qr_code=_qr_code,
        PROPOSALS=PROPOSALS,
        NOTICES=NOTICES,
        LONGEST_LINE=LONGEST_LINE,
        BOT_TITLES=BOT_TITLES,
        STAND_IN=STAND_IN,
    )


def remarks(voice: Voice, said: Iterable[Remark]) -> Markup:
    return people_macros(voice)("remarks", said)


def people_regions(table: Table, visitor: Visitor, device: str | None) -> list[Region]:
    """`device` is None for the big screen, which is nobody's whatever seats its browser holds."""
    saved, seats = table.saved, table.seats_of(device)
    present = visitor.hall.presence.at(table.id) | {mark(visitor.device)}
    sitters = [
        Sitter(
            seat.name, seat.colour, seat.bot, seat.is_person, mark(seat.holder) in present, number in seats
        )
        for number, seat in enumerate(saved.seats)
    ]
    watchers = len(present - {mark(seat.holder) for seat in saved.seats})
    is_host = device is not None and saved.host == device
    may_share = visitor.site.share is not None and visitor.at_this_computer
    invitation = Region("invitation", link=visitor.link_to(table.id), may_share=may_share)
    if saved.status == "gathering":
        has_room = len(sitters) < table.spec.rules_of(saved.rules).players[-1]
        return [Region("lobby", seats=sitters, is_host=is_host, has_room=has_room), invitation]
    vote = Region("vote")
    if asked := saved.proposal:
        waiting = [sitters[number] for number in still_to_agree(saved, asked)]
        vote = Region(
            "vote", kind=asked.kind, asker=sitters[asked.seat], waiting=waiting, number=str(asked.number)
        )
    may_switch = (
        bool(seats)
        and needs_agreement(saved)
        and not table.is_over
        and bool(table.spec.coach() or table.spec.odds())
    )
    return [
        vote,
        Region("presence", seats=sitters, watchers=watchers, is_host=is_host, is_over=table.is_over),
        Region(
            "coaching", may_switch=may_switch, is_on=saved.settings.coaching, is_shared_screen=len(seats) > 1
        ),
        Region("orders", spec=table.spec, seats=_orders(table, seats)),
        Region("people", seats=sitters, watchers=watchers, is_host=is_host, is_over=table.is_over),
        invitation,
    ]


def _orders(table: Table, seats: frozenset[int]) -> list[tuple[str, str, Model | None, bool]]:
    """For each of the viewer's own seats: name, colour, orders, and whether any is for one occasion."""
    game, standing = table.spec.id, table.spec.standing_orders()
    if standing is None or table.is_over:
        return []
    own = [table.saved.seats[number] for number in sorted(seats)]
    return [
        (
            seat.name,
            seat.colour,
            orders_of(game, seat.orders or standing.none),
            without_one_off_orders(game, seat) != seat,
        )
        for seat in own
    ]
