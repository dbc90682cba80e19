"""Asking to be told of one's turn. The page's script talks to these routes."""

import asyncio

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from tarsas.core.errors import BadInput
from tarsas.hosting.nudges import Nudges
from tarsas.hosting.push_services import Subscription, service_of
from tarsas.store.waits import Waits
from tarsas.web.players.forms import player_meant
from tarsas.web.sent import sent_fields
from tarsas.web.statuses import status_of
from tarsas.web.visitor import Visitor


async def notices(request: Request) -> Response:
    """For the `player` in the query. A post has the browser's `subscription`, or none to switch them off."""
    visitor, nudges = Visitor(request), request.app.state.nudges
    assert isinstance(nudges, Nudges)
    try:
        player, device = player_meant(visitor, request.query_params.get("player")), visitor.identity.device
        if not nudges.is_installed:
            raise BadInput("This server cannot send notices: its host has not installed the extra `push`.")
        if request.method == "POST":
            subscription = _checked(visitor, (await sent_fields(request)).get("subscription"))
            await asyncio.to_thread(
                Waits(visitor.hall.store.database).subscribe, player.id, device, subscription
            )
        devices = await asyncio.to_thread(visitor.players.devices_of, player)
        answer: dict[str, object] = {"on": any(it.gets_notices for it in devices if it.device == device)}
        if "key" in request.query_params:
            answer["key"] = (await nudges.sender()).public_key
    except BadInput as problem:
        return JSONResponse({"error": visitor.voice.error(problem)}, status_of(problem))
    return JSONResponse(answer)


def _checked(visitor: Visitor, sent: str | None) -> str | None:
    if not sent:
        return None
    try:
        subscription = Subscription.model_validate_json(sent)
    except ValidationError:
        raise BadInput("The browser's subscription cannot be read.") from None
    service_of(subscription.endpoint, visitor.site.push_services)
    return subscription.model_copy(update={"language": visitor.voice.language}).model_dump_json()


ROUTES: list[BaseRoute] = [Route("/me/notices", notices, methods=["GET", "POST"])]
