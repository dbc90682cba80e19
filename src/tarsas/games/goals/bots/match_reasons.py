"""What speaks for a move in a match: its odds."""

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of
from tarsas.games.goals.bots.expert.lineups import dark_chance
from tarsas.games.goals.bots.expert.on_the_pitch import card_for
from tarsas.games.goals.odds import IN_PLAY, dark_wins, odds_after
from tarsas.games.goals.odds.duels import odds_now
from tarsas.games.goals.rules import after
from tarsas.games.goals.rules.pitch import DARK, SIDES
from tarsas.games.goals.rules.result import expected_gain
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.shares import percent
from tarsas.words.voice import Voice

MATCH_PHASES = ("lineup", "bet", *IN_PLAY)
# Expected gains are told to this many dollars.
_ROUND = 100


def match_reason(game: Game[State], move: str, words: Lexicon) -> str:
    state, say = game.state, words.voice.say
    if state.phase == "bet":
        return _bet(state, move, words.voice)
    side = state.playing.seats.index(state.seat)
    if state.phase == "lineup":
        odds = percent(_of(side, dark_chance(after(state, move))))
        return say(
            "With the other stars in their usual places, you win about {odds}% of such matches.", odds=odds
        )
    chances = {other: percent(_of(side, dark)) for other, dark in odds_after(game).items()}
    odds = chances.pop(move)
    other = max(chances.values())
    if odds > other:
        return say(
            "You then win the match {odds}% of the time; with any other move, {other}% at most.",
            odds=odds,
            other=other,
        )
    if not card_for(state, move) and any(card_for(state, m) for m in chances if chances[m] == other):
        return say("This saves a card, and you still win the match {odds}% of the time.", odds=odds)
    if (later := after(state, move)).phase == "roll":
        striker = odds_now(later.playing, rolling=True)
        duel = percent(striker if side == later.playing.striker else 1 - striker)
        return say("You then win the duel {duel}% of the time, and the match {odds}%.", duel=duel, odds=odds)
    return say("You then win the match {odds}% of the time.", odds=odds)


def _bet(state: State, move: str, voice: Voice) -> str:
    dark = dark_wins(state)
    if move == SKIP:
        odds = percent(max(dark, 1 - dark))
        return voice.say("You risk nothing; the favourite wins {odds}% of the time.", odds=odds)
    chance = _of(SIDES.index(move.split()[1]), dark)
    gain = voice.dollars(round(expected_gain(number_of(move), chance) / _ROUND) * _ROUND, signed=True)
    return voice.say(
        "The bet wins {odds}% of the time, which makes {gain} on average.", odds=percent(chance), gain=gain
    )


def _of(side: int, dark: float) -> float:
    return dark if side == DARK else 1 - dark
