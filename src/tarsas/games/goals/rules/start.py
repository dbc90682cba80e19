"""The first state of a game: before the set-up, or a position."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, StrictInt

from tarsas.core.errors import Phrase, quoted, suggestion
from tarsas.core.models import Count, Model, Word, check, parse
from tarsas.core.problems import at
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
        yield at(
            "players",
            Phrase("it has {count} entries for {seats} seats", count=len(players), seats=len(state.names)),
        )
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
                yield at(
                    f"players[{seat}].{key}",
                    Phrase("it is {level}, and the top is {top}", level=getattr(player, key), top=top),
                )
        if player.victory >= state.options.target:
            yield at(
                f"players[{seat}].victory",
                Phrase("on field {field} the cup is already won", field=player.victory),
            )
        if player.row is not None and not 1 <= player.row <= rows:
            yield at(
                f"players[{seat}].row",
                Phrase("{row} is off the board, whose rows are 1 to {rows}", row=player.row, rows=rows),
            )
    for row, pawns in Counter(player.row for player in players if player.row).items():
        if pawns > 1:
            yield at("players", Phrase("two pawns stand on row {row}", row=row))


def _card_problems(position: Position, edition: Edition) -> Iterator[str]:
    for star, places in Counter(position.cards()).items():
        if star not in edition.footballers:
            yield Phrase("there is no star {star}", star=quoted(star))
        elif places > 1:
            yield Phrase("the star {star} is in two places", star=star)
    for star in position.market:
        if star in edition.youths:
            yield at("market", Phrase("{star} is a youth, and only stars come to the market", star=star))
    if len(position.market) > edition.fields.market.size:
        yield at(
            "market",
            Phrase(
                "it has {count} stars for {size} places",
                count=len(position.market),
                size=edition.fields.market.size,
            ),
        )
    for mission, copies in Counter(
        player.mission for player in position.players or () if player.mission
    ).items():
        if mission not in edition.missions:
            yield at(
                "",
                Phrase("there is no mission {mission}", mission=quoted(mission)),
                suggestion(mission, edition.missions),
            )
        elif copies > COPIES_OF_A_MISSION:
            yield Phrase(
                "the mission {mission} has only two copies, not {copies}", mission=mission, copies=copies
            )
