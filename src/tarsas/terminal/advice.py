"""Hints and odds, in words."""

from collections.abc import Callable, Iterator

from rich.text import Text

from tarsas.art.characters import Listed, player, text
from tarsas.bots.levels import Bot
from tarsas.coach import hints
from tarsas.terminal.sitting import Sitting
from tarsas.words.shares import shares
from tarsas.words.voice import Voice


def hint(sitting: Sitting, voice: Voice, named: Callable[[str], str]) -> Iterator[Text]:
    if sitting.spec.coach():
        move, reason = hints.hint(sitting.game, sitting.seed, voice.language)
    else:
        move, reason = Bot(hints.ADVISER, sitting.seed).choose(sitting.game), ""
    yield text(voice.say("The expert would play: {move}", move=named(move)), "bold green")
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


def odds_by_move(sitting: Sitting, voice: Voice, named: Callable[[str], str]) -> Iterator[Text]:
    """The chance of the seat to move after each of its moves, the best first."""
    odds = sitting.spec.odds()
    if odds and (sides := odds.sides(sitting.game)):
        own = {
            move: it if sitting.game.actor == sides[0] else 1 - it
            for move, it in odds.after(sitting.game).items()
        }
        for move in sorted(own, key=own.__getitem__, reverse=True):
            yield text(f"{shares(own[move], voice)[0]:>8}  {named(move)}")
