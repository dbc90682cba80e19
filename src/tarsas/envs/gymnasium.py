"""One seat against our bots, as a Gymnasium environment. Importing this registers `tarsas/GAME-v0`."""

from collections.abc import Sequence
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tarsas.bots.arena import MAX_MOVES
from tarsas.bots.levels import Bot, checked_bot
from tarsas.core.errors import BadInput, IllegalMove, quoted
from tarsas.envs.extras import from_extra
from tarsas.envs.learning import RENDER_FPS, RENDER_MODES, Learning, Observation
from tarsas.envs.task import EditionSource, GameOptions, Task, whole_number
from tarsas.games import all_games, find_game

with from_extra("rl"):
    import gymnasium
    from gymnasium.error import ResetNeeded

FORFEIT = -1.0


class SeatEnv(Learning, gymnasium.Env[Observation, SupportsIndex]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012 - Gymnasium's own

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        bots: str | Sequence[str] = "medium",
        seat: int | None = None,
        edition: EditionSource = None,
        options: GameOptions = None,
        max_moves: int = MAX_MOVES,
        render_mode: str | None = None,
    ) -> None:
        """`bots` is a level for all the rivals, or one for each. With no `seat`, each episode draws one."""
        task = Task(game, players, edition, options, max_moves)
        super().__init__(task, render_mode)
        rivals = len(task.seats) - 1
        levels = bots if isinstance(bots, list | tuple) else [bots] * rivals
        if len(levels) != rivals:
            raise BadInput(
                f"bots must be a level, or a list of {rivals} for {players} players, not {quoted(bots)}."
            )
        self._levels = [checked_bot(level, find_game(game)) for level in levels]
        self._seats = task.seats if seat is None else [whole_number(seat, "seat", task.seats)]
        self.seat = self._seats[0]
        self.observation_space, self.action_space = self._spaces()
        self._dice = Random()
        self._bots: dict[int, Bot] = {}
        self._in_progress = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._dice = dice = Random(self.np_random.bytes(16))
        self.seat = dice.choice(self._seats)
        rivals = [seat for seat in self._task.seats if seat != self.seat]
        self._bots = {
            seat: Bot(level, dice.getrandbits(64)) for seat, level in zip(rivals, self._levels, strict=True)
        }
        self.game, self._in_progress = self._task.new_game(), True
        self._go_on()
        return self._observation(self.seat), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium's tools know no masks, so an action that is masked out cannot raise. It forfeits."""
        if not self._in_progress:
            raise ResetNeeded("No game is in progress: call reset() first.")
        task, game = self._task, self.game
        # A low `max_moves` can stop a game before this seat's first move.
        if not task.has_stopped(game):
            try:
                game.play(self.move_of(action))
            except IllegalMove as refusal:
                self._in_progress = False
                return self._observation(self.seat), FORFEIT, True, False, {"illegal": str(refusal)}
            self._go_on()
        self._in_progress = not task.has_stopped(game)
        over = game.actor is None
        cut_off = not over and not self._in_progress
        return self._observation(self.seat), task.returns(game)[self.seat], over, cut_off, {}

    def _go_on(self) -> None:
        """Chance and the bots play until this seat is to move or the game stops."""
        game = self.game
        while (actor := game.actor) != self.seat and not self._task.has_stopped(game):
            game.play(self._bots[actor].choose(game) if isinstance(actor, int) else game.draw(self._dice))
        if self.render_mode == "human":
            self.render()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name by which MaskablePPO asks for it."""
        return self._task.mask(self.game, self.seat).astype(np.bool_)

    def render(self) -> Any:
        """What this seat sees."""
        return self._render(self.seat)


env = SeatEnv

for _game in all_games():
    gymnasium.register(f"tarsas/{_game}-v0", f"{__name__}:SeatEnv", kwargs={"game": _game})
