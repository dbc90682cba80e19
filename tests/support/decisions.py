"""Every kind of decision in both games: where it arises, what to click, and the move that makes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Decision:
    name: str
    game: str
    players: list
    position: dict | None
    moves: list
    # Buttons by their accessible names, in order. The last one makes the move.
    clicks: list
    move: str


TWO, THREE = ["Anna", "Béla"], ["Anna", "Béla", "Csilla"]
QUEUES = {
    "G4": "g07", "K4": "g35", "L4": "g10", "K5": "g47", "L5": "g02", "M5": "g29",
    "J6": "g46", "K6": "g19", "H7": "g11", "K7": "g40", "L7": "g13",
}  # fmt: skip


def kitchen(name, players, moves, clicks, move):
    return Decision(
        name,
        "burger",
        THREE,
        {"guests": QUEUES, "players": [*players, *[{}] * (3 - len(players))]},
        moves,
        clicks,
        move,
    )


HAND = {"bun": 2, "coffee": 1, "ice-cream": 1}
MEETING = [{"at": "C5"}, {"at": "C6", "hand": HAND}]
BURGER = [
    kitchen("move", [{"at": "C5"}], ["roll 4"], ["Move to A3 and take a bun"], "move A3"),
    kitchen("call", [{"at": "C5"}], ["roll 1"], ["Call at till 5"], "call 5"),
    kitchen("serve", [{"at": "D4", "hand": HAND}], ["roll 2"], ["Serve the guest at F4"], "move F4"),
    kitchen("trade", [{"hand": HAND}], [], ["Coffee", "Bun", "Patty"], "trade bun coffee patty"),
    kitchen(
        "trade-on-arrival",
        [{"at": "B2", "hand": HAND}],
        ["roll 1", "move START"],
        ["No trade: end my turn"],
        "skip",
    ),
    kitchen("steal", MEETING, ["roll 1", "move C6"], ["Coffee"], "steal 1 coffee"),
    kitchen("stop", MEETING, ["roll 1", "move C6"], ["Send Béla to STOP"], "stop 1"),
]

CLUB = {
    "cash": 42000,
    "notes": 20000,
    "victory": 3,
    "stadium": 1,
    "stars": ["gk3", "fw5", "df4", "yo8"],
    "mission": "arena",
    "speed": 3,
    "teamwork": 2,
}
RIVAL = {"victory": 4, "attack": 3, "stars": ["fw13", "df12"], "mission": "tycoon", "goal_cards": 2}
MARKET = ["gk5", "df2", "fw16", "fw7"]


def desk(name, round_, moves, clicks, move, club=CLUB):
    position = {"round": round_, "market": MARKET, "players": [club, RIVAL, {"mission": "thrifty"}]}
    return Decision(name, "goals", THREE, position, moves, clicks, move)


def field(kind, round_, row, clicks, move):
    return desk(kind, round_, [*NO_AUCTION, f"go {row}"], clicks, move)


def duels(*steps):
    """The side with the ball wins each of these."""
    return [move for step in steps for move in (step, "roll 6 6", "roll 1 1")]


NO_AUCTION = ["skip"] * 3
CHALLENGE = [*NO_AUCTION, "go 3", "challenge 1"]
LINED_UP = [
    *CHALLENGE,
    "accept",
    "place gk3 dark-goal",
    "place fw13 a1",
    "place fw5 e1",
    "place df12 e2",
    "place df4 a2",
    "place yo8 d2",
]
READY = [*LINED_UP, "bet dark 8000", "skip", "bet light 5000"]
IDLE_HALF = ["kickoff c1", *duels(*["pass c2", "pass c1"] * 5)]
WON = [
    *READY,
    "kickoff c1",
    *duels("pass d1", "pass e1"),
    "keep",
    *duels("shoot"),
    "keep",
    "kickoff c2",
    *duels(*["pass c1", "pass c2"] * 3, "pass c1"),
    *IDLE_HALF,
]
DRAWN = [*READY, *IDLE_HALF, *IDLE_HALF, *IDLE_HALF[1:]]
SET_UP = ["mission arena", "mission tycoon", *(f"star {star}" for star in MARKET)]
GOALS = [
    Decision("opening-loan", "goals", TWO, None, SET_UP, ["Borrow $20,000"], "borrow 20000"),
    desk("entry", 2, [], ["Enter"], "enter"),
    desk("first-move-bid", 2, ["enter"] * 3 + ["bid 2000"], ["+1,000", "Bid $4,000"], "bid 4000"),
    desk("go", 1, NO_AUCTION, ["Income"], "go 4"),
    desk("borrow-or-go", 3, NO_AUCTION, ["Borrow $10,000"], "borrow 10000"),
    field("match", 2, 3, ["Challenge Csilla"], "challenge 2"),
    field("bank", 2, 6, ["Borrow $40,000"], "borrow 40000"),
    field("teamwork", 1, 6, ["Teamwork cards +6"], "train teamwork teamwork"),
    field("speed", 2, 5, ["Speed cards +3"], "train speed"),
    field("attack", 1, 2, ["Attack +2"], "train attack attack"),
    field("defence", 2, 1, ["Defence +1"], "train defence"),
    field("camp", 3, 2, ["Speed", "Speed cards +3 and defence +1"], "train defence speed"),
    field("youth", 1, 3, ["Bring up a youth"], "recruit"),
    field("chance", 2, 4, ["Draw a card"], "draw"),
    field("joker", 4, 1, ["Bank"], "as bank"),
    field("tv", 3, 1, ["Collect $8,000"], "collect"),
    field("income", 1, 4, ["Collect $6,000"], "collect"),
    field("stadium", 3, 4, ["Build level 2"], "build"),
    field("purchase", 1, 1, ["Üstökös Ulla"], "buy fw16"),
    field("auction", 2, 2, ["Hold an auction"], "auction"),
    field("transfer", 1, 5, ["Bástya Bori"], "buy df2"),
    field("sale", 6, 5, ["Polip Pál"], "sell gk3"),
    field("contract", 5, 2, ["Sign: Main sponsor"], "sign 2"),
    desk(
        "star-bid", 2, [*NO_AUCTION, "go 2", "auction", "star fw15"], ["+5,000", "Bid $14,000"], "bid 14000"
    ),
    desk("answer", 2, CHALLENGE, ["Refuse"], "refuse"),
    Decision(
        "challenge-another",
        "goals",
        [*THREE, "Dénes"],
        {"round": 2},
        ["skip", *CHALLENGE, "refuse"],
        ["Challenge Dénes"],
        "challenge 3",
    ),
    desk("lineup", 2, LINED_UP[:8], ["Sorompó Sári", "B2"], "place df4 b2"),
    desk("bet", 2, READY[:-1], ["Béla", "+5,000", "Bet $7,000"], "bet light 7000"),
    desk("kickoff", 2, READY, ["C2"], "kickoff c2"),
    desk("step", 2, [*READY, "kickoff c1"], ["E1"], "pass e1"),
    desk("shoot", 2, [*READY, "kickoff c1", *duels("pass e1"), "keep"], ["Shoot!"], "shoot"),
    desk("reroll", 2, [*READY, "kickoff c1", "pass e1", "roll 1 2", "roll 4 4"], ["Roll again"], "reroll"),
    desk("penalty", 2, DRAWN, ["Kötény Kolos"], "penalty fw5"),
    desk("redeem", 2, WON, ["Hand in 5 goal cards"], "redeem 5", club=CLUB | {"goal_cards": 4}),
]
DECISIONS = BURGER + GOALS

# The most that a screen must hold: five pawns on a field, six clubs, eleven stars a side, and long names.
LONG_NAMES = [
    "Szentgyörgyi-Hollósvölgyi Krisztina Annamária",
    "Ödön",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Zsófi",
    "Bendegúz",
    "Őzike",
]
FULL_HAND = dict.fromkeys(
    ["bun", "patty", "lettuce", "ketchup", "mustard", "cheese", "fries", "cola", "coffee"], 2
)


def squad(keeper, first):
    return [keeper, *(f"{role}{number}" for role in ("df", "fw") for number in range(first, first + 5))]


SIX_CLUBS = {
    "round": 14,
    "market": ["gk5", "df16", "fw16", "fw15"],
    "players": [
        {
            "cash": 1_234_000,
            "notes": 480_000,
            "victory": 5,
            "stars": squad("gk1", 1),
            "mission": "strike-force",
            "speed": 12,
            "teamwork": 9,
        },
        {"victory": 5, "stars": squad("gk6", 9), "mission": "sponsor"},
        *(
            {"victory": 5, "row": row, "mission": mission}
            for row, mission in ((4, "arena"), (5, "tycoon"), (6, "thrifty"))
        ),
        {"victory": 6, "row": 3, "mission": "tycoon", "stars": ["yo1", "yo6"]},
    ],
}
SIX_WAY_CHALLENGE = ["skip"] * 6 + ["go 3", "challenge 1", "accept"]
FULL_LINE_UPS = [
    f"place {star} {spot}"
    for pair in zip(
        zip(
            squad("gk1", 1),
            ["dark-goal", "a1", "a2", "b1", "b2", "c2", "c1", "d1", "d2", "e1", "e2"],
            strict=True,
        ),
        zip(
            squad("gk6", 9),
            ["light-goal", "e1", "e2", "d1", "d2", "c1", "c2", "b1", "b2", "a1", "a2"],
            strict=True,
        ),
        strict=True,
    )
    for star, spot in pair
]
HUDDLE = {
    "guests": QUEUES,
    "players": [{"at": "C5", "hand": FULL_HAND}, *[{"at": "C6", "hand": FULL_HAND}] * 4],
}
CROWDED = [
    Decision("huddle", "burger", LONG_NAMES[:5], HUDDLE, ["roll 1", "move C6"], [], ""),
    Decision("six-clubs", "goals", LONG_NAMES, SIX_CLUBS, ["skip"] * 6, [], ""),
    Decision("eleven-cards", "goals", LONG_NAMES, SIX_CLUBS, SIX_WAY_CHALLENGE, [], ""),
    Decision(
        "full-pitch",
        "goals",
        LONG_NAMES,
        SIX_CLUBS,
        [*SIX_WAY_CHALLENGE, *FULL_LINE_UPS, *["skip"] * 6, "kickoff c1", *duels("pass d1")],
        [],
        "",
    ),
]

# Four players, a few minutes from the end.
LATE = {
    "burger": {
        "guests": {"G4": "g01", "K4": "g07", "K5": "g03", "K6": "g10", "L6": "g04"},
        "to_come": 1,
        "players": [{"at": "D8", "served": ["g35"]}, {"at": "C3", "served": ["g27"]}, {"at": "B5"}, {}],
    },
    "goals": {
        "round": 14,
        "market": ["gk5", "df2", "fw16"],
        "players": [
            {"victory": 10, "stars": ["fw5", "gk3"], "speed": 2, "mission": "arena"},
            {"victory": 10, "stars": ["df4"], "mission": "tycoon"},
            {"victory": 10, "stars": ["fw13", "df5"], "mission": "academy"},
            {"victory": 10, "mission": "sponsor"},
        ],
    },
}
