"""What `medium` cares about. Sums are in cards: 1 is what an average card earns when it is served.

Tuned by self-play with `python -m training.tune_burger`, but for two. `long_walk` matters only in kitchens
larger than the reference one. A `rivalry` above 1 won no more games, so it is held there.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # The share of a guest's price that a whole order in hand is worth, and what each missing card leaves.
    in_hand: float = 0.85
    card_missing: float = 0.89
    # How steeply the race for a guest goes to whoever lacks fewer cards.
    race: float = 0.64
    # What is left of an order's worth by a call still to be made, and by each guest ahead in the queue.
    uncalled: float = 0.86
    guest_ahead: float = 0.7
    # What a guest on J, one call from walking out, has lost. The rows before it lose much less.
    last_row: float = 0.29
    # How much each further order counts beside the one before, and a card that is in no plan.
    next_order: float = 0.94
    spare_card: float = 0.08
    # What a turn's delay leaves of a gain.
    delay: float = 0.33
    # The cost of each turn's walk to a prize so far off that the delay leaves nothing of it.
    long_walk: float = 0.15
    # What comes after each kind of move, as a share of the best card's gain.
    after_card: float = 0.81
    after_serving: float = 0.66
    after_meeting: float = 1.75
    # The rivals' loss beside one's own gain, and how much more it counts with a safe lead.
    rivalry: float = 1.0
    lead: float = 0.34
    # The loss of a pawn that is sent to STOP, for each turn that it can expect to lose.
    turn_on_stop: float = 0.09
    # The fear of standing in a rival's reach, and the hope that a rival stays to be met.
    caution: float = 0.57
    pursuit: float = 0.28
    # Added to every call, so that a game moves on when nothing better offers.
    impatience: float = 0.01


WEIGHTS = Weights()
