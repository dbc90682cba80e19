import pytest

from tarsas.games.goals.words.guide import offer
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.voice import Voice
from tests.support.playing import start


@pytest.mark.parametrize(("changes", "most"), [({}, "$40,000"), ({"loans.credit_limit": 30_000}, "$30,000")])
def test_the_bank_promises_no_more_than_the_credit_limit(changes, most):
    edition = start("goals", changes=changes).setup.edition
    assert most in offer("bank", Lexicon(edition, Voice()))
