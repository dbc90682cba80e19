"""A decision as a numbered list."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tarsas.spec.decision import Choice, Decision, Group


class Menu(NamedTuple):
    """It need not hold every legal move. One that is not legal keeps its number, and is crossed out."""

    prompt: str
    note: str
    choices: Sequence[Choice]


def menu_of(decision: Decision, draft: str) -> Menu:
    """Each choice once, but for what the draft holds already. Standing orders come last."""
    groups = (part for part in decision.parts if isinstance(part, Group) and part.is_listed)
    choices = dict.fromkeys(
        it for group in groups for it in group.choices if not (draft and it.look == "chosen")
    )
    in_order = sorted(choices, key=lambda choice: (not choice.leads, choice.order is not None))
    return Menu(decision.prompt, decision.list_hint or decision.hint, in_order)


def way_to(move: str, menu_for: Callable[[str], Menu], draft: str, tried: set[str]) -> list[str]:
    """The choices that lead from this draft to a move, through any drafts that are not `tried`."""
    for number, choice in enumerate(menu_for(draft).choices, 1):
        if choice.move == move:
            return [f"{number}. {choice.title}"]
        if choice.move is None and choice.draft is not None and choice.draft not in tried:
            tried.add(choice.draft)
            if rest := way_to(move, menu_for, choice.draft, tried):
                return [f"{number}. {choice.title}", *rest]
    return []
