"""The tutorial of Kocka Burger."""

from tarsas.words.lessons import Lesson, Tip, script
from tarsas.words.voice import later

CHEF = later("Chef")
# All the guests but the one whom a lesson is about.
QUEUES = {
    "L4": "g10", "M4": "g35", "K5": "g27", "L5": "g02", "M5": "g29", "K6": "g19",
    "L6": "g08", "M6": "g46", "K7": "g18", "L7": "g13", "M7": "g11",
}  # fmt: skip


def _at_the_counter(place: str, guest: str) -> dict[str, str]:
    return {"K4": "g01", **QUEUES, place: guest}


FIRST_GUEST = Lesson(
    later("Your first guest"),
    later("Fetch an order, ring the bell and get paid."),
    CHEF,
    {"guests": {"K4": "g04", **QUEUES}},
    script("roll 3"),
    (
        Tip(
            later("Welcome to the diner! Each guest's card shows an order, and what it pays."),
            about="#guest-g04",
        ),
        Tip(
            later("The first guest wants fries. You rolled a 3, so walk over and pick them up!"),
            "move C1",
            script("roll 2, move B3, roll 5"),
        ),
        Tip(
            later("Got them, and the order shows a tick. Now use your 5 to reach E4, next to the till."),
            "move E4",
            script("roll 1, move A3, roll 2"),
            about="#guest-g04",
        ),
        Tip(
            later(
                "Guests wait until they are called. "
                "On the chequered floor you may ring instead of walking, so ring the bell!"
            ),
            "call 4",
            script("roll 3, move B5, roll 1"),
        ),
        Tip(later("Your guest is at the counter. Step onto the till to serve the whole order."), "move F4"),
        Tip(
            later("Your first takings! Fetch, call, serve: whoever earns the most wins."),
            about="#player-0",
        ),
    ),
)

SHORT_CUTS = Lesson(
    later("Clever steps"),
    later("Make the most of every roll."),
    CHEF,
    {"guests": _at_the_counter("G7", "g16"), "players": [{"at": "C9"}, {"at": "B4"}]},
    script("roll 5"),
    (
        Tip(
            later("With a 5 you may also walk just 3 steps, or 1. Take one step to the cola."),
            "move C10",
            script("roll 1, move A4, roll 4"),
            about="#guest-g16",
        ),
        Tip(
            later("You can't hop from one ingredient straight to another. Step back to the floor, on D9."),
            "move D9",
            script("roll 2, move B3, roll 3"),
        ),
        Tip(
            later("That 4 took just 2 steps: you may always drop steps in pairs. Now grab the light cola."),
            "move D10",
            script("roll 1, move A3, roll 5"),
        ),
        Tip(later("Both drinks are ticked, and the till is 5 steps away. Serve them!"), "move F7"),
        Tip(later("Nicely done! There is no need to count: every field you can reach glows.")),
    ),
)

RIVALS = Lesson(
    later("Elbows out"),
    later("Pinch a card, and send a rival to STOP."),
    CHEF,
    {
        "guests": _at_the_counter("G5", "g07"),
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
)

TRADING = Lesson(
    later("A swap on START"),
    later("Turn two spare cards into the one you need."),
    CHEF,
    {
        "guests": _at_the_counter("G4", "g17"),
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
)

CLOSING_TIME = Lesson(
    later("Closing time"),
    later("Spoil a rival's big order, and win the game."),
    CHEF,
    {
        "guests": {"G4": "g17", "I6": "g35"},
        "to_come": 0,
        "players": [
            {"at": "E4", "hand": {"bun": 1, "chicken": 1, "lettuce": 1}, "served": ["g04", "g07", "g16"]},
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
)

# The house edition has the same board, and the same orders on the cards that these lessons speak of.
LESSONS = tuple(
    lesson.also_on("house") for lesson in (FIRST_GUEST, SHORT_CUTS, RIVALS, TRADING, CLOSING_TIME)
)
