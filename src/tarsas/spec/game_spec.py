"""A game as the platform sees it. Only the rules are loaded at once; the rest when it is first used."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module, resources
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, cast

from tarsas.core.editions import REFERENCE, Edition, read_edition
from tarsas.core.errors import BadInput, Refusal, printable, quoted, suggestion
from tarsas.core.game import Game, Setup
from tarsas.core.models import parse, plain
from tarsas.core.players import checked_names
from tarsas.core.rules import Actor, Rules, View
from tarsas.reading.files import parse_toml, read_text

if TYPE_CHECKING:
    from tarsas.art.rulebook import Rulebook
    from tarsas.art.scene import Artist
    from tarsas.core.draws import Draw
    from tarsas.spec.coach import Coach
    from tarsas.spec.encoding import Encoding
    from tarsas.spec.kit import Kit
    from tarsas.spec.odds import Odds
    from tarsas.spec.orders import StandingOrders
    from tarsas.spec.pages import Page
    from tarsas.spec.study import Study
    from tarsas.spec.terminal import Terminal
    from tarsas.words.lessons import Lesson
    from tarsas.words.narrator import Narrator
    from tarsas.words.voice import Voice

# Picks a move for the seat to move. The game it gets holds no other seat's secret, and is its own to change.
Strategy = Callable[[Game[Any], Random], str]


@dataclass(frozen=True, eq=False)
class GameSpec:
    """`package` holds `editions/*.toml` and `words.Narrator`. It may do without all the rest."""

    package: str
    rules: Rules[Any]
    title: str
    designer: str
    default_edition: str = REFERENCE

    @property
    def id(self) -> str:
        return self.rules.game

    def narrator(self, edition: Edition, voice: "Voice") -> "Narrator":
        narrator: Narrator = import_module(f"{self.package}.words").Narrator(edition, voice.of(self.package))
        return narrator

    def artist(self, edition: Edition, voice: "Voice", colours: Sequence[str]) -> "Artist":
        if own := cast("type[Artist] | None", _offer(self.package, "art", "Artist")):
            return own(edition, voice.of(self.package), colours)
        from tarsas.art.plain import PlainArtist

        return PlainArtist(edition, self.narrator(edition, voice), colours)

    def rulebook(self, edition: Edition, options: object, voice: "Voice") -> "Rulebook | None":
        """The rules page, if the game has an `art.rulebook`."""
        write = cast("Callable[..., Rulebook] | None", _offer(self.package, "art.rulebook", "rulebook"))
        if write is None:
            return None
        return write(edition, parse(self.rules.options, options, "options"), voice.of(self.package))

    def art_file(self, name: str) -> str:
        """The game's `cover.svg`, `symbols.svg` or `style.css`."""
        drawn = _offer(self.package, "art", "Artist")
        return _read(f"{self.package}.art" if drawn else "tarsas.art.plain", "templates", name)

    def strategies(self) -> Mapping[str, Strategy]:
        return cast("Mapping[str, Strategy]", _offer(self.package, "bots", "LEVELS") or {})

    def standing_orders(self) -> "StandingOrders | None":
        return cast("StandingOrders | None", _offer(self.package, "orders", "ORDERS"))

    def lessons(self) -> "Sequence[Lesson]":
        return cast("Sequence[Lesson]", _offer(self.package, "words.lessons", "LESSONS") or ())

    def coach(self) -> "Coach | None":
        return cast("Coach | None", _offer(self.package, "bots.coach", "COACH"))

    def odds(self) -> "Odds | None":
        return cast("Odds | None", _offer(self.package, "odds.shown", "ODDS"))

    def draws(self) -> "Callable[[Game[Any]], Draw] | None":
        """Says what chance's next move is on a printed set. A game needs it to be played at a real table."""
        return cast("Callable[[Game[Any]], Draw] | None", _offer(self.package, "draws", "next_draw"))

    def study(self) -> "Study | None":
        return cast("Study | None", _offer(self.package, "lab", "STUDY"))

    def kit(self) -> "Kit | None":
        return cast("Kit | None", _offer(self.package, "press", "KIT"))

    def terminal(self) -> "Terminal | None":
        return cast("Terminal | None", _offer(self.package, "terminal", "TERMINAL"))

    def pages(self) -> "Mapping[str, Page]":
        return cast("Mapping[str, Page]", _offer(self.package, "pages", "PAGES") or {})

    def encoding(self) -> "Encoding | None":
        return cast("Encoding | None", _offer(self.package, "encoding", "ENCODING"))

    def shipped_editions(self) -> list[str]:
        files = resources.files(self.package).joinpath("editions").iterdir()
        return sorted(file.name.removesuffix(".toml") for file in files if file.name.endswith(".toml"))

    def shipped_edition(self, name: str | None = None) -> Edition:
        return _shipped(self, self.default_edition if name is None else name)

    def edition_from_data(self, data: object, what: str = "edition") -> Edition:
        return read_edition(self.rules.edition, self.id, data, what)

    def edition(self, source: object) -> Edition:
        """A shipped edition by name, the default for None, or else a file. Never give it a visitor's text."""
        if source is None:
            return self.shipped_edition()
        if not isinstance(source, str | os.PathLike):
            raise BadInput("An edition is a name or a path, not {value}.", value=quoted(source))
        if isinstance(source, str) and (source in self.shipped_editions() or not _names_a_file(source)):
            return self.shipped_edition(source)
        name = printable(str(source))
        return self.edition_from_data(parse_toml(read_text(Path(source)), name), f"edition {name}")

    def setup(
        self, edition: Edition, players: object, options: object = None, position: object = None
    ) -> Setup[Any]:
        names = checked_names(players, self.rules.players)
        chosen = parse(self.rules.options, {} if options is None else options, "options")
        if position is not None:
            # Checked first, so that only a small and plain value is ever copied.
            self.rules.start(edition, names, chosen, position)
        return Setup(self.rules, edition, names, chosen, plain(position), self._explain, self._picture)

    def _explain(self, reason: Refusal, setup: Setup[Any]) -> str:
        from tarsas.words.voice import Voice

        return self.narrator(setup.edition, Voice(setup.names)).explain(reason)

    def _picture(self, view: View, actor: Actor, setup: Setup[Any]) -> str | None:
        from tarsas.art.palette import COLOURS
        from tarsas.art.picture import picture
        from tarsas.words.voice import Voice

        voice = Voice(setup.names)
        artist = self.artist(setup.edition, voice, list(COLOURS)[: len(setup.names)])
        return picture(artist, self.narrator(setup.edition, voice), view, actor)


def _names_a_file(source: str) -> bool:
    return any(mark in source for mark in "./\\") or os.path.exists(source)  # noqa: PTH110 - it never raises


@cache
def _shipped(spec: GameSpec, name: str) -> Edition:
    if name not in (known := spec.shipped_editions()):
        raise BadInput("There is no edition {name}; {hint}", name=quoted(name), hint=suggestion(name, known))
    return spec.edition_from_data(parse_toml(_read(spec.package, "editions", f"{name}.toml"), name))


@cache
def _offer(package: str, module: str, name: str) -> object:
    """What a game may do without: None if it has no such module."""
    for part in module.split("."):
        # A small game's `bots` or `words` is one file, with no module below it.
        if not hasattr(import_module(package), "__path__") or not find_spec(package := f"{package}.{part}"):
            return None
    return getattr(import_module(package), name)


@cache
def _read(package: str, *path: str) -> str:
    return resources.files(package).joinpath(*path).read_text("utf-8")
