"""The activity on each kind of field. Matches, training and transfers have their rules in their own files."""

from collections.abc import Sequence
from typing import assert_never

from tarsas.core.moves import number_of, word_of
from tarsas.core.rules import CHANCE, Phase
from tarsas.games.goals.rules.activity import activity
from tarsas.games.goals.rules.challenge import MATCH
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.conditions import all_hold
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.events import ActedAs, Built, CardDrawn, Collected, Signed
from tarsas.games.goals.rules.kinds import KIND_OF_PHASE, KINDS, each_kind
from tarsas.games.goals.rules.loans import BANK, borrow, loans, settle
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.rounds import end_activity
from tarsas.games.goals.rules.state import State, without
from tarsas.games.goals.rules.training import CAMP
from tarsas.games.goals.rules.transfers import AUCTION, PURCHASE, SALE, TRANSFER, YOUTH

COLLECT = ("collect",)
JOKERS = tuple(f"as {kind}" for kind in KINDS if kind != "joker")


def bank_loans(state: State, club: Club) -> tuple[str, ...]:
    return loans(state, state.turn, BANK)


def borrow_at_par(state: State, club: Club, move: str) -> None:
    borrow(state, state.turn, number_of(move), BANK.notes_a_dollar)
    end_activity(state)


def jokers(state: State, club: Club) -> tuple[str, ...]:
    return JOKERS


def act_as(state: State, club: Club, move: str) -> None:
    state.phase = word_of(move)
    if state.tell:
        state.tell(ActedAs(state.turn, state.phase))


def takings(edition: Edition, club: Club, kind: str) -> Money:
    """What `collect` brings on a field."""
    fields = edition.fields
    match known := KIND_OF_PHASE[kind]:
        case "income":
            return fields.income.amount
        case "tv":
            return fields.tv.base + fields.tv.per_star * len(club.stars)
        case "stadium":
            return fields.stadium.base + fields.stadium.per_level * club.stadium
        case "match" | "bank" | "teamwork" | "speed" | "attack" | "defence" | "camp" | "youth" | "chance":
            return 0
        case "joker" | "purchase" | "auction" | "transfer" | "sale" | "contract":
            return 0
    assert_never(known)


def only_collect(state: State, club: Club) -> tuple[str, ...]:
    return COLLECT


def collect(state: State, club: Club, move: str) -> None:
    amount = takings(state.edition, club, state.phase)
    club.cash += amount
    if state.tell:
        state.tell(Collected(state.turn, amount))
    end_activity(state)


def stadium_offers(state: State, club: Club) -> tuple[str, ...]:
    stadium = state.edition.fields.stadium
    return ("build", *COLLECT) if club.stadium < stadium.top_level and club.cash >= stadium.price else COLLECT


def build_or_collect(state: State, club: Club, move: str) -> None:
    if move in COLLECT:
        collect(state, club, move)
        return
    price = state.edition.fields.stadium.price
    club.cash -= price
    club.stadium += 1
    if state.tell:
        state.tell(Built(state.turn, -price, club.stadium))
    end_activity(state)


def contracts(state: State, club: Club) -> tuple[str, ...]:
    """Any contract higher than the one held, whose conditions the club meets."""
    return tuple(
        f"sign {number}"
        for number, contract in enumerate(state.edition.contracts, 1)
        if number > club.contract and all_hold(state, state.turn, contract.conditions)
    )


def sign(state: State, club: Club, move: str) -> None:
    club.contract = number_of(move)
    if state.tell:
        state.tell(Signed(state.turn, club.contract))
    end_activity(state)


def only_draw(state: State, club: Club) -> tuple[str, ...]:
    return ("draw",)


def draw(state: State, club: Club, move: str) -> None:
    state.phase, state.actor = "chance-card", CHANCE


def chance_cards(state: State) -> Sequence[str]:
    return tuple([f"card {card}" for card in state.chance_deck])


def apply_card(state: State, move: str) -> None:
    """Levels stay within 0 and the top, and counts at 0 or more. Cash comes last, under rule 6."""
    edition, club, name = state.edition, state.clubs[state.turn], word_of(move)
    card, top = edition.chance[name], edition.team.top_level
    state.chance_deck = without(state.chance_deck, name) or tuple(edition.chance)
    club.attack = min(top, max(0, club.attack + card.attack))
    club.defence = min(top, max(0, club.defence + card.defence))
    club.teamwork = max(0, club.teamwork + card.teamwork)
    club.speed = max(0, club.speed + card.speed)
    club.goal_cards = max(0, club.goal_cards + card.goal_cards)
    club.notes = max(0, club.notes + card.notes)
    if state.tell:
        state.tell(CardDrawn(state.turn, card.cash, name))
    settle(state, state.turn, card.cash)
    end_activity(state)


FIELDS = each_kind(
    {
        "match": MATCH,
        "bank": activity(bank_loans, borrow_at_par),
        "teamwork": CAMP,
        "speed": CAMP,
        "attack": CAMP,
        "defence": CAMP,
        "camp": CAMP,
        "youth": YOUTH,
        "chance": activity(only_draw, draw),
        "joker": activity(jokers, act_as),
        "tv": activity(only_collect, collect),
        "income": activity(only_collect, collect),
        "stadium": activity(stadium_offers, build_or_collect),
        "purchase": PURCHASE,
        "auction": AUCTION,
        "transfer": TRANSFER,
        "sale": SALE,
        "contract": activity(contracts, sign),
    }
)
CHANCE_CARD = Phase(chance_cards, apply_card)
