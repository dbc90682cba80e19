"""What happens on the fields of the activity board, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line


def tell(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    log, say, dollars = words.log, voice.say, voice.dollars
    match event:
        case events.ActedAs(seat, kind):
            return log("{name} plays the joker as {field}.", seat, field=words.field(kind))
        case events.Trained(seat, cash, gains):
            gained = voice.all_of(words.change(skill, gain) for skill, gain in gains)
            return log("{name} trains for {price}: {gains}.", seat, price=dollars(-cash), gains=gained)
        case events.Collected(seat, cash):
            return log("{name} collects {amount}.", seat, amount=dollars(cash))
        case events.Built(seat, cash, level):
            return log(
                "{name} builds stadium level {level} for {price}.", seat, level=level, price=dollars(-cash)
            )
        case events.Signed(seat, number):
            bonus = dollars(words.edition.contracts[number - 1].bonus)
            return log(
                "{name} signs a contract: {contract}, worth {bonus} each payday.",
                seat,
                contract=words.contract(number),
                bonus=bonus,
            )
        case events.CardDrawn(seat, _, card):
            return log(
                "{name} draws a chance card: “{story}” So: {effect}.",
                seat,
                "big",
                story=words.story(card),
                effect=words.effect(card),
            )
        case events.Recruited(seat, cash):
            return log("{name} pays {fee} to bring up a youth.", seat, "quiet", fee=dollars(-cash))
        case events.YouthJoined(seat, star):
            return log("{name} gains {star}.", seat, star=words.star_in_full(star))
        case events.MarketDealt(star):
            return Line(say("{star} comes to the market.", star=words.star_in_full(star)), None, "quiet")
        case events.Bought(seat, cash, star, True):
            return log(
                "{name} wins the auction, and takes {star} for {price}.",
                seat,
                "sum",
                star=words.star(star),
                price=dollars(-cash),
            )
        case events.Bought(seat, cash, star):
            return log("{name} buys {star} for {price}.", seat, star=words.star(star), price=dollars(-cash))
        case events.Sold(seat, cash, star):
            return log("{name} sells {star} for {price}.", seat, star=words.star(star), price=dollars(cash))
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
