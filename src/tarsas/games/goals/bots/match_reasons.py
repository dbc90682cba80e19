"""What speaks for a move in a match: its odds."""

from tarsas.core.game import Game
from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.goals.bots.expert.lineups import dark_chance
from tarsas.games.goals.bots.expert.on_the_pitch import card_for
from tarsas.games.goals.bots.tactics import passes_from_a_shot, tactics
from tarsas.games.goals.odds import IN_PLAY, after_duel, dark_wins, odds_after
from tarsas.games.goals.odds.duels import odds_now
from tarsas.games.goals.rules import after
from tarsas.games.goals.rules.match import FULL_TIME, HALF
from tarsas.games.goals.rules.pitch import DARK, SHOOT, SIDES
from tarsas.games.goals.rules.result import expected_gain
from tarsas.games.goals.rules.state import State
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.shares import percent
from tarsas.words.voice import Voice

MATCH_PHASES = ("lineup", "bet", *IN_PLAY)
# Expected gains are told to this many dollars.
_ROUND = 100
# With so few steps to the whistle, it matters who has the ball for the last of them.
_LATE = 6
# A smaller difference between two shots, in percentage points, explains nothing.
_BETTER_SHOT = 10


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


def contrast(game: Game[State], better: str, worse: str, voice: Voice) -> str | None:
    """Of two passes or shots: what lies behind the difference, and where each one's duel can lead."""
    state = game.state
    if state.phase != "step":
        return None
    side = state.playing.holder
    won, lost, other_won, other_lost = (
        percent(_of(side, dark_wins(after_duel(after(state, move), winner))))
        for move in (better, worse)
        for winner in (side, 1 - side)
    )
    stakes = voice.say(
        "Its duel leaves you {won}% if you win it, and {lost}% if not. "
        "The other move leaves {other_won}% or {other_lost}%.",
        won=won,
        lost=lost,
        other_won=other_won,
        other_lost=other_lost,
    )
    return f"{_idea(state, better, worse, voice)} {stakes}".strip()


def _idea(state: State, better: str, worse: str, voice: Voice) -> str:
    match = state.playing
    assert match.ball is not None
    spot, other = (match.ball if move == SHOOT else word_of(move) for move in (better, worse))
    shots = {it: percent(odds) for it, odds in tactics(state, match.players).shooting[match.holder].items()}
    if spot in shots and other in shots and shots[spot] - shots[other] >= _BETTER_SHOT:
        return voice.say(
            "A shot from {spot} scores {odds}% of the time, and one from {other} only {other_odds}%.",
            spot=spot.upper(),
            odds=shots[spot],
            other=other.upper(),
            other_odds=shots[other],
        )
    far, left = passes_from_a_shot(state.edition.pitch, match.holder), HALF - match.step % HALF
    if far[spot] > far[other] and match.step < FULL_TIME and left <= _LATE:
        return voice.count(
            "{n} step is left in this half, so a slower attack gives your rival less time to answer.",
            "{n} steps are left in this half, so a slower attack gives your rival less time to answer.",
            left,
        )
    return ""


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
