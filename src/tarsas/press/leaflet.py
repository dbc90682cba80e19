"""The words of a kit's first two pages: what is in it, and how to print, cut and join it."""

from collections.abc import Sequence
from typing import Any

from tarsas.press.order import PAPERS, Order
from tarsas.press.sheets import Sheet
from tarsas.spec import GameSpec
from tarsas.spec.kit import Box
from tarsas.words.voice import Voice

# The first two pages are the leaflet, so the first sheet of cards begins on a front.
FIRST_SHEET = 3
RULER_MM = 50


def _pages(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def leaflet(spec: GameSpec, order: Order, box: Box, sheets: Sequence[Sheet], voice: Voice) -> dict[str, Any]:
    say, players = voice.say, spec.rules.players
    numbered = list(enumerate(sheets, FIRST_SHEET))
    single, rules = FIRST_SHEET + 2 * sum(sheet.is_back for sheet in sheets), FIRST_SHEET + len(sheets)
    contents = [
        (
            part.title,
            voice.number(part.count),
            _pages([page for page, sheet in numbered if sheet.shows(part)]),
        )
        for part in box.parts
        if part.count
    ]
    steps = [
        say(
            "Print on {paper} paper at actual size (100%), not “fit to page”. The bar below must measure "
            "{length} mm. Card of 160–250 g/m² lasts best.",
            paper=PAPERS[order.paper].title,
            length=RULER_MM,
        ),
        say(
            "Print pages {pages} on both sides, turned on the long edge. Try one sheet first. "
            "Or print only their odd pages: the game needs nothing on the backs.",
            pages=_pages(range(FIRST_SHEET, single)),
        ),
        say("Print pages {pages} on one side only.", pages=_pages(range(single, rules))),
        say("Cut from the front, along the grey lines between the cut marks."),
        say(
            "A large board comes in tiles. Cut each out with its striped flaps, and glue every flap under "
            "the tile that it names."
        ),
    ]
    return {
        "title": spec.title,
        "subtitle": say("Print and play"),
        "byline": say(
            "A game by {designer} for {least}–{most} players",
            designer=spec.designer,
            least=players[0],
            most=players[-1],
        ),
        "blurb": spec.narrator(order.edition, voice).blurb(),
        "credit": say(
            "An unofficial edition of the game by {designer}. Its art and wording, most of its boards and "
            "cards, and its rulings where the rulebook is silent are our own.",
            designer=spec.designer,
        ),
        "edition": say("Edition: {name}", name=order.edition.name),
        "contents": [
            (say("In this kit"), say("Pieces"), say("Pages")),
            *contents,
            (say("The rules"), "", f"{rules}–"),
        ],
        "needs": (say("You also need"), f"{box.needs} {say('Scissors, and glue or tape.')}"),
        "making": (say("Making it"), steps),
        "ruler": RULER_MM,
        "notes": (say("At the table"), box.notes),
        "rules": say("The rules"),
    }
