"""Hints and odds, in words."""

from collections.abc import Iterator
from dataclasses import replace

from rich.text import Text

from tarsas.art.characters import Listed, player, text
from tarsas.bots.levels import Bot
from tarsas.coach import hints
from tarsas.core.errors import quoted
from tarsas.spec.terminal import Sight, Terminal
from tarsas.terminal.sitting import Sitting
from tarsas.words.shares import shares
from tarsas.words.voice import Voice


def hint(sitting: Sitting, terminal: Terminal, sight: Sight) -> Iterator[Text]:
    voice = sight.voice
    if sitting.spec.coach():
        move, reason = hints.hint(sitting.game, sitting.seed, voice.language)
    else:
        move, reason = Bot(hints.ADVISER, sitting.seed).choose(sitting.game), ""
    yield text(voice.say("The expert would play: {move}", move=_named(move, terminal, sight)), "bold green")
    if reason:
        yield text(reason)


def odds_now(sitting: Sitting, voice: Voice) -> Iterator[Listed]:
    """Nothing, unless a contest is on and its odds can be told."""
    odds = sitting.spec.odds()
    if odds and (sides := odds.sides(sitting.game)) and (chance := odds.now(sitting.game)) is not None:
        both = (
            player(seat, voice.names[seat]) + text(f" {share}")
            for seat, share in zip(sides, shares(chance, voice), strict=True)
        )
        yield Listed(text(voice.say("Chance to win the match:")), both)


def odds_by_move(sitting: Sitting, terminal: Terminal, sight: Sight) -> Iterator[Text]:
    """The chance of the seat to move after each of its moves, the best first."""
    odds = sitting.spec.odds()
    if odds and (sides := odds.sides(sitting.game)):
        own = {
            move: it if sight.seat == sides[0] else 1 - it for move, it in odds.after(sitting.game).items()
        }
        for move in sorted(own, key=own.__getitem__, reverse=True):
            yield text(f"{shares(own[move], sight.voice)[0]:>8}  {_named(move, terminal, sight)}")


def _named(move: str, terminal: Terminal, sight: Sight) -> str:
    """As the menu has it, if it does, and as it can be typed."""
    written = sight.voice.in_own_quotes(quoted(move))
    way = _way_to(move, terminal, sight, {sight.draft})
    return f"{' → '.join(way)} ({written})" if way else written


def _way_to(move: str, terminal: Terminal, sight: Sight, tried: set[str]) -> list[str]:
    """The choices that lead to a move, through any drafts."""
    for number, choice in enumerate(terminal.menu(sight).choices, 1):
        if choice.move == move:
            return [f"{number}. {choice.title}"]
        if choice.draft is not None and choice.draft not in tried:
            tried.add(choice.draft)
            if rest := _way_to(move, terminal, replace(sight, draft=choice.draft), tried):
                return [f"{number}. {choice.title}", *rest]
    return []
