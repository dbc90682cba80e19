"""The diner in words, for those who cannot see it."""

from collections.abc import Iterator

from tarsas.games.burger.rules.view import View, queue_at
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.narrator import Section


def describe(view: View, words: Lexicon) -> Iterator[Section]:
    voice, diner = words.voice, words.edition.diner
    say, board = voice.say, diner.board
    players = [
        say(
            "{name} stands on {field}, has taken {revenue}, and holds {cards}.",
            name=player["name"],
            field=player["at"],
            revenue=voice.forints(player["revenue"]),
            cards=words.all_cards(player["hand"].items()) or say("no cards"),
        )
        for player in view["players"]
    ]
    yield Section(say("Players"), players)
    for till, column in zip(board.tills, diner.columns, strict=True):
        queue = [
            say(
                "Row {row}: {guest} pays {price} for {cards}.",
                row=place[0],
                guest=words.guest(guest),
                price=voice.forints(diner.prices[guest]),
                cards=words.all_cards(diner.orders[guest].items()),
            )
            for place, guest in queue_at(column, view)
        ]
        yield Section(say("Till {field}", field=till), queue or [say("No guest is left here.")])
    shelves = [f"{field}: {words.food(kind)}" for field, kind in board.ingredients.items()]
    exits = [
        say("{field} is left by {way_out}.", field=field, way_out=way_out)
        for field, way_out in board.exits.items()
    ]
    yield Section(say("The kitchen"), [*shelves, *exits])
