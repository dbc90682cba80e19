"""Bringing a player to another device, and cutting one off."""

import asyncio
from dataclasses import replace
from itertools import count

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tarsas.core.errors import BadInput, quoted
from tarsas.core.players import LONGEST_NAME
from tarsas.players.codes import LINK_MINUTES
from tarsas.players.player import Player
from tarsas.table.names import read_alike
from tarsas.web.links import qr_code
from tarsas.web.players.forms import player_meant
from tarsas.web.rendering import page
from tarsas.web.sent import sent_fields
from tarsas.web.statuses import status_of
from tarsas.web.visitor import Visitor

# Enough of a device's hash to tell it from the player's others.
SHOWN = 16


async def devices(request: Request) -> Response:
    """A code is shown only in the answer to the form that makes it."""
    visitor = Visitor(request)
    if request.method != "POST":
        player = visitor.identity.player
        return await _page(visitor, player) if player else visitor.go_to("/me")
    fields, players = await sent_fields(request), visitor.players
    player = player_meant(visitor, fields.get("player"))
    match fields.get("do"):
        case "link":
            if not visitor.site.invitation_base(visitor.origin):
                await visitor.share()
            code = await asyncio.to_thread(players.new_link_code, player)
            # After the #, the code is sent in no request, so no log or referrer can hold it.
            return await _page(
                visitor, player, link=f"{visitor.site.invitation_base(visitor.origin)}/me/code#{code}"
            )
        case "recovery":
            return await _page(
                visitor, player, code=await asyncio.to_thread(players.new_recovery_code, player)
            )
        case "take-off":
            await _take_off(visitor, player, fields.get("device", ""))
            return visitor.go_to("/me/devices")
    raise BadInput("A page cannot ask for {action}.", action=quoted(fields.get("do")))


async def _take_off(visitor: Visitor, player: Player, shown: str) -> None:
    """A lost device may have made a code, so cutting one off voids both."""
    for it in await asyncio.to_thread(visitor.players.devices_of, player):
        if it.device[:SHOWN] == shown:
            await asyncio.to_thread(
                visitor.players.take_off, player, it.device, it.device != visitor.identity.device
            )
    await visitor.hall.refresh_followed_tables()


async def _page(visitor: Visitor, player: Player, link: str = "", code: str = "") -> Response:
    return page(
        visitor,
        "devices.html",
        player=player,
        devices=await asyncio.to_thread(visitor.players.devices_of, player),
        has_recovery_code=await asyncio.to_thread(visitor.players.has_recovery_code, player),
        is_reachable=bool(visitor.site.invitation_base(visitor.origin)),
        may_share=visitor.may_share,
        link=link,
        code=code,
        qr_code=qr_code,
        SHOWN=SHOWN,
        LINK_MINUTES=LINK_MINUTES,
    )


async def enter_code(request: Request) -> Response:
    """A link's code is filled in by the page, and sent with a tap, so a chat's preview cannot use it up."""
    visitor = Visitor(request)
    if request.method != "POST":
        return page(visitor, "code.html", code="", problem=None)
    code = (await sent_fields(request)).get("code", "")
    try:
        visitor.limiter.try_code(visitor.address)
        # A whole link may have been pasted.
        await asyncio.to_thread(
            visitor.players.bring, code.rpartition("#")[2], visitor.identity.device, visitor.kind_of_device
        )
    except BadInput as problem:
        return page(visitor, "code.html", status_of(problem), code=code, problem=visitor.voice.error(problem))
    await _number_namesakes(visitor)
    return visitor.go_to("/?welcome")


async def _number_namesakes(visitor: Visitor) -> None:
    """Whoever lost their cookies may have begun again under the same name, and seats go by name."""
    await visitor.identify_again()
    names = [player.looks.name for player in visitor.identity.players]
    for player in visitor.identity.players[1:]:
        if read_alike(player.looks.name, names[0]):
            numbered = (f"{player.looks.name[: LONGEST_NAME - 3]} {number}" for number in count(2))
            name = next(it for it in numbered if not any(read_alike(it, other) for other in names))
            await asyncio.to_thread(visitor.players.restyle, player, replace(player.looks, name=name))


ROUTES: list[BaseRoute] = [
    Route("/me/devices", devices, methods=["GET", "POST"]),
    Route("/me/code", enter_code, methods=["GET", "POST"]),
]
