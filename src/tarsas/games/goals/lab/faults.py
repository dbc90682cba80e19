"""What the boards, cards and prices of an edition show to be wrong, without any game."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise

from tarsas.games.goals.pitch_plan import LEFT, RIGHT, plan
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.kinds import KINDS
from tarsas.games.goals.rules.money import THOUSAND
from tarsas.games.goals.rules.transfers import sale_price
from tarsas.spec.study import Fault

LEAST_KINDS, MOST_MATCHES = 4, 2
# The notes for $40,000 at the bank and $20,000 before a move (rules 4 and 12).
LEAST_CREDIT = 80_000
# How many times the fee a youth may sell for.
MOST_YOUTH_PROFIT = 5
LEAST_TOP_LEVEL = 4
# Ten spots stand in five ranks. A line that is longer than a rank and a half passes one by.
FARTHEST_NEIGHBOUR = 1.5 * (RIGHT - LEFT) / 4
MOST_SHORT_CUTS = 14
LEAST_RACES = Fraction(8, 12)
MOST_MISSION_CONDITIONS, LEAST_CONTRACT_CONDITIONS = 3, 2
# The dearest star's price over the cheapest one's.
LEAST_PRICE_RANGE = 2
MOST_NAMED = 4


def faults(edition: Edition) -> list[Fault]:
    checks = (column_faults, money_faults, board_faults, team_faults, pitch_faults, condition_faults)
    return [fault for check in checks for fault in check(edition)]


def column_faults(edition: Edition) -> Iterator[Fault]:
    """Whether each column offers a choice. A short one needs only as many kinds as it has rows."""
    columns = dict(enumerate(edition.board.columns, 1))
    lacking = {at: min(LEAST_KINDS, len(it)) - len(set(it)) for at, it in columns.items()}
    narrow = {at: kinds for at, kinds in lacking.items() if kinds > 0}
    said = []
    if alike := [at for at in narrow if len(set(columns[at])) == 1]:
        said.append(
            f"One kind of field fills {_named('column', alike)}, so the first-move auction buys nothing."
        )
    if others := [at for at in narrow if at not in alike]:
        said.append(f"There are under {LEAST_KINDS} kinds of field in {_named('column', others)}.")
    if narrow:
        yield Fault("Narrow columns", " ".join(said), sum(narrow.values()))


def board_faults(edition: Edition) -> Iterator[Fault]:
    columns = dict(enumerate(edition.board.columns, 1))
    if crowded := [number for number, column in columns.items() if column.count("match") > MOST_MATCHES]:
        yield Fault(
            "Too many matches",
            f"There are over {MOST_MATCHES} matches in {_named('column', crowded)}.",
            sum(columns[number].count("match") - MOST_MATCHES for number in crowded),
        )
    if twins := [(a, b) for a, b in combinations(columns, 2) if sorted(columns[a]) == sorted(columns[b])]:
        yield Fault("Twin columns", "Columns {} and {} hold the same fields.".format(*twins[0]), len(twins))
    if missing := [kind for kind in KINDS if all(kind not in column for column in columns.values())]:
        yield Fault("Missing fields", f"The board lacks the {_named('field', missing)}.", len(missing))
    victory = enumerate(pairwise(edition.board.victory), 1)
    if flat := [field for field, (before, pay) in victory if pay <= before]:
        yield Fault(
            "Flat victory sums", f"The sum does not rise on victory {_named('field', flat)}.", len(flat)
        )


def money_faults(edition: Edition) -> Iterator[Fault]:
    if (limit := edition.loans.credit_limit) is not None and limit < LEAST_CREDIT:
        yield Fault(
            "A low credit limit",
            f"The ${limit:,} credit limit forbids the rulebook's loans, which need ${LEAST_CREDIT:,}.",
            LEAST_CREDIT - limit,
        )
    percent, fee = edition.fields.market.sale_percent, edition.fields.youth.fee
    best = max((sale_price(edition, youth) for youth in edition.youths), default=0)
    # How many times what it may, each kind of sale pays.
    sales = {
        f"pays {percent}% of the price": percent / 100,
        f"turns a ${fee:,} youth into up to ${best:,}": best / (MOST_YOUTH_PROFIT * max(fee, THOUSAND)),
    }
    if profits := {words: times - 1 for words, times in sales.items() if times > 1}:
        yield Fault("Sales make money", f"A sale {', and '.join(profits)}.", sum(profits.values()))


def team_faults(edition: Edition) -> Iterator[Fault]:
    if (top := edition.team.top_level) < LEAST_TOP_LEVEL:
        yield Fault(
            "Few levels",
            f"Levels end at {top}, and should reach {LEAST_TOP_LEVEL} or more.",
            LEAST_TOP_LEVEL - top,
        )
    prices = [star.price for star in edition.stars.values()]
    if prices and max(prices) < LEAST_PRICE_RANGE * min(prices):
        yield Fault(
            "Stars all alike",
            f"Stars cost ${min(prices):,} to ${max(prices):,}, so none is a bargain and none a prize.",
            LEAST_PRICE_RANGE - max(prices) / min(prices),
        )


def pitch_faults(edition: Edition) -> Iterator[Fault]:
    """Lines are judged as they are drawn."""
    points = plan(edition)[0]
    lines = [(f"{a}–{b}", kind, abs(points[a][0] - points[b][0])) for a, b, kind in edition.pitch.lines]
    if long := [line for line, kind, length in lines if kind == "solid" and length > FARTHEST_NEIGHBOUR]:
        yield Fault("Long solid lines", f"A free pass skips a rank along {_named('line', long)}.", len(long))
    short_cuts = {line: length for line, kind, length in lines if kind != "solid"}
    if sideways := [line for line, length in short_cuts.items() if not length]:
        yield Fault(
            "False short cuts", f"A card gains no ground along {_named('line', sideways)}.", len(sideways)
        )
    if len(short_cuts) > MOST_SHORT_CUTS:
        yield Fault(
            "A crowded pitch",
            f"It has {len(short_cuts)} dotted and double lines, and a phone shows {MOST_SHORT_CUTS} clearly.",
            len(short_cuts) - MOST_SHORT_CUTS,
        )


def condition_faults(edition: Edition) -> Iterator[Fault]:
    missions = edition.missions
    races = sum(any(condition.most for condition in conditions) for conditions in missions.values())
    if races < (least := math.ceil(LEAST_RACES * len(missions))):
        yield Fault(
            "Few races",
            f"{races} of {len(missions)} missions are races against the rivals. At least {least} should be.",
            float(LEAST_RACES - Fraction(races, len(missions))),
        )
    if long := [name for name, conditions in missions.items() if len(conditions) > MOST_MISSION_CONDITIONS]:
        yield Fault(
            "Long missions",
            f"There are over {MOST_MISSION_CONDITIONS} conditions in {_named('mission', long)}.",
            sum(len(missions[name]) - MOST_MISSION_CONDITIONS for name in long),
        )
    contracts = enumerate(edition.contracts, 1)
    if easy := [number for number, it in contracts if len(it.conditions) < LEAST_CONTRACT_CONDITIONS]:
        yield Fault(
            "Easy contracts",
            f"There are under {LEAST_CONTRACT_CONDITIONS} conditions in {_named('contract', easy)}.",
            sum(LEAST_CONTRACT_CONDITIONS - len(edition.contracts[at - 1].conditions) for at in easy),
        )


def _named(noun: str, things: Sequence[object]) -> str:
    """“columns 1, 4 and 6”. A long list is cut short."""
    *first, last = things
    if len(things) > MOST_NAMED:
        first, last = first[: MOST_NAMED - 1], f"{len(things) - MOST_NAMED + 1} more"
    return f"{noun}s {', '.join(map(str, first))} and {last}" if first else f"{noun} {last}"
