"""Goals'n'money in numbers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, assert_never, cast, get_args

from tarsas.core.game import Setup
from tarsas.core.moves import SKIP
from tarsas.games.goals.rules.club import FIGURES
from tarsas.games.goals.rules.contents import CUP
from tarsas.games.goals.rules.duel import ROLLS
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.fields import JOKERS
from tarsas.games.goals.rules.kinds import KINDS, VERB_OF_WORD, Verb
from tarsas.games.goals.rules.loans import BANK, LOAN_STEP
from tarsas.games.goals.rules.match import FIRST_KICKS, FULL_TIME, DuelKind, Period
from tarsas.games.goals.rules.pitch import GOALS, SHOOT, SIDES
from tarsas.games.goals.rules.training import COURSES
from tarsas.games.goals.rules.victory import EXCHANGE
from tarsas.games.goals.rules.view import View
from tarsas.spec.encoding import Encoding, Segment, among, one_hot, squashed

ONE_WORD = (SKIP, "enter", "collect", "build", "draw", "recruit", "auction", "accept", "refuse", SHOOT)
# What becomes 0.5 in an observation: about what a game usually reaches.
USUAL = {
    "cash": 30_000, "notes": 30_000, "goal_cards": 3, "attack": 3, "defence": 3, "teamwork": 3, "speed": 3,
    "stadium": 2, "contract": 1, "round": 15, "bid": 10_000, "stake": 10_000, "goals": 2,
    "level": 3, "value": 3, "stamina": 1, "rerolls": 1, "total": 10,
}  # fmt: skip
# The victory field is a part of its own.
CLUB_FIGURES = [figure for figure in FIGURES if figure != "victory"]
DUEL_FIGURES = ("level", "value", "rerolls", "total")


def _edition(setup: Setup[Any]) -> Edition:
    return cast(Edition, setup.edition)


def _rows(edition: Edition) -> range:
    return range(1, max(map(len, edition.board.columns)) + 1)


def _offers(setup: Setup[Any], verb: Verb) -> Iterable[str]:
    edition = _edition(setup)
    match verb:
        case "collect" | "build" | "draw" | "recruit" | "auction":
            return (verb,)
        case "as":
            return JOKERS
        case "train":
            return COURSES
        case "borrow":
            return [f"borrow {amount}" for amount in range(LOAN_STEP, BANK.most + 1, LOAN_STEP)]
        case "sign":
            return [f"sign {number + 1}" for number in range(len(edition.contracts))]
        case "challenge":
            return [f"challenge {seat}" for seat in range(len(setup.names))]
        case "buy":
            return [f"buy {star}" for star in edition.stars]
        case "sell":
            return [f"sell {star}" for star in edition.footballers]
    assert_never(verb)


def choices(setup: Setup[Any]) -> Iterator[str]:
    """An action's number is its first place here. So a new verb comes last, and the others keep theirs."""
    edition, offers = _edition(setup), {verb: _offers(setup, verb) for verb in VERB_OF_WORD.values()}
    yield from (*ONE_WORD, "reroll", "keep", *JOKERS, *COURSES, *edition.pitch.kickoffs, *offers["borrow"])
    yield from (f"go {row}" for row in _rows(edition))
    yield from (*offers["sign"], *offers["challenge"])
    yield from (f"pass {spot}" for spot in edition.pitch.spots)
    yield from (f"redeem {cards}" for rates in EXCHANGE.values() for cards in rates)
    yield from offers["buy"]
    for name, star in edition.footballers.items():
        yield from (f"sell {name}", f"penalty {name}")
        yield from (f"place {name} {spot}" for posts in edition.pitch.posts for spot in posts[star.role])
    yield from chain(*offers.values())


def draws(setup: Setup[Any]) -> Iterator[str]:
    edition = _edition(setup)
    yield from ROLLS
    yield from (f"mission {mission}" for mission in edition.missions)
    yield from (f"star {star}" for star in edition.footballers)
    yield from (f"card {card}" for card in edition.chance)


def secret_deal(view: View) -> list[str]:
    return [f"mission {club['mission']}" for club in view["players"] if club["mission"]]


def observe(setup: Setup[Any], view: View) -> Iterator[Segment]:
    edition, seats = _edition(setup), range(len(setup.names))
    rows, columns = _rows(edition), len(edition.board.columns)
    yield "phase", one_hot(view["phase"], setup.rules.phases)
    yield "round", _figures(view, "round")
    yield "column", one_hot((view["round"] - 1) % columns, range(columns))
    fields = dict(enumerate(edition.column(view["round"]), 1))
    yield "fields", [mark for row in rows for mark in one_hot(fields.get(row), KINDS)]
    for seat_key in ("turn", "bidder", "challenged"):
        yield seat_key, one_hot(view[seat_key], seats)
    for seats_key in ("moved", "queue", "entrants"):
        yield seats_key, among(view[seats_key], seats)
    yield "bid", _figures(view, "bid")
    yield "lot", one_hot(view["lot"], edition.stars)
    yield "market", among(view["market"], edition.stars)
    for seat, club in enumerate(view["players"]):
        yield f"player_{seat}.figures", _figures(club, *CLUB_FIGURES)
        yield f"player_{seat}.victory", one_hot(club["victory"], range(CUP + 1))
        yield f"player_{seat}.row", one_hot(club["row"], rows)
        yield f"player_{seat}.stars", among(club["stars"], edition.footballers)
        yield f"player_{seat}.mission", one_hot(club["mission"], edition.missions)
    yield from _match(edition, seats, _or_blank(view["match"]))


def _match(edition: Edition, seats: range, match: Mapping[str, Any]) -> Iterator[Segment]:
    places, duel = (*edition.pitch.spots, *GOALS), _or_blank(match["duel"])
    yield "match.period", one_hot(match["period"], get_args(Period))
    yield "match.step", [(match["step"] or 0) / (FULL_TIME + edition.pitch.golden_goal_steps)]
    yield "match.ball", one_hot(match["ball"], places)
    yield "match.holder", one_hot(match["holder"], SIDES)
    yield "duel.kind", one_hot(duel["kind"], get_args(DuelKind))
    yield "duel.striker", one_hot(duel["striker"], SIDES)
    for side in SIDES:
        lineup, kicks = _or_blank(match["lineup"])[side] or {}, _or_blank(match["kicks"])[side] or ()
        stars = [vars(edition.footballers[lineup[place]]) if place in lineup else {} for place in places]
        stakes = {bet["seat"]: bet for bet in match["bets"] or () if bet["on"] == side}
        yield f"{side}.seat", one_hot(match[side], seats)
        yield f"{side}.goals", [squashed(_or_blank(match["score"])[side] or 0, USUAL["goals"])]
        yield f"{side}.kicks", [squashed(len(kicks), FIRST_KICKS), squashed(sum(kicks), FIRST_KICKS)]
        yield f"{side}.stars", among(lineup, places)
        yield f"{side}.lineup", [figure for star in stars for figure in _figures(star, "value", "stamina")]
        yield f"{side}.stakes", [figure for seat in seats for figure in _figures(stakes.get(seat), "stake")]
        yield f"{side}.duel", _figures(duel[side], *DUEL_FIGURES)


def _or_blank(part: Mapping[str, Any] | None) -> Mapping[str, Any]:
    """A part of the view that is absent reads as None throughout, and so as zeros."""
    return part or defaultdict(lambda: None)


def _figures(part: Mapping[str, Any] | None, *keys: str) -> list[float]:
    return [squashed(_or_blank(part)[key] or 0, USUAL[key]) for key in keys]


ENCODING = Encoding(choices, draws, observe, ("bid", *(f"bet {side}" for side in SIDES)), secret_deal)
