"""The standing orders of Goals'n'money, which spare a player the decisions that they do not want."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from tarsas.core.game import Game
from tarsas.core.models import Model
from tarsas.core.moves import SKIP, number_of
from tarsas.games.goals.bots import bets, bids, duels, tactics
from tarsas.games.goals.rules.first_move import ENTRY_FEE
from tarsas.games.goals.rules.money import LARGEST_STATED, THOUSAND, Money
from tarsas.games.goals.rules.rounds import occasion
from tarsas.games.goals.rules.state import State
from tarsas.spec.orders import StandingOrders
from tarsas.words.narrator import Option
from tarsas.words.voice import Voice

FIRST_MOVE_LIMITS = (1000, 2000, 3000, 5000, 10_000)
STAR_LIMITS = (5000, 8000, 10_000, 12_000, 15_000, 20_000, 30_000)

Ceiling = Annotated[int, Field(ge=0, le=LARGEST_STATED)]
Occasion = Annotated[str, Field(max_length=40)]


class Orders(Model):
    empty_choices: Literal["skip", "ask"] = "skip"
    lineup: Literal["ask", "last", "best"] = "ask"
    rerolls: Literal["ask", "sensible"] = "ask"
    matches: Literal["ask", "play"] = "ask"
    bets: Literal["ask", "skip", "sensible"] = "ask"
    # The most to bid; 0 stays out.
    first_move: Literal["ask", "sensible"] | Ceiling = "ask"
    stars: Literal["ask", "sensible"] | Ceiling = "ask"
    # Orders for one match or auction, each with the `occasion` that it is for.
    same_lineup_in: Occasion = ""
    play_for_me_in: Occasion = ""
    bid_for_me_in: Occasion = ""
    bid_up_to: Ceiling = 0


def obey(game: Game[State], orders: Orders) -> str | None:
    state = game.state
    now = occasion(state.round, len(state.moved))
    plays_for_me = orders.matches == "play" or orders.play_for_me_in == now
    match state.phase:
        case _ if orders.empty_choices == "skip" and game.legal() == ("collect", SKIP):
            return "collect"
        case "entry" if orders.first_move == "sensible":
            return bids.enter_or_skip(game)
        case "entry" if isinstance(orders.first_move, int):
            wants = orders.first_move >= THOUSAND and state.clubs[state.seat].cash > ENTRY_FEE
            return "enter" if wants else SKIP
        case "first-move-bid" | "star-bid":
            standing = orders.stars if state.lot else orders.first_move
            return _bid(game, orders.bid_up_to if orders.bid_for_me_in == now else standing)
        case "bet" if orders.bets == "sensible":
            return bets.best_bet(game)
        case "bet" if orders.bets == "skip" or orders.play_for_me_in == now:
            return SKIP
        case "lineup":
            repeats = orders.lineup == "last" or orders.same_lineup_in == now
            as_before = _as_last_time(game) if repeats else None
            return as_before or (
                tactics.best_place(game) if plays_for_me or orders.lineup == "best" else None
            )
        case "reroll" if plays_for_me or orders.rerolls == "sensible":
            return duels.reroll_by_odds(game)
        case "reroll" if orders.empty_choices == "skip" and _nothing_to_gain(state):
            return "keep"
        case "kickoff" | "step" if plays_for_me:
            return tactics.best_step(game)
        case "penalty" if plays_for_me:
            return duels.surest_kicker(game)
    return None


def _bid(game: Game[State], ceiling: Literal["ask", "sensible"] | Money) -> str | None:
    """The least that leads, for as long as it is within the ceiling. One who must open does."""
    if ceiling == "ask":
        return None
    if ceiling == "sensible":
        return bids.bid_for_star(game) if game.state.lot else bids.bid_for_first_move(game)
    least = game.legal()[0]
    return least if number_of(least) <= ceiling or SKIP not in game.legal() else SKIP


def _nothing_to_gain(state: State) -> bool:
    """The side is ahead already, or would lose even with two sixes."""
    at_best = state.playing.copy()
    at_best.dice[at_best.side] = (6, 6)
    return state.playing.roller_leads() or not at_best.roller_leads()


def _as_last_time(game: Game[State]) -> str | None:
    """Each star goes where it stood last, or to the same post at the other end. A new one is asked about."""
    state, pitch = game.state, game.state.edition.pitch
    side = state.playing.placing[0]
    last_side, lineup = state.last_lineups.get(state.seat, (side, {}))
    for spot, star in lineup.items():
        places = [move for move in game.legal() if move.startswith(f"place {star} ")]
        if spot in pitch.spots and side != last_side:
            spot = pitch.spots[-1 - pitch.spots.index(spot)]
        if places:
            return f"place {star} {spot}" if f"place {star} {spot}" in places else places[0]
    return None


def options(voice: Voice) -> Sequence[Option]:
    say = voice.say
    ask = ("ask", say("Ask me"))

    def bidding(limits: Sequence[Money]) -> list[tuple[str | int, str]]:
        up_to = [(limit, say("Bid for me up to {sum}", sum=voice.dollars(limit))) for limit in limits]
        return [ask, (0, say("Stay out")), ("sensible", say("Bid sensibly for me")), *up_to]

    return (
        Option("first_move", say("The auction for the first move"), bidding(FIRST_MOVE_LIMITS)),
        Option("stars", say("Auctions of stars"), bidding(STAR_LIMITS)),
        Option(
            "lineup", say("My line-up"), [ask, ("last", say("As last time")), ("best", say("Pick it for me"))]
        ),
        Option(
            "bets", say("Bets"), [ask, ("skip", say("Never bet")), ("sensible", say("Bet only with an edge"))]
        ),
        Option("rerolls", say("Rerolls"), [ask, ("sensible", say("Reroll sensibly"))]),
        Option(
            "matches", say("My matches"), [("ask", say("I play them")), ("play", say("Play them for me"))]
        ),
        Option(
            "empty_choices", say("Choices with one sensible answer"), [("skip", say("Make them for me")), ask]
        ),
    )


ORDERS = StandingOrders(
    Orders,
    obey,
    options,
    none=Orders(empty_choices="ask").model_dump_json(exclude_defaults=True),
    one_off=frozenset({"same_lineup_in", "play_for_me_in", "bid_for_me_in", "bid_up_to"}),
)
