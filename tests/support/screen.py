"""A table's page in a real browser, used as a player would."""

import random
import re

from playwright.sync_api import expect

SETTLED = '#table[data-online="true"]:not([aria-busy="true"]):not(.playing-back)'
CONTROLS = "#bar [data-move]:not(.off):visible, .stage .go:visible"


class Screen:
    def __init__(self, page, server):
        self.page = page
        self.server = server

    def open(self, table_id):
        self.page.goto(f"{self.server.url}/tables/{table_id}")
        return self.settle()

    def settle(self):
        self.page.wait_for_selector(SETTLED)
        return self

    @property
    def table_id(self):
        return re.search(r"/tables/([^/#?]+)", self.page.url)[1]

    @property
    def version(self):
        return int(self.page.get_attribute("#table", "data-version"))

    def press(self, name):
        """The glowing part of the board with just this name, or else the bar's button that has it."""
        on_board = self.page.locator(".stage").get_by_role("button", name=name, exact=True)
        (
            on_board if on_board.count() else self.page.locator("#bar").get_by_role("button", name=name)
        ).first.click()
        self.settle()

    def menu(self, name, sure=False):
        self.page.get_by_role("button", name="Menu").click()
        self.page.locator("#menu").get_by_role("button", name=name).click()
        if sure:
            self.page.locator("#sure").get_by_role("button", name=name).click()

    def give_a_name(self, name="Anna"):
        """On the page before a device's first game."""
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Start the game").click()

    def log(self):
        return self.page.locator("#log li").all_inner_texts()

    def picture(self):
        """All that the page shows of the game, but for the odds, which come in their own time."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll('#bar, .player, .piece:not(#trail, #darks-share)')]
                .filter((part) => part.checkVisibility())
                .map((part) => [part.id, part.getAttribute('transform'), part.textContent])
                .map((facts) => facts.join().replace(/\\s+/g, ''))
                .sort()"""
        )

    def expect_toast(self, text):
        expect(self.page.locator("#toast")).to_contain_text(text)

    def is_over(self):
        return self.page.locator(".result").count() > 0

    def wait_for_my_move(self):
        self.page.wait_for_selector(f'{SETTLED}:is([data-mine="true"], :has(.result))')

    def pick(self, rng):
        moves = self.page.eval_on_selector_all(
            CONTROLS, "(all) => all.map((one) => [one.dataset.move, one.getAttribute('aria-label') ?? ''])"
        )
        return self.page.locator(CONTROLS).nth(choose(moves, rng))

    def play(self, decisions=None, seed=1, use=lambda control: control.click()):
        """Clicks through this many decisions, or to the end. Gives how many it made."""
        rng, made = random.Random(seed), 0
        self.wait_for_my_move()
        while made != decisions and not self.is_over():
            before = self.version
            use(self.pick(rng))
            self.wait_for_my_move()
            assert self.version > before, self.page.inner_text("#toast")
            made += 1
        return made


EAGER = re.compile("call|challenge|accept|shoot|redeem|as match")


def choose(moves, rng):
    """The place of one of these moves and names, with a taste for those that bring the end nearer."""
    eager = [n for n, (move, name) in enumerate(moves) if re.match("Match|Serve", name) or EAGER.match(move)]
    return rng.choice(eager if eager and rng.random() < 0.8 else range(len(moves)))
