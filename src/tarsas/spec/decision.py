"""A decision in words, with no markup. A page shows it as its bar, and a terminal as a numbered list.

A choice carries a move, or a draft: half a decision, such as a sum or a chosen card, for which the decision
is described afresh. So neither the browser nor the terminal needs any rules.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

# The name of a macro of the game's art, and its arguments: ("star_card", "fw3"). A seat's is ("badge", seat).
Icon = tuple[str | int | None, ...]
# A choice that is "off" still sends its move, so that the answer can say why not.
Look = Literal["plain", "main", "quiet", "chosen", "off"]


class Choice(NamedTuple):
    title: str
    move: str | None = None
    detail: str = ""
    icon: Icon | None = None
    look: Look = "plain"
    # If it has a move too, that is all that the draft leaves, and a list goes straight to it.
    draft: str | None = None
    # Standing orders for the seat to move, such as `bets=skip`, in place of a move.
    order: str | None = None
    # The percentage of winning that it leaves to its player.
    chance: int | None = None
    # A digit that presses it.
    key: str | None = None
    # The title in short, where its icon or heading says the rest.
    label: str = ""
    # What a page's board, icon or heading shows of it, in words.
    terms: str = ""
    # A bar leaves it out, since the board, a tab or a stepper leads to it.
    is_folded: bool = False
    # A list begins with it.
    leads: bool = False


class Group(NamedTuple):
    choices: Sequence[Choice]
    title: str = ""
    # Side by side, one or two to a line, small tiles, tiles in one line, or cards and dice with no words.
    layout: Literal["row", "list", "pairs", "tiles", "line", "cards", "dice"] = "row"
    # It repeats what the board offers, for screens on which the board is small.
    for_phones: bool = False
    # A list leaves out tabs, since it has the folded choices that they lead to.
    is_listed: bool = True

    @property
    def unfolded(self) -> list[Choice]:
        return [choice for choice in self.choices if not choice.is_folded]


class Stepper(NamedTuple):
    """A sum, with what it would lead to shown first."""

    outcome: str
    amount: str
    less: tuple[Choice, ...]
    more: tuple[Choice, ...]
    # What the sum brings on average, where the odds are known.
    expected: str = ""


class Decision(NamedTuple):
    """Whose move it is, and what they can do. Those who wait get no parts."""

    seat: int | None
    prompt: str
    hint: str = ""
    parts: tuple[Group | Stepper, ...] = ()
    icon: Icon | None = None
    # The hint over a list, if the other points at the board or leans on an icon.
    list_hint: str = ""


def die_faces(
    title: str, face: Callable[[int], Icon], choice: Callable[[int, str], Choice], by_keys: bool = True
) -> Group:
    """The six faces of a die that is entered at a real table. `choice` gets a face's pips and its title."""
    faces = (
        choice(pips, f"{title}: {pips}")._replace(icon=face(pips), key=str(pips) if by_keys else None)
        for pips in range(1, 7)
    )
    return Group(tuple(faces), title, "dice")
