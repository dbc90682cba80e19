"""Each decision on the pitch, from the kick-off to the penalties."""

from collections.abc import Iterable

from tarsas.core.moves import word_of
from tarsas.games.goals.decisions.mover import Mover
from tarsas.games.goals.figures import bonuses
from tarsas.games.goals.odds.duels import duel_odds
from tarsas.games.goals.rules.duel import team
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import CARD_FOR, GOALS, SHOOT, SIDES
from tarsas.games.goals.rules.view import MatchView, View
from tarsas.spec.decision import Decision, Group
from tarsas.words.shares import percent
from tarsas.words.voice import later

SPENDS = {"teamwork": later("spends a teamwork card"), "speed": later("spends a speed card")}


def kickoff(me: Mover) -> Decision:
    spots = tuple(me.choice(me.words.spot(word_of(move)), move) for move in me.legal)
    return me.decision(
        me.say("{name}, kick off"),
        me.with_odds(me.say("Put the ball on a glowing centre spot.")),
        Group((*spots, *me.play_for_me())),
        symbol="whistle",
        list_hint=_shooting_spots(me),
    )


def duel_chances(edition: Edition, view: View, match: MatchView, moves: Iterable[str]) -> dict[str, int]:
    """In percent, for each of these passes and shots of the side with the ball."""
    side, ball = SIDES.index(match["holder"]), match["ball"]
    assert ball is not None
    clubs = [view["players"][match[name]] for name in SIDES]
    teams = [
        team(edition, n, it["attack"], it["defence"], match["lineup"][SIDES[n]]) for n, it in enumerate(clubs)
    ]
    ours, theirs = teams[side], teams[1 - side]
    return {
        move: percent(
            duel_odds("shot", ours[ball], theirs[GOALS[1 - side]])
            if move == SHOOT
            else duel_odds("pass", ours[word_of(move)], theirs[word_of(move)])
        )
        for move in moves
    }


def step(me: Mover) -> Decision:
    (side, other), ball, bonus = me.sides, me.match["ball"], bonuses(me.edition, me.view, me.match)
    assert ball is not None
    ours, theirs, chances = bonus[side], bonus[other], duel_chances(me.edition, me.view, me.match, me.legal)
    choices = []
    for move in sorted(me.legal, key=lambda move: move != SHOOT):
        chance = f"{chances[move]}%"
        if move == SHOOT:
            odds = me.say(
                "+{ours} against the keeper's +{theirs}", ours=ours[ball], theirs=theirs[f"{other}-goal"]
            )
            choices.append(me.choice(me.say("Shoot!"), move, chance, "goal_cards", main=True, terms=odds))
            continue
        spot = word_of(move)
        odds = me.say("+{ours} against +{theirs}", ours=ours[spot], theirs=theirs[spot])
        card = CARD_FOR[me.edition.pitch.passes[ball][spot]]
        terms, name = f"{odds}; {me.say(SPENDS[card])}" if card else odds, me.words.spot(spot)
        choice = me.choice(me.say("Pass to {spot}", spot=name), move, chance, card or "ball", terms=terms)
        choices.append(choice._replace(label=name))
    stand_in = [it._replace(icon=("sign", "bot"), label=me.say("For me")) for it in me.play_for_me()]
    return me.decision(
        me.say("{name}, you have the ball"),
        me.with_odds(me.say("Pick a glowing spot. Its % is your chance in that duel.")),
        Group([*choices, *stand_in], layout="line"),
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
