"""The tutorial of Goals'n'money."""

from dataclasses import replace

from tarsas.words.lessons import Lesson, Tip, script
from tarsas.words.voice import later

BOSS = later("Boss")


def _position(round_: int, yours: dict[str, object], theirs: dict[str, object]) -> dict[str, object]:
    """Unless they say otherwise, the learner's pawn is the higher one, and so moves first."""
    players = [{"row": 1, "mission": "arena"} | yours, {"row": 2, "mission": "tycoon"} | theirs]
    return {"round": round_, "market": ["gk2", "df5", "df15", "fw2", "fw4", "fw16"], "players": players}


def _won(*steps: str) -> str:
    """The side with the ball wins each of these duels, in which no star has stamina."""
    return ", ".join(f"{step}, roll 6 4, roll 1 2" for step in steps)


def _midfield(steps: int) -> str:
    """From c1, the ball goes to d1 and back again."""
    return _won(*(f"pass {'dc'[step % 2]}1" for step in range(steps)))


# In this round, the last field is a match.
MATCH_ROUND = 5
CHALLENGE = "skip, skip, go 6, challenge 1"
NO_BETS = "skip, skip"
GOALLESS_HALF = f"kickoff c1, {_midfield(10)}"
START_FOR_FREE = Tip(
    later("A new round, and your pawn is the higher one. If nobody bids, you start for free, so stay out."),
    "skip",
    script("skip"),
)

YOUR_CLUB = Lesson(
    later("A club of your own"),
    later("Take a loan, pick a field and sign a star."),
    BOSS,
    None,
    script("mission arena, mission tycoon", "star gk2, star df5, star df15, star fw2, star fw7, star fw16"),
    (
        Tip(
            later(
                "Welcome, {you}! "
                "Each match you win moves you along this track, and the first to the cup wins."
            ),
            about=".track",
        ),
        Tip(
            later(
                "Good teams cost money, so borrow $10,000. "
                "You never repay a loan, but it costs a little every payday."
            ),
            "borrow 10000",
            script("skip"),
        ),
        Tip(
            later(
                "Every round opens with an auction for the first move. Save your cash for now, and stay out."
            ),
            "skip",
            script("skip"),
        ),
        Tip(
            later(
                "Nobody entered, so the top pawn starts: yours! Pick one field in the framed column: Income."
            ),
            "go 1",
        ),
        Tip(later("A little more cash never hurts. Collect it!"), "collect", script("go 6, train attack")),
        START_FOR_FREE,
        Tip(later("Now for a star. Go to Purchase."), "go 5"),
        Tip(
            later("Sign Rakéta Rudi, the +3 attacker. That number is added to his dice in a match."),
            "buy fw7",
            script("star df7, go 1, collect"),
        ),
        Tip(
            later(
                "Your first star is on your club card! "
                "So it goes in every round: one field each, then on to the next column."
            ),
            about="#club-0",
        ),
    ),
)

PAYDAY = Lesson(
    later("Payday"),
    later("Outbid your rival, build a stadium and read your payslip."),
    BOSS,
    _position(9, {"cash": 24000, "notes": 10000, "stars": ["fw7"], "row": 2}, {"row": 1}),
    script("enter"),
    (
        Tip(
            later(
                "A field holds only one pawn, and {rival} wants your Stadium field. "
                "Enter the auction to move first!"
            ),
            "enter",
            script("bid 1000"),
        ),
        Tip(
            later("{rival} opens with $1,000. Show that you mean it: press +1,000, and bid $3,000."),
            "bid 3000",
            script("skip"),
            drafts=("3000",),
        ),
        Tip(later("You won, and only the winner pays the bid. Go to the Stadium."), "go 1"),
        Tip(later("Build the first level. It earns you money on every payday from now on."), "build"),
        Tip(
            later(
                "Yellow columns are paydays. "
                "Your victory field and stadium pay you; wages and loans cost you."
            ),
            about="#spot-payday-0",
        ),
        Tip(
            later("Nobody ever goes bankrupt here. If you can't pay, you get a loan, but at double the cost.")
        ),
    ),
)

TRAINING = Lesson(
    later("Build a team"),
    later("Win a star at auction, and train the whole squad."),
    BOSS,
    _position(4, {"cash": 30000, "notes": 10000, "stars": ["fw7"], "row": 2}, {"row": 1}),
    script("skip, skip, go 6, auction, star fw11, bid 10000"),
    (
        Tip(
            later("{rival} has put a $20,000 star up for auction, and anyone may bid. Try $11,000!"),
            "bid 11000",
            script("skip", "skip"),
        ),
        Tip(
            later(
                "What a bargain! A star covers one spot, but training lifts the whole team. Go to the Camp."
            ),
            "go 5",
        ),
        Tip(
            later("Buy attack and defence. One adds 1 to your forwards' dice, the other to the rest."),
            "train attack defence",
        ),
        Tip(
            later(
                "Level 4 is the top! "
                "Other fields bring cash, sponsors, youths or luck: tap any to see what it offers."
            ),
            about=".activities",
        ),
    ),
)

MATCH_DAY = Lesson(
    later("Match day"),
    later("Line up, bet on yourself and score a goal."),
    BOSS,
    _position(MATCH_ROUND, {"stars": ["fw7"], "defence": 4}, {"stars": ["df2"]}),
    script("skip, skip"),
    (
        Tip(later("Time for football! Only matches bring the cup closer, so go to the Match field."), "go 6"),
        Tip(
            later(
                "Challenge your rival. "
                "With three or more players, the first one you ask may pay you $5,000 to refuse."
            ),
            "challenge 1",
        ),
        Tip(
            later("Your players have the dark numbers. Put your star on E1, in front of your rival's goal."),
            "place fw7 e1",
            script("place df2 e2"),
        ),
        Tip(
            later(
                "Feeling brave? Bet $2,000 on yourself. "
                "A win earns about 30% of the stake, and a loss costs half of it."
            ),
            "bet dark 2000",
            script("skip"),
        ),
        Tip(later("A match is two halves of ten passes or shots. Kick off from C1."), "kickoff c1"),
        Tip(
            later("The ball runs along the lines, and solid ones are free. Pass to D1."),
            "pass d1",
            script("roll 5 3, roll 2 3"),
        ),
        Tip(
            later(
                "Every pass is a duel: two dice plus the number on the shirt. "
                "Your 11 beat 8, so the ball is still yours."
            ),
            about="#duel",
        ),
        Tip(
            later("Your star makes it +6 on E1. Send the ball there!"),
            "pass e1",
            script("roll 2 2, roll 4 3"),
        ),
        Tip(
            later(
                "10 against 10, and a tie goes to the passer. "
                "A shot must beat the keeper outright, so give it everything!"
            ),
            "shoot",
            script("roll 4 5, roll 3 4"),
        ),
        Tip(later("Goal! Keep passing to your best shirts, and shoot from the two spots nearest the goal.")),
    ),
)

DEFENDING = Lesson(
    later("Under pressure"),
    later("Line up your defence, and make a great save."),
    BOSS,
    _position(MATCH_ROUND, {"stars": ["df7", "gk3"], "row": 2}, {"stars": ["fw12"], "row": 1}),
    script("skip, skip, go 6, challenge 0, place fw12 e1"),
    (
        Tip(
            later(
                "This time {rival} challenges you, so you wear the light shirts. "
                "Pick your keeper's card, and then your goal."
            ),
            "place gk3 light-goal",
            drafts=("gk3",),
        ),
        Tip(
            later(
                "Each spot holds one player from each team. "
                "Mark that dangerous striker: put your defender on E1."
            ),
            "place df7 e1",
            script("skip"),
        ),
        Tip(
            later("You never have to bet. Skip it this time, and hold on: here they come!"),
            "skip",
            script(
                "kickoff c1, pass d1, roll 5 4, roll 2 3, pass e1, roll 5 4, roll 3 3",
                "shoot, roll 2 3, roll 2 1",
            ),
        ),
        Tip(
            later(
                "That shot is going in! "
                "But your keeper has stamina, the lightning bolt, and may roll again. Dive!"
            ),
            "reroll",
            script("roll 5 3"),
            about="#duel",
        ),
        Tip(
            later(
                "Saved, because a tie goes to the keeper! "
                "Whoever wins a duel has the ball, so now it is yours."
            ),
            about="#duel",
        ),
    ),
)

COUNTER_ATTACK = Lesson(
    later("Counter-attack"),
    later("Use teamwork, speed and stamina to race up the pitch."),
    BOSS,
    _position(MATCH_ROUND, {"stars": ["fw11"], "defence": 4, "teamwork": 3, "speed": 3}, {"stars": ["df2"]}),
    script(
        CHALLENGE,
        "place fw11 e1, place df2 e2",
        NO_BETS,
        GOALLESS_HALF,
        "kickoff c2",
        _won("pass b2"),
        "pass a1, roll 2 3, roll 5 4",
    ),
    (
        Tip(
            later("Another match! You are in dark shirts again, and your defender has just won the ball."),
            about="#duel",
        ),
        Tip(
            later("A double line is a short cut that costs one speed card. Sprint to C1!"),
            "pass c1",
            script("roll 6 3, roll 2 4"),
        ),
        Tip(
            later("A dotted line costs one teamwork card; training brings more of both kinds. Pass to E1!"),
            "pass e1",
            script("roll 1 2, roll 5 3"),
        ),
        Tip(
            later(
                "Ouch, 9 against 11. "
                "Luckily this striker has stamina too, and it comes back for every duel. Roll again!"
            ),
            "reroll",
            script("roll 5 4"),
            about="#duel",
        ),
        Tip(later("Much better! You are through, so shoot."), "shoot", script("roll 6 4, roll 4 4")),
        Tip(
            later("Your 16 is winning, and a new roll would count even if it were worse. Keep this one."),
            "keep",
        ),
        Tip(later("From one end to the other in three steps. That is what cards and stamina are for!")),
    ),
)

SPONSORS = Lesson(
    later("Friends with money"),
    later("Visit the bank, and sign a sponsor."),
    BOSS,
    _position(6, {"cash": 3000, "notes": 10000, "stars": ["fw7", "df7"], "victory": 1}, {}),
    script("skip, skip"),
    (
        Tip(
            later(
                "Your purse is nearly empty! "
                "You could borrow on any turn, but at double the cost, so go to the Bank."
            ),
            "go 1",
        ),
        Tip(
            later(
                "The instalment is what your loans will cost on every payday. "
                "Borrow only what you need: $20,000 will do."
            ),
            "borrow 20000",
            script("go 5, train attack"),
        ),
        START_FOR_FREE,
        Tip(
            later("With two stars and a win behind you, a sponsor is interested. Go to the Contract field."),
            "go 1",
        ),
        Tip(
            later(
                "Sign, and you get $5,000 more on every payday. "
                "A bigger club can land the main sponsor later."
            ),
            "sign 1",
            script("go 2, draw, card c09"),
        ),
        Tip(
            later(
                "Oh dear, {rival} tried the Chance field and got moles! "
                "Most of those cards are kinder than that."
            )
        ),
    ),
)

MISSION = Lesson(
    later("The secret mission"),
    later("Win a match, spend your goal cards and leap ahead."),
    BOSS,
    _position(
        MATCH_ROUND,
        {"stars": ["fw7"], "victory": 4, "goal_cards": 2, "stadium": 3, "contract": 1, "attack": 4},
        {"stars": ["df2"], "victory": 5, "stadium": 1},
    ),
    script(
        CHALLENGE,
        "place fw7 e1, place df2 e2",
        NO_BETS,
        GOALLESS_HALF,
        "kickoff c1",
        _midfield(6),
        "pass b1, roll 1 2, roll 5 4",
        _won("pass c1", "pass d1", "pass e1"),
    ),
    (
        Tip(
            later(
                "Everyone has a secret mission, checked once, on field 6. "
                "Yours is the biggest stadium and a sponsor, and you have both!"
            ),
            about="#club-0",
        ),
        Tip(
            later("It is 0–0 after both halves, so the next goal wins: a golden goal. Shoot!"),
            "shoot",
            script("roll 5 3, roll 4 2"),
        ),
        Tip(
            later(
                "A win moves you one field, and a golden goal earns two goal cards. "
                "Hand in three to go one field further."
            ),
            "redeem 3",
        ),
        Tip(
            later(
                "Mission met, so you leap from 6 to 9, and each field you land on pays! "
                "Without it, you would stop on 6."
            ),
            about=".track",
        ),
        Tip(
            later(
                "A match tires both teams: attack and defence drop by one. So train again before the next."
            ),
            about="#club-0",
        ),
    ),
)

THE_CUP = Lesson(
    later("The cup"),
    later("Hold your nerve in a penalty shoot-out."),
    BOSS,
    _position(
        MATCH_ROUND, {"stars": ["fw7", "df7"], "victory": 10, "stadium": 2}, {"stars": ["df2"], "victory": 9}
    ),
    script(
        CHALLENGE,
        "place fw7 e1, place df2 e2, place df7 a1",
        NO_BETS,
        GOALLESS_HALF,
        GOALLESS_HALF,
        _midfield(10),
    ),
    (
        Tip(
            later(
                "One more win and the cup is yours. But even the golden goal never came, so it is penalties!"
            )
        ),
        Tip(
            later("Three kicks each, stars first, and only attackers add their number. Send up Rakéta Rudi!"),
            "penalty fw7",
            script(
                "roll 4 4, roll 3 5, roll 2 3, roll 6 2, roll 6 5, roll 3 3",
                "roll 5 5, roll 2 4, roll 3 2, roll 4 4, roll 4 3, roll 6 1",
            ),
        ),
        Tip(later("The cup is yours, {you}! You know all you need, so go and build a club of your own.")),
    ),
)

LESSONS = tuple(
    replace(lesson, edition="classic")
    for lesson in (
        YOUR_CLUB, PAYDAY, TRAINING, MATCH_DAY, DEFENDING, COUNTER_ATTACK, SPONSORS, MISSION, THE_CUP
    )
)  # fmt: skip
