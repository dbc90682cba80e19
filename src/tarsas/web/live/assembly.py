"""A whole page round a game's layout: that of a table, a lesson or a replay."""

from markupsafe import Markup
from starlette.responses import Response

from tarsas.web.live.frames import Frame
from tarsas.web.live.table_view import TableView
from tarsas.web.rendering import page
from tarsas.web.visitor import Visitor


def assembled(
    visitor: Visitor,
    template: str,
    view: TableView,
    frame: Frame,
    log: Markup,
    own: dict[str, Markup],
    **values: object,
) -> Response:
    """`own` is what this kind of page draws itself. Every layout has a place for `vote` by its bar."""
    drawn = own | {region.id: frame.draw(region) for region in frame.regions}
    drawn["talk"] = view.macros("talk", log, own.get("chat", ""))
    drawn["strip"] = view.macros("strip", drawn["standings"], drawn.get("own", ""))
    return page(
        visitor, template, 200, table=view.table, drawn=drawn, layout=view.artist.layout(drawn), **values
    )
