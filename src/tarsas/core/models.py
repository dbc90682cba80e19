"""Checking data that people write: editions, options, positions and records."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    StrictStr,
    ValidationError,
)
from pydantic import model_validator as validator

from tarsas.core.errors import BadInput, printable, quoted, suggestion

MOST_PROBLEMS_TOLD = 10


def _folded(value: object) -> object:
    return unicodedata.normalize("NFC", value).strip().lower() if isinstance(value, str) else value


def _one_word(word: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,39}", word):
        raise ValueError(f"{quoted(word)} must be one word of up to 40 letters, digits and hyphens")
    return word


# Letter case and stray spaces do not count in keys and words.
Folded = BeforeValidator(_folded)
Word = Annotated[StrictStr, Folded, AfterValidator(_one_word)]
Count = Annotated[StrictInt, Field(ge=0, le=10**9)]


def _folded_keys(table: object) -> object:
    if not isinstance(table, Mapping):
        return table
    folded = {}
    for key, value in table.items():
        if _folded(key) in folded:
            raise ValueError(f"{quoted(key)} is given twice")
        folded[_folded(key)] = value
    return folded


T = TypeVar("T")
ByWord = Annotated[dict[Word, T], BeforeValidator(_folded_keys)]


class Model(BaseModel):
    """Immutable data that refuses a key it does not know, since that is nearly always a misspelling."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        data = _folded_keys(data)
        if isinstance(data, dict):
            for key, value in data.items():
                if key not in cls.model_fields:
                    raise ValueError(f"unknown key {quoted(key)}; {suggestion(key, cls.model_fields)}")
                # Pydantic would take these for lists, but a set has no order and an iterator is used up.
                if isinstance(value, Iterable) and not isinstance(
                    value, str | list | tuple | Mapping | Model
                ):
                    raise ValueError(f"{key}: must be plain data, not of type {type(value).__name__}")
        return data


M = TypeVar("M", bound=Model)


def parse(model: type[M], data: object, what: str) -> M:
    """Data as a model, or BadInput with the place and cause of each problem."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refused(what, _problems(error)) from None


def plain(data: Any) -> Any:
    """A copy, in dicts and lists, of data that `parse` has accepted."""
    if isinstance(data, Mapping):
        return {key: plain(value) for key, value in data.items()}
    return [plain(value) for value in data] if isinstance(data, list | tuple) else data


def check(what: str, problems: Iterable[str]) -> None:
    if problems := list(problems):
        raise refused(what, problems)


def refused(what: str, problems: Iterable[str]) -> BadInput:
    told = list(problems)
    if len(told) > MOST_PROBLEMS_TOLD:
        told[MOST_PROBLEMS_TOLD:] = [f"and {len(told) - MOST_PROBLEMS_TOLD} more"]
    return BadInput("Bad {what}: {problems}", what=what, problems="; ".join(told))


_EXPECTED = {
    "int_type": "a whole number",
    "string_type": "text",
    "bool_type": "true or false",
    "model_type": "a table of keys and values",
    "dict_type": "a table of keys and values",
    "list_type": "a list",
    "tuple_type": "a list",
}


def _problems(failure: ValidationError) -> Iterator[str]:
    for error in failure.errors(include_url=False):
        # Pydantic counts only the good entries, so one bad entry would also make a full list too short.
        if error["type"] != "too_short" or len(error["input"]) < error["ctx"]["min_length"]:
            yield _problem(error)


def _problem(error: Mapping[str, Any]) -> str:
    place = "".join(
        f"[{part}]" if isinstance(part, int) else f".{printable(part[:40])}"
        for part in error["loc"]
        if part != "[key]"
    ).lstrip(".")
    kind = error["type"]
    if kind == "missing":
        return f"{place} is missing"
    if kind == "value_error":
        cause = str(error["ctx"]["error"])
    elif kind in ("too_short", "too_long"):
        limits = error["ctx"]
        bound = f"least {limits['min_length']}" if kind == "too_short" else f"most {limits['max_length']}"
        cause = f"the number of entries must be at {bound}"
    else:
        wanted = f"must be {_EXPECTED[kind]}" if kind in _EXPECTED else error["msg"]
        cause = f"{re.sub('^(Input|String) should', 'must', wanted)}, not {quoted(error['input'])}"
    return f"{place}: {cause}" if place else cause
