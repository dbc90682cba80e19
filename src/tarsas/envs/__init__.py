"""The games in the shapes of PettingZoo, Gymnasium and OpenSpiel. Each module needs its library's extra."""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    """Each is loaded when it is first named."""
    if name not in ("gymnasium", "openspiel", "pettingzoo"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
