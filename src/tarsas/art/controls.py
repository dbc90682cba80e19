"""The bar, which always says whose move it is and what they can do.

A control carries a move, which the page sends as it is, or a draft: half a decision, such as a sum
or a chosen card, for which the server draws the controls afresh. So the browser needs no rules.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from markupsafe import Markup

from tarsas.art.coaching import Advice


@dataclass(frozen=True, slots=True)
class Button:
    title: str
    move: str | None = None
    draft: str | None = None
    detail: str = ""
    picture: Markup | None = None
    # A button that is "off" still sends its move, so that the answer can say why not.
    look: Literal["plain", "main", "quiet", "chosen", "off"] = "plain"
    # Standing orders for the seat to move, such as `bets=skip`, in place of a move.
    order: str | None = None
    # The percentage of winning that it leaves to its player.
    chance: int | None = None
    # A digit that presses it.
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Group:
    buttons: tuple[Button, ...]
    title: str = ""
    # Side by side, one or two to a line, small tiles, or cards and dice that are their own picture.
    layout: Literal["row", "list", "pairs", "tiles", "cards", "dice"] = "row"
    # It repeats what the board offers, for screens on which the board is small.
    for_phones: bool = False


@dataclass(frozen=True, slots=True)
class Stepper:
    """A sum, with what it would lead to shown first."""

    outcome: str
    amount: str
    less: tuple[Button, ...]
    more: tuple[Button, ...]
    # What the sum brings on average, where the odds are known.
    expected: str = ""


@dataclass(frozen=True, slots=True)
class Bar:
    seat: int | None
    prompt: str
    hint: str = ""
    parts: tuple[Group | Stepper, ...] = ()
    picture: Markup | None = None
    advice: Advice | None = None


def die_faces(
    title: str, face: Callable[[int], Markup], button: Callable[[int, str], Button], by_keys: bool = True
) -> Group:
    """The six faces of a die that is entered at a real table. `button` gets a face's pips and its title."""
    faces = (
        replace(button(pips, f"{title}: {pips}"), picture=face(pips), key=str(pips) if by_keys else None)
        for pips in range(1, 7)
    )
    return Group(tuple(faces), title, "dice")
