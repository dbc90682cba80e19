"""Each decision on the pitch, from the kick-off to the penalties."""

from tarsas.core.moves import word_of
from tarsas.games.goals.decisions.mover import Mover
from tarsas.games.goals.figures import bonuses
from tarsas.games.goals.rules.pitch import CARD_FOR, SHOOT, SIDES
from tarsas.spec.decision import Decision, Group
from tarsas.words.voice import later

SPENDS = {"teamwork": later("spends a teamwork card"), "speed": later("spends a speed card")}


def kickoff(me: Mover) -> Decision:
    spots = tuple(me.choice(me.words.spot(word_of(move)), move) for move in me.legal)
    return me.decision(
        me.say("{name}, kick off"),
        me.with_odds(me.say("Put the ball on a glowing centre spot.")),
        Group(spots),
        Group(me.play_for_me()),
        symbol="whistle",
        list_hint=_shooting_spots(me),
    )


def step(me: Mover) -> Decision:
    (side, other), ball, bonus = me.sides, me.match["ball"], bonuses(me.edition, me.view, me.match)
    assert ball is not None
    ours, theirs = bonus[side], bonus[other]
    choices = []
    for move in sorted(me.legal, key=lambda move: move != SHOOT):
        if move == SHOOT:
            odds = me.say(
                "+{ours} against the keeper's +{theirs}", ours=ours[ball], theirs=theirs[f"{other}-goal"]
            )
            choices.append(me.choice(me.say("Shoot!"), move, odds, "goal_cards", main=True))
            continue
        spot = word_of(move)
        odds = me.say("+{ours} against +{theirs}", ours=ours[spot], theirs=theirs[spot])
        card = CARD_FOR[me.edition.pitch.passes[ball][spot]]
        detail = f"{odds}; {me.say(SPENDS[card])}" if card else odds
        choices.append(
            me.choice(me.say("Pass to {spot}", spot=me.words.spot(spot)), move, detail, card or "ball")
        )
    hint = (
        me.say("Pick a glowing spot. You attack to the left.")
        if side == "light"
        else me.say("Pick a glowing spot. You attack to the right.")
    )
    return me.decision(
        me.say("{name}, you have the ball"),
        me.with_odds(hint),
        Group(choices, layout="list"),
        Group(me.play_for_me()),
        list_hint=_shooting_spots(me),
    )


def _shooting_spots(me: Mover) -> str:
    formation = me.edition.pitch.formations[SIDES.index(me.sides[0])]
    spots = me.voice.one_of(map(me.words.spot, formation.shoots_from))
    return me.say("{name} shoots from {spots}.", spots=spots)


def reroll(me: Mover) -> Decision:
    duel, (side, other) = me.match["duel"], me.sides
    assert duel is not None
    ours, theirs = duel[side], duel[other]
    assert ours["total"] is not None and theirs["total"] is not None
    wins_a_tie = (duel["kind"] == "pass") == (duel["striker"] == side)
    ahead = ours["total"] + wins_a_tie > theirs["total"]
    standing = (
        later("Your {ours} wins against {theirs} as it stands.")
        if ahead
        else later("Your {ours} loses to {theirs} as it stands.")
    )
    hint = me.say(standing, ours=ours["total"], theirs=theirs["total"])
    if theirs["rerolls"]:
        hint += " " + me.say("The other side may still roll again.")
    hint += " " + me.say("A new roll stands, even if it is lower.")
    left = me.voice.count("{n} try left", "{n} tries left", ours["rerolls"])
    choices = (
        me.choice(me.say("Roll again"), "reroll", left, main=not ahead),
        me.choice(me.say("Keep {total}", total=ours["total"]), "keep", main=ahead),
    )
    return me.decision(
        me.say("{name}, roll again?"),
        me.with_odds(hint),
        Group(choices),
        Group(me.play_for_me(is_folded=True)),
        symbol="stamina",
    )


def penalty(me: Mover) -> Decision:
    cards = []
    for star in map(word_of, me.legal):
        card = me.edition.footballers[star]
        adds = me.club.attack + (card.value if card.role == "attacker" else 0)
        cards.append(me.star(star, f"penalty {star}", me.say("dice + {bonus}", bonus=adds)))
    hint = me.say("No star kicks twice, and only an attacker adds its value.")
    return me.decision(
        me.say("{name}, who takes the penalty?"),
        me.with_odds(hint),
        Group(cards, layout="cards"),
        Group(me.play_for_me(is_folded=True)),
        symbol="goal_cards",
    )


BY_PHASE = {
    "kickoff": kickoff,
    "step": step,
    "reroll": reroll,
    "penalty": penalty,
}
