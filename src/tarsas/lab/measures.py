"""What is measured in any game, followed by what the game's own study adds."""

from tarsas.lab.plan import LabPlan
from tarsas.spec.study import Aim, Measure

SEATS_WITHIN = 0.04


def topics_of(plan: LabPlan, edition: int) -> dict[str, list[Measure]]:
    """The measures under each heading of the report."""
    topics = {"Fairness": _fairness(plan), "The course of a game": _course()}
    if study := plan.spec.study():
        for topic, measures in study.measures(plan.editions[edition]).items():
            topics.setdefault(topic, []).extend(measures)
    return topics


def _fairness(plan: LabPlan) -> list[Measure]:
    study, (stronger, weaker) = plan.spec.study(), plan.skill
    bots = {bot.name: bot.name for bot in plan.bots}
    seats = Measure(
        "seats",
        "wins",
        "Wins by seat",
        "Seats count from 1. A shared win is split.",
        "A seat wins {}.",
        Aim("each within 4 points of a fair share", -SEATS_WITHIN, SEATS_WITHIN),
        {str(seat): f"Seat {seat}" for seat in range(1, max(plan.players) + 1)},
        scope="each",
    )
    by_bot = Measure(
        "bots", "wins", "Wins by bot", "For each seat that the bot takes.", "A bot wins {}.", items=bots
    )
    skill = Measure(
        "skill",
        "wins",
        "How much skill counts",
        f"The wins of one {stronger.name} bot whose rivals are all {weaker.name}.",
        f"One {_literal(stronger.name)} bot among {_literal(weaker.name)} ones wins {{}}.",
        Aim("more than a fair share", low=0),
    )
    strategies = Measure(
        "strategies",
        "wins",
        "One-track strategies",
        f"The wins of one {plan.level} bot that follows the track, among {plan.level} bots that do not.",
        "A one-track player wins {}.",
        Aim("none above a fair share", high=0),
        {name: track.title for name, track in study.tracks.items()} if study else {},
    )
    return [seats, strategies, skill, *([by_bot] if len(bots) > 1 else [])]


def _literal(text: str) -> str:
    """A file's name may hold braces."""
    return text.replace("{", "{{").replace("}", "}}")


def _course() -> list[Measure]:
    return [
        Measure(
            "moves",
            "median",
            "Moves in a game",
            "The median of the finished games. Dice and draws are moves too.",
            "A game takes {}.",
            unit="moves",
            scope="each",
            form="{:,.0f}",
        ),
        Measure("unfinished", "share", "Unfinished games", "They stop at the move limit, and nobody wins."),
        Measure(
            "lead-changes",
            "mean",
            "Lead changes",
            "How often in a game another player comes to lead alone, by the game's own standings.",
            "The lead changes hands {} times a game.",
        ),
        Measure(
            "comebacks",
            "share",
            "Comebacks",
            "Games won by a player who was behind after half of the moves.",
            "In {} of the games, the winner was behind at half-way.",
        ),
        Measure(
            "comebacks-from-last",
            "share",
            "Comebacks from last place",
            "Games won by a player who was last, alone or not, after half of the moves.",
        ),
    ]
