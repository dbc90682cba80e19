"""The game as plain data, with the missions that a viewer may not see left out."""

from collections.abc import Collection
from typing import Any

from tarsas.core.rules import View
from tarsas.games.goals.rules.match import Match
from tarsas.games.goals.rules.pitch import SIDES
from tarsas.games.goals.rules.secrets import mission_is_open
from tarsas.games.goals.rules.state import State


def view(state: State, seats: Collection[int]) -> View:
    return {
        "round": state.round,
        "players": [_player(state, seat, seats) for seat in range(len(state.clubs))],
        "market": list(state.market),
        "match": state.match and _match(state.match, state.phase),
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


def _player(state: State, seat: int, seats: Collection[int]) -> dict[str, Any]:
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


def _match(match: Match, phase: str) -> dict[str, Any]:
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
        "duel": match.duel and _duel(match, decided=phase not in ("roll", "reroll")),
        "kicks": {name: match.kicks_of(side) for side, name in enumerate(SIDES)},
        "winner": None if match.winner is None else SIDES[match.winner],
    }


def _duel(match: Match, decided: bool) -> dict[str, Any]:
    duel: dict[str, Any] = {
        "kind": match.duel,
        "striker": SIDES[match.striker],
        "from": match.origin,
        "winner": SIDES[match.striker if match.striker_wins() else 1 - match.striker] if decided else None,
    }
    for side, name in enumerate(SIDES):
        dice = match.dice[side]
        duel[name] = match.duellists[side]._asdict() | {
            "dice": dice and list(dice),
            "total": dice and match.total(side),
            "rerolls": match.rerolls[side],
        }
    return duel
