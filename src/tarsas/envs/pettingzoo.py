"""Any game as a PettingZoo AEC environment. It rolls the dice itself, so every agent is a seat."""

from random import Random
from typing import Any, SupportsIndex

from tarsas.bots.arena import MAX_MOVES
from tarsas.core.rules import CHANCE
from tarsas.envs.extras import from_extra
from tarsas.envs.learning import RENDER_FPS, RENDER_MODES, Learning, Observation
from tarsas.envs.task import EditionSource, GameOptions, Task

with from_extra("rl"):
    from gymnasium.error import ResetNeeded
    from gymnasium.spaces import Space
    from pettingzoo import AECEnv


class TableEnv(Learning, AECEnv):  # type: ignore[misc]
    def __init__(self, task: Task, render_mode: str | None = None) -> None:
        super().__init__(task, render_mode)
        self.metadata = {
            "name": f"tarsas_{task.setup.rules.game}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": RENDER_FPS,
            "is_parallelizable": False,
        }
        self.possible_agents = list(task.setup.names)
        self.agents: list[str] = []
        self.observation_spaces: dict[str, Space[Any]] = {}
        self.action_spaces: dict[str, Space[Any]] = {}
        for agent in self.possible_agents:
            self.observation_spaces[agent], self.action_spaces[agent] = self._spaces()
        self._dice = Random()

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the dice go on from the game before."""
        if seed is not None:
            self._dice = Random(int(seed))
        self.game = self._task.new_game()
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        return self._observation(self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """An action that is masked out raises IllegalMove, and changes nothing."""
        if not self.agents:
            raise ResetNeeded("No game is in progress: call reset() first.")
        if self._task.has_stopped(self.game):
            self._was_dead_step(action)
        else:
            self.game.play(self.move_of(action))  # type: ignore[arg-type]  # None is refused like any other
            self._go_on()

    def _go_on(self) -> None:
        """Rolls and draws until a seat is to move or the game stops."""
        task, game = self._task, self.game
        while game.actor == CHANCE and not task.has_stopped(game):
            game.play(game.draw(self._dice))
        if isinstance(game.actor, int):
            self.agent_selection = self.agents[game.actor]
        self.rewards = dict(zip(self.agents, task.returns(game), strict=True))
        # Only the last move is rewarded, so there is nothing to add up.
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, game.actor is None)
        self.truncations = dict.fromkeys(self.agents, game.actor is not None and task.has_stopped(game))
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        return self._render(None)

    def close(self) -> None:
        """It holds nothing to release."""


def env(
    game: str,
    players: int = 2,
    *,
    edition: EditionSource = None,
    options: GameOptions = None,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> TableEnv:
    """The agents are `player_0`, `player_1` and so on. A bad argument raises ValueError."""
    return TableEnv(Task(game, players, edition, options, max_moves), render_mode)
