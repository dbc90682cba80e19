"""Kocka Burger's box: the kitchen, the queues, the cards and the player aids."""

import math
from collections.abc import Iterator

from tarsas.art import lettering
from tarsas.art.templating import Macros
from tarsas.games.burger.art import Artist, plan
from tarsas.games.burger.rules.board import NO_FIELD
from tarsas.games.burger.rules.diner import COUNTER_ROWS, WAITING_ROWS
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.rules.moving import LEAVES_STOP
from tarsas.games.burger.rules.turns import CARDS_GIVEN_IN_TRADE
from tarsas.spec.kit import Back, Box, Part, Piece, in_units
from tarsas.words.voice import Voice, later

# In millimetres. A field has room for several pawns.
FIELD = 35
GUEST_CARD, INGREDIENT_CARD, AID = (56, 44), (37, 42), (93, 83)
QUEUE_WIDTH, QUEUE_HEAD, QUEUE_ROW, QUEUE_EDGE = 61, 22, 45, 3
QUEUE_ROWS = (*COUNTER_ROWS, *WAITING_ROWS)
# The kitchen's outline reaches this far past its fields, in the units of its drawing.
KITCHEN_EDGE = 2
# Of each ingredient, unless the edition says.
SINGLES, DOUBLES = 6, 6
NOTES = {
    later("The boards"): later(
        "Lay the queues below the kitchen. Each queue has the name and the colour of its till."
    ),
    later("Guest cards"): later(
        "Shuffle them, and deal one face up to every place of rows K, L and M. For a longer game, "
        "count off more as a face-down pile, which refills the queues. Put the rest away. "
        "Keep the guests you serve in front of you: their prices are your score."
    ),
    later("Ingredient cards"): later(
        "Sort them into face-up piles, and keep your own face up too. A double card counts as two: "
        "change it for singles at any time, and always when a rival takes one. "
        "If a pile runs out, write the ingredient on a slip of paper."
    ),
}


def supply(edition: Edition, kind: str) -> tuple[int, int]:
    """Single and double cards. Left to us, they always cover the largest order."""
    stated = [edition.print, *filter(None, [edition.print.ingredients.get(kind)])]
    most = max(order.get(kind, 0) for order in edition.diner.orders.values())
    singles, doubles = SINGLES, max(DOUBLES, math.ceil(most / 2))
    for it in stated:
        singles = singles if it.singles is None else it.singles
        doubles = doubles if it.doubles is None else it.doubles
    return singles, doubles


def _kitchen(edition: Edition, draw: Macros, title: str) -> Part:
    grid, scale = edition.floor.grid, FIELD / plan.CELL
    edge = KITCHEN_EDGE * scale
    xs, ys = ([edge + FIELD * n for n in range(cells + 1)] for cells in (len(grid[0]), len(grid)))
    return Part(title, (xs[-1] + edge, ys[-1] + edge), [Piece(draw("floor", KITCHEN_EDGE))], seams=(xs, ys))


def _queues(edition: Edition, draw: Macros, title: str) -> Part:
    xs = [QUEUE_EDGE + QUEUE_WIDTH * n for n in range(len(edition.floor.tills) + 1)]
    ys = [QUEUE_HEAD + QUEUE_ROW * n for n in range(len(QUEUE_ROWS) + 1)]
    size = (xs[-1] + QUEUE_EDGE, ys[-1] + QUEUE_EDGE)
    art = draw("queues", *in_units(size), in_units(xs), dict(zip(QUEUE_ROWS, in_units(ys), strict=False)))
    return Part(title, size, [Piece(art)], seams=(xs, ys))


def _ingredients(edition: Edition, draw: Macros) -> Iterator[Piece]:
    for kind in edition.floor.kinds:
        for cards, copies in enumerate(supply(edition, kind), 1):
            yield Piece(draw("ingredient", kind, cards), copies)


def box(edition: Edition, voice: Voice, players: int) -> Box:
    say = voice.say
    draw = Artist(edition, voice, ()).macros.of(
        "print.html",
        lettering=lettering,
        GUEST_CARD=in_units(GUEST_CARD),
        INGREDIENT_CARD=in_units(INGREDIENT_CARD),
        AID=in_units(AID),
        CARDS_GIVEN_IN_TRADE=CARDS_GIVEN_IN_TRADE,
        LEAVES_STOP=LEAVES_STOP,
        NO_FIELD=NO_FIELD,
    )
    guests = [Piece(draw("guest", guest)) for guest in edition.guests]
    parts = [
        Part(say("Guest cards"), GUEST_CARD, guests, Back("#2bb5b0", draw("guest_back"))),
        Part(
            say("Ingredient cards"),
            INGREDIENT_CARD,
            list(_ingredients(edition, draw)),
            Back("#e5484d", draw("ingredient_back")),
        ),
        _kitchen(edition, draw, say("The kitchen")),
        _queues(edition, draw, say("The queues")),
        Part(say("Player aids"), AID, [Piece(draw("aid"), players)]),
    ]
    needs = [say("One die"), say("A pawn for each player")]
    notes = [(say(title), say(text)) for title, text in NOTES.items()]
    return Box(parts, needs, notes, frozenset({"guests"}))
