"""An edition: the boards, cards and prices that a game is played with."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, StrictInt

from tarsas.core.errors import quoted
from tarsas.core.models import ByWord, Model, Word, check, parse, refused

EDITION_FORMAT = 1
# What a record that names no edition is played with, for ever.
REFERENCE = "reference"


def _one_line(text: str) -> str:
    """An edition's words reach terminals and single lines of a log."""
    line = " ".join(text.split())
    if not line:
        raise ValueError("it is empty")
    if any(unicodedata.category(char) == "Cc" for char in line):
        raise ValueError(f"{quoted(line)} holds a control character")
    return line


Text = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]


class Label(Model):
    """How players see one thing of the edition. Names and stories are keyed by language."""

    name: ByWord[Text] = Field(default_factory=dict)
    story: ByWord[Text] = Field(default_factory=dict)
    symbol: Word | None = None


class Edition(Model):
    format: Annotated[StrictInt, Field(ge=1, le=EDITION_FORMAT)]
    game: Word
    name: Text
    labels: ByWord[Label] = Field(default_factory=dict)

    def __hash__(self) -> int:
        """Lets what is worked out from an edition be cached under it."""
        return hash((self.game, self.name))

    def problems(self) -> Iterator[str]:
        """Whatever would leave a game with no legal move or break a rule, each with its place."""
        return iter(())

    def as_data(self) -> dict[str, Any]:
        """The whole edition as JSON data, which `read_edition` reads back."""
        return self.model_dump(mode="json", exclude_unset=True)


E = TypeVar("E", bound=Edition)


def read_edition(model: type[E], game: str, data: object, what: str = "edition") -> E:
    # These two would otherwise show as a heap of unknown keys.
    if isinstance(data, Mapping):
        if isinstance(version := data.get("format"), int) and version > EDITION_FORMAT:
            raise refused(what, [f"its format {quoted(version)} needs a newer version of Társas"])
        if isinstance(other := data.get("game"), str) and other.strip().lower() != game:
            raise refused(what, [f"it is for the game {quoted(other)}, not {quoted(game)}"])
    edition = parse(model, data, what)
    if edition.game != game:
        raise refused(what, [f"it is for the game {quoted(edition.game)}, not {quoted(game)}"])
    check(what, edition.problems())
    return edition
