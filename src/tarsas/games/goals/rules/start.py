"""The first state of a game: before the set-up, or a position."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, StrictInt

from tarsas.core.errors import quoted, suggestion
from tarsas.core.models import Count, Model, Word, check, parse
from tarsas.games.goals.rules.club import STARTING_CASH, Club
from tarsas.games.goals.rules.edition import COPIES_OF_A_MISSION, Edition
from tarsas.games.goals.rules.money import Sum
from tarsas.games.goals.rules.options import Options
from tarsas.games.goals.rules.rounds import begin_round
from tarsas.games.goals.rules.state import State


class StartingClub(Model):
    cash: Sum = STARTING_CASH
    notes: Sum = 0
    victory: Count = 0
    goal_cards: Count = 0
    attack: Count | None = None
    defence: Count | None = None
    teamwork: Count = 0
    speed: Count = 0
    stadium: Count = 0
    contract: Count = 0
    stars: tuple[Word, ...] = ()
    row: Count | None = None
    mission: Word | None = None


class Position(Model):
    round: Annotated[StrictInt, Field(ge=1, le=10**9)] = 1
    market: tuple[Word, ...] = ()
    players: tuple[StartingClub, ...] | None = None

    def cards(self) -> list[str]:
        return [*self.market, *(star for player in self.players or () for star in player.stars)]


def start(edition: Edition, names: tuple[str, ...], options: Options, position: object) -> State:
    check("edition", edition.problems_for(len(names)))
    clubs = [Club(edition.team.start_level) for _ in names]
    decks = tuple(edition.stars), tuple(edition.youths), tuple(edition.chance)
    state = State(edition, names, options, clubs, *decks)
    if position is not None:
        given = parse(Position, position, "position")
        check("position", [*_player_problems(given, state), *_card_problems(given, edition)])
        _arrange(state, given)
    return state


def _arrange(state: State, position: Position) -> None:
    for club, player in zip(state.clubs, position.players or (), strict=False):
        for key, value in player:
            if value is not None:
                setattr(club, key, value)
    out = set(position.cards())
    state.star_deck = tuple(star for star in state.star_deck if star not in out)
    state.youth_deck = tuple(star for star in state.youth_deck if star not in out)
    state.market = position.market
    state.round = position.round
    begin_round(state)


def _player_problems(position: Position, state: State) -> Iterator[str]:
    edition, players = state.edition, position.players or ()
    if position.players is not None and len(players) != len(state.names):
        yield f"players: it has {len(players)} entries for {len(state.names)} seats"
    tops = {
        "attack": edition.team.top_level,
        "defence": edition.team.top_level,
        "stadium": edition.fields.stadium.top_level,
        "contract": len(edition.contracts),
    }
    rows = len(edition.column(position.round - 1))
    for seat, player in enumerate(players):
        for key, top in tops.items():
            if (getattr(player, key) or 0) > top:
                yield f"players[{seat}].{key}: it is {getattr(player, key)}, and the top is {top}"
        if player.victory >= state.options.target:
            yield f"players[{seat}].victory: on field {player.victory} the cup is already won"
        if player.row is not None and not 1 <= player.row <= rows:
            yield f"players[{seat}].row: {player.row} is off the board, whose rows are 1 to {rows}"
    for row, pawns in Counter(player.row for player in players if player.row).items():
        if pawns > 1:
            yield f"players: two pawns stand on row {row}"


def _card_problems(position: Position, edition: Edition) -> Iterator[str]:
    for star, places in Counter(position.cards()).items():
        if star not in edition.footballers:
            yield f"there is no star {quoted(star)}"
        elif places > 1:
            yield f"the star {star} is in two places"
    for star in position.market:
        if star in edition.youths:
            yield f"market: {star} is a youth, and only stars come to the market"
    if len(position.market) > edition.fields.market.size:
        yield f"market: it has {len(position.market)} stars for {edition.fields.market.size} places"
    for mission, copies in Counter(
        player.mission for player in position.players or () if player.mission
    ).items():
        if mission not in edition.missions:
            yield f"there is no mission {quoted(mission)}; {suggestion(mission, edition.missions)}"
        elif copies > COPIES_OF_A_MISSION:
            yield f"the mission {mission} has only two copies, not {copies}"
