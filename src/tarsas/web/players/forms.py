"""What the forms of a player's pages share."""

import asyncio

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from tarsas.games import all_games
from tarsas.players.career import Result
from tarsas.players.player import Player
from tarsas.table.errors import NotAllowed
from tarsas.web.visitor import Visitor


async def sent_fields(request: Request) -> dict[str, str]:
    async with request.form(max_files=0) as form:
        return {key: str(value) for key, value in form.items()}


def player_meant(visitor: Visitor, player_id: object) -> Player:
    """Each form names its player, since another tab may have chosen another by now."""
    for player in visitor.identity.players:
        if player.id == player_id:
            return player
    raise NotAllowed("That player is not on this device.")


def go_to(visitor: Visitor, path: str) -> Response:
    return visitor.remembered(RedirectResponse(path, 303))


async def results_of(visitor: Visitor, player: Player | None) -> list[Result]:
    results = await asyncio.to_thread(visitor.results.of_player, player.id) if player else []
    return [result for result in results if result.game in all_games()]
