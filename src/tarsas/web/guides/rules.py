"""Each game's rules page, for its default edition or for one table's edition and options."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tarsas.core.models import Model, parse
from tarsas.web.addressed import game_and_table, game_of
from tarsas.web.rendering import page
from tarsas.web.visitor import Visitor
from tarsas.words.narrator import Option


def _choice(option: Option, settings: Model) -> str:
    """An option that was left unset has its first value."""
    return dict(option.choices).get(getattr(settings, option.key), option.choices[0][1])


async def rules_page(request: Request) -> Response:
    visitor, (spec, table) = Visitor(request), await game_and_table(request)
    edition, options = (table.edition, table.saved.options) if table else (spec.shipped_edition(), {})
    narrator, settings = spec.narrator(edition, visitor.voice), parse(spec.rules.options, options, "options")
    return page(
        visitor,
        "rules.html",
        spec=spec,
        table=table,
        edition=edition,
        blurb=narrator.blurb(),
        chosen=[(option.title, _choice(option, settings)) for option in narrator.options()],
        chapters=spec.rulebook(edition, options, visitor.voice),
    )


async def rules_style(request: Request) -> Response:
    return Response(game_of(request).art_file("rulebook.css"), media_type="text/css")


ROUTES: list[BaseRoute] = [Route("/rules/{game}", rules_page), Route("/rules/{game}/style.css", rules_style)]
