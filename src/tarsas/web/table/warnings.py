"""Asking a player first, before what they do takes their game's rating away."""

from tarsas.hosting.hall import Decide
from tarsas.table.state import Change
from tarsas.table.table import Table
from tarsas.web.live.socket import Action
from tarsas.words.voice import later

WARNINGS = {
    "hint": later("With a hint, this game will not be rated."),
    "undo": later("If a decision is taken back, this game will not be rated."),
    "hand-over": later("If a bot stands in, this game will not be rated."),
    "link": later("Anyone could play for them with a new link, so this game will not be rated."),
}


class Unsure(Exception):
    """Nothing was changed. The page asks its player, and may send the action again as sure."""


def warning_first(action: Action, decide: Decide) -> Decide:
    def decide_if_sure(table: Table) -> Change | None:
        change = decide(table)
        is_in_doubt = action.do in WARNINGS and not action.sure and table.saved.is_rated
        if change and is_in_doubt and (action.do == "undo" or not change.table.is_rated):
            raise Unsure
        return change

    return decide_if_sure
