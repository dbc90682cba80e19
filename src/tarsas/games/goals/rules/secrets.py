"""The one secret of the game: a mission, until its owner reaches field 6."""

from collections.abc import Collection
from random import Random

from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.edition import COPIES_OF_A_MISSION
from tarsas.games.goals.rules.state import State


def mission_is_open(state: State, owner: int, seats: Collection[int]) -> bool:
    return owner in seats or state.clubs[owner].victory >= MISSION_FIELD or bool(state.winners)


def forget(state: State, seat: int, rng: Random) -> None:
    """Deal the missions that this seat cannot see afresh, from the cards that it has not seen."""
    unseen = list(state.edition.missions) * COPIES_OF_A_MISSION
    hidden = []
    for owner, club in enumerate(state.clubs):
        if state.phase == "mission" and club.mission is None:
            break
        if not mission_is_open(state, owner, (seat,)):
            hidden.append(club)
        elif club.mission:
            unseen.remove(club.mission)
    for club, mission in zip(hidden, rng.sample(unseen, len(hidden)), strict=True):
        club.mission = mission
