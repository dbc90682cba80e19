"""The exact odds of a shoot-out, with the kickers in order of their chance to score (rules 25 and 26)."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count, repeat

from tarsas.games.goals.odds.duels import duel_odds
from tarsas.games.goals.odds.fixture import Fixture
from tarsas.games.goals.rules.match import FIRST_KICKS, Duellist, kicking_side
from tarsas.games.goals.rules.pitch import DARK, GOALS, LIGHT, Pitch


def _chances(fixture: Fixture, side: int, kicked: Collection[str]) -> Iterator[float]:
    """Of each kick that a side has still to take. Only attackers stand where team attack counts."""
    ours, keeper = fixture.players[side], fixture.players[1 - side][GOALS[1 - side]]
    plain = Duellist(level=fixture.attack[side])
    kickers = [
        plain._replace(value=player.value if player.skill == "attack" else 0, stamina=player.stamina)
        for player in ours.values()
        if player.star and player.star not in kicked
    ]
    yield from sorted([duel_odds("penalty", kicker, keeper) for kicker in kickers], reverse=True)
    yield from repeat(duel_odds("penalty", plain, keeper))


def shootout_odds(
    pitch: Pitch, fixture: Fixture, kicks: Sequence[bool] = (), kicked: Collection[str] = ()
) -> float:
    """Dark's chance after these kicks."""
    chances = [_chances(fixture, side, kicked) for side in (DARK, LIGHT)]
    bare_from, bare = (
        2 * (FIRST_KICKS + pitch.sudden_death_pairs),
        duel_odds("penalty", Duellist(), Duellist()),
    )
    won, leads = 0.0, {sum(_gain(kick) for kick, scored in enumerate(kicks) if scored): 1.0}
    for kick in count(len(kicks)):
        if kick >= 2 * FIRST_KICKS and kick % 2 == 0:
            won += sum([share for lead, share in leads.items() if lead > 0])
            leads = {0: leads.get(0, 0.0)}
            if kick >= bare_from:
                break
        scores = bare if kick >= bare_from else next(chances[kicking_side(kick)])
        after: dict[int, float] = defaultdict(float)
        for lead, share in leads.items():
            after[lead + _gain(kick)] += share * scores
            after[lead] += share * (1 - scores)
        leads = after
    # Bare dice favour neither side.
    return won + leads[0] / 2


def _gain(kick: int) -> int:
    return 1 if kicking_side(kick) == DARK else -1
