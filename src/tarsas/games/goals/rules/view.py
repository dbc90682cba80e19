"""The game as plain data, with the missions that a viewer may not see left out."""

from collections.abc import Collection
from typing import TypedDict

from tarsas.games.goals.rules.match import DuelKind, Match, Period
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.pitch import SIDES, Side
from tarsas.games.goals.rules.secrets import mission_is_open
from tarsas.games.goals.rules.state import State


class ClubView(TypedDict):
    name: str
    cash: Money
    notes: Money
    victory: int
    goal_cards: int
    attack: int
    defence: int
    teamwork: int
    speed: int
    stadium: int
    contract: int
    stars: list[str]
    row: int | None
    mission: str | None


class BetView(TypedDict):
    seat: int
    on: Side
    stake: Money


class DuellistView(TypedDict):
    star: str | None
    skill: str | None
    level: int
    value: int
    stamina: int
    dice: list[int] | None
    total: int | None
    rerolls: int


# Not a class, since `from` is a keyword.
DuelView = TypedDict(
    "DuelView",
    {
        "kind": DuelKind,
        "striker": Side,
        "from": str | None,
        "winner": Side | None,
        "dark": DuellistView,
        "light": DuellistView,
    },
)


class MatchView(TypedDict):
    dark: int
    light: int
    score: dict[Side, int]
    lineup: dict[Side, dict[str, str]]
    bets: list[BetView]
    period: Period
    step: int
    ball: str | None
    holder: Side
    duel: DuelView | None
    kicks: dict[Side, list[bool]]
    winner: Side | None


class View(TypedDict):
    round: int
    players: list[ClubView]
    market: list[str]
    match: MatchView | None
    winners: list[int]
    phase: str
    turn: int
    moved: list[int]
    queue: list[int]
    entrants: list[int]
    bid: Money
    bidder: int | None
    lot: str | None
    challenged: int | None
    played_last: list[str]
    target: int
    exchange: str


def view(state: State, seats: Collection[int]) -> View:
    return {
        "round": state.round,
        "players": [_player(state, seat, seats) for seat in range(len(state.clubs))],
        "market": list(state.market),
        "match": _match(state.match, state.phase) if state.match else None,
        "winners": list(state.winners),
        "phase": state.phase,
        "turn": state.turn,
        "moved": list(state.moved),
        "queue": list(state.queue),
        "entrants": list(state.entrants),
        "bid": state.bid,
        "bidder": state.bidder,
        "lot": state.lot,
        "challenged": state.challenged,
        "played_last": _played_last(state) if state.phase == "lineup" else [],
        "target": state.options.target,
        "exchange": state.options.exchange,
    }


def _played_last(state: State) -> list[str]:
    """The stars who were on the pitch in the latest match of the seat to move."""
    _, lineup = state.last_lineups.get(state.seat, (0, {}))
    return list(lineup.values())


def _player(state: State, seat: int, seats: Collection[int]) -> ClubView:
    club = state.clubs[seat]
    mission = club.mission if mission_is_open(state, seat, seats) else None
    return {
        "name": state.names[seat],
        "cash": club.cash,
        "notes": club.notes,
        "victory": club.victory,
        "goal_cards": club.goal_cards,
        "attack": club.attack,
        "defence": club.defence,
        "teamwork": club.teamwork,
        "speed": club.speed,
        "stadium": club.stadium,
        "contract": club.contract,
        "stars": list(club.stars),
        "row": club.row,
        "mission": mission,
    }


def _match(match: Match, phase: str) -> MatchView:
    return {
        "dark": match.seats[0],
        "light": match.seats[1],
        "score": dict(zip(SIDES, match.score, strict=True)),
        "lineup": {side: dict(lineup) for side, lineup in zip(SIDES, match.lineups, strict=True)},
        "bets": [{"seat": bet.seat, "on": SIDES[bet.side], "stake": bet.stake} for bet in match.bets],
        "period": match.period,
        "step": match.step,
        "ball": match.ball,
        "holder": SIDES[match.holder],
        "duel": _duel(match, decided=phase not in ("roll", "reroll")),
        "kicks": {name: match.kicks_of(side) for side, name in enumerate(SIDES)},
        "winner": None if match.winner is None else SIDES[match.winner],
    }


def _duel(match: Match, decided: bool) -> DuelView | None:
    if match.duel is None:
        return None
    return {
        "kind": match.duel,
        "striker": SIDES[match.striker],
        "from": match.origin,
        "winner": SIDES[match.striker if match.striker_wins() else 1 - match.striker] if decided else None,
        "dark": _duellist(match, 0),
        "light": _duellist(match, 1),
    }


def _duellist(match: Match, side: int) -> DuellistView:
    it, dice = match.duellists[side], match.dice[side]
    return {
        "star": it.star,
        "skill": it.skill,
        "level": it.level,
        "value": it.value,
        "stamina": it.stamina,
        "dice": list(dice) if dice else None,
        "total": match.total(side) if dice else None,
        "rerolls": match.rerolls[side],
    }
