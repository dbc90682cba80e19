"""Each decision round a match: the challenge, the line-ups, the bets and the goal cards."""

from collections.abc import Sequence

from tarsas.core.moves import SKIP, word_of
from tarsas.games.goals.decisions.fields import rivals, strength
from tarsas.games.goals.decisions.mover import Mover
from tarsas.games.goals.figures import bonuses
from tarsas.games.goals.rules.challenge import REFUSAL_FEE
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.loans import forced_loan
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.pitch import SIDES, Side
from tarsas.games.goals.rules.result import expected_gain, losses, winnings
from tarsas.games.goals.rules.victory import EXCHANGE, MISSION_LEADS_TO
from tarsas.spec.decision import Choice, Decision, Group, Look
from tarsas.words.shares import percent
from tarsas.words.voice import later

# The stakes that a list offers, by how many thousands they are above the least.
STAKES = (0, 3, 8)


def answer(me: Mover) -> Decision:
    challenger = me.view["turn"]
    cost = me.say("pay {name} {fee}", name=me.names[challenger], fee=me.dollars(REFUSAL_FEE))
    if loan := forced_loan(me.club.cash - REFUSAL_FEE):
        cost = me.say("{cost}, with a forced loan of {loan}", cost=cost, loan=me.dollars(loan))
    return me.decision(
        me.say("{name}, {rival} challenges you", rival=me.names[challenger]),
        me.say(
            "Theirs: {theirs}. Yours: {ours}.", theirs=strength(me, challenger), ours=strength(me, me.seat)
        ),
        Group((me.choice(me.say("Play"), "accept", main=True), me.choice(me.say("Refuse"), "refuse", cost))),
        symbol="whistle",
    )


def challenge_another(me: Mover) -> Decision:
    refuser = me.view["challenged"]
    assert refuser is not None
    hint = me.say("{name} refused. The next one must play.", name=me.names[refuser])
    return me.decision(me.say("{name}, pick another rival"), hint, *rivals(me), symbol="match")


def placeable(legal: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(move.split()[1] for move in legal if move != SKIP))


def star_in_hand(legal: Sequence[str], draft: str) -> str:
    """The draft is the star that is to be placed; at first it is the first that can be."""
    stars = placeable(legal)
    return draft if draft in stars else stars[0]


def lineup(me: Mover) -> Decision:
    """On a page a star is always in hand. A list begins with the stars, unless only one is left."""
    stars, chosen = placeable(me.legal), star_in_hand(me.legal, me.draft)
    is_picked = me.draft == chosen or len(stars) == 1
    cards = [_card(me, star, "chosen" if star == chosen else "plain") for star in stars]
    spots = [_spot(me, move) for move in _posts(me, chosen)]
    orders = me.play_for_me()
    if set(me.view["played_last"]) & set(stars):
        orders = me.order(me.say("My last line-up"), "same_lineup_in={now}") + orders
    next_step = later("Pick a spot: {star}.") if is_picked else later("Pick a star, and then a spot.")
    return me.decision(
        me.say("{name}, place a star"),
        me.say("Pick a glowing spot for {star}, or another card first.", star=me.words.star(chosen)),
        Group(cards, layout="cards", is_listed=not is_picked),
        Group(spots, is_listed=is_picked),
        Group(orders),
        Group((me.skip(me.say("Leave the rest on the bench")),)),
        list_hint=me.say(next_step, star=me.words.star_in_full(chosen)),
    )


def _posts(me: Mover, star: str) -> list[str]:
    return [move for move in me.legal if move.startswith(f"place {star} ")]


def _card(me: Mover, star: str, look: Look) -> Choice:
    card = Choice(me.words.star_in_full(star), icon=("star_card", star), look=look, draft=star)
    only, *others = _posts(me, star)
    return card if others else card._replace(move=only, terms=me.words.spot(word_of(only)))


def _spot(me: Mover, move: str) -> Choice:
    spot, added = word_of(move), bonuses(me.edition, me.view, me.match)
    ours, theirs = (added[side].get(spot) for side in me.sides)
    duel = "" if theirs is None else me.say("+{ours} against +{theirs}", ours=ours, theirs=theirs)
    return Choice(me.words.spot(spot), move, duel, is_folded=True)


def bet(me: Mover) -> Decision:
    """The draft is the side and the stake."""
    stake, is_playing = me.amount(), me.seat in (me.match["dark"], me.match["light"])
    sides = [side for side in SIDES if f"bet {side} {stake}" in me.legal]
    side = next((side for side in sides if me.draft.startswith(side)), sides[0])
    tabs = [_side(me, it, stake, "chosen" if it == side else "plain") for it in sides if len(sides) > 1]
    bets = [_bet(me, on, it, (on, it) != (side, stake)) for on in sides for it in me.usual_sums(STAKES)]
    return me.decision(
        me.say("{name}, a bet?"),
        me.say("Pick the winner and a stake.") if tabs else me.say("You may bet only on yourself."),
        Group(tabs, is_listed=False),
        me.stepper(_outcome(me, stake), f"{side} ", _expected_gain(me, side, stake)),
        Group((*bets, me.skip(me.say("No bet"))._replace(leads=True))),
        Group(me.play_for_me(is_folded=True) if is_playing else ()),
        symbol="bet",
    )


def _side(me: Mover, side: Side, stake: Money, look: Look) -> Choice:
    tab = Choice(me.names[me.match[side]], icon=("badge", me.match[side]), look=look, draft=f"{side} {stake}")
    return tab if (chance := _chance_of(me, side)) is None else tab._replace(chance=percent(chance))


def _bet(me: Mover, side: Side, stake: Money, is_folded: bool) -> Choice:
    label = me.say("Bet {sum}", sum=me.dollars(stake))
    detail = me.say("that {name} wins", name=me.names[me.match[side]])
    choice = me.choice(f"{label} {detail}", f"bet {side} {stake}", detail, main=True, is_folded=is_folded)
    return choice._replace(label=label, terms=_outcome(me, stake))


def _outcome(me: Mover, stake: Money) -> str:
    return me.say(
        "Win {win}, or lose {lose}", win=me.dollars(winnings(stake)), lose=me.dollars(losses(stake))
    )


def _chance_of(me: Mover, side: Side) -> float | None:
    if me.outlook is None or me.outlook.chance is None:
        return None
    return me.outlook.of(me.match[side], me.outlook.chance)


def _expected_gain(me: Mover, side: Side, stake: Money) -> str:
    if (chance := _chance_of(me, side)) is None:
        return ""
    gain = int(round(expected_gain(stake, chance), -2))
    return me.say(
        "Expected gain: {gain}, as it wins {chance}% of the time",
        gain=me.dollars(gain, signed=True),
        chance=percent(chance),
    )


def redeem(me: Mover) -> Decision:
    choices = [
        me.choice(
            me.say("Hand in {cards} goal cards", cards=cards),
            f"redeem {cards}",
            _leads_to(me, 1 + more),
            "goal_cards",
        )
        for cards, more in EXCHANGE[me.view["exchange"]].items()
    ]
    choices.append(me.choice(me.say("Keep the cards"), SKIP, _leads_to(me, 1), "victory"))
    hint = me.voice.count("You have {n} goal card.", "You have {n} goal cards.", me.club.goal_cards)
    return me.decision(
        me.say("{name}, you won! Go further?"), hint, Group(choices, layout="list"), symbol="cup"
    )


def _leads_to(me: Mover, steps: int) -> str:
    """Both outcomes of the mission are given, since others may be looking at this screen."""
    start, target = me.club.victory, me.view["target"]
    if not start < MISSION_FIELD <= start + steps:
        return me.say("to field {field}", field=min(start + steps, target))
    further = min(start + steps + MISSION_LEADS_TO - MISSION_FIELD, target)
    text = me.say(
        "to field {met} if your mission is met, or else only to {unmet}", met=further, unmet=MISSION_FIELD
    )
    lost = start + steps - MISSION_FIELD
    return text + (me.voice.count(", losing {n} step", ", losing {n} steps", lost) if lost else "")


BY_PHASE = {
    "answer": answer,
    "challenge-another": challenge_another,
    "lineup": lineup,
    "bet": bet,
    "redeem": redeem,
}
