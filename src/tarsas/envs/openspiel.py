"""The games in OpenSpiel. Importing this registers `tarsas_burger`, `tarsas_goals` and so on."""

import json
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar, cast

import numpy as np

from tarsas.bots.arena import MAX_MOVES
from tarsas.bots.levels import new_bot
from tarsas.core.errors import BadInput
from tarsas.core.game import Game
from tarsas.core.rules import CHANCE
from tarsas.envs.actions import Actions
from tarsas.envs.extras import from_extra
from tarsas.envs.task import Task
from tarsas.games import all_games
from tarsas.spec import GameSpec

with from_extra("openspiel"):
    import pyspiel

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _option_defaults(spec: GameSpec) -> dict[str, Any]:
    """A parameter cannot be None, so 0 stands for it."""
    return {key: 0 if value is None else value for key, value in spec.rules.options()}


def _game_type(spec: GameSpec) -> Any:
    kinds, players = pyspiel.GameType, spec.rules.players
    settings = {"players": players[0], "edition": spec.default_edition, "max_moves": MAX_MOVES}
    return kinds(
        short_name=f"tarsas_{spec.id}",
        long_name=f"{spec.title} (Társas)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        # ISMCTS refuses a game of any other kind, and one with no secrets is a special case of this.
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=settings | _option_defaults(spec),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    spec: ClassVar[GameSpec]

    def __init__(self, params: Mapping[str, Any]) -> None:
        spec = self.spec
        options = {key: params[key] for key, usual in _option_defaults(spec).items() if params[key] != usual}
        self.task = task = Task(spec.id, params["players"], params["edition"], options, params["max_moves"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(task.actions.names),
            max_chance_outcomes=len(task.draws.names),
            num_players=len(task.seats),
            min_utility=-1 / (len(task.seats) - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=task.max_moves,
        )
        super().__init__(_game_type(spec), info, params)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.task.max_moves

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "Observer":
        # With no type to give, OpenSpiel passes the parameters first.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadInput(
                "The only observer is one seat's, with all that is public, and it has no parameters."
            )
        return Observer(self.task, kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.spec.id, self.get_parameters())


def _load(game: str, params: Mapping[str, Any]) -> Any:
    """Unpickling this imports the module, and so registers the game in another process."""
    return pyspiel.load_game(f"tarsas_{game}", params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.task = game.task
        self.game: Game[Any] = self.task.new_game()

    def current_player(self) -> int:
        actor = self.game.actor
        if self.task.has_stopped(self.game):
            return _TERMINAL
        return actor if isinstance(actor, int) else _CHANCE

    def is_terminal(self) -> bool:
        return self.task.has_stopped(self.game)

    def returns(self) -> list[float]:
        return self.task.returns(self.game)

    def _actions(self) -> Actions:
        return self.task.draws if self.game.actor == CHANCE else self.task.actions

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.task.actions.offered(self.game.legal()))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        weights = self.game.chances()
        whole = sum(weights.values())
        offered = self.task.draws.offered(tuple(weights))
        return sorted([(action, weights[move] / whole) for action, move in offered.items()])

    def _apply_action(self, action: int) -> None:
        self.game.play(self._actions().move(action, self.game.legal()))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return self.task.draws.name(action)
        offered = self.task.actions.offered(self.game.legal()) if player == self.game.actor else {}
        return offered.get(action) or self.task.actions.name(action)

    def action_of(self, move: str) -> int:
        """The action of a legal move. A sum between two rungs goes down to the lower."""
        return self._actions().action(move, self.game.legal())

    def public_history(self) -> list[int]:
        """The actions since the secrets were dealt. A deal's last cards may be forced, and so no action."""
        dealt = sum(a == b for a, b in zip(self._secret_deal(self.game), self.game.moves(), strict=False))
        history: list[int] = self.history()
        return history[dealt:]

    def _secret_deal(self, game: Game[Any]) -> list[str]:
        deal = self.task.encoding.secret_deal
        return list(deal(game.view_for(self.task.seats))) if deal else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """The same game after another secret deal. It is played again, so that its history too is true."""
        deal = self._secret_deal(self.game.imagine(player, Random(sampler())))
        if not deal:
            return cast(SpielState, self.clone())
        twin = SpielState(self.get_game())
        for move in deal:
            if move in twin.game.legal():
                twin.apply_action(twin.action_of(move))
        for action in self.public_history():
            twin.apply_action(action)
        return twin

    def __str__(self) -> str:
        return self.task.text(self.game, None)


class Observer:
    """One seat's view. With perfect recall it has the public actions too, and no tensor."""

    def __init__(self, task: Task, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self._numbers = np.zeros(task.size, np.float32)
        self.tensor = None if perfect_recall else self._numbers
        self.dict = (
            {} if perfect_recall else {name: self._numbers[part] for name, part in task.layout.items()}
        )

    def set_from(self, state: SpielState, player: int) -> None:
        self._numbers[:] = state.task.observation(state.game, player)

    def string_from(self, state: SpielState, player: int) -> str:
        known = {"seat": player, "view": state.game.view(player)}
        return json.dumps(known | {"actions": state.public_history()} if self._perfect_recall else known)


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """One of our levels as an OpenSpiel bot, for any seat."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        super().__init__()
        self._bot = new_bot(level, seed)

    def restart_at(self, state: SpielState) -> None:
        """It keeps nothing between moves."""

    def step(self, state: SpielState) -> int:
        return state.action_of(self._bot.choose(state.game))


for _spec in all_games().values():
    if _spec.encoding():
        # A class, since OpenSpiel lets go of it after Python has ended, when freeing a function aborts.
        pyspiel.register_game(_game_type(_spec), type("SpielGame", (SpielGame,), {"spec": _spec}))
