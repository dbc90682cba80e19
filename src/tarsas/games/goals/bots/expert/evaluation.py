"""Each seat's chance of winning, by a network that `python -m training.tune_goals` fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources

from tarsas.games.goals.bots.expert.features import FEATURES, Missions, features
from tarsas.games.goals.rules.state import State
from tarsas.search.network import Network, softmax


@cache
def tuned_network() -> Network:
    text = resources.files(__package__).joinpath("network.json").read_text("utf-8")
    return Network.from_json(text, list(FEATURES))


@dataclass(frozen=True)
class Evaluation:
    network: Network
    missions: Missions
    # The seat that `expert` plays, if any. The others are taken to be ordinary players.
    expert: int | None

    def __call__(self, states: Sequence[State]) -> list[list[float]]:
        scores = self.network.scores(features(states, self.missions, self.expert))
        chances: list[list[float]] = softmax(scores).tolist()
        for place, state in enumerate(states):
            if state.winners:
                chances[place] = [float(seat in state.winners) for seat in range(len(state.clubs))]
        return chances
