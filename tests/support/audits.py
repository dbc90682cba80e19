"""What the property test must know of each game: its cards, its cash and its secrets."""

from collections import Counter

from tarsas.games.burger.rules import events as burger
from tarsas.games.goals.rules.events import MissionChecked, Payment


class BurgerAudit:
    def check_cards(self, game):
        view = game.view(None)
        served = [guest for player in view["players"] for guest in player["served"]]
        cards = [*view["guests"].values(), *view["left"], *served, *game.state.deck]
        assert sorted(cards) == sorted(game.setup.edition.guests)
        assert 0 <= view["to_come"] <= len(game.state.deck)
        assert all(count > 0 for player in view["players"] for count in player["hand"].values())

    def cash(self, view):
        return [player["revenue"] for player in view["players"]]

    def payments(self, events):
        return [(event.seat, event.price) for event in events if isinstance(event, burger.Served)]

    def other_secrets(self, game, move, viewer):
        return None


class GoalsAudit:
    def check_cards(self, game):
        view, state, edition = game.view(None), game.state, game.setup.edition
        owned = [star for player in view["players"] for star in player["stars"]]
        lot = [view["lot"]] if view["lot"] else []
        cards = [*owned, *view["market"], *lot, *state.star_deck, *state.youth_deck]
        assert sorted(cards) == sorted([*edition.stars, *edition.youths])
        assert set(state.youth_deck) <= set(edition.youths)
        assert 0 < len(set(state.chance_deck)) == len(state.chance_deck)
        assert max(Counter(club.mission for club in state.clubs if club.mission).values(), default=0) <= 2
        for side, lineup in view["match"]["lineup"].items() if view["match"] else ():
            assert not Counter(lineup.values()) - Counter(view["players"][view["match"][side]]["stars"])

    def cash(self, view):
        cash = [player["cash"] for player in view["players"]]
        assert all(amount >= 0 and amount % 1000 == 0 for amount in cash)
        return cash

    def payments(self, events):
        return [(event.seat, event.cash) for event in events if isinstance(event, Payment)]

    def other_secrets(self, game, move, viewer):
        """The same game and move, with each mission that the viewer may not know swapped for another."""
        kinds = list(game.setup.edition.missions)
        swap = dict(zip(kinds, kinds[1:] + kinds[:1], strict=True))
        twin = game.copy()
        for seat, club in enumerate(twin.state.clubs):
            if seat != viewer and club.victory < 6 and club.mission:
                club.mission = swap[club.mission]
        if move.startswith("mission") and [club.mission for club in twin.state.clubs].index(None) != viewer:
            move = next((other for other in game.legal() if other != move), move)
        return twin, move

    def reveals(self, events, game):
        return game.actor is None or any(isinstance(event, MissionChecked) for event in events)


AUDITS = {"burger": BurgerAudit(), "goals": GoalsAudit()}
