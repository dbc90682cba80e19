"""The tutorial of Kocka Burger."""

from tarsas.words.lessons import Lesson, Tip, script
from tarsas.words.voice import later

CHEF = later("Chef")
EDITION = "classic"
# The queues behind the guest whom a lesson is about.
QUEUES = {
    "K4": "g04", "L4": "g10", "M4": "g35", "K5": "g13", "L5": "g02", "M5": "g29",
    "K6": "g19", "L6": "g06", "M6": "g46", "K7": "g18", "L7": "g09", "M7": "g11",
}  # fmt: skip


FIRST_GUEST = Lesson(
    later("Your first burger"),
    later("Gather a burger, ring the bell and get paid."),
    CHEF,
    {"guests": {**QUEUES, "K7": "g08"}},
    script("roll 3"),
    (
        Tip(
            later("Welcome to the diner! Each guest's card shows an order, and what it pays."),
            about="#guest-g08",
        ),
        Tip(
            later(
                "This guest wants a cheeseburger: bun, patty and cheese. You rolled a 3, so fetch the bun!"
            ),
            "move A3",
            script("roll 2, move C2, roll 2"),
            about="#guest-g08",
        ),
        Tip(
            later("The bun is ticked. You can't hop from one ingredient to another, so go to B4 first."),
            "move B4",
            script("roll 1, move C1, roll 1"),
            about="#guest-g08",
        ),
        Tip(later("A 1 is just right. Pick up the patty!"), "move A4", script("roll 2, move D2, roll 4")),
        Tip(
            later("Only the cheese is missing. Head towards it, to B7."),
            "move B7",
            script("roll 1, move D1, roll 1"),
        ),
        Tip(
            later(
                "A 1 won't reach the cheese. On the floor you may ring instead of walking: call your guest!"
            ),
            "call 7",
            script("roll 2, move C2, roll 2"),
        ),
        Tip(
            later("Your guest is at the counter, ready to be served. Now for the cheese!"),
            "move A8",
            script("roll 1, move B2, roll 6"),
        ),
        Tip(later("Three ticks: the burger is ready. Step onto the till to serve it."), "move F7"),
        Tip(
            later("Your first takings! Fetch, call, serve: whoever earns the most wins."),
            about="#player-0",
        ),
    ),
    edition=EDITION,
)

SHORT_CUTS = Lesson(
    later("Clever steps"),
    later("Make the most of every roll, and finish a hamburger."),
    CHEF,
    {
        "guests": {**QUEUES, "G7": "g12"},
        "players": [{"at": "B6", "hand": {"bun": 1, "patty": 1, "lettuce": 1}}, {"at": "D3"}],
    },
    script("roll 5"),
    (
        Tip(
            later("A hamburger takes five cards, and pays the best. You still need ketchup and mustard."),
            about="#guest-g12",
        ),
        Tip(
            later("With a 5 you may also walk just 3 steps, or 1. Take one step to the ketchup."),
            "move A6",
            script("roll 2, move D1, roll 4"),
        ),
        Tip(
            later("A 4 also takes you just 2 steps. Stop on B7, right below the mustard."),
            "move B7",
            script("roll 2, move C2, roll 3"),
        ),
        Tip(
            later("From here a 1, a 3 or a 5 will do. Grab the mustard!"),
            "move A7",
            script("roll 1, move C1, roll 5"),
        ),
        Tip(later("All five are ticked, and the till is 5 steps away. Serve the hamburger!"), "move F7"),
        Tip(later("Nicely done! There is no need to count: every field you can reach glows.")),
    ),
    edition=EDITION,
)

RIVALS = Lesson(
    later("Elbows out"),
    later("Pinch a card, and send a rival to STOP."),
    CHEF,
    {
        "guests": {**QUEUES, "G5": "g07"},
        "players": [{"at": "C5", "hand": {"coffee": 1}}, {"at": "D6", "hand": {"ice-cream": 1, "fries": 1}}],
    },
    script("roll 2"),
    (
        Tip(
            later("You need an ice cream, and {rival} has one. Land on the same floor field!"),
            "move D6",
            about="#player-1",
        ),
        Tip(
            later("Caught! You may take any one card. Help yourself to the ice cream."),
            "steal 1 ice-cream",
            script("roll 2, move E5, roll 2"),
        ),
        Tip(later("Now {rival} blocks your till, and nobody walks through a pawn. Pounce again!"), "move E5"),
        Tip(
            later("Instead of taking a card, you may send the pawn to STOP. Go on, try it."),
            "stop 1",
            script("roll 4, roll 1"),
        ),
        Tip(later("It takes a 1 or a 6 to get out of STOP. Serve your guest in peace!"), "move F5"),
        Tip(later("Cheeky! Rivals can do the same to you, but only on the chequered floor.")),
    ),
    edition=EDITION,
)

TRADING = Lesson(
    later("A swap on START"),
    later("Turn two spare cards into the one you need."),
    CHEF,
    {
        "guests": {**QUEUES, "G4": "g17"},
        "players": [{"at": "B3", "hand": {"bun": 1, "lettuce": 1, "cola": 2}}, {"at": "D8"}],
    },
    script("roll 2"),
    (
        Tip(
            later("This order still lacks chicken, and you have two spare colas. Walk back to START."),
            "move START",
            about="#guest-g17",
        ),
        Tip(
            later("On START, any two cards buy any one. Pick both colas, and then the chicken."),
            "trade cola cola chicken",
            drafts=("cola", "cola cola"),
        ),
        Tip(
            later("The order is complete! On START you may swap as often as you like, even before you roll."),
            about="#guest-g17",
        ),
    ),
    edition=EDITION,
)

CLOSING_TIME = Lesson(
    later("Closing time"),
    later("Spoil a rival's big order, and win the game."),
    CHEF,
    {
        "guests": {"G4": "g17", "I6": "g35"},
        "to_come": 0,
        "players": [
            {"at": "E4", "hand": {"bun": 1, "chicken": 1, "lettuce": 1}, "served": ["g04", "g07", "g01"]},
            {
                "at": "B8",
                "hand": {"bun": 1, "patty": 1, "lettuce": 1, "ketchup": 1, "mustard": 1},
                "served": ["g27", "g10"],
            },
        ],
    },
    script("roll 2"),
    (
        Tip(
            later("Two guests are left, and {rival} is on the way with a 1,300 Ft hamburger. Uh-oh!"),
            about="#guest-g35",
        ),
        Tip(
            later("Each ring makes a guest at the counter grumpier, from G to J. Delay the hamburger!"),
            "call 6",
            script("roll 4, move E7, roll 4"),
        ),
        Tip(
            later("That guest is on J, and fuming. One more ring, and out they go!"),
            "call 6",
            script("roll 3, move C6, roll 3"),
        ),
        Tip(
            later("The game ends when the last guest is gone. Serve yours, and count the takings!"), "move F4"
        ),
        Tip(later("You win, {you}! That is the whole game, and the real kitchen is waiting for you.")),
    ),
    edition=EDITION,
)

LESSONS = (FIRST_GUEST, SHORT_CUTS, RIVALS, TRADING, CLOSING_TIME)
