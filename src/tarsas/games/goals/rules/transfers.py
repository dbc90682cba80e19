"""The fields on which stars change hands: youth, purchase, auction, transfer and sale."""

from collections.abc import Sequence

from tarsas.core.moves import ONLY_SKIP, word_of
from tarsas.core.rules import CHANCE, Phase
from tarsas.games.goals.rules.activity import activity
from tarsas.games.goals.rules.bidding import answer, bids, close_bidding, open_bidding
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.events import (
    AuctionOpened,
    Bought,
    MarketDealt,
    Recruited,
    Sold,
    Unsold,
    YouthJoined,
)
from tarsas.games.goals.rules.money import THOUSAND, Money, down_to_thousand, up_to_thousand
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State, without


def star_draws(state: State) -> Sequence[str]:
    return tuple([f"star {star}" for star in state.star_deck])


def return_to_deck(state: State, star: str) -> None:
    """A deck keeps the edition's order, so that equal positions list their draws alike."""
    edition = state.edition
    if star in edition.youths:
        state.youth_deck = tuple(
            [card for card in edition.youths if card == star or card in state.youth_deck]
        )
    else:
        deck = {*state.star_deck, star}
        state.star_deck = tuple([card for card in edition.stars if card in deck])


def youth_offers(state: State, club: Club) -> tuple[str, ...]:
    return ("recruit",) if state.youth_deck and club.cash >= state.edition.fields.youth.fee else ()


def recruit(state: State, club: Club, move: str) -> None:
    fee = state.edition.fields.youth.fee
    club.cash -= fee
    state.phase, state.actor = "youth-card", CHANCE
    if state.tell:
        state.tell(Recruited(state.turn, -fee))


def youth_draws(state: State) -> Sequence[str]:
    return tuple([f"star {star}" for star in state.youth_deck])


def take_youth(state: State, move: str) -> None:
    star = word_of(move)
    state.youth_deck = without(state.youth_deck, star)
    state.clubs[state.turn].stars += (star,)
    if state.tell:
        state.tell(YouthJoined(state.turn, star))
    end_activity(state)


def purchases(state: State, club: Club) -> tuple[str, ...]:
    stars = state.edition.stars
    return tuple([f"buy {star}" for star in state.market if stars[star].price <= club.cash])


def buy(state: State, club: Club, move: str) -> None:
    star = word_of(move)
    price = state.edition.stars[star].price
    club.cash -= price
    club.stars += (star,)
    state.market = without(state.market, star)
    if state.tell:
        state.tell(Bought(state.turn, -price, star, at_auction=False))
    if state.star_deck:
        state.phase, state.actor = "market-refill", CHANCE
    else:
        end_activity(state)


def deal_to_market(state: State, star: str) -> None:
    state.star_deck = without(state.star_deck, star)
    state.market += (star,)
    if state.tell:
        state.tell(MarketDealt(star))


def refill_market(state: State, move: str) -> None:
    deal_to_market(state, word_of(move))
    end_activity(state)


def auction_offers(state: State, club: Club) -> tuple[str, ...]:
    return ("auction",) if state.star_deck else ()


def call_auction(state: State, club: Club, move: str) -> None:
    state.phase, state.actor = "auction-card", CHANCE


def opening_bid(edition: Edition, star: str) -> Money:
    """A percentage of the price, rounded up to $1,000, and never nothing."""
    return max(
        THOUSAND, up_to_thousand(edition.stars[star].price * edition.fields.market.opening_bid_percent // 100)
    )


def draw_lot(state: State, move: str) -> None:
    star = state.lot = word_of(move)
    state.star_deck = without(state.star_deck, star)
    open_bidding(state, "star-bid", state.clockwise(state.turn))
    if state.tell:
        state.tell(AuctionOpened(star, opening_bid(state.edition, star)))


def least_bid(state: State) -> Money:
    if state.lot and state.bidder is None:
        return opening_bid(state.edition, state.lot)
    return state.bid + THOUSAND


def star_bids(state: State) -> Sequence[str]:
    return bids(state, least_bid(state), ONLY_SKIP)


def bid_for_star(state: State, move: str) -> None:
    """It ends when only the high bidder is left. With no bid, the card returns to the deck."""
    answer(state, move)
    star, buyer = state.lot, state.bidder
    assert star is not None
    if state.queue and state.queue != (buyer,):
        return
    price, state.lot = close_bidding(state), None
    if buyer is None:
        return_to_deck(state, star)
    else:
        state.clubs[buyer].cash -= price
        state.clubs[buyer].stars += (star,)
    if state.tell:
        state.tell(Unsold(star) if buyer is None else Bought(buyer, -price, star, at_auction=True))
    end_activity(state)


def transfer_offers(state: State, club: Club) -> tuple[str, ...]:
    return auction_offers(state, club) + purchases(state, club)


def transfer(state: State, club: Club, move: str) -> None:
    """An auction and a purchase, each once, in either order."""
    if move == "auction":
        state.still_to_do = "purchase"
        call_auction(state, club, move)
    else:
        state.still_to_do = "auction"
        buy(state, club, move)


def sale_price(edition: Edition, star: str) -> Money:
    return down_to_thousand(edition.footballers[star].price * edition.fields.market.sale_percent // 100)


def sales(state: State, club: Club) -> tuple[str, ...]:
    return tuple([f"sell {star}" for star in club.stars])


def sell(state: State, club: Club, move: str) -> None:
    star = word_of(move)
    price = sale_price(state.edition, star)
    club.cash += price
    club.stars = without(club.stars, star)
    return_to_deck(state, star)
    if state.tell:
        state.tell(Sold(state.turn, price, star))
    end_activity(state)


YOUTH = activity(youth_offers, recruit)
PURCHASE = activity(purchases, buy)
AUCTION = activity(auction_offers, call_auction)
TRANSFER = activity(transfer_offers, transfer)
SALE = activity(sales, sell)
YOUTH_CARD = Phase(youth_draws, take_youth)
MARKET_REFILL = Phase(star_draws, refill_market)
AUCTION_CARD = Phase(star_draws, draw_lot)
STAR_BID = Phase(star_bids, bid_for_star)
