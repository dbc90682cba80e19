"""Jinja, set up the same way for every drawing and page."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup

from tarsas.art.captions import caption
from tarsas.art.files import template_folders
from tarsas.art.palette import COLOURS

# How many drawings of small, much repeated pieces are kept.
REMEMBERED = 4096


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        """Jinja first asks whether a function wants the context. Ours never do, and asking is slow."""
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        return function(*arguments, **named)


@cache
def environment(package: str) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(template_folders(package)),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.context_class = _Context
    jinja.globals |= {"COLOURS": COLOURS, "caption": caption, "remembered": lru_cache(REMEMBERED, typed=True)}
    return jinja


class Macros:
    """One template's macros, with the values that they all see."""

    def __init__(self, package: str, template: str, **values: Any) -> None:
        self._package, self._values = package, values
        self._module = environment(package).get_template(template).make_module(values)

    def of(self, template: str, **more: Any) -> "Macros":
        """Another template of the same package, which sees the same values and these."""
        return Macros(self._package, template, **(self._values | more))

    def __call__(self, macro: str, /, *arguments: object, **named: object) -> Markup:
        drawn: Markup = getattr(self._module, macro)(*arguments, **named)
        return drawn
