"""Each game's rules page, for its default edition or for one table's edition and options."""

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tarsas.core.models import Model, parse
from tarsas.games import all_games
from tarsas.spec import GameSpec
from tarsas.table.table import Table
from tarsas.web.rendering import page
from tarsas.web.visitor import Visitor
from tarsas.words.narrator import Option


def _game(request: Request) -> GameSpec:
    if request.path_params["game"] not in all_games():
        raise HTTPException(404)
    return all_games()[request.path_params["game"]]


def _choice(option: Option, settings: Model) -> str:
    """An option that was left unset has its first value."""
    return dict(option.choices).get(getattr(settings, option.key), option.choices[0][1])


async def game_and_table(request: Request) -> tuple[GameSpec, Table | None]:
    """The game that the address names, and the table of that game if it names one."""
    spec, table_id = _game(request), request.query_params.get("table")
    table = await Visitor(request).hall.table(table_id) if table_id else None
    if table and table.spec.id != spec.id:
        raise HTTPException(404)
    return spec, table


async def rules_page(request: Request) -> Response:
    visitor, (spec, table) = Visitor(request), await game_and_table(request)
    edition, options = (table.edition, table.saved.options) if table else (spec.shipped_edition(), {})
    narrator, settings = spec.narrator(edition, visitor.voice), parse(spec.rules.options, options, "options")
    return page(
        visitor,
        "rules.html",
        spec=spec,
        table=table,
        blurb=narrator.blurb(),
        chosen=[(option.title, _choice(option, settings)) for option in narrator.options()],
        chapters=spec.rulebook(edition, options, visitor.voice),
        cover=Markup(spec.art_file("cover.svg")),
        symbols=Markup(spec.art_file("symbols.svg")),
    )


async def rules_style(request: Request) -> Response:
    return Response(_game(request).art_file("rulebook.css"), media_type="text/css")


ROUTES: list[BaseRoute] = [Route("/rules/{game}", rules_page), Route("/rules/{game}/style.css", rules_style)]
