"""The themes of the puzzles. `python -m training.mine_puzzles goals` writes the puzzles themselves."""

from tarsas.spec.puzzles import Puzzles, Theme
from tarsas.words.voice import later

PUZZLES = Puzzles(
    "tarsas.games.goals",
    {
        "hold-fire": Theme(later("Hold your fire"), is_exact=True),
        "detour": Theme(later("The long way round"), is_exact=True),
        "trap": Theme(later("The short cut is a trap"), is_exact=True),
        "chase": Theme(later("Chase the game"), is_exact=True),
        "gap": Theme(later("Find the gap"), is_exact=True),
        "field": Theme(later("The right field")),
        "goal-cards": Theme(later("Timing the goal cards")),
        "offer": Theme(later("The right offer")),
    },
)
