"""The events of the victory track, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.victory import MISSION_LEADS_TO
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line


def tell(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    log, names, dollars = words.log, voice.names, voice.dollars
    match event:
        case events.Redeemed(seat, cards, fields):
            return Line(
                voice.count(
                    "{name} hands in {cards} goal cards for {n} more field.",
                    "{name} hands in {cards} goal cards for {n} more fields.",
                    fields,
                    name=names[seat],
                    cards=cards,
                ),
                seat,
            )
        case events.Advanced(seat, cash, field, _, 0):
            return log(
                "{name} steps on victory field {field}, which pays {net}.",
                seat,
                "sum",
                field=field,
                net=dollars(cash),
            )
        case events.Advanced(seat, 0, field, pay, due):
            return log(
                "{name} steps on victory field {field}, but the {due} instalment eats up its {pay}.",
                seat,
                "sum",
                field=field,
                pay=dollars(pay),
                due=dollars(due),
            )
        case events.Advanced(seat, cash, field, pay, due):
            return log(
                "{name} steps on victory field {field}: {pay} − {due} instalment = {net}.",
                seat,
                "sum",
                field=field,
                pay=dollars(pay),
                due=dollars(due),
                net=dollars(cash),
            )
        case events.MissionChecked():
            return Line(_mission_check(event, words), event.seat, "big")
    return None


def _mission_check(event: events.MissionChecked, words: Lexicon) -> str:
    voice = words.voice
    name = voice.names[event.seat]
    if event.mission is None:
        text = voice.say("{name} has no mission, and stays on field {field}.", name=name, field=MISSION_FIELD)
    elif event.met:
        text = voice.say(
            "{name} has met the mission {mission}, and jumps to field {field}!",
            name=name,
            mission=words.mission(event.mission),
            field=MISSION_LEADS_TO,
        )
    else:
        text = voice.say(
            "{name} has not met the mission {mission}, and stays on field {field}.",
            name=name,
            mission=words.mission(event.mission),
            field=MISSION_FIELD,
        )
    if event.steps_lost:
        text += " " + voice.count("{n} step is lost.", "{n} steps are lost.", event.steps_lost)
    return text
