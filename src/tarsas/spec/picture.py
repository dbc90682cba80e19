"""A game as one SVG document that needs no page round it, drawn with the table's own macros."""

import re

from markupsafe import Markup

from tarsas.art.files import art_file
from tarsas.core.events import Won
from tarsas.core.rules import Actor, View
from tarsas.spec.artist import Artist
from tarsas.spec.moment import Moment
from tarsas.spec.prompter import Prompter
from tarsas.words.narrator import Narrator

TEMPLATE = "picture.svg"
# A name may hold these two, and XML may not.
_NOT_XML = re.compile("[\ufffe\uffff]")


def picture(
    artist: Artist[View], narrator: Narrator[View], prompter: Prompter[View], view: View, actor: Actor
) -> str | None:
    """None unless the game's art has a `picture.svg`, with a macro `picture(view, drawn)`."""
    if not art_file(artist.package, TEMPLATE):
        return None
    moment = Moment(view, actor, frozenset(), bots=(False,) * len(artist.voice.names))
    drawn = {region.id: artist.draw(region) for region in artist.regions(moment)}
    headline = narrator.tell(Won(view["winners"])).text if actor is None else prompter.wait(moment).prompt
    macros = artist.macros.of(
        TEMPLATE,
        headline=headline,
        lit=view["winners"] if actor is None else [artist.on_turn(moment)],
        progress=narrator.progress(view),
        symbols=Markup(art_file(artist.package, "symbols.svg")),
    )
    return _NOT_XML.sub("\ufffd", str(macros("picture", view, drawn)).strip())
