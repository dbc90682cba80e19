"""What each kind of field offers, in one line with the edition's figures."""

from typing import assert_never

from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.fields import takings
from tarsas.games.goals.rules.kinds import KIND_OF_PHASE
from tarsas.games.goals.rules.loans import BANK
from tarsas.games.goals.rules.training import CARDS_A_UNIT, PRICE_OF_CARDS
from tarsas.games.goals.words.lexicon import Lexicon


def offer(kind: str, words: Lexicon, club: Club | None = None) -> str:
    """For this club, or with none for anyone."""
    edition, say, dollars = words.edition, words.voice.say, words.voice.dollars
    fields = edition.fields
    match known := KIND_OF_PHASE[kind]:
        case "match":
            return say("Challenge a rival. Wins lead to the cup.")
        case "bank":
            if (limit := edition.loans.credit_limit) is not None and limit <= BANK.most:
                return say("Borrow with no doubling, until your notes reach {limit}.", limit=dollars(limit))
            return say("Borrow up to {most}, with no doubling of the notes.", most=dollars(BANK.most))
        case "teamwork":
            return say(
                "{cards} cards for {price}, to pass on dotted lines.",
                cards=CARDS_A_UNIT,
                price=dollars(PRICE_OF_CARDS),
            )
        case "speed":
            return say(
                "{cards} cards for {price}, to pass on double lines.",
                cards=CARDS_A_UNIT,
                price=dollars(PRICE_OF_CARDS),
            )
        case "attack" | "defence" if club and getattr(club, known) >= edition.team.top_level:
            return say("Nothing to gain: you are at the top level.")
        case "attack" | "defence" if club and getattr(club, known) == edition.team.top_level - 1:
            return say("One level, to the top, for {price}.", price=dollars(edition.team.level_price))
        case "attack" | "defence":
            return say("One or two levels, at {price} each.", price=dollars(edition.team.level_price))
        case "camp":
            return say("Up to two units of any training.")
        case "youth":
            return say("Draw a young player for {fee}.", fee=dollars(fields.youth.fee))
        case "chance":
            return say("Draw a chance card, for better or worse.")
        case "joker":
            return say("Act as on any other field.")
        case "tv" if club is None:
            return say(
                "Collect {base}, and {each} for each star.",
                base=dollars(fields.tv.base),
                each=dollars(fields.tv.per_star),
            )
        case "stadium" if club is None:
            return say(
                "Build a level for {price}, or take the gate money.", price=dollars(fields.stadium.price)
            )
        case "stadium" if club and club.stadium < fields.stadium.top_level:
            return say(
                "Build a level for {price}, or collect {amount}.",
                price=dollars(fields.stadium.price),
                amount=dollars(takings(edition, club, kind)),
            )
        case "tv" | "income" | "stadium":
            return say("Collect {amount}.", amount=dollars(takings(edition, club or Club(0), kind)))
        case "purchase":
            return say("Buy a star from the market.")
        case "auction":
            return say("Draw a star, for which everyone bids.")
        case "transfer":
            return say("An auction and a purchase, in either order.")
        case "sale":
            return say("Sell a star for {percent}% of the price.", percent=fields.market.sale_percent)
        case "contract":
            return say("Sign a sponsor, who pays every payday.")
    assert_never(known)
