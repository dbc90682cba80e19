"""The bar for each decision on the pitch, from the kick-off to the penalties."""

from collections.abc import Callable

from tarsas.art.controls import Bar, Group
from tarsas.core.moves import word_of
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.art.teams import bonuses
from tarsas.games.goals.rules.pitch import CARD_FOR, SHOOT, SIDES
from tarsas.words.voice import later

SPENDS = {"teamwork": later("spends a teamwork card"), "speed": later("spends a speed card")}


def kickoff(d: Decision) -> Bar:
    spots = tuple(d.button(d.words.spot(word_of(move)), move) for move in d.legal)
    return d.bar(
        d.say("{name}, kick off", name=d.name),
        d.with_odds(d.say("Put the ball on a glowing centre spot.")),
        Group(spots),
        *d.orders(d.play_for_me()),
        symbol="whistle",
    )


def step(d: Decision) -> Bar:
    match = d.view["match"]
    side = SIDES.index(match["holder"])
    bonus = bonuses(d.edition, d.view)
    ours, theirs = bonus[SIDES[side]], bonus[SIDES[1 - side]]
    buttons = []
    for move in sorted(d.legal, key=lambda move: move != SHOOT):
        if move == SHOOT:
            odds = d.say(
                "+{ours} against the keeper's +{theirs}",
                ours=ours[match["ball"]],
                theirs=theirs[f"{SIDES[1 - side]}-goal"],
            )
            buttons.append(d.button(d.say("Shoot!"), move, odds, "goal_cards", main=True))
            continue
        spot = word_of(move)
        odds = d.say("+{ours} against +{theirs}", ours=ours[spot], theirs=theirs[spot])
        card = CARD_FOR[d.edition.pitch.passes[match["ball"]][spot]]
        detail = f"{odds}; {d.say(SPENDS[card])}" if card else odds
        buttons.append(
            d.button(d.say("Pass to {spot}", spot=d.words.spot(spot)), move, detail, card or "ball")
        )
    hint = (
        d.say("Pick a glowing spot. You attack to the left.")
        if side
        else d.say("Pick a glowing spot. You attack to the right.")
    )
    return d.bar(
        d.say("{name}, you have the ball", name=d.name),
        d.with_odds(hint),
        Group(tuple(buttons), layout="list"),
        *d.orders(d.play_for_me()),
    )


def reroll(d: Decision) -> Bar:
    match = d.view["match"]
    duel = match["duel"]
    side, other = SIDES if match["dark"] == d.seat else SIDES[::-1]
    ours, theirs = duel[side], duel[other]
    wins_a_tie = (duel["kind"] == "pass") == (duel["striker"] == side)
    ahead = ours["total"] + wins_a_tie > theirs["total"]
    standing = (
        later("Your {ours} wins against {theirs} as it stands.")
        if ahead
        else later("Your {ours} loses to {theirs} as it stands.")
    )
    hint = d.say(standing, ours=ours["total"], theirs=theirs["total"])
    if theirs["rerolls"]:
        hint += " " + d.say("The other side may still roll again.")
    hint += " " + d.say("A new roll stands, even if it is lower.")
    left = d.voice.count("{n} try left", "{n} tries left", ours["rerolls"])
    buttons = (
        d.button(d.say("Roll again"), "reroll", left, main=not ahead),
        d.button(d.say("Keep {total}", total=ours["total"]), "keep", main=ahead),
    )
    return d.bar(
        d.say("{name}, roll again?", name=d.name), d.with_odds(hint), Group(buttons), symbol="stamina"
    )


def penalty(d: Decision) -> Bar:
    cards = []
    for star in map(word_of, d.legal):
        card = d.edition.footballers[star]
        adds = d.club.attack + (card.value if card.role == "attacker" else 0)
        cards.append(d.star(star, f"penalty {star}", d.say("dice + {bonus}", bonus=adds)))
    hint = d.say("No star kicks twice, and only an attacker adds its value.")
    return d.bar(
        d.say("{name}, who takes the penalty?", name=d.name),
        d.with_odds(hint),
        Group(tuple(cards), layout="cards"),
        symbol="goal_cards",
    )


BARS: dict[str, Callable[[Decision], Bar]] = {
    "kickoff": kickoff,
    "step": step,
    "reroll": reroll,
    "penalty": penalty,
}
