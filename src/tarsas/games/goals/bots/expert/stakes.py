"""What a match means to the whole game for one who plays in it: the result, a goal, a card."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tarsas.games.goals.bots.expert.form import form_of
from tarsas.games.goals.bots.expert.judge import Judge
from tarsas.games.goals.bots.expert.results import wins
from tarsas.games.goals.rules.state import State
from tarsas.search.expectimax import Chance, Subtree

# Even a match that would be better lost is played to win: a win counts for at least this share of the chance.
_LEAST_STAKE = 0.02


class Stakes(NamedTuple):
    """In chances of winning the game."""

    lost: float
    win: float
    goal: float
    cards: Mapping[str, float]

    def chance(self, odds: float) -> float:
        return self.lost + self.win * odds


def stakes(judge: Judge, side: int, odds: float, cards: Iterable[str] = ()) -> Stakes:
    """For the seat to move, which plays this side with these odds and may spend such cards."""
    state, tree, form = judge.state, judge.tree(), form_of(judge.state.edition)

    def won_by(winner: int, there: State) -> Subtree[State]:
        return Chance([(weight, tree.rest(end)) for weight, end in wins(there, form, winner)])

    scored = state.copy()
    scored.clubs[judge.seat].goal_cards += 1
    nodes = {"won": won_by(side, state), "lost": won_by(1 - side, state), "goal": won_by(side, scored)}
    for card in (cards := list(cards)):
        spent = state.copy()
        setattr(club := spent.clubs[judge.seat], card, getattr(club, card) - 1)
        nodes[card] = Chance([(odds, won_by(side, spent)), (1 - odds, won_by(1 - side, spent))])
    chances = judge.solved(nodes)
    won, lost = chances["won"], chances["lost"]
    return Stakes(
        lost,
        max(won - lost, _LEAST_STAKE * lost * (1 - lost)),
        max(0.0, chances["goal"] - won),
        {card: max(0.0, odds * won + (1 - odds) * lost - chances[card]) for card in cards},
    )
