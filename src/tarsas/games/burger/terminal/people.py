"""The guests in their queues, and the players with their hands."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.text import Text

from tarsas.art.characters import Listed, player, text
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.rules.view import View, queue_at
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.terminal import Sight

HELD = "✓"


def queues(sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    """Each queue's first guest, and the next in a few words; all of them in full if the whole is wanted."""
    if not sight.view["guests"]:
        return
    say, diner = words.voice.say, words.edition.diner
    hand = sight.view["players"][sight.seat]["hand"]
    legend = say("{tick} you hold the card; ! at the counter, on rows G to J", tick=HELD)
    yield Text.assemble("\n", text(say("Guests"), "bold"), text(f"  ({legend})", "dim"))
    for column in diner.columns:
        queue = queue_at(column, sight.view)
        for place, guest in queue if sight.whole else queue[:1]:
            served = place[0] in COUNTER_ROWS
            price = words.voice.forints(diner.prices[guest])
            heading = f"{'!' if served else ' '}{place:<3} {words.guest(guest):<8} {price:>8} "
            yield Listed(
                text(heading, "bold" if served else ""), _ticked(diner.orders[guest], hand, words), ", "
            )
        if not sight.whole and len(queue) > 1:
            orders = (text(_card_names(diner.orders[guest], words), "dim") for _, guest in queue[1:])
            yield Listed(text(f"     {say('then:')}", "dim"), orders, " | ")


def _card_names(cards: Mapping[str, int], words: Lexicon) -> str:
    return ", ".join(_counted(kind, count, words) for kind, count in cards.items())


def _counted(kind: str, count: int, words: Lexicon) -> str:
    return words.cards(kind, count) if count > 1 else words.food(kind).lower()


def _ticked(order: Mapping[str, int], hand: Mapping[str, int], words: Lexicon) -> Iterator[Text]:
    for kind, count in order.items():
        held = min(count, hand.get(kind, 0))
        for many, mark, style in ((held, HELD, "green"), (count - held, "", "")):
            if many:
                yield text(mark + _counted(kind, many, words), style)


def staff(sight: Sight[View], words: Lexicon) -> Iterator[RenderableType]:
    voice = words.voice
    yield Text()
    for seat, it in enumerate(sight.view["players"]):
        served = voice.count("{n} guest", "{n} guests", len(it["served"]))
        figures = text(f" ({it['at']}) {voice.forints(it['revenue'])}, {served};")
        cards = [text(_counted(kind, count, words)) for kind, count in it["hand"].items()]
        yield Listed(player(seat, it["name"]) + figures, cards or [text(voice.say("no cards"), "dim")], ", ")
