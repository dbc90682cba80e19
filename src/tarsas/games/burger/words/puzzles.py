"""The themes of the puzzles. `python -m training.mine_puzzles burger` writes the puzzles themselves."""

from tarsas.spec.puzzles import Puzzles, Theme
from tarsas.words.voice import later

PUZZLES = Puzzles(
    "tarsas.games.burger",
    {
        "hurry": Theme(later("Hurry a guest along")),
        "call": Theme(later("The right guest to call")),
        "theft": Theme(later("The right card to take")),
        "card": Theme(later("The card that counts")),
        "trade": Theme(later("A trip to START")),
        "patience": Theme(later("The guest can wait")),
        "step": Theme(later("A quiet step")),
    },
)
