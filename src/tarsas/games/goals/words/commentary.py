"""The events of a match, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.pitch import GOALS
from tarsas.games.goals.rules.result import WINNINGS_PERCENT
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line
from tarsas.words.voice import later

PASSES = {
    "solid": later("{name} passes to {spot}."),
    "dotted": later("{name} spends a teamwork card and passes to {spot}."),
    "double": later("{name} spends a speed card and passes to {spot}."),
}
PERIODS = {
    "first-half": later("First half"),
    "second-half": later("Second half"),
    "golden-goal": later("Golden goal"),
    "penalties": later("Penalties"),
}


def tell_build_up(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    log, say, names, dollars = words.log, voice.say, voice.names, voice.dollars
    match event:
        case events.Challenged(seat, rival):
            return log("{name} challenges {rival}.", seat, rival=names[rival])
        case events.Refused(seat, cash):
            return log("{name} refuses, and pays {fee}.", seat, fee=dollars(-cash))
        case events.Compensated(seat, cash):
            return log(
                "{name} gets the {fee}, and must pick another rival.", seat, "quiet", fee=dollars(cash)
            )
        case events.MatchSet(dark, light):
            return Line(
                say("Match: {dark} (dark) against {light} (light)", dark=names[dark], light=names[light]),
                None,
                "heading",
            )
        case events.Placed(seat, star, spot) if spot in GOALS:
            return log("{name} puts {star} in goal.", seat, "quiet", star=words.star(star))
        case events.Placed(seat, star, spot):
            return log(
                "{name} places {star} on {spot}.", seat, "quiet", star=words.star(star), spot=words.spot(spot)
            )
        case events.BetMade(seat, on, stake):
            return log("{name} bets {stake} that {club} wins.", seat, stake=dollars(stake), club=names[on])
    return None


def tell_play(event: Event, words: Lexicon) -> Line | None:
    log, say = words.log, words.voice.say
    match event:
        case events.KickedOff(seat, spot):
            return log("{name} kicks off on {spot}.", seat, "quiet", spot=words.spot(spot))
        case events.Passed(seat, target, line):
            return log(PASSES[line], seat, "quiet", spot=words.spot(target))
        case events.Shot(seat):
            return log("{name} shoots!", seat)
        case events.PenaltyTaken(seat, _, True):
            return log("{name} takes a penalty; only the dice count now.", seat)
        case events.PenaltyTaken(seat, None):
            return log("{name} has no star left, so a plain player takes the penalty.", seat)
        case events.PenaltyTaken(seat, str(star)):
            return log("{name} sends {star} to take the penalty.", seat, star=words.star(star))
        case events.Rolled():
            return _roll(event, words)
        case events.Rerolled(seat):
            return log("{name} uses stamina to roll again.", seat, "quiet")
        case events.Kept(seat, total):
            return log("{name} keeps {total}.", seat, "quiet", total=total)
        case events.DuelDecided():
            return _duel(event, words)
        case events.Scored(seat, None):
            return log("Golden goal! {name} scores.", seat, "big")
        case events.Scored(seat, (dark, light)):
            return log("Goal! {name} makes it {dark}–{light}.", seat, "big", dark=dark, light=light)
        case events.PeriodBegan(period):
            return Line(say(PERIODS[period]), None, "heading")
    return None


def _roll(event: events.Rolled, words: Lexicon) -> Line:
    say, player = words.voice.say, event.player
    terms = [str(pips) for pips in event.dice]
    if player.skill:
        terms.append(say("{figure} {source}", figure=player.level, source=words.stat(player.skill).lower()))
    if player.star and player.value:
        terms.append(say("{figure} {source}", figure=player.value, source=words.surname(player.star)))
    return words.log(
        "{name} rolls {terms} = {total}.", event.seat, "quiet", terms=" + ".join(terms), total=event.total
    )


def _duel(event: events.DuelDecided, words: Lexicon) -> Line:
    ours, theirs = event.totals
    if event.kind == "pass" and ours == theirs:
        text = later("{ours} each: a tie favours the passer, so {name} keeps the ball.")
    elif event.kind == "pass":
        text = (
            later("{ours} beats {theirs}: {name} keeps the ball.")
            if event.striker_won
            else later("{theirs} beats {ours}: {name} wins the ball.")
        )
    elif ours == theirs:
        text = later("{ours} each: a tie favours the keeper, so {name} saves.")
    else:
        text = (
            later("{ours} beats {theirs}: {name} finds the net.")
            if event.striker_won
            else later("{theirs} beats {ours}: {name} saves.")
        )
    seat = event.striker if event.striker_won else event.rival
    return words.log(text, seat, ours=ours, theirs=theirs)


def tell_result(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    log, say, dollars = words.log, voice.say, voice.dollars
    match event:
        case events.MatchWon():
            return _result(event, words)
        case events.BetSettled(seat, cash, stake, True):
            return log(
                "{name} wins the bet: {percent}% of {stake}, to the nearest thousand = {sum}.",
                seat,
                "sum",
                percent=WINNINGS_PERCENT,
                stake=dollars(stake),
                sum=dollars(cash, signed=True),
            )
        case events.BetSettled(seat, cash, stake):
            return log(
                "{name} loses the bet: half of {stake}, rounded up = {sum}.",
                seat,
                "sum",
                stake=dollars(stake),
                sum=dollars(cash),
            )
        case events.Tired(seats):
            text = say("{names} each lose a level of attack and of defence.", names=voice.players(seats))
            return Line(text, None, "quiet")
    return None


def _result(event: events.MatchWon, words: Lexicon) -> Line:
    if event.period == "penalties":
        text = later("After {score}, {name} beats {loser} {kicks} on penalties, and takes {cards}.")
    elif event.period == "golden-goal":
        text = later("After {score}, {name} beats {loser} with a golden goal, and takes {cards}.")
    else:
        text = later("{name} beats {loser} {score}, and takes {cards}.")
    loser = words.voice.names[event.loser]
    score, kicks = "{}–{}".format(*event.goals), "{}–{}".format(*event.penalties)
    cards = words.voice.count("{n} goal card", "{n} goal cards", event.goal_cards)
    return words.log(text, event.seat, "big", loser=loser, score=score, kicks=kicks, cards=cards)
