"""What happens on the fields of the activity board, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line


def tell(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    say, names, dollars = voice.say, voice.names, voice.dollars
    match event:
        case events.ActedAs(seat, kind):
            return Line(
                say("{name} plays the joker as {field}.", name=names[seat], field=words.field(kind)), seat
            )
        case events.Trained(seat, cash, gains):
            gained = voice.all_of(words.change(skill, gain) for skill, gain in gains)
            return Line(
                say(
                    "{name} trains for {price}: {gains}.",
                    name=names[seat],
                    price=dollars(-cash),
                    gains=gained,
                ),
                seat,
            )
        case events.Collected(seat, cash):
            return Line(say("{name} collects {amount}.", name=names[seat], amount=dollars(cash)), seat)
        case events.Built(seat, cash, level):
            return Line(
                say(
                    "{name} builds stadium level {level} for {price}.",
                    name=names[seat],
                    level=level,
                    price=dollars(-cash),
                ),
                seat,
            )
        case events.Signed(seat, number):
            bonus = dollars(words.edition.contracts[number - 1].bonus)
            return Line(
                say(
                    "{name} signs a contract: {contract}, worth {bonus} each payday.",
                    name=names[seat],
                    contract=words.contract(number),
                    bonus=bonus,
                ),
                seat,
            )
        case events.CardDrawn(seat, _, card):
            return Line(
                say(
                    "{name} draws a chance card: “{story}” So: {effect}.",
                    name=names[seat],
                    story=words.story(card),
                    effect=words.effect(card),
                ),
                seat,
                "big",
            )
        case events.Recruited(seat, cash):
            return Line(
                say("{name} pays {fee} to bring up a youth.", name=names[seat], fee=dollars(-cash)),
                seat,
                "quiet",
            )
        case events.YouthJoined(seat, star):
            return Line(say("{name} gains {star}.", name=names[seat], star=words.star_in_full(star)), seat)
        case events.MarketDealt(star):
            return Line(say("{star} comes to the market.", star=words.star_in_full(star)), None, "quiet")
        case events.Bought(seat, cash, star, True):
            return Line(
                say(
                    "{name} wins the auction, and takes {star} for {price}.",
                    name=names[seat],
                    star=words.star(star),
                    price=dollars(-cash),
                ),
                seat,
                "sum",
            )
        case events.Bought(seat, cash, star):
            return Line(
                say(
                    "{name} buys {star} for {price}.",
                    name=names[seat],
                    star=words.star(star),
                    price=dollars(-cash),
                ),
                seat,
            )
        case events.Sold(seat, cash, star):
            return Line(
                say(
                    "{name} sells {star} for {price}.",
                    name=names[seat],
                    star=words.star(star),
                    price=dollars(cash),
                ),
                seat,
            )
        case events.AuctionOpened(star, least):
            return Line(
                say(
                    "{star} is up for auction, from {least}.",
                    star=words.star_in_full(star),
                    least=dollars(least),
                ),
                None,
                "sum",
            )
        case events.Unsold(star):
            return Line(say("Nobody bids, so {star} goes back to the deck.", star=words.star(star)))
    return None
