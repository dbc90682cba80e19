"""The adapter for a game that declares no offers, as none did for Társas 0.1: they are found by name."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec

PLACES = {
    "words": "words.Narrator",
    "art": "art.Artist",
    "rules_page": "art.rulebook.rulebook",
    "lessons": "words.lessons.LESSONS",
    "strategies": "bots.LEVELS",
    "coach": "bots.coach.COACH",
    "odds": "odds.shown.ODDS",
    "standing_orders": "orders.ORDERS",
    "draws": "draws.next_draw",
    "pages": "pages.PAGES",
    "terminal": "terminal.TERMINAL",
    "study": "lab.STUDY",
    "kit": "press.KIT",
    "encoding": "encoding.ENCODING",
}

Loaders = Mapping[str, Callable[[], object]]


def loaders_by_name(package: str, otherwise: Loaders) -> Loaders:
    return {offer: partial(_found, package, place, otherwise[offer]) for offer, place in PLACES.items()}


@cache
def _found(package: str, place: str, otherwise: Callable[[], object]) -> object:
    *modules, name = place.split(".")
    for module in modules:
        # A small game's `bots` or `words` is one file, with no module below it.
        if not hasattr(import_module(package), "__path__") or not find_spec(package := f"{package}.{module}"):
            return otherwise()
    # A folder with no code, such as an `art` that holds only templates, offers nothing.
    return getattr(found, name) if (found := import_module(package)).__file__ else otherwise()
